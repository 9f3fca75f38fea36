"""What the host knows of any game's cards."""

from collections.abc import Mapping, Sequence
from typing import Protocol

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
