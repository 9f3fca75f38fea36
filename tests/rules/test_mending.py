"""Putting a slip right in one step, and taking that back."""

import pytest

from tests.evening import Evening, spoken
from voice_host.engine.actor import Actor
from voice_host.engine.messages import Command

ROUND = ("bubble one", "cards one, two and three", "number two wins")


def cards(table):
    return [card.number for card in table.table.state.round.cards]


def test_a_misheard_card_is_replaced_and_the_correction_can_be_undone(table):
    table.says("bubble one", "card one", "card two")
    assert "Number 2: I packed a gecko." in table.says("no, I said five")
    table.says("no, I said a panda")
    assert cards(table) == [1, 6]
    table.says("undo", "undo")
    assert cards(table) == [1, 2]


def test_the_wrong_one_of_several_cards_can_be_named(table):
    table.says("bubble one", "cards one, two and three", "no, I said five not two")
    assert cards(table) == [1, 5, 3]


def test_a_misheard_bubble_is_not_counted_as_read(table):
    assert "Blank ruined the picnic." in table.says("bubble one", "no, I said two")
    assert table.table.state.read == (2,)


@pytest.mark.parametrize("scoring", [(*ROUND, "it's Ben's card"), ("three points to Ben",)])
def test_points_move_to_the_true_owner(table, scoring):
    assert "hree points to Cleo" in table.says(*scoring, "no, it was Cleo's")
    assert (table.scores, table.round) == ({"Anna": 0, "Ben": 0, "Cleo": 3, "Oscar": 0}, 2)
    assert "can't score" in table.is_refused("no, it was Anna's")
    table.says("undo")
    assert (table.scores["Ben"], table.scores["Cleo"]) == (3, 0)


def test_the_last_round_can_be_corrected_after_the_final_score_and_a_resume(bubbles, tmp_path):
    table = bubbles(flags=f"--laps 1 --save {tmp_path}/game")
    table.says("three points to Ben", "three points to Cleo", "three points to Anna", "three points to Ben")
    table.close()
    table = Evening(f"--resume {tmp_path}/game")
    table.says("no, it was Cleo's")
    assert (table.finished, table.winners) == (True, ["Cleo"])


def test_a_score_is_believed(table):
    assert "Ben has 6 points." in table.says("Ben has six points")
    assert (table.scores["Ben"], table.round) == (6, 1)
    table.says("undo")
    assert table.scores["Ben"] == 0


def test_a_player_is_renamed_in_the_middle_of_a_round(table):
    table.says("three points to Oscar", *ROUND, "call Oscar ozzy", "call Ben Benny", "it's Ozzy's card")
    assert table.scores == {"Anna": 0, "Benny": 0, "Cleo": 0, "Ozzy": 6}
    assert (table.judge, table.table.state.tally("Ozzy").wins) == ("Cleo", 2)
    assert "already playing" in table.is_refused("call Ozzy Anna")


def test_mine_gets_a_question_aloud_and_needs_none_from_a_seat(table):
    table.says(*ROUND)
    assert spoken(table.conversation.submit(Command("owner"), Actor("voice"))) == "Who's that?"
    table.conversation.submit(Command("owner"), Actor("seat", "Cleo"))
    assert table.scores["Cleo"] == 3


def test_story_mends_a_colour_and_a_name():
    table = Evening("story --players Anna,Ben")
    table.says("Anna starts", "it's blue", "next player", "it's red")
    assert "Green fits" in table.says("no, I said green")
    table.says("call Ben Benny")
    assert (table.colour, table.turn) == ("green", "Benny")


def test_story_takes_the_word_that_a_card_does_not_fit():
    table = Evening("story --players Anna,Ben --hand 4")
    table.says("Anna starts", "card one", "next player")
    assert "already on the table" in table.is_refused("card one")
    assert "stock" in table.says("it doesn't match")
    table.says("it doesn't match")
    assert (table.turn, table.hands["Ben"]) == ("Anna", 5)
