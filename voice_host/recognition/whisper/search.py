"""A beam search that walks the grammar, beside the path that Whisper takes by itself."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import NamedTuple

import numpy as np

from voice_host.grammar.automaton import Grammar, State
from voice_host.grammar.spelling import fold
from voice_host.recognition.recogniser import Request
from voice_host.recognition.whisper import tuning
from voice_host.recognition.whisper.network import Floats, Tree
from voice_host.recognition.whisper.tokens import Choice, Tokens

# Faster than anyone speaks, and within the decoder's 448 positions.
_TOKENS_A_SECOND, _SPARE_TOKENS = 10, 10
_MOST_REPEATS = 4
_TRIED_FOR_EACH = 6


def spoken_letters(text: str) -> int:
    """A digit takes about as long to say as four letters."""
    return sum(4 if letter.isdigit() else letter.isalpha() for letter in text)


class Step(NamedTuple):
    token: int
    said: str
    score: float

    @property
    def has_letters(self) -> bool:
        return any(map(str.isalnum, self.said))


@dataclass(slots=True)
class Path:
    """The beginning of an expected sentence."""

    grammar: Grammar
    state: State
    # The node of the last token.
    node: int
    # The log-probability of all tokens, with those of the talk in `after`.
    score: float
    after: str = ""
    after_tokens: tuple[int, ...] = ()
    # Longer sentences always score lower, so letters are paid for, as many as the speech had time for.
    bonus: float = 0.0
    steps: tuple[Step, ...] = ()
    said: str = ""
    letters: int = 0
    closed: bool = True

    @property
    def rank(self) -> float:
        return self.score + self.bonus


@dataclass(slots=True)
class FreePath:
    node: int
    tokens: list[int] = field(default_factory=list)
    score: float = 0.0
    ended: bool = False

    def take(self, token: int, following: Floats, tokens: Tokens, tree: Tree) -> None:
        self.score += float(following[token])
        self.ended = token == tokens.end or self._is_looping()
        if not self.ended:
            self.tokens.append(token)
            self.node = tree.add(self.node, token)

    def _is_looping(self) -> bool:
        return any(
            self.tokens[-length * _MOST_REPEATS :] == self.tokens[-length:] * _MOST_REPEATS
            for length in range(1, min(len(self.tokens) // _MOST_REPEATS, 12) + 1)
        )


class Search:
    def __init__(
        self,
        tree: Tree,
        tokens: Tokens,
        prompt: Sequence[int],
        wanted: Request | None,
        seconds: float,
        beam: tuning.Beam,
    ) -> None:
        self._seconds = seconds
        self._beam = beam
        self._usual_letters = tuning.LETTERS_A_SECOND * seconds
        self._tree = tree
        self._tokens = tokens
        self._wanted = wanted
        self._first = tree.add(Tree.ROOT, *prompt[: prompt.index(tokens.prompt[0]) + 1])
        self.free = FreePath(tree.add(Tree.ROOT, *prompt))
        self._paths = [Path(wanted.whole, wanted.whole.start, self.free.node, 0.0)] if wanted else []
        # Whole sentences, with the end of the text as their last step.
        self.finished: list[Path] = []
        # Texts that end between two words of a sentence.
        self.unfinished: list[Path] = []
        # Whisper's own log-odds that the samples hold no speech.
        self.no_speech = 0.0

    def run(self) -> None:
        for step in range(int(self._seconds * _TOKENS_A_SECOND) + _SPARE_TOKENS):
            nodes = {path.node for path in self._paths} | (set() if self.free.ended else {self.free.node})
            if not nodes:
                break
            wanted = sorted(nodes if step else {self._first, *nodes})
            following = dict(zip(wanted, self._tree.predict(wanted), strict=True))
            if not step:
                chance = min(float(following[self._first][self._tokens.no_speech]), -1e-4)
                self.no_speech = chance - float(np.log1p(-np.exp(chance)))
            late = []
            if not self.free.ended:
                row = following[self.free.node]
                late = self._late_starts(row)
                self.free.take(self._tokens.likeliest(row), row, self._tokens, self._tree)
            self._finish(following)
            self._paths = self._extend(following) + late

    def _late_starts(self, following: Floats) -> list[Path]:
        """Paths that begin after the talk so far, if Whisper would end a sentence or a clause here."""
        wanted, free = self._wanted, self.free
        if not wanted or not free.tokens:
            return []
        paths = []
        stops = self._tokens.stops
        for grammar, marks in (
            (wanted.last_sentence, stops),
            (wanted.last_words, [*stops, self._tokens.comma]),
        ):
            mark = max(marks, key=lambda token: float(following[token]))
            if grammar and following[mark] > tuning.LIKELY_MARK:
                node, score = self._tree.add(free.node, mark), free.score + float(following[mark])
                after = self._tokens.text([*free.tokens, mark]).strip()
                bonus = self._bonus("", spoken_letters(after))
                said_before = (*free.tokens, mark)
                paths.append(Path(grammar, grammar.start, node, score, after, said_before, bonus))
        return paths

    def _finish(self, following: dict[int, Floats]) -> None:
        for path in self._paths:
            end = float(following[path.node][self._tokens.end])
            if not path.letters or path.rank + end < self.free.score - self._beam.behind_free:
                continue
            if path.state.is_complete:
                steps = (*path.steps, Step(self._tokens.end, "", end))
                self.finished.append(replace(path, score=path.score + end, steps=steps))
            elif not path.after and path.state.step(" "):
                self.unfinished.append(replace(path, score=path.score + end))

    def _extend(self, following: dict[int, Floats]) -> list[Path]:
        floor = self.free.score - self._beam.behind_free
        listed = [path for path in self._paths if not path.state.loose]
        if best := max((path.rank for path in self.finished if not path.state.loose), default=None):
            floor = max(floor, best - self._beam.behind_finished)
        extended = self._best(listed, following, floor, self._beam.width)
        loose = [path for path in self._paths if path.state.loose]
        for path in listed:
            if path.state.opening and path.score > self.free.score - tuning.LOOSE_BEHIND_FREE:
                loose.append(replace(path, state=path.state.opening, closed=True))
        # Free text needs no rival spellings: one path for each place in the grammar will do.
        by_state: dict[State, Path] = {}
        for path in sorted(loose, key=lambda path: -path.rank)[: 2 * tuning.LOOSE_BEAM]:
            for longer in self._best([path], following, floor, 1):
                if longer.state not in by_state or by_state[longer.state].rank < longer.rank:
                    by_state[longer.state] = longer
        extended += sorted(by_state.values(), key=lambda path: -path.rank)[: tuning.LOOSE_BEAM]
        for path in extended:
            path.node = self._tree.add(path.node, path.steps[-1].token)
        return extended

    def _best(self, paths: list[Path], following: dict[int, Floats], floor: float, most: int) -> list[Path]:
        """Longer paths, whose `node` is still that of their parent. Spellings of one text are summed."""
        sources = [(path.rank, following[path.node], path.state, path.closed) for path in paths]
        merged: dict[tuple[State, str, str, bool], Path] = {}
        for choice in self._distinct(islice(self._tokens.choices(sources, floor), _TRIED_FOR_EACH * most)):
            path, spelling = paths[choice.source], choice.spelling
            score = float(following[path.node][spelling.token])
            said = path.said + spelling.said
            key = (choice.state, fold(said), path.after, spelling.is_stand_in)
            if twin := merged.get(key):
                gain = float(np.logaddexp(twin.score, path.score + score)) - twin.score
                twin.score += gain
                twin.steps = (*twin.steps[:-1], twin.steps[-1]._replace(score=twin.steps[-1].score + gain))
                continue
            letters = spoken_letters(spelling.said)
            letters = path.letters + (min(letters, int(not path.letters)) if choice.state.loose else letters)
            if letters > tuning.FASTEST_SPEECH * self._usual_letters:
                continue
            merged[key] = Path(
                path.grammar,
                choice.state,
                path.node,
                path.score + score,
                path.after,
                path.after_tokens,
                self._bonus(said, letters + spoken_letters(path.after)),
                (*path.steps, Step(spelling.token, spelling.said, score)),
                said,
                letters,
                spelling.is_stand_in,
            )
        return _varied(merged.values(), self._beam.depth)[:most]

    def _bonus(self, said: str, letters: int) -> float:
        """Nothing for an "okay" or a "thank you", which Whisper hears in any noise."""
        padding = sum(map(len, self._tokens.fillers.padding(said)))
        return tuning.LETTER_BONUS * min(max(letters - padding, 0), self._usual_letters)

    @staticmethod
    def _distinct(choices: Iterable[Choice]) -> list[Choice]:
        """Without "twelve" for the token "12" where the grammar takes the digits too."""
        listed = list(choices)
        whole_words = {
            (choice.source, choice.spelling.token)
            for choice in listed
            if choice.spelling.said.strip().isdigit() and choice.state.step(" ")
        }
        return [
            choice
            for choice in listed
            if not (choice.spelling.is_stand_in and (choice.source, choice.spelling.token) in whole_words)
        ]


def _varied(paths: Iterable[Path], depth: float) -> list[Path]:
    """Best first, but so that one long list, such as the numbers, cannot crowd out every other sentence."""
    taken: Counter[object] = Counter()
    ranked = []
    for path in sorted(paths, key=lambda path: -path.rank):
        ranked.append((path.rank - tuning.CROWDING * taken[path.state.nodes], path))
        taken[path.state.nodes] += 1
    ranked.sort(key=lambda entry: -entry[0])
    return [path for rank, path in ranked if rank > ranked[0][0] - depth]
