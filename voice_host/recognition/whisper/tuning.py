"""The limits of Whisper's searches. Scores are natural logarithms, and times are seconds."""

from typing import NamedTuple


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

# The guided search: its beam, and how many tokens it tries, up to so far behind the likeliest.
GUIDED_WIDTH, GUIDED_DEPTH = 4, 5.0
GUIDED_TOKENS, GUIDED_REACH = 60, 10.0
# How much a word's chance counts against the sound.
GUIDED_WEIGHT = 0.55
# Any word at all has the first chance. One with the second neither gains nor loses.
UNKNOWN_WORD, USUAL_WORD = 4e-5, 8e-3
# For each letter, up to as many as the free transcript has. Those beyond the spare ones cost.
GUIDED_LETTER_BONUS, GUIDED_SPARE_LETTERS = 0.4, 6
# So many of its transcripts are scored again with no priming, which counts so much in their ranking.
MOST_WORDINGS, UNPRIMED_WEIGHT = 6, 0.25
# One with less of the chances is not worth reading.
LEAST_SHARE = 0.06
