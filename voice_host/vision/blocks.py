"""Reads one card: straightens it, turns it upright, and joins its lines into blocks of text."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

import cv2
import numpy as np

from voice_host.engine.cards import GAP
from voice_host.vision.gaps import find_gaps
from voice_host.vision.geometry import Pixels, Quad, Strip, around, depth_inside, size_of, turn_between
from voice_host.vision.networks import LINE_HEIGHT, Letter, networks
from voice_host.vision.pixels import straightened, stretched
from voice_host.vision.spelling import Word, mended, with_gaps

# A straightened card's longer side, and the margin round it, in pixels.
_SIDE, _MARGIN = 720, 24
# The finder does best on lines of about this height.
_FINDING_HEIGHT = 26
_MOST_LINES = 14
# A line that is read with less confidence is read again, cut differently.
_CLEAR = 0.9
_HEIGHT_OVER_SPACING = 2.4
_LEVEL = math.radians(7)


@dataclass(frozen=True, slots=True, eq=False)
class Block:
    lines: tuple[str, ...]
    words: tuple[Word, ...]
    # In shares of the upright card's width and height.
    middle: tuple[float, float]
    width: float
    # Of the type: about a line's height, in the picture's pixels.
    size: float
    tilted: bool
    # Red, green and blue behind the words, and how much the paper beside them varies.
    paper: tuple[float, ...]
    clutter: float
    # Where each line lies in the picture.
    quads: tuple[Quad, ...]

    @property
    def text(self) -> str:
        return " ".join(self.lines)


@dataclass(frozen=True, slots=True)
class _Row:
    strip: Strip
    letters: tuple[Letter, ...]
    paper: tuple[float, ...]
    ink: tuple[float, ...]
    clutter: float

    @property
    def size(self) -> float:
        """Of its type. The finder's height alone is too coarse, and the letters' spacing too changeable."""
        if len(self.letters) < 4:
            return self.strip.height
        spacing = (self.letters[-1].position - self.letters[0].position) / (len(self.letters) - 1)
        return math.sqrt(self.strip.height * _HEIGHT_OVER_SPACING * max(spacing, 1))


class Card:
    """The part of a picture within a quad, as if seen from straight above."""

    def __init__(self, picture: Pixels, quad: Quad, texts: Sequence[Strip]) -> None:
        """`texts` are the lines that were found there in the whole picture."""
        longest = max(texts, key=_wordiness)
        top = quad[1] - quad[0]
        if turn_between(math.atan2(top[1], top[0]), longest.angle) > math.pi / 4:
            quad = np.roll(quad, 1, axis=0)
        width, height = size_of(quad)
        self._scale = _SIDE / max(width, height)
        self._size = np.round(np.array((width, height)) * self._scale)
        # A numeral says nothing about the size of the caption, which the first pass has then missed.
        is_words = longest.length > 2.5 * longest.height
        self._line_height = longest.height * self._scale if is_words else _SIDE / 17
        inner = _corners(self._size) + _MARGIN
        self._to_picture = cv2.getPerspectiveTransform(inner.astype("float32"), quad.astype("float32"))
        whole = self._size + 2 * _MARGIN
        self.pixels = straightened(picture, self.in_picture(_corners(whole)), *map(int, whole))
        self._expected = [self._on_card(text) for text in texts]

    def read(self) -> list[Block]:
        scale = float(np.clip(_FINDING_HEIGHT / self._line_height, 0.35, 0.7))
        lines = networks().find_lines(stretched(self.pixels), scale)
        lines += [line for line in self._expected if self._is_well_inside(line) and _was_missed(line, lines)]
        lines = [
            line for line in lines if (abs(line.middle - _MARGIN - self._size / 2) < self._size / 2).all()
        ]
        strips = sorted(_rows(lines), key=_wordiness, reverse=True)[:_MOST_LINES]
        if not strips:
            return []
        # Small print is not worth the time.
        strips = [
            strip
            for strip in strips
            if strip.height > 0.55 * strips[0].height or strip.length > 6 * strip.height
        ]
        rows = [row for row in self._upright_rows(strips) if _is_text(row)]
        rows = [row for row in rows if not any(_outranks(other, row) for other in rows)]
        rows = [self._completed(row) if _letter_count([row]) > 4 else row for row in rows]
        return [self._block(group) for group in self._with_gaps(_grouped(rows))]

    def _completed(self, row: _Row) -> _Row:
        """In a blurred picture the finder may stop short of a line's first or last word."""
        strip, reach = row.strip, []
        contrast, step = np.abs(np.subtract(row.ink, row.paper)).max(), row.strip.height / 4
        for side in (-1, 1):
            x, y = strip.middle + side * strip.axes[0] * (strip.length / 2 + 12 * step)
            beside = straightened(self.pixels, replace(strip, x=x, y=y, length=24 * step).corners, 96, 12)
            ink = (abs(beside - np.array(row.paper)).max(axis=2) > 0.4 * contrast)[:, ::side]
            ink = ink.reshape(12, 24, 4).any(axis=2)
            # Letters leave bare paper above and below them, and the card's edge does not.
            letters = np.flatnonzero(ink[4:8].any(axis=0) & (np.cumsum(ink[0] & ink[-1]) == 0))
            joined = letters[np.cumsum(np.diff(letters, prepend=-1) > 3) == 0]
            reach.append(step * (joined[-1] + 2) if len(joined) else 0)
        if not any(reach):
            return row
        x, y = strip.middle + strip.axes[0] * (reach[1] - reach[0]) / 2
        longer = _row(self.pixels, replace(strip, x=x, y=y, length=strip.length + sum(reach)))
        clear = all(letter.confidence > 0.75 for letter in longer.letters if letter.text.isalpha())
        return longer if clear and _letter_count([longer]) > _letter_count([row]) else row

    def _upright_rows(self, strips: list[Strip]) -> list[_Row]:
        """The longest lines are read both ways up, until one way is plainly the better."""
        turned = self.pixels[::-1, ::-1].copy()
        width, height = turned.shape[1::-1]
        ways = ((self.pixels, strips), (turned, [replace(s, x=width - s.x, y=height - s.y) for s in strips]))
        read: tuple[list[_Row], list[_Row]] = ([], [])
        lead = 0.0
        for index in range(min(3, len(strips))):
            read[0].append(_row(self.pixels, strips[index]))
            letters = read[0][-1].letters
            if not index and len(letters) > 7 and min(letter.confidence for letter in letters) > _CLEAR:
                break
            read[1].append(_row(turned, ways[1][1][index]))
            lead += _legibility(read[1][-1].letters) - _legibility(read[0][-1].letters)
            if abs(lead) > 3:
                break
        (self.pixels, strips), rows = ways[lead > 0], read[lead > 0]
        if lead > 0:
            self._to_picture = self._to_picture @ np.array(((-1, 0, width), (0, -1, height), (0, 0, 1)))
        rows += [_row(self.pixels, strip) for strip in strips[len(rows) :]]
        return [self._checked(row) for row in rows]

    def _checked(self, row: _Row) -> _Row:
        if (
            len(row.letters) < 3
            or not _is_text(row)
            or min(letter.confidence for letter in row.letters) > _CLEAR
        ):
            return row
        again = _row(self.pixels, replace(row.strip, height=1.15 * row.strip.height), stretch=1.3)
        letters = max(row.letters, again.letters, key=_certainty)
        if [word.text for word in _words(row.letters)] != [word.text for word in _words(again.letters)]:
            # Two readings that differ make a slight doubt a real one.
            letters = tuple(replace(letter, confidence=letter.confidence**2) for letter in letters)
        return replace(row, letters=letters)

    def _with_gaps(self, groups: list[list[_Row]]) -> list[list[_Row]]:
        """A gap on a line of its own joins the text above it to the text below."""
        rows, everything = [], [row for group in groups for row in group]
        for group in groups:
            gaps = find_gaps(self.pixels, [row.strip for row in group]) if _letter_count(group) > 8 else []
            for gap in filter(self._is_well_inside, gaps):
                row = min(group, key=lambda row: abs(row.strip.y - gap.y))
                if abs(row.strip.y - gap.y) < 0.35 * gap.height:
                    group[group.index(row)] = _with_gap(row, gap)
                elif (
                    _is_sentence(group, gap) and not _holds(everything, gap) and not self._is_small_print(gap)
                ):
                    everything.append(replace(row, strip=gap, letters=(Letter("_", 1, gap.x),)))
                    rows.append(everything[-1])
            rows += group
        return _grouped(rows)

    def _is_small_print(self, gap: Strip) -> bool:
        tight = replace(gap, y=gap.y + 0.23 * gap.height, height=0.6 * gap.height)
        return _letter_count([_row(self.pixels, tight)]) > 1

    def _is_well_inside(self, strip: Strip) -> bool:
        return bool((abs(strip.corners - _MARGIN - self._size / 2) < 0.5 * self._size).all())

    def _block(self, rows: list[_Row]) -> Block:
        words = [_words(row.letters) for row in rows]
        whole = around([row.strip for row in rows])
        x, y = (whole.middle - _MARGIN) / self._size
        text = "\n".join(with_gaps(" ".join(word.text for word in line)) for line in words)
        return Block(
            # A fourth dot is no full stop if the sentence goes on.
            tuple(re.sub(rf"{GAP}\.(?=\n[a-zäöü])", GAP, text).split("\n")),
            tuple(word for line in words for word in line if any(map(str.isalnum, word.text))),
            (x, y),
            whole.length / self._size[0],
            max(rows, key=lambda row: len(row.letters)).size / self._scale,
            abs(whole.angle) > _LEVEL,
            tuple(np.mean([row.paper for row in rows], axis=0)),
            float(np.mean([row.clutter for row in rows])),
            tuple(self.in_picture(row.strip.corners) for row in rows),
        )

    def _on_card(self, text: Strip) -> Strip:
        ends = text.middle + np.outer((-0.5, 0.5), text.length * text.axes[0])
        start, end = cv2.perspectiveTransform(ends[None], np.linalg.inv(self._to_picture))[0]
        (x, y), (across, down) = (start + end) / 2, (end - start) * np.sign(end[0] - start[0])
        return Strip(x, y, math.hypot(across, down), text.height * self._scale, math.atan2(down, across))

    def in_picture(self, quad: Quad) -> Quad:
        return cv2.perspectiveTransform(quad[None].astype("float32"), self._to_picture)[0]  # type: ignore[no-any-return]


def _corners(size: Quad) -> Quad:
    return np.asarray(np.array(((0, 0), (1, 0), (1, 1), (0, 1))) * size)


def _wordiness(line: Strip) -> float:
    """A caption's lines are long for their height, unlike a numeral. Small print is too, but it is short."""
    return math.pow(line.length, 1.3) / line.height


def _was_missed(line: Strip, found: Sequence[Strip]) -> bool:
    """The finder sometimes sees less of a line on the straightened card than it did in the whole picture."""
    if abs(line.angle) > _LEVEL or line.length < 1.6 * line.height:
        return False
    points = line.middle + np.outer(np.linspace(-0.4, 0.4, 9), line.length * line.axes[0])
    return (
        not found
        or (
            depth_inside(np.array([each.corners for each in found]), points).max(axis=0) > -line.height / 5
        ).mean()
        < 0.8
    )


def _rows(lines: list[Strip]) -> list[Strip]:
    """Joins the pieces of a line, which a wide space or a gap may have split."""
    rows: list[Strip] = []
    for line in sorted(lines, key=lambda line: line.x):
        if line.length < 1.6 * line.height:
            # The angle of so short a piece means little, and a numeral is taller than it is long.
            width, height = np.ptp(line.corners, axis=0)
            line = Strip(line.x, line.y, width, height)
        for index, row in enumerate(rows):
            aside = min(abs((line.middle - row.middle) @ each.axes[1]) for each in (row, line))
            level = aside < 0.3 * row.height and max(abs(row.angle), abs(line.angle)) < _LEVEL
            near = line.x - row.x - (line.length + row.length) / 2 < 5 * row.height
            wordy = max(row.length / row.height, line.length / line.height) > 1.9
            if level and near and wordy and 0.67 < line.height / row.height < 1.5:
                rows[index] = around((row, line))
                break
        else:
            rows.append(line)
    return [row for row in rows if abs(row.angle) < math.pi / 4]


def _row(pixels: Pixels, strip: Strip, stretch: float = 1.0) -> _Row:
    wider = replace(strip, length=strip.length + 0.3 * strip.height)
    width = int(np.clip(stretch * LINE_HEIGHT * wider.length / wider.height, 24, 1600))
    piece = straightened(pixels, wider.corners, width, LINE_HEIGHT)
    rim = np.concatenate((piece[:4], piece[-4:])).reshape(-1, 3)
    paper = np.median(rim, axis=0)
    clutter = np.percentile(abs(rim - paper).max(axis=1), 75) / max(25, np.ptp(np.percentile(piece, (2, 98))))
    letters = [
        replace(letter, position=strip.x + (letter.position - 0.5) * wider.length)
        for letter in networks().read(stretched(piece))
    ]
    # Across a wide space the reader may put none.
    for left, right in pairwise(letters.copy()):
        if right.position - left.position > 1.3 * strip.height and " " not in (left.text, right.text):
            letters.insert(letters.index(right), Letter(" ", 1, (left.position + right.position) / 2))
    colours = piece[8:-8:2, ::2].reshape(-1, 3)
    ink = colours[np.argsort(abs(colours - paper).sum(axis=1))[-len(colours) // 8 :]].mean(axis=0)
    return _Row(strip, tuple(letters), tuple(paper), tuple(ink), float(clutter))


def _legibility(letters: Sequence[Letter]) -> float:
    return sum(letter.confidence**4 for letter in letters if letter.text.isalnum())


def _outranks(one: _Row, other: _Row) -> bool:
    """Whether it is the better of two readings of one line."""
    a, b = one.strip, other.strip
    same = abs(a.y - b.y) < 0.4 * max(a.height, b.height) and abs(a.x - b.x) < max(a.length, b.length) / 3
    return same and _legibility(one.letters) > _legibility(other.letters)


def _is_text(row: _Row) -> bool:
    """Not a piece of a drawing or a code that looked like text."""
    return _has_gap(row) or sum(letter.confidence for letter in row.letters) > 0.6 * max(1, len(row.letters))


def _certainty(letters: Sequence[Letter]) -> float:
    """The log of the chance that all are right, with a bonus so that leaving letters out does not pay."""
    return sum(math.log(letter.confidence) + 0.2 for letter in letters)


def _letter_count(rows: Sequence[_Row]) -> int:
    return sum(letter.text.isalpha() for row in rows for letter in row.letters)


def _has_gap(row: _Row) -> bool:
    return GAP in with_gaps("".join(letter.text for letter in row.letters))


def _is_sentence(rows: Sequence[_Row], gap: Strip) -> bool:
    """A line under a mere caption is an ornament."""
    text = " ".join("".join(letter.text for letter in row.letters) for row in rows)
    if gap.y < rows[0].strip.y:
        return len(text.split()) > 2 and text.endswith((".", "!", "?"))
    return len(text.split()) > 1 and not text[0].islower()


def _holds(rows: Sequence[_Row], gap: Strip) -> bool:
    return any(abs(row.strip.y - gap.y) < 0.6 * gap.height for row in rows)


def _with_gap(row: _Row, gap: Strip) -> _Row:
    under = [letter for letter in row.letters if abs(letter.position - gap.x) < gap.length / 2]
    if any(letter.text.isalnum() and abs(letter.position - gap.x) < 0.42 * gap.length for letter in under):
        return row
    if GAP in with_gaps("".join(letter.text for letter in under)):
        return row
    kept = [letter for letter in row.letters if letter not in under or letter.text not in "-–—."]
    letters = sorted((*kept, Letter("_", 1, gap.x)), key=lambda letter: letter.position)
    return replace(row, letters=tuple(letters))


def _grouped(rows: Sequence[_Row]) -> list[list[_Row]]:
    groups: list[list[_Row]] = []
    for row in sorted(rows, key=lambda row: row.strip.y):
        group = next((group for group in groups if _follows(group[-1], row)), None)
        if group:
            group.append(row)
        else:
            groups.append([row])
    return groups


def _follows(above: _Row, below: _Row) -> bool:
    one, other = above.strip, below.strip
    low, high = sorted((one.height, other.height))
    if abs(one.x - other.x) > (one.length + other.length) / 2 or abs(one.angle - other.angle) > _LEVEL:
        return False
    paper = np.subtract(above.paper, below.paper)
    if any(_has_gap(row) and not _letter_count([row]) for row in (above, below)):
        return bool(other.y - one.y < 1.9 * high and np.ptp(paper) < 45)
    brief = min(len(above.letters), len(below.letters)) < 4 or _has_gap(above) or _has_gap(below)
    sizes = high / low / 1.2 if brief else max(above.size / below.size, below.size / above.size)
    # Any one of these may be chance, or italics. Two of them mean a sign in the illustration.
    differences = (
        sizes > 1.2,
        _is_in_capitals(above) != _is_in_capitals(below),
        np.ptp(np.subtract(above.ink, below.ink)) > 40,
        abs(paper).max() > 22,
    )
    return bool(
        other.y - one.y < 0.85 * (low + high) and sizes < 1.45 and np.ptp(paper) < 45 and sum(differences) < 2
    )


def _is_in_capitals(row: _Row) -> bool:
    return sum(letter.text.isupper() for letter in row.letters) > max(2, 0.6 * _letter_count([row]))


def _words(letters: Sequence[Letter]) -> list[Word]:
    words = []
    for is_space, run in groupby(letters, lambda letter: letter.text == " "):
        if not is_space:
            word = list(run)
            # How many dots there are does not matter.
            odds = [letter.confidence for letter in word if not re.match(r"[._…]", letter.text)]
            words.append(Word(mended("".join(letter.text for letter in word)), min(odds, default=1)))
    return words
