"""The printed cards of Bubbles, as data for cards.typ."""

import re
from pathlib import Path

from voice_host.engine.cards import GAP
from voice_host.games.bubbles.cards import Bubble, BubblesDeck, PictureCard
from voice_host.printing.codes import Label
from voice_host.printing.printer import Data, Piece, Printer, number_and_code, styled_words


class BubblesPrinter(Printer[BubblesDeck]):
    folder = Path(__file__).parent
    example_part = "--cards 1-900 --bubbles 1-360"

    def pieces(self, emoji: bool, low_ink: bool) -> list[Piece]:
        bubbles: dict[int, Piece] = {}
        for bubble in self.deck.bubbles:
            piece = bubbles.setdefault(self.piece_number(bubble), _blank_bubble())
            words = styled_words(bubble.text, (bubble.italic, bubble.name), gaps=True)
            side = piece.front if bubble.number % 2 else piece.back
            side.update(number_and_code(self.label(bubble)), words=words, picks=bubble.picks)
        return [*(self._picture(card, emoji) for card in self.deck.cards), *bubbles.values()]

    def _picture(self, card: PictureCard, emoji: bool) -> Piece:
        front = {
            "kind": "picture",
            "words": styled_words(card.text),
            "picture": card.picture if emoji else "",
        }
        return Piece(front | number_and_code(self.label(card)), {"kind": "back"})

    def extras(self) -> tuple[Piece, list[Piece]]:
        picture = Piece({"kind": "picture"}, {"kind": "back"})
        return Piece({"kind": "cover"}, {"kind": "cover"}), [_blank_bubble(), picture, picture]

    def template_data(self) -> Data:
        return {"emoji": "".join(card.picture for card in self.deck.cards)}

    def piece_number(self, card: Bubble | PictureCard) -> int:
        return (card.number + 1) // 2 if isinstance(card, Bubble) else card.number

    def label(self, card: Bubble | PictureCard) -> Label:
        if isinstance(card, PictureCard):
            return super().label(card)
        spaced = re.sub(rf"{GAP}(?=\w)", f"{GAP} ", re.sub(rf"(?<=\w){GAP}", f" {GAP}", card.text))
        return Label(self.words["bubble"], card.number, spaced.replace(GAP, self.words["gap"]))


def _blank_bubble() -> Piece:
    # The back is the front's mirror image, so that one snip takes the marked corner off both.
    return Piece({"kind": "bubble", "mirrored": False}, {"kind": "bubble", "mirrored": True})
