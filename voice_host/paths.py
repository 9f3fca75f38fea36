"""Where the built-in files and the user's files live."""

import os
import zlib
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
IN_CHECKOUT = not (_PACKAGE / "bundled").is_dir()
_BUNDLED = _PACKAGE.parent if IN_CHECKOUT else _PACKAGE / "bundled"

BUILT_IN_DECKS = _BUNDLED / "decks"
DEFAULT_CONFIG = _BUNDLED / "config.toml"


def _user_folder(kind: str) -> Path:
    if home := os.environ.get("VOICE_HOST_HOME"):
        return Path(home)
    import platformdirs

    folders = platformdirs.PlatformDirs("voice-host", appauthor=False)
    return folders.user_config_path if kind == "config" else folders.user_data_path


def user_config() -> Path:
    return _user_folder("config") / "config.toml"


def data_folder() -> Path:
    return _user_folder("data")


def saves_folder() -> Path:
    return data_folder() / "saves"


def lobby_file() -> Path:
    return data_folder() / "lobby.json"


def keepsakes_folder() -> Path:
    return data_folder() / "keepsakes"


def keepsake_file(save: Path) -> Path:
    """A save that lies elsewhere may have another's name, so its folder counts too."""
    folder = save.absolute().parent
    mark = "" if folder == saves_folder().absolute() else f"-{zlib.crc32(os.fsencode(folder)):08x}"
    return keepsakes_folder() / f"{save.stem}{mark}.html"


def memory_file() -> Path:
    return data_folder() / "memory.json"


def user_decks() -> Path:
    return data_folder() / "decks"


def models_folder() -> Path:
    """A checkout keeps its models in `models/`; an installed copy, in the user's data folder."""
    if folder := os.environ.get("VOICE_HOST_MODELS"):
        return Path(folder)
    return _BUNDLED / "models" if IN_CHECKOUT else data_folder() / "models"
