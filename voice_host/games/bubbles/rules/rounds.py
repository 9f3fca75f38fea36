"""From one round to the next: who judges, who comes and goes, and when the game ends."""

from dataclasses import replace

from voice_host.engine.game import check_newcomer, check_playing
from voice_host.engine.messages import Line, Refused, Step, aside, say
from voice_host.games.bubbles.rules import length
from voice_host.games.bubbles.rules.box import Box
from voice_host.games.bubbles.rules.ending import finish, standings
from voice_host.games.bubbles.rules.state import (
    COMPUTER,
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    BubblesState,
    Result,
    Round,
)

Turn = Step[BubblesState]


def begin_round(box: Box, state: BubblesState) -> Turn:
    lines: list[Line] = []
    lap_is_over = state.judges and set(state.judges) <= set(state.judged_this_lap)
    last_lap = length.last_lap(box.options, state)
    if lap_is_over and state.lap >= last_lap > 0:
        return _finish_after_round(state)
    if lap_is_over:
        state = replace(state, lap=state.lap + 1, judged_this_lap=(), wrote=())
        key = "bubbles-last-lap" if state.lap == last_lap else "bubbles-new-lap"
        lines += [standings(state), say(key, lap=state.lap)]
    if len(state.players) < FEWEST_PLAYERS:
        return Step(replace(state, phase="waiting", round=Round(entrants=state.round.entrants)))
    judge = next(player for player in state.judges if player not in state.judged_this_lap)
    fresh = Round(judge, tuple(player for player in state.players if player != judge))
    if state.round.entrants and fresh.may_split != state.round.may_split:
        lines.append(say("bubbles-scoring", points=fresh.full_points))
    return Step(box.refill_hands(replace(state, phase="bubble", round=fresh)), tuple(lines))


def end_round(box: Box, state: BubblesState, result: Result | None) -> Turn:
    """The points have been given already."""
    judged = (*state.judged_this_lap, state.round.judge)
    state = replace(state, number=state.number + 1, judged_this_lap=judged, last=result)
    if length.is_cut_short(state):
        return _finish_after_round(state)
    step = begin_round(box, state)
    if step.state.phase != "bubble" or length.rounds_left(box.options, step.state) != 1:
        return step
    leaders = state.winners if any(state.scores.values()) else ()
    finale = aside("remark-tie-to-break", players=leaders) if leaders[1:] else aside("remark-last-round")
    return Step(step.state, (*step.lines, finale))


def void_round(box: Box, state: BubblesState) -> Turn:
    """The round does not count, and is played again by whoever is due to judge."""
    step = begin_round(box, replace(state, shuffles=state.shuffles + 1, last=None))
    return step if state.phase == "bubble" else step.after(say("bubbles-void"))


def reopen(box: Box, state: BubblesState) -> Turn:
    """One more lap, after the final score."""
    state = replace(state, last_lap=state.lap + 1, last_round=0, score_limit=0, judged_this_lap=state.players)
    return begin_round(box, replace(state, number=state.number + 1)).after(say("bubbles-extra-lap"))


def join(box: Box, state: BubblesState, player: str) -> Turn:
    check_newcomer(player, state.players, MOST_PLAYERS)
    if box.options.phones and len(state.players) >= len(box.cards):
        raise Refused("table-full", most=len(box.cards))
    leavers = dict(state.scores_of_leavers)
    player = next((name for name in leavers if name.casefold() == player.casefold()), player)
    points = leavers.pop(player, 0)
    state = replace(state, scores={**state.scores, player: points}, scores_of_leavers=leavers)
    kept = (say("bubbles-has-points", player=player, points=points),) if points else ()
    # A round is settled by its first move, so until then a newcomer is in it.
    if state.phase in ("waiting", "bubble"):
        step = begin_round(box, state).after(say("table-welcome", player=player), *kept)
        round_ = replace(step.state.round, newcomer=player if state.phase == "bubble" else "")
        return Step(replace(step.state, round=round_), step.lines)
    return Step(state, (say("bubbles-joins", player=player), *kept))


def add_computer(box: Box, state: BubblesState) -> Turn:
    if state.computer:
        raise Refused("bubbles-one-computer")
    return join(box, replace(state, computer=COMPUTER), COMPUTER).after(say("bubbles-computer-joins"))


def leave(box: Box, state: BubblesState, player: str) -> Turn:
    check_playing(player, state.players)
    farewell = say("table-farewell", player=player)
    state = replace(
        state,
        scores={name: score for name, score in state.scores.items() if name != player},
        scores_of_leavers={**state.scores_of_leavers, player: state.scores[player]},
        hands={name: hand for name, hand in state.hands.items() if name != player},
        computer="" if player == state.computer else state.computer,
    )
    if state.phase == "waiting":
        return Step(state, (farewell,))
    if state.phase == "bubble":
        return begin_round(box, state).after(farewell)
    state = replace(state, round=replace(state.round, gone=(*state.round.gone, player)))
    if player == state.round.judge or len(state.entrants) < FEWEST_PLAYERS - 1:
        return void_round(box, state).after(farewell)
    return Step(state, (farewell,))


def _finish_after_round(state: BubblesState) -> Turn:
    """The status names the round that was played last."""
    return finish(replace(state, number=max(1, state.number - 1)))
