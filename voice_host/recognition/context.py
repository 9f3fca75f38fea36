"""What surrounds some speech: the host's question, the wake word, and the talk just before."""

import math
from collections import deque
from dataclasses import dataclass

from rapidfuzz import fuzz

from voice_host.grammar.automaton import Match
from voice_host.grammar.grammars import ListeningGrammars
from voice_host.grammar.spelling import fold
from voice_host.recognition import tuning
from voice_host.recognition.fillers import filler_words
from voice_host.recognition.segmenter import FRAME_SECONDS, Segment, frames


@dataclass(frozen=True, slots=True)
class Context:
    grammars: ListeningGrammars
    # The host has just asked, or has been called.
    asked: bool
    woken: bool
    # The talk that came before, and the seconds between it and this speech.
    before: str
    gap: float
    # Far quieter than the voices just before it.
    faint: bool
    # The room is so loud that a soft syllable passes for a pause.
    loud: bool
    # What the last speech nearly was, if it tried to answer the same question.
    earlier_try: Match | None = None

    def leads_into(self, talk_within: str) -> bool:
        """Whether a command continues someone's sentence, begun in this speech or just before it."""
        fillers = filler_words(self.grammars.language)
        if fillers.has_words(talk_within):
            return fillers.leads_on(talk_within)
        return self.gap < tuning.THINKING_PAUSE and fillers.leads_on(self.before)

    def starts_with_wake_word(self, text: str) -> bool:
        wake_word = fold(self.grammars.wake_word).replace(" ", "")
        letters = "".join(filler_words(self.grammars.language).spoken_words(text))
        return bool(wake_word) and fuzz.ratio(letters[: len(wake_word)], wake_word) >= tuning.WAKE_LIKENESS


class RecentSpeech:
    def __init__(self) -> None:
        # The frames in which bare answers count, and those in which no wake word is needed.
        self.asked = self.woken = range(0)
        # Segments since the last question or command, and those of them that held words.
        self._segments: deque[Segment] = deque(maxlen=16)
        self._talk: deque[tuple[Segment, str]] = deque(maxlen=16)
        self._voices: deque[Segment] = deque(maxlen=8)
        self.last_try: tuple[Segment, Match] | None = None

    def add(self, segment: Segment, words: str) -> None:
        self._segments.append(segment)
        if words:
            self._voices.append(segment)
            self._talk.append((segment, words))

    def forget_talk(self) -> None:
        self.last_try = None
        self._segments.clear()
        self._talk.clear()

    def context_of(self, segment: Segment, grammars: ListeningGrammars) -> Context:
        start, peak = segment.start, segment.peak
        asked, woken = (start < span.stop and segment.end > span.start for span in (self.asked, self.woken))
        before, gap = "", math.inf
        for earlier, words in self._talk:
            if earlier.end <= start and earlier.peak > peak - tuning.BACKGROUND:
                before, gap = words, (start - earlier.end) * FRAME_SECONDS
        voices = [voice for voice in self._voices if start - voice.end < frames(tuning.ROOM_SECONDS)]
        faint = any(voice.peak > peak + tuning.FAINT for voice in voices)
        loud = peak < segment.murmur + tuning.LOUD_ROOM
        tried, match = self.last_try or (segment, None)
        is_second_try = 0 < start - tried.end < frames(tuning.ROOM_SECONDS) and gap >= tuning.SAME_BREATH
        return Context(grammars, asked, woken, before, gap, faint, loud, match if is_second_try else None)

    def sentence_ending_with(self, last: Segment, unfinished: Segment | None) -> Segment | None:
        """From the start of the unfinished sentence, or else from that of the same breath."""
        quietest = last.peak - tuning.BACKGROUND
        if (
            unfinished
            and unfinished.peak > quietest
            and last.start - unfinished.end <= frames(tuning.THINKING_PAUSE)
            and last.end - unfinished.start <= frames(tuning.LONGEST_SENTENCE)
        ):
            return last.joined_to(unfinished)
        sentence = last
        for earlier in reversed(self._segments):
            if sentence.start - earlier.end >= frames(tuning.SAME_BREATH) or earlier.peak < quietest:
                break
            sentence = sentence.joined_to(earlier)
        is_short = last.end - sentence.start <= frames(tuning.SHORT_UTTERANCE)
        return sentence if sentence.start < last.start and is_short else None
