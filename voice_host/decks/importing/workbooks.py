"""Reads the cells of xlsx and ods workbooks as text.

Spreadsheet libraries build a sheet's whole grid before a limit can apply, so that a tiny file with one far or
much-repeated cell takes all memory. These readers stream, and keep only the cells that are filled.
"""

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from xml.parsers import expat

from voice_host.decks.importing.grid import Grid, Row
from voice_host.decks.limits import MOST_CELLS, MOST_LETTERS, MOST_NESTING, MOST_SHEETS, MOST_UNPACKED_BYTES
from voice_host.errors import UserError

Attributes = dict[str, str]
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
            if "content.xml" in archive.namelist():
                reader = _OpenDocument(Grid(file))
                package.parse("content.xml", reader)
                if reader.is_spreadsheet:
                    return reader.sheets
    except _DAMAGE:
        raise UserError(f"{file}: this workbook is damaged or locked. Open it and save it again.") from None
    raise UserError(f"{file}: this is an archive or a document, not a workbook. Save it as xlsx, ods or CSV.")


class _Handler:
    """Is told of a part's elements, by their names without a prefix. Text arrives in `pieces`."""

    def __init__(self) -> None:
        self.pieces: list[str] = []

    def start(self, tag: str, attributes: Attributes) -> None:
        raise NotImplementedError

    def end(self, tag: str) -> None:
        self.pieces.clear()


class _Package:
    def __init__(self, archive: zipfile.ZipFile, file: Path) -> None:
        self._archive = archive
        self.file = file
        self._bytes_left = MOST_UNPACKED_BYTES
        self._tags_left = _TAGS_PER_CELL * MOST_CELLS

    def _chunks(self, part: str) -> Iterator[bytes]:
        with self._archive.open(part) as stream:
            while chunk := stream.read(1 << 22):
                yield chunk

    def _check_size(self, part: str) -> None:
        # The archive gives out no more than the size that it states.
        self._bytes_left -= self._archive.getinfo(part).file_size
        if self._bytes_left < 0:
            limit = f"{MOST_UNPACKED_BYTES / 1e6:g} MB"
            raise UserError(f"{self.file}: unpacks to more than the limit of {limit}.")
        # Counting is far quicker than parsing.
        self._tags_left -= sum(chunk.count(b"<") for chunk in self._chunks(part))
        if self._tags_left < 0:
            raise UserError(f"{self.file}: more cells than the limit of {MOST_CELLS:,}.")

    def parse(self, part: str, handler: _Handler) -> None:
        self._check_size(part)
        depth = 0

        def start(tag: str, attributes: Attributes) -> None:
            nonlocal depth
            depth += 1
            if depth > MOST_NESTING:
                raise UserError(f"{self.file}: nested deeper than the limit of {MOST_NESTING} levels.")
            handler.start(tag.rpartition(":")[2], attributes)

        def end(tag: str) -> None:
            nonlocal depth
            depth -= 1
            handler.end(tag.rpartition(":")[2])

        def refuse_entities(*_: object) -> None:
            raise UserError(f"{self.file}: this workbook defines XML entities, which no spreadsheet does.")

        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = start
        parser.EndElementHandler = end
        parser.CharacterDataHandler = handler.pieces.append
        parser.EntityDeclHandler = refuse_entities
        for chunk in self._chunks(part):
            parser.Parse(chunk, False)
        parser.Parse(b"", True)

    def elements(self, part: str, tag: str) -> list[Attributes]:
        collector = _Collector(tag)
        self.parse(part, collector)
        return collector.found


class _Collector(_Handler):
    def __init__(self, tag: str) -> None:
        super().__init__()
        self._tag = tag
        self.found: list[Attributes] = []

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag == self._tag:
            self.found.append({name.rpartition(":")[2]: value for name, value in attributes.items()})


def _excel_sheets(package: _Package) -> Iterator[Sheet]:
    strings: list[str] = []
    parts = {}
    grid = Grid(package.file)
    for link in package.elements("xl/_rels/workbook.xml.rels", "Relationship"):
        parts[link["Id"]] = posixpath.normpath(posixpath.join("/xl", link["Target"])).lstrip("/")
        if link["Type"].endswith("/sharedStrings"):
            package.parse(parts[link["Id"]], _Excel(grid, strings))
    sheets = package.elements("xl/workbook.xml", "sheet")
    if len(sheets) > MOST_SHEETS:
        raise UserError(f"{package.file}: more sheets than the limit of {MOST_SHEETS:,}.")
    for sheet in sheets:
        if sheet.get("state", "visible") == "visible":
            grid.start_sheet()
            package.parse(parts[sheet["id"]], _Excel(grid, strings))
            yield sheet["name"], grid.rows


class _Excel(_Handler):
    """Reads a sheet into the grid, or the texts that all sheets share into `strings`."""

    def __init__(self, grid: Grid, strings: list[str]) -> None:
        super().__init__()
        self._grid = grid
        self._strings = strings
        self._row = 0
        self._column = -1
        self._cells: dict[int, str] = {}
        self._kind = ""
        self._runs: list[str] = []

    def start(self, tag: str, attributes: Attributes) -> None:
        self.pieces.clear()
        if tag == "c":
            self._kind = attributes.get("t", "n")
            self._column = _column_of(attributes["r"]) if "r" in attributes else self._column + 1
        elif tag == "row":
            self._row = int(attributes.get("r", self._row + 1))
            self._column = -1

    def end(self, tag: str) -> None:
        if tag in ("t", "v"):
            self._runs.append("".join(self.pieces))
        elif tag == "rPh":
            # A guide to pronunciation, not part of the text.
            self._runs.pop()
        elif tag == "si":
            self._strings.append(self._take_text())
        elif tag == "c" and (text := self._take_text()):
            self._cells[self._column] = self._shown(text)
        elif tag == "row":
            self._grid.add(self._row, self._cells)
            self._cells = {}

    def _take_text(self) -> str:
        text = _capped("".join(self._runs))
        self._runs.clear()
        return _EXCEL_ESCAPE.sub(lambda code: chr(int(code[1], 16)), text) if "_x" in text else text

    def _shown(self, value: str) -> str:
        if self._kind == "s":
            return self._strings[int(value)]
        if self._kind == "b":
            return "TRUE" if value == "1" else "FALSE"
        return f"{float(value):.15g}" if self._kind == "n" else value


def _column_of(reference: str) -> int:
    column = 0
    for letter in reference.rstrip("0123456789")[:3].upper():
        column = 26 * column + int(letter, 36) - 9
    return column - 1


def _capped(text: str) -> str:
    """Still past the limit if it was, and small however many cells share it."""
    return text.strip()[: 2 * MOST_LETTERS]


class _OpenDocument(_Handler):
    def __init__(self, grid: Grid) -> None:
        super().__init__()
        self.is_spreadsheet = False
        self.sheets: list[Sheet] = []
        self._grid = grid
        self._hidden_styles: set[str] = set()
        self._style = ""
        self._row = self._column = 0
        self._row_repeats = self._cell_repeats = 1
        self._cells: dict[int, str] = {}
        self._value = ""
        self._before_comment = 0

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag in ("table-cell", "covered-table-cell"):
            self.pieces.clear()
            self._cell_repeats = max(1, int(attributes.get("table:number-columns-repeated", 1)))
            self._value = attributes.get("office:string-value") or attributes.get("office:value", "")
        elif tag == "table-row":
            self._row_repeats = max(1, int(attributes.get("table:number-rows-repeated", 1)))
            self._column = 0
        elif tag in ("s", "tab", "line-break", "p"):
            self.pieces.append(" ")
        elif tag == "annotation":
            self._before_comment = len(self.pieces)
        elif tag == "table":
            self._start_sheet(attributes)
        elif tag == "style":
            self._style = attributes.get("style:name", "")
        elif tag == "table-properties" and attributes.get("table:display") == "false":
            self._hidden_styles.add(self._style)
        elif tag == "spreadsheet":
            self.is_spreadsheet = True

    def _start_sheet(self, attributes: Attributes) -> None:
        if len(self.sheets) >= MOST_SHEETS:
            raise UserError(f"{self._grid.file}: more sheets than the limit of {MOST_SHEETS:,}.")
        self._grid.start_sheet()
        self._row = 0
        if attributes.get("table:style-name") not in self._hidden_styles:
            self.sheets.append((attributes.get("table:name", ""), self._grid.rows))

    def end(self, tag: str) -> None:
        if tag in ("table-cell", "covered-table-cell"):
            if text := _capped("".join(self.pieces)) or self._value:
                self._grid.check_width(len(self._cells) + self._cell_repeats)
                self._cells.update(
                    dict.fromkeys(range(self._column, self._column + self._cell_repeats), text)
                )
            self._column += self._cell_repeats
        elif tag == "table-row":
            self._grid.add(self._row + 1, self._cells, self._row_repeats)
            self._row += self._row_repeats
            self._cells = {}
        elif tag == "annotation":
            del self.pieces[self._before_comment :]
