"""Whatever is saved comes back, and whatever is damaged is refused in words."""

import contextlib
import csv
import io
import json
import tomllib
from itertools import zip_longest

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.decks.making import FIXTURES, SAMPLES, ods, texts, xlsx
from voice_host.cli.games import deck_formats, load_deck, open_deck
from voice_host.decks.native import native_text
from voice_host.decks.texts import tidy, wording
from voice_host.engine.cards import GAP
from voice_host.errors import UserError
from voice_host.games.bubbles.cards import Bubble, BubblesDeck, PictureCard

words = st.tuples(st.text("abßéЖ猫", min_size=1, max_size=4), st.sampled_from(["", *",;:'\"!"])).map("".join)
phrases = st.lists(words, min_size=1, max_size=3).map(lambda some: "zz" + " ".join(some))
prompts = st.tuples(phrases, phrases).map(f" {GAP} ".join)
piles = st.tuples(*(st.lists(kind, min_size=1, max_size=5, unique_by=wording) for kind in (prompts, phrases)))


def rows(bubbles, cards):
    return [("Answers", "Prompts"), *zip_longest(cards, bubbles, fillvalue="")]


def delimited(separator):
    def write(bubbles, cards):
        text = io.StringIO()
        csv.writer(text, delimiter=separator).writerows(rows(bubbles, cards))
        return text.getvalue()

    return write


WRITERS = {
    "JSON": lambda bubbles, cards: json.dumps({"black": bubbles, "white": cards}),
    "CrCast": lambda bubbles, cards: json.dumps(
        {
            "calls": [{"text": text.split(GAP)} for text in bubbles],
            "responses": [{"text": [text]} for text in cards],
        }
    ),
    "list": lambda bubbles, cards: "\n".join(["Prompts:", *bubbles, "Answers:", *cards]),
    "commas": delimited(","),
    "semicolons": delimited(";"),
    "tabs": delimited("\t"),
    "xlsx": lambda *piles: xlsx({"A": rows(*piles)}),
    "ods": lambda *piles: ods({"A": rows(*piles)}),
}


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    file = tmp_path_factory.mktemp("decks") / "deck"

    def saved(content):
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return str(file)

    return saved


def loads_or_is_refused(file):
    with contextlib.suppress(UserError):
        source = open_deck(file)
        assert source.deck.cards
        findings = deck_formats()[source.game].check(source, 4)
        assert all(finding.message.isprintable() for finding in findings)
        assert all(str(source.place_of(card).spot) for card in source.deck.cards)


@settings(max_examples=40)
@given(piles)
@example((["zza ___ zza,"], ["zza", "zza,", "zza a,"]))
def test_what_is_saved_comes_back(saved, piles):
    for name, write in WRITERS.items():
        assert texts(load_deck(saved(write(*piles)))) == piles, name


@given(st.text(st.characters(exclude_categories=["Cn", "Cs", "Co"]), max_size=20).map(tidy).filter(bool))
def test_any_text_is_written_as_text(saved, text):
    deck = BubblesDeck(text, "en", (Bubble(1, "Who?"),), (PictureCard(1, text, forms={text: text}),))
    assert tomllib.loads(native_text(deck, "bubbles"))["cards"][0]["text"] == text
    assert load_deck(saved(native_text(deck, "bubbles"))) == deck


@settings(max_examples=300)
@given(
    st.sampled_from(sorted([*SAMPLES.iterdir(), *FIXTURES.iterdir()])),
    st.floats(0, 1),
    st.integers(0, 30),
    st.binary(max_size=2) | st.text('[]{}",;:\n\t\\_=1', max_size=3).map(str.encode),
)
def test_a_damaged_file_loads_or_is_refused(saved, sample, where, length, patch):
    content = sample.read_bytes()
    start = int(where * len(content))
    loads_or_is_refused(saved(content[:start] + patch + content[start + length :]))


KEYS = st.sampled_from(
    ["black", "white", "cards", "packs", "text", "pick", "name", "type", "colour", "number"]
)
VALUES = st.sampled_from([None, True, 0, 1, -1, 1e999, "", "1", "tea", "Who?", "I like _.", "blue", "black"])


@given(
    st.recursive(VALUES, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3))
)
def test_any_json_loads_or_is_refused(saved, document):
    loads_or_is_refused(
        saved(json.dumps({"black": ["Who?"], "white": [document], "more": document}, indent=1))
    )


CELLS = st.sampled_from(
    ["", "1", "2", "No.", "Type", "Text", "Prompt", "Card", "red", "blue", "Who?", "tea", "a _"]
)


@settings(max_examples=200)
@given(st.lists(st.lists(CELLS, max_size=4), max_size=6))
def test_any_table_loads_or_is_refused(saved, table):
    loads_or_is_refused(saved("\n".join(map("\t".join, table))))
