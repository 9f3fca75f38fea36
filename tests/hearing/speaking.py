"""Generated speech, and a small game that knows nothing of the product's own."""

import subprocess
import tempfile
from functools import cache
from pathlib import Path

import numpy as np

from voice_host.audio.recordings import read_recording
from voice_host.audio.types import SAMPLE_RATE
from voice_host.config import ListeningSettings
from voice_host.grammar.automaton import Grammar
from voice_host.grammar.grammars import WAKE, ListeningGrammars
from voice_host.grammar.nodes import Compiler, End, Fork
from voice_host.grammar.numbers import number_words
from voice_host.grammar.vocabulary import FreeText, Vocabulary
from voice_host.recognition.pipeline import Pipeline


@cache
def say(text, voice="rms"):
    """`voice` is one of Flite's, or an eSpeak language."""
    with tempfile.TemporaryDirectory() as folder:
        wave = Path(folder) / "speech.wav"
        flite = ["flite", "-voice", voice, "-t", text, "-o", wave]
        espeak = ["espeak-ng", "-v", voice, "-s", "140", "-w", wave, text]
        subprocess.run(flite if voice in ("rms", "slt", "awb") else espeak, check=True)
        samples = read_recording(wave)
    loud = np.flatnonzero(np.abs(samples) > np.abs(samples).max() / 50)
    return samples[max(loud[0] - 400, 0) : loud[-1] + 800] * np.float32(0.4 / np.abs(samples).max())


def recording(*parts):
    """Texts, samples and seconds of pause, over a faint hiss."""
    pieces = []
    for part in parts:
        is_pause = isinstance(part, int | float)
        pieces.append(
            np.zeros(int(part * SAMPLE_RATE)) if is_pause else say(part) if isinstance(part, str) else part
        )
    samples = np.concatenate(pieces)
    return (samples + np.random.default_rng(0).normal(0, 0.001, len(samples))).astype(np.float32)


def among_talkers(samples):
    talk = [
        say("We drove all the way to the coast and then it rained for a week", voice)
        for voice in ("slt", "awb")
    ]
    return samples + sum(0.07 * np.resize(np.roll(talk[n % 2], n * 9000), len(samples)) for n in range(6))


def grammar(sentences, language="en", **lists):
    numbers = [(way, n) for n in range(1, 171) for way in (str(n), *number_words(n, language))]
    known = {
        "number": Vocabulary.of(numbers, unbroken=True),
        "player": Vocabulary.of((name, name) for name in ("Anna", "Ben", "Oscar")),
        "words": FreeText(30),
    }
    compiler = Compiler({})
    return Grammar(
        Fork([compiler.before(text, End(intent)) for text, intent in sentences.items()]), known | lists
    )


def moment(whole, bare=None, endings=None, tag=None):
    called = {"game master undo": "undo", "game master": WAKE}
    return ListeningGrammars(
        "en",
        phrases=grammar(whole | called),
        answers=grammar(whole | called | (bare or {})),
        woken=grammar(whole | called | (bare or {}) | {"undo": "undo"}),
        endings=grammar(endings) if endings else None,
        wake_word="game master",
        transcript_tag=tag,
    )


def listening(recogniser, grammars, asked=False, free_speech=None):
    kept = [] if free_speech is None else free_speech
    pipeline = Pipeline(recogniser, ListeningSettings(), lambda *tagged: kept.append(tagged))
    pipeline.listener.listen_for(grammars)
    if asked:
        pipeline.listener.open_answers()
    return pipeline


def moves(heard):
    """What would be acted on, as (intent, slot values…)."""
    return [(item.match.intent, *(value for _, value in item.match.slots)) for item in heard if item.sure]
