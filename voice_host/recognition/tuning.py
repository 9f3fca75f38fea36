"""Every threshold of hearing, with its reason. They were set on the tuning half of `benchmarks/hearing`.

Levels are in dB, times in seconds, and scores and odds are natural logarithms.
"""

from typing import NamedTuple

# Finding a voice

# Hum lies below this band, and clatter above it.
VOICE_HERTZ = (200, 4000)
# In dBFS. A whisper at -45 dBFS has syllables this faint.
QUIETEST_VOICE = -62.0
# The room's level is that of its quieter moments, so that a long speech does not raise it.
ROOM_SECONDS = 10.0
ROOM_QUANTILE = 0.12
# Nobody talks this long without a dip, so what does is the room.
RISING_ROOM_SECONDS = 1.5
# Above the room. Six talkers in the background seldom rise so far, and a voice that has begun needs less.
ONSET = 11.0
RESUMING = 9.0
SUSTAIN = 6.0
# Distant talk swells and fades, so a voice must also stand above the murmur: the usual level between voices.
PEAK_ABOVE_MURMUR = 9.5
RESUMING_ABOVE_MURMUR = 7.5
SUSTAIN_ABOVE_MURMUR = 5.0
# Above the room. Any higher, it is left over from a noise that has stopped.
MOST_MURMUR = 7.0
# A loud voice has ended well above the room, or its reverberation would delay every reply.
SUSTAIN_SHARE = 0.37
BELOW_PEAK = 24.0
# Speech is traced back from its first syllable this near the peak, which drops a murmur before it.
STRONG_BELOW_PEAK = 9.0
# Just after a voice, anything this much quieter is the room. The margin fades by so much a second.
BELOW_LAST_VOICE = 10.0
FADING = 10.0
# Decoding starts here. The gap in a "p" or a "t" is shorter.
PAUSE = 0.24
# Anything shorter is a click.
SHORTEST_WORD = 0.12
# Endless talk is decoded in parts, so that no backlog grows.
LONGEST_SEGMENT = 12.0
# Within Whisper's 30 s window.
LONGEST_SENTENCE = 24.0
# Soft sounds such as "f" and "s" lie outside the loud part. More than this lets other talkers in.
LEAD_IN = 0.18
LEAD_OUT = 0.24
# The hiss that hides background talk has this share of the room's swing, up to a share of its level.
MASK_QUANTILES = (0.05, 0.4)
MASK_SHARE = 0.4
MOST_MASK = 0.6

# Whisper's search


class Beam(NamedTuple):
    width: int
    # A path is dropped this far behind the best one, the free transcript, or a finished sentence.
    depth: float
    behind_free: float
    behind_finished: float
    # So many entries of a long list are scored apart, if they sound this like the transcript, out of 100.
    shortlist: int = 0
    least_likeness: float = 100


QUICK = Beam(8, 9, 12, 11, 3, 58)
# The second look, at three times the cost, for a lone remark that was hard to make out. It is primed with so
# many tokens of example sentences.
THOROUGH = Beam(18, 14, 17, 16, 8, 35)
PRIMING_TOKENS = 90
# Of those, so many letters go to names and other listed words.
PRIMING_LETTERS = 90
# It adds a hiss this far below the voice.
FAINT_HISS = 32.0
# It has few sentences, and must lose none of them.
SHORTLIST = Beam(16, 22, 24, 20)
# No shortlist is needed for longer speech, or when a sentence is this near the free transcript.
LONGEST_SHORTLISTED = 5.0
NEAR_FREE = 2.0
# Free text fits anything, so it gets few paths, and only after words that were heard well.
LOOSE_BEAM = 3
LOOSE_BEHIND_FREE = 6.0
# Without a bonus for each letter that the speech had time for, the shortest sentence would always win.
LETTER_BONUS = 0.85
LETTERS_A_SECOND = 11
SLOWEST_SPEECH, FASTEST_SPEECH = 0.37, 2.2
# What each further entry of one list costs in the beam, so that 170 numbers leave room for other commands.
CROWDING = 0.7
# A command may begin after talk wherever a full stop is this likely.
LIKELY_MARK = -3.0
# The beginning of a sentence that ranks above this is waited for.
UNFINISHED_RANK = -0.5
# Below this probability of a typical token, the words were hard to make out.
UNCLEAR = 0.6
# Whisper's own odds that it heard no speech.
NO_SPEECH = 0.0

# Weighing a sentence


class Features(NamedTuple):
    always: float
    # How well the fixed words fit the sound.
    score: float
    log_score: float
    # How unlikely Whisper finds them before any sound, and how much the sound added to a typical word.
    surprise: float
    log_surprise: float
    mean_gain: float
    # The same for all words, of which no single one can make up for the others.
    capped_gain: float
    # A number in digits takes fewer tokens than its words, and so fits too easily.
    digits: float
    # Whether the speech ends with them, and whether Whisper would end there anyway.
    end: float
    log_end: float
    expected_end: float
    # One of many entries fits by chance more often than one of few.
    choices: float
    more_choices: float
    # In sounds.
    length: float
    no_speech: float
    # Words like "okay" at either end.
    padding: float
    # Against the free transcript. The clearer that is, the more a difference counts.
    behind_free: float
    clearly_behind: float
    likeness: float
    clearly_left_out: float
    clearly_longer: float
    clarity: float
    # In a quiet room a command is heard well, so a difference counts for more there too.
    quiet: float
    quietly_behind: float
    # Whisper loops, and so finds "card nine, card nine" likely.
    repeats: float
    # Only where the other scores are primed.
    unprimed_score: float
    unprimed_surprise: float


class Weights(NamedTuple):
    among_sentences: tuple[float, ...]
    against_talk: tuple[float, ...]


# Each feature's weight among the sentences found and against talk, and the same for a primed search.
# `benchmarks/hearing/fit.py` prints them.
_WEIGHTS = {
    "always": (0.00, -1.63, 0.00, -1.09),
    "score": (0.13, 0.04, 0.08, 0.08),
    "log_score": (-0.57, -0.62, -1.07, 0.17),
    "surprise": (0.29, 0.05, -0.09, 0.02),
    "log_surprise": (1.60, 0.62, 2.71, 1.46),
    "mean_gain": (-0.04, 0.38, -0.48, 0.19),
    "capped_gain": (0.28, 0.11, 0.58, 0.35),
    "digits": (-0.82, -1.98, -0.58, -0.73),
    "end": (-0.12, -0.10, -0.14, -0.83),
    "log_end": (-1.34, -0.95, -1.64, -1.89),
    "expected_end": (-0.64, -0.40, -0.71, -0.13),
    "choices": (-0.36, -0.12, -0.34, -0.63),
    "more_choices": (-0.67, -0.44, -0.79, -0.77),
    "length": (-0.24, -0.04, 0.26, -1.05),
    "no_speech": (0.00, 0.04, 0.00, -0.26),
    "padding": (-1.16, 0.45, -1.20, -0.01),
    "behind_free": (-0.30, 0.04, 0.00, 0.03),
    "clearly_behind": (-0.09, -0.14, -0.02, -0.21),
    "likeness": (0.89, 0.18, 1.13, 0.39),
    "clearly_left_out": (-1.11, 0.37, -0.96, 0.31),
    "clearly_longer": (0.34, -1.33, 1.25, -1.30),
    "clarity": (0.00, 0.06, 0.00, 0.21),
    "quiet": (0.00, -0.47, 0.00, -0.79),
    "quietly_behind": (-1.20, -1.04, -1.18, -0.51),
    "repeats": (-0.51, 0.16, -1.01, 0.32),
    "unprimed_score": (0.04, 0.06, 0.08, 0.12),
    "unprimed_surprise": (0.03, 0.03, 0.06, 0.06),
}
_COLUMNS = list(zip(*(_WEIGHTS[name] for name in Features._fields), strict=True))
UNPRIMED, PRIMED = Weights(*_COLUMNS[:2]), Weights(*_COLUMNS[2:])
# No feature goes further than the fit has seen it go.
MOST_SURPRISE = 150
MOST_GAIN = 6
MOST_GAIN_OF_A_WORD = 4
FURTHEST_BEHIND = 20
MOST_CHOICES = 300
# The voice's height above the room, from which and up to which `quiet` rises from 0 to 1.
LOUD_AND_QUIET_ROOM = (12, 32)
# In noise the true sentence may not have been found at all, so the best one's lead means less.
LEAD_LOST_IN_NOISE = 1.8
# Free text hides a misfit of the words around it.
FREE_TEXT_COST = 1.0
# An answer that may be any words, such as names, is sure only just after the question.
ANY_WORDS_ODDS = 1.3
# A listed name is meant far more often than a new word that sounds like it.
LISTED_BEHIND_FREE_TEXT = 5.0


def vosk_odds(agreement: float, free_confidence: float, letters: int) -> float:
    """Set by reasoning, not from data. Sure needs both of Vosk's recognisers to agree on most letters."""
    contradicted = agreement < 1 and free_confidence > 0.9
    return 3.5 + 0.1 * min(letters, 20) - 12 * (1 - agreement) * max(free_confidence, 0.5) - 2 * contradicted


# Vosk writes no marks, so a gap this long stands for one.
VOSK_CLAUSE_GAP = 0.1

# Acting, asking or ignoring

SURE_ODDS = 0.5
ASK_ODDS = -0.5
# One word, and nothing before it since the question: that is seldom talk, however it sounded.
ASK_ODDS_FOR_A_WORD = -3.2
# Over the next meaning.
SURE_LEAD = 1.2
# Commands are rarer when the host has not just asked, and rarer still in the middle of talk.
UNASKED_COST = 1.0
CROWDED_COST = 1.5
# A bare answer is short, and so some word of talk fits it more often.
BARE_COST = 0.5
# In a loud room, the sentence that was said may not be among those found.
LOUD_COST = 0.9
# After the wake word, little else is said.
WOKEN_GAIN = 1.5
# From here on, more speech is unlikely to change the recognition, so the reply need not wait for it.
CLEAR_ODDS = 2.0
# Speech this much quieter than a voice of the last few seconds is the room, unless it is a sure command.
FAINT = 10.0
# Out of 100. It lets "game mast her" pass, but not "the master".
WAKE_LIKENESS = 85

# What belongs together

# Speech this much quieter is not part of a sentence, and speech this much quieter does not cancel a command.
BACKGROUND = 7.0
OTHER_VOICE = 4.0
# Within a sentence people pause for less than the first, or, while they look for a word, the second.
SAME_BREATH = 0.6
THINKING_PAUSE = 1.6
# Most commands last between these.
SHORTEST_PHRASE = 0.5
SHORT_UTTERANCE = 4.0
# By this time into a pause the speaker has most likely finished, and a thorough search is not wasted.
SECOND_LOOK_AFTER = 0.4
# Where a command follows talk, the cut is at the quietest place this near the estimate.
CUT_REACH = 0.3

# The silence before the host acts

# After a finished command, and after one that may go on, as "card forty" may.
WAIT_FINAL = 0.3
WAIT_BRISK = 0.38
# After one that often goes on, as the points do.
WAIT_MAY_GROW = 0.6
# Where the voice is less than `LOUD_ROOM` above the murmur, soft syllables are lost and pass for a pause.
WAIT_IN_NOISE = 0.6
LOUD_ROOM = 20.0
WAIT_DOUBTFUL = 0.7
# A teller may only be drawing breath.
WAIT_FREE_SPEECH = 0.8
# After the first half of a split verdict or of a list, and after dictation, people stop to think.
WAIT_SECOND_HALF = 0.9
WAIT_FREE_TEXT = 0.9
