"""`voice-host play`."""

import argparse
import os
import signal
import sys
from pathlib import Path

from voice_host.cli import camera, flags, serving
from voice_host.cli.games import GAMES
from voice_host.cli.starting import (
    KEEPSAKE_FLAGS,
    KEEPSAKES,
    TALE_GAME,
    add_option_flags,
    first_stage,
    start_evening,
)
from voice_host.config import Config
from voice_host.errors import UserError
from voice_host.session import keyboard
from voice_host.session.captions import Captions
from voice_host.session.game_session import GameSession
from voice_host.session.keepsake import KeepsakeWriter
from voice_host.session.loop import Host
from voice_host.session.memory import Memory
from voice_host.session.save_notice import SaveNotice
from voice_host.session.setup import Setup
from voice_host.session.standby import Standby
from voice_host.speech.audio_io import AudioIO


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", nargs="?", type=str.lower, choices=list(GAMES), help="asked for if it is not given")
    add("--players", metavar="Anna,Ben,Cleo", help="in seating order")
    add("--deck", metavar="NAME|FILE|none", help="none: your own box, unknown to the host")
    add_option_flags(parser)
    add("--storybook", type=Path, metavar="FILE", help="story: write the tale down as a web page")
    add("--keepsake", type=Path, metavar="FILE", help="any game: a web page of its tale or its best jokes")
    add("--save", type=Path, metavar="FILE", help="by default, a new file in your data folder")
    add("--resume", nargs="?", const="", metavar="FILE", help="go on with this game, or with the latest")
    add("--stay", action="store_true", help="never leave: between games, wait for the wake word")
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
    memory, lobby = Memory.load(), serving.resumed_lobby(arguments)
    stage, language = (lobby, lobby.description.language) if lobby else first_stage(arguments, config, memory)
    for flag in KEEPSAKE_FLAGS:
        if file := getattr(arguments, flag):
            _check_keepsake(file, flag, stage)
    # These come first, so that a busy port or a wrong recording leaves no save behind.
    port, room = serving.open_port(arguments, stage), _room(arguments, config, language)
    conversation = start_evening(arguments, config, memory, stage, language)
    conversation.wording.has_keyboard = arguments.text or keyboard.is_there()
    captions = Captions(conversation.wording, bare=arguments.text)
    host = Host(conversation, captions, room)
    named_save = Path(arguments.resume) if arguments.resume else arguments.save
    named_pages = dict.fromkeys(KEEPSAKES, arguments.keepsake) if arguments.keepsake else {}
    named_pages |= {TALE_GAME: arguments.storybook} if arguments.storybook else {}
    keepsakes = KeepsakeWriter(KEEPSAKES, named_pages, conversation, captions)
    writers = (keepsakes, SaveNotice(named_save, conversation, captions))
    host.standby = Standby(conversation) if arguments.stay else None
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
    for flag in ("audio_out", *KEEPSAKE_FLAGS):
        if written := getattr(arguments, flag):
            for other, file in read.items():
                if file and os.path.realpath(file) == os.path.realpath(written):
                    both = f"--{flag} and --{other}".replace("_", "-")
                    raise UserError(f"{both} name the same file, {written}.")
            read[flag] = written


def _check_keepsake(file: Path, flag: str, stage: Setup | GameSession) -> None:
    if not file.parent.is_dir():
        raise UserError(f"{file}: cannot be written: there is no folder {file.parent}.")
    page = KEEPSAKES.get(stage.scope)
    if file.exists() and not (isinstance(stage, GameSession) and page and page().may_write(file, stage)):
        raise UserError(f"{file} already exists, and is not this game's. Name another {flag}.")
