"""Finds the dots or the line that stand for a gap. The networks often pass over them."""

from collections.abc import Sequence

import cv2
import numpy as np

from voice_host.vision.geometry import Pixels, Strip

# Ink is at least this share as strong as the letters. Blurred dots are faint.
_FAINTEST = 0.3
# The rest are in heights of a small letter.
_TALLEST, _WIDEST_SPACE, _SHORTEST_DOTS, _SHORTEST_LINE = 0.55, 1.3, 0.95, 2.0


def find_gaps(card: Pixels, rows: Sequence[Strip]) -> list[Strip]:
    """On a straightened card, in or next to these rows of text."""
    height = float(np.median([row.height for row in rows]))
    top = max(0, round(min(row.y for row in rows) - 1.7 * height))
    grey = cv2.cvtColor(card[top : round(max(row.y for row in rows) + 1.7 * height)], cv2.COLOR_RGB2GRAY)
    grey = cv2.GaussianBlur(grey, (0, 0), height / 40)
    inside = np.zeros(grey.shape, "uint8")
    for row in rows:
        cv2.fillConvexPoly(inside, (row.corners - (0, top)).astype("int32"), (1,))
    if not inside.any():
        return []
    darkest, usual, lightest = np.percentile(grey[inside > 0], (3, 50, 97))
    way = cv2.MORPH_BLACKHAT if usual - darkest > lightest - usual else cv2.MORPH_TOPHAT
    ink = cv2.morphologyEx(grey, way, np.ones((round(height / 2) | 1,) * 2, "uint8"))
    paper, strongest = np.percentile(ink[inside > 0], (30, 97))
    marks = (ink > paper + _FAINTEST * (strongest - paper)).astype("uint8")
    boxes = cv2.connectedComponentsWithStats(marks)[2][1:]
    left, upper, across, down, area = boxes.T
    small = 0.42 * height
    # The edges of a panel run on past the text's margins.
    low = (down < _TALLEST * small + across / 25) & (area > small**2 / 50) & (across < 0.72 * grey.shape[1])
    runs: list[list[int]] = []
    for n in sorted(np.flatnonzero(low).tolist(), key=lambda n: left[n]):
        for run in runs:
            last = run[-1]
            level = abs(upper[n] + down[n] / 2 - upper[last] - down[last] / 2) < 0.2 * small
            if level and left[n] - left[last] - across[last] < _WIDEST_SPACE * small:
                run.append(n)
                break
        else:
            runs.append([n])
    gaps = []
    for run in runs:
        start, end = left[run[0]], left[run[-1]] + across[run[-1]]
        y = round(float(np.mean(upper[run] + down[run] / 2)))
        # Blur runs dots together. On a row's baseline they cannot be a dash.
        dots = len(run) > 2 or any(0.1 < (top + y - row.y) / row.height < 0.4 for row in rows)
        if not (_SHORTEST_DOTS if dots else _SHORTEST_LINE) * small < end - start < 0.75 * grey.shape[1]:
            continue
        # A gap has bare paper above it. The dots of umlauts have letters just below.
        above = np.s_[max(0, round(y - 1.1 * small)) : max(0, round(y - 0.45 * small)), start:end]
        below = np.s_[round(y + 0.35 * small) : round(y + 0.7 * small), start:end]
        if (
            not grey[above].size
            or not grey[below].size
            or marks[above].mean() > 0.04
            or marks[below].mean() > 0.15
        ):
            continue
        # A panel's edge has other paper on its far side.
        if abs(np.median(grey[above]) - np.median(grey[below])) < 0.15 * (lightest - darkest):
            gaps.append(Strip((start + end) / 2, top + y - 0.55 * small, end - start, height))
    return gaps
