"""Reads one entry of a scene, such as "ant worried running at=120,350 size=90"."""

import re
from dataclasses import dataclass

# `on=bee` is the bee's head, `with=bee` its hand, and `in=boat` the boat's inside.
SLOTS = ("on", "with", "in")
_NUMBER = "-?[0-9]{1,3}"
_POINT = re.compile(f"at=({_NUMBER}),({_NUMBER})")
_SIZE = re.compile("size=([1-9][0-9]{0,2})")
_TURN = re.compile(f"turn=({_NUMBER})")


@dataclass(slots=True, eq=False)
class Figure:
    name: str
    words: frozenset[str] = frozenset()
    at: tuple[int, int] | None = None
    size: int | None = None
    turn: int = 0
    slot: str = ""
    carrier: str = ""

    @property
    def scale(self) -> float:
        return (self.size or 100) / 100

    @property
    def transform(self) -> str:
        x, y = self.at or (0, 0)
        across = -self.scale if "flip" in self.words else self.scale
        return f"translate({x} {y}) rotate({self.turn}) scale({across:g} {self.scale:g})"


def read_figure(entry: str, names: frozenset[str]) -> Figure:
    """The figure is the entry's first word that is one of `names`. Without one, its name is empty."""
    figure = Figure("")
    words = set()
    for word in re.sub(" ?([=,]) ?", r"\1", " ".join(entry.casefold().split())).split():
        key, _, value = word.partition("=")
        if point := _POINT.fullmatch(word):
            figure.at = int(point[1]), int(point[2])
        elif size := _SIZE.fullmatch(word):
            figure.size = int(size[1])
        elif turn := _TURN.fullmatch(word):
            figure.turn = int(turn[1])
        elif key in SLOTS and value:
            figure.slot, figure.carrier = key, value
        elif word in names and not figure.name:
            figure.name = word
        else:
            words.add(word)
    figure.words = frozenset(words)
    return figure
