"""Reads and writes the project's own deck format, which docs/decks.md describes."""

import re
from collections.abc import Callable
from dataclasses import fields
from functools import cache, cached_property, partial
from json.encoder import encode_basestring
from pathlib import Path
from typing import Any

import rtoml

from voice_host.decks import limits
from voice_host.decks.format import AnyCard, DeckFile, Formats, Keys, Locator, Place
from voice_host.decks.line_numbers import TomlLines
from voice_host.decks.texts import tidy
from voice_host.engine.cards import Deck, piles_of
from voice_host.errors import UserError
from voice_host.files import toml_fault

FORMAT = 1

Table = dict[str, Any]

_HEAD: Keys = {"format": (int,), "game": (str,), "name": (str,), "language": (str,), "cards": (list,)}
_ENTRY: Keys = {"number": (int,), "text": (str,)}
_TYPE_NAMES = {
    int: "a whole number",
    str: "text in quotes",
    bool: "true or false",
    list: "a list in [ ]",
    dict: "a table in { }",
}


class Fault(Exception):
    """A cause, to which the reader adds the place."""

    def __init__(self, cause: str, key: str = "") -> None:
        super().__init__(cause)
        self.key = key


def is_native(text: str, file: Path, formats: Formats) -> bool:
    """A .toml file counts even if it is faulty, so that its faults are told in its own terms."""
    keys = "|".join([*_HEAD, *(key for each in formats.values() for key in each.keys)])
    has_key_first = re.match(rf"(?:\s++|#[^\n]*+)*+(?:(?:{keys}) *=|\[\[(?:{keys})\]\])", text)
    return bool(has_key_first) or (file.suffix.lower() == ".toml" and not text.lstrip().startswith("{"))


def read_native(text: str, file: Path, formats: Formats) -> DeckFile[Any]:
    limits.check_limit(file, sum(map(text.count, "{[,\n")), limits.MOST_CELLS, "values")
    try:
        return Reader(text, file, formats).deck_file()
    except rtoml.TomlParsingError as error:
        raise _syntax_error(str(error), text, file) from None
    except Fault as fault:
        line = TomlLines(text).keys.get(fault.key)
        raise UserError(f"{Place(file, f'line {line}' if line else '')}: {fault}.") from None


def _syntax_error(message: str, text: str, file: Path) -> UserError:
    if "recursion" in message:
        return UserError(f"{file}: {limits.TOO_DEEP}.")
    if len(text) < 1_000_000:
        # The standard parser is slow, but it stops at the first fault, where the quick one may run past it.
        import tomllib

        try:
            tomllib.loads(text)
        except (ValueError, RecursionError) as error:
            message = str(error) if "at line" in str(error) else message
    line, cause = toml_fault(text, message)
    return UserError(f"{Place(file, line)}: this is not valid TOML: {tidy(cause)[:200]}.")


class Reader:
    """Reads what all deck files share, and then lets the game read its piles."""

    def __init__(self, text: str, file: Path, formats: Formats) -> None:
        self._text = text
        self._file = file
        self._locators: dict[tuple[type, int], Locator] = {}
        self.formats = formats
        self.table = rtoml.loads(text)

    def deck_file(self) -> DeckFile[Any]:
        table, formats = self.table, self.formats
        if (version := table.get("format", FORMAT)) != FORMAT:
            raise Fault(f"this version of Voice Host reads deck format {FORMAT}, not {version!r}", "format")
        # A pile that is named after its game tells the game.
        implied = next((game for game in formats if game in table and game in formats[game].keys), "")
        if (game := str(table.get("game", implied)).lower()) not in formats:
            raise Fault("a deck needs " + " or ".join(f'game = "{game}"' for game in formats), "game")
        check_keys(table, _HEAD | formats[game].keys)
        self.name = tidy(table.get("name", "")) or tidy(self._file.stem)
        self.language: str = table.get("language", "en")
        if not re.fullmatch("[a-z]{2,3}", code := self.language):
            raise Fault(f'the language must be a code such as "en" or "de", not {code!r}', "language")
        return DeckFile(formats[game].read(self), game, self._file, self._locators)

    def pile(self, pile: str, own_keys: Keys, build: Callable[[int, Table], AnyCard]) -> tuple[AnyCard, ...]:
        """`build` makes a card of a number and an entry, or raises `Fault`."""
        entries, keys = self.table.get(pile), _ENTRY | own_keys
        if not entries:
            raise Fault(f"the deck has no {pile}", pile)
        if len(entries) > limits.MOST_ENTRIES:
            raise Fault(f"more {pile} than the limit of {limits.MOST_ENTRIES:,}", pile)
        indexes: dict[int, int] = {}
        cards = []
        number = 0
        for index, entry in enumerate(entries):
            try:
                if isinstance(entry, str):
                    entry = {"text": entry}
                if not isinstance(entry, dict):
                    raise Fault('an entry must be "text in quotes" or { text = "…" }')
                check_keys(entry, keys)
                number = entry.get("number", number + 1)
                if not 1 <= number <= limits.HIGHEST_NUMBER:
                    raise Fault(f"the number must be from 1 to {limits.HIGHEST_NUMBER:,}, not {number}")
                if (first := indexes.setdefault(number, index)) != index:
                    raise Fault(f"number {number} is already used at {self._place(pile, first).spot}")
                cards.append(card := build(number, entry))
                self._locators[type(card), number] = partial(self._place, pile, index)
            except Fault as fault:
                raise UserError(f"{self._place(pile, index)}: {fault}.") from None
        return tuple(sorted(cards, key=lambda card: card.number))

    @cached_property
    def _lines(self) -> TomlLines:
        return TomlLines(self._text)

    def _place(self, pile: str, index: int) -> Place:
        lines = self._lines.entries[pile]
        spot = f"line {lines[index]}" if index < len(lines) else f"entry {index + 1} of {pile}"
        return Place(self._file, spot)


def check_keys(table: Table, keys: Keys) -> None:
    for key, value in table.items():
        if key not in keys:
            raise Fault(f"{key!r} is not a key here. The keys are {', '.join(keys)}", key)
        if type(value) not in keys[key]:
            raise Fault(f"{key} must be {' or '.join(_TYPE_NAMES[kind] for kind in keys[key])}", key)


def text_in(table: Table, key: str, needed: bool = False) -> str:
    text = tidy(table[key]) if key in table else ""
    if needed and not text:
        raise Fault(f"the {key} is missing or empty")
    if len(text) > limits.MOST_LETTERS:
        raise Fault(f"the {key} is longer than the limit of {limits.MOST_LETTERS} letters")
    return text


def texts_in(values: list[Any], key: str) -> tuple[str, ...]:
    if not all(isinstance(value, str) for value in values):
        raise Fault(f"each entry of {key} must be text in quotes")
    return tuple(map(tidy, values))


def native_text(deck: Deck, game: str) -> str:
    """A card's keys are its fields, unless a field's metadata gives another "key"."""
    head = {"format": FORMAT, "game": game, "name": deck.name, "language": deck.language}
    sections = ["".join(f"{key} = {_value(value)}\n" for key, value in head.items())]
    for name, pile in piles_of(deck).items():
        sections.append(f"{name} = [\n" + "".join(f"  {_value(card)},\n" for card in pile) + "]\n")
    return "\n".join(sections)


def _value(value: Any) -> str:
    # TOML libraries write four lines to a card, which makes a deck hard to read and edit.
    if isinstance(value, str):
        # JSON's escapes are TOML's too.
        return encode_basestring(value).replace("\x7f", r"\u007f")
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{_key(key)} = {_value(item)}" for key, item in value.items()) + " }"
    if isinstance(value, tuple):
        return "[" + ", ".join(map(_value, value)) + "]"
    if isinstance(value, int):
        return str(value).lower()
    pairs = (
        f"{key} = {_value(item)}" for name, key in _keys_of(value.__class__) if (item := getattr(value, name))
    )
    return "{ " + ", ".join(pairs) + " }"


@cache
def _keys_of(dataclass: Any) -> list[tuple[str, str]]:
    return [(each.name, each.metadata.get("key", each.name)) for each in fields(dataclass)]


def _key(key: str) -> str:
    return key if key.isascii() and key.isidentifier() else _value(key)
