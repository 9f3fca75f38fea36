"""Saying things: one sentence is synthesised while the one before it plays."""

import threading
import time
from collections import OrderedDict, deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice, pairwise
from pathlib import Path

import numpy as np

from voice_host.audio.devices.speaker import Speaker
from voice_host.audio.effects import chime, effect
from voice_host.audio.recordings import RecordingWriter
from voice_host.audio.samples import silence
from voice_host.audio.types import BEAT_SECONDS, Notice, Samples, Speech, SpeechStarted
from voice_host.audio.voices.host_voice import VOICE_RATE, HostVoice
from voice_host.audio.voices.text import pieces, with_short_opening
from voice_host.audio.voices.voice import gap_after
from voice_host.errors import UserError

# Five minutes of speech take 26 MB.
_CACHED_SAMPLES = 300 * VOICE_RATE
# Further ahead, the work is wasted when the host is cut off.
_SECONDS_AHEAD = 6.0
_PIECES_AHEAD = 4
_MOST_PREPARED = 40
# More pieces than fit into `_SECONDS_AHEAD`.
_MOST_HANDED_OVER = 64
_POLL_SECONDS = 0.05
_SECONDS_BETWEEN_TURNS_ON_FILE = 0.6
# Beyond a joke's own pause. A table that never falls quiet must still get its next card.
LONGEST_LAUGH_SECONDS = 4.0
# So much of that pause counts towards the laugh's height. Earlier, the host's echo would.
_LAUGH_ONSET_SECONDS = 0.5


@dataclass(slots=True, eq=False)
class _Piece:
    text: str
    language: str
    # None at the end of a turn.
    pause_after: float | None
    # What to report when it begins.
    start: SpeechStarted | None = None
    follows_joke: bool = False


class Narrator:
    """Speaks to a speaker, a file or both, from a thread of its own."""

    def __init__(
        self,
        voice: HostVoice,
        speaker: Speaker | None,
        file: Path | None,
        notify: Callable[[Notice | SpeechStarted], None],
        is_laughing: Callable[[float], bool] = lambda seconds: False,
    ) -> None:
        self._voice = voice
        self._speaker = speaker
        self._file = RecordingWriter(file, VOICE_RATE) if file else None
        self._notify = notify
        self._is_laughing = is_laughing
        self.rate = 1.0
        self.volume = 1.0
        # Of what is queued from now on.
        self.language = voice.language
        self._cache: OrderedDict[tuple[str, str, float], Samples] = OrderedDict()
        self._changed = threading.Condition()
        # A piece stays at the front until it has been handed to the speaker.
        self._due: deque[_Piece] = deque()
        self._handed_over: deque[_Piece] = deque(maxlen=_MOST_HANDED_OVER)
        self._paused_until = 0.0
        self._likely: deque[_Piece] = deque()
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
        turn = self._turn(speech)
        if turn and (self.is_audible or self._file):
            turn[-1].pause_after = None
            with self._changed:
                self._due += turn
                self._changed.notify_all()
        return bool(turn) and self.is_audible

    def chime(self) -> None:
        if self._speaker and not self._speaker.speech_ahead:
            self._speaker.play(chime(VOICE_RATE) * np.float32(self.volume), VOICE_RATE)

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

    def prepare(self, sentences: Sequence[str | Speech]) -> None:
        if self.is_audible:
            # The rest of each can be made while its opening plays.
            turns = ([Speech(one) if isinstance(one, str) else one] for one in sentences[:_MOST_PREPARED])
            openings = deque(piece for turn in turns for piece in self._turn(turn)[:1])
            with self._changed:
                self._likely = openings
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

    def _turn(self, speech: Sequence[Speech]) -> list[_Piece]:
        turn: list[_Piece] = []
        follows_joke = False
        for one in speech:
            first = len(turn)
            cuts = sorted({0, len(one.text), *(beat for beat in one.beats if 0 < beat < len(one.text))})
            for start, end in pairwise(cuts):
                if not (texts := pieces(one.text[start:end])):
                    continue
                if len(turn) > first:
                    before = turn[-1]
                    before.pause_after = BEAT_SECONDS / self.rate
                    # With no mark, a voice would drop as at the end of a sentence.
                    before.text += "," * before.text[-1].isalnum()
                texts = texts if turn else with_short_opening(texts)
                new = [_Piece(text, self.language, gap_after(text) / self.rate) for text in texts]
                new[0].start = SpeechStarted(one, start if len(turn) > first else 0)
                turn += new
            if one.effect and len(turn) == first:
                turn.append(_Piece("", self.language, 0.0, SpeechStarted(one, 0)))
            if len(turn) > first:
                turn[first].follows_joke, follows_joke = follows_joke, bool(one.pause_after)
                turn[-1].pause_after = one.pause_after or turn[-1].pause_after
        return turn

    def _work(self) -> None:
        while task := self._next_task():
            task()

    def _next_task(self) -> Callable[[], object] | None:
        with self._changed:
            while not self._is_closing:
                if self._due and not self._must_wait(self._due[0]):
                    return partial(self._say, self._due[0])
                for piece in islice(self._due, _PIECES_AHEAD):
                    if piece.language == self._voice.language and self._key(piece) not in self._cache:
                        return partial(self._sound_of, piece)
                if self._likely and (not self._due or self.language == self._voice.language):
                    return partial(self._sound_of, self._likely.popleft())
                self._changed.wait(_POLL_SECONDS if self._due else None)
        return None

    def _must_wait(self, piece: _Piece) -> bool:
        if not self._speaker:
            return False
        if time.monotonic() < self._paused_until:
            return True
        ahead = self._speaker.speech_ahead
        if not piece.follows_joke:
            return sum(ahead[1:]) >= _SECONDS_AHEAD
        waited = time.perf_counter() - self._speaker.last_spoke
        return bool(ahead) or (
            waited < LONGEST_LAUGH_SECONDS and self._is_laughing(waited + _LAUGH_ONSET_SECONDS)
        )

    def _say(self, piece: _Piece) -> None:
        sound, start = self._sound_of(piece), piece.start
        if start and start.speech.effect and not start.index:
            sound = np.concatenate([effect(start.speech.effect, VOICE_RATE), sound])
        # Rounding the peaks off lets "louder" go on working where plain clipping would crackle.
        sound = np.tanh(sound * np.float32(self.volume))
        with self._changed:
            if not self._due or self._due[0] is not piece or time.monotonic() < self._paused_until:
                return
            continues = len(self._due) > 1
            pause = gap_after(piece.text) if piece.pause_after is None else piece.pause_after
            if continues:
                sound = np.concatenate([sound, silence(round(pause * VOICE_RATE))])
            if self._speaker:
                on_start = partial(self._notify, start) if start else None
                # An effect alone is still a turn of the host's, which a sound with no words is not.
                self._speaker.play(sound, VOICE_RATE, piece.text or "♪", continues, on_start)
            self._handed_over.append(self._due.popleft())
        if piece.pause_after is None:
            sound = np.concatenate([sound, silence(round(_SECONDS_BETWEEN_TURNS_ON_FILE * VOICE_RATE))])
        self._on_file(lambda file: file.write(sound))

    def _key(self, piece: _Piece) -> tuple[str, str, float]:
        return self._voice.name, piece.text, self.rate

    def _sound_of(self, piece: _Piece) -> Samples:
        self._voice.switch_to(piece.language)
        key = self._key(piece)
        if key not in self._cache:
            self._cache[key] = self._voice.synthesise(piece.text, self.rate)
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
