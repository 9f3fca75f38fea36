"""Every threshold of hearing, with its reason."""

from typing import NamedTuple

VOICE_HERTZ = (200, 4000)
QUIETEST_VOICE = -62.0
ROOM_SECONDS = 10.0
ROOM_QUANTILE = 0.12
RISING_ROOM_SECONDS = 1.5
ONSET = 11.0
RESUMING = 9.0
SUSTAIN = 6.0
SUSTAIN_SHARE = 0.37
BELOW_PEAK = 24.0
STRONG_BELOW_PEAK = 9.0
BELOW_LAST_VOICE = 10.0
FADING = 10.0
PAUSE = 0.24
SHORTEST_WORD = 0.12
LONGEST_STRETCH = 12.0
LONGEST_SENTENCE = 24.0
LEAD_IN = 0.18
LEAD_OUT = 0.24

LOOSE_BEAM = 3
LOOSE_BEHIND_FREE = 6.0
UNFINISHED_RANK = -0.5
LETTER_BONUS = 0.7
FASTEST_SPEECH = 2.2
CROWDING = 0.7
LIKELY_MARK = -3.0
FREE_TEXT_COST = 1.0
ANY_WORDS_ODDS = 2.5
NO_SPEECH = 0.0
LETTERS_A_SECOND = 11
MOST_SURPRISE = 150
MASK_QUANTILES = (0.05, 0.4)
MOST_MASK = 1.5
OTHER_VOICE = 4.0


class Signs(NamedTuple):
    always: float
    score: float
    log_score: float
    surprise: float
    log_surprise: float
    mean_gain: float
    end: float
    log_end: float
    expected_end: float
    choices: float
    slowness: float
    no_speech: float
    padding: float
    behind_free: float
    clearly_behind: float
    likeness: float
    clearly_unsaid: float
    clearly_left_out: float
    clarity: float


WEIGHTS = Signs(
    -1.1, 0.17, -1.67, 0.19, 0.86, 0.38, 0.35, -1.16, -1.23, -0.69, -0.3, 0, -1, 0, -0.2, 0, 0, -0.5, 0
)
CUT_REACH = 0.3
SHORTEST_PHRASE = 0.5
MOST_GAIN = 6
UNCLEAR = 0.6
FURTHEST_BEHIND = 20
MOST_CHOICES = 300
LISTED_BEHIND_FREE_TEXT = 5.0
LONGEST_SHORTLISTED = 5.0
NEAR_FREE = 2.0
SECOND_LOOK_AFTER = 0.4


class Beam(NamedTuple):
    width: int
    depth: float
    behind_free: float
    behind_finished: float
    shortlist: int = 0
    least_likeness: float = 100


QUICK = Beam(8, 9, 12, 11, 3, 58)
THOROUGH = Beam(24, 15, 17, 16, 8, 35)
SHORTLIST = Beam(16, 22, 24, 20)


SURE_ODDS = 1.5
ASK_ODDS = -1.5
SURE_LEAD = 1.5
UNASKED_COST = 1.0
CROWDED_COST = 2.0
CLEAR_ODDS = 3.0
BACKGROUND = 7.0
SAME_BREATH = 0.6
SHORT_UTTERANCE = 4.0
THINKING_PAUSE = 1.6
WAIT_FINAL = 0.3
WAIT_MAY_GROW = 0.5
WAIT_DOUBTFUL = 0.7
WAIT_FREE_TEXT = 0.9
WAIT_STORY = 0.8
WAKE_LIKENESS = 85
VOSK_CLAUSE_GAP = 0.1


def vosk_odds(agreement: float, free_confidence: float, letters: int) -> float:
    contradicted = agreement < 1 and free_confidence > 0.9
    return 3.5 + 0.1 * min(letters, 20) - 12 * (1 - agreement) * max(free_confidence, 0.5) - 2 * contradicted
