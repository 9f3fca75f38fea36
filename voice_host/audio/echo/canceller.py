"""Learning the path from the speaker to the microphone, and subtracting the echo.

This is the partitioned frequency-domain Kalman filter of Kuech, Mabande and Enzner (2014). Unlike WebRTC's
canceller it only subtracts, so someone who talks over the host is left whole.
"""

import numpy as np

from voice_host.audio.types import Samples

BLOCK = 256
# A quarter of a second of reverberation.
_PARTITIONS = 16
# How much of the path should survive each block. Lower follows a moved laptop sooner, but cancels less.
_PERSISTENCE = 0.995
# The uncertainty to begin with: later reflections are weaker.
_PRIOR = np.outer(0.7 ** np.arange(_PARTITIONS), np.ones(BLOCK + 1))
# Some uncertainty always comes back, or a speaker that was muted would never be learnt.
_LEAST_UNCERTAINTY = 1e-3
_RADIANS = np.linspace(0, np.pi, BLOCK + 1)
# Two devices' clocks never run quite alike. These shares of each slip correct the offset and the speed.
_OFFSET_GAIN = 0.5
_SPEED_GAIN = 0.005
# Samples a block: 300 parts in a million.
_FASTEST_DRIFT = 3e-4 * BLOCK

REACH = (_PARTITIONS + 1) * BLOCK


class Canceller:
    """Each microphone has its own path. They share the rest, since they share the room and the clock."""

    def __init__(self, microphones: int) -> None:
        self._path = np.zeros((microphones, *_PRIOR.shape), complex)
        self._uncertainty = _PRIOR.copy()
        self._unexplained = np.zeros(BLOCK + 1)
        self._early = 0.0
        self._drift = 0.0

    def advance(self) -> int:
        """Called for every block, echo or not. Gives the whole samples that the delay has shrunk by."""
        self._early += self._drift
        whole = round(self._early)
        self._early -= whole
        return whole

    def echo_in(self, heard: Samples, played: Samples) -> tuple[Samples, float]:
        """The echo in one `BLOCK`, and the power that it may be wrong by.

        `heard` has a column for each microphone, and `played` is the `REACH` samples up to the block's end.
        """
        windows = np.lib.stride_tricks.sliding_window_view(played, 2 * BLOCK)[::-BLOCK]
        source = np.fft.rfft(windows) * np.exp(1j * _RADIANS * self._early)
        echo = np.fft.irfft((self._path * source).sum(axis=1))[:, BLOCK:]
        # A channel that has been switched off stays silent.
        echo *= heard.T.any(axis=1, keepdims=True)
        error, predicted = np.fft.rfft(np.pad([heard.T - echo, echo], ((0, 0), (0, 0), (BLOCK, 0))))

        self._unexplained = (self._unexplained + (np.abs(error) ** 2).mean(axis=0)) / 2
        power = np.abs(source) ** 2
        uncertain = (self._uncertainty * power).sum(axis=0)
        gain = self._uncertainty / (uncertain + 2 * self._unexplained + 1e-7)
        step = np.fft.irfft(gain * source.conj() * error[:, None])
        step[..., BLOCK:] = 0
        self._path += np.fft.rfft(step)
        slip = self._slip(error, predicted)
        self._early += _OFFSET_GAIN * slip
        self._drift = max(-_FASTEST_DRIFT, min(_FASTEST_DRIFT, self._drift + _SPEED_GAIN * slip))
        change = (np.abs(self._path) ** 2).mean(axis=0) + _LEAST_UNCERTAINTY * _PRIOR
        self._uncertainty = (
            _PERSISTENCE * (1 - gain * power / 2) * self._uncertainty + (1 - _PERSISTENCE) * change
        )
        return echo.T.astype(np.float32), float(uncertain.mean()) / (2 * BLOCK)

    def _slip(self, error: "np.ndarray", predicted: "np.ndarray") -> float:
        """By what fraction of a sample the echo came earlier than predicted."""
        slope = 1j * _RADIANS * predicted
        weight = 1 / (self._unexplained + 1e-7)
        evidence = (weight * (error * slope.conj()).real).sum()
        return float(evidence / ((weight * np.abs(slope) ** 2).sum() + len(error) * BLOCK))
