"""Finds places for the figures that a scene names without saying where they go."""

from voice_host.games.story.art import library
from voice_host.games.story.art.figures import Figure

SIDE = 400
_MARGIN = 16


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
