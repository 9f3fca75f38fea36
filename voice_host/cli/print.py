"""`voice-host print`: cards, stickers and braille labels for a deck."""

import argparse
import os
import sys
from pathlib import Path
from typing import Any

from voice_host import files
from voice_host.cli.flags import positive
from voice_host.cli.games import GAMES, open_deck
from voice_host.config import load_config
from voice_host.decks.texts import counted
from voice_host.errors import UserError
from voice_host.printing import formats
from voice_host.printing.braille import ENCODINGS, braille_labels
from voice_host.printing.pdf import FEWEST_BLANKS, print_cards, print_stickers
from voice_host.printing.printer import Printer, has_words
from voice_host.printing.selection import choose


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("deck", metavar="DECK", help="a deck's name or file")
    add("--output", "-o", type=Path, metavar="FILE.pdf", help="the PDF to write")
    add("--paper", type=str.lower, choices=list(formats.PAPERS), default="a4", help="default: a4")
    add("--large", action="store_true", help="large print with high contrast, on cards of twice the size")
    add("--low-ink", action="store_true", help="outlines in place of coloured areas, and nearly empty backs")
    add("--blanks", type=positive(int, 500), metavar="N", help="cards to write on (default: 6 or more)")
    add("--stickers", action="store_true", help="only numbers and codes, on label sheets")
    add("--cards", metavar="NUMBERS", help="print only these cards, such as 1-90,120")
    add("--bubbles", metavar="NUMBERS", help="print only these bubbles, each with its other side")
    add("--no-extras", action="store_true", help="leave out the cover card, the blanks and the rules")
    add("--braille", type=Path, metavar="FILE", help="write braille labels for an embosser, as BRF")
    add("--braille-table", default="", metavar="TABLE", help="a liblouis table, such as en-ueb-g1.ctb")
    add("--braille-cells", type=int, metavar="N", help="cells in a line (default: as many as fit a card)")
    add("--braille-columns", type=int, default=1, metavar="N", help="labels side by side, to save sheets")
    add("--braille-encoding", type=str.lower, choices=list(ENCODINGS), default="us", help="default: us")
    add("--config", type=Path, metavar="FILE", help="settings, for the wake word on the rules sheet")


def run(arguments: argparse.Namespace) -> int:
    _check_flags(arguments)
    wake_word = load_config(arguments.config).listening.wake_word
    source = open_deck(arguments.deck)
    if not (printer_type := GAMES[source.game].printer):
        raise UserError(f"{arguments.deck}: the cards of {source.game} cannot be printed.")
    numbers = {
        pile: given for pile in ("bubbles", "cards") if (given := getattr(arguments, pile)) is not None
    }
    printer = choose(printer_type()(source.deck), source.game, numbers)
    for file, suffix in ((arguments.output, ".pdf"), (arguments.braille, ".brf")):
        if file:
            _check_target(file, suffix, source.file)
    if not has_words(language := source.deck.language):
        _note(f"There are no printed words in the language {language!r}, so English ones are used.")
    if arguments.braille:
        _write_braille(printer, arguments)
    if arguments.output:
        _write_pdf(printer, arguments, wake_word)
    return 0


def _check_flags(arguments: argparse.Namespace) -> None:
    if not arguments.output and (arguments.stickers or not arguments.braille):
        raise UserError("print needs a file to write: add --output FILE.pdf.")
    if not arguments.braille and _braille_options(arguments) != ("", None, 1, "us"):
        raise UserError("--braille-table, -cells, -columns and -encoding need --braille FILE.")
    if arguments.blanks and (arguments.no_extras or arguments.stickers):
        raise UserError("--blanks cannot go with --no-extras or --stickers, which print no blanks.")
    targets = [os.path.realpath(file) for file in (arguments.output, arguments.braille) if file]
    if len(set(targets)) < len(targets):
        raise UserError("--output and --braille name the same file. Give each its own.")


def _braille_options(arguments: argparse.Namespace) -> tuple[str, int | None, int, str]:
    return (
        arguments.braille_table,
        arguments.braille_cells,
        arguments.braille_columns,
        arguments.braille_encoding,
    )


def _check_target(file: Path, suffix: str, deck_file: Path) -> None:
    """Only an earlier printout is replaced, so a slip of the hand cannot cost a deck or a save."""
    try:
        if not file.parent.is_dir():
            raise UserError(f"{file}: cannot be written: there is no folder {file.parent}.")
        if not file.exists():
            return
        if file.samefile(deck_file):
            raise UserError(f"{file}: this is the deck itself. Choose another name to write to.")
        if not file.is_file() or (file.suffix.lower() != suffix and file.stat().st_size):
            raise UserError(f"{file}: exists and is not a {suffix} file. Choose another name to write to.")
    except OSError as error:
        raise UserError(f"{file}: cannot be written: {error.strerror}.") from None


def _write_braille(printer: Printer[Any], arguments: argparse.Namespace) -> None:
    card = formats.LARGE_CARDS if arguments.large else formats.STANDARD_CARDS
    labels = braille_labels(printer, card, *_braille_options(arguments))
    files.write_whole(arguments.braille, labels.brf)
    count = counted(len(printer.labels()), "braille label")
    print(f"Wrote {arguments.braille}: {count} on {counted(labels.pages, 'page')}.")
    if (usual := printer.words["braille_encoding"]) != arguments.braille_encoding == "us":
        print(f"It is US-encoded. If the embosser expects Eurobraille, add --braille-encoding {usual}.")
    if labels.too_tall:
        print(f"Too long for a card: {labels.too_tall}. Fold or trim those; the number always comes first.")


def _write_pdf(printer: Printer[Any], arguments: argparse.Namespace, wake_word: str) -> None:
    if arguments.stickers:
        printout = print_stickers(printer, arguments.paper)
        what, how = f"{printout.grid.product} labels", "on one side"
    else:
        extras, blanks = not arguments.no_extras, arguments.blanks or FEWEST_BLANKS
        printout = print_cards(
            printer, arguments.paper, arguments.large, extras, wake_word, arguments.low_ink, blanks
        )
        what, how = "cards", "on both sides, flipped on the long edge"
    files.write_whole(arguments.output, printout.pdf)
    size = f"{printout.grid.width:g} x {printout.grid.height:g} mm"
    rules = "" if arguments.stickers or arguments.no_extras else ", then the rules"
    print(f"Wrote {arguments.output}: {counted(printout.sheets, 'sheet')} of {what} ({size}){rules}.")
    print(f"Print it on {arguments.paper.capitalize()} at actual size, {how}.")
    for note in printout.notes:
        _note(note)


def _note(text: str) -> None:
    print(f"voice-host: {text}", file=sys.stderr)
