"""The host's few sounds that are not speech. Each is a handful of struck bars, as of a small marimba."""

from functools import cache

import numpy as np

from voice_host.audio.samples import silence
from voice_host.audio.types import Effect, Samples

# Each note's start in seconds, its semitones above 440 Hz, and the seconds that it rings.
_NOTES: dict[Effect, list[tuple[float, int, float]]] = {
    "reveal": [(0.0, 5, 0.16), (0.07, 12, 0.24)],
    "win": [(0.0, 3, 0.2), (0.09, 10, 0.2), (0.18, 7, 0.2), (0.3, 15, 0.45), (0.3, 10, 0.45)],
    "finale": [
        *((0.11 * step, pitch, 0.25) for step, pitch in enumerate((-2, 3, 7, 5, 8, 12, 10, 14))),
        *((0.98, pitch, 0.8) for pitch in (3, 10, 15, 19)),
    ],
}
# Well below the voice's.
_PEAK = 0.3
_ATTACK_SECONDS = 0.004


@cache
def effect(name: Effect, rate: int) -> Samples:
    notes = _NOTES[name]
    sound = silence(round(max(start + ring for start, _, ring in notes) * rate) + 1)
    for start, pitch, ring in notes:
        seconds = np.arange(int(ring * rate)) / rate
        phase = 2 * np.pi * 440 * 2 ** (pitch / 12) * seconds
        # A bar's first overtone is two octaves up, and dies first.
        tone = np.sin(phase) + 0.3 * np.sin(4 * phase) * np.exp(-25 * seconds)
        envelope = np.minimum(seconds / _ATTACK_SECONDS, 1) * (1 - seconds / ring) ** 3
        sound[int(start * rate) :][: len(tone)] += tone * envelope
    return sound * np.float32(_PEAK / np.abs(sound).max())


def chime(rate: int) -> Samples:
    """It means "heard", and is short, since the reply waits for it."""
    seconds = np.arange(int(0.04 * rate)) / rate
    tone = np.sin(2 * np.pi * 880 * seconds) + 0.4 * np.sin(2 * np.pi * 1320 * seconds)
    return (0.12 * tone * np.hanning(len(seconds))).astype(np.float32)
