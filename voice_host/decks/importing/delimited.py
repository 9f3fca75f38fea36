"""Tells a table saved as text (CSV, TSV) from a list of sentences, and splits it into cells."""

import csv
import io
import re
from collections import Counter
from itertools import islice, pairwise
from pathlib import Path

from voice_host.decks.importing.grid import Grid, Row
from voice_host.decks.importing.vocabulary import is_label, is_type_or_colour
from voice_host.errors import UserError

_SEPARATORS = "\t;,|"
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_SAMPLE_ROWS = 200
_SAMPLE_LETTERS = 100_000
_MOST_LINES_IN_A_ROW = 50
_ONE_COLUMN = "\x1f"


def find_separator(text: str, file: Path) -> str | None:
    """None for a list of sentences, whose commas separate nothing."""
    if declared := _DECLARED.match(text):
        return declared[1]
    sample = text[:_SAMPLE_LETTERS]
    named_as_table = file.suffix.lower() in (".csv", ".tsv")
    scores = {separator: _tableness(sample, separator, named_as_table) for separator in _SEPARATORS}
    best = max(scores, key=scores.__getitem__)
    if scores[best] > (0.2 if named_as_table else 0.6):
        return best
    # One column: a spreadsheet still puts quotes around a cell with a comma or a quote in it.
    quoted = (line[1:] for line in sample.split("\n") if line.startswith('"'))
    is_quoted = named_as_table and any(line.endswith('"') or '"' not in line for line in quoted)
    return _ONE_COLUMN if is_quoted else None


def _tableness(sample: str, separator: str, named_as_table: bool) -> float:
    """The share of rows that the separator splits as no sentence would be, and more under a header."""
    try:
        lines = csv.reader(io.StringIO(sample), delimiter=separator)
        rows = list(islice((row for row in lines if any(map(str.strip, row))), _SAMPLE_ROWS))
    except csv.Error:
        return 0
    split = [row for row in rows if len(row) > 1]
    # A mark that only ever starts or ends a line separates nothing, unless a spreadsheet put it there.
    if not any(sum(bool(cell.strip()) for cell in row) > 1 for row in split):
        return 0.5 if named_as_table and len(split) == len(rows) > 0 else 0
    evenness = Counter(map(len, split)).most_common(1)[0][1] / len(rows)
    clean = [row for row in split if separator in "\t|" or not _is_prose(row)]
    top = [[cell.strip(' "') for cell in row] for row in (split if named_as_table else clean)[:5]]
    has_header = any(sum(is_label(cell) or is_type_or_colour(cell) for cell in row) > 1 for row in top)
    # Typed by hand, with a space after each comma.
    is_padded = named_as_table and evenness > 0.8 and len(rows) > 2
    return max(len(clean) / len(rows), is_padded / 2) + has_header + evenness / 10


def _is_prose(row: list[str]) -> bool:
    """In a sentence, a comma has a space after it, or digits on both sides."""
    joints = [(before, after) for before, after in pairwise(row) if after]
    return bool(joints) and all(
        after.startswith(" ") or (before[-1:].isdecimal() and after[:3].isdecimal())
        for before, after in joints
    )


def read_rows(text: str, separator: str, file: Path) -> list[Row]:
    if _DECLARED.match(text):
        text = text[text.index("\n") :]
    # A cell of any length is read, so that a text past the limit can be reported as that.
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    lines = text.split("\n")
    grid = Grid(file)
    start = 0
    while start < len(lines):
        cells, length = _row_at(lines, start, separator, file)
        if any(cells):
            grid.add(start + 1, {index: cell for index, cell in enumerate(cells) if cell})
        start += length
    return grid.rows


def _row_at(lines: list[str], start: int, separator: str, file: Path) -> tuple[list[str], int]:
    """A row's cells, and how many lines they take."""
    line = lines[start]
    if '"' not in line:
        return line.split(separator), 1
    following = (lines[index] + "\n" for index in range(start, min(len(lines), start + _MOST_LINES_IN_A_ROW)))
    reader = csv.reader(following, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        if reader.line_num > 1 and line.count('"') % 2:
            raise UserError(
                f"{file}, line {start + 1}: a quote opens a cell here and is never closed."
            ) from None
    # Typed by hand, as in: "Hello" said ___. The quotes are then part of the text.
    mark = re.escape(separator)
    return list(map(_unquoted, re.findall(rf'( *"(?:[^"]|"")*+" *|[^{mark}]*){mark}', line + separator))), 1


def _unquoted(cell: str) -> str:
    whole = re.fullmatch(r' *"((?:[^"]|"")*+)" *', cell)
    return whole[1].replace('""', '"') if whole else cell
