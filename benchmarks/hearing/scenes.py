"""Putting a clean recording into a room."""

import zlib
from functools import cached_property
from pathlib import Path

import numpy as np

from voice_host.audio.recordings import read_recording
from voice_host.audio.types import SAMPLE_RATE, Samples

PARTS = ("tuning", "held-out")
TALKERS = 6
_BELOW_SPEECH = {"lounge": 20, "party": 10, "music": 10}


def speech_power(samples: Samples) -> float:
    """The mean power of the 20 ms frames within 20 dB of the loudest."""
    powers = _frame_powers(samples, SAMPLE_RATE // 50)
    return float(powers[powers >= powers.max() / 100].mean())


def _frame_powers(samples: Samples, length: int) -> Samples:
    return (samples[: len(samples) // length * length].reshape(-1, length) ** 2).mean(axis=1)


def reverberate(samples: Samples, response: Samples) -> Samples:
    length = len(samples) + len(response)
    size = 1 << length.bit_length()
    wet = np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(response, size))[:length]
    return (wet * np.sqrt(speech_power(samples) / speech_power(wet))).astype(np.float32)


class Recordings:
    """One half of a folder of recordings. The halves share no known speaker, room or stretch of noise."""

    def __init__(self, folder: Path, part: str, seed: int = 0) -> None:
        self.folder = folder
        self.half = PARTS.index(part)
        self._seed = seed

    def files(self, kind: str) -> list[Path]:
        # Most are named like "yes-SPEAKER" and "read-SPEAKER-…". Orders and German sentences name no speaker.
        return [
            file
            for file in sorted((self.folder / kind).iterdir())
            if file.suffix in (".flac", ".opus")
            and zlib.crc32(file.stem.split("-")[:2][-1].encode()) % 2 == self.half
        ]

    def _noise(self, name: str) -> Samples:
        return np.array_split(read_recording(self.folder / "noise" / f"{name}.flac"), 2)[self.half]

    @cached_property
    def _crowd(self) -> Samples:
        return self._noise("crowd")

    @cached_property
    def _kitchen(self) -> Samples:
        return self._noise("kitchen")

    @cached_property
    def music(self) -> Samples:
        """The held-out piece is sung."""
        return read_recording(self.folder / "music" / ("jazz.opus", "song.opus")[self.half])

    @cached_property
    def _rooms(self) -> list[Samples]:
        rooms = sorted((self.folder / "rooms").glob("*.flac"))
        return [read_recording(file) for file in (rooms[-1:] if self.half else rooms[:-1])]

    @cached_property
    def talkers(self) -> list[Samples]:
        talk = [read_recording(file) for file in self.files("talk") if file.name.startswith("read")]
        return [samples / np.sqrt(speech_power(samples)) for samples in talk]

    def talk(self, length: int, random: np.random.Generator) -> Samples:
        """A row for each of the party's talkers."""
        chosen = random.choice(len(self.talkers), TALKERS, replace=False)
        return np.array([_excerpt(self.talkers[index], length, random) for index in chosen])

    def random(self, name: str) -> np.random.Generator:
        return np.random.default_rng([zlib.crc32(name.encode()), self._seed])

    def words(self, name: str) -> np.random.Generator:
        """For what is said, which differs between the halves."""
        return np.random.default_rng([zlib.crc32(name.encode()), self.half])

    def scene(self, samples: Samples, scene: str, name: str) -> Samples:
        """With a second before and after. `scene` is quiet, lounge, party, music or "kitchen DECIBELS"."""
        random = self.random(name)
        if scene == "quiet":
            return np.pad(samples, SAMPLE_RATE)
        if scene.startswith("kitchen"):
            speech = np.pad(samples, SAMPLE_RATE)
            noise = _excerpt(self._kitchen, len(speech), random)
            # As in Picovoice's benchmark, this ratio is that of the loudest frames.
            ratio = _frame_powers(speech, 2048).max() / _frame_powers(noise, 2048).max()
            below = int(scene.split()[1])
        else:
            speech = np.pad(reverberate(samples, self._rooms[random.integers(len(self._rooms))]), SAMPLE_RATE)
            chosen = random.choice(len(self.talkers), TALKERS, replace=False)
            sources = [self._crowd] if scene == "lounge" else [self.talkers[place] for place in chosen]
            sources = [self.music] if scene == "music" else sources
            noise = np.sum([_excerpt(source, len(speech), random) for source in sources], axis=0)
            ratio, below = speech_power(speech) / np.mean(noise**2), _BELOW_SPEECH[scene]
        mixed = speech + noise * np.sqrt(ratio / 10 ** (below / 10))
        return (mixed / max(1, np.abs(mixed).max())).astype(np.float32)


def _excerpt(samples: Samples, length: int, random: np.random.Generator) -> Samples:
    return samples.take(np.arange(length) + random.integers(len(samples)), mode="wrap")
