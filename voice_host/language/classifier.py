"""The second stage: how likely it is that a sentence which fits no template is a command, and which.

It is a log-linear model. Each reading gets the sum of its features' weights, talk gets zero, and a softmax
makes chances of the sums. `benchmarks/understanding/train.py` fits the weights.
"""

import gzip
import math
from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path

import msgspec

from voice_host.engine.messages import Command
from voice_host.language.moment import Moment, Way
from voice_host.language.readings import Reading, Sentence, Shape
from voice_host.language.word_classes import NEGATION

FILE = "classifier.json.gz"
# Weights are stored as whole numbers.
SCALE = 50
_NEGLIGIBLE = 0.001
_STRANGE = "!strange"
_MOST_NEW_PAIRS = 0.75


class Weights(msgspec.Struct, frozen=True, eq=False):
    """A folder's file has the weights of the commands that the folder declares."""

    shapes: list[Shape] = []
    # By group, then by feature. A group is a command, or what several commands share.
    groups: dict[str, dict[str, int]] = {}
    # Words that people say anyway, and the features of those that the examples of commands have.
    everyday: frozenset[str] = frozenset()
    command_words: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class Guess:
    commands: tuple[Command, ...]
    chance: float
    # Where in the text the command begins.
    offset: int
    # Its own clause has too many words, or pairs of words, that the command's examples lack.
    is_strange: bool = False
    # It names a card or a player, as talk about other things does not.
    is_on_topic: bool = False
    # The pairs of words that the command's examples lack.
    new_pairs: int = 0


@cache
def weights_in(folders: tuple[Path, ...]) -> Weights:
    parts = [_weights_of(folder / FILE) for folder in folders if (folder / FILE).is_file()]
    return Weights(
        list(dict.fromkeys(shape for part in parts for shape in part.shapes)),
        {group: weights for part in parts for group, weights in part.groups.items()},
        frozenset().union(*(part.everyday for part in parts)),
        frozenset().union(*(part.command_words for part in parts)),
    )


@cache
def _weights_of(file: Path) -> Weights:
    return msgspec.json.decode(gzip.decompress(file.read_bytes()), type=Weights)


# An attempt is looked for in the sentence that has just been classified.
_sentence = lru_cache(maxsize=1)(Sentence)


def groups_of(reading: Reading, moment: Moment, way: Way) -> list[str]:
    """The first is the command's own."""
    kind = "in free speech" if moment.allowed.telling else reading.kind
    groups = ["; ".join(command.name for command in reading.commands), "*", f"*{kind}"]
    if len(reading.commands) > 1:
        groups.append(reading.commands[0].name)
    return groups if way.is_for_host else [*groups, "*unaddressed"]


def circumstances(
    reading: Reading, way: Way, known: Container[str], of_any_command: Container[str]
) -> list[str] | None:
    """The strongest sign of talk is a word that no example of the command has, above all in its own clause.

    None if the reading is too unlike the examples to be weighed at all.
    """
    clauses = reading.view.clauses
    new_pairs = [sum(pair not in known for pair in clause.pairs) for clause in clauses]
    shares = [new / len(clause.pairs) for new, clause in zip(new_pairs, clauses, strict=True)]
    if not clauses or min(shares) > _MOST_NEW_PAIRS:
        return None
    core = [at for at, clause in enumerate(clauses) if clause.has_slot]
    core = core or [max(range(len(clauses)), key=lambda at: len(clauses[at].pairs) - 2.5 * new_pairs[at])]
    features = [f"!asked {reading.offer.asked} {reading.offer.cue.name} {way.is_for_host}"]
    for name, places in (("core", core), ("rest", [at for at in range(len(clauses)) if at not in core])):
        new_words = {word for at in places for word in clauses[at].words if word not in known}
        new, pairs = sum(new_pairs[at] for at in places), sum(len(clauses[at].pairs) for at in places)
        features += [
            f"!{name} new words {min(len(new_words), 3) if places else 'none'}",
            f"!{name} foreign words {min(sum(word not in of_any_command for word in new_words), 3)}",
            f"!{name} new pairs {min(new, 5)}",
            f"!{name} known pairs {min(pairs - new, 7)}",
        ]
        is_foreign = len(new_words) > 1 or not all(word in of_any_command for word in new_words)
        if places is core and (is_foreign or 2 * new > pairs):
            features.append(_STRANGE)
    # One word turns a command into its opposite, so a "not" counts only where the examples have it too.
    if any(NEGATION in pair.split() and pair not in known for clause in clauses for pair in clause.pairs):
        features += ["!new negation", *[_STRANGE] * (_STRANGE not in features)]
    return features


def classify(text: str, moment: Moment, way: Way) -> list[Guess]:
    """The likeliest first. What their chances leave is that of talk."""
    weights = weights_in(moment.book.folders)
    readings = _sentence(text, moment, weights.everyday).readings(weights.shapes, way)
    scored = _scored(readings, moment, way)
    total = 1 + sum(odds for _, odds, _ in scored)
    moves: list[tuple[object, Guess]] = []
    # "Ben's card" and "Ben wins" make the same move. The command that was asked for stands for both.
    for reading, odds, is_strange in sorted(scored, key=lambda pair: (not pair[0].offer.asked, -pair[1])):
        if odds < _NEGLIGIBLE * total:
            continue
        move = _move_of(reading.commands, moment)
        at = next((at for at, (other, _) in enumerate(moves) if other == move), len(moves))
        first = moves[at][1] if at < len(moves) else _guess(reading, is_strange, moment, way)
        moves[at : at + 1] = [(move, replace(first, chance=first.chance + odds / total))]
    return sorted((guess for _, guess in moves), key=lambda guess: -guess.chance)


def _guess(reading: Reading, is_strange: bool, moment: Moment, way: Way) -> Guess:
    known = weights_in(moment.book.folders).groups.get(groups_of(reading, moment, way)[0], {})
    new_pairs = sum(pair not in known for clause in reading.view.clauses for pair in clause.pairs)
    return Guess(reading.commands, 0.0, reading.offset, is_strange, reading.is_on_topic, new_pairs)


def _move_of(commands: tuple[Command, ...], moment: Moment) -> object:
    later: Moment | None = moment
    for command in commands:
        later = later.after(command) if later and command.slots else None
    return later.state if later and later.state != moment.state else commands


def chance_of_attempt(text: str, moment: Moment, way: Way) -> float:
    """That it answers the host's question with something unknown, as "I'll take the turtle" may."""
    weights = weights_in(moment.book.folders)
    readings = _sentence(text, moment, weights.everyday).guesses(weights.shapes)
    if not way.is_for_host:
        # Talk is full of unknown words, so every pair of words around these has to be the command's.
        known = weights.groups
        readings = (
            one
            for one in readings
            if all(pair in known[one.offer.name] for clause in one.view.clauses for pair in clause.pairs)
        )
    scored = _scored(readings, moment, way)
    odds = max((odds for _, odds, is_strange in scored if not is_strange), default=0.0)
    return odds / (1 + odds)


def _scored(readings: Iterable[Reading], moment: Moment, way: Way) -> list[tuple[Reading, float, bool]]:
    weights, scored = weights_in(moment.book.folders), []
    for reading in readings:
        if way is Way.OVERHEARD and reading.is_bare:
            continue
        tables = [weights.groups.get(group, {}) for group in groups_of(reading, moment, way)]
        if extras := circumstances(reading, way, tables[0], weights.command_words):
            features = [*reading.view.features, *extras]
            total = sum(table.get(feature, 0) for table in tables for feature in features)
            scored.append((reading, math.exp(min(total / SCALE, 50)), _STRANGE in extras))
    return scored
