"""The real recogniser, in a room that echoes."""

import numpy as np
import pytest

from tests.speech.echoing_room import EchoingRoom
from tests.speech.moment import VERDICT, host, player, recogniser
from voice_host.audio.echo.playback import Playback, Sound
from voice_host.audio.echo.remover import EchoRemover
from voice_host.audio.samples import decibels, silence
from voice_host.audio.types import SAMPLE_RATE
from voice_host.config import ListeningSettings
from voice_host.recognition.pipeline import Pipeline
from voice_host.speech.duplex import DuplexGate

RULES = "Everyone picks the funniest card from their hand, and lays it face down on the table."
ROOMS = {
    "plain": {},
    "loud, distorting speaker": {"gain": 2, "distorts": True},
    "slow wireless speaker": {"delay": 0.6, "drift": 40},
    "headphones": {"gain": 0},
}


def greeted(**options):
    """A room in which the host has been talking, and the time when it may go on."""
    room = EchoingRoom(**options)
    return room, room.host_says(1, host(RULES)) + 1


def commands(room, seconds, mode="full", key_at=None):
    settings = ListeningSettings(mode=mode)
    gate = DuplexGate(Pipeline(recogniser(), settings), room.playback, settings)
    gate.listen_for(VERDICT)
    heard = []
    for position, samples in room.blocks(seconds):
        if key_at is not None and position >= key_at * SAMPLE_RATE:
            gate.press_key()
            key_at = None
        heard += gate.hear(position, samples)
    return [one.match and one.match.intent for one in heard]


@pytest.mark.parametrize("name", ["plain", "loud, distorting speaker", "slow wireless speaker"])
def test_the_echo_goes_and_a_voice_over_it_stays(name):
    room, now = greeted(**ROOMS[name])
    end = room.host_says(now, host(RULES))
    room.table_says(now + 2.5, voice := player("Game master, stop."))
    remover = EchoRemover(room.playback, 1)
    heard = np.concatenate([samples for _, samples in room.blocks(end + 1)])
    starts = range(0, len(heard) - 256, 256)
    cleaned = np.concatenate(
        [b.samples for at in starts for b in remover.clean(at, heard[at : at + 256, None])]
    )[:, 0]
    start, middle = int(now * SAMPLE_RATE), int((now + 2.5) * SAMPLE_RATE)
    assert decibels(cleaned[start : middle - 4000]) < decibels(heard[start : middle - 4000]) - 15
    assert decibels(cleaned[middle:][: len(voice)] - voice) < decibels(voice) - 8


@pytest.mark.parametrize(
    ("name", "mode"),
    [
        ("loud, distorting speaker", "full"),
        ("slow wireless speaker", "full"),
        ("slow wireless speaker", "half"),
    ],
)
def test_the_host_never_obeys_itself_even_in_its_first_words(name, mode):
    room, now = EchoingRoom(**ROOMS[name]), 1
    for text in ("Number two wins.", "Game master, stop.", "The second one."):
        now = room.host_says(now, host(text)) + 1.5
    end = room.table_says(now, player("Number one wins."))
    assert commands(room, end + 1.5, mode) == ["one"]


@pytest.mark.parametrize("text", ["Number two wins.", "Game master, stop."])
def test_the_host_never_obeys_itself_when_the_echo_suddenly_comes_late(text):
    room, now = greeted()
    room.stumbles = (now - 0.1,)
    assert commands(room, room.host_says(now, host(text)) + 2) == []


@pytest.mark.parametrize("name", ROOMS)
def test_an_answer_begun_on_the_hosts_last_word_is_heard(name):
    room, now = greeted(**ROOMS[name])
    asked = room.host_says(now, host("Which one is the funniest?"))
    assert commands(room, room.table_says(asked - 0.4, player("The second one.")) + 1.5) == ["second"]


@pytest.mark.parametrize(
    ("mode", "text", "expected"),
    [
        ("full", "Game master, stop.", ["stop"]),
        ("full", "Number one wins.", ["one"]),
        ("full", "The second one.", []),
        ("full", "Ha ha ha ha!", []),
        ("half", "Game master, stop.", []),
    ],
)
def test_only_a_whole_phrase_cuts_an_explanation_short(mode, text, expected):
    room, now = greeted()
    room.table_says(now + 1, player(text))
    assert commands(room, room.host_says(now, host(RULES)), mode) == expected


def test_the_hosts_own_words_count_only_once_they_outlast_it():
    room, now = greeted(gain=0)
    words = "When you have read them all, say number one wins, or whichever you like best."
    room.table_says(now + 1, player("Number one wins."))
    now = room.host_says(now, host(words), words) + 1.5
    asked = room.host_says(now, host("Say number one wins."), "Say number 1 wins.")
    assert commands(room, room.table_says(asked - 0.4, player("Number one wins.")) + 1.5) == ["one"]


def test_a_chime_before_the_host_is_cut_off_does_not_leave_it_talking():
    playback = Playback()
    playback.add(0, Sound(silence(100), "More is to come.", continues=True))
    playback.add(200, Sound(silence(50)))
    assert playback.is_talking(90_000, 90_100)
    playback.cut(300)
    assert not playback.is_talking(90_000, 90_100)


def test_push_to_talk_hears_one_sentence_after_the_key_with_no_wake_word():
    room = EchoingRoom()
    for at, text in [(0.5, "Number one wins."), (4.3, "What is the score?"), (8, "Number two wins.")]:
        room.table_says(at, player(text))
    assert commands(room, 11, "push-to-talk", key_at=4) == ["score"]
