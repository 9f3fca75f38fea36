"""Reads one entry of a scene, such as "ant worried running at=120,350 size=90", and places it."""

import re
from dataclasses import dataclass

from voice_host.games.story.art import library

SIDE = 400
_MARGIN = 16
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


def hand_out(figures: list[Figure]) -> None:
    """Gives each character at most one of the loose hats, and one of the things to hold."""
    for usual, slot in (("head", "on"), ("hand", "with")):
        busy = {figure.carrier for figure in figures if figure.slot == slot}
        free = [f for f in figures if f.name in library.names("character") and f.name not in busy]
        loose = [f for f in figures if not f.at and not f.carrier and library.usual_place(f.name) == usual]
        for prop, character in zip(loose, free, strict=False):
            prop.slot, prop.carrier = slot, character.name
            if slot == "with" and character.words.isdisjoint(library.words_for("arms")):
                character.words |= {"reaching"}


def spread(figures: list[Figure]) -> None:
    """Puts loose figures in rows: some in the air, the rest on the ground with the characters in front."""
    loose = [figure for figure in figures if not figure.at]
    characters = [figure for figure in loose if figure.name in library.names("character")]
    air = [figure for figure in loose if library.usual_place(figure.name) == "air"]
    props = [figure for figure in loose if figure not in characters and figure not in air]
    _line_up(air, 110, 70)
    if len(characters) + len(props) <= 3:
        _line_up(characters[:1] + props + characters[1:], 355, 110)
    else:
        _line_up(props, 300, 85)
        _line_up(characters, 385, 85)


def _line_up(row: list[Figure], y: int, largest: int) -> None:
    for index, figure in enumerate(row):
        x = round(_MARGIN + (SIDE - 2 * _MARGIN) * (index + 0.5) / len(row))
        figure.at = x, y
        figure.size = figure.size or max(20, min(largest, 230 // len(row)))
        # Faces turn to the middle. Signs such as a question mark must not be mirrored.
        if x > SIDE / 2 and library.words_for("gaze") <= library.words_for(figure.name):
            figure.words |= {"flip"}
