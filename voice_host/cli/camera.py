"""The flag `--camera` of `play`. Nothing that reads pictures is imported without it."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from voice_host.cli.games import GAMES
from voice_host.engine.messages import say
from voice_host.errors import UserError
from voice_host.session.loop import Host, Task
from voice_host.vision.extra import can_read_words

if TYPE_CHECKING:
    from voice_host.session.camera import CameraWatcher

_DISPLAY = "display"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--camera",
        nargs="?",
        const="",
        metavar="NAME",
        help=f"read the played cards from a webcam (its number or name), a video file, or `{_DISPLAY}`",
    )


def settle_flags(arguments: argparse.Namespace) -> None:
    # The flag's name is optional, so it takes a game's name that follows it.
    if arguments.camera and arguments.camera.lower() in GAMES and not arguments.game:
        arguments.game, arguments.camera = arguments.camera.lower(), ""
    arguments.web = arguments.web or arguments.camera == _DISPLAY


@contextmanager
def watching(host: Host, name: str | None) -> Iterator[None]:
    """Without a camera, the host says so, and the game goes on by voice."""
    watcher = None
    if name is not None:
        watcher, news = _watcher(host, name)
        host.watchers += [watcher] if watcher else []
        host.post(Task(lambda: host.conversation.announce(say(news)), interrupts=False))
    try:
        yield
    finally:
        if watcher:
            watcher.close()


def _watcher(host: Host, name: str) -> "tuple[CameraWatcher | None, str]":
    """With the key of what the host says about it."""
    if not can_read_words():
        return None, "camera-not-installed"
    from voice_host.session.camera import CameraWatcher
    from voice_host.vision.cameras import open_camera
    from voice_host.vision.frames import PostedFrames

    try:
        camera = PostedFrames() if name == _DISPLAY else open_camera(name)
    except UserError as error:
        host.captions.note(say("camera-trouble", reason=str(error)))
        return None, "camera-missing"
    rules = {key: game.camera for key, game in GAMES.items() if game.camera}
    return CameraWatcher(host, camera, rules), "camera-on"
