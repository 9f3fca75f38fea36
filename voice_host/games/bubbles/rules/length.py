"""How long the game lasts, and the table's ways to steer that."""

from dataclasses import replace

from voice_host.engine.messages import Line, Refused, Step, say
from voice_host.games.bubbles.options import BubblesOptions
from voice_host.games.bubbles.rules.state import BubblesState


def last_lap(options: BubblesOptions, state: BubblesState) -> int:
    """0 while the clock or the score decides."""
    if state.last_lap:
        return state.last_lap
    if options.minutes:
        return state.lap if state.time_up else 0
    return 0 if state.score_limit else options.laps


def is_cut_short(state: BubblesState) -> bool:
    """Whether the round that has just ended was the last, whatever the lap."""
    reached = state.score_limit and max(state.scores.values(), default=0) >= state.score_limit
    return bool(reached) or 0 < state.last_round < state.number


def rounds_left(options: BubblesOptions, state: BubblesState) -> int:
    """With the one in progress. 0 if nobody can know."""
    if state.last_round:
        return 1
    if not (laps := last_lap(options, state)):
        return 0
    due = sum(judge not in state.judged_this_lap for judge in state.judges)
    return due + (laps - state.lap) * len(state.judges)


def outlook(options: BubblesOptions, state: BubblesState) -> tuple[Line, ...]:
    lines = [say("bubbles-score-limit", points=state.score_limit)] if state.score_limit else []
    if left := rounds_left(options, state):
        return (*lines, say("bubbles-rounds-left", rounds=left))
    return tuple(lines) or (say("bubbles-by-the-clock"),)


def set_score_limit(state: BubblesState, points: int) -> Step[BubblesState]:
    if points <= (top := max(state.scores.values(), default=0)):
        raise Refused("bubbles-limit-reached", points=top)
    state = replace(state, score_limit=points, last_lap=0, last_round=0)
    return Step(state, (say("bubbles-score-limit", points=points),))


def make_last_round(state: BubblesState) -> Step[BubblesState]:
    return Step(replace(state, last_round=state.number), (say("bubbles-last-round"),))


def add_lap(options: BubblesOptions, state: BubblesState) -> Step[BubblesState]:
    planned = 0 if state.last_round else last_lap(options, state)
    state = replace(state, last_lap=(planned or state.lap) + 1, last_round=0, score_limit=0)
    return Step(state, (say("bubbles-extra-lap"), *outlook(options, state)))
