"""Finds out from a file's content what format it has, and has it read."""

import re
from pathlib import Path

from voice_host import files
from voice_host.decks.importing.delimited import find_separator, read_rows
from voice_host.decks.importing.entries import Document, ImportFlags
from voice_host.decks.importing.lists import read_list
from voice_host.decks.importing.not_decks import refuse_binary, refuse_text
from voice_host.decks.importing.tables import read_table
from voice_host.decks.importing.trees import read_tree
from voice_host.decks.importing.workbooks import read_workbook
from voice_host.decks.limits import MOST_BYTES, MOST_ENTRIES, check_limit
from voice_host.decks.native import is_native
from voice_host.decks.texts import tidy
from voice_host.errors import UserError

# JPEG, PNG, WebP, and HEIC, which is refused with advice.
_PHOTO = rb"\xff\xd8\xff|\x89PNG|RIFF....WEBP|\0...ftyp(?:hei|mif)"
_ZIP = b"PK\x03\x04"


def read_file(file: Path, flags: ImportFlags) -> list[Document]:
    content = files.read_bytes(file, MOST_BYTES)
    if re.match(_PHOTO, content, re.DOTALL):
        # Only here, since it brings in the libraries for pictures.
        from voice_host.decks.importing.photos import read_photo

        return [read_photo(file, flags)]
    if content.startswith(_ZIP):
        sheets = [each for each in read_workbook(content, file) if each[1] and flags.wants_sheet(each[0])]
        return [read_table(rows, Document(file, "a table", tidy(name)), flags) for name, rows in sheets]
    refuse_binary(content, file)
    text = files.decode(content, file, flags.encoding)
    if text.lstrip().startswith("```"):
        # Copied from a chat or a web page. The lines stay, for their numbers.
        text = re.sub(r"(?m)^```\w*$", "", text)
    if is_native(text, file, flags.formats):
        raise UserError(f"{file}: this is a Voice Host deck already, and cannot be joined with other files.")
    if document := read_tree(text, file, flags):
        return [document]
    check_limit(file, _line_count(text), MOST_ENTRIES, "lines")
    separator = flags.separator or find_separator(text, file)
    if not flags.as_cards:
        refuse_text(text, file, is_table=bool(separator))
    if separator:
        return [read_table(read_rows(text, separator, file), Document(file, "a table"), flags)]
    lines = [(number, kept) for number, line in enumerate(text.split("\n"), 1) if (kept := line.strip())]
    return [read_list(lines, Document(file, "a list"))]


def _line_count(text: str) -> int:
    if MOST_ENTRIES < (lines := text.count("\n") + 1) <= 4 * MOST_ENTRIES:
        # Excel saves up to a million empty rows if they were ever formatted.
        return sum(bool(line.strip(' ,;\t"')) for line in text.split("\n"))
    return lines
