"""The second stage: how likely it is that a sentence which fits no template is a command, and which.

It is a log-linear model. Each reading gets the sum of its features' weights, talk gets zero, and a softmax
makes chances of the sums. `benchmarks/understanding/train.py` fits the weights.
"""

import gzip
import math
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import msgspec

from voice_host.engine.messages import Command
from voice_host.language.moment import Moment, Way
from voice_host.language.readings import Reading, Sentence, Shape

FILE = "classifier.json.gz"
# Weights are stored as whole numbers.
SCALE = 50
_NEGLIGIBLE = 0.001


class Weights(msgspec.Struct, frozen=True, eq=False):
    """A folder's file has the weights of the commands that the folder declares."""

    shapes: list[Shape] = []
    # By group, then by feature. A group is a command, or what several commands share.
    groups: dict[str, dict[str, int]] = {}
    everyday: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class Guess:
    commands: tuple[Command, ...]
    chance: float
    # Where in the text the command begins.
    offset: int


@cache
def weights_in(folders: tuple[Path, ...]) -> Weights:
    files = [folder / FILE for folder in folders if (folder / FILE).is_file()]
    parts = [msgspec.json.decode(gzip.decompress(file.read_bytes()), type=Weights) for file in files]
    return Weights(
        list(dict.fromkeys(shape for part in parts for shape in part.shapes)),
        {group: weights for part in parts for group, weights in part.groups.items()},
        frozenset().union(*(part.everyday for part in parts)),
    )


def groups_of(reading: Reading, moment: Moment, way: Way) -> list[str]:
    """The first is the command's own."""
    kind = "in free speech" if moment.allowed.telling else reading.kind
    groups = ["; ".join(command.name for command in reading.commands), "*", f"*{kind}"]
    if len(reading.commands) > 1:
        groups.append(reading.commands[0].name)
    return groups if way.is_for_host else [*groups, "*unaddressed"]


def circumstances(reading: Reading, way: Way, new_words: int, new_pairs: int) -> list[str]:
    """The strongest sign of talk is a word that no example of the command has."""
    view = reading.view
    return [
        f"!new words {min(new_words, 3)}",
        f"!new pairs {min(new_pairs, 6)}",
        f"!known pairs {min(len(view.pairs) - new_pairs, 8)}",
        f"!share {5 * new_pairs // len(view.pairs)}",
        f"!asked {reading.offer.asked} {reading.offer.cue.name} {way.is_for_host}",
    ]


def is_remote(reading: Reading, new_words: int, new_pairs: int) -> bool:
    """Too unlike the command's examples to be weighed at all."""
    return new_pairs == len(reading.view.pairs) or 3 * new_words > 2 * len(reading.view.words) + 1


def classify(text: str, moment: Moment, way: Way) -> list[Guess]:
    """The likeliest first. What their chances leave is that of talk."""
    weights = weights_in(moment.book.folders)
    readings = Sentence(text, moment, weights.everyday).readings(weights.shapes, way)
    scored = _scored(readings, moment, way)
    total = 1 + sum(odds for _, odds in scored)
    moves: list[tuple[object, Guess]] = []
    # "Ben's card" and "Ben wins" make the same move. The command that was asked for stands for both.
    for reading, odds in sorted(scored, key=lambda pair: (not pair[0].offer.asked, -pair[1])):
        if odds < _NEGLIGIBLE * total:
            continue
        move = _move_of(reading.commands, moment)
        at = next((at for at, (other, _) in enumerate(moves) if other == move), len(moves))
        first = moves[at][1] if at < len(moves) else Guess(reading.commands, 0.0, reading.offset)
        moves[at : at + 1] = [(move, replace(first, chance=first.chance + odds / total))]
    return sorted((guess for _, guess in moves), key=lambda guess: -guess.chance)


def _move_of(commands: tuple[Command, ...], moment: Moment) -> object:
    later: Moment | None = moment
    for command in commands:
        later = later.after(command) if later and command.slots else None
    return later.state if later and later.state != moment.state else commands


def chance_of_attempt(text: str, moment: Moment, way: Way) -> float:
    """That it answers the host's question with something unknown, as "I'll take the turtle" may."""
    weights = weights_in(moment.book.folders)
    readings = Sentence(text, moment, weights.everyday).guesses(weights.shapes)
    odds = max((odds for _, odds in _scored(readings, moment, way)), default=0.0)
    return odds / (1 + odds)


def _scored(readings: Iterable[Reading], moment: Moment, way: Way) -> list[tuple[Reading, float]]:
    weights, scored = weights_in(moment.book.folders), []
    for reading in readings:
        tables = [weights.groups.get(group, {}) for group in groups_of(reading, moment, way)]
        novelty = _new(reading.view.words, tables[0]), _new(reading.view.pairs, tables[0])
        if not is_remote(reading, *novelty):
            features: Sequence[str] = [*reading.view.features, *circumstances(reading, way, *novelty)]
            total = sum(table.get(feature, 0) for table in tables for feature in features)
            scored.append((reading, math.exp(min(total / SCALE, 50))))
    return scored


def _new(features: Iterable[str], known: Container[str]) -> int:
    return sum(feature not in known for feature in features)
