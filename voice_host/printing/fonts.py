"""Which of the system's fonts to print with, and what they cannot show."""

import json
import re
from functools import cache
from pathlib import Path

import typst

# Andika was drawn for beginning readers. Typst carries the last one itself.
_TEXT = ("Andika", "Trebuchet MS", "Verdana", "Noto Sans", "DejaVu Sans", "Libertinus Serif")
_EMOJI = ("Noto Color Emoji", "Apple Color Emoji", "Segoe UI Emoji", "Twemoji")
_SAMPLER = Path(__file__).with_name("templates") / "letters.typ"


@cache
def system_fonts() -> typst.Fonts:
    return typst.Fonts()


def families() -> dict[str, list[str]]:
    """Those that are installed, best first, for "text" and for "emoji"."""
    installed = system_fonts().families()
    wanted = {"text": _TEXT, "emoji": _EMOJI}
    return {use: [name for name in names if name in installed] for use, names in wanted.items()}


def font_notes(texts: str, pictures: str) -> list[str]:
    """What will look worse for want of a font, and how to fix it."""
    notes = []
    if _TEXT[0] != (used := families()["text"][0]):
        notes.append(
            f"The font {_TEXT[0]} is not installed, so the cards use {used}. "
            "On Debian and Ubuntu it is the package fonts-sil-andika."
        )
    if pictures and not families()["emoji"]:
        pictures = ""
        notes.append(
            f"No emoji font is installed, so the cards have no pictures. Install {_EMOJI[0]} "
            "(on Debian and Ubuntu, the package fonts-noto-color-emoji) and print again."
        )
    if missing := _missing_letters(texts + pictures):
        shown = " ".join(missing[:10]) + (" …" if len(missing) > 10 else "")
        notes.append(
            f"No installed font has these characters, which will print as empty boxes: {shown}. "
            "Install a font that has them, such as one of the Noto family."
        )
    return notes


def _missing_letters(text: str) -> list[str]:
    letters = sorted(letter for letter in set(text) if not letter.isascii() and letter.isprintable())
    data = {"data": json.dumps({"fonts": families(), "letters": [".", *letters]})}
    try:
        # Typst prints a missing glyph without a word, except in an archival PDF.
        typst.compile(_SAMPLER, font_paths=system_fonts(), sys_inputs=data, pdf_standards="a-2b", timestamp=0)
    except typst.TypstError as error:
        return re.findall(r'the text `"(.+?)"` could not be displayed', error.diagnostic)
    return []
