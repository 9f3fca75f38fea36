"""A device's process: `worker input|output NAME CHANNELS` holds one stream, and `worker list` lists them.

It ends when its standard input does, so it never outlives the host.
"""

import itertools
import json
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from queue import SimpleQueue
from typing import Any

import sounddevice

from voice_host.audio.devices.wire import BLOCKS_A_SECOND, Kind, Message, receive, send

# Seconds of buffer. Capture hands each block over as it comes, so only the speaker's adds to a reply's delay.
_BUFFERS = {"input": 0.3, "output": 0.06}
_BLOCKS_BETWEEN_HEARTBEATS = 10
# A sound server claims 32 channels or more, whatever is behind it. CHANNELS is for that case.
_MOST_REAL_CHANNELS = 16

Report = Callable[[Message], None]


def _capture(report: Report, blocks: Iterator[int], frames: memoryview, *_: object) -> None:
    report((Kind.CAPTURED, next(blocks), time.perf_counter(), bytes(frames)))


class _Player:
    def __init__(self, report: Report, orders: deque[Message]) -> None:
        self._report = report
        self._orders = orders
        self._blocks = itertools.count()
        self._queued: deque[bytes] = deque()
        self._rest = memoryview(b"")

    def __call__(self, frames: memoryview, *_: object) -> None:
        block, now = next(self._blocks), time.perf_counter()
        if block % _BLOCKS_BETWEEN_HEARTBEATS == 0:
            self._report((Kind.PLAYING, block, now, b""))
        while self._orders:
            kind, _number, _time, body = self._orders.popleft()
            if kind == Kind.PLAY:
                self._queued.append(body)
            else:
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


def _hold(direction: str, name: str, server_channels: str) -> None:
    # Sound libraries print to standard output as they please.
    pipe = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    reports: SimpleQueue[Message] = SimpleQueue()
    orders: deque[Message] = deque()

    def take_orders() -> None:
        for order in receive(sys.stdin.buffer):
            orders.append(order)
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
        blocksize=rate // BLOCKS_A_SECOND,
        latency=_BUFFERS[direction],
        callback=partial(_capture, reports.put, itertools.count())
        if is_input
        else _Player(reports.put, orders),
        finished_callback=lambda: os._exit(1),
    )
    stream.start()
    facts = {"name": device["name"], "rate": rate, "channels": channels}
    # Some devices open without complaint, and then never run.
    report = reports.get()
    send(pipe, (Kind.OPENED, 0, time.perf_counter(), json.dumps(facts).encode()))
    while True:
        send(pipe, report)
        report = reports.get()


if __name__ == "__main__":
    # Ctrl-C reaches the whole process group, and the host may still have a goodbye to say.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.argv[1] == "list":
        print(json.dumps({way: [device["name"] for device in _devices(way)] for way in _BUFFERS}))
    else:
        try:
            _hold(*sys.argv[1:])
        finally:
            # Closing the stream in good order is what blocks when the sound server has frozen.
            os._exit(1)
