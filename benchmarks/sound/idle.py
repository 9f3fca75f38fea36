"""The host waiting: in a quiet room on the virtual sound card, and with no sound device at all."""

import os
import tempfile
import time
from pathlib import Path

import numpy as np

from benchmarks.sound.evening import GAME
from benchmarks.sound.processes import megabytes, processor_seconds
from tests.speech.live_host import LiveHost
from tests.speech.virtual_devices import VirtualDevices
from voice_host.audio.types import SAMPLE_RATE

# By then the speaker rests, and the tries for a missing device have thinned out.
_SETTLING_SECONDS = 60


def measure(minutes: int, has_devices: bool, stays: bool) -> None:
    hiss = np.random.default_rng(1).normal(0, 0.001, 60 * SAMPLE_RATE)
    with tempfile.TemporaryDirectory() as folder, VirtualDevices() as sound:
        os.environ["VOICE_HOST_HOME"] = folder
        if not has_devices:
            sound.stop()
        flags = ["--stay"] if stays else [*GAME, "--save", Path(folder, "game.jsonl")]
        with LiveHost(sound, *flags, keyboard=not stays) as host:
            host.wait_for("When you want me" if stays else "Round 1")
            time.sleep(_SETTLING_SECONDS)
            for minute in range(1, minutes + 1):
                used, began, said = (
                    processor_seconds(host.process.pid),
                    time.perf_counter(),
                    len(host.captions),
                )
                sound.say(hiss) if has_devices else time.sleep(60)
                load = (processor_seconds(host.process.pid) - used) / (time.perf_counter() - began)
                spoke = ", and the host spoke" if host.captions[said:] else ""
                print(
                    f"Minute {minute}: {load:.1%} of a core, {megabytes(host.process.pid):.1f} MB{spoke}",
                    flush=True,
                )
