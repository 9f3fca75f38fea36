"""What a seat's page is made of. A widget keeps its key between updates, and so keeps its focus."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields
from typing import Any, Literal

from voice_host.engine.messages import Command, Value
from voice_host.engine.offers import Choices
from voice_host.web.figures import Figure

# These fields stay on the host. A browser sends only a control's key and what was typed or chosen.
_KEPT_BACK = ("command", "slot", "accepts", "phrases", "never_stale")


@dataclass(frozen=True, slots=True)
class Field:
    key: str
    label: str
    kind: Literal["choice", "number", "text"]
    # For a choice: each value with its label.
    options: tuple[tuple[Value, str], ...] = ()
    slot: str = ""
    # For a number or a text: what may be typed.
    accepts: Choices | None = None
    # For a choice: the value that it starts on, if not the first.
    initial: str = ""


# Never changed, but not frozen: a move makes a thousand, and a frozen one takes three times as long to make.
@dataclass(slots=True)
class Widget:
    """
    text      a paragraph
    picture   an image, with the text as its description
    link      to `url`
    reader    a button that gives `says` privately, without asking the host
    button    gives its command
    form      gives its command, with its fields' values as further slots
    scanner   a form whose one field can also be filled by the camera
    row, fold, section   hold other widgets: side by side, hidden until opened, or under a heading
    """

    kind: Literal["text", "picture", "link", "reader", "button", "form", "scanner", "row", "fold", "section"]
    key: str
    text: str = ""
    # The full name for a screen reader, where the text relies on what stands beside it.
    name: str = ""
    style: str = ""
    says: str = ""
    icon: str = ""
    url: str = ""
    # Of the player whom a text is about.
    figure: Figure | None = None
    fields: tuple[Field, ...] = ()
    parts: "tuple[Widget, ...]" = ()
    command: Command | None = None
    # The id of the element that gets the focus once this button has been used.
    then: str = ""
    # It makes no move, so it counts even if the game has gone on since the page was drawn.
    never_stale: bool = False
    # What may be said into the seat to give its command, or to hear what it `says`.
    phrases: tuple[str, ...] = ()


def text(key: str, words: str, style: str = "") -> Widget:
    return Widget("text", key, words, style=style)


def button(key: str, label: str, command: Command, style: str = "", name: str = "") -> Widget:
    return Widget("button", key, label, name, style, command=command)


def row(key: str, parts: Iterable[Widget], style: str = "") -> Widget:
    return Widget("row", key, style=style, parts=tuple(parts))


def fold(key: str, label: str, *parts: Widget) -> Widget:
    return Widget("fold", key, label, parts=parts)


def section(key: str, title: str, *parts: Widget) -> Widget:
    return Widget("section", key, title, parts=parts)


def now_section(title: str, question: str, *parts: Widget) -> Widget:
    """The top of every page."""
    asked = text("question", question, "question")
    return Widget("section", "now", title, style="now", parts=(asked, *parts))


@dataclass(frozen=True, slots=True)
class Page:
    title: str
    parts: tuple[Widget, ...]
    # A tap has to bring it back. It changes whenever the controls may have come to mean something else.
    stamp: str = ""
    figure: Figure | None = None
    # Names a win of this player's. The page celebrates each one once.
    celebrates: str = ""
    # Announced whenever it changes.
    cue: str = ""
    # The latest news for this player alone, each with its number.
    notices: tuple[tuple[int, str], ...] = ()
    # The host's latest sentences, each with its number.
    captions: tuple[tuple[int, str], ...] = ()
    # Whether the table hears them from a loudspeaker.
    voiced: bool = False
    # The longest that a player may speak into it. Zero where they cannot.
    speak_seconds: int = 0
    # A page that was loaded in another language loads itself again.
    language: str = ""

    def control(self, key: str) -> Widget | None:
        return next((part for part in _within(self.parts) if part.key == key and part.command), None)

    def widgets(self) -> Iterator[Widget]:
        return _within(self.parts)

    def shown(self, known: dict[int, Any] | None = None) -> Any:
        """As JSON data. Pages that share widgets save work by sharing `known`."""
        return _shown(self, {} if known is None else known)


def _within(parts: tuple[Widget, ...]) -> Iterator[Widget]:
    for part in parts:
        yield part
        yield from _within(part.parts)


_SHOWN = {
    kind: [f.name for f in fields(kind) if f.name not in _KEPT_BACK] for kind in (Field, Widget, Page, Figure)
}


def _shown(value: Any, known: dict[int, Any]) -> Any:
    if type(value) is tuple:
        return [_shown(inner, known) for inner in value]
    if not (names := _SHOWN.get(type(value))):
        return value
    if id(value) not in known:
        given = ((name, inner) for name in names if (inner := getattr(value, name)))
        shown = {name: inner if type(inner) is str else _shown(inner, known) for name, inner in given}
        # The value is kept too, so that its id is not used again.
        known[id(value)] = shown, value
    return known[id(value)][0]
