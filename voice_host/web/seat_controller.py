"""Who sits where, and what a tap on a seat does. No threads and no network."""

import secrets
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from voice_host.engine.actor import Actor
from voice_host.engine.messages import Command, Refused, say
from voice_host.games.bubbles.cards import Bubble, BubblesDeck, PictureCard
from voice_host.grammar.spelling import fold
from voice_host.session.conversation import Conversation, Reply
from voice_host.web import card_codes, forms, lobby
from voice_host.web.controls import with_amounts
from voice_host.web.labels import Labels
from voice_host.web.routes import Tap
from voice_host.web.seat_page import Private, seat_page
from voice_host.web.seat_registry import Seat, SeatRegistry
from voice_host.web.snapshot import Snapshot
from voice_host.web.widgets import Page

# Long enough to hear the host's warning, and to wake a phone and object.
CLAIM_SECONDS = 30
_LAYING = ("swap", "cards")


@dataclass(frozen=True, slots=True)
class _Claim:
    device: str
    due: float


class SeatController:
    def __init__(
        self, conversation: Conversation, registry: SeatRegistry, labels: Labels, clock: Callable[[], float]
    ) -> None:
        self._conversation = conversation
        self._registry = registry
        self._labels = labels
        self._clock = clock
        self._claims: dict[str, _Claim] = {}
        self._sides: dict[str, tuple[Bubble, ...]] = {}
        # A stamp is made of these. It must not count moves, since some of them are secret.
        self._run = secrets.token_hex(4)
        self._scenes = 0
        self._taps: Counter[str] = Counter()
        self._scene: object = None
        self._now: Snapshot | None = None
        # Seats last from one game to the next, and their cards do not.
        self._session = conversation.session

    def follow(self, now: Snapshot) -> None:
        """Brings the seats up to date with the game."""
        # Cards come in from all phones at once, and none of them makes another's tap stale.
        view = {key: value for key, value in now.view.items() if key != "have_laid"}
        asking = now.question if now.allowed.offer("yes") else ""
        scene = now.game, now.players, now.status, view, asking
        if scene != self._scene:
            self._scene, self._scenes = scene, self._scenes + 1
        before, self._now = self._now or now, now
        if self._session is not self._conversation.session:
            self._session = self._conversation.session
            self._registry.seats = {
                player: Seat(seat.device) for player, seat in self._registry.seats.items()
            }
        elif not now.started:
            self._follow_nickname(before.players, now.players)
        if now.game != "bubbles" or not now.started:
            return
        rounds_passed = now.status["round"] - before.status.get("round", 1)
        if rounds_passed or now.view["bubble"] != before.view.get("bubble"):
            self._sides.clear()
        for player, seat in self._registry.seats.items():
            if now.phones:
                self._follow_hand(player, seat)
            # Not before the round is over, because the judge may have misread a number.
            elif rounds_passed > 0:
                seat.free(before.played)

    def page(self, device: str, now: Snapshot) -> Page:
        claimed = next((player for player, claim in self._claims.items() if claim.device == device), "")
        if player := self._registry.player_of(device):
            page = seat_page(now, self._private(player, now), self._labels)
            return replace(page, stamp=f"{self._run}-{self._scenes}-{self._taps[device]}")
        if claimed:
            page = lobby.waiting_page(claimed, CLAIM_SECONDS, self._labels)
        else:
            page = lobby.lobby_page(now, self._labels)
        # Everyone picks a name at once, whatever the game is doing.
        return replace(page, stamp=f"{self._run}-{self._taps[device]}")

    def tap(self, device: str, tap: Tap, now: Snapshot) -> tuple[str, Reply]:
        """What to tell that seat, and what to tell the table. Raises `Refused`, for that seat alone."""
        page = self.page(device, now)
        control = page.control(tap.key)
        # Reading one's own cards is never out of date.
        if not control or (tap.stamp != page.stamp and tap.key not in ("scan-hand", "scan-look")):
            raise Refused("web-stale")
        command = forms.command_from(control, tap.values, self._conversation.book)
        answer = self._do(device, command, now)
        self._taps[device] += 1
        return answer

    def overdue_claims(self) -> list[str]:
        return [player for player, claim in self._claims.items() if claim.due <= self._clock()]

    def grant_overdue_claim(self) -> Reply:
        """Nobody has objected."""
        for player in self.overdue_claims():
            device = self._claims.pop(player).device
            if device in self._registry.devices:
                return self._seat(player, device)
        return Reply()

    def _do(self, device: str, command: Command, now: Snapshot) -> tuple[str, Reply]:
        labels, conversation = self._labels, self._conversation
        player = self._registry.player_of(device)
        actor = Actor("seat", player)
        match command.name:
            case "take":
                return "", self._take(device, command.text("player"), now)
            case "withdraw":
                self._claims = {name: claim for name, claim in self._claims.items() if claim.device != device}
                return "", Reply()
            case "defend":
                del self._claims[player]
                return "", conversation.announce(say("web-seat-kept", player=player))
            case "yield":
                self._registry.seats[player].device = self._claims.pop(player).device
                return "", conversation.announce(say("web-seat-moved", player=player))
            case "release":
                self._registry.seats[player].device = ""
                return "", conversation.announce(say("web-seat-free", player=player))
            case "free":
                seat = self._registry.seats[player]
                slot = seat.slots.index(command.number("card")) + 1
                seat.free(command.numbers("card"))
                return labels("slot-freed", slot=slot), Reply()
            case "scan":
                seat = self._registry.seats[player]
                scan = card_codes.scanned(
                    command.text("purpose"), command.text("code"), player, seat, now, labels
                )
                if scan.sides:
                    self._sides[player] = scan.sides
                return scan.message, conversation.submit(scan.command, actor) if scan.command else Reply()
            case "lay":
                card = self._cards[command.number("card")]
                return labels("you-played", text=card.text), conversation.submit(command, actor)
        return "", conversation.submit(with_amounts(command, now), actor)

    def _take(self, device: str, name: str, now: Snapshot) -> Reply:
        known = (*now.players, *self._registry.seats)
        player = name if name in known else next((old for old in known if fold(old) == fold(name)), name)
        seat = self._registry.seats.get(player)
        welcome = Reply()
        if seat and seat.device not in ("", device):
            if player in self._claims:
                raise Refused("web-claimed-already", player=player)
            self._claims[player] = _Claim(device, self._clock() + CLAIM_SECONDS)
            return self._conversation.announce(say("web-seat-claimed", player=player))
        if player not in now.players:
            welcome = self._conversation.submit(Command.of("join", player=player), Actor("seat", player))
        if seat and seat.device:
            return welcome
        seated = self._seat(player, device)
        return welcome if welcome.speech else seated

    def _seat(self, player: str, device: str) -> Reply:
        """What an earlier phone on this seat has seen is not passed on, and is made worthless."""
        session, line = self._conversation.session, "web-seat-taken"
        seat = Seat(device)
        if player in self._registry.seats and session:
            line = "web-seat-replaced"
            if session.table.game.options.needs_seats:
                self._redeal(player, seat)
        self._registry.seats[player] = seat
        self._sides.pop(player, None)
        self._claims.pop(player, None)
        return self._conversation.announce(say(line, player=player))

    def _redeal(self, player: str, seat: Seat) -> None:
        session = self._conversation.session
        assert session
        if session.scope == "bubbles" and not session.table.finished:
            session.amend(Command.of("redeal", player=player))
        seat.since = session.table.moves

    def _follow_nickname(self, before: tuple[str, ...], after: tuple[str, ...]) -> None:
        seats = self._registry.seats
        changes = [(old, new) for old, new in zip(before, after, strict=False) if old != new]
        if len(before) == len(after) and len(changes) == 1:
            old, new = changes[0]
            if old in seats and new not in seats:
                seats[new] = seats.pop(old)
                self._claims.pop(old, None)

    def _follow_hand(self, player: str, seat: Seat) -> None:
        session = self._conversation.session
        assert session
        # Undo has brought back the hand of the seat's earlier phone.
        if session.table.moves < seat.since:
            try:
                self._redeal(player, seat)
            except Refused:
                seat.match([])
                return
        hand, laid = self._dealt(player)
        seat.match([card.number for card in (*hand, laid) if card])

    def _dealt(self, player: str) -> tuple[list[PictureCard], PictureCard | None]:
        assert self._conversation.session
        table = self._conversation.session.table
        view = table.game.view(table.state, player)
        hand, laid = view.get("hand", []), view.get("laid") if view["phase"] in _LAYING else None
        assert isinstance(hand, list) and isinstance(laid, PictureCard | None)
        return hand, laid

    def _private(self, player: str, now: Snapshot) -> Private:
        private = Private(player, claimed=player in self._claims)
        if not isinstance(now.deck, BubblesDeck):
            return private
        slots = tuple(map(self._cards.get, self._registry.seats[player].slots))
        laid = self._dealt(player)[1] if now.phones else None
        return replace(private, slots=slots, laid=laid, sides=self._sides.get(player, ()))

    @cached_property
    def _cards(self) -> dict[int, PictureCard]:
        session = self._conversation.session
        assert session and isinstance(session.table.game.deck, BubblesDeck)
        return {card.number: card for card in session.table.game.deck.cards}
