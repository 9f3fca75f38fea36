"""`voice-host doctor`: what works on this machine, and how to fix what does not. It fetches nothing."""

import argparse
import os
import sys
import tomllib
from pathlib import Path

from voice_host import paths
from voice_host.audio.devices import pulse
from voice_host.audio.devices.device import Format, list_devices
from voice_host.audio.devices.sound_check import LISTENING_SECONDS, SoundCheck, check_sound
from voice_host.audio.samples import silence
from voice_host.audio.types import Samples
from voice_host.audio.voices.piper import PiperVoice, is_piper_installed
from voice_host.audio.voices.system import system_voices
from voice_host.audio.voices.voice import Voice, VoiceFailed
from voice_host.config import Config, load_config
from voice_host.errors import UserError
from voice_host.language.facts import choose_language
from voice_host.models import catalogue as models
from voice_host.recognition.engines import wanted_engine
from voice_host.vision import extra

_PROBLEMS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
_TEST_WORDS = "Voice Host. One, two, three."
_SILENT_DECIBELS = -85
_FAINT_DECIBELS = -50
# So many microphones are as good as the host can ask for.
_ARRAY = 4
_MOST_VOICES_NAMED = 12


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--config", type=Path, metavar="FILE", help="settings to use in place of your own")


def run(arguments: argparse.Namespace) -> int:
    config = load_config(arguments.config)
    report = _Report()
    _check_files(report, arguments.config)
    _check_models(report, config)
    test_sound = _check_voices(report, config)
    _check_devices(report, config, test_sound)
    print("\nReading cards from pictures")
    if extra.can_read_words():
        report.good("The text reader is installed.")
    else:
        report.note(f"The text reader is not installed, so only codes can be read. {extra.HOW_TO_INSTALL}")
    count = f"{report.problems} problem{'s' * (report.problems > 1)}"
    print(
        f"\n{count}. `voice-host play --text` needs no sound at all." if report.problems else "\nAll is well."
    )
    return 1 if report.problems else 0


class _Report:
    """Plain lines that begin with their verdict, for screen readers."""

    def __init__(self) -> None:
        self.problems = 0

    def note(self, text: str) -> None:
        print(f"  {text}", flush=True)

    def good(self, text: str) -> None:
        self.note(f"OK: {text}")

    def problem(self, key: str, **details: object) -> None:
        text, fix = (template.format(**details) for template in _PROBLEMS[key])
        self.problems += 1
        self.note(f"Problem: {text}\n    Fix: {fix}")


def _check_files(report: _Report, chosen: Path | None) -> None:
    print("Files")
    own = chosen or paths.user_config()
    report.note(f"Your settings: {own}{'' if own.is_file() else ' (not made yet)'}")
    report.note(f"The defaults, explained: {paths.DEFAULT_CONFIG}")
    report.note(f"Your decks: {paths.user_decks()}")
    for label, folder, variable in (
        ("Saved games", paths.saves_folder(), "VOICE_HOST_HOME"),
        ("Models", paths.models_folder(), "VOICE_HOST_MODELS"),
    ):
        report.note(f"{label}: {folder}")
        nearest = next(place for place in (folder, *folder.absolute().parents) if place.exists())
        if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
            report.problem("unwritable", folder=nearest, variable=variable)


def _check_models(report: _Report, config: Config) -> None:
    print("\nRecognition models")
    settings = config.listening
    installed = [model.name for model in models.installed_models() if model.kind != "piper"]
    for name in installed:
        report.good(f"{name} is installed.")
    language = choose_language(config.game.language)
    engine = wanted_engine(settings, language)
    if not models.installed_model(engine.model):
        report.problem(
            "no-named-model" if engine.model == settings.vosk_model else "no-model", name=engine.model
        )
        return
    try:
        engine.load(language)
    except UserError as error:
        report.problem("broken-model", error=error, name=engine.model)
    else:
        report.good(f"{engine.model} loads, and the host will listen with it. listening.engine chooses.")


def _check_voices(report: _Report, config: Config) -> Samples:
    """Gives what the best voice made of the test words."""
    print("\nVoices")
    if config.speaking.voice == "none":
        report.note('speaking.voice is "none", so the host only writes.')
        return silence(0)
    sounds = [_check_piper(report, config), _check_system_voices(report, config)]
    if config.speaking.voice == "system":
        sounds.reverse()
    return next((sound for sound in sounds if len(sound)), silence(0))


def _check_piper(report: _Report, config: Config) -> Samples:
    if not is_piper_installed():
        report.note("Piper is not installed. For a natural voice: `pip install piper-tts`.")
        return silence(0)
    for language, usual in models.PIPER_VOICES.items():
        names = ", ".join(models.installed_for("piper", language))
        report.note(
            f"Piper voices ({language}): {names or f'none. Get one with `voice-host models fetch {usual}`'}."
        )
    name = config.speaking.piper_voice or next(iter(models.installed_for("piper", "en")), "")
    if not name:
        return silence(0)
    if not (file := models.installed_model(name)):
        report.problem("no-piper-voice", name=name)
        return silence(0)
    try:
        return _try_voice(report, PiperVoice(file))
    except VoiceFailed as error:
        report.problem("broken-piper-voice", error=error, name=name)
        return silence(0)


def _check_system_voices(report: _Report, config: Config) -> Samples:
    try:
        voices = system_voices()
        for language in models.PIPER_VOICES:
            names = [voice.name for voice in voices if voice.language == language][:_MOST_VOICES_NAMED]
            listed = "; ".join(names) or "none. Add one in the system's speech settings"
            report.note(f"System voices ({language}): {listed}.")
        wanted = config.speaking.system_voice.strip()
        named = [voice for voice in voices if wanted.casefold() in voice.name.casefold()]
        if named:
            return _try_voice(report, min(named, key=lambda voice: voice.language != "en"))
        report.problem("no-named-voice", name=wanted)
    except VoiceFailed as error:
        report.problem("no-espeak" if sys.platform == "linux" else "broken-system-voice", error=error)
    return silence(0)


def _try_voice(report: _Report, voice: Voice) -> Samples:
    if not len(sound := voice.synthesise(_TEST_WORDS)):
        raise VoiceFailed(f"{voice.name} makes no sound")
    report.good(f"{voice.name} speaks.")
    return sound


def _check_devices(report: _Report, config: Config, test_sound: Samples) -> None:
    print("\nSound devices")
    devices = list_devices()
    if devices is None:
        report.problem("no-portaudio")
        return
    directions: dict[pulse.Direction, str] = {"input": "Microphones", "output": "Speakers"}
    for direction, label in directions.items():
        behind_server = [device.description for device in pulse.server_devices(direction)]
        report.note(f"{label}: {'; '.join(dict.fromkeys([*devices[direction], *behind_server])) or 'none'}.")
    if devices["input"]:
        report.note(f"Listening for {LISTENING_SECONDS} seconds after the test words. Say something.")
    check = check_sound(config.devices, test_sound)
    _report_device(report, "speaker", config.devices.speaker, check.speaker)
    _report_device(report, "microphone", config.devices.microphone, check.microphone)
    if check.microphone:
        _report_level(report, check, is_default=not config.devices.microphone)


def _report_device(report: _Report, role: str, wanted: str, stream: Format | None) -> None:
    if stream:
        channels = f"{stream.channels} channel{'s' * (stream.channels > 1)}"
        report.good(f"the {role} is {wanted or stream.name}, at {stream.rate} Hz with {channels}.")
    else:
        report.problem("no-named-device" if wanted else "no-device", role=role, name=wanted)


def _needed_above_room(microphones: int) -> int:
    """In dB. One microphone misses every other command at about 16, and each further one makes up for two."""
    return 20 - 2 * (min(microphones, _ARRAY) - 1)


def _report_level(report: _Report, check: SoundCheck, is_default: bool) -> None:
    level = f"the microphone level reached {check.loudest:.0f} dBFS"
    if is_default and pulse.microphone_is_speaker():
        report.problem("monitor")
    elif check.loudest < _SILENT_DECIBELS:
        report.problem("silent")
    elif check.clips:
        report.problem("clips", level=level)
    elif check.loudest < _FAINT_DECIBELS:
        report.problem("faint", level=level)
    elif check.background > _FAINT_DECIBELS and check.voice_above < _needed_above_room(check.microphones):
        kind = "loud-room" if check.microphones < _ARRAY else "loud-room-with-array"
        report.problem(kind, above=f"{check.voice_above:.0f}", background=f"{check.background:.0f}")
    else:
        report.good(f"{level}, over a background of {check.quietest:.0f} dBFS.")
    if check.microphones > 1:
        report.good(f"it has {check.microphones} separate microphones, which the host steers at each voice.")
    if check.hears_speaker:
        report.good("the microphone heard the test words, so the speaker is on.")
    elif check.speaker:
        report.note("The microphone did not hear the speaker. Unless you use headphones, check the volume.")
