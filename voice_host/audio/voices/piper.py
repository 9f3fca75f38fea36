"""Piper's neural voices."""

import importlib.util
import json
import logging
import subprocess
import sys
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from voice_host.audio.samples import silence
from voice_host.audio.types import Samples
from voice_host.audio.voices.voice import Voice, VoiceFailed
from voice_host.models.native_paths import native_path
from voice_host.models.runtime import import_onnxruntime, open_session

if TYPE_CHECKING:
    import piper


_PROBE = "import sys; sys.path.append(sys.argv[1]); import espeakbridge; espeakbridge.initialize(sys.argv[2])"


@cache
def _check_espeak(package: Path, data: Path) -> None:
    """Without its data, Piper's eSpeak ends the whole process. So a small one of its own tries first."""
    probe = subprocess.run([sys.executable, "-ISc", _PROBE, package, data], capture_output=True, check=False)
    # A traceback only means that this release of Piper is laid out otherwise.
    if probe.returncode and b"Traceback" not in probe.stderr:
        raise VoiceFailed(f"eSpeak cannot load its data from {data}. Install piper-tts again")


def is_piper_installed() -> bool:
    return importlib.util.find_spec("piper") is not None


class PiperVoice(Voice):
    """The model is loaded by `load`, or when it first speaks."""

    def __init__(self, model: Path) -> None:
        self._model = model
        self._loaded: piper.PiperVoice | None = None
        try:
            self._settings = json.loads(Path(f"{model}.json").read_bytes())
            language = self._settings["espeak"]["voice"].partition("-")[0]
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            raise VoiceFailed(f"{model}.json does not describe a Piper voice") from None
        super().__init__(model.stem, language)

    def load(self) -> "piper.PiperVoice":
        try:
            self._loaded = self._loaded or self._load()
        except Exception as error:  # ONNX Runtime's errors share no narrower base.
            raise VoiceFailed(f"{self._model}: {error}") from error
        return self._loaded

    def _render(self, piece: str, rate: float) -> tuple[Samples, int]:
        voice = self.load()
        from piper import SynthesisConfig

        try:
            pace = SynthesisConfig(length_scale=voice.config.length_scale / rate)
            chunks = [chunk.audio_float_array for chunk in voice.synthesize(piece, pace)]
        except Exception as error:
            raise VoiceFailed(f"{self._model}: {error}") from error
        return np.concatenate([silence(0), *chunks]), voice.config.sample_rate

    def _load(self) -> "piper.PiperVoice":
        # The same text then sounds the same in every run.
        import_onnxruntime().set_seed(1)
        import piper
        from piper.phonemize_espeak import ESPEAK_DATA_DIR

        data = native_path(ESPEAK_DATA_DIR)
        _check_espeak(Path(piper.__file__).parent, data)
        # It warns of each letter that it cannot say, in among the captions.
        logging.getLogger("piper").setLevel(logging.ERROR)
        # Optimising the graph adds most of a second to start-up, and does not make the voice quicker.
        session = open_session(self._model, share_of_cores=1, optimise=False)
        return piper.PiperVoice(session, piper.PiperConfig.from_dict(self._settings), espeak_data_dir=data)
