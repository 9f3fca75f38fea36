"""The last minute of sound, in memory only, and the parts of it that a storybook wants."""

import numpy as np

from voice_host.audio.types import Samples
from voice_host.recognition import tuning
from voice_host.recognition.segmenter import FRAME, frames

_KEPT = frames(2 * tuning.LONGEST_SENTENCE + tuning.LONGEST_SEGMENT)


class AudioBuffer:
    """Places are frames since the start."""

    def __init__(self) -> None:
        self._frames = np.zeros((_KEPT, FRAME), np.float32)
        self._now = 0
        self._first = 0
        # Told and not yet handed out: the tag, the start and the end.
        self._told: tuple[int, int, int] | None = None
        self._untranscribed: list[tuple[int, Samples]] = []

    def append(self, frame: Samples) -> None:
        self._frames[self._now % _KEPT] = frame
        self._now += 1

    def forget(self) -> None:
        self.close_telling()
        self._first = self._now

    def cut(self, start: int, end: int) -> Samples:
        places = np.arange(max(start, self._first, self._now - _KEPT), min(end, self._now))
        return self._frames[places % _KEPT].reshape(-1)

    def note_telling(self, tag: int, start: int, end: int) -> None:
        if self._told and (self._told[0] != tag or end - self._told[1] > frames(tuning.LONGEST_SENTENCE)):
            self.close_telling()
        self._told = (tag, self._told[1] if self._told else start, end)

    def close_telling(self, command_start: int | None = None) -> None:
        if not self._told:
            return
        (tag, start, end), self._told = self._told, None
        end += frames(tuning.LEAD_OUT)
        end = end if command_start is None else min(end, command_start)
        if end - start >= frames(tuning.SHORTEST_WORD):
            self._untranscribed.append((tag, self.cut(start - frames(tuning.LEAD_IN), end)))

    def take_untranscribed(self) -> list[tuple[int, Samples]]:
        taken, self._untranscribed = self._untranscribed, []
        return taken
