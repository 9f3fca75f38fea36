"""From a stream of samples to the commands in it. Live play and `voice-host hear` both use this."""

from collections import deque
from dataclasses import dataclass

import numpy as np

from voice_host.config import ListeningSettings
from voice_host.grammar.expectation import WAKE, Expectation
from voice_host.speech.hearing import tuning
from voice_host.speech.hearing.habits import habits_of
from voice_host.speech.hearing.levels import (
    FRAME,
    FRAME_SECONDS,
    Segmenter,
    Stretch,
    frames,
    powers,
    quietest_place,
)
from voice_host.speech.hearing.policy import Setting, Verdict, judge
from voice_host.speech.hearing.recogniser import Reading, Recogniser, Wanted
from voice_host.speech.hearing.tape import Tape
from voice_host.speech.types import Heard, Samples


@dataclass(frozen=True, slots=True)
class _Said:
    stretch: Stretch
    # Of the speech that ends with this stretch.
    transcript: str


@dataclass(frozen=True, slots=True)
class _Attempt:
    """A reading of the speech from `start` to `end`."""

    start: int
    end: int
    peak: float
    reading: Reading
    verdict: Verdict | None

    @property
    def is_open(self) -> bool:
        return self.reading.unfinished or bool(self.verdict and self.verdict.may_grow)


class Listener:
    """It has no thread, and its clock is the samples that it is fed.

    Speech is decoded at each short pause. The result is held until the pause has lasted, and is replaced
    if the speaker goes on.
    """

    def __init__(self, recogniser: Recogniser, settings: ListeningSettings) -> None:
        self._recogniser = recogniser
        self._settings = settings
        self._expectation: Expectation | None = None
        self._segmenter = Segmenter()
        self._tape = Tape()
        self._rest = np.zeros(0, np.float32)
        self._answers = range(0)
        self._woken = range(0)
        self._talk: deque[_Said] = deque(maxlen=16)
        self._last_voice = 0
        # The tag in force when the current stretch began.
        self._tag: int | None = None
        # What waits for the pause to last, and the sentence that more speech may continue.
        self._held: _Attempt | None = None
        self._open: _Attempt | None = None
        self._reported: _Attempt | None = None

    def expect(self, expectation: Expectation) -> None:
        if expectation != self._expectation:
            self._answers = range(0)
            if self._open is self._reported:
                self._open = None
            self._reported = None
        self._expectation = expectation

    def open_answers(self, extra_seconds: float = 0) -> None:
        """Bare answers count from now, and so does one that has already begun."""
        self._answers = self._window(self._settings.answer_seconds + extra_seconds)
        self._talk.clear()

    def wake(self) -> None:
        """The next sentence needs no wake word."""
        self._woken = self._window(self._settings.answer_seconds)
        self._talk.clear()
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
            if self._expectation and not self._segmenter.current:
                self._tag = self._expectation.transcript_tag
            if stretch := self._segmenter.step(power):
                heard += self._hear(stretch)
            if not self._segmenter.current:
                heard += self._in_silence()
        return heard

    def flush(self) -> list[Heard]:
        """The input has ended: report what is still being waited for."""
        heard = self._hear(stretch) if (stretch := self._segmenter.close()) else []
        heard += self._report()
        self.discard()
        return heard

    def discard(self) -> None:
        """Forget the speech that is under way, but not the level of the room."""
        self._segmenter.forget()
        self._tape.forget()
        self._talk.clear()
        self._held = self._open = self._reported = None

    def _in_silence(self) -> list[Heard]:
        now, held = self._segmenter.now, self._held
        if held and held.verdict:
            return self._report() if now - held.end >= frames(held.verdict.wait) else []
        if now - self._last_voice >= frames(tuning.THINKING_PAUSE):
            self._tape.close_telling()
        return []

    def _hear(self, stretch: Stretch) -> list[Heard]:
        self._last_voice = stretch.end
        if not (expectation := self._expectation):
            return []
        if self._tag is not None:
            self._tape.note_telling(self._tag, stretch.start, stretch.end)
        attempts = []
        if first := self._earlier_start(stretch):
            attempts.append(self._attempt(first.start, stretch, max(first.peak, stretch.peak), expectation))
        joined = attempts[0] if attempts else None
        continued = bool(joined and self._open and joined.start == self._open.start)
        if not (joined and joined.verdict and joined.verdict.sure and not joined.verdict.talk_share):
            attempts.append(self._attempt(stretch.start, stretch, stretch.peak, expectation))
        best = max(attempts, key=_worth)
        has_words = habits_of(expectation.language).has_words(attempts[-1].reading.transcript)
        if has_words:
            self._talk.append(_Said(stretch, attempts[-1].reading.transcript))
        held = self._held
        if held and not best.verdict and (not has_words or stretch.peak < held.peak - tuning.BACKGROUND):
            return []
        # A command that another follows closely still counts.
        separate = held and held.verdict and held.verdict.sure and best.verdict and best.start >= held.end
        heard = self._report() if separate else []
        if continued and self._repeats_report(best):
            return heard
        self._held = best if best.verdict else None
        if best.verdict:
            self._open = best if best.is_open else None
        else:
            self._open = next((attempt for attempt in attempts if attempt.is_open), None)
        return heard

    def _repeats_report(self, attempt: _Attempt) -> bool:
        reported = self._reported
        if not (reported and reported.verdict and attempt.verdict and attempt.start < reported.end):
            return False
        return attempt.verdict.match == reported.verdict.match

    def _earlier_start(self, stretch: Stretch) -> Stretch | None:
        """Where the sentence that this stretch may belong to began."""
        if (
            (sentence := self._open)
            and stretch.start - sentence.end <= frames(tuning.THINKING_PAUSE)
            and stretch.end - sentence.start <= frames(tuning.LONGEST_SENTENCE)
            and sentence.peak > stretch.peak - tuning.BACKGROUND
        ):
            return Stretch(sentence.start, sentence.end, sentence.peak)
        first = stretch
        for said in reversed(self._talk):
            if first.start - said.stretch.end >= frames(tuning.SAME_BREATH):
                break
            if said.stretch.peak < stretch.peak - tuning.BACKGROUND:
                break
            first = said.stretch
        is_short = stretch.end - first.start <= frames(tuning.SHORT_UTTERANCE)
        return first if first is not stretch and is_short else None

    def _attempt(self, start: int, last: Stretch, peak: float, expectation: Expectation) -> _Attempt:
        earlier = [
            said
            for said in self._talk
            if said.stretch.end <= start and said.stretch.peak > peak - tuning.BACKGROUND
        ]
        gap = (start - earlier[-1].stretch.end) * FRAME_SECONDS if earlier else np.inf
        woken = start < self._woken.stop and last.end > self._woken.start
        asked = start < self._answers.stop and last.end > self._answers.start
        if woken:
            whole = expectation.woken
        else:
            whole = expectation.answers if asked and gap >= tuning.SAME_BREATH else expectation.phrases
        lead_in = frames(min(tuning.LEAD_IN, gap / 2 + 0.05))
        samples = self._tape.cut(start - lead_in, last.end + frames(tuning.LEAD_OUT))
        reading = self._recogniser.recognise(samples, Wanted(whole, expectation.phrases, expectation.endings))
        setting = Setting(expectation, asked, woken, earlier[-1].transcript if earlier else "", gap)
        return _Attempt(start, last.end, peak, reading, judge(reading, setting))

    def _report(self) -> list[Heard]:
        held, self._held = self._held, None
        if not held or not (verdict := held.verdict):
            return []
        start = held.start
        if verdict.talk_share:
            samples = self._tape.cut(held.start, held.end)
            place, reach = int(len(samples) * verdict.talk_share), frames(tuning.LEAD_IN) * FRAME
            start += quietest_place(samples, max(place - reach, 0), place + reach) // FRAME
        self._tape.close_telling(None if verdict.is_told else start)
        self._talk.clear()
        self._reported = held
        self._woken = range(0)
        if not verdict.match or verdict.match.intent == WAKE:
            self.wake()
        times = (round(place * FRAME_SECONDS, 2) for place in (start, held.end))
        return [Heard(next(times), next(times), verdict.text, verdict.match, verdict.sure)]


def _worth(attempt: _Attempt) -> tuple[bool, float]:
    verdict = attempt.verdict
    return (bool(verdict.match), verdict.odds) if verdict else (False, -np.inf)
