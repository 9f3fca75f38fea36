"""The recordings of each suite, with what should be heard in them."""

import json
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.hearing.moments import Moment, Script
from benchmarks.hearing.scenes import PARTS, Recordings, speech_power
from benchmarks.hearing.simulated_room import PLACES, ROOMS, party
from benchmarks.hearing.speakers import VOICES, speak
from voice_host.audio.recordings import read_recording
from voice_host.audio.types import SAMPLE_RATE, Samples
from voice_host.grammar.automaton import Match
from voice_host.grammar.grammars import ListeningGrammars
from voice_host.grammar.phrase_file import load_phrases

_ROOMS = ("lounge", "party")
_OLDEST_CHILD = 12
_CHILDREN_SENTENCES = 170
# The noise that an array hears before the speech, and the time from the touch of "Speak" to the first word.
_SECONDS_BEFORE = {"array": 3.0, "seat": 0.5}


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
    # It is one utterance, sent from a phone.
    from_seat: bool = False


class Suites:
    """`talk_moments` is at how many of the games' moments, taken in turn, each piece of talk is heard."""

    NAMES = (
        *("phrases", "captions", "words", "orders", "talk", "chatter", "manners", "german"),
        *("german_words", "german_talk", "children", "music", "arrays", "turns", "array_talk", "seat"),
    )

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

    def music(self) -> Iterator[Case]:
        yield from (self._case("Phrases", "music", *line) for line in self._lines(self._english))
        for moment in list(self._english.moments.values())[: self._talk_moments]:
            yield Case("Music alone", moment.name, lambda: self._recordings.music, moment.grammars, None)

    def arrays(self) -> Iterator[Case]:
        for microphones in ("one microphone", "two microphones", "four microphones"):
            yield from self._at_simulated_party("Phrases", microphones, self._lines(self._english))

    def turns(self) -> Iterator[Case]:
        """Another player, on another side of the table, stops talking 0.3 to 1.2 s before the command."""
        lines = self._whole_phrases()[::3]
        for microphones in ("one microphone", "four microphones"):
            yield from self._at_simulated_party("After another player", microphones, lines, after_talk=True)

    def array_talk(self) -> Iterator[Case]:
        """Players talk in turn without end, each from their own side."""
        moments = list(self._english.moments.values())
        for index, moment in enumerate(moments[: self._talk_moments]):
            for microphones in ("one microphone", "four microphones"):
                samples = partial(self._endless_talk, microphones, index)
                yield Case(
                    f"Talk, simulated party, {microphones}", moment.name, samples, moment.grammars, None
                )

    def _endless_talk(self, microphones: str, index: int) -> Samples:
        random, turn = self._recordings.random(f"endless {index}"), 6 * SAMPLE_RATE
        talk = self._recordings.talk(turn, random)
        voices = {
            place: np.pad(talk[place], (place * turn, (PLACES - 1 - place) * turn)) for place in range(PLACES)
        }
        talkers = self._recordings.talk(PLACES * turn, random)
        return sum(party(ROOMS[PARTS[self._recordings.half]], microphones, voices, talkers, random))

    def seat(self) -> Iterator[Case]:
        for case in self._at_simulated_party("Phrases", "seat", self._lines(self._english)):
            yield replace(case, from_seat=True)

    def _at_simulated_party(self, row: str, microphones: str, lines, after_talk=False) -> Iterator[Case]:
        for moment, voice, text in lines:
            samples = partial(self._simulated, microphones, voice, text, after_talk)
            yield self._case(row, f"simulated party, {microphones}", moment, voice, text, samples)

    def _simulated(self, microphones: str, voice: str, text: str, after_talk: bool) -> Samples:
        random, command = self._recordings.random(f"{voice}/{text}"), speak(voice, text)
        player, other = random.permutation(PLACES)[:2].tolist()
        before = round(_SECONDS_BEFORE["seat" if microphones == "seat" else "array"] * SAMPLE_RATE)
        talk = self._talk_before(command, random, 0.3, 1.2) if after_talk else command[:0]
        voices = {
            player: np.pad(command, (before + len(talk), SAMPLE_RATE)),
            other: np.pad(talk, (before, len(command) + SAMPLE_RATE)),
        }
        talkers = self._recordings.talk(len(voices[player]), random)
        speech, noise = party(ROOMS[PARTS[self._recordings.half]], microphones, voices, talkers, random)
        return speech + noise

    def _labels(self, kind: str) -> list[tuple[Path, Any]]:
        labels = json.loads((self._recordings.folder / kind / "labels.json").read_text(encoding="utf-8"))
        return [(file, labels[file.name]) for file in self._recordings.files(kind)]

    def _labelled(self, kind: str):
        return load_phrases(self._recordings.folder / kind / "phrases.yaml"), self._labels(kind)

    def _recorded(self, file, scene: str) -> Samples:
        return self._recordings.scene(read_recording(file), scene, file.name)

    def words(self) -> Iterator[Case]:
        return self._entries("Words", *self._labelled("words"))

    def german_words(self) -> Iterator[Case]:
        clips = self._labels("german-digits")
        return self._entries("German words", _one_of("de", {"ja", "nein", *dict(clips).values()}), clips)

    def children(self) -> Iterator[Case]:
        clips = [clip for clip in self._labels("learners") if _age(clip[0]) <= _OLDEST_CHILD]
        chosen = self._recordings.words("children").permutation(len(clips))[:_CHILDREN_SENTENCES]
        clips = [clips[index] for index in sorted(chosen)]
        return self._entries("Children", _one_of("en", dict(clips).values()), clips)

    def _entries(self, row: str, grammars: ListeningGrammars, clips) -> Iterator[Case]:
        for scene in ("quiet", "party"):
            for file, word in clips:
                meant = grammars.answers.parse(word)
                samples = partial(self._recorded, file, scene)
                yield Case(f"{row}, {scene}", file.name, samples, grammars, meant.__eq__ if meant else None)

    def orders(self) -> Iterator[Case]:
        grammars, clips = self._labelled("orders")
        for place, (file, slots) in enumerate(clips):
            samples = partial(self._recorded, file, f"kitchen {6 + 3 * (place % 7)}")

            def is_right(match: Match, slots=slots) -> bool:
                return all(dict(match.slots).get(name) == value.strip() for name, value in slots.items())

            yield Case("Orders, kitchen", file.name, samples, grammars, is_right, last_counts=True)

    def talk(self) -> Iterator[Case]:
        return self._ignored("Talk", "talk", self._english)

    def german_talk(self) -> Iterator[Case]:
        return self._ignored("German talk", "german-sentences", Script("de", PARTS[self._recordings.half]))

    def _ignored(self, row: str, kind: str, script: Script) -> Iterator[Case]:
        moments = list(script.moments.values())
        for place, file in enumerate(self._recordings.files(kind)):
            for turn in range(min(self._talk_moments, len(moments))):
                moment = moments[(place * self._talk_moments + turn) % len(moments)]
                yield Case(
                    row,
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

    def _whole_phrases(self) -> list[tuple[Moment, str, str]]:
        lines = [line for line in self._lines(self._english) if line[0].grammars.phrases.parse(line[2])]
        return [line for line in lines if not line[0].grammars.endings]

    def manners(self) -> Iterator[Case]:
        lines = self._whole_phrases()[::7]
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
        return self._in_lounge(np.concatenate([self._talk_before(command, random, 0.1, 0.5), command]), text)

    def _talk_before(self, command: Samples, random: np.random.Generator, *gap_seconds: float) -> Samples:
        talk = self._recordings.talkers[random.integers(len(self._recordings.talkers))]
        talk = talk[: np.flatnonzero(np.abs(talk) > 0.3)[-1]][-4 * SAMPLE_RATE :]
        gap = np.zeros(int(random.uniform(*gap_seconds) * SAMPLE_RATE), np.float32)
        return np.concatenate([talk * np.sqrt(speech_power(command)), gap])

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


def _age(file: Path) -> int:
    return int(file.name.removeprefix("age").partition("-")[0])


def _one_of(language: str, entries) -> ListeningGrammars:
    """As `hear --phrases` reads such a list."""
    intents = {"answer": {"data": [{"sentences": ["{entry}"]}]}}
    phrases = {"language": language, "intents": intents, "lists": {"entry": {"values": sorted(set(entries))}}}
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "phrases.yaml")
        file.write_text(json.dumps(phrases), encoding="utf-8")
        return load_phrases(file)
