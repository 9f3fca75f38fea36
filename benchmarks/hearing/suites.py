"""The recordings of each suite, with what should be heard in them."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from benchmarks.hearing.moments import Moment, Script
from benchmarks.hearing.scenes import PARTS, Recordings, speech_power
from benchmarks.hearing.speakers import VOICES, speak
from voice_host.audio.recordings import read_recording
from voice_host.audio.types import SAMPLE_RATE, Samples
from voice_host.grammar.automaton import Match
from voice_host.grammar.grammars import ListeningGrammars
from voice_host.grammar.phrase_file import load_phrases

_ROOMS = ("lounge", "party")


@dataclass(frozen=True)
class Case:
    row: str
    name: str
    samples: Callable[[], Samples]
    grammars: ListeningGrammars
    # None if it should be ignored.
    is_right: Callable[[Match], bool] | None
    # Only the last thing heard counts.
    last_counts: bool = False


class Suites:
    """`talk_moments` is at how many of the games' moments, taken in turn, each piece of talk is heard."""

    NAMES = ("phrases", "captions", "words", "orders", "talk", "chatter", "manners", "german")

    def __init__(self, recordings: Recordings, talk_moments: int) -> None:
        self._recordings = recordings
        self._talk_moments = talk_moments
        self._english = Script("en", PARTS[recordings.half])

    def _case(self, row: str, scene: str, moment: Moment, voice: str, text: str, change=None) -> Case:
        name = f"{moment.name}/{voice}/{text}"
        meant = moment.meant(text)

        def samples() -> Samples:
            return change() if change else self._recordings.scene(speak(voice, text), scene, name)

        return Case(
            f"{row}, {scene}", name, samples, moment.grammars, lambda match: moment.meaning(match) == meant
        )

    def _lines(self, script: Script) -> Iterator[tuple[Moment, str, str]]:
        for moment in script.moments.values():
            for place, template in enumerate(moment.say):
                for voice in VOICES[script.language]:
                    yield (
                        moment,
                        voice,
                        script.fill(template, self._recordings.words(f"{moment.name} {place} {voice}")),
                    )

    def phrases(self) -> Iterator[Case]:
        for scene in _ROOMS:
            yield from (self._case("Phrases", scene, *line) for line in self._lines(self._english))

    def german(self) -> Iterator[Case]:
        script = Script("de", PARTS[self._recordings.half])
        for scene in ("quiet", *_ROOMS):
            yield from (self._case("German phrases", scene, *line) for line in self._lines(script))

    def captions(self) -> Iterator[Case]:
        voices, moment = VOICES["en"], self._english.moments["cards"]
        for scene in _ROOMS:
            for place, card in enumerate(self._english.decks["bubbles"].cards):
                voice = voices[(place + 3 * self._recordings.half) % len(voices)]
                yield self._case("Captions", scene, moment, voice, card.text)

    def _labelled(self, kind: str):
        folder = self._recordings.folder / kind
        labels = json.loads((folder / "labels.json").read_text(encoding="utf-8"))
        return load_phrases(folder / "phrases.yaml"), [
            (file, labels[file.name]) for file in self._recordings.files(kind)
        ]

    def _recorded(self, file, scene: str) -> Samples:
        return self._recordings.scene(read_recording(file), scene, file.name)

    def words(self) -> Iterator[Case]:
        grammars, clips = self._labelled("words")
        for scene in ("quiet", "party"):
            for file, word in clips:
                meant = grammars.answers.parse(word)
                samples = partial(self._recorded, file, scene)
                yield Case(f"Words, {scene}", file.name, samples, grammars, meant.__eq__ if meant else None)

    def orders(self) -> Iterator[Case]:
        grammars, clips = self._labelled("orders")
        for place, (file, slots) in enumerate(clips):
            samples = partial(self._recorded, file, f"kitchen {6 + 3 * (place % 7)}")

            def is_right(match: Match, slots=slots) -> bool:
                return all(dict(match.slots).get(name) == value.strip() for name, value in slots.items())

            yield Case("Orders, kitchen", file.name, samples, grammars, is_right, last_counts=True)

    def talk(self) -> Iterator[Case]:
        moments = list(self._english.moments.values())
        for place, file in enumerate(self._recordings.files("talk")):
            for turn in range(min(self._talk_moments, len(moments))):
                moment = moments[(place * self._talk_moments + turn) % len(moments)]
                yield Case(
                    "Talk",
                    f"{moment.name}/{file.name}",
                    partial(read_recording, file),
                    moment.grammars,
                    None,
                )

    def chatter(self) -> Iterator[Case]:
        """Each near miss is said by itself, just after the host's question."""
        moments, voices = list(self._english.moments.values()), VOICES["en"]
        for place, template in enumerate(self._english.chatter):
            text = self._english.fill(template, self._recordings.words(template))
            voice = voices[(place + 3 * self._recordings.half) % len(voices)]
            for moment in moments:
                name = f"{moment.name}/{voice}/{text}"

                def samples(voice=voice, text=text) -> Samples:
                    return self._recordings.scene(speak(voice, text), "lounge", text)

                yield Case("Near misses, lounge", name, samples, moment.grammars, None)

    def manners(self) -> Iterator[Case]:
        lines = [line for line in self._lines(self._english) if line[0].grammars.phrases.parse(line[2])]
        lines = [line for line in lines if not line[0].grammars.endings][::7]
        for speech_settings in (self._with_fillers, self._after_talk, self._very_quiet, self._clipped):
            row = speech_settings.__name__.replace("_", " ").strip().capitalize()
            for moment, voice, text in lines:
                yield self._case(row, "lounge", moment, voice, text, partial(speech_settings, voice, text))

    def _in_lounge(self, samples: Samples, text: str) -> Samples:
        return self._recordings.scene(samples, "lounge", text)

    def _with_fillers(self, voice: str, text: str) -> Samples:
        ways = ("Um, {}", "Okay, {}", "Ha ha ha, {}", "{}, okay", "{}, ha ha ha")
        return self._in_lounge(speak(voice, ways[len(text) % len(ways)].format(text)), text)

    def _after_talk(self, voice: str, text: str) -> Samples:
        """Someone else, just as loud, stops 0.1 to 0.5 s before the command."""
        random, command = self._recordings.random(text), speak(voice, text)
        talk = self._recordings.talkers[random.integers(len(self._recordings.talkers))]
        talk = talk[: np.flatnonzero(np.abs(talk) > 0.3)[-1]][-4 * SAMPLE_RATE :]
        gap = np.zeros(int(random.uniform(0.1, 0.5) * SAMPLE_RATE), np.float32)
        return self._in_lounge(np.concatenate([talk * np.sqrt(speech_power(command)), gap, command]), text)

    def _very_quiet(self, voice: str, text: str) -> Samples:
        """At -45 dBFS, in 16 bits."""
        samples = self._in_lounge(speak(voice, text), text)
        return (
            np.round(samples * np.float32(32768 * 10 ** (-45 / 20) / np.sqrt(speech_power(samples)))) / 32768
        )

    def _clipped(self, voice: str, text: str) -> Samples:
        """15 dB over full scale."""
        samples = self._in_lounge(speak(voice, text), text)
        return np.clip(samples * np.float32(10 ** (15 / 20) / np.abs(samples).max()), -1, 1)
