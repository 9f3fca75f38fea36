"""Trying the microphone and the speaker once."""

import time
from dataclasses import dataclass

import numpy as np

from voice_host.audio.devices.device import Format
from voice_host.audio.devices.microphone import Microphone
from voice_host.audio.devices.speaker import Speaker
from voice_host.audio.echo.alignment import LONGEST_DELAY, find_delay
from voice_host.audio.samples import decibels, silence
from voice_host.audio.types import SAMPLE_RATE, Samples
from voice_host.config import DeviceSettings

LISTENING_SECONDS = 3
_FRAME = SAMPLE_RATE // 10


@dataclass(frozen=True, slots=True)
class SoundCheck:
    microphone: Format | None
    speaker: Format | None
    # The loudest and the quietest tenth of a second, in dBFS.
    loudest: float
    quietest: float
    clips: bool
    hears_speaker: bool


def check_sound(settings: DeviceSettings, test_sound: Samples) -> SoundCheck:
    """Plays the sound, and listens on after it. Nothing is stored."""
    captured: list[tuple[int, Samples]] = []
    microphone = Microphone(settings.microphone, lambda *block: captured.append(block), lambda _: None)
    speaker = Speaker(settings.speaker, microphone.clock, lambda _: None)
    microphone.open()
    speaker.open()
    try:
        microphone.wait_for_first_try()
        speaker.wait_for_first_try()
        formats = microphone.format, speaker.format
        if speaker.play(test_sound, SAMPLE_RATE):
            time.sleep(len(test_sound) / SAMPLE_RATE + 0.5)
        if microphone.format:
            time.sleep(LISTENING_SECONDS)
    finally:
        microphone.close()
        speaker.close()
    heard = np.concatenate([samples for _, samples in captured] + [silence(0)])
    if len(heard) < _FRAME:
        return SoundCheck(None, formats[1], 0, 0, clips=False, hears_speaker=False)
    frames = heard[: len(heard) // _FRAME * _FRAME].reshape(-1, _FRAME)
    levels = [decibels(frame - frame.mean()) for frame in frames]
    start = captured[0][0]
    played = speaker.playback.between(start - LONGEST_DELAY, start + len(heard))
    clips = bool(np.mean(np.abs(heard) > 0.98) > 0.002)
    return SoundCheck(*formats, max(levels), min(levels), clips, find_delay(heard, played, None) is not None)
