"""Transcripts that lean towards the words which the moment makes likely.

In a room Whisper writes "Grady wins" for "gravy wins", since it does not know what lies on the table. This
beam search adds each word's chance in a `WordModel` to its score. Any words can still come out.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from voice_host.grammar.word_model import EDGE, WordModel
from voice_host.recognition.recogniser import HeardWording
from voice_host.recognition.whisper import tuning
from voice_host.recognition.whisper.network import Floats, Tree
from voice_host.recognition.whisper.scoring import Scorer
from voice_host.recognition.whisper.search import spoken_letters
from voice_host.recognition.whisper.tokens import Tokens


class GuidedPath(NamedTuple):
    """A transcript, or its beginning."""

    rank: float
    # Whisper's log-probability, and what the finished words add to it.
    score: float
    tokens: tuple[int, ...]
    words: tuple[str, ...]
    # Of the word that is still being written.
    letters: str
    node: int


class GuidedSearch:
    """`free_transcript` tells how much was said."""

    def __init__(self, tree: Tree, tokens: Tokens, model: WordModel, free_transcript: str) -> None:
        self._tree = tree
        self._tokens = tokens
        self._model = model
        self._usual_letters = spoken_letters(free_transcript)

    def run(self, prompt: Sequence[int]) -> list[GuidedPath]:
        """Best first. Paths that differ only in marks and letter case are summed."""
        tree = self._tree
        growing = [GuidedPath(0.0, 0.0, (), (), "", tree.add(Tree.ROOT, *prompt))]
        finished: dict[object, GuidedPath] = {}
        for _ in range(self._usual_letters // 2 + tuning.GUIDED_SPARE_LETTERS):
            longer: dict[object, GuidedPath] = {}
            for path, following in zip(growing, tree.predict([one.node for one in growing]), strict=True):
                for one in self._continued(path, following):
                    _add(finished if one.tokens == path.tokens else longer, one)
            best = sorted(longer.values(), reverse=True)[: tuning.GUIDED_WIDTH]
            floor = max((one.rank for one in (*best, *finished.values())), default=0) - tuning.GUIDED_DEPTH
            growing = [
                one._replace(node=tree.add(one.node, one.tokens[-1])) for one in best if one.rank > floor
            ]
            if not growing:
                break
        return sorted(finished.values(), reverse=True)

    def _continued(self, path: GuidedPath, following: Floats) -> Iterator[GuidedPath]:
        """By each likely token, and by the end of the text."""
        end, model = self._tokens.end, self._model
        likely = np.flatnonzero(following[: end + 1] > following.max() - tuning.GUIDED_REACH)
        for token in likely[np.argsort(-following[likely])[: tuning.GUIDED_TOKENS]].tolist():
            if (piece := " " if token == end else self._tokens.folded(token)) is None:
                continue
            *whole, letters = (path.letters + piece).split(" ")
            words, score = path.words, path.score + float(following[token])
            before = words[-1] if words else EDGE
            for word in filter(None, whole):
                score += _gain(model.chance(before, word))
                words, before = (*words, word), word
            if token == end:
                score += _gain(model.chance(before, EDGE))
            rank = score + self._length_gain(spoken_letters("".join(words) + letters))
            rank += _gain(model.chance_of_beginning(before, letters)) if letters else 0.0
            tokens = path.tokens if token == end else (*path.tokens, token)
            yield GuidedPath(rank, score, tokens, words, letters, path.node)

    def _length_gain(self, letters: int) -> float:
        """Or else it would leave out the words that it does not expect, and repeat those that it does."""
        too_many = max(letters - self._usual_letters - tuning.GUIDED_SPARE_LETTERS, 0)
        return tuning.GUIDED_LETTER_BONUS * (min(letters, self._usual_letters) - 2 * too_many)


def wordings_of(
    paths: list[GuidedPath], free: list[int], plain: Scorer, tokens: Tokens
) -> tuple[HeardWording, ...]:
    """A prompt leaks, so `plain` scores each path again with none, beside the `free` transcript."""
    paths = [path for path in paths[: tuning.MOST_WORDINGS] if path.words]
    scored = plain.of([(*said, tokens.end) for said in (free, *(path.tokens for path in paths))])
    of_free, *scores = (sum(one.token for one in chances[:-1]) + chances[-1].end for chances in scored)
    ranks = [path.rank + tuning.UNPRIMED_WEIGHT * score for path, score in zip(paths, scores, strict=True)]
    total = np.logaddexp.reduce(ranks)
    wordings = (
        HeardWording(tokens.text(path.tokens).strip(), math.exp(rank - total), of_free - score)
        for path, rank, score in zip(paths, ranks, scores, strict=True)
    )
    likely = [wording for wording in wordings if wording.share >= tuning.LEAST_SHARE]
    return tuple(sorted(likely, key=lambda wording: -wording.share))


def _add(found: dict[object, GuidedPath], path: GuidedPath) -> None:
    if twin := found.get(key := (path.words, path.letters)):
        path, other = max(path, twin), min(path, twin)
        more = math.log1p(math.exp(other.rank - path.rank))
        path = path._replace(rank=path.rank + more, score=path.score + more)
    found[key] = path


def _gain(chance: float) -> float:
    return tuning.GUIDED_WEIGHT * math.log((chance + tuning.UNKNOWN_WORD) / tuning.USUAL_WORD)
