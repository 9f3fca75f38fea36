"""Writes a deck in the project's own format, one card to a line."""

from dataclasses import fields, is_dataclass
from json.encoder import encode_basestring

from voice_host.decks.native import FORMAT
from voice_host.engine.cards import Deck, piles_of


def native_text(deck: Deck, game: str) -> str:
    """A card's keys are its fields, unless a field's metadata gives another "key"."""
    head = {"format": FORMAT, "game": game, "name": deck.name, "language": deck.language}
    sections = ["".join(f"{key} = {_value(value)}\n" for key, value in head.items())]
    for name, pile in piles_of(deck).items():
        sections.append(f"{name} = [\n" + "".join(f"  {_value(card)},\n" for card in pile) + "]\n")
    return "\n".join(sections)


def _value(value: object) -> str:
    # TOML libraries write four lines to a card, which makes a deck hard to read and edit.
    if isinstance(value, str):
        # JSON's escapes are TOML's too.
        return encode_basestring(value).replace("\x7f", r"\u007f")
    if is_dataclass(value):
        value = {each.metadata.get("key", each.name): getattr(value, each.name) for each in fields(value)}
    if isinstance(value, dict):
        pairs = (f"{_key(key)} = {_value(item)}" for key, item in value.items() if item)
        return "{ " + ", ".join(pairs) + " }"
    if isinstance(value, tuple):
        return "[" + ", ".join(map(_value, value)) + "]"
    return str(value).lower()


def _key(key: str) -> str:
    return key if key.isascii() and key.isalpha() else _value(key)
