"""Which Story card a face in a picture is. The printed ones have a number and three colour words."""

import tomllib
from functools import cached_property
from pathlib import Path

from rapidfuzz import fuzz

from voice_host.games.story.cards import COLOURS, StoryCard, StoryDeck, associated_colours
from voice_host.vision.cards import CardFinder, SeenCard
from voice_host.vision.faces import Face
from voice_host.vision.matching import Captions, plain

_FOLDER = Path(__file__).parent


class StoryFinder(CardFinder):
    deck: StoryDeck

    @cached_property
    def _cards(self) -> dict[int, StoryCard]:
        return {card.number: card for card in self.deck.cards}

    @cached_property
    def _descriptions(self) -> Captions:
        return Captions({card.number: card.text for card in self.deck.cards})

    @cached_property
    def _colour_words(self) -> dict[str, str]:
        file = _FOLDER / self.language / "print.toml"
        words = tomllib.loads((file if file.exists() else _FOLDER / "en" / file.name).read_text("utf-8"))
        return {colour: plain(words["colours"][colour]) for colour in COLOURS}

    def identify(self, face: Face) -> SeenCard | None:
        if code := face.code:
            card = self._cards.get(code.number)
            if card and (not card.text or self._descriptions.has(code.number, code.text.rpartition(" (")[0])):
                return SeenCard(face, card.number, card.text, True)
            return SeenCard(face, 0, code.text, False)
        card = self._cards.get(face.numeral or 0)
        # A card with no drawing has its description printed.
        if (match := self._descriptions.match(face)) and match.sure:
            return SeenCard(face, match.number, self._cards[match.number].text, True)
        if not card:
            return None
        written = plain(" ".join((face.text, *face.other_texts)))
        colours = {
            c
            for c, word in self._colour_words.items()
            if len(written) > 2 and fuzz.partial_ratio(word, written) > 82
        }
        # A hidden digit would give another card, which nearly always has other colours.
        agreed = len(colours) > 1 and colours <= {card.colour, *associated_colours(card.colour)}
        return SeenCard(face, card.number, card.text, agreed) if colours or face.like_a_card else None
