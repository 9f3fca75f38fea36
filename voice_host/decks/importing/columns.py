"""Finds a table's header, and works out what each column holds."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from voice_host.decks.importing.entries import ImportFlags
from voice_host.decks.importing.grid import Row, column_letter
from voice_host.decks.importing.markup import ends_a_sentence, has_gap, is_like_a_prompt
from voice_host.decks.importing.vocabulary import PILES, is_label, is_type_or_colour, roles_of
from voice_host.decks.texts import quoted

_ROWS_ABOVE_HEADER = 20
_SAMPLE = 300
_NUMBER = re.compile(r"#? ?(\d{1,3}[,.\s]\d{3}|\d{1,9})(?:[.,]0{0,2})?")
_PICK = re.compile(r"\bPICK (\d)\b", re.IGNORECASE)
_PICTURE = re.compile(r"\W+|https?://\S+|\S+\.(?:png|jpe?g|gif|svg|webp)", re.IGNORECASE)
_ASIDE = re.compile(r"\([^()]*\)")


def whole_number(cell: str) -> int | None:
    number = _NUMBER.fullmatch(cell)
    return int("".join(filter(str.isdecimal, number[1]))) if number else None


def picks_in(cell: str) -> int:
    """Reads "2" and "DRAW 1, PICK 2"."""
    said = _PICK.search(cell)
    return whole_number(said[1] if said else cell) or 1


@dataclass
class Column:
    index: int
    header: str
    # The rows below the header in which it is filled.
    rows: list[Row]

    @cached_property
    def cells(self) -> list[str]:
        return [row.cells[self.index] for row in self.rows]

    @property
    def names(self) -> tuple[str, ...]:
        """What a flag may call it."""
        return self.header, column_letter(self.index), str(self.index + 1)

    def __str__(self) -> str:
        return column_letter(self.index) + (f" ({quoted(self.header, 40)})" if self.header else "")

    def share(self, test: Callable[[str], object]) -> float:
        sample = self.cells[:: 1 + len(self.cells) // _SAMPLE]
        return sum(bool(test(cell)) for cell in sample) / len(sample)

    @cached_property
    def role(self) -> str:
        """A role of words/*.toml, "label" for types or colours, or "count" for unexplained numbers."""
        roles = roles_of(self.header)
        if self.share(has_gap) > 0.5:
            return "prompts"
        names_pile = bool(roles) and roles[0] in PILES
        distinct = len(set(self.cells))
        if self.share(_NUMBER.fullmatch) > 0.6 and not names_pile:
            if "number" in roles or roles == ("card",):
                return "number"
            return "pick" if "pick" in roles else "count"
        if self.share(_PICK.search) > 0.6:
            return "pick"
        if "colour" in roles[:1] or (
            self.share(is_type_or_colour) > 0.6 and not (names_pile and distinct > 2)
        ):
            return "label"
        if self.share(_PICTURE.fullmatch) > 0.6:
            return "other"
        repeats = len(self.cells) > 3 and distinct <= len(self.cells) / 3
        for role in roles:
            if role == "pack" and not (repeats or (is_label(self.header) and distinct < len(self.cells))):
                continue
            if role != "number" or is_label(self.header):
                return role
        return "other" if repeats else ""


def columns_of(rows: list[Row], header: Row | None) -> list[Column]:
    filled = defaultdict(list)
    for row in rows:
        for index in row.cells:
            filled[index].append(row)
    headers = header.cells if header else {}
    return [Column(index, headers.get(index, ""), filled[index]) for index in sorted(filled)]


def split_off_header(rows: list[Row], flags: ImportFlags) -> tuple[list[Row], Row | None, list[Row]]:
    """The titles, the header if there is one, and the cards."""
    if flags.header is not None:
        titles = [row for row in rows if row.number < flags.header]
        header = next((row for row in rows if row.number == flags.header), None)
        return titles, header, [row for row in rows if row.number > flags.header]
    top = rows[:_ROWS_ABOVE_HEADER]
    labels = [column.index for column in columns_of(rows[:_SAMPLE], None) if _holds_labels(column)]
    first_card = next((index for index, row in enumerate(top) if _holds_cards(row, labels)), None)
    first_wide = next((index for index, row in enumerate(top) if len(row.cells) > 1), 0)
    is_above_header = first_card is not None and first_card < first_wide
    if is_above_header and all(map(is_label, top[first_wide].cells.values())):
        # Whatever stands alone above a plain header is a title, even "Fill in the ___!"
        first_card = first_wide + 1
    candidates = top[:first_card]
    scores = [_headerness(row, flags, above_cards=first_card is not None) for row in candidates]
    if any(scores):
        best = [index for index, score in enumerate(scores) if score == max(scores)]
        index = best[0 if first_card is None else -1]
        header = rows[index]
        return rows[:index], header, [row for row in rows[index + 1 :] if row.cells != header.cells]
    index = first_wide if first_card is None else min(first_wide, first_card)
    return rows[:index], None, rows[index:]


def _holds_labels(column: Column) -> bool:
    return len(column.cells) > 1 and column.share(is_type_or_colour) > 0.5


def _holds_cards(row: Row, label_columns: list[int]) -> bool:
    cells = [_ASIDE.sub("", cell[:200]).strip() for cell in row.cells.values()]
    if len(cells) == 1:
        return has_gap(cells[0])
    # In "Card, A llama" the first cell is the row's type, and in "Card, Text" a header.
    if all(map(is_label, cells)):
        return False
    is_labelled = any(is_type_or_colour(row.cells.get(index, "")) for index in label_columns)
    return is_labelled or any(map(is_like_a_prompt, cells))


def _headerness(row: Row, flags: ImportFlags, above_cards: bool) -> int:
    cells = list(row.cells.values())
    if any(len(cell) > 1 and flags.mentions(cell) for cell in cells):
        return 1000
    if len(cells) == 1:
        return int(is_label(cells[0]))
    named = sum(bool(roles_of(cell)) and not _is_sentence(cell) for cell in cells)
    if named < 2 and any(map(_is_sentence, cells)):
        return 0
    return 2 + 2 * named if named or above_cards else 0


def _is_sentence(cell: str) -> bool:
    return ends_a_sentence(cell) and not is_label(cell)
