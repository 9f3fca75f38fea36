"""The last guard: whether something that was recognised was the host itself. Any one sign is enough."""

from collections.abc import Sequence

import numpy as np
from rapidfuzz import fuzz

from voice_host.audio.echo.alignment import LONGEST_DELAY, resemblance
from voice_host.audio.echo.canceller import BLOCK
from voice_host.audio.echo.playback import Playback
from voice_host.audio.echo.remover import Block, blocks_in
from voice_host.audio.samples import loudest_channel
from voice_host.grammar.spelling import fold

# The host's echo scores 0.4 to 1, even after cancelling, and someone talking over it mostly under 0.3.
_SAME_SOUND = 0.33
_OPENING_BLOCKS = blocks_in(0.6)
# 16 dB down. The canceller takes off about 20 dB even from a distorting speaker.
_FAINTEST_OVER_ECHO = 0.025
# Out of 100. "Number 2 wins" and "number two wins" score 77.
_SAME_WORDS = 72


def is_own_voice(text: str, blocks: Sequence[Block], playback: Playback, delay: int) -> bool:
    """`blocks` is the cleaned sound in which `text` was heard."""
    if not blocks:
        return False
    start, end = blocks[0].position, blocks[-1].position
    left = sum(float(np.square(block.samples).mean()) for block in blocks)
    if left < _FAINTEST_OVER_ECHO * sum(block.echo for block in blocks):
        return True
    if _sounds_like(blocks, playback):
        return True
    if playback.is_talking(end - delay - 4 * BLOCK, end):
        said = playback.words_between(start - LONGEST_DELAY, end - delay)
        return fuzz.partial_ratio(fold(text), fold(said).ljust(len(text))) >= _SAME_WORDS
    # What outlasts the host may repeat its words, as it was told to. But it may also be the host's last word
    # with laughter after it.
    return _sounds_like(blocks[:_OPENING_BLOCKS], playback)


def _sounds_like(blocks: Sequence[Block], playback: Playback) -> bool:
    end = blocks[-1].position + BLOCK
    start = end - len(blocks) * BLOCK - LONGEST_DELAY
    if not playback.sounds_between(start, end):
        return False
    samples = loudest_channel(np.concatenate([block.samples for block in blocks]))
    return resemblance(samples, playback.between(start, end)) > _SAME_SOUND
