"""Whether a reading is acted on, asked about or ignored, and after how much silence."""

import math
from dataclasses import dataclass

from rapidfuzz import fuzz

from voice_host.grammar.grammars import WAKE, ListeningGrammars
from voice_host.grammar.spelling import fold
from voice_host.grammar.walk import Match
from voice_host.recognition import tuning
from voice_host.recognition.fillers import habits_of
from voice_host.recognition.recogniser import Guess, Reading


@dataclass(frozen=True, slots=True)
class Setting:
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
class Verdict:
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


def judge(reading: Reading, setting: Setting) -> Verdict | None:
    guess = None if _is_negated(reading, setting) else reading.guess
    if guess and (verdict := _judge_guess(guess, reading.transcript, setting)):
        return verdict
    if starts_with_wake_word(reading.transcript, setting.grammars) and not _is_led_into("", setting):
        return Verdict(reading.transcript, None, False, tuning.ASK_ODDS, tuning.WAIT_FREE_TEXT, may_grow=True)
    return None


def _judge_guess(guess: Guess, transcript: str, setting: Setting) -> Verdict | None:
    if _is_led_into(guess.after, setting):
        return None
    grammars = setting.grammars
    addressed = setting.woken or starts_with_wake_word(guess.text, grammars)
    has_talk_before = habits_of(grammars.language).has_words(guess.after)
    crowded = has_talk_before or setting.gap < tuning.SAME_BREATH
    in_story = grammars.endings is not None and not addressed
    if in_story and crowded and not guess.has_free_text and not _is_ending(guess, grammars):
        return None
    is_bare = not (addressed or grammars.phrases.parse(guess.text))
    # A number or a name soon after other talk is as likely to belong to that talk.
    is_stray = is_bare and setting.gap < tuning.THINKING_PAUSE
    odds = guess.odds - tuning.CROWDED_COST * (crowded or is_stray)
    odds += tuning.WOKEN_GAIN * setting.woken - tuning.UNASKED_COST * (not (setting.asked or addressed))
    sure_odds = tuning.SURE_ODDS + tuning.BARE_COST * is_bare + tuning.LOUD_COST * setting.loud
    sure = odds >= sure_odds and guess.lead >= tuning.SURE_LEAD and not is_stray
    is_wake = guess.match.intent == WAKE
    if is_wake or is_stray or ((crowded or setting.faint) and not addressed):
        least_odds = tuning.SURE_ODDS
    elif setting.asked and setting.gap == math.inf and _is_one_word(guess.text) and _is_one_word(transcript):
        least_odds = tuning.ASK_ODDS_FOR_A_WORD
    else:
        least_odds = tuning.ASK_ODDS
    if odds < least_odds:
        return None
    return Verdict(
        guess.text,
        guess.match,
        sure or is_wake,
        odds,
        _wait(guess, transcript, setting, in_story, is_clear=sure and odds >= tuning.CLEAR_ODDS),
        guess.may_grow,
        talk_share=len(guess.after) / (len(guess.after) + len(guess.text)) if has_talk_before else 0.0,
        is_told=in_story and guess.has_free_text,
        has_free_text=guess.has_free_text,
    )


def _wait(guess: Guess, transcript: str, setting: Setting, in_story: bool, is_clear: bool) -> float:
    grammars = setting.grammars
    if guess.has_free_text:
        return tuning.WAIT_FREE_TEXT
    promises_more = habits_of(grammars.language).promises_more
    if guess.may_grow and len(guess.match.slots) == 1 and any(map(promises_more, (guess.text, transcript))):
        return tuning.WAIT_SECOND_HALF
    if in_story:
        return tuning.WAIT_STORY
    if not is_clear:
        return tuning.WAIT_DOUBTFUL
    if setting.loud:
        return tuning.WAIT_IN_NOISE
    if not guess.may_grow:
        return tuning.WAIT_FINAL
    return tuning.WAIT_BRISK if guess.match.intent in grammars.brisk else tuning.WAIT_MAY_GROW


def _is_one_word(text: str) -> bool:
    return len(text.split()) == 1


def _is_negated(reading: Reading, setting: Setting) -> bool:
    """Whisper can skip the "I don't think" before a command, though it hears it when left to itself."""
    habits = habits_of(setting.grammars.language)
    return bool(
        reading.guess and not reading.unclear and habits.negates(reading.transcript, reading.guess.text)
    )


def _is_led_into(after: str, setting: Setting) -> bool:
    habits = habits_of(setting.grammars.language)
    if habits.has_words(after):
        return habits.leads_on(after)
    return setting.gap < tuning.THINKING_PAUSE and habits.leads_on(setting.before)


def _is_ending(guess: Guess, grammars: ListeningGrammars) -> bool:
    return bool(grammars.endings and grammars.endings.parse(guess.text))


def starts_with_wake_word(text: str, grammars: ListeningGrammars) -> bool:
    wake_word = fold(grammars.wake_word).replace(" ", "")
    fillers = habits_of(grammars.language).fillers
    letters = "".join(word for word in fold(text).split() if word not in fillers)
    return bool(wake_word) and fuzz.ratio(letters[: len(wake_word)], wake_word) >= tuning.WAKE_LIKENESS
