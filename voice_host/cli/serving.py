"""The web flags of `play`. Nothing of the web is imported, and no port is opened, until they ask for it."""

import argparse
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from voice_host import paths
from voice_host.cli.games import GAMES
from voice_host.cli.starting import KEEPSAKE_FLAGS, STARTER, was_just_played
from voice_host.errors import UserError
from voice_host.session.game_session import GameSession
from voice_host.session.loop import Host
from voice_host.session.saves import latest_save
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
    add(
        "--https",
        action="store_true",
        help="web: with a certificate made here, for a live camera and microphone",
    )


def check_flags(arguments: argparse.Namespace, serves: bool) -> None:
    for flag in () if serves else ("bind", "port", "https"):
        if getattr(arguments, flag) is not None and getattr(arguments, flag) is not False:
            raise UserError(f"--{flag} only works with --web.")


def open_port(arguments: argparse.Namespace, stage: Setup | GameSession) -> "Server | None":
    """`stage` is a new game's set-up, or a game that is resumed."""
    options = stage.description.options if isinstance(stage, Setup) else stage.table.game.options
    wanted = arguments.web or options.needs_seats
    # With --stay, the flags are for the time when the table asks for phones.
    check_flags(arguments, serves=wanted or arguments.stay)
    if arguments.stay and isinstance(stage, GameSession):
        from voice_host.web.seat_registry import file_beside

        # The table asked for them earlier in this game.
        wanted = wanted or file_beside(stage.save.file).exists()
    return listen_now(arguments, stage) if wanted else None


def listen_now(arguments: argparse.Namespace, stage: Setup | GameSession, any_port: bool = False) -> "Server":
    """With `any_port`, a free port will do if the usual one is taken: the host says the address anyway."""
    from voice_host.web import saved_lobby
    from voice_host.web.seat_registry import SeatRegistry
    from voice_host.web.server import Server

    if isinstance(stage, GameSession):
        registry = SeatRegistry.new()
        with suppress(*[UserError] * arguments.stay):
            registry = SeatRegistry.beside(stage.save.file)
    elif resumed_lobby(arguments):
        registry = saved_lobby.reopen(GAMES)[1]
    else:
        registry = SeatRegistry.new()
        last = next(STARTER.library.saves(), None) if arguments.stay else None
        if last and not last.finished:
            # Its phones then get their seats back if the table goes on with it.
            with suppress(UserError):
                registry = msgspec.structs.replace(SeatRegistry.beside(last.file), seats={})
    bind = _EVERY_NETWORK if arguments.bind is None else arguments.bind
    try:
        return Server(
            bind, _USUAL_PORT if arguments.port is None else arguments.port, arguments.https, registry
        )
    except UserError:
        if arguments.port is not None or not (any_port or arguments.stay):
            raise
    return Server(bind, 0, arguments.https, registry)


def resumed_lobby(arguments: argparse.Namespace) -> Setup | None:
    """The set-up that phones were joining when the host stopped, if that is what --resume means."""
    file = paths.lobby_file()
    if arguments.resume is None or not file.is_file():
        return None
    if not arguments.stay:
        return _saved_lobby(arguments, file)
    # A host that stays has to come up, and must not open its pages for last week's table.
    with suppress(UserError):
        return _saved_lobby(arguments, file) if was_just_played(file.stat().st_mtime) else None
    return None


def _saved_lobby(arguments: argparse.Namespace, file: Path) -> Setup | None:
    from voice_host.web import saved_lobby

    if named := arguments.resume or arguments.save:
        setup = None if os.path.lexists(named) else saved_lobby.reopen(GAMES)[0]
        is_its_save = setup and setup.description.save == Path(named).absolute()
        return _unchanged(setup, arguments) if setup and is_its_save else None
    with suppress(UserError):
        if latest_save(arguments.game or "").stat().st_mtime_ns > file.stat().st_mtime_ns:
            return None
    setup = saved_lobby.reopen(GAMES)[0]
    chosen = setup.description
    same_game = not arguments.game or chosen.game is GAMES[arguments.game]
    return (
        _unchanged(setup, arguments) if same_game and (arguments.web or chosen.options.needs_seats) else None
    )


def _unchanged(setup: Setup, arguments: argparse.Namespace) -> Setup:
    """Refuses a flag that would otherwise be ignored."""
    chosen = setup.description
    clashing = [flag for flag in ("deck", "players", *KEEPSAKE_FLAGS) if getattr(arguments, flag) is not None]
    for name, option, _ in (each for game in GAMES.values() for each in game.options_type.declared()):
        given = getattr(arguments, name)
        value = bool(option.words.index(given)) if given and option.words else given
        if given and value != getattr(chosen.options, name, None):
            clashing.append(option.flag or name)
    if clashing:
        raise UserError(f"--{clashing[0]} cannot change the lobby that is resumed. Leave it out.")
    return setup


@contextmanager
def pages(host: Host, server: "Server | None", arguments: argparse.Namespace) -> Iterator[None]:
    """With no server, one is opened when the table asks for it."""
    evening = host.conversation.evening
    # A screen reader would spell out a QR code block by block.
    plain = arguments.text or os.environ.get("NO_COLOR") or not sys.stdout.isatty()
    with ExitStack() as closing:

        def serve() -> None:
            opened = server or listen_now(arguments, evening.stage, any_port=True)
            closing.enter_context(opened.serving(host, game_pages(), print_qr=not plain))

        evening.serve_pages = serve
        if server:
            serve()
        yield


def game_pages() -> "PagesByGame":
    return {name: game.pages for name, game in GAMES.items() if game.pages}


def _port_number(text: str) -> int:
    if not text.isdecimal() or len(text) > len(str(_HIGHEST_PORT)) or int(text) > _HIGHEST_PORT:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a port, which is a number from 0 to {_HIGHEST_PORT}"
        )
    return int(text)
