"""Which segments of speech are commands, and when each is over. There is no audio, thread or clock here.

Theory of operation
-------------------
People pause within a sentence, and the host should answer soon after its end. So a segment is decoded at the
first short pause, both alone and joined to the sentence that it may continue. The policy decides on each
attempt, and the better one is held until its pause has lasted. Speech that comes sooner replaces it, unless
that is only background. A lone remark that was hard to make out gets a second, thorough look meanwhile.

    IDLE       nothing is waiting
    UNCLEAR    speech that fitted nothing waits for its second look
    DOUBTFUL   a possible command waits for its second look, and for its pause to last
    HOLDING    a command waits for its pause to last

An event that `_TRANSITIONS` does not list for a state cannot happen in it.
"""

import logging
import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum

from voice_host.grammar.grammars import WAKE, ListeningGrammars
from voice_host.recognition import tuning
from voice_host.recognition.context import Context, RecentSpeech
from voice_host.recognition.decision import Decision
from voice_host.recognition.fillers import filler_words
from voice_host.recognition.policy import decide
from voice_host.recognition.recogniser import Recognition, Request
from voice_host.recognition.segmenter import FRAME_SECONDS, Segment, frames

_log = logging.getLogger(__name__)

State = Enum("State", "IDLE UNCLEAR DOUBTFUL HOLDING")
Event = Enum("Event", "TALK UNCLEAR_TALK UNCLEAR_COMMAND COMMAND BACKGROUND FOUND FOUND_NOTHING PAUSE_LASTED")

_ON_SPEECH = {
    Event.TALK: State.IDLE,
    Event.UNCLEAR_TALK: State.UNCLEAR,
    Event.UNCLEAR_COMMAND: State.DOUBTFUL,
    Event.COMMAND: State.HOLDING,
}
_TRANSITIONS = {
    State.IDLE: _ON_SPEECH,
    State.UNCLEAR: {**_ON_SPEECH, Event.FOUND: State.HOLDING, Event.FOUND_NOTHING: State.IDLE},
    State.DOUBTFUL: {
        **_ON_SPEECH,
        Event.FOUND: State.HOLDING,
        Event.FOUND_NOTHING: State.HOLDING,
        Event.BACKGROUND: State.DOUBTFUL,
        Event.PAUSE_LASTED: State.IDLE,
    },
    State.HOLDING: {**_ON_SPEECH, Event.BACKGROUND: State.HOLDING, Event.PAUSE_LASTED: State.IDLE},
}


@dataclass(frozen=True, slots=True)
class Attempt:
    segment: Segment
    context: Context
    recognition: Recognition
    decision: Decision

    @property
    def may_go_on(self) -> bool:
        best = self.recognition.hypotheses[:1]
        may_be_wake_word = any(one.match.intent == WAKE and one.odds >= tuning.ASK_ODDS for one in best)
        # An answer may open with other words: "Hard to say. The llama."
        # In a loud room, what follows is as likely to be the room.
        is_first = (
            self.context.asked and self.context.gap == math.inf and self.is_short and not self.context.loud
        )
        return self.recognition.unfinished or may_be_wake_word or self.decision.may_grow or is_first

    @property
    def is_short(self) -> bool:
        return self.segment.end - self.segment.start <= frames(tuning.SHORT_UTTERANCE)

    @property
    def deserves_second_look(self) -> bool:
        """Clear speech gets none, because priming would turn "I have none" into "I have nine"."""
        is_phrase = self.is_short and self.segment.end - self.segment.start >= frames(tuning.SHORTEST_PHRASE)
        return self.recognition.unclear and is_phrase and self.context.gap >= tuning.THINKING_PAUSE


class Listener:
    """Its driver keeps `now` at the current frame, and calls `segment_ended` and `silence`."""

    # The best attempt at the latest speech, and the one to look at again. `state` says which of them count.
    _held: Attempt
    _unclear: Attempt

    def __init__(self, recognise: Callable[[Segment, Request], Recognition], answer_seconds: float) -> None:
        self._recognise = recognise
        self._answer_seconds = answer_seconds
        self.now = 0
        self.state = State.IDLE
        self.grammars: ListeningGrammars | None = None
        self._recent = RecentSpeech()
        # The sentence that more speech may continue. It may have been reported, and must not count twice.
        self._unfinished: Segment | None = None
        self._reported: Attempt | None = None

    def listen_for(self, grammars: ListeningGrammars) -> None:
        if grammars != self.grammars:
            if self._reported and self._unfinished is self._reported.segment:
                self._unfinished = None
            self.grammars, self._recent.asked, self._reported = grammars, range(0), None

    def open_answers(self, extra_seconds: float = 0) -> None:
        """Bare answers count from now, and so does one that has already begun."""
        self._recent.asked = self._window(extra_seconds)
        self._recent.forget_talk()

    def wake(self) -> None:
        """The next sentence needs no wake word."""
        self.discard()
        self._recent.woken = self._window()

    def discard(self) -> None:
        self._recent.forget_talk()
        self.state, self._unfinished, self._reported = State.IDLE, None, None

    @property
    def is_holding(self) -> bool:
        return Event.PAUSE_LASTED in _TRANSITIONS[self.state]

    @property
    def awaits_answer(self) -> bool:
        return self.now in self._recent.asked or self.now in self._recent.woken

    def segment_ended(self, segment: Segment) -> Attempt | None:
        """Gives the command that was held, if this is a separate one."""
        if not (grammars := self.grammars):
            return None
        if self.is_holding and self._held.decision.wakes and self._held.decision.sure:
            # The wake word has not been reported yet, but it already counts for what follows.
            self._recent.woken = range(self._held.segment.end, self._window().stop)
        sentence = self._recent.sentence_ending_with(segment, self._unfinished)
        attempts = [self._attempt(sentence, grammars)] if sentence else []
        if not (attempts and attempts[0].decision.is_settled):
            attempts.append(self._attempt(segment, grammars))
        best, transcript = _better(attempts[0], attempts[-1]), attempts[-1].recognition.transcript
        words = transcript if filler_words(grammars.language).has_words(transcript) else ""
        self._recent.add(segment, words)
        if self._repeats_report(best):
            if not (rest := best.decision.then):
                return None
            best = replace(best, decision=replace(best.decision, match=rest[0], then=rest[1:]))
        earlier = None
        if self.is_holding and best.decision.counts:
            if self._held.decision.is_settled and best.segment.start >= self._held.segment.end:
                earlier = self._report()
        elif self.is_holding and (not words or segment.peak < self._held.segment.peak - tuning.OTHER_VOICE):
            self._go(Event.BACKGROUND)
            return None
        self._hold(best, attempts)
        self._remember_try(best)
        unclear = [attempt for attempt in attempts if attempt.deserves_second_look]
        if unclear and (best.decision.wakes or not best.decision.sure):
            self._unclear = unclear[0]
            self._go(Event.UNCLEAR_COMMAND if best.decision.counts else Event.UNCLEAR_TALK)
        else:
            self._go(Event.COMMAND if best.decision.counts else Event.TALK)
        return earlier

    def silence(self, for_good: bool = False) -> Attempt | None:
        """Nobody is speaking. Gives the held command once its pause has lasted."""

        def has_lasted(attempt: Attempt, seconds: float) -> bool:
            return for_good or self.now - attempt.segment.end >= frames(seconds)

        if Event.FOUND in _TRANSITIONS[self.state] and has_lasted(self._unclear, tuning.SECOND_LOOK_AFTER):
            self._go(self._look_again(self._unclear))
        return (
            self._report() if self.is_holding and has_lasted(self._held, self._held.decision.wait) else None
        )

    def _go(self, event: Event) -> None:
        before, self.state = self.state, _TRANSITIONS[self.state][event]
        if before is not State.IDLE or self.state is not State.IDLE:
            _log.debug("%s + %s -> %s", before.name, event.name, self.state.name)

    def _window(self, extra_seconds: float = 0) -> range:
        return range(self.now, self.now + frames(self._answer_seconds + extra_seconds))

    def _attempt(
        self, segment: Segment, grammars: ListeningGrammars, first: Attempt | None = None
    ) -> Attempt:
        """After a `first` attempt, this is the second look."""
        context = self._recent.context_of(segment, grammars)
        is_answer = context.asked and context.gap >= tuning.SAME_BREATH
        whole = grammars.woken if context.woken else grammars.answers if is_answer else grammars.phrases
        expected = grammars.expected_words if _is_lone_remark(segment, context) and not first else None
        request = Request(whole, grammars.phrases, grammars.endings, bool(first), expected)
        recognition = self._recognise(segment, request)
        if first:
            recognition = replace(recognition, wordings=first.recognition.wordings)
        decision = decide(recognition, context)
        if not grammars.is_private:
            _log.debug("at %.1f s, heard %r", segment.start * FRAME_SECONDS, recognition.transcript)
            for wording in recognition.wordings:
                _log.debug(" or %r: share %.2f, %.1f behind", wording.text, wording.share, wording.behind)
            for one in recognition.hypotheses:
                _log.debug("  %r (%s): odds %.1f, lead %.1f", one.text, one.match.intent, one.odds, one.lead)
        _log.debug("%s, because %s", decision.action.name, decision.reason)
        return Attempt(segment, context, recognition, decision)

    def _hold(self, best: Attempt, attempts: list[Attempt]) -> None:
        self._held = best
        open_ended = [one.segment for one in ([best] if best.decision.counts else attempts) if one.may_go_on]
        self._unfinished = open_ended[0] if open_ended else None

    def _remember_try(self, attempt: Attempt) -> None:
        """Two unclear tries at the same answer add up."""
        best, context = attempt.recognition.hypotheses[:1], attempt.context
        if best and best[0].odds >= tuning.REMEMBERED_ODDS and context.asked and context.gap == math.inf:
            self._recent.last_try = attempt.segment, best[0].match

    def _look_again(self, unclear: Attempt) -> Event:
        if unclear.context.grammars != self.grammars:
            return Event.FOUND_NOTHING
        again = self._attempt(unclear.segment, unclear.context.grammars, unclear)
        if not again.decision.counts or self._repeats_report(again):
            return Event.FOUND_NOTHING
        best = again if _settles(again.decision, self._held.decision) else _better(again, self._held)
        self._hold(best, [best])
        return Event.FOUND

    def _repeats_report(self, attempt: Attempt) -> bool:
        if not (self._reported and attempt.decision.counts):
            return False
        overlaps = attempt.segment.start < self._reported.segment.end
        return overlaps and attempt.decision.match == self._reported.decision.match

    def _report(self) -> Attempt:
        self._go(Event.PAUSE_LASTED)
        self._reported = self._held
        self._recent.forget_talk()
        self._recent.woken = self._window() if self._held.decision.wakes else range(0)
        return self._held


def _is_lone_remark(segment: Segment, context: Context) -> bool:
    is_short = segment.end - segment.start <= frames(tuning.LONGEST_REMARK)
    return is_short and (context.woken or context.gap >= tuning.THINKING_PAUSE)


def _better(first: Attempt, later: Attempt) -> Attempt:
    one, other = first.decision, later.decision
    if one.has_free_text and one.sure and one.match and other.match:
        # Free text takes in what follows, unless that opens free text of another kind.
        return (
            later if other.sure and other.has_free_text and other.match.intent != one.match.intent else first
        )
    return later if (bool(other.match), other.odds) > (bool(one.match), one.odds) else first


def _settles(second: Decision, first: Decision) -> bool:
    """Whether a second look finds what followed the wake word, or is sure of the same command."""
    if first.wakes:
        return not second.wakes and second.odds >= tuning.SURE_ODDS
    return second.sure and second.match == first.match
