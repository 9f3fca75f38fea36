"""The games that the host knows."""

from typing import Any

from voice_host.rules.bubbles import Bubbles
from voice_host.rules.cards import BubblesDeck, Deck, StoryDeck
from voice_host.rules.game import Game
from voice_host.rules.story import Story
from voice_host.rules.types import Options

GAMES: dict[str, Any] = {"bubbles": Bubbles, "story": Story}
DECKS: dict[str, type[Deck]] = {"bubbles": BubblesDeck, "story": StoryDeck}


def new_game(name: str, deck: Deck | None, options: Options) -> Game[Any]:
    game: Game[Any] = GAMES[name](deck, options)
    return game


def game_of(deck: Deck) -> str:
    return next(name for name, kind in DECKS.items() if isinstance(deck, kind))
