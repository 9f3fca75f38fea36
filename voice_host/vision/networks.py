"""The two PP-OCR networks that find lines of text and read them.

They come in RapidOCR's wheel. Its Python code downloads whatever it finds missing, so it is never imported.
"""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any

import cv2
import numpy as np

from voice_host.models.runtime import open_session
from voice_host.vision.extra import model_files
from voice_host.vision.geometry import Pixels, Strip

LINE_HEIGHT = 48
# Pixels of a line for each of the reader's outputs.
_STRIDE = 8
# The finder marks a line's core, which is narrower than the line by this much of its area over its perimeter.
_GROWTH = 1.55
_CORE, _WEAKEST_LINE = 0.2, 0.35
# Leaving out the reader's 18,000 other characters keeps look-alikes from other scripts away.
_ALPHABET = re.compile(r"[ -~¡£¿À-ÖØ-öø-ÿŒœ€‘’‚“”„…–—«»°]")
# In English and German these are nearly always blurred umlauts, or specks.
_RARE, _RARE_WEIGHT = "áàâãåóòôõøúùûíìîïÁÀÂÃÅÓÒÔÕØÚÙÛÍÌÎÏ", 0.02


@dataclass(frozen=True, slots=True)
class Letter:
    text: str
    confidence: float
    # As a share of the line's length.
    position: float


class Networks:
    """Each call takes one core, and several threads may call at once."""

    def __init__(self) -> None:
        self._finder, self._reader = (open_session(file, share_of_cores=0) for file in model_files())
        characters = ["", *self._reader.get_modelmeta().custom_metadata_map["character"].splitlines(), " "]
        self._columns = [n for n, each in enumerate(characters) if not n or _ALPHABET.fullmatch(each)]
        self._characters = [characters[n] for n in self._columns]
        self._weights = np.array([_RARE_WEIGHT if each and each in _RARE else 1 for each in self._characters])

    def find_lines(self, picture: Pixels, scale: float) -> list[Strip]:
        """Looks at the picture at about this scale, and answers in its own pixels."""
        size = np.array(picture.shape[1::-1])
        width, height = (max(1, round(side * scale / 32)) * 32 for side in size)
        small = cv2.resize(picture, (width, height), interpolation=cv2.INTER_AREA)
        heat = _run(self._finder, small)[0]
        lines = []
        for core in cv2.findContours(
            (heat > _CORE).astype("uint8"), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE
        )[0]:
            left, top, across, down = cv2.boundingRect(core)
            inside = np.zeros((down, across), "uint8")
            cv2.drawContours(inside, [core], 0, (1,), -1, offset=(-left, -top))
            if (
                len(core) < 12
                or heat[top : top + down, left : left + across][inside > 0].mean() < _WEAKEST_LINE
            ):
                continue
            points = ((core[:, 0] + 0.5) * size / (width, height)).astype("float32")
            (x, y), (length, thickness), degrees = cv2.minAreaRect(points)
            if length < thickness:
                length, thickness, degrees = thickness, length, degrees + 90
            length, thickness = length + 1 / scale, thickness + 1 / scale
            grown = _GROWTH * length * thickness / (length + thickness)
            lines.append(
                Strip(x, y, length + grown, thickness + grown, np.radians((degrees + 90) % 180 - 90))
            )
        return lines

    def read(self, line: Pixels) -> list[Letter]:
        """`line` is upright, and LINE_HEIGHT high."""
        odds = _run(self._reader, line)[:, self._columns]
        total = odds.sum(axis=1, keepdims=True)
        odds = odds * self._weights
        odds *= total / (odds.sum(axis=1, keepdims=True) + 1e-12)
        best = odds.argmax(axis=1)
        starts = np.flatnonzero(np.diff(best, prepend=-1))
        return [
            Letter(
                self._characters[best[start]],
                float(odds[start:end, best[start]].max()),
                (start + end) / 2 * _STRIDE / line.shape[1],
            )
            for start, end in zip(starts, (*starts[1:], len(best)), strict=True)
            if best[start]
        ]


@cache
def networks() -> Networks:
    return Networks()


def _run(session: Any, picture: Pixels) -> Any:
    """The networks take blue, green and red planes, from -1 to 1."""
    planes = picture.transpose(2, 0, 1)[None, ::-1].astype("float32") / 127.5 - 1
    return session.run(None, {session.get_inputs()[0].name: planes})[0][0]
