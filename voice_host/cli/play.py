"""`voice-host play`."""

import argparse
import os
import shlex
import signal
import sys
from pathlib import Path

from voice_host import files
from voice_host.cli import flags, serving
from voice_host.cli.starting import NewGame, resumed_conversation
from voice_host.config import Config
from voice_host.engine.messages import say
from voice_host.errors import UserError
from voice_host.games.registry import GAMES
from voice_host.games.story.rules.state import LARGEST_PACK
from voice_host.session.captions import Captions
from voice_host.session.conversation import Conversation
from voice_host.session.loop import Host
from voice_host.speech.audio_io import AudioIO

_MOST_LAPS = 99
_MOST_MINUTES = 24 * 60
_LARGEST_STORYBOOK = 100_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", nargs="?", type=str.lower, choices=list(GAMES), help="asked for if it is not given")
    add("--players", metavar="Anna,Ben,Cleo", help="in seating order")
    add("--deck", metavar="NAME|FILE|none", help="none: your own box, unknown to the host")
    length = parser.add_mutually_exclusive_group().add_argument
    length(
        "--laps", type=flags.positive(int, _MOST_LAPS), metavar="N", help="bubbles: how often everyone judges"
    )
    length(
        "--minutes", type=flags.positive(float, _MOST_MINUTES), metavar="M", help="bubbles: play by the clock"
    )
    add(
        "--hands",
        choices=["cards", "phones"],
        help="bubbles: with phones, the host deals and no cards are needed; implies --web",
    )
    add("--pack", type=flags.positive(int, LARGEST_PACK), metavar="N", help="story: cards in the pack")
    add("--hand", type=flags.positive(int, LARGEST_PACK), metavar="N", help="story: cards for each player")
    add("--gentle", action="store_true", help="story: for small children")
    add("--describe", action="store_true", help="story: describe each card that is played")
    add("--storybook", type=Path, metavar="FILE", help="story: write the tale down as a web page")
    add("--save", type=Path, metavar="FILE", help="by default, a new file in your data folder")
    add("--resume", nargs="?", const="", metavar="FILE", help="go on with this game, or with the latest")
    add("--seed", type=int, metavar="N", help="the same seed draws the same cards")
    add("--text", action="store_true", help="typed lines in, plain lines out, and no audio")
    add("--audio-in", type=Path, metavar="FILE", help="a recording as the microphone")
    add("--audio-out", type=Path, metavar="FILE", help="the host's speech to a file")
    serving.add_arguments(parser)
    flags.add_settings(parser)


def run(arguments: argparse.Namespace) -> int:
    config = flags.settings(arguments)
    _check_files(arguments)
    conversation, port, room = _open(arguments, config)
    captions = Captions(conversation.wording, bare=arguments.text)
    host = Host(conversation, captions, room)
    if arguments.storybook:
        from voice_host.games.story.storybook_writer import StorybookWriter

        host.watchers.append(StorybookWriter(arguments.storybook, conversation, captions))
    # Being told to stop closes the save and the recording as Ctrl+C does.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(128 + signal.SIGTERM))
    try:
        with serving.pages(host, port, arguments):
            host.run()
    finally:
        session = conversation.session
        if session and not session.table.finished and not (arguments.save or arguments.resume):
            captions.note(say("table-caption-resume", file=shlex.quote(str(session.save.file))))
    return 0


def _open(
    arguments: argparse.Namespace, config: Config
) -> tuple[Conversation, serving.Port | None, AudioIO | None]:
    if arguments.resume is not None:
        conversation = resumed_conversation(arguments, config)
        port = serving.open_port(arguments, conversation.stage)
        return conversation, port, _room(arguments, config, conversation.language)
    game = NewGame(arguments, config)
    # These come first, so that a busy port or a wrong recording leaves no save behind.
    port = serving.open_port(arguments, game.setup)
    room = _room(arguments, config, game.language)
    return game.conversation(), port, room


def _room(arguments: argparse.Namespace, config: Config, language: str) -> AudioIO | None:
    if arguments.text:
        return None
    from voice_host.speech.opening import open_audio

    return open_audio(config, language, arguments.audio_in, arguments.audio_out)


def _check_files(arguments: argparse.Namespace) -> None:
    if arguments.text and (arguments.audio_in or arguments.audio_out):
        raise UserError("--text uses no audio, so it cannot go with --audio-in or --audio-out.")
    read = {flag: getattr(arguments, flag) for flag in ("audio_in", "deck", "config", "resume", "save")}
    for flag in ("audio_out", "storybook"):
        if written := getattr(arguments, flag):
            for other, file in read.items():
                if file and os.path.realpath(file) == os.path.realpath(written):
                    both = f"--{flag} and --{other}".replace("_", "-")
                    raise UserError(f"{both} name the same file, {written}.")
            read[flag] = written
    if arguments.storybook:
        _check_storybook(arguments.storybook, resuming=arguments.resume is not None)


def _check_storybook(file: Path, resuming: bool) -> None:
    from voice_host.games.story.storybook import MARK

    if not file.parent.is_dir():
        raise UserError(f"{file}: cannot be written: there is no folder {file.parent}.")
    if file.exists() and not (resuming and MARK.encode() in files.read_bytes(file, _LARGEST_STORYBOOK)):
        raise UserError(f"{file} already exists. Choose another name for the storybook.")
