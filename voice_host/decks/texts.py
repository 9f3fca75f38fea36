"""The tidying that every card's text gets, whatever file it comes from."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import Any

from voice_host.engine.cards import GAP

# Control codes could steer a terminal. The rest are invisible, and would make equal texts differ.
_UNSEEN = re.compile(
    "\x1b\\[[0-9;]*[A-Za-z]|[\0-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u202a-\u202e\ufeff\ud800-\udfff]"
)
# Between two letters, as in snake_case, fewer than three underscores are no gap.
_UNDERSCORES = re.compile(
    r"_{3,}|(?<!\w)_(?: _(?!\w)){2,}|(?<!\w)_{1,2}(?:(?!\w)|(?=s\b))|(?<=[^\W_])__(?!\w)"
)


def tidy(text: str) -> str:
    if not text.isprintable():
        text = _UNSEEN.sub("", text)
    text = " ".join(text.split())
    return text if text.isascii() else unicodedata.normalize("NFC", text)


def with_plain_gaps(text: str) -> str:
    """Every gap that is written with underscores, as GAP."""
    return _UNDERSCORES.sub(GAP, text)


def quoted(text: str, most_letters: int = 70) -> str:
    """A user's text as part of a message: on one line, short, and harmless to a terminal."""
    shown = tidy(text[: 4 * most_letters])
    return f'"{shown[: most_letters - 1]}…"' if len(shown) > most_letters else f'"{shown}"'


def listed(things: Sequence[Any], word: Callable[[Any], str] = quoted, most: int = 8) -> str:
    return ", ".join([*map(word, things[:most]), *"…" * (len(things) > most)])


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def wording(text: str) -> str:
    """What two copies of a card have in common, whatever their letter case, apostrophes and full stop."""
    return text.casefold().replace("’", "'").rstrip(". ")
