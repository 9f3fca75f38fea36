"""The straight edges in a picture, and the quads that they make round a piece of text."""

import math
from typing import Any

import cv2
import numpy as np

from voice_host.vision.geometry import Pixels, Points, Quad, Strip, size_of

_SIDE = 960
# How far perspective may turn an edge from the direction of the text, or from a right angle to it.
_LEAN = math.radians(17)
_EDGES_PER_SIDE = 7
# An edge is a step of this many levels of 255, or this many times the picture's noise.
_FAINTEST, _OVER_NOISE = 1.2, 2.5
# What a side counts for where the picture's border stands in for it.
_BORDER_SUPPORT = 0.55
_LEAST_SUPPORT, _LEAST_SIDE_SUPPORT = 0.6, 0.2
# The short side over the long one.
_NARROWEST = 0.5


class Edges:
    """The picture's straight edges, each as an endless line that knows where along it the edge really is."""

    def __init__(self, picture: Pixels) -> None:
        # It works on a smaller picture, and so do the shapes that it takes and gives.
        self.scale = min(1.0, _SIDE / max(picture.shape))
        picture = cv2.resize(picture, None, fx=self.scale, fy=self.scale, interpolation=cv2.INTER_AREA)
        height, width = picture.shape[:2]
        self._reach = math.ceil(math.hypot(width, height))
        starts, ends = _segments(picture)
        corners = np.array(((0, 0), (width - 1, 0), (width - 1, height - 1), (0, height - 1)), "float32")
        starts, ends = np.concatenate((corners, starts)), np.concatenate((np.roll(corners, -1, axis=0), ends))
        self._middles, self._lengths = (starts + ends) / 2, np.linalg.norm(ends - starts, axis=1)
        self._along = (ends - starts) / self._lengths[:, None]
        self._normals = self._along[:, ::-1] * (-1, 1)
        self._offsets = (self._normals * self._middles).sum(axis=1)
        present = self._presence(picture)
        present[:4] = _BORDER_SUPPORT
        self._totals = np.cumsum(present, axis=1, dtype="float32")

    def quads_around(self, text: Strip) -> tuple[Quad, Any]:
        """The likeliest quads and their support."""
        along, down = text.axes
        # Text that runs over two touching cards may have been taken for one line, so its ends may stick out.
        half, half_height = text.length * 0.3, text.height * 0.3
        ways = ((-down, half_height), (along, half), (down, half_height), (-along, half))
        sides = np.stack(np.meshgrid(*(self._facing(text, *way) for way in ways)), axis=-1).reshape(-1, 4)
        before = np.roll(sides, 1, axis=1)
        quads = self._crossings(before, sides)
        width, height = size_of(quads)
        lengths = np.linalg.norm(np.roll(quads, -1, axis=1) - quads, axis=-1)
        fits = np.minimum(width, height) > np.maximum(_NARROWEST * np.maximum(width, height), 3 * text.height)
        fits &= (lengths < 1.3 * np.roll(lengths, 2, axis=1)).all(axis=1)
        quads, sides = quads[fits], sides[fits]
        start, end = (
            (points * self._along[sides]).sum(axis=-1) for points in (quads, np.roll(quads, -1, axis=1))
        )
        # Corners are rounded.
        trim = 0.04 * (end - start)
        each = self._support(sides, start + trim, end - trim)
        whole = each.min(axis=1) > _LEAST_SIDE_SUPPORT
        quads, sides, start, end, trim, each = (
            part[whole] for part in (quads, sides, start, end, trim, each)
        )
        # A card's edge ends at its corners, and the table's grain does not.
        beyond = self._support(sides, start - 4 * trim, start - trim) + self._support(
            sides, end + trim, end + 4 * trim
        )
        support = 0.75 * each.mean(axis=1) + 0.25 * each.min(axis=1) - 0.06 * beyond.mean(axis=1)
        good = np.flatnonzero(support > _LEAST_SUPPORT)
        best = good[np.argsort(-support[good])[:40]]
        return quads[best], support[best]

    def long_edge(self) -> float:
        """About a card's width, if there are cards. The first four edges are the picture's borders."""
        return 0.75 * float(np.median(self._lengths[4:28])) if len(self._lengths) > 4 else 1.0

    def within_corners(self, width: float, most: int) -> list[Strip]:
        """Where text might stand on cards of this width: inside the corner that two long edges make."""
        long = np.flatnonzero((self._lengths > width / 3) & (self._lengths < 2 * width))
        inward = np.concatenate((self._along[long], -self._along[long]))
        lengths = np.tile(self._lengths[long], 2)
        ends = np.tile(self._middles[long], (2, 1)) - inward * lengths[:, None] / 2
        meet = (np.linalg.norm(ends[:, None] - ends, axis=2) < width / 8) & (abs(inward @ inward.T) < 0.3)
        pairs = sorted(np.argwhere(np.triu(meet)), key=lambda pair: -lengths[pair].sum())[:most]
        places = []
        for a, b in pairs:
            x, y = ends[a] + (inward[a] + inward[b]) * width / 2
            places.append(Strip(x, y, width / 2, width / 10, math.atan2(inward[a][1], inward[a][0])))
        return places

    def _facing(self, text: Strip, way: Points, nearest: float) -> Any:
        """The best few edges that lie across this way from the text."""
        facing = self._normals @ way
        edges = np.flatnonzero(abs(facing) > math.cos(_LEAN))
        distance = (self._offsets[edges] - self._normals[edges] @ text.middle) / facing[edges]
        foot = self._along[edges] @ text.middle
        span = np.maximum(max(text.length / 2, 3 * text.height), distance / 3)
        aside = abs((self._middles[edges] * self._along[edges]).sum(axis=1) - foot) - self._lengths[edges] / 2
        near = (distance > nearest) & (distance < 22 * text.height) & (aside < 4 * span)
        # The text may be near a corner, with the edge running on to one side only.
        support = np.maximum(
            self._support(edges, foot - 2 * span, foot), self._support(edges, foot, foot + 2 * span)
        )
        support += self._support(edges, foot - span, foot + span)
        rank = (
            support - 0.03 * distance / text.height + 0.3 * np.minimum(1, self._lengths[edges] / (3 * span))
        )
        rank[~near | (support < 0.5)] = -np.inf
        kept: list[int] = []
        while len(kept) < _EDGES_PER_SIDE and rank.max(initial=-np.inf) > -np.inf:
            kept.append(int(rank.argmax()))
            rank[abs(distance - distance[kept[-1]]) < 3] = -np.inf
        return edges[kept]

    def _crossings(self, ones: Any, others: Any) -> Points:
        a, b = self._normals[ones], self._normals[others]
        p, q = self._offsets[ones], self._offsets[others]
        crossing = np.stack((p * b[..., 1] - q * a[..., 1], q * a[..., 0] - p * b[..., 0]), axis=-1)
        return np.asarray(crossing / (a[..., 0] * b[..., 1] - a[..., 1] * b[..., 0])[..., None])

    def _support(self, edges: Any, start: Any, end: Any) -> Any:
        first, last = np.clip((np.array((start, end)) + self._reach) / 2, 0, self._reach - 1).astype(int)
        return abs(self._totals[edges, last] - self._totals[edges, first]) / np.maximum(1, abs(last - first))

    def _presence(self, picture: Pixels) -> Any:
        """For every second pixel of each line, whether the picture has an edge there that runs its way."""
        smooth = cv2.GaussianBlur(picture.astype("float32"), (0, 0), 0.9)
        across, down = (cv2.Sobel(smooth, -1, *way, scale=1 / 8) for way in ((1, 0), (0, 1)))
        # Of red, green and blue, the steepest counts.
        steepness = cv2.magnitude(across, down)
        slope, steepest = np.dstack((across[..., 0], down[..., 0])), steepness[..., 0]
        for plane in (1, 2):
            cv2.copyTo(
                cv2.merge([across[..., plane], down[..., plane]]),
                (steepness[..., plane] > steepest).view("uint8"),
                slope,
            )
            steepest = np.maximum(steepest, steepness[..., plane])
        least = max(_FAINTEST, _OVER_NOISE * float(np.percentile(steepest[::3, ::3], 25)))
        steps = np.arange(-self._reach, self._reach, 2, dtype="float32")[:, None]
        along, normals = self._along[:, None].astype("float32"), self._normals[:, None].astype("float32")
        points = normals * self._offsets[:, None, None].astype("float32") + along * steps
        present = np.zeros(points.shape[:2], bool)
        for shift in (-1, 1):
            met: Any = cv2.remap(slope, points + shift * normals, None, cv2.INTER_NEAREST)
            over = abs(met[..., 0] * normals[..., 0] + met[..., 1] * normals[..., 1])
            aside = abs(met[..., 0] * along[..., 0] + met[..., 1] * along[..., 1])
            present |= (over > least) & (aside < 0.4 * over)
        return present.astype("float32")


def _segments(picture: Pixels, most: int = 700) -> tuple[Points, Points]:
    """From brightness, and from colour, because a card may be just as bright as the table."""
    light, *colours = cv2.split(cv2.cvtColor(picture, cv2.COLOR_RGB2YCrCb))
    finder = cv2.createLineSegmentDetector(cv2.LSD_REFINE_STD, quant=1.0)
    coarse = cv2.createLineSegmentDetector(cv2.LSD_REFINE_STD, scale=0.5, quant=1.0)
    found = [finder.detect(light)[0], *(coarse.detect(plane)[0] for plane in colours)]
    ends = np.concatenate([np.empty((0, 4)), *(each.reshape(-1, 4) for each in found if each is not None)])
    lengths = np.linalg.norm(ends[:, 2:] - ends[:, :2], axis=1)
    longest = np.argsort(-lengths)[:most]
    ends = ends[longest[lengths[longest] > 18]]
    return ends[:, :2], ends[:, 2:]
