"""The microphone and the speaker, on a virtual sound card."""

import contextlib
import time

import numpy as np
import pytest

from tests.speech.virtual_devices import wait_until
from voice_host.audio.devices import sound_check
from voice_host.audio.devices.microphone import Microphone
from voice_host.audio.devices.speaker import Speaker
from voice_host.audio.samples import loudest_channel
from voice_host.audio.types import SAMPLE_RATE, Notice
from voice_host.cli import main

TONE = (0.3 * np.sin(2 * np.pi * 1000 * np.arange(SAMPLE_RATE // 2) / SAMPLE_RATE)).astype(np.float32)


class Devices(contextlib.AbstractContextManager):
    def __init__(self, microphone="", speaker=""):
        self.notices, self.captured = [], []
        self.microphone = Microphone(
            microphone, lambda _, block: self.captured.append(loudest_channel(block)), self.notices.append
        )
        self.speaker = Speaker(speaker, self.microphone.clock, self.notices.append)
        for device in (self.microphone, self.speaker):
            device.open()
            device.wait_for_first_try()

    def __exit__(self, *_):
        self.microphone.close()
        self.speaker.close()

    def are_told(self, *keys):
        wait_until(lambda: {notice.key for notice in self.notices} >= set(keys), what=lambda: self.notices)
        assert sorted(notice.key for notice in self.notices) == sorted(keys)
        self.notices.clear()

    def hear_the_tone(self):
        def loud_blocks():
            return [block for block in list(self.captured) if len(block) and np.abs(block).max() > 0.2]

        wait_until(lambda: sum(map(len, loud_blocks())) > len(TONE) / 2, what="the tone")
        sound = np.concatenate(loud_blocks())
        assert np.abs(np.fft.rfft(sound, SAMPLE_RATE)).argmax() == pytest.approx(1000, abs=30)
        self.captured.clear()


@pytest.mark.parametrize("rate", [8_000, 96_000])
def test_a_card_of_any_rate_is_heard_at_full_level_with_a_dead_channel(plug_in, rate):
    sound = plug_in(rate=rate, channels=2, echo=False)
    with Devices(microphone="PULS") as devices:
        assert devices.microphone.format.name == "pulse"
        sound.say(np.column_stack([0 * TONE, TONE]))
        devices.hear_the_tone()


def test_devices_behind_the_sound_server_are_chosen_by_name(plug_in):
    sound = plug_in(echo=False)
    sound.control("load-module", "module-null-sink", "sink_name=kitchen")
    with Devices(microphone="Kitchen", speaker="kitchen") as devices:
        devices.speaker.play(TONE, SAMPLE_RATE)
        devices.hear_the_tone()


def test_a_batched_microphone_loses_nothing(plug_in):
    sound = plug_in(echo=False)
    with Devices() as devices:
        devices.microphone.batch(True)
        wait_until(lambda: any(len(block) > SAMPLE_RATE / 4 for block in devices.captured))
        sound.say(TONE)
        wait_until(lambda: np.sum(np.abs(np.concatenate(devices.captured)) > 0.05) > 0.8 * len(TONE))
        devices.microphone.batch(False)
        wait_until(lambda: len(devices.captured[-1]) < SAMPLE_RATE / 10)


def test_a_resting_speaker_is_not_taken_for_lost_and_wakes_on_time(plug_in):
    sound = plug_in()
    with Devices() as devices:
        devices.speaker.rest(True)
        wait_until(
            lambda: (
                "Corked: yes" in (streams := sound.control("list", "sink-inputs")) or "ALSA" not in streams
            )
        )
        time.sleep(4)
        devices.speaker.play(TONE, SAMPLE_RATE)
        devices.hear_the_tone()
        assert devices.notices == []
        now = round((time.perf_counter() - devices.microphone.clock.origin) * SAMPLE_RATE)
        assert devices.speaker.playback.sounds_between(now - 2 * SAMPLE_RATE, now)


def test_a_name_that_fits_nothing_is_reported(plug_in):
    plug_in()
    with Devices(microphone="Yeti") as devices:
        assert devices.notices == [Notice("audio-no-such-microphone", {"name": "Yeti"})]


def test_stopping_drops_what_is_queued_but_not_what_follows(plug_in):
    plug_in()
    with Devices() as devices:
        for _ in range(3):
            devices.speaker.play(np.zeros(100 * SAMPLE_RATE, np.float32), SAMPLE_RATE, "A long tale")
        devices.speaker.stop()
        assert devices.speaker.speech_ahead == []
        devices.speaker.play(TONE, SAMPLE_RATE)
        devices.hear_the_tone()


@pytest.mark.parametrize(("fault", "cure"), [("stop", "start"), ("freeze", "thaw")])
def test_devices_come_back_after_the_sound_server_does(plug_in, fault, cure):
    sound = plug_in()
    with Devices() as devices:
        devices.speaker.play(np.zeros(100 * SAMPLE_RATE, np.float32), SAMPLE_RATE, "A long tale")
        getattr(sound, fault)()
        devices.are_told("audio-microphone-lost", "audio-speaker-lost")
        assert devices.speaker.speech_ahead == []
        getattr(sound, cure)()
        devices.are_told("audio-microphone-back", "audio-speaker-back")
        devices.speaker.play(TONE, SAMPLE_RATE)
        devices.hear_the_tone()


@pytest.mark.parametrize("name", ["", "mic.monitor"])
def test_the_speakers_monitor_does_not_pass_for_an_unplugged_microphone(plug_in, name):
    sound = plug_in(echo=False)
    with Devices(microphone=name) as devices:
        sound.unplug_microphone()
        devices.are_told("audio-microphone-lost")
        sound.plug_in_microphone()
        devices.are_told("audio-microphone-back")
        sound.say(TONE)
        devices.hear_the_tone()


def test_the_doctor_hears_its_own_test_words(plug_in, own_home, monkeypatch, capsys):
    plug_in()
    monkeypatch.setattr(sound_check, "LISTENING_SECONDS", 1)
    (own_home / "config.toml").write_text('[speaking]\nvoice = "system"')
    assert main(["doctor"]) == 0
    report = capsys.readouterr().out
    assert f"Your settings: {own_home / 'config.toml'}\n" in report
    assert "OK: the microphone level reached" in report
    assert "OK: the microphone heard the test words" in report


def test_the_doctor_loads_the_model_that_the_host_would(own_home, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path))
    monkeypatch.setattr("voice_host.cli.doctor._check_devices", lambda *_: None)
    (own_home / "config.toml").write_text('[speaking]\nvoice = "none"')
    (tmp_path / "whisper-base").mkdir()
    for name in ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors"):
        (tmp_path / "whisper-base" / name).write_text("half a download")
    assert main(["doctor"]) == 1
    assert "the model is damaged" in capsys.readouterr().out


def test_the_doctor_says_how_to_fix_each_problem(own_home, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path))
    (own_home / "config.toml").write_text('[devices]\nmicrophone = "Yeti"\nspeaker = "Boom"')
    assert main(["doctor"]) == 1
    report = capsys.readouterr().out
    assert "Fix: run `voice-host models fetch whisper-base`" in report
    assert "Problem: no microphone with 'Yeti' in its name" in report
    assert report.count("Problem:") == report.count("Fix:") == 3
    assert list(tmp_path.iterdir()) == []
