"""The line of text that stands for a card, and its QR code."""

import re
from typing import NamedTuple

import segno

# Fills a code of 49 modules a side. In the 22 mm that a card has room for, that leaves 2.65 pixels for each
# module at 150 dpi, and any more would scan unreliably.
MOST_CODE_BYTES = 192
_CUT = "..."


class Label(NamedTuple):
    """What a card's code, sticker and braille say."""

    # Such as "card". With the number, it is a command.
    word: str
    number: int
    text: str
    colour: str = ""


def code_text(label: Label) -> str:
    """A command for the host, which a phone can also read out."""
    start, text = f"{label.word} {label.number}: ", " ".join(label.text.split())
    end = f" ({label.colour})" if text and label.colour else label.colour
    return start + _shortened(text, MOST_CODE_BYTES - len((start + end).encode())) + end


def _shortened(text: str, most_bytes: int) -> str:
    if len(text.encode()) <= most_bytes:
        return text
    kept = text.encode()[: most_bytes - len(_CUT)].decode(errors="ignore")
    whole_words = kept.rpartition(" ")[0]
    return (whole_words if len(whole_words) > len(kept) / 2 else kept) + _CUT


def draw_code(text: str) -> dict[str, object]:
    # No ECI marker: phones recognise UTF-8 without it, and some USB scanners would type it out.
    rows = segno.make_qr(text, error="L", mode="byte", encoding="utf-8").matrix
    # One filled path, because separate shapes leave pale seams when rendered.
    path = "".join(
        f"M{run.start()} {y}H{run.end()}v1H{run.start()}z"
        for y, row in enumerate(rows)
        for run in re.finditer(b"\x01+", row)
    )
    frame = f'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {len(rows)} {len(rows)}"'
    return {"modules": len(rows), "svg": f'<svg {frame}><path d="{path}"/></svg>'}
