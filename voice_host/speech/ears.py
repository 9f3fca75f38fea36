"""Listening in a room where the host also speaks."""

from collections import deque
from itertools import islice

import numpy as np

from voice_host.config import ListeningSettings
from voice_host.grammar.expectation import Expectation
from voice_host.speech.echo.alignment import LONGEST_DELAY, resemblance
from voice_host.speech.echo.canceller import BLOCK
from voice_host.speech.echo.playback import Playback
from voice_host.speech.echo.remover import Block, EchoRemover, blocks_in
from voice_host.speech.hearing.listener import Listener
from voice_host.speech.samples import silence
from voice_host.speech.types import SAMPLE_RATE, Heard, Samples

# Without echo cancellation, the room needs this long to fall silent.
_HALF_DUPLEX_GUARD = int(0.25 * SAMPLE_RATE)
# When the host finishes, its last word is listened to again for an answer, and with it
# whatever someone was already saying.
_LAST_WORD_BLOCKS = blocks_in(0.5)
_EARLIEST_ANSWER_BLOCKS = blocks_in(2.5)
# The host's echo scores 0.4 to 0.9, even after cancelling, and someone talking over it under 0.3.
_OWN_VOICE = 0.33
# 16 dB down. The canceller takes off about 20 dB even from a distorting speaker.
_FAINTEST_OVER_ECHO = 0.025
_OPENING_BLOCKS = blocks_in(0.6)
_REMEMBERED_BLOCKS = blocks_in(20)


class Ears:
    """While the host talks, only interruptions count, and nothing that sounds like the host ever does.

    It has no thread and no clock: time is the position of the sound that it is given.
    """

    def __init__(self, listener: Listener, playback: Playback, settings: ListeningSettings) -> None:
        self._listener = listener
        self._playback = playback
        self._settings = settings
        self._remover = EchoRemover(playback, cancels=settings.mode != "half")
        self._expectation: Expectation | None = None
        self._host_talks = False
        self._key_until: int | None = None
        self._position = 0
        self._partial = silence(0)
        self._over_host: deque[Block] = deque(maxlen=_EARLIEST_ANSWER_BLOCKS)
        self._fed: deque[Block] = deque(maxlen=_REMEMBERED_BLOCKS)
        self._blocks_fed = 0

    @property
    def is_open(self) -> bool:
        """Whether a command spoken now would be heard."""
        return not self._host_talks and (self._settings.mode != "push-to-talk" or self._key_until is not None)

    def expect(self, expectation: Expectation) -> None:
        self._expectation = expectation
        if not self._host_talks:
            self._listener.expect(expectation)
        elif expectation.interruptions:
            self._listener.expect(Expectation.only(expectation.language, expectation.interruptions))

    def press_key(self) -> None:
        """Push-to-talk: listen for one sentence, with no wake word."""
        self._key_until = self._position + round(self._settings.answer_seconds * SAMPLE_RATE)
        self._listener.wake()

    def hear(self, position: int, samples: Samples) -> list[Heard]:
        if position != self._position + len(self._partial):
            self._position, self._partial = position, silence(0)
            self._listener.discard()
        samples = np.concatenate([self._partial, samples])
        whole = len(samples) - len(samples) % BLOCK
        self._partial = samples[whole:]
        heard = []
        for start in range(0, whole, BLOCK):
            for block in self._remover.clean(self._position, samples[start : start + BLOCK]):
                heard += self._take(block)
            self._position += BLOCK
        return heard

    def _take(self, block: Block) -> list[Heard]:
        if not self._expectation:
            return []
        host_talked = self._host_talks
        lingering = self._remover.delay + (_HALF_DUPLEX_GUARD if self._settings.mode == "half" else 0)
        self._host_talks = self._playback.is_talking(block.position - lingering, block.position)
        if self._host_talks != host_talked:
            self._listener.discard()
            self.expect(self._expectation)
        if self._host_talks:
            if self._settings.mode == "half":
                return []
            self._over_host.append(block)
            can_interrupt = self._settings.mode == "full" and self._expectation.interruptions
            return self._feed([block]) if can_interrupt else []
        blocks = [block]
        if host_talked:
            blocks[:0] = self._take_early_answer()
            self._listener.open_answers(len(blocks) * BLOCK / SAMPLE_RATE)
            if self._key_until is not None:
                self._listener.wake()
        if (
            self._key_until is not None
            and block.position > self._key_until
            and not self._listener.hearing_speech
        ):
            self._key_until = None
        return self._feed(blocks) if self.is_open else []

    def _take_early_answer(self) -> list[Block]:
        blocks = list(self._over_host)
        self._over_host.clear()
        start = max(0, len(blocks) - _LAST_WORD_BLOCKS)
        while start and blocks[start].has_voice:
            start -= 1
        return blocks[start:]

    def _feed(self, blocks: list[Block]) -> list[Heard]:
        self._fed += blocks
        self._blocks_fed += len(blocks)
        heard = self._listener.feed(np.concatenate([block.samples for block in blocks]))
        heard = [one for one in heard if not self._is_own_voice(one)]
        if heard:
            self._over_host.clear()
            self._key_until = None
        return heard

    def _is_own_voice(self, heard: Heard) -> bool:
        forgotten = self._blocks_fed - len(self._fed)
        first, last = (max(0, blocks_in(moment) - forgotten) for moment in (heard.start, heard.end))
        blocks = list(islice(self._fed, first, last))
        if not blocks:
            return False
        # What cancelling leaves of the host no longer sounds like it, but is faint.
        left = sum(float(np.square(block.samples).mean()) for block in blocks)
        if left < _FAINTEST_OVER_ECHO * sum(block.echo for block in blocks):
            return True
        # An answer's opening is compared alone too, in case it was the host's last word before laughter.
        parts = [blocks] if self._host_talks else [blocks, blocks[:_OPENING_BLOCKS]]
        return any(map(self._resembles_host, parts))

    def _resembles_host(self, blocks: list[Block]) -> bool:
        end = blocks[-1].position + BLOCK
        start = end - len(blocks) * BLOCK - LONGEST_DELAY
        if not self._playback.sounds_between(start, end):
            return False
        samples = np.concatenate([block.samples for block in blocks])
        return resemblance(samples, self._playback.between(start, end)) > _OWN_VOICE
