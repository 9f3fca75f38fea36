"""The printed words of a language, from its print.toml."""

import tomllib
from typing import Any

from voice_host.language.facts import FALLBACK, FOLDER, facts_of

PrintWords = dict[str, Any]


def has_words(language: str) -> bool:
    return (FOLDER / language / "print.toml").is_file()


def load_words(language: str) -> PrintWords:
    """English stands in for whatever the language lacks."""
    words = _read(FALLBACK)
    if has_words(language):
        for key, value in _read(language).items():
            words[key] = {**words.get(key, {}), **value} if isinstance(value, dict) else value
    facts = facts_of(language)
    return words | {"gap": facts.blank, "wake_word": facts.wake_word}


def _read(language: str) -> PrintWords:
    return tomllib.loads((FOLDER / language / "print.toml").read_text(encoding="utf-8"))
