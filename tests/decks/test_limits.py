"""Files past the stated limits, and files that are no decks at all."""

import json
import zipfile

import pytest

from tests.decks.making import SAMPLES, ods_of_xml, xlsx_of_xml, zipped
from voice_host.decks import limits

CELL = "<table:table-cell{}><text:p>tea</text:p></table:table-cell>"


def ods_row(row="", cell=""):
    return ods_of_xml({"A": f"<table:table-row{row}>{CELL.format(cell)}</table:table-row>"})


FILES = {
    "deep JSON": (lambda: "[" * 100_000, "limit of 32 levels"),
    "deep JSON5": (lambda: "{a:" * 100_000, "limit of 32 levels"),
    "deep TOML": (lambda: "cards = " + "[" * 100_000, "limit of 32 levels"),
    "deep XML": (lambda: xlsx_of_xml({"A": "<row>" * 100_000}), "limit of 32 levels"),
    "many objects": (lambda: "[" + "{}," * limits.MOST_CELLS + "]", "limit of 4,000,000"),
    "many TOML values": (lambda: "cards = [" + '"a",' * limits.MOST_CELLS + "]", "limit of 4,000,000"),
    "many entries": (lambda: json.dumps({"white": ["a"] * (limits.MOST_ENTRIES + 1)}), "limit of 500,000"),
    "many lines": (lambda: "a\n" * (limits.MOST_ENTRIES + 1), "limit of 500,000"),
    "many rows": (lambda: "Who?,a\n" * (limits.MOST_ENTRIES + 1), "limit of 500,000"),
    "many columns": (lambda: "a," * 5000, "limit of 1,000"),
    "repeated rows": (lambda: ods_row(row=' table:number-rows-repeated="999999999"'), "limit of 500,000"),
    "repeated cells": (lambda: ods_row(cell=' table:number-columns-repeated="999999999"'), "limit of 1,000"),
    "entities": (lambda: zipped({"content.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}), "XML entities"),
    "torn workbook": (lambda: (SAMPLES / "libreoffice.xlsx").read_bytes()[:4000], "damaged"),
    "archive": (lambda: zipped({"black.txt": "Who?"}), "not a workbook"),
    "old Excel": (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500), "Save the cards as xlsx"),
    "web page": (lambda: "<!DOCTYPE html>\n<p>Who?</p>\n<p>tea</p>", "a web page"),
    "picture": (lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "or it is damaged"),
    "empty": (lambda: "\n\n", "no cards"),
}


@pytest.mark.parametrize("kind", FILES)
def test_refused_with_the_cause(save, refusal, kind):
    content, cause = FILES[kind]
    assert cause in refusal(save("deck", content()))


def test_a_file_past_the_size_is_refused(folder, refusal):
    with (folder / "deck.json").open("wb") as stream:
        stream.truncate(limits.MOST_BYTES + 1)
    assert "larger than the limit of 64 MB" in refusal("deck.json")


def test_a_workbook_that_unpacks_past_the_size_is_refused(folder, refusal):
    with (
        zipfile.ZipFile(folder / "deck.ods", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("content.xml", "w") as part,
    ):
        for _ in range(limits.MOST_UNPACKED_BYTES // 1_000_000 + 1):
            part.write(b" " * 1_000_000)
    assert "unpacks to more than the limit of 256 MB" in refusal("deck.ods")


def test_a_cell_in_the_far_corner_is_only_a_cell(save, imported):
    row = '<row r="{0}"><c r="{1}{0}" t="str"><v>{2}</v></c></row>'.format
    deck = imported(
        save("deck.xlsx", xlsx_of_xml({"A": row(1, "A", "I like ___.") + row(1048576, "XFD", "tea")}))
    )
    assert deck.cards[0].text == "tea"


@pytest.mark.parametrize("mark", ["(", "_a ", "*a ", ". ", "<span ", '"'])
def test_an_endless_line_is_skipped(save, decks, mark):
    out = decks("check", save("deck.txt", "I like ___.\n\ntea\njam\n" + mark * 200_000)).out
    assert "is skipped because it is longer than the limit" in out


def test_a_deck_of_25_000_cards(save, imported):
    cards = [f"Card no. {number}." for number in range(1, 25_001)]
    deck = imported(save("deck.json", json.dumps({"black": ["I like _."], "white": cards})))
    assert [card.text for card in deck.cards] == cards
