"""A real microphone and speaker."""

import threading
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from queue import Empty, SimpleQueue

from voice_host.audio.devices.microphone import Microphone
from voice_host.audio.devices.speaker import Speaker
from voice_host.audio.narrator import Narrator, seconds_to_say
from voice_host.audio.recordings import RecordingWriter
from voice_host.audio.types import SAMPLE_RATE, Notice, Samples, Speech
from voice_host.audio.voices.host_voice import VOICE_RATE, HostVoice
from voice_host.config import Config
from voice_host.errors import UserError
from voice_host.grammar.grammars import ListeningGrammars
from voice_host.models.catalogue import WHISPER_MODELS
from voice_host.recognition.engines import choose_engine, open_recogniser
from voice_host.recognition.listener import Listener
from voice_host.recognition.recogniser import Recogniser
from voice_host.speech.audio_io import Post
from voice_host.speech.duplex import DuplexGate
from voice_host.speech.mailbox import Mailbox
from voice_host.speech.transcriber import Transcriber

# A command that is older than this when its turn comes would only surprise the table.
_LONGEST_BACKLOG = 15 * SAMPLE_RATE
_RESPONSE_PATIENCE_SECONDS = 2.0
# The recogniser is loaded once the greeting has begun, or after this long.
_GREETING_PATIENCE_SECONDS = 5.0
# The end of the last word is still on its way to the speaker.
_DRAIN_SECONDS = 0.3
_POLL_SECONDS = 0.05


class LiveAudio:
    def __init__(self, config: Config, language: str, audio_out: Path | None) -> None:
        self._settings = config.listening
        self._language = language
        self._mailbox = Mailbox()
        self._captured: SimpleQueue[tuple[int, Samples]] = SimpleQueue()
        self._latest_position = 0
        self._orders: SimpleQueue[Callable[[DuplexGate, Listener], None]] = SimpleQueue()
        self._responded = threading.Event()
        self._closing = threading.Event()
        self._recogniser: Recogniser | None = None
        self._transcriber: Transcriber | None = None
        self._gate_open = False
        self._last_heard = time.perf_counter()
        self._thread = threading.Thread(target=self._listen, name="listener", daemon=True)

        post = self._mailbox.post
        self._microphone = Microphone(config.devices.microphone, self._capture, post)
        self._speaker = Speaker(config.devices.speaker, self._microphone.clock, post)
        self._devices = [self._microphone, *([] if config.speaking.voice == "none" else [self._speaker])]
        for device in self._devices:
            device.open()
        try:
            self._engine = self._choose_engine()
            voice = HostVoice(config.speaking, language, post)
            file = RecordingWriter(audio_out, VOICE_RATE) if audio_out else None
            voice.load()
            # Vosk loads quickly, and the greeting says which names it cannot hear.
            if self._engine and self._engine not in WHISPER_MODELS:
                self._recogniser = open_recogniser(self._settings, language)
            for device in self._devices:
                device.wait_for_first_try()
        except BaseException:
            self._close_devices()
            raise
        self._narrator = Narrator(voice, self._speaker, file, post)
        self.adjust(config.speaking.rate, config.speaking.volume)
        self.description = {"engine": self._engine, "voice": voice.name}

    def start(self, post: Post) -> None:
        self._mailbox.forward_to(post)
        if self._engine:
            self._thread.start()

    def respond(self, speech: Sequence[Speech], grammars: ListeningGrammars) -> None:
        is_caption_only = bool(speech) and not self._narrator.say(speech)
        if speech:
            self._last_heard = time.perf_counter()

        def follow(gate: DuplexGate, listener: Listener) -> None:
            gate.listen_for(grammars)
            if is_caption_only:
                listener.open_answers(seconds_to_say(speech))

        self._order(follow)
        self._responded.set()

    def acknowledge(self) -> None:
        self._narrator.chime()

    def hush(self) -> None:
        self._narrator.hush()

    def key_pressed(self) -> bool:
        was_speaking = self.is_speaking
        self.hush()
        if self._settings.mode != "push-to-talk" or not (self.can_hear and self._microphone.format):
            return was_speaking
        self._order(lambda gate, _: gate.press_key())
        self.acknowledge()
        return True

    def prepare(self, sentences: Sequence[str]) -> None:
        self._narrator.prepare(sentences)

    def adjust(self, rate: float, volume: float) -> None:
        self._narrator.rate, self._narrator.volume = rate, volume

    def unknown_words(self, text: str) -> list[str]:
        return self._recogniser.unknown_words(text) if self._recogniser else []

    @property
    def can_hear(self) -> bool:
        return bool(self._engine) and self._microphone.was_ever_open

    @property
    def is_listening(self) -> bool:
        return self._gate_open and self._microphone.format is not None

    @property
    def is_speaking(self) -> bool:
        return self._narrator.is_speaking

    @property
    def silent_seconds(self) -> float:
        return (
            0.0 if self.is_speaking else time.perf_counter() - max(self._last_heard, self._speaker.last_spoke)
        )

    def close(self, finish: bool) -> None:
        self._closing.set()
        self._responded.set()
        try:
            self._narrator.close(finish)
            if finish:
                time.sleep(max(0, self._speaker.last_spoke + _DRAIN_SECONDS - time.perf_counter()))
        finally:
            self._close_devices()
        if self._thread.is_alive():
            self._thread.join()
        if self._transcriber:
            self._transcriber.close(finish)

    def _close_devices(self) -> None:
        for device in self._devices:
            device.close()

    def _choose_engine(self) -> str:
        """Empty when there is none to be had. Only one that was asked for is worth stopping for."""
        try:
            return choose_engine(self._settings, self._language)
        except UserError as error:
            if self._settings.engine != "auto" or self._settings.vosk_model:
                raise
            self._mailbox.post(Notice("audio-no-hearing", {"reason": str(error)}))
            return ""

    def _order(self, order: Callable[[DuplexGate, Listener], None]) -> None:
        if self._engine:
            self._orders.put(order)

    def _capture(self, position: int, samples: Samples) -> None:
        self._latest_position = position
        if self._thread.is_alive():
            self._captured.put((position, samples))

    def _listen(self) -> None:
        try:
            self._let_greeting_begin()
            while not self._microphone.was_ever_open and not self._closing.wait(10 * _POLL_SECONDS):
                pass
            if not self._closing.is_set():
                self._hear_until_closed(self._recogniser or open_recogniser(self._settings, self._language))
        except Exception as error:  # Whatever it was, the game can go on by keyboard.
            self._engine, self._gate_open = "", False
            self._mailbox.post(Notice("audio-no-hearing", {"reason": str(error) or type(error).__name__}))

    def _let_greeting_begin(self) -> None:
        deadline = time.perf_counter() + _GREETING_PATIENCE_SECONDS
        while self._narrator.is_audible and not self._speaker.speech_ahead and time.perf_counter() < deadline:
            if self._closing.wait(_POLL_SECONDS):
                return

    def _hear_until_closed(self, recogniser: Recogniser) -> None:
        self._recogniser = recogniser
        self._transcriber = Transcriber(recogniser.transcribe, self._mailbox.post)
        listener = Listener(recogniser, self._settings)
        gate = DuplexGate(listener, self._speaker.playback, self._settings)
        while not self._closing.is_set():
            while not self._orders.empty():
                self._orders.get()(gate, listener)
            try:
                position, samples = self._captured.get(timeout=_POLL_SECONDS)
            except Empty:
                continue
            if self._latest_position - position > _LONGEST_BACKLOG:
                continue
            heard = gate.hear(position, samples)
            self._transcriber.add(listener.take_untranscribed())
            self._gate_open = gate.is_open
            if listener.hearing_speech:
                self._last_heard = time.perf_counter()
            for one in heard:
                # What follows a command belongs to the moment after it.
                self._responded.clear()
                self._mailbox.post(one)
                self._responded.wait(_RESPONSE_PATIENCE_SECONDS)
        listener.flush()
        self._transcriber.add(listener.take_untranscribed())
