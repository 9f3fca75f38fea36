"""What the host needs of a game, and the rules about players that all games share."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Protocol, TypeVar

from voice_host.engine.cards import Deck
from voice_host.engine.messages import Argument, Command, Line, Refused, State, Step
from voice_host.engine.offers import AllowedCommands
from voice_host.engine.options import Options
from voice_host.engine.view import View

MOST_NAME_LETTERS = 40
_Fields = TypeVar("_Fields", bound=Any)


@dataclass(frozen=True, slots=True)
class Mendable:
    """A move that may have been misheard, and can be played again with another value in one slot."""

    command: Command
    slot: str
    # The lists that could have filled the slot. The first is for a form.
    lists: tuple[str, ...]
    example: Argument


class Game(Protocol[State]):
    """Holds the deck and the options, which never change. Everything else is in the frozen state."""

    name: str
    state_type: type[State]
    fewest_players: int
    most_players: int
    rules: tuple[Line, ...]
    # Whether players have turns of free speech, which can be captioned.
    has_free_speech: bool = False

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

    def mendable(self, move: str, before: State, after: State) -> Mendable | None:
        """For "no, I said …" just after the move of that name."""
        return None

    def next_options(self, state: State) -> Options:
        """For another game at the same table. Its players are the people who are here now."""
        players = self.status(state)["players"]
        assert isinstance(players, list)
        return replace(self.options, players=tuple(players), seed=self.options.seed + 1)

    def status(self, state: State) -> dict[str, object]:
        """Has at least "players", "finished" and "winners"."""

    def view(self, state: State, viewer: str) -> View:
        """What one player may know. An empty viewer is the whole table."""


def check_newcomer(name: str, players: Sequence[str], most_players: int) -> None:
    if not any(map(str.isalnum, name)):
        raise Refused("table-name-needs-letter")
    if len(name) > MOST_NAME_LETTERS or not name.isprintable():
        raise Refused("table-not-a-name", most=MOST_NAME_LETTERS)
    if name.casefold() in (player.casefold() for player in players):
        raise Refused("table-already-playing", player=name)
    if len(players) >= most_players:
        raise Refused("table-full", most=most_players)


def check_renaming(old: str, new: str, players: Sequence[str], taken: Sequence[str] = ()) -> None:
    check_playing(old, players)
    others = [name for name in (*players, *taken) if name != old]
    check_newcomer(new, others, len(others) + 1)


def renamed(state: _Fields, old: str, new: str, *fields: str) -> _Fields:
    """A dataclass with a player renamed in these fields: a name, a tuple of names, or a dict by name."""

    def changed(value: Any) -> Any:
        if isinstance(value, dict):
            return {changed(key): inner for key, inner in value.items()}
        return tuple(map(changed, value)) if isinstance(value, tuple) else new if value == old else value

    result: _Fields = replace(state, **{name: changed(getattr(state, name)) for name in fields})
    return result


def check_playing(name: str, players: Sequence[str]) -> None:
    if name not in players:
        raise Refused("table-not-playing", player=name, players=tuple(players))
