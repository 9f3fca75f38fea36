"""Finds the outline of the card under each piece of text.

Tracing contours fails where cards touch, overlap or are as light as the table. So the straight edges near a
piece of text are tried four at a time, and each such quad is rated by its support: how much of it is an edge
in the picture. The cards of a box are all one size, which tells them from their panels and from other things.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import cv2
import numpy as np

from voice_host.vision.edges import Edges
from voice_host.vision.geometry import Pixels, Points, Quad, Strip, depth_inside, rectangle, size_of

# The support that is left to an outline which may be false.
_DOUBTFUL = 0.7
_FEW_TEXTS = 8


@dataclass(frozen=True, slots=True)
class Outline:
    quad: Quad
    # The share of it that is an edge in the picture.
    support: float
    # Whether it has the size and shape of the others.
    usual: bool


def find_outlines(edges: Edges, texts: Sequence[Strip]) -> list[Outline]:
    scale = edges.scale
    texts = [Strip(t.x * scale, t.y * scale, t.length * scale, t.height * scale, t.angle) for t in texts]
    outlines = _around(edges, texts)
    # In a blurred picture the first pass may miss nearly all the words, but not the cards' corners.
    if len(texts) < _FEW_TEXTS and _clear_count(outlines) < 3:
        by_corners = _around(edges, [*texts, *edges.within_corners(edges.long_edge(), 24)])
        outlines = by_corners if _clear_count(by_corners) > _clear_count(outlines) + 2 else outlines
    outlines += _more_like(outlines, edges)
    return [replace(outline, quad=(outline.quad + 0.5) / scale) for outline in outlines]


def _around(edges: Edges, texts: Sequence[Strip]) -> list[Outline]:
    found = [edges.quads_around(text) for text in texts]
    if not any(len(support) for _, support in found):
        return []
    quads, support = (np.concatenate(part) for part in zip(*found, strict=True))
    usual, others = _chosen(quads, support, texts)
    return [Outline(quads[n], float(support[n]), n in usual) for n in (*usual, *others)]


def _clear_count(outlines: Sequence[Outline]) -> int:
    return sum(outline.usual and outline.support > 0.85 for outline in outlines)


def doubt_false_ones(outlines: Sequence[Outline], picture: Pixels) -> list[Outline]:
    """Wood grain or a cloth's pattern may complete a quad round a small thing. The table shows within it."""
    if not outlines:
        return []
    quads, size = np.array([outline.quad for outline in outlines]), np.array(picture.shape[1::-1])
    everywhere = _points_in(rectangle(*size), np.linspace(0.02, 0.98, 24))
    outside = everywhere[depth_inside(quads, everywhere).max(axis=0) < -0.01 * size.max()]
    if len(outside) < 100:
        return list(outlines)
    small = cv2.resize(picture, None, fx=0.25, fy=0.25, interpolation=cv2.INTER_AREA).astype(int)

    def colours(points: Points) -> Any:
        x, y = np.clip(points // 4, 0, np.array(small.shape[1::-1]) - 1).astype(int).T
        return small[y, x]

    table = colours(outside)
    near = 0.08 * table.mean()
    bare = [
        np.mean((abs(colours(points)[:, None] - table).max(axis=2) < near).sum(axis=1) > len(table) / 25)
        for points in _points_in(quads, np.linspace(0.08, 0.92, 8))
    ]
    # White cards on a white table all show its colour. With too few to compare, a plain table is excused.
    several, colourful = len(bare) > 2, table.min(axis=1).mean() < 0.8 * table.max(axis=1).mean()
    most = 0.3 + (np.median(bare) if several else 0.1 if colourful else 1)
    return [
        replace(outline, support=min(outline.support, _DOUBTFUL), usual=outline.usual and several)
        if share > most and outline.support < 0.93
        else outline
        for outline, share in zip(outlines, bare, strict=True)
    ]


def _points_in(quads: Quad, shares: Any) -> Points:
    """A grid over one quad, or over each of many."""
    x, y = (each.ravel() for each in np.meshgrid(shares, shares))
    return np.asarray(np.stack(((1 - x) * (1 - y), x * (1 - y), x * y, (1 - x) * y), axis=1) @ quads)


def _more_like(outlines: Sequence[Outline], edges: Edges) -> list[Outline]:
    """Cards whose text was missed: clear quads of the usual size beside the long edges that are left over."""
    sizes = [sorted(size_of(outline.quad)) for outline in outlines if outline.usual and outline.support > 0.8]
    if not sizes:
        return []
    usual = np.median(sizes, axis=0)
    taken = [outline.quad for outline in outlines]
    more: list[Outline] = []
    tried: list[Strip] = []
    for place in edges.within_corners(usual[0], 20 * (len(outlines) + 2)):
        if depth_inside(np.array(taken), place.middle[None]).max() > 0:
            continue
        if len(tried) > 12 + 2 * len(more) or any(
            math.dist(place.middle, old.middle) < usual[0] / 4 for old in tried
        ):
            continue
        tried.append(place)
        quads, support = edges.quads_around(place)
        alike = (abs(np.log(np.sort(np.stack(size_of(quads), axis=1)) / usual)) < 0.25).all(axis=1) & (
            support > 0.85
        )
        for quad, each in zip(quads[alike], support[alike], strict=True):
            inner = (quad + quad.mean(axis=0)) / 2
            if depth_inside(np.array(taken), inner).max() < 0:
                taken.append(quad)
                more.append(Outline(quad, float(each), True))
                break
    return more


def _chosen(quads: Quad, support: Any, texts: Sequence[Strip]) -> tuple[list[int], list[int]]:
    """The quads of one size that explain the picture best, and then clear ones of any size."""
    width, height = size_of(quads)
    long, short = np.maximum(width, height), np.minimum(width, height)
    holds = depth_inside(quads, np.array([text.middle for text in texts])) > 0
    words = np.minimum(1, holds @ np.array([text.length / text.height for text in texts]) / 6)
    upright = np.where((height > width) & (short / long > 0.58) & (short / long < 0.85), 1, 0.85)
    # By the root of its area, a card is worth more than its half, and two cards more than a quad round both.
    # Beyond a card's size for its type, as with the squares of a tablecloth, more area adds nothing.
    longest = (holds * np.array([text.length for text in texts])).argmax(axis=1)
    extent = np.minimum(np.sqrt(width * height), 12 * np.array([text.height for text in texts])[longest])
    # A card's edge does not run through its own text.
    depths = depth_inside(quads, np.concatenate([text.corners for text in texts])).reshape(len(quads), -1, 4)
    cuts = (holds & (depths.min(axis=2) < -0.35 * np.array([text.height for text in texts]))).any(axis=1)
    worth = support**4 * extent * words * upright * np.where(cuts, 0.6, 1)
    # A quad clashes with another if it holds any of nine points well inside that one.
    points = _points_in(quads, (0.2, 0.5, 0.8))
    clashes: dict[int, Any] = {}

    def clash(n: int) -> Any:
        if n not in clashes:
            within = (depth_inside(quads[n], points.reshape(-1, 2)) > 0).reshape(-1, 9).sum(axis=1)
            clashes[n] = (within > 1) | ((depth_inside(quads, points[n]) > 0).sum(axis=1) > 1)
        return clashes[n]

    def greedy(values: Any, taken: Sequence[int] = ()) -> list[int]:
        values, picked = values.copy(), []
        for n in taken:
            values[clash(n)] = 0
        while values.max() > 0:
            picked.append(int(values.argmax()))
            values[clash(picked[-1])] = 0
        return picked

    best: tuple[float, list[int]] = (0, [])
    sizes = np.log(np.stack((long, short), axis=1))
    for size in np.unique(np.round(sizes[np.argsort(-worth)[:300]] / 0.08), axis=0) * 0.08:
        off = sizes - size
        # Perspective changes a card's size more than its shape.
        unlike = (off.mean(axis=1) / 0.2) ** 2 + ((off[:, 0] - off[:, 1]) / 0.24) ** 2
        values = np.where(unlike < 1.3, worth * np.exp(-unlike / 3), 0)
        picked = greedy(values)
        best = max(best, (float(values[picked].sum()), picked))
    # A much larger quad is more likely to be two touching cards than another thing.
    small = width * height < 1.6 * np.median((width * height)[best[1]]) if best[1] else False
    return best[1], greedy(np.where((support > 0.8) & small, worth, 0), best[1])
