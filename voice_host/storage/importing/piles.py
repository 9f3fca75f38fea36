"""Decides which entries are bubbles and which are cards, where the file's own structure has not said."""

from itertools import accumulate

from voice_host.errors import UserError
from voice_host.storage.importing.markup import has_gap, is_like_a_bubble, is_question
from voice_host.storage.importing.parts import Choices, Entry, Part, Reading
from voice_host.storage.importing.vocabulary import is_label, pile_named, pile_of_type, roles_of
from voice_host.storage.source import PILES, Pile

_SAMPLE = 500
# Some bubbles have no gap and some cards are questions: this many may stand on the wrong side of a divide.
_MOST_STRAYS = 0.2


def settle_piles(readings: list[Reading], choices: Choices) -> None:
    """Gives every part a pile, and drops the sheets that are no part of the deck."""
    for reading in readings:
        names = (reading.sheet, str(reading.file), reading.file.name, reading.file.stem)
        if pile := choices.pile_for(*names):
            for part in reading.parts:
                part.pile = pile
    if len(readings) > 1:
        _go_by_names(readings)
        _drop_other_sheets(readings, choices)
    for reading in readings:
        if reading.doubt:
            raise UserError(f"{reading.place}: {reading.doubt}.")
    for reading in readings:
        named = pile_named(reading.file.name)
        reading.parts = [piece for part in reading.parts for piece in _by_content(part, named)]


def _share_of_bubbles(part: Part) -> float:
    sample = part.entries[:: 1 + len(part.entries) // _SAMPLE]
    return sum(is_like_a_bubble(entry.text) for entry in sample) / max(1, len(sample))


def _go_by_names(readings: list[Reading]) -> None:
    named: list[tuple[Part, Pile]] = []
    for reading in readings:
        pile = pile_named(reading.sheet) or pile_of_type(reading.sheet) or pile_named(reading.file.name)
        named += [(part, pile) for part in reading.parts if pile and not part.pile]
    # Names that the content belies are worth nothing.
    if not any(pile == "cards" and _share_of_bubbles(part) > 0.6 for part, pile in named):
        for part, pile in named:
            part.pile = pile


def _drop_other_sheets(readings: list[Reading], choices: Choices) -> None:
    parts = [part for reading in readings for part in reading.parts]
    is_complete = any(part.story for part in parts) or {part.pile for part in parts} >= set(PILES)
    for reading in readings:
        if not reading.sheet or choices.sheets or any(part.pile for part in reading.parts):
            continue
        if is_complete or (is_label(reading.sheet) and "other" in roles_of(reading.sheet)):
            reading.parts, reading.doubt = [], ""
            reading.notes = ["Left it out. To read it, name it with --bubbles or --cards."]


def _by_content(part: Part, named: Pile | None) -> list[Part]:
    if part.pile:
        return [part]
    entries = part.entries
    are_bubbles = [is_like_a_bubble(entry.text) for entry in entries]
    divide, strays, first = _best_divide(entries, are_bubbles)
    second: Pile = "cards" if first == "bubbles" else "bubbles"
    if strays > _MOST_STRAYS * len(entries):
        return _one_by_one(entries)
    pieces = [Part(entries[:divide], first), Part(entries[divide:], second)]
    smaller, larger = sorted(pieces, key=lambda piece: len(piece.entries))
    # A list of cards that happens to end with "Why?" has no bubbles.
    is_chance = len(smaller.entries) < 3 and (
        named == larger.pile
        or (smaller.pile == "bubbles" and not any(has_gap(entry.text) for entry in smaller.entries))
    )
    if is_chance and not (smaller.entries and entries[divide].after_blank and not named):
        return [Part(entries, larger.pile)]
    if strays and any(
        _is_surely_a_bubble(entry) for piece in pieces if piece.pile == "cards" for entry in piece.entries
    ):
        return _one_by_one(entries)
    return pieces


def _best_divide(entries: list[Entry], are_bubbles: list[bool]) -> tuple[int, int, Pile]:
    """Where one pile ends and the other begins, how many entries that misplaces, and which pile is first."""
    before = [0, *accumulate(are_bubbles)]
    total = len(entries)
    blanks = sum(entry.after_blank for entry in entries[1:])
    # A lone empty line is a strong hint, and one of many a weak one.
    bonus = 2.5 if blanks == 1 else 0.5
    best: tuple[float, int, int, Pile] = (total + 1, 0, 0, "bubbles")
    for divide in range(total + 1):
        strays = divide - before[divide] + before[-1] - before[divide]
        is_set_off = 0 < divide < total and entries[divide].after_blank
        for count, first in ((strays, PILES[0]), (total - strays, PILES[1])):
            cost = count - (min(bonus, 0.5 + min(divide, total - divide) // 3) if is_set_off else 0)
            if cost < best[0]:
                best = (cost, divide, count, first)
    return best[1:]


def _is_surely_a_bubble(entry: Entry) -> bool:
    return "_" in entry.text and has_gap(entry.text) and any(map(str.isalpha, entry.text))


def _one_by_one(entries: list[Entry]) -> list[Part]:
    bubbles, cards = Part([], "bubbles"), Part([], "cards")
    for entry in entries:
        asks = is_question(entry.text) and entry.text.count(" ") > 1
        (bubbles if asks or has_gap(entry.text) else cards).entries.append(entry)
    return [bubbles, cards]
