"""Reads a table: a column for each pile, a column of texts beside one of types, or cards with colours."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from voice_host.decks.importing import vocabulary
from voice_host.decks.importing.columns import Column, columns_of, picks_in, split_off_header, whole_number
from voice_host.decks.importing.entries import Ambiguous, Document, Entry, Group, ImportFlags
from voice_host.decks.importing.grid import Row
from voice_host.decks.importing.lists import read_list
from voice_host.decks.importing.markup import is_like_a_prompt
from voice_host.decks.importing.vocabulary import COLOURED_DECK, COLOURS, PROMPTS, Pile, pile_of_type
from voice_host.decks.texts import listed, quoted, tidy

_RULE = re.compile(":?-{3,}:?|={3,}")
_TEXT_ROLES = ("prompts", "cards", "card", "text", "")


def read_table(rows: list[Row], document: Document, flags: ImportFlags) -> Document:
    if len({index for row in rows for index in row.cells}) == 1 and flags.header is None:
        return read_list([(row.number, text) for row in rows for text in row.cells.values()], document)
    rows = [row for row in rows if not all(map(_RULE.fullmatch, row.cells.values()))]
    titles, header, body = split_off_header(rows, flags)
    document.notes += [f"Took {quoted(' '.join(row.cells.values()))} for a title." for row in titles]
    if header:
        document.notes.append(f"Took {quoted(', '.join(header.cells.values()))} for the header.")
    table = _Table(body, columns_of(body, header), document, flags)
    try:
        document.groups += table.groups()
    except Ambiguous as error:
        document.ambiguity = str(error)
    if unread := [column for column in table.columns if column.index not in table.used]:
        document.notes.append(f"Did not read {_listed(unread)}.")
    return document


def _listed(columns: list[Column]) -> str:
    return f"column {columns[0]}" if len(columns) == 1 else f"columns {listed(columns, str)}"


def _nearest(columns: Iterable[Column], to: Column) -> Column | None:
    """The one on the left wins a tie."""
    return min(columns, key=lambda column: abs(column.index - to.index), default=None)


class _Table:
    def __init__(
        self, rows: list[Row], columns: list[Column], document: Document, flags: ImportFlags
    ) -> None:
        self._rows = rows
        self._document = document
        self._flags = flags
        self.columns = columns
        self.used: set[int] = set()

    def _with_role(self, *roles: str) -> list[Column]:
        return [column for column in self.columns if column.role in roles]

    def groups(self) -> list[Group]:
        if colours := self._colour_column():
            return [self._coloured(colours)]
        types = [column for column in self._with_role("label") if column.share(pile_of_type) > 0.6]
        if not types and len(self._with_role(*_TEXT_ROLES)) == 1:
            types = self._with_role("type")
        if types and not (self._with_role("prompts") and self._with_role("cards")):
            return [group for column in types for group in self._by_type(column, types)]
        return self._by_column()

    def _colour_column(self) -> Column | None:
        columns = [
            column for column in self._with_role("label") if column.share(vocabulary.colour_named) >= 0.5
        ]
        if self._flags.coloured and not columns:
            raise Ambiguous(f"a {COLOURED_DECK} needs a column of colours: {', '.join(COLOURS)}")
        if self._flags.coloured is False or not columns or self._with_role("prompts"):
            return None
        # Further columns of colours hold the two associated ones.
        main = columns[0]
        has_rare_colour = any(map(vocabulary.is_rare_colour, main.cells))
        is_catalogue = (
            self._with_role("number", "count") and len(self._with_role(*_TEXT_ROLES, "description")) < 2
        )
        return main if self._flags.coloured or has_rare_colour or is_catalogue else None

    def _coloured(self, colours: Column) -> Group:
        text = self._text_column(self.columns, ("description", "text", "cards", "card", ""))
        numbers = next(iter(self._with_role("number") or self._with_role("count")), None)
        self.used |= {column.index for column in (colours, text, numbers) if column}
        entries = []
        for number, cells in self._rows:
            entry = Entry(cells.get(text.index, "") if text else "", self._document.locator(number))
            entry.colour = cells.get(colours.index, "")
            entry.number = cells.get(numbers.index, "") if numbers else None
            # Numbers are often filled down past the last card.
            if entry.text or entry.colour:
                entries.append(entry)
        return Group(entries, "cards", coloured=True)

    def _text_column(self, columns: list[Column], roles: tuple[str, ...]) -> Column | None:
        for column in columns:
            if self._flags.is_text(*column.names):
                return column
        for role in roles:
            found = [column for column in columns if column.role == role]
            if len(found) > 1:
                found = [column for column in found if column.share(is_like_a_prompt) > 0.1] or found
            if len(found) > 1:
                raise Ambiguous(
                    f"the cards' text could be in any of {_listed(found)}. Name it with --text COLUMN"
                )
            if found:
                return found[0]
        return None

    def _by_type(self, types: Column, all_types: list[Column]) -> Iterator[Group]:
        beside = self.columns
        if len(all_types) > 1:
            # Several lists side by side, each with its type first.
            end = min((other.index for other in all_types if other.index > types.index), default=None)
            beside = [column for column in beside if types.index < column.index < (end or column.index + 1)]
        text = self._text_column(beside, ("prompts", "text", "card", "cards", "", "description"))
        if text is None:
            return
        self.used.add(types.index)
        groups: dict[str, Group] = {}
        kind, pile_of = "", cache(lambda kind: self._flags.pile_for(kind) or pile_of_type(kind))
        for row, entry in self._entries(text, self._numbers_for([text]).get(text.index), beside):
            # A merged cell, or a type written only once, holds for the rows below.
            kind = row.cells.get(types.index, kind)
            if not (pile := pile_of(kind)) and types.role == "label":
                entry.fault = f"its type {quoted(kind)} is not known (name it with --{PROMPTS} or --cards)"
            # Types that mean the same are one list.
            groups.setdefault(pile or kind, Group([], pile)).entries.append(entry)
        yield from sorted(groups.values(), key=lambda group: not group.pile)

    def _by_column(self) -> list[Group]:
        piles = self._piles_of_columns()
        texts = [column for column in self.columns if column.index in piles]
        numbers = self._numbers_for(texts)
        groups = []
        for text in texts:
            entries = self._entries(text, numbers.get(text.index), self.columns)
            groups.append(Group([entry for _, entry in entries], piles[text.index]))
        return groups

    def _piles_of_columns(self) -> dict[int, Pile | None]:
        piles: dict[int, Pile | None] = {}
        for column in self.columns:
            if pile := self._flags.pile_for(*column.names):
                piles[column.index] = pile
            elif self._flags.is_text(*column.names):
                return {column.index: None}
        free = [column for column in self._with_role(*_TEXT_ROLES) if column.index not in piles]
        if not piles and len(free) == 1:
            says_pile = vocabulary.roles_of(free[0].header)[:1] in (("prompts",), ("cards",))
            return {free[0].index: pile_of_type(free[0].role) if says_pile else None}
        if "prompts" not in piles.values():
            found = [column for column in free if column.role == "prompts"] or [
                column for column in free if column.role != "cards" and column.share(is_like_a_prompt) > 0.5
            ]
            piles |= {column.index: "prompts" for column in found}
        free = [column for column in free if column.index not in piles and column.role != "prompts"]
        if "cards" not in piles.values():
            found = [column for column in free if column.role == "cards"]
            if not found:
                found = [column for column in free if column.role == "card"] or (free if piles else [])
                if len(found) > 1:
                    raise Ambiguous(
                        f"the cards could be in any of {_listed(found)}. Name them with --cards COLUMN"
                    )
            piles |= {column.index: "cards" for column in found}
        elif "prompts" not in piles.values() and len(free) == 1:
            piles[free[0].index] = "prompts"
        if not piles and self.columns:
            raise Ambiguous(
                f"nothing tells the {PROMPTS} from the cards in {_listed(free or self.columns)}. "
                f"Name them with --{PROMPTS} COLUMN and --cards COLUMN"
            )
        return piles

    def _numbers_for(self, texts: list[Column]) -> dict[int, Column]:
        """The column of printed numbers that goes with each column of texts."""
        insisted = self._flags.numbers == "printed"
        numbers = self._with_role("number") or (self._with_role("count") if insisted else [])
        if self._flags.numbers == "order" or not numbers:
            return {}
        if len(numbers) == len(texts) > 1:
            return {text.index: column for text, column in zip(texts, numbers, strict=True)}
        holds_both_piles = len(texts) > 1 or self._with_role("label", "type")
        counts_rows = all(whole_number(cell) == row for row, cell in enumerate(numbers[0].cells, 1))
        if holds_both_piles and counts_rows and len(numbers) == 1 and not insisted:
            self.used.add(numbers[0].index)
            self._document.notes.append(
                f"Column {numbers[0]} seems only to count the rows. "
                "If these numbers are printed on the cards, add --numbers printed."
            )
            return {}
        return {text.index: column for text in texts if (column := _nearest(numbers, text))}

    def _entries(
        self, text: Column, numbers: Column | None, beside: list[Column]
    ) -> Iterator[tuple[Row, Entry]]:
        picks = _nearest((column for column in beside if column.role == "pick"), text)
        packs = _nearest((column for column in beside if column.role == "pack"), text)
        self.used |= {column.index for column in (text, numbers, picks, packs) if column}
        previous = 0
        for row in text.rows:
            entry = Entry(row.cells[text.index], self._document.locator(row.number))
            entry.after_blank, previous = row.number > previous + 1, row.number
            if numbers:
                entry.number = row.cells.get(numbers.index, "")
            if picks:
                entry.picks = picks_in(row.cells.get(picks.index, ""))
            if packs and packs.index in row.cells:
                entry.packs.append(tidy(row.cells[packs.index]))
            yield row, entry
