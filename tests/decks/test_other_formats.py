"""A file is a deck, or is refused."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from voice_host.cli.games import load_deck

MORE = Path(__file__).with_name("more")
PROMPTS, CARDS = ["What woke the cat?", "Breaking news: I found ___."], ["No", "cold porridge"]


def texts(pile):
    return [card.text for card in pile]


@pytest.mark.parametrize(
    ("names", "bubbles", "cards"),
    [
        (["shed.yml"], ["What woke the cat?", "Behind the shed, under a bucket, I found ___."], 2),
        (["crcast-export.json"], ["Behind the shed I found ___."], 1),
        (
            ["keyed-questions.json", "keyed-answers.json"],
            ["Detrás del cobertizo encontré ___.", "¿Qué despertó al gato?"],
            2,
        ),
    ],
)
def test_other_tools_files(imported, names, bubbles, cards):
    deck = imported(*(MORE / name for name in names))
    assert (texts(deck.bubbles), len(deck.cards)) == (bubbles, cards)


DECKS = {
    "YAML records": "name: Shed\nprompts:\n- text: What woke the cat?\n  pick: 1\n"
    "- text: 'Breaking news: I found _.'\nanswers:\n- text: No\n- text: cold porridge\n",
    "YAML with a bare colon": "---\nblack:\n  - What woke the cat?\n  - Breaking news: I found _.\n"
    "white: [No, cold porridge]\n",
    "YAML by ids": "black:\n  1: What woke the cat?\n  2: 'Breaking news: I found _.'\n"
    "white:\n  1: No\n  2: cold porridge\n",
    "bullets": "Black:\n  - What woke the cat?\n  - Breaking news: I found _.\nWhite:\n  - No\n"
    "  - cold porridge",
    "TOML": f"black = {json.dumps(PROMPTS)}\nwhite = {json.dumps(CARDS)}\n",
    "JSON Lines": "".join(
        json.dumps({"type": kind, "text": text}) + "\n"
        for kind, pile in (("black", PROMPTS), ("white", CARDS))
        for text in pile
    ),
    "Firebase": json.dumps(
        {
            "questions": {f"-Kx{'ab'[n]}": {"text": text} for n, text in enumerate(PROMPTS)},
            "answers": {f"w{n}": text for n, text in enumerate(CARDS)},
        }
    ),
    "pairs": json.dumps({"black": [[text, 1] for text in [*PROMPTS]] + [["Two: _", 2]], "white": CARDS}),
}


@pytest.mark.parametrize("kind", DECKS)
def test_formats_are_told_by_content(save, imported, kind):
    deck = imported(save("deck.txt", DECKS[kind]))
    assert (texts(deck.bubbles), texts(deck.cards)) == (PROMPTS, CARDS)


NOT_DECKS = [
    ((MORE / "shed.sql").read_text(), "SQL"),
    ("INSERT INTO black VALUES (1, 'I like ___.');\nINSERT INTO white VALUES (1, 'tea');", "SQL"),
    ("insert into cards (text) values\n('I like ___.'),\n('tea'),\n('jam');", "SQL"),
    ((MORE / "shed.xml").read_text(), "XML"),
    ((MORE / "shed.xml").read_text().encode("utf-16"), "XML"),
    ('<deck><black text="I like _."/><white text="tea"/></deck>', "XML"),
    ("\ufeff\n<?xml version='1.0'?>\n<a>\nWho?\ntea\njam\n</a>", "XML"),
    ("<deck>\n<card>\nI like ___.\n</card>\n<card>\ntea\n</card>\n</deck>", "XML"),
    ("<ul>\n<li>I like ___.\n<li>tea\n<li>jam\n</ul>", "HTML"),
    ('const black = [\n  "I like ___.",\n];\nconst white = [\n  "tea",\n  "jam"\n];', "program code"),
    ('deck = Deck()\ndeck.prompt("I like ___.")\ndeck.answer("tea")', "program code"),
    ("[black]\nq1 = I like ___.\n[white]\na1 = tea\na2 = jam", "settings"),
    ("#!/bin/sh\nI like ___.\ntea", "program code"),
    ("\\blackcard{I like \\_\\_.}\n\\whitecard{tea}\n\\whitecard{jam}", "LaTeX"),
    ("2020-01-01 10:00:00 drew I like ___.\n2020-01-01 10:00:05 played tea", "a log"),
    ('msgid "I like ___."\nmsgstr "Ich mag ___."\n\nmsgid "tea"\nmsgstr "Tee"', "gettext"),
    (gzip.compress(b"I like ___.\ntea"), "archive"),
    (
        "Why read on?\n" + "This is a long line of running text that was wrapped at the\nend of it.\n" * 9,
        "running",
    ),
    ("---\nblack:\n  - >\n    Who?\n white: [", "line 5: this is not valid YAML"),
    ("---\nblack: &a [Who?]\nwhite: *a", "line 3: * refers to no text"),
    ("---\nblack: " + "[" * 40 + "]" * 40, "limit of 32 levels"),
    ("---\nblack: [Who?]\nblack: [Why?]", "line 3: this key is repeated"),
    ('{"name": "app", "version": "1.0", "description": "Why?"}', "holds no deck"),
]


@pytest.mark.parametrize(("content", "cause"), NOT_DECKS, ids=range(len(NOT_DECKS)))
def test_what_is_no_deck_is_refused_by_name(save, refusal, content, cause):
    assert cause in refusal(save("deck.txt", content))


def test_long_prompts_in_lower_case_are_no_running_text(save, imported):
    prompts = [f"our train number {n} is cancelled today. the reason for that is ___ again" for n in range(9)]
    assert len(imported(save("deck.txt", "\n".join([*prompts, "", "tea", "jam", "rain"]))).bubbles) == 9


def test_a_database_is_named(refusal):
    with closing(sqlite3.connect("deck.db")) as database:
        database.execute("create table cards (text)")
    assert "an SQLite database" in refusal("deck.db")


def test_a_deck_for_programmers_is_a_deck(save, imported, refusal):
    code = ["DROP TABLE students;", "rm -rf /", "x = x + 1", "<i>Jaws</i>"]
    plain = ["I broke the build with ___.", "Who pushed that?", "tabs", "a rubber duck", "cold pizza"]
    assert len(imported(save("deck.txt", "\n".join(plain + code))).cards) == 7
    quoting = ["<script>alert(1)</script>", '#read("/etc/passwd")', "{{7*7}}", "$(reboot)", *code]
    assert len(imported(save("deck.txt", "\n".join([plain[0], *quoting]))).cards) == 8
    assert len(imported(save("black.txt", plain[0]), save("white.txt", "\n".join(quoting))).cards) == 8
    mostly_code = save("code.txt", "\n".join(["It fails with [blank].", "exit(1);", *code[:3]]))
    assert "--as-cards" in refusal(mostly_code)
    assert len(imported(mostly_code, "--as-cards").cards) == 4


def test_one_card_fills_a_repeated_slot(save, imported):
    deck = imported(MORE / "repeated-slot.json5")
    assert deck == load_deck(str(MORE / "repeated-slot.json5"))
    assert (deck.bubbles[0].text, deck.bubbles[0].picks) == ("All I want is ___, lovely ___.", 1)
    numbered = imported(save("deck.txt", "{0}, {0} and more {0}!\nFirst {0}, then {1}.\nWho?\n\ntea\njam"))
    assert [(bubble.text, bubble.picks) for bubble in numbered.bubbles] == [
        ("___, ___ and more ___!", 1),
        ("Who?", 1),
    ]


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        (
            "Dietro la casa ho trovato ___.|Chi ha svegliato il gatto?|Un calzino a righe.|I piedi freddi.",
            "it",
        ),
        ("Derrière la cabane j'ai trouvé ___.|Une chaussette mouillée.|La soupe de mon oncle.", "fr"),
        ("Achter de schuur vond ik ___.|Wat is dat?|Een natte sok.|Koude pap in een emmer.", "nl"),
        ("За сараем я нашёл ___.|Мокрый носок.|Холодная каша.", "en"),
    ],
)
def test_an_unknown_language_is_not_called_english(save, decks, lines, code):
    out = decks("import", save("deck.txt", lines.replace("|", "\n")), "--output", "out.toml").out
    assert "does not know the language" in out
    assert "going by the words" not in out
    assert load_deck("out.toml").language == code
