"""A room on paper: the host's speech comes back into the microphone, sample for sample."""

from dataclasses import dataclass, field

import numpy as np

from voice_host.audio.echo.playback import Playback, Sound
from voice_host.audio.samples import resample, silence
from voice_host.audio.types import SAMPLE_RATE


def reverberation(seconds=0.35, seed=1):
    """Direct sound and as much again of decaying reflections, with unit energy."""
    moments = np.arange(int(seconds * SAMPLE_RATE))
    tail = np.random.default_rng(seed).normal(size=len(moments)) * 10 ** (-3 * moments / len(moments))
    tail[:50] = 0
    response = tail / np.linalg.norm(tail)
    response[0] = 1
    return response / np.sqrt(2)


def convolve(samples, response):
    size = 1 << (len(samples) + len(response)).bit_length()
    return np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(response, size))[: len(samples)]


@dataclass
class EchoingRoom:
    """Times are in seconds, as the microphone hears them."""

    response: np.ndarray = field(default_factory=reverberation)
    gain: float = 1.0
    delay: float = 0.2
    # A small loudspeaker that is driven hard.
    distorts: bool = False
    # Parts in a million by which the speaker's clock is off.
    drift: float = 0.0
    # At each of these times the echo's delay jumps by a quarter of a second, out and back in turn.
    stumbles: tuple[float, ...] = ()
    playback: Playback = field(default_factory=Playback)
    _host: list = field(default_factory=list)
    _table: list = field(default_factory=list)

    def host_says(self, at, samples, words="…"):
        """Gives the time when it ends. Without `words`, only its sound can give the host away."""
        self._host.append((at, samples, words))
        return at + len(samples) / SAMPLE_RATE

    def table_says(self, at, samples):
        self._table.append((at, samples))
        return at + len(samples) / SAMPLE_RATE

    def blocks(self, seconds):
        """Positions and samples from the microphone. `playback` is kept a second ahead of them."""
        played = _laid_out(self._host, seconds + 1)
        if self.distorts:
            played = np.tanh(3 * played) / 3
        if self.drift:
            played = resample(played, SAMPLE_RATE, SAMPLE_RATE * (1 + self.drift / 1e6))
        late = np.searchsorted(self.stumbles, np.arange(len(played)) / SAMPLE_RATE) % 2
        played = np.where(late, np.roll(played, SAMPLE_RATE // 4), played)
        table = _laid_out(self._table, seconds)
        hiss = np.random.default_rng(2).normal(0, 1e-4, len(table))
        heard = (self.gain * convolve(played[: len(table)], self.response) + table + hiss).astype(np.float32)
        due = sorted(self._host, key=lambda said: said[0])
        for position in range(0, len(heard), 320):
            while due and (due[0][0] - 1) * SAMPLE_RATE <= position:
                at, samples, words = due.pop(0)
                self.playback.add(
                    int(at * SAMPLE_RATE) - int(self.delay * SAMPLE_RATE), Sound(samples, words)
                )
            yield position, np.clip(heard[position : position + 320], -1, 1)


def _laid_out(sounds, seconds):
    track = silence(int(seconds * SAMPLE_RATE))
    for at, samples, *_ in sounds:
        place = track[int(at * SAMPLE_RATE) :][: len(samples)]
        place += samples[: len(place)]
    return track
