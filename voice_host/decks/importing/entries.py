"""What every reader hands on: groups of raw entries, and what the user has said about them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from voice_host.decks.format import Formats, LatePlace, Locator, Place
from voice_host.decks.importing.vocabulary import PROMPTS, Pile
from voice_host.errors import UserError


class Ambiguous(UserError):
    """The message names the flag that settles it."""


@dataclass(slots=True)
class Entry:
    text: str
    place: Locator
    # These two are as written in the file. No number: the file has none for this list.
    number: str | None = None
    colour: str = ""
    picks: int = 1
    # The file says that one card fills all its gaps.
    one_card: bool = False
    packs: list[str] = field(default_factory=list)
    after_blank: bool = False
    # Why the reader could make nothing of it.
    fault: str = ""


@dataclass(slots=True)
class Group:
    """Entries that belong together: a column, a JSON list, the lines under a heading, a whole text file."""

    entries: list[Entry]
    # Known from a header, a heading, a key or a flag.
    pile: Pile | None = None
    # Cards that each have a colour, and need no prompts.
    coloured: bool = False


@dataclass(slots=True)
class Document:
    """What was found in one file, or in one sheet of a workbook."""

    file: Path
    kind: str
    sheet: str = ""
    groups: list[Group] = field(default_factory=list)
    name: str = ""
    language: str = ""
    # Those that the file declares. Others are only named by entries.
    packs: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    # What is ambiguous, and the flag that settles it. It stops the import only if the sheet is needed.
    ambiguity: str = ""

    @property
    def place(self) -> Place:
        return Place(self.file, f'sheet "{self.sheet}"' if self.sheet else "")

    def __call__(self, row: int) -> Place:
        return Place(self.file, f"{self.place.spot}, row {row}" if self.sheet else f"line {row}")

    def locator(self, row: int) -> Locator:
        """Of a sheet's row, or a text file's line."""
        return LatePlace(self, row)


def groups_of(documents: Iterable[Document]) -> list[Group]:
    return [group for document in documents for group in document.groups]


@dataclass(slots=True)
class ImportFlags:
    """The flags of `decks import`. Whatever is empty is worked out from the content."""

    formats: Formats
    name: str = ""
    language: str = ""
    game: str = ""
    packs: Sequence[str] = ()
    sheets: Sequence[str] = ()
    # Each names a file, a sheet, a column or a value of the type column.
    prompts: Sequence[str] = ()
    cards: Sequence[str] = ()
    text: str = ""
    header: int | None = None
    numbers: str = ""
    two_cards: bool = False
    as_cards: bool = False
    separator: str = ""
    encoding: str = ""
    _matched: set[str] = field(default_factory=set)

    @property
    def coloured(self) -> bool | None:
        """Whether the game that was named has coloured cards. None if no game was named."""
        return self.formats[self.game].coloured if self.game else None

    def pile_for(self, *names: str) -> Pile | None:
        """The pile that a flag gives to the thing with these names."""
        if self._match(self.prompts, names):
            return "prompts"
        return "cards" if self._match(self.cards, names) else None

    def is_text(self, *names: str) -> bool:
        return self._match((self.text,), names)

    def wants_sheet(self, name: str) -> bool:
        return not self.sheets or self._match(self.sheets, (name,))

    def mentions(self, name: str) -> bool:
        return any(_same(name, given) for given in (*self.prompts, *self.cards, self.text))

    def unmatched(self) -> list[str]:
        """The flags that named nothing in the files."""
        flags = {PROMPTS: self.prompts, "cards": self.cards, "text": (self.text,), "sheet": self.sheets}
        return [
            f"--{flag} {given}"
            for flag, values in flags.items()
            for given in values
            if given and given not in self._matched
        ]

    def _match(self, values: Sequence[str], names: tuple[str, ...]) -> bool:
        found = {given for given in values for name in names if _same(name, given)}
        self._matched |= found
        return bool(found)


def _same(name: str, given: str) -> bool:
    return bool(given) and name.casefold() == given.strip().casefold()
