"""What the data folder holds for a table to choose from: decks, earlier games and their keepsakes."""

import logging
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from voice_host import paths
from voice_host.engine.cards import Deck
from voice_host.engine.definition import Games
from voice_host.engine.messages import Refused
from voice_host.errors import UserError
from voice_host.grammar.spelling import fold
from voice_host.session import saves

if TYPE_CHECKING:
    from voice_host.decks.format import Formats

# Older saves are not searched, so that a folder of many years answers as quickly as a new one.
MOST_SAVES = 20
# How alike, out of 100, a deck's name has to be to what was heard.
_LEAST_LIKENESS = 75
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class DeckEntry:
    file: Path
    name: str
    game: str
    language: str
    built_in: bool


@dataclass(frozen=True)
class SaveEntry:
    file: Path
    game: str
    players: tuple[str, ...]
    moves: int
    finished: bool
    # When it was last played, in seconds since 1970.
    played: float


def newest_first(folder: Path, pattern: str) -> list[Path]:
    found = {}
    for file in folder.glob(pattern):
        with suppress(OSError):
            found[file] = file.stat().st_mtime_ns
    return sorted(found, key=found.__getitem__, reverse=True)


class Library:
    """A file that cannot be read is left out. Each is read again only when it has changed."""

    def __init__(self, games: Games) -> None:
        self._games = games
        self._decks: dict[Path, tuple[object, DeckEntry | None]] = {}
        self._saves: dict[Path, tuple[object, SaveEntry | None]] = {}

    def decks(self, formats: "Formats") -> list[DeckEntry]:
        from voice_host.decks import loading

        built_in, known = loading.built_in_decks(), {}
        for stem, file in (loading.decks_in(paths.user_decks()) | built_in).items():
            stamp, entry = self._decks.get(file, (None, None))
            if stamp != (now := _stamp(file)):
                try:
                    source = loading.open_deck(str(file), formats)
                    entry = DeckEntry(
                        file, source.deck.name, source.game, source.deck.language, stem in built_in
                    )
                except UserError as error:
                    _log.debug("a deck is left out: %s", error)
                    entry = None
            known[file] = now, entry
        self._decks = known
        return [entry for _, entry in known.values() if entry]

    def saves(self) -> Iterator[SaveEntry]:
        """The latest first."""
        latest = newest_first(paths.saves_folder(), "*.jsonl")[:MOST_SAVES]
        self._saves = {file: known for file, known in self._saves.items() if file in latest}
        yield from filter(None, map(self.save, latest))

    def save(self, file: Path) -> SaveEntry | None:
        stamp, entry = self._saves.get(file, (None, None))
        if stamp != (now := _stamp(file)):
            try:
                table, played = saves.read_save(file, self._games).table, file.stat().st_mtime
                entry = SaveEntry(
                    file, table.game.name, tuple(table.players), table.moves, table.finished, played
                )
            except (UserError, OSError) as error:
                _log.debug("a save is left out: %s", error)
                entry = None
        self._saves[file] = now, entry
        return entry


def deck_called(words: str, decks: list[DeckEntry]) -> DeckEntry | None:
    """By its name or its file's, or by words that only one of them has."""
    from rapidfuzz import fuzz

    wanted = fold(words)

    def likeness(deck: DeckEntry) -> float:
        names = [fold(name) for name in (deck.name, deck.file.stem, deck.file.name)]
        whole = max(fuzz.ratio(wanted.replace(" ", ""), name.replace(" ", "")) for name in names)
        in_part = any(set(wanted.split()) <= set(name.split()) for name in names)
        return max(whole, _LEAST_LIKENESS * in_part)

    ranked = sorted(((likeness(deck), deck) for deck in decks if wanted), key=lambda pair: -pair[0])
    scores = [score for score, _ in ranked[:2]]
    return ranked[0][1] if scores and scores[0] >= _LEAST_LIKENESS and scores[1:] != scores[:1] else None


def load(entry: DeckEntry, formats: "Formats") -> Deck:
    from voice_host.decks import loading

    try:
        deck: Deck = loading.open_deck(str(entry.file), formats).deck
    except UserError:
        raise Refused("evening-deck-unreadable", deck=entry.name) from None
    return deck


def _stamp(file: Path) -> object:
    try:
        found = file.stat()
    except OSError:
        return ()
    return found.st_size, found.st_mtime_ns
