"""Decides which entries are bubbles and which are cards, where the file's own structure has not said."""

from itertools import accumulate

from voice_host.decks.importing.entries import Ambiguous, Choices, Entry, Part, Reading
from voice_host.decks.importing.markup import has_gap, is_like_a_bubble, is_question
from voice_host.decks.importing.vocabulary import is_label, pile_named, pile_of_type, roles_of
from voice_host.decks.source import PILES, Pile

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
            raise Ambiguous(f"{reading.place}: {reading.doubt}.")
    has_company = sum(bool(reading.parts) for reading in readings) > 1
    for reading in readings:
        named = pile_named(reading.file.name)
        reading.parts = [
            piece
            for part in reading.parts
            for piece in ([part] if part.pile else _by_content(part.entries, named, has_company))
        ]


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


def _by_content(entries: list[Entry], named: Pile | None, has_company: bool) -> list[Part]:
    """A list may be one pile, one pile after the other, or both piles mixed."""
    are_bubbles = [is_like_a_bubble(entry.text) for entry in entries]
    share = sum(are_bubbles) / max(1, len(entries))
    divide, is_marked = _divide(entries, are_bubbles)
    first, second = Part(entries[:divide], "bubbles"), Part(entries[divide:], "cards")
    strays = _strays(sum(are_bubbles[:divide]), divide, sum(are_bubbles))
    if strays > len(entries) / 2:
        first.pile, second.pile, strays = "cards", "bubbles", len(entries) - strays
    bubbles, cards = (first, second) if first.pile == "bubbles" else (second, first)
    smaller, larger = sorted((first, second), key=lambda part: len(part.entries))
    if has_company and (strays or len(smaller.entries) < 3):
        gaps = sum(
            has_gap(entry.text) for entry, is_bubble in zip(entries, are_bubbles, strict=True) if is_bubble
        )
        if share > 0.6 or gaps < len(entries) / 10:
            return [Part(entries, "bubbles" if share > 0.6 else "cards")]
    if is_marked and named != larger.pile:
        return [first, second]
    if strays > _MOST_STRAYS * len(entries) or any(map(_is_surely_a_bubble, cards.entries)):
        return _one_by_one(entries)
    # A list of cards that happens to end with "Why?" has no bubbles.
    only_asks = smaller is bubbles and not any(has_gap(entry.text) for entry in bubbles.entries)
    if len(smaller.entries) < 3 and (only_asks or named == larger.pile):
        return [Part(entries, larger.pile)]
    return [first, second]


def _strays(bubbles_before: int, divide: int, bubbles: int) -> int:
    """How many entries are misplaced if the bubbles are taken to end at the divide."""
    return (divide - bubbles_before) + (bubbles - bubbles_before)


def _divide(entries: list[Entry], are_bubbles: list[bool]) -> tuple[int, bool]:
    """Where one pile most likely ends and the other begins, and whether the only empty line says so."""
    total = len(entries)
    before = [0, *accumulate(are_bubbles)]
    blanks = {place for place in range(1, total) if entries[place].after_blank}
    if len(blanks) == 1:
        (place,) = blanks
        if (before[place] > place / 2) != (before[-1] - before[place] > (total - place) / 2):
            return place, True

    def cost(divide: int) -> tuple[int, bool]:
        strays = _strays(before[divide], divide, before[-1])
        return min(strays, total - strays), divide not in blanks

    return min(range(total + 1), key=cost), False


def _is_surely_a_bubble(entry: Entry) -> bool:
    return "_" in entry.text and has_gap(entry.text) and any(map(str.isalpha, entry.text))


def _one_by_one(entries: list[Entry]) -> list[Part]:
    bubbles, cards = Part([], "bubbles"), Part([], "cards")
    for entry in entries:
        asks = is_question(entry.text) and entry.text.count(" ") > 1
        (bubbles if asks or has_gap(entry.text) else cards).entries.append(entry)
    return [bubbles, cards]
