"""How likely Whisper finds given sentences, in some speech or before it has heard any.

Whisper favours everyday words: in noise "no" beats "nine", and anything beats "a bodybuilding mouse".
The game has no such taste, so what Whisper expects of a mumble is weighed against each sentence's score.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from voice_host.audio.types import SAMPLE_RATE, Samples
from voice_host.recognition.segmenter import dull_noise
from voice_host.recognition.whisper.network import Encoded, Network, Tree
from voice_host.recognition.whisper.tokens import Tokens

_MOST_REMEMBERED = 10_000


class Chance(NamedTuple):
    """Log-probabilities at one place of a sentence."""

    # Of its token, given that the sentence goes on.
    token: float
    end: float


class Scorer:
    def __init__(self, network: Network, tokens: Tokens, audio: Encoded, prompt: Sequence[int]) -> None:
        self._network = network
        self._tokens = tokens
        self._audio = audio
        self._prompt = prompt
        self._known: dict[tuple[int, ...], Chance] = {}

    def of(self, sentences: Sequence[tuple[int, ...]]) -> list[list[Chance]]:
        if len(self._known) > _MOST_REMEMBERED:
            self._known.clear()
        beginnings = [[tokens[: end + 1] for end in range(len(tokens))] for tokens in sentences]
        if new := sorted({start for starts in beginnings for start in starts} - self._known.keys()):
            self._learn(new)
        return [[self._known[start] for start in starts] for starts in beginnings]

    def _learn(self, beginnings: list[tuple[int, ...]]) -> None:
        tree = Tree(self._network, self._audio)
        root = tree.add(Tree.ROOT, *self._prompt)
        nodes = [tree.add(root, *start[:-1]) for start in beginnings]
        wanted = sorted(set(nodes))
        following = dict(zip(wanted, tree.predict(wanted), strict=True))
        for start, node in zip(beginnings, nodes, strict=True):
            end = float(np.logaddexp.reduce(following[node][[self._tokens.end, *self._tokens.stops]]))
            alike = self._tokens.alike(start[-1]) if start[-1] < self._tokens.end else [start[-1]]
            token = float(np.logaddexp.reduce(following[node][alike]) - np.log1p(-min(np.exp(end), 0.999)))
            self._known[start] = Chance(token, end)


def mumble() -> Samples:
    """A swell of noise with the spectrum of a voice."""
    length = SAMPLE_RATE * 5 // 4
    noise = dull_noise(length, corner_hertz=600, seed=0)
    return np.asarray(noise * (0.3 + np.hanning(length) ** 2), np.float32)
