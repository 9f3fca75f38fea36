"""From what a browser sent to a command. Only what its control offered gets through."""

import unicodedata
from collections.abc import Mapping

from voice_host.engine.messages import Command, Refused, Value
from voice_host.engine.offers import Numbers, Words
from voice_host.grammar.automaton import Match
from voice_host.language.phrasebook import Phrasebook
from voice_host.web.widgets import Field, Widget

MOST_LETTERS = 400
_MOST_DIGITS = 9
# The grammar has names of its own for the slots that take any words.
_FREE_SLOTS = {"player": "newcomer", "words": "swap"}
# Only the joiner is kept, which emoji and some scripts need.
_JOINERS = "\u200c\u200d"


def command_from(control: Widget, values: Mapping[str, str], book: Phrasebook) -> Command:
    """Raises `Refused`."""
    assert control.command
    if set(values) != {field.key for field in control.fields}:
        raise Refused("web-stale")
    slots = list(control.command.slots)
    for field in control.fields:
        # An optional choice may be left empty.
        if (value := _value(field, values[field.key])) != "":
            free = isinstance(field.accepts, Words)
            slots.append((_FREE_SLOTS.get(field.slot, field.slot) if free else field.slot, value))
    if control.kind == "scanner":
        return Command(control.command.name, tuple(slots))
    return book.command(Match(control.command.name, tuple(slots)))


def _value(field: Field, sent: str) -> Value:
    if field.kind == "choice":
        for value, _ in field.options:
            if str(value) == sent:
                return value
        raise Refused("web-stale")
    text = cleaned(sent)
    if not text:
        raise Refused("web-empty", label=field.label)
    if len(text) > MOST_LETTERS:
        raise Refused("web-too-many-letters", most=MOST_LETTERS)
    match field.accepts:
        case Words(most) if len(text.split()) > most:
            raise Refused("web-too-many-words", most=most)
        case Words() if not any(map(str.isalnum, text)):
            is_name = field.slot in ("player", "to")
            raise Refused("table-name-needs-letter" if is_name else "web-empty", label=field.label)
        case Numbers(said) if text.isdecimal() and len(text) <= _MOST_DIGITS and int(text) in said:
            return int(text)
        case Numbers(said):
            raise Refused("web-not-a-number", lowest=min(said, default=0), highest=max(said, default=0))
    return text


def cleaned(text: str) -> str:
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(c for c in spaced if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf")).strip()
