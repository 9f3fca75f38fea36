"""The way into this package: from a picture to the faces on it."""

from pathlib import Path

from voice_host import files
from voice_host.errors import UserError
from voice_host.vision.codes import find_codes
from voice_host.vision.extra import can_read_words
from voice_host.vision.faces import Face
from voice_host.vision.geometry import Pixels
from voice_host.vision.photo import MOST_BYTES, open_photo


def look(picture: Pixels, use_codes: bool = True) -> list[Face]:
    """Without the `camera` extra, only the cards whose codes can be read."""
    if not can_read_words():
        return [Face(code.card, code) for code in find_codes(picture)]
    from voice_host.vision.reader import read_faces

    return read_faces(picture, use_codes)


def open_file(file: Path) -> Pixels:
    content = files.read_bytes(file, MOST_BYTES)
    try:
        return open_photo(content)
    except UserError as error:
        is_heic = content[4:8] == b"ftyp"
        advice = " On an iPhone, choose Most Compatible among the camera's formats." * is_heic
        raise UserError(f"{file}: {error}{advice}") from None


def get_ready() -> None:
    """Loads the networks, so that the first picture takes no longer than the rest."""
    if can_read_words():
        from voice_host.vision import networks, reader  # noqa: F401

        networks.networks()
