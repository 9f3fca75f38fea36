from tests.hearing.speaking import grammar
from voice_host.grammar.examples import examples


def test_each_intent_gives_its_first_wording_without_optional_parts():
    sentences = {"[please] (draw|pick) a [new] bubble": "draw", "next bubble": "draw", "that's all": "done"}
    assert examples(grammar(sentences)) == (["draw a bubble", "that's all"], [])


def test_slots_are_filled_and_short_lists_of_words_are_given_whole():
    moment = grammar({"card {number} for {player}": "give", "say {words}": "dictate"})
    (sentence,), words = examples(moment)
    assert moment.parse(sentence).intent == "give"
    assert words == ["Anna", "Ben", "Oscar"]
