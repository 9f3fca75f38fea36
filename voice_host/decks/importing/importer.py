"""Puts one deck together from the files that hold it."""

import re
from collections.abc import Sequence
from pathlib import Path

from voice_host.decks.importing.cards import CardMaker
from voice_host.decks.importing.detection import read_file
from voice_host.decks.importing.entries import Ambiguous, Choices, Entry, Reading
from voice_host.decks.importing.packs import keep_packs
from voice_host.decks.importing.piles import settle_piles
from voice_host.decks.importing.vocabulary import language_of, name_without_pile, pile_named, roles_of
from voice_host.decks.limits import MOST_ENTRIES
from voice_host.decks.source import PILES, Pile, Source
from voice_host.decks.texts import tidy
from voice_host.errors import UserError
from voice_host.games.bubbles.cards import BubblesDeck
from voice_host.games.registry import Deck
from voice_host.games.story.cards import StoryDeck

_LANGUAGE_SAMPLE = 1000
_LONGEST_NAME = 100


def import_files(files: Sequence[Path], choices: Choices) -> Source:
    return _assemble(read_files(files, choices), choices)


def import_with_sibling(file: Path) -> Source:
    """A file that holds only one pile is joined by its other half, as black.txt is by white.txt."""
    choices = Choices()
    try:
        readings = read_files([file], choices)
        if _missing_pile(readings) and (sibling := _sibling(file)):
            readings = read_files([file, sibling], choices)
    except Ambiguous as error:
        raise UserError(f"{error} That takes `voice-host decks import`.") from None
    return _assemble(readings, choices)


def read_files(files: Sequence[Path], choices: Choices) -> list[Reading]:
    readings = [reading for file in files for reading in read_file(file, choices)]
    try:
        settle_piles(readings, choices)
    finally:
        # A misspelt flag is the likelier cause of any doubt.
        if unmatched := choices.unmatched():
            raise UserError(f"{files[0]}: {unmatched[0]} names no file, sheet, column or type here.")
    for file in files:
        if not any(part.entries for reading in readings if reading.file == file for part in reading.parts):
            raise UserError(f"{file}: there are no cards in this file.")
    return readings


def _sibling(file: Path) -> Path | None:
    def side(path: Path) -> Pile | None:
        return pile_named(path.name) or ("cards" if "card" in roles_of(path.name) else None)

    if side(file) is None:
        return None
    try:
        found = [
            other
            for other in file.parent.iterdir()
            if other.suffix.lower() == file.suffix.lower()
            and side(other) not in (None, side(file))
            and name_without_pile(other.name) == name_without_pile(file.name)
        ]
    except OSError:
        return None
    return found[0] if len(found) == 1 else None


def _entries(readings: list[Reading], pile: Pile) -> list[Entry]:
    return [
        entry for reading in readings for part in reading.parts if part.pile == pile for entry in part.entries
    ]


def _is_story(readings: list[Reading]) -> bool:
    return any(part.story for reading in readings for part in reading.parts)


def _missing_pile(readings: list[Reading]) -> Pile | None:
    needed = PILES[1:] if _is_story(readings) else PILES
    return next((pile for pile in needed if not _entries(readings, pile)), None)


def _assemble(readings: list[Reading], choices: Choices) -> Source:
    _check_game(readings, choices)
    pack_notes = keep_packs(readings, choices.packs)
    if missing := _missing_pile(readings):
        raise UserError(_without_pile(missing, readings, choices))
    file = readings[0].file
    if sum(len(part.entries) for reading in readings for part in reading.parts) > MOST_ENTRIES:
        raise UserError(f"{file}: the files together have more entries than the limit of {MOST_ENTRIES:,}.")
    name = tidy(choices.name or readings[0].name or _name_of(readings))[:_LONGEST_NAME]
    language, language_notes = _language(readings, choices)
    maker = CardMaker(choices)
    deck: Deck
    if _is_story(readings):
        deck = StoryDeck(name, language, maker.story_cards(_entries(readings, "cards")))
    else:
        bubbles = maker.bubbles(_entries(readings, "bubbles"))
        deck = BubblesDeck(name, language, bubbles, maker.picture_cards(_entries(readings, "cards")))
        if not deck.bubbles or not deck.cards:
            example = maker.skipped[0 if not deck.bubbles else -1]
            raise UserError(
                f"{file}: none of the {'cards' if deck.bubbles else 'bubbles'} can be played. "
                f"The one at {example.place().spot} is skipped because {example.reason}."
            )
    notes = [*map(_account, readings), *pack_notes, *maker.notes, *language_notes]
    return Source(deck, file, maker.place_of, tuple(maker.skipped), tuple(maker.repeats), tuple(notes))


def _check_game(readings: list[Reading], choices: Choices) -> None:
    if choices.game != "story" and not _is_story(readings):
        return
    for reading in readings:
        if not all(part.story for part in reading.parts):
            raise UserError(f"{reading.place}: this has no colours, so it cannot be part of a Story deck.")


def _without_pile(missing: Pile, readings: list[Reading], choices: Choices) -> str:
    files = list(dict.fromkeys(reading.file for reading in readings))
    start = f"{', '.join(map(str, files))}: found no {missing}"
    if choices.packs:
        return f"{start} in the chosen packs. Add another with --pack."
    if len(files) == 1 and (sibling := _sibling(files[0])):
        return f"{start}. They seem to be in {sibling}: give both files to `voice-host decks import`."
    cause = "as no list has gaps or questions" if missing == "bubbles" else "only bubbles"
    return (
        f"{start}, {cause}. Give `voice-host decks import` the file that holds them too, "
        f"or name their file, sheet or column with --{missing}."
    )


def _name_of(readings: list[Reading]) -> str:
    """Two files are named after their piles, so the deck is named after what they share, or their folder."""
    file = readings[0].file
    stem = file.name.partition(".")[0] or file.name
    if all(reading.file == file for reading in readings):
        return file.stem
    return " ".join(name_without_pile(stem)) or file.absolute().parent.name or stem


def _language(readings: list[Reading], choices: Choices) -> tuple[str, list[str]]:
    if choices.language:
        return choices.language, []
    for reading in readings:
        if declared := re.fullmatch(r"([a-z]{2})(?:[-_]\w+)*", reading.language.lower()):
            return declared[1], []
    texts = [entry.text[:200] for pile in PILES for entry in _entries(readings, pile)[:_LANGUAGE_SAMPLE]]
    code = language_of(texts)
    basis = "going by the words" if code else "as the words do not tell"
    return code or "en", [f'The language is "{code or "en"}", {basis}. --language sets another.']


def _account(reading: Reading) -> str:
    return " ".join([f"Read {reading.place} as {reading.shape}.", *reading.notes])
