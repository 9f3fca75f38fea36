"""Reads the project's own deck format, which docs/decks.md describes."""

import re
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import rtoml

from voice_host.decks.limits import HIGHEST_NUMBER, MOST_CELLS, MOST_ENTRIES, MOST_LETTERS, MOST_NESTING
from voice_host.decks.source import DeckFile, Pile, Place
from voice_host.decks.texts import tidy, with_plain_gaps
from voice_host.decks.toml_lines import TomlLines
from voice_host.engine.cards import GAP
from voice_host.errors import UserError
from voice_host.games.bubbles.cards import Bubble, BubblesDeck, PictureCard
from voice_host.games.registry import Deck
from voice_host.games.story.cards import COLOURS, Scene, StoryCard, StoryDeck

FORMAT = 1

Table = dict[str, Any]
Keys = dict[str, tuple[type, ...]]
_Card = TypeVar("_Card", Bubble, PictureCard, StoryCard)

_START = re.compile(
    r"(?:\s++|#[^\n]*+)*+"
    r"(?:(?:format|game|name|language|pictures|bubbles|cards) *=|\[\[(?:bubbles|cards)\]\])"
)
_HEAD: Keys = {"format": (int,), "game": (str,), "name": (str,), "language": (str,), "cards": (list,)}
_DECKS: dict[str, Keys] = {"bubbles": _HEAD | {"bubbles": (list,)}, "story": _HEAD | {"pictures": (str,)}}
_ENTRY: Keys = {"number": (int,), "text": (str,)}
_BUBBLE = _ENTRY | {"italic": (str,), "name": (str,), "gap": (str, list), "plural": (str,)}
_PICTURE_CARD = _ENTRY | {"picture": (str,), "plural": (bool,), "forms": (dict,)}
_STORY_CARD = _ENTRY | {"colour": (str,), "scene": (dict,)}
_SCENE: Keys = {"characters": (list,), "props": (list,), "setting": (str,)}
_TYPE_NAMES = {
    int: "a whole number",
    str: "text in quotes",
    bool: "true or false",
    list: "a list in [ ]",
    dict: "a table in { }",
}


class _Fault(Exception):
    """A cause, to which the reader adds the place."""

    def __init__(self, cause: str, key: str = "") -> None:
        super().__init__(cause)
        self.key = key


def is_native(text: str, file: Path) -> bool:
    """A .toml file counts even if it is faulty, so that its faults are told in its own terms."""
    return bool(_START.match(text)) or (file.suffix.lower() == ".toml" and not text.lstrip().startswith("{"))


def read_native(text: str, file: Path, story_named: Callable[[str], StoryDeck | None]) -> DeckFile:
    """`story_named` finds the deck that a story deck borrows its pictures from."""
    if sum(map(text.count, "{[,\n")) > MOST_CELLS:
        raise UserError(f"{file}: more values than the limit of {MOST_CELLS:,}.")
    try:
        table = rtoml.loads(text)
    except rtoml.TomlParsingError as error:
        raise _syntax_error(str(error), text, file) from None
    reader = _Reader(text, file)
    try:
        deck = reader.deck(table, story_named)
    except _Fault as fault:
        raise UserError(f"{reader.key_place(fault.key)}: {fault}.") from None
    return DeckFile(deck, file, reader.place_of)


def _syntax_error(message: str, text: str, file: Path) -> UserError:
    if "recursion" in message:
        return UserError(f"{file}: nested deeper than the limit of {MOST_NESTING} levels.")
    if len(text) < 1_000_000:
        # The standard parser is slow, but it stops at the first fault, where the quick one may run past it.
        import tomllib

        try:
            tomllib.loads(text)
        except (ValueError, RecursionError) as error:
            message = str(error) if "at line" in str(error) else message
    line = re.search(r" \(?at line (\d+)", message)
    cause = tidy(message[: line.start()] if line else message)[:200]
    if cause == r"Illegal character '\n'":
        cause = "a closing quote is missing"
    return UserError(f"{Place(file, f'line {line[1]}' if line else '')}: this is not valid TOML: {cause}.")


class _Reader:
    def __init__(self, text: str, file: Path) -> None:
        self._text = text
        self._file = file
        self._indexes: dict[Pile, dict[int, int]] = {}

    def deck(self, table: Table, story_named: Callable[[str], StoryDeck | None]) -> Deck:
        version = table.get("format", FORMAT)
        if version != FORMAT:
            raise _Fault(f"this version of Voice Host reads deck format {FORMAT}, not {version!r}", "format")
        game = str(table.get("game", "bubbles" if "bubbles" in table else "")).lower()
        if game not in _DECKS:
            raise _Fault('a deck needs game = "bubbles" or game = "story"', "game")
        _check_keys(table, _DECKS[game])
        name = tidy(table.get("name", "")) or tidy(self._file.stem)
        language = table.get("language", "en")
        if not re.fullmatch("[a-z]{2,3}", language):
            raise _Fault(f'the language must be a code such as "en" or "de", not {language!r}', "language")
        if game == "bubbles":
            bubbles = self._pile(table, "bubbles", _BUBBLE, _bubble)
            return BubblesDeck(
                name, language, bubbles, self._pile(table, "cards", _PICTURE_CARD, _picture_card)
            )
        pictures: dict[int, StoryCard] = {}
        if "pictures" in table:
            lender = story_named(table["pictures"])
            if lender is None:
                raise _Fault(
                    f"pictures must name a built-in story deck, not {table['pictures']!r}", "pictures"
                )
            pictures = {card.number: card for card in lender.cards}
        cards = self._pile(
            table,
            "cards",
            _STORY_CARD,
            lambda number, entry: _story_card(number, entry, pictures.get(number)),
        )
        return StoryDeck(name, language, cards)

    def _pile(
        self, table: Table, pile: Pile, keys: Keys, build: Callable[[int, Table], _Card]
    ) -> tuple[_Card, ...]:
        entries = table.get(pile)
        if not entries:
            raise _Fault(f"the deck has no {pile}", pile)
        if len(entries) > MOST_ENTRIES:
            raise _Fault(f"more {pile} than the limit of {MOST_ENTRIES:,}", pile)
        indexes = self._indexes[pile] = {}
        cards = []
        number = 0
        for index, entry in enumerate(entries):
            try:
                if isinstance(entry, str):
                    entry = {"text": entry}
                if not isinstance(entry, dict):
                    raise _Fault('an entry must be "text in quotes" or { text = "…" }')
                _check_keys(entry, keys)
                number = entry.get("number", number + 1)
                if not 1 <= number <= HIGHEST_NUMBER:
                    raise _Fault(f"the number must be from 1 to {HIGHEST_NUMBER:,}, not {number}")
                if indexes.setdefault(number, index) != index:
                    raise _Fault(f"number {number} is already used at {self.place_of(pile, number).spot}")
                cards.append(build(number, entry))
            except _Fault as fault:
                raise UserError(f"{self._entry_place(pile, index)}: {fault}.") from None
        return tuple(sorted(cards, key=lambda card: card.number))

    @cached_property
    def _lines(self) -> TomlLines:
        return TomlLines(self._text)

    def key_place(self, key: str) -> Place:
        line = self._lines.keys.get(key)
        return Place(self._file, f"line {line}" if line else "")

    def place_of(self, pile: Pile, number: int) -> Place:
        return self._entry_place(pile, self._indexes[pile][number])

    def _entry_place(self, pile: Pile, index: int) -> Place:
        lines = self._lines.entries[pile]
        return Place(
            self._file, f"line {lines[index]}" if index < len(lines) else f"entry {index + 1} of {pile}"
        )


def _check_keys(table: Table, keys: Keys) -> None:
    for key, value in table.items():
        if key not in keys:
            raise _Fault(f"{key!r} is not a key here. The keys are {', '.join(keys)}", key)
        if type(value) not in keys[key]:
            raise _Fault(f"{key} must be {' or '.join(_TYPE_NAMES[kind] for kind in keys[key])}", key)


def _text(table: Table, key: str, needed: bool = False) -> str:
    text = tidy(table[key]) if key in table else ""
    if needed and not text:
        raise _Fault(f"the {key} is missing or empty")
    if len(text) > MOST_LETTERS:
        raise _Fault(f"the {key} is longer than the limit of {MOST_LETTERS} letters")
    return text


def _words(values: list[Any], key: str) -> tuple[str, ...]:
    if not all(isinstance(value, str) for value in values):
        raise _Fault(f"each entry of {key} must be text in quotes")
    return tuple(map(tidy, values))


def _bubble(number: int, entry: Table) -> Bubble:
    text = with_plain_gaps(_text(entry, "text", needed=True))
    if text.count(GAP) > 2:
        raise _Fault(f"a bubble has at most two gaps, and this one has {text.count(GAP)}")
    gap = entry.get("gap", [])
    gaps = (tidy(gap),) * max(1, text.count(GAP)) if isinstance(gap, str) else _words(gap, "gap")
    if gaps and len(gaps) != max(1, text.count(GAP)):
        raise _Fault(f"gap lists {len(gaps)} forms, but it needs one for each gap of the text")
    plural = with_plain_gaps(_text(entry, "plural"))
    return Bubble(number, text, _text(entry, "italic"), _text(entry, "name"), gaps, plural)


def _picture_card(number: int, entry: Table) -> PictureCard:
    forms = entry.get("forms", {})
    if forms:
        _check_keys(forms, dict.fromkeys(forms, (str,)))
        forms = {form: _text(forms, form, needed=True) for form in forms}
    text = _text(entry, "text", needed=True)
    return PictureCard(number, text, _text(entry, "picture"), entry.get("plural", False), forms)


def _story_card(number: int, entry: Table, lent: StoryCard | None) -> StoryCard:
    colour = entry.get("colour", lent.colour if lent else "").casefold()
    if colour not in COLOURS:
        given = f", not {colour!r}" if colour else ""
        raise _Fault(f"card {number} needs a colour: one of {', '.join(COLOURS)}{given}")
    scene = lent.scene if lent else None
    if "scene" in entry:
        parts = entry["scene"]
        _check_keys(parts, _SCENE)
        characters = _words(parts.get("characters", []), "characters")
        scene = Scene(characters, _words(parts.get("props", []), "props"), _text(parts, "setting"))
    return StoryCard(number, colour, _text(entry, "text"), scene)
