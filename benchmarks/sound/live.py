"""Both hosts on the virtual sound card, with the speaker echoing into the microphone."""

import contextlib
import itertools
import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import numpy as np

from benchmarks.hearing.speakers import VOICES, speak
from benchmarks.sound.evening import GAME, rounds
from benchmarks.sound.processes import peak_megabytes, processor_seconds
from tests.speech.live_host import LiveHost, status
from tests.speech.virtual_devices import Tap, VirtualDevices, wait_until
from voice_host.audio.types import SAMPLE_RATE, Samples

_CHIME_FRAMES = 4
_IDLE_SECONDS = 20
_STARTS = 5


class Stopwatch:
    def __init__(self, sound: VirtualDevices, microphone: Tap, speaker: Tap) -> None:
        self.sound, self._microphone, self._speaker = sound, microphone, speaker

    def first_sound_after(self, moment: float) -> float:
        wait_until(lambda: self._speaker.loud_times[-1:] > [moment])
        return next(loud for loud in self._speaker.loud_times if loud > moment) - moment

    def wait_for_quiet(self) -> None:
        wait_until(lambda: self._speaker.quiet_seconds > 1.8, 120)

    def reply_delay(self, command: Samples, chimes: bool) -> float | None:
        """From the command's last sound in the microphone to the first word in the speaker."""
        heard, said = len(self._microphone.loud_times), len(self._speaker.loud_times)
        self.sound.say(command)
        loud = np.flatnonzero(np.abs(command) > Tap.LOUD)
        end = self._microphone.loud_times[heard] + (loud[-1] - loud[0]) / SAMPLE_RATE
        word = said + _CHIME_FRAMES * chimes
        with contextlib.suppress(TimeoutError):
            wait_until(lambda: len(self._speaker.loud_times) > word, 6)
            return self._speaker.loud_times[word] - end
        return None

    def idle_load(self, pid: int) -> float:
        """As a share of a core, with a faint hiss in the microphone."""
        hiss = np.random.default_rng(1).normal(0, 0.001, _IDLE_SECONDS * SAMPLE_RATE)
        used, began = processor_seconds(pid), time.perf_counter()
        self.sound.say(hiss)
        return (processor_seconds(pid) - used) / (time.perf_counter() - began)


@contextlib.contextmanager
def _usual_host(sound: VirtualDevices, replies: list[str]):
    with subprocess.Popen(
        [sys.executable, "-m", "benchmarks.sound.usual_host"],
        stdin=subprocess.PIPE,
        env={**os.environ, **sound.environment},
        text=True,
    ) as process:
        try:
            print(*replies, sep="\n", file=process.stdin, flush=True)
            yield process
        finally:
            process.kill()


def _play(watch: Stopwatch, folder: Path, count: int, figures: dict) -> list[tuple[Samples, str]]:
    """Gives the commands that were obeyed, with their replies. A missed one is typed, and not timed."""
    obeyed, voices, save = [], itertools.cycle(VOICES["en"][1:]), folder / "game.jsonl"
    lines = [line for round_ in itertools.islice(rounds(), count) for line in round_]
    commands = [0.6 * (sound := speak(next(voices), line)) / np.abs(sound).max() for line in lines]
    with LiveHost(watch.sound, *GAME, "--save", save, keyboard=True) as host:
        watch.first_sound_after(host.started_at)
        for moves, (line, command) in enumerate(zip(lines, commands, strict=True)):
            watch.wait_for_quiet()
            since = len(host.captions)
            delay = watch.reply_delay(command, chimes=True)
            time.sleep(1)
            if delay and status(save)["moves"] > moves:
                reply = next(said for said in host.captions[since:] if said.startswith("Host: "))
                obeyed.append((command, reply.removeprefix("Host: ")))
                figures["delay"].append(delay)
                print(f"  {delay:5.2f} s  {line}", file=sys.stderr)
            else:
                print(f"  missed   {line}: {host.captions[since:]}", file=sys.stderr)
                host.type(line)
                time.sleep(1)
        watch.wait_for_quiet()
        figures["idle"] = watch.idle_load(host.process.pid)
        figures["memory"] = peak_megabytes(host.process.pid)
    print(f"{len(obeyed)} of {len(lines)} commands were obeyed at once, and timed.")
    return obeyed


def _play_as_usual(watch: Stopwatch, obeyed: list[tuple[Samples, str]], figures: dict) -> None:
    began = time.perf_counter()
    with _usual_host(watch.sound, ["Hello.", *(reply for _, reply in obeyed)]) as process:
        watch.first_sound_after(began)
        for command, _ in obeyed:
            watch.wait_for_quiet()
            if delay := watch.reply_delay(command, chimes=False):
                figures["delay"].append(delay)
        watch.wait_for_quiet()
        figures["idle"] = watch.idle_load(process.pid)
        figures["memory"] = peak_megabytes(process.pid)


def _start_both(watch: Stopwatch, save: Path, product: dict, usual: dict) -> None:
    watch.wait_for_quiet()
    with LiveHost(watch.sound, *GAME, "--save", save) as host:
        product["start"].append(watch.first_sound_after(host.started_at))
    watch.wait_for_quiet()
    began = time.perf_counter()
    with _usual_host(watch.sound, [host.captions[3].removeprefix("Host: ")]):
        usual["start"].append(watch.first_sound_after(began))


def measure(count: int) -> None:
    product, usual = defaultdict(list), defaultdict(list)
    with (
        tempfile.TemporaryDirectory() as folder,
        VirtualDevices() as sound,
        sound.tap("mic.monitor") as microphone,
        sound.tap() as speaker,
    ):
        os.environ["VOICE_HOST_HOME"] = folder
        watch = Stopwatch(sound, microphone, speaker)
        _play_as_usual(watch, _play(watch, Path(folder), count, product), usual)
        for start in range(_STARTS):
            _start_both(watch, Path(folder, f"{start}.jsonl"), product, usual)
    for name, figure in {
        "Command to first word, median (s)": lambda of: np.median(of["delay"]),
        "Command to first word, 95th percentile (s)": lambda of: np.quantile(of["delay"], 0.95),
        "Start to first word, median (s)": lambda of: np.median(of["start"]),
        "Processor in a quiet room (% of a core)": lambda of: 100 * of["idle"],
        "Peak memory (MB)": lambda of: of["memory"],
    }.items():
        ours, theirs = figure(product), figure(usual)
        print(f"{name:44} {ours:7.2f}   usual {theirs:7.2f}   ratio {ours / theirs:.2f}")
