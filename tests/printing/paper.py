"""Looks at a PDF as its owner would: rendered by Poppler, and scanned by ZXing."""

import re
import subprocess
from html import unescape
from io import BytesIO
from typing import NamedTuple

import zxingcpp
from PIL import Image

DPI = 150
MM_PER_POINT = 25.4 / 72


class Box(NamedTuple):
    """In millimetres from the page's top left corner."""

    left: float
    top: float
    right: float
    bottom: float

    def holds(self, other):
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom


def _poppler(program, pdf, page, *flags):
    pages = ["-f", str(page), "-l", str(page)] if page else []
    return subprocess.run([program, *pages, *flags], input=pdf, capture_output=True, check=True).stdout


def render(pdf, page, dpi=DPI):
    return Image.open(BytesIO(_poppler("pdftoppm", pdf, page, "-r", str(dpi), "-gray", "-")))


def render_all(pdf, *flags):
    """Many pages in one run, which is much quicker. The flags choose the pages."""
    pages = BytesIO(_poppler("pdftoppm", pdf, None, "-r", str(DPI), "-gray", *flags, "-"))
    while pages.readline():
        width, height = map(int, pages.readline().split())
        pages.readline()
        yield Image.frombytes("L", (width, height), pages.read(width * height))


def crop(image, box, dpi=DPI):
    return image.crop([round(edge * dpi / 25.4) for edge in box])


def scan(image):
    """Each code's text, and where it is."""
    found = {}
    for code in zxingcpp.read_barcodes(
        image, zxingcpp.BarcodeFormat.QRCode, try_downscale=False, try_invert=False
    ):
        start, end = code.position.top_left, code.position.bottom_right
        found[code.text] = Box(*(pixels * 25.4 / DPI for pixels in (start.x, start.y, end.x, end.y)))
    return found


def text(pdf, page=None):
    return " ".join(_poppler("pdftotext", pdf, page, "-raw", "-", "-").decode().split())


def words(pdf, page):
    listing = _poppler("pdftotext", pdf, page, "-bbox", "-", "-").decode()
    pattern = r'<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</word>'
    return [
        (unescape(word), Box(*(float(edge) * MM_PER_POINT for edge in edges)))
        for *edges, word in re.findall(pattern, listing)
    ]


def styled_lines(pdf, page):
    """Each line of text as its size in points, its colour, and its content with <i> and <b> tags."""
    listing = _poppler("pdftohtml", pdf, page, "-xml", "-zoom", "1", "-i", "-stdout", "-", "out").decode()
    fonts = re.findall(r'<fontspec id="(\d+)" size="(\d+)".*?color="(.*?)"', listing)
    styles = {font: (int(size), colour) for font, size, colour in fonts}
    return [(*styles[font], line) for font, line in re.findall(r'font="(\d+)">(.*?)</text>', listing)]


def _info(pdf):
    return _poppler("pdfinfo", pdf, None, "-").decode()


def page_count(pdf):
    return int(re.search(r"Pages: +(\d+)", _info(pdf))[1])


def page_size(pdf):
    sides = re.search(r"Page size: +([\d.]+) x ([\d.]+)", _info(pdf)).groups()
    return tuple(round(float(side) * MM_PER_POINT, 1) for side in sides)


def cell(index, paper=(210, 297), size=(63, 88), across=3):
    """Where the card with this index lies on a sheet of cards."""
    left = (paper[0] - across * size[0]) / 2 + index % across * size[0]
    top = (paper[1] - across * size[1]) / 2 + index // across * size[1]
    return Box(left, top, left + size[0], top + size[1])
