"""The messages between the host and a device's process."""

import struct
from collections.abc import Iterator
from enum import IntEnum
from typing import IO

BLOCKS_A_SECOND = 50
# Each block costs a wake-up in three threads, and the microphone never rests.
INPUT_BLOCKS_A_SECOND = 25


class Kind(IntEnum):
    # From the device. The body is JSON: its name, rate and channels.
    OPENED = 1
    # The body is one or more blocks of float32 frames.
    CAPTURED = 2
    # A heartbeat from the speaker.
    PLAYING = 3
    # The next of the queued sounds, in their order.
    STARTED = 4
    FINISHED = 5
    # Everything that was queued has been dropped.
    CUT = 6
    # To the speaker. The body is float32 frames.
    PLAY = 7
    STOP = 8
    # To the microphone: the number of blocks to send as one.
    BATCH = 9
    # To the speaker: stop its stream, until the next order of another kind. From it: a heartbeat meanwhile.
    REST = 10
    WAKE = 11


_HEAD = struct.Struct("<BqdI")

# The kind, the stream's block, the time by `perf_counter` (one for all processes), and the body.
Message = tuple[Kind, int, float, bytes]


def send(pipe: IO[bytes], message: Message) -> None:
    *head, body = message
    pipe.write(_HEAD.pack(*head, len(body)))
    pipe.write(body)
    pipe.flush()


def receive(pipe: IO[bytes]) -> Iterator[Message]:
    while len(head := pipe.read(_HEAD.size)) == _HEAD.size:
        kind, number, time, length = _HEAD.unpack(head)
        if len(body := pipe.read(length)) < length:
            return
        yield Kind(kind), number, time, body
