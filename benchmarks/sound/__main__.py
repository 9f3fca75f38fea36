"""python -m benchmarks.sound live | idle | interrupting RECORDINGS | memory RECORDINGS"""

import argparse
import os
from pathlib import Path

from benchmarks.hearing.scenes import PARTS
from benchmarks.sound import idle, interrupting, live, memory


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    command = commands.add_parser("live", help=live.__doc__)
    command.add_argument("--rounds", type=int, default=8)
    command.set_defaults(run=lambda given: live.measure(given.rounds))
    command = commands.add_parser("idle", help=idle.__doc__)
    command.add_argument("--minutes", type=int, default=10)
    command.add_argument("--no-devices", action="store_true")
    command.add_argument("--stay", action="store_true", help="in standby, and not in a game")
    command.set_defaults(run=lambda given: idle.measure(given.minutes, not given.no_devices, given.stay))
    command = commands.add_parser("interrupting", help=interrupting.__doc__)
    command.add_argument("recordings", type=Path)
    command.add_argument("--trials", type=int, default=20)
    command.add_argument("--part", choices=PARTS, default="held-out")
    command.set_defaults(run=lambda given: interrupting.measure(given.recordings, given.trials, given.part))
    command = commands.add_parser("memory", help=memory.__doc__)
    command.add_argument("recordings", type=Path)
    command.add_argument("--hours", type=float, default=3)
    command.set_defaults(run=lambda given: memory.measure(given.recordings, given.hours))
    arguments = parser.parse_args()
    arguments.run(arguments)
    print("Load average over 1, 5 and 15 minutes: {:.1f}, {:.1f}, {:.1f}".format(*os.getloadavg()))


main()
