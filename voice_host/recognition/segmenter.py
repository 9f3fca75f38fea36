"""Finding the voice that stands above the room.

At a party a voice detector calls everything speech, so an utterance is found by its level alone.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from statistics import median_low

import numpy as np
from numpy.typing import NDArray

from voice_host.audio.types import SAMPLE_RATE, Samples
from voice_host.recognition import tuning

FRAME = 320
FRAME_SECONDS = FRAME / SAMPLE_RATE
_HERTZ = np.fft.rfftfreq(FRAME, 1 / SAMPLE_RATE)
_BAND = (tuning.VOICE_HERTZ[0] <= _HERTZ) & (tuning.VOICE_HERTZ[1] >= _HERTZ)
_TAPER = np.hanning(FRAME) / np.sqrt(FRAME * np.sum(np.hanning(FRAME) ** 2) / 2)


def frames(seconds: float) -> int:
    return round(seconds / FRAME_SECONDS)


def powers(samples: Samples) -> NDArray[np.float64]:
    """The power in the band of the voice, for each whole frame."""
    whole = samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME)
    return np.asarray((np.abs(np.fft.rfft(whole * _TAPER)[:, _BAND]) ** 2).sum(axis=1))


def dull_noise(length: int, corner_hertz: float, seed: int) -> NDArray[np.float64]:
    """Like speech, it fades by 6 dB an octave above the corner."""
    spectrum = np.fft.rfft(np.random.default_rng(seed).standard_normal(length))
    slope = np.hypot(1, np.fft.rfftfreq(length, 1 / SAMPLE_RATE) / corner_hertz)
    return np.fft.irfft(spectrum / slope, length)


@cache
def _hiss() -> Samples:
    """With the spectrum of a crowd, and a power of 1."""
    noise = dull_noise(4 * SAMPLE_RATE, corner_hertz=500, seed=1).astype(np.float32)
    return noise / np.float32(np.sqrt(powers(noise).mean()))


def _with_hiss(samples: Samples, power: float) -> Samples:
    return samples + np.resize(_hiss(), len(samples)) * np.float32(np.sqrt(power))


def roughened(samples: Samples) -> Samples:
    """With a faint hiss. Whisper makes little of an odd voice in perfect silence."""
    return _with_hiss(samples, powers(samples).max(initial=0) / 10 ** (tuning.FAINT_HISS / 10))


def contrast(samples: Samples) -> float:
    """From the quiet moments to the loud ones, in dB."""
    quiet, loud = np.quantile(powers(np.pad(samples, (0, max(FRAME - len(samples), 0)))), (0.1, 0.9)) + 1e-12
    return float(10 * np.log10(loud / quiet))


def quietest_index(samples: Samples, low: int, high: int) -> int:
    power = powers(samples[low:high])
    if len(power) < 5:
        return (low + high) // 2
    return low + (int(np.convolve(power, np.ones(5), "valid").argmin()) + 2) * FRAME


def split_at_pauses(samples: Samples) -> Iterator[Samples]:
    """Parts that fit Whisper's window, without those that hold no sound."""
    longest = int(tuning.LONGEST_SENTENCE * SAMPLE_RATE)
    while len(samples):
        end = quietest_index(samples, longest // 2, longest) if len(samples) > longest else len(samples)
        if powers(samples[:end]).max(initial=0) > 10 ** (tuning.QUIETEST_VOICE / 10):
            yield samples[:end]
        samples = samples[end:]


@dataclass(slots=True)
class Segment:
    """Sound between two pauses. Times are frames, and the peak is in dBFS."""

    start: int
    end: int
    peak: float
    # The usual level between voices when it ended.
    murmur: float = tuning.QUIETEST_VOICE

    def joined_to(self, earlier: "Segment") -> "Segment":
        return Segment(earlier.start, self.end, max(earlier.peak, self.peak), self.murmur)


class Segmenter:
    def __init__(self) -> None:
        self.now = 0
        # The segment that has begun and not yet paused.
        self.current: Segment | None = None
        self._powers: deque[float] = deque(maxlen=3)
        self._levels: deque[float] = deque(maxlen=frames(tuning.ROOM_SECONDS))
        self._room = tuning.QUIETEST_VOICE
        # The levels between voices, and their median.
        self._between: deque[float] = deque(maxlen=frames(tuning.ROOM_SECONDS))
        self._murmur = tuning.QUIETEST_VOICE
        self._last = Segment(0, 0, -np.inf)

    def forget(self) -> None:
        self.current = None
        self._last = Segment(self.now, self.now, -np.inf)

    def step(self, power: float) -> Segment | None:
        """Take one frame, and return the segment that a pause has just ended."""
        self._powers.append(power)
        level = float(10 * np.log10(sum(self._powers) / len(self._powers) + 1e-12))
        self._levels.append(level)
        self.now += 1
        if not self.current:
            self._between.append(level)
        if self.now % 5 == 1:
            self._measure_room()
        if not (segment := self.current):
            if level > self._onset():
                self.current = Segment(self.now - 1, self.now, level)
            return None
        segment.peak = max(segment.peak, level)
        if level > self._sustain(segment.peak):
            segment.end = self.now
        paused = self.now - segment.end >= frames(tuning.PAUSE)
        too_long = self.now - segment.start >= frames(tuning.LONGEST_SEGMENT)
        return self.close() if paused or too_long else None

    def _measure_room(self) -> None:
        levels = list(self._levels)
        # The recent minimum follows a room that gets louder, or a microphone that was muted.
        recent = min(levels[-frames(tuning.RISING_ROOM_SECONDS) :])
        self._room = max(sorted(levels)[int(len(levels) * tuning.ROOM_QUANTILE)], recent)
        # A noise that sets in leaves no frames between voices, and must not pass for a voice.
        self._murmur = max(self._room, min(median_low(self._between), self._room + tuning.MOST_MURMUR))

    def _is_resuming(self, frame: int) -> bool:
        return self._last.peak > -np.inf and frame - self._last.end < frames(tuning.SAME_BREATH)

    def _onset(self) -> float:
        since = (self.now - self._last.end) * FRAME_SECONDS
        above_room = tuning.RESUMING if self._is_resuming(self.now) else tuning.ONSET
        # Just after a voice, what is far quieter is its echo or the room.
        fading = self._last.peak - tuning.BELOW_LAST_VOICE - tuning.FADING * since
        return max(self._room + above_room, tuning.QUIETEST_VOICE, fading)

    def _sustain(self, peak: float) -> float:
        above_room = max(tuning.SUSTAIN, tuning.SUSTAIN_SHARE * min(peak - self._room, tuning.BELOW_PEAK))
        return max(
            self._room + above_room, self._murmur + tuning.SUSTAIN_ABOVE_MURMUR, peak - tuning.BELOW_PEAK
        )

    def masked(self, samples: Samples, noise_left: float = 1) -> Samples:
        """With a hiss that fills the dips of the background, so that it no longer sounds like words."""
        low, high = 10 ** (np.quantile(self._levels, tuning.MASK_QUANTILES) / 10)
        power = min(tuning.MASK_SHARE * (high - low), tuning.MOST_MASK * 10 ** (self._room / 10))
        return _with_hiss(samples, power * noise_left)

    def close(self) -> Segment | None:
        """End the current segment. Its start is found only now, when its peak is known."""
        segment, self.current = self.current, None
        if not segment:
            return None
        first = self.now - len(self._levels)
        if segment.start >= first:
            levels, sustain = list(self._levels), self._sustain(segment.peak)
            strong = max(sustain, segment.peak - tuning.STRONG_BELOW_PEAK)
            span = range(segment.start, segment.end)
            start = next((frame for frame in span if levels[frame - first] >= strong), segment.start)
            for frame in range(start - 1, max(first, self._last.end) - 1, -1):
                if start - frame > frames(tuning.PAUSE):
                    break
                if levels[frame - first] > sustain:
                    start = frame
            segment.start = start
        least = tuning.RESUMING_ABOVE_MURMUR if self._is_resuming(segment.start) else tuning.PEAK_ABOVE_MURMUR
        if segment.end - segment.start < frames(tuning.SHORTEST_WORD) or segment.peak < self._murmur + least:
            return None
        self._last, segment.murmur = segment, self._murmur
        return segment
