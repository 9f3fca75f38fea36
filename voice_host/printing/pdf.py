"""Typesets cards and stickers.

Everything reaches Typst as one JSON value, so no card's text is ever read as markup. The templates import
no packages, so Typst has nothing to fetch.
"""

import json
from itertools import cycle, islice
from pathlib import Path
from typing import Any, NamedTuple

import typst

from voice_host.printing import fonts, formats
from voice_host.printing.printer import Data, Piece, Printer, number_and_code

FEWEST_BLANKS = 6
_TEMPLATES = Path(__file__).parent / "templates"


class Printout(NamedTuple):
    pdf: bytes
    # Of cards or labels, without the rules.
    sheets: int
    grid: formats.SheetLayout
    notes: list[str]


def print_cards(
    printer: Printer[Any],
    paper: str = "a4",
    large: bool = False,
    extras: bool = True,
    wake_word: str = "",
    low_ink: bool = False,
    blanks: int = FEWEST_BLANKS,
) -> Printout:
    """The extras are the cover card, the blanks and the rules."""
    grid = formats.LARGE_CARDS if large else formats.STANDARD_CARDS
    pieces = printer.pieces(emoji=bool(fonts.families()["emoji"]), low_ink=low_ink)
    if extras:
        pieces += extra_pieces(printer, len(pieces), grid.cells, blanks)
    words = printer.words | {"wake_word": wake_word or printer.words["wake_word"]}
    data: Data = {"large": large, "low_ink": low_ink, "rules": extras, "pieces": pieces, "words": words}
    data |= printer.template_data()
    pdf = _typeset("sheets.typ", printer, paper, grid, data)
    texts, emoji = "".join(label.text for label in printer.labels()), data.get("emoji", "")
    return Printout(pdf, -(-len(pieces) // grid.cells), grid, fonts.font_notes(texts, emoji))


def extra_pieces(
    printer: Printer[Any], printed: int, per_sheet: int, fewest: int = FEWEST_BLANKS
) -> list[Piece]:
    """The cover card, and blanks up to the end of a sheet."""
    cover, blanks = printer.extras()
    count = fewest + -(printed + 1 + fewest) % per_sheet
    return [cover, *sorted(islice(cycle(blanks), count), key=lambda piece: piece.front["kind"])]


def print_stickers(printer: Printer[Any], paper: str = "a4") -> Printout:
    grid, stickers = formats.LABELS[paper], list(map(number_and_code, printer.labels()))
    pdf = _typeset("stickers.typ", printer, paper, grid, {"stickers": stickers})
    return Printout(pdf, -(-len(stickers) // grid.cells), grid, [])


def _typeset(main: str, printer: Printer[Any], paper: str, grid: formats.SheetLayout, data: Data) -> bytes:
    common = {
        "name": printer.deck.name,
        "language": printer.deck.language,
        "words": printer.words,
        "paper": formats.PAPERS[paper],
        "grid": grid._asdict(),
        "fonts": fonts.families(),
    }
    # To Typst, the game's template lies beside the shared ones.
    files = (*_TEMPLATES.glob("*.typ"), printer.folder / "cards.typ")
    project: Any = {"main.typ" if file.name == main else file.name: file.read_bytes() for file in files}
    return typst.compile(
        project, font_paths=fonts.system_fonts(), sys_inputs={"data": json.dumps(common | data)}
    )
