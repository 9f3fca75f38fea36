"""The faces of cards: ours as `voice-host print` makes them, and made-up boxes with no code or number."""

import colorsys
import random
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

PIXELS_PER_MM = 8
Colour = tuple[int, int, int]

FONTS = (
    "DejaVu Sans",
    "DejaVu Sans:bold",
    "DejaVu Serif",
    "DejaVu Serif:bold",
    "Liberation Sans",
    "Liberation Sans:bold",
    "Liberation Serif",
    "Liberation Serif:bold:italic",
    "Liberation Mono:bold",
    "Lato:black",
    "Lato:italic",
    "Comic Neue:bold",
)
SIGNS = ("SALE", "STOP", "BOOM!", "Hotel", "Zzz", "TAXI", "Open", "No entry", "POST", "Hallo!", "100")


@dataclass(frozen=True)
class Box:
    """What the cards of one published box have in common."""

    font: str
    millimetres: tuple[int, int]
    layout: str
    letter_mm: float
    dark: bool
    rim_mm: float
    centred: bool
    dots: str
    brand: str

    @classmethod
    def any(cls, chance: random.Random) -> "Box":
        return cls(
            chance.choice(FONTS),
            chance.choice(((63, 88), (59, 91), (56, 87), (63, 88), (70, 70), (88, 63))),
            chance.choice(("below", "below", "band", "band", "above", "words")),
            chance.uniform(4.0, 6.0),
            chance.random() < 0.35,
            chance.choice((0, 0, 2, 3)),
            chance.random() < 0.75,
            chance.choice(("…", "...", "......", ". . .", "______")),
            chance.choice(("", "", "Party Box")),
        )


@cache
def font(name: str, size: int) -> ImageFont.FreeTypeFont:
    found = subprocess.run(["fc-match", "-f", "%{file}", name], capture_output=True, text=True, check=True)
    return ImageFont.truetype(found.stdout, size)


def printed(deck: str, kind: str, numbers: Sequence[int]) -> dict[int, Image.Image]:
    """`kind` is "cards", or "bubbles" with odd numbers. At most one sheet of nine."""
    with tempfile.TemporaryDirectory() as folder:
        pdf, page = Path(folder, "cards.pdf"), Path(folder, "page")
        choice = [f"--{kind}", ",".join(map(str, numbers)), "--no-extras"]
        command = [sys.executable, "-m", "voice_host", "print", deck, "--output", str(pdf), *choice]
        subprocess.run(command, check=True, capture_output=True)
        dpi = str(PIXELS_PER_MM * 25.4)
        subprocess.run(["pdftoppm", "-r", dpi, "-singlefile", pdf, page], check=True)
        sheet = Image.open(page.with_suffix(".ppm")).convert("RGBA")
    faces = {}
    for index, number in enumerate(sorted(numbers)):
        left, top = 10.5 + index % 3 * 63, 16.5 + index // 3 * 88
        faces[number] = sheet.crop([round(mm * PIXELS_PER_MM) for mm in (left, top, left + 63, top + 88)])
    return faces


def colour(chance: random.Random, darkest: float, lightest: float) -> Colour:
    shade = colorsys.hls_to_rgb(chance.random(), chance.uniform(darkest, lightest), chance.uniform(0.2, 0.9))
    red, green, blue = (round(255 * part) for part in shade)
    return red, green, blue


def write(
    face: Image.Image,
    text: str,
    area: tuple[float, ...],
    name: str,
    mm: float,
    ink: Colour,
    centred: bool = True,
) -> None:
    """Wraps the text, and shrinks it until it fits the area."""
    left, top, right, bottom = area
    for size in range(round(mm * PIXELS_PER_MM), 8, -1):
        letters, lines = font(name, size), [""]
        for word in text.split(" "):
            if lines[-1] and letters.getlength(f"{lines[-1]} {word}") > right - left:
                lines.append("")
            lines[-1] = f"{lines[-1]} {word}".strip()
        if max(map(letters.getlength, lines)) <= right - left and 1.25 * size * len(lines) <= bottom - top:
            break
    for row, line in enumerate(lines):
        y = (top + bottom) / 2 + 1.25 * size * (row - (len(lines) - 1) / 2)
        place, anchor = (((left + right) / 2, y), "mm") if centred else ((left, y), "lm")
        ImageDraw.Draw(face).text(place, line, ink, letters, anchor)


def picture_card(box: Box, caption: str, chance: random.Random) -> Image.Image:
    width, height = (mm * PIXELS_PER_MM for mm in box.millimetres)
    light, dark = chance.choice(((250, 250, 246), colour(chance, 0.8, 0.95))), colour(chance, 0.05, 0.25)
    paper, ink = (dark, light) if box.dark else (light, dark)
    face = Image.new("RGBA", (width, height))
    draw, rim, margin = ImageDraw.Draw(face), box.rim_mm * PIXELS_PER_MM, 5 * PIXELS_PER_MM
    draw.rounded_rectangle((0, 0, width, height), 24, "white" if rim else paper)
    draw.rounded_rectangle((rim, rim, width - rim, height - rim), 20, paper)
    # Shares of the card's height.
    scene, words = {"above": ((0.34, 0.9), (0.05, 0.32)), "words": (None, (0.08, 0.7))}.get(
        box.layout, ((0.06, 0.64), (0.67, 0.92))
    )
    if scene:
        inset = rim if box.layout == "band" else margin
        top = rim if box.layout == "band" else scene[0] * height
        size = (round(width - 2 * inset), round(scene[1] * height - top))
        face.alpha_composite(_illustration(size, chance), (round(inset), round(top)))
    area = (margin, words[0] * height, width - margin, words[1] * height)
    write(face, caption, area, box.font, box.letter_mm, ink, box.centred)
    if box.brand:
        write(
            face, box.brand, (margin, height - margin - 8, width / 2, height - margin + 16), FONTS[0], 2, ink
        )
    return face


def bubble_card(box: Box, text: str, chance: random.Random) -> Image.Image:
    width, height = sorted((mm * PIXELS_PER_MM for mm in box.millimetres), reverse=chance.random() < 0.6)
    face = Image.new("RGBA", (width, height))
    draw = ImageDraw.Draw(face)
    # Some are cut to the bubble's shape.
    if chance.random() < 0.7:
        draw.rounded_rectangle((0, 0, width, height), 24, colour(chance, 0.4, 0.8))
    draw.polygon(((90, height - 100), (190, height - 100), (70, height - 15)), "white")
    draw.rounded_rectangle((20, 20, width - 20, height - 80), 90, "white")
    area = (55, 50, width - 55, height - 110)
    write(face, text.replace("___", box.dots), area, box.font, box.letter_mm, (20, 20, 30))
    return face


def other_thing(chance: random.Random) -> Image.Image:
    """A coaster, a score slip or a packet, with words on it."""
    kind = chance.choice(("coaster", "slip", "packet"))
    millimetres = {"coaster": (75, 75), "slip": (42, 60), "packet": (85, 34)}[kind]
    width, height = (mm * PIXELS_PER_MM for mm in millimetres)
    thing = Image.new("RGBA", (width, height))
    draw = ImageDraw.Draw(thing)
    (draw.ellipse if kind == "coaster" else draw.rectangle)((0, 0, width, height), colour(chance, 0.6, 0.95))
    text = {"coaster": "Golden Brew since 1887", "slip": "Anna 6 Ben 3 Cleo 9", "packet": "Salted Peanuts"}[
        kind
    ]
    area = (0.2 * width, 0.2 * height, 0.8 * width, 0.8 * height)
    write(thing, text, area, chance.choice(FONTS), chance.uniform(5, 9), colour(chance, 0.1, 0.3))
    return thing


def _illustration(size: tuple[int, int], chance: random.Random) -> Image.Image:
    width, height = size
    picture = Image.new("RGBA", size, colour(chance, 0.4, 0.9) if chance.random() < 0.8 else (0, 0, 0, 0))
    draw = ImageDraw.Draw(picture)
    for _ in range(chance.randint(4, 12)):
        x, y, reach = chance.uniform(0, width), chance.uniform(0, height), chance.uniform(20, 110)
        shape = chance.choice((draw.ellipse, draw.ellipse, draw.rectangle))
        corners = (x - reach, y - reach * chance.uniform(0.4, 1.2), x + reach, y + reach)
        shape(corners, colour(chance, 0.2, 0.8), "black", chance.choice((0, 3)))
    if chance.random() < 0.35:
        sign = Image.new("RGBA", (230, 90), chance.choice(("white", "yellow", (0, 0, 0, 0))))
        write(
            sign,
            chance.choice(SIGNS),
            (10, 5, 220, 85),
            chance.choice(FONTS),
            chance.uniform(3, 8),
            (90, 0, 0),
        )
        sign = sign.rotate(chance.choice((0, chance.uniform(-25, 25))), Image.Resampling.BICUBIC, expand=True)
        place = (
            chance.randint(0, max(0, width - sign.width)),
            chance.randint(0, max(0, height - sign.height)),
        )
        picture.alpha_composite(sign, place)
    return picture
