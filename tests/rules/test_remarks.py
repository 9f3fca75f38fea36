"""The host's remarks and the ending."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.evening import new_game
from voice_host.cli.games import GAMES
from voice_host.engine.messages import Command
from voice_host.engine.table import Table
from voice_host.games.bubbles.rules.ending import titles
from voice_host.language.wording import Wording

PLAYERS = ("Anna", "Ben", "Cleo", "Dora", "Emil", "Farid", "Greta", "Hugo")


@settings(max_examples=40)
@given(st.integers(0, 2**32), st.integers(3, 8))
def test_remarks_are_rare_and_never_repeated_and_everyone_gets_a_title(seed, size):
    chance, said = random.Random(seed), []
    table = Table.start(new_game("bubbles", None, players=PLAYERS[:size], seed=seed)).state
    while not table.finished:
        step = table.apply(Command.of("winner", player=chance.choice(table.state.entrants)))
        table, said = step.state, said + [line for line in step.lines if line.key.startswith("remark-")]
    assert 0 < len({line.key for line in said}) == len(said) <= size * 3 / 2 + 2
    assert set(titles(table.state)) == set(table.players)
    for language in ("en", "de"):
        assert all(map(Wording(language, GAMES).say, (*said, *titles(table.state).values())))


@pytest.mark.parametrize(("talk", "remarks"), [("help", True), ("say less", False)])
def test_say_less_silences_them(table, talk, remarks):
    answer = table.says(talk, "three points to Cleo", "three points to Cleo")
    assert (len(answer.split()) > 12) == remarks


def test_the_ending_has_the_jokes_and_a_ranking_that_ends_with_the_winner(bubbles):
    table = bubbles(flags="--laps 1")
    table.says("bubble one", "cards one, two and three", "number two wins", "it's Ben's card")
    ending = table.says("three points to Oscar", "three points to Oscar", "three points to Anna")
    parts = ["I packed a yak.", "no points: Cleo", "6 points: Oscar the Unstoppable", "Oscar wins"]
    assert sorted(parts, key=ending.index) == parts


def test_a_two_gap_bubble_is_read_only_with_both_winners(table):
    assert "I swapped" not in table.says("bubble five", "cards one, two and three")
