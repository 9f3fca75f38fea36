import pytest

from tests.evening import Evening

DECK = """
format = 1
game = "bubbles"
name = "small"
language = "en"
bubbles = [
  { number = 1, text = "I packed ___." },
  { number = 2, text = "___ ruined the picnic." },
  { number = 3, text = "I fed the penguin ___.", italic = "the penguin" },
  { number = 4, text = "Aunt Maggie lost ___.", name = "Aunt Maggie" },
  { number = 5, text = "I swapped ___ for ___." },
  { number = 6, text = "What woke you?" },
]
cards = [CARDS]
"""
ANIMALS = [
    "llama",
    "yak",
    "otter",
    "moose",
    "gecko",
    "panda",
    "badger",
    "walrus",
    "ferret",
    "donkey",
    "hamster",
    "lobster",
]


@pytest.fixture
def bubbles(tmp_path):
    """Starts a game with a small deck, whose card 1 is "a llama", 2 "a yak", and so on."""
    cards = ", ".join(f'{{ number = {n}, text = "a {name}" }}' for n, name in enumerate(ANIMALS, 1))
    deck = tmp_path / "small.toml"
    deck.write_text(DECK.replace("CARDS", cards))
    return lambda players="Anna,Ben,Cleo,Oscar", flags="": Evening(
        f"--deck '{deck}' --players {players} {flags}"
    )


@pytest.fixture
def table(bubbles):
    return bubbles()
