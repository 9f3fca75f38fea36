"""Reading and writing users' files, with failures put into plain words."""

import codecs
import glob
import os
import re
import sys
import unicodedata
from contextlib import suppress
from pathlib import Path

import msgspec

from voice_host.errors import UserError

# Excel's "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)". The first wins a tie.
_OLD_ENCODINGS = ("cp1252", "mac_roman", "cp850")
# Letters and marks where Western European writing has them.
_PLAUSIBLE = (
    r"[äöüßéèêëàâçîïôûùñáíóúåøæãõ](?![A-Z])|(?<![a-z])[ÄÖÜÉÀ¿¡]|(?<=[A-Z])[ÄÖÜÉ]|’|(?<!\w)[„“‘«»£€]"
    r"|[”“…«»€°®™](?!\w)|(?<= )[–—]"
)


class Version(msgspec.Struct):
    """How a file of the host's begins. It is read first, since the rest may be of a newer format."""

    kind: str
    format: int


def read_bytes(file: Path, most_bytes: int) -> bytes:
    content = bytearray()
    try:
        with file.open("rb") as stream:
            too_large = os.fstat(stream.fileno()).st_size > most_bytes
            # In pieces, since asking for the limit at once reserves that much memory.
            while not too_large and (piece := stream.read(1 << 20)):
                content += piece
                too_large = len(content) > most_bytes
    except OSError as error:
        raise UserError(f"{file}: cannot be read: {error.strerror}.") from None
    if too_large:
        raise UserError(f"{file}: larger than the limit of {most_bytes / 1e6:g} MB.")
    return bytes(content)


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
        line = text.count("\n", 0, text.index("\0")) + 1
        raise UserError(
            f"{file}, line {line}: there are zero bytes here, so it is damaged or not a text file."
        )
    # DOS programs end a file with Ctrl-Z.
    return text.lstrip("\ufeff").removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _encoding(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if order := utf16_order(content):
        return order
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


def utf16_order(content: bytes) -> str:
    """Without its mark, UTF-16 shows by a zero in every other byte. Damage leaves zeros in a row."""
    even, odd = content[:400:2].count(0), content[1:400:2].count(0)
    if abs(even - odd) <= len(content[:400]) / 4:
        return ""
    return "utf-16-le" if odd > even else "utf-16-be"


def _plausibility(text: str) -> int:
    return len(re.findall(_PLAUSIBLE, text)) - 5 * text.count("\ufffd")


def toml_fault(text: str, message: str) -> tuple[str, str]:
    """The line, if the parser's message has one, and the cause. It names a word processor's marks."""
    if not (at := re.search(r" \(?at line (\d+)(?:,? column (\d+))?", message)):
        return "", message
    cause, line = message[: at.start()], "".join(text.split("\n")[int(at[1]) - 1 : int(at[1])])
    letter = line[int(at[2] or 1) - 1 :][:1]
    if not letter.isascii() and unicodedata.category(letter) in ("Zs", "Zl", "Cf", "Pi", "Pf", "Ps", "Pd"):
        plain = {"Z": "Type a plain space", "C": "Delete it", "P": "Type a plain mark"}
        name, advice = unicodedata.name(letter).lower(), plain[unicodedata.category(letter)[0]]
        cause = f"column {at[2]} has a {name} (U+{ord(letter):04X}). {advice} there"
    return f"line {at[1]}", "a closing quote is missing" if cause == r"Illegal character '\n'" else cause


def write_whole(file: Path, content: bytes, private: bool = False, replace: bool = True) -> None:
    """A failure leaves whatever was there before. Only its owner can read a private file."""
    partial = file.parent / f".{file.name}.{os.getpid()}.part"
    try:
        if file.exists() and not file.is_file():
            raise UserError(f"{file}: cannot be written: it is a folder or a device.")
        clear_partial_files(file.parent, glob.escape(file.name))
        try:
            partial.touch(0o600 if private else 0o666)
            with partial.open("wb") as stream:
                stream.write(content)
                stream.flush()
                os.fsync(stream.fileno())
            (os.replace if replace else _rename_if_free)(partial, file)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(f"{file}: cannot be written: {error.strerror}.") from None


def _rename_if_free(source: Path, target: Path) -> None:
    try:
        os.link(source, target)
    except OSError:
        # Some file systems have no links.
        if os.path.lexists(target):
            raise
        source.replace(target)


def clear_partial_files(folder: Path, pattern: str) -> None:
    """Removes what `write_whole` left of files with such names when its process was killed."""
    for partial in folder.glob(f".{pattern}.*.part"):
        process = partial.name.split(".")[-2]
        if process.isdecimal() and not _is_running(int(process)):
            with suppress(OSError):
                partial.unlink()


def _is_running(process: int) -> bool:
    # On Windows any signal kills, and a file that is still being written cannot be removed anyway.
    if sys.platform == "win32":
        return False
    try:
        os.kill(process, 0)
    except (OSError, OverflowError) as error:
        return isinstance(error, PermissionError)
    return True


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(f"{folder}: cannot be created: {error.strerror}.") from None


def discard_output() -> None:
    """After a write to standard output has failed. Python flushes once more on exit, and would complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
