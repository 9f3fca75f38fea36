"""Whole games of Bubbles, heard and spoken."""

import contextlib
import subprocess
import time

import numpy as np
import pytest

from benchmarks.sound.processes import processor_seconds
from tests.speech.live_host import VOICE_HOST, LiveHost, status
from tests.speech.moment import player, recogniser
from tests.speech.virtual_devices import wait_until
from voice_host.audio.recordings import RecordingWriter, read_recording
from voice_host.audio.samples import silence
from voice_host.audio.types import SAMPLE_RATE

DECK = """
format = 1
game = "bubbles"
name = "Mischief"
language = "en"
bubbles = [{number = 23, text = "___!"}, {number = 24, text = "Look, ___!"}]
cards = [{number = 42, text = "one point to Cleo"}, {number = 97, text = "number two wins"},
         {number = 7, text = "a grumpy llama"}]
"""
# What the table says, and what the host then does. Said twice, none of these changes the score.
EVENING = [
    ("bubble number twenty three", "Cards"),
    ("card number forty two", "Number 1"),
    ("card number ninety seven", "Number 2"),
    ("the winner is number one", "Number 1 wins"),
    ("the card belongs to Ben", "Ben"),
    ("one point to Cleo", "Cleo"),
    ("one point to Ben", "Ben wins"),
]
SCORES = {"Anna": 0, "Ben": 2, "Cleo": 1}


@pytest.fixture
def game(tmp_path, own_home):
    """The arguments of a short game."""
    recogniser()
    (tmp_path / "deck.toml").write_text(DECK)
    (own_home / "config.toml").write_text(
        '[game]\ntalk = "brief"\n[listening]\nengine = "whisper"\n[speaking]\nrate = 1.6\nlaugh_seconds = 0.3'
    )
    files = ["--deck", tmp_path / "deck.toml", "--save", tmp_path / "game.jsonl"]
    return ["bubbles", "--players", "Anna,Ben,Cleo", "--laps", "1", *files]


def has_finished(speaker, host):
    """On a busy machine the host also falls quiet while it is still making its next sentence."""
    if speaker.quiet_seconds < 0.6:
        return False
    used = processor_seconds(host.process.pid)
    time.sleep(0.4)
    return speaker.quiet_seconds > 0.8 and processor_seconds(host.process.pid) - used < 0.07


def say_until_answered(sound, speaker, host, line, answer):
    """Gives how often the line had to be repeated. A busy machine drops sound now and then."""
    since = len(host.captions)
    for tries, voice in enumerate(["rms", "awb", "slt", None]):
        wait_until(lambda: host.has_said(answer, since) or has_finished(speaker, host), 120)
        if host.has_said(answer, since):
            return tries - 1
        if not voice:
            break
        host.captions.append(f"Said: {line}")
        shown = len(host.captions)
        sound.say(player(line, voice))
        # Waiting for a slow host is no repeat.
        with contextlib.suppress(TimeoutError):
            wait_until(lambda: host.has_said("", shown), 25)  # noqa: B023
            wait_until(lambda: speaker.quiet_seconds < 0.1, 5)
    raise AssertionError(f"{line!r} got no {answer!r}: {host.captions}")


def test_a_game_through_the_sound_card_with_the_host_echoing_into_the_microphone(game, plug_in, tmp_path):
    sound = plug_in(echo=True)
    with sound.tap() as speaker, sound.tap("mic.monitor") as microphone, LiveHost(sound, *game) as host:
        wait_until(lambda: speaker.loud_times and microphone.loud_times, 300, lambda: host.captions)
        repeats = 0
        for line, answer in EVENING:
            assert not host.has_said("Number 2 wins"), host.captions
            repeats += say_until_answered(sound, speaker, host, line, answer)
        assert repeats <= 2, "\n".join(host.captions)
        assert host.process.poll() is None
    result = status(tmp_path / "game.jsonl")
    assert (result["scores"], result["finished"]) == (SCORES, True), host.captions


def test_a_game_from_a_recording_to_a_recording(game, tmp_path):
    with RecordingWriter(tmp_path / "table.wav") as table:
        for line, _ in EVENING:
            table.write(np.r_[silence(2 * SAMPLE_RATE), player(line)])
    files = ["--audio-in", tmp_path / "table.wav", "--audio-out", tmp_path / "host.wav"]
    played = subprocess.run(
        [*VOICE_HOST, "play", *game, *files], stdin=subprocess.DEVNULL, capture_output=True, text=True
    )
    assert (played.returncode, played.stderr) == (0, "")
    result = status(tmp_path / "game.jsonl")
    assert (result["scores"], result["finished"]) == (SCORES, True), played.stdout
    ending = read_recording(tmp_path / "host.wav")[-12 * SAMPLE_RATE :]
    assert "congratulations" in recogniser().transcribe(ending).lower()
