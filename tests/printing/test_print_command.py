from pathlib import Path

import pytest
import typst

from tests.printing import paper
from voice_host.cli import main
from voice_host.printing import fonts
from voice_host.printing.selection import MOST_FACES

DECK = """
game = "bubbles"
language = "{language}"
bubbles = ["One ___.", "Two ___.", "Three ___."]
cards = [{{ text = "a cat", picture = "🐈" }}, "{caption}", "a hen"]
"""


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs `print` in a folder that holds mine.toml."""
    monkeypatch.chdir(tmp_path)
    write_deck()

    def run(line):
        status = main(["print", *line.split()])
        return status, *capsys.readouterr()

    return run


def write_deck(language="en", caption="a dog"):
    Path("mine.toml").write_text(DECK.format(language=language, caption=caption), encoding="utf-8")


def printed():
    return paper.text(Path("out.pdf").read_bytes())


def test_cards_and_braille_are_written_over_earlier_ones(run):
    Path("out.pdf").write_text("old")
    Path("out.brf").write_text("old")
    status, out, err = run("mine.toml --output out.pdf --paper Letter --braille out.brf")
    assert (status, err) == (0, "")
    assert "6 braille labels on 1 page" in out
    assert "2 sheets of cards (63 x 88 mm), then the rules" in out
    assert paper.page_size(Path("out.pdf").read_bytes()) == (215.9, 279.4)
    assert b"A CAT" in Path("out.brf").read_bytes()


def test_stickers_name_their_label_sheet(run):
    assert "1 sheet of Avery L7654 labels" in run("mine.toml --output out.pdf --stickers")[1]


def test_a_part_brings_both_sides_of_its_bubbles(run):
    run("mine.toml --output out.pdf --cards 1,3- --bubbles 2 --no-extras")
    wanted = ["cat", "dog", "hen", "One", "Two", "Three", "How to play"]
    assert [word for word in wanted if word in printed()] == ["cat", "hen", "One", "Two"]


def test_the_rules_show_the_configured_wake_word(run):
    Path("my.toml").write_text('[listening]\nwake_word = "hey Otto"')
    run("mine.toml --output out.pdf --config my.toml")
    assert "“hey Otto”" in printed()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("mine.toml", "add --output"),
        ("mine.toml --stickers --braille a.brf", "add --output"),
        ("nothing --output a.pdf", "no such deck"),
        ("mine.toml --output mine.toml", "the deck itself"),
        ("mine.toml --output a.pdf --braille ./mine.toml", "the deck itself"),
        ("bubbles-en --output mine.toml", "not a .pdf file"),
        ("mine.toml --output .", "not a .pdf file"),
        ("mine.toml --output a.pdf --braille a.pdf", "the same file"),
        ("mine.toml --output far/a.pdf --braille a.brf", "no folder far"),
        (f"mine.toml --output {'a' * 300}.pdf", "cannot be written"),
        ("mine.toml --output a.pdf --cards 1,x", "not a list of numbers"),
        ("mine.toml --output a.pdf --cards 4-999999999", "go from 1 to 3"),
        ("mine.toml --output a.pdf --cards 3-1", "nothing numbered 3-1"),
        ("story-en --output a.pdf --bubbles 1", "no bubbles"),
        ("mine.toml --braille a.brf --braille-cells 0", "at least 8 cells"),
        ("mine.toml --output a.pdf --braille a.brf --braille-columns 3", "need 46 cells across"),
        ("mine.toml --output a.pdf --braille-cells 20", "need --braille"),
    ],
)
def test_a_mistake_gets_one_line_and_changes_nothing(run, line, cause):
    before = Path("mine.toml").read_bytes()
    status, out, err = run(line)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err
    assert [(file.name, file.read_bytes()) for file in Path().iterdir()] == [("mine.toml", before)]


def test_a_huge_deck_is_printed_in_parts(run):
    cards = ",".join(f'"thing {number}"' for number in range(1, MOST_FACES + 1))
    Path("huge.toml").write_text(f'bubbles = ["Why?"]\ncards = [{cards}]')
    assert "limit of 2,000 for one run. Print a part" in run("huge.toml --output out.pdf")[2]
    assert run("huge.toml --output out.pdf --cards 1999- --no-extras")[0] == 0
    assert "thing 2000" in printed()


def test_without_liblouis_the_message_says_what_to_install(run, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    status, _, err = run("mine.toml --braille out.brf")
    assert status == 1
    assert "liblouis-bin" in err


def test_without_fonts_the_cards_are_still_made(run, monkeypatch):
    monkeypatch.setattr(fonts, "system_fonts", lambda: typst.Fonts(include_system_fonts=False))
    status, _, err = run("mine.toml --output out.pdf --no-extras")
    assert status == 0
    assert "fonts-sil-andika" in err
    assert "fonts-noto-color-emoji" in err
    assert "a cat" in printed()


def test_a_character_that_no_font_has_is_named(run):
    write_deck(caption="a 𘬀 Zoë")
    assert "empty boxes: 𘬀. " in run("mine.toml --output out.pdf --no-extras")[2]


def test_a_language_without_printed_words_gets_english(run):
    write_deck(language="fr")
    assert "English ones are used" in run("mine.toml --output out.pdf")[2]
    assert "How to play" in printed()
