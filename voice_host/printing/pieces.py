"""Turns a deck into the pieces of card to print, as plain data for the templates."""

import re
from dataclasses import asdict
from itertools import cycle, groupby, islice
from typing import Any, NamedTuple

from voice_host.engine.cards import GAP
from voice_host.games.bubbles.cards import Bubble, BubblesDeck, PictureCard
from voice_host.games.registry import Deck
from voice_host.games.story.art.scenes import scene_svg
from voice_host.games.story.cards import COLOURS, StoryCard, associated_colours
from voice_host.printing.codes import Face, code_text, draw_code, kind
from voice_host.printing.selection import pair_of
from voice_host.printing.words import PrintWords

Data = dict[str, Any]

_FEWEST_BLANKS = 6
# A line may end at a space, or at a hyphen or slash within a word.
_WORD = re.compile(r"[^ ]+?(?:(?<=\w[-/])(?=\w)|(?= )|$)")


class Piece(NamedTuple):
    front: Data
    back: Data


def pieces_of(deck: Deck, words: PrintWords, emoji: bool) -> list[Piece]:
    if isinstance(deck, BubblesDeck):
        pictures = [Piece(_picture(card, words, emoji), {"kind": "bubbles-back"}) for card in deck.cards]
        return pictures + _bubble_pieces(deck.bubbles, words)
    return [Piece(_story(card, words), {"kind": "story-back"}) for card in deck.cards]


def extra_pieces(deck: Deck, printed: int, per_sheet: int) -> list[Piece]:
    """The cover card, and blanks up to the end of a sheet."""
    if isinstance(deck, BubblesDeck):
        cover = Piece({"kind": "cover"}, {"kind": "cover"})
        picture = Piece({"kind": "picture"}, {"kind": "bubbles-back"})
        blanks = [_blank_bubble(), picture, picture]
    else:
        cover = Piece({"kind": "wheel"}, {"kind": "wheel"})
        blanks = [Piece(_colours(colour), {"kind": "story-back"}) for colour in COLOURS]
    count = _FEWEST_BLANKS + -(printed + 1 + _FEWEST_BLANKS) % per_sheet
    return [cover, *sorted(islice(cycle(blanks), count), key=lambda piece: piece.front["kind"])]


def sticker(face: Face, words: PrintWords) -> Data:
    return {"word": kind(face, words), **_identity(face, words)}


def styled_words(text: str, italics: tuple[str, ...] = (), gaps: bool = False) -> list[Data]:
    """Each word as runs of one style, and whether a space comes before it."""
    styles = ["plain"] * len(text)
    for phrase in filter(None, italics):
        for found in _occurrences(phrase, text):
            styles[found.start() : found.end()] = ["italic"] * len(phrase)
    for found in re.finditer(GAP, text) if gaps else ():
        styles[found.start() : found.end()] = ["gap"] * len(GAP)
    return [
        {
            "spaced": text[: word.start()].endswith(" "),
            "runs": [
                (style, "".join(text[index] for index in indexes))
                for style, indexes in groupby(range(*word.span()), styles.__getitem__)
            ],
        }
        for word in _WORD.finditer(text)
    ]


def _occurrences(phrase: str, text: str) -> list[re.Match[str]]:
    """Where the phrase stands as whole words, or else wherever it stands."""
    pattern = re.escape(phrase)
    return list(re.finditer(rf"(?<!\w){pattern}(?!\w)", text)) or list(re.finditer(pattern, text))


def _identity(face: Face, words: PrintWords) -> Data:
    return {"number": face.number, "code": asdict(draw_code(code_text(face, words)))}


def _picture(card: PictureCard, words: PrintWords, emoji: bool) -> Data:
    picture = card.picture if emoji else ""
    return {"kind": "picture", **_identity(card, words), "words": styled_words(card.text), "picture": picture}


def _bubble_pieces(bubbles: tuple[Bubble, ...], words: PrintWords) -> list[Piece]:
    pieces: dict[int, Piece] = {}
    for bubble in bubbles:
        piece = pieces.setdefault(pair_of(bubble), _blank_bubble())
        (piece.front if bubble.number % 2 else piece.back).update(
            _identity(bubble, words),
            words=styled_words(bubble.text, (bubble.italic, bubble.name), gaps=True),
            picks=bubble.picks,
        )
    return list(pieces.values())


def _blank_bubble() -> Piece:
    # The back is the front's mirror image, so that one snip takes the marked corner off both.
    return Piece({"kind": "bubble", "mirrored": False}, {"kind": "bubble", "mirrored": True})


def _colours(colour: str) -> Data:
    return {"kind": "story", "colour": colour, "associated": associated_colours(colour)}


def _story(card: StoryCard, words: PrintWords) -> Data:
    body = {"scene": scene_svg(card.scene)} if card.scene else {"words": styled_words(card.text)}
    return _colours(card.colour) | _identity(card, words) | body
