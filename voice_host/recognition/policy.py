"""Whether a recognition is acted on, asked about or ignored, and after how much silence."""

import math
from dataclasses import dataclass

from rapidfuzz import fuzz

from voice_host.grammar.automaton import Match
from voice_host.grammar.grammars import WAKE, ListeningGrammars
from voice_host.grammar.spelling import fold
from voice_host.recognition import tuning
from voice_host.recognition.fillers import filler_words
from voice_host.recognition.recogniser import Hypothesis, Recognition


@dataclass(frozen=True, slots=True)
class Context:
    """What surrounds some speech."""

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


@dataclass(frozen=True, slots=True)
class Decision:
    text: str
    match: Match | None
    sure: bool
    odds: float
    # The seconds of silence that must follow.
    wait: float
    may_grow: bool = False
    # The share of the speech that was other talk, which came first.
    talk_share: float = 0.0
    # It belongs in the storybook, as the closing sentence does.
    is_told: bool = False
    has_free_text: bool = False

    @property
    def is_wake_word(self) -> bool:
        return not self.match or self.match.intent == WAKE

    @property
    def is_settled(self) -> bool:
        """A command that accounts for all of the speech in fixed words."""
        return self.sure and not (self.talk_share or self.has_free_text or self.is_wake_word)


def decide(recognition: Recognition, context: Context) -> Decision | None:
    hypothesis = None if _is_negated(recognition, context) else recognition.hypothesis
    if hypothesis and (decision := _judge_guess(hypothesis, recognition.transcript, context)):
        return decision
    if starts_with_wake_word(recognition.transcript, context.grammars) and not _is_led_into("", context):
        return Decision(
            recognition.transcript, None, False, tuning.ASK_ODDS, tuning.WAIT_FREE_TEXT, may_grow=True
        )
    return None


def _judge_guess(hypothesis: Hypothesis, transcript: str, context: Context) -> Decision | None:
    if _is_led_into(hypothesis.after, context):
        return None
    grammars = context.grammars
    addressed = context.woken or starts_with_wake_word(hypothesis.text, grammars)
    has_talk_before = filler_words(grammars.language).has_words(hypothesis.after)
    crowded = has_talk_before or context.gap < tuning.SAME_BREATH
    in_free_speech = grammars.endings is not None and not addressed
    if in_free_speech and crowded and not hypothesis.has_free_text and not _is_ending(hypothesis, grammars):
        return None
    is_bare = not (addressed or grammars.phrases.parse(hypothesis.text))
    # A number or a name soon after other talk is as likely to belong to that talk.
    is_stray = is_bare and context.gap < tuning.THINKING_PAUSE
    odds = hypothesis.odds - tuning.CROWDED_COST * (crowded or is_stray)
    odds += tuning.WOKEN_GAIN * context.woken - tuning.UNASKED_COST * (not (context.asked or addressed))
    sure_odds = tuning.SURE_ODDS + tuning.BARE_COST * is_bare + tuning.LOUD_COST * context.loud
    sure = odds >= sure_odds and hypothesis.lead >= tuning.SURE_LEAD and not is_stray
    is_wake = hypothesis.match.intent == WAKE
    if is_wake or is_stray or ((crowded or context.faint) and not addressed):
        least_odds = tuning.SURE_ODDS
    elif (
        context.asked
        and context.gap == math.inf
        and _is_one_word(hypothesis.text)
        and _is_one_word(transcript)
    ):
        least_odds = tuning.ASK_ODDS_FOR_A_WORD
    else:
        least_odds = tuning.ASK_ODDS
    if odds < least_odds:
        return None
    return Decision(
        hypothesis.text,
        hypothesis.match,
        sure or is_wake,
        odds,
        _wait(hypothesis, transcript, context, in_free_speech, is_clear=sure and odds >= tuning.CLEAR_ODDS),
        hypothesis.may_grow,
        talk_share=len(hypothesis.after) / (len(hypothesis.after) + len(hypothesis.text))
        if has_talk_before
        else 0.0,
        is_told=in_free_speech and hypothesis.has_free_text,
        has_free_text=hypothesis.has_free_text,
    )


def _wait(
    hypothesis: Hypothesis, transcript: str, context: Context, in_free_speech: bool, is_clear: bool
) -> float:
    grammars = context.grammars
    if hypothesis.has_free_text:
        return tuning.WAIT_FREE_TEXT
    promises_more = filler_words(grammars.language).promises_more
    if (
        hypothesis.may_grow
        and len(hypothesis.match.slots) == 1
        and any(map(promises_more, (hypothesis.text, transcript)))
    ):
        return tuning.WAIT_SECOND_HALF
    if in_free_speech:
        return tuning.WAIT_FREE_SPEECH
    if not is_clear:
        return tuning.WAIT_DOUBTFUL
    if context.loud:
        return tuning.WAIT_IN_NOISE
    if not hypothesis.may_grow:
        return tuning.WAIT_FINAL
    return tuning.WAIT_BRISK if hypothesis.match.intent in grammars.brisk else tuning.WAIT_MAY_GROW


def _is_one_word(text: str) -> bool:
    return len(text.split()) == 1


def _is_negated(recognition: Recognition, context: Context) -> bool:
    """Whisper can skip the "I don't think" before a command, though it hears it when left to itself."""
    fillers = filler_words(context.grammars.language)
    return bool(
        recognition.hypothesis
        and not recognition.unclear
        and fillers.negates(recognition.transcript, recognition.hypothesis.text)
    )


def _is_led_into(after: str, context: Context) -> bool:
    fillers = filler_words(context.grammars.language)
    if fillers.has_words(after):
        return fillers.leads_on(after)
    return context.gap < tuning.THINKING_PAUSE and fillers.leads_on(context.before)


def _is_ending(hypothesis: Hypothesis, grammars: ListeningGrammars) -> bool:
    return bool(grammars.endings and grammars.endings.parse(hypothesis.text))


def starts_with_wake_word(text: str, grammars: ListeningGrammars) -> bool:
    wake_word = fold(grammars.wake_word).replace(" ", "")
    fillers = filler_words(grammars.language).words
    letters = "".join(word for word in fold(text).split() if word not in fillers)
    return bool(wake_word) and fuzz.ratio(letters[: len(wake_word)], wake_word) >= tuning.WAKE_LIKENESS
