"""The rows of a table, whatever file they come from, within the limits on size."""

from pathlib import Path
from typing import NamedTuple

from voice_host.decks.limits import MOST_CELLS, MOST_COLUMNS, MOST_ENTRIES
from voice_host.errors import UserError


class Row(NamedTuple):
    number: int
    # Only the cells with something in them, by column from 0.
    cells: dict[int, str]


class Grid:
    """Collects the rows of one file. The limits hold for all its sheets together."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self._rows_left = MOST_ENTRIES
        self._cells_left = MOST_CELLS
        self._columns: set[int] = set()
        self.rows: list[Row] = []

    def start_sheet(self) -> None:
        self.rows = []
        self._columns = set()

    def add(self, number: int, cells: dict[int, str], times: int = 1) -> None:
        filled = {column: text for column, cell in cells.items() if (text := cell.strip())}
        if not filled:
            return
        self._rows_left -= times
        self._cells_left -= times * len(filled)
        self._columns.update(filled)
        self.check_width(len(self._columns))
        if self._rows_left < 0:
            raise UserError(f"{self.file}: more rows than the limit of {MOST_ENTRIES:,}.")
        if self._cells_left < 0:
            raise UserError(f"{self.file}: more cells than the limit of {MOST_CELLS:,}.")
        self.rows += (Row(number + repeat, filled) for repeat in range(times))

    def check_width(self, columns: int) -> None:
        if columns > MOST_COLUMNS:
            raise UserError(f"{self.file}: more columns than the limit of {MOST_COLUMNS:,}.")


def column_letter(index: int) -> str:
    return (column_letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
