"""Whether a reading is acted on, asked about or ignored, and after how much silence."""

from dataclasses import dataclass

from rapidfuzz import fuzz

from voice_host.grammar.expectation import WAKE, Expectation
from voice_host.grammar.spelling import fold
from voice_host.grammar.walk import Match
from voice_host.speech.hearing import tuning
from voice_host.speech.hearing.habits import habits_of
from voice_host.speech.hearing.recogniser import Guess, Reading


@dataclass(frozen=True, slots=True)
class Setting:
    """What surrounds some speech."""

    expectation: Expectation
    # The host has just asked, or has been called.
    asked: bool
    woken: bool
    # The talk that came before, and the seconds between it and this speech.
    before: str
    gap: float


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
    if (
        reading.guess
        and not _is_negated(reading, setting)
        and (verdict := _judge_guess(reading.guess, setting))
    ):
        return verdict
    if starts_with_wake_word(reading.transcript, setting.expectation) and not _is_led_into("", setting):
        return Verdict(reading.transcript, None, False, tuning.ASK_ODDS, tuning.WAIT_FREE_TEXT, may_grow=True)
    return None


def _judge_guess(guess: Guess, setting: Setting) -> Verdict | None:
    if _is_led_into(guess.after, setting):
        return None
    expectation = setting.expectation
    addressed = setting.woken or starts_with_wake_word(guess.text, expectation)
    has_talk_before = habits_of(expectation.language).has_words(guess.after)
    crowded = has_talk_before or setting.gap < tuning.SAME_BREATH
    in_story = expectation.endings is not None and not addressed
    if in_story and crowded and not guess.has_free_text and not _is_ending(guess, expectation):
        return None
    odds = (
        guess.odds - tuning.CROWDED_COST * crowded - tuning.UNASKED_COST * (not (setting.asked or addressed))
    )
    sure = odds >= tuning.SURE_ODDS and guess.lead >= tuning.SURE_LEAD
    is_wake = guess.match.intent == WAKE
    if odds < (tuning.SURE_ODDS if is_wake or (crowded and not addressed) else tuning.ASK_ODDS):
        return None
    if guess.has_free_text:
        wait = tuning.WAIT_FREE_TEXT
    elif in_story:
        wait = tuning.WAIT_STORY
    elif not sure or odds < tuning.CLEAR_ODDS:
        wait = tuning.WAIT_DOUBTFUL
    else:
        wait = tuning.WAIT_MAY_GROW if guess.may_grow else tuning.WAIT_FINAL
    share = len(guess.after) / (len(guess.after) + len(guess.text)) if has_talk_before else 0.0
    is_told = in_story and guess.has_free_text
    return Verdict(
        guess.text,
        guess.match,
        sure or is_wake,
        odds,
        wait,
        guess.may_grow,
        share,
        is_told,
        guess.has_free_text,
    )


def _is_negated(reading: Reading, setting: Setting) -> bool:
    """Whisper can skip the "I don't think" before a command, though it hears it when left to itself."""
    habits = habits_of(setting.expectation.language)
    return bool(
        reading.guess and not reading.unclear and habits.negates(reading.transcript, reading.guess.text)
    )


def _is_led_into(after: str, setting: Setting) -> bool:
    habits = habits_of(setting.expectation.language)
    if habits.has_words(after):
        return habits.leads_on(after)
    return setting.gap < tuning.THINKING_PAUSE and habits.leads_on(setting.before)


def _is_ending(guess: Guess, expectation: Expectation) -> bool:
    return bool(expectation.endings and expectation.endings.parse(guess.text))


def starts_with_wake_word(text: str, expectation: Expectation) -> bool:
    wake_word = fold(expectation.wake_word).replace(" ", "")
    fillers = habits_of(expectation.language).fillers
    letters = "".join(word for word in fold(text).split() if word not in fillers)
    return bool(wake_word) and fuzz.ratio(letters[: len(wake_word)], wake_word) >= tuning.WAKE_LIKENESS
