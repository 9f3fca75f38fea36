"""One moment of a game, and voices for it."""

import subprocess
import tempfile
from functools import cache
from pathlib import Path

import numpy as np

from voice_host.audio.recordings import read_recording
from voice_host.audio.voices.piper import PiperVoice
from voice_host.config import ListeningSettings
from voice_host.grammar.automaton import Grammar
from voice_host.grammar.grammars import ListeningGrammars
from voice_host.grammar.nodes import Compiler, End, Fork
from voice_host.models.catalogue import ensure_model
from voice_host.recognition.engines import open_recogniser


def grammar(**sentences):
    compiler = Compiler({})
    return Grammar(Fork([compiler.before(text, End(intent)) for intent, text in sentences.items()]), {})


_STOP = {"stop": "game master stop"}
_PHRASES = {"one": "number one wins", "two": "number two wins", "next": "next player", **_STOP}
_ANSWERS = grammar(**_PHRASES, second="the second one")
VERDICT = ListeningGrammars(
    "en",
    grammar(**_PHRASES),
    _ANSWERS,
    grammar(**_PHRASES, score="what is the score"),
    interruptions=grammar(**_STOP),
    wake_word="game master",
)


@cache
def recogniser():
    return open_recogniser(ListeningSettings(engine="whisper"), "en")


@cache
def _host_voice():
    return PiperVoice(ensure_model("en_US-ljspeech-medium"))


@cache
def host(text):
    return _host_voice().synthesise(text)


@cache
def player(text, voice="rms"):
    """Flite sounds the same every time, whatever it said before."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "line.wav")
        subprocess.run(["flite", "-voice", voice, "-t", text, "-o", file], check=True)
        samples = read_recording(file)
    loud = np.flatnonzero(np.abs(samples) > 0.01)
    return 0.6 * samples[max(0, loud[0] - 300) : loud[-1] + 800] / np.abs(samples).max()
