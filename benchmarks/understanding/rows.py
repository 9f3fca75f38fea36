"""Rows of utterance and meaning, each at its moment. docs/understanding.md has the format."""

import argparse
import random
import re
import shlex
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

from voice_host.cli import flags, play
from voice_host.cli.games import GAMES
from voice_host.cli.starting import STARTER, described_game
from voice_host.engine.messages import Command, Refused
from voice_host.engine.table import Table
from voice_host.grammar.nodes import Compiler, End, Fork, Node, reachable
from voice_host.grammar.spelling import fold
from voice_host.language import typed
from voice_host.language.moment import Moment, Way
from voice_host.language.phrasebook import Phrasebook
from voice_host.session.evening_offers import at_table, in_setup, with_languages
from voice_host.session.moments import moment_at
from voice_host.session.setup import NAMING, Setup

FOLDER = Path(__file__).with_name("rows")
# Never trained on: everyday wordings, and those of speakers with dialects or another first language.
HELD_OUT = ("held-out", "held-out-voices")
# So many at the end of a file of real conversation are measured on, and never learned.
CONVERSATION_SENTENCES = 10_000
_WORDINGS_FOR_EACH = 2
_PLAYERS = "Anna,Ben,Cleo,Oscar"


class Scene:
    """A line that starts with "@": the game, its flags, and the steps that lead to the moment."""

    def __init__(self, language: str, heading: str) -> None:
        self.language, self.heading = language, heading
        start, *self.steps = (part.strip() for part in heading.split("|"))
        game, *given = shlex.split(start)
        named = [] if game == "none" else [game, *([] if "--players" in given else ["--players", _PLAYERS])]
        given = [] if given == ["--players", ""] else given
        self.flags = [*named, *given, "--language", language, "--seed", "1", "--text"]

    @cached_property
    def stage(self) -> Table | Setup:
        parser = argparse.ArgumentParser()
        play.add_arguments(parser)
        arguments = parser.parse_args(self.flags)
        description = described_game(arguments, flags.settings(arguments))
        if not (description.game and description.players):
            return Setup(GAMES, description)
        table = STARTER.deal(description).state
        for step in self.steps:
            if not (parsed := typed.read(step, self._moment_of(table), Way.TYPED)):
                raise ValueError(f"{step!r} fits no template in {self.heading!r}")
            table = table.apply(parsed.command).state
        return table

    @property
    def table(self) -> Table | None:
        return self.stage if isinstance(self.stage, Table) else None

    @property
    def players(self) -> list[str]:
        return self.table.players if self.table else []

    @cached_property
    def moment(self) -> Moment:
        return self._moment_of(self.stage)

    def _moment_of(self, stage: Table | Setup) -> Moment:
        if isinstance(stage, Table):
            return moment_at(
                stage, at_table(stage, self.language, GAMES), _book(self.language, stage.game.name)
            )
        return moment_at(
            None, with_languages(in_setup(stage), self.language, GAMES), _book(self.language, "setup")
        )

    def meaningful(self, commands: tuple[Command, ...]) -> tuple[Command, ...]:
        """With the names that a set-up finds in a list of them, and without a list in which it finds none."""
        kept = []
        for command in commands:
            if command.name not in NAMING:
                kept.append(command)
            elif isinstance(self.stage, Setup):
                with suppress(Refused):
                    names = self.stage.names_in(command, typed=True).names
                    kept += [Command.of("players", names=",".join(names))] if names else []
        return tuple(kept)

    def is_same(self, found: tuple[Command, ...], meant: tuple[Command, ...]) -> bool:
        """The same commands, or others that make the same move, as "Ben wins" and "Ben's card" do."""
        if _spelt(found) == _spelt(meant):
            return True
        effect = self._effect(meant)
        return effect is not None and effect == self._effect(found)

    def _effect(self, commands: tuple[Command, ...]) -> object:
        if not isinstance(table := self.stage, Table) or not all(command.slots for command in commands):
            return None
        try:
            for command in commands:
                table = table.apply(command).state
        except Refused:
            return None
        return table.state if table.state != self.stage.state else None


@dataclass(frozen=True)
class Row:
    scene: Scene
    text: str
    # None of them: talk.
    meant: tuple[Command, ...]
    source: str
    # The rules that a pattern may name.
    rules: dict[str, str] = field(default_factory=dict, compare=False)

    @property
    def is_pattern(self) -> bool:
        return not set("([<").isdisjoint(self.text)

    @cached_property
    def wordings(self) -> list[str]:
        """Of a pattern, enough to take each of its own alternatives once or twice. They never vary."""
        if not self.is_pattern:
            return [self.text]
        chance, first = random.Random(self.text), Compiler(self.rules).before(self.text, End(""))
        widest = max(len(node.branches) for node in reachable(first) if isinstance(node, Fork))
        waiting: defaultdict[Fork, list[Node]] = defaultdict(list)
        wordings = []
        for _ in range(_WORDINGS_FOR_EACH * widest):
            node, text = first, ""
            while not isinstance(node, End):
                if isinstance(node, Fork):
                    waiting[node] = waiting[node] or chance.sample(node.branches, len(node.branches))
                    node = waiting[node].pop()
                else:
                    node, text = node.then, text + node.spelling
            wordings.append(re.sub(r" ([,.?!]|'s)", r"\1", " ".join(text.split())))
        return list(dict.fromkeys(wordings))


def sets_of(language: str) -> list[str]:
    return sorted(file.stem.partition("-")[2] for file in FOLDER.glob(f"{language}-*.tsv"))


def read_rows(language: str, name: str) -> Iterator[Row]:
    """`name` is a set's, or the path of a file."""
    file = Path(name) if name.endswith(".tsv") else FOLDER / f"{language}-{name}.tsv"
    scene, rules = None, {}
    for number, line in enumerate(file.read_text("utf-8-sig").splitlines(), 1):
        text, tab, meaning = line.partition("\t")
        if line.startswith("@"):
            scene = _scene(language, line[1:].strip())
        elif rule := re.fullmatch(r"<(\w+)> = (.*)", line):
            rules[rule[1]] = rule[2]
        elif scene and tab:
            yield Row(scene, text, _commands(meaning.strip()), f"{file.name}:{number}", rules)
        elif line.strip() and not line.startswith("#"):
            raise ValueError(f"{file}, line {number}: a row needs a moment above it, and a tab in it")


def _commands(meaning: str) -> tuple[Command, ...]:
    commands = []
    for part in meaning.split("; ") if meaning != "-" else ():
        name, *pairs = re.split(r" (?=[a-z]+=)", part)
        slots = [
            (slot, int(value) if value.isdigit() else value) for slot, value in (p.split("=") for p in pairs)
        ]
        commands.append(Command(name, tuple(sorted(slots, key=lambda slot: slot[0]))))
    return tuple(commands)


def _spelt(commands: tuple[Command, ...]) -> list[object]:
    return [
        (
            one.name,
            [
                (slot, fold(str(value).replace("___", "gap").replace(",", " " if slot != "names" else "0")))
                for slot, value in one.slots
            ],
        )
        for one in commands
    ]


_scene = cache(Scene)


@cache
def _book(language: str, scope: str) -> Phrasebook:
    return Phrasebook(language, GAMES, scope)
