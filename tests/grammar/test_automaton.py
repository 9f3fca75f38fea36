import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voice_host.grammar.automaton import BREAK
from voice_host.grammar.nodes import Compiler, End, Fork, TemplateError
from voice_host.grammar.spelling import fold
from voice_host.grammar.vocabulary import FreeText, Vocabulary
from voice_host.grammar.walk import Grammar, Match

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
    assert GRAMMAR.start.after("use my hat now").free_spans() == [(4, 10)]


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
        state = GRAMMAR.automaton.start.after(text.replace(",", BREAK))
        assert bool(state and state.is_complete) == bool(GRAMMAR.parse(text))


def test_only_a_loose_state_follows_free_text():
    state = GRAMMAR.automaton.start.after("use")
    assert state.after(" hat") is None
    assert state.opening.after(" hat").is_complete
    assert GRAMMAR.automaton.start.opening is None


def test_a_sentence_may_grow_only_by_words_that_change_its_meaning():
    assert GRAMMAR.automaton.start.after("card seven").may_grow
    assert not GRAMMAR.automaton.start.after("stop it").may_grow


def test_a_huge_list_is_walked_without_being_listed():
    captions = Vocabulary.of((f"A llama called {number}", number) for number in range(30_000))
    grammar = make({"caption": captions}, card="{caption}")
    assert grammar.automaton.start.after(fold("a llama called 2999")).letters == set("0123456789 ,")
    assert grammar.parse("a llama called 29999") == Match("card", (("caption", 29999),))
