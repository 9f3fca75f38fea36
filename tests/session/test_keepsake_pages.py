"""What the keepsakes make of an evening."""

import re

import pytest

from tests.evening import Evening
from voice_host.games.bubbles.keepsake import keepsake_page
from voice_host.games.story.storybook import storybook_page
from voice_host.games.story.tale import scene_for, tidied, title_from


@pytest.mark.parametrize(
    ("language", "told", "kept"),
    [
        (
            "en",
            "Um, the ant, uh, found an umbrella. Er... um, it was red",
            "The ant found an umbrella. It was red",
        ),
        ("en", "Her drum went uh-oh", "Her drum went uh-oh"),
        ("de", "Ähm, er flog, äh, um die Blume", "Er flog um die Blume"),
    ],
)
def test_hesitations_go_and_words_stay(language, told, kept):
    assert tidied(told, language) == kept


@pytest.mark.parametrize(
    ("language", "ending", "title"),
    [
        ("en", "It rained. And that's how the ant got home, at last.", "How the ant got home"),
        ("en", "And that's how it ended.", ""),
        ("de", "Und so wurden alle Freunde.", "Wie alle Freunde wurden"),
        ("de", "Und so schlief die Biene ein", "Wie die Biene einschlief"),
        ("de", "Sie aßen Kuchen und so weiter und so fort.", ""),
    ],
)
def test_the_closing_sentence_gives_the_title(language, ending, title):
    assert title_from(ending, language) == title


def test_a_turn_named_by_colour_is_drawn_from_its_words():
    scene = scene_for("The wasps had been eating cake in the forest", "red", 1, "en")
    assert ([name.split()[0] for name in scene.characters], scene.props, scene.setting) == (
        ["wasp"],
        ("cake",),
        "forest",
    )
    table = Evening("story --players Anna,Ben --deck none --pack 20")
    table.says("Anna starts", "it's blue")
    page = storybook_page(table.table, {1: "Um, a bee met an ant. The bee ran."}, table.conversation.wording)
    assert "<h1>The bee and the ant</h1>" in page and 'role="img"' in page and "<p>A bee met" in page


def test_the_jokes_page_has_each_winning_joke_once_with_its_true_owner():
    table = Evening("bubbles --players Anna,<i>Ben,Cleo,Oscar")
    table.says("bubble 3", "cards 42, 12 and 90", "number one wins", "it's Oscar's card", "no, it was Cleo's")
    table.says("call Cleo Clio", "Oscar has one point", "three points to Anna", "end the game", "yes")
    page = keepsake_page(table.table, {}, table.conversation.wording)
    assert [heading[:7] + heading.rpartition(" to")[2] for heading in re.findall("<h2>(.*?)</h2>", page)] == [
        "Round 1 Cleo",
        "Round 2 Anna",
    ]
    assert page.count("found a grumpy llama") == 1 and "&lt;i&gt;Ben" in page and "the Early Bird" in page
