"""What is seen of one card, before anyone asks which card it is."""

from dataclasses import dataclass

from voice_host.engine.cards import GAP
from voice_host.vision.codes import Code
from voice_host.vision.geometry import Quad
from voice_host.vision.spelling import Word

# A word that is read with less confidence is asked about.
_SURE_WORD = 0.8
CUT_OFF, NO_CARD = "it is cut off", "it may be no card"


@dataclass(frozen=True, slots=True, eq=False)
class Face:
    quad: Quad
    code: Code | None = None
    # The caption or the prompt, as printed, with GAP for its dots.
    lines: tuple[str, ...] = ()
    words: tuple[Word, ...] = ()
    # All else that is written on it, in blocks.
    other_texts: tuple[str, ...] = ()
    # A clearly read number in a top corner.
    numeral: int | None = None
    # False for a thing of another shape or style, which counts only if a deck has its words.
    like_a_card: bool = True
    # Why the caption may be wrong, however clear its words are. Empty if there is no such reason.
    doubt: str = ""

    @property
    def text(self) -> str:
        return " ".join(self.lines)

    @property
    def is_legible(self) -> bool:
        return bool(self.code or self.words or self.numeral)

    @property
    def is_prompt(self) -> bool:
        """It has a gap, or is a whole question."""
        return GAP in self.text or (len(self.words) > 3 and self.text.endswith(("?", ":")))

    @property
    def unsure_words(self) -> tuple[str, ...]:
        return tuple(word.text for word in self.words if word.confidence < _SURE_WORD)

    @property
    def sure(self) -> bool:
        return bool(self.words) and not self.doubt and not self.unsure_words
