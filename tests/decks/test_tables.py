"""Spreadsheets as people save them."""

import csv
import io
from itertools import zip_longest

import pytest

from tests.decks.making import BUBBLES, CARDS, PROMPTS, ods, ods_of_xml, texts, xlsx

PAIRS = [list(pair) for pair in zip_longest(PROMPTS, CARDS, fillvalue="")]
TYPED = [["Bubble", text] for text in PROMPTS] + [["Card", text] for text in CARDS]


def delimited(rows, separator=",", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, **options).writerows(rows)
    return text.getvalue()


def typed(bubble, card):
    return [[bubble if kind == "Bubble" else card, text] for kind, text in TYPED]


LAYOUTS = {
    "no header": PAIRS,
    "no header, cards first": [pair[::-1] for pair in PAIRS],
    "unknown headers": [["Openers", "Zingers"], *PAIRS],
    "headers with advice": [["Prompts (write ___ for the gap)", "Answers (no. 1 is best)"], *PAIRS],
    "German headers": [["Antwortkarten", "Lückentexte"], *(pair[::-1] for pair in PAIRS)],
    "black and white": [["WHITE", "BLACK"], *(pair[::-1] for pair in PAIRS)],
    "bubbles and cards": [["Cards", "Bubbles"], *(pair[::-1] for pair in PAIRS)],
    "title and empty rows": [
        ["Questions and answers"],
        [],
        ["Prompt", "Answer"],
        [],
        *PAIRS[:3],
        [],
        *PAIRS[3:],
    ],
    "title and no header": [["Our party"], [], *PAIRS],
    "title in two cells": [["Our party", "2024"], ["Openers", "Zingers"], *PAIRS],
    "title that is a label": [["Cards"], ["Openers", "Zingers"], *PAIRS],
    "title with a gap": [["Fill in the ____!"], ["Prompt", "Answer"], *PAIRS],
    "header again": [["Prompt", "Answer"], *PAIRS[:4], ["Prompt", "Answer"], *PAIRS[4:]],
    "margin and spacer": [["", "Prompt", "", "Answer"], *(["", left, "", right] for left, right in PAIRS)],
    "notes and row numbers": [
        ["#", "Prompt", "Notes", "Answer", "Added by"],
        *([row, left, "Too rude?", right, f"Anna {row}"] for row, (left, right) in enumerate(PAIRS, 1)),
    ],
    "types, no header": TYPED,
    "types last": [["Card text", "Kind"], *(row[::-1] for row in TYPED)],
    "types under Card": [["Card", "Text"], *TYPED],
    "types as colours": [["Colour", "Text"], *typed("black", "white")],
    "types as initials": [["Q/A", "Line"], *typed("Q", "A")],
    "types in German": [["Art", "Text"], *typed("Sprechblase", "Bildkarte")],
    "types unknown": [["Type", "Text"], *typed("Opener", "Zinger")],
    "types unknown, no header": typed("Opener", "Zinger"),
    "types written once": [[kind if row in (0, 6) else "", text] for row, (kind, text) in enumerate(TYPED)],
    "types mixed": [row for pair in zip_longest(TYPED[6:], TYPED[:6]) for row in pair if row],
    "types and ids": [
        ["ID", "Type", "Text", "Set"],
        *([row, *cells, "Base"] for row, cells in enumerate(TYPED, 1)),
    ],
    "types and row numbers": [
        ["No.", "Type", "Text"],
        *([row, *cells] for row, cells in enumerate(TYPED, 1)),
    ],
    "one column": [["Text"], *([text] for text in PROMPTS + CARDS)],
    "one column with headings": [[text] for text in ["Prompts", *PROMPTS, "Answers", *CARDS]],
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("write", [delimited, lambda rows: xlsx({"Sheet1": rows})], ids=["csv", "xlsx"])
def test_layouts(save, imported, layout, write):
    deck = imported(save("deck.csv", write(LAYOUTS[layout])))
    assert texts(deck) == (BUBBLES, CARDS)
    assert [bubble.number for bubble in deck.bubbles] == [1, 2, 3, 4, 5]


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman", "cp850"],
)
def test_separators_and_encodings(save, imported, separator, encoding):
    rows = [["Well, well; ___, I see.", 'A "big", bad; wolf'], *PAIRS]
    deck = imported(save("deck.txt", delimited(rows, separator).encode(encoding)))
    assert texts(deck) == ([rows[0][0], *BUBBLES], [rows[0][1], *CARDS])


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman", "cp850"])
@pytest.mark.parametrize("card", ["Käse", "ein müder Löwe", "Fußbälle", "Übermut und Öl für Bären"])
def test_german_in_old_encodings(save, imported, encoding, card):
    assert imported(save("deck.csv", f"Ich mag ___.;{card}".encode(encoding))).cards[0].text == card


def test_another_encoding_is_a_flag(save, imported):
    file = save("deck.csv", "Я люблю ___.;кофе".encode("cp1251"))
    assert imported(file, "--encoding", "cp1251", "--language", "ru").cards[0].text == "кофе"


def test_damaged_utf_8_is_refused_rather_than_garbled(save, refusal):
    assert "line 2" in refusal(save("deck.csv", "I like ___.,Crème brûlée\n".encode() + b"Who?,Zo\xeb\n"))


@pytest.mark.parametrize(
    "text",
    [
        'sep=;\nPrompt;Answer\n"Hello," said ___.;a "big" dog\n',
        'Prompt, Answer\n"""Hello,"" said ___.", a "big" dog\n',
        'Prompt\tAnswer\n"Hello," said ___.\ta "big" dog\n',
        'Prompt,Answer\r"""Hello,""\rsaid ___.","a ""big"" dog"\r',
    ],
)
def test_quotes_typed_by_hand_and_by_programs(save, imported, text):
    assert texts(imported(save("deck.csv", text))) == (['"Hello," said ___.'], ['a "big" dog'])


def test_a_markdown_table(save, imported):
    text = "| Prompt | Answer |\n|---|:---:|\n" + "".join(f"| {left} | {right} |\n" for left, right in PAIRS)
    assert texts(imported(save("deck.md", text))) == (BUBBLES, CARDS)


def test_an_unclosed_quote_does_not_swallow_the_rows_below(save, refusal):
    assert "line 2: a quote opens" in refusal(save("deck.csv", 'Prompt,Answer\nWho?,"a dog\nWhat?,a cat\n'))


@pytest.mark.parametrize("write", [xlsx, ods])
@pytest.mark.parametrize("names", [("White", "Black"), ("Cards", "Prompts"), ("Sheet1", "Sheet2")])
def test_a_sheet_for_each_pile(save, imported, write, names):
    sheets = {
        names[0]: [[text] for text in CARDS],
        names[1]: [[text] for text in PROMPTS],
        "Notes": [["Buy crisps"]],
    }
    assert texts(imported(save("deck", write(sheets)))) == (BUBBLES, CARDS)


def test_one_sheet_of_several_decks(save, imported):
    file = save("deck.xlsx", xlsx({"Kids": [["I like ___.", "a pony"]], "Adults": PAIRS}))
    assert texts(imported(file, "--sheet", "kids")) == (["I like ___."], ["a pony"])


def test_ods_repeats_cells_and_rows(save, decks):
    cell = "<table:table-cell><text:p>{}</text:p></table:table-cell>".format
    gap = '<table:table-cell table:number-columns-repeated="1020"/>'
    empty = f'<table:table-row table:number-rows-repeated="1048000">{gap}</table:table-row>'
    cells = cell("I like ___.") + gap + cell("tea")
    twice = f'<table:table-row table:number-rows-repeated="2">{cells}</table:table-row>'
    out = decks("check", save("deck.ods", ods_of_xml({"A": empty + twice}))).out
    assert 'row 1048002: warning: "tea" is a duplicate' in out


APPLES = [["green", "Absurd", "silly, foolish"], ["green", "Cosy", "snug"], ["red", "Bagpipes", "Loud?"]]


@pytest.mark.parametrize(
    "rows",
    [
        [["Colour", "Word", "Description"], *APPLES],
        [
            ["Green apples", "Description", "Red apples", "Description"],
            [*APPLES[0][1:], *APPLES[2][1:]],
            APPLES[1][1:],
        ],
        [["Adjective", "Noun", "Description"], ["Absurd", "Bagpipes", "Loud."], ["Cosy"]],
    ],
)
def test_adjectives_are_bubbles_and_descriptions_are_no_cards(save, imported, rows):
    assert texts(imported(save("deck.csv", delimited(rows)))) == (["Absurd", "Cosy"], ["Bagpipes"])


@pytest.mark.parametrize(
    ("rows", "advice", "flags"),
    [
        (
            [["Left", "Right"], ["Cosy", "tea"]],
            "--bubbles COLUMN and --cards COLUMN",
            "--bubbles left --cards Right",
        ),
        ([["Cosy", "tea"], ["", "tea"]], "--bubbles COLUMN and --cards COLUMN", "--bubbles A --cards B"),
        ([["Prompt", "Mine", "Yours"], ["Cosy", "jam", "tea"]], 'B ("Mine"), C ("Yours")', "--cards Yours"),
        ([["green", "Cosy", "snug"], ["red", "tea", "hot"]], "--text COLUMN", "--text B"),
        ([["Type", "Text"], ["X", "Cosy"], ["Y", "tea"]], "--bubbles", "--bubbles X --cards Y"),
    ],
)
def test_ambiguity_names_the_flag_that_settles_it(save, imported, refusal, rows, advice, flags):
    file = save("deck.csv", delimited(rows))
    assert advice in refusal(file)
    assert texts(imported(file, *flags.split())) == (["Cosy"], ["tea"])


def test_an_ambiguous_file_used_directly_points_to_the_import(save, decks):
    assert "`voice-host decks import`" in decks("show", save("deck.csv", "Cosy,tea\nOdd,jam")).error


def test_a_flag_that_names_nothing_is_refused(save, refusal):
    assert "--cards Anwser names no" in refusal(save("deck.csv", delimited(PAIRS)), "--cards", "Anwser")


def test_the_header_row_can_be_given(save, imported):
    file = save("deck.csv", delimited([["Cosy", "tea"], *PAIRS]))
    assert texts(imported(file, "--header", "0")) == (["Cosy", *BUBBLES], ["tea", *CARDS])


def test_lists_side_by_side_as_the_published_sheets_have_them(save, imported):
    rows = [
        ["Set", "Base", "Special", "", "Set", "Expansion"],
        ["Prompt", "I like ____.", "", "", "Prompt", "Who?"],
        ["Prompt", "Name three pets.", "DRAW 2, PICK 3", "", "Prompt", "Why?"],
        ["Response", "Tea.", "", "", "Response", "Jam."],
    ]
    deck = imported(save("deck.csv", delimited(rows)))
    assert texts(deck) == (["I like ___.", "Who?", "Why?"], ["Tea.", "Jam."])


@pytest.mark.parametrize("cards", [["red", "blue", "green"], ["42", "7", "1984"]])
def test_answers_may_be_colours_or_numbers(save, imported, cards):
    rows = [["Prompt", "Answer"], *zip(BUBBLES, cards, strict=False)]
    assert texts(imported(save("deck.csv", delimited(rows)))) == (BUBBLES[:3], cards)


@pytest.mark.parametrize("picture", ["🍵", "tea.png"])
def test_a_column_of_pictures_holds_no_cards(save, imported, picture):
    file = save("deck.csv", f"Card,Picture,Bubble\ntea,{picture},Who?")
    assert texts(imported(file)) == (["Who?"], ["tea"])


def test_choosing_a_pack_of_a_sheet(save, imported):
    file = save("deck.csv", "Pack,Black,White\nBase,Who?,tea\nKids,Why?,jam\nKids,,ham")
    assert texts(imported(file, "--pack", "kids")) == (["Why?"], ["jam", "ham"])


def test_an_unknown_type_and_a_pick_of_two_are_reported(save, decks):
    rows = [["Type", "Text", "Pick"], *TYPED, ["Rule", "Be kind."], ["Bubble", "Name two pets.", 2]]
    out = decks("import", save("deck.csv", delimited(rows)), "--output", "deck.toml").out
    assert "Kept 5 bubbles and 8 cards" in out
    assert 'its type "Rule" is not known' in out
    assert 'it asks for two cards:\n  deck.csv, line 17: "Name two pets."' in out
