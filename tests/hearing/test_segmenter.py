"""Finding a voice, with no recogniser."""

import numpy as np
import pytest

from tests.hearing.speaking import recording, say
from voice_host.audio.types import SAMPLE_RATE
from voice_host.recognition.segmenter import FRAME_SECONDS, Segmenter, dull_noise, powers


def segments(samples):
    segmenter = Segmenter()
    found = filter(None, [*map(segmenter.step, powers(samples)), segmenter.close()])
    return [(segment.start * FRAME_SECONDS, segment.end * FRAME_SECONDS) for segment in found]


def with_murmur(samples):
    """It dips by 6 dB twice a second, and every third second it swells by 7 dB, as distant talk does."""
    seconds = np.arange(len(samples)) / SAMPLE_RATE
    decibels = np.where(seconds % 0.5 < 0.15, -6, np.where(seconds % 3 > 2.65, 7, 0))
    noise = dull_noise(len(samples), corner_hertz=500, seed=0)
    return (samples + 0.012 * noise / noise.std() * 10 ** (decibels / 20)).astype(np.float32)


def test_the_swells_of_distant_talk_are_no_voice():
    assert segments(with_murmur(recording(12))) == []


def test_a_voice_is_cut_out_of_the_murmur():
    ((start, end),) = segments(with_murmur(recording(3.5, "number three wins", 4)))
    assert (start, end) == pytest.approx((3.5, 3.5 + len(say("number three wins")) / SAMPLE_RATE), abs=0.25)


def test_a_soft_voice_is_found_once_the_room_has_fallen_quiet():
    loud = with_murmur(recording(9))
    ((start, _),) = segments(np.concatenate([loud, recording(2, say("number three wins") / 12, 1)]))
    assert start == pytest.approx(11, abs=0.2)
