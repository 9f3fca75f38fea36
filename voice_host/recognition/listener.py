"""From a stream of samples to the commands in it. Live play and `voice-host hear` both use this."""

from collections import deque
from dataclasses import dataclass

import numpy as np

from voice_host.audio.types import Samples
from voice_host.config import ListeningSettings
from voice_host.grammar.grammars import WAKE, ListeningGrammars
from voice_host.recognition import tuning
from voice_host.recognition.buffer import AudioBuffer
from voice_host.recognition.events import Heard
from voice_host.recognition.fillers import filler_words
from voice_host.recognition.policy import Context, Decision, decide
from voice_host.recognition.recogniser import Recogniser, Recognition, Request
from voice_host.recognition.segmenter import (
    FRAME,
    FRAME_SECONDS,
    Segment,
    Segmenter,
    frames,
    powers,
    quietest_index,
)


@dataclass(frozen=True, slots=True)
class _Said:
    segment: Segment
    # Of the speech that ends with this segment.
    transcript: str


@dataclass(frozen=True, slots=True)
class _Attempt:
    segment: Segment
    context: Context
    recognition: Recognition
    decision: Decision | None

    @property
    def is_open(self) -> bool:
        hypothesis = self.recognition.hypothesis
        may_be_wake_word = bool(
            hypothesis and hypothesis.match.intent == WAKE and hypothesis.odds >= tuning.ASK_ODDS
        )
        return (
            self.recognition.unfinished or may_be_wake_word or bool(self.decision and self.decision.may_grow)
        )

    @property
    def is_sure(self) -> bool:
        return bool(self.decision and self.decision.sure)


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
        self._buffer = AudioBuffer()
        self._rest = np.zeros(0, np.float32)
        self._answers = range(0)
        self._woken = range(0)
        self._talk: deque[_Said] = deque(maxlen=16)
        self._recent: deque[Segment] = deque(maxlen=16)
        self._voices: deque[Segment] = deque(maxlen=8)
        self._last_voice = 0
        # The tag in force when the current segment began.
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
        return self._buffer.take_untranscribed()

    def feed(self, samples: Samples) -> list[Heard]:
        samples = np.concatenate([self._rest, np.nan_to_num(samples, posinf=0, neginf=0)], dtype=np.float32)
        whole = len(samples) // FRAME * FRAME
        self._rest = samples[whole:].copy()
        heard = []
        for frame, power in zip(samples[:whole].reshape(-1, FRAME), powers(samples).tolist(), strict=True):
            self._buffer.append(frame)
            if self._grammars and not self._segmenter.current:
                self._tag = self._grammars.transcript_tag
            if segment := self._segmenter.step(power):
                heard += self._hear(segment)
            if not self._segmenter.current:
                heard += self._in_silence()
        return heard

    def flush(self) -> list[Heard]:
        """The input has ended: report what is still being waited for."""
        heard = self._hear(segment) if (segment := self._segmenter.close()) else []
        self._look_again()
        heard += self._report()
        self.discard()
        return heard

    def discard(self) -> None:
        """Forget the speech that is under way, but not the level of the room."""
        self._segmenter.forget()
        self._buffer.forget()
        self._forget_talk()
        self._held = self._open = self._reported = self._doubtful = None

    def _in_silence(self) -> list[Heard]:
        now = self._segmenter.now
        if self._doubtful and now - self._doubtful.segment.end >= frames(tuning.SECOND_LOOK_AFTER):
            self._look_again()
        if (held := self._held) and held.decision:
            return self._report() if now - held.segment.end >= frames(held.decision.wait) else []
        if now - self._last_voice >= frames(tuning.THINKING_PAUSE):
            self._buffer.close_telling()
        return []

    def _hear(self, segment: Segment) -> list[Heard]:
        self._last_voice = segment.end
        if not (grammars := self._grammars):
            return []
        if self._tag is not None:
            self._buffer.note_telling(self._tag, segment.start, segment.end)
        attempts = []
        if sentence := self._sentence_ending_with(segment):
            attempts.append(self._attempt(sentence, grammars))
        if not (attempts and attempts[0].decision and attempts[0].decision.is_settled):
            attempts.append(self._attempt(segment, grammars))
        self._recent.append(segment)
        best = _best(attempts)
        has_words = filler_words(grammars.language).has_words(attempts[-1].recognition.transcript)
        if has_words:
            self._voices.append(segment)
            self._talk.append(_Said(segment, attempts[-1].recognition.transcript))
        held = self._held
        if (
            held
            and not best.decision
            and (not has_words or segment.peak < held.segment.peak - tuning.OTHER_VOICE)
        ):
            return []
        if self._repeats_report(best):
            return []
        # A command that another follows closely still counts.
        is_separate = held and held.is_sure and best.decision and best.segment.start >= held.segment.end
        heard = self._report() if is_separate and held and held.decision and held.decision.is_settled else []
        self._hold(best, attempts)
        is_command = best.is_sure and not (best.decision and best.decision.is_wake_word)
        self._doubtful = None if is_command else next(filter(_deserves_second_look, attempts), None)
        return heard

    def _hold(self, best: _Attempt, attempts: list[_Attempt]) -> None:
        self._held = best if best.decision else None
        self._open = next(
            (attempt for attempt in ([best] if best.decision else attempts) if attempt.is_open), None
        )

    def _look_again(self) -> None:
        doubtful, self._doubtful = self._doubtful, None
        if not doubtful or doubtful.context.grammars != self._grammars:
            return
        again = self._attempt(doubtful.segment, doubtful.context.grammars, thorough=True)
        if again.decision and not self._repeats_report(again):
            held = self._held
            # It settles a doubt about the same command, or finds what followed the wake word.
            outdoes = held and held.decision and _outdoes(again.decision, held.decision)
            best = _best([again, held]) if held and not outdoes else again
            self._hold(best, [best])

    def _repeats_report(self, attempt: _Attempt) -> bool:
        reported = self._reported
        if not (reported and reported.decision and attempt.decision):
            return False
        return (
            attempt.segment.start < reported.segment.end and attempt.decision.match == reported.decision.match
        )

    def _sentence_ending_with(self, segment: Segment) -> Segment | None:
        """From where the sentence that this segment may belong to began."""
        quietest = segment.peak - tuning.BACKGROUND
        if (
            self._open
            and (begun := self._open.segment).peak > quietest
            and segment.start - begun.end <= frames(tuning.THINKING_PAUSE)
            and segment.end - begun.start <= frames(tuning.LONGEST_SENTENCE)
        ):
            return Segment(begun.start, segment.end, max(begun.peak, segment.peak))
        start, peak = segment.start, segment.peak
        for earlier in reversed(self._recent):
            if start - earlier.end >= frames(tuning.SAME_BREATH) or earlier.peak < quietest:
                break
            start, peak = earlier.start, max(peak, earlier.peak)
        is_short = segment.end - start <= frames(tuning.SHORT_UTTERANCE)
        return Segment(start, segment.end, peak) if start < segment.start and is_short else None

    def _attempt(self, segment: Segment, grammars: ListeningGrammars, thorough: bool = False) -> _Attempt:
        earlier = [
            said
            for said in self._talk
            if said.segment.end <= segment.start and said.segment.peak > segment.peak - tuning.BACKGROUND
        ]
        gap = (segment.start - earlier[-1].segment.end) * FRAME_SECONDS if earlier else np.inf
        woken, asked = (
            segment.start < window.stop and segment.end > window.start
            for window in (self._woken, self._answers)
        )
        if woken:
            whole = grammars.woken
        else:
            whole = grammars.answers if asked and gap >= tuning.SAME_BREATH else grammars.phrases
        samples = self._buffer.cut(
            segment.start - frames(tuning.LEAD_IN), segment.end + frames(tuning.LEAD_OUT)
        )
        wanted = Request(whole, grammars.phrases, grammars.endings, thorough)
        recognition = self._recogniser.recognise(self._segmenter.masked(samples), wanted)
        faint = any(
            segment.start - voice.end < frames(tuning.ROOM_SECONDS)
            and voice.peak > segment.peak + tuning.FAINT
            for voice in self._voices
        )
        loud = segment.peak < self._segmenter.murmur + tuning.LOUD_ROOM
        before = earlier[-1].transcript if earlier else ""
        context = Context(grammars, asked, woken, before, gap, faint, loud)
        return _Attempt(segment, context, recognition, decide(recognition, context))

    def _report(self) -> list[Heard]:
        held, self._held = self._held, None
        if not held or not (decision := held.decision):
            return []
        start, end = held.segment.start, held.segment.end
        if decision.talk_share:
            samples = self._buffer.cut(start, end)
            place, reach = int(len(samples) * decision.talk_share), frames(tuning.CUT_REACH) * FRAME
            start += quietest_index(samples, max(place - reach, 0), place + reach) // FRAME
        self._buffer.close_telling(None if decision.is_told else start)
        self._forget_talk()
        self._reported, self._doubtful = held, None
        self._woken = range(0)
        if not decision.match or decision.match.intent == WAKE:
            self._woken = self._window(self._settings.answer_seconds)
        seconds = [round(place * FRAME_SECONDS, 2) for place in (start, end)]
        return [Heard(seconds[0], seconds[1], decision.text, decision.match, decision.sure)]

    def _forget_talk(self) -> None:
        self._talk.clear()
        self._recent.clear()


def _best(attempts: list[_Attempt]) -> _Attempt:
    """Of a whole sentence and its last segment, in that order."""
    first, last = attempts[0].decision, attempts[-1].decision
    if first and last and first.has_free_text and first.sure and first.match and last.match:
        # Free text takes in what follows, unless that opens free text of another kind.
        is_new = last.sure and last.has_free_text and last.match.intent != first.match.intent
        return attempts[-1 if is_new else 0]
    return max(
        attempts,
        key=lambda it: (bool(it.decision.match), it.decision.odds) if it.decision else (False, -np.inf),
    )


def _outdoes(second: Decision, first: Decision) -> bool:
    if first.is_wake_word:
        return not second.is_wake_word and second.odds >= tuning.SURE_ODDS
    return second.sure and second.match == first.match


def _deserves_second_look(attempt: _Attempt) -> bool:
    """A short remark that stands alone, and was hard to make out.

    Clear speech gets none, because priming would turn "I have none" into "I have nine".
    """
    is_short = attempt.segment.end - attempt.segment.start <= frames(tuning.SHORT_UTTERANCE)
    is_long_enough = attempt.segment.end - attempt.segment.start >= frames(tuning.SHORTEST_PHRASE)
    stands_alone = attempt.context.gap >= tuning.THINKING_PAUSE
    return attempt.recognition.unclear and is_short and is_long_enough and stands_alone
