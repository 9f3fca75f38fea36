import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voice_host.grammar.automaton import BREAK, Grammar, Match
from voice_host.grammar.nodes import Compiler, End, Fork, TemplateError
from voice_host.grammar.spelling import fold
from voice_host.grammar.vocabulary import FreeText, Vocabulary

NUMBERS = [("7", 7), ("seven", 7), ("ninety", 90), ("ninety-seven", 97)]


def make(lists=None, **intents):
    compiler = Compiler({"more": "[and] {number} [<more>]"})
    root = Fork([compiler.before(template, End(intent)) for intent, template in intents.items()])
    known = {"number": Vocabulary.of(NUMBERS, unbroken=True), "words": FreeText(3)}
    return Grammar(root, known | (lists or {}))


GRAMMAR = make(cards="card[s] {number} [<more>]", use="use ({number}|{words}) [now]", stop="(stop;it) [now]")


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("Card 7.", Match("cards", (("number", 7),))),
        ("cards ninety seven", Match("cards", (("number", 97),))),
        ("cards ninety, seven", Match("cards", (("number", 90), ("number", 7)))),
        ("use seven", Match("use", (("number", 7),))),
        ("Use Änna's hat now", Match("use", (("words", "Änna's hat"),))),
        ("it stop", Match("stop")),
        ("use a very big hat", None),
        ("card", None),
        ("cardseven", None),
        ("", None),
    ],
)
def test_meanings(text, meaning):
    assert GRAMMAR.parse(text) == meaning


def test_free_text_is_found_in_the_text():
    assert GRAMMAR.analyse("use my hat now").free_spans == [(4, 10)]


@pytest.mark.parametrize("template", ["(open", "<missing>"])
def test_a_wrong_template_is_refused(template):
    with pytest.raises(TemplateError):
        make(wrong=template)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(
        st.sampled_from(["card", "s", " ", " ", ",", "7", "seven", "ninety", "and", "stop", "it", "now"])
    )
)
def test_the_automaton_accepts_what_the_parser_does(parts):
    for text in ("".join(parts), " ".join(["card", *parts])):
        state = GRAMMAR.start.after(text.replace(",", BREAK))
        assert bool(state and state.is_complete) == bool(GRAMMAR.parse(text))


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(["use", "hat", "seven", "ninety", "now", "to", "and", ","]), max_size=6))
def test_the_two_agree_on_free_text_too(words):
    grammar = make({"words": FreeText()}, use="use ({number}|{words}) [now]", give="{words} to {words}")
    states = {grammar.start}
    for word in words:
        states = {state.after(f" {word}") for old in states for state in (old, old.opening) if state} - {None}
    assert any(state.is_complete for state in states) == bool(grammar.parse(" ".join(words)))


def test_the_limit_on_free_text_counts_words_as_written():
    assert GRAMMAR.parse("use Anna-Lena Meier-Schulz") == Match("use", (("words", "Anna-Lena Meier-Schulz"),))


def test_only_a_loose_state_follows_free_text():
    state = GRAMMAR.start.after("use")
    assert state.after(" hat") is None
    assert state.opening.after(" hat").is_complete
    assert GRAMMAR.start.opening is None


def test_a_sentence_may_grow_only_by_words_that_change_its_meaning():
    assert GRAMMAR.start.after("card seven").may_grow
    assert not GRAMMAR.start.after("stop it").may_grow


def test_a_huge_list_is_walked_without_being_listed():
    captions = Vocabulary.of((f"A llama called {number}", number) for number in range(30_000))
    grammar = make({"caption": captions}, card="{caption}")
    assert grammar.start.after(fold("a llama called 2999")).letters == set("0123456789 ,")
    assert grammar.parse("a llama called 29999") == Match("card", (("caption", 29999),))
