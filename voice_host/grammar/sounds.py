"""Whether two names or captions could be taken for each other across a table.

A text is respelt roughly as it is said. Two texts are alike if they then differ by at most one sound.
"""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path

from voice_host.grammar.spelling import fold

_LANGUAGES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
_VOWELS = frozenset("aeiouAIO")
_CONSONANTS = frozenset("bcdfghjklmnpqrstvwxyzCST")
_DOUBLED = re.compile(r"([a-zA-Z])\1+")


def alike_pairs(texts: Sequence[str], language: str) -> Iterator[tuple[int, int]]:
    """The indices (earlier, later) of texts that sound alike, in time linear in their total length.

    Each text is paired with at most one earlier text, so a crowd of rhymes does not give every pairing.
    """
    by_length: defaultdict[int, dict[str, int]] = defaultdict(dict)
    partners: dict[int, int] = {}
    for index, text in enumerate(texts):
        if key := sound_key(text, language):
            first = by_length[len(key)].setdefault(key, index)
            if first != index:
                partners[index] = first
    for length, keys in by_length.items():
        for pair in _one_sound_apart(length, keys, by_length.get(length - 1, {})):
            partners.setdefault(max(pair), min(pair))
    for later in sorted(partners):
        yield partners[later], later


def _one_sound_apart(length: int, keys: dict[str, int], shorter: dict[str, int]) -> Iterator[tuple[int, int]]:
    if length < 2:
        return
    for position in range(length):
        with_vowel: dict[str, int] = {}
        with_consonant: dict[str, int] = {}
        for key, index in keys.items():
            sound = key[position]
            # Digits and other scripts are not single sounds: "room 7" is not like "room 8".
            if sound not in _VOWELS and sound not in _CONSONANTS:
                continue
            rest = key[:position] + key[position + 1 :]
            first = (with_vowel if sound in _VOWELS else with_consonant).setdefault(rest, index)
            if first != index:
                yield first, index
            if rest in shorter:
                yield shorter[rest], index


def sound_key(text: str, language: str) -> str:
    """The text roughly as it is said, without its article. An unknown language goes by its letters."""
    words = fold(text).split()
    if len(words) > 1 and words[0] in _LANGUAGES.get(language, {}).get("articles", ()) and len(words[1]) > 1:
        del words[0]
    return _DOUBLED.sub(r"\1", "".join(_word_key(word, language) for word in words))


@lru_cache(maxsize=65536)
def _word_key(word: str, language: str) -> str:
    if word.isalpha():
        for spelling, sound in _LANGUAGES.get(language, {}).get("spellings", ()):
            word = re.sub(spelling, sound, word)
    return word
