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
from voice_host.vision.faces import CUT_OFF, Face
from voice_host.vision.geometry import Pixels, depth_inside, rectangle, size_of
from voice_host.vision.outlines import Outline

# An outline with this much support is that of a card, or of something just like one.
_CLEAR = 0.82
# Words that stand on this many cards are the box's name.
_REPEATS = 3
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
    # The outlines are so plain that a card would not have gone without one.
    plain_outlines: bool

    def has_paper_of(self, block: Block) -> bool:
        return bool(np.abs(np.subtract(self.papers, block.paper)).max(axis=1).min() < 25)

    def likeness(self, block: Block, outlined: bool) -> float:
        off = (math.log(block.size / self.size) / max(0.35, 2 * self.spread)) ** 2
        if outlined and len(self.places) > 1:
            # A box may have two layouts. The nearest place of all is likely to be the block's own.
            away = sorted(abs(place - block.middle[1]) for place in self.places)[1]
            off += min((away / 0.2) ** 2, 2)
        return math.exp(-off / 2)


def faces_of(regions: Sequence[Region], picture: Pixels) -> list[Face]:
    wordy = [(region, blocks) for region, blocks in zip(regions, _candidates(regions), strict=True) if blocks]
    clear = [region for region, _ in wordy if region.clear]
    firsts = [(region, max(blocks, key=_rating)) for region, blocks in wordy]
    firsts = [(region, block) for region, block in firsts if GAP not in block.text] or firsts
    # On a table as light as the cards, few outlines are found, and the words have to do.
    outlined = sum(region.clear for region in regions) > 0.4 * len(firsts)
    models = [block for region, block in firsts if region.clear or not (outlined and clear)]
    supports = [region.outline.support for region in regions if region.outline.usual]
    style = (
        _style(models, outlined, len(supports) > 2 and bool(np.median(supports) > 0.955))
        if len(models) > 1
        else None
    )
    faces = [
        Face(region.outline.quad if region.outline.support and len(region.codes) == 1 else code.card, code)
        for region in regions
        for code in region.codes
    ]
    for region, blocks in wordy:
        faces.append(_face(region, blocks, style, outlined, picture))
    # A card that lies face down, or whose words cannot be made out. It may still have a number.
    worded = [id(region) for region, _ in wordy]
    faces += [
        Face(
            region.outline.quad,
            numeral=_numeral(region.blocks),
            other_texts=tuple(b.text for b in region.blocks),
            like_a_card=False,
        )
        for region in regions
        if id(region) not in worded and region.outline.usual and not region.codes
    ]
    return faces


def _candidates(regions: Sequence[Region]) -> list[list[Block]]:
    """For each region, the blocks that may be its caption."""
    texts = [block.text.lower() for region in regions for block in region.blocks]

    def may_be(block: Block) -> bool:
        letters = sum(map(str.isalpha, block.text))
        repeats = sum(fuzz.ratio(block.text.lower(), text) > 85 for text in texts)
        return letters > 1 and repeats < _REPEATS

    return [list(filter(may_be, region.blocks)) for region in regions]


def _rating(block: Block) -> float:
    """A caption is long, level and legible, on plain paper."""
    letters = sum(map(str.isalpha, block.text))
    legible = float(np.mean([word.confidence for word in block.words]))
    plain = 1 - min(block.clutter, 0.5)
    return min(letters, 25) * math.pow(block.size, 0.7) * legible * plain * (0.4 if block.tilted else 1)


def _style(captions: Sequence[Block], outlined: bool, plain_outlines: bool) -> _Style:
    return _Style(
        float(np.median([block.size for block in captions])),
        float(np.subtract(*np.percentile(np.log([block.size for block in captions]), (75, 25)))),
        tuple(block.middle[1] for block in captions) if outlined else (),
        tuple(block.paper for block in captions),
        float(np.median([len(block.words) for block in captions])),
        plain_outlines,
    )


def _face(
    region: Region, blocks: Sequence[Block], style: _Style | None, outlined: bool, picture: Pixels
) -> Face:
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
        like_a_card=_like_a_card(region, caption, style, outlined, picture),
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
    if (
        style
        and outlined
        and not face.is_prompt
        and style.likeness(caption, outline.usual) < 0.4
        and not (region.clear and len(caption.words) > 2)
    ):
        return replace(face, doubt="it is unlike the others")
    if (
        style
        and outlined
        and not face.is_prompt
        and not region.clear
        and not (outline.usual and style.has_paper_of(caption))
    ):
        return replace(face, doubt="it may be no card")
    return face


def _like_a_card(
    region: Region, caption: Block, style: _Style | None, outlined: bool, picture: Pixels
) -> bool:
    outline = region.outline
    # A score slip, a receipt or a clock.
    if len(re.findall(r"\b\d+\b", caption.text)) > 1:
        return False
    if not style:
        # Alone, it needs an outline, or to be what the camera is aimed at.
        near = size_of(max(caption.quads, key=lambda quad: size_of(quad)[0]))[0] > min(picture.shape[:2]) / 4
        return outline.usual or bool(near and not outline.support)
    # A prompt whose dots were missed.
    if caption.text[0].isupper() and len(caption.words) > max(6, 2 * style.words):
        return False
    likeness = style.likeness(caption, outline.usual)
    if region.clear:
        return likeness > 0.15
    if not outlined:
        return likeness > 0.6 and len(caption.words) > 1
    same_paper = style.has_paper_of(caption)
    if outline.usual:
        return likeness > (0.5 if same_paper else 0.8)
    if style.plain_outlines or outline.support > _CLEAR:
        return False
    return likeness > (0.7 if same_paper else 0.95) and len(caption.words) > 1


def _numeral(blocks: Sequence[Block]) -> int | None:
    for block in sorted(blocks, key=lambda block: -block.size):
        first = block.words[0] if block.words else None
        if (
            first
            and re.fullmatch(r"[1-9][0-9]{0,4}", first.text)
            and block.middle[1] < 0.27
            and first.confidence > 0.9
        ):
            return int(first.text)
    return None
