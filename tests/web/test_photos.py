"""Printed codes in photos, help with aiming, and pictures that have to be refused."""

import random

import pytest
from PIL import Image, ImageDraw, ImageFilter

from tests.printing import paper
from tests.vision.photos import without_code
from tests.web.cards import caption, encoded, on_table, printed
from voice_host.engine.messages import Refused
from voice_host.vision import extra
from voice_host.web.photos import Sighting, look_at

CODE = f"card 42: {caption(42)}"


@pytest.fixture(scope="module")
def card():
    return printed("bubbles-en", card=42)


def frame(card, across=0.0, down=0.0, width=3.0):
    """A camera's view, `width` codes wide, whose middle misses the code's by these shares of the view."""
    box = paper.scan(card)[CODE]
    left, top, right, bottom = (edge * paper.DPI / 25.4 for edge in box)
    side = (right - left) * width
    table = Image.new("L", (5 * card.width, 5 * card.height), 110)
    table.paste(card, (2 * card.width, 2 * card.height))
    x, y = (
        2 * card.width + (left + right) / 2 - across * side,
        2 * card.height + (top + bottom) / 2 - down * side,
    )
    return table.crop((x - side / 2, y - side / 2, x + side / 2, y + side / 2)).resize((720, 720))


@pytest.mark.parametrize("turned", [0, 37, 180])
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_printed_card_is_read_whichever_way_up(card, kind, turned):
    assert look_at(encoded(on_table(card, turned), kind)) == Sighting(CODE)


def test_a_small_code_is_found_in_a_twelve_megapixel_photo(card):
    table = Image.new("L", (3024, 4032), 110)
    table.paste(card, (900, 2400))
    assert look_at(encoded(table.convert("RGB"))).code == CODE


def test_the_card_in_the_middle_counts(card):
    other = printed("bubbles-en", card=7)
    row = Image.new("L", (3 * card.width, card.height))
    for place, each in enumerate((other, card, other)):
        row.paste(each, (place * card.width, 0))
    assert look_at(encoded(row)).code == CODE


def two_cards(card, off_by):
    """Side by side, with the camera aimed this many millimetres left of the right one's middle."""
    table = Image.new("L", (6 * card.width, 2 * card.height), 110)
    for place, each in enumerate((printed("bubbles-en", card=7), card), 2):
        table.paste(each, (place * card.width, card.height // 2))
    x = round(card.width * (3.5 - off_by / 63))
    return encoded(table.crop((x - card.width, card.height // 3, x + card.width, card.height * 5 // 3)))


@pytest.mark.parametrize("has_extra", [True, False])
def test_the_neighbours_nearer_code_does_not_count(card, has_extra, monkeypatch):
    if not has_extra:
        monkeypatch.setattr(extra, "find_spec", lambda name: None)
    assert look_at(two_cards(card, 15)) == Sighting(CODE)
    assert look_at(two_cards(card, 31)) == Sighting(aim="two")


def test_a_shadow_across_the_code_is_seen_through_or_gets_advice_about_light(card, monkeypatch):
    picture, shadow = frame(card).point(lambda light: 30 + light * 0.8), Image.new("L", (720, 720))
    ImageDraw.Draw(shadow).polygon([(0, 0), (300, 0), (420, 720), (0, 720)], 255)
    picture.paste(picture.point(lambda light: light // 7), mask=shadow.filter(ImageFilter.GaussianBlur(2)))
    picture = picture.filter(ImageFilter.GaussianBlur(1.2))
    assert look_at(encoded(picture)) == Sighting(CODE)
    monkeypatch.setattr(extra, "find_spec", lambda name: None)
    assert look_at(encoded(picture)) == Sighting(aim="light")


def test_a_card_with_no_code_is_read_by_its_words(card):
    sighting = look_at(encoded(on_table(without_code(card))))
    assert [(face.numeral, face.text) for face in sighting.faces] == [(42, caption(42))]


@pytest.mark.parametrize(
    ("view", "aim"),
    [
        ({"across": -0.5}, "left"),
        ({"across": 0.5}, "right"),
        ({"down": -0.5}, "up"),
        ({"down": 0.5}, "down"),
        ({"width": 0.6}, "further"),
    ],
)
def test_a_code_that_is_cut_off_says_where_to_move(card, view, aim):
    assert look_at(encoded(frame(card, **view))) == Sighting(aim=aim)


def test_other_failures_get_their_own_advice(card, monkeypatch):
    monkeypatch.setattr(extra, "find_spec", lambda name: None)
    assert look_at(encoded(frame(card).point(lambda light: light // 140))).aim == "dark"
    assert (
        look_at(
            encoded(
                Image.frombytes("L", (720, 720), random.Random(1).randbytes(720**2)).point(
                    lambda light: 100 + light // 8
                )
            )
        ).aim
        == "nothing"
    )
    assert look_at(encoded(frame(card, width=16).filter(ImageFilter.GaussianBlur(1)))).aim == "closer"
    under_a_thumb = frame(card, width=4)
    under_a_thumb.paste(150, (260, 260, 380, 340))
    assert look_at(encoded(under_a_thumb)).aim == "still"


def refusal_of(content):
    with pytest.raises(Refused) as refused:
        look_at(content)
    return refused.value.line.key


@pytest.mark.parametrize("side", [7300, 14000])
def test_too_many_pixels_are_refused(side):
    assert refusal_of(encoded(Image.new("1", (side, side)), "PNG")) == "web-photo-too-large"


def test_what_is_no_photo_is_refused(card):
    for content in (b"", b"<svg/>", encoded(card)[:900], encoded(card, "TIFF")):
        assert refusal_of(content) == "web-not-a-photo"


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_damaged_photo_is_looked_at_or_refused(card, kind):
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010F: "camera", 0x011A: 72.0})
    whole, chance = encoded(card.resize((40, 56)), kind, exif=exif), random.Random(kind)
    outcomes = set()
    for _ in range(60):
        content = bytearray(whole)
        content[chance.choice((1, -1)) * chance.randrange(110)] = chance.randrange(256)
        try:
            outcomes.add(type(look_at(bytes(content))))
        except Refused:
            outcomes.add(Refused)
    assert outcomes == {Sighting, Refused}


@pytest.mark.parametrize("size", [(1, 1), (1, 9000)])
def test_a_sliver_of_a_picture_holds_nothing(size):
    assert look_at(encoded(Image.new("RGBA", size), "PNG")) == Sighting(aim="nothing")
