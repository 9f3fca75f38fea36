"""`voice-host play`."""

import argparse
import os
import signal
import sys
from pathlib import Path

from voice_host.cli import camera, flags, serving
from voice_host.cli.games import GAMES
from voice_host.cli.starting import STARTER, add_option_flags, described_game, resumed_game
from voice_host.config import Config
from voice_host.errors import UserError
from voice_host.session.captions import Captions
from voice_host.session.conversation import Conversation
from voice_host.session.game_session import GameSession
from voice_host.session.keepsake import KeepsakePage, KeepsakeWriter
from voice_host.session.loop import Host
from voice_host.session.save_notice import SaveNotice
from voice_host.session.setup import Setup
from voice_host.speech.audio_io import AudioIO


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", nargs="?", type=str.lower, choices=list(GAMES), help="asked for if it is not given")
    add("--players", metavar="Anna,Ben,Cleo", help="in seating order")
    add("--deck", metavar="NAME|FILE|none", help="none: your own box, unknown to the host")
    add_option_flags(parser)
    add("--storybook", type=Path, metavar="FILE", help="story: write the tale down as a web page")
    add("--save", type=Path, metavar="FILE", help="by default, a new file in your data folder")
    add("--resume", nargs="?", const="", metavar="FILE", help="go on with this game, or with the latest")
    add("--seed", type=int, metavar="N", help="the same seed draws the same cards")
    add("--text", action="store_true", help="typed lines in, plain lines out, and no audio")
    add("--audio-in", type=Path, metavar="FILE", help="a recording as the microphone")
    add("--audio-out", type=Path, metavar="FILE", help="the host's speech to a file")
    camera.add_arguments(parser)
    serving.add_arguments(parser)
    flags.add_settings(parser)


def run(arguments: argparse.Namespace) -> int:
    config = flags.settings(arguments)
    camera.settle_flags(arguments)
    _check_files(arguments)
    stage: Setup | GameSession
    if (lobby := serving.resumed_lobby(arguments)) or arguments.resume is None:
        stage = lobby or Setup(GAMES, described_game(arguments, config))
        language = stage.description.language
    else:
        stage, language = resumed_game(arguments, config)
    if arguments.storybook:
        _check_storybook(arguments.storybook, stage)
    # These come first, so that a busy port or a wrong recording leaves no save behind.
    port, room = serving.open_port(arguments, stage), _room(arguments, config, language)
    conversation = Conversation(config, STARTER, language, stage)
    captions = Captions(conversation.wording, bare=arguments.text)
    host = Host(conversation, captions, room)
    named_save = Path(arguments.resume) if arguments.resume else arguments.save
    writers: list[SaveNotice | KeepsakeWriter] = [SaveNotice(named_save, conversation, captions)]
    if arguments.storybook:
        writers.insert(0, KeepsakeWriter(_storybook(), arguments.storybook, conversation, captions))
    host.watchers += writers
    # Being told to stop closes the save and the recording as Ctrl+C does.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(128 + signal.SIGTERM))
    try:
        with camera.watching(host, arguments.camera), serving.pages(host, port, arguments):
            host.run()
    finally:
        for writer in writers:
            writer.close()
    return 0


def _room(arguments: argparse.Namespace, config: Config, language: str) -> AudioIO | None:
    if arguments.text:
        return None
    from voice_host.speech.opening import open_audio

    return open_audio(config, language, arguments.audio_in, arguments.audio_out)


def _check_files(arguments: argparse.Namespace) -> None:
    if arguments.text and (arguments.audio_in or arguments.audio_out):
        raise UserError("--text uses no audio, so it cannot go with --audio-in or --audio-out.")
    read = {
        flag: getattr(arguments, flag) for flag in ("audio_in", "camera", "deck", "config", "resume", "save")
    }
    for flag in ("audio_out", "storybook"):
        if written := getattr(arguments, flag):
            for other, file in read.items():
                if file and os.path.realpath(file) == os.path.realpath(written):
                    both = f"--{flag} and --{other}".replace("_", "-")
                    raise UserError(f"{both} name the same file, {written}.")
            read[flag] = written


def _storybook() -> KeepsakePage:
    return next(game.keepsake() for game in GAMES.values() if game.keepsake)


def _check_storybook(file: Path, stage: Setup | GameSession) -> None:
    if not file.parent.is_dir():
        raise UserError(f"{file}: cannot be written: there is no folder {file.parent}.")
    if file.exists() and not (isinstance(stage, GameSession) and _storybook().may_write(file, stage)):
        raise UserError(f"{file} already exists, and is not this game's. Name another storybook.")
