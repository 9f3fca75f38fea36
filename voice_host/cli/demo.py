"""`voice-host demo`."""

import argparse
import tempfile
from contextlib import ExitStack
from pathlib import Path

from voice_host.audio.recordings import RecordingWriter
from voice_host.audio.samples import resample
from voice_host.audio.types import SAMPLE_RATE
from voice_host.audio.voices.cast import player_voices
from voice_host.audio.voices.host_voice import VOICE_RATE, HostVoice
from voice_host.cli import flags
from voice_host.cli.games import GAMES
from voice_host.cli.starting import STARTER
from voice_host.config import Config
from voice_host.demo.performance import Performance
from voice_host.engine.messages import Line, say
from voice_host.errors import UserError
from voice_host.language.facts import choose_language
from voice_host.recognition.engines import open_recogniser
from voice_host.recognition.pipeline import Pipeline
from voice_host.session import saves
from voice_host.session.captions import Captions
from voice_host.session.conversation import Conversation
from voice_host.session.description import GameDescription


def add_arguments(parser: argparse.ArgumentParser) -> None:
    games = [name for name, game in GAMES.items() if game.demo]
    parser.add_argument("game", nargs="?", type=str.lower, choices=games, default=games[0])
    parser.add_argument("--save", type=Path, metavar="FILE", help="keep the game")
    parser.add_argument("--audio-out", type=Path, metavar="FILE", help="the whole evening as a recording")
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="another seed plays another game")
    flags.add_settings(parser)


def run(arguments: argparse.Namespace) -> int:
    config = flags.settings(arguments)
    language = choose_language(config.game.language)
    if arguments.save:
        saves.check_free(arguments.save)
        if arguments.audio_out and arguments.audio_out.resolve() == arguments.save.resolve():
            raise UserError(f"--audio-out and --save name the same file, {arguments.save}.")
    with ExitStack() as closing:
        _perform(arguments, config, language, closing)
    return 0


def _perform(arguments: argparse.Namespace, config: Config, language: str, closing: ExitStack) -> None:
    file = arguments.save or Path(closing.enter_context(tempfile.TemporaryDirectory())) / "demo.jsonl"
    recording = closing.enter_context(RecordingWriter(arguments.audio_out)) if arguments.audio_out else None
    if not (voices := player_voices(language)):
        raise UserError("The demo needs a voice for its players. `voice-host doctor` says how to get one.")
    recogniser = open_recogniser(config.listening, language)
    game = GAMES[arguments.game]
    assert game.demo
    script = game.demo()
    options = {game.name: script.options}
    description = GameDescription(language, game, script.options.players, arguments.seed, options, save=file)
    session = STARTER.start(description)
    closing.callback(session.close)
    conversation = Conversation(config, STARTER, language, session)
    captions = Captions(conversation.wording, bare=False)
    captions.note(say("demo-introduction"))
    captions.note(say("table-caption-engine", engine=recogniser.name))
    # The first voice is the host's own, so it goes to the last player.
    cast = [*voices[1:3], voices[0], *voices[3:]]
    show = Performance(conversation, session, captions, Pipeline(recogniser, config.listening), cast)
    if recording:
        host = HostVoice(
            config.speaking, language, lambda notice: captions.note(Line(notice.key, notice.details))
        )
        show.recording = recording
        show.host_voice = lambda text: resample(
            host.synthesise(text, config.speaking.rate), VOICE_RATE, SAMPLE_RATE
        )
    show.play(script(conversation.wording, arguments.seed))
