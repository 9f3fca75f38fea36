"""Finds a deck by its name or its file, and loads it."""

import os
from pathlib import Path
from typing import Any

from voice_host import files, paths
from voice_host.decks.format import DeckFile, Formats
from voice_host.decks.limits import MOST_BYTES
from voice_host.decks.native import is_native, read_native
from voice_host.errors import UserError


def open_deck(name_or_file: str, formats: Formats) -> DeckFile[Any]:
    """A built-in deck, a deck in the user's decks folder, or a file in any format that can be imported."""
    file = _find(name_or_file)
    if source := open_native(file, formats):
        return source
    # Only here, since a game with a built-in deck should start without it.
    from voice_host.decks.importing.importer import import_with_sibling

    return import_with_sibling(file, formats)


def open_native(file: Path, formats: Formats) -> DeckFile[Any] | None:
    """None if the file is in another format."""
    # A pipe can be read only once, and the importer gets it.
    if not os.path.isfile(file):  # noqa: PTH113
        return None
    content = files.read_bytes(file, MOST_BYTES)
    try:
        text = files.decode(content, file)
    except UserError:
        if file.suffix.lower() == ".toml":
            raise
        return None
    return read_native(text, file, formats) if is_native(text, file, formats) else None


def built_in_decks() -> dict[str, Path]:
    return decks_in(paths.BUILT_IN_DECKS)


def decks_in(folder: Path) -> dict[str, Path]:
    return {file.stem: file for file in sorted(folder.glob("*.toml"))}


def _find(name_or_file: str) -> Path:
    if file := built_in_decks().get(name_or_file):
        return file
    # Path's own tests raise on a name that is too long.
    if os.path.exists(name_or_file) and not os.path.isdir(name_or_file):  # noqa: PTH110, PTH112
        return Path(name_or_file)
    named = decks_in(paths.user_decks()) | built_in_decks()
    if file := named.get(name_or_file):
        return file
    raise UserError(
        f"{name_or_file}: there is no such deck or file. The decks are {', '.join(sorted(named))}."
    )
