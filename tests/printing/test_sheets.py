import re

import pytest
from PIL import ImageChops, ImageStat

from tests.printing import paper
from tests.printing.decks import bubbles_deck, print_cards, print_stickers, printer, story_deck
from tests.printing.paper import Box
from voice_host.cli.games import load_deck
from voice_host.games.bubbles.cards import Bubble
from voice_host.printing.pdf import extra_pieces
from voice_host.printing.printer import styled_words

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
AWKWARD = ["W" * 1000, "one more word " * 70, "Donaudampfschifffahrtsgesellschaftskapitän", "(a) ! " * 60]


def words_in(pdf, page, box):
    return [word for word, place in paper.words(pdf, page) if box.holds(place)]


@pytest.mark.parametrize("size", PAPERS)
def test_the_two_sides_of_a_bubble_line_up_in_duplex(size):
    pdf = print_cards(bubbles_deck([f"Side {n}: ___." for n in range(1, 11)]), size, extras=False).pdf
    assert paper.page_size(pdf) == PAPERS[size]
    fronts, backs = (paper.scan(page) for page in paper.render_all(pdf))
    for index, number in enumerate(range(1, 11, 2)):
        front = fronts[f"bubble {number}: Side {number}: blank."]
        back = backs[f"bubble {number + 1}: Side {number + 1}: blank."]
        assert paper.cell(index, PAPERS[size]).holds(front)
        assert PAPERS[size][0] - back.left == pytest.approx(front.right, abs=0.4)
        assert back.top == pytest.approx(front.top, abs=0.4)


def test_a_missing_side_does_not_shift_the_pairs():
    pdf = print_cards(bubbles_deck([Bubble(n, "Why?") for n in (2, 3, 4, 7)]), extras=False).pdf
    fronts = [words_in(pdf, 1, paper.cell(index))[:1] for index in (0, 1, 2)]
    backs = [words_in(pdf, 2, paper.cell(index))[:1] for index in (2, 1, 0)]
    assert (fronts, backs) == ([[], ["3"], ["7"]], [["2"], ["4"], []])


@pytest.mark.parametrize("deck", [bubbles_deck(cards="abcdefghi"), story_deck("abcdefghi")])
def test_backs_are_all_alike(deck):
    # At this resolution a card is a whole number of pixels.
    dpi = 127
    page = paper.render(print_cards(deck, extras=False).pdf, 2, dpi)
    first, *others = (
        page.crop((left, top, left + 315, top + 440)) for left in (52, 367, 682) for top in (82, 522, 962)
    )
    assert ImageStat.Stat(first).mean[0] < 200
    for other in others:
        assert ImageStat.Stat(ImageChops.difference(first, other)).mean[0] < 0.5


def test_crop_marks_and_the_corner_mark_frame_a_poker_card():
    page = paper.render(print_cards(bubbles_deck(cards=["a cat"]), extras=False).pdf, 1)

    def inked(x, y, reach=0.5):
        return paper.crop(page, Box(x - reach, y - reach, x + reach, y + reach)).getextrema()[0] < 200

    left, top, right, bottom = paper.cell(0)
    assert [inked(x, top - 4) for x in (left, left + 30, right)] == [True, False, True]
    assert [inked(left - 4, y) for y in (top, top + 30, bottom)] == [True, False, True]
    assert [inked(x, top + 1.5, reach=1) for x in (left + 5, right - 5)] == [True, False]


@pytest.mark.parametrize(
    "deck",
    [
        bubbles_deck(cards=AWKWARD),
        bubbles_deck(cards=AWKWARD, picture=""),
        bubbles_deck(AWKWARD),
        story_deck(AWKWARD),
    ],
    ids=["captions", "no pictures", "bubbles", "story"],
)
def test_long_texts_stay_whole_and_inside_their_cards(deck):
    pdf = print_cards(deck, extras=False).pdf
    cells = [paper.cell(index) for index in range(9)]
    # Below the number and the code, and inside the white rim.
    rooms = [Box(cell.left + 5, cell.top + 26, cell.right - 5, cell.bottom - 3) for cell in cells]
    printed = "".join(
        word
        for page in (1, 2)
        for listed in [paper.words(pdf, page)]
        for room in rooms
        for word, place in listed
        if room.holds(place)
    )
    for text in AWKWARD:
        assert text.replace(" ", "") in printed


def test_markup_stays_text():
    texts = [
        '#panic("x")',
        '#import "@preview/a:1.0.0"',
        "*b* _i_ $x$ `r`",
        "<a> @b // c \\ ]",
        "-- ~ ... {sheet}",
    ]
    deck = bubbles_deck(texts, texts)
    pdf = print_cards(deck, wake_word="#here()").pdf
    printed = paper.text(pdf).replace(" ", "")
    assert [printed.count(text.replace(" ", "")) for text in texts] == [2] * len(texts)
    assert "“#here()”" in printed


def test_only_the_words_to_swap_are_italic():
    bubbles = [Bubble(1, "Ann annoys ___.", name="Ann"), Bubble(3, "Feed my cat ___.", italic="my cat")]
    lines = paper.styled_lines(print_cards(bubbles_deck(bubbles), extras=False).pdf, 1)
    italic = " ".join(re.sub("<.*?>", "", line) for _, _, line in lines if "<i>" in line)
    assert italic.split() == ["Ann", "my", "cat"]


def test_a_gap_keeps_its_punctuation_and_a_name_is_a_whole_word():
    runs = [word["runs"] for word in styled_words("Al, Alma: (___)-like", ("Al",), gaps=True)]
    assert runs == [
        [("italic", "Al"), ("plain", ",")],
        [("plain", "Alma:")],
        [("plain", "("), ("gap", "___"), ("plain", ")-like")],
    ]


def test_a_picture_is_drawn_between_the_code_and_the_caption():
    pages = [
        paper.render(print_cards(bubbles_deck(cards=["a hat"], picture=picture), extras=False).pdf, 1, 50)
        for picture in ("⬛", "⬜")
    ]
    drawn = Box(*(pixels * 25.4 / 50 for pixels in ImageChops.difference(*pages).getbbox()))
    left, top, right, _ = paper.cell(0)
    assert Box(left + 3, top + 21, right - 3, top + 64).holds(drawn)
    assert drawn.right - drawn.left > 30


@pytest.mark.parametrize(
    ("language", "red", "blue"),
    [("en", "red purple orange", "blue green purple"), ("de", "rot lila orange", "blau grün lila")],
)
def test_a_story_card_names_its_three_colours(language, red, blue):
    pdf = print_cards(story_deck([""] * 5, language), extras=False).pdf
    assert sorted(words_in(pdf, 1, paper.cell(0))) == sorted(["1", *red.split()])
    assert sorted(words_in(pdf, 1, paper.cell(4))) == sorted(["5", *blue.split()])


@pytest.mark.parametrize("printed", range(9))
def test_the_cover_and_some_blanks_fill_the_last_sheet(printed):
    cover, *blanks = extra_pieces(printer(bubbles_deck()), printed, 9)
    assert cover.front["kind"] == "cover"
    assert {blank.front["kind"] for blank in blanks} == {"bubble", "picture"}
    assert 6 <= len(blanks) < 15
    assert (printed + 1 + len(blanks)) % 9 == 0


@pytest.mark.parametrize(
    ("deck", "size", "phrases"),
    [
        (bubbles_deck(cards=["a"]), "a4", ["game master", "number two wins", "no network"]),
        (story_deck(["a"]), "letter", ["game master", "And that’s how", "wasp"]),
        (bubbles_deck(cards=["a"], language="de"), "letter", ["Spielleiter", "Nummer zwei gewinnt"]),
        (story_deck(["a"], language="de"), "a4", ["Spielleiter", "Und so", "Marienkäfer"]),
    ],
)
def test_the_rules_take_one_page_at_the_end(deck, size, phrases):
    pdf = print_cards(deck, size).pdf
    assert paper.page_count(pdf) == 3
    rules = paper.text(pdf, 3)
    assert [phrase for phrase in phrases if phrase not in rules] == []


@pytest.mark.parametrize("name", ["bubbles-en", "bubbles-de"])
def test_large_print_is_black_and_18_points_even_for_the_longest_texts(name):
    deck = load_deck(name)

    def hardest(faces):
        longest_word = max(faces, key=lambda face: max(map(len, face.text.split())))
        return [max(faces, key=lambda face: len(face.text)).text, longest_word.text]

    bubbles = [Bubble(2 * index + 1, text) for index, text in enumerate(hardest(deck.bubbles))]
    sample = bubbles_deck(bubbles, hardest(deck.cards), deck.language)
    pdf = print_cards(sample, large=True, extras=False).pdf
    lines = [(size, colour) for size, colour, line in paper.styled_lines(pdf, 1) if "<b>" in line]
    assert min(size for size, _ in lines) >= 18
    assert {colour for _, colour in lines} == {"#000000"}
    assert len(paper.scan(paper.render(pdf, 1))) == 4


@pytest.mark.parametrize(
    ("size", "count", "first", "last"),
    [
        ("a4", 40, Box(9.7, 21.5, 55.4, 46.9), Box(154.6, 250.1, 200.3, 275.5)),
        ("letter", 32, Box(12.7, 12.7, 57.1, 44.4), Box(160.4, 235, 204.8, 266.7)),
    ],
)
def test_stickers_hold_only_number_and_code_within_their_labels(size, count, first, last):
    pdf = print_stickers(bubbles_deck(cards=["a cat"] * (count + 1)), size).pdf
    assert paper.page_count(pdf) == 2
    codes = paper.scan(paper.render(pdf, 1))
    for number, label in ((1, first), (count, last)):
        assert label.holds(codes[f"card {number}: a cat"])
        assert words_in(pdf, 1, label) == ["card", str(number)]
