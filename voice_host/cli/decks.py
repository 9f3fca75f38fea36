"""`voice-host decks`: list, check, show and import decks."""

import argparse
import json
import os
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from voice_host import files, paths
from voice_host.cli.games import deck_formats, open_deck
from voice_host.decks.format import DeckFile, LeftOut
from voice_host.decks.importing.entries import ImportFlags
from voice_host.decks.importing.importer import assemble, read_files
from voice_host.decks.importing.packs import pack_sizes
from voice_host.decks.limits import MOST_BYTES
from voice_host.decks.loading import built_in_decks, decks_in, open_native
from voice_host.decks.native import native_text
from voice_host.decks.texts import counted, quoted, tidy
from voice_host.engine.cards import Deck, piles_of
from voice_host.errors import UserError

_DECK_HELP = "a deck's name, or a file in any format that can be imported"
_MOST_EXAMPLES = 10
_USUAL_PLAYERS = 4


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(action=_list)
    actions = parser.add_subparsers(metavar="ACTION")
    actions.add_parser("list", help="show the built-in decks and your own (the default)")

    check = actions.add_parser("check", help="find what would trip up a game", allow_abbrev=False)
    check.set_defaults(action=_check)
    check.add_argument("deck", metavar="DECK", help=_DECK_HELP)
    check.add_argument(
        "--players", type=_players, default=_USUAL_PLAYERS, metavar="N", help="the table's size (default: 4)"
    )

    show = actions.add_parser("show", help="list a deck's cards", allow_abbrev=False)
    show.set_defaults(action=_show)
    show.add_argument("deck", metavar="DECK", help=_DECK_HELP)
    show.add_argument("--json", action="store_true", help="as JSON")

    importer = actions.add_parser("import", help="make a deck of other tools' files", allow_abbrev=False)
    importer.set_defaults(action=_import)
    _add_import_arguments(importer)


def _add_import_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    many: dict[str, Any] = {"action": "append", "default": []}
    add("files", nargs="+", type=Path, metavar="FILE", help="JSON, YAML, text, CSV, TSV, xlsx, ods or photos")
    goal = parser.add_mutually_exclusive_group(required=True)
    goal.add_argument("--output", type=Path, metavar="FILE", help="the deck to write, as TOML")
    goal.add_argument("--list-packs", action="store_true", help="show the packs, and write nothing")
    add("--force", action="store_true", help="replace the output if it exists")
    add("--name", default="", help="the deck's name")
    add("--language", type=_language, default="", metavar="CODE", help="such as en or de")
    add("--pack", dest="packs", **many, metavar="NAME", help="take only this pack; repeat for more")
    add("--two-cards", action="store_true", help="keep bubbles with two gaps: the judge picks two cards")
    add = parser.add_argument_group("if the content does not tell").add_argument
    add("--game", choices=tuple(deck_formats()), default="", help="the game that the deck is for")
    where = "a file, a sheet, a column (header or letter) or a type; may be repeated"
    add("--bubbles", dest="prompts", **many, metavar="WHERE", help=f"the bubbles: {where}")
    add("--cards", **many, metavar="WHERE", help=f"the cards: {where}")
    add("--text", default="", metavar="COLUMN", help="the column of texts, beside one of types or colours")
    add("--sheet", dest="sheets", **many, metavar="NAME", help="read only this sheet; repeat for more")
    add("--header", type=int, metavar="ROW", help="the header's row, or 0 if there is none")
    numbers = "keep the sheet's numbers, or count from 1"
    add("--numbers", choices=("printed", "order"), default="", help=numbers)
    add("--as-cards", action="store_true", help="read the lines as cards, though they look like code")
    add("--separator", type=_separator, default="", metavar="MARK", help="between cells: one mark, or tab")
    add("--encoding", type=_encoding, default="", metavar="NAME", help="such as cp1250")


def _players(given: str) -> int:
    if not re.fullmatch("[1-9][0-9]?", given) or given == "1":
        raise argparse.ArgumentTypeError(f"{given!r} is not a number of players")
    return int(given)


def _language(given: str) -> str:
    if given and not re.fullmatch("[a-z]{2,3}", given.lower()):
        raise argparse.ArgumentTypeError(f"{given!r} is not a language code such as en or de")
    return given.lower()


def _separator(given: str) -> str:
    if given.lower() in ("tab", r"\t"):
        return "\t"
    if len(given) > 1 or given in ('"', " ", "\n", "\r"):
        raise argparse.ArgumentTypeError(f"{given!r} cannot separate cells: give one mark, or the word tab")
    return given


def _encoding(given: str) -> str:
    try:
        b"test".decode(given or "utf-8", "ignore")
    except (LookupError, UnicodeError):
        raise argparse.ArgumentTypeError(f"{given!r} is not a known encoding") from None
    return given


def run(arguments: argparse.Namespace) -> int:
    status: int = arguments.action(arguments)
    return status


def _size(deck: Deck) -> str:
    return " and ".join(counted(len(pile), name[:-1]) for name, pile in piles_of(deck).items())


def _summary(source: DeckFile[Any]) -> str:
    return f"{source.game.capitalize()}, {source.deck.language}, {_size(source.deck)}"


def _list(_: argparse.Namespace) -> int:
    decks = built_in_decks()
    decks |= {name: file for name, file in decks_in(paths.user_decks()).items() if name not in decks}
    width = max(map(len, decks))
    for name, file in decks.items():
        try:
            summary = _summary(open_deck(str(file)))
        except UserError as error:
            summary = f"cannot be used: {error}"
        print(f"{tidy(name):{width}}  {summary}")
    print(f"\nA deck saved as NAME.toml in {paths.user_decks()} is listed here too.")
    return 0


def _check(arguments: argparse.Namespace) -> int:
    source = open_deck(arguments.deck)
    findings = list(deck_formats()[source.game].check(source, arguments.players))
    for left in source.skipped:
        print(f"{left.place()}: warning: {quoted(left.text)} is skipped because {left.reason}.")
    for left in source.repeats:
        print(f"{left.place()}: warning: {quoted(left.text)} is a duplicate, and is played only once.")
    for card, message, is_warning in findings:
        print(f"{source.place_of(card)}: {'warning' if is_warning else 'problem'}: {message}.")
    problems = sum(not finding.is_warning for finding in findings)
    warnings = len(findings) - problems + len(source.skipped) + len(source.repeats)
    counts = f"{counted(problems, 'problem')}, {counted(warnings, 'warning')}"
    print(f"{source.deck.name}: {_summary(source)}. {counts if problems or warnings else 'All is well'}.")
    return 1 if problems else 0


def _show(arguments: argparse.Namespace) -> int:
    source = open_deck(arguments.deck)
    deck = source.deck
    keys = ("number", "text", "colour") if deck_formats()[source.game].coloured else ("number", "text")
    piles = {
        name: [{key: getattr(card, key) for key in keys} for card in pile]
        for name, pile in piles_of(deck).items()
    }
    if arguments.json:
        print(json.dumps({"name": deck.name, "language": deck.language} | piles))
        return 0
    print(f"{deck.name}: {_summary(source)}.")
    for name, pile in piles.items():
        line = "{number}, {colour}: {text}" if "colour" in keys else "{number}: {text}"
        print("", *(f"{name[:-1].capitalize()} {line.format_map(card)}" for card in pile), sep="\n")
    return 0


def _import(arguments: argparse.Namespace) -> int:
    given = {
        each.name: getattr(arguments, each.name) for each in fields(ImportFlags) if each.name in arguments
    }
    flags = ImportFlags(deck_formats(), **given)
    if arguments.list_packs:
        _list_packs(arguments.files, flags)
        return 0
    output: Path = arguments.output
    if os.path.realpath(output) in map(os.path.realpath, arguments.files):
        raise UserError(f"{output}: this is a file to import. Choose another --output.")
    if os.path.lexists(output) and not arguments.force:
        raise UserError(f"{output}: this file already exists. Choose another --output, or add --force.")
    source = _read(arguments.files, flags)
    content = native_text(source.deck, source.game).encode()
    if len(content) > MOST_BYTES:
        raise UserError(f"{output}: the deck would be larger than the limit of {MOST_BYTES / 1e6:g} MB.")
    if output.parent == paths.user_decks():
        files.make_folder(output.parent)
    files.write_whole(output, content)
    _report(source, output)
    return 0


def _read(inputs: list[Path], flags: ImportFlags) -> DeckFile[Any]:
    source = open_native(inputs[0], flags.formats) if len(inputs) == 1 else None
    if source is None:
        return assemble(read_files(inputs, flags), flags)
    name, language = tidy(flags.name) or source.deck.name, flags.language or source.deck.language
    return replace(source, deck=replace(source.deck, name=name, language=language))


def _list_packs(inputs: list[Path], flags: ImportFlags) -> None:
    packs = pack_sizes(read_files(inputs, flags))
    for number, (name, bubbles, cards) in enumerate(packs, 1):
        print(f"{number}. {name}: {counted(bubbles, 'bubble')}, {counted(cards, 'card')}")
    print("Choose with --pack, by name or number." if packs else "There are no packs to choose from.")


def _report(source: DeckFile[Any], output: Path) -> None:
    for note in source.notes:
        print(note)
    print(f"Kept {_size(source.deck)}.")
    by_reason: defaultdict[str, list[LeftOut]] = defaultdict(list)
    for left in source.skipped:
        by_reason[left.reason].append(left)
    for reason, skipped in by_reason.items():
        each = ", each" if len(skipped) > 1 else ""
        _examples(f"Skipped {len(skipped):,}{each} because {reason}:", skipped)
    if source.repeats:
        _examples(f"Merged {counted(len(source.repeats), 'duplicate')}:", source.repeats)
    for lack in deck_formats()[source.game].shortages(source.deck, _USUAL_PLAYERS):
        print(f"Warning: {lack.message}.")
    print(f"Wrote {output}. Give it to `voice-host play` or `voice-host print` as the deck.")


def _examples(heading: str, entries: Sequence[LeftOut]) -> None:
    print(heading)
    for left in entries[:_MOST_EXAMPLES]:
        print(f"  {left.place()}: {quoted(left.text)}")
    if len(entries) > _MOST_EXAMPLES:
        print(f"  and {len(entries) - _MOST_EXAMPLES:,} more, which `voice-host decks check FILE` lists")
