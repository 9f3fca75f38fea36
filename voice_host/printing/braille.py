"""Braille labels as a BRF file, translated by liblouis."""

import shutil
import subprocess
import textwrap
import unicodedata
from itertools import zip_longest
from typing import Any, NamedTuple

from voice_host.errors import UserError
from voice_host.printing.codes import Label
from voice_host.printing.formats import SheetLayout
from voice_host.printing.printer import Printer

# Which character stands for which dots. It has to match the embosser's setting.
ENCODINGS = {"us": "en-us-brf.dis", "euro": "de-eurobrl6.dis"}
PAGE_LINES = 25
_PAGE_CELLS = 40
_FEWEST_CELLS = 8
_GUTTER = 2
_CELL_MM, _LINE_MM = 6.2, 10.0
# lou_translate cuts a line off at 2,048 cells, and a letter that its table lacks takes up to ten.
_LETTERS_AT_ONCE = 180


class BrailleFile(NamedTuple):
    brf: bytes
    pages: int
    # How many have more lines than a card has room for.
    too_tall: int


def braille_labels(
    printer: Printer[Any],
    card: SheetLayout,
    table: str = "",
    cells: int | None = None,
    columns: int = 1,
    encoding: str = "us",
) -> BrailleFile:
    """One label for each face, whose lines run along the card's long side unless `cells` says otherwise."""
    width = int(card.height / _CELL_MM) if cells is None else cells
    if width < _FEWEST_CELLS or columns < 1:
        raise UserError(f"Braille labels need at least {_FEWEST_CELLS} cells in a line, and one column.")
    if (needed := columns * (width + _GUTTER) - _GUTTER) > _PAGE_CELLS:
        raise UserError(f"These braille labels need {needed} cells across, and a page has {_PAGE_CELLS}.")
    table = table or printer.words["braille_table"]
    texts = _translate(list(map(_text, printer.labels())), table, ENCODINGS[encoding])
    # A hyphen in BRF is as often a contraction as a hyphen.
    labels = [textwrap.wrap(text, width, break_on_hyphens=False) for text in texts]
    pages = _side_by_side(_paginate(labels), columns, width + _GUTTER)
    brf = "".join("".join(f"{line}\r\n" for line in page) + "\f" for page in pages)
    too_tall = sum(len(label) > card.width // _LINE_MM for label in labels)
    return BrailleFile(brf.encode("ascii"), len(pages), too_tall)


def _text(label: Label) -> str:
    # The colour comes early, so that it survives when a long label is trimmed.
    text = " ".join(f"{label.number} {label.colour and label.colour + '.'} {label.text}".split())
    return "".join(letter for letter in text if not _is_decoration(letter))


def _is_decoration(letter: str) -> bool:
    """Emoji and their joiners, which liblouis would spell out as code points."""
    picture = unicodedata.category(letter) in ("So", "Sk", "Cn") and ord(letter) >= 0x2300
    return picture or letter in "\u200d\u20e3\ufe0e\ufe0f"


def _translate(texts: list[str], table: str, display: str) -> list[str]:
    program = shutil.which("lou_translate")
    if not program:
        raise UserError(
            "--braille needs liblouis, and its program lou_translate was not found. "
            "On Debian and Ubuntu install liblouis-bin, on macOS `brew install liblouis`, "
            "and on Windows put it on the PATH."
        )
    parts = [textwrap.wrap(text, _LETTERS_AT_ONCE, break_on_hyphens=False) for text in texts]
    lines = [line for part in parts for line in part]
    # liblouis reads a backslash as the start of an escape.
    typed = "".join(f"{line}\n" for line in lines).replace("\\", "\\\\")
    tables = table if ".dis" in table else f"{display},{table}"
    result = subprocess.run([program, "--forward", tables], input=typed.encode(), capture_output=True)
    translated = result.stdout.decode("ascii", errors="ignore").splitlines()
    # It exits with 0 even when the table is missing.
    if result.returncode or len(translated) != len(lines):
        cause = result.stderr.decode(errors="replace").strip().partition("\n")[0] or "it gave no reason"
        raise UserError(f"liblouis could not translate with the table {table}: {cause}.")
    answers = iter(translated)
    return [" ".join(word for _ in part for word in next(answers).split()) for part in parts]


def _paginate(labels: list[list[str]]) -> list[list[str]]:
    """An empty line to cut along follows each label, and none is split unless it is longer than a page."""
    pages: list[list[str]] = []
    for label in labels:
        if pages and len(pages[-1]) + 1 + len(label) <= PAGE_LINES:
            pages[-1] += ["", *label]
        else:
            pages += [label[start : start + PAGE_LINES] for start in range(0, len(label), PAGE_LINES)]
    return pages


def _side_by_side(strips: list[list[str]], columns: int, pitch: int) -> list[list[str]]:
    return [
        [
            "".join(line.ljust(pitch) for line in row).rstrip()
            for row in zip_longest(*strips[start : start + columns], fillvalue="")
        ]
        for start in range(0, len(strips), columns)
    ]
