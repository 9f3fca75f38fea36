"""From samples to what was heard: the listener's one driver, for live play, recordings, `hear` and `demo`."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

import numpy as np

from voice_host.audio.array.beamformer import Beam
from voice_host.audio.samples import columns
from voice_host.audio.types import Samples
from voice_host.config import ListeningSettings
from voice_host.recognition import tuning
from voice_host.recognition.buffer import AudioBuffer
from voice_host.recognition.events import Heard
from voice_host.recognition.listener import Attempt, Listener
from voice_host.recognition.loudness import Loudness
from voice_host.recognition.recogniser import Recogniser, Recognition, Request
from voice_host.recognition.segmenter import (
    FRAME,
    FRAME_SECONDS,
    Segment,
    Segmenter,
    frames,
    powers,
    quietest_index,
)


class Pipeline:
    """Its clock is the samples that it is fed. `on_free_speech` gets the speech under a `transcript_tag`."""

    def __init__(
        self,
        recogniser: Recogniser,
        settings: ListeningSettings,
        on_free_speech: Callable[[int, Samples], object] = lambda tag, samples: None,
    ) -> None:
        self.recogniser = recogniser
        self.listener = Listener(self._recognise, settings.answer_seconds)
        self.loudness = Loudness()
        self._segmenter = Segmenter()
        self._buffer = AudioBuffer(on_free_speech)
        # A segment is decoded alone, as the end of a sentence, and perhaps again.
        self._cut = lru_cache(maxsize=2)(self._buffer.cut)
        self._rest = np.zeros((0, 1), np.float32)
        # The tag in force when the current segment began.
        self._tag: int | None = None

    @property
    def hearing_speech(self) -> bool:
        return bool(self._segmenter.current) or self.listener.is_holding

    def run(self, blocks: Iterable[Samples]) -> Iterator[Heard]:
        """A whole recording."""
        for block in blocks:
            yield from self.feed(block)
        yield from self._take(self._segmenter.close())
        yield from self._report(self.listener.silence(for_good=True))
        self.discard()

    def feed(self, samples: Samples) -> Iterator[Heard]:
        """It stops at each command, so the caller can change the grammars before the next frame is heard."""
        samples = columns(np.nan_to_num(samples, posinf=0, neginf=0))
        rest = self._rest if self._rest.shape[1] == samples.shape[1] else samples[:0]
        samples = np.concatenate([rest, samples], dtype=np.float32)
        whole = len(samples) // FRAME * FRAME
        self._rest = samples[whole:].copy()
        segmenter, listener = self._segmenter, self.listener
        loudest = np.max([powers(channel) for channel in samples.T], axis=0).tolist()
        for frame, power in zip(samples[:whole].reshape(-1, FRAME, samples.shape[1]), loudest, strict=True):
            self._buffer.append(frame)
            listener.now += 1
            if listener.grammars and not segmenter.current:
                self._tag = listener.grammars.transcript_tag
            yield from self._take(segmenter.step(power))
            if not segmenter.current:
                yield from self._report(listener.silence())
                if not listener.is_holding:
                    self._buffer.end_free_speech_after(frames(tuning.THINKING_PAUSE))

    def discard(self) -> None:
        """Forget the speech that is under way, but not the level of the room."""
        self._segmenter.forget()
        self._buffer.forget()
        self.listener.discard()

    def _take(self, segment: Segment | None) -> Iterator[Heard]:
        if segment:
            self._buffer.mark_voice(segment)
            # What counts from here on is the murmur that the recogniser will hear.
            segment.murmur += 10 * math.log10(self._beam(segment).noise_left)
            if self._tag is not None:
                self._buffer.add_free_speech(self._tag, segment.start, segment.end)
            if self.listener.awaits_answer:
                self.loudness.add_try(segment)
            yield from self._report(self.listener.segment_ended(segment))

    def _beam(self, segment: Segment) -> Beam:
        return self._cut(segment.start - frames(tuning.LEAD_IN), segment.end + frames(tuning.LEAD_OUT))

    def _recognise(self, segment: Segment, request: Request) -> Recognition:
        beam = self._beam(segment)
        return self.recogniser.recognise(self._segmenter.masked(beam.samples, beam.noise_left), request)

    def _report(self, command: Attempt | None) -> Iterator[Heard]:
        if not command:
            return
        start, end, decision = command.segment.start, command.segment.end, command.decision
        self.loudness.add_try(command.segment, understood=decision.sure)
        if decision.talk_share:
            samples = self._buffer.cut(start, end).samples
            estimate, reach = int(len(samples) * decision.talk_share), frames(tuning.CUT_REACH) * FRAME
            start += quietest_index(samples, max(estimate - reach, 0), estimate + reach) // FRAME
        self._buffer.end_free_speech(None if decision.is_transcribed else start)
        began, ended = round(start * FRAME_SECONDS, 2), round(end * FRAME_SECONDS, 2)
        yield Heard(
            began, ended, decision.text, decision.match, decision.sure, decision.then, decision.interpreted
        )
