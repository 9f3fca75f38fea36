"""What PulseAudio and PipeWire know and PortAudio does not: the devices behind the one called "pulse"."""

import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from typing import Literal

Direction = Literal["input", "output"]

_TIMEOUT_SECONDS = 2
# What the channels of a stream through ALSA stand for. The server mixes any others into these.
_POSITIONS = (
    *(
        "front-left",
        "front-right",
        "rear-left",
        "rear-right",
        "front-center",
        "lfe",
        "side-left",
        "side-right",
    ),
    *(f"aux{number}" for number in range(8)),
)


@dataclass(frozen=True, slots=True)
class ServerDevice:
    name: str
    description: str


def server_devices(direction: Direction) -> list[ServerDevice]:
    """Empty where no such server answers."""
    listing = _ask("list", "sources" if direction == "input" else "sinks")
    found = re.findall(r"^\tName: (.*)\n\tDescription: (.*)", listing or "", re.M)
    return [ServerDevice(*names) for names in found]


def find_device(devices: list[ServerDevice], wanted: str) -> ServerDevice | None:
    """A headset's name also fits the monitor of its earphones, which is never what is meant."""
    named = [one for one in devices if wanted.casefold() in f"{one.name}\n{one.description}".casefold()]
    return min(named, key=lambda one: (one.name != wanted, one.name.endswith(".monitor")), default=None)


def channels_to_record(source: ServerDevice | None) -> int:
    """Enough to keep apart the microphones of this source, or of the default one. Two if it is unknown."""
    name = re.escape(source.name if source else _defaults().get("Source", ""))
    found = re.search(
        rf"^\tName: {name}\n.*?^\tChannel Map: (\S+)", _ask("list", "sources") or "", re.M | re.S
    )
    if not found:
        return 2
    positions = found[1].split(",")
    needed = [index + 1 for index, position in enumerate(_POSITIONS) if position in positions]
    count = max([min(len(positions), len(_POSITIONS)), *needed])
    # ALSA has no layout of three or of seven.
    return count + (count in (3, 7))


def microphone_is_speaker() -> bool:
    """When the last microphone is unplugged, the server quietly records the speaker's monitor instead."""
    defaults = _defaults()
    return defaults.get("Source") == f"{defaults.get('Sink')}.monitor"


def _defaults() -> dict[str, str]:
    return dict(re.findall(r"^Default (Sink|Source): (.*)", _ask("info") or "", re.M))


def _ask(*words: str) -> str | None:
    if not (program := shutil.which("pactl")):
        return None
    try:
        answer = subprocess.run(
            [program, *words],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_TIMEOUT_SECONDS,
            env={**os.environ, "LC_ALL": "C", "LANGUAGE": "C"},
            check=True,
        )
    except (OSError, subprocess.SubprocessError):
        return None
    return answer.stdout.decode(errors="replace")
