import pytest
from hypothesis import given
from hypothesis import strategies as st

from voice_host.grammar.sounds import alike_pairs


def sound_alike(first, second, language):
    return any(alike_pairs((first, second), language))


@pytest.mark.parametrize(
    ("first", "second", "language"),
    [
        *(("Anna", "Hannah", "en"), ("Ben", "Ken", "en"), ("Jon", "John", "en"), ("Tim", "Tom", "en")),
        *(("Zoë", "zoe", "en"), ("Philip", "Filip", "en"), ("Chris", "Kris", "en"), ("Cleo", "Leo", "en")),
        *(("Katherine", "Catherine", "en"), ("Sara", "Sarah", "en"), ("Stephen", "Steven", "en")),
        *(("a knight", "the night", "en"), ("A grumpy llama.", "grumpy llamas", "en")),
        *(("Meier", "Mayer", "de"), ("der Wal", "die Wahl", "de"), ("Jörg", "Joerg", "de")),
        ("Zoé", "Zoe", "fr"),
    ],
)
def test_alike(first, second, language):
    assert sound_alike(first, second, language)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        *(("Anna", "Ben"), ("Ben", "Cleo"), ("Dora", "Oscar"), ("Anna", "Emma"), ("Al", "Bo"), ("A", "B")),
        *(("room 7", "room 8"), ("a grumpy llama", "a grumpy farmer"), ("?", "!"), ("猫", "犬")),
    ],
)
def test_not_alike(first, second):
    assert not sound_alike(first, second, "en")


@given(st.lists(st.text("abekst ", max_size=4), max_size=6), st.sampled_from(["en", "de"]))
def test_a_list_gives_only_pairs_that_are_alike_and_misses_no_text(texts, language):
    pairs = list(alike_pairs(texts, language))
    assert all(sound_alike(texts[later], texts[earlier], language) for earlier, later in pairs)
    for later, text in enumerate(texts):
        if any(sound_alike(text, other, language) for other in texts[:later]):
            assert any(later in pair for pair in pairs)
