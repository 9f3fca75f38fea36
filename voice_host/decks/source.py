"""A deck together with where its cards stand in their file."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from voice_host.games.registry import Deck

Pile = Literal["bubbles", "cards"]
PILES: tuple[Pile, Pile] = ("bubbles", "cards")


class Place(NamedTuple):
    file: Path
    # Such as "line 7" or "row 3". Empty for the file as a whole.
    spot: str = ""

    def __str__(self) -> str:
        return f"{self.file}, {self.spot}" if self.spot else str(self.file)


@dataclass(frozen=True, slots=True)
class LeftOut:
    """An entry of another tool's file that is not in the deck."""

    # A function, since finding a line can mean a second pass over the file, which play has no need of.
    place: Callable[[], Place]
    text: str
    # Reads on from "because".
    reason: str


@dataclass(frozen=True, slots=True)
class DeckFile:
    deck: Deck
    file: Path
    place_of: Callable[[Pile, int], Place]
    skipped: tuple[LeftOut, ...] = ()
    repeats: tuple[LeftOut, ...] = ()
    # How the file was understood, each as a sentence.
    notes: tuple[str, ...] = ()
