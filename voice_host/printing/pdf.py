"""Typesets cards and stickers.

Everything reaches Typst as one JSON value, so no card's text is ever read as markup. The templates import
no packages, so Typst has nothing to fetch.
"""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

import typst

from voice_host.games.bubbles.cards import BubblesDeck
from voice_host.games.registry import Deck
from voice_host.games.story.art import colours
from voice_host.games.story.art.scenes import character_svg
from voice_host.games.story.cards import CHARACTERS, COLOURS
from voice_host.printing import fonts, formats
from voice_host.printing.pieces import Data, extra_pieces, pieces_of, sticker
from voice_host.printing.selection import faces_of
from voice_host.printing.words import PrintWords, load_words

_TEMPLATES = Path(__file__).parent / "templates"


@dataclass(frozen=True, slots=True)
class Printout:
    pdf: bytes
    # Of cards or labels, without the rules.
    sheets: int
    grid: formats.SheetLayout
    notes: list[str]


def print_cards(
    deck: Deck, paper: str = "a4", large: bool = False, extras: bool = True, wake_word: str = ""
) -> Printout:
    """The extras are the cover card, the blanks and the rules."""
    words, available = load_words(deck.language), fonts.system_fonts()
    words["wake_word"] = wake_word or words["wake_word"]
    grid = formats.LARGE_CARDS if large else formats.STANDARD_CARDS
    pieces = pieces_of(deck, words, emoji=bool(fonts.emoji_families(available)))
    if extras:
        pieces += extra_pieces(deck, len(pieces), grid.cells)
    data = {"large": large, "rules": extras, "pieces": pieces} | _game(deck)
    texts = "".join(face.text for face in faces_of(deck))
    pictures = "".join(card.picture for card in deck.cards) if isinstance(deck, BubblesDeck) else ""
    pdf = _typeset("sheets.typ", deck, words, paper, grid, data)
    return Printout(pdf, -(-len(pieces) // grid.cells), grid, fonts.font_notes(available, texts, pictures))


def print_stickers(deck: Deck, paper: str = "a4") -> Printout:
    words, grid = load_words(deck.language), formats.LABELS[paper]
    stickers = [sticker(face, words) for face in faces_of(deck)]
    pdf = _typeset("stickers.typ", deck, words, paper, grid, {"stickers": stickers})
    return Printout(pdf, -(-len(stickers) // grid.cells), grid, [])


def _game(deck: Deck) -> Data:
    if isinstance(deck, BubblesDeck):
        return {"game": "bubbles"}
    return {
        "game": "story",
        "colours": {
            name: {"paint": colours.HEX[name], "ink": colours.INK[name], "shape": colours.shape_svg(name)}
            for name in COLOURS
        },
        "characters": {name: character_svg(name) for name in CHARACTERS},
    }


def _typeset(
    template: str, deck: Deck, words: PrintWords, paper: str, grid: formats.SheetLayout, data: Data
) -> bytes:
    available = fonts.system_fonts()
    common = {
        "name": deck.name,
        "language": deck.language,
        "words": words,
        "paper": formats.PAPERS[paper],
        "grid": asdict(grid),
        "fonts": {"text": fonts.text_families(available), "emoji": fonts.emoji_families(available)},
    }
    return typst.compile(
        _TEMPLATES / template,
        root=_TEMPLATES.parents[1],
        font_paths=available,
        sys_inputs={"data": json.dumps(common | data)},
    )
