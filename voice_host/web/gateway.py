"""Joins the web server's thread to the game's: taps go in as tasks, and after each change pages come out."""

import logging
import traceback
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from voice_host import files
from voice_host.audio.types import SpeechStarted
from voice_host.engine.messages import Refused, say
from voice_host.errors import UserError
from voice_host.session.camera import CameraWatcher
from voice_host.session.conversation import Reply
from voice_host.session.loop import Host, Task
from voice_host.session.setup import Setup
from voice_host.vision.frames import PostedFrames
from voice_host.web import saved_lobby
from voice_host.web.address import Address
from voice_host.web.display_page import AudioState, display_page
from voice_host.web.game_pages import GamePages
from voice_host.web.page_store import DISPLAY, PageStore
from voice_host.web.seat_controller import PagesByGame, SeatController, Tap
from voice_host.web.seat_registry import SeatRegistry, file_beside
from voice_host.web.seat_speech import MOST_SECONDS, SeatSpeech
from voice_host.web.snapshot import minutes_left
from voice_host.web.subtitles import KEPT, Subtitles

_MOST_WIDGETS_KEPT = 5000
_log = logging.getLogger(__name__)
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
        self.conversation = host.conversation
        self._address = address
        self._controller = SeatController(host.conversation, registry, page_store, games)
        self.speech = SeatSpeech(host, self._controller, registry, page_store.clock)
        if host.audio and address.secure:
            host.audio.hears_seats = True
        self._subtitles = Subtitles()
        self._answers: list[Callable[[], None]] = []
        self._seated_devices: frozenset[str] = frozenset()
        self._saved: object = None
        self._published: object = None
        self._shown_widgets: dict[int, Any] = {}
        self._errors: set[type[Exception]] = set()
        host.speech_followers.append(self._speech_started)
        self._camera = next((each for each in host.watchers if isinstance(each, CameraWatcher)), None)
        self._publish()

    # For the server's thread. A future is done once the new pages are published.

    @property
    def pages(self) -> GamePages[Any]:
        return self._controller.pages

    @property
    def display_camera(self) -> PostedFrames | None:
        camera = self._camera and self._camera.camera
        return camera if isinstance(camera, PostedFrames) else None

    def has_seat(self, device: str) -> bool:
        return device in self._seated_devices

    def admit(self) -> Future[str]:
        return self.task(lambda: (self.registry.admit(), Reply()), interrupts=False)

    def tap(self, device: str, tap: Tap) -> Future[Outcome]:
        def work() -> tuple[Outcome, Reply]:
            try:
                message, reply = self._controller.tap(device, tap)
            except Refused as refusal:
                return Outcome(self.pages.labels.plain(refusal.line), refused=True), Reply()
            except Exception as error:
                self._report(error)
                return Outcome(self.pages.labels("failed"), refused=True), Reply()
            return Outcome(message), reply

        # Someone who takes a seat does not cut off the address that the others are still typing.
        return self.task(work, interrupts=self.has_seat(device))

    def task(self, work: Callable[[], tuple[_Result, Reply]], interrupts: bool) -> Future[_Result]:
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
        rate = self.conversation.evening.speech_settings.rate
        self._subtitles.add(heard, reply.speech, self.page_store.clock(), rate)
        self._subtitles.add_told(self.conversation.session.told if self.conversation.session else ())
        self._publish()
        if reply.goodbye:
            saved_lobby.forget(self.registry)
        while self._answers:
            self._answers.pop()()

    def _speech_started(self, started: SpeechStarted) -> None:
        self._subtitles.reached(started)
        self._publish()

    def ticked(self) -> None:
        if self._published != self._advance_clocks():
            self._publish()
        if self._controller.overdue_claims():
            self._host.post(Task(self._controller.grant_overdue_claim, interrupts=False))
        if self._controller.waiting.has_run_out:
            self._host.post(Task(self._controller.go_on_without_absent, interrupts=False))

    def _publish(self) -> None:
        try:
            self._controller.follow()
        except Exception as error:
            self._report(error)
        self._published = self._advance_clocks()
        self._save_seats()
        self._seated_devices = frozenset(seat.device for seat in self.registry.seats.values())
        if len(self._shown_widgets) > _MOST_WIDGETS_KEPT:
            self._shown_widgets.clear()
        self.page_store.publish({viewer: self._page(viewer) for viewer in (DISPLAY, *self.registry.devices)})

    def _page(self, viewer: str) -> object:
        """A fault in a game's own pages leaves the plain ones, on which the table can still play."""
        own = self.pages
        for pages in (own, GamePages(own.now, own.labels, own.seats, own.session, figures=own.figures)):
            try:
                return self._built(viewer, pages)
            except Exception as error:
                self._report(error)
        return None

    def _built(self, viewer: str, pages: GamePages[Any]) -> object:
        subtitles = self._subtitles
        if viewer == DISPLAY:
            shown = display_page(pages, subtitles, self._audio, self._address, self.registry.code)
            if self._camera and self._camera.is_looking:
                failed = pages.labels("camera-failed") if self.display_camera else ""
                shown["camera"] = {
                    "looking": pages.labels("camera-looking"),
                    "own": bool(failed),
                    "failed": failed,
                }
            return shown
        page = replace(self._controller.page(viewer, pages), language=pages.labels.wording.language)
        if self.registry.player_of(viewer):
            # A seat gets each reply whole, so that a screen reader need not wait for the loudspeaker.
            spoken = [(c.number, c.text) for c in (*subtitles.said, *subtitles.unsaid) if c.speaker == "host"]
            page = replace(
                page,
                captions=tuple(spoken[-KEPT:]),
                voiced=self._voiced,
                speak_seconds=MOST_SECONDS * self._address.secure,
            )
        return page.shown(self._shown_widgets)

    def _report(self, error: Exception) -> None:
        """Once for each kind, and without the error's own words, which could hold a secret card."""
        if type(error) not in self._errors:
            self._errors.add(type(error))
            _log.debug("%s at %s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
            self._host.captions.note(say("web-caption-fault", error=type(error).__name__))

    def _advance_clocks(self) -> object:
        """Gives all that a page shows and that changes with time alone."""
        # With no voice, the table needs time to read. Typed play has the terminal, and waits for nothing.
        paced = bool(self._host.audio and (self._host.audio.is_speaking or not self._voiced))
        self._subtitles.advance(self.page_store.clock(), paced)
        waiting = self._controller.waiting
        clocks = minutes_left(self.conversation), waiting.overdue, waiting.seconds_left
        return (
            self._audio,
            len(self._subtitles.unsaid),
            self._subtitles.before_beat,
            self._controller.away(),
            clocks,
        )

    @property
    def _voiced(self) -> bool:
        return bool(self._host.audio and self._host.audio.description["voice"])

    @property
    def _audio(self) -> AudioState:
        room = self._host.audio
        return (
            "speaking" if room and room.is_speaking else "listening" if room and room.is_listening else "deaf"
        )

    def _save_seats(self) -> None:
        stage, content = self.conversation.stage, self.registry.encoded()
        saved = stage.description if isinstance(stage, Setup) else stage.save, content
        if saved == self._saved:
            return
        self._saved = saved
        try:
            if not isinstance(stage, Setup):
                files.write_whole(file_beside(stage.save.file), content, private=True)
                saved_lobby.forget(self.registry)
            elif self.registry.devices or stage.description.players:
                saved_lobby.keep(stage.description, self.registry, self.definitions)
        except UserError as error:
            self._host.captions.note(say("web-seats-not-saved", reason=str(error)))
