"""A recording in place of the microphone."""

from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from voice_host.audio.narrator import Narrator
from voice_host.audio.recordings import stream_recording
from voice_host.audio.types import Notice, Samples
from voice_host.audio.voices.host_voice import HostVoice
from voice_host.config import Config
from voice_host.errors import UserError
from voice_host.grammar.grammars import ListeningGrammars
from voice_host.recognition.engines import open_recogniser
from voice_host.recognition.pipeline import Pipeline
from voice_host.speech.audio_io import AudioIO, RecordingEnded


class RecordedAudio(AudioIO):
    """Runs as fast as it can, and the same way every time: the recording waits while the host answers."""

    def __init__(self, config: Config, language: str, audio_in: Path, audio_out: Path | None) -> None:
        super().__init__(config.listening, language)
        self._recording = stream_recording(audio_in)
        self._recogniser = open_recogniser(config.listening, language)
        self._pipeline = Pipeline(self._recogniser, config.listening, self._transcribe)
        speaking = config.speaking if audio_out else replace(config.speaking, voice="none")
        voice = HostVoice(speaking, language, self._post)
        self._narrator = Narrator(voice, None, audio_out, self._post)
        self.adjust(speaking.rate, speaking.volume)
        self.description = {"engine": self._recogniser.name, "voice": voice.name}

    def _expect(self, grammars: ListeningGrammars, reading_seconds: float | None) -> None:
        self._follow_language(grammars.language, self._pipeline)
        self._pipeline.listener.listen_for(grammars)
        # A recording made at a real table leaves time for the host's words.
        if reading_seconds is not None:
            self._pipeline.listener.open_answers(reading_seconds)

    def _listen(self) -> None:
        try:
            self._follow_orders(timeout=None)
            self._report(self._pipeline.run(self._blocks()), timeout=None)
        except UserError as error:
            self._post(Notice("audio-recording-failed", {"reason": str(error)}))
        finally:
            self._post(RecordingEnded())

    def _blocks(self) -> Iterator[Samples]:
        while not self._closing.is_set() and (block := next(self._recording, None)) is not None:
            self._follow_orders()
            yield block
