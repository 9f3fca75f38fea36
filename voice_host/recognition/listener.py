"""From a stream of samples to the commands in it. Live play and `voice-host hear` both use this."""

from collections import deque
from dataclasses import dataclass

import numpy as np

from voice_host.audio.types import Samples
from voice_host.config import ListeningSettings
from voice_host.grammar.grammars import WAKE, ListeningGrammars
from voice_host.recognition import tuning
from voice_host.recognition.buffer import Tape
from voice_host.recognition.events import Heard
from voice_host.recognition.fillers import habits_of
from voice_host.recognition.policy import Setting, Verdict, judge
from voice_host.recognition.recogniser import Reading, Recogniser, Wanted
from voice_host.recognition.segmenter import (
    FRAME,
    FRAME_SECONDS,
    Segmenter,
    Stretch,
    frames,
    powers,
    quietest_place,
)


@dataclass(frozen=True, slots=True)
class _Said:
    stretch: Stretch
    # Of the speech that ends with this stretch.
    transcript: str


@dataclass(frozen=True, slots=True)
class _Attempt:
    stretch: Stretch
    setting: Setting
    reading: Reading
    verdict: Verdict | None

    @property
    def is_open(self) -> bool:
        guess = self.reading.guess
        may_be_wake_word = bool(guess and guess.match.intent == WAKE and guess.odds >= tuning.ASK_ODDS)
        return self.reading.unfinished or may_be_wake_word or bool(self.verdict and self.verdict.may_grow)

    @property
    def is_sure(self) -> bool:
        return bool(self.verdict and self.verdict.sure)


class Listener:
    """It has no thread, and its clock is the samples that it is fed.

    Speech is decoded at each short pause. The result is held until the pause has lasted, and is replaced
    if the speaker goes on.
    """

    def __init__(self, recogniser: Recogniser, settings: ListeningSettings) -> None:
        self._recogniser = recogniser
        self._settings = settings
        self._grammars: ListeningGrammars | None = None
        self._segmenter = Segmenter()
        self._tape = Tape()
        self._rest = np.zeros(0, np.float32)
        self._answers = range(0)
        self._woken = range(0)
        self._talk: deque[_Said] = deque(maxlen=16)
        self._recent: deque[Stretch] = deque(maxlen=16)
        self._voices: deque[Stretch] = deque(maxlen=8)
        self._last_voice = 0
        # The tag in force when the current stretch began.
        self._tag: int | None = None
        # What waits for the pause to last, and the sentence that more speech may continue.
        self._held: _Attempt | None = None
        self._open: _Attempt | None = None
        self._reported: _Attempt | None = None
        # What deserves a thorough search if the pause lasts.
        self._doubtful: _Attempt | None = None

    def listen_for(self, grammars: ListeningGrammars) -> None:
        if grammars != self._grammars:
            self._answers = range(0)
            if self._open is self._reported:
                self._open = None
            self._reported = None
        self._grammars = grammars

    def open_answers(self, extra_seconds: float = 0) -> None:
        """Bare answers count from now, and so does one that has already begun."""
        self._answers = self._window(self._settings.answer_seconds + extra_seconds)
        self._forget_talk()

    def wake(self) -> None:
        """The next sentence needs no wake word."""
        self._woken = self._window(self._settings.answer_seconds)
        self._forget_talk()
        self._open = None

    def _window(self, seconds: float) -> range:
        return range(self._segmenter.now, self._segmenter.now + frames(seconds))

    @property
    def hearing_speech(self) -> bool:
        """Someone is speaking, or a command is waiting for its pause to last."""
        return bool(self._segmenter.current or self._held)

    @property
    def silent_seconds(self) -> float:
        current = self._segmenter.current
        return (self._segmenter.now - (current.end if current else self._last_voice)) * FRAME_SECONDS

    def take_untranscribed(self) -> list[tuple[int, Samples]]:
        """The speech under each `transcript_tag`, without the commands."""
        return self._tape.take_untranscribed()

    def feed(self, samples: Samples) -> list[Heard]:
        samples = np.concatenate([self._rest, np.nan_to_num(samples, posinf=0, neginf=0)], dtype=np.float32)
        whole = len(samples) // FRAME * FRAME
        self._rest = samples[whole:].copy()
        heard = []
        for frame, power in zip(samples[:whole].reshape(-1, FRAME), powers(samples).tolist(), strict=True):
            self._tape.append(frame)
            if self._grammars and not self._segmenter.current:
                self._tag = self._grammars.transcript_tag
            if stretch := self._segmenter.step(power):
                heard += self._hear(stretch)
            if not self._segmenter.current:
                heard += self._in_silence()
        return heard

    def flush(self) -> list[Heard]:
        """The input has ended: report what is still being waited for."""
        heard = self._hear(stretch) if (stretch := self._segmenter.close()) else []
        self._look_again()
        heard += self._report()
        self.discard()
        return heard

    def discard(self) -> None:
        """Forget the speech that is under way, but not the level of the room."""
        self._segmenter.forget()
        self._tape.forget()
        self._forget_talk()
        self._held = self._open = self._reported = self._doubtful = None

    def _in_silence(self) -> list[Heard]:
        now = self._segmenter.now
        if self._doubtful and now - self._doubtful.stretch.end >= frames(tuning.SECOND_LOOK_AFTER):
            self._look_again()
        if (held := self._held) and held.verdict:
            return self._report() if now - held.stretch.end >= frames(held.verdict.wait) else []
        if now - self._last_voice >= frames(tuning.THINKING_PAUSE):
            self._tape.close_telling()
        return []

    def _hear(self, stretch: Stretch) -> list[Heard]:
        self._last_voice = stretch.end
        if not (grammars := self._grammars):
            return []
        if self._tag is not None:
            self._tape.note_telling(self._tag, stretch.start, stretch.end)
        attempts = []
        if sentence := self._sentence_ending_with(stretch):
            attempts.append(self._attempt(sentence, grammars))
        if not (attempts and attempts[0].verdict and attempts[0].verdict.is_settled):
            attempts.append(self._attempt(stretch, grammars))
        self._recent.append(stretch)
        best = _best(attempts)
        has_words = habits_of(grammars.language).has_words(attempts[-1].reading.transcript)
        if has_words:
            self._voices.append(stretch)
            self._talk.append(_Said(stretch, attempts[-1].reading.transcript))
        held = self._held
        if (
            held
            and not best.verdict
            and (not has_words or stretch.peak < held.stretch.peak - tuning.OTHER_VOICE)
        ):
            return []
        if self._repeats_report(best):
            return []
        # A command that another follows closely still counts.
        is_separate = held and held.is_sure and best.verdict and best.stretch.start >= held.stretch.end
        heard = self._report() if is_separate and held and held.verdict and held.verdict.is_settled else []
        self._hold(best, attempts)
        is_command = best.is_sure and not (best.verdict and best.verdict.is_wake_word)
        self._doubtful = None if is_command else next(filter(_deserves_second_look, attempts), None)
        return heard

    def _hold(self, best: _Attempt, attempts: list[_Attempt]) -> None:
        self._held = best if best.verdict else None
        self._open = next(
            (attempt for attempt in ([best] if best.verdict else attempts) if attempt.is_open), None
        )

    def _look_again(self) -> None:
        doubtful, self._doubtful = self._doubtful, None
        if not doubtful or doubtful.setting.grammars != self._grammars:
            return
        again = self._attempt(doubtful.stretch, doubtful.setting.grammars, thorough=True)
        if again.verdict and not self._repeats_report(again):
            held = self._held
            # It settles a doubt about the same command, or finds what followed the wake word.
            outdoes = held and held.verdict and _outdoes(again.verdict, held.verdict)
            best = _best([again, held]) if held and not outdoes else again
            self._hold(best, [best])

    def _repeats_report(self, attempt: _Attempt) -> bool:
        reported = self._reported
        if not (reported and reported.verdict and attempt.verdict):
            return False
        return (
            attempt.stretch.start < reported.stretch.end and attempt.verdict.match == reported.verdict.match
        )

    def _sentence_ending_with(self, stretch: Stretch) -> Stretch | None:
        """From where the sentence that this stretch may belong to began."""
        quietest = stretch.peak - tuning.BACKGROUND
        if (
            self._open
            and (begun := self._open.stretch).peak > quietest
            and stretch.start - begun.end <= frames(tuning.THINKING_PAUSE)
            and stretch.end - begun.start <= frames(tuning.LONGEST_SENTENCE)
        ):
            return Stretch(begun.start, stretch.end, max(begun.peak, stretch.peak))
        start, peak = stretch.start, stretch.peak
        for earlier in reversed(self._recent):
            if start - earlier.end >= frames(tuning.SAME_BREATH) or earlier.peak < quietest:
                break
            start, peak = earlier.start, max(peak, earlier.peak)
        is_short = stretch.end - start <= frames(tuning.SHORT_UTTERANCE)
        return Stretch(start, stretch.end, peak) if start < stretch.start and is_short else None

    def _attempt(self, stretch: Stretch, grammars: ListeningGrammars, thorough: bool = False) -> _Attempt:
        earlier = [
            said
            for said in self._talk
            if said.stretch.end <= stretch.start and said.stretch.peak > stretch.peak - tuning.BACKGROUND
        ]
        gap = (stretch.start - earlier[-1].stretch.end) * FRAME_SECONDS if earlier else np.inf
        woken, asked = (
            stretch.start < window.stop and stretch.end > window.start
            for window in (self._woken, self._answers)
        )
        if woken:
            whole = grammars.woken
        else:
            whole = grammars.answers if asked and gap >= tuning.SAME_BREATH else grammars.phrases
        samples = self._tape.cut(
            stretch.start - frames(tuning.LEAD_IN), stretch.end + frames(tuning.LEAD_OUT)
        )
        wanted = Wanted(whole, grammars.phrases, grammars.endings, thorough)
        reading = self._recogniser.recognise(self._segmenter.masked(samples), wanted)
        faint = any(
            stretch.start - voice.end < frames(tuning.ROOM_SECONDS)
            and voice.peak > stretch.peak + tuning.FAINT
            for voice in self._voices
        )
        loud = stretch.peak < self._segmenter.murmur + tuning.LOUD_ROOM
        before = earlier[-1].transcript if earlier else ""
        setting = Setting(grammars, asked, woken, before, gap, faint, loud)
        return _Attempt(stretch, setting, reading, judge(reading, setting))

    def _report(self) -> list[Heard]:
        held, self._held = self._held, None
        if not held or not (verdict := held.verdict):
            return []
        start, end = held.stretch.start, held.stretch.end
        if verdict.talk_share:
            samples = self._tape.cut(start, end)
            place, reach = int(len(samples) * verdict.talk_share), frames(tuning.CUT_REACH) * FRAME
            start += quietest_place(samples, max(place - reach, 0), place + reach) // FRAME
        self._tape.close_telling(None if verdict.is_told else start)
        self._forget_talk()
        self._reported, self._doubtful = held, None
        self._woken = range(0)
        if not verdict.match or verdict.match.intent == WAKE:
            self._woken = self._window(self._settings.answer_seconds)
        seconds = [round(place * FRAME_SECONDS, 2) for place in (start, end)]
        return [Heard(seconds[0], seconds[1], verdict.text, verdict.match, verdict.sure)]

    def _forget_talk(self) -> None:
        self._talk.clear()
        self._recent.clear()


def _best(attempts: list[_Attempt]) -> _Attempt:
    """Of a whole sentence and its last stretch, in that order."""
    first, last = attempts[0].verdict, attempts[-1].verdict
    if first and last and first.has_free_text and first.sure and first.match and last.match:
        # Free text takes in what follows, unless that opens free text of another kind.
        is_new = last.sure and last.has_free_text and last.match.intent != first.match.intent
        return attempts[-1 if is_new else 0]
    return max(
        attempts, key=lambda it: (bool(it.verdict.match), it.verdict.odds) if it.verdict else (False, -np.inf)
    )


def _outdoes(second: Verdict, first: Verdict) -> bool:
    if first.is_wake_word:
        return not second.is_wake_word and second.odds >= tuning.SURE_ODDS
    return second.sure and second.match == first.match


def _deserves_second_look(attempt: _Attempt) -> bool:
    """A short remark that stands alone, and was hard to make out.

    Clear speech gets none, because priming would turn "I have none" into "I have nine".
    """
    is_short = attempt.stretch.end - attempt.stretch.start <= frames(tuning.SHORT_UTTERANCE)
    is_long_enough = attempt.stretch.end - attempt.stretch.start >= frames(tuning.SHORTEST_PHRASE)
    stands_alone = attempt.setting.gap >= tuning.THINKING_PAUSE
    return attempt.reading.unclear and is_short and is_long_enough and stands_alone
