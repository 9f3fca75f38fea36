"""What a game says about its decks, and a deck together with where its cards stand in their file."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from voice_host.engine.cards import Card, Deck

if TYPE_CHECKING:
    from voice_host.decks.importing.cards import CardMaker
    from voice_host.decks.native import Reader

AnyDeck = TypeVar("AnyDeck", bound=Deck)
AnyCard = TypeVar("AnyCard", bound=Card)
# The keys that a TOML table may have, and the types of their values.
Keys = dict[str, tuple[type, ...]]
# Finding a line can take a second pass over the file, so it waits until a message needs it.
Locator = Callable[[], "Place"]


class Place(NamedTuple):
    file: Path
    # Such as "line 7" or "row 3". Empty for the file as a whole.
    spot: str = ""

    def __str__(self) -> str:
        return f"{self.file}, {self.spot}" if self.spot else str(self.file)


@dataclass(slots=True)
class LatePlace:
    """A `Locator` for each of many cards. It is much smaller than a closure."""

    find: Callable[[Any], Place]
    key: object

    def __call__(self) -> Place:
        return self.find(self.key)


class LeftOut(NamedTuple):
    """An entry of another tool's file that is not in the deck."""

    place: Locator
    text: str
    # Reads on from "because".
    reason: str


class Finding(NamedTuple):
    """Something that loads, but would trip up a game."""

    # None for the deck as a whole.
    card: Card | None
    message: str
    # A warning may be just what the deck's author meant.
    is_warning: bool = False


@dataclass(frozen=True)
class DeckFormat(Generic[AnyDeck]):
    # The game's own keys at the top of a deck file.
    keys: Keys
    read: "Callable[[Reader], AnyDeck]"
    check: "Callable[[DeckFile[AnyDeck], int], Iterable[Finding]]" = lambda source, players: ()
    # The part of the check that says in what ways the deck is too small. An import reports it too.
    shortages: Callable[[AnyDeck, int], Iterable[Finding]] = lambda deck, players: ()
    # Makes a deck with this name and language of other tools' files.
    from_import: "Callable[[str, str, CardMaker], AnyDeck] | None" = None
    # Such files hold either cards with colours, or prompts and answers.
    coloured: bool = False


# By the name of their game.
Formats = Mapping[str, DeckFormat[Any]]


@dataclass(frozen=True)
class DeckFile(Generic[AnyDeck]):
    deck: AnyDeck
    game: str
    file: Path
    # By a card's type and number.
    locators: Mapping[tuple[type, int], Locator]
    skipped: Sequence[LeftOut] = ()
    repeats: Sequence[LeftOut] = ()
    # How the file was understood, each as a sentence.
    notes: Sequence[str] = ()

    def place_of(self, card: Card | None) -> Place:
        return self.locators[type(card), card.number]() if card else Place(self.file)
