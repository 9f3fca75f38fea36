"""Keeping one device open: starting its process, watching it, and starting it again."""

import contextlib
import json
import os
import subprocess
import sys
import threading
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from voice_host.audio.devices import pulse
from voice_host.audio.devices.wire import Kind, Message, receive
from voice_host.audio.types import SAMPLE_RATE, Notice

_WORKER = (sys.executable, "-P", "-m", "voice_host.audio.devices.worker")
# Counted in ticks and not by the clock, so that a stalled or suspended host does not blame the device.
_TICK_SECONDS = 0.5
_TICKS_TO_OPEN = 16
_TICKS_TO_FREEZE = 6
_TICKS_BETWEEN_CHECKS = 10
_FIRST_RETRY_SECONDS = 0.5
# Each try starts a process, so they grow rarer. Linux shows a new device in this folder, which ends the wait.
_LAST_RETRY_SECONDS = 20.0
_RETRY_GROWTH = 1.5
_DEVICE_FOLDER = Path("/dev/snd")


@dataclass(frozen=True, slots=True)
class Format:
    name: str
    rate: int
    channels: int


class StreamClock:
    """When a stream's position zero was. Reports only ever come late, so the earliest recent one is right."""

    def __init__(self, reports_kept: int) -> None:
        self._origins: deque[float] = deque(maxlen=reports_kept)
        self.origin = 0.0

    def report(self, position: int, time: float) -> None:
        self._origins.append(time - position / SAMPLE_RATE)
        self.origin = min(self._origins)


def list_devices() -> dict[str, list[str]] | None:
    """Names under "input" and "output". None if PortAudio is missing or does not answer."""
    try:
        listing = subprocess.run([*_WORKER, "list"], capture_output=True, timeout=10, check=True).stdout
        return dict(json.loads(listing.splitlines()[-1]))
    except subprocess.SubprocessError:
        return None


def _plugged_in() -> set[Path]:
    return set(_DEVICE_FOLDER.glob("*"))


class Device(ABC):
    """The table is told when the device is missing, found, lost or back."""

    def __init__(self, direction: pulse.Direction, wanted: str, notify: Callable[[Notice], None]) -> None:
        self._direction = direction
        self._wanted = wanted.strip()
        self._notify = notify
        self.format: Format | None = None
        self.was_ever_open = False
        self._is_working: bool | None = None
        self._has_worked = False
        self._settled = threading.Event()
        self._closing = threading.Event()
        self._wake = threading.Event()
        self._quiet_ticks = 0
        self._thread = threading.Thread(target=self._keep_open, name=f"sound {direction}", daemon=True)

    def open(self) -> None:
        self._thread.start()

    def wait_for_first_try(self) -> None:
        self._settled.wait()

    def close(self) -> None:
        self._closing.set()
        self._wake.set()
        self._thread.join()

    @abstractmethod
    def _opened(self, stream: Format, orders: IO[bytes]) -> None: ...

    @abstractmethod
    def _take(self, message: Message) -> None: ...

    def _lost(self) -> None:  # noqa: B027 - Only a speaker has anything to drop.
        pass

    def _keep_open(self) -> None:
        pause = _FIRST_RETRY_SECONDS
        while not self._closing.is_set():
            with contextlib.suppress(OSError):
                self._hold()
            pause = (
                _FIRST_RETRY_SECONDS if self._is_working else min(_RETRY_GROWTH * pause, _LAST_RETRY_SECONDS)
            )
            self._report(is_working=False)
            present, waited = _plugged_in(), 0.0
            while waited < pause and not self._closing.wait(_FIRST_RETRY_SECONDS):
                waited += _FIRST_RETRY_SECONDS
                if _plugged_in() != present:
                    pause = _FIRST_RETRY_SECONDS

    def _hold(self) -> None:
        """Returns when the device is gone."""
        name, environment = self._wanted, dict(os.environ)
        on_server = name and pulse.find_device(pulse.server_devices(self._direction), name)
        if on_server:
            name = "pulse"
            environment["PULSE_SOURCE" if self._direction == "input" else "PULSE_SINK"] = on_server.name
        server_channels = pulse.channels_to_record(on_server or None) if self._direction == "input" else 2
        process = subprocess.Popen(
            [*_WORKER, self._direction, name, str(server_channels)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=environment,
        )
        self._quiet_ticks = 0
        reader = threading.Thread(target=self._read, args=(process,), daemon=True)
        reader.start()
        try:
            self._watch(process, on_server or None)
        finally:
            process.kill()
            process.wait()
            reader.join()
            self.format = None
            self._lost()
            with contextlib.suppress(OSError), process:
                pass

    def _watch(self, process: "subprocess.Popen[bytes]", on_server: pulse.ServerDevice | None) -> None:
        ticks_open = 0
        while process.poll() is None and not self._closing.is_set():
            self._quiet_ticks += 1
            if self._quiet_ticks > (_TICKS_TO_FREEZE if self.format else _TICKS_TO_OPEN):
                return
            if self.format and self._quiet_ticks <= 2:
                if ticks_open % _TICKS_BETWEEN_CHECKS == 0:
                    # The server moves a stream to another device without a word when its own is unplugged.
                    if on_server and on_server not in pulse.server_devices(self._direction):
                        return
                    # It stays open even so: someone may have routed a microphone there on purpose.
                    is_default_input = self._direction == "input" and not self._wanted
                    self._report(is_working=not (is_default_input and pulse.microphone_is_speaker()))
                ticks_open += 1
            self._wake.wait(_TICK_SECONDS)
            self._wake.clear()

    def _read(self, process: "subprocess.Popen[bytes]") -> None:
        assert process.stdout and process.stdin
        for message in receive(process.stdout):
            kind, _, _, body = message
            self._quiet_ticks = 0
            if kind == Kind.OPENED:
                stream = Format(**json.loads(body))
                self._opened(stream, process.stdin)
                self.format, self.was_ever_open = stream, True
                self._wake.set()
            else:
                self._take(message)
        self._wake.set()

    def _report(self, is_working: bool) -> None:
        was_working, self._is_working = self._is_working, is_working
        device = "microphone" if self._direction == "input" else "speaker"
        if self._closing.is_set() or is_working == was_working:
            pass
        elif was_working is not None:
            change = ("back" if self._has_worked else "found") if is_working else "lost"
            self._notify(Notice(f"audio-{device}-{change}"))
        elif self._wanted and not is_working:
            self._notify(Notice(f"audio-no-such-{device}", {"name": self._wanted}))
        elif not is_working:
            self._notify(Notice(f"audio-no-{device}"))
        self._has_worked |= is_working
        self._settled.set()
