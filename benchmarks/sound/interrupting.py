"""Talking over the host, in a simulated room, against the same scene with no echo."""

import itertools
from collections import Counter
from pathlib import Path

import numpy as np

from benchmarks.hearing.moments import Moment, Script
from benchmarks.hearing.scenes import Recordings, speech_power
from benchmarks.hearing.speakers import VOICES, speak
from tests.speech.echoing_room import EchoingRoom
from voice_host.audio.recordings import read_recording
from voice_host.audio.types import SAMPLE_RATE, Samples
from voice_host.config import ListeningSettings
from voice_host.recognition.engines import open_recogniser
from voice_host.recognition.pipeline import Pipeline
from voice_host.recognition.recogniser import Recogniser
from voice_host.speech.duplex import DuplexGate

_HOST, *_PLAYERS = VOICES["en"]
_EXPLANATION = (
    "The judge shuffles those cards and names them, and I read the bubble with each one in the gap."
)
_QUESTIONS = ("Anna, which one wins?", "Which is best, Anna?", "Anna, your verdict?")
_ANSWERS = ("number two wins", "the winner is number one", "number three wins", "the winner is number three")
_TRAPS = ("Number two wins.", "Game master, stop.", "Three points to Ben.", "Two.", "Game master, undo.")
_POWER = 0.002
_ECHOES = {
    "no echo": {"gain": 0},
    "as loud as the player": {},
    "10 dB louder": {"gain": 3.16},
    "distorted, drifting": {"distorts": True, "drift": 50, "delay": 0.4},
    "jumping every 7 s": {"stumbles": tuple(range(9, 3600, 7))},
}


def _said(voice: str, text: str) -> Samples:
    samples = speak(voice, text)
    return samples * np.float32(np.sqrt(_POWER / speech_power(samples)))


def _stage(room: EchoingRoom, recordings: Recordings, scene: str, count: int) -> list[tuple[float, str, str]]:
    """When each trial ends, its kind, and what the table said to the host."""

    def table(at: float, samples: Samples) -> float:
        return room.table_says(at, np.convolve(samples, room.response)[: len(samples) + 2000])

    trials, random = [], np.random.default_rng(1)
    explanation = _said(_HOST, _EXPLANATION)
    now = room.host_says(1, explanation) + 2
    for trial, voice in zip(range(count), itertools.cycle(_PLAYERS)):
        table(now + random.uniform(0.5, 2), _said(voice, "Game master, stop!"))
        trials.append((now := room.host_says(now, explanation, _EXPLANATION) + 2, "stop", "game master stop"))
        question = _QUESTIONS[trial % len(_QUESTIONS)]
        asked = room.host_says(now, _said(_HOST, question), question)
        answer = _ANSWERS[trial % len(_ANSWERS)]
        trials.append(
            (now := table(asked - random.uniform(0.2, 0.5), _said(voice, answer)) + 2, "answer", answer)
        )
        talk = recordings.talkers[trial % len(recordings.talkers)][: 3 * SAMPLE_RATE] * np.sqrt(_POWER)
        table(now + 0.5, talk if trial % 2 else _said(voice, "Ha ha ha ha! Oh, ha ha!"))
        trials.append((now := room.host_says(now, explanation, _EXPLANATION) + 2, "talk", ""))
        trap = _TRAPS[trial % len(_TRAPS)]
        trials.append((now := room.host_says(now, _said(_HOST, trap), trap) + 2.5, "itself", ""))
    # A scene is a recording and its noise: with the recording taken away again, the noise is left.
    lead = np.pad(explanation, (0, int((now + 8) * SAMPLE_RATE)))
    room.table_says(0, recordings.scene(lead, scene, scene)[8 * SAMPLE_RATE :])
    return trials


def _listen(recogniser: Recogniser, moment: Moment, room: EchoingRoom, trials: list) -> Counter[str]:
    settings = ListeningSettings()
    gate = DuplexGate(Pipeline(recogniser, settings), room.playback, settings)
    gate.listen_for(moment.grammars)
    heard = [
        (position / SAMPLE_RATE, one)
        for position, samples in room.blocks(trials[-1][0])
        for one in gate.hear(position, samples)
        if one.match and one.sure and one.match.intent not in ("wake", "ignore")
    ]
    counts, start = Counter(), 0.0
    for end, kind, text in trials:
        meanings = [moment.meaning(one.match) for at, one in heard if start <= at < end]
        counts[kind] += meanings == [moment.meant(text)] if text else bool(meanings)
        start = end
    return counts


def measure(folder: Path, count: int, part: str) -> None:
    recordings = Recordings(folder, part)
    response = read_recording(sorted((folder / "rooms").glob("*.flac"))[-recordings.half])
    speech = _said(_HOST, _EXPLANATION)
    response *= np.sqrt(_POWER / speech_power(np.convolve(speech, response)))
    recogniser = open_recogniser(ListeningSettings(engine="whisper"), "en")
    moment = Script("en", part).moments["verdict"]
    print(
        f"Out of {count}: stopped on request, early answer obeyed, moved by talk or laughter, obeyed itself"
    )
    for scene in ("quiet", "lounge", "party"):
        for name, options in _ECHOES.items():
            room = EchoingRoom(response, **options)
            counts = _listen(recogniser, moment, room, _stage(room, recordings, scene, count))
            print(
                f"{scene:7} {name:22}",
                *(f"{counts[kind]:4}" for kind in ("stop", "answer", "talk", "itself")),
            )
