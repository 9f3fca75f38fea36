"""What the table may know of a game of Story, which has no secrets."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from voice_host.engine.view import View
from voice_host.games.story.cards import StoryCard
from voice_host.games.story.rules.state import Phase, StoryState


@dataclass(frozen=True, kw_only=True)
class StoryView(View):
    phase: Phase
    stock: int
    # The top card, which is unknown if it was named by its colour.
    colour: str
    card: StoryCard | None
    # The card that was turned last, whether or not it fitted.
    shown: StoryCard | None
    fitting: tuple[str, ...]
    finishers: tuple[str, ...]

    @classmethod
    def of(cls, state: StoryState, cards: Mapping[int, StoryCard]) -> Self:
        return cls(
            active="" if state.phase in ("won", "finished") else state.turn,
            counts=state.hands,
            winners=state.out[:1],
            phase=state.phase,
            stock=state.stock,
            colour=state.top.colour if state.top else "",
            card=cards.get(state.top.number) if state.top else None,
            shown=cards.get(state.shown.number) if state.shown else None,
            fitting=state.fitting,
            finishers=state.out,
        )
