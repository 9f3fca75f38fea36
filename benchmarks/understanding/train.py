"""python -m benchmarks.understanding.train: fits the classifier's weights to the rows, and writes them."""

import argparse
import gzip
import random
import re
import tomllib
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

import msgspec
import numpy as np
from scipy import optimize, sparse

from benchmarks.understanding.rows import HELD_OUT, Row, read_rows, sets_of
from voice_host.cli.games import GAMES
from voice_host.language import classifier
from voice_host.language.classifier import SCALE, Weights, circumstances, groups_of, is_remote
from voice_host.language.facts import folders_of, languages
from voice_host.language.mentions import words_in
from voice_host.language.moment import Way
from voice_host.language.readings import Reading, Sentence, shape_of
from voice_host.language.word_classes import word_classes

# Against a row that was written out.
PATTERN_WEIGHT = 0.7
CONVERSATION_WEIGHT = 0.5
MOST_CONVERSATION_WORDS = 8
PENALTY = 0.35
# Features of the circumstances are few and hold for unseen words, so they are held back less.
CIRCUMSTANCE_SCALE = 3.0
SMALLEST_WEIGHT = 0.03


@dataclass
class Example:
    row: Row
    way: Way
    weight: float
    readings: list[Reading]
    is_right: list[bool]


def conversation_rows(file: Path, rows: list[Row], most: int) -> list[Row]:
    """The first half of the file, spread over the moments. The benchmark measures on the other half."""
    lines = file.read_text("utf-8").splitlines()
    short = [line for line in lines[: len(lines) // 2] if len(line.split()) <= MOST_CONVERSATION_WORDS]
    scenes = [row.scene for row in rows if not row.scene.moment.allowed.telling]
    chance = random.Random(0)
    said = sorted(((chance.choice(scenes), line) for line in short[:most]), key=lambda pair: pair[0].heading)
    return [Row(scene, line, (), "") for scene, line in said]


def everyday_words(language: str, rows: list[Row]) -> frozenset[str]:
    """Words of many rows. A name is none, however often the rows use it."""
    counts: Counter[str] = Counter()
    for row in rows:
        said = {word.folded for text in row.wordings for word in words_in(text)}
        counts.update(dict.fromkeys(said, 3 if row.is_pattern else 1))
    names = {
        word.folded
        for row in rows
        for command in row.meant
        for slot in ("player", "names", "to")
        for name in command.texts(slot)
        for word in words_in(name)
    }
    names |= {word.folded for row in rows for name in row.scene.players for word in words_in(name)}
    names |= {f"{name}s" for name in names}
    return frozenset(
        {word for word, count in counts.items() if count >= 3} - names | set(word_classes(language))
    )


def examples_of(rows: list[Row], everyday: frozenset[str]) -> tuple[list[Example], list]:
    """A row is learned as it would be typed and, if it counts that way, as speech."""
    shapes = list(dict.fromkeys(shape_of(row.meant) for row in rows if row.meant))
    chance, examples = random.Random(0), []
    for row in rows:
        moment, texts = row.scene.moment, row.wordings
        can_be_spoken = not row.meant or any(
            row.meant[0].name == one.name for one in moment.offers(Way.ANSWERING)
        )
        ways = [Way.TYPED] * bool(row.source) + [Way.ANSWERING] * can_be_spoken
        weight = PATTERN_WEIGHT if row.is_pattern else 1.0 if row.source else CONVERSATION_WEIGHT
        for index, text in enumerate(texts):
            for way in [ways[index % len(ways)]] if row.is_pattern else ways:
                said = text
                # Typists and some recognisers leave out the marks.
                if chance.random() < (0.5 if way is Way.TYPED else 0.15):
                    said = re.sub(r"[?!.]+$" if chance.random() < 0.6 else r"[?!.,]", "", text).lower()
                readings = list(Sentence(said, moment, everyday).readings(shapes, way))
                right = [bool(row.meant) and row.scene.is_same(one.commands, row.meant) for one in readings]
                if any(right) or not row.meant:
                    examples.append(Example(row, way, weight, readings, right))
    return examples, shapes


def supports_of(examples: list[Example]) -> dict[str, dict[str, set[str]]]:
    """By command and feature, up to two rows in which the feature speaks for the command."""
    supports: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for example in examples:
        right = [one for one, is_right in zip(example.readings, example.is_right, strict=True) if is_right]
        # The words before a hand-over are a tale, and a card's are no lead-in.
        fewest = {one.commands[0].name: one for one in sorted(right, key=lambda one: -len(one.view.words))}
        for reading in right if not example.row.scene.moment.allowed.telling else fewest.values():
            support = supports[groups_of(reading, example.row.scene.moment, example.way)[0]]
            for feature in reading.view.features:
                if len(support[feature]) < 2:
                    support[feature].add(example.row.source)
    return {group: dict(support) for group, support in supports.items()}


class Problem:
    """The readings of all examples as sparse matrices. Readings with the same view share their features."""

    def __init__(self, examples: list[Example]) -> None:
        self.supports = supports_of(examples)
        self.columns: dict[tuple[str, str], int] = {}
        self._terms: list[list[int]] = []
        terms_of_readings, owners, right, self._weights, is_talk = [], [], [], [], []
        for example in examples:
            readings = list(self._readings(example))
            if readings and (not example.row.meant or any(is_right for _, is_right in readings)):
                terms_of_readings += [terms for terms, _ in readings]
                right += [is_right for _, is_right in readings]
                owners += [len(self._weights)] * len(readings)
                self._weights.append(example.weight)
                is_talk.append(not example.row.meant)
        scales = [CIRCUMSTANCE_SCALE if feature[0] == "!" else 1.0 for _, feature in self.columns]
        self.scales = np.array(scales)
        self._features = _matrix(self._terms, len(self.columns))
        self._sums = _matrix(terms_of_readings, len(self._terms))
        self._owners, self._right, self._is_talk = np.array(owners), np.array(right), np.array(is_talk)

    def _readings(self, example: Example):
        row, shared = example.row, {}
        for reading, is_right in zip(example.readings, example.is_right, strict=True):
            groups = groups_of(reading, row.scene.moment, example.way)
            support = self.supports.get(groups[0], {})
            # A row's own words do not count as known, or every command would seem to have no new ones.
            own = set() if row.is_pattern else {row.source}
            new = [
                sum(support.get(feature, own) == own for feature in features)
                for features in (reading.view.words, reading.view.pairs)
            ]
            if is_remote(reading, *new) and not is_right:
                continue
            extras = circumstances(reading, example.way, *new)
            # Patterns have no new words, so they would teach too much trust in that.
            extras = ["!pattern", extras[-1]] if row.is_pattern else extras
            terms = [
                self._term(
                    [(group, extra) for group in groups[1:3] for extra in extras] + [(groups[0], extras[-1])]
                )
            ]
            for group in groups:
                if (key := (group, id(reading.view))) not in shared:
                    known = self.supports.get(group)
                    features = reading.view.features & known.keys() if known else reading.view.features
                    shared[key] = self._term([(group, feature) for feature in features])
                terms.append(shared[key])
            yield terms, is_right

    def _term(self, features: list[tuple[str, str]]) -> int:
        self._terms.append([self.columns.setdefault(feature, len(self.columns)) for feature in features])
        return len(self._terms) - 1

    def fit(self) -> np.ndarray:
        # A shared feature of a single sentence teaches nothing.
        used = np.asarray(self._features.sum(axis=0)).ravel()
        kept = np.flatnonzero((used > 2) | np.array([group[0] != "*" for group, _ in self.columns]))
        features = (self._features[:, kept] @ sparse.diags(self.scales[kept])).tocsr()
        backwards, sums_backwards = features.T.tocsr(), self._sums.T.tocsr()
        weights, count = np.array(self._weights), len(self._weights)

        def loss(values: np.ndarray) -> tuple[float, np.ndarray]:
            odds = np.exp(np.clip(self._sums @ (features @ values), -60, 60))
            total = 1 + np.bincount(self._owners, odds, count)
            right = self._is_talk + np.bincount(self._owners, odds * self._right, count)
            errors = (
                odds * (weights / total)[self._owners] - odds * self._right * (weights / right)[self._owners]
            )
            gradient = backwards @ (sums_backwards @ errors) + PENALTY * values
            return weights @ np.log(total / right) + PENALTY / 2 * values @ values, gradient

        options = {"maxiter": 150, "maxcor": 6, "ftol": 1e-5}
        found = optimize.minimize(loss, np.zeros(len(kept)), jac=True, method="L-BFGS-B", options=options)
        values = np.zeros(len(self.columns))
        values[kept] = found.x
        return values * self.scales


def _matrix(rows: list[list[int]], width: int) -> sparse.csr_matrix:
    columns = np.fromiter((column for row in rows for column in row), np.int32)
    starts = np.cumsum([0, *map(len, rows)])
    return sparse.csr_matrix((np.ones(len(columns)), columns, starts), (len(rows), width))


def train(language: str, names: list[str], conversation: Path | None, sentences: int = 9000) -> Weights:
    rows = [row for name in names for row in read_rows(language, name)]
    rows += conversation_rows(conversation, rows, sentences) if conversation else []
    everyday = everyday_words(language, rows)
    examples, shapes = examples_of(rows, everyday)
    problem = Problem(examples)
    # A command's words and pairs are kept whatever their weight, to tell the new ones by.
    groups = {
        group: {feature: 0 for feature in support if feature.startswith(("c ", "cc "))}
        for group, support in problem.supports.items()
    }
    for (group, feature), value in zip(problem.columns, problem.fit(), strict=True):
        if abs(value) >= SMALLEST_WEIGHT and feature != "!pattern":
            groups.setdefault(group, {})[feature] = round(value * SCALE)
    return Weights(
        [shape for shape in shapes if "; ".join(name for name, _ in shape) in groups], groups, everyday
    )


def write(language: str, weights: Weights) -> None:
    """Each game's folder gets the weights of its own commands."""
    shared, *of_games = folders_of(language, GAMES)
    homes = {}
    for folder in (*of_games, shared):
        for file in folder.glob("commands*.toml"):
            sections = tomllib.loads(file.read_text("utf-8")).get("commands", {})
            for name in (name for section in sections.values() for name in section):
                homes[name] = folder if homes.get(name, folder) == folder else shared
    for folder in (shared, *of_games):
        part = Weights(
            [shape for shape in weights.shapes if homes[shape[0][0]] == folder],
            {
                name: table
                for name, table in weights.groups.items()
                if homes.get(name.split(";")[0], shared) == folder
            },
            weights.everyday if folder == shared else frozenset(),
        )
        content = gzip.compress(msgspec.json.encode(part, order="deterministic"), mtime=0)
        (folder / classifier.FILE).write_bytes(content)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", default=languages(), metavar="LANGUAGE")
    parser.add_argument("--conversation", type=Path, metavar="FILE", help="English talk, a sentence a line")
    parser.add_argument(
        "--without", nargs="+", default=[], metavar="SET", help="to measure on these afterwards"
    )
    arguments = parser.parse_args()
    for language in arguments.languages:
        names = [name for name in sets_of(language) if name not in (HELD_OUT, *arguments.without)]
        write(language, train(language, names, arguments.conversation if language == "en" else None))
        print(f"{language}: trained on {', '.join(names)}")


if __name__ == "__main__":
    main()
