"""A simulated living room, heard by a laptop, by a ring of four microphones, or by the player's phone."""

import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from benchmarks.hearing.scenes import TALKERS, speech_power
from voice_host.audio.types import SAMPLE_RATE, Samples

# Rows of the impulse responses. The phone comes last, because it moves with the player.
MICROPHONES = {
    "one microphone": [0],
    "two microphones": [4, 5],
    "four microphones": [0, 1, 2, 3],
    "seat": [6],
}
PLACES = 5
_RING_RADIUS = 0.032
_PAIR_SPACING = 0.08
_PLAYER_DISTANCE = 1.3
_PHONE_DISTANCE = 0.4
# In dB. Perfect microphones would flatter a beamformer: real ones hiss, and differ in gain.
_HISS_BELOW_SPEECH = 40
_GAIN_SPREAD = 1
_KEPT = Path(tempfile.gettempdir()) / "voice-host-benchmark-rooms"


@dataclass(frozen=True)
class Room:
    metres: tuple[float, float, float]
    reverberation_seconds: float
    # Where the host's microphones are.
    table: tuple[float, float, float]


ROOMS = {
    "tuning": Room((5.0, 4.2, 2.5), 0.5, (2.3, 2.0, 0.78)),
    "held-out": Room((6.0, 4.5, 2.6), 0.45, (3.1, 2.2, 0.8)),
}


def _towards(angle: float) -> np.ndarray:
    return np.array([np.cos(angle), np.sin(angle), 0])


def _simulate(room: Room) -> Samples:
    import pyroomacoustics

    table, size = np.array(room.table), np.array(room.metres)
    sides = [_towards(0.4 + 2 * np.pi * place / PLACES) for place in range(PLACES)]
    players = [table + _PLAYER_DISTANCE * (0.95 * side + [0, 0, 0.31]) for side in sides]
    phones = [
        mouth - _PHONE_DISTANCE * (0.8 * side + [0, 0, 0.6])
        for mouth, side in zip(players, sides, strict=True)
    ]
    walls = [_towards(2 * np.pi * talker / TALKERS + 0.1) for talker in range(TALKERS)]
    talkers = [
        size * [0.5, 0.5, 0] + (size / 2 - 0.4) * way / np.abs(way).max() + [0, 0, 1.6] for way in walls
    ]
    ring = [table + _RING_RADIUS * _towards(np.pi / 2 * corner) for corner in range(4)]
    pair = [table + _PAIR_SPACING / 2 * _towards(angle) for angle in (0.7, 0.7 + np.pi)]
    absorption, order = pyroomacoustics.inverse_sabine(room.reverberation_seconds, room.metres)
    box = pyroomacoustics.ShoeBox(
        room.metres, SAMPLE_RATE, materials=pyroomacoustics.Material(absorption), max_order=order
    )
    for source in (*players, *talkers):
        box.add_source(source)
    box.add_microphone_array(np.array([*ring, *pair, *phones]).T)
    box.compute_rir()
    length = round(1.2 * room.reverberation_seconds * SAMPLE_RATE)
    return np.array([[np.pad(one, (0, length))[:length] for one in row] for row in box.rir], np.float32)


@cache
def _responses(room: Room) -> Samples:
    """By microphone and source. The players' places come before the talkers."""
    file = _KEPT / f"{hash(room) % 2**32:08x}.npy"
    if not file.exists():
        _KEPT.mkdir(exist_ok=True)
        np.save(file, _simulate(room))
    return np.load(file)


def _heard(sources: Samples, responses: Samples) -> Samples:
    """The sum of the sources at each microphone."""
    length = sources.shape[1]
    size = 1 << (length + responses.shape[-1]).bit_length()
    spectra = (np.fft.rfft(sources, size) * np.fft.rfft(responses, size)).sum(axis=1)
    return np.fft.irfft(spectra)[:, :length].T


def party(
    room: Room,
    microphones: str,
    voices: dict[int, Samples],
    talk: Samples,
    random: np.random.Generator,
    below: float = 10,
) -> tuple[Samples, Samples]:
    """The players' voices and the noise, each with a column for each microphone.

    `voices` has what is said at each place, and `talk` a row for each talker, all equally long. At the host's
    microphone, the talkers together are `below` dB under the players.
    """
    rows = [row + next(iter(voices)) if microphones == "seat" else row for row in MICROPHONES[microphones]]
    responses = _responses(room)[[0, *rows]]
    speech = _heard(np.array(list(voices.values())), responses[:, list(voices)])
    noise = _heard(talk, responses[:, PLACES:])
    level = speech_power(speech[:, 0])
    noise *= np.sqrt(level / np.mean(noise[:, 0] ** 2) / 10 ** (below / 10))
    noise += random.standard_normal(noise.shape) * np.sqrt(level / 10 ** (_HISS_BELOW_SPEECH / 10))
    gains = 10 ** (random.uniform(-_GAIN_SPREAD, _GAIN_SPREAD, len(rows)) / 20)
    gains *= 0.5 / np.abs(speech + noise)[:, 1:].max()
    return (speech[:, 1:] * gains).astype(np.float32), (noise[:, 1:] * gains).astype(np.float32)
