"""Every shape of file gives the same deck."""

import json
import shutil

import pytest

from tests.decks.making import BUBBLES, CARDS, SAMPLES, texts
from voice_host.cli.games import load_deck
from voice_host.games.bubbles.fill import Capitals, fill

HALVES = ["prompts.txt", "answers.txt"]
WHOLE = sorted({file.name for file in SAMPLES.iterdir()} - {*HALVES, "dots.de.txt"})


@pytest.mark.parametrize("names", [*([name] for name in WHOLE), HALVES, HALVES[::-1]], ids="+".join)
def test_a_sample_imports_and_reports_what_it_skipped(decks, names):
    outcome = decks("import", *(SAMPLES / name for name in names), "--output", "deck.toml")
    assert outcome.status == 0
    assert "Kept 5 bubbles and 8 cards." in outcome.out
    assert "Skipped 1 because it has two gaps" in outcome.out
    assert "Warning: the deck is too small" in outcome.out
    shown = json.loads(decks("show", "deck.toml", "--json").out)
    assert shown["language"] == "en"
    assert shown["bubbles"] == [{"number": number, "text": text} for number, text in enumerate(BUBBLES, 1)]
    assert shown["cards"] == [{"number": number, "text": text} for number, text in enumerate(CARDS, 1)]


@pytest.mark.parametrize("name", WHOLE)
@pytest.mark.parametrize("renamed", ["deck", "deck.txt", "deck.csv", "deck.json"])
def test_the_format_is_found_by_content(folder, name, renamed):
    shutil.copy(SAMPLES / name, renamed)
    assert texts(load_deck(renamed)) == (BUBBLES, CARDS)


@pytest.mark.parametrize("name", HALVES)
def test_half_a_deck_is_played_with_its_other_half(name):
    assert texts(load_deck(str(SAMPLES / name))) == (BUBBLES, CARDS)


def test_importing_half_a_deck_points_to_the_other_half(refusal):
    assert "answers.txt: give both files" in refusal(SAMPLES / "prompts.txt")


def test_dots_are_gaps_in_a_german_list():
    deck = load_deck(str(SAMPLES / "dots.de.txt"))
    assert deck.language == "de"
    assert texts(deck) == (
        [
            "Zum Frühstück esse ich am liebsten ___",
            "Ich fahre nie ohne ___ in den Urlaub.",
            "___ hat die Party gerettet.",
        ],
        ["ein müdes Lama", "kalte Spaghetti", "Omas Hausschuhe"],
    )


@pytest.mark.parametrize(
    ("bubble", "card", "read"),
    [
        (1, 2, "My suitcase is full of cold spaghetti."),
        (2, 1, "A grumpy llama ruined the wedding."),
        (4, 3, "It only works on my accordion."),
        (1, 5, "My suitcase is full of Aunt Zoë's slippers."),
        (3, 3, "What woke the neighbours? An accordion."),
        (5, 7, "Well... I never expected rock & roll!"),
    ],
)
def test_imported_cards_read_naturally(bubble, card, read):
    deck = load_deck(str(SAMPLES / "crcast.json"))
    assert fill(deck.bubbles[bubble - 1], [deck.cards[card - 1]], "en", capitals=Capitals(deck.cards)) == read
