"""The things that may fill a slot."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from voice_host.grammar.spelling import fold

Value = str | int | float | bool


class Vocabulary:
    """Spellings and their values. The sorted spellings serve as a trie, and are built on first use.

    Where two spellings fold alike, the first one's value stands. An `unbroken` entry cannot span a comma.
    """

    def __init__(self, entries: Callable[[], Iterable[tuple[str, Value]]], *, unbroken: bool = False) -> None:
        self.entries = entries
        self.unbroken = unbroken

    @classmethod
    def of(cls, entries: Iterable[tuple[str, Value]], *, unbroken: bool = False) -> "Vocabulary":
        listed = list(entries)
        return cls(lambda: listed, unbroken=unbroken)

    @cached_property
    def values(self) -> dict[str, Value]:
        """By folded spelling."""
        values: dict[str, Value] = {}
        for spelling, value in self.entries():
            values.setdefault(fold(spelling), value)
        values.pop("", None)
        return values

    @cached_property
    def choices(self) -> int:
        return len(set(self.values.values()))

    @cached_property
    def spellings(self) -> list[str]:
        return sorted(self.values)

    def continues(self, prefix: str) -> bool:
        """Whether some entry is longer than this folded prefix and starts with it."""
        index = bisect_left(self.spellings, prefix + "\0")
        return index < len(self.spellings) and self.spellings[index].startswith(prefix)

    def next_letters(self, prefix: str) -> Iterator[str]:
        keys = self.spellings
        index = bisect_left(keys, prefix + "\0")
        while index < len(keys) and keys[index].startswith(prefix):
            letter = keys[index][len(prefix)]
            yield letter
            index = bisect_left(keys, prefix + chr(ord(letter) + 1), index)


@dataclass(frozen=True, slots=True)
class FreeText:
    """Any words at all: a name, a dictated card, the rest of a sentence."""

    most_words: int = 60


Lists = dict[str, Vocabulary | FreeText]
