"""A PulseAudio server of our own, with a speaker to listen to and a microphone to speak into."""

import os
import signal
import subprocess
import tempfile
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np

RATE = 16_000


def wait_until(condition, seconds=60, what="the condition"):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"{what() if callable(what) else what}: not within {seconds} s")
        time.sleep(0.02)
    return result


class VirtualDevices:
    """Programs that run with `environment` find the sink "spk" and the source "mic.monitor" as defaults."""

    def __init__(self, rate=48_000, channels=1, echo=True, channel_map=""):
        self._folder = tempfile.TemporaryDirectory(prefix="card-")
        self._format = f"rate={rate} channels={channels} norewinds=1"
        self._format += f" channel_map={channel_map}" * bool(channel_map)
        self._as_mapped = ["--no-remap", "--no-remix"] * (channels > 2)
        self._has_echo = echo
        self._server = None
        self.environment = {"PULSE_SERVER": f"unix:{self._folder.name}/native"}

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        self._folder.cleanup()

    def start(self):
        folder = self._folder.name
        Path(folder, "native").unlink(missing_ok=True)
        script = [
            f"load-module module-null-sink sink_name=spk {self._format}",
            f"load-module module-null-sink sink_name=mic {self._format}",
            "set-default-sink spk",
            "set-default-source mic.monitor",
            "load-module module-loopback source=spk.monitor sink=mic latency_msec=60 adjust_time=0 "
            "sink_dont_move=true" * self._has_echo,
            f"load-module module-native-protocol-unix socket={folder}/native auth-anonymous=1",
        ]
        Path(folder, "script").write_text("\n".join(script) + "\n")
        options = ["--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm=yes"]
        self._server = subprocess.Popen(
            ["pulseaudio", "-n", *options, "-F", f"{folder}/script"],
            env={**os.environ, "HOME": folder, "XDG_RUNTIME_DIR": folder, "XDG_CONFIG_HOME": folder},
            stdin=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        wait_until(lambda: self.control("info"), what="the sound server")

    def stop(self):
        self._server.kill()
        self._server.wait()

    def freeze(self):
        self._server.send_signal(signal.SIGSTOP)

    def thaw(self):
        self._server.send_signal(signal.SIGCONT)

    def unplug_microphone(self):
        [line] = [line for line in self.control("list", "short", "modules").split("\n") if "name=mic" in line]
        self.control("unload-module", line.split()[0])

    def plug_in_microphone(self):
        self.control("load-module", "module-null-sink", "sink_name=mic", self._format)
        self.control("set-default-source", "mic.monitor")

    def control(self, *words):
        return subprocess.run(["pactl", *words], env=self._env(), capture_output=True, text=True).stdout

    def say(self, samples):
        """Into the microphone, in real time. Samples are at 16 kHz, with a column for each channel."""
        channels = 1 if samples.ndim == 1 else samples.shape[1]
        subprocess.run(
            ["pacat", *_raw("mic", channels, 100), *self._as_mapped],
            input=samples.astype(np.float32).tobytes(),
            env=self._env(),
            check=True,
        )

    @contextmanager
    def saying(self, samples):
        """As `say`, in the background, and no longer than the block lasts."""
        file = Path(self._folder.name, "saying.raw")
        samples.astype(np.float32).tofile(file)
        command = ["pacat", *_raw("mic", samples.shape[1], 100), *self._as_mapped, file]
        with subprocess.Popen(command, env=self._env()) as player:
            try:
                yield
            finally:
                player.kill()

    def tap(self, source="spk.monitor"):
        process = subprocess.Popen(["parec", *_raw(source, 1, 10)], stdout=subprocess.PIPE, env=self._env())
        return Tap(process)

    def _env(self):
        return {**os.environ, **self.environment}


def _raw(device, channels, latency):
    shape = ["--raw", "--format=float32le", f"--rate={RATE}", f"--channels={channels}"]
    return [*shape, f"--latency-msec={latency}", f"--device={device}"]


class Tap:
    """Records a source in frames of 10 ms, each with the time of its arrival."""

    FRAME = RATE // 100
    LOUD = 0.01

    def __init__(self, process):
        self._process = process
        self.frames = []
        self.loud_times = []
        self._thread = threading.Thread(target=self._read, daemon=True)
        self._thread.start()

    def __enter__(self):
        wait_until(lambda: self.frames, what="the first sound from the tap")
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.wait()
        self._thread.join()
        self._process.stdout.close()

    @property
    def samples(self):
        return np.concatenate([frame for _, frame in self.frames])

    @property
    def quiet_seconds(self):
        return self.frames[-1][0] - (self.loud_times or [self.frames[0][0]])[-1]

    def _read(self):
        while len(content := self._process.stdout.read(4 * self.FRAME)) == 4 * self.FRAME:
            frame, now = np.frombuffer(content, np.float32), time.perf_counter()
            self.frames.append((now, frame))
            if np.abs(frame).max() > self.LOUD:
                self.loud_times.append(now)
