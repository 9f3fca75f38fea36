"""Whisper's tokens, and which of them a grammar lets come next."""

import heapq
import json
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import NamedTuple

import numpy as np

from voice_host.errors import UserError
from voice_host.grammar.automaton import BREAK, State
from voice_host.grammar.numbers import number_words
from voice_host.grammar.spelling import BREAKS, LetterTable, fold, fold_letter
from voice_host.recognition.fillers import filler_words
from voice_host.recognition.whisper.network import Floats

_MARKS = frozenset(" .,;:!?-'’…–&")
_LONGEST_PIECE = 20
# A letter that is never spoken becomes a null.
_FOLDING = LetterTable(
    lambda c: BREAK if c in BREAKS else fold_letter(c) if c.isalnum() or c in _MARKS else "\0"
)


class Spelling(NamedTuple):
    """One way to read a token."""

    folded: str
    token: int
    said: str
    # It stands for another word, or for none, and so the next token cannot go on with the same word.
    is_stand_in: bool


class Choice(NamedTuple):
    score: float
    source: int
    spelling: Spelling
    state: State


class _Branch:
    """The sorted spellings from `low` to `high`, which share their first `depth` letters."""

    def __init__(self, keys: list[str], low: int, high: int, depth: int) -> None:
        self._keys = keys
        self._depth = depth
        self.low = low
        self.high = high
        # Those before this index have no more letters.
        self.longer = bisect_right(keys, keys[low][:depth], low, high)

    @cached_property
    def children(self) -> "tuple[dict[str, tuple[int, _Branch]], list[int]]":
        """By letter, each with its index in the list of where they start."""
        children: dict[str, tuple[int, _Branch]] = {}
        index = self.longer
        while index < self.high:
            prefix = self._keys[index][: self._depth + 1]
            end = bisect_left(self._keys, prefix + "\U0010ffff", index, self.high)
            children[prefix[-1]] = (len(children), _Branch(self._keys, index, end, self._depth + 1))
            index = end
        return children, [child.low - self.low for _, child in children.values()]


class Tokens:
    def __init__(self, file: Path, language: str) -> None:
        table = json.loads(file.read_bytes())
        if language not in table["prompts"]:
            raise UserError(f"Whisper does not know the language {language!r}.")
        self.prompt: list[int] = table["prompts"][language]
        self.fillers = filler_words(language)
        self._pieces: list[str] = table["pieces"]
        self.end = len(self._pieces)
        self._suppressed = np.array([token for token in table["suppressed"] if token < self.end])
        self._spellings = sorted(self._read(language))
        self._folded = {one.token: one.folded for one in self._spellings if not one.is_stand_in}
        self._order = np.array([spelling.token for spelling in self._spellings])
        self._keys = [spelling.folded for spelling in self._spellings]
        self._root = _Branch(self._keys, 0, len(self._order), 0)
        self._said_before, self.no_speech = self.prompt[-1] - 2, self.prompt[-1] - 1
        self.stops = [self._pieces.index(mark) for mark in ".!?"]
        self.comma = self._pieces.index(",")

    def _read(self, language: str) -> Iterator[Spelling]:
        for token, piece in enumerate(self._pieces):
            text = piece if piece.isascii() else self.text([token])
            if "\0" in (folded := text.translate(_FOLDING)) or not text.strip():
                continue
            yield Spelling(folded, token, text, False)
            if text[0] != " ":
                continue
            word = folded[1:]
            others = list(self.fillers.written_for.get(word, ()))
            if word.isascii() and word.isdigit() and word == str(int(word)) and len(word) < 4:
                others += number_words(int(word), language)
            for other in others:
                yield Spelling(f" {fold(other)}", token, f" {other}", True)
            if word in self.fillers.words:
                yield Spelling(" ", token, " ", True)

    def text(self, tokens: Iterable[int]) -> str:
        return "".join(self._pieces[token] for token in tokens).encode("latin-1").decode(errors="replace")

    def folded(self, token: int) -> str | None:
        """With a space for each mark. None if it is no part of speech."""
        folded = self._folded.get(token)
        return folded and folded.replace(BREAK, " ")

    def primed(self, text: str, most: int) -> list[int]:
        """The prompt that has Whisper take `text` for what was said before, cut to `most` tokens."""
        rest = text.encode(errors="ignore").decode("latin-1")
        tokens: list[int] = []
        while rest and len(tokens) < most:
            piece = next(rest[:end] for end in range(_LONGEST_PIECE, 0, -1) if rest[:end] in self._numbers)
            tokens.append(self._numbers[piece])
            rest = rest[len(piece) :]
        # A sentence that was cut off would be taken up by the speech.
        while rest and tokens and tokens[-1] not in self.stops:
            tokens.pop()
        return [self._said_before, *tokens, *self.prompt]

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {piece: token for token, piece in enumerate(self._pieces)}

    def alike(self, token: int) -> list[int]:
        """The token in any letter case."""
        folded = self.text([token]).translate(_FOLDING)
        indices = range(bisect_left(self._keys, folded), bisect_right(self._keys, folded))
        spellings = (self._spellings[index] for index in indices)
        return [spelling.token for spelling in spellings if not spelling.is_stand_in] or [token]

    def likeliest(self, following: Floats) -> int:
        """With no grammar. Marks that start a description of a sound, such as "[", are left out."""
        allowed = following[: self.end + 1].copy()
        allowed[self._suppressed] = -np.inf
        return int(allowed.argmax())

    def choices(self, sources: Sequence[tuple[float, Floats, State, bool]], floor: float) -> Iterator[Choice]:
        """The tokens that the grammar allows after any of the sources, best first, down to `floor`.

        A source is a score so far, what may follow, a state, and whether its last word is closed.
        A branch is opened only once it holds the best token left, so a grammar's size costs nothing.
        """
        rows = [following[self._order] for _, following, _, _ in sources]
        order = count()
        heap: list[tuple[float, int, int, _Branch | int, State, str]] = [
            (-score, next(order), source, self._root, state, "")
            for source, (score, _, state, _) in enumerate(sources)
        ]
        heapq.heapify(heap)
        while heap:
            cost, _, source, branch, before, letter = heapq.heappop(heap)
            if not (state := before.step(letter) if letter else before):
                continue
            if isinstance(branch, int):
                yield Choice(-cost, source, self._spellings[branch], state)
                continue
            score, row, closed = sources[source][0], rows[source], sources[source][3]
            for index, value in enumerate(row[branch.low : branch.longer].tolist(), branch.low):
                if score + value > floor and not (state.loose and self._spellings[index].is_stand_in):
                    heapq.heappush(heap, (-score - value, next(order), source, index, state, ""))
            children, starts = branch.children
            if not children:
                continue
            letters = children.keys() if state.loose else sorted(state.letters & children.keys())
            if closed and branch is self._root:
                letters = [letter for letter in letters if letter in (" ", BREAK)]
            best = np.maximum.reduceat(row[branch.low : branch.high], starts).tolist() if letters else []
            for letter in letters:
                index, child = children[letter]
                if score + best[index] > floor:
                    heapq.heappush(heap, (-score - best[index], next(order), source, child, state, letter))
