"""How long a move takes to reach twelve seats: `python benchmarks/seats.py [--rounds N] [--browser]`.

It plays Bubbles on twelve phones against the real command line, over loopback. A move is timed from just
before its tap is sent until the last seat has its new page. The baseline is the same tap with a
stale stamp, which goes to the game's thread and back, but saves nothing and changes no page.

With --browser the seats are also open in Chromium, and the time runs until the last has changed its document.
"""

import argparse
import json
import os
import statistics
import sys
import tempfile
import threading
import time
from contextlib import ExitStack
from pathlib import Path
from queue import SimpleQueue

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tests.web.party import within
from tests.web.running import PATIENCE, Caller, RunningHost

PLAYERS = ("Anna", "Ben", "Cleo", "Dora", "Emil", "Farid", "Greta", "Hugo", "Ida", "Jonas", "Kim", "Lucy")
MOVES = ("do-draw", "do-side-1", "do-keep", "lay-1", "do-verdict-1", "do-split")
# People do not tap back to back.
REST_SECONDS = 0.15
WATCH_DOCUMENT = """
    window.changes = [];
    const everything = {subtree: true, childList: true, characterData: true};
    addEventListener("load", () => new MutationObserver(() => changes.push(Date.now() / 1000))
        .observe(document.getElementById("page"), everything));
"""


class Seat:
    def __init__(self, host: RunningHost, player: str) -> None:
        self.caller = Caller(host).sit(player)
        self.arrivals: SimpleQueue[float] = SimpleQueue()
        self.latest = b""

    def listen(self) -> None:
        def read() -> None:
            for line in self.caller.open("GET", "/api/seat"):
                if line.startswith(b"data: {"):
                    self.latest = line
                    self.arrivals.put(time.time())

        threading.Thread(target=read, daemon=True).start()
        self.arrivals.get(timeout=PATIENCE)

    def move(self) -> dict[str, object] | None:
        page = json.loads(self.latest[5:])["page"]
        now, hand = page["parts"][:2]
        keys = {part["key"] for part in (*within(now), *within(hand)) if "(played)" not in str(hand)}
        key = next((key for key in MOVES if key in keys), None)
        values = {"best": "1", "second": "2"} if key == "do-split" else {}
        return {"key": key, "stamp": page["stamp"], "values": values} if key else None


def open_in_chromium(host: RunningHost, seats: list[Seat], stack: ExitStack) -> list:
    from playwright.sync_api import sync_playwright

    from tests.web.browsing import PHONE, launch

    browser = stack.enter_context(launch(stack.enter_context(sync_playwright())))
    pages = []
    for seat in seats:
        name, _, value = seat.caller.cookie.partition("=")
        page = browser.new_page(viewport=PHONE)
        page.context.add_cookies([{"name": name, "value": value, "url": host.url}])
        page.add_init_script(WATCH_DOCUMENT)
        page.goto(f"{host.url}seat")
        page.wait_for_selector("#hand")
        pages.append(page)
    return pages


def play(seats: list[Seat], pages: list, rounds: int) -> dict[str, list[float]]:
    times: dict[str, list[float]] = {"baseline": [], "received": [], "in Chromium": []}
    while rounds:
        for seat in seats:
            seat.caller.post("/api/here", b"")
        mover, tap = next((seat, tap) for seat in seats if (tap := seat.move()))
        rounds -= tap["key"] in MOVES[-2:]
        time.sleep(REST_SECONDS)
        start = time.time()
        assert mover.caller.post("/api/tap", tap | {"stamp": "stale"})[0] == 409
        times["baseline"].append(time.time() - start)
        start = time.time()
        assert mover.caller.post("/api/tap", tap)[0] == 200
        arrivals = []
        for seat in seats:
            while (arrival := seat.arrivals.get(timeout=PATIENCE)) < start:
                pass
            arrivals.append(arrival)
        times["received"].append(max(arrivals) - start)
        if pages:
            time.sleep(3 * REST_SECONDS)
            first_change = "start => changes.find((at) => at >= start)"
            times["in Chromium"].append(max(page.evaluate(first_change, start) for page in pages) - start)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=8)
    parser.add_argument("--browser", action="store_true")
    arguments = parser.parse_args()
    with ExitStack() as stack:
        os.environ["VOICE_HOST_HOME"] = stack.enter_context(tempfile.TemporaryDirectory())
        host = RunningHost(f"--hands phones --laps 99 --seed 1 --language en --players {','.join(PLAYERS)}")
        stack.callback(host.close)
        seats = [Seat(host, player) for player in PLAYERS]
        pages = open_in_chromium(host, seats, stack) if arguments.browser else []
        for seat in seats:
            seat.listen()
        times = play(seats, pages, arguments.rounds)
    baseline = statistics.median(times["baseline"])
    print(f"{len(times['received'])} moves, {len(seats)} seats, {os.cpu_count()} cores")
    for name, seconds in times.items():
        if seconds:
            median, high = statistics.median(seconds), statistics.quantiles(seconds, n=20)[-1]
            print(
                f"{name:12} median {median * 1000:4.0f} ms ({median / baseline:.1f} × baseline), "
                f"95% {high * 1000:4.0f} ms, worst {max(seconds) * 1000:4.0f} ms"
            )


if __name__ == "__main__":
    main()
