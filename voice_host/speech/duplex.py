"""Listening in a room where the host also speaks."""

from collections import deque
from dataclasses import replace
from itertools import islice

import numpy as np

from voice_host.audio.echo.canceller import BLOCK
from voice_host.audio.echo.own_voice import is_own_voice
from voice_host.audio.echo.playback import Playback
from voice_host.audio.echo.remover import Block, EchoRemover, blocks_in
from voice_host.audio.samples import columns, silence
from voice_host.audio.types import SAMPLE_RATE, Samples
from voice_host.config import ListeningSettings
from voice_host.grammar.grammars import ListeningGrammars
from voice_host.recognition.events import Heard
from voice_host.recognition.pipeline import Pipeline

# Without echo cancellation, the room needs this long to fall silent.
_HALF_DUPLEX_GUARD = int(0.25 * SAMPLE_RATE)
# With it, answers count from the host's last word on.
_LAST_WORD = int(0.4 * SAMPLE_RATE)
# Longer than the slowest echo and the guard after it.
_HOST_REACH = 2 * SAMPLE_RATE
_REMEMBERED_BLOCKS = blocks_in(30)


class DuplexGate:
    """While the host talks, only whole, clear phrases count, and nothing that sounds like the host ever does.

    It has no thread and no clock: time is the position of the sound that it is given.
    """

    def __init__(self, pipeline: Pipeline, playback: Playback, settings: ListeningSettings) -> None:
        self.pipeline = pipeline
        self._listener = pipeline.listener
        self._playback = playback
        self._settings = settings
        self._is_half = settings.mode == "half"
        self._remover = EchoRemover(playback, 1, cancels=not self._is_half)
        self._grammars: ListeningGrammars | None = None
        self._host_talks = False
        self._key_until: int | None = None
        self._position = 0
        self._partial = columns(silence(0))
        self._fed: deque[Block] = deque(maxlen=_REMEMBERED_BLOCKS)
        self._blocks_fed = 0

    @property
    def is_open(self) -> bool:
        """Whether it is the table's turn to speak, and it would be heard."""
        return self._key_until is not None if self._settings.mode == "push-to-talk" else not self._host_talks

    def listen_for(self, grammars: ListeningGrammars) -> None:
        self._grammars = grammars
        if self._host_talks:
            grammars = replace(grammars, answers=grammars.phrases, transcript_tag=None)
        self._listener.listen_for(grammars)

    def press_key(self) -> None:
        """Push-to-talk: listen for one sentence, with no wake word."""
        self._key_until = self._position + round(self._settings.answer_seconds * SAMPLE_RATE)
        self.pipeline.discard()
        self._listener.wake()

    def hear(self, position: int, samples: Samples) -> list[Heard]:
        samples = columns(samples)
        if is_other_device := samples.shape[1] != self._partial.shape[1]:
            self._remover = EchoRemover(self._playback, samples.shape[1], cancels=not self._is_half)
            self._fed.clear()
        if is_other_device or position != self._position + len(self._partial):
            self._position, self._partial = position, samples[:0]
            self.pipeline.discard()
        samples = np.concatenate([self._partial, samples])
        whole = len(samples) - len(samples) % BLOCK
        self._partial = samples[whole:]
        blocks = []
        for start in range(0, whole, BLOCK):
            blocks += self._remover.clean(self._position, samples[start : start + BLOCK])
            self._position += BLOCK
        # Far from the host's speech, nothing changes between blocks, and taking them together saves work.
        is_near_host = self._host_talks or self._playback.sounds_between(
            position - _HOST_REACH, self._position
        )
        groups = [[block] for block in blocks] if is_near_host or not blocks else [blocks]
        return [one for group in groups for one in self._take(group)]

    def _take(self, blocks: list[Block]) -> list[Heard]:
        if not self._grammars:
            return []
        self._follow_host(blocks[0].position, self._grammars)
        if blocks[0].position > (self._key_until or 0) and not self.pipeline.hearing_speech:
            self._key_until = None
        if not (self.is_open or self._settings.mode == "full"):
            return []
        self._fed += blocks
        self._blocks_fed += len(blocks)
        samples = np.concatenate([block.samples for block in blocks])
        heard = [one for one in self.pipeline.feed(samples) if not self._is_own_voice(one)]
        if not self.is_open:
            return _worth_cutting_in(heard, self._grammars)
        if heard:
            self._key_until = None
        return heard

    def _follow_host(self, position: int, grammars: ListeningGrammars) -> None:
        played = position - self._remover.delay
        finished_by = played - _HALF_DUPLEX_GUARD if self._is_half else played + _LAST_WORD
        host_talks = self._playback.is_talking(finished_by, position)
        if host_talks == self._host_talks:
            return
        self._host_talks = host_talks
        self.listen_for(grammars)
        if self._is_half:
            self.pipeline.discard()
        if not host_talks:
            self._listener.open_answers(0 if self._is_half else _LAST_WORD / SAMPLE_RATE)

    def _is_own_voice(self, heard: Heard) -> bool:
        forgotten = self._blocks_fed - len(self._fed)
        first, last = (max(0, blocks_in(moment) - forgotten) for moment in (heard.start, heard.end))
        blocks = list(islice(self._fed, first, last))
        return is_own_voice(heard.text, blocks, self._playback, self._remover.delay)


def _worth_cutting_in(heard: list[Heard], grammars: ListeningGrammars) -> list[Heard]:
    """The host does not break off to ask what was said. Stopping by mistake costs little, though."""
    stops = grammars.interruptions
    return [
        replace(one, sure=True)
        for one in heard
        if one.match and (one.sure or (stops and stops.parse(one.text)))
    ]
