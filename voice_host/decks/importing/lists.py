"""Reads a list with one card to a line, perhaps under headings."""

import re

from voice_host.decks.importing.entries import Document, Entry, Group
from voice_host.decks.importing.markup import ends_a_sentence, is_like_a_prompt
from voice_host.decks.importing.vocabulary import Pile, colour_named, is_label, pile_named, pile_of_type
from voice_host.decks.texts import quoted

Line = tuple[int, str]

_COMMENT = re.compile(r"(?:#+|//)(?: |$)|[-=*#~]{3,}$")
_MARKED_HEADING = re.compile(r"(?:#+ |[#=*-]{2,} ?)([^#=*:-]{2,40}?):? ?[#=*-]*|\[(.{2,40})\]|(.{2,40}):")
_LIST_MARKER = re.compile(r"(?:[-*•+]|\d{1,6}[.):])\s+")


def read_list(lines: list[Line], document: Document) -> Document:
    """`lines` are the ones that are not empty, with their numbers."""
    lines = _without_markers(lines)
    headings = _headings(lines)
    groups = [Group([])]
    previous = 0
    for number, text in lines:
        if number in headings:
            groups.append(Group([], headings[number]))
        elif not _COMMENT.match(text):
            groups[-1].entries.append(
                Entry(text, document.locator(number), after_blank=number > previous + 1)
            )
            previous = number
    opening = groups[0].entries
    title_lines = _title_lines(opening, above_heading=bool(headings))
    document.notes += [f"Took {quoted(entry.text)} for a title." for entry in opening[:title_lines]]
    del opening[:title_lines]
    document.groups += [group for group in groups if group.entries]
    return document


def _without_markers(lines: list[Line]) -> list[Line]:
    """Bullets and numbering go only if they are the list's own, so that "1. FC Köln" stays whole."""
    texts = [text for _, text in lines[:200] if not _COMMENT.match(text) and not is_label(text)]
    if sum(bool(_LIST_MARKER.match(text)) for text in texts) < max(2, 0.8 * len(texts)):
        return lines
    return [
        (number, text[marker.end() :] if (marker := _LIST_MARKER.match(text)) else text)
        for number, text in lines
    ]


def _headings(lines: list[Line]) -> dict[int, Pile | None]:
    marked: dict[int, Pile | None] = {}
    bare: dict[Pile | None, int] = {}
    for number, text in lines:
        if len(text) < 50 and not ends_a_sentence(text):
            heading = _MARKED_HEADING.fullmatch(text)
            if heading and (pile := pile_of_type(heading[1] or heading[2] or heading[3])):
                marked[number] = pile
            elif (bare or number <= lines[:3][-1][0]) and _could_be_heading(text):
                bare.setdefault(pile_of_type(text), number)
    if marked or not bare:
        return marked
    # A card may be called "Questions". It takes both headings, or the very first line, to be sure.
    if "prompts" in bare and "cards" in bare:
        return {number: pile for pile, number in bare.items() if pile}
    number, text = lines[0]
    return {number: pile_named(text)} if number in bare.values() else {}


def _could_be_heading(text: str) -> bool:
    # "Green" is as likely to be a card.
    return text.count(" ") < 3 and "," not in text and is_label(text) and not colour_named(text)


def _title_lines(opening: list[Entry], above_heading: bool) -> int:
    """How many of the first lines are no cards."""
    if above_heading and len(opening) <= 3 and not any(is_like_a_prompt(entry.text) for entry in opening):
        return len(opening)
    following = opening[1:6]
    if len(following) < 2 or not _is_bare(opening[0].text):
        return 0
    is_set_off = following[0].after_blank and not all(entry.after_blank for entry in following)
    stands_out = not any(_is_bare(entry.text) for entry in following[:3])
    return int(is_set_off and stands_out)


def _is_bare(text: str) -> bool:
    return not ends_a_sentence(text) and not is_like_a_prompt(text)
