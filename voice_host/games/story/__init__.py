"""Story: the players tell one tale in turns, with picture cards whose colours have to follow each other."""

from importlib import import_module
from pathlib import Path

from voice_host.engine.offers import ANY_NUMBER, Words
from voice_host.games.package import GamePackage
from voice_host.games.story.cards import StoryDeck
from voice_host.games.story.options import StoryOptions
from voice_host.games.story.rules import Story

STORY = GamePackage(
    folder=Path(__file__).parent,
    rules=Story,
    options_type=StoryOptions,
    deck_type=StoryDeck,
    widest_lists=dict.fromkeys(("card", "count", "number"), ANY_NUMBER) | {"ending": Words(60)},
    deck_format=lambda: import_module(".deck", __name__).FORMAT,
    printer=lambda: import_module(".printing", __name__).StoryPrinter,
    pages=lambda: import_module(".pages", __name__).StoryPages,
    card_finder=lambda: import_module(".seeing", __name__).StoryFinder,
    demo=lambda: import_module(".demo", __name__).StoryScript,
    keepsake=lambda: import_module(".storybook", __name__).STORYBOOK,
)
