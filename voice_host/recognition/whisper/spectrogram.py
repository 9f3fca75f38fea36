"""Whisper's input: 80 log-mel bands, 100 times a second."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from voice_host.audio.types import SAMPLE_RATE

BANDS = 80
HOP = 160
_WINDOW = 400
# Every utterance is brought to the same peak, so a whisper and a shout look alike and silence is one value.
# In noise, Whisper hears a loud recording a little better than a soft one.
_PEAK = 1.5
SILENCE = -0.75


@cache
def _filters() -> NDArray[np.float32]:
    """Slaney's mel scale: linear up to 1 kHz, and logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(SAMPLE_RATE / 2000) / step, BANDS + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))[:, None]
    hertz = np.fft.rfftfreq(_WINDOW, 1 / SAMPLE_RATE)
    low, middle, high = edges[:-2], edges[1:-1], edges[2:]
    triangles = np.minimum((hertz - low) / (middle - low), (high - hertz) / (high - middle))
    return np.asarray(np.maximum(triangles, 0) * 2 / (high - low), np.float32)


def log_mel(samples: NDArray[np.float32], frames: int) -> NDArray[np.float32]:
    """[band, frame], with silence after the samples."""
    padded = np.pad(samples, (_WINDOW // 2, _WINDOW))
    windows = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW)[::HOP][:frames]
    spectrum = np.fft.rfft(windows * np.hanning(_WINDOW + 1)[:-1].astype(np.float32))
    # Not a matrix product, which would wake BLAS's threads and leave them spinning.
    power = np.einsum("bh,fh->bf", _filters(), (spectrum.real**2 + spectrum.imag**2).astype(np.float32))
    level = np.log10(np.maximum(power, 1e-20)) / 4
    mel = np.full((BANDS, frames), SILENCE, np.float32)
    mel[:, : len(windows)] = np.maximum(level + (_PEAK - level.max()), SILENCE)
    return mel
