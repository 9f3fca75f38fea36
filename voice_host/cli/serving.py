"""The web flags of `play`. Nothing of the web is imported, and no port is opened, until they ask for it."""

import argparse
import os
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from voice_host import paths
from voice_host.cli.games import GAMES
from voice_host.engine.messages import Line, say
from voice_host.errors import UserError
from voice_host.session.game_session import GameSession
from voice_host.session.loop import Host
from voice_host.session.setup import Setup

if TYPE_CHECKING:
    from voice_host.web.address import Address
    from voice_host.web.seat_controller import PagesByGame
    from voice_host.web.seat_registry import SeatRegistry

_EVERY_NETWORK = "0.0.0.0"
_USUAL_PORT = 8000
_HIGHEST_PORT = 65535


@dataclass(frozen=True, slots=True)
class Port:
    listener: socket.socket
    address: "Address"
    registry: "SeatRegistry"
    certificate: Path | None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--web", action="store_true", help="serve a table display, and private seats for phones")
    add("--bind", metavar="ADDRESS", help="web: serve on this address only, not on every network")
    add(
        "--port", type=_port_number, metavar="N", help=f"web: {_USUAL_PORT} by default; 0 takes any free port"
    )
    add("--https", action="store_true", help="web: with a certificate made here, for a live camera")


def open_port(arguments: argparse.Namespace, stage: Setup | GameSession) -> Port | None:
    """`stage` is a new game's set-up, or a game that is resumed."""
    options = stage.description.options if isinstance(stage, Setup) else stage.table.game.options
    if not (arguments.web or options.needs_seats):
        for flag in ("bind", "port", "https"):
            if getattr(arguments, flag) is not None and getattr(arguments, flag) is not False:
                raise UserError(f"--{flag} only works with --web.")
        return None
    return listen_now(arguments, stage)


def listen_now(arguments: argparse.Namespace, stage: Setup | GameSession) -> Port:
    from voice_host.web.address import address_of, listen
    from voice_host.web.seat_registry import SeatRegistry

    registry = SeatRegistry.new() if isinstance(stage, Setup) else SeatRegistry.beside(stage.save.file)
    bind = _EVERY_NETWORK if arguments.bind is None else arguments.bind
    listener = listen(bind, _USUAL_PORT if arguments.port is None else arguments.port)
    address = address_of(listener, arguments.https)
    if not arguments.https:
        return Port(listener, address, registry, None)
    from voice_host.web.certificate import certificate_for

    return Port(listener, address, registry, certificate_for(address.host, paths.data_folder()))


@contextmanager
def pages(host: Host, port: Port | None, arguments: argparse.Namespace) -> Iterator[None]:
    """Serves them while it is entered, which may also be in mid-evening, on the game's thread."""
    if not port:
        yield
        return
    from voice_host.web.gateway import Gateway
    from voice_host.web.page_store import PageStore
    from voice_host.web.server import Server

    registry = port.registry
    host.conversation.invitation = _spoken(port.address, registry.code)
    gateway = Gateway(host, registry, port.address, PageStore(), game_pages())
    host.watchers.append(gateway)
    server = Server(gateway, port.listener, port.certificate)
    server.start()
    try:
        # A screen reader would spell out a QR code block by block.
        plain = arguments.text or os.environ.get("NO_COLOR") or not sys.stdout.isatty()
        _show(host, port.address, registry.code, with_picture=not plain)
        yield
    finally:
        gateway.page_store.close()
        server.stop()


def game_pages() -> "PagesByGame":
    return {name: game.pages for name, game in GAMES.items() if game.pages}


def _spoken(address: "Address", code: str) -> Line:
    """Numbers are spaced out, or a voice would read a port as thousands and an address as a date."""
    numbers = address.host.split(".")
    host = numbers[0] if len(numbers) == 1 else say("web-dotted", **dict(zip("abcd", numbers, strict=True)))
    pairs = ", ".join(" ".join(code[start : start + 2]) for start in range(0, len(code), 2))
    scheme = "https" if address.secure else "http"
    return say("web-invitation", scheme=scheme, host=host, port=" ".join(str(address.port)), code=pairs)


def _show(host: Host, address: "Address", code: str, with_picture: bool) -> None:
    host.captions.note(say("web-caption-address", url=address.url))
    host.captions.note(say("web-caption-code", code=code))
    if not address.reaches_phones:
        host.captions.note(say("web-caption-no-network"))
    elif with_picture:
        import segno

        segno.make_qr(address.invitation(code)).terminal(compact=True, border=2)


def _port_number(text: str) -> int:
    if not text.isdecimal() or len(text) > len(str(_HIGHEST_PORT)) or int(text) > _HIGHEST_PORT:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a port, which is a number from 0 to {_HIGHEST_PORT}"
        )
    return int(text)
