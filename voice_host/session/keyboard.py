"""Standard input, as the table's keyboard."""

import os
import select
import stat
import sys
from collections.abc import Iterator
from contextlib import suppress

_LONGEST_LINE = 100_000


def is_there() -> bool:
    """A terminal, or a pipe or file that may still give lines. A service has neither."""
    try:
        number = sys.stdin.fileno()
        found = os.fstat(number)
    except (OSError, AttributeError, ValueError):
        return False
    if stat.S_ISREG(found.st_mode):
        return found.st_size > 0
    if stat.S_ISCHR(found.st_mode) or not hasattr(select, "poll"):
        return os.isatty(number) or not stat.S_ISCHR(found.st_mode)
    poll = select.poll()
    poll.register(number, select.POLLIN)
    return all(events & select.POLLIN for _, events in poll.poll(0))


def lines() -> Iterator[str]:
    # A stream of its own: Python cannot shut down while a thread holds the lock of sys.stdin.
    with suppress(OSError, AttributeError):
        stream = open(sys.stdin.fileno(), encoding=sys.stdin.encoding, errors="replace", closefd=False)  # noqa: SIM115
        while line := stream.readline(_LONGEST_LINE):
            yield line.strip("\ufeff\r\n")
