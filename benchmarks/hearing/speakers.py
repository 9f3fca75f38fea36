"""Synthetic players. What they have said is kept on disk, because speaking takes longer than hearing."""

import hashlib
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import numpy as np

from voice_host.audio.recordings import read_recording
from voice_host.audio.types import Samples
from voice_host.audio.voices.piper import PiperVoice
from voice_host.models.catalogue import ensure_model

VOICES = {
    "en": ("en_US-ljspeech-medium", "en_US-john-medium", "en_GB-cori-high", "slt", "rms", "awb"),
    "de": ("de", "de+m3", "de+f2"),
}
_FLITE = ("slt", "rms", "awb")
_KEPT = Path(tempfile.gettempdir()) / "voice-host-benchmark-speech"


@cache
def _piper(voice: str) -> PiperVoice:
    return PiperVoice(ensure_model(voice))


def speak(voice: str, text: str) -> Samples:
    file = _KEPT / f"{hashlib.sha256(f'{voice} {text}'.encode()).hexdigest()[:24]}.npy"
    if not file.exists():
        _KEPT.mkdir(exist_ok=True)
        np.save(file, _synthesise(voice, text if text.endswith((".", "?", "!")) else f"{text}."))
    return np.load(file)


def _synthesise(voice: str, text: str) -> Samples:
    if "_" in voice:
        return _piper(voice).synthesise(text)
    with tempfile.TemporaryDirectory() as folder:
        wave = Path(folder) / "speech.wav"
        flite = ["flite", "-voice", voice, "-t", text, "-o", wave]
        subprocess.run(
            flite if voice in _FLITE else ["espeak-ng", "-v", voice, "-s", "150", "-w", wave, text],
            check=True,
        )
        samples = read_recording(wave)
    loud = np.flatnonzero(np.abs(samples) > np.abs(samples).max() / 50)
    return samples[max(loud[0] - 400, 0) : loud[-1] + 800]
