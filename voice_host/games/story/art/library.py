"""Loads the SVG files in drawings/, and picks the parts of a drawing that a figure's words ask for."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element, parse

_FOLDER = Path(__file__).with_name("drawings")


@cache
def _drawings() -> dict[str, Element]:
    drawings = {}
    for file in sorted(_FOLDER.glob("*.svg")):
        sheet = parse(file).getroot()
        for element in sheet.iter():
            element.tag = element.tag.rpartition("}")[2]
        for drawing in sheet:
            drawing.set("data-kind", sheet.attrib["data-kind"])
            drawings[drawing.attrib["id"]] = drawing
    return drawings


@cache
def names(*kinds: str) -> frozenset[str]:
    """The drawings of these kinds: "character", "prop" or "setting"."""
    return frozenset(name for name, drawing in _drawings().items() if drawing.get("data-kind") in kinds)


def usual_place(name: str) -> str:
    """Where a prop goes if the scene does not say: "head", "hand", "air" or "ground"."""
    return _drawings()[name].get("data-place", "ground")


@cache
def words_for(name: str) -> frozenset[str]:
    """The words that change this drawing."""
    words: set[str] = set()
    for element in _drawings()[name].iter():
        words.update(element.get("data-when", "").split(), element.get("data-unless", "").split())
        if element.tag == "use":
            words |= words_for(element.attrib["href"][1:])
    return frozenset(words)


def draw(name: str, words: frozenset[str], fill_slot: Callable[[str], list[Element]]) -> Element:
    """A copy with every <use> written out and no id, so that pictures can share a page."""

    def wanted(element: Element) -> bool:
        if element.get("data-unless") in words:
            return False
        return "data-when" not in element.attrib or not words.isdisjoint(element.attrib["data-when"].split())

    def copy(source: Element) -> Element:
        kept = {k: v for k, v in source.items() if k not in ("id", "href") and not k.startswith("data-")}
        element = Element("g" if source.tag in ("use", "switch") else source.tag, kept)
        parts = [_drawings()[source.attrib["href"][1:]]] if source.tag == "use" else filter(wanted, source)
        element.extend([copy(part) for part in list(parts)[: 1 if source.tag == "switch" else None]])
        if "data-slot" in source.attrib:
            element.extend(fill_slot(source.attrib["data-slot"]))
        return element[0] if len(element) == 1 and not kept else element

    return copy(_drawings()[name])
