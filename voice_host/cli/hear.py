"""`voice-host hear`: what the host would make of a recording, or of typed lines. It changes nothing."""

import argparse
import json
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from voice_host.cli import flags
from voice_host.cli.games import GAMES
from voice_host.config import Config
from voice_host.engine.messages import Command
from voice_host.engine.offers import IGNORE
from voice_host.errors import UserError
from voice_host.grammar.automaton import Match
from voice_host.grammar.grammars import WAKE, ListeningGrammars
from voice_host.language.facts import choose_language
from voice_host.language.moment import Way
from voice_host.language.phrasebook import Phrasebook
from voice_host.language.understanding import understand
from voice_host.recognition.events import Heard
from voice_host.session.evening_offers import at_table
from voice_host.session.moments import listening_for, moment_at
from voice_host.session.saves import read_save

Meaning = tuple[str, Iterable[tuple[str, object]]]


@dataclass(frozen=True)
class _Moment:
    grammars: ListeningGrammars
    meaning: Callable[[Match], Meaning]
    # The words that were taken, their meanings, and whether those are sure.
    read: Callable[[str], tuple[str, list[Meaning], bool]]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group(required=True).add_argument
    what("--at", type=Path, metavar="SAVE", help="listen as at that moment of that game")
    what("--phrases", type=Path, metavar="FILE", help="listen for the sentences of a hassil YAML file")
    parser.add_argument("audio", nargs="*", metavar="AUDIO", help="recordings")
    parser.add_argument("--text", action="store_true", help="read typed lines instead")
    parser.add_argument(
        "--spoken",
        action="store_true",
        help="with --text: take each line as speech just after the host's question",
    )
    flags.add_settings(parser, voice=False)


def run(arguments: argparse.Namespace) -> int:
    if bool(arguments.audio) == arguments.text:
        raise UserError("hear needs either recordings or --text.")
    if arguments.spoken and not arguments.text:
        raise UserError("--spoken goes with --text.")
    config, way = flags.settings(arguments), Way.ANSWERING if arguments.spoken else Way.TYPED
    moment = (
        _in_game(arguments.at, arguments.language, config, way)
        if arguments.at
        else _in_file(arguments.phrases)
    )
    if arguments.text:
        for line in sys.stdin:
            text, meanings, sure = moment.read(source := line.strip("\ufeff\r\n"))
            for meaning in meanings:
                _print(source, 0.0, 0.0, text, meaning, sure)
        return 0
    for source, heard in _listen(arguments.audio, moment.grammars, config):
        for match in (heard.match, *heard.then) if heard.match else ():
            _print(source, heard.start, heard.end, heard.text, moment.meaning(match), heard.sure)
    return 0


def _in_game(save: Path, language: str | None, config: Config, way: Way) -> _Moment:
    saved = read_save(save, GAMES)
    book = Phrasebook(
        choose_language(language or saved.language), GAMES, saved.table.game.name, config.listening.wake_word
    )
    moment = moment_at(saved.table, at_table(saved.table, book.language, GAMES), book)

    def meaning(command: Command) -> Meaning:
        return ("" if command.name in (WAKE, IGNORE, *moment.allowed.early) else command.name), command.slots

    def read(line: str) -> tuple[str, list[Meaning], bool]:
        found = understand(line, moment, way)
        return found.text, [meaning(command) for command in found.commands], found.sure

    return _Moment(listening_for(moment), lambda match: meaning(book.command(match)), read)


def _in_file(file: Path) -> _Moment:
    from voice_host.grammar.phrase_file import load_phrases

    grammars = load_phrases(file)

    def read(line: str) -> tuple[str, list[Meaning], bool]:
        match = grammars.phrases.parse(line)
        return line, [(match.intent, match.slots)] if match else [], True

    return _Moment(grammars, lambda match: (match.intent, match.slots), read)


def _listen(sources: list[str], grammars: ListeningGrammars, config: Config) -> Iterator[tuple[str, Heard]]:
    from voice_host.audio.recordings import stream_recording
    from voice_host.recognition.engines import open_recogniser
    from voice_host.recognition.pipeline import Pipeline

    recogniser = None
    for source in sources:
        # A wrong file is reported before any model is loaded or fetched.
        blocks = stream_recording(Path(source))
        recogniser = recogniser or open_recogniser(config.listening, grammars.language)
        pipeline = Pipeline(recogniser, config.listening)
        pipeline.listener.listen_for(grammars)
        pipeline.listener.open_answers()
        yield from ((source, heard) for heard in pipeline.run(blocks))


def _print(source: str, start: float, end: float, text: str, meaning: Meaning, sure: bool) -> None:
    command, pairs = meaning
    if not command:
        return
    grouped = {name: [value for _, value in group] for name, group in groupby(pairs, lambda pair: pair[0])}
    slots = {name: values[0] if len(values) == 1 else values for name, values in grouped.items()}
    times = {"start": round(start, 2), "end": round(end, 2)}
    line = {"source": source, **times, "text": text, "command": command, "slots": slots, "sure": sure}
    print(json.dumps(line), flush=True)
