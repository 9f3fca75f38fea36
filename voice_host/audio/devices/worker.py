"""A device's process: `worker input|output NAME CHANNELS` holds one stream, and `worker list` lists them.

It ends when its standard input does, so it never outlives the host.
"""

import json
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from queue import Empty, SimpleQueue
from typing import Any

import sounddevice

from voice_host.audio.devices.wire import BLOCKS_A_SECOND, INPUT_BLOCKS_A_SECOND, Kind, Message, receive, send

_BLOCKS_BETWEEN_HEARTBEATS = 10
_SECONDS_BETWEEN_HEARTBEATS_AT_REST = 0.5
# A sound server claims 32 channels or more, whatever is behind it. CHANNELS is for that case.
_MOST_REAL_CHANNELS = 16

Report = Callable[[Message], None]


class _Capture:
    def __init__(self, report: Report, orders: deque[Message]) -> None:
        self._report = report
        self._orders = orders
        self._batch: list[bytes] = []
        self._batch_size = 1

    def __call__(self, frames: memoryview, *_: object) -> None:
        while self._orders:
            self._batch_size = self._orders.popleft()[1]
        self._batch.append(bytes(frames))
        if len(self._batch) >= self._batch_size:
            self._report((Kind.CAPTURED, 0, time.perf_counter(), b"".join(self._batch)))
            self._batch.clear()


class _Player:
    def __init__(self, report: Report, orders: deque[Message]) -> None:
        self._report = report
        self._orders = orders
        self.block = 0
        self._queued: deque[bytes] = deque()
        self._rest = memoryview(b"")

    def __call__(self, frames: memoryview, *_: object) -> None:
        block, now = self.block, time.perf_counter()
        self.block += 1
        if block % _BLOCKS_BETWEEN_HEARTBEATS == 0:
            self._report((Kind.PLAYING, block, now, b""))
        while self._orders:
            kind, _number, _time, body = self._orders.popleft()
            if kind == Kind.PLAY:
                self._queued.append(body)
            elif kind == Kind.STOP:
                self._queued.clear()
                self._rest = memoryview(b"")
                self._report((Kind.CUT, block, now, b""))
        if not self._rest and self._queued:
            self._rest = memoryview(self._queued.popleft())
            self._report((Kind.STARTED, block, now, b""))
        size = len(frames)
        frames[:] = bytes(self._rest[:size]).ljust(size, b"\0")
        if 0 < len(self._rest) <= size:
            self._report((Kind.FINISHED, block, now, b""))
        self._rest = self._rest[size:]


def _devices(direction: str) -> list[dict[str, Any]]:
    """Windows lists each device once for each of its sound systems: the default system comes first."""
    usable = [device for device in sounddevice.query_devices() if device[f"max_{direction}_channels"]]
    return sorted(usable, key=lambda device: device["hostapi"] != sounddevice.default.hostapi)


def _find(direction: str, name: str) -> dict[str, Any]:
    if not name:
        return dict(sounddevice.query_devices(kind=direction))
    named = [device for device in _devices(direction) if name.casefold() in device["name"].casefold()]
    return min(named, key=lambda device: device["name"].casefold() != name.casefold())


def _latency(direction: str, device: dict[str, Any]) -> float:
    """Seconds of buffer to ask for. Each sound system makes something else of them."""
    system = sounddevice.query_hostapis(device["hostapi"])["name"]
    least = float(device[f"default_low_{direction}_latency"])
    if direction == "output":
        # Below its own least, which is 0.09 s for Windows' MME, a device stutters.
        return max(0.06, least)
    # Elsewhere this is a ring of small buffers, which rides out a busy moment and delays nothing.
    # Core Audio makes one buffer of it, and hands nothing over until that is full.
    return least if system == "Core Audio" else max(0.3, least)


def _hold(direction: str, name: str, server_channels: str) -> None:
    # Sound libraries print to standard output as they please.
    pipe = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    reports: SimpleQueue[Message] = SimpleQueue()
    orders: deque[Message] = deque()

    may_stop, is_resting = threading.Event(), threading.Event()
    player = _Player(reports.put, orders)

    def take_orders() -> None:
        stopped_at = 0.0
        try:
            for order in receive(sys.stdin.buffer):
                orders.append(order)
                if order[0] == Kind.REST and not is_resting.is_set():
                    may_stop.set()
                    stream.stop()
                    stopped_at = time.perf_counter()
                    is_resting.set()
                elif order[0] != Kind.REST and is_resting.is_set():
                    is_resting.clear()
                    may_stop.clear()
                    # The host tells the time by the count of blocks.
                    player.block += round((time.perf_counter() - stopped_at) * BLOCKS_A_SECOND)
                    stream.start()
        finally:
            os._exit(0)

    threading.Thread(target=take_orders, daemon=True).start()
    device = _find(direction, name)
    rate = round(device["default_samplerate"])
    channels = device[f"max_{direction}_channels"]
    channels = channels if channels <= _MOST_REAL_CHANNELS else int(server_channels)
    is_input = direction == "input"
    stream = (sounddevice.RawInputStream if is_input else sounddevice.RawOutputStream)(
        device=device["index"],
        samplerate=rate,
        channels=channels,
        dtype="float32",
        blocksize=rate // (INPUT_BLOCKS_A_SECOND if is_input else BLOCKS_A_SECOND),
        latency=_latency(direction, device),
        callback=_Capture(reports.put, orders) if is_input else player,
        finished_callback=lambda: None if may_stop.is_set() else os._exit(1),
    )
    stream.start()
    facts = {"name": device["name"], "rate": rate, "channels": channels}
    # Some devices open without complaint, and then never run.
    report = reports.get()
    send(pipe, (Kind.OPENED, 0, time.perf_counter(), json.dumps(facts).encode()))
    send(pipe, report)
    while True:
        try:
            send(pipe, reports.get(timeout=_SECONDS_BETWEEN_HEARTBEATS_AT_REST))
        except Empty:
            if is_resting.is_set():
                send(pipe, (Kind.REST, 0, time.perf_counter(), b""))


if __name__ == "__main__":
    # Ctrl-C reaches the whole process group, and the host may still have a goodbye to say.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.argv[1] == "list":
        print(json.dumps({way: [device["name"] for device in _devices(way)] for way in ("input", "output")}))
    else:
        try:
            _hold(*sys.argv[1:])
        finally:
            # Closing the stream in good order is what blocks when the sound server has frozen.
            os._exit(1)
