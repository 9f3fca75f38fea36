"""The project's own format."""

import re
from pathlib import Path

import pytest

from tests.decks.making import FIXTURES
from voice_host.cli.games import load_deck
from voice_host.decks.loading import built_in_decks
from voice_host.decks.native import native_text
from voice_host.errors import UserError
from voice_host.games.bubbles.cards import Bubble, BubblesDeck, PictureCard
from voice_host.games.story.cards import Scene, StoryCard, StoryDeck


def test_a_bubbles_deck_of_format_1():
    assert load_deck(str(FIXTURES / "bubbles-format-1.toml")) == BubblesDeck(
        "Küchentisch",
        "de",
        (
            Bubble(1, "Tante Hilde verreist nie ohne ___.", name="Tante Hilde", gaps=("acc",)),
            Bubble(2, "Im Keller wartet ___.", "Im Keller", gaps=("nom",), plural="Im Keller warten ___."),
            Bubble(3, "Ich tausche ___ mit ___.", gaps=("acc", "dat")),
            Bubble(4, "Was riecht hier so?"),
        ),
        (
            PictureCard(7, "der alte Löwe", "🦁", forms={"acc": "den alten Löwen", "dat": "dem alten Löwen"}),
            PictureCard(
                8, "nasse Socken", plural=True, forms={"acc": "nasse Socken", "dat": "nassen Socken"}
            ),
        ),
    )


def test_a_story_deck_of_format_1():
    scene = Scene(("ant",), ("teacup", "spoon"), "pond")
    cards = (StoryCard(4, "yellow", "The ant rows a teacup across the pond.", scene), StoryCard(9, "blue"))
    assert load_deck(str(FIXTURES / "story-format-1.toml")) == StoryDeck("Pond", "en", cards)


def test_a_story_deck_borrows_its_pictures():
    german, english = load_deck("story-de").cards, load_deck("story-en").cards
    assert [(card.colour, card.scene) for card in german] == [(card.colour, card.scene) for card in english]


@pytest.mark.parametrize("name", built_in_decks())
def test_a_deck_is_written_without_loss_under_any_file_name(save, name):
    assert load_deck(
        save("copy.json", native_text(load_deck(name), name.partition("-")[0]).encode("utf-16"))
    ) == load_deck(name)


def test_the_examples_in_the_manual_are_sound(save, decks):
    manual = (Path(__file__).parents[2] / "docs" / "decks.md").read_text("utf-8")
    examples = re.findall(r"```(toml|csv)\n(.*?)```", manual, re.DOTALL)
    assert len(examples) > 3
    for suffix, example in examples:
        assert decks("check", save(f"deck.{suffix}", example)).status == 0


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ('{ text = "tea }', "line 4: this is not valid TOML"),
        ('{ txet = "tea" }', "line 4: 'txet' is not a key here"),
        ("{ text = 3 }", "line 4: text must be text in quotes"),
        ('{ text = " " }', "line 4: the text is missing or empty"),
        ('{ number = 1, text = "tea" }', "line 4: number 1 is already used at line 3"),
        ('{ number = 0, text = "tea" }', "line 4: the number must be from 1"),
        ('{ text = "tea", forms = { dat = 3 } }', "line 4: dat must be text"),
        ("7", "line 4: an entry must be"),
    ],
)
def test_a_fault_names_the_file_the_line_and_the_cause(save, entry, cause):
    file = save("deck.toml", f'bubbles = ["Who?"]\ncards = [\n  "jam", # ], "x"\n  {entry},\n]')
    with pytest.raises(UserError, match=re.escape(f"deck.toml, {cause}")):
        load_deck(file)


def test_a_later_format_is_refused(save):
    with pytest.raises(UserError, match=r"line 1: .* reads deck format 1, not 2"):
        load_deck(save("deck.toml", 'format = 2\ngame = "story"'))


def test_an_unknown_deck_lists_the_known_ones(folder):
    with pytest.raises(UserError, match=r"no such deck or file\. The decks are bubbles-de, bubbles-en"):
        load_deck("bubbles-fr")
