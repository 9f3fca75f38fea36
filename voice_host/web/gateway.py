"""The bridge between the game's thread and the web server's: it publishes pages, and runs taps as errands."""

import math
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

from voice_host import files
from voice_host.engine.actor import Actor
from voice_host.engine.messages import Command, Refused, say
from voice_host.errors import UserError
from voice_host.games.story.cards import Scene, StoryDeck
from voice_host.session import guidance
from voice_host.session.conversation import Reply
from voice_host.session.loop import Host, Task
from voice_host.session.setup import Setup
from voice_host.web.address import Address
from voice_host.web.controls import SHORT_CUTS
from voice_host.web.display_page import ListeningState, Talk, display_page
from voice_host.web.labels import Labels
from voice_host.web.page_store import DISPLAY, PageStore
from voice_host.web.routes import Outcome, Tap
from voice_host.web.seat_controller import SeatController
from voice_host.web.seat_registry import SeatRegistry, file_beside
from voice_host.web.snapshot import Snapshot
from voice_host.web.subtitles import KEPT, Subtitles

# How long a round waits once only phones that have gone quiet are missing. A screen may just have locked.
PATIENCE_SECONDS = 45
_Result = TypeVar("_Result")


class Gateway:
    """A `Watcher` for the host, and a `GameGateway` for the server."""

    def __init__(self, host: Host, registry: SeatRegistry, address: Address, page_store: PageStore) -> None:
        self.page_store = page_store
        self.labels = Labels(host.conversation.wording)
        self._host = host
        self._conversation = host.conversation
        self._registry = registry
        self._address = address
        self._controller = SeatController(host.conversation, registry, self.labels, page_store.clock)
        self._subtitles = Subtitles()
        self._answers: list[Callable[[], None]] = []
        self._seated_devices: frozenset[str] = frozenset()
        self._written: object = None
        self._passing: object = None
        self._stalled_since = math.inf
        self._publish()

    # For the server's thread

    @property
    def room(self) -> tuple[str, str]:
        return self._registry.room, self._registry.code

    def has_seat(self, device: str) -> bool:
        return device in self._seated_devices

    def scene(self, card: str) -> Scene | None:
        session = self._conversation.session
        deck = session.table.game.deck if session else None
        cards = deck.cards if isinstance(deck, StoryDeck) else ()
        return next((known.scene for known in cards if str(known.number) == card), None)

    def admit(self) -> Future[str]:
        return self._task(lambda: (self._registry.admit(), Reply()), interrupts=False)

    def tap(self, device: str, tap: Tap) -> Future[Outcome]:
        def work() -> tuple[Outcome, Reply]:
            try:
                message, reply = self._controller.tap(device, tap, self._snapshot())
            except Refused as refusal:
                return Outcome(self.labels.plain(refusal.line), refused=True), Reply()
            return Outcome(message), reply

        # Someone who takes a seat does not cut off the address that the others are still typing.
        return self._task(work, interrupts=self.has_seat(device))

    def _task(self, work: Callable[[], tuple[_Result, Reply]], interrupts: bool) -> Future[_Result]:
        future: Future[_Result] = Future()

        def run() -> Reply:
            if not future.set_running_or_notify_cancel():
                return Reply()
            result, reply = work()
            self._answers.append(lambda: future.set_result(result))
            return reply

        self._host.post(Task(run, interrupts))
        return future

    # For the game's thread

    def changed(self, heard: str, reply: Reply) -> None:
        self._subtitles.add(
            heard, reply.speech, self.page_store.clock(), self._conversation.speech_settings.rate
        )
        self._publish()
        while self._answers:
            self._answers.pop()()

    def ticked(self) -> None:
        self._subtitles.advance(self.page_store.clock(), self._paces_captions)
        if self._passing != self._what_passes():
            self._publish()
        if self._controller.overdue_claims():
            self._host.post(Task(self._grant_claim, interrupts=False))
        if self.page_store.clock() - self._stalled_since > PATIENCE_SECONDS:
            self._stalled_since = self.page_store.clock()
            self._host.post(Task(self._go_on, interrupts=False))

    def _grant_claim(self) -> Reply:
        try:
            return self._controller.grant_overdue_claim()
        except Refused as refusal:
            return self._conversation.announce(refusal.line)

    def _go_on(self) -> Reply:
        now = self._snapshot()
        # With too few cards to judge, the table has to skip the round.
        with suppress(Refused):
            if _is_stalled(now):
                reply = self._conversation.submit(Command("all_cards"), Actor("host", now.active))
                without = self._conversation.announce(say("web-going-on", players=now.awaited))
                return replace(reply, speech=(*without.speech, *reply.speech))
        return Reply()

    def _publish(self) -> None:
        self._controller.follow(self._snapshot())
        now, subtitles, ears = self._snapshot(), self._subtitles, self._ears
        subtitles.advance(self.page_store.clock(), self._paces_captions)
        self._passing = self._what_passes()
        self._stalled_since = (
            min(self._stalled_since, self.page_store.clock()) if _is_stalled(now) else math.inf
        )
        self._save_registry()
        talk = Talk(list(subtitles.said), [c.text for c in subtitles.unsaid], self._phrases(now), ears)
        pages: dict[str, Any] = {DISPLAY: display_page(now, talk, self._address, self.room[1], self.labels)}
        # A seat gets each reply whole, so that a screen reader need not wait for the loudspeaker.
        spoken = [(c.number, c.text) for c in (*subtitles.said, *subtitles.unsaid) if c.speaker == "host"]
        for device in self._registry.devices:
            page = self._controller.page(device, now)
            if self._registry.player_of(device):
                page = replace(page, captions=tuple(spoken[-KEPT:]), voiced=self._voiced)
            pages[device] = page.shown()
        self._seated_devices = frozenset(seat.device for seat in self._registry.seats.values())
        self.page_store.publish(pages)

    def _what_passes(self) -> object:
        """All that a page shows and that can change without a message to the host."""
        return self._ears, len(self._subtitles.unsaid), self._away(), self._minutes_left()

    def _snapshot(self) -> Snapshot:
        conversation = self._conversation
        stage, allowed, question = conversation.stage, conversation.allowed(), conversation.question
        seated = frozenset(player for player, seat in self._registry.seats.items() if seat.device)
        if isinstance(stage, Setup):
            players, phones = stage.description.players, stage.description.options.needs_seats
            name = stage.description.game.name if stage.description.game else ""
            return Snapshot(name, players, allowed, question, phones, seated, self._away())
        table, game = stage.table, stage.table.game
        # The count of moves would show that someone has changed their card.
        status = {key: value for key, value in table.status().items() if key != "moves"}
        phones = game.options.needs_seats
        now = Snapshot(game.name, tuple(table.players), allowed, question, phones, seated, self._away())
        view = game.view(table.state, "")
        return replace(now, deck=game.deck, status=status, view=view, minutes_left=self._minutes_left())

    def _away(self) -> frozenset[str]:
        seats = self._registry.seats.items()
        return frozenset(
            player for player, seat in seats if seat.device and self.page_store.is_away(seat.device)
        )

    def _minutes_left(self) -> int | None:
        session = self._conversation.session
        seconds = session.table.seconds_left if session and not session.table.finished else None
        return math.ceil(seconds / 60) if seconds else None

    @property
    def _voiced(self) -> bool:
        return bool(self._host.room and self._host.room.description["voice"])

    @property
    def _paces_captions(self) -> bool:
        """With no voice, the table needs time to read. Typed play has the terminal, and waits for nothing."""
        room = self._host.room
        return bool(room and (room.is_speaking or not self._voiced))

    @property
    def _ears(self) -> ListeningState:
        room = self._host.room
        return (
            "speaking" if room and room.is_speaking else "listening" if room and room.is_listening else "deaf"
        )

    def _phrases(self, now: Snapshot) -> list[str]:
        allowed, plain = now.allowed, self.labels.plain
        unwanted = SHORT_CUTS if now.deck else ()
        due = [
            offer for offer in guidance.of_the_moment(allowed) if offer.asked or offer.name not in unwanted
        ]
        if not now.started and now.players and allowed.offers[0].name != "yes":
            due = [offer for offer in due if offer.name not in ("yes", "no", "players")]
        if now.phones:
            due = [offer for offer in due if offer.name != "bubble"]
        way_out = ("skip_round",) if now.held_up_by else ()
        woken = filter(None, map(allowed.offer, (*way_out, "continue", "again", "help")))
        return [
            *(plain(guidance.example(offer)) for offer in due),
            *(self.labels("woken", words=plain(guidance.example(offer))) for offer in woken),
        ]

    def _save_registry(self) -> None:
        session, content = self._conversation.session, self._registry.encoded()
        if session and (session.save, content) != self._written:
            self._written = session.save, content
            try:
                files.write_whole(file_beside(session.save.file), content, private=True)
            except UserError as error:
                self._host.captions.note(say("web-seats-not-saved", reason=str(error)))


def _is_stalled(now: Snapshot) -> bool:
    return bool(now.awaited and now.view["have_laid"] and now.held_up_by)
