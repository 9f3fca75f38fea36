"""How each of the six colours looks: a paint, an ink to write on it, and a shape of its own."""

# The paints differ in lightness as well as hue, which is what colour-blind players go by.
HEX = {
    "red": "#c4161c",
    "orange": "#f7941d",
    "yellow": "#ffe94a",
    "green": "#2aa87e",
    "blue": "#1f6fe0",
    "purple": "#4f1d78",
}
INK = {
    "red": "#ffffff",
    "orange": "#000000",
    "yellow": "#000000",
    "green": "#000000",
    "blue": "#ffffff",
    "purple": "#ffffff",
}
SHAPES = {
    "red": "heart",
    "orange": "diamond",
    "yellow": "star",
    "green": "triangle",
    "blue": "circle",
    "purple": "cross",
}
_OUTLINES = {
    "heart": "M50 91C22 70 6 53 6 34C6 9 40 4 50 29C60 4 94 9 94 34C94 53 78 70 50 91Z",
    "diamond": "M50 5L87 50L50 95L13 50Z",
    "star": "M50 7L63 36L95 40L71 61L78 92L50 76L22 92L29 61L5 40L37 36Z",
    "triangle": "M50 9L94 87H6Z",
    "circle": "M9 50A41 41 0 0 1 91 50A41 41 0 0 1 9 50Z",
    "cross": "M35 8H65V35H92V65H65V92H35V65H8V35H35Z",
}


def shape_svg(colour: str) -> str:
    """The colour's shape in its paint, outlined so that it shows on white and in greyscale."""
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
        f'<path d="{_OUTLINES[SHAPES[colour]]}" fill="{HEX[colour]}" '
        'stroke="#2b2030" stroke-width="5" stroke-linejoin="round"/></svg>'
    )
