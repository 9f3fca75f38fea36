"""Paths that C libraries can open.

Vosk and eSpeak take a path as bytes. On Windows those are read in another encoding, so a folder named
José is not found. eSpeak also cuts a path off at 160 bytes on macOS.
"""

import atexit
import os
import shutil
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

# This leaves room for the names of the files inside.
_LONGEST = 110
_LONGEST_PARENT = 60


@cache
def native_path(folder: Path) -> Path:
    """The folder itself if its path is short and ASCII, or else a link or copy that lasts until exit."""
    if str(folder).isascii() and len(str(folder)) <= _LONGEST:
        return folder
    # Windows' temporary folder lies under the user's name. Its public one does not.
    for parent in (tempfile.gettempdir(), os.environ.get("PUBLIC", ""), "/tmp"):
        if not (parent and parent.isascii() and len(parent) <= _LONGEST_PARENT):
            continue
        with suppress(OSError):
            home = Path(tempfile.mkdtemp(prefix="voice-host-", dir=parent))
            atexit.register(shutil.rmtree, home, ignore_errors=True)
            alias = home / (folder.name if folder.name.isascii() and len(folder.name) < 30 else "data")
            try:
                alias.symlink_to(folder.absolute(), target_is_directory=True)
            except OSError:
                # Windows lets only administrators make links.
                shutil.copytree(folder, alias)
            return alias
    return folder
