"""Whether speech is acted on, asked about or ignored, and after how much silence."""

import math
from dataclasses import dataclass
from enum import Enum

from rapidfuzz import fuzz

from voice_host.grammar.automaton import Match
from voice_host.grammar.grammars import WAKE, ListeningGrammars
from voice_host.grammar.spelling import fold
from voice_host.recognition import tuning
from voice_host.recognition.context import Context
from voice_host.recognition.fillers import filler_words
from voice_host.recognition.recogniser import Hypothesis, Recognition

Action = Enum("Action", "ACT ASK IGNORE")


@dataclass(frozen=True, slots=True)
class Decision:
    action: Action
    reason: str
    text: str = ""
    # With none, `text` is the free transcript of speech that fits no grammar.
    match: Match | None = None
    odds: float = -math.inf
    # The seconds of silence that must follow.
    wait: float = 0.0
    may_grow: bool = False
    has_free_text: bool = False
    # It calls the host, so the next sentence needs no wake word.
    wakes: bool = False
    # The share of the speech that was other talk, which came first.
    talk_share: float = 0.0
    # It is free speech as well as a command, as a closing sentence is.
    is_transcribed: bool = False
    then: tuple[Match, ...] = ()
    interpreted: bool = False

    @property
    def counts(self) -> bool:
        return self.action is not Action.IGNORE

    @property
    def sure(self) -> bool:
        return self.action is Action.ACT

    @property
    def is_settled(self) -> bool:
        """A command that accounts for all of the speech in fixed words."""
        return self.sure and not (self.talk_share or self.has_free_text or self.wakes)


def decide(recognition: Recognition, context: Context) -> Decision:
    decision = Decision(Action.IGNORE, "it fits no expected sentence")
    if recognition.hypotheses:
        decision = _decide_on(recognition.hypotheses[0], recognition, context)
    text = recognition.transcript
    if interpreted := _interpret(recognition, context, decision):
        return interpreted
    if decision.counts or not _starts_with_wake_word(text, context.grammars) or _is_led_into("", context):
        return decision
    reason, wait = f"it starts with the wake word, but {decision.reason}", tuning.WAIT_FREE_TEXT
    return Decision(Action.ASK, reason, text, None, tuning.ASK_ODDS, wait, may_grow=True, wakes=True)


def _interpret(recognition: Recognition, context: Context, found: Decision) -> Decision | None:
    """From the free transcript, where that says more than the search has `found`."""
    grammars, text = context.grammars, recognition.transcript
    addressed = context.woken or _starts_with_wake_word(text, grammars)
    is_lone = context.gap >= tuning.THINKING_PAUSE
    in_free_speech = bool(grammars.endings)
    in_talk = not in_free_speech and context.gap < tuning.SAME_BREATH
    if not grammars.interpret or ((context.faint or in_talk) and not addressed) or _is_led_into("", context):
        return None
    # The search has weighed these very words, and knows how well they were heard.
    if not text or (grammars.woken if context.woken else grammars.answers).parse(text):
        return None
    if found.sure and not found.wakes and len(text.split()) <= len(found.text.split()):
        return None
    if not (meant := grammars.interpret(text, context.asked and is_lone, context.woken)):
        return None
    first, *then = meant.matches or (None,)
    agrees = first == found.match
    if found.counts and not found.wakes and not (meant.sure and first and (then or not found.sure)):
        return None
    if not first and (addressed or recognition.unclear):
        return None
    # Unclear words seldom make a whole command by chance, but one number is soon taken for another.
    is_robust = len(text.split()) >= tuning.FEWEST_UNCLEAR_WORDS and not any(map(str.isdigit, text))
    is_clear = not recognition.unclear or is_robust or (agrees and not then)
    if recognition.unclear and not (meant.sure or addressed or (is_robust and context.asked)):
        return None
    sure = bool(first) and meant.sure and is_clear and (agrees or not found.counts or found.wakes)
    return Decision(
        Action.ACT if sure else Action.ASK,
        meant.reason + ("" if is_clear else ", but the words were unclear"),
        meant.text,
        first,
        max(found.odds, tuning.SURE_ODDS) if sure else tuning.ASK_ODDS,
        tuning.WAIT_FREE_SPEECH if in_free_speech else tuning.WAIT_DOUBTFUL,
        may_grow=True,
        is_transcribed=meant.is_told,
        then=tuple(filter(None, then)),
        interpreted=True,
    )


def _decide_on(best: Hypothesis, recognition: Recognition, context: Context) -> Decision:
    grammars, transcript = context.grammars, recognition.transcript
    fillers = filler_words(grammars.language)
    # Whisper can skip the "I don't think" before a command, though it hears it when left to itself.
    if not recognition.unclear and fillers.negates(transcript, best.text):
        return Decision(Action.IGNORE, "it is negated")
    if _is_led_into(best.after, context):
        return Decision(Action.IGNORE, "it continues someone's sentence")
    addressed = context.woken or _starts_with_wake_word(best.text, grammars)
    has_talk_before = fillers.has_words(best.after)
    crowded = has_talk_before or context.gap < tuning.SAME_BREATH
    endings = None if addressed else grammars.endings
    if endings and crowded and not best.has_free_text and not endings.parse(best.text):
        return Decision(Action.IGNORE, "it is part of free speech")
    is_bare = not (addressed or grammars.phrases.parse(best.text))
    # A number or a name soon after other talk is as likely to belong to that talk.
    is_stray = is_bare and context.gap < tuning.THINKING_PAUSE
    odds = best.odds - tuning.CROWDED_COST * (crowded or is_stray)
    odds += tuning.WOKEN_GAIN * context.woken - tuning.UNASKED_COST * (not (context.asked or addressed))
    odds += tuning.SECOND_TRY_GAIN * (best.match == context.earlier_try)
    wakes = best.match.intent == WAKE
    if wakes or is_stray or ((crowded or context.faint) and not addressed):
        least_odds = tuning.SURE_ODDS
    elif context.asked and context.gap == math.inf and len(best.text.split()) == len(transcript.split()) == 1:
        least_odds = tuning.ASK_ODDS_FOR_A_WORD
    else:
        least_odds = tuning.ASK_ODDS
    if odds < least_odds:
        return Decision(Action.IGNORE, f"its odds of {odds:.1f} are below {least_odds:.1f}")
    sure_odds = tuning.SURE_ODDS + tuning.BARE_COST * is_bare + tuning.LOUD_COST * context.loud
    doubts = {
        f"its odds of {odds:.1f} are below {sure_odds:.1f}": odds < sure_odds,
        "a rival is too close": best.lead < tuning.SURE_LEAD,
        "it is a bare answer just after other talk": is_stray,
    }
    doubt = " and ".join(reason for reason, holds in doubts.items() if holds)
    return Decision(
        Action.ACT if wakes or not doubt else Action.ASK,
        "it is the wake word" if wakes else doubt or f"its odds of {odds:.1f} reach {sure_odds:.1f}",
        best.text,
        best.match,
        odds,
        _wait(best, transcript, context, bool(endings), is_clear=not doubt and odds >= tuning.CLEAR_ODDS),
        best.may_grow,
        best.has_free_text,
        wakes,
        talk_share=len(best.after) / (len(best.after) + len(best.text)) if has_talk_before else 0.0,
        is_transcribed=bool(endings) and best.has_free_text,
    )


def _wait(best: Hypothesis, transcript: str, context: Context, in_free_speech: bool, is_clear: bool) -> float:
    if best.has_free_text:
        return tuning.WAIT_FREE_TEXT
    promises_more = filler_words(context.grammars.language).promises_more
    if best.may_grow and len(best.match.slots) == 1 and any(map(promises_more, (best.text, transcript))):
        return tuning.WAIT_SECOND_HALF
    if in_free_speech:
        return tuning.WAIT_FREE_SPEECH
    if not is_clear:
        return tuning.WAIT_DOUBTFUL
    if context.loud:
        return tuning.WAIT_IN_NOISE
    if not best.may_grow:
        return tuning.WAIT_FINAL
    return tuning.WAIT_BRISK if best.match.intent in context.grammars.brisk else tuning.WAIT_MAY_GROW


def _is_led_into(after: str, context: Context) -> bool:
    fillers = filler_words(context.grammars.language)
    if fillers.has_words(after):
        return fillers.leads_on(after)
    return context.gap < tuning.THINKING_PAUSE and fillers.leads_on(context.before)


def _starts_with_wake_word(text: str, grammars: ListeningGrammars) -> bool:
    wake_word = fold(grammars.wake_word).replace(" ", "")
    letters = "".join(filler_words(grammars.language).spoken_words(text))
    return bool(wake_word) and fuzz.ratio(letters[: len(wake_word)], wake_word) >= tuning.WAKE_LIKENESS
