"""Tells each card's caption from its other words, and cards from the other things on a table.

The cards of one box are alike: their captions have one size of type and one place on the card.
"""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from rapidfuzz import fuzz

from voice_host.engine.cards import GAP
from voice_host.vision.blocks import Block
from voice_host.vision.codes import Code
from voice_host.vision.faces import CUT_OFF, NO_CARD, Face
from voice_host.vision.geometry import Pixels, Strip, depth_inside, rectangle, size_of
from voice_host.vision.outlines import Outline

# An outline with this much support is that of a card, or of something just like one.
_CLEAR = 0.82
# A rival for the caption that rates this well against it is a reason to ask.
_CLOSE = 0.7


@dataclass(frozen=True, slots=True)
class Region:
    outline: Outline
    codes: tuple[Code, ...] = ()
    blocks: tuple[Block, ...] = ()

    @property
    def clear(self) -> bool:
        return self.outline.usual and self.outline.support > _CLEAR


@dataclass(frozen=True, slots=True)
class _Style:
    """The usual caption. `places` are the captions' heights on their cards, if the cards have outlines."""

    size: float
    spread: float
    places: tuple[float, ...]
    papers: tuple[tuple[float, ...], ...]
    words: float
    outlined: bool
    shape: float
    # The outlines are so plain that a card would not have gone without one.
    plain_outlines: bool

    def times_on_paper_of(self, block: Block) -> int:
        """A shadow changes all three colours in proportion."""
        ratios = np.log(np.add(self.papers, 20) / np.add(block.paper, 20))
        return int(((np.ptp(ratios, axis=1) < 0.12) & (abs(ratios).max(axis=1) < 0.7)).sum())

    def likeness(self, block: Block, outlined: bool) -> float:
        off = (math.log(block.size / self.size) / max(0.35, 2 * self.spread)) ** 2
        if outlined and len(self.places) > 1:
            # A box may have two layouts. The nearest place of all is likely to be the block's own.
            away = sorted(abs(place - block.middle[1]) for place in self.places)[1]
            off += min((away / 0.2) ** 2, 2)
        return math.exp(-off / 2)


def faces_of(regions: Sequence[Region], picture: Pixels) -> list[Face]:
    candidates = _candidates(regions)
    firsts = [
        (region, max(blocks, key=_rating))
        for region, blocks in zip(regions, candidates, strict=True)
        if blocks
    ]
    style = _style(regions, [(region, block) for region, block in firsts if GAP not in block.text] or firsts)
    faces = []
    for region, blocks in zip(regions, candidates, strict=True):
        quad = region.outline.quad
        if region.codes:
            fits = region.outline.support and len(region.codes) == 1
            faces += [Face(quad if fits else code.card, code) for code in region.codes]
        elif blocks and style and not style.outlined and not region.clear:
            # What seemed one outline may hold the captions of several cards.
            faces += [_face(Region(_outline_of(block)), [block], style, picture) for block in blocks]
        elif blocks:
            faces.append(_face(region, blocks, style, picture))
        elif region.outline.usual and (not style or style.outlined):
            # A card that lies face down, or whose words cannot be made out. It may still have a number.
            texts = tuple(block.text for block in region.blocks)
            faces.append(Face(quad, other_texts=texts, numeral=_numeral(region.blocks), like_a_card=False))
    return faces


def _outline_of(block: Block) -> Outline:
    """About as large as the card that cannot be seen."""
    along = block.quads[0][1] - block.quads[0][0]
    x, y = np.concatenate(block.quads).mean(axis=0)
    return Outline(
        Strip(x, y, 9 * block.size, 13 * block.size, math.atan2(along[1], along[0])).corners, 0, False
    )


def _candidates(regions: Sequence[Region]) -> list[list[Block]]:
    """For each region, the blocks that may be its caption."""
    blocks = sorted(
        (block for region in regions for block in region.blocks), key=lambda block: -len(block.text)
    )
    # Where a false outline cuts through a caption, its words are read twice.
    once = [
        block for n, block in enumerate(blocks) if not any(_overlap(block, other) for other in blocks[:n])
    ]
    texts = [block.text.lower() for block in once]

    def may_be(block: Block) -> bool:
        letters = sum(map(str.isalpha, block.text))
        # Words that stand on several cards are the box's name, on their faces or their backs.
        likeness = [fuzz.ratio(block.text.lower(), text) for text in texts]
        return letters > 1 and sum(each > 80 for each in likeness) < 3 and likeness.count(100) < 2

    return [[block for block in region.blocks if block in once and may_be(block)] for region in regions]


def _overlap(shorter: Block, longer: Block) -> bool:
    middles = np.array(shorter.quads).mean(axis=1)
    return (
        bool((depth_inside(np.array(longer.quads), middles) > 0.2 * longer.size).any())
        and fuzz.partial_ratio(shorter.text, longer.text) > 70
    )


def _rating(block: Block) -> float:
    """A caption is long, level and legible, on plain paper."""
    letters = sum(map(str.isalpha, block.text))
    legible = float(np.mean([word.confidence for word in block.words]))
    plain = 1 - min(block.clutter, 0.5)
    return min(letters, 25) * math.pow(block.size, 0.7) * legible * plain * (0.4 if block.tilted else 1)


def _style(regions: Sequence[Region], firsts: Sequence[tuple[Region, Block]]) -> _Style | None:
    """`firsts` has the likeliest caption of each region. None if there are too few to compare."""
    inside = [block for region, block in firsts if region.clear]
    outside = [block for region, block in firsts if not region.clear]
    # On a table as light as the cards, the only outlines may be those of the illustrations. Then most of
    # the words lie outside them, and have to do alone.
    coded = sum(len(code.text) for region in regions for code in region.codes)
    outlined = coded + sum(len(block.text) for block in inside) > 0.6 * sum(
        len(block.text) for block in outside
    )
    captions = (
        (inside or outside) if outlined else outside + [block for block in inside if len(block.words) > 2]
    )
    if len(captions) < 2:
        return None
    supports = [region.outline.support for region in regions if region.outline.usual]
    return _Style(
        float(np.median([block.size for block in captions])),
        float(np.subtract(*np.percentile(np.log([block.size for block in captions]), (75, 25)))),
        tuple(block.middle[1] for block in captions) if outlined else (),
        tuple(block.paper for block in captions),
        float(np.median([len(block.words) for block in captions])),
        outlined,
        float(np.median([_shape(region.outline) for region, _ in firsts])),
        len(supports) > 2 and bool(np.median(supports) > 0.955),
    )


def _shape(outline: Outline) -> float:
    return abs(math.log(np.divide(*size_of(outline.quad))))


def _face(region: Region, blocks: Sequence[Block], style: _Style | None, picture: Pixels) -> Face:
    outline = region.outline

    def rating(block: Block) -> float:
        return _rating(block) * (style.likeness(block, region.clear) if style else 1)

    caption, *rivals = sorted(blocks, key=rating, reverse=True)
    face = Face(
        outline.quad,
        lines=caption.lines,
        words=caption.words,
        other_texts=tuple(block.text for block in region.blocks if block is not caption),
        numeral=_numeral(region.blocks),
        like_a_card=_like_a_card(region, caption, style, picture),
    )
    if rivals and rating(rivals[0]) > _CLOSE * rating(caption):
        return replace(face, doubt="it has other words too")
    corners = np.concatenate(caption.quads)
    frame = rectangle(*picture.shape[1::-1])
    # Unless the card's own edge is in the picture, there may be another line just outside it.
    whole = outline.support and depth_inside(frame, outline.quad).min() > 4
    if depth_inside(frame, corners).min() < (0.1 if whole else 0.6) * caption.size:
        return replace(face, doubt=CUT_OFF)
    if outline.support and depth_inside(outline.quad, corners).min() < -0.1 * caption.size:
        return replace(face, doubt="it may be partly covered")
    if not style or not style.outlined or face.is_prompt:
        return face
    if not region.clear and not (outline.usual and style.times_on_paper_of(caption)):
        return replace(face, doubt=NO_CARD)
    # Glare may have wiped out the caption, and left a sign.
    if style.likeness(caption, outline.usual) < 0.4 and not (region.clear and len(caption.words) > 2):
        return replace(face, doubt="it is unlike the others")
    return face


def _like_a_card(region: Region, caption: Block, style: _Style | None, picture: Pixels) -> bool:
    outline = region.outline
    # A score slip, a receipt or a clock.
    if len(re.findall(r"\b\d+\b", caption.text)) > 1:
        return False
    if not style:
        return _is_card_by_itself(outline, caption, picture)
    # A prompt whose dots were missed.
    if caption.text[0].isupper() and len(caption.words) > max(6, 2 * style.words):
        return False
    likeness = style.likeness(caption, outline.usual)
    same_paper = style.times_on_paper_of(caption)
    if not style.outlined:
        # The words of a sign are few, and on paper of their own.
        return likeness > 0.5 and (
            same_paper > 2 or len(caption.words) > (1 if same_paper > 1 else 2 if outline.usual else 4)
        )
    if region.clear:
        return likeness > (0.15 if abs(_shape(outline) - style.shape) < 0.15 else 0.6)
    if outline.usual:
        return likeness > (0.5 if same_paper else 0.65)
    if style.plain_outlines or outline.support > _CLEAR:
        return False
    return likeness > (0.7 if same_paper else 0.95) and len(caption.words) > 1


def _is_card_by_itself(outline: Outline, caption: Block, picture: Pixels) -> bool:
    """With no others to compare it to, it needs a card's shape, or to be what the camera is aimed at."""
    short, long = sorted(size_of(outline.quad))
    if outline.usual:
        aimed_at = depth_inside(outline.quad, np.array([picture.shape[1::-1]]) / 2)[0] > 0
        return bool(
            (aimed_at and long > min(picture.shape[:2]) / 2)
            or (outline.support > _CLEAR and short < 0.82 * long)
        )
    widest = max(size_of(quad)[0] for quad in caption.quads)
    return bool(not outline.support and widest > min(picture.shape[:2]) / 3)


def _numeral(blocks: Sequence[Block]) -> int | None:
    for block in sorted(blocks, key=lambda block: -block.size):
        for word in block.words[:1]:
            if (
                re.fullmatch(r"[1-9][0-9]{0,4}", word.text)
                and block.middle[1] < 0.27
                and word.confidence > 0.9
            ):
                return int(word.text)
    return None
