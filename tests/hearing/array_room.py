"""A small room with a ring of four microphones on the table, players round it, and talkers by the walls."""

from functools import cache

import numpy as np
import pyroomacoustics

from tests.hearing.speaking import say
from voice_host.audio.types import SAMPLE_RATE

_TABLE = np.array([2.2, 1.9, 0.8])
_PLACES = {
    "north": (2.3, 3.0, 1.2),
    "south": (1.9, 0.8, 1.2),
    "speaker": (2.6, 1.8, 0.8),
    **{corner: (*corner, 1.6) for corner in ((0.4, 0.5), (4.4, 0.6), (4.5, 3.6), (0.5, 3.5))},
}


@cache
def _responses():
    box = pyroomacoustics.ShoeBox(
        (5, 4, 2.5), SAMPLE_RATE, materials=pyroomacoustics.Material(0.3), max_order=14
    )
    for place in _PLACES.values():
        box.add_source(place)
    box.add_microphone_array((_TABLE + 0.032 * np.array([[1, 0, 0], [0, 1, 0], [-1, 0, 0], [0, -1, 0]])).T)
    box.compute_rir()
    return {place: [row[index] for row in box.rir] for index, place in enumerate(_PLACES)}


def heard_from(place, samples):
    """A column for each microphone, as loud as the samples."""
    size = 1 << (len(samples) + SAMPLE_RATE).bit_length()
    spectra = [np.fft.rfft(samples, size) * np.fft.rfft(response, size) for response in _responses()[place]]
    heard = np.fft.irfft(spectra)[:, : len(samples)].T
    return (heard * samples.std() / heard.std()).astype(np.float32)


def talkers(length, level):
    """Four people who never stop, and the microphones' hiss."""
    story = "We drove all the way to the coast and then it rained for a week"
    corners = [place for place in _PLACES if isinstance(place, tuple)]
    talk = sum(
        heard_from(corner, np.resize(np.roll(say(story, ("slt", "awb")[n % 2]), n * 11000), length))
        for n, corner in enumerate(corners)
    )
    hiss = np.random.default_rng(0).normal(0, 0.01, talk.shape)
    return (level * (talk / talk.std() + hiss)).astype(np.float32)


def spoken(seconds, *lines):
    """Each line is its time, its place and its text."""
    heard = np.zeros((int(seconds * SAMPLE_RATE), 4), np.float32)
    for at, place, text in lines:
        start = int(at * SAMPLE_RATE)
        heard += heard_from(place, np.pad(say(text), (start, len(heard)))[: len(heard)])
    return heard
