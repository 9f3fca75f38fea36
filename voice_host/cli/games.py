"""The games that the host knows. Another game is a folder like theirs, and an entry here."""

from typing import Any

from voice_host.decks import loading
from voice_host.decks.format import DeckFile, Formats
from voice_host.games.bubbles import BUBBLES
from voice_host.games.package import GamePackage
from voice_host.games.story import STORY

GAMES: dict[str, GamePackage] = {game.name: game for game in (BUBBLES, STORY)}


def deck_formats() -> Formats:
    return {name: game.deck_format() for name, game in GAMES.items() if game.deck_format}


def open_deck(name_or_file: str) -> DeckFile[Any]:
    return loading.open_deck(name_or_file, deck_formats())


def load_deck(name_or_file: str) -> Any:
    return open_deck(name_or_file).deck
