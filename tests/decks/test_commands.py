"""`decks list`, `check`, `show`, and what `import` does to files."""

import json

import pytest

from tests.decks.making import FIXTURES, SAMPLES
from voice_host.cli.games import load_deck
from voice_host.decks.loading import built_in_decks

SAMPLE = SAMPLES / "crcast.json"
FAULTY = """\
game = "bubbles"
language = "de"
bubbles = [
  { text = "Ich spiele mit ___.", gap = "dat" },
  "Hier fehlt etwas.",
  "___ oder ___?",
  "Erst ___, dann ___.",
  { text = "Oma mag ___.", name = "Opa", plural = "Oma mag sie." },
  { text = "Wegen ___!", gap = "gen" },
]
cards = [
  { text = "der Wal", forms = { dat = "dem Wal" } },
  { text = "die Wahl", forms = { dat = "der Wahl" } },
  { text = "Der Wal." },
]
"""


@pytest.mark.parametrize(
    "finding",
    [
        "deck.toml, line 5: problem: bubble 2 has no gap",
        "deck.toml, line 7: problem: bubbles 3 and 4 share a card and both take two cards",
        'deck.toml, line 8: problem: the text of bubble 5 has no "Opa" to swap',
        "deck.toml, line 8: problem: the plural of bubble 5 has not as many gaps",
        'deck.toml, line 9: problem: bubble 6 asks for the form "gen", which is missing from every card',
        'deck.toml, line 8: problem: the plural of bubble 5 has no "Opa" to swap',
        "deck.toml, line 13: warning: cards 1 (line 12) and 2 sound alike",
        "deck.toml, line 14: problem: card 3 is a duplicate of card 1 (line 12)",
        'deck.toml, line 14: problem: card 3, "Der Wal.", is missing the form "dat", which bubble 1 asks for',
        "deck.toml: warning: the deck is too small for 4 players: it has 3 cards, and full hands take 28",
        "8 problems, 3 warnings.",
    ],
)
def test_check_finds(save, decks, finding):
    outcome = decks("check", save("deck.toml", FAULTY))
    assert outcome.status == 1
    assert finding in outcome.out


@pytest.mark.parametrize("name", built_in_decks())
def test_the_built_in_decks_suit_the_largest_table(decks, name):
    outcome = decks("check", name, "--players", 12)
    assert outcome.status == 0
    assert outcome.out.endswith("All is well.\n")


def test_warnings_alone_pass_and_point_into_the_original_file(save, decks):
    save("black.txt", "I like ___.\n\n___ or ___?")
    outcome = decks("check", save("white.txt", "a knight\ntea\nthe night\nTea."))
    assert outcome.status == 0
    assert 'black.txt, line 3: warning: "___ or ___?" is skipped because it has two gaps' in outcome.out
    assert "white.txt, line 3: warning: cards 1 (line 1) and 3 sound alike" in outcome.out
    assert 'white.txt, line 4: warning: "Tea." is a duplicate' in outcome.out


def test_check_of_a_story_deck(save, decks):
    text = (FIXTURES / "story-format-1.toml").read_text("utf-8")
    out = decks("check", save("deck.toml", text.replace('"spoon"', '"spork"'))).out
    assert 'line 6: warning: nothing is drawn for "spork"' in out
    assert "line 14: warning: card 9 has no description" in out
    assert "no card is red or orange or green or purple" in out
    assert "too small for 4 players" in out


def test_show_a_story_deck(decks):
    file = FIXTURES / "story-format-1.toml"
    card = {"number": 4, "text": "The ant rows a teacup across the pond.", "colour": "yellow"}
    cards = [card, {"number": 9, "text": "", "colour": "blue"}]
    assert json.loads(decks("show", file, "--json").out) == {"name": "Pond", "language": "en", "cards": cards}
    assert "Card 4, yellow: The ant rows" in decks("show", file).out


def test_a_deck_in_the_users_folder_is_listed_and_has_a_name(decks, own_home):
    assert decks("import", SAMPLE, "--output", own_home / "decks" / "party.toml").status == 0
    (own_home / "decks" / "torn.toml").write_text("game = ")
    lines = [" ".join(line.split()) for line in decks("list").out.splitlines()]
    assert "bubbles-en Bubbles, en, 120 bubbles and 170 cards" in lines
    assert "party Bubbles, en, 5 bubbles and 8 cards" in lines
    assert any(line.startswith("torn cannot be used") for line in lines)
    assert len(load_deck("party").cards) == 8


def test_nothing_is_overwritten_unasked(save, decks, folder):
    outcome = decks("import", SAMPLE, "--output", save("deck.toml", "mine"))
    assert (outcome.status, (folder / "deck.toml").read_text()) == (1, "mine")
    assert "--force" in outcome.error
    assert decks("import", SAMPLE, "--output", "deck.toml", "--force").status == 0
    assert [file.name for file in folder.iterdir()] == ["deck.toml"]
    assert len(load_deck("deck.toml").cards) == 8


def test_the_file_to_import_is_never_the_output(save, decks, folder):
    assert decks("import", save("deck.csv", "Who?,tea"), "--output", "./deck.csv", "--force").status == 1
    assert (folder / "deck.csv").read_text() == "Who?,tea"


def test_a_deck_of_our_own_is_copied_whole(imported):
    file = FIXTURES / "bubbles-format-1.toml"
    assert imported(file) == load_deck(str(file))


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["import", "missing.csv", "--output", "deck.toml"], "missing.csv: cannot be read"),
        (["import", ".", "--output", "deck.toml"], "cannot be read"),
        (["import", SAMPLE, "--output", "missing/deck.toml"], "cannot be written"),
        (["import", SAMPLE, "--output", ".", "--force"], "it is a folder"),
        (["import", SAMPLE], "--output"),
        (["import", SAMPLE, "--output", "deck.toml", "--language", "English"], "not a language code"),
        (["import", SAMPLE, "--output", "deck.toml", "--encoding", "hex"], "not a known encoding"),
        (["import", SAMPLE, "--output", "deck.toml", "--separator", "ab"], "cannot separate"),
        (["import", SAMPLE, "--output", "deck.toml", "--pack", "One"], "has no packs"),
        (["import", SAMPLE, "--output", "deck.toml", "--game", "story"], "has no colours"),
        (["check", "bubbles-en", "--players", "0"], "not a number of players"),
        (["show", "x" * 5000], "no such deck"),
    ],
)
def test_a_wrong_flag_or_file_gets_one_line(decks, words, cause):
    outcome = decks(*words)
    assert outcome.status != 0
    assert cause in outcome.error
    assert outcome.error.count("\n") == 1


def test_no_control_code_reaches_the_terminal_or_the_deck(save, decks, folder):
    code = "\x1b]0;x\x07\x1b[2J\x9b\u202e"
    pack = {"name": f"One{code}", "black": [f"_ or _{code}", f"Who{code}?"], "white": [f'"""\n{code}x = \\']}
    file = save("deck.json", json.dumps([pack, {**pack, "name": "Two"}]))
    outcomes = [
        decks("import", file, "--list-packs"),
        decks("import", file, "--pack", "One", "--output", "deck.toml"),
        decks("check", file),
        decks("show", "deck.toml"),
    ]
    assert [outcome.status for outcome in outcomes] == [0] * 4
    shown = "".join(outcome.out for outcome in outcomes) + (folder / "deck.toml").read_text("utf-8")
    assert shown.replace("\n", "").isprintable()
    assert load_deck("deck.toml").cards[0].text == '""" ]0;xx = \\'
