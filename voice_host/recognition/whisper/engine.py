"""Whisper as a recogniser."""

import pathlib
from dataclasses import replace
from functools import lru_cache, partial
from itertools import accumulate

from voice_host.audio.types import SAMPLE_RATE, Samples
from voice_host.errors import UserError
from voice_host.grammar.automaton import Grammar
from voice_host.grammar.examples import examples
from voice_host.grammar.spelling import fold
from voice_host.grammar.word_model import WordModel
from voice_host.recognition.fillers import FillerWords
from voice_host.recognition.recogniser import HeardWording, Hypothesis, Recogniser, Recognition, Request
from voice_host.recognition.segmenter import contrast, roughened, split_at_pauses
from voice_host.recognition.tuning import CLEAR_ODDS, SURE_LEAD
from voice_host.recognition.whisper import tuning
from voice_host.recognition.whisper.calibration import load_calibration
from voice_host.recognition.whisper.conversion import converted
from voice_host.recognition.whisper.features import Utterance
from voice_host.recognition.whisper.guided import GuidedSearch, wordings_of
from voice_host.recognition.whisper.network import TOKENS, Encoded, Network, Tree
from voice_host.recognition.whisper.ranking import Candidate, rank, sounds_unfinished, weigh
from voice_host.recognition.whisper.scoring import Scorer, mumble
from voice_host.recognition.whisper.search import Path, Search
from voice_host.recognition.whisper.shortlist import shortlist
from voice_host.recognition.whisper.tokens import Tokens


class Whisper(Recogniser):
    def __init__(self, name: str, model: pathlib.Path, language: str) -> None:
        self.name = name
        self._calibration = load_calibration(name)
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
        self._scorer = partial(Scorer, self._network, self._tokens)
        self._mumble = self._network.encode(mumble())
        self._expected = self._scorer(self._mumble, self._tokens.prompt)
        self._primed = lru_cache(maxsize=4)(self._prime)

    def recognise(self, samples: Samples, request: Request) -> Recognition:
        return self.examine(samples, request)[0]

    def examine(self, samples: Samples, request: Request) -> tuple[Recognition, list[Candidate]]:
        """With every sentence that was found, for fitting a calibration."""
        audio = self._network.encode(roughened(samples) if request.thorough else samples)
        seconds = len(samples) / SAMPLE_RATE
        prompt, beam = self._tokens.prompt, tuning.THOROUGH if request.thorough else tuning.QUICK
        plain = search = self._search(audio, prompt, seconds, None if request.thorough else request, beam)
        transcript, free = self._tokens.text(plain.free.tokens).strip(), plain.free
        utterance = Utterance(
            self._language, transcript, free.score, len(free.tokens), plain.no_speech, contrast(samples)
        )
        finished = plain.finished
        if _may_have_missed(plain, seconds) and (
            sentences := shortlist(request.whole, transcript, self._language, beam)
        ):
            more = self._search(audio, prompt, seconds, Request(sentences), tuning.SHORTLIST).finished
            finished = finished + _new_paths(more, finished, request.whole)
        found = weigh(finished, utterance, self._calibration, self._expected)
        if request.thorough:
            primed, expected = self._primed(request.whole)
            search = self._search(audio, primed, seconds, request, beam)
            # Primed, Whisper finds commands in laughter too, so each find is also scored with no priming.
            unprimed = (self._scorer(audio, prompt), self._expected)
            found += weigh(search.finished, utterance, self._calibration, expected, unprimed)
        ranked, unclear = (
            rank(found, utterance, self._calibration),
            utterance.clarity < self._calibration.unclear,
        )
        words = self._transcript(plain)
        wordings: tuple[HeardWording, ...] = ()
        if request.expected_words and words and not _is_clear(ranked, words, self._tokens.fillers):
            wordings = self._wordings(audio, request.expected_words(), free.tokens)
        return Recognition(words, ranked, sounds_unfinished(search, seconds), unclear, wordings), found

    def _wordings(self, audio: Encoded, model: WordModel, free: list[int]) -> tuple[HeardWording, ...]:
        tokens, topics = self._tokens, ", ".join(model.topics)
        prompt = tokens.primed(f" {topics}.", tuning.PRIMING_TOKENS) if topics else tokens.prompt
        paths = GuidedSearch(Tree(self._network, audio), tokens, model, tokens.text(free)).run(prompt)
        return wordings_of(paths, free, self._scorer(audio, tokens.prompt), tokens)

    def _prime(self, grammar: Grammar) -> tuple[list[int], Scorer]:
        sentences, words = examples(grammar)
        lengths = accumulate(map(len, words))
        listed = ", ".join(
            word for word, end in zip(words, lengths, strict=True) if end <= tuning.PRIMING_LETTERS
        )
        text = "".join(f" {part[0].upper()}{part[1:]}." for part in (listed, *sentences) if part)
        prompt = self._tokens.primed(text, tuning.PRIMING_TOKENS)
        return prompt, self._scorer(self._mumble, prompt)

    def _transcript(self, search: Search) -> str:
        # To a clatter or a laugh Whisper says "Thank you."
        is_noise = (
            search.no_speech > self._calibration.no_speech
            and search.free.score < -len(search.free.tokens) - 1
        )
        return "" if is_noise else self._tokens.text(search.free.tokens).strip()

    def transcribe(self, samples: Samples) -> str:
        encode, prompt = self._network.encode, self._tokens.prompt
        parts = ((encode(part), len(part) / SAMPLE_RATE) for part in split_at_pauses(samples))
        searches = (self._search(audio, prompt, seconds, None, tuning.QUICK) for audio, seconds in parts)
        return " ".join(filter(None, map(self._transcript, searches)))

    def _search(
        self, audio: Encoded, prompt: list[int], seconds: float, request: Request | None, beam: tuning.Beam
    ) -> Search:
        search = Search(Tree(self._network, audio), self._tokens, prompt, request, seconds, beam)
        search.run()
        return search


def _is_clear(ranked: tuple[Hypothesis, ...], transcript: str, fillers: FillerWords) -> bool:
    """An expected sentence accounts for all that was said."""
    # "Catch-up" is one word of the sentence, misheard.
    heard = fillers.spoken_words(transcript.replace("-", ""))
    return any(
        best.odds >= CLEAR_ODDS
        and best.lead >= SURE_LEAD
        and len(heard) <= len(fillers.spoken_words(f"{best.after} {best.text}"))
        for best in ranked[:1]
    )


def _may_have_missed(search: Search, seconds: float) -> bool:
    is_near = any(path.score > search.free.score - tuning.NEAR_FREE for path in search.finished)
    return seconds <= tuning.LONGEST_SHORTLISTED and not is_near


def _new_paths(shortlisted: list[Path], finished: list[Path], grammar: Grammar) -> list[Path]:
    """Those that the first search did not find, as paths of its grammar."""
    known = {fold(path.said) for path in finished}
    return [
        replace(path, grammar=grammar, state=state)
        for path in shortlisted
        if (said := fold(path.said)) not in known and (state := grammar.start.after(said))
    ]
