"""Pictures for the tests, from the benchmark's simulator."""

import random
from dataclasses import replace
from functools import cache

from PIL import Image, ImageFilter

from benchmarks.vision import faces
from benchmarks.vision.tables import photograph

BOX = faces.Box("DejaVu Serif", (59, 91), "below", 5.0, False, 0, True, "......", "")
DARK_BOX = replace(BOX, font="DejaVu Sans:bold", layout="above", dark=True, rim_mm=2, dots="…")
SMALL = (1280, 720)


@cache
def ours(name, kind, *numbers):
    printed = faces.printed(name, kind, numbers)
    return [printed[number] for number in numbers]


def without_code(face):
    """As if it were too far away."""
    corner = (face.width * 55 // 100, 0, face.width, face.height * 3 // 10)
    blurred = face.copy()
    blurred.paste(face.crop(corner).filter(ImageFilter.GaussianBlur(7)), corner)
    return blurred


def unknown(*captions, box=BOX):
    return [faces.picture_card(box, caption, random.Random(caption)) for caption in captions]


def bubble(text, box=BOX):
    return faces.bubble_card(box, text, random.Random(2))


def on_table(laid, *faults, seed=1, **options):
    options = {"size": SMALL, "rows": 1 + (len(laid) > 4)} | options
    return photograph(laid or [Image.new("RGBA", (504, 704))], random.Random(seed), faults, **options)
