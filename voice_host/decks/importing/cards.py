"""Makes numbered cards of raw entries, and keeps count of what is left out."""

from collections.abc import Callable, Iterator

from voice_host.decks.importing.columns import whole_number
from voice_host.decks.importing.entries import Entry, ImportFlags
from voice_host.decks.importing.markup import plain_text, prompt_text
from voice_host.decks.importing.vocabulary import colour_named
from voice_host.decks.limits import HIGHEST_NUMBER, MOST_LETTERS
from voice_host.decks.source import LeftOut, Pile, Place
from voice_host.decks.texts import quoted, wording
from voice_host.engine.cards import GAP
from voice_host.errors import UserError
from voice_host.games.bubbles.cards import Bubble, PictureCard
from voice_host.games.story.cards import COLOURS, StoryCard

_SAMPLE = 500
_TOO_LONG = f"it is longer than the limit of {MOST_LETTERS:,} letters"
_COUNTS = {2: "two", 3: "three", 4: "four"}


class _Skip(Exception):
    """The reason, which reads on from "because"."""


class CardMaker:
    def __init__(self, flags: ImportFlags) -> None:
        self._flags = flags
        self._entries: dict[Pile, dict[int, Entry]] = {}
        self.skipped: list[LeftOut] = []
        self.repeats: list[LeftOut] = []
        self.notes: list[str] = []

    def place_of(self, pile: Pile, number: int) -> Place:
        return self._entries[pile][number].place()

    def bubbles(self, entries: list[Entry]) -> tuple[Bubble, ...]:
        sample = entries[:_SAMPLE]
        among_underscores = sum("_" in entry.text for entry in sample) > len(sample) / 3

        def text_of(entry: Entry) -> str:
            return prompt_text(_plain(entry), among_underscores)

        kept = self._numbered("bubbles", entries, text_of, self._check_bubble)
        return tuple(Bubble(number, text) for number, text, _ in kept)

    def picture_cards(self, entries: list[Entry]) -> tuple[PictureCard, ...]:
        kept = self._numbered("cards", entries, _plain, _check_words)
        return tuple(PictureCard(number, text) for number, text, _ in kept)

    def story_cards(self, entries: list[Entry]) -> tuple[StoryCard, ...]:
        kept = self._numbered("cards", entries, _story_text, None)
        return tuple(StoryCard(number, _colour(entry), text) for number, text, entry in kept)

    def _numbered(
        self,
        pile: Pile,
        entries: list[Entry],
        text_of: Callable[[Entry], str],
        check: Callable[[str, Entry], None] | None,
    ) -> list[tuple[int, str, Entry]]:
        are_printed = self._flags.numbers != "order" and any(entry.number for entry in entries)
        if are_printed:
            self.notes.append(f"The {pile} keep their own numbers. To count from 1, add --numbers order.")
        # Real cards with the same words are still two cards.
        merges = not are_printed and check is not None
        taken = self._entries[pile] = {}
        kept = []
        for text, entry in self._playable(entries, text_of, check, merges):
            number = _printed_number(entry, taken) if are_printed else len(taken) + 1
            taken[number] = entry
            kept.append((number, text, entry))
        return sorted(kept, key=lambda card: card[0])

    def _playable(
        self,
        entries: list[Entry],
        text_of: Callable[[Entry], str],
        check: Callable[[str, Entry], None] | None,
        merges: bool,
    ) -> Iterator[tuple[str, Entry]]:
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
            else:
                yield text, entry

    def _check_bubble(self, text: str, entry: Entry) -> None:
        _check_words(text, entry)
        gaps = text.count(GAP)
        if gaps == 2 and self._flags.two_cards:
            return
        if gaps > 1:
            advice = " (--two-cards keeps such texts)" if gaps == 2 else ""
            raise _Skip(f"it has {_COUNTS.get(gaps, gaps)} gaps{advice}")
        if entry.picks > 1:
            raise _Skip(f"it asks for {_COUNTS.get(entry.picks, entry.picks)} cards")


def _plain(entry: Entry) -> str:
    if entry.fault:
        raise _Skip(entry.fault)
    if len(entry.text) > MOST_LETTERS:
        raise _Skip(_TOO_LONG)
    return plain_text(entry.text)


def _check_words(text: str, _: Entry) -> None:
    if not text.strip("_.… "):
        raise _Skip("it is blank")


def _story_text(entry: Entry) -> str:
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
