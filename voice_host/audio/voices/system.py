"""The operating system's voices, through pyttsx3."""

import io
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import soundfile

from voice_host.audio.types import Samples
from voice_host.audio.voices.voice import Voice, VoiceFailed

_TIMEOUT_SECONDS = 20
# macOS lists its joke voices among the real ones, so its usual voices are asked for by name.
_USUAL = re.compile(r"\b(Samantha|Daniel|Anna|America)\b")


class SystemVoice(Voice):
    def __init__(self, identifier: str, name: str, language: str) -> None:
        super().__init__(name, language)
        self.identifier = identifier

    def _render(self, piece: str, rate: float) -> tuple[Samples, int]:
        content = _ask({"text": piece, "voice": self.identifier, "rate": rate, "seconds": _TIMEOUT_SECONDS})
        try:
            # Found by content: macOS writes AIFF whatever the name.
            frames, sample_rate = soundfile.read(io.BytesIO(content), dtype="float32", always_2d=True)
        except soundfile.LibsndfileError:
            raise VoiceFailed(f"the system voice {self.name} made no sound") from None
        return frames[:, 0], sample_rate


def system_voices() -> list[SystemVoice]:
    """All of them, the usual ones first. Raises `VoiceFailed` where the system cannot speak."""
    voices = [
        SystemVoice(voice["id"], voice["name"], re.split("[-_]", voice["locale"].lower())[0])
        for voice in json.loads(_ask({}))
        # eSpeak lists the MBROLA voices whether or not they are installed.
        if not voice["id"].startswith("mb/")
    ]
    return sorted(voices, key=lambda voice: (not _USUAL.search(voice.name), len(voice.identifier)))


def _ask(request: dict[str, object]) -> bytes:
    try:
        with tempfile.TemporaryDirectory(prefix="voice-host-") as folder:
            file = Path(folder, "answer.wav")
            subprocess.run(
                [sys.executable, "-P", str(Path(__file__).with_name("system_worker.py"))],
                input=json.dumps({**request, "file": str(file)}).encode(),
                capture_output=True,
                timeout=_TIMEOUT_SECONDS,
                check=True,
            )
            return file.read_bytes()
    except subprocess.CalledProcessError as error:
        cause = error.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise VoiceFailed(f"the system voice failed: {cause or 'it gave no reason'}") from None
    except subprocess.TimeoutExpired:
        raise VoiceFailed("the system voice does not answer") from None
    except OSError as error:
        raise VoiceFailed(f"the system voice failed: {error.strerror}") from None
