"""From faces to the cards of a game."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from voice_host.vision.faces import Face
from voice_host.vision.geometry import reading_order


@dataclass(frozen=True, slots=True)
class SeenCard:
    face: Face
    # 0 if there is no deck, or the deck does not have it.
    number: int
    # The deck's text, or else the one that was read.
    text: str
    sure: bool
    is_prompt: bool = False


class CardFinder:
    """A game subclasses it, to say which of its cards a face is."""

    def __init__(self, deck: Any, language: str) -> None:
        self.deck = deck
        self.language = deck.language if deck else language

    def identify(self, face: Face) -> SeenCard | None:
        """None if it is no card."""
        raise NotImplementedError

    def cards_in(self, faces: Iterable[Face]) -> list[SeenCard]:
        """The cards that can be played, in reading order."""
        return [card for card in self.all_in(faces) if not card.is_prompt]

    def prompts_in(self, faces: Iterable[Face]) -> list[SeenCard]:
        return [card for card in self.all_in(faces) if card.is_prompt]

    def all_in(self, faces: Iterable[Face]) -> list[SeenCard]:
        seen = sorted(filter(None, map(self.identify, faces)), key=lambda card: not card.sure)
        # A deck has each card once, so a second sight of it is a piece of the same card, or a mistake.
        numbers = [(card.is_prompt, card.number) for card in seen]
        seen = [card for n, card in enumerate(seen) if not card.number or numbers.index(numbers[n]) == n]
        ordered: list[SeenCard] = []
        for is_prompt in (False, True):
            kind = [card for card in seen if card.is_prompt == is_prompt]
            ordered += [kind[n] for n in reading_order([card.face.quad for card in kind])]
        return ordered
