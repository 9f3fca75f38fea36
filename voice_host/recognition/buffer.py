"""The last minute from every microphone, in memory only, and the parts of it that are to be transcribed."""

from collections.abc import Callable

import numpy as np

from voice_host.audio.array.beamformer import Beam, beamform
from voice_host.audio.types import Samples
from voice_host.recognition import tuning
from voice_host.recognition.segmenter import FRAME, Segment, frames

_KEPT = frames(2 * tuning.LONGEST_SENTENCE + tuning.LONGEST_SEGMENT)


class AudioBuffer:
    """Times are frames since the start."""

    def __init__(self, on_free_speech: Callable[[int, Samples], object]) -> None:
        self._on_free_speech = on_free_speech
        self._frames = np.zeros((_KEPT, FRAME, 1), np.float32)
        # For each frame, the peak of the voice that it belongs to, if any. Infinity stands for no sound yet.
        self._peaks = np.full(_KEPT, np.inf)
        self._now = self._first = 0
        # Not yet handed out: its tag, start and end.
        self._free_speech: tuple[int, int, int] | None = None

    def append(self, frame: Samples) -> None:
        """It has a column for each microphone."""
        if frame.shape != self._frames.shape[1:]:
            self.forget()
            self._frames = np.zeros((_KEPT, *frame.shape), np.float32)
            self._peaks[:] = np.inf
        self._frames[self._now % _KEPT] = frame
        self._peaks[self._now % _KEPT] = -np.inf
        self._now += 1

    def mark_voice(self, segment: Segment) -> None:
        margin = frames(tuning.NOISE_MARGIN)
        span = np.arange(segment.start - margin, min(segment.end + margin, self._now)) % _KEPT
        self._peaks[span] = np.maximum(self._peaks[span], segment.peak)

    def forget(self) -> None:
        self.end_free_speech()
        self._first = self._now

    def cut(self, start: int, end: int) -> Beam:
        """Steered at whoever speaks in it, and away from the latest noise, quieter voices included."""
        span = np.arange(max(start, self._first, self._now - _KEPT), min(end, self._now)) % _KEPT
        earlier = np.arange(self._now - _KEPT, start) % _KEPT
        loudest_noise = self._peaks[span].max(initial=tuning.QUIETEST_VOICE) - tuning.OTHER_VOICE
        noise = earlier[self._peaks[earlier] < loudest_noise][-frames(tuning.NOISE_SECONDS) :]
        return beamform(*(self._frames[part].reshape(-1, self._frames.shape[2]) for part in (span, noise)))

    def add_free_speech(self, tag: int, start: int, end: int) -> None:
        if (begun := self._free_speech) and (
            begun[0] != tag or end - begun[1] > frames(tuning.LONGEST_SENTENCE)
        ):
            self.end_free_speech()
        self._free_speech = (tag, self._free_speech[1] if self._free_speech else start, end)

    def end_free_speech_after(self, pause: int) -> None:
        if self._free_speech and self._now - self._free_speech[2] >= pause:
            self.end_free_speech()

    def end_free_speech(self, command_start: int | None = None) -> None:
        if not self._free_speech:
            return
        (tag, start, end), self._free_speech = self._free_speech, None
        end += frames(tuning.LEAD_OUT)
        end = end if command_start is None else min(end, command_start)
        if end - start >= frames(tuning.SHORTEST_WORD):
            self._on_free_speech(tag, self.cut(start - frames(tuning.LEAD_IN), end).samples)
