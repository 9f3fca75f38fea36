"""Finds the QR codes of printed cards."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import zxingcpp

from voice_host.vision.geometry import Pixels, Quad

_TEXT = re.compile(r"([^\W\d]+) (\d{1,9}): ?(.*)", re.DOTALL)
# Where a printed card's corners lie, in sides of its code from the code's top left corner.
_CARD = np.array(((-2.2, -0.17), (1.17, -0.17), (1.17, 4.5), (-2.2, 4.5)))


@dataclass(frozen=True, slots=True, eq=False)
class Code:
    """It says "card 42: a grumpy llama", in the deck's language."""

    kind: str
    number: int
    text: str
    quad: Quad

    def __str__(self) -> str:
        return f"{self.kind} {self.number}: {self.text}"

    @property
    def card(self) -> Quad:
        """About where the card lies, if the code is in its top right corner."""
        axes = np.stack((self.quad[1] - self.quad[0], self.quad[3] - self.quad[0]))
        return np.asarray(self.quad[0] + _CARD @ axes)


def find_codes(picture: Pixels) -> list[Code]:
    """Any other QR code, such as a packet's, is left out."""
    codes = []
    only_qr = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)
    for found in zxingcpp.read_barcodes(picture, only_qr, try_invert=False):
        if parts := _TEXT.fullmatch(found.text):
            at = found.position
            corners = [
                (point.x, point.y) for point in (at.top_left, at.top_right, at.bottom_right, at.bottom_left)
            ]
            codes.append(Code(parts[1], int(parts[2]), parts[3], np.array(corners, "float32")))
    return codes


@cache
def kinds_by_word(game_folder: Path, kinds: tuple[str, ...]) -> dict[str, str]:
    """The first word of a printed code, in any language."""
    printed = [tomllib.loads(file.read_text("utf-8")) for file in game_folder.glob("*/print.toml")]
    return {words[kind].lower(): kind for words in printed for kind in kinds}
