"""A real microphone and speaker."""

import gc
import os
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import Empty, SimpleQueue

from voice_host.audio.devices.microphone import Microphone
from voice_host.audio.devices.speaker import Speaker
from voice_host.audio.meter import LevelMeter
from voice_host.audio.narrator import Narrator
from voice_host.audio.types import SAMPLE_RATE, Notice, Samples
from voice_host.audio.voices.host_voice import HostVoice
from voice_host.config import Config
from voice_host.errors import UserError
from voice_host.grammar.grammars import ListeningGrammars
from voice_host.recognition.engines import Engine, choose_engine
from voice_host.recognition.pipeline import Pipeline
from voice_host.recognition.recogniser import Recogniser
from voice_host.speech.audio_io import AudioIO
from voice_host.speech.duplex import DuplexGate

# A command that is older than this when its turn comes would only surprise the table.
_LONGEST_BACKLOG = 15 * SAMPLE_RATE
_RESPONSE_TIMEOUT_SECONDS = 2.0
# The recogniser is loaded once the greeting has begun, or after this long.
_GREETING_TIMEOUT_SECONDS = 5.0
# The end of the last word is still on its way to the speaker.
_DRAIN_SECONDS = 0.3
_POLL_SECONDS = 0.05
# What was said into a seat may still be on its way through the room and the microphone's buffer.
_SEAT_TAIL_SECONDS = 0.3
_IDLE_POLL_SECONDS = 0.5
# After so long with no voice, no reply is waiting for a pause to last, and sound may come in batches.
_IDLE_AFTER_SECONDS = 2.0
# A speaker that rests may swallow a syllable as it wakes, so any voice wakes it, well before the reply.
_REST_AFTER_SECONDS = 15.0
# A microphone behind a noise gate also gives zeros, so the table gets this long to make a sound.
_DEAD_AFTER_SECONDS = 10.0


class LiveAudio(AudioIO):
    def __init__(self, config: Config, language: str, audio_out: Path | None) -> None:
        super().__init__(config.listening, language)
        self._meter = LevelMeter()
        # Since when a silent host has heard only zeros. None once it has said so.
        self._dead_since: float | None = time.perf_counter()
        self._captured: SimpleQueue[tuple[int, Samples]] = SimpleQueue()
        self._latest_position = 0
        self._transcriber = ThreadPoolExecutor(1, "transcriber", _lower_priority)
        self._gate_open = self._has_said_too_loud = False
        self._recogniser_lock = threading.Lock()
        self._deaf_until = 0.0
        self._gate: DuplexGate | None = None
        self._engine: Engine | None = None
        # What to listen for, while there is no gate yet.
        self._grammars: ListeningGrammars | None = None
        self._last_heard = time.perf_counter()
        self._microphone = Microphone(config.devices.microphone, self._capture, self._post)
        self._speaker = Speaker(config.devices.speaker, self._microphone.clock, self._post)
        self._devices = [self._microphone, *([] if config.speaking.voice == "none" else [self._speaker])]
        for device in self._devices:
            device.open()
        try:
            self._engine = engine = self._choose_engine()
            voice = HostVoice(config.speaking, language, self._post)
            self._narrator = Narrator(voice, self._speaker, audio_out, self._post, self._is_laughing)
            voice.load()
            # The greeting says which names it cannot hear.
            if engine and engine.recogniser.has_fixed_vocabulary:
                self._recogniser = engine.load(language)
            for device in self._devices:
                device.wait_for_first_try()
        except BaseException:
            self._close_devices()
            raise
        self.adjust(config.speaking.rate, config.speaking.volume)
        self.description = {"engine": engine.model if engine else "", "voice": voice.name}

    def key_pressed(self) -> bool:
        was_speaking = super().key_pressed()
        if self._settings.mode != "push-to-talk" or not (self.can_hear and self._microphone.format):
            return was_speaking
        self._orders.put(lambda: self._gate.press_key() if self._gate else None)
        self._last_heard = time.perf_counter()
        self.acknowledge()
        return True

    def give_way(self, seconds: float) -> None:
        super().give_way(seconds)
        self._last_heard = time.perf_counter()
        self._deaf_until = self._last_heard + seconds + _SEAT_TAIL_SECONDS

    @contextmanager
    def lend_recogniser(self) -> Iterator[Recogniser | None]:
        with self._recogniser_lock:
            if self._engine and not self._recogniser:
                self._recogniser = self._engine.load(self._language)
            yield self._recogniser

    @property
    def can_hear(self) -> bool:
        return bool(self._engine) and (self._microphone.was_ever_open or self.hears_seats)

    @property
    def may_hear_later(self) -> bool:
        return bool(self._engine)

    @property
    def is_listening(self) -> bool:
        return self._gate_open and self._microphone.format is not None

    @property
    def silent_seconds(self) -> float:
        last_sound = max(self._last_heard, self._speaker.last_spoke)
        return 0.0 if self.is_speaking else time.perf_counter() - last_sound

    def close(self, finish: bool) -> None:
        try:
            super().close(finish)
            if finish:
                time.sleep(max(0, self._speaker.last_spoke + _DRAIN_SECONDS - time.perf_counter()))
        finally:
            self._close_devices()
        self._transcriber.shutdown(cancel_futures=not finish)

    def _close_devices(self) -> None:
        for device in self._devices:
            device.close()

    def _choose_engine(self) -> Engine | None:
        """Only a missing one that the user asked for is worth stopping for."""
        try:
            return choose_engine(self._settings, self._language)
        except UserError as error:
            if self._settings.engine != "auto" or self._settings.vosk_model:
                raise
            self._post(Notice("audio-no-hearing", {"reason": str(error)}))
            return None

    def _capture(self, position: int, samples: Samples) -> None:
        self._latest_position = position
        self._meter.add(samples)
        # The gate takes the gap for lost sound, and forgets what was under way.
        if self._engine and self._thread.is_alive() and time.perf_counter() > self._deaf_until:
            self._captured.put((position, samples))

    def _is_laughing(self, seconds: float) -> bool:
        return self._microphone.format is not None and self._meter.is_laughing(seconds)

    def _expect(self, grammars: ListeningGrammars, reading_seconds: float | None) -> None:
        self._grammars = grammars
        if self._engine:
            with self._recogniser_lock:
                self._follow_language(grammars.language, self._gate.pipeline if self._gate else None)
        if not self._gate:
            return
        self._gate.listen_for(grammars)
        if reading_seconds is not None:
            self._last_heard = time.perf_counter()
            self._gate.pipeline.listener.open_answers(reading_seconds)

    def _listen(self) -> None:
        try:
            self._let_greeting_begin()
            while not self._microphone.was_ever_open and not self._closing.wait(_IDLE_POLL_SECONDS):
                self._follow_orders()
            if self._engine and not self._closing.is_set():
                self._hear_until_closed()
        except Exception as error:  # Whatever it was, the game can go on by keyboard.
            self._engine, self._gate, self._gate_open = None, None, False
            self._post(Notice("audio-no-hearing", {"reason": str(error) or type(error).__name__}))
        while not self._closing.is_set():
            self._follow_orders(timeout=None)

    def _let_greeting_begin(self) -> None:
        deadline = time.perf_counter() + _GREETING_TIMEOUT_SECONDS
        while self._narrator.is_audible and not self._speaker.speech_ahead and time.perf_counter() < deadline:
            if self._closing.wait(_POLL_SECONDS):
                return

    def _hear_until_closed(self) -> None:
        with self.lend_recogniser():
            assert self._recogniser
        pipeline = Pipeline(
            self._recogniser,
            self._settings,
            lambda tag, samples: self._transcriber.submit(self._transcribe, tag, samples),
        )
        self._gate = gate = DuplexGate(pipeline, self._speaker.playback, self._settings)
        if self._grammars:
            self._expect(self._grammars, 0)
            # Its files are read now, while the greeting plays, and not while the first answer waits.
            if self._grammars.expected_words:
                self._grammars.expected_words()
        # Searching all that has been loaded for garbage would hold up a reply for a tenth of a second.
        gc.freeze()
        while not self._closing.is_set():
            with suppress(Empty):
                position, samples = self._captured.get(timeout=_IDLE_POLL_SECONDS)
                self._follow_orders()
                if self._latest_position - position <= _LONGEST_BACKLOG:
                    with self._recogniser_lock:
                        heard = gate.hear(position, samples)
                    self._report(heard, _RESPONSE_TIMEOUT_SECONDS)
            self._follow_orders()
            self._gate_open = gate.is_open
            if pipeline.hearing_speech:
                self._last_heard = time.perf_counter()
            elif pipeline.loudness.is_too_loud and not (self._has_said_too_loud or self.is_speaking):
                self._has_said_too_loud = True
                self._post(Notice("audio-too-loud", {"seats": "yes" if self.hears_seats else "no"}))
            self._microphone.batch(self.silent_seconds > _IDLE_AFTER_SECONDS)
            self._speaker.rest(self.silent_seconds > _REST_AFTER_SECONDS)
            self._watch_for_dead_microphone()
        # No command counts any more, but free speech that is under way is still transcribed.
        with self._recogniser_lock:
            list(pipeline.run([]))

    def _watch_for_dead_microphone(self) -> None:
        """macOS reports no error for a microphone that it denies."""
        if self._meter.has_had_signal or self._dead_since is None:
            return
        if self.is_speaking or not self._microphone.format:
            self._dead_since = time.perf_counter()
        elif time.perf_counter() - self._dead_since > _DEAD_AFTER_SECONDS:
            self._dead_since = None
            self._post(Notice("audio-microphone-silent"))


def _lower_priority() -> None:
    """Only on Linux has a thread a priority of its own. There, a reply always gets the processor first."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(10)
