"""What simpler ways read. Each gives the number of cards that it got right, and is not charged for extras."""

import os
import subprocess
from collections.abc import Callable
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image

from benchmarks.vision.pictures import Truth
from voice_host.vision.codes import find_codes
from voice_host.vision.geometry import size_of
from voice_host.vision.look import look, open_file
from voice_host.vision.pixels import evened, straightened, stretched


def for_suite(suite: str) -> dict[str, Callable[[Path, Truth], int]]:
    words = {"Tesseract, whole picture": tesseract, "Tesseract, on our straight cards": tesseract_by_card}
    return ({} if suite == "unknown" else {"codes alone": codes}) | ({} if suite == "story" else words)


def codes(photo: Path, truth: Truth) -> int:
    return len({code.number for code in find_codes(open_file(photo))} & set(truth.numbers))


def tesseract(photo: Path, truth: Truth) -> int:
    return _found(_tesseract([Image.open(photo)], truth.language, layout=11), truth)


def tesseract_by_card(photo: Path, truth: Truth) -> int:
    """It is handed each card that we found, straightened, all four ways up."""
    picture = open_file(photo)
    even, pages = evened(picture), []
    for face in look(picture, use_codes=False):
        width, height = (round(2 * float(side)) for side in size_of(face.quad))
        card = stretched(straightened(even, face.quad, width, height))
        pages += [Image.fromarray(np.rot90(card, turns)) for turns in range(4)]
    return _found(_tesseract(pages, truth.language, layout=11), truth) if pages else 0


def _tesseract(pages: list[Image.Image], language: str, layout: int) -> str:
    tiff = BytesIO()
    pages[0].save(tiff, "TIFF", save_all=True, append_images=pages[1:])
    command = ["tesseract", "-", "-", "-l", {"en": "eng", "de": "deu"}[language], "--psm", str(layout)]
    one_thread = os.environ | {"OMP_THREAD_LIMIT": "1"}
    done = subprocess.run(command, input=tiff.getvalue(), capture_output=True, check=True, env=one_thread)
    return done.stdout.decode()


def _found(output: str, truth: Truth) -> int:
    words = " ".join(output.replace("’", "'").split())
    return sum(text in words for text in truth.texts)
