import pytest
from hypothesis import given
from hypothesis import strategies as st

from voice_host.grammar.word_model import EDGE, WordModel, count_pairs

WORDS = ["the", "then", "they", "wins", "win", "a"]
SENTENCES = st.lists(st.lists(st.sampled_from(WORDS), min_size=1, max_size=4), min_size=1, max_size=6)


@given(SENTENCES, SENTENCES, SENTENCES, st.sampled_from([*WORDS, EDGE, "unknown"]))
def test_the_chances_after_any_word_add_up_to_one_and_so_do_those_of_beginnings(some, others, texts, before):
    model = WordModel([(0.7, count_pairs(some)), (0.01, count_pairs(others))], {}, texts)
    assert sum(model.chance(before, word) for word in [*WORDS, EDGE]) == pytest.approx(1)
    starting = sum(model.chance(before, word) for word in ("the", "then", "they"))
    assert model.chance_of_beginning(before, "th") == pytest.approx(starting)


def test_what_was_counted_with_a_class_holds_for_each_of_its_members():
    pairs = count_pairs([["the", "<caption>", "wins"]] * 9 + [["the", "end"]])
    captions = {"<caption>": {"grumpy": 0.5, "llama": 0.5}}
    model = WordModel([(1, pairs)], captions, [["a", "grumpy", "llama"]])
    assert model.chance("the", "llama") == model.chance("the", "grumpy") > 3 * model.chance("the", "end")
    assert model.chance("llama", "wins") > 0.8
    assert model.chance("grumpy", "llama") > 10 * model.chance("llama", "grumpy")
    assert model.chance("the", "<caption>") == model.chance("the", "lama") == 0
