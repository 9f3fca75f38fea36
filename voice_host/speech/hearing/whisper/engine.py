"""Whisper as a recogniser."""

from pathlib import Path

from voice_host.errors import UserError
from voice_host.speech.hearing import tuning
from voice_host.speech.hearing.levels import split_at_pauses
from voice_host.speech.hearing.recogniser import Reading, Wanted
from voice_host.speech.hearing.whisper.conversion import converted
from voice_host.speech.hearing.whisper.evidence import best_guess, weigh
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

    def recognise(self, samples: Samples, wanted: Wanted) -> Reading:
        search = self._search(samples, wanted)
        return Reading(
            self._tokens.text(search.free.tokens).strip(),
            best_guess(weigh(search, len(samples) / SAMPLE_RATE)),
            search.unfinished > search.free.score - tuning.UNFINISHED_BEHIND_FREE,
        )

    def transcribe(self, samples: Samples) -> str:
        searches = (self._search(part, None) for part in split_at_pauses(samples))
        return " ".join("".join(self._tokens.text(search.free.tokens) for search in searches).split())

    def unknown_words(self, text: str) -> list[str]:
        return []

    def _search(self, samples: Samples, wanted: Wanted | None) -> Search:
        search = Search(Tree(self._network, self._network.encode(samples)), self._tokens, wanted)
        search.run(len(samples) / SAMPLE_RATE)
        return search
