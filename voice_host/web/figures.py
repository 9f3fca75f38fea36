"""A figure and a colour for each player, the same on the display and on every seat."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Figure:
    icon: str
    # Light, so that dark type stands out on it.
    colour: str


_FIGURES = (
    Figure("🦊", "#9ad7ff"),
    Figure("🐸", "#ffb3d1"),
    Figure("🐙", "#a8f0a0"),
    Figure("🦉", "#ffc58a"),
    Figure("🐳", "#fff08a"),
    Figure("🦁", "#cdb4ff"),
    Figure("🐼", "#ff9e91"),
    Figure("🦄", "#7fe5d8"),
    Figure("🐢", "#f3d9b1"),
    Figure("🐧", "#d4ef72"),
    Figure("🦀", "#d5e2f2"),
    Figure("🐝", "#f0a8f5"),
)


def assign(figures: dict[str, Figure], players: Sequence[str]) -> None:
    """Nobody's figure changes when others come or go."""
    for gone in figures.keys() - set(players):
        del figures[gone]
    for player in players:
        if player not in figures:
            figures[player] = next((free for free in _FIGURES if free not in figures.values()), _FIGURES[0])
