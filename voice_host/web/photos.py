"""Finds a card's QR code in a photo, or else says how to aim better. Nothing is kept."""

import math
import warnings
from dataclasses import dataclass
from io import BytesIO

import numpy as np
import zxingcpp
from PIL import Image, ImageOps

from voice_host.rules.types import Refused

MOST_BYTES = 20_000_000
MOST_PIXELS = 52_000_000
_FORMATS = ("JPEG", "PNG", "WEBP")
# The longer side of each try. The first is quick, and the second finds a small code in a large photo.
_SIDES = (1400, 3200)

# Aiming looks at the picture in this many tiles a side, each this many pixels wide.
_TILES, _TILE_PIXELS = 24, 20
_DARK = 40
# Of the picture's range from dark to light: a step this large between pixels is an edge.
_EDGE = 0.2
# The share of edges, both across and down, that a code has and that drawings and most print lack.
_BUSY = 0.12
_FLAT = 40
# How far the code's middle may be from the picture's, and how much of its width it should take.
_OFF_CENTRE, _SMALL, _LARGE = 0.22, 0.2, 0.85


@dataclass(frozen=True, slots=True)
class Sighting:
    code: str = ""
    # Without a code: dark, nothing, left, right, up, down, closer, further or still.
    aim: str = ""


def look_at(photo: bytes) -> Sighting:
    """Of several codes, the one nearest the middle counts. Raises `Refused`."""
    picture = _opened(photo)
    for side in _SIDES:
        reduced = picture.reduce(math.ceil(max(picture.size) / side))
        if code := _middle_code(reduced):
            return Sighting(code)
        if reduced.size == picture.size:
            break
    return Sighting(aim=_aim(picture))


def _opened(photo: bytes) -> Image.Image:
    too_large = Refused("web-photo-too-large", megapixels=MOST_PIXELS // 10**6, megabytes=MOST_BYTES // 10**6)
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(BytesIO(photo), formats=_FORMATS) as picture,
        ):
            if picture.width * picture.height > MOST_PIXELS:
                raise too_large
            picture.draft("L", picture.size)
            ImageOps.exif_transpose(picture, in_place=True)
            if picture.has_transparency_data:
                paper = Image.new("RGBA", picture.size, "white")
                return Image.alpha_composite(paper, picture.convert("RGBA")).convert("L")
            return picture.convert("L")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise Refused("web-not-a-photo") from None


def _middle_code(picture: Image.Image) -> str:
    def distance(code: zxingcpp.Barcode) -> float:
        one, other = code.position.top_left, code.position.bottom_right
        return math.hypot(one.x + other.x - picture.width, one.y + other.y - picture.height)

    codes = zxingcpp.read_barcodes(picture, zxingcpp.BarcodeFormat.QRCode)
    return min(codes, key=distance).text if codes else ""


def _aim(picture: Image.Image) -> str:
    """A code that cannot be read is still the busiest patch in the picture."""
    side = _TILES * _TILE_PIXELS
    pixels = np.asarray(picture.resize((side + 2, side + 2), Image.Resampling.BOX), dtype=np.int16)
    darkest, lightest = np.percentile(pixels, (0.2, 99.8))
    if lightest < _DARK:
        return "dark"
    step = max(_FLAT, lightest - darkest) * _EDGE
    differences = pixels[:-2, 2:] - pixels[:-2, :-2], pixels[2:, :-2] - pixels[:-2, :-2]
    across, down = (
        (abs(difference) > step).reshape(_TILES, _TILE_PIXELS, _TILES, _TILE_PIXELS).mean(axis=(1, 3))
        for difference in differences
    )
    patch = _largest_patch(np.minimum(across, down) > _BUSY)
    if len(patch) < 2:
        return "nothing"
    places = (np.array(patch) + 0.5) / _TILES - 0.5
    (y, x), width = places.mean(axis=0), np.ptp(places, axis=0).max() + 1 / _TILES
    if width > _LARGE:
        return "further"
    if max(abs(x), abs(y)) > _OFF_CENTRE:
        return ("left" if x < 0 else "right") if abs(x) > abs(y) else ("up" if y < 0 else "down")
    return "closer" if width < _SMALL else "still"


def _largest_patch(busy: "np.typing.NDArray[np.bool_]") -> list[tuple[int, int]]:
    left = {(int(row), int(column)) for row, column in np.argwhere(busy)}
    patches: list[list[tuple[int, int]]] = [[]]
    while left:
        patch = [left.pop()]
        for row, column in patch:
            near = left & {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}
            left -= near
            patch += near
        patches.append(patch)
    return max(patches, key=len)
