"""Joins the web server's thread to the game's: taps go in as tasks, and after each change pages come out."""

import math
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from voice_host import files
from voice_host.engine.actor import Actor
from voice_host.engine.messages import Refused, say
from voice_host.errors import UserError
from voice_host.session.conversation import Reply
from voice_host.session.loop import Host, Task
from voice_host.web.address import Address
from voice_host.web.display_page import AudioState, display_page
from voice_host.web.game_pages import GamePages
from voice_host.web.page_store import DISPLAY, PageStore
from voice_host.web.seat_controller import PagesByGame, SeatController, Tap
from voice_host.web.seat_registry import SeatRegistry, file_beside
from voice_host.web.snapshot import minutes_left
from voice_host.web.subtitles import KEPT, Subtitles

# How long a round waits once only phones that have gone quiet are missing. A screen may just have locked.
PATIENCE_SECONDS = 45
_Result = TypeVar("_Result")


@dataclass(frozen=True, slots=True)
class Outcome:
    """Of a tap, for that seat alone."""

    message: str = ""
    refused: bool = False


class Gateway:
    """Made on the game's thread, at any time of the evening, and added to the host's watchers."""

    def __init__(
        self, host: Host, registry: SeatRegistry, address: Address, page_store: PageStore, games: PagesByGame
    ) -> None:
        self.page_store = page_store
        self.registry = registry
        self.games = games
        self.definitions = host.conversation.games
        self._host = host
        self._conversation = host.conversation
        self._address = address
        self._controller = SeatController(host.conversation, registry, page_store, games)
        self._subtitles = Subtitles()
        self._answers: list[Callable[[], None]] = []
        self._seated_devices: frozenset[str] = frozenset()
        self._saved: object = None
        self._published: object = None
        self._stalled_since = math.inf
        self._publish()

    # For the server's thread. A future is done once the new pages are published.

    @property
    def pages(self) -> GamePages[Any]:
        return self._controller.pages

    def has_seat(self, device: str) -> bool:
        return device in self._seated_devices

    def admit(self) -> Future[str]:
        return self._task(lambda: (self.registry.admit(), Reply()), interrupts=False)

    def tap(self, device: str, tap: Tap) -> Future[Outcome]:
        def work() -> tuple[Outcome, Reply]:
            try:
                message, reply = self._controller.tap(device, tap)
            except Refused as refusal:
                return Outcome(self.pages.labels.plain(refusal.line), refused=True), Reply()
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
        rate = self._conversation.evening.speech_settings.rate
        self._subtitles.add(heard, reply.speech, self.page_store.clock(), rate)
        self._publish()
        while self._answers:
            self._answers.pop()()

    def ticked(self) -> None:
        if self._published != self._advance_clocks():
            self._publish()
        if self._controller.overdue_claims():
            self._host.post(Task(self._controller.grant_overdue_claim, interrupts=False))
        if self.page_store.clock() - self._stalled_since > PATIENCE_SECONDS:
            self._stalled_since = self.page_store.clock()
            self._host.post(Task(self._go_on, interrupts=False))

    def _go_on(self) -> Reply:
        now = self.pages.now
        # If the rules refuse, the table has to use the offer that unblocks the game.
        with suppress(Refused):
            if now.held_up_by and (move := self.pages.move_without_absent()):
                reply = self._conversation.submit(move, Actor("host", now.view.active))
                without = self._conversation.announce(say("web-going-on", players=now.held_up_by))
                return replace(reply, speech=(*without.speech, *reply.speech))
        return Reply()

    def _publish(self) -> None:
        self._controller.follow()
        self._published = self._advance_clocks()
        stalled = self.pages.now.held_up_by and self.pages.move_without_absent()
        self._stalled_since = min(self._stalled_since, self.page_store.clock()) if stalled else math.inf
        self._save_registry()
        subtitles = self._subtitles
        shown = {DISPLAY: display_page(self.pages, subtitles, self._audio, self._address, self.registry.code)}
        # A seat gets each reply whole, so that a screen reader need not wait for the loudspeaker.
        spoken = [(c.number, c.text) for c in (*subtitles.said, *subtitles.unsaid) if c.speaker == "host"]
        for device, page in self._controller.device_pages().items():
            if self.registry.player_of(device):
                page = replace(page, captions=tuple(spoken[-KEPT:]), voiced=self._voiced)
            shown[device] = replace(page, language=self.pages.labels.wording.language).shown()
        self._seated_devices = frozenset(seat.device for seat in self.registry.seats.values())
        self.page_store.publish(shown)

    def _advance_clocks(self) -> object:
        """Gives all that a page shows and that changes with time alone."""
        # With no voice, the table needs time to read. Typed play has the terminal, and waits for nothing.
        paced = bool(self._host.audio and (self._host.audio.is_speaking or not self._voiced))
        self._subtitles.advance(self.page_store.clock(), paced)
        minutes = minutes_left(self._conversation)
        return self._audio, len(self._subtitles.unsaid), self._controller.away(), minutes

    @property
    def _voiced(self) -> bool:
        return bool(self._host.audio and self._host.audio.description["voice"])

    @property
    def _audio(self) -> AudioState:
        room = self._host.audio
        return (
            "speaking" if room and room.is_speaking else "listening" if room and room.is_listening else "deaf"
        )

    def _save_registry(self) -> None:
        session, content = self._conversation.session, self.registry.encoded()
        if session and (session.save, content) != self._saved:
            self._saved = session.save, content
            try:
                files.write_whole(file_beside(session.save.file), content, private=True)
            except UserError as error:
                self._host.captions.note(say("web-seats-not-saved", reason=str(error)))
