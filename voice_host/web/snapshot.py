"""All that the whole table may know just now. Every page is made from this, and a seat adds only its own."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from voice_host.engine.cards import Deck
from voice_host.engine.offers import AllowedCommands, Offer
from voice_host.games.bubbles.cards import Fill


@dataclass(frozen=True, slots=True)
class Caption:
    number: int
    speaker: Literal["host", "heard"]
    text: str


@dataclass(frozen=True)
class Snapshot:
    # Empty until it has been chosen.
    game: str
    players: tuple[str, ...]
    allowed: AllowedCommands
    question: str
    # The host deals to the phones.
    phones: bool
    # Players who have a seat, and those of them whose phone has gone quiet.
    seated: frozenset[str]
    away: frozenset[str]
    deck: Deck | None = None
    # The game's status and its view for the whole table. Both are empty during set-up.
    status: Mapping[str, Any] = field(default_factory=dict)
    view: Mapping[str, Any] = field(default_factory=dict)
    minutes_left: int | None = None

    @property
    def started(self) -> bool:
        return bool(self.status)

    @property
    def phase(self) -> str:
        """The first card from a phone ends the chance to swap."""
        phase = str(self.view.get("phase", "setup"))
        return "cards" if phase == "swap" and self.view["have_laid"] else phase

    @property
    def finished(self) -> bool:
        return bool(self.status.get("finished"))

    @property
    def paused(self) -> bool:
        return bool(self.status.get("paused"))

    @property
    def active(self) -> str:
        """The judge, or the teller."""
        return str(self.status.get("judge") or self.status.get("turn") or "")

    @property
    def counts(self) -> Mapping[str, int]:
        """Each player's points, or cards."""
        return dict(self.status.get("scores") or self.status.get("hands") or {})

    @property
    def fills(self) -> Mapping[int, Fill]:
        return dict(self.view.get("fills", {}))

    @property
    def played(self) -> dict[int, int]:
        """The place of each card on the table, by its number."""
        return {fill.cards[0].number: place for place, fill in self.fills.items() if fill.cards[0].number}

    @property
    def awaited(self) -> tuple[str, ...]:
        """Those who have yet to play a card from their phones."""
        if not self.allowed.offer("lay"):
            return ()
        return tuple(player for player in self.view["entrants"] if player not in self.view["have_laid"])

    @property
    def held_up_by(self) -> tuple[str, ...]:
        """Those whom the round waits for, if none of them has a phone that answers."""
        due = self.awaited or (self.active,)
        return due if self.absent.issuperset(due) and self.allowed.offer("skip_round") else ()

    @property
    def absent(self) -> frozenset[str]:
        """With printed cards, nobody needs a phone."""
        return (frozenset(self.players) - self.seated) | self.away if self.phones else frozenset()

    def offer_to(self, player: str, name: str) -> Offer | None:
        """A move that is this player's, or anyone's."""
        offer = self.allowed.offer(name)
        return offer if offer and offer.by in ("", player) else None
