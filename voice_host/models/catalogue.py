"""Which speech models exist, where they are kept, and how a missing one is installed."""

import contextlib
import os
import re
import shutil
import tomllib
from pathlib import Path
from typing import Literal

import msgspec

from voice_host import paths
from voice_host.errors import UserError

Kind = Literal["whisper", "vosk", "piper"]

VOSK_SITE = "https://alphacephei.com/vosk/models"
_WHISPER_FILES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")
_PIPER_NAME = re.compile(r"(?P<locale>(?P<language>[a-z]{2,3})_[A-Z]{2})-(?P<speaker>\w+)-(?P<quality>\w+)")


class Model(msgspec.Struct, frozen=True):
    name: str
    kind: Kind
    # Empty for a model that knows all languages.
    language: str
    megabytes: int | None
    is_default: bool = False
    sha256: str = ""


_LISTED = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
CATALOGUE = [msgspec.convert({"name": name, **facts}, Model) for name, facts in _LISTED.items()]
WHISPER_MODELS = [model.name for model in CATALOGUE if model.kind == "whisper"]
VOSK_MODELS = {model.language: model.name for model in CATALOGUE if model.kind == "vosk"}
PIPER_VOICES = {model.language: model.name for model in CATALOGUE if model.is_default}
SHA256 = {model.name: model.sha256 for model in CATALOGUE}


def installed_model(name: str) -> Path | None:
    """The folder of a Whisper or Vosk model, or the .onnx file of a Piper voice. `name` may be a path."""
    if not name:
        return None
    home = paths.models_folder()
    if name in WHISPER_MODELS:
        return home / name if all(_is_file(home / name / file) for file in _WHISPER_FILES) else None
    given = Path(os.path.expanduser(name))  # noqa: PTH111 - Path.expanduser raises for an unknown user.
    for place in (home / name, given):
        # Unpacking a zip often makes a folder of the same name round the model.
        for folder in (place, place / place.name):
            if _is_file(folder / "am" / "final.mdl") or _is_file(folder / "final.mdl"):
                return folder
    for file in (home / name / f"{name}.onnx", home / f"{name}.onnx", home / name, given):
        if file.suffix == ".onnx" and _is_file(file) and _is_file(Path(f"{file}.json")):
            return file
    return None


def installed_models() -> list[Model]:
    """All that the models folder holds, whether it was fetched or placed there."""
    known = {model.name: model for model in CATALOGUE}
    found = []
    for name in sorted({entry.name.removesuffix(".onnx") for entry in paths.models_folder().glob("[!.]*")}):
        if not (place := installed_model(name)):
            continue
        if name in known:
            found.append(known[name])
        elif place.suffix == ".onnx":
            found.append(Model(name, "piper", name.partition("_")[0], None))
        else:
            language = re.search(r"(?:^|-)([a-z]{2})(?:-|$)", name)
            found.append(Model(name, "vosk", language[1] if language else "", None))
    return found


def installed_for(kind: Kind, language: str) -> list[str]:
    """The names of the Vosk models or Piper voices that are present for a language, the usual one first."""
    usual = (VOSK_MODELS if kind == "vosk" else PIPER_VOICES).get(language)
    names = [model.name for model in installed_models() if (model.kind, model.language) == (kind, language)]
    return sorted(names, key=lambda name: name != usual)


def ensure_model(name: str) -> Path:
    """As `installed_model`, but fetches what is missing, or raises a `UserError`."""
    if place := installed_model(name):
        return place
    if name not in SHA256 and not _PIPER_NAME.fullmatch(name):
        raise UserError(
            f"{name}: there is no model of that name or at that path. `voice-host models` lists them. "
            f"Any other Vosk model or Piper voice can be placed in {paths.models_folder()}."
        )
    from filelock import FileLock

    home = paths.models_folder()
    try:
        home.mkdir(parents=True, exist_ok=True)
        with FileLock(home / f".{name}.lock"):
            # Another process may have installed it while this one waited.
            if not installed_model(name):
                _install(name, home)
    except OSError as error:
        raise UserError(f"{home}: {name} cannot be installed here: {error.strerror or error}.") from None
    if not (place := installed_model(name)):
        raise UserError(f"{name}: the download does not hold a model.")
    return place


def on_demand_marker(name: str) -> Path:
    """It marks a model that was fetched only because one run needed it, not as the user's choice."""
    return paths.models_folder() / f".{name}.on-demand"


def try_model(name: str) -> Path | None:
    """For a model that play can do without. A failure is remembered, so that later starts stay offline."""
    if place := installed_model(name):
        return place
    home = paths.models_folder()
    if any((home / f".{name}.{cause}").exists() for cause in ("refused", "offline")):
        return None
    from voice_host.models.downloads import Unreachable

    try:
        return ensure_model(name)
    except UserError as error:
        with contextlib.suppress(OSError):
            (home / f".{name}.{'offline' if isinstance(error, Unreachable) else 'refused'}").touch()
        return None


def _install(name: str, home: Path) -> None:
    from voice_host.models.downloads import Unreachable, download, unpack

    # It outlasts a failure of the network, and Ctrl+C, so that the next try goes on from there.
    staging = home / f".{name}.part"
    (folder := staging / name).mkdir(parents=True, exist_ok=True)
    try:
        if name in VOSK_MODELS.values():
            download(f"{VOSK_SITE}/{name}.zip", staging / "model.zip", name, SHA256[name])
            unpack(staging / "model.zip", staging)
        else:
            *settings, weights = _hub_urls(name)
            for url, digest in [*((url, None) for url in settings), (weights, SHA256.get(name))]:
                download(url, folder / url.rpartition("/")[2], name, digest)
    except (UserError, OSError) as error:
        if not isinstance(error, Unreachable):
            shutil.rmtree(staging, ignore_errors=True)
        raise
    if (home / name).exists():
        # An incomplete folder may hold something of the user's, so it is only moved aside.
        shutil.rmtree(home / f".{name}.incomplete", ignore_errors=True)
        (home / name).rename(home / f".{name}.incomplete")
    folder.rename(home / name)
    shutil.rmtree(staging, ignore_errors=True)
    # The network is back, so what failed for want of it gets another try.
    for marker in home.glob(".*.offline"):
        marker.unlink(missing_ok=True)


def _hub_urls(name: str) -> list[str]:
    """The weights come last."""
    hub = os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")
    if voice := _PIPER_NAME.fullmatch(name):
        folder = "/".join(voice.group("language", "locale", "speaker", "quality"))
        stem = f"{hub}/rhasspy/piper-voices/resolve/main/{folder}/{name}"
        return [f"{stem}.onnx.json", f"{stem}.onnx"]
    return [f"{hub}/openai/{name}/resolve/main/{file}" for file in _WHISPER_FILES]


def _is_file(path: Path) -> bool:
    try:
        return path.is_file() and path.stat().st_size > 0
    except (OSError, ValueError):
        return False
