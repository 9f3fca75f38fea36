"""How a language's speakers and its transcripts stray from a grammar. A language needs no file here."""

import re
import tomllib
from functools import cache
from itertools import dropwhile, takewhile
from pathlib import Path

import msgspec

from voice_host.grammar.numbers import number_words
from voice_host.grammar.sounds import sound_key
from voice_host.grammar.spelling import fold


class FillerWords(msgspec.Struct, frozen=True):
    language: str
    words: frozenset[str] = msgspec.field(name="fillers", default=frozenset())
    courtesies: frozenset[str] = frozenset()
    negations: frozenset[str] = frozenset()
    leading_on: frozenset[str] = frozenset()
    first_halves: tuple[str, ...] = ()
    written_for: dict[str, list[str]] = msgspec.field(default_factory=dict)

    def spoken_words(self, text: str) -> list[str]:
        return [word for word in fold(text).split() if word not in self.words]

    def has_words(self, text: str) -> bool:
        return not all(map(_is_laughter, self.spoken_words(text)))

    def padding(self, text: str) -> list[str]:
        """The words at either end that add nothing to a command."""
        words, idle = fold(text).split(), self.words | self.courtesies
        first = list(takewhile(idle.__contains__, words))
        return first + list(takewhile(idle.__contains__, reversed(words[len(first) :])))

    def sounds(self, text: str) -> str:
        """Roughly as it is said, without fillers and laughter."""
        spelt = re.sub(r"[0-9]{1,4}", lambda digits: f" {_spelt(int(digits[0]), self.language)} ", text)
        words = [word for word in self.spoken_words(spelt) if not _is_laughter(word)]
        return "".join(sound_key(word, self.language) for word in words)

    def negates(self, transcript: str, command: str) -> bool:
        """Whether the transcript's last sentence has a "not" that the command lacks."""
        sentence = re.split(r"[.!?] ", transcript)[-1]
        return not self.negations.isdisjoint(set(fold(sentence).split()) - set(fold(command).split()))

    def promises_more(self, text: str) -> bool:
        words = dropwhile(self.words.__contains__, fold(text).split())
        return " ".join(words).startswith(tuple(f"{half} " for half in self.first_halves))

    def leads_on(self, text: str) -> bool:
        """Whether the words after this text would be negated, quoted or part of its sentence."""
        words = self.spoken_words(text)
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
    file = Path(__file__).with_name(f"{language}.toml") if language.isalpha() else None
    table = tomllib.loads(file.read_text(encoding="utf-8")) if file and file.is_file() else {}
    written_for = {fold(written): said for written, said in table.pop("written_for", {}).items()}
    folded = {key: [fold(words) for words in listed] for key, listed in table.items()}
    return msgspec.convert({"language": language, "written_for": written_for, **folded}, FillerWords)
