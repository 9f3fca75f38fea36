"""`voice-host service`: a systemd user unit, which starts the host with the computer and after a crash."""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

from voice_host import files
from voice_host.cli import flags, serving
from voice_host.errors import UserError
from voice_host.language.facts import choose_language

NAME = "voice-host.service"
_MARK = "# Written by `voice-host service install`."
_MOST_BYTES = 100_000
_SYSTEMCTL_SECONDS = 30
_FLAGS = ("language", "engine", "voice", "config", "web", "bind", "port", "https")
# A service does not inherit the terminal's environment, and these say where the files are.
_FOLDERS = ("VOICE_HOST_HOME", "VOICE_HOST_MODELS", "XDG_CONFIG_HOME", "XDG_DATA_HOME")
_UNIT = """{mark}
[Unit]
Description=Voice Host, a game master for the table
After=pipewire.service pipewire-pulse.service pulseaudio.service
StartLimitIntervalSec=0

[Service]
ExecStart={command}
{environment}StandardInput=null
# The captions hold what was said at the table, so they stay out of the journal.
StandardOutput=null
StandardError=journal
Restart=always
RestartSec=3
SuccessExitStatus=143

[Install]
WantedBy=default.target
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "action", choices=("show", "install", "remove"), help="`show` prints the unit and changes nothing"
    )
    serving.add_arguments(parser)
    flags.add_settings(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.action == "remove":
        _remove()
        return 0
    # A mistake would otherwise show only as a service that keeps restarting.
    choose_language(flags.settings(arguments).game.language)
    if arguments.action == "show":
        sys.stdout.write(unit(arguments))
    else:
        _install(unit(arguments))
    return 0


def unit(arguments: argparse.Namespace) -> str:
    words = ["-m", "voice_host", "play", "--stay", "--resume"]
    for flag in _FLAGS:
        if (value := getattr(arguments, flag)) is True:
            words.append(f"--{flag}")
        elif value is not None and value is not False:
            words += [f"--{flag}", str(value.absolute() if isinstance(value, Path) else value)]
    command = " ".join([_quoted(sys.executable), *(_quoted(word).replace("$", "$$") for word in words)])
    variables = {name: str(Path(os.environ[name]).absolute()) for name in _FOLDERS if os.environ.get(name)}
    variables |= {name: os.environ[name] for name in ("LANG", "PYTHONPATH") if os.environ.get(name)}
    environment = "".join(f"Environment={_quoted(f'{name}={value}')}\n" for name, value in variables.items())
    return _UNIT.format(mark=_MARK, command=command, environment=environment)


def _quoted(word: str) -> str:
    """As systemd reads a word."""
    if not word.isprintable():
        raise UserError(f"{word!r} cannot stand in a systemd unit. Choose a plainer name.")
    word = word.replace("%", "%%")
    if all(letter.isalnum() or letter in "/._-=:" for letter in word):
        return word
    return '"{}"'.format(word.replace("\\", "\\\\").replace('"', '\\"'))


def _unit_file() -> Path:
    if sys.platform != "linux":
        raise UserError("This needs systemd, which only Linux has. Let your system run `voice-host --stay`.")
    file = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config") / "systemd" / "user" / NAME
    if file.exists() and _MARK not in files.read_text(file, _MOST_BYTES):
        raise UserError(f"{file} was not written by Voice Host, so it stays as it is.")
    return file


def _install(text: str) -> None:
    file = _unit_file()
    link = file.parent / "default.target.wants" / NAME
    files.make_folder(link.parent)
    files.write_whole(file, text.encode())
    # This is all that `systemctl enable` does, and it needs no running systemd.
    try:
        link.unlink(missing_ok=True)
        link.symlink_to(file)
    except OSError as error:
        raise UserError(f"{link}: cannot be made: {error.strerror}.") from None
    sys.stdout.write(f"Installed {file}\n")
    if fault := _call("systemctl", "--user", "daemon-reload") or _call(
        "systemctl", "--user", "restart", NAME
    ):
        sys.stdout.write(f"It is not running yet: {fault}\nIt starts when you next log in.\n")
    else:
        sys.stdout.write("It is running now.\n")
    if fault := _call("loginctl", "--no-ask-password", "enable-linger"):
        sys.stdout.write(
            f"It cannot start before you log in yet: {fault}\n"
            "To allow that: sudo loginctl enable-linger $USER\n"
        )
    else:
        sys.stdout.write("It starts with the computer, before anybody logs in.\n")


def _remove() -> None:
    file = _unit_file()
    if not file.exists():
        sys.stdout.write("The service is not installed.\n")
        return
    fault = _call("systemctl", "--user", "stop", NAME)
    try:
        (file.parent / "default.target.wants" / NAME).unlink(missing_ok=True)
        file.unlink()
    except OSError as error:
        raise UserError(f"{error.filename}: cannot be removed: {error.strerror}.") from None
    _call("systemctl", "--user", "daemon-reload")
    sys.stdout.write(f"Removed {file}. Your games and decks stay.\n")
    if fault:
        sys.stdout.write(f"If it is running, it was not stopped: {fault}\n")


def _call(*command: str) -> str:
    """Gives the reason if it fails."""
    if not shutil.which(command[0]):
        return f"there is no {command[0]} here."
    try:
        done = subprocess.run(
            command, capture_output=True, errors="replace", timeout=_SYSTEMCTL_SECONDS, check=False
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        return str(error)
    return (" ".join(done.stderr.split()) or f"{command[0]} failed.") if done.returncode else ""
