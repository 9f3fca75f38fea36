"""Makes numbered cards of raw entries, and keeps count of what is left out."""

import re
from collections.abc import Callable
from pathlib import Path

from voice_host.decks.format import AnyCard, LeftOut, Locator
from voice_host.decks.importing.columns import whole_number
from voice_host.decks.importing.entries import Entry, ImportFlags
from voice_host.decks.importing.markup import plain_text, prompt_text
from voice_host.decks.importing.vocabulary import COLOURS, NOUNS, Pile, colour_named
from voice_host.decks.limits import HIGHEST_NUMBER, MOST_LETTERS
from voice_host.decks.texts import quoted, wording
from voice_host.engine.cards import GAP
from voice_host.errors import UserError

_TextOf = Callable[[Entry], str]
_Check = Callable[[str, Entry], None]

_SAMPLE = 500
_NUMBERED_GAP = re.compile(r"\{\d\}")
_TOO_LONG = f"it is longer than the limit of {MOST_LETTERS:,} letters"
_COUNTS = {2: "two", 3: "three", 4: "four"}


class _Skip(Exception):
    """The reason, which reads on from "because"."""


class CardMaker:
    """A game asks for each of its piles, with the type to make of a card's number, colour and text."""

    def __init__(self, file: Path, entries: dict[Pile, list[Entry]], flags: ImportFlags) -> None:
        self._file = file
        self._entries = entries
        self._flags = flags
        self.locators: dict[tuple[type, int], Locator] = {}
        self.skipped: list[LeftOut] = []
        self.repeats: list[LeftOut] = []
        self.notes: list[str] = []

    def prompts(self, make: Callable[[int, str, bool], AnyCard]) -> tuple[AnyCard, ...]:
        """`make` is also told whether one card fills several gaps."""
        sample = self._entries["prompts"][:_SAMPLE]
        among_underscores = sum("_" in entry.text for entry in sample) > len(sample) / 3

        def text_of(entry: Entry) -> str:
            return prompt_text(_plain(entry), among_underscores)

        return self._pile(
            "prompts", text_of, self._check_prompt, lambda n, text, e: make(n, text, _one_card(e))
        )

    def answers(self, make: Callable[[int, str], AnyCard]) -> tuple[AnyCard, ...]:
        return self._pile("cards", _plain, _check_words, lambda number, text, _: make(number, text))

    def coloured(self, make: Callable[[int, str, str], AnyCard]) -> tuple[AnyCard, ...]:
        return self._pile("cards", _description, None, lambda n, text, entry: make(n, _colour(entry), text))

    def _pile(
        self, pile: Pile, text_of: _TextOf, check: _Check | None, make: Callable[[int, str, Entry], AnyCard]
    ) -> tuple[AnyCard, ...]:
        entries, noun = self._entries[pile], NOUNS[pile]
        are_printed = self._flags.numbers != "order" and any(entry.number for entry in entries)
        if are_printed:
            self.notes.append(f"The {noun} keep their own numbers. To count from 1, add --numbers order.")
        # Real cards with the same words are still two cards.
        merges = not are_printed and check is not None
        taken: dict[int, Entry] = {}
        cards = []
        seen: set[str] = set()
        for entry in entries:
            try:
                text = text_of(entry)
                if merges and (key := wording(text)):
                    if key in seen:
                        self.repeats.append(LeftOut(entry.place, text, "it repeats an earlier one"))
                        continue
                    seen.add(key)
                if len(text) > MOST_LETTERS:
                    raise _Skip(_TOO_LONG)
                if check:
                    check(text, entry)
            except _Skip as skip:
                self.skipped.append(LeftOut(entry.place, entry.text, str(skip)))
                continue
            number = _printed_number(entry, taken) if are_printed else len(taken) + 1
            taken[number] = entry
            cards.append(card := make(number, text, entry))
            self.locators[type(card), number] = entry.place
        if not cards:
            example = self.skipped[0 if pile == "prompts" else -1]
            raise UserError(
                f"{self._file}: none of the {noun} can be played. "
                f"The one at {example.place().spot} is skipped because {example.reason}."
            )
        return tuple(sorted(cards, key=lambda card: card.number))

    def _check_prompt(self, text: str, entry: Entry) -> None:
        _check_words(text, entry)
        gaps = text.count(GAP)
        if (gaps == 2 and self._flags.two_cards) or _one_card(entry):
            return
        if gaps > 1:
            advice = " (--two-cards keeps such texts)" if gaps == 2 else ""
            raise _Skip(f"it has {_COUNTS.get(gaps, gaps)} gaps{advice}")
        if entry.picks > 1:
            raise _Skip(f"it asks for {_COUNTS.get(entry.picks, entry.picks)} cards")


def _one_card(entry: Entry) -> bool:
    numbered_gaps = _NUMBERED_GAP.findall(entry.text)
    return entry.one_card or (len(numbered_gaps) > 1 == len(set(numbered_gaps)) and "_" not in entry.text)


def _plain(entry: Entry) -> str:
    if entry.fault:
        raise _Skip(entry.fault)
    if len(entry.text) > MOST_LETTERS:
        raise _Skip(_TOO_LONG)
    return plain_text(entry.text)


def _check_words(text: str, _: Entry) -> None:
    if not text.strip("_.… "):
        raise _Skip("it is blank")


def _description(entry: Entry) -> str:
    """A card that was left out would be missing at the table, so a fault stops the import."""
    try:
        return _plain(entry)
    except _Skip as skip:
        raise UserError(f"{entry.place()}: the description cannot be used, because {skip}.") from None


def _colour(entry: Entry) -> str:
    if colour := colour_named(entry.colour):
        return colour
    cause = f"{quoted(entry.colour)} is not a colour of the game" if entry.colour else "the colour is missing"
    raise UserError(f"{entry.place()}: {cause}. The colours are {', '.join(COLOURS)}.")


def _printed_number(entry: Entry, taken: dict[int, Entry]) -> int:
    number = whole_number(entry.number or "")
    if number is None or not 1 <= number <= HIGHEST_NUMBER:
        given = f", not {quoted(entry.number)}" if entry.number else ""
        cause = f"the card needs a number from 1 to {HIGHEST_NUMBER:,}{given}"
    elif number in taken:
        cause = f"number {number} is already used at {taken[number].place().spot}"
    else:
        return number
    raise UserError(f"{entry.place()}: {cause}. Mend it, or import with --numbers order to count from 1.")
