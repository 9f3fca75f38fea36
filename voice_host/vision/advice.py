"""How to take a better picture: dark, light, nothing, left, right, up, down, closer, further or still."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from voice_host.vision.faces import CUT_OFF, Face
from voice_host.vision.geometry import Pixels, size_of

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
# Paper this much darker than the rest lies in shadow, and ink this much lighter lies under glare.
_SHADOW, _GLARE = 0.6, 0.45
# A card narrower than this many pixels is too far away to read.
_NARROW = 200


def advice(picture: Pixels, faces: Sequence[Face] = ()) -> str:
    """For a picture in which nothing was read, or these faces were not read well."""
    grey = Image.fromarray(picture).convert("L")
    if not faces:
        return _by_code(grey)
    size = np.array(grey.size)
    if cut := [face for face in faces if face.doubt == CUT_OFF]:
        ways = {_way(*(face.quad.mean(axis=0) / size - 0.5)) for face in cut}
        too_near = len(ways) > 1 or (np.ptp(cut[0].quad, axis=0) > 0.9 * size).all()
        return "further" if too_near else ways.pop()
    (left, top), (right, bottom) = np.clip((faces[0].quad.min(axis=0), faces[0].quad.max(axis=0)), 0, size)
    card = np.asarray(grey.resize((96, 96), Image.Resampling.BOX, (left, top, right, bottom)), "float32")
    paper = _tiled(card, 3).max(axis=-1)
    if paper.max() < 2 * _DARK:
        return "dark"
    if min(size_of(faces[0].quad)) < _NARROW:
        return "closer"
    return "light" if paper.min() < _SHADOW * paper.max() or np.mean(card > 252) > 0.05 else "still"


def _way(x: float, y: float) -> str:
    return ("left" if x < 0 else "right") if abs(x) > abs(y) else ("up" if y < 0 else "down")


def _by_code(picture: Image.Image) -> str:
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
    # Measured against its own paper, the part of a code that lies in shadow is still busy.
    paper = _tiled(inner).max(axis=-1)
    pixels /= np.pad(
        np.kron(np.maximum(paper / paper.max(), 0.13), np.ones((_TILE_PIXELS,) * 2)), (0, _STEP), "edge"
    )
    spread = _tiled(inner).std(axis=-1)
    across, down = (
        _tiled(abs(next_ - inner) > _EDGE).mean(axis=-1)
        for next_ in (pixels[:side, _STEP:], pixels[_STEP:, :side])
    )
    busy = (np.minimum(across, down) > _BUSY) & (spread > _SPREAD)
    patch = np.array(_largest_patch(busy))
    if len(patch) < 2:
        return "nothing"
    if patch.min() == 0 or patch.max() == _TILES - 1:
        y, x = patch.mean(axis=0) - (_TILES - 1) / 2
        return _way(x, y)
    lightness, blackness = (
        np.percentile(part[busy], (10, 90)) for part in (paper, _tiled(inner).min(axis=-1))
    )
    if lightness[0] < _SHADOW * lightness[1] or np.ptp(blackness) > _GLARE:
        return "light"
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
