"""`voice-host status`."""

import argparse
import json
from pathlib import Path

from voice_host.cli.games import GAMES
from voice_host.language.facts import choose_language
from voice_host.language.wording import Wording
from voice_host.session.captions import Captions
from voice_host.session.saves import latest_save, read_save


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("save", nargs="?", type=Path, metavar="SAVE", help="by default, the latest game")
    parser.add_argument("--json", action="store_true", help="for programs")


def run(arguments: argparse.Namespace) -> int:
    saved = read_save(arguments.save or latest_save(), GAMES)
    table = saved.table
    if arguments.json:
        print(json.dumps(table.status()))
        return 0
    wording = Wording(choose_language(saved.language), GAMES)
    wording.use_game(table.game.name, table.game.deck)
    captions = Captions(wording, bare=True)
    for line in (*table.game.recap(table.state), *(() if table.finished else table.prompt())):
        captions.note(line)
    return 0
