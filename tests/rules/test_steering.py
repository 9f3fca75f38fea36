"""How long a game of Bubbles lasts, and who is in a round."""

import pytest


def play_rounds(table, count):
    for _ in range(count):
        assert not table.finished
        winner = "Ben" if table.judge != "Ben" else "Cleo"
        table.says(f"three points to {winner}")


def test_a_score_limit_replaces_the_laps(bubbles):
    table = bubbles(flags="--laps 1")
    table.says("first to ten points")
    play_rounds(table, 5)
    assert (table.finished, table.winners, table.round) == (True, ["Ben"], 5)


def test_a_limit_that_has_been_reached_is_refused(table):
    play_rounds(table, 1)
    assert "has to be higher" in table.is_refused("first to three points")


def test_the_table_can_call_the_last_round(table):
    play_rounds(table, 1)
    assert "11 rounds left" in table.is_refused("how many rounds are left")
    table.says("this is the last round")
    play_rounds(table, 1)
    assert table.finished


@pytest.mark.parametrize("played", [0, 3, 4])
def test_one_more_lap_adds_one_even_after_the_final_score(bubbles, played):
    table = bubbles(flags="--laps 1")
    play_rounds(table, played)
    table.says("one more lap")
    play_rounds(table, 8 - played)
    assert (table.finished, table.round) == (True, 8)


def test_someone_who_comes_back_has_their_points_and_is_not_waited_for(bubbles):
    table = bubbles("Anna,Ben,Cleo,Oscar,Dora")
    table.says("three points to Dora", "bubble one", "Dora leaves")
    assert "Dora has 3 points" in table.says("Dora joins")
    assert table.table.state.entrants == ("Anna", "Cleo", "Oscar")


def test_the_points_of_a_round_are_settled_by_its_first_move(table):
    assert "worth one point" in table.says("Oscar leaves")
    assert "worth three points" in table.says("Dora joins")
    table.says("bubble one", "Dora leaves", "three points to Ben")
    assert table.scores["Ben"] == 3


def test_a_rematch_draws_unseen_bubbles_first(bubbles):
    table = bubbles(flags="--laps 1")
    table.says("bubble one", "three points to Ben", "bubble three", "end the game", "yes", "play again")
    assert "I swapped" in table.says("draw a bubble")


def test_help_suggests_no_name_that_is_taken(table):
    table.says("Dora joins")
    assert '"Emil joins"' in table.says("help")


def test_a_computer_that_joins_like_anyone_else_never_judges(table):
    table.says("Computer joins")
    assert table.table.state.judges == ("Anna", "Ben", "Cleo", "Oscar")
