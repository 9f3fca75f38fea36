"""What a moment of a game accepts. It alone drives the recogniser, the spoken help and a seat's buttons."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum

from voice_host.engine.cards import CaptionedCard, Card
from voice_host.engine.messages import Argument, Command, Line

# The command for words that look like a command and are known not to be one.
IGNORE = "ignore"


class Cue(Enum):
    """What it takes for a spoken command to count. Typed ones always do."""

    OPEN = "its whole phrase is enough"
    WAKE = "it needs the wake word"
    # Said aloud, it would give a secret away.
    SEAT = "only from a player's own seat"


class Group(Enum):
    """What kind of command an offer is. A seat keeps each kind together."""

    QUESTION = "ask"
    MOVE = "moves"
    VOICE = "voice"
    TABLE = "game"


@dataclass(frozen=True, slots=True)
class Numbers:
    said: Sequence[int]
    # What each number stands for, if not for itself.
    means: Sequence[int] | None = None


@dataclass(frozen=True, slots=True)
class Names:
    names: tuple[str, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Captions:
    """Compared by identity, because a deck may be huge."""

    cards: Sequence[CaptionedCard]
    # What each caption stands for, if not for its card's number.
    means: Sequence[int] | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Openings:
    """Cards with longer texts, each named by reading its beginning."""

    cards: Sequence[Card]


@dataclass(frozen=True, slots=True)
class Terms:
    """Words of the game, such as colours. The language lists the ways to say each."""

    kind: str
    values: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Words:
    """Any words at all."""

    most: int


Choices = Numbers | Names | Captions | Openings | Terms | Words
ANY_NUMBER = Numbers(range(1000))


@dataclass(frozen=True, slots=True)
class Offer:
    name: str
    cue: Cue = Cue.WAKE
    # The host is asking for this, so its bare answer counts for a few seconds.
    asked: bool = False
    # What a form has to collect: each slot with the list that fills it.
    fields: tuple[tuple[str, str], ...] = ()
    # For the example that help gives.
    example: Mapping[str, Argument] = field(default_factory=dict)
    # The player whose move it is. Empty: anyone's.
    by: str = ""
    # Any player may also send it about themselves, in the slot "player".
    about_self: bool = False
    group: Group = Group.MOVE
    # A slip of the finger would upset the table, so a seat takes a second tap.
    confirm: bool = False
    # Whether a seat makes a button or form for it. A game's pages may still have their own.
    has_control: bool = True
    # The way on when the game waits for players who do not answer.
    unblocks: bool = False
    # Whether help names it among the commands behind the wake word.
    suggested: bool = True
    # Its place, from 1, among the few that help names at any time.
    help_rank: int = 0
    # Said when the host has failed to hear an answer.
    hearing_tip: Line | None = None

    def allows(self, seat: str, command: Command) -> bool:
        if self.about_self and command.texts("player") == [seat]:
            return True
        return self.by == seat or not (self.by or self.about_self)


@dataclass(frozen=True, slots=True)
class Telling:
    """A turn of free speech, which the host does not interrupt."""

    number: int
    player: str


@dataclass(frozen=True, slots=True)
class AllowedCommands:
    offers: tuple[Offer, ...] = ()
    lists: Mapping[str, Choices] = field(default_factory=dict)
    telling: Telling | None = None
    # The command that Enter stands for.
    key: str = ""
    # Commands that are not due yet. They are listened for, so that the rules can say what is missing.
    early: tuple[str, ...] = ()

    def offer(self, name: str) -> Offer | None:
        return next((offer for offer in self.offers if offer.name == name), None)

    def plus(self, *offers: Offer) -> "AllowedCommands":
        """An offer that is there already stands."""
        return replace(self, offers=(*self.offers, *(new for new in offers if not self.offer(new.name))))
