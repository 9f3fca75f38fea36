"""Vosk as a recogniser.

Given a list of phrases, Vosk turns any speech into those words, at full confidence. So each result is
parsed, and is trusted only as far as a second recogniser with no list heard the same.
"""

import contextlib
import json
import subprocess
import sys
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from rapidfuzz import fuzz

from voice_host.audio.types import SAMPLE_RATE, Samples
from voice_host.errors import UserError
from voice_host.grammar.automaton import Grammar, Match, State
from voice_host.grammar.spelling import fold
from voice_host.models.native_paths import native_path
from voice_host.recognition.fillers import filler_words
from voice_host.recognition.recogniser import Hypothesis, Recogniser, Recognition, Request
from voice_host.recognition.segmenter import split_at_pauses
from voice_host.recognition.vosk.phrases import phrase_list, words_of

_UNKNOWN = "[unk]"
_SHORTEST_PART, _LONGEST_WORD = 3, 40
_CLAUSE_GAP = 0.1
# Out of 100.
_SAME_WORD = 80
_PROBE = "import sys, vosk; vosk.KaldiRecognizer(vosk.Model(sys.argv[1]), 16000).FinalResult()"


class _Word(NamedTuple):
    text: str
    start: float
    end: float
    confidence: float


class Vosk(Recogniser):
    has_fixed_vocabulary = True

    def __init__(self, name: str, model: Path, language: str) -> None:
        import vosk

        model = native_path(model)
        _check_model(model)
        # A big model has one fixed graph. It takes a list of phrases with only a warning, and ignores it.
        self._takes_phrases = any(model.rglob("HCLr.fst")) and not any(model.rglob("HCLG.fst"))
        vosk.SetLogLevel(-2)
        self.name = name
        self._fillers = filler_words(language)
        self._model = vosk.Model(str(model))
        self._new_recogniser = partial(vosk.KaldiRecognizer, self._model, SAMPLE_RATE)
        self._free = self._new_recogniser()
        self._pronounce = lru_cache(maxsize=65536)(self._as_known_words)
        self._steered = lru_cache(maxsize=6)(self._steer)

    def recognise(self, samples: Samples, request: Request) -> Recognition:
        free = _decode(self._free, samples)
        transcript = _join(free)
        recogniser = self._steered(request.whole)
        steered = _decode(recogniser, samples) if recogniser and free else []
        found = (self._hypothesis(request.whole, words, free) for words in (steered, free))
        meanings: dict[Match, Hypothesis] = {}
        for hypothesis in filter(None, (*found, self._after_talk(request, free))):
            meanings.setdefault(hypothesis.match, hypothesis)
        beginning = request.whole.start.after(fold(transcript) + " ")
        unfinished = bool(free and beginning and not beginning.is_complete)
        return Recognition(transcript, tuple(meanings.values()), unfinished)

    def transcribe(self, samples: Samples) -> str:
        recogniser = self._new_recogniser()
        return _join([word for part in split_at_pauses(samples) for word in _decode(recogniser, part)])

    def unknown_words(self, text: str) -> list[str]:
        return [word for word in words_of(text) if not self._pronounce(word)]

    def _as_known_words(self, word: str) -> str | None:
        """A compound that the model lacks, such as a German number, is given as its parts."""
        lower = word.lower()
        for form in (lower, word, lower.replace("ß", "ss"), fold(word)):
            if self._model.vosk_model_find_word(form) >= 0:
                return form
        if lower.isalpha() and len(lower) <= _LONGEST_WORD:
            for cut in range(len(lower) - _SHORTEST_PART, _SHORTEST_PART - 1, -1):
                if self._model.vosk_model_find_word(lower[:cut]) >= 0 and (
                    rest := self._pronounce(lower[cut:])
                ):
                    return f"{lower[:cut]} {rest}"
        return None

    def _steer(self, grammar: Grammar) -> Any:
        # An empty list is a segmentation fault.
        if not self._takes_phrases or not (phrases := phrase_list(grammar, self._pronounce)):
            return None
        extras = [word for word in (_UNKNOWN, *sorted(self._fillers.words)) if self._pronounce(word) == word]
        return self._new_recogniser(json.dumps(phrases + extras, ensure_ascii=False))

    def _hypothesis(
        self, grammar: Grammar, words: list[_Word], free: list[_Word], after: str = ""
    ) -> Hypothesis | None:
        said = [word.text for word in words if word.text != _UNKNOWN]
        spoken = self._without_fillers(said)
        for text, state in (*_sentences(grammar, said), *_sentences(grammar, spoken)):
            if not (analysis := grammar.analyse(text)):
                continue
            # Only the recogniser with no list can have heard free text.
            if (spans := analysis.free_spans) and words is not free:
                continue
            letters = len(fold(text)) - sum(end - start for start, end in spans)
            free_confidence = min(word.confidence for word in free)
            odds = _odds(self._agreement(spoken, free), free_confidence, letters)
            if not self._takes_phrases and not spans:
                # With no second opinion, its own confidence has to stand in for one.
                odds -= 12 * (1 - free_confidence)
            # Free text is read back by the host, so a doubtful word in it is no reason to ask.
            confidence = np.clip(1 if spans else min(word.confidence for word in words), 0.01, 0.99)
            lead = float(np.log(confidence / (1 - confidence)))
            return Hypothesis(
                analysis.match, text, odds, lead, bool(state and state.may_grow), bool(spans), after
            )
        return None

    def _agreement(self, spoken: list[str], free: list[_Word]) -> float:
        """From 0 to 1. "To" agrees with "two"."""
        heard = [
            next((other for other in self._fillers.written_for.get(word, ()) if other in spoken), word)
            if word not in spoken
            else word
            for word in self._without_fillers([word.text for word in free])
        ]
        letters = fold("".join(heard))
        agreement = fuzz.ratio(fold("".join(spoken)), letters) / 100
        # Unrelated sentences share half of their letters, and some models force any talk into the list.
        confirmed = sum(fuzz.partial_ratio(fold(word), letters) >= _SAME_WORD for word in spoken)
        return (
            agreement
            if len(spoken) == 1 or 2 * confirmed > len(spoken)
            else agreement * confirmed / len(spoken)
        )

    def _without_fillers(self, words: list[str]) -> list[str]:
        return [word for word in words if fold(word) not in self._fillers.words] or words

    def _after_talk(self, request: Request, free: list[_Word]) -> Hypothesis | None:
        """Vosk writes no full stops, so a gap between two words stands for one."""
        for index in range(1, len(free)):
            if free[index].start - free[index - 1].end < _CLAUSE_GAP:
                continue
            rest = free[index:]
            for grammar in filter(None, (request.last_sentence, request.last_words)):
                if hypothesis := self._hypothesis(grammar, rest, rest, _join(free[:index])):
                    return hypothesis
        return None


def _odds(agreement: float, free_confidence: float, letters: int) -> float:
    """Set by reasoning, not from data. Sure needs both recognisers to agree on most letters."""
    contradicted = agreement < 1 and free_confidence > 0.9
    return 3.5 + 0.1 * min(letters, 20) - 12 * (1 - agreement) * max(free_confidence, 0.5) - 2 * contradicted


def _sentences(grammar: Grammar, words: list[str]) -> list[tuple[str, State | None]]:
    """The words as they are, and joined into compounds where the grammar has them so."""
    if not words:
        return []
    texts = {grammar.start: ""}
    for word in words:
        longer: dict[State, str] = {}
        for state, text in texts.items():
            for gap in (" ", ""):
                if following := state.after(gap + fold(word)):
                    longer.setdefault(following, text + gap + word)
        texts = longer
    complete = [(text.strip(), state) for state, text in texts.items() if state.is_complete]
    return [*complete, (" ".join(words), None)]


def _decode(recogniser: Any, samples: Samples) -> list[_Word]:
    # Vosk's models know ordinary levels only.
    peak = max(float(np.abs(samples).max(initial=0)), 1e-4)
    recogniser.SetWords(True)
    results = []
    for start in range(0, len(samples), SAMPLE_RATE // 4):
        block = samples[start : start + SAMPLE_RATE // 4] * (16384 / peak)
        if recogniser.AcceptWaveform(block.astype("<i2").tobytes()):
            results.append(recogniser.Result())
    results.append(recogniser.FinalResult())
    return [
        _Word(word["word"], word["start"], word["end"], word["conf"])
        for result in results
        for word in json.loads(result).get("result", [])
    ]


def _join(words: list[_Word]) -> str:
    return " ".join(word.text for word in words if word.text != _UNKNOWN)


def _check_model(model: Path) -> None:
    """A cut-off file crashes the process that loads it, so another process tries each new model first."""
    stamp = model / ".checked"
    sizes = str(sorted(file.stat().st_size for file in model.rglob("[!.]*") if file.is_file()))
    with contextlib.suppress(OSError, ValueError):
        if stamp.read_text(encoding="ascii") == sizes:
            return
    probe = subprocess.run([sys.executable, "-P", "-c", _PROBE, model], capture_output=True, check=False)
    if probe.returncode:
        raise UserError(
            f"{model}: Vosk cannot load this model. Delete the folder, and fetch or unpack it again."
        )
    with contextlib.suppress(OSError):
        stamp.write_text(sizes, encoding="ascii")
