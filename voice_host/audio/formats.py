"""Naming the sound files that cannot be read, by their first bytes."""

import re
from pathlib import Path

_CONVERT = "Convert it to WAV first: `ffmpeg -i FILE out.wav`."
_SIGNATURES = {
    rb".{4}ftyp": "an M4A or MP4",
    rb"\x1a\x45\xdf\xa3": "a WebM or Matroska",
    rb"\xff[\xf0\xf1\xf8\xf9]": "an AAC",
    rb"#!AMR": "an AMR",
    rb"\x30\x26\xb2\x75": "a WMA",
    rb"RIFF.{4}AVI ": "an AVI",
    rb"RIFF.{4}WAVE|caff|OggS|FORM.{4}AIF|fLaC|ID3": "a damaged or unusually encoded sound",
}


def why_unreadable(file: Path) -> str:
    start = b""
    # What was read from a pipe is gone, and opening it again would block.
    if file.is_file():
        with file.open("rb") as stream:
            start = stream.read(12)
    for signature, kind in _SIGNATURES.items():
        if re.match(signature, start, re.DOTALL):
            return f"this is {kind} file, which cannot be read. {_CONVERT}"
    return "this is not a recording. Use WAV, FLAC, Ogg, MP3 or AIFF."
