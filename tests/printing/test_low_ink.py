from dataclasses import replace

import numpy as np
import pytest

from tests.printing import paper
from tests.printing.decks import bubbles_deck, print_cards, printer
from voice_host.cli.games import load_deck
from voice_host.printing.codes import code_text
from voice_host.printing.pdf import extra_pieces


def ink(pdf, page):
    return 1 - np.asarray(paper.render(pdf, page, 40)).mean() / 255


@pytest.mark.parametrize("name", ["bubbles-en", "story-en"])
def test_low_ink_saves_ink_on_both_sides_and_still_scans(name):
    deck = load_deck(name)
    deck = replace(deck, cards=deck.cards[:9], **({"bubbles": ()} if name == "bubbles-en" else {}))
    usual, low = (print_cards(deck, extras=False, low_ink=low).pdf for low in (False, True))
    assert ink(low, 1) < 0.65 * ink(usual, 1)
    assert ink(low, 2) < 0.03 * ink(usual, 2)
    assert sorted(paper.scan(paper.render(low, 1))) == sorted(map(code_text, printer(deck).labels()))


def test_more_blanks_fill_whole_sheets():
    _, *blanks = extra_pieces(printer(bubbles_deck()), 4, 9, fewest=20)
    assert len(blanks) == 22
    assert sum(blank.front["kind"] == "picture" for blank in blanks) == 14
