"""How a language's speakers and its transcripts stray from a grammar. A language needs no file here."""

import tomllib
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from voice_host.grammar.spelling import fold


@dataclass(frozen=True, slots=True)
class Habits:
    fillers: frozenset[str] = frozenset()
    leading_on: frozenset[str] = frozenset()
    written_for: dict[str, list[str]] = field(default_factory=dict)

    def has_words(self, text: str) -> bool:
        return any(word not in self.fillers and not _is_laughter(word) for word in fold(text).split())

    def leads_on(self, text: str) -> bool:
        """Whether the words after this text would be negated, quoted or part of its sentence."""
        words = [word for word in fold(text).split() if word not in self.fillers]
        return bool(words) and not self.leading_on.isdisjoint([words[-1], " ".join(words[-2:])])


def _is_laughter(word: str) -> bool:
    return len(set(word)) == 2 and "h" in word and word[:2] * 2 in word


@cache
def habits_of(language: str) -> Habits:
    for file in Path(__file__).parent.glob("*.toml"):
        if file.stem == language:
            table = tomllib.loads(file.read_text(encoding="utf-8"))
            return Habits(
                frozenset(map(fold, table["fillers"])),
                frozenset(map(fold, table["leading_on"])),
                {fold(written): said for written, said in table["written_for"].items()},
            )
    return Habits()
