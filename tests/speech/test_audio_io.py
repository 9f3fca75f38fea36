"""The two rooms, driven as the host drives them."""

import contextlib
import dataclasses
from queue import SimpleQueue

import numpy as np
import pytest
import soundfile

from tests.speech.moment import VERDICT, grammar, player
from tests.speech.virtual_devices import wait_until
from voice_host.audio.recordings import read_recording
from voice_host.audio.samples import resample, silence
from voice_host.audio.types import SAMPLE_RATE, Notice, Speech
from voice_host.config import Config, DeviceSettings, ListeningSettings, SpeakingSettings
from voice_host.errors import UserError
from voice_host.grammar.grammars import ListeningGrammars
from voice_host.recognition.events import Heard, Transcript
from voice_host.speech.audio_io import RecordingEnded
from voice_host.speech.opening import open_room

CONFIG = Config(listening=ListeningSettings(engine="whisper"), speaking=SpeakingSettings(voice="system"))
ENDLESS = [Speech("Everyone picks the funniest card from their hand, and lays it face down.")] * 200


@contextlib.contextmanager
def opened(config=CONFIG, **files):
    room, events = open_room(config, "en", **files), SimpleQueue()
    room.start(events.put)
    try:
        yield room, lambda: events.get(timeout=90)
    finally:
        room.close(finish=False)


def record(file, *lines):
    gap = silence(2 * SAMPLE_RATE)
    samples = resample(
        np.concatenate([part for line in lines for part in (gap, player(line))]), SAMPLE_RATE, 44_100
    )
    soundfile.write(file, np.column_stack([0 * samples, samples]), 44_100)
    return file


def test_a_recording_waits_for_the_hosts_answer(tmp_path):
    file = record(tmp_path / "in.flac", "Number two wins.", "Read them again.", "Number one wins.")
    with opened(audio_in=file) as (room, event):
        room.respond([], VERDICT)
        assert event().match.intent == "two"
        room.respond([], ListeningGrammars.only("en", grammar(again="read them again")))
        assert event().match.intent == "again"
        room.respond([], VERDICT)
        assert event().match.intent == "one"
        room.respond([], VERDICT)
        assert event() == RecordingEnded()


def test_a_story_is_written_down_under_its_tag(tmp_path):
    file = record(
        tmp_path / "in.wav", "Once upon a time there was a little house in the forest.", "Next player."
    )
    with opened(audio_in=file) as (room, event):
        room.respond([], dataclasses.replace(VERDICT, transcript_tag=7))
        told = event()
        assert (type(told), told.tag, "little house" in told.text.lower()) == (Transcript, 7, True)
        assert event().match.intent == "next"


def test_the_hosts_speech_goes_to_a_file_at_the_chosen_speed_and_volume(tmp_path):
    file = record(tmp_path / "in.wav", "Hello.")
    sounds = []
    for rate, volume in [(1, 1), (1.6, 0.3)]:
        room = open_room(CONFIG, "en", file, tmp_path / "out.wav")
        room.adjust(rate, volume)
        room.respond([Speech("Number one: a grumpy llama.", 2), Speech("Who wins?", 9)], VERDICT)
        room.hush()
        room.close(finish=True)
        sounds.append(read_recording(tmp_path / "out.wav"))
    usual, quick = sounds
    assert 3.5 < len(quick) / SAMPLE_RATE < len(usual) / SAMPLE_RATE - 0.5 < 6
    assert np.abs(quick).max() < 0.4 * np.abs(usual).max()


def test_the_recording_is_never_overwritten_by_the_hosts_speech(tmp_path):
    content = (file := record(tmp_path / "in.wav", "Hello.")).read_bytes()
    with pytest.raises(UserError, match="would be overwritten"):
        open_room(CONFIG, "en", file, tmp_path / "." / "in.wav")
    assert file.read_bytes() == content


def test_with_no_devices_the_table_is_told_and_the_file_is_still_written(tmp_path):
    config = Config(speaking=CONFIG.speaking, devices=DeviceSettings("Yeti", "Boom"))
    room, events = open_room(config, "en", audio_out=tmp_path / "out.wav"), []
    room.start(events.append)
    room.respond([Speech("Three points to Ben.")], VERDICT)
    assert not (room.has_ears or room.is_listening or room.key_pressed())
    room.close(finish=True)
    assert sorted(events, key=lambda notice: notice.key) == [
        Notice("room-no-such-microphone", {"name": "Yeti"}),
        Notice("room-no-such-speaker", {"name": "Boom"}),
    ]
    assert len(read_recording(tmp_path / "out.wav")) > SAMPLE_RATE


def test_a_key_cuts_the_host_off(plug_in):
    with plug_in().tap() as speaker, opened() as (room, _):
        room.respond(ENDLESS, VERDICT)
        wait_until(lambda: speaker.loud_times)
        assert room.key_pressed()
        wait_until(lambda: speaker.quiet_seconds > 1 and room.is_listening)
        assert not room.key_pressed()


def test_the_stop_phrase_is_heard_over_the_host_and_a_story_after_it(plug_in):
    card = plug_in()
    telling = dataclasses.replace(VERDICT, transcript_tag=3)
    room, events = open_room(CONFIG, "en"), []
    with contextlib.ExitStack() as stack:
        stack.callback(room.close, finish=False)
        room.start(events.append)
        room.respond(ENDLESS, telling)
        # A busy machine drops sound, so each line is repeated as a person would.
        wait_until(lambda: events or card.say(np.r_[player("Game master, stop."), silence(2 * SAMPLE_RATE)]))
        assert (type(events[0]), events[0].match.intent) == (Heard, "stop")
        room.hush()
        room.respond([], telling)
        wait_until(lambda: room.is_listening)

        def stories():
            return [event for event in events if isinstance(event, Transcript)]

        story = np.r_[player("There was a little house in the forest."), silence(3 * SAMPLE_RATE)]
        wait_until(lambda: any("house" in told.text.lower() for told in stories()) or card.say(story))
        assert {told.tag for told in stories()} == {3}
        assert not any("funniest" in told.text for told in stories())
