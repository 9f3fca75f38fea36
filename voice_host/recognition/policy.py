"""Whether speech is acted on, asked about or ignored, and after how much silence."""

import math

from voice_host.grammar.grammars import WAKE
from voice_host.recognition import tuning
from voice_host.recognition.context import Context
from voice_host.recognition.decision import Action, Decision
from voice_host.recognition.fillers import filler_words
from voice_host.recognition.own_words import decide_on_wordings
from voice_host.recognition.recogniser import Hypothesis, Recognition


def decide(recognition: Recognition, context: Context) -> Decision:
    decision = Decision(Action.IGNORE, "it fits no expected sentence")
    if recognition.hypotheses:
        decision = _decide_on(recognition.hypotheses[0], recognition, context)
    text = recognition.transcript
    if interpreted := decide_on_wordings(recognition, context, decision):
        return interpreted
    if decision.counts or not context.starts_with_wake_word(text) or context.leads_into(""):
        return decision
    reason, wait = f"it starts with the wake word, but {decision.reason}", tuning.WAIT_FREE_TEXT
    return Decision(Action.ASK, reason, text, None, tuning.ASK_ODDS, wait, may_grow=True, wakes=True)


def _decide_on(best: Hypothesis, recognition: Recognition, context: Context) -> Decision:
    grammars, transcript = context.grammars, recognition.transcript
    fillers = filler_words(grammars.language)
    # Whisper can skip the "I don't think" before a command, though it hears it when left to itself.
    if not recognition.unclear and fillers.negates(transcript, best.text):
        return Decision(Action.IGNORE, "it is negated")
    if context.leads_into(best.after):
        return Decision(Action.IGNORE, "it continues someone's sentence")
    addressed = context.woken or context.starts_with_wake_word(best.text)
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
    # A name or a card alone is how much banter opens: "Ben, how could you?"
    is_clear = not doubt and odds >= tuning.CLEAR_ODDS and not (is_bare and best.match.slots)
    return Decision(
        Action.ACT if wakes or not doubt else Action.ASK,
        "it is the wake word" if wakes else doubt or f"its odds of {odds:.1f} reach {sure_odds:.1f}",
        best.text,
        best.match,
        odds,
        _wait(best, transcript, context, bool(endings), is_clear),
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
