"""A saved game: JSON Lines that are only ever appended to. docs/architecture.md describes the format."""

import codecs
import os
import sys
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any, BinaryIO

import msgspec

from voice_host import files, paths
from voice_host.engine.definition import Games
from voice_host.engine.table import Move, Table
from voice_host.errors import UserError

FORMAT = 1
MOST_BYTES = 500_000_000
_MARK = "voice-host save"


class _Version(msgspec.Struct):
    kind: str
    format: int


class _Header(_Version):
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


@dataclass(frozen=True)
class SavedGame:
    table: Table[Any]
    language: str
    tale: dict[int, str]


class SaveFile:
    """Holds the file's lock. What it is given is on disk when it returns, or it raises `UserError`."""

    def __init__(self, file: Path, stream: BinaryIO) -> None:
        self.file = file
        self._stream = stream

    @classmethod
    def create(cls, file: Path, table: Table[Any], language: str) -> "SaveFile":
        game = table.game
        header = _Header(_MARK, FORMAT, game.name, language, _raw(game.options), _raw(game.deck))
        check_free(file)
        # The file appears with its first lines in it, so no kill can leave half a header.
        partial = file.with_name(f".{file.name}.{os.getpid()}.part")
        try:
            files.write_whole(partial, _line(header) + _line(_position(table)))
            try:
                os.link(partial, file)
            except OSError:
                # Some file systems have no links.
                check_free(file)
                partial.replace(file)
        except UserError as error:
            raise UserError(str(error).replace(str(partial), str(file))) from None
        finally:
            with suppress(OSError):
                partial.unlink()
        return cls(file, _open_locked(file))

    @classmethod
    def resume(cls, file: Path, games: Games) -> "tuple[SaveFile, SavedGame]":
        read_save(file, games)
        stream = _open_locked(file)
        content = files.read_bytes(file, MOST_BYTES)
        saved, whole_lines = _parse(content, file, games)
        save = cls(file, stream)
        if whole_lines != content:
            stream.close()
            files.write_whole(file, whole_lines)
            save = cls(file, _open_locked(file))
        return save, saved

    def keep(self, table: Table[Any]) -> None:
        self._append(_position(table))

    def keep_tale(self, telling: int, text: str) -> None:
        self._append(_Tale(telling, text))

    def close(self) -> None:
        self._stream.close()

    def _append(self, record: _Position | _Tale) -> None:
        size = self._stream.seek(0, os.SEEK_END)
        unwritten = _line(record)
        try:
            while unwritten:
                unwritten = unwritten[self._stream.write(unwritten) :]
            os.fsync(self._stream.fileno())
        except OSError as error:
            with suppress(OSError):
                self._stream.truncate(size)
            raise UserError(f"{self.file}: cannot be written: {error.strerror}.") from None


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
    stem = f"{game}-{datetime.now():%Y-%m-%d-%H%M%S}"
    names = (folder / f"{stem}{f'-{copy}' if copy > 1 else ''}.jsonl" for copy in count(1))
    return next(name for name in names if not name.exists())


def latest_save(game: str = "") -> Path:
    found = list(paths.saves_folder().glob(f"{game}*.jsonl"))
    if not found:
        raise UserError(f"There is no saved game in {paths.saves_folder()}. Name the save's file.")
    return max(found, key=lambda file: file.stat().st_mtime_ns)


def _open_locked(file: Path) -> BinaryIO:
    try:
        stream = file.open("r+b", buffering=0)
    except OSError as error:
        raise UserError(f"{file}: cannot be written: {error.strerror}.") from None
    try:
        if sys.platform == "win32":
            import msvcrt

            # A byte past any content, because a lock on Windows also keeps readers out.
            stream.seek(MOST_BYTES * 2)
            msvcrt.locking(stream.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(stream, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        stream.close()
        raise UserError(f"{file} is in use by another Voice Host. Close that one first.") from None
    return stream


def _parse(content: bytes, file: Path, games: Games) -> tuple[SavedGame, bytes]:
    """Also gives the file as it should be: in UTF-8, and without a torn last line."""
    numbered = [(number, line) for number, line in enumerate(_lines(content, file), 1) if line.strip()]
    if len(numbered) > 2 and not _is_json(numbered[-1][1]):
        numbered.pop()
    header = _header(numbered[0][1] if numbered else "", file)
    if not (definition := games.get(header.game)):
        raise UserError(f"{file}, line 1: there is no game {header.game!r}.")
    positions: list[Move[Any]] = []
    number, tale, last = 1, {}, None
    try:
        deck = msgspec.json.decode(
            header.deck, type=definition.deck_type | None if definition.deck_type else None
        )
        game = definition.rules(deck, msgspec.json.decode(header.options, type=definition.options_type))
        for number, line in numbered[1:]:  # noqa: B007 - The number is for the message.
            record = msgspec.json.decode(line, type=_Position | _Tale)
            if isinstance(record, _Tale):
                tale[record.telling] = record.text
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
    return SavedGame(table, header.language, tale), "".join(f"{line}\n" for _, line in numbered).encode()


def _lines(content: bytes, file: Path) -> list[str]:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or content[:400].count(0) > 100:
        return files.decode(content, file).split("\n")
    # A torn last line may end inside a letter, which must not be taken for another encoding.
    whole, _, last = content.rpartition(b"\n")
    return [*files.decode(whole, file).split("\n"), *last.decode(errors="replace").split("\r")]


def _header(line: str, file: Path) -> _Header:
    try:
        version = msgspec.json.decode(line, type=_Version)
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
