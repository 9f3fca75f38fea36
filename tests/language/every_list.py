"""A moment that no game has, at which any command can be said."""

from voice_host.cli.games import GAMES
from voice_host.engine.offers import AllowedCommands, Names, Numbers, Terms, Words
from voice_host.games.story.cards import CHARACTERS, COLOURS

EVERY_LIST = AllowedCommands(
    lists={
        **dict.fromkeys(
            ("bubble", "card", "place", "points", "side", "count", "number", "score", "said_card"),
            Numbers(range(120)),
        ),
        **dict.fromkeys(("name", "names", "dictation", "ending"), Words(20)),
        "amount": Numbers(range(120)),
        "player": Names(("Anna", "Ben", "Cleo")),
        "colour": Terms("colour", COLOURS),
        "character": Terms("character", CHARACTERS),
        "language": Terms("language", ("de", "en")),
        "game": Terms("game", tuple(GAMES)),
    }
)
