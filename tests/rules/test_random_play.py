import random
from collections import Counter

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.evening import new_game
from tests.rules.random_play import NAMES, offered_command, tried
from voice_host.cli.games import GAMES, load_deck
from voice_host.engine.messages import Command, Refused
from voice_host.engine.offers import Cue
from voice_host.engine.table import Table
from voice_host.games.story.cards import COLOURS
from voice_host.language.facts import languages
from voice_host.language.phrasebook import Phrasebook
from voice_host.language.typed import read_line
from voice_host.language.wording import Wording
from voice_host.session.guidance import example

DECKS = {game: load_deck(f"{game}-en") for game in ("bubbles", "story")}
WORDINGS = [Wording(language, GAMES, talk="full") for language in languages()]
for wording in WORDINGS:
    wording.use_game("bubbles", None)
# The commands that move a game on. It never needs any other to reach its end.
ONWARD = {
    "bubbles": {
        "continue",
        "no",
        "draw",
        "side",
        "keep",
        "cards",
        "lay",
        "verdict",
        "split",
        "owner",
        "points",
    },
    "story": {"continue", "pack", "starts", "colour", "hand_over", "yes"},
}
seeds = st.integers(0, 2**32)


def start(game, chance):
    known = chance.random() < 0.7
    rules = new_game(
        game,
        DECKS[game] if known else None,
        players=tuple(NAMES[: chance.randint(3 if game == "bubbles" else 2, 6)]),
        seed=chance.getrandbits(16),
        laps=chance.randint(1, 3),
        phones=known and chance.random() < 0.4,
        computer=chance.random() < 0.3,
        trading=chance.random() < 0.3,
        blanks=chance.random() < 0.3,
        pack=chance.choice([0, 24, 30]),
        hand=chance.choice([0, 1, 2, 4]),
        gentle=chance.random() < 0.2,
    )
    return Table.start(rules).state


def wander(game, chance, steps):
    """Each table before and after a command: mostly one that is offered, at times one from another moment."""
    table, stale = start(game, chance), []
    for _ in range(steps):
        onward = ONWARD[game] & {offer.name for offer in table.allowed().offers}
        stale.append(offered_command(table, chance, onward if onward and chance.random() < 0.6 else None))
        command = chance.choice(stale) if chance.random() < 0.15 else stale[-1]
        try:
            step = table.apply(command)
            after, lines = step.state, step.lines
        except Refused as refusal:
            after, lines = table, (refusal.line,)
        yield table, command, after, lines
        table = after


def play_out(game, table, chance):
    newcomers = (f"Guest {number}" for number in range(99))
    for _ in range(20_000):
        if table.finished:
            return table
        if table.ending:
            command = Command("no")
        elif (
            not table.paused
            and len(table.players) < table.game.fewest_players
            and not table.status()["winners"]
        ):
            command = Command.of("join", player=next(newcomers))
        else:
            command = offered_command(table, chance, ONWARD[game])
        table, _ = tried(table, command)
    pytest.fail(f"stuck at {table.state}")


@settings(max_examples=80)
@given(seeds)
def test_random_bubbles_keeps_the_rules_and_can_always_be_finished(seed):
    chance = random.Random(seed)
    for before, command, table, _ in wander("bubbles", chance, 120):
        old, state = before.state, table.state
        if command.name == "undo":
            assert table.positions in (before.positions, before.positions[:-1])
            continue
        assert table.moves - before.moves == (state != old)
        assert not before.paused or state == old or command.name == "yes"
        gains = {name: score - old.scores.get(name, score) for name, score in state.scores.items()}
        if command.name not in ("correct", "set_score", "add_points", "take_points"):
            won = sorted(gain for gain in gains.values() if gain)
            # A fourth player who has only just come may have missed the round.
            had_three = len(old.round.entrants) - bool(old.round.newcomer and old.phase == "bubble") < 3
            assert won in [[], *[[1]] * had_three, *[[3], [1, 2]] * old.round.may_split]
            assert all(name in old.round.entrants for name, gain in gains.items() if gain)
            assert won != [3] or not old.round.must_split
        assert len(set(state.remarks)) == len(state.remarks)
        assert not state.computer or state.round.judge != state.computer
        assert len(set(state.judged_this_lap)) == len(state.judged_this_lap)
        assert state.score_limit or state.lap <= (state.last_lap or table.game.options.laps)
        if state.phase not in ("waiting", "finished"):
            assert state.round.judge in state.players and len(state.players) >= 3
        held = Counter(
            [*(card for hand in state.hands.values() for card in hand), *state.round.laid.values()]
        )
        assert {count for card, count in held.items() if card} <= {1}
    assert play_out("bubbles", table, chance).finished


@settings(max_examples=80)
@given(seeds)
def test_random_story_conserves_the_cards_and_can_always_be_finished(seed):
    chance = random.Random(seed)
    for before, command, table, _ in wander("story", chance, 120):
        state = table.state
        assert sum(state.hands.values()) + state.stock + state.played == state.pack
        assert min(0, state.stock, state.played, *state.hands.values()) == 0
        if command.name not in ("undo", "rename"):
            assert state.out[: len(before.state.out)] == before.state.out
        if state.phase in ("pile", "stock"):
            assert state.turn in state.active
            assert all(state.hands[player] for player in state.active)
    assert play_out("story", table, chance).finished


def test_a_thousand_games_of_story_with_real_piles_all_finish():
    for seed in range(1000):
        chance = random.Random(seed)
        players = tuple(NAMES[: 2 + seed % 7])
        game = new_game("story", None, players=players, pack=54)
        state = game.apply(game.start().state, Command.of("starts", player="Anna")).state
        stock = chance.sample(COLOURS * 9, 54)
        piles, played = {name: [stock.pop() for _ in range(state.deal)] for name in players}, []
        for _ in range(5000):
            if state.on_last_card:
                break
            if state.phase == "telling":
                state = game.apply(state, Command("hand_over")).state
                continue
            if state.stock > len(stock):
                stock, played = chance.sample(played[:-1], len(played) - 1), played[-1:]
            pile = piles[state.turn]
            card = (pile if state.phase == "pile" else stock).pop(0)
            state = game.apply(state, Command.of("colour", colour=card)).state
            (played if state.phase == "telling" else pile).append(card)
            assert state.hands == {name: len(cards) for name, cards in piles.items()}
        assert game.status(game.apply(state, Command("close")).state)["finished"], seed


@pytest.mark.parametrize("game", DECKS)
@settings(max_examples=25)
@given(seeds)
def test_every_line_has_words_in_every_language_and_every_state_can_be_saved(game, seed):
    for _, _, table, lines in wander(game, random.Random(seed), 80):
        rules, state = table.game, table.state
        for line in (*lines, *table.prompt(), *rules.recap(state), *rules.likely_lines(state)):
            assert all("{" not in wording.say(line) + wording.plain(line) for wording in WORDINGS)
        assert msgspec.json.decode(msgspec.json.encode(state), type=rules.state_type) == state


@pytest.mark.parametrize("wording", WORDINGS, ids=lambda wording: wording.language)
@pytest.mark.parametrize("game", DECKS)
def test_whatever_help_suggests_is_understood_as_that_command_and_no_other(game, wording):
    book, seen = Phrasebook(wording.language, GAMES, game), set()
    for seed in range(25):
        for _, _, table, _ in wander(game, random.Random(seed), 60):
            allowed = table.allowed()
            moment = tuple((offer.name, offer.cue) for offer in allowed.offers)
            if moment in seen:
                continue
            seen.add(moment)
            spoken = book.grammars(allowed)
            for offer in allowed.offers:
                if offer.cue is Cue.SEAT or offer.name in ("ignore", "join", "other_ending"):
                    continue
                words = wording.plain(example(offer))
                assert read_line(words, allowed, book).command.name == offer.name, words
                assert spoken.phrases.parse(f"{book.wake_word}, {words}").intent == offer.name, words
                assert bool(spoken.phrases.parse(words)) == (offer.cue is Cue.OPEN), words
    assert len(seen) > 10
