"""How a language's speakers and its transcripts stray from a grammar. A language needs no file here."""

import re
import tomllib
from dataclasses import dataclass, field
from functools import cache
from itertools import dropwhile, takewhile
from pathlib import Path

from voice_host.grammar.numbers import number_words
from voice_host.grammar.sounds import sound_key
from voice_host.grammar.spelling import fold


@dataclass(frozen=True, slots=True)
class FillerWords:
    language: str
    words: frozenset[str] = frozenset()
    courtesies: frozenset[str] = frozenset()
    negations: frozenset[str] = frozenset()
    leading_on: frozenset[str] = frozenset()
    first_halves: tuple[str, ...] = ()
    written_for: dict[str, list[str]] = field(default_factory=dict)

    def has_words(self, text: str) -> bool:
        return any(word not in self.words and not _is_laughter(word) for word in fold(text).split())

    def padding(self, text: str) -> list[str]:
        """The words at either end that add nothing to a command."""
        words, idle = fold(text).split(), self.words | self.courtesies
        first = list(takewhile(idle.__contains__, words))
        return first + list(takewhile(idle.__contains__, reversed(words[len(first) :])))

    def sounds(self, text: str) -> str:
        """Roughly as it is said, without fillers and laughter."""
        spelt = re.sub(r"[0-9]{1,4}", lambda digits: f" {_spelt(int(digits[0]), self.language)} ", text)
        words = [word for word in fold(spelt).split() if word not in self.words and not _is_laughter(word)]
        return "".join(sound_key(word, self.language) for word in words)

    def negates(self, transcript: str, command: str) -> bool:
        """Whether the transcript's last sentence has a "not" that the command lacks."""
        sentence = re.split(r"[.!?] ", transcript)[-1]
        return not self.negations.isdisjoint(set(fold(sentence).split()) - set(fold(command).split()))

    def promises_more(self, text: str) -> bool:
        words = dropwhile(self.words.__contains__, fold(text).split())
        return " ".join(words).startswith(self.first_halves)

    def leads_on(self, text: str) -> bool:
        """Whether the words after this text would be negated, quoted or part of its sentence."""
        words = [word for word in fold(text).split() if word not in self.words]
        if not words or text.rstrip().endswith("?"):
            return False
        return not self.leading_on.isdisjoint([words[-1], " ".join(words[-2:])])


@cache
def _spelt(number: int, language: str) -> str:
    return next(iter(number_words(number, language)), str(number))


def _is_laughter(word: str) -> bool:
    return len(set(word)) == 2 and "h" in word and word[:2] * 2 in word


@cache
def filler_words(language: str) -> FillerWords:
    for file in Path(__file__).parent.glob("*.toml"):
        if file.stem == language:
            table = tomllib.loads(file.read_text(encoding="utf-8"))
            return FillerWords(
                language,
                frozenset(map(fold, table["fillers"])),
                frozenset(map(fold, table["courtesies"])),
                frozenset(map(fold, table["negations"])),
                frozenset(map(fold, table["leading_on"])),
                tuple(f"{fold(words)} " for words in table.get("first_halves", ())),
                {fold(written): said for written, said in table["written_for"].items()},
            )
    return FillerWords(language)
