"""What is printed on the cards. Saves store these fields, so a new one needs a default."""

from dataclasses import dataclass, field

from voice_host.engine.cards import GAP
from voice_host.engine.messages import Quotation


def other_side(number: int) -> int:
    return number + 1 if number % 2 else number - 1


@dataclass(frozen=True, slots=True)
class Bubble:
    """One side of a bubble card. Sides 1 and 2 share a card, 3 and 4, and so on."""

    number: int
    # Holds GAP once, twice if the judge picks two cards, or not at all if it is a question.
    text: str
    # Words of the text that the judge may swap: for any words, or for a player's name.
    italic: str = ""
    name: str = ""
    # The form of the card that each gap asks for, such as "bare" or "dat". Empty: as printed.
    gaps: tuple[str, ...] = field(default=(), metadata={"key": "gap"})
    # The whole text again, for a plural card, where a verb has to agree.
    plural: str = ""
    # The same card fills every gap.
    one_card: bool = False

    @property
    def picks(self) -> int:
        return 2 if self.text.count(GAP) > 1 and not self.one_card else 1

    @property
    def swappable(self) -> str:
        return self.italic or self.name


@dataclass(frozen=True, slots=True)
class PictureCard:
    number: int
    text: str
    picture: str = ""
    plural: bool = False
    forms: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class BubblesDeck:
    name: str
    language: str
    bubbles: tuple[Bubble, ...]
    cards: tuple[PictureCard, ...]


@dataclass(frozen=True, slots=True)
class Fill(Quotation):
    """A bubble read with these cards in its gaps."""

    bubble: Bubble
    cards: tuple[PictureCard, ...] = ()
    swap: str = ""

    @property
    def is_joke(self) -> bool:
        return bool(self.cards)

    def lead_in(self) -> "Fill":
        return Fill(self.bubble, (), self.swap)
