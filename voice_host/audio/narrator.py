"""Saying things: one sentence is synthesised while the one before it plays."""

import threading
import time
from collections import OrderedDict, deque
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from voice_host.audio.devices.speaker import Speaker
from voice_host.audio.recordings import RecordingWriter
from voice_host.audio.samples import silence
from voice_host.audio.types import Notice, Samples, Speech
from voice_host.audio.voices.host_voice import VOICE_RATE, HostVoice
from voice_host.audio.voices.text import pieces, with_short_opening
from voice_host.audio.voices.voice import gap_after
from voice_host.errors import UserError

# Five minutes of speech take 26 MB.
_CACHED_SAMPLES = 300 * VOICE_RATE
# Further ahead, the work is wasted when the host is cut off.
_SECONDS_AHEAD = 6.0
_MOST_PREPARED = 40
# More pieces than fit into `_SECONDS_AHEAD`.
_MOST_HANDED_OVER = 64
_POLL_SECONDS = 0.05
_SECONDS_BETWEEN_TURNS_ON_FILE = 0.6


def _chime() -> Samples:
    """Short, since the reply waits for it."""
    moments = np.arange(int(0.055 * VOICE_RATE)) / VOICE_RATE
    tone = np.sin(2 * np.pi * 880 * moments) + 0.4 * np.sin(2 * np.pi * 1320 * moments)
    return (0.12 * tone * np.hanning(len(moments))).astype(np.float32)


class _Piece(NamedTuple):
    text: str
    # None at the end of a turn.
    pause_after: float | None


class Narrator:
    """Speaks to a speaker, a file or both, from a thread of its own."""

    def __init__(
        self,
        voice: HostVoice,
        speaker: Speaker | None,
        file: Path | None,
        notify: Callable[[Notice], None],
    ) -> None:
        self._voice = voice
        self._speaker = speaker
        self._file = RecordingWriter(file, VOICE_RATE) if file else None
        self._notify = notify
        self.rate = 1.0
        self.volume = 1.0
        self._cache: OrderedDict[tuple[str, str, float], Samples] = OrderedDict()
        self._changed = threading.Condition()
        # A piece stays at the front until it has been handed to the speaker.
        self._due: deque[_Piece] = deque()
        self._handed_over: deque[_Piece] = deque(maxlen=_MOST_HANDED_OVER)
        self._paused_until = 0.0
        self._likely: deque[str] = deque()
        self._is_closing = False
        self._thread = threading.Thread(target=self._work, name="narrator", daemon=True)
        self._thread.start()

    @property
    def is_audible(self) -> bool:
        return bool(self._voice.name and self._speaker and self._speaker.format)

    @property
    def is_speaking(self) -> bool:
        with self._changed:
            return bool(self._speaker and self.is_audible and (self._due or self._speaker.speech_ahead))

    def say(self, speech: Sequence[Speech]) -> bool:
        """Whether anyone will hear it."""
        turn: list[_Piece] = []
        for one in speech:
            texts = pieces(one.text) if turn else with_short_opening(pieces(one.text))
            turn += [_Piece(text, gap_after(text) / self.rate) for text in texts]
            if texts and one.pause_after:
                turn[-1] = _Piece(texts[-1], one.pause_after)
        if turn and (self.is_audible or self._file):
            with self._changed:
                self._due += [*turn[:-1], _Piece(turn[-1].text, None)]
                self._changed.notify_all()
        return bool(turn) and self.is_audible

    def chime(self) -> None:
        if self._speaker and not self._speaker.speech_ahead:
            self._speaker.play(_chime() * np.float32(self.volume), VOICE_RATE)

    def hush(self) -> None:
        """A file alone is in nobody's way, and keeps every word."""
        with self._changed:
            if self._speaker and self.is_speaking:
                self._due.clear()
                self._speaker.stop()

    def pause(self, seconds: float) -> None:
        """Afterwards it goes on from the start of the sentence that was cut off. Zero ends a pause."""
        with self._changed:
            if not self._speaker:
                return
            self._paused_until = time.monotonic() + seconds
            if seconds and (unfinished := len(self._speaker.speech_ahead)):
                self._speaker.stop()
                self._due.extendleft(list(self._handed_over)[::-1][:unfinished])
            self._changed.notify_all()

    def prepare(self, sentences: Sequence[str]) -> None:
        if self.is_audible:
            # The rest of each can be made while its opening plays.
            lines = (with_short_opening(pieces(line)) for line in sentences[:_MOST_PREPARED])
            texts = dict.fromkeys(line[0] for line in lines if line)
            with self._changed:
                self._likely = deque(texts)
                self._changed.notify_all()

    def close(self, finish: bool) -> None:
        with self._changed:
            self._likely.clear()
            self._paused_until = 0.0
            while finish and (self._due or self.is_speaking) and self._thread.is_alive():
                self._changed.wait(_POLL_SECONDS)
            self._is_closing = True
            self._changed.notify_all()
        self._thread.join()
        self._on_file(RecordingWriter.close)

    def _work(self) -> None:
        while task := self._next_task():
            if isinstance(task, str):
                self._sound_of(task)
            else:
                self._say(task)

    def _next_task(self) -> _Piece | str | None:
        with self._changed:
            while not self._is_closing:
                waiting = sum(self._speaker.speech_ahead[1:]) if self._speaker else 0
                if self._due and waiting < _SECONDS_AHEAD and time.monotonic() >= self._paused_until:
                    return self._due[0]
                if self._likely:
                    return self._likely.popleft()
                self._changed.wait(_POLL_SECONDS if self._due else None)
        return None

    def _say(self, piece: _Piece) -> None:
        # Rounding the peaks off lets "louder" go on working where plain clipping would crackle.
        sound = np.tanh(self._sound_of(piece.text) * np.float32(self.volume))
        with self._changed:
            if not self._due or self._due[0] is not piece or time.monotonic() < self._paused_until:
                return
            continues = len(self._due) > 1
            pause = gap_after(piece.text) if piece.pause_after is None else piece.pause_after
            if continues:
                sound = np.concatenate([sound, silence(round(pause * VOICE_RATE))])
            if self._speaker:
                self._speaker.play(sound, VOICE_RATE, piece.text, continues)
            self._handed_over.append(self._due.popleft())
        if piece.pause_after is None:
            sound = np.concatenate([sound, silence(round(_SECONDS_BETWEEN_TURNS_ON_FILE * VOICE_RATE))])
        self._on_file(lambda file: file.write(sound))

    def _sound_of(self, text: str) -> Samples:
        key = (self._voice.name, text, self.rate)
        if key not in self._cache:
            self._cache[key] = self._voice.synthesise(text, self.rate)
        self._cache.move_to_end(key)
        while sum(map(len, self._cache.values())) > _CACHED_SAMPLES:
            self._cache.popitem(last=False)
        return self._cache[key]

    def _on_file(self, action: Callable[[RecordingWriter], None]) -> None:
        if not self._file:
            return
        try:
            action(self._file)
        except UserError as error:
            self._file = None
            self._notify(Notice("audio-recording-failed", {"reason": str(error)}))
