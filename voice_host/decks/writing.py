"""Writes a deck in the project's own format, one card to a line."""

from collections.abc import Iterable
from dataclasses import asdict
from json.encoder import encode_basestring

from voice_host.decks.native import FORMAT
from voice_host.games.bubbles.cards import Bubble, BubblesDeck, PictureCard
from voice_host.games.registry import Deck
from voice_host.games.story.cards import StoryCard


def native_text(deck: Deck) -> str:
    game = "bubbles" if isinstance(deck, BubblesDeck) else "story"
    head = {"format": FORMAT, "game": game, "name": deck.name, "language": deck.language}
    sections = ["".join(f"{key} = {_value(value)}\n" for key, value in head.items())]
    if isinstance(deck, BubblesDeck):
        sections.append(_list("bubbles", map(_bubble, deck.bubbles)))
        sections.append(_list("cards", map(_picture_card, deck.cards)))
    else:
        sections.append(_list("cards", map(_story_card, deck.cards)))
    return "\n".join(sections)


def _bubble(bubble: Bubble) -> dict[str, object]:
    return {
        "number": bubble.number,
        "text": bubble.text,
        "italic": bubble.italic,
        "name": bubble.name,
        "gap": bubble.gaps,
        "plural": bubble.plural,
    }


def _picture_card(card: PictureCard) -> dict[str, object]:
    return {
        "number": card.number,
        "text": card.text,
        "picture": card.picture,
        "plural": card.plural,
        "forms": card.forms,
    }


def _story_card(card: StoryCard) -> dict[str, object]:
    scene = asdict(card.scene) if card.scene else None
    return {"number": card.number, "colour": card.colour, "text": card.text, "scene": scene}


def _list(key: str, entries: Iterable[dict[str, object]]) -> str:
    return f"{key} = [\n" + "".join(f"  {_value(entry)},\n" for entry in entries) + "]\n"


def _value(value: object) -> str:
    # TOML libraries write four lines to a card, which makes a deck hard to read and edit.
    if isinstance(value, str):
        # JSON's escapes are TOML's too.
        return encode_basestring(value).replace("\x7f", r"\u007f")
    if isinstance(value, dict):
        pairs = (f"{_key(key)} = {_value(item)}" for key, item in value.items() if item)
        return "{ " + ", ".join(pairs) + " }"
    if isinstance(value, tuple):
        return "[" + ", ".join(map(_value, value)) + "]"
    return str(value).lower()


def _key(key: str) -> str:
    return key if key.isascii() and key.isalpha() else _value(key)
