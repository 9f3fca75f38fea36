"""A moment of the evening, as far as understanding needs it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum

from voice_host.engine.messages import Command
from voice_host.engine.offers import AllowedCommands, Cue, Group, Offer
from voice_host.grammar.automaton import Grammar
from voice_host.language.phrasebook import Phrasebook


class Way(Enum):
    """How words reached the host. It decides which commands count, and how clear they have to be."""

    TYPED = "typed"
    ADDRESSED = "said to the host"  # From a seat, or after the wake word.
    ANSWERING = "said just after the host spoke"
    OVERHEARD = "overheard"

    @property
    def is_for_host(self) -> bool:
        return self in (Way.TYPED, Way.ADDRESSED)


@dataclass(frozen=True, eq=False)
class Moment:
    """It never changes, so the listener's thread may use it."""

    allowed: AllowedCommands
    book: Phrasebook
    # The moment after a command, which is not obeyed by this. None if the rules would refuse it.
    after: "Callable[[Command], Moment | None]" = lambda command: None
    # The game's, by which two commands can be seen to make the same move.
    state: object = None
    _grammars: dict[Way, Grammar] = field(default_factory=dict)

    def grammar(self, way: Way) -> Grammar:
        """The templates that count when words come that way."""
        if way not in self._grammars:
            offers, lists = self.offers(way), self.book.lists(self.allowed)
            self._grammars[way] = (
                self.book.typed(offers, lists)
                if way.is_for_host
                else self.book.spoken(offers, lists, bare_answers=way is Way.ANSWERING)
            )
        return self._grammars[way]

    def offers(self, way: Way) -> list[Offer]:
        """What counts when it comes that way."""
        offers = [offer for offer in self.allowed.offers if offer.cue is not Cue.SEAT]
        if way.is_for_host:
            return offers
        just_after = way is Way.ANSWERING and not self.allowed.telling
        return [
            offer
            for offer in offers
            if offer.cue is Cue.OPEN
            or (way is Way.ANSWERING and offer.asked)
            or (just_after and (is_harmless(offer) or self.book.commands[offer.name].mends))
        ]


def is_harmless(offer: Offer) -> bool:
    """It makes no move."""
    return offer.group in (Group.QUESTION, Group.VOICE)
