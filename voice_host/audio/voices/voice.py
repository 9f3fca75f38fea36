"""What every voice has in common."""

from abc import ABC, abstractmethod

import numpy as np

from voice_host.audio.samples import resample, silence
from voice_host.audio.types import SAMPLE_RATE, Samples
from voice_host.audio.voices.spoken_forms import spoken_form
from voice_host.audio.voices.text import pieces, respelt

# This leaves room for "louder".
_PEAK = 0.6
_QUIET = 0.01
_LEAD_SECONDS = 0.015
_FADE_SECONDS = 0.06


class VoiceFailed(Exception):
    pass


def gap_after(piece: str) -> float:
    """Seconds of breath before the next piece."""
    return 0.25 if piece.rstrip('"”“’').endswith((".", "!", "?")) else 0.12


class Voice(ABC):
    def __init__(self, name: str, language: str) -> None:
        self.name = name
        self.language = language

    def synthesise(self, text: str, rate: float = 1.0, sample_rate: int = SAMPLE_RATE) -> Samples:
        """Any text, at `rate` times the usual speed, with no silence around it. Raises `VoiceFailed`."""
        parts = []
        for piece in pieces(text):
            words = respelt(spoken_form(piece, self.language), self.language)
            samples, own_rate = self._render(words, rate)
            parts.append(resample(_tidied(samples, own_rate), own_rate, sample_rate))
            parts.append(silence(round(gap_after(piece) / rate * sample_rate)))
        return np.concatenate([silence(0), *parts[:-1]])

    @abstractmethod
    def _render(self, piece: str, rate: float) -> tuple[Samples, int]:
        """The samples of one short, plain piece, and their rate."""


def _tidied(samples: Samples, rate: int) -> Samples:
    """Silence at the start would delay every reply, and at the end every answer."""
    peak = float(np.abs(samples).max(initial=0))
    if peak < 1e-4:
        return silence(0)
    loud = np.flatnonzero(np.abs(samples) > _QUIET * peak)
    start = max(0, loud[0] - round(_LEAD_SECONDS * rate))
    return samples[start : loud[-1] + round(_FADE_SECONDS * rate)] * np.float32(_PEAK / peak)
