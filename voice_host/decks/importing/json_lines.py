"""Where the values of a JSON or JSON5 text stand, which the parsers do not tell. Only messages need it."""

import json
import re

JsonPath = tuple[str | int, ...]

_TOKENS = re.compile(
    r""""(?:[^"\\]++|\\.)*+"|'(?:[^'\\]++|\\.)*+'|//[^\n]*|/\*.*?\*/|[\[\]{},:\n]|[^\s\[\]{},:"'/]+""",
    re.DOTALL,
)


def lines_of_list_items(text: str) -> dict[JsonPath, int]:
    """The line on which each item of each list begins. The text must be valid."""
    lines: dict[JsonPath, int] = {}
    path: list[str | int] = []
    line = 1
    previous = ""
    for match in _TOKENS.finditer(text):
        token = match[0]
        if token != "\n" and token[0] != "/":
            if token in ("]", "}"):
                path.pop()
            elif token == ":":
                path[-1] = _key(previous)
            elif previous in ("[", ",") and isinstance(index := path[-1], int):
                path[-1] = index + 1
                lines[tuple(path)] = line
            if token in ("[", "{"):
                path.append(-1 if token == "[" else "")
            previous = token
        line += token.count("\n")
    return lines


def _key(token: str) -> str:
    if "\\" in token:
        try:
            return str(json.loads(token))
        except ValueError:
            return token
    return token[1:-1] if token[0] in "\"'" else token
