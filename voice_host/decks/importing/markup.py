"""Turns a text as other tools store it into plain words, with each gap as GAP.

Only markup that styles words is removed. Anything else that looks like markup is the card's own text.
"""

import html
import re

from voice_host.decks.importing.vocabulary import GAP_WORDS
from voice_host.decks.limits import MOST_LETTERS
from voice_host.decks.texts import tidy, with_plain_gaps
from voice_host.engine.cards import GAP

_ANY_MARKUP = re.compile(r"[<&*_\\`~\[＿]")
_LINE_BREAK = re.compile(r"</?(?:br|p|div)\s*/?>|(?<![:\\])\\n(?![a-z]+\\)", re.IGNORECASE)
_STYLE_TAG = re.compile(
    r"</?(?:i|b|u|s|em|strong|small|big|sup|sub|strike|del|cite)\s*>|</?(?:span|font)\b[^<>]*>", re.IGNORECASE
)
# Without its semicolon, as in "R&D" or "cut&copy", it is no entity.
_ENTITY = re.compile(r"&#?\w{1,31};")
_LINK = re.compile(r"\[([^\[\]]+)\]\(https?://[^()\s]+\)")
_EMPHASIS = re.compile(r"(?<![\w*\\])(\*{1,3}|~~|`)(?![\s*~`])([^*~`]+)(?<![\s\\])\1(?![\w*])")
_UNDERSCORED = re.compile(r"(?<![\w\\])(_{1,2})(?!s\b)(?=[^\W_])([^_]+)(?<![\s\\\"“„(#-])\1(?!\w)")
_ESCAPED = re.compile(r"\\([_*])")

_WORD = "|".join(GAP_WORDS).replace("ue?", "(?:ue?|ü)")
_PLACEHOLDER = re.compile(
    rf"(?i:[\[({{<]{{1,2}} ?(?:{_WORD}) ?[\])}}>]{{1,2}})|\b(?=[^\Wa-z]{{3,}}\b)(?i:{_WORD})\b"
    r"|\{\d?\}|\[ ?\]|%s\b|[\[(](?:\.{3,}|…)[\])]|(?<!\S)-{3,}|-{4,}|[—–]{2,}"
)
_DOTS = re.compile(r"[.…]*…[.…]*|\.{3,}|\.(?: \.){2,}")
_BRACKETED_GAP = re.compile(rf"\[{GAP}\]|\{{{GAP}\}}|<{GAP}>")
_GLUED_GAP = re.compile(rf"(?<=[^\W_]){GAP}")
# Some tools put a slot after every question, for the answer to go in.
_SLOT_AFTER_QUESTION = re.compile(rf"(\?[\"”“»«']?) ?{GAP}\.?$")
_ENDS_AS_QUESTION = re.compile(r"\?[!\"”“»«'*_]*$")
_SURE_GAP = re.compile(rf"(?<![^\W_])_|__|＿|(?<!\S)(?:…|\.\.\.)|\.{{4}}|……|{_PLACEHOLDER.pattern}")


def plain_text(raw: str) -> str:
    if _ANY_MARKUP.search(raw):
        raw = _STYLE_TAG.sub("", _LINE_BREAK.sub(" ", raw.replace("＿", "_")))
        raw = _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", _LINK.sub(r"\1", raw)))
        raw = _ESCAPED.sub(r"\1", _UNDERSCORED.sub(r"\2", raw))
        raw = _ENTITY.sub(lambda entity: html.unescape(entity[0]), raw)
    return tidy(raw)


def prompt_text(plain: str, among_underscores: bool = False) -> str:
    """`among_underscores`: most of the deck has underscore gaps, so dots in a question are only a pause."""
    text = with_plain_gaps(plain)
    if GAP not in text:
        text = _PLACEHOLDER.sub(GAP, text)
    if GAP not in text and not (among_underscores and is_question(text) and not has_gap(text)):
        text = _with_dots_as_gaps(text)
    text = with_plain_gaps(_GLUED_GAP.sub(f" {GAP}", _BRACKETED_GAP.sub(GAP, text)))
    return _SLOT_AFTER_QUESTION.sub(r"\1", text) if text.count(GAP) == 1 else text


def _with_dots_as_gaps(text: str) -> str:
    """In "Well... I never expected ......!", only the dots that look most like a gap are one."""

    def likeness(dots: re.Match[str]) -> int:
        stands_alone = dots.start() == 0 or text[dots.start() - 1] == " "
        is_long = dots[0].count(".") + 3 * dots[0].count("…") > 3
        return int(stands_alone or is_long)

    best = max(map(likeness, _DOTS.finditer(text)), default=0)

    def gap(dots: re.Match[str]) -> str:
        if likeness(dots) < best:
            return dots[0]
        full_stop = "." if dots[0] == "…." else ""
        return GAP + full_stop + (" " if text[dots.end() : dots.end() + 1].isalnum() else "")

    return _DOTS.sub(gap, text)


def has_gap(raw: str) -> bool:
    """Whether it has something that is surely a gap. "Wait for it..." may as well be a card."""
    raw = raw[:MOST_LETTERS]
    return bool(_SURE_GAP.search(_UNDERSCORED.sub(r"\2", raw) if "_" in raw else raw))


def is_question(raw: str) -> bool:
    return bool(_ENDS_AS_QUESTION.search(raw[-8:]))


def is_like_a_prompt(raw: str) -> bool:
    return is_question(raw) or "..." in raw or "…" in raw or has_gap(raw)


def ends_a_sentence(raw: str) -> bool:
    return raw.endswith((".", "!", "?", "…"))
