"""What the host notices about a round: the tallies behind it, and now and then a remark."""

from collections.abc import Iterator
from dataclasses import replace

from voice_host.engine.messages import Step, aside
from voice_host.games.bubbles.rules.state import BubblesState, Result, Tally

# Each kind of remark has this many wordings, and none is said twice in a game.
WORDINGS = 3
# A remark after every round would soon be noise.
_ROUNDS_BETWEEN_REMARKS = 2


def tallied(state: BubblesState, result: Result) -> BubblesState:
    """The state with the round's points given."""
    round_, (winner, *runners_up) = state.round, result.points
    scores = {player: score + result.points.get(player, 0) for player, score in state.scores.items()}
    tallies = dict(state.tallies)
    for player in state.entrants:
        tally = state.tally(player)
        trails = state.scores[player] == min(state.scores.values())
        behind = max(state.scores.values()) - state.scores[player] >= 2 * round_.full_points
        tally = replace(tally, was_last=tally.was_last or (trails and behind))
        if player == winner:
            tally = replace(tally, wins=tally.wins + 1, streak=tally.streak + 1, last_win=state.number)
            tally = replace(tally, best_streak=max(tally.best_streak, tally.streak))
            joke = result.fills[0] if result.fills else tally.joke
            tallies[player] = replace(tally, first_win=tally.first_win or state.number, joke=joke)
        else:
            tallies[player] = replace(
                tally, streak=0, second_places=tally.second_places + (player in runners_up)
            )
    tallies[round_.judge] = _after_judging(state.tally(round_.judge), state, winner, bool(runners_up))
    return replace(state, scores=scores, tallies=tallies)


def _after_judging(tally: Tally, state: BubblesState, winner: str, split: bool) -> Tally:
    return replace(
        tally,
        splits=tally.splits + (split and not state.round.must_split),
        swaps=tally.swaps + bool(state.round.swap),
        picked={**tally.picked, winner: tally.picked.get(winner, 0) + 1},
    )


def remark(before: BubblesState, after: BubblesState, winner: str) -> Step[BubblesState]:
    """`after` is `before` with the points given."""
    if after.remarked_in and after.number - after.remarked_in < _ROUNDS_BETWEEN_REMARKS:
        return Step(after)
    for kind in _noticed(before, after, winner):
        keys = (f"{kind}-{number}" for number in range(1, WORDINGS + 1))
        if unsaid := [key for key in keys if key not in after.remarks]:
            key = after.chance("remark").choice(unsaid)
            rivals = tuple(player for player in after.winners if player != winner)
            line = aside(f"remark-{key}", player=winner, rivals=rivals, wins=after.tally(winner).streak)
            return Step(replace(after, remarks=(*after.remarks, key), remarked_in=after.number), (line,))
    return Step(after)


def _noticed(before: BubblesState, after: BubblesState, winner: str) -> Iterator[str]:
    """The most remarkable first."""
    tally, had_points = after.tally(winner), any(before.scores.values())
    draws_level = had_points and winner in after.winners and winner not in before.winners
    if draws_level and tally.was_last:
        yield "comeback"
    if tally.streak > 1:
        yield "streak"
    if had_points and after.winners == (winner,) != before.winners:
        yield "leader"
    if winner == after.computer:
        yield "computer"
    if (
        not before.scores[winner]
        and sum(not score for score in after.scores.values()) < len(after.scores) / 2
    ):
        yield "first-point"
    if draws_level and len(after.winners) > 1:
        yield "level"
