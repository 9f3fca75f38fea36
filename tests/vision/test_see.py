"""`voice-host see`, with the real networks."""

import json
import random
import subprocess
import sys

import pytest
from PIL import Image

from benchmarks.vision import faces
from tests.vision.photos import BOX, DARK_BOX, bubble, on_table, ours, unknown, without_code
from voice_host.cli import main
from voice_host.cli.games import load_deck
from voice_host.vision import extra


@pytest.fixture
def see(tmp_path, capsys):
    def seen(deck, photo, *flags):
        (file := tmp_path / "table.jpg").write_bytes(photo)
        assert main(["see", "--deck", deck, *flags, str(file)]) == 0
        lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
        assert all(line.pop("source") == str(file) for line in lines)
        return [(line["card"], line["text"], line["sure"]) for line in lines]

    return seen


def test_our_cards_are_read_by_code_or_by_words_and_all_else_is_left_out(see):
    numbers = (42, 6, 99, 18, 7)
    cards = [
        *map(without_code, ours("bubbles-en", "cards", *numbers)[:4]),
        ours("bubbles-en", "cards", *numbers)[4],
    ]
    laid = [*cards, without_code(*ours("bubbles-en", "bubbles", 1)), faces.other_thing(random.Random(1))]
    deck = load_deck("bubbles-en")
    photo = on_table(laid, "shadow", "perspective", size=(1920, 1080))
    assert see("bubbles-en", photo) == [(n, deck.cards[n - 1].text, True) for n in numbers]


def test_a_card_of_another_deck_is_never_sure(see):
    english = ours("bubbles-en", "cards", 42, 6, 99, 18, 7)
    seen = see("bubbles-de", on_table([english[0], without_code(english[1])]))
    assert [(card, sure) for card, _, sure in seen] == [(None, False)] * 2


@pytest.mark.parametrize(
    ("box", "faults", "captions"),
    [
        (BOX, ("light table", "overlap"), ("a moth in a minibus", "Grandad's second-best hat", "soup")),
        (DARK_BOX, ("glare",), ("größere Füße als gedacht", "ein müder Bär", "Öl auf dem Käsebrot")),
    ],
)
def test_an_unknown_box_is_read_word_for_word(see, box, faults, captions):
    laid = [*unknown(*captions, box=box), bubble("Nobody warned me about ___ at the zoo.", box)]
    assert see("none", on_table(laid, *faults)) == [(None, caption, True) for caption in captions]


def test_words_in_the_illustration_are_left_out(see):
    [card] = unknown("a quiet night in")
    faces.write(card, "HOTEL", (60, 120, 420, 260), "DejaVu Sans:bold", 11, (120, 0, 0))
    assert see("none", on_table([card, *unknown("a wet dog")]))[0] == (None, "a quiet night in", True)


def test_a_story_card_is_known_by_its_number_and_colours(see):
    cards = [without_code(card) for card in ours("story-de", "cards", 6, 19)]
    assert [(card, sure) for card, _, sure in see("story-de", on_table(cards))] == [(6, True), (19, True)]


def test_a_table_with_no_cards_gives_nothing(see):
    assert see("none", on_table([])) == []


def test_a_file_that_is_no_photo_is_named_and_the_others_are_read(tmp_path, capsys):
    (tmp_path / "notes.jpg").write_text("not a photo")
    Image.new("1", (8000, 8000)).save(tmp_path / "huge.png")
    (tmp_path / "card.jpg").write_bytes(on_table(ours("bubbles-en", "cards", 42, 6, 99, 18, 7)[:1]))
    files = [str(tmp_path / name) for name in ("notes.jpg", "huge.png", "gone.jpg", "card.jpg")]
    assert main(["see", "--deck", "bubbles-en", *files]) == 1
    out, errors = capsys.readouterr()
    assert json.loads(out)["card"] == 42
    causes = (
        "notes.jpg: this is not a JPEG",
        "huge.png: a photo may have at most 52",
        "gone.jpg: cannot be read",
    )
    assert all(cause in line for cause, line in zip(causes, errors.splitlines(), strict=True))


def test_without_the_extra_codes_are_still_read(see, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(extra, "find_spec", lambda name: None)
    first, second = ours("bubbles-en", "cards", 42, 6, 99, 18, 7)[:2]
    assert [card for card, *_ in see("bubbles-en", on_table([first, without_code(second)]))] == [42]
    assert main(["see", "--deck", "none", str(tmp_path / "table.jpg")]) == 1
    assert "script/run" in capsys.readouterr().err


def test_nothing_that_could_download_is_imported_and_nothing_heavy_before_it_is_needed():
    program = """if True:
        import sys
        import voice_host.cli.play, voice_host.web.routes, voice_host.games.bubbles.photo_pages
        print("cv2" in sys.modules)
        from voice_host.vision.look import get_ready
        get_ready()
        print("cv2" in sys.modules, "rapidocr" in sys.modules)
    """
    printed = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    ).stdout
    assert printed.split() == ["False", "True", "False"]
