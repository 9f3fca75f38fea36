"""Comparing what was heard with what was played."""

import numpy as np

from voice_host.audio.types import SAMPLE_RATE, Samples

# Enough for a Bluetooth speaker.
LONGEST_DELAY = int(0.9 * SAMPLE_RATE)
# How many times its own spread the correlation must reach.
_CLEAR_PEAK = 8.0
# A reflection can be about as strong as the direct sound, and must not take its place.
_BETTER_PEAK = 2.0
_NEARBY = 3
_FRAME = 512
_HOP = 128
# 150 Hz to 3.5 kHz, which every device carries.
_VOICE_BINS = slice(5, 112)


def find_delay(heard: Samples, played: Samples, known: int | None) -> int | None:
    """The echo's delay, by GCC-PHAT. `played` starts `LONGEST_DELAY` before `heard`, and ends with it."""
    size = 1 << (len(played) - 1).bit_length()
    # Hard edges would correlate with each other.
    cross = np.fft.rfft(_faded(played), size) * np.fft.rfft(_faded(heard), size).conj()
    strength = np.abs(cross)
    correlation = np.fft.irfft(cross / (strength + 0.1 * np.median(strength) + 1e-12))
    peaks = np.abs(correlation[LONGEST_DELAY::-1])
    best = int(peaks.argmax())
    # Delays at which little of the host's speech overlaps would flatter the peak.
    around = peaks[max(0, best - _FRAME) : best + _FRAME]
    if peaks[best] <= _CLEAR_PEAK * np.sqrt(max(np.mean(peaks**2), np.mean(around**2))):
        return known
    if (
        known is not None
        and peaks[best] < _BETTER_PEAK * peaks[max(0, known - _NEARBY) : known + _NEARBY].max()
    ):
        return known
    return best


def _faded(samples: Samples) -> Samples:
    ramp = np.arange(len(samples), dtype=np.float32) / _FRAME
    return np.asarray(samples * np.minimum(1, np.minimum(ramp, ramp[::-1])), np.float32)


def resemblance(heard: Samples, played: Samples) -> float:
    """From 0 to 1: how well some stretch of `played` matches `heard`, harmonic for harmonic.

    It looks only at magnitudes, so distortion, drift and a wrong delay do not fool it.
    """
    if len(heard) < _FRAME:
        return 0.0
    ours, theirs = _harmonics(heard), _harmonics(played)
    stretches = np.lib.stride_tricks.sliding_window_view(theirs, ours.shape)[:, 0]
    products = np.einsum("lfb,fb->l", stretches, ours)
    energies = np.einsum("lfb,lfb->l", stretches, stretches) * np.square(ours).sum()
    return float((products / np.sqrt(energies + 1e-12)).max())


def _harmonics(samples: Samples) -> Samples:
    frames = np.lib.stride_tricks.sliding_window_view(samples, _FRAME)[::_HOP]
    spectrum = np.sqrt(np.abs(np.fft.rfft(frames * np.hanning(_FRAME))))
    # All speech has much the same outline. What is left without it is this voice's pitch.
    outline = np.lib.stride_tricks.sliding_window_view(spectrum, 9, axis=1).mean(axis=2)
    return np.asarray((spectrum[:, 4:-4] - outline)[:, _VOICE_BINS], np.float32)
