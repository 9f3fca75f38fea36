"""Puts one deck together from the files that hold it."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from voice_host.decks.format import DeckFile, Formats
from voice_host.decks.importing import vocabulary
from voice_host.decks.importing.cards import CardMaker
from voice_host.decks.importing.detection import read_file
from voice_host.decks.importing.entries import Ambiguous, Document, Entry, ImportFlags, groups_of
from voice_host.decks.importing.packs import keep_packs
from voice_host.decks.importing.piles import settle_piles
from voice_host.decks.importing.vocabulary import COLOURED_DECK, NOUNS, PILES, PROMPTS, Pile
from voice_host.decks.limits import MOST_ENTRIES
from voice_host.decks.texts import tidy
from voice_host.errors import UserError

_LANGUAGE_SAMPLE = 1000
_LONGEST_NAME = 100


def import_with_sibling(file: Path, formats: Formats) -> DeckFile[Any]:
    """A file that holds only one pile is joined by its other half, as black.txt is by white.txt."""
    flags = ImportFlags(formats)
    try:
        documents = read_files([file], flags)
        if _missing_pile(documents) and (sibling := _sibling(file)):
            documents = read_files([file, sibling], flags)
    except Ambiguous as error:
        raise UserError(f"{error} That takes `voice-host decks import`.") from None
    return assemble(documents, flags)


def read_files(files: Sequence[Path], flags: ImportFlags) -> list[Document]:
    documents = [document for file in files for document in read_file(file, flags)]
    try:
        settle_piles(documents, flags)
    finally:
        # A misspelt flag is the likelier cause of any doubt.
        if unmatched := flags.unmatched():
            raise UserError(f"{files[0]}: {unmatched[0]} names no file, sheet, column or type here.")
    for file in files:
        if not any(group.entries for group in groups_of(each for each in documents if each.file == file)):
            raise UserError(f"{file}: there are no cards in this file.")
    return documents


def _sibling(file: Path) -> Path | None:
    def side(path: Path) -> Pile | None:
        return vocabulary.pile_named(path.name) or (
            "cards" if "card" in vocabulary.roles_of(path.name) else None
        )

    if side(file) is None:
        return None
    try:
        found = [
            other
            for other in file.parent.iterdir()
            if other.suffix.lower() == file.suffix.lower()
            and side(other) not in (None, side(file))
            and vocabulary.name_without_pile(other.name) == vocabulary.name_without_pile(file.name)
        ]
    except OSError:
        return None
    return found[0] if len(found) == 1 else None


def _entries(documents: list[Document], pile: Pile) -> list[Entry]:
    return [entry for group in groups_of(documents) if group.pile == pile for entry in group.entries]


def _is_coloured(documents: list[Document]) -> bool:
    return any(group.coloured for group in groups_of(documents))


def _missing_pile(documents: list[Document]) -> Pile | None:
    needed = PILES[1:] if _is_coloured(documents) else PILES
    return next((pile for pile in needed if not _entries(documents, pile)), None)


def assemble(documents: list[Document], flags: ImportFlags) -> DeckFile[Any]:
    coloured = flags.coloured or _is_coloured(documents)
    for each in documents:
        if coloured and not all(group.coloured for group in each.groups):
            raise UserError(f"{each.place}: this has no colours, so it cannot be part of a {COLOURED_DECK}.")
    pack_notes = keep_packs(documents, flags.packs)
    if missing := _missing_pile(documents):
        raise UserError(_without_pile(missing, documents, flags))
    file = documents[0].file
    if sum(len(group.entries) for group in groups_of(documents)) > MOST_ENTRIES:
        raise UserError(f"{file}: the files together have more entries than the limit of {MOST_ENTRIES:,}.")
    name = tidy(flags.name or documents[0].name or _name_of(documents))[:_LONGEST_NAME]
    language, language_notes = _language(documents, flags)
    maker = CardMaker(file, {pile: _entries(documents, pile) for pile in PILES}, flags)
    for game, kind in flags.formats.items():
        if kind.from_import and kind.coloured == coloured and flags.game in ("", game):
            deck = kind.from_import(name, language, maker)
            reports = (" ".join([f"Read {each.place} as {each.kind}.", *each.notes]) for each in documents)
            notes = [*reports, *pack_notes, *maker.notes, *language_notes]
            return DeckFile(deck, game, file, maker.locators, maker.skipped, maker.repeats, notes)
    raise UserError(f"{file}: no game can be played with such cards.")


def _without_pile(missing: Pile, documents: list[Document], flags: ImportFlags) -> str:
    files = list(dict.fromkeys(document.file for document in documents))
    start = f"{', '.join(map(str, files))}: found no {NOUNS[missing]}"
    if flags.packs:
        return f"{start} in the chosen packs. Add another with --pack."
    if len(files) == 1 and (sibling := _sibling(files[0])):
        return f"{start}. They seem to be in {sibling}: give both files to `voice-host decks import`."
    cause = "as no list has gaps or questions" if missing == "prompts" else f"only {PROMPTS}"
    return (
        f"{start}, {cause}. Give `voice-host decks import` the file that holds them too, "
        f"or name their file, sheet or column with --{NOUNS[missing]}."
    )


def _name_of(documents: list[Document]) -> str:
    """Two files are named after their piles, so the deck is named after what they share, or their folder."""
    file = documents[0].file
    stem = file.name.partition(".")[0] or file.name
    if all(document.file == file for document in documents):
        return file.stem
    return " ".join(vocabulary.name_without_pile(stem)) or file.absolute().parent.name or stem


def _language(documents: list[Document], flags: ImportFlags) -> tuple[str, list[str]]:
    if flags.language:
        return flags.language, []
    for document in documents:
        if declared := re.fullmatch(r"([a-z]{2})(?:[-_]\w+)*", document.language.lower()):
            code = declared[1]
            return code, [] if vocabulary.is_known_language(code) else [_unknown_language(f'is "{code}"')]
    texts = [entry.text[:200] for pile in PILES for entry in _entries(documents, pile)[:_LANGUAGE_SAMPLE]]
    if not (found := vocabulary.language_of(texts)):
        cause = "as the words do not tell: they are too few, or the host does not know the language"
        return "en", [f'The language is "en", {cause}. --language sets another.']
    code, name = found
    known = f'The language is "{code}", going by the words. --language sets another.'
    return code, [_unknown_language(f'looks like {name} ("{code}")') if name else known]


def _unknown_language(which: str) -> str:
    return (
        f"The host does not know the language, which {which}, "
        "so it reads the cards by English rules. --language sets another."
    )
