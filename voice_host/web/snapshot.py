"""All that the whole table may know just now. Every page is made from this, and a seat adds only its own."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, TypeVar

from voice_host.engine.offers import AllowedCommands, Cue, Offer
from voice_host.engine.view import View
from voice_host.session.conversation import Conversation
from voice_host.session.setup import Setup

GameView = TypeVar("GameView", bound=View)


@dataclass(frozen=True)
class Snapshot(Generic[GameView]):
    # Empty until it has been chosen.
    game: str
    players: tuple[str, ...]
    # The host deals to the phones.
    phones: bool
    # During set-up, an empty `View`.
    view: GameView
    allowed: AllowedCommands
    question: str
    # Players who have a seat, and those of them whose phone has gone quiet.
    seated: frozenset[str]
    away: frozenset[str]
    started: bool = False
    paused: bool = False
    finished: bool = False
    has_deck: bool = False
    minutes_left: int = 0
    # The count is for the host alone: it would show that someone has changed a secret move.
    moves: int = 0
    last_move: str = ""
    too_few_players: bool = False
    # Nobody has moved for a while.
    overdue: bool = False
    # Until the host goes on without `held_up_by`, or 0.
    seconds_left: int = 0
    # After the final score, which keeps its players: those who are there for the next game.
    staying: tuple[str, ...] | None = None

    @property
    def present(self) -> tuple[str, ...]:
        return self.players if self.staying is None else self.staying

    @cached_property
    def shared_widgets(self) -> dict[object, Any]:
        """Those that are the same on several seats, so that each is made only once."""
        return {}

    @cached_property
    def awaited(self) -> tuple[str, ...]:
        """Those who have yet to make a secret move on their phones."""
        return self.view.awaited if any(offer.cue is Cue.SEAT for offer in self.allowed.offers) else ()

    @cached_property
    def absent(self) -> frozenset[str]:
        """With printed cards, nobody needs a phone."""
        return (frozenset(self.players) - self.seated) | self.away if self.phones else frozenset()

    @cached_property
    def held_up_by(self) -> tuple[str, ...]:
        """Those whom the game waits for, if none of them has a phone that answers."""
        return self._due if self.absent.issuperset(self._due) else ()

    @cached_property
    def stuck_on(self) -> tuple[str, ...]:
        """Those whom a game on the phones may have to do without: they are absent, or take very long."""
        return self._due if self.phones and self.overdue else self.held_up_by

    @cached_property
    def _due(self) -> tuple[str, ...]:
        can_go_on = any(offer.unblocks for offer in self.allowed.offers)
        return self.awaited or (self.view.active,) if can_go_on else ()

    def offer_to(self, player: str, name: str) -> Offer | None:
        """A move that is this player's, or anyone's."""
        offer = self.allowed.offer(name)
        return offer if offer and offer.by in ("", player) else None


def snapshot_of(conversation: Conversation, seated: frozenset[str], away: frozenset[str]) -> Snapshot[Any]:
    stage, shared = conversation.stage, (conversation.allowed(), conversation.question, seated, away)
    if isinstance(stage, Setup):
        chosen = stage.description
        name = chosen.game.name if chosen.game else ""
        return Snapshot(name, chosen.players, chosen.options.needs_seats, View(), *shared)
    table, game = stage.table, stage.table.game
    view = game.view(table.state, "")
    now = Snapshot(game.name, tuple(table.players), game.options.needs_seats, view, *shared)
    now = replace(now, started=True, paused=table.paused, finished=table.finished, has_deck=bool(game.deck))
    now = replace(now, moves=table.moves, last_move=table.positions[-1].name if table.moves else "")
    if table.finished:
        now = replace(now, staying=conversation.evening.plan.description.players)
    too_few = len(now.present) < game.fewest_players
    return replace(now, minutes_left=minutes_left(conversation), too_few_players=too_few)


def minutes_left(conversation: Conversation) -> int:
    table = conversation.session.table if conversation.session else None
    return math.ceil((table.seconds_left or 0) / 60) if table and not table.finished else 0
