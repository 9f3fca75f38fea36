"""The parts that need no network."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voice_host.vision.faces import Face
from voice_host.vision.geometry import reading_order, rectangle
from voice_host.vision.matching import Captions
from voice_host.vision.spelling import Word, joined, mended, with_gaps
from voice_host.vision.stillness import Stillness


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("Beware of ...", "Beware of ___"),
        ("Beware of …!", "Beware of ___!"),
        ("Beware of ….", "Beware of ___."),
        ("ohne. . . in die Oper.", "ohne ___ in die Oper."),
        ("To report ...., please hold.", "To report ___, please hold."),
        ("______ did it", "___ did it"),
        ("Dr. Who, e.g. at 3.15", "Dr. Who, e.g. at 3.15"),
    ],
)
def test_dots_are_the_gap(line, text):
    assert with_gaps(line) == text


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.text("ab ._…!,-", max_size=20))
def test_no_letter_is_lost_with_the_dots(line):
    assert list(filter(str.isalpha, with_gaps(line))) == list(filter(str.isalpha, line))


@pytest.mark.parametrize(
    ("read", "word"),
    [("Ilama", "llama"), ("heIp", "help"), ("l'm", "I'm"), ("StraBe", "Straße"), ("b0at", "boat")],
)
def test_look_alike_letters_follow_their_neighbours(read, word):
    assert mended(read) == word


@pytest.mark.parametrize("word", ["Igel", "Italy", "Ian", "Ill", "McBride", "100", "R2D2", "eBay"])
def test_true_words_are_left_alone(word):
    assert mended(word) == word


def test_a_split_word_is_joined_for_speech():
    assert joined(["ein Meer-", "schweinchen"], compounds=True) == "ein Meerschweinchen"
    assert joined(["Haupt-", "und Nebensache"], compounds=True) == "Haupt- und Nebensache"
    assert joined(["a low-", "flying pancake"], compounds=False) == "a low-flying pancake"


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.integers(1, 6), st.integers(1, 4), st.floats(-0.25, 0.25), st.randoms(use_true_random=False))
def test_sloping_rows_are_read_in_order(columns, rows, slope, chance):
    places = [
        (70 * x, 100 * y + 70 * x * slope + chance.uniform(-8, 8))
        for y in range(rows)
        for x in range(columns)
    ]
    shuffled = chance.sample(places, len(places))
    assert [shuffled[n] for n in reading_order([rectangle(63, 88) + place for place in shuffled])] == places


@pytest.mark.parametrize(
    ("text", "confidence", "numeral", "match"),
    [
        ("a grumpy llama", 1, None, (42, True)),
        ("a grumpy Ilarna", 0.5, 42, (42, True)),
        ("a grumpy llama", 1, 4, (42, True)),
        ("a grumpy llama", 1, 43, (42, False)),
        ("a grumpy lamb", 1, None, (42, False)),
        ("a red hat", 0.5, None, (1, False)),
        ("", 0, 42, (42, False)),
        ("ein müdes Kamel", 1, 42, None),
    ],
)
def test_a_match_is_sure_only_if_nothing_speaks_against_it(text, confidence, numeral, match):
    deck = Captions({1: "a red hat", 2: "a red hats", 4: "soup", 42: "a grumpy llama", 43: "wet socks"})
    words = tuple(Word(word, confidence) for word in text.split())
    found = deck.match(Face(rectangle(63, 88), lines=(text,), words=words, numeral=numeral))
    assert (found and (found.number, found.sure)) == match


def test_each_scene_is_reported_once_when_it_has_come_to_rest():
    noise, stillness = np.random.default_rng(1), Stillness()

    def frame(hand=None, light=1.0):
        scene = np.full((135, 240), 120.0)
        if hand is not None:
            scene[40:50, hand : hand + 10] = 220
        return (scene * light + noise.normal(0, 2, scene.shape)).astype("uint8")

    frames = [frame(), frame(), frame(light=1.2), frame(10), frame(50), frame(90), frame(90), frame(90)]
    reports = [stillness.has_settled(each, index / 2) for index, each in enumerate(frames)]
    assert reports == [False, True, False, False, False, False, True, False]
