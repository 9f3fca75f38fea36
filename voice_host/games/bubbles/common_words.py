"""Evidence that a word is no name, from the language's `common_words.toml`. Words come in lower case."""

import tomllib
from functools import cache
from pathlib import Path


@cache
def _lists(language: str) -> dict[str, tuple[str, ...]]:
    file = Path(__file__).parent / language / "common_words.toml"
    lists = tomllib.loads(file.read_text("utf-8")) if file.is_file() else {}
    return {name: tuple(words.split()) for name, words in lists.items()}


@cache
def _known(language: str) -> frozenset[str]:
    return frozenset(_lists(language).get("words", ()) + _lists(language).get("leading", ()))


def is_common_word(word: str, language: str) -> bool:
    lists, known = _lists(language), _known(language)
    if word in lists.get("names", ()):
        return False
    for rule in ("/", *lists.get("inflections", ())):
        ending, _, stem_ending = rule.partition("/")
        stem = word.removesuffix(ending)
        # "Running" doubles its last letter.
        undoubled = stem[:-1] if ending and stem[-1:] == stem[-2:-1] else stem
        if word.endswith(ending) and {stem + stem_ending, undoubled + stem_ending} & known:
            return True
    return len(word) > 6 and word.endswith(lists.get("sure_endings", ()))


def looks_common(word: str, language: str) -> bool:
    """Weaker evidence, which is enough before another word in lower case."""
    lists = _lists(language)
    return len(word) > 5 and word.endswith(lists.get("likely_endings", ())) and word not in lists["names"]


def leads_a_phrase(word: str, language: str) -> bool:
    """Whether it stands before a name without being part of it."""
    lists = _lists(language)
    return word in lists.get("leading", ()) or (
        len(word) > 5 and word.endswith(lists.get("verb_endings", ()))
    )
