"""A seat's scanners, and what the code or number that comes from one means."""

import re
from collections.abc import Mapping
from typing import Any

from rapidfuzz import fuzz

from voice_host.engine.cards import Card
from voice_host.engine.messages import Command, Refused
from voice_host.grammar.spelling import fold
from voice_host.printing.codes import code_text
from voice_host.printing.printer import Printer
from voice_host.vision.codes import kinds_by_word
from voice_host.web.labels import Labels
from voice_host.web.widgets import Field, Widget

_CODE = re.compile(r"([^\W\d]+)?\s*(\d{1,9})\s*(?::(.*))?")
# Of 100. A card whose caption was corrected after printing still counts.
_SAME_CAPTION = 80
# A deck's cards, by the word that their codes begin with and then by number.
Piles = dict[str, Mapping[int, Card]]


def scanner(purpose: str, labels: Labels, never_stale: bool = False) -> Widget:
    """Gives the command "scan", with the slots "purpose" and "code", for the game's pages to interpret."""
    fields = (Field("code", labels(f"field-code-{purpose}"), "number", slot="code"),)
    command, key = Command.of("scan", purpose=purpose), f"scan-{purpose}"
    send = labels(f"scan-send-{purpose}", "scan-send")
    return Widget("scanner", key, labels(key), send, fields=fields, command=command, never_stale=never_stale)


def photo_scanner(purpose: str, labels: Labels, never_stale: bool = False) -> Widget:
    """A scanner for all the cards in a picture. It has no field to type in."""
    key, command = f"scan-{purpose}", Command.of("scan", purpose=purpose)
    fields = (Field("code", "", "text", slot="code"),)
    return Widget(
        "scanner", key, labels(key), style="all", fields=fields, command=command, never_stale=never_stale
    )


def read_code(code: str, printer: Printer[Any], piles: Piles) -> tuple[str, int]:
    """The kind of card, which is a key of `piles`, and its number. A bare number is of the first kind."""
    if not (parsed := _CODE.fullmatch(code)):
        raise Refused("web-not-a-card")
    word, number, caption = parsed[1], int(parsed[2]), fold(parsed[3] or "")
    kind = kinds_by_word(printer.folder, tuple(piles)).get(word.lower()) if word else next(iter(piles))
    if caption:
        card = piles[kind].get(number) if kind else None
        printed = fold(code_text(printer.label(card)).partition(":")[2]) if card else ""
        if fuzz.ratio(caption, printed) < _SAME_CAPTION:
            raise Refused("web-other-deck")
    if not kind:
        raise Refused("web-not-a-card")
    return kind, number
