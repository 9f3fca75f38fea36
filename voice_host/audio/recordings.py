"""Reading and writing sound files, a block at a time."""

import contextlib
import wave
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile

from voice_host.audio.formats import why_unreadable
from voice_host.audio.samples import InputStream, loudest_channel, silence
from voice_host.audio.types import SAMPLE_RATE, Samples
from voice_host.errors import UserError

_LOWEST_RATE = 4_000
_HIGHEST_RATE = 768_000
_LONGEST_WHOLE_MINUTES = 60
_COMPRESSED = (".flac", ".ogg", ".mp3", ".aiff")


def stream_recording(file: Path) -> Iterator[Samples]:
    """`InputStream` blocks of about a second. A file that cannot be opened is refused at once."""
    try:
        # libsndfile calls every such failure "System error".
        file.open("rb").close()
        sound = soundfile.SoundFile(file)
    except OSError as error:
        raise UserError(f"{file}: cannot be read: {error.strerror}.") from None
    except (soundfile.LibsndfileError, TypeError):
        raise UserError(f"{file}: {why_unreadable(file)}") from None
    if not _LOWEST_RATE <= sound.samplerate <= _HIGHEST_RATE:
        sound.close()
        raise UserError(f"{file}: its rate of {sound.samplerate} Hz is outside 4 to 768 kHz.")
    return _blocks(file, sound)


def _blocks(file: Path, sound: soundfile.SoundFile) -> Iterator[Samples]:
    stream = InputStream(sound.samplerate, sound.channels)
    length = min(sound.samplerate, 1_000_000 // sound.channels)
    frames_read = 0
    with sound:
        while True:
            try:
                frames = sound.read(length, dtype="float32", always_2d=True)
            except soundfile.LibsndfileError:
                seconds = frames_read / sound.samplerate
                raise UserError(f"{file}: the recording is damaged after {seconds:.0f} s.") from None
            frames_read += len(frames)
            if len(block := stream.convert(frames, last=not len(frames))):
                yield block
            if not len(frames):
                return


def read_recording(file: Path) -> Samples:
    """One channel of it."""
    blocks, length = [], 0
    for block in stream_recording(file):
        blocks.append(block)
        length += len(block)
        if length > _LONGEST_WHOLE_MINUTES * 60 * SAMPLE_RATE:
            raise UserError(f"{file}: longer than the limit of {_LONGEST_WHOLE_MINUTES} minutes.")
    return loudest_channel(np.concatenate(blocks)) if blocks else silence(0)


class RecordingWriter(contextlib.AbstractContextManager["RecordingWriter"]):
    """A mono file in the format that its name says. A WAV file is whole after every write."""

    def __init__(self, file: Path, rate: int = SAMPLE_RATE) -> None:
        self.file = file
        suffix = file.suffix.lower()
        if suffix not in ("", ".wav", *_COMPRESSED):
            raise UserError(f"{file}: a recording's name must end in .wav, {', '.join(_COMPRESSED)}.")
        self._sound: wave.Wave_write | soundfile.SoundFile
        with self._explained():
            self._stream = file.open("wb", buffering=0)
            if suffix in _COMPRESSED:
                self._sound = soundfile.SoundFile(file, "w", rate, 1)
            else:
                self._sound = wave.Wave_write(self._stream)
                self._sound.setparams((1, 2, rate, 0, "NONE", ""))
        if not suffix or suffix == ".wav":
            self.write(silence(0))

    def write(self, samples: Samples) -> None:
        whole = np.round(np.clip(samples, -1, 1) * 32767).astype(np.int16)
        try:
            with self._explained():
                if isinstance(self._sound, wave.Wave_write):
                    self._sound.writeframes(whole.tobytes())
                else:
                    # The Vorbis encoder overflows its stack on a long block.
                    for start in range(0, len(whole), SAMPLE_RATE):
                        self._sound.write(whole[start : start + SAMPLE_RATE])
        except UserError:
            # Left open, it would fail again when it is collected, with a traceback.
            with contextlib.suppress(UserError):
                self.close()
            raise

    def close(self) -> None:
        with self._explained(), self._stream:
            self._sound.close()

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextlib.contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise UserError(f"{self.file}: cannot be written: {error.strerror or error}.") from None
        except soundfile.LibsndfileError as error:
            raise UserError(f"{self.file}: cannot be written: {error.error_string}") from None
