"""The one normaliser that templates, lists, typed lines and transcripts all go through."""

import unicodedata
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


class _Folding(dict[int, str]):
    def __missing__(self, code: int) -> str:
        self[code] = fold_letter(chr(code))
        return self[code]


_FOLDING = _Folding()


def fold(text: str) -> str:
    return " ".join(text.translate(_FOLDING).split())
