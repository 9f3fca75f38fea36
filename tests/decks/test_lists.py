"""Text files with one card to a line."""

import pytest

from tests.decks.making import BUBBLES, CARDS, PROMPTS, texts
from voice_host.cli.games import load_deck


def lines(*runs):
    return "\n".join(line for run in runs for line in ([run] if isinstance(run, str) else run)) + "\n"


ONE_FILE = {
    "blank between": lines(PROMPTS, "", CARDS),
    "nothing between": lines(PROMPTS, CARDS),
    "cards first": lines(CARDS, PROMPTS),
    "double spaced": "\n\n".join(PROMPTS + CARDS),
    "title": lines("Our party deck", "", PROMPTS, "", CARDS),
    "comments": lines("# Made by Anna", PROMPTS, "-----", "// the good ones", CARDS),
    "Markdown": lines(
        "# Party",
        "## Black cards",
        [f"- {text}" for text in PROMPTS],
        "## White cards",
        [f"- {text}" for text in CARDS],
    ),
    "numbered": lines([f"{number}. {text}" for number, text in enumerate(PROMPTS + CARDS, 1)]),
    "brackets": lines("[Antworten]", CARDS, "[Fragen]", PROMPTS),
    "colons": lines("Party", "Bubbles:", PROMPTS, "Cards:", CARDS),
    "bare headings": lines("Party", "QUESTIONS", PROMPTS, "ANSWERS", CARDS),
    "indented": lines([f"\t{text}\t" for text in PROMPTS + CARDS]),
    "fenced": lines("```text", PROMPTS, CARDS, "```"),
    "mixed": lines(*(pair for pair in zip(CARDS, PROMPTS, strict=False)), CARDS[6:]),
}


@pytest.mark.parametrize("layout", ONE_FILE)
def test_a_whole_deck_in_one_file(save, imported, layout):
    assert texts(imported(save("cards.txt", ONE_FILE[layout]))) == (BUBBLES, CARDS)


def test_strays_stay_in_their_pile(save, imported):
    bubbles, cards = [*BUBBLES, "Make a wish."], ["Who, me?", *CARDS, "Wait for it..."]
    assert texts(imported(save("deck.txt", lines(bubbles, "", cards)))) == (bubbles, cards)


@pytest.mark.parametrize(
    "names", [("black.md.txt", "white.md.txt"), ("one.txt", "two.txt"), ("white.txt", "black.txt")]
)
def test_two_files_are_told_apart_by_content(save, imported, names):
    bubbles = ["Make a wish.", *BUBBLES, "Tell a lie."]
    cards = ["What, me worry?", *CARDS, "Why not?"]
    files = save(names[0], lines(bubbles)), save(names[1], lines(cards))
    assert texts(imported(*files)) == texts(imported(*reversed(files))) == (bubbles, cards)


def test_commas_in_sentences_separate_nothing(save, imported):
    bubbles = ["Well, well, ___.", "Oh, it is ___; run!", "Sorry, who?"]
    cards = ["Red, white, black", "1,000 bees", "Big, bad wolves", "Questions, questions"]
    assert texts(imported(save("a.txt", lines(bubbles)), save("b.txt", lines(cards)))) == (bubbles, cards)


def test_cards_that_look_like_headings_or_lists_are_cards(save, imported):
    cards = ["Green", "tea", "Questions", "#blessed", "1. FC Köln", "- sigh -", "Text", "cards = [1]"]
    assert texts(imported(save("a.txt", lines(BUBBLES)), save("b.txt", lines(cards)))) == (BUBBLES, cards)


def test_lists_without_gaps_go_by_their_names_or_a_flag(save, imported, refusal):
    deck = (["Absurd", "Cosy"], ["Bagpipes", "Tea"])
    assert texts(imported(save("red.txt", lines(deck[1])), save("green.txt", lines(deck[0])))) == deck
    files = save("a.txt", lines(deck[1])), save("b.txt", lines(deck[0]))
    assert "--bubbles" in refusal(*files)
    assert texts(imported(*files, "--bubbles", "b.txt")) == deck


def test_the_other_half_is_the_one_with_the_same_name(save):
    save("kids-white.md.txt", "a pony")
    save("party-white.md.txt", lines(CARDS))
    deck = load_deck(save("party-black.md.txt", lines(PROMPTS)))
    assert (deck.name, texts(deck)) == ("party", (BUBBLES, CARDS))


def test_two_whole_decks_are_joined(save, imported):
    more = ["I like ___.", "Beware of ___."], ["tea", "jam"]
    deck = imported(save("a.txt", lines(PROMPTS, CARDS)), save("b.txt", lines(*more)))
    assert texts(deck) == (BUBBLES + more[0], CARDS + more[1])
