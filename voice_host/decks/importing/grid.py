"""The rows of a table, whatever file they come from, within the limits on size."""

from pathlib import Path
from typing import NamedTuple

from voice_host.decks.limits import MOST_CELLS, MOST_COLUMNS, MOST_ENTRIES, check_limit


class Row(NamedTuple):
    number: int
    # Only the cells with something in them, by column from 0.
    cells: dict[int, str]


class Grid:
    """Collects the rows of one file. The limits hold for all its sheets together."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self._row_count = self._cell_count = 0
        self.start_sheet()

    def start_sheet(self) -> None:
        self.rows: list[Row] = []
        self._columns: set[int] = set()

    def add(self, number: int, cells: dict[int, str], times: int = 1) -> None:
        filled = {column: text for column, cell in cells.items() if (text := cell.strip())}
        if not filled:
            return
        self._row_count += times
        self._cell_count += times * len(filled)
        self._columns.update(filled)
        self.check_width(len(self._columns))
        check_limit(self.file, self._row_count, MOST_ENTRIES, "rows")
        check_limit(self.file, self._cell_count, MOST_CELLS, "cells")
        self.rows += (Row(number + repeat, filled) for repeat in range(times))

    def check_width(self, columns: int) -> None:
        check_limit(self.file, columns, MOST_COLUMNS, "columns")


def column_letter(index: int) -> str:
    return (column_letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
