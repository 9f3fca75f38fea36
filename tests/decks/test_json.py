import json

import pytest

from tests.decks.making import BUBBLES, CARDS, PROMPTS, SAMPLES, texts

COMPACT = {
    "white": ["tea", "jam", "ham"],
    "black": [{"text": "I like _.", "pick": 1}, {"text": "Who?", "pick": 1}],
}
PACKS = {"Base set": {"white": [0, 1], "black": [0]}, "Holiday, 2020": {"white": [1, 2], "black": [1]}}


@pytest.mark.parametrize(
    "document",
    [
        {"deck": {"cards": {"Questions": PROMPTS, "Answers": CARDS}}},
        {
            "black-cards": [{"content": text} for text in PROMPTS],
            "white-cards": [{"text": text} for text in CARDS],
        },
        [{"cardType": "Q", "text": text} for text in PROMPTS]
        + [{"cardType": "A", "text": text} for text in CARDS],
        {
            "cards": [{"type": "white", "text": text} for text in CARDS]
            + [{"type": "black", "text": text} for text in PROMPTS]
        },
        {"packs": [{"name": "One", "white": CARDS, "black": []}, {"name": "Two", "black": PROMPTS}]},
        {
            "packs": {"all": {"white": [str(index) for index in range(8)], "black": [0.0]}},
            "white": CARDS,
            "black": PROMPTS,
        },
        PROMPTS + CARDS,
    ],
    ids=["wrapped", "objects", "records", "typed cards", "packs", "packs first", "bare list"],
)
def test_other_arrangements(save, imported, document):
    assert texts(imported(save("deck.json", json.dumps(document)))) == (BUBBLES, CARDS)


def test_green_and_red_cards_are_no_story(save, imported):
    file = save("deck.json", '[{"color": "green", "text": "Cosy"}, {"color": "red", "text": "tea"}]')
    assert texts(imported(file)) == (["Cosy"], ["tea"])
    assert [card.colour for card in imported(file, "--game", "story").cards] == ["green", "red"]


def test_massive_decks_styled_words_are_no_gaps(save, imported):
    text = "{calls: [[['I ', {text: 'love', style: 'Em'}, ' ', {style: 'Em'}], ['so.']]], responses: ['tea']}"
    assert texts(imported(save("deck.json5", text))) == (["I love ___ so."], ["tea"])


@pytest.mark.parametrize("packs", [PACKS, [{"name": name, **pack} for name, pack in PACKS.items()]])
def test_choosing_packs_of_a_compact_file(save, decks, imported, refusal, packs):
    file = save("all.json", json.dumps({**COMPACT, "packs": packs}))
    assert "2. Holiday, 2020: 1 bubble, 2 cards" in decks("import", file, "--list-packs").out
    for choice in ("holiday, 2020", "2", "Holi"):
        deck = imported(file, "--pack", choice)
        assert (deck.name, texts(deck)) == ("Holiday, 2020", (["Who?"], ["jam", "ham"]))
    assert texts(imported(file, "--pack", "2", "--pack", "base set"))[1] == ["tea", "jam", "ham"]
    assert 'not one of the packs: "Base set", "Holiday, 2020"' in refusal(file, "--pack", "Winter")


def test_choosing_a_pack_of_a_full_file(imported):
    assert texts(imported(SAMPLES / "jah-full.json", "--pack", "Two")) == (BUBBLES[3:], CARDS[4:])


def test_each_entry_left_out_has_its_reason_and_line(save, decks):
    text = """{
      "black": ["I like _.", "I like ____", "___",
        {"text": "Write a haiku.", "pick": 3},
        "_ + _ = _"],
      "white": ["tea", 42, null, "LONG"],
      "packs": [{"name": "One", "white": [9]}]
    }"""
    out = decks("import", save("deck.json", text.replace("LONG", "a" * 1001)), "--output", "deck.toml").out
    assert "Kept 1 bubble and 2 cards." in out
    for reason, line in [
        ("Merged 1 duplicate", 2),
        ("it is blank", 2),
        ("it asks for three cards", 3),
        ("it has three gaps", 4),
        ("it is not text", 5),
        ("it is longer than the limit of 1,000 letters", 5),
        ("its pack points at a card that is not in the file", 6),
    ]:
        assert f"{reason}:\n  deck.json, line {line}:" in out


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"black": ["Whö?"],\n"white": ["tea" "jam"]}', "line 2: this is not valid JSON"),
        ('{"black": ["Who?"],\n"white": ["te', "line 2: this is not valid JSON: the file ends"),
        ('{"name": "settings", "volume": 3}', "holds no deck"),
        ("[]", "holds no deck"),
        ('{"black": ["Who?"], "white": []}', "found no cards"),
        ('{"black": ["_ or _?"], "white": ["tea"]}', "none of the bubbles can be played"),
    ],
)
def test_faulty_json_is_named(save, refusal, text, cause):
    assert cause in refusal(save("deck.json", text))


def test_name_and_language_come_from_the_file_or_a_flag(save, imported):
    file = save("deck.json", json.dumps({"name": "Tea <time>", "language": "de-AT", **COMPACT}))
    assert (imported(file).name, imported(file).language) == ("Tea <time>", "de")
    deck = imported(file, "--name", "Mine", "--language", "EN")
    assert (deck.name, deck.language) == ("Mine", "en")


@pytest.mark.parametrize("name", ["bubbles-de", "story-en"])
def test_what_show_prints_can_be_imported(save, decks, name):
    shown = decks("show", name, "--json").out
    decks("import", save("deck.json", shown), "--two-cards", "--output", "again.toml")
    assert json.loads(decks("show", "again.toml", "--json").out) == json.loads(shown)
