"""Money, years, units, Roman numerals and their like, written out as a person says them.

A voice reads "$500" as "dollar five hundred". The rules are data, in forms/LANGUAGE.toml, whose English
file explains them. Plain digits are left to the voice.
"""

import re
import tomllib
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any

from voice_host.grammar.numbers import ordinal_words

_FIELD = re.compile(r"\{(\d)(?::(\w+))?\}")
_ROMAN = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100}


def spoken_form(text: str, language: str) -> str:
    for pattern, rewrite in _rules(language):
        text = pattern.sub(rewrite, text)
    return text


@cache
def _rules(language: str) -> list[tuple[re.Pattern[str], Callable[[re.Match[str]], str]]]:
    file = Path(__file__).with_name("forms") / f"{language}.toml"
    if not file.is_file():
        return []
    data = tomllib.loads(file.read_text("utf-8"))
    parts = data["parts"] | {
        name: "|".join(map(re.escape, sorted(table, key=len, reverse=True)))
        for name, table in data["tables"].items()
    }
    return [
        (
            re.compile(re.sub(r"<(\w+)>", lambda name: f"(?:{parts[name[1]]})", pattern)),
            partial(_rewritten, template, data["tables"], language),
        )
        for pattern, template in data["rules"]
    ]


def _rewritten(template: str, tables: dict[str, dict[str, Any]], language: str, match: re.Match[str]) -> str:
    def field(found: re.Match[str]) -> str:
        text, form = match[int(found[1])] or "", found[2] or ""
        if form == "number":
            return str(_number(text))
        if form == "ordinal":
            return ordinal_words(_number(text), language)
        name, _, column = form.partition("_")
        return str(tables[name][text].split("/")[int(column or 0)]) if form else text

    return _FIELD.sub(field, template)


def _number(text: str) -> int:
    if text.isdecimal():
        return int(text)
    values = [_ROMAN[letter] for letter in text]
    return sum(
        -value if value < after else value for value, after in zip(values, [*values[1:], 0], strict=True)
    )
