import io
import re
from collections import Counter
from pathlib import Path
from xml.etree.ElementTree import fromstring

import pytest
import typst
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops

from voice_host.cli.games import load_deck
from voice_host.games.story.art import library
from voice_host.games.story.art.scenes import MOST_FIGURES, character_svg, scene_svg, unknown_words
from voice_host.games.story.cards import CHARACTERS, COLOURS, Scene

SHAPES = {"svg", "g", "path", "circle", "ellipse", "rect"}
GEOMETRY = {"viewBox", "transform", "d", "x", "y", "cx", "cy", "r", "rx", "ry", "width", "height"}
FIGURES = sorted(library.names("character", "prop"))
DRAWINGS = [*FIGURES, *sorted(library.names("setting"))]
WORDS = sorted({word for name in DRAWINGS for word in library.words_for(name)})
GERMAN = {
    "ladybird": "Marienkäfer",
    "larva": "Larve",
    "aphid": "Blattlaus",
    "ant": "Ameise",
    "bee": "Biene",
    "wasp": "Wespe",
}


@pytest.fixture
def cards():
    return load_deck("story-en").cards


def assert_safe_to_inline(svg):
    for element in fromstring(svg).iter():
        assert element.tag.removeprefix("{http://www.w3.org/2000/svg}") in SHAPES
        assert not (element.text or element.tail)
        for name, value in element.items():
            assert name in GEOMETRY or name.startswith(("fill", "stroke", "opacity", "color"))
            assert re.fullmatch(r"[\w#.() -]+", value) and "url" not in value


def figures_in(svg):
    return len(re.findall(r'<g transform="translate\([^)]+\) rotate\([^)]+\) scale\([^)]+\)" stroke-w', svg))


def render(svgs, side=48):
    pages = "#pagebreak()".join(f"#image(bytes(`{svg}`.text), width: 100%)" for svg in svgs)
    source = f"#set page(width: {side}pt, height: {side}pt, margin: 0pt)\n{pages}"
    pngs = typst.compile(source.encode(), format="png", ppi=72, ignore_system_fonts=True)
    return [Image.open(io.BytesIO(png)).convert("RGB") for png in pngs]


def test_the_deck_has_nine_cards_of_each_colour(cards):
    assert [card.number for card in cards] == list(range(1, 55))
    assert Counter(card.colour for card in cards) == dict.fromkeys(COLOURS, 9)


def test_every_card_draws_all_that_its_scene_names(cards):
    for card in cards:
        svg = scene_svg(card.scene)
        assert unknown_words(card.scene) == []
        assert figures_in(svg) == len(card.scene.characters + card.scene.props)
        assert_safe_to_inline(svg)


def test_both_descriptions_name_exactly_the_insects_in_the_picture(cards):
    for card, german in zip(cards, load_deck("story-de").cards, strict=True):
        drawn = {entry.split()[0] for entry in card.scene.characters}
        assert {name for name in CHARACTERS if re.search(rf"\b{name}\b", card.text)} == drawn
        assert {name for name, word in GERMAN.items() if word in german.text} == drawn
        assert (german.number, german.colour, german.scene) == (card.number, card.colour, card.scene)


def test_every_prop_shows_in_greyscale():
    props = sorted(library.names("prop"))
    scenes = [Scene(), *(Scene(props=(f"{prop} at=200,280 size=150",)) for prop in props)]
    empty, *pictures = (picture.convert("L") for picture in render(map(scene_svg, scenes)))
    for prop, picture in zip(props, pictures, strict=True):
        assert ImageChops.difference(empty, picture).getextrema()[1] > 20, prop


def test_each_insect_wears_its_colour():
    paints = {
        "ladybird": (224, 48, 47),
        "larva": (63, 140, 242),
        "aphid": (142, 217, 79),
        "ant": (61, 111, 209),
        "bee": (148, 86, 31),
        "wasp": (255, 238, 60),
    }
    for name, portrait in zip(CHARACTERS, render(map(character_svg, CHARACTERS), 160), strict=True):
        areas = {paint: area for area, paint in portrait.getcolors(160 * 160)}
        assert areas.get(paints[name], 0) > 50, name


def test_every_word_gives_the_ant_a_look_of_its_own():
    words = ["", *library.words_for("ant")]
    assert len({scene_svg(Scene((f"ant {word}",))) for word in words}) == len(words) > 30


def test_every_drawing_and_variant_is_safe_to_inline():
    for name in DRAWINGS:
        variants = library.words_for(name) - library.words_for("face")
        for entry in (f"{name} {word}" for word in ["", *variants]):
            assert_safe_to_inline(scene_svg(Scene(props=(entry,), setting=entry)))


def test_the_manual_lists_the_whole_vocabulary():
    manual = (Path(__file__).parents[2] / "docs" / "art.md").read_text(encoding="utf-8")
    assert [word for word in DRAWINGS + WORDS if f"`{word}`" not in manual] == []


def test_case_order_and_spacing_do_not_matter():
    tidy = Scene(("bee sad at=100,300",), ("key with=bee",), "pond")
    loose = Scene(("  at = 100, 300 Sad\tBEE",), ("With=Bee Key",), "Pond ")
    assert scene_svg(loose) == scene_svg(tidy) != scene_svg(Scene(("bee at=100,300",), tidy.props, "pond"))


def test_unknown_words_are_skipped_and_listed():
    scene = Scene(("bee purple size=0", "dragon"), ("key with=troll", "<script>"), "castle")
    assert unknown_words(scene) == ["purple", "size=0", "dragon", "with=troll", "<script>", "castle"]
    assert scene_svg(scene) == scene_svg(Scene(("bee",), ("key with=nobody",), "meadow"))
    assert figures_in(scene_svg(scene)) == 2


def test_no_scene_gives_the_meadow_and_no_character_gives_nothing():
    assert scene_svg(Scene()) == scene_svg(Scene(setting="meadow")) != scene_svg(Scene(setting="pond"))
    assert "<path" not in character_svg("dragon")


def test_bare_names_put_hats_on_heads_and_tools_in_hands():
    spelled_out = Scene(("bee sad reaching",), ("crown on=bee", "key with=bee"))
    assert scene_svg(Scene(("bee sad",), ("crown", "key"))) == scene_svg(spelled_out)


@pytest.mark.parametrize(
    "entries",
    [
        ("ant on=ant",),
        ("ant on=bee", "bee on=ant"),
        ("ant in=cactus", "cactus"),
        ("bee on=ant", "ant in=boat"),
    ],
)
def test_a_figure_that_cannot_be_carried_stands_by_itself(entries):
    assert figures_in(scene_svg(Scene(entries))) == len(entries)


def test_a_crowd_is_cut_off_at_the_limit():
    assert figures_in(scene_svg(Scene(("ant",) * 1000))) == MOST_FIGURES


words = st.one_of(
    st.sampled_from([*WORDS, "flip", "front", '"/><script>', "at=1e9,nan", "size=²"]),
    st.builds("{}={}".format, st.sampled_from(["on", "in", "with"]), st.sampled_from(CHARACTERS)),
    st.builds("at={},{}".format, st.integers(-2000, 2000), st.integers(-2000, 2000)),
    st.builds("{}={}".format, st.sampled_from(["size", "turn"]), st.integers(-2000, 2000)),
    st.text(max_size=8),
)
entries = st.builds(
    lambda name, rest: " ".join([name, *rest]),
    st.sampled_from(CHARACTERS) | st.sampled_from(FIGURES),
    st.lists(words, max_size=4),
)


@settings(derandomize=True, deadline=None, max_examples=60, database=None)
@given(st.lists(entries, max_size=8), st.sampled_from(DRAWINGS) | st.text(max_size=8))
def test_any_scene_draws_each_figure_once_and_stays_plain_shapes(figures, setting):
    svg = scene_svg(Scene(tuple(figures), (), setting))
    assert_safe_to_inline(svg)
    assert figures_in(svg) == len(figures)
