"""Piper's neural voices."""

import importlib.util
import json
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from voice_host.audio.samples import silence
from voice_host.audio.types import Samples
from voice_host.audio.voices.voice import Voice, VoiceFailed

if TYPE_CHECKING:
    import piper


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
        with self._failing_plainly():
            self._loaded = self._loaded or self._load()
        return self._loaded

    def _render(self, piece: str, rate: float) -> tuple[Samples, int]:
        voice = self.load()
        from piper import SynthesisConfig

        with self._failing_plainly():
            pace = SynthesisConfig(length_scale=voice.config.length_scale / rate)
            chunks = [chunk.audio_float_array for chunk in voice.synthesize(piece, pace)]
        return np.concatenate([silence(0), *chunks]), voice.config.sample_rate

    @contextmanager
    def _failing_plainly(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # ONNX Runtime's errors share no narrower base.
            raise VoiceFailed(f"{self._model}: {error}") from error

    def _load(self) -> "piper.PiperVoice":
        # ONNX Runtime reports to its maker unless this is set before it is imported.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime
        import piper

        onnxruntime.disable_telemetry_events()
        # The same text then sounds the same in every run.
        onnxruntime.set_seed(1)
        # It warns of each letter that it cannot say, in among the captions.
        logging.getLogger("piper").setLevel(logging.ERROR)
        options = onnxruntime.SessionOptions()
        options.log_severity_level = 4
        # Optimising the graph adds most of a second to start-up, and does not make the voice quicker.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        # The arena would keep the memory of the longest sentence for good.
        options.enable_cpu_mem_arena = False
        options.enable_mem_pattern = False
        options.intra_op_num_threads = min(4, os.cpu_count() or 1)
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        session = onnxruntime.InferenceSession(str(self._model), options, ["CPUExecutionProvider"])
        return piper.PiperVoice(session, piper.PiperConfig.from_dict(self._settings))
