"""Several microphones: which channels count, what the beamformer does to them, and what is then heard."""

import json

import numpy as np
import pytest
import soundfile
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from tests.evening import voice_host
from tests.hearing.array_room import heard_from, spoken, talkers
from tests.hearing.speaking import listening, moment, moves, recording, say
from tests.speech.moment import VERDICT, recogniser
from voice_host.audio.array.beamformer import beamform
from voice_host.audio.echo.playback import Playback, Sound
from voice_host.audio.samples import InputStream, decibels
from voice_host.audio.types import SAMPLE_RATE
from voice_host.config import ListeningSettings
from voice_host.recognition.loudness import Loudness
from voice_host.recognition.pipeline import Pipeline
from voice_host.recognition.segmenter import Segment, frames, powers
from voice_host.speech.duplex import DuplexGate

LINE = "The winner is number two."
NOISE = 3 * SAMPLE_RATE
FAULTS = {
    "none": lambda channels: channels,
    "dead": lambda channels: channels * np.float32([0, 1, 1, 1]),
    "inverted": lambda channels: channels * np.float32([1, -1, 1, -1]),
    "copied": lambda channels: channels[:, [0, 0, 1, 2, 3]],
    "uneven": lambda channels: channels * np.float32([0.3, 1, 2, 1]),
}


def unlikeness(heard, clean):
    """How far two sounds' levels differ from frame to frame, in dB, down to 30 dB below their peaks."""
    levels = [10 * np.log10(power / power.max() + 1e-3) for power in map(powers, (heard, clean))]
    return np.abs(levels[0] - levels[1]).mean()


@pytest.mark.parametrize("place", ["north", "south"])
@pytest.mark.parametrize("fault", FAULTS)
def test_the_beam_is_nearer_to_the_players_voice_than_a_microphone_is(place, fault):
    clean = np.pad(say(LINE), (NOISE + 4000, 6000))
    channels = heard_from(place, clean) + talkers(len(clean), 0.03)
    faulty = FAULTS[fault](channels)
    beam = beamform(faulty[NOISE:], faulty[:NOISE])
    assert unlikeness(beam.samples, clean[NOISE:]) < 0.7 * unlikeness(channels[NOISE:, 0], clean[NOISE:])
    assert beam.noise_left < 0.4


@pytest.mark.parametrize("gains", [(1, 1), (1, -1), (0, 1), (0.5, 1, 0, 1)])
def test_copies_of_one_microphone_give_just_that_microphone(gains):
    mono = recording(1, LINE)
    channels = np.outer(mono, np.float32(gains))
    assert np.array_equal(
        beamform(channels[SAMPLE_RATE:], channels[:SAMPLE_RATE]).samples, mono[SAMPLE_RATE:]
    )


@seed(14)
@settings(max_examples=25, deadline=None)
@given(
    st.integers(0, 3000),
    st.integers(0, 5000),
    st.lists(st.sampled_from([0, 1e-7, 0.01, 4]), min_size=1, max_size=8),
    st.sampled_from([0, 1]),
)
def test_any_sound_gives_a_beam_of_its_length_and_no_louder(length, noise_length, gains, noise_gain):
    channels = np.random.default_rng(0).uniform(-1, 1, (length + noise_length, len(gains))) * gains
    speech, noise = np.split(channels.astype(np.float32), [length])
    beam = beamform(speech, noise * noise_gain)
    assert len(beam.samples) == length and 0 < beam.noise_left <= 1
    assert np.abs(beam.samples).max(initial=0) <= 3 * max(gains)


def selected(channels):
    stream = InputStream(SAMPLE_RATE, channels.shape[1])
    blocks = [stream.convert(block) for block in np.array_split(channels, len(channels) // 320)]
    return np.concatenate(blocks)[-SAMPLE_RATE:].any(axis=0).tolist()


def test_channels_that_do_not_hear_the_room_are_silenced():
    room = spoken(4, (1, "north", LINE)) + talkers(4 * SAMPLE_RATE, 0.01)
    hum = 0.3 * np.sin(2 * np.pi * 50 * np.arange(len(room)) / SAMPLE_RATE)
    hiss = np.random.default_rng(1).normal(0, 0.2, len(room))
    playback = np.resize(say("Everyone picks the funniest card.", "slt"), len(room))
    assert selected(np.c_[hum, room, hiss, playback]) == [False, *[True] * 4, False, False]
    assert selected(np.c_[hiss, room[:, 0]]) == [False, True]
    assert selected(np.c_[np.zeros((len(room), 11)), room]) == [True] * 4 + [False] * 4


def test_players_on_different_sides_are_heard_through_talk_that_defeats_one_microphone():
    lines = [
        (3, "north", "Card forty two."),
        (6.5, "south", "Card seventeen."),
        (10, "north", "Card sixty five."),
    ]
    channels = spoken(13, *lines) + talkers(13 * SAMPLE_RATE, 0.028)
    cards = moment({"card {number}": "card"})
    meant = [("card", 42), ("card", 17), ("card", 65)]
    assert moves(listening(recogniser(), cards, asked=True).run([channels])) == meant
    assert moves(listening(recogniser(), cards, asked=True).run([channels[:, 0]])) != meant


def test_hear_takes_a_respeakers_microphones_and_not_its_playback(tmp_path):
    room = spoken(6, (3.5, "south", "Lights on.")) + np.random.default_rng(1).normal(
        0, 3e-4, (6 * SAMPLE_RATE, 4)
    )
    playback = np.pad(say("Lights off.", "slt"), (SAMPLE_RATE // 2, len(room)))[: len(room)]
    soundfile.write(tmp_path / "six.wav", np.c_[room.mean(axis=1), room, playback], SAMPLE_RATE)
    intents = {state: {"data": [{"sentences": [f"lights {state}"]}]} for state in ("on", "off")}
    (tmp_path / "lights.yaml").write_text(json.dumps({"language": "en", "intents": intents}))
    lines = voice_host(
        "hear", "--phrases", tmp_path / "lights.yaml", tmp_path / "six.wav"
    ).stdout.splitlines()
    assert [(line["command"], line["sure"]) for line in map(json.loads, lines)] == [("on", True)]


def test_the_echo_leaves_every_microphone_and_a_player_can_cut_in():
    said = say("Everyone picks the funniest card. Number two wins. Then we draw.", "slt")
    played = np.r_[np.zeros(SAMPLE_RATE), said, np.zeros(SAMPLE_RATE), said, np.zeros(SAMPLE_RATE)]
    seconds, second_turn = len(played) / SAMPLE_RATE, 2 * SAMPLE_RATE + len(said)
    playback = Playback()
    for start in (SAMPLE_RATE, second_turn):
        playback.add(start - 3000, Sound(said, "…"))
    table = spoken(seconds, (seconds - 3, "north", "Game master, stop."))
    echo = heard_from("speaker", played)[: len(table)]
    channels = 0.5 * echo + table + talkers(len(table), 0.001)
    pipeline, cleaned = Pipeline(recogniser(), ListeningSettings()), []
    feed = pipeline.feed
    pipeline.feed = lambda samples: cleaned.append(samples) or feed(samples)
    gate = DuplexGate(pipeline, playback, ListeningSettings())
    gate.listen_for(VERDICT)
    heard = [one for at in range(0, len(channels), 320) for one in gate.hear(at, channels[at : at + 320])]
    assert moves(heard) == [("stop",)] and len(heard) == 1
    before, after = (sound[second_turn:][:SAMPLE_RATE].T for sound in (channels, np.concatenate(cleaned)))
    assert all(decibels(left) < decibels(whole) - 15 for whole, left in zip(before, after, strict=True))


@pytest.mark.parametrize(
    ("tries", "too_loud"),
    [
        ([(14, False)] * 4, True),
        ([(14, False), (15, True)] * 3, True),
        ([(14, False), (15, True), (15, True)] * 3, False),
        ([(30, False)] * 6, False),
        # Talk in the next room, while the players themselves are heard well.
        ([(12, False), (12, False), (30, True)] * 3, False),
    ],
)
def test_the_room_is_too_loud_when_tries_fail_and_no_voice_stands_clear(tries, too_loud):
    loudness = Loudness()
    for index, (height, understood) in enumerate(tries):
        segment = Segment(frames(5 * index), frames(5 * index + 1), -40 + height, murmur=-40)
        loudness.add_try(segment)
        loudness.add_try(segment, understood)
    assert loudness.is_too_loud == too_loud
