"""How each of the six colours looks: a paint, an ink to write on it, and a shape of its own."""

import tomllib
from pathlib import Path

_LOOKS: dict[str, dict[str, str]] = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
HEX, INK, SHAPES = ({name: look[key] for name, look in _LOOKS.items()} for key in ("paint", "ink", "shape"))


def shape_svg(colour: str) -> str:
    """The colour's shape in its paint, outlined so that it shows on white and in greyscale."""
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
        f'<path d="{_LOOKS[colour]["outline"]}" fill="{HEX[colour]}" '
        'stroke="#2b2030" stroke-width="5" stroke-linejoin="round"/></svg>'
    )
