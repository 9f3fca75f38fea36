"""What the host knows of any game's cards."""

from collections.abc import Mapping, Sequence
from dataclasses import fields
from typing import Any, Protocol

# Marks the place in a text where a card's words go.
GAP = "___"


class Card(Protocol):
    @property
    def number(self) -> int: ...

    @property
    def text(self) -> str: ...


class CaptionedCard(Card, Protocol):
    """A card that can be named by its text."""

    @property
    def forms(self) -> Mapping[str, str]:
        """The text in other grammatical forms, by the form's name."""


class Deck(Protocol):
    """A frozen dataclass, which a save stores whole."""

    @property
    def name(self) -> str: ...

    @property
    def language(self) -> str: ...

    @property
    def cards(self) -> Sequence[Card]: ...


def piles_of(deck: Any) -> dict[str, tuple[Any, ...]]:
    """A deck's tuples of cards, by the names of their fields, which are plural nouns such as "cards"."""
    return {each.name: pile for each in fields(deck) if isinstance(pile := getattr(deck, each.name), tuple)}
