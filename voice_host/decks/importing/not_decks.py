"""Refuses code, markup, databases and prose, whose lines would otherwise become cards."""

import re
from collections import Counter
from itertools import pairwise
from pathlib import Path
from typing import Any

import rtoml

from voice_host.decks.importing.vocabulary import pile_named
from voice_host.errors import UserError

_FORMATS: dict[str, Any] = rtoml.loads(Path(__file__).with_name("unread.toml").read_text("utf-8"))
_SAMPLE_LETTERS = 100_000
_SAMPLE_LINES = 400
_LONGEST_LINE = 300
_MOST_CODE = 0.3
_MOST_WRAPPED = 0.1
_MOST_INDENTS = 3
_FEWEST_PROMPTS = 0.04
_GAP = re.compile(r"(?<![\w(\[.])_+(?![\w(])")
_FRAME = re.compile(r"</?[\w:.-]+(?: [^<>]*)?>|[\])}{\[(]+[;,]?")
_COMMENT = re.compile(r"#+(?: |$)|//|-- |--$|\* |;")
# Unlike single lines of code, these are not even in a programmers' deck. The rows of a dump may be any text.
_DUMP = re.compile(
    r"(?im)^(?:COPY \S+ (?:\(.*\) )?FROM stdin;|CREATE TABLE [^\n(]*\(\n"
    r"|-- (?:MySQL|MariaDB|PostgreSQL).* dump)"
)
_SENTENCE_GOES_ON = re.compile(r".*(?:,|\b(?:the|a|an|of|and|to|in|that|is|or|der|die|das|und|zu|von))")


def refuse_binary(content: bytes, file: Path) -> None:
    for kind, start in _FORMATS["starts"].items():
        if re.match(start.encode(), content):
            raise _refusal(file, f"this is {kind}")


def refuse_text(text: str, file: Path, is_table: bool) -> None:
    sample = text[:_SAMPLE_LETTERS].lstrip()
    for kind, start in _FORMATS["openings"].items():
        if re.match(start, sample[:5000]):
            raise _refusal(file, f"this is {kind}")
    if kind := "SQL" if _DUMP.search(sample) else _kind_by_lines(sample, file, is_table):
        raise _refusal(
            file, f"this looks like {kind}", " If its lines are the cards, import with --as-cards."
        )


def _refusal(file: Path, cause: str, way_out: str = "") -> UserError:
    return UserError(f"{file}: {cause}. Save the cards as xlsx, ods, CSV or plain text.{way_out}")


def _has_both_headings(lines: list[str]) -> bool:
    """Lines or columns headed "Prompts" and "Answers" settle it, however the cards are punctuated."""
    headings = [line.removesuffix(":") for line in lines] + re.split(r"[,;\t]", lines[0] if lines else "")
    return len({pile_named(heading) for heading in headings if heading.isalpha()} - {None, ""}) > 1


def _kind_by_lines(sample: str, file: Path, is_table: bool) -> str:
    indented = [line for line in sample.split("\n") if line.strip() and not _COMMENT.match(line.lstrip())]
    lines = [_shortened(line.strip()) for line in indented[:_SAMPLE_LINES]]
    if _has_both_headings(lines):
        return ""
    patterns = {kind: re.compile(pattern) for kind, pattern in _FORMATS["lines"].items()}
    kinds = [next((kind for kind in patterns if patterns[kind].fullmatch(line)), "") for line in lines]
    named, count = (Counter(filter(None, kinds)).most_common(1) or [("program code", 0)])[0]
    marks = re.compile(_FORMATS["marks"])
    plain = [line for kind, line in zip(kinds, lines, strict=True) if not kind]
    code = len(lines) - sum(is_table or not marks.search(line) for line in plain)
    seems_a_deck = pile_named(file.name) or sum(map(_is_plain_prompt, plain)) > _FEWEST_PROMPTS * len(lines)
    if file.suffix.lower() in _FORMATS["suffixes"].split():
        is_code = code > 0
    elif seems_a_deck:
        # Its cards may well quote code, so only lone tags and brackets count.
        frame = sum(bool(_FRAME.fullmatch(line)) for line in lines)
        is_code = frame > max(2, _MOST_CODE * len(lines)) or count > max(2, 0.9 * len(lines))
    else:
        # One odd card does not make a short list code.
        is_code = code > max(1, _MOST_CODE * len(lines)) or code == len(lines) > 0
    if is_code or seems_a_deck:
        return named if is_code else ""
    indents = Counter(len(line) - len(line.lstrip()) for line in indented)
    is_laid_out = not is_table and sum(count > 2 for count in indents.values()) > _MOST_INDENTS
    wrapped = sum(_is_wrapped(line, following) for line, following in pairwise(lines))
    return "running text" if is_laid_out or wrapped > max(2, _MOST_WRAPPED * len(lines)) else ""


def _is_plain_prompt(line: str) -> bool:
    return bool(_GAP.search(line)) and " " in line and not re.search(r"""^[<{/-]|[(=:,] ?['"`]""", line)


def _shortened(line: str) -> str:
    """Both ends tell what a line is. Its middle would only make the patterns slow."""
    return line[: _LONGEST_LINE - 50] + line[-50:] if len(line) > _LONGEST_LINE else line


def _is_wrapped(line: str, following: str) -> bool:
    if len(line) < 55 or "\t" in line or not following[0].islower():
        return False
    # Cards in lower case have no stop either, but they end with a whole phrase and hold no sentence's end.
    return bool(_SENTENCE_GOES_ON.fullmatch(line) or re.search(r"\. [A-Z].*\w$", line))
