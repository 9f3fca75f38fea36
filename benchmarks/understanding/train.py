"""python -m benchmarks.understanding.train: fits the classifier's weights to the rows, and writes them."""

import argparse
import gc
import gzip
import random
import re
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec
import numpy as np
from scipy import optimize, sparse

from benchmarks.understanding.rows import CONVERSATION_SENTENCES, HELD_OUT, Row, Scene, read_rows, sets_of
from voice_host.cli.games import GAMES
from voice_host.grammar.numbers import number_words
from voice_host.grammar.spelling import fold
from voice_host.grammar.word_model import Pairs, count_pairs
from voice_host.language import classifier, expected_words, typed
from voice_host.language.classifier import SCALE, Weights, circumstances, groups_of
from voice_host.language.expected_words import TALK, with_classes
from voice_host.language.facts import folders_of, languages
from voice_host.language.mentions import words_in
from voice_host.language.moment import Way
from voice_host.language.readings import Reading, Sentence, Shape, shape_of
from voice_host.language.word_classes import word_classes
from voice_host.session.setup import NAMING

# Against a row that was written out.
PATTERN_WEIGHT = 0.7
CONVERSATION_WEIGHT = 0.7
MOST_CONVERSATION_WORDS = 10
# A sentence with a number in it is the likeliest to pass for a move, so it is learned at so many moments.
MOMENTS_FOR_A_NUMBER = 4
# For the pairs of words, talk about the game must not be drowned by the conversation.
PAIRS_FROM_EVERY = 5
# Of the squared weights.
PENALTY = 0.7
# Features of the circumstances are few and hold for unseen words, so they are held back less.
CIRCUMSTANCE_SCALE = 3.0
SMALLEST_WEIGHT = 0.02


@dataclass
class Example:
    row: Row
    way: Way
    weight: float
    # Each with whether it is what the row means.
    readings: list[tuple[Reading, bool]]


def conversation_rows(file: Path, rows: list[Row]) -> list[Row]:
    """Spread over the moments. The last sentences of the file are left for the benchmark."""
    lines = file.read_text("utf-8").splitlines()[:-CONVERSATION_SENTENCES]
    short = [line for line in lines if len(line.split()) <= MOST_CONVERSATION_WORDS]
    numbers = {number_words(number, "en")[0] for number in range(100)} | {"first", "second", "last"}
    with_number = [line for line in short if not numbers.isdisjoint(fold(line).split())]
    scenes = [row.scene for row in rows if row.meant and row.scene.table]
    return _scattered(short + with_number * (MOMENTS_FOR_A_NUMBER - 1), scenes)


def _scattered(talk: list[str], scenes: list[Scene]) -> list[Row]:
    """Without the lines that are a command where they land."""
    chance = random.Random(0)
    said = sorted(
        (Row(chance.choice(scenes), line, (), "") for line in talk), key=lambda row: row.scene.heading
    )
    return [
        row
        for row in said
        if not row.is_pattern
        and not (
            (state := row.scene.moment.grammar(Way.TYPED).start.after(fold(row.text))) and state.is_complete
        )
    ]


def talk_during_tales(rows: list[Row]) -> list[Row]:
    """The rows of free speech hold only tales, but a table chats on meanwhile."""
    talk = [row.text for row in rows if not (row.meant or row.scene.moment.allowed.telling)]
    return _scattered(talk[::2], [row.scene for row in rows if row.scene.moment.allowed.telling])


def everyday_words(language: str, rows: list[Row]) -> frozenset[str]:
    """Words of many rows. A player's name is none, however often the rows use it."""
    counts: Counter[str] = Counter()
    names = {name for scene in {row.scene for row in rows} for name in scene.players}
    for row in rows:
        words = [word for text in row.wordings for word in words_in(text)]
        # Real conversation is full of names, which only their capitals give away.
        said = {word.folded for word in words if row.source or word.written.islower()}
        counts.update(dict.fromkeys(said, 3 if row.is_pattern else 1))
        names.update(
            name for one in row.meant for slot in ("player", "names", "to") for name in one.texts(slot)
        )
        swapped = (words for one in row.meant for words in one.texts("words"))
        names.update(words for words in swapped if words.istitle())
    of_names = {word.folded + end for name in names for word in words_in(name) for end in ("", "s")}
    return frozenset(
        {word for word, count in counts.items() if count >= 3} - of_names | set(word_classes(language))
    )


def examples_of(rows: list[Row], shapes: list[Shape], everyday: frozenset[str]) -> Iterator[Example]:
    """A row is learned as it would be typed and, if it counts with no wake word, as speech."""
    chance = random.Random(0)
    for row in rows:
        moment = row.scene.moment
        counts = not row.meant or any(row.meant[0].name == one.name for one in moment.offers(Way.ANSWERING))
        ways = [Way.TYPED] * bool(row.source) + [Way.ANSWERING] * counts
        weight = PATTERN_WEIGHT if row.is_pattern else 1.0 if row.source else CONVERSATION_WEIGHT
        for index, text in enumerate(row.wordings):
            for way in [ways[index % len(ways)]] if row.is_pattern else ways:
                said = text
                # Typists and some recognisers leave out the marks.
                if chance.random() < (0.5 if way is Way.TYPED else 0.15):
                    said = re.sub(r"[?!.]+$" if chance.random() < 0.6 else r"[?!.,]", "", text).lower()
                readings = Sentence(said, moment, everyday).readings(shapes, way)
                judged = [
                    (one, bool(row.meant) and row.scene.is_same(one.commands, row.meant)) for one in readings
                ]
                if any(is_right for _, is_right in judged):
                    yield Example(row, way, weight, judged)
                elif not (row.meant and typed.read(said, moment, way)):
                    # Where the meaning cannot be read, as with "four points to Ben", no other may win.
                    yield Example(replace(row, meant=()), way, weight, judged)


def word_pairs(rows: list[Row]) -> dict[str, Pairs]:
    sentences: defaultdict[str, list[list[str]]] = defaultdict(list)
    for row in rows:
        name = row.meant[0].name if row.meant else TALK
        sentences[name] += [with_classes(text, row.scene.moment) for text in row.wordings]
    return {name: count_pairs(said) for name, said in sentences.items()}


class Support:
    """The features that speak for a command, and which of them only one written-out row has."""

    def __init__(self) -> None:
        self.sources: dict[str, str] = {}

    def add(self, features: frozenset[str], row: Row) -> None:
        source = "" if row.is_pattern else row.source
        for feature in features:
            self.sources[feature] = source if self.sources.get(feature, source) == source else ""

    def without(self, row: Row) -> "_Without":
        """A row's own words do not count as known, or no command would ever seem to have new ones."""
        return _Without(self.sources, row.source or "conversation")


@dataclass
class _Without:
    sources: dict[str, str]
    own: str

    def __contains__(self, feature: object) -> bool:
        return self.sources.get(feature, self.own) != self.own


class Problem:
    """The readings of all examples as sparse matrices. Readings with the same view share their sums."""

    def __init__(self, examples: list[Example]) -> None:
        self.supports: defaultdict[str, Support] = defaultdict(Support)
        self.command_words = Support()
        for example in examples:
            right = [reading for reading, is_right in example.readings if is_right]
            # What comes before the command is other talk, and what comes after a lead-in is dictated.
            if reading := min(right, key=lambda one: len(one.view.features), default=None):
                for one in [reading] if reading.offset else right:
                    own = groups_of(one, example.row.scene.moment, example.way)[0]
                    self.supports[own].add(one.view.features, example.row)
                for clause in reading.view.clauses:
                    self.command_words.add(clause.words, example.row)
        # A feature of a single row would only learn that row by heart.
        self._repeated = {
            group: {feature for feature, source in support.sources.items() if not source}
            for group, support in self.supports.items()
        }
        self._shared = self._common_features(examples)
        self.columns: dict[tuple[str, str], int] = {}
        self._terms: list[list[int]] = []
        sums, owners, right, self._weights, is_talk = [], [], [], [], []
        for example in examples:
            readings = list(self._readings(example))
            if readings and (not example.row.meant or any(is_right for _, is_right in readings)):
                sums += [terms for terms, _ in readings]
                right += [is_right for _, is_right in readings]
                owners += [len(self._weights)] * len(readings)
                self._weights.append(example.weight)
                is_talk.append(not example.row.meant)
        self._features, self._sums = _matrix(self._terms, len(self.columns)), _matrix(sums, len(self._terms))
        self._owners, self._right, self._is_talk = np.array(owners), np.array(right), np.array(is_talk)

    @staticmethod
    def _common_features(examples: list[Example]) -> set[str]:
        by_row: defaultdict[int, set[str]] = defaultdict(set)
        counts: Counter[str] = Counter()
        for example in examples:
            features = set().union(*{id(one.view): one.view.features for one, _ in example.readings}.values())
            counts.update(features if example.row.is_pattern else features - by_row[id(example.row)])
            by_row[id(example.row)] = features
        return {feature for feature, count in counts.items() if count >= 3}

    def _readings(self, example: Example) -> Iterator[tuple[list[int], bool]]:
        row, sums = example.row, {}
        of_any_command = self.command_words.without(row)
        for reading, is_right in example.readings:
            groups = groups_of(reading, row.scene.moment, example.way)
            known = self.supports[groups[0]].without(row)
            if not (extras := circumstances(reading, example.way, known, of_any_command)):
                continue
            # A pattern has no new words, so it would teach too much trust in that.
            extras = [extras[0], "!pattern"] if row.is_pattern else extras
            terms = [
                self._term(
                    [(groups[0], extras[0]), *((group, one) for group in groups[1:3] for one in extras)]
                )
            ]
            for group in groups:
                if (key := (group, id(reading.view))) not in sums:
                    features = reading.view.features & self._repeated.get(group, self._shared)
                    sums[key] = self._term([(group, feature) for feature in features])
                terms.append(sums[key])
            yield terms, is_right

    def _term(self, features: list[tuple[str, str]]) -> int:
        self._terms.append([self.columns.setdefault(feature, len(self.columns)) for feature in features])
        return len(self._terms) - 1

    def fit(self, penalty: float) -> dict[tuple[str, str], float]:
        scales = np.array([CIRCUMSTANCE_SCALE if feature[0] == "!" else 1.0 for _, feature in self.columns])
        weights, count, owners = np.array(self._weights), len(self._weights), self._owners

        def loss(values: np.ndarray) -> tuple[float, np.ndarray]:
            odds = np.exp(np.clip(self._sums @ (self._features @ (values * scales)), -60, 60))
            total = 1 + np.bincount(owners, odds, count)
            right = self._is_talk + np.bincount(owners, odds * self._right, count)
            errors = odds * ((weights / total)[owners] - self._right * (weights / right)[owners])
            gradient = self._features.T @ (self._sums.T @ errors) * scales + penalty * values
            return weights @ np.log(total / right) + penalty / 2 * values @ values, gradient

        options = {"maxiter": 200, "maxcor": 5, "ftol": 1e-4}
        found = optimize.minimize(loss, np.zeros(len(scales)), jac=True, method="L-BFGS-B", options=options)
        return dict(zip(self.columns, (found.x * scales).tolist(), strict=True))


def _matrix(rows: list[list[int]], width: int) -> sparse.csr_matrix:
    columns = np.fromiter((column for row in rows for column in row), np.int32)
    starts = np.cumsum([0, *map(len, rows)])
    return sparse.csr_matrix((np.ones(len(columns)), columns, starts), (len(rows), width))


class Training:
    def __init__(self, language: str, sets: list[str], conversation: Path | None = None) -> None:
        rows = [row for name in sets for row in read_rows(language, name)]
        talk = conversation_rows(conversation, rows) if conversation else []
        self.pairs = word_pairs(rows + talk[::PAIRS_FROM_EVERY])
        # A set-up reads a list of names by itself, so to the classifier it is talk.
        rows = [replace(row, meant=()) if row.meant and row.meant[0].name in NAMING else row for row in rows]
        self._shapes = list(dict.fromkeys(shape_of(row.meant) for row in rows if row.meant))
        rows += [*talk_during_tales(rows), *talk]
        self._everyday = everyday_words(language, rows)
        self._problem = Problem(list(examples_of(rows, self._shapes, self._everyday)))

    def weights(self, penalty: float = PENALTY) -> Weights:
        # A command's words and pairs are kept whatever their weight, to tell the new ones by.
        groups = {
            group: {feature: 0 for feature in support.sources if feature.startswith(("c ", "cc "))}
            for group, support in self._problem.supports.items()
            if support.sources
        }
        for (group, feature), value in self._problem.fit(penalty).items():
            if abs(value) >= SMALLEST_WEIGHT and feature != "!pattern":
                groups.setdefault(group, {})[feature] = round(value * SCALE)
        shapes = [shape for shape in self._shapes if "; ".join(name for name, _ in shape) in groups]
        return Weights(shapes, groups, self._everyday, frozenset(self._problem.command_words.sources))


def write(language: str, weights: Weights, pairs: dict[str, Pairs]) -> None:
    """Each game's folder gets the weights of its own commands."""
    shared, *of_games = folders_of(language, GAMES)
    homes: defaultdict[str, set[Path]] = defaultdict(set)
    for folder in (shared, *of_games):
        for file in folder.glob("commands*.toml"):
            for section in tomllib.loads(file.read_text("utf-8")).get("commands", {}).values():
                for name in section:
                    homes[name].add(folder)

    def home(group: str) -> Path:
        folders = homes[group.partition(";")[0]]
        return min(folders) if len(folders) == 1 else shared

    for folder in (shared, *of_games):
        shapes = [shape for shape in weights.shapes if home(shape[0][0]) == folder]
        groups = {group: table for group, table in weights.groups.items() if home(group) == folder}
        part = msgspec.structs.replace(
            weights if folder == shared else Weights(), shapes=shapes, groups=groups
        )
        own_pairs = {name: counts for name, counts in pairs.items() if home(name) == folder}
        for file, content in ((classifier.FILE, part), (expected_words.FILE, own_pairs)):
            encoded = msgspec.json.encode(content, order="deterministic")
            (folder / file).write_bytes(gzip.compress(encoded, mtime=0))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", default=languages(), metavar="LANGUAGE")
    parser.add_argument("--conversation", type=Path, metavar="FILE", help="English talk, a sentence a line")
    parser.add_argument(
        "--without", nargs="+", default=[], metavar="SET", help="to measure on them afterwards"
    )
    arguments = parser.parse_args()
    # Millions of small objects live to the end, and collecting would take a third of the time.
    gc.disable()
    for language in arguments.languages:
        sets = [name for name in sets_of(language) if name not in (*HELD_OUT, *arguments.without)]
        training = Training(language, sets, arguments.conversation if language == "en" else None)
        write(language, training.weights(), training.pairs)
        print(f"{language}: trained on {', '.join(sets)}")


if __name__ == "__main__":
    main()
