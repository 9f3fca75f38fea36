"""Flags that several commands share."""

import argparse
import math
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar, get_args

from msgspec.structs import replace

from voice_host.config import Config, Engine, VoiceKind, load_config
from voice_host.language.facts import languages

_Number = TypeVar("_Number", int, float)


def add_settings(parser: argparse.ArgumentParser, voice: bool = True) -> None:
    parser.add_argument(
        "--language", help=f"{' or '.join(languages())}; by default the deck's or the system's"
    )
    parser.add_argument("--engine", type=str.lower, choices=get_args(Engine), help="the speech recogniser")
    if voice:
        parser.add_argument("--voice", type=str.lower, choices=get_args(VoiceKind), help="the host's voice")
    parser.add_argument(
        "--config", type=Path, metavar="FILE", help="settings in place of your own config.toml"
    )


def settings(arguments: argparse.Namespace) -> Config:
    """A flag outranks the files."""
    config = load_config(arguments.config)
    return replace(
        config,
        game=replace(config.game, language=arguments.language or config.game.language),
        listening=replace(config.listening, engine=arguments.engine or config.listening.engine),
        speaking=replace(config.speaking, voice=getattr(arguments, "voice", None) or config.speaking.voice),
    )


def positive(kind: Callable[[str], _Number], most: int) -> Callable[[str], _Number]:
    def convert(text: str) -> _Number:
        try:
            number = kind(text)
        except ValueError:
            raise argparse.ArgumentTypeError(f"{text!r} is not a {'whole ' * (kind is int)}number") from None
        if math.isnan(number) or not 0 < number <= most:
            raise argparse.ArgumentTypeError(f"{text} must be above 0 and at most {most}")
        return number

    return convert
