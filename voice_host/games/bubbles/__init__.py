"""Bubbles: a judge reads a text with a gap, and picks the card that fills it best."""

from importlib import import_module
from pathlib import Path

from voice_host.engine.offers import ANY_NUMBER, Words
from voice_host.games.bubbles.cards import BubblesDeck
from voice_host.games.bubbles.fill import quoter
from voice_host.games.bubbles.options import BubblesOptions
from voice_host.games.bubbles.rules import Bubbles
from voice_host.games.package import GamePackage

BUBBLES = GamePackage(
    folder=Path(__file__).parent,
    rules=Bubbles,
    options_type=BubblesOptions,
    deck_type=BubblesDeck,
    quoter=quoter,
    widest_lists=dict.fromkeys(("bubble", "card", "place", "points", "side", "score"), ANY_NUMBER)
    | {"dictation": Words(200)},
    deck_format=lambda: import_module(".deck", __name__).FORMAT,
    printer=lambda: import_module(".printing", __name__).BubblesPrinter,
    pages=lambda: import_module(".photo_pages", __name__).BubblesPhotoPages,
    card_finder=lambda: import_module(".seeing", __name__).BubblesFinder,
    camera=lambda: import_module(".camera", __name__).BubblesCamera,
    keepsake=lambda: import_module(".keepsake", __name__).JOKES,
    demo=lambda: import_module(".demo", __name__).BubblesScript,
)
