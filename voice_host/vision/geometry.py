"""Shapes in a picture. x runs right and y down."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

# Rows, columns, and red, green and blue.
Pixels = NDArray[Any]
Points = NDArray[Any]
# Four corners, clockwise from the top left.
Quad = NDArray[Any]


@dataclass(frozen=True, slots=True)
class Strip:
    """A turned rectangle, such as a line of text."""

    x: float
    y: float
    length: float
    height: float
    angle: float = 0.0

    @property
    def middle(self) -> Points:
        return np.array((self.x, self.y))

    @property
    def axes(self) -> Points:
        """Unit vectors along it and down it."""
        cos, sin = math.cos(self.angle), math.sin(self.angle)
        return np.array(((cos, sin), (-sin, cos)))

    @property
    def corners(self) -> Quad:
        return np.asarray(
            self.middle
            + (rectangle(self.length, self.height) - (self.length / 2, self.height / 2)) @ self.axes
        )


def rectangle(width: float, height: float) -> Quad:
    return np.array(((0, 0), (width, 0), (width, height), (0, height)), "float32")


def size_of(quads: Quad) -> tuple[Any, Any]:
    """The mean width and height of one quad, or of each of many."""
    sides = np.linalg.norm(np.roll(quads, -1, axis=-2) - quads, axis=-1)
    return (sides[..., 0] + sides[..., 2]) / 2, (sides[..., 1] + sides[..., 3]) / 2


def depth_inside(quads: Quad, points: Points) -> Any:
    """How far each point lies within the nearest side, by quad and point. Negative outside."""
    along = np.roll(quads, -1, axis=-2) - quads
    inward = np.stack((-along[..., 1], along[..., 0]), axis=-1)
    inward = inward / (np.linalg.norm(inward, axis=-1, keepdims=True) + 1e-9)
    return (inward @ points.T - (inward * quads).sum(axis=-1, keepdims=True)).min(axis=-2)


def around(strips: Sequence[Strip]) -> Strip:
    """The strip that holds these, at the angle of the longest."""
    longest = max(strips, key=lambda strip: strip.length)
    points = np.concatenate([strip.corners for strip in strips]) @ longest.axes.T
    low, high = points.min(axis=0), points.max(axis=0)
    x, y = (low + high) / 2 @ longest.axes
    return Strip(x, y, high[0] - low[0], high[1] - low[1], longest.angle)


def turn_between(one: float, other: float) -> float:
    """The angle between two lines, which have no direction."""
    return abs((one - other + math.pi / 2) % math.pi - math.pi / 2)


def reading_order(quads: Sequence[Quad]) -> list[int]:
    """Rows from the top, each from the left. A row may slope, so each card joins its nearest to the left."""
    middles = [quad.mean(axis=0) for quad in quads]
    reach = 0.5 * float(np.median([np.ptp(quad[:, 1]) for quad in quads])) if quads else 0
    rows: list[list[int]] = []
    for index in sorted(range(len(quads)), key=lambda n: middles[n][0]):
        steps = [abs(middles[row[-1]][1] - middles[index][1]) for row in rows]
        if steps and min(steps) < reach:
            rows[steps.index(min(steps))].append(index)
        else:
            rows.append([index])
    rows.sort(key=lambda row: np.mean([middles[n][1] for n in row]))
    return [index for row in rows for index in row]
