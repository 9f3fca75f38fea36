"""The line of text that stands for a card, and its QR code."""

import re
from dataclasses import dataclass

import segno

from voice_host.engine.cards import GAP
from voice_host.games.bubbles.cards import Bubble, PictureCard
from voice_host.games.story.cards import StoryCard
from voice_host.printing.words import PrintWords

Face = Bubble | PictureCard | StoryCard

# Fills a code of 49 modules a side. In the 22 mm that a card has room for, that leaves 2.65 pixels for each
# module at 150 dpi, and any more would scan unreliably.
MOST_CODE_BYTES = 192
_CUT = "..."


@dataclass(frozen=True, slots=True)
class Code:
    modules: int
    svg: str


def kind(face: Face, words: PrintWords) -> str:
    return str(words["bubble" if isinstance(face, Bubble) else "card"])


def spoken_text(face: Face, words: PrintWords) -> str:
    """The text on one line, with a word for each gap."""
    text = face.text
    if isinstance(face, Bubble):
        text = re.sub(rf"(?<=\w){GAP}", f" {GAP}", text)
        text = re.sub(rf"{GAP}(?=\w)", f"{GAP} ", text).replace(GAP, words["gap"])
    return " ".join(text.split())


def code_text(face: Face, words: PrintWords) -> str:
    """A command for the host, which a phone can also read out."""
    start, text, end = f"{kind(face, words)} {face.number}: ", spoken_text(face, words), ""
    if isinstance(face, StoryCard):
        colour = words["colours"][face.colour]
        end = f" ({colour})" if text else colour
    return start + _shortened(text, MOST_CODE_BYTES - len((start + end).encode())) + end


def _shortened(text: str, most_bytes: int) -> str:
    if len(text.encode()) <= most_bytes:
        return text
    kept = text.encode()[: most_bytes - len(_CUT)].decode(errors="ignore")
    whole_words = kept.rpartition(" ")[0]
    return (whole_words if len(whole_words) > len(kept) / 2 else kept) + _CUT


def draw_code(text: str) -> Code:
    # No ECI marker: phones recognise UTF-8 without it, and some USB scanners would type it out.
    rows = segno.make_qr(text, error="L", mode="byte", encoding="utf-8").matrix
    # One filled path, because separate shapes leave pale seams when rendered.
    path = "".join(
        f"M{run.start()} {y}H{run.end()}v1H{run.start()}z"
        for y, row in enumerate(rows)
        for run in re.finditer(b"\x01+", row)
    )
    side = len(rows)
    return Code(
        side, f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}"><path d="{path}"/></svg>'
    )
