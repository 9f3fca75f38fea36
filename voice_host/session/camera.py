"""`--camera`: watches the table while the game waits for cards, and submits what it reads.

A thread takes frames and reads each new, still scene. All else happens on the game's thread. While no card is
due the camera is switched off, and no picture outlives its reading.
"""

import logging
import threading
import time
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from queue import SimpleQueue
from typing import Any

from voice_host.engine.actor import Actor
from voice_host.engine.messages import Command, Line, say
from voice_host.engine.table import Table
from voice_host.errors import UserError
from voice_host.session.conversation import Reply
from voice_host.session.game_session import GameSession
from voice_host.session.loop import Host, Task
from voice_host.vision.faces import Face
from voice_host.vision.frames import Camera
from voice_host.vision.look import get_ready, look
from voice_host.vision.stillness import Stillness

_log = logging.getLogger(__name__)
# A scene that was nearly read is read again after this long, with other noise and perhaps better focus.
_SECOND_LOOK_SECONDS = 2.5
_RETRY_SECONDS = 5.0


@dataclass(frozen=True, slots=True)
class Finding:
    """A move to submit, a move to ask about first, or only something to say."""

    move: Command | None = None
    line: Line | None = None


class CameraRules:
    """A game subclasses it, to say when the camera looks and what its cards mean. It lasts for one game."""

    def __init__(self, deck: Any, language: str) -> None:
        self.wants_second_look = False

    def due(self, table: Table[Any]) -> Hashable | None:
        """What is being waited for, or None if nothing is. Called after every change."""
        raise NotImplementedError

    def findings(self, table: Table[Any], faces: list[Face]) -> list[Finding]:
        raise NotImplementedError


class CameraWatcher:
    def __init__(
        self, host: Host, camera: Camera, games: Mapping[str, Callable[[], type[CameraRules]]]
    ) -> None:
        self.camera = camera
        self._host = host
        self._conversation = host.conversation
        self._games = games
        self._session: GameSession | None = None
        self._rules: CameraRules | None = None
        self._findings: list[Finding] = []
        self._posted = False
        # These three are shared with the camera's thread.
        self._due: Hashable | None = None
        self._look_again_at = float("inf")
        self._results: SimpleQueue[tuple[Hashable, list[Face] | Line]] = SimpleQueue()
        self._wake, self._closed = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._watch, name="camera", daemon=True)
        self._thread.start()

    @property
    def is_looking(self) -> bool:
        return self._due is not None

    def close(self) -> None:
        self._closed.set()
        self._wake.set()
        # Python must not shut down while the thread is inside one of the libraries.
        self._thread.join(30)

    # The game's thread

    def changed(self, heard: str, reply: Reply) -> None:
        session = self._conversation.session
        if session is not self._session:
            self._session, self._rules = session, None
            if session and (rules := self._games.get(session.scope)):
                self._rules = rules()(session.table.game.deck, self._conversation.language)
        waiting = self._rules.due(session.table) if session and self._rules else None
        due = None if waiting is None else (id(self._rules), waiting)
        if due != self._due:
            self._due, self._findings = due, []
            self._wake.set()

    def ticked(self) -> None:
        while not self._results.empty():
            due, seen = self._results.get()
            if isinstance(seen, Line):
                self._findings.append(Finding(line=seen))
            elif due == self._due and self._rules and self._session:
                self._findings += self._rules.findings(self._session.table, seen)
                if self._rules.wants_second_look:
                    self._look_again_at = time.monotonic() + _SECOND_LOOK_SECONDS
        if self._findings and not self._posted and not self._conversation.allowed().offer("yes"):
            self._posted = True
            self._host.post(Task(self._act, interrupts=bool(self._findings[0].move)))

    def _act(self) -> Reply:
        self._posted = False
        match self._findings.pop(0) if self._findings else None:
            case Finding(Command() as move, Line() as question):
                return self._conversation.ask(move, question)
            case Finding(Command() as move):
                return self._conversation.submit(move, Actor("camera"))
            case Finding(_, Line() as line):
                return self._conversation.announce(line)
        return Reply()

    # The camera's thread

    def _watch(self) -> None:
        get_ready()
        working = True
        while not self._closed.is_set():
            self._wake.clear()
            if (due := self._due) is None:
                self.camera.switch_off()
                if not self._closed.is_set():
                    self._wake.wait()
                continue
            try:
                working = self._watch_while(due) or working
            except UserError as error:
                _log.debug("%s", error)
                if working:
                    self._results.put((due, say("camera-lost")))
                working = False
                self._closed.wait(_RETRY_SECONDS)
        self.camera.switch_off()

    def _watch_while(self, due: Hashable) -> bool:
        """Whether any frame came."""
        stillness, frame = Stillness(), None
        while self._due == due and not self._closed.is_set():
            frame = self.camera.next_frame()
            if time.monotonic() > self._look_again_at:
                self._look_again_at = float("inf")
                stillness.forget()
            if frame and stillness.has_settled(frame.thumbnail, time.monotonic()) and self._due == due:
                _log.debug("the table has changed and is still")
                self._results.put((due, look(frame.picture())))
        return frame is not None
