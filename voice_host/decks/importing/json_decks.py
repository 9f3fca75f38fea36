"""Reads decks in JSON and JSON5. The tools differ in their keys and nesting, so one walk serves them all."""

import re
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import pyjson5

from voice_host.decks.format import Place
from voice_host.decks.importing.entries import Document, Entry, Group
from voice_host.decks.importing.vocabulary import PROMPTS, Pile, colour_named, is_rare_colour, pile_of_type
from voice_host.decks.limits import MOST_CELLS, MOST_ENTRIES, MOST_NESTING, TOO_DEEP, check_limit
from voice_host.decks.line_numbers import JsonPath, lines_of_list_items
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
_TEXT_KEYS = ("text", "content", "description", "value")
_TYPE_KEYS = ("type", "cardtype", "kind", "colour", "color")
_PICK_KEYS = ("pick", "numanswers", "numresponses")
_PACK_KEYS = ("expansion", "pack", "set")


def is_json(text: str) -> bool:
    return bool(_START.match(text))


def read_json(text: str, file: Path, coloured: bool | None) -> Document:

    walk = _Walk(text, file, coloured)
    walk.visit(_parsed(text, file), (), "")
    if not walk.document.groups:
        raise UserError(
            f'{file}: this JSON holds no deck. It needs lists such as "black" and "white", '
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


def _fields(table: dict[str, Any]) -> dict[str, Any]:
    return {key.lower().translate(_NOT_IN_A_KEY): value for key, value in table.items()}


def _first(fields: dict[str, Any], keys: tuple[str, ...]) -> Any:
    return next((fields[key] for key in keys if key in fields), None)


def _word(fields: dict[str, Any], keys: tuple[str, ...]) -> str:
    value = _first(fields, keys)
    return tidy(value) if isinstance(value, str) else ""


class _Walk:
    def __init__(self, text: str, file: Path, coloured: bool | None) -> None:
        self._text = text
        self._coloured = coloured
        self.document = Document(file, "JSON")
        # The compact form keeps all cards in two lists, and each pack points into them.
        self._shared: dict[Pile, list[Entry]] = {}
        self._entry_count = 0

    @cached_property
    def _lines(self) -> dict[JsonPath, int]:
        return lines_of_list_items(self._text) if "\n" in self._text.strip() else {}

    def _locate(self, path: JsonPath) -> Place:
        line = self._lines.get(path, 1)
        item = f"entry {int(path[-1]) + 1}" + (f" of {tidy(str(path[-2]))}" if len(path) > 1 else "")
        return Place(self.document.file, f"line {line}" if line > 1 else item)

    def visit(self, value: Any, path: JsonPath, pack: str) -> None:
        if isinstance(value, dict):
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
            if isinstance(value, list) and len(key) > 1 and (pile := pile_of_type(key.removeprefix("master")))
        }
        pack = (name or pack) if path else ""
        for key, pile in piles.items():
            items = table[key]
            if pile in self._shared and all(map(_is_index, items)):
                self._point_at([int(item) for item in items], pile, (*path, key), pack)
            elif items and not _is_pack(items[0]):
                is_whole_deck = len(piles) == 1 and key.lower() in ("cards", "mastercards")
                self._add_list(items, (*path, key), None if is_whole_deck else pile, pack)
            else:
                self.visit(items, (*path, key), pack)
        for key, value in table.items():
            if key not in piles:
                self.visit(value, (*path, key), pack if pile_of_type(key) else tidy(key))

    def _add_list(self, items: list[Any], path: JsonPath, pile: Pile | None, pack: str) -> None:
        self._count(len(items))
        packs = self._pack(pack)
        groups: dict[Pile | None, Group] = {}
        entries = []
        for index, item in enumerate(items):
            entry = Entry("", partial(self._locate, (*path, index)), packs=packs.copy())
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
        if pile and len(path) == 1:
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
        if isinstance(item, dict):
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
        entry.text = text or ""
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
    return isinstance(item, str)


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
