"""Where things stand in a TOML or JSON file, which the parsers do not tell. Only messages need it."""

import json
import re
from collections import defaultdict

_TOML_TOKENS = re.compile(
    r'''"""(?:[^"\\]|\\.|"(?!""))*+"{3,5}|"(?:[^"\\\n]|\\.)*+"'''
    r"""|'''.*?'{3,5}|'[^'\n]*'|\#[^\n]*|[\[\]{},=\n]|[^\s\[\]{},=\#"']+""",
    re.DOTALL,
)
_JSON_TOKENS = re.compile(
    r""""(?:[^"\\]++|\\.)*+"|'(?:[^'\\]++|\\.)*+'|//[^\n]*|/\*.*?\*/|[\[\]{},:\n]|[^\s\[\]{},:"'/]+""",
    re.DOTALL,
)
JsonPath = tuple[str | int, ...]


class TomlLines:
    """The lines of a valid file's top-level keys, and of the entries of its top-level lists."""

    def __init__(self, text: str) -> None:
        self.keys: dict[str, int] = {}
        self.entries: defaultdict[str, list[int]] = defaultdict(list)
        line, depth = 1, 0
        statement: list[str] = []
        in_table = False
        previous = ""
        for token in _TOML_TOKENS.findall(text):
            if token == "\n":
                line += 1
                if depth == 0:
                    statement = []
                continue
            if token[0] == "#":
                continue
            if len(statement) < 4:
                statement.append(token.strip("\"'"))
                in_table = in_table or statement == ["["]
                match statement:
                    case ["[", "[", key, "]"]:
                        self.keys.setdefault(key, line)
                        self.entries[key].append(line)
                    case ["[", key, "]"]:
                        self.keys.setdefault(key, line)
                    case [key, "="] if not in_table:
                        self.keys[key] = line
            if not in_table and depth == 1 and previous in ("[", ",") and token != "]":
                self.entries[statement[0]].append(line)
            depth += (token in ("[", "{")) - (token in ("]", "}"))
            line += token.count("\n")
            previous = token


def lines_of_items(text: str) -> dict[JsonPath, int]:
    """The line on which each item of each list or object begins. The text must be valid."""
    lines: dict[JsonPath, int] = {}
    path: list[str | int] = []
    line = 1
    previous = ""
    for match in _JSON_TOKENS.finditer(text):
        token = match[0]
        if token != "\n" and token[0] != "/":
            if token in ("]", "}"):
                path.pop()
            elif token == ":":
                path[-1] = _key(previous)
                lines[tuple(path)] = line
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
