"""Finds a card's QR code in a photo, or else says how to aim better. Nothing is kept."""

import math
import warnings
from dataclasses import dataclass
from io import BytesIO
from typing import Any

import numpy as np
import zxingcpp
from numpy.typing import NDArray
from PIL import Image, ImageOps

from voice_host.engine.messages import Refused

MOST_BYTES = 20_000_000
MOST_PIXELS = 52_000_000
_FORMATS = ("JPEG", "PNG", "WEBP")
# The longer side of each try. The first is quick, and the second finds a small code in a large photo.
_SIDES = (1400, 3200)

# Aiming looks at the picture in this many tiles a side, each this many pixels wide.
_TILES, _TILE_PIXELS = 24, 20
# Pixels this far apart are compared, which finds sharp and soft edges alike.
_STEP = 5
# Below these, of 255, a picture is too dark or holds nothing but noise.
_DARK, _FLAT = 40, 60
# The rest are shares of the picture's range from dark to light. A difference this large is an edge.
_EDGE = 0.12
# A code has this many edges both across and down, and this much spread. Drawings and most print have less.
_BUSY, _SPREAD = 0.45, 0.24
# A code that is too near gives this much spread to this many sixteenths of the picture.
_NEAR_SPREAD, _NEAR_PARTS = 0.3, 12
# A card is too far away if its code takes fewer tiles than this, and little else is in the picture.
_SMALL, _LITTLE = 16, 0.15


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

    codes = zxingcpp.read_barcodes(picture, zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode))
    return min(codes, key=distance).text if codes else ""


def _aim(picture: Image.Image) -> str:
    """A code that cannot be read is still the busiest patch in the picture."""
    side = _TILES * _TILE_PIXELS
    pixels = np.asarray(picture.resize((side + _STEP, side + _STEP), Image.Resampling.BOX), dtype=np.float32)
    darkest, lightest = np.percentile(pixels, (0.5, 99.5))
    if lightest - darkest < _FLAT:
        return "dark" if lightest < _DARK else "nothing"
    pixels /= lightest - darkest
    inner = pixels[:side, :side]
    if np.sum(_tiled(inner, 4).std(axis=-1) > _NEAR_SPREAD) >= _NEAR_PARTS:
        return "further"
    spread = _tiled(inner).std(axis=-1)
    across, down = (
        _tiled(abs(next_ - inner) > _EDGE).mean(axis=-1)
        for next_ in (pixels[:side, _STEP:], pixels[_STEP:, :side])
    )
    patch = np.array(_largest_patch((np.minimum(across, down) > _BUSY) & (spread > _SPREAD)))
    if len(patch) < 2:
        return "nothing"
    if patch.min() == 0 or patch.max() == _TILES - 1:
        y, x = patch.mean(axis=0) - (_TILES - 1) / 2
        return ("left" if x < 0 else "right") if abs(x) > abs(y) else ("up" if y < 0 else "down")
    return "closer" if len(patch) < _SMALL and np.mean(spread > _EDGE) < _LITTLE else "still"


def _tiled(pixels: NDArray[Any], tiles: int = _TILES) -> NDArray[Any]:
    """By row, column, and pixel of the tile."""
    size = len(pixels) // tiles
    return pixels.reshape(tiles, size, tiles, size).swapaxes(1, 2).reshape(tiles, tiles, -1)


def _largest_patch(busy: NDArray[np.bool_]) -> list[tuple[int, int]]:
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
