"""Composes a scene's drawings into one picture. docs/art.md explains the words of a scene."""

from xml.etree.ElementTree import Element, tostring

from voice_host.games.story.art import library
from voice_host.games.story.art.figures import SIDE, Figure, hand_out, read_figure, spread
from voice_host.games.story.cards import Scene

MOST_FIGURES = 24
_USUAL_SETTING = "meadow"
_LINE = 2.8
_PEN = 'fill="none" stroke="#2b2030" stroke-linecap="round" stroke-linejoin="round"'


def scene_svg(scene: Scene, pale_setting: bool = False) -> str:
    """A square picture. Words only choose drawings, so nothing that a deck says gets into the markup."""
    setting = read_figure(scene.setting, library.names("setting"))
    backdrop = library.draw(setting.name or _USUAL_SETTING, setting.words, lambda slot: [])
    mirror = {"transform": f"matrix(-1 0 0 1 {SIDE} 0)"} if "flip" in setting.words else {}
    ground = Element("g", {"stroke": "none"} | mirror | ({"opacity": "0.2"} if pale_setting else {}))
    ground.append(backdrop)

    figures = [figure for figure in _figures(scene) if figure.name][:MOST_FIGURES]
    hand_out(figures)
    free = _free_standing(figures)
    spread(free)
    carried = [figure for figure in figures if figure not in free]
    free.sort(key=lambda figure: ("front" in figure.words, figure.name in library.names("character")))
    return _picture([ground, *(_draw(figure, carried) for figure in free)])


def character_svg(name: str) -> str:
    """A square portrait on a clear background, which is empty for an unknown name."""
    if name not in library.names("character"):
        return _picture([])
    return _picture([_draw(Figure(name, frozenset({"waving"}), (220, 380), 200), [])])


def unknown_words(scene: Scene) -> list[str]:
    """The words of a scene that have no effect on its picture."""
    figures = _figures(scene)
    present = {figure.name for figure in figures}
    unknown = []
    for figure in [*figures, read_figure(scene.setting, library.names("setting"))]:
        known = library.words_for(figure.name) | {"flip", "front"} if figure.name else frozenset()
        unknown += sorted(figure.words - known)
        if figure.carrier and figure.carrier not in present:
            unknown.append(f"{figure.slot}={figure.carrier}")
    return unknown


def _figures(scene: Scene) -> list[Figure]:
    return [read_figure(each, library.names("character", "prop")) for each in scene.characters + scene.props]


def _free_standing(figures: list[Figure]) -> list[Figure]:
    """Those without a carrier, and those whose carrier is missing, has no such slot or is carried by them."""
    waiting = [figure for figure in figures if figure.carrier]
    free = [figure for figure in figures if not figure.carrier]
    for figure in free:
        _draw(figure, waiting)
    while waiting:
        carriers = {figure.name for figure in waiting}
        stray = next((figure for figure in waiting if figure.carrier not in carriers), waiting[0])
        waiting.remove(stray)
        # Its place and size were measured from the carrier.
        stray.at = stray.size = None
        free.append(stray)
        _draw(stray, waiting)
    return free


def _draw(figure: Figure, waiting: list[Figure], outer_scale: float = 1) -> Element:
    """Takes what the figure carries out of `waiting`."""
    scale = outer_scale * figure.scale

    def fill_slot(slot: str) -> list[Element]:
        carried = [other for other in waiting if (other.slot, other.carrier) == (slot, figure.name)]
        for other in carried:
            waiting.remove(other)
        return [_draw(other, waiting, scale) for other in carried]

    # Outlines grow much less than their figure, so that the whole picture looks drawn with one pen.
    group = Element("g", {"transform": figure.transform, "stroke-width": f"{_LINE / scale**0.7:.2f}"})
    group.append(library.draw(figure.name, figure.words, fill_slot))
    return group


def _picture(layers: list[Element]) -> str:
    body = "".join(tostring(layer, encoding="unicode") for layer in layers)
    frame = f'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {SIDE} {SIDE}"'
    return f"<svg {frame}><g {_PEN}>{body}</g></svg>"
