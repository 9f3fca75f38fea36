"""What goes into the rules and what comes out. The rules know no clock, no audio and no words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, Literal, TypeVar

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


class Quotation:
    """Words from the cards. A game subclasses it, and its `quoter` makes the sentence."""

    __slots__ = ()

    @property
    def is_joke(self) -> bool:
        """The host leaves time for laughter after it."""
        return False

    def lead_in(self) -> "Quotation":
        """Of a joke: the same words with a gap for the punchline."""
        return self


@dataclass(frozen=True, slots=True)
class Either:
    """A list that is joined with "or". Any other is joined with "and"."""

    options: "tuple[Argument, ...]"


@dataclass(frozen=True, slots=True)
class Line:
    """Something to say: the key of a Fluent message, and its arguments."""

    key: str
    arguments: "Mapping[str, Argument]" = field(default_factory=dict)
    # The message to use if there is none for the key.
    otherwise: str = ""
    # A question stands in for the moment's own. An aside is left out for a table that wants less talk.
    kind: Literal["statement", "question", "aside"] = "statement"
    # The name of a sound effect that comes just before it.
    sound: str = ""


Argument = Value | Line | Quotation | Either | tuple["Argument", ...]


def say(key: str, /, **arguments: Argument) -> Line:
    return Line(key, arguments)


def ask(key: str, /, **arguments: Argument) -> Line:
    return Line(key, arguments, kind="question")


def aside(key: str, /, **arguments: Argument) -> Line:
    return Line(key, arguments, kind="aside")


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
