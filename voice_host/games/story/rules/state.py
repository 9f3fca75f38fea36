"""Where a game of Story stands. Saves store these fields, so a new one needs a default."""

from dataclasses import dataclass, field, replace
from typing import Literal

from voice_host.games.story.cards import COLOURS, associated_colours

FEWEST_PLAYERS = 2
MOST_PLAYERS = 12
GENTLE_HAND = 4

Phase = Literal["pack", "start", "pile", "stock", "telling", "check", "won", "waiting", "finished"]


@dataclass(frozen=True, slots=True)
class Turned:
    colour: str
    # 0 if the card was named by its colour.
    number: int = 0


@dataclass(frozen=True, slots=True)
class StoryState:
    # The size of each pile, in seating order.
    hands: dict[str, int]
    phase: Phase = "pack"
    pack: int = 0
    # How many cards each player was dealt.
    deal: int = 0
    stock: int = 0
    played: int = 0
    # The starting draw: who is still in it, and what they have shown.
    drawing: tuple[str, ...] = ()
    drawn: dict[str, int] = field(default_factory=dict)
    turn: str = ""
    top: Turned | None = None
    # The card beneath the top one, which counts again if the teller is stuck.
    beneath: Turned | None = None
    # The card that was turned last, whether or not it fitted.
    shown: Turned | None = None
    tellings: int = 0
    # Turns in a row in which nobody could play or draw.
    idle: int = 0
    # How often the teller of a last card has not said the closing phrase.
    misses: int = 0
    # Those who have finished, the winner first.
    out: tuple[str, ...] = ()

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(self.hands)

    @property
    def active(self) -> tuple[str, ...]:
        return tuple(player for player in self.hands if player not in self.out)

    @property
    def fitting(self) -> tuple[str, ...]:
        if not self.top or self.idle >= len(self.active):
            return COLOURS
        return self.top.colour, *associated_colours(self.top.colour)

    @property
    def drawable(self) -> int:
        """The stock, and the played cards that would become the stock."""
        return self.stock + max(0, self.played - 1)

    @property
    def on_last_card(self) -> bool:
        return self.phase in ("telling", "check") and not self.hands[self.turn]

    def following(self, player: str) -> str:
        place = self.players.index(player) + 1
        return next(
            (name for name in (*self.players[place:], *self.players[:place]) if name in self.active), ""
        )

    def with_hand(self, player: str, change: int) -> "StoryState":
        return replace(self, hands={**self.hands, player: self.hands.get(player, 0) + change})
