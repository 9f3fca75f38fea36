"""Where things stand in a TOML file, which the parser does not tell. Only messages need it."""

import re
from collections import defaultdict

_TOKENS = re.compile(
    r'''"""(?:[^"\\]|\\.|"(?!""))*+"{3,5}|"(?:[^"\\\n]|\\.)*+"'''
    r"""|'''.*?'{3,5}|'[^'\n]*'|\#[^\n]*|[\[\]{},=\n]|[^\s\[\]{},=\#"']+""",
    re.DOTALL,
)


class TomlLines:
    """The lines of a valid file's top-level keys, and of the entries of its top-level lists."""

    def __init__(self, text: str) -> None:
        self.keys: dict[str, int] = {}
        self.entries: defaultdict[str, list[int]] = defaultdict(list)
        line, depth = 1, 0
        statement: list[str] = []
        in_table = False
        previous = ""
        for token in _TOKENS.findall(text):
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
