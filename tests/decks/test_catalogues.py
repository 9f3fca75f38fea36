"""Sheets in which owners list the cards of a published box."""

import pytest

from tests.decks.making import xlsx
from voice_host.games.story.cards import StoryCard

STORY = (
    StoryCard(3, "red", "An ant rows."),
    StoryCard(7, "green", "A bee naps."),
    StoryCard(12, "purple", "Who?"),
)


def numbered(cards):
    return {card.number: card.text for card in cards}


@pytest.mark.parametrize(
    "content",
    [
        "number,colour,description\n3,red,An ant rows.\n7,green,A bee naps.\n12,purple,Who?",
        "My box\n\nWhat it shows;Main color;Card\n"
        "Who?;Violet;12\nAn ant rows.;MAGENTA;3\nA bee naps.;Green;7",
        "Nr.\tFarbe\tBild\n03\tRosa\tAn ant rows.\n07\tGrün\tA bee naps.\n12\tlila\tWho?\n13\n14",
        "3,pink,An ant rows.\n7,gruen,A bee naps.\n12,violett,Who?",
        "No,Colour,Also,And,Text\n3,red,orange,purple,An ant rows.\n"
        "7,green,blue,yellow,A bee naps.\n12,purple,red,blue,Who?",
        xlsx({"Box": [[3.0, "red", "An ant rows."], [7, "green", "A bee naps."], [12, "purple", "Who?"]]}),
    ],
    ids=["plain", "shuffled", "German", "no header", "associated colours", "xlsx"],
)
def test_a_story_deck_from_a_sheet(save, imported, content):
    assert imported(save("box.csv", content)).cards == STORY


def test_descriptions_and_numbers_may_be_left_out(save, imported):
    assert imported(save("box.csv", "5,red\n2,blue")).cards == (StoryCard(2, "blue"), StoryCard(5, "red"))
    assert numbered(imported(save("box.csv", "blue,A bee.\nred,A bee.")).cards) == {1: "A bee.", 2: "A bee."}


def test_red_and_green_alone_are_story_colours_on_request(save, imported):
    deck = imported(save("box.csv", "red,An ant.\ngreen,A bee."), "--game", "story")
    assert [card.colour for card in deck.cards] == ["red", "green"]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("9,teal,A wasp.", '"teal" is not a colour of the game'),
        ("9,,A wasp.", "the colour is missing"),
        ("1,blue,A wasp.", "number 1 is already used at line 2"),
        ("9a,blue,A wasp.", 'the card needs a number from 1 to 999,999, not "9a"'),
        (",blue,A wasp.", "the card needs a number"),
    ],
)
def test_a_faulty_row_is_named(save, refusal, row, cause):
    file = save("box.csv", f"Number,Colour,Description\n1,red,An ant.\n2,blue,A bee.\n{row}")
    assert f"box.csv, line 4: {cause}" in refusal(file)


@pytest.mark.parametrize(
    "content",
    [
        "Type,Number,Text\nBubble,23,I like ___.\nBubble,2,Who?\nCard,42,tea\nCard,2,tea",
        "Karte,Text,Typ\n23,I like ___.,Frage\n2,Who?,Frage\n42,tea,Bild\n2,tea,Bild",
        "Nr,Sprechblase,Nr,Bildkarte\n23,I like ___.,42,tea\n2,Who?,2,tea",
        "Caption,Card number,Bubble,Bubble number\ntea,42,I like ___.,23\ntea,2,Who?,2",
        xlsx(
            {
                "Bubbles": [["#", "Text"], [23, "I like ___."], [2, "Who?"]],
                "Cards": [["#", "Text"], [42, "tea"], [2, "tea"]],
            }
        ),
    ],
    ids=["types", "German", "numbers first", "numbers last", "two sheets"],
)
def test_a_bubbles_box_keeps_its_printed_numbers(save, imported, content):
    deck = imported(save("box.csv", content))
    assert numbered(deck.bubbles) == {2: "Who?", 23: "I like ___."}
    assert numbered(deck.cards) == {2: "tea", 42: "tea"}
    assert numbered(imported("box.csv", "--numbers", "order").bubbles) == {1: "I like ___.", 2: "Who?"}


def test_numbers_that_look_like_a_row_count_are_kept_on_request(save, decks, imported):
    file = save("box.csv", "No.,Bubble,Card\n1,___ or ___?,tea\n2,I like ___.,jam")
    assert "--numbers printed" in decks("import", file, "--output", "deck.toml").out
    assert numbered(imported(file, "--numbers", "printed").bubbles) == {2: "I like ___."}
    assert numbered(imported(file, "--two-cards").bubbles) == {1: "___ or ___?", 2: "I like ___."}
