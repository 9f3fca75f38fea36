"""When the listener searches again. The recogniser gives set readings, which no voice would do reliably."""

import pytest

from tests.hearing.speaking import listening, moment, recording
from voice_host.grammar.automaton import Match
from voice_host.recognition.recogniser import Hypothesis, Recognition


class SurerWhenPrimed:
    def __init__(self, unclear):
        self._unclear = unclear

    def recognise(self, samples, wanted):
        guess = Hypothesis(
            Match("drew", (("number", 9),)), "I have nine.", 2.2 if wanted.thorough else 0.2, 5
        )
        return Recognition("I have none.", guess, unclear=self._unclear)


@pytest.mark.parametrize("unclear", [False, True])
def test_priming_settles_a_doubt_only_about_speech_that_was_hard_to_make_out(unclear):
    listener = listening(SurerWhenPrimed(unclear), moment({}, bare={"I have {number}": "drew"}), asked=True)
    assert [heard.sure for heard in listener.feed(recording(0.6, "I have none", 1.5))] == [unclear]
