"""Finds a table's header, and works out what each column holds."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from voice_host.storage.importing.grid import Row, column_letter
from voice_host.storage.importing.markup import ends_a_sentence, has_gap, is_like_a_bubble
from voice_host.storage.importing.parts import Choices
from voice_host.storage.importing.vocabulary import colour_named, is_label, pile_of_type, roles_of
from voice_host.storage.texts import quoted

_ROWS_ABOVE_HEADER = 20
_SAMPLE = 300
_NUMBER = re.compile(r"#? ?(\d{1,9})(?:[.,]0*)?")
_ASIDE = re.compile(r"\([^()]*\)")


def whole_number(cell: str) -> int | None:
    number = _NUMBER.fullmatch(cell)
    return int(number[1]) if number else None


def _is_number(cell: str) -> bool:
    return whole_number(cell) is not None


def _is_type_or_colour(cell: str) -> bool:
    return bool(pile_of_type(cell) or colour_named(cell))


@dataclass
class Column:
    index: int
    header: str
    # The filled cells below the header.
    cells: list[str]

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
            return "bubbles"
        if self.share(_is_number) > 0.6 and not {"bubbles", "cards"} & set(roles[:1]):
            return next((role for role in roles if role in ("number", "pick")), "count")
        if self.share(_is_type_or_colour) > 0.6 or "colour" in roles[:1]:
            return "label"
        repeats = len(self.cells) > 3 and len(set(self.cells)) <= len(self.cells) / 3
        for role in roles:
            if role not in ("number", "pack") or is_label(self.header) or repeats:
                return role
        return "other" if repeats else ""


def columns_of(rows: list[Row], header: Row | None) -> list[Column]:
    cells = defaultdict(list)
    for row in rows:
        for index, cell in row.cells.items():
            cells[index].append(cell)
    headers = header.cells if header else {}
    return [Column(index, headers.get(index, ""), cells[index]) for index in sorted(cells)]


def split_off_header(rows: list[Row], choices: Choices) -> tuple[list[Row], Row | None, list[Row]]:
    """The titles, the header if there is one, and the cards."""
    if choices.header is not None:
        titles = [row for row in rows if row.number < choices.header]
        header = next((row for row in rows if row.number == choices.header), None)
        return titles, header, [row for row in rows if row.number > choices.header]
    top = rows[:_ROWS_ABOVE_HEADER]
    labels = [column.index for column in columns_of(rows[:_SAMPLE], None) if _holds_labels(column)]
    first_card = next((place for place, row in enumerate(top) if _holds_cards(row, labels)), None)
    candidates = top[:first_card]
    scores = [_headerness(row, choices, above_cards=first_card is not None) for row in candidates]
    if any(scores):
        place = scores.index(max(scores))
        header = rows[place]
        return rows[:place], header, [row for row in rows[place + 1 :] if row.cells != header.cells]
    place = next((place for place, row in enumerate(top) if len(row.cells) > 1 or place == first_card), 0)
    return rows[:place], None, rows[place:]


def _holds_labels(column: Column) -> bool:
    return len(column.cells) > 1 and column.share(_is_type_or_colour) > 0.5


def _holds_cards(row: Row, label_columns: list[int]) -> bool:
    cells = [_ASIDE.sub("", cell[:200]).strip() for cell in row.cells.values()]
    if len(cells) == 1:
        return has_gap(cells[0])
    # In "Card, A llama" the first cell is the row's type, and in "Card, Text" a header.
    if all(map(is_label, cells)):
        return False
    is_labelled = any(_is_type_or_colour(row.cells.get(index, "")) for index in label_columns)
    return is_labelled or any(map(is_like_a_bubble, cells))


def _headerness(row: Row, choices: Choices, above_cards: bool) -> int:
    cells = list(row.cells.values())
    if any(len(cell) > 1 and choices.mentions(cell) for cell in cells):
        return 1000
    if len(cells) == 1:
        return int(is_label(cells[0]))
    named = sum(bool(roles_of(cell)) and not _is_sentence(cell) for cell in cells)
    if named < 2 and any(map(_is_sentence, cells)):
        return 0
    return 2 + 2 * named if named or above_cards else 0


def _is_sentence(cell: str) -> bool:
    return ends_a_sentence(cell) and not is_label(cell)
