"""Trying the microphone and the speaker once."""

import time
from dataclasses import dataclass, replace

import numpy as np

from voice_host.audio.array.beamformer import distinct_microphones
from voice_host.audio.devices.device import Format
from voice_host.audio.devices.microphone import Microphone
from voice_host.audio.devices.speaker import Speaker
from voice_host.audio.echo.alignment import LONGEST_DELAY, find_delay
from voice_host.audio.samples import columns, decibels, loudest_channel, silence
from voice_host.audio.types import SAMPLE_RATE, Samples
from voice_host.config import DeviceSettings

LISTENING_SECONDS = 3
_FRAME = SAMPLE_RATE // 10
# Even a steady talker pauses for this share of the time.
_BETWEEN_WORDS = 0.15


@dataclass(frozen=True, slots=True)
class SoundCheck:
    microphone: Format | None
    speaker: Format | None
    # The loudest and the quietest tenth of a second, in dBFS.
    loudest: float
    quietest: float
    clips: bool
    hears_speaker: bool
    microphones: int = 1
    # After the test sound: the usual level between words, and how far the loudest word rose above it.
    background: float = -np.inf
    voice_above: float = np.inf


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
    # A device that was lost and came back may have other channels.
    blocks = [samples for _, samples in captured if samples.shape[1] == captured[0][1].shape[1]]
    channels = np.concatenate(blocks or [columns(silence(0))])
    heard = loudest_channel(channels)
    if len(heard) < _FRAME:
        return SoundCheck(None, formats[1], 0, 0, clips=False, hears_speaker=False)
    frames = heard[: len(heard) // _FRAME * _FRAME].reshape(-1, _FRAME)
    levels = [decibels(frame - frame.mean()) for frame in frames]
    start = captured[0][0]
    played = speaker.playback.between(start - LONGEST_DELAY, start + len(heard))
    clips = bool(np.mean(np.abs(heard) > 0.98) > 0.002)
    hears_speaker = find_delay(heard, played, None) is not None
    listened = levels[-LISTENING_SECONDS * SAMPLE_RATE // _FRAME :]
    background = float(np.quantile(listened, _BETWEEN_WORDS))
    return replace(
        SoundCheck(*formats, max(levels), min(levels), clips, hears_speaker),
        microphones=len(distinct_microphones(channels)),
        background=background,
        voice_above=max(listened) - background,
    )
