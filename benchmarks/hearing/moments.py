"""Moments of both games, and what is said at them."""

import tomllib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from voice_host.cli.games import GAMES, load_deck
from voice_host.engine.messages import Command
from voice_host.engine.table import Table
from voice_host.grammar.automaton import Match
from voice_host.grammar.grammars import ListeningGrammars
from voice_host.grammar.numbers import number_words
from voice_host.language.phrasebook import Phrasebook
from voice_host.language.typed import read_line
from voice_host.session.evening_offers import at_table
from voice_host.session.moments import listening_for, moment_at


@dataclass(frozen=True)
class Moment:
    name: str
    grammars: ListeningGrammars
    book: Phrasebook
    say: list[str]

    def meaning(self, match: Match) -> Command:
        return self.book.command(match)

    def meant(self, text: str) -> Command:
        if not (match := self.grammars.answers.parse(text)):
            raise ValueError(f"{text!r} is no command at the moment {self.name}")
        return self.meaning(match)


class Script:
    def __init__(self, language: str, part: str) -> None:
        self.language = language
        self._table = tomllib.loads(Path(__file__).with_name(f"{language}.toml").read_text(encoding="utf-8"))
        self.chatter: list[str] = self._table["chatter"]
        self._players = tuple(self._table["players"][part])
        self.decks = {game: load_deck(f"{game}-{language}") for game in ("bubbles", "story")}
        self._books = {game: Phrasebook(language, GAMES, game) for game in self.decks}

    @cached_property
    def moments(self) -> dict[str, Moment]:
        return {name: self._moment(name, **plan) for name, plan in self._table["moments"].items()}

    def _moment(self, name: str, game: str, moves: list[str], say: list[str], deck=True, hand=0) -> Moment:
        book = self._books[game]
        options = GAMES[game].options_type(self._players, **({"hand": hand} if hand else {}))
        table = Table.start(GAMES[game].rules(self.decks[game] if deck else None, options)).state
        italic = next(bubble.number for bubble in self.decks["bubbles"].bubbles if bubble.italic)
        for move in moves:
            line = move.format(first_player=self._players[0], italic_bubble=italic)
            table = table.apply(read_line(line, table.allowed(), book).command).state
        return Moment(
            name, listening_for(moment_at(table, at_table(table, self.language, GAMES), book)), book, say
        )

    def fill(self, template: str, random: np.random.Generator) -> str:
        bubbles = self.decks["bubbles"]

        def one_of(items):
            return items[random.integers(len(items))]

        def number(items):
            return number_words(one_of(items).number, self.language)[0].replace("-", " ")

        card = one_of(bubbles.cards)
        place, other_place = random.permutation(self._table["places"])[:2]
        player, other_player = random.permutation(self._players[1:])[:2]
        return template.format(
            card=number(bubbles.cards),
            card_and_caption=f"{number([card])}, {card.text}",
            bubble=number(bubbles.bubbles),
            story_card=number(self.decks["story"].cards),
            played=one_of(bubbles.cards[4:7]).text,
            place=place,
            other_place=other_place,
            player=player,
            other_player=other_player,
            colour=one_of(self._table["colours"]),
        )
