"""Tells YAML from a list with headings and bullets, and parses it into the tree that JSON would give."""

import re
from pathlib import Path
from typing import Any

import yaml

from voice_host.decks.limits import MOST_CELLS, MOST_NESTING, TOO_DEEP, check_limit
from voice_host.decks.line_numbers import JsonPath
from voice_host.errors import UserError

_OPENING = re.compile(r"(?:\s++|#[^\n]*+|%YAML[^\n]*+)*+(?:---\s|- |[\w \"'-]{1,40}:\s)")
# What a list that was typed by hand does not have: a folded text, a nested key, or a list on one line.
_ONLY_IN_YAML = re.compile(
    r"(?m)^ *(?:-|[\w-]+:) [>|][-+]?$|^ *- (?:text|content|name|type): |^ +[\w-]+:$|^[\w-]+: \[.*[\]\[,]$"
    r"|^ *- .*\n {2,}[^\s#*-]|^(?:name|title|language): .*\n(?:.*\n){0,9}[\w-]+:\n *- "
    r"|^ *- (?:'.*'|\".*\")\n *- ['\"]|^ +\d+: |\A---\n(?:- |[\w-]+:)"
)


def is_yaml(text: str, file: Path) -> bool:
    is_named = file.suffix.lower() in (".yml", ".yaml")
    return bool(_OPENING.match(text) and (is_named or _ONLY_IN_YAML.search(text[:100_000])))


def parse_yaml(text: str, file: Path) -> tuple[Any, dict[JsonPath, int]]:
    """Also gives the line of each value. Every scalar stays text, so that a card "No" is not false."""
    check_limit(file, sum(map(text.count, "{[,\n")), MOST_CELLS, "values")
    documents: list[Any] = []
    lines: dict[JsonPath, int] = {}
    # Each open list or mapping, with its path.
    stack: list[tuple[Any, JsonPath]] = [(documents, ())]
    key: str | None = None
    anchors: dict[str, str] = {}
    try:
        # Events, since the library's own trees recurse without a limit and multiply aliases.
        for event in yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
            if isinstance(event, yaml.CollectionEndEvent):
                stack.pop()
            if not isinstance(event, yaml.NodeEvent):
                continue
            (parent, path), line = stack[-1], event.start_mark.line + 1 if event.start_mark else 1
            value = _value(event, anchors, f"{file}, line {line}")
            if isinstance(parent, list):
                path = (*path, len(parent))
                parent.append(value)
            elif key is not None:
                path, parent[key], key = (*path, key), value, None
            elif isinstance(value, str) and value not in parent:
                key = value
            else:
                raise UserError(f"{file}, line {line}: this key is repeated, or is no text.")
            lines[path] = line
            if not isinstance(value, str):
                stack.append((value, path))
            if len(stack) > MOST_NESTING:
                raise UserError(f"{file}: {TOO_DEEP}.")
    except yaml.YAMLError as error:
        mark, cause = getattr(error, "problem_mark", None), getattr(error, "problem", "a control code")
        raise UserError(
            f"{file}{f', line {mark.line + 1}' if mark else ''}: this is not valid YAML: {cause}."
        ) from None
    if len(documents) == 1:
        return documents[0], {path[1:]: line for path, line in lines.items()}
    return documents, lines


def _value(event: yaml.NodeEvent, anchors: dict[str, str], place: str) -> Any:
    if isinstance(event, yaml.ScalarEvent):
        anchors[event.anchor or ""] = event.value
        return event.value
    if isinstance(event, yaml.AliasEvent):
        if not event.anchor or event.anchor not in anchors:
            raise UserError(f"{place}: * refers to no text. If it is part of a card, put the card in quotes.")
        return anchors[event.anchor]
    return [] if isinstance(event, yaml.SequenceStartEvent) else {}
