"""Reads decks in JSON, YAML and TOML. The tools differ only in keys and nesting, so one walk serves all."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

import pyjson5
import rtoml

from voice_host.decks.format import LatePlace, Place
from voice_host.decks.importing.entries import Document, Entry, Group, ImportFlags
from voice_host.decks.importing.vocabulary import PROMPTS, Pile, colour_named, is_rare_colour, pile_of_type
from voice_host.decks.importing.yaml_decks import is_yaml, parse_yaml
from voice_host.decks.limits import MOST_CELLS, MOST_ENTRIES, MOST_NESTING, TOO_DEEP, check_limit
from voice_host.decks.line_numbers import JsonPath, lines_of_items
from voice_host.decks.texts import tidy
from voice_host.engine.cards import GAP
from voice_host.errors import UserError

_COMMENTS = r"(?:\s++|//[^\n]*+|/\*(?s:.*?)\*/)*+"
# A text list may begin with "[Black cards]" or "{} ruined the wedding."
_START = re.compile(
    rf"""{_COMMENTS}(?:\{{{_COMMENTS}(?:["']|[\w$]+\s*:|\}}\s*\Z|\Z)|\[{_COMMENTS}(?:["'\[{{]|\]\s*\Z|\Z))"""
)
_NOT_IN_A_KEY = str.maketrans("", "", "_- ")
_NAME_KEYS = ("name", "packname", "deckname", "title")
_TEXT_KEYS = ("text", "content", "description", "value", "cardtext")
_TYPE_KEYS = ("type", "cardtype", "kind", "colour", "color")
_PICK_KEYS = ("pick", "numanswers", "numresponses")
_PACK_KEYS = ("expansion", "pack", "set")
_TOML_LIST = re.compile(r"(?m)^(?:[\w-]+ *= *\[|\[\[[\w.-]+\]\]$)")
# The key of a card in an object of cards, such as "17", "w17" or a UUID.
_ID = re.compile(r"[^\W\d]{0,8}[_-]?\d+|[0-9a-f-]{16,}")


def read_tree(text: str, file: Path, flags: ImportFlags) -> Document | None:
    """None if the text is in none of these formats."""
    find_lines: Callable[[], dict[JsonPath, int]] = dict
    if _START.match(text) and not flags.as_cards:
        kind = "JSON"
        if re.match(r"\s*\{.*\} *\n\s*\{", text):
            # JSON Lines, as databases export them.
            text = "[" + re.sub(r"(?m)(?<=\}) *$", ",", text) + "]"
        tree = _parsed(text, file)
        if "\n" in text.strip():
            find_lines = partial(lines_of_items, text)
    elif is_yaml(text, file) and not flags.as_cards:
        kind, (tree, lines) = "YAML", parse_yaml(text, file)
        find_lines = lines.copy
    elif tree := _toml(text, file):
        kind = "TOML"
    else:
        return None
    walk = _Walk(Document(file, kind), find_lines, flags.coloured)
    walk.visit(tree, (), "")
    if not walk.document.groups:
        raise UserError(
            f'{file}: this {kind} holds no deck. It needs lists such as "black" and "white", '
            f'"calls" and "responses", or "{PROMPTS}" and "cards".'
        )
    return walk.document


def _parsed(text: str, file: Path) -> Any:
    check_limit(file, sum(map(text.count, "{[,")), MOST_CELLS, "values")
    try:
        return pyjson5.decode(text, MOST_NESTING)
    except pyjson5.Json5NestingTooDeep:
        raise UserError(f"{file}: {TOO_DEEP}.") from None
    except pyjson5.Json5DecoderException as error:
        near = re.search(r"near (\d+)", str(error.message))
        position = int(near[1]) if near else len(text)
        line = text.count("\n", 0, max(0, position - 1)) + 1
        cause = f"{text[position - 1 : position]!r} is not expected here"
        if isinstance(error, pyjson5.Json5EOF):
            cause = "the file ends before what begins here is closed"
        raise UserError(f"{file}, line {line}: this is not valid JSON: {cause}.") from None


def _toml(text: str, file: Path) -> dict[str, Any]:
    with suppress(rtoml.TomlParsingError):
        if _TOML_LIST.search(text[:100_000]):
            check_limit(file, sum(map(text.count, "{[,\n")), MOST_CELLS, "values")
            return rtoml.loads(text)
    return {}


def _fields(table: dict[str, Any]) -> dict[str, Any]:
    return {key.lower().translate(_NOT_IN_A_KEY): value for key, value in table.items()}


def _first(fields: dict[str, Any], keys: tuple[str, ...]) -> Any:
    return next((fields[key] for key in keys if key in fields), None)


def _word(fields: dict[str, Any], keys: tuple[str, ...]) -> str:
    value = _first(fields, keys)
    return tidy(value) if isinstance(value, str) else ""


class _Walk:
    def __init__(
        self, document: Document, find_lines: Callable[[], dict[JsonPath, int]], coloured: bool | None
    ) -> None:
        self.document = document
        self._find_lines = cache(find_lines)
        self._coloured = coloured
        # The compact form keeps all cards in two lists, and each pack points into them.
        self._shared: dict[Pile, list[Entry]] = {}
        self._entry_count = 0

    def _locate(self, path: JsonPath) -> Place:
        line = self._find_lines().get(path, 1)
        key = path[-1] + 1 if isinstance(path[-1], int) else tidy(path[-1])
        item = f"entry {key}" + (f" of {tidy(str(path[-2]))}" if len(path) > 1 else "")
        return Place(self.document.file, f"line {line}" if line > 1 else item)

    def visit(self, value: Any, path: JsonPath, pack: str) -> None:
        if not path and _is_keyed_list(value) and all(map(_ID.fullmatch, value)):
            self._add_list(value, path, None, "")
        elif isinstance(value, dict):
            self._visit_table(value, path, pack)
        elif isinstance(value, list) and value:
            if not path and _is_card(value[0]):
                self._add_list(value, path, None, "")
                return
            for index, item in enumerate(value):
                if isinstance(item, dict):
                    self._visit_table(item, (*path, index), f"Pack {index + 1}")

    def _visit_table(self, table: dict[str, Any], path: JsonPath, pack: str) -> None:
        fields = _fields(table)
        name = _word(fields, _NAME_KEYS)
        if not path:
            self.document.name = name
        self.document.language = self.document.language or _word(fields, ("language", "lang", "locale"))
        piles = {
            key: pile
            for key, value in table.items()
            if len(key) > 1 and (pile := pile_of_type(key.removeprefix("master"))) and _is_list(value)
        }
        pack = (name or pack) if path else ""
        for key, pile in piles.items():
            items = table[key]
            if isinstance(items, list) and pile in self._shared and all(map(_is_index, items)):
                self._point_at([int(item) for item in items], pile, (*path, key), pack)
            elif items and (isinstance(items, dict) or not _is_pack(items[0])):
                is_whole_deck = len(piles) == 1 and key.lower() in ("cards", "mastercards")
                self._add_list(items, (*path, key), None if is_whole_deck else pile, pack)
            else:
                self.visit(items, (*path, key), pack)
        for key, value in table.items():
            if key not in piles:
                self.visit(value, (*path, key), pack if pile_of_type(key) else tidy(key))

    def _add_list(
        self, items: list[Any] | dict[str, Any], path: JsonPath, pile: Pile | None, pack: str
    ) -> None:
        self._count(len(items))
        packs = self._pack(pack)

        def locate(index: int | str) -> Place:
            return self._locate((*path, index))

        groups: dict[Pile | None, Group] = {}
        entries = []
        for index, item in items.items() if isinstance(items, dict) else enumerate(items):
            entry = Entry("", LatePlace(locate, index), packs=packs.copy())
            own_pile = self._fill(entry, item)
            entries.append(entry)
            kind = pile or own_pile
            groups.setdefault(kind, Group([], kind)).entries.append(entry)
        if pile is None and self._is_coloured(entries):
            self.document.groups.append(Group(entries, "cards", coloured=True))
            return
        for entry in entries:
            entry.number = None
        self.document.groups.extend(groups.values())
        if pile and len(path) == 1 and isinstance(items, list):
            self._shared[pile] = entries

    def _is_coloured(self, entries: list[Entry]) -> bool:
        coloured = [entry for entry in entries if colour_named(entry.colour)]
        is_sure = any(entry.number or is_rare_colour(entry.colour) for entry in coloured)
        return len(coloured) > len(entries) / 2 and (is_sure if self._coloured is None else self._coloured)

    def _count(self, entries: int) -> None:
        self._entry_count += entries
        check_limit(self.document.file, self._entry_count, MOST_ENTRIES, "entries")

    def _fill(self, entry: Entry, item: Any) -> Pile | None:
        """Returns the pile that the item itself names."""
        pile = None
        if self.document.kind == "YAML":
            item = _with_colon(item)
        if _is_text_and_picks(item):
            item, entry.picks = item
        elif isinstance(item, dict):
            fields = _fields(item)
            item = _first(fields, _TEXT_KEYS)
            if len(fields) > 1 or item is None:
                pile = pile_of_type(_word(fields, _TYPE_KEYS))
                picks = str(_first(fields, _PICK_KEYS))
                entry.picks = int(picks) if picks.isdecimal() and len(picks) < 4 else 1
                entry.colour = _word(fields, ("colour", "color"))
                entry.number = str(fields["number"]) if "number" in fields else None
                entry.packs = entry.packs or self._pack(_word(fields, _PACK_KEYS))
        text = _text_of(item)
        entry.text, entry.one_card = text or "", _repeats_one_slot(item)
        if text is None and not entry.colour:
            entry.fault = "it is not text"
        return pile

    def _point_at(self, indexes: list[int], pile: Pile, path: JsonPath, pack: str) -> None:
        entries = self._shared[pile]
        packs = self._pack(pack)
        for position, index in enumerate(indexes):
            if not 0 <= index < len(entries):
                self._count(1)
                fault = "its pack points at a card that is not in the file"
                entry = Entry(str(index), partial(self._locate, (*path, position)), packs=packs, fault=fault)
                self.document.groups.append(Group([entry], pile))
            elif entries[index].packs[-1:] != packs:
                entries[index].packs += packs

    def _pack(self, name: str) -> list[str]:
        packs = [name] if name else []
        self.document.packs += packs
        return packs


def _is_index(item: Any) -> bool:
    if isinstance(item, str):
        return item.isdecimal() and len(item) < 10
    return type(item) is int or (type(item) is float and item.is_integer())


def _is_pack(item: Any) -> bool:
    return isinstance(item, dict) and any(
        isinstance(value, list) and pile_of_type(key) for key, value in item.items()
    )


def _is_card(item: Any) -> bool:
    if isinstance(item, dict):
        return not _is_pack(item) and _first(_fields(item), (*_TEXT_KEYS, "colour", "color")) is not None
    return isinstance(item, str) or _is_text_and_picks(item)


def _is_list(value: Any) -> bool:
    return isinstance(value, list) or _is_keyed_list(value)


def _is_keyed_list(value: Any) -> bool:
    """An object of cards by their ids, as Firebase and others export a list."""
    if not isinstance(value, dict) or not value or _is_card(value):
        return False
    has_ids = all(map(_ID.fullmatch, value))
    return all(_is_card(item) and (has_ids or isinstance(item, dict)) for item in value.values())


def _is_text_and_picks(item: Any) -> bool:
    return isinstance(item, list) and list(map(type, item)) == [str, int]


def _with_colon(item: Any) -> Any:
    """To YAML, the card "Breaking news: ___" is a key and a value unless it is in quotes."""
    if isinstance(item, dict) and len(item) == 1 and not _is_card(item):
        ((key, rest),) = item.items()
        return f"{key}: {rest}".strip() if isinstance(rest, str) else item
    return item


def _repeats_one_slot(item: Any) -> bool:
    """In Massive Decks, a gap with an index takes the card of an earlier gap."""
    if not isinstance(item, list):
        return False
    pieces = (piece for line in item for piece in (line if isinstance(line, list) else [line]))
    slots = [piece.get("index") for piece in pieces if isinstance(piece, dict) and "text" not in piece]
    return len(slots) > 1 and slots[0] in (None, 0, "0") and all(slot in (0, "0") for slot in slots[1:])


def _text_of(item: Any) -> str | None:
    if isinstance(item, str) or type(item) in (int, float):
        return str(item)
    if not isinstance(item, list):
        return None
    if all(isinstance(piece, str) for piece in item):
        # CrCast: the pieces between the gaps.
        return GAP.join(item)
    # Massive Decks: lines of pieces, where an object without text is a gap.
    lines = item if all(isinstance(line, list) for line in item) else [item]
    pieces = [
        [piece.get("text", GAP) if isinstance(piece, dict) else piece for piece in line] for line in lines
    ]
    if not all(isinstance(piece, str) for line in pieces for piece in line):
        return None
    return " ".join(map("".join, pieces))
