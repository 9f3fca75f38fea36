"""The tidying that every card's text gets, whatever file it comes from."""

import re
import unicodedata

from voice_host.rules.cards import GAP

# Control codes could steer a terminal. The rest are invisible, and would make equal texts differ.
_UNSEEN = re.compile("[\0-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u202a-\u202e\ufeff\ud800-\udfff]")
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
