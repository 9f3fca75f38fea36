"""From one round to the next: who judges, who comes and goes, and when the game ends."""

from dataclasses import replace

from voice_host.engine.game import check_newcomer, check_playing
from voice_host.engine.messages import Line, Refused, Step, say
from voice_host.games.bubbles.rules.box import Box
from voice_host.games.bubbles.rules.state import FEWEST_PLAYERS, MOST_PLAYERS, BubblesState, Result, Round

Turn = Step[BubblesState]


def begin_round(box: Box, state: BubblesState) -> Turn:
    lines: list[Line] = []
    if state.players and set(state.players) <= set(state.judged_this_lap):
        if state.time_up if box.options.minutes else state.lap >= box.options.laps:
            return finish(replace(state, number=max(1, state.number - 1)))
        state = replace(state, lap=state.lap + 1, judged_this_lap=())
        last = state.lap == box.options.laps and not box.options.minutes
        lines += [standings(state), say("bubbles-last-lap" if last else "bubbles-new-lap", lap=state.lap)]
    if len(state.players) < FEWEST_PLAYERS:
        return Step(replace(state, phase="waiting", round=Round(entrants=state.round.entrants)))
    judge = next(player for player in state.players if player not in state.judged_this_lap)
    fresh = Round(judge, tuple(player for player in state.players if player != judge))
    if state.round.entrants and fresh.may_split != state.round.may_split:
        lines.append(say("bubbles-scoring", points=fresh.full_points))
    return Step(box.refill_hands(replace(state, phase="bubble", round=fresh)), tuple(lines))


def end_round(box: Box, state: BubblesState, result: Result | None) -> Turn:
    points = result.points if result else {}
    state = replace(
        state,
        scores={player: score + points.get(player, 0) for player, score in state.scores.items()},
        number=state.number + 1,
        judged_this_lap=(*state.judged_this_lap, state.round.judge),
        last=result,
    )
    return begin_round(box, state)


def void_round(box: Box, state: BubblesState) -> Turn:
    """The round does not count, and is played again by whoever is due to judge."""
    step = begin_round(box, replace(state, shuffles=state.shuffles + 1))
    return step if state.phase == "bubble" else step.after(say("bubbles-void"))


def finish(state: BubblesState) -> Turn:
    state = replace(state, phase="finished", round=Round())
    return Step(state, (say("bubbles-finished"), *final_score(state)))


def final_score(state: BubblesState) -> tuple[Line, ...]:
    if not state.players:
        return ()
    if not any(state.scores.values()):
        return (say("bubbles-no-points"),)
    return standings(state), say("bubbles-winners", players=state.winners, count=len(state.winners))


def standings(state: BubblesState) -> Line:
    ranked = sorted(state.scores.items(), key=lambda entry: -entry[1])
    scores = tuple(say("bubbles-score-of", player=player, points=points) for player, points in ranked)
    return say("bubbles-standings", scores=scores) if scores else say("table-empty")


def join(box: Box, state: BubblesState, player: str) -> Turn:
    check_newcomer(player, state.players, MOST_PLAYERS)
    if box.options.phones and len(state.players) >= len(box.cards):
        raise Refused("table-full", most=len(box.cards))
    state = replace(state, scores={**state.scores, player: 0})
    if state.phase == "waiting":
        return begin_round(box, state).after(say("table-welcome", player=player))
    return Step(state, (say("bubbles-joins", player=player),))


def leave(box: Box, state: BubblesState, player: str) -> Turn:
    check_playing(player, state.players)
    farewell = say("table-farewell", player=player)
    state = replace(
        state,
        scores={name: score for name, score in state.scores.items() if name != player},
        hands={name: hand for name, hand in state.hands.items() if name != player},
    )
    if state.phase == "waiting":
        return Step(state, (farewell,))
    if player == state.round.judge or len(state.entrants) < FEWEST_PLAYERS - 1:
        return void_round(box, state).after(farewell)
    return Step(state, (farewell,))
