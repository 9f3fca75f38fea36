"""The command line: one module for each command, and the only place that wires things together.

A command's module has `add_arguments(parser)` and `run(arguments) -> int`, and is imported only when it is
called, so that start-up stays quick.
"""

import argparse
import errno
import importlib
import io
import logging
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from voice_host import files
from voice_host.errors import UserError

_COMMANDS = {
    "play": "host a game (the default)",
    "demo": "listen to synthetic players play a game",
    "status": "show where a saved game stands",
    "hear": "show what the host would make of a recording",
    "see": "show which cards the host would read in a photo",
    "decks": "list, check, show and import decks",
    "print": "make a PDF of a deck's cards",
    "models": "list and fetch speech models",
    "service": "start with the computer",
    "doctor": "check devices, models and voices",
}
_OUTPUT_ERRORS = (errno.EPIPE, errno.EBADF, errno.ENOSPC, errno.EFBIG, errno.EIO)
_log = logging.getLogger(__name__)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}. See `{self.prog} --help`.\n")


def _log_to_stderr() -> None:
    """Only our own messages: those of the libraries could hold what a seat has sent."""
    handler, logger = logging.StreamHandler(), logging.getLogger("voice_host")
    handler.setFormatter(logging.Formatter("%(asctime)s.%(msecs)03d %(module)s: %(message)s", "%H:%M:%S"))
    logger.addHandler(handler)
    logger.setLevel(logging.DEBUG)


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    # NumPy's arrays are small here, and its idle threads would spin on the cores that hearing needs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Python has None for a closed stream. This stand-in is read-only, so writing fails as on a full disk.
    sys.stdout = sys.stdout or open(os.open(os.devnull, os.O_RDONLY), "w")  # noqa: SIM115, PTH123
    sys.stderr = sys.stderr or open(os.devnull, "w")  # noqa: SIM115, PTH123
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        try:
            return _run(words)
        finally:
            sys.stdout.flush()
    except UserError as error:
        problem = str(error)
    except KeyboardInterrupt:
        return 130
    except MemoryError:
        problem = "there is not enough memory."
    except OSError as error:
        _log.debug("stopped by the system", exc_info=True)
        problem = f"{error.filename or 'the system says'}: {error.strerror or error}."
        if error.errno in _OUTPUT_ERRORS and not error.filename:
            files.discard_output()
            problem = f"the output cannot be written: {error.strerror}."
        if isinstance(error, BrokenPipeError):
            # The reader has all that it wanted, as with `| head`.
            return 1
    # In this module, `print` is the command's module once that has been imported.
    sys.stderr.write(f"voice-host: {problem}\n")
    return 1


def _run(words: list[str]) -> int:
    # It may stand anywhere, also after a command's own action.
    if "--debug" in words:
        words = [word for word in words if word != "--debug"]
        _log_to_stderr()
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "play")
    if words == ["--version"]:
        from importlib.metadata import version

        sys.stdout.write(f"voice-host {version('voice-host')}\n")
        return 0
    parser = _Parser(prog="voice-host", description="An offline, voice-first host for two party card games.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in _COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        if name == words[0]:
            module = importlib.import_module(f"{__name__}.{name}")
            module.add_arguments(command)
            command.add_argument("--debug", action="store_true", help="say why each thing was decided")
            command.set_defaults(run=module.run)
    arguments = parser.parse_args(words)
    status: int = arguments.run(arguments)
    return status
