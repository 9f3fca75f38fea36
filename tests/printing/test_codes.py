import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.printing import paper
from tests.printing.decks import bubbles_deck, chosen_cards_pdf, code_of, print_cards, print_stickers, printer
from voice_host.cli.games import load_deck
from voice_host.decks.loading import built_in_decks
from voice_host.games.bubbles.cards import Bubble, BubblesDeck, PictureCard
from voice_host.games.story.cards import StoryCard
from voice_host.printing.codes import MOST_CODE_BYTES, code_text, draw_code

LONG_TEXTS = ["a very long story " * 55, "W" * 1000, "größer „als“ " * 70, "🦙" * 300, "x" * 184]


@pytest.mark.parametrize(
    ("language", "face", "expected"),
    [
        ("en", PictureCard(42, "a grumpy llama"), "card 42: a grumpy llama"),
        ("en", Bubble(23, "I swapped ___ for ___."), "bubble 23: I swapped blank for blank."),
        ("en", Bubble(1, "The un___able ___'s hat"), "bubble 1: The un blank able blank's hat"),
        ("en", StoryCard(12, "blue", "The ant rows."), "card 12: The ant rows. (blue)"),
        ("en", StoryCard(12, "blue"), "card 12: blue"),
        ("en", PictureCard(1, "two\nlines"), "card 1: two lines"),
        ("de", PictureCard(42, "ein müdes Lama"), "Karte 42: ein müdes Lama"),
        ("de", Bubble(23, "Nie ohne ___!"), "Sprechblase 23: Nie ohne Lücke!"),
        ("de", StoryCard(3, "green", "Es regnet."), "Karte 3: Es regnet. (grün)"),
    ],
)
def test_a_code_is_a_command(language, face, expected):
    assert code_of(face, language) == expected


def test_a_long_text_is_cut_at_a_word_and_keeps_its_colour():
    assert code_of(StoryCard(7, "red", "ladybird " * 99)).endswith(" ladybird... (red)")


@given(st.integers(1, 999_999), st.text("aä€🦙_. \n\u2028", min_size=1, max_size=40), st.integers(1, 25))
def test_any_text_gives_one_short_line_with_its_number(number, text, times):
    line = code_of(Bubble(number, text * times), "de")
    assert line.startswith(f"Sprechblase {number}: ")
    assert len(line.splitlines()) == 1
    assert len(line.encode()) <= MOST_CODE_BYTES


def test_the_longest_line_fills_the_largest_code():
    assert draw_code("x" * MOST_CODE_BYTES)["modules"] == 49
    assert draw_code("x" * (MOST_CODE_BYTES + 1))["modules"] > 49


def codes_of(deck):
    return sorted(map(code_text, printer(deck).labels()))


def scanned(pdf, *flags):
    return [code for page in paper.render_all(pdf, *flags) for code in paper.scan(page)]


@pytest.mark.parametrize("name", built_in_decks())
def test_every_code_of_a_built_in_deck_scans_at_150_dpi(name):
    deck = load_deck(name)
    pdf = print_cards(deck, extras=False).pdf
    found = scanned(pdf, "-o")
    if isinstance(deck, BubblesDeck):
        found += scanned(pdf, "-e", "-f", str(len(deck.cards) // 9 * 2 + 1))
    assert sorted(found) == codes_of(deck)


@pytest.mark.parametrize("size", ["a4", "letter"])
def test_codes_of_long_texts_scan_on_cards_and_stickers(size):
    deck = bubbles_deck(LONG_TEXTS, LONG_TEXTS, language="de")
    assert sorted(scanned(print_cards(deck, size, extras=False).pdf)) == codes_of(deck)
    assert sorted(scanned(print_stickers(deck, size).pdf)) == codes_of(deck)


def test_chosen_cards_come_alone():
    deck = bubbles_deck(["One ___.", "Two ___.", "Three ___."], ["a cat", "a dog"])
    assert scanned(chosen_cards_pdf(deck, cards=[2])) == ["card 2: a dog"]
    assert scanned(chosen_cards_pdf(deck, bubbles=[3])) == ["bubble 3: Three blank."]
