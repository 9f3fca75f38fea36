"""Whisper as a recogniser."""

from dataclasses import replace
from pathlib import Path

from voice_host.errors import UserError
from voice_host.speech.hearing import tuning
from voice_host.speech.hearing.levels import split_at_pauses
from voice_host.speech.hearing.recogniser import Reading, Wanted
from voice_host.speech.hearing.whisper.conversion import converted
from voice_host.speech.hearing.whisper.evidence import Evidence, best_guess, sounds_unfinished, weigh
from voice_host.speech.hearing.whisper.expectedness import Expectedness
from voice_host.speech.hearing.whisper.network import TOKENS, Network, Tree
from voice_host.speech.hearing.whisper.search import Search
from voice_host.speech.hearing.whisper.tokens import Tokens
from voice_host.speech.types import SAMPLE_RATE, Samples


class Whisper:
    def __init__(self, model: Path, language: str) -> None:
        self.name = model.name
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
        search = self._search(samples, wanted)
        seconds = len(samples) / SAMPLE_RATE
        unclear = search.free.score < tuning.UNCLEAR_TOKEN * (len(search.free.tokens) + 1)
        reading = Reading(self._transcript(search), None, sounds_unfinished(search, seconds), unclear)
        return reading, weigh(search, self._expectedness, seconds)

    def _transcript(self, search: Search) -> str:
        # To a clatter or a laugh Whisper says "Thank you."
        is_noise = search.no_speech > tuning.NO_SPEECH and search.free.score < -len(search.free.tokens) - 1
        return "" if is_noise else self._tokens.text(search.free.tokens).strip()

    def transcribe(self, samples: Samples) -> str:
        searches = (self._search(part, None) for part in split_at_pauses(samples))
        return " ".join(filter(None, map(self._transcript, searches)))

    def unknown_words(self, text: str) -> list[str]:
        return []

    def _search(self, samples: Samples, wanted: Wanted | None) -> Search:
        tree = Tree(self._network, self._network.encode(samples))
        search = Search(tree, self._tokens, wanted, len(samples) / SAMPLE_RATE)
        search.run()
        return search
