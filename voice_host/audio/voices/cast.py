"""Voices for synthetic players."""

import contextlib
from collections.abc import Iterator

from voice_host.audio.voices.piper import PiperVoice, is_piper_installed
from voice_host.audio.voices.system import SystemVoice, system_voices
from voice_host.audio.voices.voice import Voice, VoiceFailed
from voice_host.models.catalogue import CATALOGUE, installed_for, installed_model, try_model

_MOST_SYSTEM_VOICES = 4
_ESPEAK_VARIANTS = ("m3", "f2", "m7")


def player_voices(language: str) -> list[Voice]:
    """Distinct voices, the most natural first. Piper's are fetched if need be. Empty if nothing can speak."""
    return [*_piper_voices(language), *_system_voices(language)]


def _piper_voices(language: str) -> Iterator[Voice]:
    if not is_piper_installed():
        return
    for model in CATALOGUE:
        if (model.kind, model.language) == ("piper", language):
            try_model(model.name)
    # The "high" ones take several times as long to speak.
    for name in sorted(installed_for("piper", language), key=lambda name: name.endswith("-high")):
        with contextlib.suppress(VoiceFailed):
            if file := installed_model(name):
                yield PiperVoice(file)


def _system_voices(language: str) -> list[SystemVoice]:
    try:
        voices = [voice for voice in system_voices() if voice.language == language]
    except VoiceFailed:
        return []
    # eSpeak names its voices like "gmw/de". It has one speaker a language, and variants to disguise him.
    if voices and "/" in (first := voices[0]).identifier:
        voices[1:] = [
            SystemVoice(f"{first.identifier}+{variant}", f"{first.name} {variant}", language)
            for variant in _ESPEAK_VARIANTS
        ]
    return voices[:_MOST_SYSTEM_VOICES]
