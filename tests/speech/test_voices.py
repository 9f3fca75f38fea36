import os
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from voice_host.audio.types import SAMPLE_RATE, Notice
from voice_host.audio.voices import system
from voice_host.audio.voices.cast import player_voices
from voice_host.audio.voices.host_voice import VOICE_RATE, HostVoice
from voice_host.audio.voices.piper import PiperVoice
from voice_host.audio.voices.system import SystemVoice, system_voices
from voice_host.audio.voices.text import LONGEST_PIECE, pieces, with_short_opening
from voice_host.audio.voices.voice import VoiceFailed
from voice_host.config import SpeakingSettings
from voice_host.errors import UserError
from voice_host.models.catalogue import ensure_model

PIPER = "en_US-ljspeech-medium"


@pytest.fixture(scope="module", params=["piper", "system"])
def voice(request):
    if request.param == "piper":
        return PiperVoice(ensure_model(PIPER))
    return next(voice for voice in system_voices() if voice.language == "en")


@pytest.fixture
def models(tmp_path, monkeypatch):
    """A models folder with nothing in it, and nothing to be had."""
    real = ensure_model(PIPER)
    monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path))
    for name in (PIPER, "de_DE-thorsten-medium"):
        (tmp_path / f".{name}.refused").touch()

    def install(broken=False):
        (tmp_path / f"{PIPER}.onnx.json").symlink_to(f"{real}.json")
        if broken:
            (tmp_path / f"{PIPER}.onnx").write_bytes(b"half a download")
        else:
            (tmp_path / f"{PIPER}.onnx").symlink_to(real)

    return install


@pytest.fixture
def no_system_voice(monkeypatch):
    monkeypatch.setattr(system.sys, "executable", "false")


def host(language="en", **settings):
    notices = []
    return HostVoice(SpeakingSettings(**settings), language, notices.append), notices


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Number one: a llama. Who wins? Ben!", ["Number one:", "a llama.", "Who wins?", "Ben!"]),
        ("Dr. Who met Mrs. Smith at 3.30 p.m. today.", ["Dr. Who met Mrs. Smith at 3.30 p.m. today."]),
        ("Am 3. Mai kommt z. B. Ben. Gut.", ["Am 3. Mai kommt z. B. Ben.", "Gut."]),
        ("It is Ben. Say “stop.” Then wait.", ["It is Ben.", "Say “stop.”", "Then wait."]),
        ("<volume level='0'/>a [[slnc 9000]] b\x01c", ["volume level='0'/ a slnc 9000 b c"]),
        ("... ?! ___", []),
    ],
)
def test_text_is_cut_into_plain_sentences(text, expected):
    assert pieces(text) == expected


@given(
    st.lists(st.text(max_size=30) | st.sampled_from(["a" * 200, "one, two " * 30, "[[", ". "])).map("".join)
)
def test_pieces_are_short_and_plain_and_lose_no_letter(text):
    found = pieces(text)
    assert all(len(piece) <= LONGEST_PIECE and not set(piece) & set("[]<>\0") for piece in found)
    assert list(filter(str.isalnum, "".join(found))) == list(filter(str.isalnum, text))


@pytest.mark.parametrize(
    ("text", "opening"),
    [
        ("Before I go to bed, I always kiss blank, and then I sleep.", "Before I go to bed,"),
        ("Anna, take a bubble card, choose a side, and name it.", "Anna, take a bubble card,"),
        ("Thank you kindly, Anna.", "Thank you kindly, Anna."),
    ],
)
def test_a_long_opening_is_cut_at_its_first_clause(text, opening):
    found = with_short_opening(pieces(text))
    assert (found[0], " ".join(found)) == (opening, text)


def test_a_word_that_the_voice_gets_wrong_is_respelt():
    german = next(voice for voice in system_voices() if voice.language == "de")
    assert np.array_equal(german.synthesise("Rot oder Orange?"), german.synthesise("Rot oder orahnsch?"))


def test_speech_starts_at_once_and_does_not_clip(voice):
    samples = voice.synthesise("Three points to Ben.")
    assert 0.7 < len(samples) / SAMPLE_RATE < 3
    assert np.abs(samples[: SAMPLE_RATE // 40]).max() > 0.003
    assert 0.4 < np.abs(samples).max() < 0.8


def test_faster_speech_is_shorter(voice):
    slow, fast = (len(voice.synthesise("Three points to Ben.", rate)) for rate in (0.7, 1.6))
    assert slow > 1.3 * fast


def test_text_with_nothing_to_say_is_silent(voice):
    assert len(voice.synthesise(" … ")) == 0


def test_markup_is_read_out_like_any_word():
    voice = system_voices()[0]
    assert np.array_equal(voice.synthesise("<b>[[hello]] -v"), voice.synthesise("b hello -v"))


def test_a_system_voice_that_does_not_exist_is_not_replaced_in_silence():
    with pytest.raises(VoiceFailed):
        SystemVoice("no/such-voice", "nobody", "de").synthesise("Hallo")


def test_german_players_have_distinct_german_voices(models):
    voices = player_voices("de")
    assert {voice.language for voice in voices} == {"de"}
    assert len({voice.synthesise("Karte zwölf").tobytes() for voice in voices}) == len(voices) >= 3


def test_piper_is_preferred(models):
    models()
    voice, notices = host()
    assert (voice.name, notices) == (PIPER, [])


def test_a_broken_piper_voice_gives_way_to_the_system_voice(models):
    models(broken=True)
    voice, notices = host()
    assert len(voice.synthesise("Hello there.", 1)) > VOICE_RATE / 3
    assert "English" in voice.name
    assert notices == [Notice("audio-voice-changed")]


def test_a_broken_system_voice_gives_way_to_piper(models, no_system_voice):
    models()
    assert host(voice="system")[0].name == PIPER


def test_with_no_voice_left_there_are_captions(models, no_system_voice):
    models(broken=True)
    voice, notices = host()
    assert [len(voice.synthesise(text, 1)) for text in ("Hello.", "Again.")] == [0, 0]
    assert (voice.name, notices) == ("", [Notice("audio-no-voice")])


def test_german_gets_the_german_system_voice_before_an_english_piper_voice(models):
    models()
    voice, notices = host("de")
    assert (voice.name, notices) == ("German", [])


@pytest.mark.parametrize("setting", [{"piper_voice": PIPER}, {"system_voice": "scotland"}])
def test_an_english_voice_reads_german_only_with_a_warning(models, setting):
    models()
    voice, notices = host("de", **setting)
    assert notices == [Notice("audio-foreign-voice", {"voice": voice.name})]


@pytest.mark.parametrize("setting", ["piper_voice", "system_voice"])
def test_a_voice_that_does_not_exist_names_its_setting(models, setting):
    with pytest.raises(UserError, match=f"speaking.{setting}: .*Nobody"):
        host(**{setting: "Nobody"})


def test_a_named_voice_gives_way_in_another_language_and_comes_back(models):
    models()
    voice, notices = host(piper_voice=PIPER)
    names = [voice.switch_to(language) or voice.name for language in ("de", "en")]
    assert (names, notices) == (["German", PIPER], [])


def test_telemetry_is_off_before_onnx_runtime_is_imported():
    program = f"""
import os, sys
from pathlib import Path
def watch(event, arguments):
    if event == "import" and arguments[0] == "onnxruntime":
        print(os.environ.get("ORT_DISABLE_TELEMETRY"))
sys.addaudithook(watch)
from voice_host.audio.voices.piper import PiperVoice
PiperVoice(Path({str(ensure_model(PIPER))!r})).synthesise("Hi")
"""
    environment = {**os.environ, "ORT_DISABLE_TELEMETRY": "0"}
    assert subprocess.check_output([sys.executable, "-c", program], env=environment).split() == [b"1"]
