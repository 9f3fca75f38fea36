"""One thread owns the game and waits on one inbox. The keyboard, the listener and the web only post to it."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from queue import Empty, SimpleQueue
from typing import Protocol

from voice_host.audio.types import Notice, SpeechStarted
from voice_host.engine.actor import HOST
from voice_host.engine.messages import Command, Line, say
from voice_host.engine.offers import IGNORE
from voice_host.grammar.automaton import Match
from voice_host.recognition.events import Heard, Transcript
from voice_host.session import keyboard
from voice_host.session.captions import Captions
from voice_host.session.conversation import Conversation, Reply
from voice_host.session.standby import Standby
from voice_host.speech.audio_io import AudioEvent, AudioIO, RecordingEnded

_TICK_SECONDS = 0.25
# After the final score there is this much time to undo, or to hear the tale. Then a host that listens leaves.
_LINGER_SECONDS = 90.0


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
        # Set for a host that never leaves.
        self.standby: Standby | None = None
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
            if self.conversation.wording.has_keyboard:
                self.captions.note(say("table-caption-keyboard"))
            if audio.can_hear or self.standby:
                self.conversation.evening.unknown_words = audio.unknown_words
        self._answer(self.conversation.greet())
        threading.Thread(target=self._read_keyboard, name="keyboard", daemon=True).start()

    def _take(self, message: Message) -> None:
        conversation, audio = self.conversation, self.audio
        if self.standby and self.standby.grammars and (reply := self._in_standby(self.standby, message)):
            self._answer(reply)
            return
        match message:
            case Typed(str(line)) if audio and not line.strip() and audio.key_pressed():
                pass
            case Typed(str(line)):
                self._answer(conversation.typed(line), interrupts=True)
            case Task(work, interrupts):
                self._answer(work(), interrupts=interrupts)
            case Heard() if message.match and self._is_talk(message.match):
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
                if self._has_other_input():
                    conversation.wording.has_keyboard = False
            case RecordingEnded():
                self._running = False
        if not self._keyboard_open and not self._has_other_input():
            self._running = False

    def _in_standby(self, standby: Standby, message: Message) -> Reply | None:
        """None if the message is to be taken as ever."""
        if isinstance(message, Heard):
            return standby.heard(message)
        if isinstance(message, Task) or (isinstance(message, Typed) and message.line is not None):
            standby.end()
            self._last_speech = time.monotonic()
        return None

    def _is_talk(self, match: Match) -> bool:
        """It gets no chime and no caption."""
        return match.intent == IGNORE or self.conversation.evening.is_talk(
            self.conversation.book.command(match)
        )

    def _has_other_input(self) -> bool:
        if self.standby:
            return bool(self.audio or self.conversation.evening.invitation)
        return bool(self.audio and self.audio.can_hear)

    def _tick(self) -> None:
        now, audio, standby = time.monotonic(), self.audio, self.standby
        seconds, self._last_tick = now - self._last_tick, now
        if not (standby and standby.grammars):
            self._pass_time(now, seconds)
        if standby and audio and standby.is_due(now - self._last_speech):
            self._answer(standby.begin())
        for watcher in self.watchers:
            watcher.ticked()

    def _pass_time(self, now: float, seconds: float) -> None:
        audio = self.audio
        listening = bool(audio and audio.is_listening)
        reply = self.conversation.time_passed(seconds, audio.silent_seconds if audio and listening else 0.0)
        if reply.speech:
            self._answer(reply)
        if audio and audio.is_speaking:
            self._last_speech = now
        session = None if self.standby else self.conversation.session
        if listening and session and session.table.finished and now - self._last_speech > _LINGER_SECONDS:
            self._answer(self.conversation.submit(Command("quit"), HOST))

    def _announce(self, reply: Reply) -> None:
        """With --audio-in, playback waits for one reply per command, so skip empty ones."""
        if reply.speech:
            self._answer(reply)
        else:
            self._publish("", reply)

    def _answer(self, reply: Reply, heard: str = "", interrupts: bool = False) -> None:
        if reply.goodbye and self.standby:
            reply = replace(reply, speech=(*reply.speech, *self.standby.begin().speech), goodbye=False)
        self.captions.wording = self.conversation.wording
        self.conversation.evening.remember_lessons()
        if audio := self.audio:
            # An explanation is out of date once someone has acted, but a joke is still worth hearing.
            if reply.hush or (interrupts and reply.speech and not self._telling_jokes):
                audio.hush()
            audio.adjust(
                self.conversation.evening.speech_settings.rate,
                self.conversation.evening.speech_settings.volume,
            )
            waiting = self.standby.grammars if self.standby else None
            audio.respond(reply.speech, waiting or self.conversation.grammars())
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
        for line in keyboard.lines():
            self.post(Typed(line))
        self.post(Typed(None))
