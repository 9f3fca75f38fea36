"""Decides which entries are prompts and which are cards, where the file's own structure has not said."""

from itertools import accumulate

from voice_host.decks.importing import vocabulary
from voice_host.decks.importing.entries import Ambiguous, Document, Entry, Group, ImportFlags, groups_of
from voice_host.decks.importing.markup import has_gap, is_like_a_prompt, is_question
from voice_host.decks.importing.vocabulary import PILES, PROMPTS, Pile, is_label, pile_named, pile_of_type

_SAMPLE = 500
# Some prompts have no gap and some cards are questions: this many may stand on the wrong side of a divide.
_MOST_STRAYS = 0.2


def settle_piles(documents: list[Document], flags: ImportFlags) -> None:
    """Gives every group a pile, and drops the sheets that are no part of the deck."""
    for document in documents:
        names = (document.sheet, str(document.file), document.file.name, document.file.stem)
        if pile := flags.pile_for(*names):
            for group in document.groups:
                group.pile = pile
    if len(documents) > 1:
        _go_by_names(documents)
        _drop_other_sheets(documents, flags)
    for document in documents:
        if document.ambiguity:
            raise Ambiguous(f"{document.place}: {document.ambiguity}.")
    has_others = sum(bool(document.groups) for document in documents) > 1
    for document in documents:
        named = pile_named(document.file.name)
        document.groups = [
            piece
            for group in document.groups
            for piece in ([group] if group.pile else _by_content(group.entries, named, has_others))
        ]


def _share_of_prompts(group: Group) -> float:
    sample = group.entries[:: 1 + len(group.entries) // _SAMPLE]
    return sum(is_like_a_prompt(entry.text) for entry in sample) / max(1, len(sample))


def _go_by_names(documents: list[Document]) -> None:
    named: list[tuple[Group, Pile]] = []
    for document in documents:
        pile = pile_named(document.sheet) or pile_of_type(document.sheet) or pile_named(document.file.name)
        named += [(group, pile) for group in document.groups if pile and not group.pile]
    # Names that the content belies are worth nothing.
    if not any(pile == "cards" and _share_of_prompts(group) > 0.6 for group, pile in named):
        for group, pile in named:
            group.pile = pile


def _drop_other_sheets(documents: list[Document], flags: ImportFlags) -> None:
    groups = groups_of(documents)
    is_complete = any(group.coloured for group in groups) or {group.pile for group in groups} >= set(PILES)
    for document in documents:
        if not document.sheet or flags.sheets or any(group.pile for group in document.groups):
            continue
        if is_complete or (is_label(document.sheet) and "other" in vocabulary.roles_of(document.sheet)):
            document.groups, document.ambiguity = [], ""
            document.notes = [f"Left it out. To read it, name it with --{PROMPTS} or --cards."]


def _by_content(entries: list[Entry], named: Pile | None, has_others: bool) -> list[Group]:
    """A list may be one pile, one pile after the other, or both piles mixed."""
    are_prompts = [is_like_a_prompt(entry.text) for entry in entries]
    share = sum(are_prompts) / max(1, len(entries))
    divide, is_marked = _divide(entries, are_prompts)
    first, second = Group(entries[:divide], "prompts"), Group(entries[divide:], "cards")
    strays = _strays(sum(are_prompts[:divide]), divide, sum(are_prompts))
    if strays > len(entries) / 2:
        first.pile, second.pile, strays = "cards", "prompts", len(entries) - strays
    prompts, cards = (first, second) if first.pile == "prompts" else (second, first)
    smaller, larger = sorted((first, second), key=lambda group: len(group.entries))
    if has_others and (strays or len(smaller.entries) < 3):
        gaps = sum(
            has_gap(entry.text) for entry, is_prompt in zip(entries, are_prompts, strict=True) if is_prompt
        )
        if share > 0.6 or gaps < len(entries) / 10:
            return [Group(entries, "prompts" if share > 0.6 else "cards")]
    if is_marked and named != larger.pile:
        return [first, second]
    if strays > _MOST_STRAYS * len(entries) or any(map(_is_surely_a_prompt, cards.entries)):
        return _one_by_one(entries)
    # A list of cards that happens to end with "Why?" has no prompts.
    only_asks = smaller is prompts and not any(has_gap(entry.text) for entry in prompts.entries)
    if len(smaller.entries) < 3 and (only_asks or named == larger.pile):
        return [Group(entries, larger.pile)]
    return [first, second]


def _strays(prompts_before: int, divide: int, prompts: int) -> int:
    """How many entries are misplaced if the prompts are taken to end at the divide."""
    return (divide - prompts_before) + (prompts - prompts_before)


def _divide(entries: list[Entry], are_prompts: list[bool]) -> tuple[int, bool]:
    """Where one pile most likely ends and the other begins, and whether the only empty line says so."""
    total = len(entries)
    before = [0, *accumulate(are_prompts)]
    blanks = {index for index in range(1, total) if entries[index].after_blank}
    if len(blanks) == 1:
        (index,) = blanks
        if (before[index] > index / 2) != (before[-1] - before[index] > (total - index) / 2):
            return index, True

    def cost(divide: int) -> tuple[int, bool]:
        strays = _strays(before[divide], divide, before[-1])
        return min(strays, total - strays), divide not in blanks

    return min(range(total + 1), key=cost), False


def _is_surely_a_prompt(entry: Entry) -> bool:
    return "_" in entry.text and has_gap(entry.text) and any(map(str.isalpha, entry.text))


def _one_by_one(entries: list[Entry]) -> list[Group]:
    prompts, cards = Group([], "prompts"), Group([], "cards")
    for entry in entries:
        asks = is_question(entry.text) and entry.text.count(" ") > 1
        (prompts if asks or has_gap(entry.text) else cards).entries.append(entry)
    return [prompts, cards]
