"""What macOS and Windows do, against stand-ins that follow the cited sources. Neither has run this."""

import importlib
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from voice_host.models.catalogue import ensure_model
from voice_host.models.native_paths import native_path


@pytest.mark.parametrize(
    ("system", "least", "input_", "output"),
    [("ALSA", 0.009, 0.3, 0.06), ("MME", 0.09, 0.3, 0.09), ("Core Audio", 0.048, 0.048, 0.06)],
)
def test_each_sound_system_is_asked_for_a_buffer_that_suits_it(monkeypatch, system, least, input_, output):
    """PortAudio's pa_mac_core.c makes one buffer of the latency, and pa_win_wmme.c's lowest is 0.09 s."""
    worker = importlib.import_module("voice_host.audio.devices.worker")
    monkeypatch.setattr(worker, "sounddevice", SimpleNamespace(query_hostapis=lambda _: {"name": system}))
    device = {"hostapi": 0, "default_low_input_latency": least, "default_low_output_latency": least}
    assert [worker._latency(way, device) for way in ("input", "output")] == [input_, output]


def sapi_token(name, language):
    def attribute(key):
        if key != "Language" or not language:
            raise OSError("COMError: not found")
        return language

    def description():
        if name == "broken":
            raise OSError("COMError: not found")
        return name

    return SimpleNamespace(Id=name, GetDescription=description, GetAttribute=attribute)


def test_one_odd_windows_voice_leaves_the_others(monkeypatch, tmp_path):
    """The real pyttsx3 driver, over SAPI as in nateshmbhat/pyttsx3#429 and #315."""
    import pyttsx3

    from voice_host.audio.voices import system_worker

    languages = {"Zira": "409", "Natural": "409;9", "Neutral": "7", "Bare": "", "broken": "407"}
    com = MagicMock()
    sapi = com.client.CreateObject.return_value
    sapi.GetVoices.return_value = [sapi_token(*voice) for voice in languages.items()]
    sapi.Voice.Id = "Zira"
    for name, module in {
        "comtypes": com,
        "comtypes.client": com.client,
        "comtypes.gen": com.gen,
        "pythoncom": com,
    }.items():
        monkeypatch.setitem(sys.modules, name, module)
    engine = pyttsx3.Engine("sapi5")
    with pytest.raises((ValueError, OSError)):
        engine.getProperty("voices")
    monkeypatch.setattr(pyttsx3, "init", lambda: engine)
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(read=lambda: json.dumps({"file": str(tmp_path / "v")})))
    system_worker.main()
    listed = {voice["name"]: voice["locale"] for voice in json.loads((tmp_path / "v").read_text())}
    assert listed == {"Zira": "en_US", "Natural": "en_US", "Neutral": "de_DE", "Bare": ""}


@pytest.mark.parametrize("may_link", [True, False])
def test_a_path_that_c_cannot_open_gets_a_plain_one(tmp_path, monkeypatch, may_link):
    (folder := tmp_path / "José" / "model").mkdir(parents=True)
    (folder / "file").write_text("weights")
    monkeypatch.setattr(tempfile, "tempdir", str(folder.parent))
    if not may_link:
        monkeypatch.setattr(Path, "symlink_to", MagicMock(side_effect=OSError("WinError 1314")))
    plain = native_path(folder)
    assert (str(plain).isascii(), (plain / "file").read_text()) == (True, "weights")
    assert native_path(Path("/short/and/plain")) == Path("/short/and/plain")


@pytest.mark.parametrize(
    ("data", "speaker"), [("far too long", "en_US-ljspeech-medium"), ("damaged", "English")]
)
def test_pipers_espeak_never_ends_the_process(tmp_path, data, speaker):
    """The real eSpeak, which calls exit(1) when it cannot load its data."""
    from piper.phonemize_espeak import ESPEAK_DATA_DIR

    ensure_model("en_US-ljspeech-medium")
    folder = tmp_path / ("é" * 120 if data == "far too long" else "") / "espeak-ng-data"
    folder.parent.mkdir(exist_ok=True)
    if data == "damaged":
        folder.mkdir()
    else:
        folder.symlink_to(ESPEAK_DATA_DIR)
    program = """
import os, pathlib, piper.phonemize_espeak
piper.phonemize_espeak.ESPEAK_DATA_DIR = pathlib.Path(os.environ["DATA"])
from voice_host.audio.voices.host_voice import HostVoice
from voice_host.config import SpeakingSettings
voice = HostVoice(SpeakingSettings(), "en", lambda notice: None)
print(len(voice.synthesise("Hi.", 1)) > 0, voice.name)
"""
    said = subprocess.check_output(
        [sys.executable, "-c", program], env={**os.environ, "DATA": str(folder)}, text=True
    )
    assert said.startswith(f"True {speaker}")
