"""The listener's state machine, with scripted hypotheses and no audio."""

import logging
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.hearing.speaking import moment
from voice_host.grammar.grammars import Interpretation
from voice_host.grammar.spelling import fold
from voice_host.recognition.listener import Listener, State
from voice_host.recognition.recogniser import Hypothesis, Recognition
from voice_host.recognition.segmenter import Segment, frames

ROUND = moment(
    {"number {number} wins": "wins", "card {number}": "card", "I have {number}": "drew"},
    {"{player}": "owner"},
)


class Script:
    """Its recogniser hears just what was said, with the scores that each line is given."""

    def __init__(self, grammars=ROUND, asked=False):
        self.listener = Listener(self._recognise, answer_seconds=6)
        self.listener.listen_for(grammars)
        if asked:
            self.listener.open_answers()
        self.reported, self._lines = [], []

    def says(self, text, pause=2.0, peak=-20, odds=4.0, lead=5.0, primed_odds=None):
        """With `primed_odds`, the line is unclear, and those are its odds at a second look."""
        listener = self.listener
        segment = Segment(listener.now, listener.now + frames(0.6), peak)
        self._lines.append((segment, text, odds, lead, primed_odds))
        listener.now = segment.end + frames(0.24)
        self._note(listener.segment_ended(segment))
        return self.waits(pause - 0.24)

    def waits(self, seconds):
        for _ in range(frames(seconds)):
            self.listener.now += 1
            self._note(self.listener.silence())
        return self

    def _note(self, attempt):
        if attempt:
            self.reported.append(attempt.decision.text + ("" if attempt.decision.sure else "?"))

    def _recognise(self, segment, request):
        lines = [line for line in self._lines if segment.start <= line[0].start < segment.end]
        text = " ".join(line[1] for line in lines).strip()
        *_, odds, lead, primed_odds = lines[-1]
        state, hypotheses = request.whole.start.after(fold(text)), ()
        if match := request.whole.parse(text):
            odds = primed_odds if request.thorough else odds
            hypotheses = (Hypothesis(match, text, odds, lead, state.may_grow),)
        return Recognition(text, hypotheses, bool(text and state and not match), primed_odds is not None)


def test_a_command_is_held_until_its_pause_has_lasted():
    script = Script().says("number two wins", pause=0.26)
    assert (script.listener.state, script.reported) == (State.HOLDING, [])
    script.waits(0.1)
    assert (script.listener.state, script.reported) == (State.IDLE, ["number two wins"])


@pytest.mark.parametrize(
    ("scores", "reported"),
    [({}, ["card nine"]), ({"odds": 1}, ["card nine?"]), ({"lead": 0.5}, ["card nine?"]), ({"odds": 0}, [])],
)
def test_the_scores_decide_between_acting_asking_and_ignoring(scores, reported):
    assert Script().says("card nine", **scores).reported == reported


def test_a_bare_answer_waits_for_the_remark_that_it_may_open():
    assert Script(asked=True).says("Ben", pause=0.5).says("how could you").reported == []
    assert Script(asked=True).says("Ben").reported == ["Ben"]


def test_a_sentence_may_pause_for_thought():
    assert Script().says("card", pause=1.2).says("nine").reported == ["card nine"]
    assert Script().says("card", pause=2).says("nine").reported == []


@pytest.mark.parametrize(
    ("text", "peak", "reported"),
    [("every time", -20, []), ("every time", -30, ["number two wins"]), ("", -20, ["number two wins"])],
    ids=["the speaker goes on", "a quieter voice", "a clatter"],
)
def test_what_follows_a_held_command(text, peak, reported):
    assert Script().says("number two wins", pause=0.26).says(text, peak=peak).reported == reported


def test_two_commands_in_a_row_both_count():
    assert Script().says("card nine", pause=0.26).says("card ten").reported == ["card nine", "card ten"]


def test_a_command_within_someones_sentence_is_ignored():
    assert Script().says("and then she said", pause=1).says("number two wins").reported == []


def test_a_bare_answer_counts_only_just_after_the_question():
    assert Script(asked=True).says("Ben", pause=7).says("Anna").reported == ["Ben"]


def test_the_wake_word_opens_one_sentence():
    assert Script().says("game master").says("undo").says("undo").reported == ["game master", "undo"]


@pytest.mark.parametrize(
    ("odds", "primed_odds", "state", "reported"),
    [
        (0.2, None, State.HOLDING, ["I have nine?"]),
        (0.2, 2.2, State.DOUBTFUL, ["I have nine"]),
        (0.2, -5, State.DOUBTFUL, ["I have nine?"]),
        (-5, 2.2, State.UNCLEAR, ["I have nine"]),
        (-5, -5, State.UNCLEAR, []),
    ],
)
def test_only_unclear_speech_gets_a_second_look(odds, primed_odds, state, reported):
    script = Script(asked=True).says("I have nine", pause=0.26, odds=odds, primed_odds=primed_odds)
    assert script.listener.state is state
    assert (script.waits(2).reported, script.listener.state) == (reported, State.IDLE)


@pytest.mark.parametrize("is_private", [False, True])
def test_the_log_says_why_and_keeps_secrets(caplog, is_private):
    with caplog.at_level(logging.DEBUG, "voice_host"):
        Script(replace(ROUND, is_private=is_private)).says("card nine", lead=0.5)
    assert "ASK, because a rival is too close" in caplog.text
    assert ("'card nine' (card): odds 4.0, lead 0.5" in caplog.text) == ("nine" in caplog.text) != is_private


_LINES = st.fixed_dictionaries(
    {
        "text": st.sampled_from(["card", "nine", "card ten", "Ben", "game master", "undo", "hello", ""]),
        "pause": st.sampled_from([0.24, 0.36, 0.5, 1.0, 2.0]),
        "peak": st.sampled_from([-20, -30]),
        "odds": st.sampled_from([-5, 0.2, 4]),
        "primed_odds": st.sampled_from([None, -5, 3]),
    }
)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(_LINES, max_size=8))
def test_any_talk_takes_only_listed_transitions_and_ends_idle(lines):
    script = Script(asked=True)
    for line in lines:
        script.says(**line)
    assert script.waits(1).listener.state is State.IDLE
    assert len(script.reported) <= len(lines)


def _interpreting(transcript, asked, woken):
    """Any sentence that ends in "nine" is that card, and it is sure just after a question."""
    match = ROUND.phrases.parse("card nine")
    return (
        Interpretation((match,), transcript, asked, 0.9, "scripted") if transcript.endswith("nine") else None
    )


@pytest.mark.parametrize(
    ("asked", "scores", "reported"),
    [(True, {}, ["make it nine"]), (False, {}, ["make it nine?"]), (False, {"primed_odds": 0}, [])],
    ids=["just after a question", "later", "later and unclear"],
)
def test_a_transcript_that_fits_no_grammar_is_interpreted(asked, scores, reported):
    script = Script(replace(ROUND, interpret=_interpreting), asked)
    assert script.says("make it nine", **scores).reported == reported


def test_a_transcript_in_the_middle_of_talk_is_not_interpreted():
    script = Script(replace(ROUND, interpret=_interpreting), asked=True)
    script.says("what a night", pause=2.0).says("she said", pause=1.0)
    assert script.says("make it nine").reported == []


def test_the_first_remark_after_a_question_is_read_whole_across_a_pause():
    script = Script(replace(ROUND, interpret=_interpreting), asked=True)
    assert script.says("hard to say", pause=1.0).says("nine").reported == ["hard to say nine"]


def test_two_unclear_tries_at_the_same_answer_add_up():
    assert Script(asked=True).says("card nine", odds=-1.5).says("card nine", odds=-1.5).reported == [
        "card nine?"
    ]
    assert Script(asked=True).says("card nine", odds=-1.5).says("card ten", odds=-1.5).reported == []
