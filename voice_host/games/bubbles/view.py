"""What the table, or one player, may know of a game of Bubbles."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self

from voice_host.engine.messages import Line
from voice_host.engine.view import View
from voice_host.games.bubbles.cards import Fill
from voice_host.games.bubbles.rules import ending
from voice_host.games.bubbles.rules.state import BubblesState, Phase, Result


@dataclass(frozen=True, kw_only=True)
class BubblesView(View):
    phase: Phase
    round: int
    entrants: tuple[str, ...]
    points: int
    sides: tuple[Fill, ...]
    bubble: Fill | None
    # The cards on the table, by place.
    fills: Mapping[int, Fill]
    verdict: tuple[int, ...]
    last: Result | None
    have_laid: tuple[str, ...] = field(compare=False)
    # The viewer's own dealt cards, and the one that they have played, for as long as it can be changed.
    hand: tuple[int, ...]
    laid: int
    may_trade: bool
    computer: str
    # At the end: each player's place, the best first, their title, and their latest winning joke.
    places: Mapping[str, int]
    titles: Mapping[str, Line]
    jokes: tuple[Fill, ...]

    @classmethod
    def of(cls, state: BubblesState, viewer: str) -> Self:
        round_, laying = state.round, state.phase in ("swap", "cards")
        finished = state.phase == "finished"
        return cls(
            active=round_.judge,
            counts=state.scores,
            winners=state.winners if finished and any(state.scores.values()) else (),
            awaited=state.awaited if state.phase == "cards" else (),
            phase=state.phase,
            round=state.number,
            entrants=state.entrants,
            points=round_.full_points,
            sides=tuple(map(Fill, round_.sides)),
            bubble=round_.filled() if round_.bubble else None,
            fills={place: round_.filled(place) for place in round_.places},
            verdict=round_.verdict,
            last=state.last,
            have_laid=tuple(player for player in state.entrants if player in round_.laid),
            hand=state.hands.get(viewer, ()),
            laid=round_.laid.get(viewer, 0) if laying else 0,
            may_trade="trading" in state.house_rules and bool(viewer) and viewer not in round_.traded,
            computer=state.computer,
            places=ending.ranking(state) if finished else {},
            titles=ending.titles(state) if finished else {},
            jokes=tuple(tally.joke for tally in state.tallies.values() if finished and tally.joke),
        )

    @property
    def played(self) -> dict[int, int]:
        """The place of each card on the table, by its number."""
        return {fill.cards[0].number: place for place, fill in self.fills.items() if fill.cards[0].number}
