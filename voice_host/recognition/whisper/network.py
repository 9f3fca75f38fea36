"""Running Whisper's encoder and decoder.

Whisper was trained on 30 s windows, and loops or invents words on short ones. So only the speech is
encoded, and the silence that would fill the window is attended to as a few keys that were computed once.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from voice_host.audio.types import SAMPLE_RATE, Samples
from voice_host.models.runtime import open_session
from voice_host.recognition.whisper.spectrogram import HOP, log_mel

ENCODER, DECODER, SILENCE, TOKENS = "encoder.onnx", "decoder.onnx", "silence.npy", "tokens.json"
HEAD_SIZE = 64
# The encoder has 50 positions a second. The keys of so many silent positions are averaged into one.
_POSITIONS, _BLOCK = 1500, 20
# Silent positions that are encoded with the speech: Whisper reads the end of a sentence from them.
_TAIL = 70
_UNSEEN = -1e9
# Half of the cores are left to the voice and the echo canceller.
_CORES = 0.5

Floats = NDArray[np.float32]
# The decoder's inputs that stand for some audio.
Encoded = dict[str, Floats]


def _names(layers: int, prefix: str = "") -> list[str]:
    return [f"{prefix}{kind}{layer}" for layer in range(layers) for kind in "kv"]


def encode_silence(folder: Path, layers: int, heads: int) -> Floats:
    """[key or value of each layer of both halves, head, block, HEAD_SIZE]."""
    names = _names(layers) + _names(layers, "audio_")
    # Whisper treats a window of nothing but silence differently, so this one starts with a hiss.
    hiss = np.random.default_rng(0).standard_normal(SAMPLE_RATE).astype(np.float32)
    inputs = {
        **dict.fromkeys(names, np.zeros((heads, 0, HEAD_SIZE), np.float32)),
        "mel": log_mel(hiss, 2 * _POSITIONS)[None],
        "places": np.arange(_POSITIONS, dtype=np.int64),
        "bias": np.zeros(_POSITIONS, np.float32),
    }
    outputs = open_session(folder / ENCODER, _CORES).run([f"all_{name}" for name in names], inputs)
    return np.stack([output.reshape(heads, -1, _BLOCK, HEAD_SIZE).mean(axis=2) for output in outputs])


class Network:
    def __init__(self, folder: Path) -> None:
        self._encoder = open_session(folder / ENCODER, _CORES)
        self.decoder = open_session(folder / DECODER, _CORES)
        self._silence: Floats = np.load(folder / SILENCE)
        self.heads = self._silence.shape[1]
        self.names = _names(len(self._silence) // 4)
        self._audio_names = _names(len(self._silence) // 4, "audio_")

    def encode(self, samples: Samples) -> Encoded:
        blocks = min(max(-(-(len(samples) // (2 * HOP) + _TAIL) // _BLOCK), 3), _POSITIONS // _BLOCK)
        positions = blocks * _BLOCK
        silence = np.ascontiguousarray(self._silence[:, :, blocks:])
        bias = np.zeros(silence.shape[2] + positions, np.float32)
        bias[: silence.shape[2]] = np.log(_BLOCK)
        inputs = {
            **dict(zip(self.names + self._audio_names, silence, strict=True)),
            "mel": log_mel(samples, 2 * positions)[None],
            "places": np.arange(positions, dtype=np.int64),
            "bias": bias,
        }
        outputs = self._encoder.run([f"all_{name}" for name in self._audio_names], inputs)
        return {**dict(zip(self._audio_names, outputs, strict=True)), "audio_bias": bias}


class Tree:
    """Sentences that are being decoded together. Each token is a node, numbered in the order added."""

    ROOT = -1

    def __init__(self, network: Network, audio: Encoded) -> None:
        self._network = network
        self._audio = audio
        self._memory = [np.zeros((network.heads, 0, HEAD_SIZE), np.float32)] * len(network.names)
        self._paths: list[list[int]] = []
        self._tokens: list[int] = []
        self._nodes: dict[tuple[int, int], int] = {}

    def add(self, parent: int, *tokens: int) -> int:
        for token in tokens:
            if (parent, token) not in self._nodes:
                node = self._nodes[parent, token] = len(self._paths)
                self._paths.append([node] if parent == self.ROOT else [*self._paths[parent], node])
                self._tokens.append(token)
            parent = self._nodes[parent, token]
        return parent

    def predict(self, nodes: Sequence[int]) -> Floats:
        """The log-probabilities of what follows each node. They must have been added since the last call."""
        done = self._memory[0].shape[1]
        paths = self._paths[done:]
        bias = np.full((len(paths), len(self._paths)), _UNSEEN, np.float32)
        for row, path in enumerate(paths):
            bias[row, path] = 0
        inputs = {
            **self._audio,
            **dict(zip(self._network.names, self._memory, strict=True)),
            "tokens": np.array(self._tokens[done:], np.int64),
            "places": np.array([len(path) - 1 for path in paths], np.int64),
            "bias": bias,
            "wanted": np.array(nodes, np.int64) - done,
        }
        outputs = ["next", *(f"all_{name}" for name in self._network.names)]
        following, *self._memory = self._network.decoder.run(outputs, inputs)
        return np.asarray(following)
