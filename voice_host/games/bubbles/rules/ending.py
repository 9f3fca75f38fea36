"""The end of the game: the evening's jokes, and a ranking with a title for everyone."""

from collections.abc import Callable
from dataclasses import replace

from voice_host.engine.messages import Line, Step, aside, say
from voice_host.games.bubbles.rules.state import BubblesState, Round, Tally

_JOKES_READ = 3
# The rarest first. A title goes to whoever has most of what it counts, unless they have a title already.
_TITLES: dict[str, Callable[[Tally], int]] = {
    "streak": lambda tally: tally.best_streak * (tally.best_streak > 1),
    "comeback": lambda tally: tally.wins * tally.was_last,
    "swaps": lambda tally: tally.swaps,
    "seconds": lambda tally: tally.second_places,
    "splits": lambda tally: tally.splits,
    "last": lambda tally: tally.last_win,
    "first": lambda tally: tally.first_win and 1_000_000 - tally.first_win,
    "wins": lambda tally: tally.wins * (tally.wins > 1),
}
_CONSOLATIONS = 3


def finish(state: BubblesState) -> Step[BubblesState]:
    state = replace(state, phase="finished", round=Round())
    if not any(state.scores.values()):
        return Step(state, (say("bubbles-finished"), *final_score(state)))
    jokes = [joke for player in ranking(state) if (joke := state.tally(player).joke)][:_JOKES_READ]
    lines = [aside("bubbles-best-jokes", count=len(jokes))] if jokes else []
    lines += [aside("bubbles-text", text=joke) for joke in reversed(jokes)]
    title_of, places = titles(state), ranking(state)
    for place in sorted(set(places.values()), reverse=True):
        players = [player for player in places if places[player] == place]
        titled = tuple(say("bubbles-titled", player=player, title=title_of[player]) for player in players)
        points = state.scores[players[0]]
        lines.append(say("bubbles-rank", place=place, titled=titled, players=tuple(players), points=points))
    return Step(state, (say("bubbles-finished"), *lines, _winners(state)))


def final_score(state: BubblesState) -> tuple[Line, ...]:
    if not state.players:
        return ()
    return (standings(state), _winners(state)) if any(state.scores.values()) else (say("bubbles-no-points"),)


def standings(state: BubblesState) -> Line:
    scores = tuple(say("bubbles-score-of", player=name, points=state.scores[name]) for name in ranking(state))
    return say("bubbles-standings", scores=scores) if scores else say("table-empty")


def ranking(state: BubblesState) -> dict[str, int]:
    """Each player's place, the best first. Equal scores share a place."""
    ranked = sorted(state.scores.items(), key=lambda entry: -entry[1])
    return {player: 1 + sum(other > score for _, other in ranked) for player, score in ranked}


def titles(state: BubblesState) -> dict[str, Line]:
    given: dict[str, Line] = {}
    for title, count in _TITLES.items():
        counts = {player: count(state.tally(player)) for player in ranking(state)}
        most = max(counts.values(), default=0)
        if earned := [player for player in counts if counts[player] == most > 0 and player not in given]:
            given[earned[0]] = say(f"title-{title}")
    for index, player in enumerate(player for player in state.players if player not in given):
        picked = state.tally(player).picked
        fan = say("title-fan", player=max(picked, key=lambda name: picked[name])) if picked else None
        if player == state.computer:
            given[player] = say("title-computer")
        elif fan and fan not in given.values():
            given[player] = fan
        else:
            kind = "scorer" if state.scores[player] else "unlucky"
            given[player] = say(f"title-{kind}-{index % _CONSOLATIONS + 1}")
    return given


def _winners(state: BubblesState) -> Line:
    return replace(say("bubbles-winners", players=state.winners, count=len(state.winners)), sound="finale")
