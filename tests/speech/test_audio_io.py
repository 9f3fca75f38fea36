"""Live and recorded audio, driven as the host drives them."""

import contextlib
import dataclasses
from queue import SimpleQueue

import numpy as np
import pytest
import soundfile

from tests.hearing.speaking import recording, say
from tests.speech.moment import VERDICT, grammar, player
from tests.speech.virtual_devices import wait_until
from voice_host.audio.recordings import read_recording
from voice_host.audio.samples import resample, silence
from voice_host.audio.types import SAMPLE_RATE, Notice, Speech, SpeechStarted
from voice_host.config import Config, DeviceSettings, ListeningSettings, SpeakingSettings
from voice_host.errors import UserError
from voice_host.grammar.grammars import ListeningGrammars
from voice_host.recognition.events import Heard, Transcript
from voice_host.speech import live
from voice_host.speech.audio_io import RecordingEnded
from voice_host.speech.opening import open_audio

CONFIG = Config(listening=ListeningSettings(engine="whisper"), speaking=SpeakingSettings(voice="system"))
ENDLESS = [Speech("Everyone picks the funniest card from their hand, and lays it face down.")] * 200


@contextlib.contextmanager
def opened(config=CONFIG, **files):
    audio, events = open_audio(config, "en", **files), SimpleQueue()
    audio.start(lambda event: isinstance(event, SpeechStarted) or events.put(event))
    try:
        yield audio, lambda: events.get(timeout=90)
    finally:
        audio.close(finish=False)


def record(file, *lines):
    gap = silence(2 * SAMPLE_RATE)
    samples = resample(
        np.concatenate([part for line in lines for part in (gap, player(line))]), SAMPLE_RATE, 44_100
    )
    soundfile.write(file, np.column_stack([0 * samples, samples]), 44_100)
    return file


def test_a_recording_waits_for_the_hosts_answer(tmp_path):
    file = record(tmp_path / "in.flac", "Number two wins.", "Read them again.", "Number one wins.")
    with opened(audio_in=file) as (audio, event):
        audio.respond([], VERDICT)
        assert event().match.intent == "two"
        audio.respond([], ListeningGrammars.only("en", grammar(again="read them again")))
        assert event().match.intent == "again"
        audio.respond([], VERDICT)
        assert event().match.intent == "one"
        audio.respond([], VERDICT)
        assert event() == RecordingEnded()


def test_free_speech_is_written_down_under_its_tag(tmp_path):
    file = record(
        tmp_path / "in.wav", "Once upon a time there was a little house in the forest.", "Next player."
    )
    with opened(audio_in=file) as (audio, event):
        audio.respond([], dataclasses.replace(VERDICT, transcript_tag=7))
        told = event()
        assert (type(told), told.tag, "little house" in told.text.lower()) == (Transcript, 7, True)
        assert event().match.intent == "next"


def test_the_hosts_speech_goes_to_a_file_at_the_chosen_speed_and_volume(tmp_path):
    file = record(tmp_path / "in.wav", "Hello.")
    sounds = []
    for rate, volume in [(1, 1), (1.6, 0.3)]:
        audio = open_audio(CONFIG, "en", file, tmp_path / "out.wav")
        audio.adjust(rate, volume)
        audio.respond([Speech("Number one: a grumpy llama.", 2), Speech("Who wins?", 9)], VERDICT)
        audio.hush()
        audio.close(finish=True)
        sounds.append(read_recording(tmp_path / "out.wav"))
    usual, quick = sounds
    assert 3.5 < len(quick) / SAMPLE_RATE < len(usual) / SAMPLE_RATE - 0.5 < 6
    assert np.abs(quick).max() < 0.4 * np.abs(usual).max()


def test_the_recording_is_never_overwritten_by_the_hosts_speech(tmp_path):
    content = (file := record(tmp_path / "in.wav", "Hello.")).read_bytes()
    with pytest.raises(UserError, match="would be overwritten"):
        open_audio(CONFIG, "en", file, tmp_path / "." / "in.wav")
    assert file.read_bytes() == content


def test_with_no_devices_the_table_is_told_and_the_file_is_still_written(tmp_path):
    config = Config(speaking=CONFIG.speaking, devices=DeviceSettings("Yeti", "Boom"))
    audio, events = open_audio(config, "en", audio_out=tmp_path / "out.wav"), []
    audio.start(events.append)
    audio.respond([Speech("Three points to Ben.")], VERDICT)
    assert not (audio.can_hear or audio.is_listening or audio.key_pressed())
    audio.close(finish=True)
    assert sorted(events, key=lambda notice: notice.key) == [
        Notice("audio-no-such-microphone", {"name": "Yeti"}),
        Notice("audio-no-such-speaker", {"name": "Boom"}),
    ]
    assert len(read_recording(tmp_path / "out.wav")) > SAMPLE_RATE


def test_a_key_cuts_the_host_off(plug_in):
    with plug_in().tap() as speaker, opened() as (audio, _):
        audio.respond(ENDLESS, VERDICT)
        wait_until(lambda: speaker.loud_times)
        assert audio.key_pressed()
        wait_until(lambda: speaker.quiet_seconds > 1 and audio.is_listening)
        assert not audio.key_pressed()


def test_the_stop_phrase_is_heard_over_the_host_and_free_speech_after_it(plug_in):
    sound = plug_in()
    telling = dataclasses.replace(VERDICT, transcript_tag=3)
    audio, events = open_audio(CONFIG, "en"), []

    def posted(kind):
        return [event for event in events if isinstance(event, kind)]

    with contextlib.ExitStack() as stack:
        stack.callback(audio.close, finish=False)
        audio.start(events.append)
        audio.respond(ENDLESS, telling)
        # What is said before the host's first word is free speech, and would rightly be transcribed.
        wait_until(lambda: posted(SpeechStarted))
        # A busy machine drops sound, so each line is repeated as a person would.
        stop = np.r_[player("Game master, stop."), silence(2 * SAMPLE_RATE)]
        wait_until(lambda: posted(Heard) or sound.say(stop))
        assert (posted(Heard)[0].match.intent, posted(Transcript)) == ("stop", [])
        audio.hush()
        audio.respond([], telling)
        wait_until(lambda: audio.is_listening)
        tale = np.r_[player("There was a little house in the forest."), silence(3 * SAMPLE_RATE)]
        wait_until(
            lambda: any("house" in told.text.lower() for told in posted(Transcript)) or sound.say(tale)
        )
        assert {told.tag for told in posted(Transcript)} == {3}
        assert not any("funniest" in told.text for told in posted(Transcript))


def test_it_starts_with_no_devices_finds_them_and_changes_its_language(plug_in):
    sound = plug_in(echo=False)
    sound.stop()
    german = ListeningGrammars.only("de", grammar(points="drei Punkte für Anna"))
    with opened() as (audio, event):
        audio.respond([], VERDICT)
        assert {event().key, event().key} == {"audio-no-microphone", "audio-no-speaker"}
        assert audio.may_hear_later and not audio.can_hear
        sound.start()
        assert {event().key, event().key} == {"audio-microphone-found", "audio-speaker-found"}
        sound.say(player("Number two wins."))
        assert event().match.intent == "two"
        audio.respond([Speech("Wer bekommt die Punkte?")], german)
        wait_until(lambda: not audio.is_speaking and audio.is_listening)
        assert audio._narrator._voice.name == "German"
        sound.say(recording(1, say("drei Punkte für Anna", "de"), 1))
        assert event().match.intent == "points"


@pytest.mark.parametrize("hiss", [0, 1e-4])
def test_a_microphone_that_gives_only_zeros_is_reported_once(plug_in, monkeypatch, hiss):
    """So does one that macOS denies: spatialaudio/python-sounddevice#196."""
    sound = plug_in(echo=False)
    audio, events = open_audio(CONFIG, "en"), []
    with contextlib.ExitStack() as stack:
        stack.callback(audio.close, finish=False)
        sound.say(np.random.default_rng(0).normal(0, hiss, SAMPLE_RATE))
        monkeypatch.setattr(live, "_DEAD_AFTER_SECONDS", 0.3)
        audio.start(events.append)
        audio.respond([], VERDICT)
        wait_until(lambda: audio.is_listening and (hiss or events))
        sound.say(silence(SAMPLE_RATE))
    assert events == ([] if hiss else [Notice("audio-microphone-silent")])
