"""Settings: the built-in config.toml, overlaid by the user's own."""

import re
import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from voice_host import paths
from voice_host.errors import UserError
from voice_host.files import read_text, toml_fault

FORMAT = 1
_MOST_BYTES = 100_000
RATES = (0.5, 2.5)
VOLUMES = (0.1, 2.0)

Engine = Literal["auto", "whisper", "vosk"]
VoiceKind = Literal["auto", "piper", "system", "none"]
Talk = Literal["brief", "normal", "full"]


class _Section(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    pass


class GameSettings(_Section, frozen=True):
    language: str = "auto"
    talk: Talk = "normal"
    describe_cards: bool = False


class ListeningSettings(_Section, frozen=True):
    engine: Engine = "auto"
    whisper_model: Literal["tiny", "base", "small"] = "base"
    vosk_model: str = ""
    wake_word: Annotated[str, Meta(max_length=60)] = ""
    answer_seconds: Annotated[float, Meta(ge=1, le=120)] = 6.0
    mode: Literal["full", "half", "push-to-talk"] = "full"


class SpeakingSettings(_Section, frozen=True):
    voice: VoiceKind = "auto"
    piper_voice: str = ""
    system_voice: str = ""
    rate: Annotated[float, Meta(ge=RATES[0], le=RATES[1])] = 1.0
    volume: Annotated[float, Meta(ge=VOLUMES[0], le=VOLUMES[1])] = 1.0
    laugh_seconds: Annotated[float, Meta(ge=0, le=10)] = 1.2


class DeviceSettings(_Section, frozen=True):
    microphone: str = ""
    speaker: str = ""


class Config(_Section, frozen=True):
    format: int = FORMAT
    game: GameSettings = GameSettings()
    listening: ListeningSettings = ListeningSettings()
    speaking: SpeakingSettings = SpeakingSettings()
    devices: DeviceSettings = DeviceSettings()


def _files(chosen: Path | None) -> list[Path]:
    """A file given with --config takes the place of the user's own."""
    own = [chosen or paths.user_config()] if chosen or paths.user_config().is_file() else []
    return [paths.DEFAULT_CONFIG, *own]


def given_settings(config: Config, chosen: Path | None) -> frozenset[str]:
    """Of those that the host also remembers: the ones in the user's file, or changed in the defaults."""
    own = [_read(file) for file in _files(chosen)[1:]]
    return frozenset(
        name
        for section, name in (("speaking", "rate"), ("speaking", "volume"), ("game", "talk"))
        if any(name in settings.get(section, ()) for settings in own)
        or getattr(getattr(config, section), name) != getattr(getattr(Config(), section), name)
    )


def load_config(chosen: Path | None = None) -> Config:
    merged: dict[str, Any] = {}
    for file in _files(chosen):
        for name, value in _read(file).items():
            merged[name] = {**merged.get(name, {}), **value} if isinstance(value, dict) else value
    return msgspec.convert(merged, Config)


def _read(file: Path) -> dict[str, Any]:
    text = read_text(file, _MOST_BYTES)
    try:
        settings = _lower_case(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        line, cause = toml_fault(text, str(error))
        raise UserError(f"{file}{line and ', '}{line}: this is not valid TOML: {cause}.") from None
    except RecursionError:
        raise UserError(f"{file}: the settings are nested too deeply.") from None
    if isinstance(version := settings.get("format"), int) and version > FORMAT:
        raise UserError(f"{file}: format {version} needs a newer Voice Host.")
    try:
        msgspec.convert(settings, Config)
    except msgspec.ValidationError as error:
        raise UserError(_explain(file, text, str(error))) from None
    return settings


def _lower_case(table: dict[str, Any]) -> dict[str, Any]:
    """Names, and values that are one of a fixed few, may be in any letter case."""
    choices = {"language", "talk", "engine", "whisper_model", "mode", "voice"}
    lowered: dict[str, Any] = {}
    for name, value in table.items():
        if isinstance(value, dict):
            value = _lower_case(value)
        elif isinstance(value, str) and name.lower() in choices:
            value = value.strip().lower()
        lowered[name.lower()] = value
    return lowered


def _explain(file: Path, text: str, problem: str) -> str:
    cause, _, path = problem.partition(" - at `$.")
    names = path.strip("`").split(".") if path else []
    kind: Any = Config
    for name in names:
        kind = kind.__annotations__[name]
    if unknown := re.search(r"unknown field `(.*)`", cause):
        names.append(unknown[1])
        cause = f"there is no such setting. Known here: {', '.join(kind.__struct_fields__)}"
    elif "enum" in cause:
        cause = f"{cause.rpartition('value ')[2]} is not one of {', '.join(kind.__args__)}"
    else:
        for jargon, plain in {"`str`": "text", "`float`": "a number", "`int`": "a whole number"}.items():
            cause = cause.replace(jargon, plain)
        cause = cause.replace("`bool`", "true or false").replace("Expected", "expected")
    found = re.search(rf"^[ \t\[]*{re.escape(names[-1])}\b", text, re.MULTILINE | re.IGNORECASE)
    line = f", line {text.count(chr(10), 0, found.start()) + 1}" if found else ""
    return f"{file}{line}: {'.'.join(names)}: {cause}."
