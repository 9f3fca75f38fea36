import pytest
from hypothesis import given
from hypothesis import strategies as st

from voice_host.engine.cards import GAP
from voice_host.games.bubbles.cards import Bubble, PictureCard
from voice_host.games.bubbles.fill import Capitals, fill

AS_PRINTED = ["Cold spaghetti.", "A grumpy llama.", "Living in Paris.", "Rock & roll.", "Why?"]


def read(text, caption, language="en", **bubble):
    capitals = Capitals([PictureCard(n, printed) for n, printed in enumerate(AS_PRINTED)])
    card = caption if isinstance(caption, PictureCard) else PictureCard(1, caption)
    return fill(Bubble(1, text, **bubble), [card], language, capitals=capitals)


@pytest.mark.parametrize(
    ("text", "caption", "sentence"),
    [
        ("My bag is full of ___.", "Cold spaghetti.", "My bag is full of cold spaghetti."),
        ("___ spoilt it.", "a grumpy llama", "A grumpy llama spoilt it."),
        ("Oh no! ___ again.", "a grumpy llama", "Oh no! A grumpy llama again."),
        ("Well... ___, I guess.", "A grumpy llama.", "Well... a grumpy llama, I guess."),
        ("It runs on my ___.", "An accordion.", "It runs on my accordion."),
        ("Meet my new ___.", "The moon.", "Meet my new moon."),
        ("Meet Grandma's ___.", "A goat.", "Meet Grandma's goat."),
        ("It's ___!", "A goat.", "It's a goat!"),
        ("I want a ___ sandwich.", "An accordion.", "I want an accordion sandwich."),
        ("I want an ___ sandwich.", "A unicorn.", "I want a unicorn sandwich."),
        ("I want a(n) ___ hat.", "Orange peel.", "I want an orange peel hat."),
        ("I gave her ___.", "A goat.", "I gave her a goat."),
        ("I like ___.", "Aunt Zoë's slippers.", "I like Aunt Zoë's slippers."),
        ("I like ___.", "Paris in spring.", "I like Paris in spring."),
        ("I like ___.", "NASA.", "I like NASA."),
        ("I like ___.", "Marie Curie.", "I like Marie Curie."),
        ("I like ___.", "The U.S.", "I like the U.S."),
        ("I like ___.", "Why?", "I like why?"),
        ("I like ___, really.", "Why?", "I like why, really."),
        ("We are visiting ___.", "Paris.", "We are visiting Paris."),
        ("We are visiting ___.", "Italy.", "We are visiting Italy."),
        ("I like ___.", "Beijing duck.", "I like Beijing duck."),
        ("I like ___.", "French toast.", "I like French toast."),
        ("I like ___.", "New York.", "I like New York."),
        ("I like ___.", "Meeting Elvis.", "I like meeting Elvis."),
        ("I like ___.", "Shuffling along.", "I like shuffling along."),
        ("I like ___.", "Puppies!", "I like puppies!"),
        ("___ made the bus late.", "Why?", "Why made the bus late."),
        ("___ made the bus late.", "Puppies!", "Puppies made the bus late."),
        ("___ made the bus late.", "Wait for it...", "Wait for it made the bus late."),
        ("It was ___'s fault.", "Elvis!", "It was Elvis's fault."),
        ('She said "___" and left.', "Why?", 'She said "why?" and left.'),
        ("Soggy", "A wet sock", "Soggy. A wet sock."),
        ("Coming soon:", "A wet sock", "Coming soon: A wet sock."),
        ("I like ___", "Goats.", "I like goats."),
        ("I never expected ___!", "Rock & roll.", "I never expected rock & roll!"),
        ("What woke you?", "an accordion", "What woke you? An accordion."),
        ("I like ___.", r"\1 {x} ___", r"I like \1 {x} ___."),
    ],
)
def test_a_fill_reads_as_a_person_would_read_it(text, caption, sentence):
    assert read(text, caption) == sentence


def test_a_deck_in_lower_case_keeps_the_capitals_that_it_has():
    cards = [PictureCard(1, "Mars on toast"), PictureCard(2, "a goat")]
    assert (
        fill(Bubble(1, "I like ___."), cards[:1], "en", capitals=Capitals(cards)) == "I like Mars on toast."
    )


def test_the_deck_shows_that_a_rare_word_is_common():
    cards = [PictureCard(1, "Quokkas."), PictureCard(2, "Perth.")]
    capitals = Capitals(cards, [Bubble(1, "Even quokkas like ___.")])
    assert fill(Bubble(1, "___ and ___ and ___."), [cards[1], *cards], "en", capitals=capitals) == (
        "Perth and quokkas and Perth."
    )


def test_one_card_fills_every_gap():
    assert read("I want ___, lovely ___.", "Soup.", one_card=True) == "I want soup, lovely soup."


def test_verbs_agree_and_a_gap_can_ask_for_the_bare_noun():
    socks = PictureCard(1, "wet socks", plural=True)
    assert read("___ is here.", socks, plural="___ are here.") == "Wet socks are here."
    assert read("One more ___!", "a goat", gaps=("bare",)) == "One more goat!"


@pytest.mark.parametrize(
    ("text", "case", "forms", "sentence"),
    [
        ("Ich muss zu ___.", "dat", {"dat": "dem Zahnarzt"}, "Ich muss zum Zahnarzt."),
        ("Zu ___ gehe ich.", "dat", {"dat": "dem Zahnarzt"}, "Zum Zahnarzt gehe ich."),
        ("Nie ohne ___!", "acc", {"acc": "den Zahnarzt"}, "Nie ohne den Zahnarzt!"),
        ("Ich muss zu ___.", "dat", {}, "Ich muss zu der Zahnarzt."),
    ],
)
def test_german_takes_the_case_that_the_gap_names(text, case, forms, sentence):
    assert read(text, PictureCard(1, "der Zahnarzt", forms=forms), "de", gaps=(case,)) == sentence


def test_an_empty_gap_is_one_word():
    assert fill(Bubble(1, "___ and ___."), [], "en") == "Blank and blank."
    assert fill(Bubble(1, "Ich mag ___."), [], "de") == "Ich mag Lücke."


def test_a_swap_keeps_one_article():
    bubble = Bubble(1, "I sold my old piano for ___.", italic="piano")
    assert fill(bubble, [], "en", swap="a giraffe") == "I sold my old giraffe for blank."


@given(st.text(max_size=20), st.text(max_size=20), st.text(max_size=20), st.sampled_from(["en", "de", "xx"]))
def test_any_text_can_be_filled(before, caption, after, language):
    assert "zebra" in read(f"{before}{GAP}{after}", f"{caption} zebra", language).lower()
