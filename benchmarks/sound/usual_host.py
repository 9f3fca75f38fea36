"""The baseline as a host: it loads everything, greets, and answers each utterance with a line of its input.

It answers whether or not it understood, with the product's own devices and voice, one sentence at a time.
"""

import os
import re
import sys
from queue import SimpleQueue

from benchmarks.usual_pipeline import UsualPipeline, UsualWhisper
from voice_host.audio.devices.microphone import Microphone
from voice_host.audio.devices.speaker import Speaker
from voice_host.audio.types import SAMPLE_RATE
from voice_host.audio.voices.piper import PiperVoice
from voice_host.grammar.automaton import Grammar, Match
from voice_host.grammar.nodes import Fork
from voice_host.models.catalogue import PIPER_VOICES, ensure_model


class _Agreeable(UsualPipeline):
    def _match(self, text: str) -> Match:
        return Match("anything")


def main() -> None:
    captured = SimpleQueue()
    microphone = Microphone("", lambda at, block: captured.put((at, block.mean(axis=1))), print)
    speaker = Speaker("", microphone.clock, print)
    microphone.open()
    speaker.open()
    pipeline = _Agreeable(UsualWhisper(threads=os.cpu_count()), Grammar(Fork(), {}))
    voice = PiperVoice(ensure_model(PIPER_VOICES["en"]))
    speaker.wait_for_first_try()
    for reply in sys.stdin:
        speaker.play(voice.synthesise(re.split(r"(?<=[.!?]) ", reply)[0]), SAMPLE_RATE, reply)
        while True:
            position, samples = captured.get()
            is_deaf = speaker.playback.is_talking(position - SAMPLE_RATE // 2, position)
            if not is_deaf and pipeline.feed(samples):
                break


if __name__ == "__main__":
    main()
