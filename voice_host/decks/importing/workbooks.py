"""Reads the cells of xlsx and ods workbooks as text.

Spreadsheet libraries build a sheet's whole grid before a limit can apply, so that a tiny file with one far or
much-repeated cell takes all memory. These readers stream, and keep only the cells that are filled.
"""

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from itertools import chain, takewhile
from pathlib import Path
from xml.parsers import expat

from voice_host.decks import limits
from voice_host.decks.importing.grid import Grid, Row
from voice_host.errors import UserError

# A tag's name without its prefix, such as "row" or "/row", its attributes, and the text before it.
Tag = tuple[str, dict[str, str], str]
Sheet = tuple[str, list[Row]]

_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, expat.ExpatError, EOFError, OSError),
    *(LookupError, ValueError, RuntimeError),
)
_TAGS_PER_CELL = 4
_EXCEL_ESCAPE = re.compile(r"_x([0-9A-F]{4})_")


def read_workbook(content: bytes, file: Path) -> list[Sheet]:
    """The sheets that are not hidden, in order."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            package = _Package(archive, file)
            if "xl/workbook.xml" in archive.namelist():
                return list(_excel_sheets(package))
            if "content.xml" in archive.namelist() and (sheets := _open_document_sheets(package)) is not None:
                return sheets
    except _DAMAGE:
        raise UserError(f"{file}: this workbook is damaged or locked. Open it and save it again.") from None
    raise UserError(f"{file}: this is an archive or a document, not a workbook. Save it as xlsx, ods or CSV.")


class _Package:
    def __init__(self, archive: zipfile.ZipFile, file: Path) -> None:
        self._archive = archive
        self.file = file
        self._bytes = self._tags = 0

    def _chunks(self, name: str) -> Iterator[bytes]:
        with self._archive.open(name) as stream:
            while chunk := stream.read(1 << 14):
                yield chunk

    def _check_size(self, name: str) -> None:
        # The archive gives out no more than the size that it states.
        self._bytes += self._archive.getinfo(name).file_size
        if self._bytes > (most := limits.MOST_UNPACKED_BYTES):
            raise UserError(f"{self.file}: unpacks to more than the limit of {most / 1e6:g} MB.")
        # Counting is far quicker than parsing.
        self._tags += sum(chunk.count(b"<") for chunk in self._chunks(name))
        limits.check_limit(self.file, self._tags // _TAGS_PER_CELL, limits.MOST_CELLS, "cells")

    def tags(self, name: str) -> Iterator[Tag]:
        self._check_size(name)
        tags: list[Tag] = []
        text: list[str] = []
        depth = 0

        def add(tag: str, attributes: dict[str, str] | None = None) -> None:
            nonlocal depth
            depth += -1 if attributes is None else 1
            if depth > limits.MOST_NESTING:
                raise UserError(f"{self.file}: {limits.TOO_DEEP}.")
            tags.append(
                ("/" * (attributes is None) + tag.rpartition(":")[2], attributes or {}, "".join(text))
            )
            text.clear()

        def refuse_entities(*_: object) -> None:
            raise UserError(f"{self.file}: this workbook defines XML entities, which no spreadsheet does.")

        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = parser.EndElementHandler = add
        parser.CharacterDataHandler = text.append
        parser.EntityDeclHandler = refuse_entities
        for chunk in chain(self._chunks(name), [b""]):
            parser.Parse(chunk, not chunk)
            yield from tags
            tags.clear()

    def elements(self, name: str, wanted: str) -> list[dict[str, str]]:
        found = (attributes for tag, attributes, _ in self.tags(name) if tag == wanted)
        return [{key.rpartition(":")[2]: value for key, value in each.items()} for each in found]


def _excel_sheets(package: _Package) -> Iterator[Sheet]:
    strings: list[str] = []
    names = {}
    grid = Grid(package.file)
    for link in package.elements("xl/_rels/workbook.xml.rels", "Relationship"):
        names[link["Id"]] = posixpath.normpath(posixpath.join("/xl", link["Target"])).lstrip("/")
        if link["Type"].endswith("/sharedStrings"):
            _read_excel(package.tags(names[link["Id"]]), grid, strings)
    sheets = package.elements("xl/workbook.xml", "sheet")
    limits.check_limit(package.file, len(sheets), limits.MOST_SHEETS, "sheets")
    for sheet in sheets:
        if sheet.get("state", "visible") == "visible":
            grid.start_sheet()
            _read_excel(package.tags(names[sheet["id"]]), grid, strings)
            yield sheet["name"], grid.rows


def _read_excel(tags: Iterable[Tag], grid: Grid, strings: list[str]) -> None:
    """Reads a sheet into the grid, or the texts that all sheets share into `strings`."""
    row, column, kind = 0, -1, ""
    cells: dict[int, str] = {}
    runs: list[str] = []
    for tag, attributes, text in tags:
        if tag == "c":
            kind = attributes.get("t", "n")
            column = _column_of(attributes["r"]) if "r" in attributes else column + 1
        elif tag in ("/t", "/v"):
            runs.append(text)
        elif tag in ("/si", "/c"):
            value = _EXCEL_ESCAPE.sub(lambda code: chr(int(code[1], 16)), _capped("".join(runs)))
            runs.clear()
            if tag == "/si":
                strings.append(value)
            elif value:
                cells[column] = strings[int(value)] if kind == "s" else _shown(value, kind)
        elif tag == "row":
            row, column, cells = int(attributes.get("r", row + 1)), -1, {}
        elif tag == "/row":
            grid.add(row, cells)
        elif tag == "/rPh":
            # A guide to pronunciation, not part of the text.
            runs.pop()


def _shown(value: str, kind: str) -> str:
    if kind == "b":
        return "TRUE" if value == "1" else "FALSE"
    return f"{float(value):.15g}" if kind == "n" else value


def _column_of(reference: str) -> int:
    column = 0
    for letter in reference.rstrip("0123456789")[:3].upper():
        column = 26 * column + int(letter, 36) - 9
    return column - 1


def _capped(text: str) -> str:
    """Still past the limit if it was, and small however many cells share it."""
    return text.strip()[: 2 * limits.MOST_LETTERS]


def _open_document_sheets(package: _Package) -> list[Sheet] | None:
    """None if the document is no spreadsheet."""
    sheets: list[Sheet] = []
    grid, hidden_styles, style, is_spreadsheet = Grid(package.file), set(), "", False
    tags = package.tags("content.xml")
    for tag, attributes, _ in tags:
        if tag == "table":
            limits.check_limit(package.file, len(sheets) + 1, limits.MOST_SHEETS, "sheets")
            grid.start_sheet()
            _read_open_document(takewhile(lambda each: each[0] != "/table", tags), grid)
            if attributes.get("table:style-name") not in hidden_styles:
                sheets.append((attributes.get("table:name", ""), grid.rows))
        elif tag == "style":
            style = attributes.get("style:name", "")
        elif tag == "table-properties" and attributes.get("table:display") == "false":
            hidden_styles.add(style)
        is_spreadsheet |= tag == "spreadsheet"
    return sheets if is_spreadsheet else None


def _read_open_document(tags: Iterable[Tag], grid: Grid) -> None:
    row, column, rows, columns, value, before_comment = 1, 0, 1, 1, "", 0
    cells: dict[int, str] = {}
    pieces: list[str] = []
    for tag, attributes, text in tags:
        pieces.append(text)
        if tag in ("table-cell", "covered-table-cell"):
            pieces, columns = [], max(1, int(attributes.get("table:number-columns-repeated", 1)))
            value = attributes.get("office:string-value") or attributes.get("office:value", "")
        elif tag in ("/table-cell", "/covered-table-cell"):
            if cell := _capped("".join(pieces)) or value:
                grid.check_width(len(cells) + columns)
                cells.update(dict.fromkeys(range(column, column + columns), cell))
            column += columns
        elif tag == "table-row":
            column, cells, rows = 0, {}, max(1, int(attributes.get("table:number-rows-repeated", 1)))
        elif tag == "/table-row":
            grid.add(row, cells, rows)
            row += rows
        elif tag in ("s", "tab", "line-break", "p"):
            pieces.append(" ")
        elif tag == "annotation":
            before_comment = len(pieces)
        elif tag == "/annotation":
            del pieces[before_comment:]
