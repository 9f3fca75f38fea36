"""A locked file that grows by whole lines, and is put right if another program replaces it."""

import logging
import os
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from voice_host import files
from voice_host.errors import UserError

MOST_BYTES = 500_000_000
_log = logging.getLogger(__name__)


class Journal:
    """What it is given is on disk, under the file's name, when it returns, or it raises `UserError`."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self._stream = _open_locked(file)
        try:
            self.content = bytearray(files.read_bytes(file, MOST_BYTES))
        except UserError:
            self._stream.close()
            raise
        self._stamp = _stamp(self._stream.fileno())

    def append(self, line: bytes) -> None:
        self._restore()
        self._write(line)
        self.content += line

    def rewrite(self, content: bytes) -> None:
        self._restore()
        # Windows cannot replace an open file. If writing fails, the next call opens the old one again.
        self._stream.close()
        files.write_whole(self.file.resolve(), content)
        self.content = bytearray(content)
        self._restore()

    def close(self) -> None:
        try:
            if not self._stream.closed:
                self._restore()
        except UserError as error:
            _log.warning("voice-host: %s", error)
        self._stream.close()

    def _restore(self) -> None:
        """A sync tool may have put a copy in the file's place, perhaps an older one, or removed it."""
        if not self._stream.closed and _stamp(self.file) == self._stamp:
            return
        self._stream.close()
        if not os.path.lexists(self.file):
            files.write_whole(self.file, bytes(self.content), replace=False)
        self._stream = _open_locked(self.file)
        try:
            if self.content.startswith(found := files.read_bytes(self.file, MOST_BYTES)):
                self._write(bytes(self.content[len(found) :]))
                return
        except UserError:
            self._stream.close()
            raise
        self._stream.close()
        names = (self.file.with_name(f"{self.file.name}.other-{number}") for number in count(1))
        aside = next(name for name in names if not os.path.lexists(name))
        files.write_whole(aside, found, replace=False)
        _log.warning(
            "voice-host: %s was changed by another program. That version is now %s.", self.file, aside
        )
        files.write_whole(self.file.resolve(), bytes(self.content))
        self._stream = _open_locked(self.file)
        self._stamp = _stamp(self._stream.fileno())

    def _write(self, unwritten: bytes) -> None:
        size = self._stream.seek(0, os.SEEK_END)
        try:
            while unwritten:
                unwritten = unwritten[self._stream.write(unwritten) :]
            os.fsync(self._stream.fileno())
        except OSError as error:
            with suppress(OSError):
                self._stream.truncate(size)
            raise UserError(f"{self.file}: cannot be written: {error.strerror}.") from None
        self._stamp = _stamp(self._stream.fileno())


def _stamp(file: Path | int) -> tuple[int, ...]:
    try:
        found = os.stat(file)  # noqa: PTH116 - It may be a descriptor.
    except OSError:
        return ()
    return found.st_dev, found.st_ino, found.st_size, found.st_mtime_ns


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
