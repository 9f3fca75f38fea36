"""Which picture card or bubble a face in a picture is."""

import re
import tomllib
from functools import cached_property
from pathlib import Path

from voice_host.engine.cards import GAP
from voice_host.engine.messages import Command
from voice_host.games.bubbles.cards import BubblesDeck
from voice_host.language.facts import facts_of
from voice_host.vision.cards import CardFinder, SeenCard
from voice_host.vision.codes import Code, kinds_by_word
from voice_host.vision.faces import NO_CARD, Face
from voice_host.vision.matching import Captions, same_words
from voice_host.vision.spelling import joined

_FOLDER = Path(__file__).parent
# More than can be dictated is a page of rules, or the box's lid.
_MOST_WORDS, _MOST_LETTERS = 40, 400


class BubblesFinder(CardFinder):
    deck: BubblesDeck | None

    @cached_property
    def _cards(self) -> Captions:
        return Captions({card.number: card.text for card in self.deck.cards} if self.deck else {})

    @cached_property
    def _bubbles(self) -> Captions:
        return Captions({side.number: side.text for side in self.deck.bubbles} if self.deck else {})

    @cached_property
    def _titles(self) -> list[str]:
        """What stands on a card's back and on the cover card, in any language."""
        printed = [tomllib.loads(file.read_text("utf-8")) for file in _FOLDER.glob("*/print.toml")]
        return [
            "Das Isses",
            *(text for words in printed for text in (words["game"]["title"], words["cover"])),
        ]

    def identify(self, face: Face) -> SeenCard | None:
        if face.code:
            return self._by_code(face, face.code)
        card, bubble = self._cards.match(face), self._bubbles.match(face)
        # A caption that is known outweighs an ornament that looks like a gap. A bare number does not.
        if card and card.likeness >= (bubble.likeness if bubble else 0) and (card.sure or not face.is_prompt):
            return SeenCard(face, card.number, self._cards.texts[card.number], card.sure)
        if bubble and (bubble.sure or face.is_prompt or len(face.words) > 4 or bubble.number == face.numeral):
            return SeenCard(face, bubble.number, self._bubbles.texts[bubble.number], bubble.sure, True)
        if (
            not (face.is_prompt or face.like_a_card)
            or len(face.words) > _MOST_WORDS
            or len(face.text) > _MOST_LETTERS
        ):
            return None
        if any(same_words(title, face.text) for title in self._titles) or (
            self.deck and face.doubt == NO_CARD
        ):
            return None
        # Beside a known deck it is a written blank or a stray card, and worth a question.
        return SeenCard(face, 0, face.text, face.sure and not self.deck, face.is_prompt)

    def spoken(self, card: SeenCard) -> str:
        """Its text, without the breaks of the printed lines."""
        if card.number or not card.face.lines:
            return card.text
        return joined(card.face.lines, compounds=facts_of(self.language).fill.nouns_are_capitalised)

    def move_for(self, *cards: SeenCard) -> Command:
        """For one bubble, or for cards that are all in the deck or all not."""
        numbers, texts = [card.number for card in cards], [self.spoken(card) for card in cards]
        if cards[0].is_prompt:
            return (
                Command.of("bubble", bubble=numbers)
                if numbers[0]
                else Command.of("dictate_bubble", text=texts)
            )
        return Command.of("cards", card=numbers) if numbers[0] else Command.of("dictate_card", text=texts)

    def _by_code(self, face: Face, code: Code) -> SeenCard | None:
        if not (kind := kinds_by_word(_FOLDER, ("card", "bubble")).get(code.kind.lower())):
            return None
        pile = self._bubbles if kind == "bubble" else self._cards
        # A bubble's code has a word for each gap.
        text = (
            re.sub(rf"\b{facts_of(self.language).blank}\b", GAP, code.text) if kind == "bubble" else code.text
        )
        if pile.has(code.number, text):
            return SeenCard(face, code.number, pile.texts[code.number], True, kind == "bubble")
        return SeenCard(face, 0, text, not self.deck and not text.endswith("..."), kind == "bubble")
