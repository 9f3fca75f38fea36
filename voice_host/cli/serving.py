"""The web flags of `play`. Nothing of the web is imported, and no port is opened, until they ask for it."""

import argparse
import os
import sys
from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING

from voice_host.cli.games import GAMES
from voice_host.errors import UserError
from voice_host.session.game_session import GameSession
from voice_host.session.loop import Host
from voice_host.session.setup import Setup

if TYPE_CHECKING:
    from voice_host.web.seat_controller import PagesByGame
    from voice_host.web.server import Server

_EVERY_NETWORK = "0.0.0.0"
_USUAL_PORT = 8000
_HIGHEST_PORT = 65535


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--web", action="store_true", help="serve a table display, and private seats for phones")
    add("--bind", metavar="ADDRESS", help="web: serve on this address only, not on every network")
    add(
        "--port", type=_port_number, metavar="N", help=f"web: {_USUAL_PORT} by default; 0 takes any free port"
    )
    add("--https", action="store_true", help="web: with a certificate made here, for a live camera")


def open_port(arguments: argparse.Namespace, stage: Setup | GameSession) -> "Server | None":
    """`stage` is a new game's set-up, or a game that is resumed."""
    options = stage.description.options if isinstance(stage, Setup) else stage.table.game.options
    if not (arguments.web or options.needs_seats):
        for flag in ("bind", "port", "https"):
            if getattr(arguments, flag) is not None and getattr(arguments, flag) is not False:
                raise UserError(f"--{flag} only works with --web.")
        return None
    return listen_now(arguments, stage)


def listen_now(arguments: argparse.Namespace, stage: Setup | GameSession) -> "Server":
    from voice_host.web.server import Server

    bind = _EVERY_NETWORK if arguments.bind is None else arguments.bind
    return Server(bind, _USUAL_PORT if arguments.port is None else arguments.port, arguments.https, stage)


def pages(host: Host, server: "Server | None", arguments: argparse.Namespace) -> AbstractContextManager[None]:
    # A screen reader would spell out a QR code block by block.
    plain = arguments.text or os.environ.get("NO_COLOR") or not sys.stdout.isatty()
    return server.serving(host, game_pages(), print_qr=not plain) if server else nullcontext()


def game_pages() -> "PagesByGame":
    return {name: game.pages for name, game in GAMES.items() if game.pages}


def _port_number(text: str) -> int:
    if not text.isdecimal() or len(text) > len(str(_HIGHEST_PORT)) or int(text) > _HIGHEST_PORT:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a port, which is a number from 0 to {_HIGHEST_PORT}"
        )
    return int(text)
