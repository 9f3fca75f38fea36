"""The printed cards of Story, as data for cards.typ."""

from pathlib import Path

from voice_host.games.story.art.colours import HEX, INK, shape_svg
from voice_host.games.story.art.scenes import character_svg, scene_svg
from voice_host.games.story.cards import CHARACTERS, COLOURS, StoryCard, StoryDeck, associated_colours
from voice_host.printing.codes import Label
from voice_host.printing.printer import Data, Piece, Printer, number_and_code, styled_words


class StoryPrinter(Printer[StoryDeck]):
    folder = Path(__file__).parent

    def pieces(self, emoji: bool, low_ink: bool) -> list[Piece]:
        return [_piece(card.colour, self._face(card, low_ink)) for card in self.deck.cards]

    def _face(self, card: StoryCard, low_ink: bool) -> Data:
        body: Data = (
            {"scene": scene_svg(card.scene, low_ink)} if card.scene else {"words": styled_words(card.text)}
        )
        return body | number_and_code(self.label(card))

    def extras(self) -> tuple[Piece, list[Piece]]:
        return Piece({"kind": "wheel"}, {"kind": "wheel"}), [_piece(colour, {}) for colour in COLOURS]

    def template_data(self) -> Data:
        colours = {name: {"paint": HEX[name], "ink": INK[name], "shape": shape_svg(name)} for name in COLOURS}
        return {"colours": colours, "characters": {name: character_svg(name) for name in CHARACTERS}}

    def label(self, card: StoryCard) -> Label:
        return Label(self.words["card"], card.number, card.text, self.words["colours"][card.colour])


def _piece(colour: str, face: Data) -> Piece:
    front = {"kind": "story", "colour": colour, "associated": associated_colours(colour)}
    return Piece(front | face, {"kind": "back"})
