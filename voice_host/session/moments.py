"""The moment of a game or of a set-up, for understanding."""

from dataclasses import replace
from functools import cache, lru_cache, partial
from typing import Any

from voice_host.engine.common_offers import CANCEL, HOSTS_OWN
from voice_host.engine.messages import Command, Refused
from voice_host.engine.offers import AllowedCommands
from voice_host.engine.table import Table
from voice_host.grammar.automaton import Match
from voice_host.grammar.grammars import Interpretation, ListeningGrammars
from voice_host.language.expected_words import expected_words
from voice_host.language.moment import Moment, Way
from voice_host.language.phrasebook import Phrasebook
from voice_host.language.understanding import understand


def moment_at(table: Table[Any] | None, allowed: AllowedCommands, book: Phrasebook) -> Moment:
    """`allowed` may hold the host's own commands beside the table's. A set-up has no table."""

    @lru_cache(maxsize=64)
    def after(command: Command) -> Moment | None:
        if not table or command.name in HOSTS_OWN or not table.allowed().offer(command.name):
            return moment
        try:
            later = table.apply(command).state
        except Refused:
            return None
        return moment_at(later, later.allowed(), book)

    moment = Moment(allowed.plus(CANCEL), book, after, table.state if table else None)
    return moment


def listening_for(moment: Moment, transcribe: bool = False) -> ListeningGrammars:
    def interpret(transcript: str, asked: bool, woken: bool) -> Interpretation | None:
        found = understand(
            transcript, moment, Way.ADDRESSED if woken else Way.ANSWERING if asked else Way.OVERHEARD
        )
        matches = tuple(Match(command.name, command.slots) for command in found.commands)
        if not (matches or found.attempt):
            return None
        text = found.text or transcript
        return Interpretation(matches, text, found.sure, found.chance, found.reason, bool(found.tale))

    grammars = moment.book.grammars(moment.allowed, transcribe)
    return replace(grammars, interpret=interpret, expected_words=cache(partial(expected_words, moment)))
