"""Imports and prints decks for the start page.

Each job is the command line's own, in a process of its own: a huge or broken file can then cost the game
neither its memory nor its turn on the processor.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from voice_host import files, paths
from voice_host.decks.limits import MOST_BYTES
from voice_host.decks.loading import built_in_decks, decks_in
from voice_host.engine.messages import Refused
from voice_host.errors import UserError

MOST_DECKS = 200
MOST_FILES = 8
_MOST_FOLDER_BYTES = 1_000_000_000
_MOST_NAME_LETTERS = 60
_MOST_REPORT_LETTERS = 1500
_JOB_SECONDS = 300
_NICENESS = 10


def import_deck(uploads: Sequence[tuple[str, bytes]]) -> tuple[Path, str]:
    """Takes each file's name and content. Gives the deck, and the importer's report. Raises `Refused`."""
    own = decks_in(paths.user_decks())
    if len(own) >= MOST_DECKS or sum(file.stat().st_size for file in own.values()) > _MOST_FOLDER_BYTES:
        raise Refused("web-start-too-many-decks", most=MOST_DECKS)
    names = [_plain_name(name) for name, _ in uploads]
    if len(set(names)) < len(names):
        raise Refused("web-start-same-file-name")
    try:
        with tempfile.TemporaryDirectory() as temporary:
            folder = Path(temporary)
            for name, (_, content) in zip(names, uploads, strict=True):
                files.write_whole(folder / name, content)
            report = _run(folder, "web-start-not-imported", "decks", "import", *names, "--output", ".deck")
            return _keep(Path(names[0]).stem, files.read_bytes(folder / ".deck", MOST_BYTES)), report
    except (UserError, OSError):
        raise Refused("web-start-not-stored") from None


def deck_pdf(deck: Path, paper: str, large: bool, wake_word: str) -> bytes:
    """Raises `Refused`."""
    flags = ["--paper", paper, *["--large"] * large, "--config", "settings"]
    try:
        with tempfile.TemporaryDirectory() as temporary:
            folder = Path(temporary)
            (folder / "settings").write_text(
                f"listening.wake_word = {json.dumps(wake_word, ensure_ascii=False)}", "utf-8"
            )
            (folder / deck.name).write_bytes(deck.read_bytes())
            _run(folder, "web-start-not-printed", "print", f"./{deck.name}", "--output", "cards.pdf", *flags)
            return (folder / "cards.pdf").read_bytes()
    except OSError:
        raise Refused("web-start-not-stored") from None


def _plain_name(name: str) -> str:
    """With no folder, and not to be taken for a flag or a hidden file."""
    stem, dot, suffix = re.split(r"[/\\]", name)[-1].rpartition(".")
    stem, suffix = (stem, suffix) if dot else (suffix, "")
    stem = re.sub(r"[^\w.-]+", " ", stem)[:_MOST_NAME_LETTERS].strip(" .-") or "deck"
    return f"{stem}.{suffix}" if re.fullmatch(r"[A-Za-z0-9]{1,8}", suffix) else stem


def _keep(stem: str, content: bytes) -> Path:
    """No deck is replaced, and the same one is kept once."""
    files.make_folder(paths.user_decks())
    stems = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    for file in (paths.user_decks() / f"{name}.toml" for name in stems if name not in built_in_decks()):
        if not os.path.lexists(file):
            files.write_whole(file, content, replace=False)
        if file.is_file() and file.read_bytes() == content:
            break
    return file


def _run(folder: Path, failure: str, *arguments: str) -> str:
    # -P keeps the folder off the module path, so that an upload called json.py is never run.
    command = [sys.executable, "-P", "-X", "utf8", "-m", "voice_host", *arguments]
    environment = os.environ | {
        "PYTHONPATH": str(Path(files.__file__).parent.parent),
        "VOICE_HOST_MODELS": str(paths.models_folder().absolute()),
    }
    for name in {"VOICE_HOST_HOME"} & environment.keys():
        environment[name] = os.path.abspath(environment[name])  # noqa: PTH100
    pipe = subprocess.PIPE
    with subprocess.Popen(
        command, cwd=folder, env=environment, stdin=subprocess.DEVNULL, stdout=pipe, stderr=pipe
    ) as process:
        with suppress(AttributeError, OSError):
            os.setpriority(os.PRIO_PROCESS, process.pid, _NICENESS)
        try:
            output, errors = (
                text.decode(errors="replace") for text in process.communicate(None, _JOB_SECONDS)
            )
        except subprocess.TimeoutExpired:
            process.kill()
            raise Refused("web-start-too-slow", minutes=_JOB_SECONDS // 60) from None
    if process.returncode:
        reason = errors.rpartition("voice-host: ")[2] if "Traceback" not in errors else ""
        raise Refused(failure, reason=_for_page(reason, folder))
    return _for_page(output, folder)


def _for_page(text: str, folder: Path) -> str:
    """Without what only helps at a terminal: flags, commands and paths."""
    for path in (folder.resolve(), folder, paths.user_config().parent, paths.data_folder()):
        text = text.replace(f"{path}{os.sep}", "")
    sentences = re.split(r"(?<=\.)\s+|\n", re.sub(r"(?m)^Wrote .*", "", text))
    kept = (re.sub(r"(^|[,:;])[^,:;]*((?<!\S)--[a-z]|`voice-host).*", "", each) for each in sentences)
    return " ".join(" ".join(kept).split())[:_MOST_REPORT_LETTERS]
