"""The printed words of a language, from its print.toml."""

import tomllib
from pathlib import Path
from typing import Any

import voice_host.language

Words = dict[str, Any]

_LANGUAGES = Path(voice_host.language.__file__).parent


def has_words(language: str) -> bool:
    return (_LANGUAGES / language / "print.toml").is_file()


def load_words(language: str) -> Words:
    """English stands in for whatever the language lacks."""
    words = _read("en")
    if has_words(language):
        for key, value in _read(language).items():
            words[key] = {**words.get(key, {}), **value} if isinstance(value, dict) else value
    return words


def _read(language: str) -> Words:
    return tomllib.loads((_LANGUAGES / language / "print.toml").read_text(encoding="utf-8"))
