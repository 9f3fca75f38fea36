"""What four players say in a game of Bubbles."""

import itertools
from collections.abc import Iterator

import numpy as np

from voice_host.cli.games import load_deck
from voice_host.grammar.numbers import number_words

PLAYERS = ("Anna", "Ben", "Cleo", "Oscar")
GAME = ("bubbles", "--players", ",".join(PLAYERS), "--laps", "99", "--engine", "whisper", "--voice", "piper")


def rounds() -> Iterator[list[str]]:
    deck, random = load_deck("bubbles-en"), np.random.default_rng(1)
    ordinary = [bubble for bubble in deck.bubbles if bubble.picks == 1 and not bubble.swappable]
    for place in itertools.count():
        bubble = ordinary[random.integers(len(ordinary))]
        first, second, third = (deck.cards[at] for at in random.choice(len(deck.cards), 3, replace=False))
        winner = _spoken(int(random.integers(1, 4)))
        yield [
            f"bubble {_spoken(bubble.number)}",
            f"card {_spoken(first.number)}",
            second.text,
            f"card {_spoken(third.number)}",
            f"number {winner} wins" if place % 2 else f"the winner is number {winner}",
            f"it's {PLAYERS[(place + 1) % len(PLAYERS)]}'s card",
        ]


def _spoken(number: int) -> str:
    return number_words(number, "en")[0].replace("-", " ")
