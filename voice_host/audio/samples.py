"""Bringing sound of any rate and channel count to what the listener takes."""

import numpy as np
import soxr

from voice_host.audio.array.channels import MOST_MICROPHONES, ChannelSelector
from voice_host.audio.types import SAMPLE_RATE, Samples


def silence(length: int) -> Samples:
    return np.zeros(length, np.float32)


def resample(samples: Samples, rate: int, wanted: int) -> Samples:
    return samples if rate == wanted else np.asarray(soxr.resample(samples, rate, wanted), np.float32)


def from_pcm(pcm: bytes, rate: int) -> Samples:
    """From one channel of 16-bit little-endian samples, to `SAMPLE_RATE`."""
    whole = np.frombuffer(pcm, "<i2", len(pcm) // 2)
    return resample((whole / 32768).astype(np.float32), rate, SAMPLE_RATE)


def decibels(samples: Samples) -> float:
    """The mean power, relative to full scale."""
    return float(10 * np.log10(np.square(samples).sum() / max(len(samples), 1) + 1e-12))


def columns(samples: Samples) -> Samples:
    """With a column for each microphone, even if there is only one."""
    return samples if samples.ndim == 2 else samples[:, None]


def loudest_channel(samples: Samples) -> Samples:
    return np.ascontiguousarray(
        samples[:, np.diff(samples, axis=0).var(axis=0).argmax() if len(samples) > 1 else 0]
    )


class InputStream:
    """Turns successive blocks into columns at `SAMPLE_RATE`. Those of no microphone are silent."""

    def __init__(self, rate: int, channels: int) -> None:
        self._rate = rate
        self._selector = ChannelSelector(rate, channels) if channels > 1 else None
        # The better qualities hold sound back for up to a tenth of a second.
        self._resampler = soxr.ResampleStream(
            rate, SAMPLE_RATE, min(channels, MOST_MICROPHONES), quality="LQ"
        )

    def convert(self, frames: Samples, last: bool = False) -> Samples:
        frames = np.clip(np.nan_to_num(frames), -4, 4)
        frames = self._selector.select(frames) if self._selector else frames
        if self._rate == SAMPLE_RATE:
            return frames
        return np.asarray(self._resampler.resample_chunk(np.ascontiguousarray(frames), last), np.float32)
