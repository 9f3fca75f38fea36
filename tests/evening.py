"""A typed game in this process, through the same code as `voice-host play --text`."""

import argparse
import dataclasses
import shlex
import subprocess
import sys

from voice_host.cli import flags, play
from voice_host.cli.starting import STARTER, first_stage, start_evening
from voice_host.recognition.events import Heard
from voice_host.session.memory import Memory


class Evening:
    def __init__(self, flag_line, remembers=False):
        parser = argparse.ArgumentParser()
        play.add_arguments(parser)
        arguments = parser.parse_args(shlex.split(flag_line))
        config = flags.settings(arguments)
        memory = Memory.load() if remembers else Memory()
        self.conversation = start_evening(arguments, config, memory, *first_stage(arguments, config, memory))
        self.greeting = spoken(self.conversation.greet())

    def says(self, *lines):
        """What the host answers to the last line."""
        return [spoken(self.conversation.typed(line)) for line in lines][-1]

    def hears(self, words, sure=True):
        """What the host answers to speech just after its question."""
        match = self.conversation.grammars().answers.parse(words)
        return spoken(self.conversation.heard(Heard(0, 1, words, match, sure)))

    def is_refused(self, line):
        """What the host answers to a line that must change nothing."""
        before = self.table
        answer = self.says(line)
        assert self.table == before, f"{line!r} was obeyed: {answer}"
        return answer

    def close(self):
        self.conversation.session.close()

    @property
    def table(self):
        return self.conversation.session.table

    def __getattr__(self, key):
        return self.table.status()[key]


def new_game(name, deck, **options):
    """Options that are another game's are left out."""
    game = STARTER.games[name]
    own = {field.name for field in dataclasses.fields(game.options_type)}
    return game.rules(deck, game.options_type(**{key: options[key] for key in own & options.keys()}))


def spoken(reply):
    return " ".join(speech.text for speech in reply.speech)


def voice_host(*arguments, typed="", **options):
    """The real command line."""
    command = [sys.executable, "-m", "voice_host", *map(str, arguments)]
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", timeout=240, **options)
