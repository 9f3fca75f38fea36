"""Hearing what players say into their phones. The sound stays in memory, and is dropped once it is heard."""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from voice_host.config import ListeningSettings
from voice_host.grammar.grammars import ListeningGrammars
from voice_host.recognition.events import Heard
from voice_host.speech.audio_io import AudioIO

if TYPE_CHECKING:
    from voice_host.recognition.recogniser import Recogniser


class SeatHearing:
    """One utterance at a time, on a thread of its own. With no model, a future fails with `UserError`."""

    def __init__(self, settings: ListeningSettings) -> None:
        self._worker = ThreadPoolExecutor(1, "seat speech")
        self._own_recogniser = lru_cache(maxsize=1)(partial(_load, settings))

    def prepare(self, room: AudioIO | None, language: str) -> None:
        """Loads the recogniser while the player is still speaking."""

        def load() -> None:
            with self._recogniser(room, language):
                pass

        self._worker.submit(load)

    def hear(self, room: AudioIO | None, pcm: bytes, rate: int, grammars: ListeningGrammars) -> Future[Heard]:
        """`pcm` is one channel of 16-bit little-endian samples."""

        def hear() -> Heard:
            from voice_host.audio.samples import from_pcm
            from voice_host.recognition.utterance import hear_utterance

            samples = from_pcm(pcm, rate)
            with self._recogniser(room, grammars.language) as recogniser:
                return hear_utterance(recogniser, samples, grammars)

        return self._worker.submit(hear)

    @contextmanager
    def _recogniser(self, room: AudioIO | None, language: str) -> Iterator["Recogniser"]:
        """The room's, if it has one: a second would take as much memory again."""
        with room.lend_recogniser() if room else nullcontext() as lent:
            yield lent or self._own_recogniser(language)


def _load(settings: ListeningSettings, language: str) -> "Recogniser":
    from voice_host.recognition.engines import open_recogniser

    return open_recogniser(settings, language)
