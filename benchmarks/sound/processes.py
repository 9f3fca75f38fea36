"""What a process and its children use."""

import contextlib
import os
from pathlib import Path


def _family(pid: int) -> list[int]:
    family = [pid]
    for process in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            if int(_stat(int(process.name))[1]) == pid:
                family.append(int(process.name))
    return family


def _stat(pid: int) -> list[str]:
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()


def _total(pid: int, fields: slice) -> int:
    total = 0
    for member in _family(pid):
        with contextlib.suppress(OSError):
            total += sum(map(int, _stat(member)[fields]))
    return total


def processor_seconds(pid: int) -> float:
    return _total(pid, slice(11, 15)) / os.sysconf("SC_CLK_TCK")


def megabytes(pid: int) -> float:
    return _total(pid, slice(21, 22)) * os.sysconf("SC_PAGE_SIZE") / 1e6


def peak_megabytes(pid: int) -> float:
    """The most that the process itself has held, and what its children hold now."""
    facts = dict(line.split(":", 1) for line in Path(f"/proc/{pid}/status").read_text().splitlines())
    peak, now = (int(facts[name].split()[0]) * 1024 / 1e6 for name in ("VmHWM", "VmRSS"))
    return megabytes(pid) + peak - now
