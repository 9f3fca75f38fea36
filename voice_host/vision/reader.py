"""Finds every card in a picture and reads it.

1. One pass over the whole picture finds where there is text.
2. Round each piece of text, `outlines` looks for a card. Text with no outline gets a frame of its own.
3. Each is straightened. If no code reads there, `blocks` reads its words.
4. `captions` compares the cards, to tell captions from other words and cards from other things.
"""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np

from voice_host.vision.blocks import Card
from voice_host.vision.captions import Region, faces_of
from voice_host.vision.codes import Code, find_codes
from voice_host.vision.edges import Edges
from voice_host.vision.faces import Face
from voice_host.vision.geometry import Pixels, Quad, Strip, around, depth_inside, turn_between
from voice_host.vision.networks import networks
from voice_host.vision.outlines import Outline, doubt_false_ones, find_outlines
from voice_host.vision.pixels import evened, sharpened, stretched, unshadowed

# The first pass looks at about this many pixels, and at the second figure if the text turns out to be tiny.
_FIRST_PASS, _CLOSER_PASS = 560_000, 2_000_000
_TINY_LINE = 16
# The side at which a card is searched, if the first pass found nothing on it.
_CARD_PASS = 416
# Above sixty cards of five lines. A page of a book would otherwise take minutes.
_MOST_LINES, _MOST_REGIONS = 300, 80
_SMALLEST_SIDE = 48


def read_faces(picture: Pixels, use_codes: bool = True) -> list[Face]:
    if min(picture.shape[:2]) < _SMALLEST_SIDE:
        return []
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 4)) as pool:
        finding_codes = pool.submit(
            lambda: (find_codes(picture) or find_codes(unshadowed(picture))) if use_codes else []
        )
        even = evened(picture)
        finding_edges = pool.submit(Edges, even)
        lines, codes = _find_lines(even), finding_codes.result()
        # A code looks like text, and says where its card lies better than text does.
        lines = [line for line in lines if not any(_holds(code.quad, line) for code in codes)]
        lines += map(_as_line, codes)
        outlines = [
            each for each in find_outlines(finding_edges.result(), lines) if not _spans_cards(each, lines)
        ]
        outlines = doubt_false_ones(outlines, picture)
        loose = [line for line in lines if not any(_holds(each.quad, line) for each in outlines)]
        frames = [Outline(_frame(group), 0, False) for group in _paragraphs(loose)]

        def read(outline: Outline) -> Region:
            texts = [line for line in (lines if outline.support else loose) if _holds(outline.quad, line)]
            return _read(even, outline, texts, codes if use_codes else None)

        regions = list(pool.map(read, (*outlines, *frames)[:_MOST_REGIONS]))
    return faces_of(regions, picture)


def _find_lines(picture: Pixels) -> list[Strip]:
    area = picture.shape[0] * picture.shape[1]
    scale = min(1.0, (_FIRST_PASS / area) ** 0.5)
    lines = networks().find_lines(picture, scale)
    tiny = lines and np.median([line.height for line in lines]) * scale < _TINY_LINE
    # A second pass is dear, so a picture of the usual size gets one only if the first has found little.
    if tiny and (scale < 0.4 or (scale < 0.7 and len(lines) < 8)):
        lines = networks().find_lines(picture, min(1.6 * scale, (_CLOSER_PASS / area) ** 0.5))
    return sorted(lines, key=lambda line: -line.length)[:_MOST_LINES]


def _read(picture: Pixels, outline: Outline, texts: Sequence[Strip], codes: Sequence[Code] | None) -> Region:
    found = [code for code in codes or () if _holds(outline.quad, _as_line(code))]
    texts = texts or ([] if found else _lines_within(picture, outline.quad))
    if found or not texts:
        return Region(outline, tuple(found))
    card = Card(picture, outline.quad, texts)
    if codes is not None and (found := find_codes(sharpened(card.pixels, 3))):
        return Region(outline, tuple(replace(code, quad=card.in_picture(code.quad)) for code in found))
    return Region(outline, blocks=tuple(card.read()))


def _lines_within(picture: Pixels, quad: Quad) -> list[Strip]:
    (left, top), (right, bottom) = np.maximum(0, (quad.min(axis=0), quad.max(axis=0))).astype(int)
    piece = sharpened(stretched(picture[top : bottom + 1, left : right + 1]), 2)
    lines = networks().find_lines(piece, _CARD_PASS / max(piece.shape))
    return [line for each in lines if _holds(quad, line := replace(each, x=each.x + left, y=each.y + top))]


def _as_line(code: Code) -> Strip:
    across, (x, y) = code.quad[1] - code.quad[0], code.quad.mean(axis=0)
    side = float(np.linalg.norm(across))
    return Strip(x, y, side * 1.5, side / 3, float(np.arctan2(across[1], across[0])))


def _holds(quad: Quad, line: Strip) -> bool:
    return bool(depth_inside(quad, line.middle[None])[0] > 0)


def _spans_cards(outline: Outline, lines: Sequence[Strip]) -> bool:
    """A faint outline round two captions is more likely a shadow's."""
    long = [line for line in lines if line.length > 5 * line.height and _holds(outline.quad, line)]
    return outline.support < 0.75 and len(_paragraphs(long)) > 1


def _paragraphs(lines: Sequence[Strip]) -> list[list[Strip]]:
    groups: list[list[Strip]] = []
    for line in lines:
        near = [group for group in groups if any(_adjacent(line, other) for other in group)]
        groups = [group for group in groups if group not in near]
        groups.append([line, *(other for group in near for other in group)])
    return [group for group in groups if any(line.length > 1.8 * line.height for line in group)]


def _adjacent(one: Strip, other: Strip) -> bool:
    one, other = sorted((one, other), key=lambda line: -line.length)
    along, down = abs(one.axes @ (other.middle - one.middle))
    parallel = turn_between(one.angle, other.angle) < 0.2 or other.length < 2 * other.height
    return bool(parallel and down < one.height + other.height and along < one.length / 2 + other.height)


def _frame(lines: Sequence[Strip]) -> Quad:
    """With room for a line or a gap that the first pass missed."""
    whole, height = around(lines), max(lines, key=lambda line: line.length).height
    return replace(whole, length=whole.length + 4 * height, height=whole.height + 3 * height).corners
