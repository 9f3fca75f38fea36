"""Lays faces on a table, and photographs it badly."""

import random
from collections.abc import Collection, Sequence

import cv2
import numpy as np
from PIL import Image

from benchmarks.vision.faces import PIXELS_PER_MM, colour

FAULTS = ("glare", "shadow", "perspective", "overlap", "dim", "blur", "light table")


def photograph(
    faces: Sequence[Image.Image],
    chance: random.Random,
    faults: Collection[str] = (),
    size: tuple[int, int] = (1920, 1080),
    rows: int = 2,
    tidy: bool = False,
) -> bytes:
    """A JPEG of the faces in rows, in reading order. Unless `tidy`, some lie upside down or at any angle."""
    noise = np.random.default_rng(chance.randrange(2**32))
    width, height = size
    table = _table(size, chance, noise, "light table" in faults)
    columns = -(-len(faces) // rows)
    widest, tallest = faces[0].size
    close = "overlap" in faults
    pitch = np.array([widest * 0.99, tallest * 1.02] if close else [np.hypot(widest, tallest) * 0.97] * 2)
    scale = min(
        0.9 * width / (columns * pitch[0]),
        0.92 * height / (rows * pitch[1]),
        6.5 / PIXELS_PER_MM * height / 1080 * 2 / rows,
    )
    scale *= chance.uniform(0.85, 1)
    # Later faces lie on top, and only cards may cover cards.
    for index, face in sorted(enumerate(faces), key=lambda each: each[1].size == faces[0].size):
        cell = np.array([index % columns - (columns - 1) / 2, index // columns - (rows - 1) / 2])
        middle = np.array(size) / 2 + (cell * pitch + noise.uniform(-14, 14, 2)) * scale
        turn = chance.gauss(0, 3 if close or tidy else 8)
        if not tidy:
            turn += chance.choice((0, 0, 180, 0 if close else chance.uniform(0, 360)))
        _lay(table, face, middle, turn, scale)
    if "perspective" in faults:
        lean, skew = chance.uniform(0.06, 0.14) * width, chance.uniform(-0.03, 0.03) * height
        corners = np.float32([(0, 0), (width, 0), (width, height), (0, height)])
        moved = corners + np.float32(
            [(lean, 0.08 * height + skew), (-lean, 0.08 * height - skew), (0, 0), (0, 0)]
        )
        view = cv2.getPerspectiveTransform(corners, moved)
        table = cv2.warpPerspective(table, view, size, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
    return _exposed(table, chance, noise, faults)


def _table(
    size: tuple[int, int], chance: random.Random, noise: np.random.Generator, light: bool
) -> np.ndarray:
    def texture(across: int, down: int) -> np.ndarray:
        return cv2.resize(noise.normal(size=(down, across)).astype("f"), size, interpolation=cv2.INTER_CUBIC)

    if light:
        return np.float32((243, 242, 238)) + 1.5 * texture(40, 30)[..., None]
    kind = chance.choice(("wood", "wood", "felt", "checks"))
    if kind == "wood":
        grain = 1 + 0.08 * texture(5, 160) + 0.03 * texture(40, 500)
        grain[chance.randrange(200) :: 310] *= 0.4
        return np.float32((160, 112, 70)) * chance.uniform(0.5, 1.3) * grain[..., None]
    pattern = 1 + 0.04 * texture(600, 400)
    if kind == "checks":
        y, x = np.indices(size[::-1]) // chance.randint(40, 110) % 2
        pattern *= 1 - 0.2 * (x + y).astype("f")
    return np.float32(colour(chance, 0.15, 0.7)) * pattern[..., None]


def _lay(table: np.ndarray, face: Image.Image, middle: np.ndarray, turn: float, scale: float) -> None:
    small = face.resize([round(side * scale) for side in face.size], Image.Resampling.LANCZOS)
    layer = Image.new("RGBA", table.shape[1::-1])
    turned = small.rotate(turn, Image.Resampling.BICUBIC, expand=True)
    layer.paste(turned, tuple(round(edge) for edge in middle - np.array(turned.size) / 2))
    left, top, right, bottom = layer.getbbox() or (0, 0, 1, 1)
    part = np.s_[max(0, top - 12) : bottom + 12, max(0, left - 12) : right + 12]
    pixels = np.asarray(layer)[part].astype("f")
    cover = pixels[..., 3:] / 255
    table[part] *= 1 - 0.25 * np.roll(cv2.GaussianBlur(cover, (0, 0), 2), (2, 2), (0, 1))[..., None]
    table[part] += cover * (pixels[..., :3] - table[part])


def _exposed(
    table: np.ndarray, chance: random.Random, noise: np.random.Generator, faults: Collection[str]
) -> bytes:
    height, width = table.shape[:2]
    y, x = np.indices((height, width), "f")
    light = 0.95 - 0.5 * ((x / width - chance.uniform(0.3, 0.7)) ** 2 + (y / height - 0.5) ** 2 / 2)
    if "shadow" in faults:
        across = (x - chance.uniform(0.3, 0.7) * width) + chance.uniform(-1, 1) * (y - height / 2)
        edge = np.clip((chance.uniform(100, 400) - abs(across)) / chance.uniform(10, 80), 0, 1)
        light *= 1 - chance.uniform(0.4, 0.65) * edge
    table = table * light[..., None]
    if "glare" in faults:
        away = np.hypot(x - chance.uniform(0.2, 0.8) * width, y - chance.uniform(0.2, 0.8) * height)
        shine = chance.uniform(0.6, 0.9) * np.exp(-((away / chance.uniform(100, 260)) ** 2))
        table += shine[..., None] * (265 - table)
    if "dim" in faults:
        table *= chance.uniform(0.25, 0.45) * np.float32((1, 0.88, 0.68))
    table = cv2.GaussianBlur(table, (0, 0), chance.uniform(1.2, 1.7) if "blur" in faults else 0.7)
    table += noise.standard_normal(table.shape, "f") * (5 if "dim" in faults else 2.5)
    pixels = np.clip(table, 0, 255).astype("uint8")[..., ::-1]
    return cv2.imencode(".jpg", pixels, (cv2.IMWRITE_JPEG_QUALITY, chance.randint(70, 90)))[1].tobytes()
