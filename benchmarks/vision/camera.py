"""The real host with `--camera`: what a table on which nothing changes costs, and how soon the fills come.

Processor time is read from Linux's /proc. The baseline is to decode every frame of the same film.
"""

import os
import random
import statistics
import subprocess
import sys
import time
from datetime import datetime
from pathlib import Path

import cv2
from PIL import Image

from benchmarks.vision.films import film
from benchmarks.vision.pictures import picture
from benchmarks.vision.tables import photograph

_PLAYERS = "Anna,Ben,Cleo,Dora,Emil,Fay,Gus,Hana"
_IDLE_SECONDS = 15


def run(seeds: range, folder: Path) -> None:
    empty = photograph([Image.new("RGBA", (504, 704))], random.Random(1))
    video = film(folder / "still.avi", [(empty, _IDLE_SECONDS + 15)])
    with _host(video, "bubbles-en", folder) as host:
        _until(host, "is still")
        time.sleep(5)
        before = _processor_seconds(host.pid)
        time.sleep(_IDLE_SECONDS)
        idle = (_processor_seconds(host.pid) - before) / _IDLE_SECONDS
    capture, started = cv2.VideoCapture(str(video)), time.process_time()
    decoded = sum(capture.read()[0] for _ in range(90))
    every_frame = (time.process_time() - started) / decoded * 30
    print(f"camera: with a still 1080p film of 30 frames a second, the host takes {idle:.1%} of a core")
    print(f"  decoding every frame takes {every_frame:.1%}")
    delays = []
    for seed in seeds[:6]:
        photo, truth = picture("ours", seed, folder)
        with _host(film(folder / "round.avi", [(photo.read_bytes(), 1)], rate=2), truth.deck, folder) as host:
            seen, submitted = _until(host, "is still"), _until(host, "(camera) gives")
            delays.append((submitted - seen).total_seconds())
    print(f"  from the still picture to the fills: median {statistics.median(delays):.2f} s of {len(delays)}")


def _host(video: Path, deck: str, folder: Path) -> subprocess.Popen:
    flags = ["--deck", deck, "--players", _PLAYERS, "--camera", str(video), "--text", "--debug"]
    host = subprocess.Popen(
        ["timeout", "90", sys.executable, "-m", "voice_host", "play", *flags],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        env=os.environ | {"VOICE_HOST_HOME": str(folder / "home")},
    )
    print("Sprechblase 1" if deck.endswith("de") else "bubble 1", file=host.stdin, flush=True)
    return host


def _until(host: subprocess.Popen, words: str) -> datetime:
    line = next(line for line in host.stderr if words in line)
    return datetime.strptime(line.split()[0], "%H:%M:%S.%f")


def _processor_seconds(parent: int) -> float:
    """Of the host, which is the child of `timeout`."""
    child = Path(f"/proc/{parent}/task/{parent}/children").read_text().split()[0]
    fields = Path(f"/proc/{child}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
