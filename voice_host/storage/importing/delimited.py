"""Tells a table saved as text (CSV, TSV) from a list of sentences, and splits it into cells."""

import csv
import io
import re
from collections import Counter
from itertools import islice
from pathlib import Path

from voice_host.errors import UserError
from voice_host.storage.importing.grid import Grid, Row
from voice_host.storage.importing.vocabulary import colour_named, is_label, pile_of_type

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
    scores = {separator: _tableness(sample, separator) for separator in _SEPARATORS}
    best = max(scores, key=scores.__getitem__)
    if scores[best] >= (0.3 if named_as_table else 0.7):
        return best
    # One column: a spreadsheet still puts quotes around a cell with a comma or a quote in it.
    is_quoted = named_as_table and re.search(r'^".*(?:[,;]|"").*"$|^"[^"\n]*$', sample, re.MULTILINE)
    return _ONE_COLUMN if is_quoted else None


def _tableness(sample: str, separator: str) -> float:
    """The share of rows that the separator splits as no sentence would be, and more under a header."""
    try:
        lines = csv.reader(io.StringIO(sample), delimiter=separator)
        rows = list(islice((row for row in lines if any(map(str.strip, row))), _SAMPLE_ROWS))
    except csv.Error:
        return 0
    split = [row for row in rows if len(row) > 1]
    if not split:
        return 0
    if separator == "\t":
        # A tab before or after a sentence is only space.
        is_split = [sum(bool(cell.strip()) for cell in row) > 1 for row in split]
        share = sum(is_split) / len(rows) + (0.5 if sum(is_split) > 1 and all(is_split[:2]) else 0)
        share = max(share, len(split) / len(rows) if any(is_split) else 0)
    else:
        is_split = [separator == "|" or any(cell[:1] != " " for cell in row[1:]) for row in split]
        share = sum(is_split) / len(rows)
    labelled = [sum(_is_known(cell.strip(' "')) for cell in row) for row in split]
    has_header = max(labelled[:10]) > 1
    has_types = sum(map(bool, labelled)) > 0.8 * len(rows)
    evenness = Counter(map(len, split)).most_common(1)[0][1] / len(rows)
    return share + has_header + has_types + evenness / 10


def _is_known(cell: str) -> bool:
    return is_label(cell) or bool(pile_of_type(cell) or colour_named(cell))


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
        grid.add(start + 1, dict(enumerate(cells)))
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
    return [_unquoted(cell) for cell in _cells(separator).findall(line + separator)], 1


def _cells(separator: str) -> re.Pattern[str]:
    mark = re.escape(separator)
    return re.compile(rf'( *"(?:[^"]|"")*+" *|[^{mark}]*){mark}')


def _unquoted(cell: str) -> str:
    whole = re.fullmatch(r' *"((?:[^"]|"")*+)" *', cell)
    return whole[1].replace('""', '"') if whole else cell
