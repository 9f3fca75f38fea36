"""The games that the host knows."""

from typing import Any

from voice_host.engine.cards import BubblesDeck, Deck, StoryDeck
from voice_host.engine.game import Game
from voice_host.engine.messages import Options
from voice_host.games.bubbles.rules import Bubbles
from voice_host.games.story.rules import Story

GAMES: dict[str, Any] = {"bubbles": Bubbles, "story": Story}
DECKS: dict[str, type[Deck]] = {"bubbles": BubblesDeck, "story": StoryDeck}


def new_game(name: str, deck: Deck | None, options: Options) -> Game[Any]:
    game: Game[Any] = GAMES[name](deck, options)
    return game


def game_of(deck: Deck) -> str:
    return next(name for name, kind in DECKS.items() if isinstance(deck, kind))
