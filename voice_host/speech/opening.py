"""Hearing and speaking, put together for a live table or for a recording."""

import contextlib
from pathlib import Path

from voice_host.config import Config
from voice_host.errors import UserError
from voice_host.models.runtime import share_one_heap
from voice_host.speech.audio_io import AudioIO


def open_audio(
    config: Config, language: str, audio_in: Path | None = None, audio_out: Path | None = None
) -> AudioIO:
    """Fetches missing models. A wrong file or setting is a `UserError`; a missing device, a notice."""
    share_one_heap()
    if not audio_in:
        from voice_host.speech.live import LiveAudio

        return LiveAudio(config, language, audio_out)
    with contextlib.suppress(OSError):
        if audio_out and audio_out.samefile(audio_in):
            raise UserError(f"{audio_out}: this is the recording to listen to, and would be overwritten.")
    from voice_host.speech.recorded import RecordedAudio

    return RecordedAudio(config, language, audio_in, audio_out)
