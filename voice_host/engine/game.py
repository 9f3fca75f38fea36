"""What the host needs of a game, and the rules about players that all games share."""

from collections.abc import Sequence
from typing import Any, Protocol

from voice_host.engine.cards import Deck
from voice_host.engine.messages import Command, Line, Refused, State, Step
from voice_host.engine.offers import AllowedCommands
from voice_host.engine.options import Options
from voice_host.engine.view import View

MOST_NAME_LETTERS = 40


class Game(Protocol[State]):
    """Holds the deck and the options, which never change. Everything else is in the frozen state."""

    name: str
    state_type: type[State]
    fewest_players: int
    most_players: int
    rules: tuple[Line, ...]

    def __init__(self, deck: Any, options: Any) -> None:
        """Takes the game's own kinds of deck and options."""

    @property
    def options(self) -> Options: ...

    @property
    def deck(self) -> Deck | None: ...

    def start(self) -> Step[State]: ...

    def apply(self, state: State, command: Command) -> Step[State]:
        """Also takes "end" and, if the game has a clock, "time_up". Raises `Refused`."""

    def prompt(self, state: State) -> tuple[Line, ...]:
        """Who does what next."""

    def recap(self, state: State) -> tuple[Line, ...]:
        """Where the game stands, for a table that comes back to it."""

    def allowed(self, state: State) -> AllowedCommands: ...

    def likely_lines(self, state: State) -> tuple[Line, ...]:
        """What is worth synthesising ahead."""

    def status(self, state: State) -> dict[str, object]:
        """Has at least "players", "finished" and "winners"."""

    def view(self, state: State, viewer: str) -> View:
        """What one player may know. An empty viewer is the whole table."""


def check_newcomer(name: str, players: Sequence[str], most_players: int) -> None:
    if not any(map(str.isalnum, name)) or len(name) > MOST_NAME_LETTERS or not name.isprintable():
        raise Refused("table-not-a-name", most=MOST_NAME_LETTERS)
    if name.casefold() in (player.casefold() for player in players):
        raise Refused("table-already-playing", player=name)
    if len(players) >= most_players:
        raise Refused("table-full", most=most_players)


def check_playing(name: str, players: Sequence[str]) -> None:
    if name not in players:
        raise Refused("table-not-playing", player=name, players=tuple(players))
