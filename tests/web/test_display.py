"""The display keeps in step with the host's voice."""

import pytest

from tests.web.party import Party
from voice_host.engine.actor import KEYBOARD
from voice_host.engine.messages import Command
from voice_host.games.story.cards import COLOURS
from voice_host.recognition.events import Heard


class TalkingRoom:
    """A loudspeaker that talks until the test says that it has finished."""

    is_listening = can_hear = True
    is_speaking = False

    def __init__(self):
        self.description = {"engine": "whisper", "voice": "piper"}

    def respond(self, speech, grammars):
        self.is_speaking = self.is_speaking or bool(speech)

    def hush(self):
        self.is_speaking = False

    def adjust(self, *settings):
        pass

    prepare = acknowledge = adjust


def test_fills_appear_as_they_are_read():
    room = TalkingRoom()
    party = Party("bubbles --players Anna,Ben,Cleo,Dora", room)
    (anna,) = party.seat("Anna")
    party.types("bubble 1", "cards 5, 6 and 7")
    assert "fill-3" in anna.parts
    shown = []
    for _ in range(20):
        stage, captions = party.display["stage"], party.display["captions"]["list"]
        shown.append(len(stage["fills"]))
        if captions[-1]["text"].startswith("Number"):
            assert captions[-1]["text"] == f"Number {shown[-1]}: {stage['bubbles'][0][0]}"
        party.wait(1)
    assert list(dict.fromkeys(shown)) == [1, 2, 3]


def test_the_display_catches_up_when_the_voice_is_done():
    room = TalkingRoom()
    party = Party("bubbles --players Anna,Ben,Cleo,Dora", room)
    party.types("bubble 1", "cards 5, 6 and 7")
    assert party.display["ears"]["text"] == "Speaking"
    room.hush()
    party.wait(0)
    assert party.display["ears"]["text"] == "Listening"
    assert len(party.display["stage"]["fills"]) == 3
    assert party.display["phrases"]["list"][0] == "the winner is number 1"


def test_the_last_round_is_shown_before_the_winner():
    room = TalkingRoom()
    party = Party("bubbles --players Anna,Ben,Cleo --laps 1", room)
    party.types("one point to Ben", "one point to Cleo", "one point to Ben")
    assert party.display["stage"]["awards"] == "1 point to Ben!"
    party.wait(60)
    assert party.display["stage"]["headline"] == "Ben wins!"


def test_what_was_heard_is_captioned():
    party = Party("bubbles --players Anna,Ben,Cleo", TalkingRoom())
    party.terminal.heard = lambda text, sure: None
    match = party.evening.conversation.grammars().phrases.parse("bubble one")
    party.host.post(Heard(0, 1, "bubble one", match, True))
    assert [line["text"] for line in party.display["captions"]["list"]] == [
        "Heard: bubble one",
        party.terminal.lines[0],
    ]


def test_the_clock_counts_down():
    party = Party("bubbles --players Anna,Ben,Cleo --minutes 2")
    assert party.display["clock"] == "2 minutes left"
    party.evening.conversation.time_passed(61)
    party.wait(0)
    assert party.display["clock"] == "1 minute left"


@pytest.mark.parametrize("top", COLOURS)
@pytest.mark.parametrize("language", ["en", "de"])
def test_the_colour_that_is_suggested_fits(top, language):
    party = Party(f"story --players Anna,Ben --language {language}")
    for command in (
        Command.of("starts", player="Anna"),
        Command.of("colour", colour=top),
        Command("hand_over"),
    ):
        party.evening.conversation.submit(command, KEYBOARD)
    party.types("")
    party.types(party.display["phrases"]["list"][0])
    assert party.evening.table.state.phase == "telling"


def test_best_and_second_are_told_apart():
    party = Party("bubbles --players Anna,Ben,Cleo,Dora")
    (ben,) = party.seat("Ben")
    party.types("bubble 1", "cards 5, 6 and 7", "best is number three, second is number one")
    assert [fill["rank"] for fill in party.display["stage"]["fills"]] == ["Second", "", "Best"]
    assert ben.parts["fill-3"]["text"].endswith("(Best)")
    party.types("Ben", "Cleo")
    assert party.display["stage"]["ranks"] == ["Best", "Second"]


@pytest.mark.parametrize("ending", ["Ben leaves", "skip this round"])
def test_an_old_result_does_not_come_back_after_a_round_that_does_not_count(ending):
    party = Party("bubbles --players Anna,Ben,Cleo,Dora")
    party.types("three points to Cleo")
    assert party.display["stage"]["kind"] == "result"
    party.types("bubble 1", ending)
    assert party.display["stage"]["kind"] == "bubbles"
