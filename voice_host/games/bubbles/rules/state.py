"""Where a game of Bubbles stands. Saves store these fields, so a new one needs a default."""

import random
from dataclasses import dataclass, field
from typing import Literal

from voice_host.games.bubbles.cards import Bubble, Fill, PictureCard

FEWEST_PLAYERS = 3
MOST_PLAYERS = 12
HAND_SIZE = 7

Phase = Literal["bubble", "sides", "swap", "cards", "verdict", "owner", "waiting", "finished"]


@dataclass(frozen=True, slots=True)
class Round:
    judge: str = ""
    # Everyone but the judge, as the round began. This fixes the scoring, whoever comes or goes.
    entrants: tuple[str, ...] = ()
    # The two sides of a bubble that the host has drawn.
    sides: tuple[Bubble, ...] = ()
    bubble: Bubble | None = None
    swap: str = ""
    # In the order named. A card's place counts from 1, and a dictated card has the number 0.
    cards: tuple[PictureCard, ...] = ()
    # Places whose owners have left.
    struck: tuple[int, ...] = ()
    # The best place and perhaps the second, and the owners named so far.
    verdict: tuple[int, ...] = ()
    owners: tuple[str, ...] = ()
    # Secret: the card that each player has laid from their phone.
    laid: dict[str, int] = field(default_factory=dict)

    @property
    def may_split(self) -> bool:
        return len(self.entrants) >= FEWEST_PLAYERS

    @property
    def must_split(self) -> bool:
        return self.bubble is not None and self.bubble.picks == 2

    @property
    def full_points(self) -> int:
        return 3 if self.may_split else 1

    @property
    def places(self) -> tuple[int, ...]:
        return tuple(place for place in range(1, len(self.cards) + 1) if place not in self.struck)

    def filled(self, *places: int) -> Fill:
        assert self.bubble
        return Fill(self.bubble, tuple(self.cards[place - 1] for place in places), self.swap)


@dataclass(frozen=True, slots=True)
class Result:
    """How the last round ended."""

    points: dict[str, int]
    fills: tuple[Fill, ...] = ()


@dataclass(frozen=True, slots=True)
class BubblesState:
    # In seating order.
    scores: dict[str, int]
    phase: Phase = "bubble"
    round: Round = Round()
    number: int = 1
    lap: int = 1
    judged_this_lap: tuple[str, ...] = ()
    time_up: bool = False
    last: Result | None = None
    # The bubbles that have been played, by number.
    read: tuple[int, ...] = ()
    # Sides that were drawn and put back unplayed.
    passed: tuple[int, ...] = ()
    seed: int = 0
    shuffles: int = 0
    # Secret, when the host deals: each player's cards, and all cards dealt since the last reshuffle.
    hands: dict[str, tuple[int, ...]] = field(default_factory=dict)
    dealt: tuple[int, ...] = ()

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(self.scores)

    @property
    def entrants(self) -> tuple[str, ...]:
        """Those of the round's entrants who are still at the table."""
        return tuple(player for player in self.round.entrants if player in self.scores)

    @property
    def may_have_leavers_card(self) -> bool:
        """Play does not wait for a leaver, who may have laid a card all the same."""
        round_ = self.round
        named_all_others = len(self.entrants) <= len(round_.cards) < len(round_.entrants)
        return self.phase == "verdict" and named_all_others and not round_.laid

    @property
    def winners(self) -> tuple[str, ...]:
        top = max(self.scores.values(), default=0)
        return tuple(player for player, score in self.scores.items() if score == top)

    def chance(self, purpose: str) -> random.Random:
        """The same state gives the same luck, so undo cannot be used to draw again."""
        return random.Random(f"{self.seed} {self.number} {self.shuffles} {purpose}")
