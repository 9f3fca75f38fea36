"""Bringing sound of any rate and channel count to one channel at the rate wanted."""

import numpy as np
import soxr

from voice_host.audio.types import SAMPLE_RATE, Samples

# A channel this far below the loudest (20 dB) is dead, and would only thin the others out.
_DEAD_POWER = 0.01
_MEMORY_SECONDS = 10.0


def silence(length: int) -> Samples:
    return np.zeros(length, np.float32)


def resample(samples: Samples, rate: int, wanted: int) -> Samples:
    return samples if rate == wanted else np.asarray(soxr.resample(samples, rate, wanted), np.float32)


def decibels(samples: Samples) -> float:
    """The mean power, relative to full scale."""
    return float(10 * np.log10(np.square(samples).sum() / max(len(samples), 1) + 1e-12))


class MonoStream:
    """Turns successive blocks of frames into what the recognisers take."""

    def __init__(self, rate: int, channels: int) -> None:
        self._rate = rate
        self._covariance = np.zeros((channels, channels))
        # The better qualities hold sound back for up to a tenth of a second.
        self._resampler = soxr.ResampleStream(rate, SAMPLE_RATE, 1, quality="LQ")

    def convert(self, frames: Samples, last: bool = False) -> Samples:
        frames = np.clip(np.nan_to_num(frames), -4, 4)
        mono = frames[:, 0] if frames.shape[1] == 1 or not len(frames) else self._mix(frames)
        if self._rate == SAMPLE_RATE:
            return mono
        return np.asarray(self._resampler.resample_chunk(np.ascontiguousarray(mono), last), np.float32)

    def _mix(self, frames: Samples) -> Samples:
        centred = frames - frames.mean(axis=0)
        self._covariance *= np.exp(-len(frames) / self._rate / _MEMORY_SECONDS)
        self._covariance += centred.T @ centred
        power = self._covariance.diagonal()
        alive = power >= _DEAD_POWER * power.max()
        # A channel that is wired the other way round would cancel its neighbour.
        first = alive.argmax()
        inverted = self._covariance[first] < -0.5 * np.sqrt(power * power[first])
        weights = np.where(inverted, -1, 1) * alive / alive.sum()
        return np.asarray(frames @ weights.astype(np.float32), np.float32)
