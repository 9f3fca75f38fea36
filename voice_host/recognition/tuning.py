"""The listener's thresholds, with their reasons. They were set on the tuning half of `benchmarks/hearing`.

Levels are in dB, times in seconds, and scores and odds are natural logarithms.
"""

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
# A beamformer learns the room from so much of its latest noise. This near a voice may still be that voice.
NOISE_SECONDS = 3.0
NOISE_MARGIN = 0.24
# The second look adds a hiss this far below the voice.
FAINT_HISS = 32.0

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
# A lone answer that falls this far short of being asked about is remembered. Said again, it gains so much.
REMEMBERED_ODDS = -2.5
SECOND_TRY_GAIN = 1.5
# From here on, more speech is unlikely to change the recognition, so the reply need not wait for it.
CLEAR_ODDS = 2.0
# Speech this much quieter than a voice of the last few seconds is the room, unless it is a sure command.
FAINT = 10.0
# Out of 100. It lets "game mast her" pass, but not "the master".
WAKE_LIKENESS = 85

# A command in someone's own words

# A wording may fit the sound so much worse than the free transcript, for each of its words.
SURE_BEHIND, ASK_BEHIND = 3.0, 5.0
# No more words count than these, or a caption said over and over would fit any long speech.
MOST_WORDS_BEHIND = 5
# The share of the wordings that must mean the command, and the most that may mean another.
SURE_SHARE, ASK_SHARE, RIVAL_SHARE = 0.6, 0.3, 0.2
# With so much for talk, a doubtful sentence of the search is not even asked about.
CLEAR_SHARE = 0.85
# A short sentence of the search needs these odds against unclear wordings that read as talk.
ODDS_AGAINST_UNCLEAR_TALK = 1.0
# In letters.
LONG_WORD = 7
# Fewer words are soon found in any noise, and one number is soon taken for another. So these count only if
# they were clear, or if the search has found them too, with such odds.
FEWEST_UNCLEAR_WORDS = 3
AGREEING_ODDS = -2.5
# With the search in doubt about the same command, this chance of the words is enough.
AGREEING_CHANCE = 0.6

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
# A command in someone's own words, with a reason or a second command, may last so long.
LONGEST_REMARK = 6.5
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
# After a doubtful command, and after a bare answer, which may be how a remark begins.
WAIT_DOUBTFUL = 0.7
# Someone who speaks freely may only be drawing breath.
WAIT_FREE_SPEECH = 0.8
# After the first half of a split verdict or of a list, and after dictation, people stop to think.
WAIT_SECOND_HALF = 0.9
WAIT_FREE_TEXT = 0.9

# Saying that the room is too loud

# So many of the last tries have failed, all in a `LOUD_ROOM`.
TRIES_FAILED, TRIES_JUDGED = 3, 6
