"""What goes into the rules and what comes out. The rules know no clock, no audio and no words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from voice_host.engine.cards import Bubble, PictureCard

Value = str | int
State = TypeVar("State")


@dataclass(frozen=True, slots=True)
class Command:
    """A meaning, however it was said. A slot that is filled several times keeps its order."""

    name: str
    slots: tuple[tuple[str, Value], ...] = ()

    @classmethod
    def of(cls, name: str, /, **slots: Value | Sequence[Value]) -> "Command":
        listed = {slot: [value] if isinstance(value, Value) else value for slot, value in slots.items()}
        return cls(name, tuple((slot, value) for slot in sorted(listed) for value in listed[slot]))

    def numbers(self, slot: str) -> list[int]:
        return [value for name, value in self.slots if name == slot and isinstance(value, int)]

    def texts(self, slot: str) -> list[str]:
        return [value for name, value in self.slots if name == slot and isinstance(value, str)]

    def number(self, slot: str) -> int:
        return next(iter(self.numbers(slot)), 0)

    def text(self, slot: str) -> str:
        return next(iter(self.texts(slot)), "")


@dataclass(frozen=True, slots=True)
class Fill:
    """A bubble read with these cards in its gaps."""

    bubble: Bubble
    cards: tuple[PictureCard, ...] = ()
    swap: str = ""


@dataclass(frozen=True, slots=True)
class Either:
    """A list that is joined with "or". Any other is joined with "and"."""

    options: "tuple[Argument, ...]"


@dataclass(frozen=True, slots=True)
class Line:
    """Something to say. The key's first word names the language file that words it."""

    key: str
    arguments: "Mapping[str, Argument]" = field(default_factory=dict)


Argument = Value | Line | Fill | Either | tuple["Argument", ...]


def say(key: str, /, **arguments: Argument) -> Line:
    return Line(key, arguments)


class Refused(Exception):
    """An illegal move. Nothing has changed."""

    def __init__(self, key: str, /, **arguments: Argument) -> None:
        super().__init__(key)
        self.line = Line(key, arguments)


@dataclass(frozen=True)
class Step(Generic[State]):
    """The answer to a question leaves the state as it was."""

    state: State
    lines: tuple[Line, ...] = ()

    def after(self, *lines: Line) -> "Step[State]":
        return Step(self.state, (*lines, *self.lines))


@dataclass(frozen=True, slots=True)
class Options:
    """What the table settled before play. Saves store these fields, so a new one needs a default."""

    players: tuple[str, ...]
    seed: int = 0
    laps: int = 3
    minutes: float = 0.0
    # The host deals to the players' phones.
    phones: bool = False
    pack: int = 0
    hand: int = 0
    gentle: bool = False
    # Each played Story card is described without being asked.
    describe: bool = False
