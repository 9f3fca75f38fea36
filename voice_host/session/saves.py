"""A saved game: JSON Lines that are only ever appended to. docs/architecture.md describes the format."""

import codecs
import hashlib
import os
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any

import msgspec

from voice_host import files, paths
from voice_host.engine.definition import Games
from voice_host.engine.table import Move, Table
from voice_host.errors import UserError
from voice_host.session.journal import MOST_BYTES, Journal

# Format 2 added `_TaleMore`.
FORMAT = 2
_MARK = "voice-host save"


class _Header(files.Version):
    game: str
    language: str
    options: msgspec.Raw
    deck: msgspec.Raw


class _Position(msgspec.Struct, tag="position", omit_defaults=True):
    """The state after this many moves. It takes the place of any with as many or more, which is undo."""

    moves: int
    move: str
    state: msgspec.Raw
    paused: bool = False
    ending: bool = False
    seconds: float = 0.0


class _Tale(msgspec.Struct, tag="tale"):
    """All that was told in one turn so far. Written only if the table has asked for that."""

    telling: int
    text: str


class _TaleMore(_Tale, tag="tale-more"):
    """Further words of that turn."""


@dataclass(frozen=True)
class SavedGame:
    table: Table[Any]
    language: str
    tale: dict[int, str]


class SaveFile:
    """Holds the file's lock. What it is given is on disk when it returns, or it raises `UserError`."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self._journal = Journal(file)
        self._format = FORMAT

    @classmethod
    def create(cls, file: Path, table: Table[Any], language: str) -> "SaveFile":
        game = table.game
        header = _Header(_MARK, FORMAT, game.name, language, _raw(game.options), _raw(game.deck))
        check_free(file)
        # The file appears with its first lines in it, so no kill can leave half a header.
        files.write_whole(file, _line(header) + _line(_position(table)), replace=False)
        return cls(file)

    @classmethod
    def resume(cls, file: Path, games: Games) -> "tuple[SaveFile, SavedGame]":
        # A file that is no save is not even opened for writing.
        read_save(file, games)
        save = cls(file)
        saved, whole_lines = _parse(bytes(save._journal.content), file, games)
        if whole_lines != save._journal.content:
            save._journal.rewrite(whole_lines)
        save._format = msgspec.json.decode(whole_lines.partition(b"\n")[0], type=files.Version).format
        return save, saved

    def keep(self, table: Table[Any]) -> None:
        self._journal.append(_line(_position(table)))

    def keep_tale(self, telling: int, text: str) -> None:
        self._journal.append(_line(_Tale(telling, text)))

    def add_to_tale(self, telling: int, words: str) -> None:
        if self._format < FORMAT:
            first, _, records = self._journal.content.partition(b"\n")
            header = msgspec.structs.replace(msgspec.json.decode(first, type=_Header), format=FORMAT)
            self._journal.rewrite(_line(header) + records)
            self._format = FORMAT
        self._journal.append(_line(_TaleMore(telling, words)))

    def fingerprint(self, length: int | None = None) -> tuple[int, str]:
        """The length and a digest of the records, or of their beginning, which later moves do not change."""
        records = self._journal.content.partition(b"\n")[2][:length]
        return len(records), hashlib.sha256(records).hexdigest()[:32]

    def close(self) -> None:
        self._journal.close()


def read_save(file: Path, games: Games) -> SavedGame:
    return _parse(files.read_bytes(file, MOST_BYTES), file, games)[0]


def check_free(file: Path) -> None:
    if os.path.lexists(file):
        raise UserError(f"{file} already exists. Go on with --resume {file}, or choose another name.")
    if not os.path.isdir(file.parent):  # noqa: PTH112 - Path.is_dir raises on a name that is too long.
        raise UserError(f"{file}: cannot be written: there is no folder {file.parent}.")


def new_save_path(game: str) -> Path:
    folder = paths.saves_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(f"{folder}: cannot be made: {error.strerror}. Choose a file with --save.") from None
    files.clear_partial_files(folder, "*.jsonl")
    stem = f"{game}-{datetime.now():%Y-%m-%d-%H%M%S}"
    names = (folder / f"{stem}{f'-{copy}' if copy > 1 else ''}.jsonl" for copy in count(1))
    return next(name for name in names if not name.exists())


def latest_save(game: str = "") -> Path:
    found = list(paths.saves_folder().glob(f"{game}*.jsonl"))
    if not found:
        raise UserError(f"There is no saved game in {paths.saves_folder()}. Name the save's file.")
    return max(found, key=lambda file: file.stat().st_mtime_ns)


def _parse(content: bytes, file: Path, games: Games) -> tuple[SavedGame, bytes]:
    """Also gives the file as it should be: in UTF-8, and without a torn last line."""
    numbered = [(number, line) for number, line in enumerate(_lines(content, file), 1) if line.strip()]
    if len(numbered) > 2 and not _is_json(numbered[-1][1]):
        numbered.pop()
    header = _header(numbered[0][1] if numbered else "", file)
    if not (definition := games.get(header.game)):
        raise UserError(f"{file}, line 1: there is no game {header.game!r}.")
    positions: list[Move[Any]] = []
    told: dict[int, list[str]] = {}
    number, last = 1, None
    try:
        deck = msgspec.json.decode(
            header.deck, type=definition.deck_type | None if definition.deck_type else None
        )
        game = definition.rules(deck, msgspec.json.decode(header.options, type=definition.options_type))
        for number, line in numbered[1:]:  # noqa: B007 - The number is for the message.
            record = msgspec.json.decode(line, type=_Position | _Tale | _TaleMore)
            if isinstance(record, _Tale):
                if not isinstance(record, _TaleMore):
                    told[record.telling] = []
                told.setdefault(record.telling, []).append(record.text)
            elif 0 <= record.moves <= len(positions):
                last = record
                positions[record.moves :] = [
                    Move(record.move, msgspec.json.decode(record.state, type=game.state_type))
                ]
            else:
                raise ValueError("a move before this one is missing")
        if not last:
            raise ValueError("the start of the game is missing")
        table = replace(
            Table(game, tuple(positions)), paused=last.paused, ending=last.ending, seconds=last.seconds
        )
        _check_playable(table)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise UserError(f"{file}, line {number}: the save is damaged: {error}.") from None
    tale = {telling: text for telling, pieces in told.items() if (text := " ".join(pieces).strip())}
    return SavedGame(table, header.language, tale), "".join(f"{line}\n" for _, line in numbered).encode()


def _lines(content: bytes, file: Path) -> list[str]:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or files.utf16_order(content):
        return files.decode(content, file).split("\n")
    # A torn last line may end inside a letter, which must not be taken for another encoding.
    whole, _, last = content.rpartition(b"\n")
    return [*files.decode(whole, file).split("\n"), *last.decode(errors="replace").split("\r")]


def _header(line: str, file: Path) -> _Header:
    try:
        version = msgspec.json.decode(line, type=files.Version)
    except (msgspec.DecodeError, RecursionError):
        version = None
    if not version or version.kind != _MARK:
        raise UserError(f"{file}, line 1: this is not a Voice Host save.")
    if version.format > FORMAT:
        raise UserError(f"{file}, line 1: format {version.format} needs a newer Voice Host.")
    try:
        header = msgspec.json.decode(line, type=_Header)
    except msgspec.DecodeError as error:
        raise UserError(f"{file}, line 1: the save is damaged: {error}.") from None
    return header


def _check_playable(table: Table[Any]) -> None:
    try:
        table.allowed(), table.prompt(), table.game.recap(table.state)
    except (LookupError, ValueError, StopIteration, AssertionError):
        raise ValueError("this position cannot come up in a game") from None


def _is_json(line: str) -> bool:
    try:
        msgspec.json.decode(line, type=msgspec.Raw)
    except (msgspec.DecodeError, RecursionError):
        return False
    return True


def _position(table: Table[Any]) -> _Position:
    move = table.positions[-1]
    return _Position(
        table.moves, move.name, _raw(move.state), table.paused, table.ending, round(table.seconds, 2)
    )


def _raw(value: object) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(value))


def _line(record: msgspec.Struct) -> bytes:
    return msgspec.json.encode(record) + b"\n"
