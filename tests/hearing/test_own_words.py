"""Commands in the speaker's own words: the policy on scripted wordings, then real Whisper in a room."""

import math

import numpy as np
import pytest

from benchmarks.understanding.rows import Scene
from tests.hearing.speaking import listening, recording, say
from voice_host.audio.types import SAMPLE_RATE
from voice_host.config import ListeningSettings
from voice_host.grammar.spelling import fold
from voice_host.recognition.context import Context
from voice_host.recognition.engines import open_recogniser
from voice_host.recognition.policy import decide
from voice_host.recognition.recogniser import HeardWording, Hypothesis, Recognition, Request
from voice_host.recognition.utterance import hear_utterance
from voice_host.session.moments import listening_for

# A trumpet full of gravy, a bucket of dribble, and a getaway snail.
LAID = 'bubbles --players "Anna,Rohan,Cleo,Sanjay" | bubble 3 | card 128 | card 21 | card 123'
VERDICT = listening_for(Scene("en", LAID).moment)
CARDS = listening_for(Scene("en", "bubbles | bubble 3").moment)
NAMES = listening_for(Scene("en", 'bubbles --players ""').moment)


def decided(*wordings, found=None, odds=3.0, lead=5.0, unclear=False, loud=False, grammars=VERDICT, after=""):
    """`found` is the expected sentence that the search has found. Gives the action and the commands."""
    match = found and grammars.answers.parse(found)
    is_free = bool(found and grammars.answers.analyse(found).free_spans)
    hypotheses = (Hypothesis(match, found, odds, lead, has_free_text=is_free, after=after),) if found else ()
    worded = tuple(
        HeardWording(*one) if isinstance(one, tuple) else HeardWording(one, 1.0, 0.0) for one in wordings
    )
    context = Context(grammars, asked=True, woken=False, before="", gap=math.inf, faint=False, loud=loud)
    decision = decide(Recognition(worded[0].text, hypotheses, False, unclear, worded), context)
    matches = [one for one in (decision.match, *decision.then) if one]
    return decision.action.name, *((one.intent, *dict(one.slots).values()) for one in matches)


def test_a_wording_is_obeyed_asked_about_or_dropped_by_how_well_it_fits_the_sound():
    results = [decided(("the snail gets my vote", 1.0, behind)) for behind in (5, 20, 40)]
    assert results == [("ACT", ("verdict", 3)), ("ASK", ("verdict", 3)), ("IGNORE",)]


def test_wordings_that_mean_the_same_add_up_and_a_rival_meaning_draws_a_question():
    first = ("the snail gets my vote", 0.5, 0)
    assert decided(first, ("the snail has my vote", 0.4, 0)) == ("ACT", ("verdict", 3))
    assert decided(first, ("the gravy gets my vote", 0.4, 0)) == ("ASK", ("verdict", 3))


def test_a_sentence_that_the_search_finds_inside_talk_is_not_obeyed():
    assert decided("I knew she would pick the snail", found="I pick the snail", odds=1) == ("IGNORE",)
    assert decided("Oh come on", found="number one", odds=0.8, unclear=True) == ("ASK", ("verdict", 1))
    assert decided("Oh come on", found="number one", odds=3, unclear=True) == ("ACT", ("verdict", 1))


def test_one_more_word_may_make_talk_of_a_sentence_and_a_doubtful_one_gives_way_to_clear_talk():
    assert decided("If the snail wins", found="the snail wins") == ("ASK", ("verdict", 3))
    assert decided("Chapter three", found="number three", odds=0) == ("IGNORE",)
    assert decided("Chapter three", found="number three", odds=0, unclear=True) == ("ASK", ("verdict", 3))


def test_wordings_that_lack_a_long_word_of_the_searchs_have_misheard_it():
    heard = decided("and it it's a swim suit", found="a knitted swimsuit", odds=1.5, grammars=CARDS)
    assert heard == ("ACT", ("cards", 56))


def test_a_caption_said_over_and_over_does_not_fit_long_speech():
    assert decided((" and ".join(["the getaway snail"] * 4), 1.0, 40)) == ("IGNORE",)


def test_a_wording_may_add_to_what_the_search_has_found_but_not_quietly_replace_it():
    both = decided("the snail wins, that was Rohan's", found="the snail wins")
    assert both == ("ACT", ("verdict", 3), ("owner", "Rohan"))
    assert decided("the gravy gets my vote", found="the snail wins") == ("ASK", ("verdict", 1))
    assert decided("Right, number one", found="read number one", lead=0.4) == ("ASK", ("read_one", 1))


def test_in_a_loud_room_a_wording_is_obeyed_only_if_the_search_has_found_it_too():
    assert decided("the snail gets my vote", loud=True) == ("ASK", ("verdict", 3))
    assert decided("the snail wins", found="the snail wins", odds=1, loud=True) == ("ACT", ("verdict", 3))


def test_a_thank_you_is_what_whisper_hears_in_noise_and_declines_nothing():
    italics = listening_for(Scene("en", "bubbles | bubble 17").moment)
    assert decided("Thank you.", grammars=italics) == ("IGNORE",)


def test_no_wording_makes_the_host_sure_of_a_number_that_the_search_doubts():
    assert decided("card 50", found="card 50", lead=0.1, grammars=CARDS) == ("ASK", ("cards", 50))
    assert decided("29.", found="29", odds=0.8, grammars=CARDS) == ("ASK", ("cards", 29))
    assert decided("first up is card 50", unclear=True, grammars=CARDS) == ("ASK", ("cards", 50))


def test_a_list_of_names_is_kept_as_heard_and_yields_to_another_command():
    names = "Ina, Olu and Bea"
    assert decided("Anna, Olu and Bea", found=names, grammars=NAMES) == ("ACT", ("players", names))
    length = "We'll play for half an hour"
    assert decided(length, found=length, grammars=NAMES) == ("ACT", ("minutes", 30))


def test_a_recogniser_with_no_wordings_has_its_transcript_read_but_not_weighed_twice():
    context = Context(VERDICT, asked=True, woken=False, before="", gap=math.inf, faint=False, loud=False)
    assert decide(Recognition("the snail gets my vote"), context).sure
    doubted = Hypothesis(VERDICT.answers.parse("number two wins"), "number two wins", -2, 5)
    assert not decide(Recognition("number two wins", (doubted,)), context).counts


@pytest.fixture(scope="module")
def whisper():
    return open_recogniser(ListeningSettings(engine="whisper"), "en")


def in_a_room(text, voice):
    length = SAMPLE_RATE // 2
    echo = np.random.default_rng(0).normal(0, 0.02, length) * np.exp(-np.arange(length) / 1300)
    echo[0] = 1
    return np.convolve(say(text, voice), echo).astype(np.float32) / 2


def test_the_words_on_the_table_are_heard_where_whisper_alone_writes_others(whisper):
    lines = [
        ("gravy wins, that was Rohan's", "slt"),
        ("dribble takes it, Sanjay played that", "awb"),
        ("go on then, the getaway snail, and that's Cleo's", "slt"),
    ]
    wrong = {"free": 0, "guided": 0}
    for text, voice in lines:
        request = Request(VERDICT.answers, expected_words=VERDICT.expected_words)
        heard = whisper.recognise(recording(0.2, in_a_room(text, voice)), request)
        for kind, words in (("free", heard.transcript), ("guided", heard.wordings[0].text)):
            wrong[kind] += len(set(fold(text).split()) - set(fold(words).split()))
    assert wrong["guided"] < wrong["free"] / 2


@pytest.mark.parametrize(
    ("parts", "commands"),
    [
        (["gravy wins, that was Rohan's"], [("verdict", 1), ("owner", "Rohan")]),
        (["They are all so good.", 0.9, "But the snail gets my vote."], [("verdict", 3)]),
        (["Game master, could we take a little break"], [("pause",)]),
        (["I bet she picks the snail"], []),
        (["Does anybody want some more gravy"], []),
    ],
)
def test_own_words_are_obeyed_and_banter_is_not(whisper, parts, commands):
    parts = [in_a_room(part, "rms") if isinstance(part, str) else part - 0.5 for part in parts]
    heard = listening(whisper, VERDICT, asked=True).run([recording(0.6, *parts, 1.5)])
    matches = [match for one in heard if one.sure for match in (one.match, *one.then)]
    assert [(one.intent, *dict(one.slots).values()) for one in matches if one.intent != "wake"] == commands


def test_a_seat_gets_the_words_on_the_table_too(whisper):
    heard = hear_utterance(whisper, recording(0.4, in_a_room("gravy wins, that was Rohan's", "slt")), VERDICT)
    assert heard.sure and {"gravy", "rohans"} <= set(fold(heard.text).split())


def test_a_caption_inside_a_doubtful_remark_is_only_asked_about():
    heard = ("You are the emotional onion.",)
    assert decided(*heard, found="the emotional onion", odds=1.3, grammars=CARDS)[0] != "ACT"
    assert decided("The emotional onion.", found="the emotional onion", odds=1.3, grammars=CARDS)[0] == "ACT"


def test_an_answer_inside_an_unclear_longer_remark_is_only_asked_about():
    assert decided("The snail, who would pick that?", found="the snail", unclear=True)[0] == "ASK"


def test_a_template_keeps_its_meaning_after_other_talk():
    own_box, talk = listening_for(Scene("en", "bubbles --deck none").moment), "We had toast for breakfast."
    decision = decided(f"{talk} One point to Ben.", found="One point to Ben.", after=talk, grammars=own_box)
    assert decision == ("ACT", ("points", "Ben", 1))
