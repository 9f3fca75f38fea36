"""How loud the room is. It needs no recogniser, so it also works while the host is not listening."""

from collections import deque

import numpy as np

from voice_host.audio.types import SAMPLE_RATE, Samples

_STEPS_A_SECOND = 10
_KEPT_SECONDS = 30
# The background is the level of the quieter moments.
_BACKGROUND_QUANTILE = 0.15
# The gaps between one "ha" and the next are shorter.
_RECENT_STEPS = 3
# As powers: 10 dB above the background, -55 dBFS, and 10 dB below the laugh's height.
_ABOVE_BACKGROUND, _FAINTEST, _DIED_DOWN = 10, 3e-6, 0.1


class LevelMeter:
    """One thread adds, and any may read."""

    def __init__(self) -> None:
        self._powers: deque[float] = deque(maxlen=_KEPT_SECONDS * _STEPS_A_SECOND)
        self._energy, self._length = 0.0, 0
        # A microphone that is muted, or that the system denies to this program, gives nothing but zeros.
        self.has_had_signal = False

    def add(self, samples: Samples) -> None:
        self._energy += float(samples.var(axis=0).max()) * len(samples) if len(samples) else 0.0
        self._length += len(samples)
        if steps := self._length * _STEPS_A_SECOND // SAMPLE_RATE:
            self.has_had_signal |= self._energy > 0
            self._powers.extend([self._energy / self._length] * steps)
            self._energy, self._length = 0.0, 0

    def is_laughing(self, seconds: float) -> bool:
        """Whether a noise of the last `seconds` has yet to die down. Loud talk counts as laughter."""
        if not (powers := list(self._powers)):
            return False
        background = float(np.quantile(powers, _BACKGROUND_QUANTILE))
        height = max(powers[-max(round(seconds * _STEPS_A_SECOND), 1) :])
        return max(powers[-_RECENT_STEPS:]) > max(
            _ABOVE_BACKGROUND * background, _FAINTEST, _DIED_DOWN * height
        )
