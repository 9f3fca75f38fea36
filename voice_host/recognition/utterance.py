"""One utterance that was meant for the host from its first word to its last, such as one sent from a phone.

Nothing is logged here, since it may name a secret card.
"""

import math
from dataclasses import replace

import numpy as np

from voice_host.audio.types import SAMPLE_RATE, Samples
from voice_host.grammar.grammars import ListeningGrammars
from voice_host.recognition import tuning
from voice_host.recognition.context import Context
from voice_host.recognition.events import Heard
from voice_host.recognition.policy import decide
from voice_host.recognition.recogniser import Recogniser, Request
from voice_host.recognition.segmenter import FRAME, frames, powers


def hear_utterance(recogniser: Recogniser, samples: Samples, grammars: ListeningGrammars) -> Heard:
    """If no expected sentence fits, it has no match, and its text is the words that were heard."""
    start, end = _voiced(samples)
    seconds = start / SAMPLE_RATE, end / SAMPLE_RATE
    if start == end:
        return Heard(*seconds, "", None, False)
    context = Context(grammars, asked=True, woken=True, before="", gap=math.inf, faint=False, loud=False)
    recognition = recogniser.recognise(
        samples[start:end], Request(grammars.woken, expected_words=grammars.expected_words)
    )
    # The wordings know nothing of the seat's own phrases, such as its secret cards, so those come first.
    decision = decide(replace(recognition, wordings=()), context)
    if not decision.sure or decision.interpreted:
        worded = decide(recognition, context)
        if worded.sure and worded.interpreted and not worded.is_transcribed:
            return Heard(*seconds, worded.text, None, True)
    if recognition.unclear and not decision.sure and end - start <= tuning.SHORT_UTTERANCE * SAMPLE_RATE:
        again = decide(
            recogniser.recognise(samples[start:end], Request(grammars.woken, thorough=True)), context
        )
        decision = max(decision, again, key=lambda one: (one.sure, one.odds))
    if decision.match and not (decision.wakes or decision.interpreted):
        return Heard(*seconds, decision.text, decision.match, decision.sure)
    return Heard(*seconds, recognition.transcript, None, not recognition.unclear)


def _voiced(samples: Samples) -> tuple[int, int]:
    """From the first strong syllable to the last, with the softer ones that adjoin them."""
    if len(samples) < frames(tuning.SHORTEST_WORD) * FRAME:
        return 0, 0
    levels = 10 * np.log10(np.convolve(powers(samples), np.ones(3) / 3, "same") + 1e-12)
    peak, room = levels.max(), np.quantile(levels, tuning.ROOM_QUANTILE)
    if peak < max(tuning.QUIETEST_VOICE, room + tuning.SUSTAIN):
        return 0, 0
    audible = np.flatnonzero(levels >= max(room + tuning.SUSTAIN, peak - tuning.BELOW_PEAK))
    runs = np.split(audible, np.flatnonzero(np.diff(audible) > frames(tuning.PAUSE)) + 1)
    strong = [run for run in runs if levels[run].max() >= peak - tuning.STRONG_BELOW_PEAK]
    start, end = strong[0][0] - frames(tuning.LEAD_IN), strong[-1][-1] + frames(tuning.LEAD_OUT)
    return max(0, int(start)) * FRAME, min(len(samples), int(end) * FRAME)
