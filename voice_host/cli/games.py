"""The games that the host knows. Another game is a folder like theirs, and an entry here."""

from voice_host.games.bubbles import BUBBLES
from voice_host.games.package import GamePackage
from voice_host.games.story import STORY

GAMES: dict[str, GamePackage] = {game.name: game for game in (BUBBLES, STORY)}
