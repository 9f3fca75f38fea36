"""Beats, effects and pauses, with a voice of plain tones and a speaker that plays when the test says so."""

import time
from typing import get_args

import numpy as np
import pytest

from tests.speech.virtual_devices import wait_until
from voice_host.audio import narrator as narrating
from voice_host.audio.devices.microphone import Microphone
from voice_host.audio.devices.speaker import Speaker
from voice_host.audio.effects import effect
from voice_host.audio.meter import LevelMeter
from voice_host.audio.narrator import Narrator
from voice_host.audio.types import BEAT_SECONDS, SAMPLE_RATE, Effect, Speech, SpeechStarted
from voice_host.audio.voices.host_voice import VOICE_RATE

PIECE_SECONDS = 0.5


class Tones:
    name, language = "tones", "en"

    def __init__(self):
        self.said = []

    def switch_to(self, language):
        self.language = language

    def synthesise(self, text, rate):
        self.said.append((self.language, text))
        return np.full(int(PIECE_SECONDS * VOICE_RATE) * bool(text), 0.1, np.float32)


class SteppedSpeaker:
    format = "open"

    def __init__(self):
        self.played, self.speech_ahead, self.last_spoke = [], [], 0.0

    def play(self, samples, rate, words, continues, on_start):
        self.played.append((words, round(len(samples) / rate, 2)))
        self.speech_ahead = [*self.speech_ahead, len(samples) / rate]

    def stop(self):
        self.last_spoke, self.speech_ahead = time.perf_counter(), []


@pytest.fixture
def stage():
    class Stage:
        voice, speaker, laughing = Tones(), SteppedSpeaker(), False

        def plays(self, count):
            wait_until(lambda: len(self.speaker.played) >= count, 10)
            return self.speaker.played

    stage = Stage()
    stage.narrator = Narrator(stage.voice, stage.speaker, None, print, lambda _: stage.laughing)
    yield stage
    stage.narrator.close(finish=False)


def test_a_beat_is_a_short_pause_within_the_sentence(stage):
    stage.narrator.say([Speech("I found a llama.", beats=(0, 8, 16, 99))])
    assert stage.plays(2) == [("I found,", PIECE_SECONDS + BEAT_SECONDS), ("a llama.", PIECE_SECONDS)]


def test_an_effect_comes_once_before_the_words_or_alone(stage):
    stage.narrator.say([Speech("Ben. Wins.", effect="win"), Speech("", effect="reveal")])
    lengths = [seconds for _, seconds in stage.plays(3)]
    assert lengths == pytest.approx([0.75 + PIECE_SECONDS + 0.25, PIECE_SECONDS + 0.25, 0.31], abs=0.02)


@pytest.mark.parametrize("name", get_args(Effect))
def test_an_effect_is_short_and_has_no_click(name):
    sound = effect(name, VOICE_RATE)
    assert 0.2 < len(sound) / VOICE_RATE < 2
    assert np.abs(sound[[0, -1]]).max() < 0.01 < np.abs(sound).max() < 0.5


@pytest.mark.parametrize("dies_down", [True, False])
def test_the_next_line_is_ready_but_waits_for_laughter_within_a_limit(stage, monkeypatch, dies_down):
    monkeypatch.setattr(narrating, "LONGEST_LAUGH_SECONDS", 1000)
    stage.narrator.say([Speech("A joke.", pause_after=1), Speech("Next.")])
    assert stage.plays(1) == [("A joke.", PIECE_SECONDS + 1)]
    stage.laughing = True
    stage.speaker.stop()
    wait_until(lambda: ("en", "Next.") in stage.voice.said)
    time.sleep(0.2)
    assert (len(stage.speaker.played), stage.narrator.is_speaking) == (1, True)
    if dies_down:
        stage.laughing = False
    else:
        stage.speaker.last_spoke -= 1000
    assert stage.plays(2)[1][0] == "Next."


def test_queued_speech_keeps_its_language(stage):
    stage.narrator.say([Speech("A joke.", pause_after=1), Speech("Next.")])
    stage.narrator.language = "de"
    stage.narrator.say([Speech("Weiter.")])
    stage.plays(1)
    stage.speaker.stop()
    stage.plays(3)
    assert stage.voice.said == [("en", "A joke."), ("en", "Next."), ("de", "Weiter.")]


@pytest.mark.parametrize("background", [0, 0.001, 0.02])
def test_the_meter_follows_a_laugh_over_any_background(background):
    meter, random = LevelMeter(), np.random.default_rng(0)

    def hears(seconds, level):
        for _ in range(round(seconds * 50)):
            meter.add(random.normal(0, np.hypot(level, background), SAMPLE_RATE // 50))
        return meter.is_laughing(2)

    assert not hears(5, 0)
    assert [hears(0.12, level) for level in (0.2, 0.01) * 4] == [True] * 8
    assert not hears(0.5, 0.03)


def test_starts_are_reported_as_the_speaker_reaches_them_and_not_once_hushed(plug_in):
    plug_in()
    speaker, starts = Speaker("", Microphone("", print, print).clock, print), []
    speaker.open()
    speaker.wait_for_first_try()
    narrator = Narrator(Tones(), speaker, None, lambda event: starts.append((event, time.perf_counter())))
    try:
        fill, long, dropped = Speech("I found a llama.", beats=(8,)), Speech("La. " * 7), Speech("Never.")
        narrator.say([fill, long, dropped])
        wait_until(lambda: len(starts) == 3)
        narrator.hush()
        narrator.say([after := Speech("Yes?")])
        wait_until(lambda: len(starts) == 4)
    finally:
        narrator.close(finish=False)
        speaker.close()
    expected = [(fill, 0), (fill, 8), (long, 0), (after, 0)]
    assert [event for event, _ in starts] == [SpeechStarted(*start) for start in expected]
    assert starts[2][1] - starts[0][1] > 2 * PIECE_SECONDS
