"""Printed cards, as a phone would photograph them."""

from functools import cache
from io import BytesIO

from PIL import Image, ImageFilter

from tests.printing import paper
from tests.printing.decks import chosen_cards_pdf
from voice_host.cli.games import load_deck

_DPI = 250
_TABLE = 110


@cache
def deck(name):
    return load_deck(name)


def caption(number, name="bubbles-en"):
    return deck(name).cards[number - 1].text


@cache
def printed(name, card=0, bubble=0):
    pdf = chosen_cards_pdf(deck(name), cards=[card] if card else [], bubbles=[bubble] if bubble else [])
    return paper.crop(paper.render(pdf, 1, _DPI), paper.cell(0), _DPI)


def on_table(card, turned=12):
    """Askew, a little soft, and greyer than paper."""
    table = Image.new("L", (1200, 1600), _TABLE)
    askew = card.point(lambda light: 40 + light * 0.7).rotate(turned, Image.BICUBIC, True, fillcolor=_TABLE)
    table.paste(askew, ((table.width - askew.width) // 2, (table.height - askew.height) // 2))
    return table.filter(ImageFilter.GaussianBlur(0.8))


def encoded(picture, kind="JPEG", **options):
    content = BytesIO()
    picture.save(content, kind, **options)
    return content.getvalue()


def photo(name="bubbles-en", **which):
    return encoded(on_table(printed(name, **which)))
