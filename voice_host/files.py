"""Reading and writing users' files, with failures put into plain words."""

import codecs
import os
import re
from pathlib import Path

from voice_host.errors import UserError

# Excel's "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)". The first wins a tie.
_OLD_ENCODINGS = ("cp1252", "mac_roman", "cp850")
# Letters and marks where Western European writing has them.
_PLAUSIBLE = (
    r"[äöüßéèêëàâçîïôûùñáíóúåøæãõ](?![A-Z])|(?<![a-z])[ÄÖÜÉÀ¿¡]|(?<=[A-Z])[ÄÖÜÉ]|’|(?<!\w)[„“‘«»£€]"
    r"|[”“…«»€°®™](?!\w)|(?<= )[–—]"
)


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


def decode(content: bytes, file: Path, encoding: str = "") -> str:
    """Text as editors and spreadsheets save it, with every line ending made a newline."""
    try:
        text = content.decode(encoding or _encoding(content))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise UserError(
            f"{file}, line {line}: this is not text in {encoding or 'a known encoding'}. Save it as UTF-8."
        ) from None
    if "\0" in text:
        raise UserError(f"{file}: this is not a text file.")
    # DOS programs end a file with Ctrl-Z.
    return text.lstrip("\ufeff").removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _encoding(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    start = content[:400]
    if start.count(0) > len(start) / 3:
        return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    if 0 in content:
        return "latin-1"  # It decodes anything, and the zero byte is then reported.
    if content.isascii() or content.startswith(codecs.BOM_UTF8):
        return "utf-8"
    text = content.decode("utf-8", "replace")
    faults = text.count("\ufffd")
    # Mostly sound UTF-8 is damaged UTF-8. Any other encoding would garble all of it without a word.
    if faults == 0 or len(text) - len(text.encode("ascii", "ignore")) >= 2 * faults:
        return "utf-8"
    first = len(text[: text.index("\ufffd")].encode())
    sample = content[max(0, first - 1) : first + 100_000]
    return max(_OLD_ENCODINGS, key=lambda encoding: _plausibility(sample.decode(encoding, "replace")))


def _plausibility(text: str) -> int:
    return len(re.findall(_PLAUSIBLE, text)) - 5 * text.count("\ufffd")


def write_whole(file: Path, content: bytes, private: bool = False) -> None:
    """A failure leaves whatever was there before. Only its owner can read a private file."""
    partial = file.parent / f".{file.name}.{os.getpid()}.part"
    try:
        if file.exists() and not file.is_file():
            raise UserError(f"{file}: cannot be written: it is a folder or a device.")
        try:
            partial.touch(0o600 if private else 0o666)
            with partial.open("wb") as stream:
                stream.write(content)
                stream.flush()
                os.fsync(stream.fileno())
            partial.replace(file)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(f"{file}: cannot be written: {error.strerror}.") from None


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(f"{folder}: cannot be created: {error.strerror}.") from None
