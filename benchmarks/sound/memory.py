"""A long evening from a recording, through `voice-host play`."""

import itertools
import os
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np

from benchmarks.hearing.speakers import VOICES, speak
from benchmarks.sound.evening import GAME, PLAYERS, rounds
from benchmarks.sound.processes import megabytes, processor_seconds
from tests.speech.live_host import VOICE_HOST, status
from voice_host.audio.recordings import RecordingWriter, read_recording
from voice_host.audio.samples import silence
from voice_host.audio.types import SAMPLE_RATE

_PAUSE = silence(6 * SAMPLE_RATE)
_DIFFERENT_ROUNDS = 24
_PARTS = 6


def _record(file: Path, folder: Path, hours: float) -> None:
    """Rounds of commands, each followed by up to half a minute of real talk."""
    talk = itertools.cycle(sorted((folder / "talk").glob("*.flac")))
    length = 0
    with RecordingWriter(file) as recording:
        for place, lines in enumerate(itertools.cycle(itertools.islice(rounds(), _DIFFERENT_ROUNDS))):
            # If a line was missed, the points still end the round.
            lines = [*lines[:-1], f"three points to {PLAYERS[(place + 1) % len(PLAYERS)]}"]
            sounds = [speak(VOICES["en"][3 + place % 3], line) for line in lines]
            for sound in (*sounds, read_recording(next(talk))[: 30 * SAMPLE_RATE]):
                recording.write(np.concatenate([_PAUSE, sound]))
                length += len(_PAUSE) + len(sound)
            if length >= hours * 3600 * SAMPLE_RATE:
                return


def measure(folder: Path, hours: float) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        table, save = Path(scratch, "table.wav"), Path(scratch, "game.jsonl")
        _record(table, folder, hours)
        sizes, seconds = [], 0.0
        with subprocess.Popen(
            [*VOICE_HOST, "play", *GAME, "--save", save, "--audio-in", table, "--audio-out", os.devnull],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            env={**os.environ, "VOICE_HOST_HOME": scratch},
        ) as process:
            while process.poll() is None:
                sizes.append(megabytes(process.pid))
                seconds = max(seconds, processor_seconds(process.pid))
                time.sleep(0.5)
        load = seconds / (3600 * hours)
        print(f"{hours:g} hours, {status(save)['moves']} moves, {load:.0%} of a core in real time")
    medians = [np.median(part) for part in np.array_split(sizes, _PARTS)]
    print("Median MB in each sixth of the run:", *(f"{median:.0f}" for median in medians))
    print(f"Last sixth / second sixth: {medians[-1] / medians[1]:.2f}. Peak: {max(sizes):.0f} MB")
