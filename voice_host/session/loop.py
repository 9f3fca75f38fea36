"""One thread owns the game and waits on one inbox. The keyboard, the listener and the web only post to it."""

import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from queue import Empty, SimpleQueue
from typing import Protocol

from voice_host.audio.types import Notice, SpeechStarted
from voice_host.engine.actor import HOST
from voice_host.engine.messages import Command, Line, say
from voice_host.engine.offers import IGNORE
from voice_host.recognition.events import Heard, Transcript
from voice_host.session.captions import Captions
from voice_host.session.conversation import Conversation, Reply
from voice_host.speech.audio_io import AudioEvent, AudioIO, RecordingEnded

_TICK_SECONDS = 0.25
# After the final score there is this much time to undo, or to hear the tale. Then a host that listens leaves.
_LINGER_SECONDS = 90.0
_LONGEST_LINE = 100_000


@dataclass(frozen=True, slots=True)
class Typed:
    # None at the end of the input.
    line: str | None


@dataclass(frozen=True, slots=True)
class Task:
    """Work that another thread wants done on the game's thread."""

    work: Callable[[], Reply]
    # Whether its reply cuts short what the host is saying.
    interrupts: bool = True


Message = Typed | Task | AudioEvent


class Watcher(Protocol):
    """Called on the game's thread, after the voice has been given the reply."""

    def changed(self, heard: str, reply: Reply) -> None:
        """After every message. `heard` is the spoken command, if there was one."""

    def ticked(self) -> None: ...


class Host:
    def __init__(self, conversation: Conversation, captions: Captions, audio: AudioIO | None) -> None:
        self.conversation = conversation
        self.captions = captions
        self.audio = audio
        self.watchers: list[Watcher] = []
        # Told as the speaker reaches each sentence, and each beat.
        self.speech_followers: list[Callable[[SpeechStarted], None]] = []
        self._last_told = 0
        self._inbox: SimpleQueue[Message] = SimpleQueue()
        self._keyboard_open = True
        self._running = True
        self._telling_jokes = False
        self._last_tick = self._last_speech = time.monotonic()

    def post(self, message: Message) -> None:
        self._inbox.put(message)

    def run(self) -> None:
        """Until the input ends, or the table says goodbye."""
        try:
            self._open()
            while self._running:
                try:
                    message = self._inbox.get(timeout=_TICK_SECONDS)
                except Empty:
                    message = None
                self._tick()
                if message:
                    self._take(message)
        finally:
            self._close(finish=not self._running)

    def _open(self) -> None:
        if audio := self.audio:
            audio.start(self.post)
            for part in ("engine", "voice"):
                if name := audio.description[part]:
                    self.captions.note(say(f"table-caption-{part}", **{part: name}))
            self.captions.note(say("table-caption-keyboard"))
            if audio.can_hear:
                self.conversation.evening.unknown_words = audio.unknown_words
        self._answer(self.conversation.greet())
        threading.Thread(target=self._read_keyboard, name="keyboard", daemon=True).start()

    def _take(self, message: Message) -> None:
        conversation, audio = self.conversation, self.audio
        match message:
            case Typed(str(line)) if audio and not line.strip() and audio.key_pressed():
                pass
            case Typed(str(line)):
                self._answer(conversation.typed(line), interrupts=True)
            case Task(work, interrupts):
                self._answer(work(), interrupts=interrupts)
            case Heard() if message.match and message.match.intent == IGNORE:
                self._answer(Reply())
            case Heard():
                assert audio
                audio.acknowledge()
                self.captions.heard(message.text, message.sure)
                self._answer(conversation.heard(message), heard=message.text, interrupts=True)
            case Transcript(tag, text):
                self._announce(conversation.transcribed(tag, text))
            case SpeechStarted():
                for follow in self.speech_followers:
                    follow(message)
            case Notice(key, details):
                self._announce(conversation.announce(Line(key, details)))
            case Typed(None):
                self._keyboard_open = False
            case RecordingEnded():
                self._running = False
        if not self._keyboard_open and not (audio and audio.can_hear):
            self._running = False

    def _tick(self) -> None:
        now, audio = time.monotonic(), self.audio
        seconds, self._last_tick = now - self._last_tick, now
        listening = bool(audio and audio.is_listening)
        reply = self.conversation.time_passed(seconds, audio.silent_seconds if audio and listening else 0.0)
        if reply.speech:
            self._answer(reply)
        if audio and audio.is_speaking:
            self._last_speech = now
        session = self.conversation.session
        if listening and session and session.table.finished and now - self._last_speech > _LINGER_SECONDS:
            self._answer(self.conversation.submit(Command("quit"), HOST))
        for watcher in self.watchers:
            watcher.ticked()

    def _announce(self, reply: Reply) -> None:
        """With --audio-in, playback waits for one reply per command, so skip empty ones."""
        if reply.speech:
            self._answer(reply)
        else:
            self._publish("", reply)

    def _answer(self, reply: Reply, heard: str = "", interrupts: bool = False) -> None:
        if audio := self.audio:
            # An explanation is out of date once someone has acted, but a joke is still worth hearing.
            if reply.hush or (interrupts and reply.speech and not self._telling_jokes):
                audio.hush()
            audio.adjust(
                self.conversation.evening.speech_settings.rate,
                self.conversation.evening.speech_settings.volume,
            )
            audio.respond(reply.speech, self.conversation.grammars())
            audio.prepare(self.conversation.likely_sentences())
        if reply.speech:
            self._telling_jokes = any(speech.pause_after for speech in reply.speech)
            self._last_speech = time.monotonic()
        for speech in reply.speech:
            self.captions.host(speech.text)
        self._publish(heard, reply)
        self._running = self._running and not reply.goodbye

    def _publish(self, heard: str, reply: Reply) -> None:
        for told in self.conversation.session.told if self.conversation.session else ():
            if told.number > self._last_told:
                self._last_told = told.number
                self.captions.player(told.player, told.text)
        for watcher in self.watchers:
            watcher.changed(heard, reply)

    def _close(self, finish: bool) -> None:
        try:
            if self.audio:
                self.audio.close(finish)
            with suppress(Empty):
                while True:
                    if isinstance(message := self._inbox.get_nowait(), Transcript):
                        self._publish("", self.conversation.transcribed(message.tag, message.text))
        finally:
            if self.conversation.session:
                self.conversation.session.close()

    def _read_keyboard(self) -> None:
        # A stream of its own: Python cannot shut down while a thread holds the lock of sys.stdin.
        with suppress(OSError, AttributeError):
            stream = open(sys.stdin.fileno(), encoding=sys.stdin.encoding, errors="replace", closefd=False)  # noqa: SIM115
            while line := stream.readline(_LONGEST_LINE):
                self.post(Typed(line.strip("\ufeff\r\n")))
        self.post(Typed(None))
