"""From the letters that were read to words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from voice_host.engine.cards import GAP

_DOTS = re.compile(r"(?:[._…] ?)*(?:…|_|\. ?\.)(?: ?[._…])*")


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    # That of its least certain letter.
    confidence: float


def with_gaps(line: str) -> str:
    """Each run of dots or underscores becomes one gap, set off from the words beside it."""

    def gap(found: re.Match[str]) -> str:
        run = found[0].replace(" ", "")
        # The last dot is a full stop if it follows another kind of mark, or three dots.
        stop = run.endswith(".") and (set(run) != {"."} or len(run) == 4)
        return f" {GAP}{'.' if stop else ''} "

    line = re.sub(r" (?=[.,!?:;])", "", " ".join(_DOTS.sub(gap, line).split()))
    return re.sub(rf"{GAP}(?:\.? {GAP}| -+(?=-|\.|$))*(?:\.(?=[,!?:;]| [a-zäöü]))?", GAP, line)


def mended(word: str) -> str:
    """Many fonts have nearly one shape for I and l, O and 0, or B and ß. The neighbours tell which it is."""
    word = re.sub(r"(?<=[a-zäöü])I|(?<=[A-ZÄÖÜ])I(?=[a-zäöü]{2})|^I(?=[eiuyäöü][a-z]|l?a[a-z]{2})", "l", word)
    word = re.sub(r"(?<=[A-ZÄÖÜ]{2})l(?![a-zäöü])|^l(?=[A-ZÄÖÜ]{2}|$|['’](?:m|ve|ll|d)\b)", "I", word)
    word = re.sub(r"(?<=[a-zäöü])0(?!\d)|(?<!\d)0(?=[a-zäöü]{2})", "o", word)
    return re.sub(r"(?<=[a-zäöü][aeiouäöü])B(?![a-z]{5})", "ß", word)


def joined(lines: Sequence[str], compounds: bool) -> str:
    """As it is spoken: a word that was split at the end of a line is whole again.

    In a language with closed `compounds`, such as German, the hyphen goes too.
    """
    text = "\n".join(lines)
    if compounds:
        text = re.sub(r"(?<=\w)-\n(?!und\b|oder\b)(?=[a-zäöüß])", "", text)
    return re.sub(r"(?<=\w)-\n(?!und\b|oder\b|and\b|or\b)", "-", text).replace("\n", " ")
