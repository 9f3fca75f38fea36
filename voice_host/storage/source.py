"""A deck together with where its cards stand in their file."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from voice_host.rules.cards import Deck

Pile = Literal["bubbles", "cards"]


class Place(NamedTuple):
    file: Path
    # Such as "line 7" or "row 3". Empty for the file as a whole.
    spot: str = ""

    def __str__(self) -> str:
        return f"{self.file}, {self.spot}" if self.spot else str(self.file)


@dataclass(frozen=True, slots=True)
class Skipped:
    place: Place
    text: str
    # Reads on from "skipped because".
    reason: str


@dataclass(frozen=True, slots=True)
class Source:
    deck: Deck
    file: Path
    place_of: Callable[[Pile, int], Place]
    # What a file of another tool holds that the deck does not.
    skipped: tuple[Skipped, ...] = ()
    notes: tuple[str, ...] = ()
