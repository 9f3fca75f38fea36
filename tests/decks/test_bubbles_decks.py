"""What the built-in Bubbles decks promise to players, to the recognisers and to the fill code."""

import re
from collections import Counter
from itertools import combinations

import pytest
from rapidfuzz import fuzz

from voice_host.cli.games import load_deck
from voice_host.engine.cards import GAP
from voice_host.games.bubbles.fill import fill
from voice_host.grammar.sounds import alike_pairs, sound_key
from voice_host.grammar.spelling import fold

ENGLISH = load_deck("bubbles-en")
GERMAN = load_deck("bubbles-de")

each_deck = pytest.mark.parametrize("deck", [ENGLISH, GERMAN], ids=lambda deck: deck.name)

# A caption is said in the same breath as numbers and commands, so it must hold neither.
RESERVED_WORDS = {
    "en": r"\d+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty|thirty|forty"
    r"|fifty|sixty|seventy|eighty|ninety|hundred|first|second|third|cards?|bubbles?|number|points?"
    r"|winner|wins|blank|undo|pause|stop|repeat|help|master",
    "de": r"\d+|eins|(zwei|zwo|drei|vier|funf|sechs|sieben|acht|neun|zehn|zwolf|hundert|dritt)\w*|elf"
    r"|erste\w?|karten?|sprechblase|nummer|punkte?|gewinnt|lucke|ruckgangig|pause|stopp|hilfe|spielleiter",
}
GERMAN_PREPOSITIONS = {
    "acc": {"ohne", "für", "gegen", "durch", "um"},
    "dat": {"mit", "zu", "von", "bei", "nach", "aus", "seit"},
}
GERMAN_ARTICLES = {
    "ein": [("einen", "einem"), ("ein", "einem")],
    "eine": [("eine", "einer")],
    "der": [("den", "dem")],
    "die": [("die", "der")],
    "das": [("das", "dem")],
}


def repeated(values):
    return [value for value, count in Counter(values).items() if count > 1]


def german_gaps():
    """Each gap's bubble, its case, and the word before it."""
    for bubble in GERMAN.bubbles:
        for case, before in zip(bubble.gaps, bubble.text.split(GAP), strict=False):
            yield bubble, case, "".join(before.lower().split()[-1:])


@each_deck
def test_a_deck_is_as_large_as_the_box(deck):
    assert [card.number for card in deck.cards] == list(range(1, 171))
    assert [bubble.number for bubble in deck.bubbles] == list(range(1, 121))


@each_deck
def test_nothing_comes_twice(deck):
    assert repeated(fold(bubble.text) for bubble in deck.bubbles) == []
    assert repeated(card.picture for card in deck.cards) == []


@each_deck
def test_each_picture_is_one_emoji(deck):
    # Joined sequences fall apart into several pictures in older fonts.
    emoji = re.compile("[\u2300-\u27bf\U0001f300-\U0001faff]\ufe0f?")
    assert [card for card in deck.cards if not emoji.fullmatch(card.picture)] == []


@each_deck
def test_captions_sound_different(deck):
    captions = [card.text for card in deck.cards]
    assert list(alike_pairs(captions, deck.language)) == []
    # A party blurs more than one sound, so the built-in decks keep a wider margin.
    keys = {caption: sound_key(caption, deck.language) for caption in captions}
    assert [(a, b) for a, b in combinations(captions, 2) if fuzz.ratio(keys[a], keys[b]) >= 70] == []


@each_deck
def test_captions_are_plain_words_that_are_no_numbers_or_commands(deck):
    reserved = re.compile(rf"\b({RESERVED_WORDS[deck.language]})\b")
    for card in deck.cards:
        assert re.fullmatch(r"[^\W\d_]+([ '-][^\W\d_]+)+", card.text)
        assert not reserved.search(fold(card.text)), card.text


@each_deck
def test_each_kind_of_text_is_there(deck):
    assert sum(bool(bubble.italic) for bubble in deck.bubbles) >= 15
    assert sum(bool(bubble.name) for bubble in deck.bubbles) >= 12
    assert sum(bubble.picks == 2 for bubble in deck.bubbles) >= 10


@each_deck
def test_the_bubbles_that_examples_use_are_ordinary(deck):
    for bubble in (*deck.bubbles[:10], deck.bubbles[22]):
        assert (bubble.text.count(GAP), bubble.swappable) == (1, ""), bubble.text


def test_the_cards_that_examples_use_keep_their_number():
    assert ENGLISH.cards[41].text == "a grumpy llama"
    assert GERMAN.cards[41].text == "ein müdes Lama"


@each_deck
def test_three_players_can_use_a_side_of_each_card(deck):
    for front, back in zip(deck.bubbles[::2], deck.bubbles[1::2], strict=True):
        assert 1 in (front.picks, back.picks), front.number


@each_deck
def test_words_to_swap_stand_once_in_each_wording(deck):
    for bubble in deck.bubbles:
        if bubble.swappable:
            assert not (bubble.italic and bubble.name), bubble.text
            assert bubble.text.count(bubble.swappable) == 1
            assert (bubble.plural or bubble.text).count(bubble.swappable) == 1


@each_deck
def test_no_pronoun_gives_away_the_gender_of_swapped_words(deck):
    gendered = {"en": r"he|him|his|she|her", "de": r"er|ih[mnr]\w*|sie|sein\w*"}[deck.language]
    for bubble in deck.bubbles:
        if bubble.swappable:
            assert not re.search(rf"\b({gendered})\b", bubble.text, re.IGNORECASE), bubble.text


def test_an_english_gap_before_a_singular_verb_has_a_plural_wording():
    subjects = [bubble for bubble in ENGLISH.bubbles if re.search(rf"{GAP} (is|was|has|does)\b", bubble.text)]
    assert subjects
    for bubble in subjects:
        assert re.search(rf"{GAP} (are|were|have|do)\b", bubble.plural), bubble.text


def test_an_english_gap_is_bare_exactly_after_a_possessive():
    for bubble in ENGLISH.bubbles:
        after_possessive = bool(re.search(rf"\b(my|your|our|their) {GAP}", bubble.text))
        assert bubble.gaps == (("bare",) if after_possessive else ()), bubble.text


def test_each_german_gap_names_a_case():
    for bubble in GERMAN.bubbles:
        assert len(bubble.gaps) == bubble.text.count(GAP) > 0, bubble.text
        assert set(bubble.gaps) <= {"nom", "acc", "dat"}, bubble.text


@pytest.mark.parametrize("wanted", GERMAN_PREPOSITIONS)
def test_a_german_gap_has_the_case_of_its_preposition(wanted):
    cases = {bubble.text: case for bubble, case, word in german_gaps() if word in GERMAN_PREPOSITIONS[wanted]}
    assert set(cases.values()) == {wanted}, cases


def test_a_german_subject_has_a_plural_wording():
    for bubble, case, word in german_gaps():
        if case == "nom" and word not in ("als", "wie") and not bubble.swappable:
            assert bubble.plural.count(GAP) == 1, bubble.text
            assert bubble.plural != bubble.text


def test_each_german_card_declines_its_article():
    for card in GERMAN.cards:
        assert set(card.forms) == {"acc", "dat"}, card.text
        article = card.text.split()[0]
        if article in GERMAN_ARTICLES:
            declined = (card.forms["acc"].split()[0], card.forms["dat"].split()[0])
            assert declined in ([("die", "den")] if card.plural else GERMAN_ARTICLES[article]), card.text


@pytest.mark.parametrize(
    ("deck", "number", "caption", "expected"),
    [
        (ENGLISH, 43, "a grumpy llama", "without my grumpy llama."),
        (ENGLISH, 43, "the world's slowest cheetah", "without my extremely slow cheetah."),
        (ENGLISH, 47, "a grumpy llama", "A grumpy llama is the reason"),
        (ENGLISH, 47, "penguins on strike", "Penguins on strike are the reason"),
        (GERMAN, 1, "ein müdes Lama", "mit einem müden Lama im Aufzug"),
        (GERMAN, 2, "der alte Löwe", "Ohne den alten Löwen kann"),
        (GERMAN, 3, "der Zahnarzt", "dich zum Zahnarzt!"),
        (GERMAN, 3, "die Mücke von letzter Nacht", "dich zur Mücke von letzter Nacht!"),
        (GERMAN, 3, "die Krümel unter dem Sofa", "dich zu den Krümeln unter dem Sofa!"),
        (GERMAN, 4, "streikende Pinguine", "sind nur streikende Pinguine."),
        (GERMAN, 46, "das Faxgerät aus dem Rathaus", "dich ins Faxgerät aus dem Rathaus!"),
    ],
    ids=lambda value: getattr(value, "name", None),
)
def test_a_fill_is_grammatical(deck, number, caption, expected):
    card = next(card for card in deck.cards if card.text == caption)
    assert expected in fill(deck.bubbles[number - 1], [card], deck.language)


@each_deck
def test_no_card_in_any_bubble_leaves_a_seam(deck):
    joints = {
        "en": r"(my|your|our|their|an?|the) (an?|the|my)",
        "de": r"(zu|von|bei|in|an) dem|zu der|(in|an) das",
    }
    seam = re.compile(rf"_|  |[.!?,] ?[.!?,]|(^|[.!?] )[a-zäöü]|\b({joints[deck.language]})\b")
    fills = (
        fill(bubble, [card] * bubble.picks, deck.language) for bubble in deck.bubbles for card in deck.cards
    )
    assert [sentence for sentence in fills if seam.search(sentence)] == []
