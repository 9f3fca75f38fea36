"""Where a game of Bubbles stands. Saves store these fields, so a new one needs a default."""

import random
from dataclasses import dataclass, field
from typing import Literal

from voice_host.games.bubbles.cards import Bubble, Fill, PictureCard

FEWEST_PLAYERS = 3
MOST_PLAYERS = 12
HAND_SIZE = 7
COMPUTER = "Computer"

Phase = Literal["bubble", "sides", "swap", "cards", "verdict", "owner", "waiting", "finished"]


@dataclass(frozen=True, slots=True)
class Round:
    judge: str = ""
    # Everyone but the judge, as of the round's first move. This fixes the scoring, whoever comes or goes.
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
    # Secret: the card that each player has laid from their phone. 0 is a blank, with its text in `written`.
    laid: dict[str, int] = field(default_factory=dict)
    written: dict[str, str] = field(default_factory=dict)
    # Secret: who laid each of `cards` from their phone.
    pile: tuple[str, ...] = ()
    # Those who have left since the first move. They are not waited for, even if they come back.
    gone: tuple[str, ...] = ()
    traded: tuple[str, ...] = ()
    # The entrant who joined just before the first move, if any.
    newcomer: str = ""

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
class Tally:
    """What one player has done, for the host's remarks and the titles at the end."""

    wins: int = 0
    second_places: int = 0
    # Wins in a row. A round as the judge does not break them.
    streak: int = 0
    best_streak: int = 0
    # The numbers of those rounds, or 0.
    first_win: int = 0
    last_win: int = 0
    # Has been last, and two wins or more behind.
    was_last: bool = False
    # Their latest winning joke.
    joke: Fill | None = None
    # As the judge.
    splits: int = 0
    swaps: int = 0
    picked: dict[str, int] = field(default_factory=dict)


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
    scores_of_leavers: dict[str, int] = field(default_factory=dict)
    # The player who plays random cards and never judges, if there is one.
    computer: str = ""
    house_rules: tuple[str, ...] = ()
    # Those who have used this lap's blank card.
    wrote: tuple[str, ...] = ()
    # The table's own ways to end the game. Each is 0 unless it was chosen.
    score_limit: int = 0
    last_lap: int = 0
    last_round: int = 0
    tallies: dict[str, Tally] = field(default_factory=dict)
    # The remarks that the host has made, and the round of the latest.
    remarks: tuple[str, ...] = ()
    remarked_in: int = 0

    def tally(self, player: str) -> Tally:
        return self.tallies.get(player, Tally())

    @property
    def judges(self) -> tuple[str, ...]:
        return tuple(player for player in self.scores if player != self.computer)

    @property
    def awaited(self) -> tuple[str, ...]:
        """Those who have yet to lay a card from their phones. The computer lays its card last."""
        return tuple(name for name in self.entrants if name not in (*self.round.laid, self.computer))

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(self.scores)

    @property
    def entrants(self) -> tuple[str, ...]:
        """Those of the round's entrants who are still at the table."""
        return tuple(
            player
            for player in self.round.entrants
            if player in self.scores and player not in self.round.gone
        )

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
