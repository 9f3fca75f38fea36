"""What a table settles before play. A game declares each option once, for its flag and its phrase."""

from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from typing import TypeVar

_Value = TypeVar("_Value", bool, int, float)


@dataclass(frozen=True)
class Option:
    help: str
    # For a number: the highest, and what `--help` calls it.
    most: int = 0
    placeholder: str = "N"
    # For a switch whose flag takes a word, as in `--hands phones`: the flag, and the words for off and on.
    flag: str = ""
    words: tuple[str, ...] = ()
    # Set-up offers a command of the option's name.
    spoken: bool = False
    # The command's name instead, if the game has another command of the option's.
    command: str = ""
    # Choosing this option puts those back to their defaults.
    replaces: tuple[str, ...] = ()
    # The key in the settings' [game] section that switches it on.
    setting: str = ""
    # It changes no rule, so it may be switched on when a saved game is resumed.
    on_resume: bool = False

    def default(self, value: _Value) -> _Value:
        return field(default=value, metadata={"option": self})


@dataclass(frozen=True)
class Options:
    """Each game adds its own fields. Saves store them, so a new one needs a default."""

    players: tuple[str, ...] = ()
    seed: int = 0

    @classmethod
    def declared(cls) -> Iterator[tuple[str, Option, object]]:
        """Each option's name, declaration and default."""
        return ((f.name, f.metadata["option"], f.default) for f in fields(cls) if f.metadata)

    @property
    def time_limit(self) -> float:
        """In seconds, or 0 for a game with no clock."""
        return 0.0

    @property
    def computer_players(self) -> int:
        """They count towards the fewest players that a game needs."""
        return 0

    @property
    def needs_seats(self) -> bool:
        """Whether the host deals the cards, to the players' phones."""
        return False
