"""Reading and writing users' files, with failures put into plain words."""

import codecs
import os
from pathlib import Path

from voice_host.errors import UserError


def read_bytes(file: Path, most_bytes: int) -> bytes:
    try:
        with file.open("rb") as stream:
            too_large = os.fstat(stream.fileno()).st_size > most_bytes
            content = b"" if too_large else stream.read(most_bytes + 1)
    except OSError as error:
        raise UserError(f"{file}: cannot be read: {error.strerror}.") from None
    if too_large or len(content) > most_bytes:
        raise UserError(f"{file}: larger than the limit of {most_bytes / 1e6:g} MB.")
    return content


def read_text(file: Path, most_bytes: int) -> str:
    return decode(read_bytes(file, most_bytes), file)


def decode(content: bytes, file: Path) -> str:
    """Text as editors and spreadsheets save it, with every line ending made a newline."""
    try:
        text = content.decode(_encoding(content))
    except UnicodeDecodeError:
        raise UserError(f"{file}: this is not text in a known encoding. Save it as UTF-8.") from None
    if "\0" in text:
        raise UserError(f"{file}: this is not a text file.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _encoding(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    start = content[:400]
    if start.count(0) > len(start) / 3:
        return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    try:
        content.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8-sig"


def write_whole(file: Path, content: bytes) -> None:
    """A failure leaves whatever was there before."""
    partial = file.parent / f".{file.name}.{os.getpid()}.part"
    try:
        try:
            with partial.open("wb") as stream:
                stream.write(content)
                stream.flush()
                os.fsync(stream.fileno())
            partial.replace(file)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(f"{file}: cannot be written: {error.strerror}.") from None
