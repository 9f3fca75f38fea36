"""A recording in place of the microphone."""

import threading
from collections.abc import Sequence
from pathlib import Path
from queue import SimpleQueue

from voice_host.audio.narrator import Narrator, seconds_to_say
from voice_host.audio.recordings import RecordingWriter, stream_recording
from voice_host.audio.types import SAMPLE_RATE, Notice, Speech
from voice_host.audio.voices.host_voice import VOICE_RATE, HostVoice
from voice_host.config import Config
from voice_host.errors import UserError
from voice_host.grammar.grammars import ListeningGrammars
from voice_host.recognition.engines import open_recogniser
from voice_host.recognition.events import Heard, Transcript
from voice_host.recognition.listener import Listener
from voice_host.speech.audio_io import Post, RecordingEnded
from voice_host.speech.mailbox import Mailbox

# Short enough to hold no more than one command.
_STEP = SAMPLE_RATE // 10


class RecordedAudio:
    """Runs as fast as it can, and the same way every time: the recording waits while the host answers."""

    def __init__(self, config: Config, language: str, audio_in: Path, audio_out: Path | None) -> None:
        self._recording = stream_recording(audio_in)
        self._recogniser = open_recogniser(config.listening, language)
        self._listener = Listener(self._recogniser, config.listening)
        self._mailbox = Mailbox()
        self._narrator: Narrator | None = None
        self.description = {"engine": self._recogniser.name, "voice": ""}
        if audio_out:
            voice = HostVoice(config.speaking, language, self._mailbox.post)
            self._narrator = Narrator(voice, None, RecordingWriter(audio_out, VOICE_RATE), self._mailbox.post)
            self.description["voice"] = voice.name
        self.adjust(config.speaking.rate, config.speaking.volume)
        self._responses: SimpleQueue[tuple[Sequence[Speech], ListeningGrammars] | None] = SimpleQueue()
        self._is_closing = False
        self._thread = threading.Thread(target=self._listen, name="recording", daemon=True)

    def start(self, post: Post) -> None:
        self._mailbox.forward_to(post)
        self._thread.start()

    def respond(self, speech: Sequence[Speech], grammars: ListeningGrammars) -> None:
        if self._narrator:
            self._narrator.say(speech)
        self._responses.put((speech, grammars))

    def acknowledge(self) -> None:
        """There is nobody to reassure."""

    def hush(self) -> None:
        """The host has always finished before the recording goes on."""

    def key_pressed(self) -> bool:
        return False

    def prepare(self, sentences: Sequence[str]) -> None:
        """There is nobody to keep waiting."""

    def adjust(self, rate: float, volume: float) -> None:
        if self._narrator:
            self._narrator.rate, self._narrator.volume = rate, volume

    def unknown_words(self, text: str) -> list[str]:
        return self._recogniser.unknown_words(text)

    @property
    def can_hear(self) -> bool:
        return True

    @property
    def is_listening(self) -> bool:
        return self._thread.is_alive()

    @property
    def is_speaking(self) -> bool:
        return False

    @property
    def silent_seconds(self) -> float:
        """Always none: a prompt after a silence would land at a different place in each run."""
        return 0.0

    def close(self, finish: bool) -> None:
        self._is_closing = True
        self._responses.put(None)
        if self._thread.is_alive():
            self._thread.join()
        if self._narrator:
            self._narrator.close(finish)

    def _listen(self) -> None:
        try:
            self._follow_host(wait=True)
            for block in self._recording:
                for start in range(0, len(block), _STEP):
                    if self._is_closing:
                        return
                    self._follow_host(wait=False)
                    self._report(self._listener.feed(block[start : start + _STEP]))
            self._report(self._listener.flush())
        except UserError as error:
            self._mailbox.post(Notice("audio-recording-failed", {"reason": str(error)}))
        finally:
            self._mailbox.post(RecordingEnded())

    def _report(self, heard: list[Heard]) -> None:
        for tag, samples in self._listener.take_untranscribed():
            if text := self._recogniser.transcribe(samples).strip():
                self._mailbox.post(Transcript(tag, text))
        for one in heard:
            self._follow_host(wait=False)
            self._mailbox.post(one)
            self._follow_host(wait=True)

    def _follow_host(self, wait: bool) -> None:
        while not self._is_closing and (wait or not self._responses.empty()):
            wait = False
            if response := self._responses.get():
                speech, grammars = response
                self._listener.listen_for(grammars)
                if speech:
                    # A recording made at a real table leaves time for the host's words.
                    self._listener.open_answers(seconds_to_say(speech))
