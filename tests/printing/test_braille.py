import subprocess

import pytest

from tests.printing.decks import braille_labels, bubbles_deck, story_deck
from voice_host.cli.games import load_deck
from voice_host.errors import UserError
from voice_host.printing.braille import PAGE_LINES
from voice_host.printing.formats import LARGE_CARDS, STANDARD_CARDS


def labels_of(deck, card=STANDARD_CARDS, **options):
    brf = braille_labels(deck, card, **options).brf.decode("ascii")
    return [
        label.strip("\r\n").split("\r\n") for page in brf.split("\f")[:-1] for label in page.split("\r\n\r\n")
    ]


def read_back(label):
    typed = " ".join(label).replace("\\", "\\\\") + "\n"
    command = ["lou_translate", "--backward", "en-us-brf.dis,en-ueb-g2.ctb"]
    return subprocess.run(command, input=typed, capture_output=True, text=True, check=True).stdout.strip()


def test_a_label_has_the_number_and_the_text_in_contracted_braille():
    labels = labels_of(bubbles_deck(["Mind ___!"], ["a grumpy llama"]))
    assert labels == [["#A ,M9D BLANK6"], ["#A A GRUMPY", "LLAMA"]]


def test_german_is_in_vollschrift():
    assert labels_of(bubbles_deck(cards=["ein müdes Lama"], language="de"), cells=40) == [
        ["#A %N M\\DES LAMA"]
    ]


def test_another_table_can_be_chosen():
    assert labels_of(bubbles_deck(cards=["the cat"]), table="en-ueb-g1.ctb", cells=40) == [["#A THE CAT"]]


def test_a_story_label_starts_with_the_colour():
    assert read_back(labels_of(story_deck(["The ant rows."]))[0]) == "1 red. The ant rows."


def test_backslashes_stay_and_emoji_go():
    assert read_back(labels_of(bubbles_deck(cards=["a\\x 👍🏽 cat"]))[0]) == "1 a\\x cat"


def test_the_longest_text_is_not_cut_off():
    labels = braille_labels(bubbles_deck(cards=["日" * 995 + " cat", "a dog"]), STANDARD_CARDS)
    words = labels.brf.decode().split()
    assert (words[-4], words[-1], labels.too_tall) == ("CAT", "DOG", 1)


@pytest.mark.parametrize(("card", "cells"), [(STANDARD_CARDS, 14), (LARGE_CARDS, 20)])
def test_a_whole_deck_fits_cards_and_embosser_pages(card, cells):
    deck = load_deck("bubbles-de")
    labels = labels_of(deck, card)
    assert len(labels) == len(deck.cards) + len(deck.bubbles)
    assert max(len(line) for label in labels for line in label) == cells
    brf = braille_labels(deck, card).brf
    assert max(page.count(b"\r\n") for page in brf.split(b"\f")) <= PAGE_LINES
    assert set(brf) <= {*range(0x20, 0x60), *b"\r\n\f"}


def test_columns_stand_side_by_side():
    labels = braille_labels(bubbles_deck(cards=["cat"] * 14), STANDARD_CARDS, columns=2)
    assert labels.pages == 1
    assert labels.brf.startswith(b"#A CAT          #AD CAT\r\n\r\n#B CAT\r\n")


def test_an_unknown_table_is_named():
    with pytest.raises(UserError, match=r"table nope\.ctb: Cannot resolve"):
        labels_of(bubbles_deck(cards=["a cat"]), table="nope.ctb")


def test_german_can_be_in_eurobraille():
    deck = bubbles_deck(cards=["müde Bären"], language="de")
    assert braille_labels(deck, STANDARD_CARDS, encoding="euro").brf.split() == [b"#a", b"m8de", b"b`ren"]
    assert braille_labels(deck, STANDARD_CARDS).brf.split() == [b"#A", b"M\\DE", b"B>REN"]
