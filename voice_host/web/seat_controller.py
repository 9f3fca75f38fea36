"""Who sits where, and what a tap on a seat does. No threads and no network."""

import secrets
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import msgspec

from voice_host.engine.actor import Actor
from voice_host.engine.messages import Command, Refused, say
from voice_host.errors import UserError
from voice_host.grammar.spelling import fold
from voice_host.session.conversation import Conversation, Reply
from voice_host.web import figures, forms
from voice_host.web.game_pages import GamePages
from voice_host.web.labels import Labels
from voice_host.web.page_store import PageStore
from voice_host.web.seat_page import lobby_page, seat_page, waiting_page
from voice_host.web.seat_registry import Seat, SeatRegistry
from voice_host.web.snapshot import Snapshot, snapshot_of
from voice_host.web.waiting import Waiting
from voice_host.web.widgets import Page

# Long enough to hear the host's warning, and to wake a phone and object.
CLAIM_SECONDS = 30
# By game, for those that have pages of their own. Each is imported when it is first needed.
PagesByGame = Mapping[str, Callable[[], type[GamePages[Any]]]]


class Tap(msgspec.Struct, forbid_unknown_fields=True):
    """A control that was used, on the page that had this stamp."""

    key: str
    stamp: str
    values: dict[str, str] = {}


@dataclass(frozen=True, slots=True)
class _Claim:
    device: str
    due: float


class SeatController:
    def __init__(
        self, conversation: Conversation, registry: SeatRegistry, store: PageStore, games: PagesByGame
    ) -> None:
        self._conversation = conversation
        self._registry = registry
        self._store = store
        self._games = games
        self._claims: dict[str, _Claim] = {}
        # What each device was last given. A tap can only use a control of that page.
        self._shown: dict[str, Page] = {}
        # A stamp is made of these. It must not count moves, since some of them are secret.
        self._run = secrets.token_hex(4)
        self._changes = 0
        self._taps: Counter[str] = Counter()
        self._situation: object = None
        self._notices: dict[str, list[str]] = {}
        self._figures: dict[str, figures.Figure] = {}
        self.waiting = Waiting(store.clock)
        self.pages = self._new_pages()

    def follow(self) -> None:
        """Brings `pages` and the seats up to date with the conversation."""
        conversation, seats, before = self._conversation, self._registry.seats, self.pages.now
        names = before.present
        if new_game := self.pages.session is not conversation.session:
            # Seats last from one game to the next, and their cards do not, unless nothing was played yet.
            deck = conversation.session and conversation.session.table.game.deck
            same_cards = (
                before.started and not (before.moves or before.phones) and deck == self.pages.rules.deck
            )
            if not same_cards:
                seats.update({player: Seat(seat.device) for player, seat in seats.items()})
        if new_game or self.pages.labels.wording is not conversation.wording:
            self.pages = self._new_pages()
            before = self.pages.now
        self.pages.now = self._snapshot()
        if new_game and conversation.session:
            self._restore_seats(conversation.session.save.file)
        figures.assign(self._figures, self.pages.now.players)
        now = self.pages.now
        if new_game or now.finished or not now.started or "rename" in (before.last_move, now.last_move):
            self._follow_nickname(names, now.present)
        try:
            self.pages.follow(before)
        finally:
            self._note_changes(before)

    def _restore_seats(self, save: Path) -> None:
        """For a game that is resumed in mid-evening. A hand goes back only to the phone that had it."""
        registry = self._registry
        with suppress(UserError):
            for player, saved in SeatRegistry.beside(save).seats.items():
                seat = registry.seats.get(player)
                if seat and seat.device not in ("", saved.device):
                    self.pages.seat_replaced(player, seat)
                    continue
                if saved.device not in registry.devices or registry.player_of(saved.device) not in (
                    "",
                    player,
                ):
                    saved.device = ""
                registry.seats[player] = saved
        self.pages.now = self._snapshot()

    def go_on_without_absent(self) -> Reply:
        now, conversation = self.pages.now, self._conversation
        if not (self.waiting.has_run_out and (move := self._move_without_absent())):
            return Reply()
        self.waiting.stop()
        try:
            reply = conversation.submit(move, Actor("host", now.view.active))
        except Refused:
            # Tried again only after a whole wait. Meanwhile the seats offer other ways on.
            self.waiting.given_up.clear()
            return Reply()
        self.waiting.given_up.update(now.held_up_by)
        without = conversation.announce(say("web-going-on", players=now.held_up_by))
        return replace(reply, speech=(*without.speech, *reply.speech))

    def page(self, device: str, pages: GamePages[Any]) -> Page:
        if player := self._registry.player_of(device):
            page, changes = seat_page(pages, player, player in self._claims), self._changes
        elif claimed := next((name for name, claim in self._claims.items() if claim.device == device), ""):
            page, changes = waiting_page(claimed, CLAIM_SECONDS, pages.labels), 0
        else:
            page, changes = lobby_page(pages.now, pages.labels), len(pages.now.seated)
        self._shown[device] = replace(page, stamp=f"{self._run}-{changes}-{self._taps[device]}")
        return self._shown[device]

    def page_of(self, device: str) -> Page:
        """As it was last given."""
        return self._shown[device]

    def tap(self, device: str, tap: Tap) -> tuple[str, Reply]:
        """What to tell that seat, and what to tell the table. Raises `Refused`, for that seat alone."""
        page = self._shown.get(device)
        control = page and page.control(tap.key)
        if not page or not control or (tap.stamp != page.stamp and not control.never_stale):
            raise Refused("web-stale")
        answer = self._do(device, forms.command_from(control, tap.values, self._conversation.book))
        self._taps[device] += 1
        return answer

    def away(self) -> frozenset[str]:
        seats = self._registry.seats.items()
        return frozenset(player for player, seat in seats if seat.device and self._store.is_away(seat.device))

    def overdue_claims(self) -> list[str]:
        return [player for player, claim in self._claims.items() if claim.due <= self._store.clock()]

    def grant_overdue_claim(self) -> Reply:
        """Nobody has objected."""
        for player in self.overdue_claims():
            device = self._claims.pop(player).device
            if device in self._registry.devices:
                try:
                    return self._seat(player, device)
                except Refused as refusal:
                    return self._conversation.announce(refusal.line)
        return Reply()

    def _note_changes(self, before: Snapshot[Any]) -> None:
        now = self.pages.now = self._snapshot()
        asking = now.question if now.allowed.offer("yes") else ""
        situation = now.game, now.players, now.present, now.paused, now.finished, now.view, asking
        # Undoing a secret move changes no view, and yet a second "Undo" would take back another move.
        if situation != self._situation or now.moves < before.moves:
            self._situation, self._changes = situation, self._changes + 1
        waiting = self.waiting
        waiting.note_progress((self._changes, now.awaited))
        waiting.given_up -= now.seated - now.away
        if now.moves < before.moves:
            # Or the host would at once repeat the move that the table has taken back.
            waiting.given_up.clear()
        waiting.wait_for(now.held_up_by if self._move_without_absent() else ())
        self.pages.now = replace(now, overdue=waiting.overdue, seconds_left=waiting.seconds_left)

    def _snapshot(self) -> Snapshot[Any]:
        seated = frozenset(player for player, seat in self._registry.seats.items() if seat.device)
        return snapshot_of(self._conversation, seated, self.away())

    def _new_pages(self) -> GamePages[Any]:
        session = self._conversation.session
        kind = self._games[session.scope]() if session and session.scope in self._games else GamePages
        labels = Labels(self._conversation.wording)
        return kind(self._snapshot(), labels, self._registry.seats, session, self._notices, self._figures)

    def _move_without_absent(self) -> Command | None:
        absent = self.pages.now.held_up_by
        return self.pages.move_without_absent(self.waiting.given_up.issuperset(absent)) if absent else None

    def _do(self, device: str, command: Command) -> tuple[str, Reply]:
        conversation, player = self._conversation, self._registry.player_of(device)
        match command.name:
            case "seat-take" | "seat-name":
                return "", self._take(device, command.text("player"), may_claim=command.name == "seat-take")
            case "seat-remove":
                # As the table, since anybody there could also say it aloud.
                return "", conversation.submit(Command("leave", command.slots), Actor("seat"))
            case "seat-withdraw":
                self._claims = {name: claim for name, claim in self._claims.items() if claim.device != device}
                return "", Reply()
            case "seat-defend":
                del self._claims[player]
                return "", conversation.announce(say("web-seat-kept", player=player))
            case "seat-yield":
                self._registry.seats[player].device = self._claims.pop(player).device
                return "", conversation.announce(say("web-seat-moved", player=player))
            case "seat-release":
                self._registry.seats[player].device = ""
                return "", conversation.announce(say("web-seat-free", player=player))
        message, move = self.pages.interpret(command, player)
        return message, conversation.submit(move, Actor("seat", player)) if move else Reply()

    def _take(self, device: str, name: str, may_claim: bool) -> Reply:
        players = self.pages.now.present
        known = (*players, *self._registry.seats)
        player = name if name in known else next((old for old in known if fold(old) == fold(name)), name)
        seat = self._registry.seats.get(player)
        welcome = Reply()
        if seat and seat.device not in ("", device):
            if not may_claim:
                raise Refused("web-name-taken", player=player)
            if player in self._claims:
                raise Refused("web-claimed-already", player=player)
            self._claims[player] = _Claim(device, self._store.clock() + CLAIM_SECONDS)
            return self._conversation.announce(say("web-seat-claimed", player=player))
        if player not in players:
            welcome = self._conversation.submit(Command.of("join", player=player), Actor("seat", player))
        if seat and seat.device:
            return welcome
        seated = self._seat(player, device)
        return welcome if welcome.speech else seated

    def _seat(self, player: str, device: str) -> Reply:
        seat, replaces = Seat(device), player in self._registry.seats and self.pages.now.started
        if replaces:
            self.pages.seat_replaced(player, seat)
        self._registry.seats[player] = seat
        self._notices.pop(player, None)
        self._claims.pop(player, None)
        key = "web-seat-replaced" if replaces else "web-seat-taken"
        return self._conversation.announce(say(key, player=player))

    def _follow_nickname(self, before: tuple[str, ...], after: tuple[str, ...]) -> None:
        seats = self._registry.seats
        changes = [(old, new) for old, new in zip(before, after, strict=False) if old != new]
        if len(before) == len(after) and len(changes) == 1:
            old, new = changes[0]
            if old in seats and not (new in seats and new in before):
                seats[new] = seats.pop(old)
                self._notices[new] = self._notices.pop(old, [])
                self._claims.pop(old, None)
