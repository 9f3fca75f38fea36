"""Whisper as a recogniser."""

import pathlib
from dataclasses import replace

from voice_host.errors import UserError
from voice_host.grammar.spelling import fold
from voice_host.grammar.walk import Grammar
from voice_host.speech.hearing import tuning
from voice_host.speech.hearing.levels import contrast, split_at_pauses
from voice_host.speech.hearing.recogniser import Reading, Wanted
from voice_host.speech.hearing.whisper.conversion import converted
from voice_host.speech.hearing.whisper.evidence import Evidence, best_guess, sounds_unfinished, weigh
from voice_host.speech.hearing.whisper.expectedness import Expectedness
from voice_host.speech.hearing.whisper.network import TOKENS, Encoded, Network, Tree
from voice_host.speech.hearing.whisper.search import Path, Search
from voice_host.speech.hearing.whisper.shortlist import shortlist
from voice_host.speech.hearing.whisper.signs import Utterance
from voice_host.speech.hearing.whisper.tokens import Tokens
from voice_host.speech.types import SAMPLE_RATE, Samples


class Whisper:
    def __init__(self, model: pathlib.Path, language: str) -> None:
        self.name = model.name
        self._language = language
        folder = converted(model)
        try:
            self._network = Network(folder)
            self._tokens = Tokens(folder / TOKENS, language)
        except (ImportError, UserError):
            raise
        except Exception:
            # A power cut can leave the converted files short. ONNX Runtime's errors share no other base.
            self._network = Network(converted(model, again=True))
            self._tokens = Tokens(folder / TOKENS, language)
        self._expectedness = Expectedness(self._network, self._tokens)

    def recognise(self, samples: Samples, wanted: Wanted) -> Reading:
        reading, found = self.examine(samples, wanted)
        return replace(reading, guess=best_guess(found))

    def examine(self, samples: Samples, wanted: Wanted) -> tuple[Reading, list[Evidence]]:
        """All that `recognise` finds, before any weight is applied."""
        audio, seconds = self._network.encode(samples), len(samples) / SAMPLE_RATE
        beam = tuning.THOROUGH if wanted.thorough else tuning.QUICK
        search = self._search(audio, seconds, wanted, beam)
        free, transcript = search.free, self._tokens.text(search.free.tokens).strip()
        utterance = Utterance(
            self._language,
            seconds,
            transcript,
            free.score,
            len(free.tokens),
            search.no_speech,
            contrast(samples),
        )
        finished = search.finished + self._from_shortlist(audio, search, utterance, wanted.whole, beam)
        unclear = utterance.clarity < tuning.UNCLEAR
        reading = Reading(self._transcript(search), None, sounds_unfinished(search, seconds), unclear)
        return reading, weigh(finished, self._expectedness, utterance)

    def _from_shortlist(
        self, audio: Encoded, first: Search, utterance: Utterance, grammar: Grammar, beam: tuning.Beam
    ) -> list[Path]:
        if utterance.seconds > tuning.LONGEST_SHORTLISTED or any(
            path.score > utterance.score - tuning.NEAR_FREE for path in first.finished
        ):
            return []
        if not (sentences := shortlist(grammar, utterance.transcript, self._language, beam)):
            return []
        search = self._search(audio, utterance.seconds, Wanted(sentences), tuning.SHORTLIST)
        known = {fold(path.said) for path in first.finished}
        return [
            replace(path, grammar=grammar, state=state)
            for path in search.finished
            if (said := fold(path.said)) not in known and (state := grammar.automaton.start.after(said))
        ]

    def _transcript(self, search: Search) -> str:
        # To a clatter or a laugh Whisper says "Thank you."
        is_noise = search.no_speech > tuning.NO_SPEECH and search.free.score < -len(search.free.tokens) - 1
        return "" if is_noise else self._tokens.text(search.free.tokens).strip()

    def transcribe(self, samples: Samples) -> str:
        searches = (
            self._search(self._network.encode(part), len(part) / SAMPLE_RATE, None, tuning.QUICK)
            for part in split_at_pauses(samples)
        )
        return " ".join(filter(None, map(self._transcript, searches)))

    def unknown_words(self, text: str) -> list[str]:
        return []

    def _search(self, audio: Encoded, seconds: float, wanted: Wanted | None, beam: tuning.Beam) -> Search:
        search = Search(Tree(self._network, audio), self._tokens, wanted, seconds, beam)
        search.run()
        return search
