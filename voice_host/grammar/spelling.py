"""The one normaliser that templates, lists, typed lines and transcripts all go through."""

import unicodedata
from collections.abc import Callable
from functools import lru_cache

# Marks that part two numbers: "ninety, seven" is never ninety-seven.
BREAKS = ",;"
_APOSTROPHES = "'’‘`´ʼ"


@lru_cache(maxsize=4096)
def fold_letter(letter: str) -> str:
    """Lower case without accents. An apostrophe vanishes, and any other mark is a space."""
    if letter in _APOSTROPHES:
        return ""
    parts = unicodedata.normalize("NFKD", letter.casefold())
    return "".join(part if part.isalnum() else " " for part in parts if not unicodedata.combining(part))


class LetterTable(dict[int, str]):
    """A table for `str.translate` that is filled as letters are met."""

    def __init__(self, translate: Callable[[str], str]) -> None:
        self._translate = translate

    def __missing__(self, code: int) -> str:
        return self.setdefault(code, self._translate(chr(code)))


_FOLDING = LetterTable(fold_letter)


def fold(text: str) -> str:
    return " ".join(text.translate(_FOLDING).split())
