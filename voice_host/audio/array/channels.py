"""Telling a device's microphones from its other channels: dead ones, and copies of what it plays."""

import numpy as np
from numpy.typing import NDArray

from voice_host.audio.types import Samples

MOST_MICROPHONES = 8
_FRAMES_A_SECOND = 50
_MEMORY_FRAMES = 10 * _FRAMES_A_SECOND
# -100 dBFS, so that digital silence has a level.
_FLOOR = 1e-10
# The variance of a channel's level, in square decibels. Silence, hiss and hum stay under it.
_STEADY = 1.0
# Two microphones hear the same room, so their levels differ by far less than either varies.
_FOLLOWING = 0.5
# ReSpeaker's arrays put what they play on the last of six channels.
_RESPEAKER_CHANNELS = 6


class ChannelSelector:
    """Silences the channels that do not hear the room.

    The microphones are the largest group of channels whose levels rise and fall together. Without such a
    group, they are all those whose level moves at all.
    """

    def __init__(self, rate: int, channels: int) -> None:
        self._frame = rate // _FRAMES_A_SECOND
        self._rest = np.zeros((0, channels), np.float32)
        # Fading sums: of the frames, of their levels, and of the levels' products.
        self._count = 0.0
        self._levels = np.zeros(channels)
        self._products = np.zeros((channels, channels))
        self._may_stand_alone = np.ones(channels, bool)
        self._may_stand_alone[-1] = channels != _RESPEAKER_CHANNELS
        self._chosen: NDArray[np.bool_] = self._may_stand_alone

    def select(self, samples: Samples) -> Samples:
        """Each microphone keeps its column, unless there are more columns than `MOST_MICROPHONES`."""
        self._learn(samples)
        selected = samples * self._chosen
        if len(self._chosen) > MOST_MICROPHONES:
            return selected[:, np.argsort(~self._chosen, kind="stable")[:MOST_MICROPHONES]]
        return selected

    def _learn(self, samples: Samples) -> None:
        samples = np.concatenate([self._rest, samples])
        count = len(samples) // self._frame
        self._rest = samples[count * self._frame :]
        if not count:
            return
        # Differences take out any offset, and most of the rumble, whose level wanders by itself.
        frames = np.diff(samples[: count * self._frame].reshape(count, self._frame, -1), axis=1)
        levels = 10 * np.log10(np.square(frames).mean(axis=1, dtype=float) + _FLOOR)
        kept = np.exp(-count / _MEMORY_FRAMES)
        self._count = kept * self._count + count
        self._levels = kept * self._levels + levels.sum(axis=0)
        self._products = kept * self._products + levels.T @ levels
        mean = self._levels / self._count
        self._choose(self._products / self._count - np.outer(mean, mean))

    def _choose(self, covariance: NDArray[np.float64]) -> None:
        variance = covariance.diagonal()
        moves = variance > _STEADY
        difference = np.add.outer(variance, variance) - 2 * covariance
        follows = np.outer(moves, moves) & (difference < _FOLLOWING * np.minimum.outer(variance, variance))
        group = follows[follows.sum(axis=1).argmax()]
        if group.sum() > 1:
            self._chosen = group
        elif (alone := moves & self._may_stand_alone).any():
            self._chosen = alone
