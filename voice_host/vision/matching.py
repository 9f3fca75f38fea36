"""Which card of a known deck a face is."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass

from rapidfuzz import fuzz, process

from voice_host.vision.faces import Face

# Likeness of texts, of 100: enough alone; enough beside the card's number; too little to name a card at all.
_ALIKE, _ALIKE_WITH_NUMBER, _UNLIKE = 88, 70, 62
# The next best card has to be this much less alike.
_LEAD = 8


@dataclass(frozen=True, slots=True)
class Match:
    number: int
    sure: bool
    likeness: float = 100


def plain(text: str) -> str:
    """Only its letters and digits, without the accents that a dim picture loses."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", text.casefold()))


def same_words(one: str, other: str) -> bool:
    """Whether two readings are of the same card."""
    return fuzz.ratio(plain(one), plain(other)) >= _ALIKE


class Captions:
    def __init__(self, texts: Mapping[int, str]) -> None:
        self.texts = texts
        self._texts = {number: plain(text) for number, text in texts.items()}

    def has(self, number: int, text: str) -> bool:
        """Whether a code's text is this card's. It may be cut short, and the deck mended since printing."""
        own, printed = self._texts.get(number), plain(text)
        return (
            own is not None
            and fuzz.ratio(own[: len(printed)] if text.endswith("...") else own, printed)
            >= _ALIKE_WITH_NUMBER
        )

    def match(self, face: Face) -> Match | None:
        """By its words, and by its number if it has one."""
        texts = [text for text in map(plain, (face.text, *face.other_texts)) if any(map(str.isalpha, text))]
        # A caption may have been taken for two blocks.
        whole = [a + b for a in texts[:4] for b in texts[:4] if a != b]
        scores: dict[int, float] = {}
        for text in (*texts, *whole):
            for _, score, number in process.extract(text, self._texts, scorer=fuzz.ratio, limit=3):
                scores[number] = max(score, scores.get(number, 0))
        (best, likeness), (_, next_best) = sorted(
            (*scores.items(), (0, 0), (0, 0)), key=lambda each: -each[1]
        )[:2]
        if face.numeral in self._texts:
            own = self._texts[face.numeral]
            # Glare or another card may hide part of the caption.
            part = max((fuzz.partial_ratio(text, own) for text in texts if len(text) > 6), default=0)
            score = max((fuzz.ratio(text, own) for text in (*texts, *whole)), default=0)
            if score >= likeness - _LEAD and (score >= _ALIKE_WITH_NUMBER or part >= _ALIKE):
                return Match(face.numeral, True, max(score, part))
            if likeness < _ALIKE and not (face.sure and len(face.words) > 1):
                return Match(face.numeral, False, score)
        if likeness < _UNLIKE or (likeness < _ALIKE and not face.like_a_card):
            return None
        # Words that were read clearly and still differ may be those of another deck's card.
        alike = likeness >= (97 if face.sure else _ALIKE)
        alone = likeness - next_best >= _LEAD or (likeness == 100 > next_best and face.sure)
        agreed = face.numeral is None or str(face.numeral) in str(best) or face.numeral not in self._texts
        return Match(best, alike and alone and agreed and (face.like_a_card or likeness > 95), likeness)
