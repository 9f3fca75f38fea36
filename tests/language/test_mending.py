"""Putting things right in one step, and what must not pass for that."""

import pytest

from tests.evening import Evening

PLAYERS = "--players Anna,Ben,Cleo,Oscar --seed 1"
LAID = ("bubble 3", "card 42", "card 12", "card 90")


def bubbles(*lines, flags=PLAYERS):
    table = Evening(f"bubbles {flags}")
    table.says(*lines)
    return table


def played(table):
    return [card.number for card in table.table.state.round.cards]


@pytest.mark.parametrize(
    ("language", "words", "cards"),
    [
        ("en", "no, the first one was fifty two", [52, 12, 90]),
        ("en", "the snowman should be card 13", [42, 13, 90]),
        ("en", "no, I said fifty two, not twelve", [42, 52, 90]),
        ("en", "no, I said fifty two", [42, 12, 52]),
        ("de", "nein, die zweite war zweiundfünfzig", [42, 52, 90]),
    ],
)
def test_the_card_that_is_named_is_replaced_and_undo_brings_it_back(language, words, cards):
    laid = LAID if language == "en" else ("Sprechblase 3", "Karte 42", "Karte 12", "Karte 90")
    table = bubbles(*laid, words, flags=f"{PLAYERS} --language {language}")
    assert played(table) == cards
    table.says("undo" if language == "en" else "rückgängig")
    assert played(table) == [42, 12, 90]


@pytest.mark.parametrize(("said", "cards"), [("forty three", [43, 12, 90]), ("seven", [42, 12, 7])])
def test_of_cards_named_in_one_breath_the_most_alike_is_mended_or_else_the_last(said, cards):
    assert played(bubbles("bubble 3", "cards 42, 12 and 90", f"no, I said {said}")) == cards


@pytest.mark.parametrize("words", ["no, the first one was twelve", "no, I said fifty two, not seventy"])
def test_a_card_is_not_replaced_by_its_neighbour_nor_one_that_is_not_there(words):
    assert bubbles(*LAID).is_refused(words)


def test_a_second_correction_does_not_bring_an_earlier_mended_card_back():
    assert played(bubbles(*LAID, "no, I said fifty two, not twelve", "no, I said seven"))[1] == 52


def test_a_score_is_mended_by_a_difference_and_never_falls_below_zero():
    table = bubbles("give Ben an extra point", "give Ben two more points", "take a point off Cleo")
    assert table.scores == {"Anna": 0, "Ben": 3, "Cleo": 0, "Oscar": 0}
    table.says("Ben loses two points")
    assert (table.scores["Ben"], table.judge) == (1, "Anna")
    table.says("undo")
    assert table.scores["Ben"] == 3


@pytest.mark.parametrize("words", ["call Cleo a taxi", "call Oscar names", "call Ben later"])
def test_talk_about_calling_someone_renames_nobody(words):
    assert bubbles(*LAID).is_refused(words)


@pytest.mark.parametrize(
    ("lead", "first", "second"),
    [
        ((), "thanks Oscar", "thanks Oscar"),
        ((), "Ben's", "Ben's"),
        (("the llama wins",), "Ben's hungry", "Ben's cheating"),
        (("the llama wins",), "Chloe's", "Chloe's"),
    ],
)
def test_two_remarks_about_a_player_add_up_to_no_move(lead, first, second):
    table = bubbles(*LAID, *lead)
    assert table.is_refused(first) and table.is_refused(second)
