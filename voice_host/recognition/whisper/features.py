"""What speaks for and against a sentence that the search found, as numbers that a calibration weighs."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from rapidfuzz.distance import LCSseq

from voice_host.grammar.automaton import Analysis
from voice_host.grammar.spelling import fold
from voice_host.recognition.fillers import filler_words
from voice_host.recognition.whisper.scoring import Chance
from voice_host.recognition.whisper.search import Path

# No feature goes further than the fit has seen it go.
_MOST_SURPRISE, _MOST_GAIN, _MOST_GAIN_OF_A_WORD, _FURTHEST_BEHIND, _MOST_CHOICES = 150, 6, 4, 20, 300
# The voice's height above the room, from which and up to which `quiet` rises from 0 to 1.
_LOUD_AND_QUIET_ROOM = (12, 32)

Features = dict[str, float]


@dataclass(frozen=True, slots=True)
class Utterance:
    """What Whisper made of the samples with no grammar."""

    language: str
    transcript: str
    score: float
    tokens: int
    no_speech: float
    # How far the voice stands above the room, in dB.
    contrast: float

    @property
    def clarity(self) -> float:
        """The typical probability of a token."""
        return math.exp(self.score / (self.tokens + 1))

    @property
    def quiet(self) -> float:
        return float(np.interp(self.contrast, _LOUD_AND_QUIET_ROOM, (0, 1)))


@dataclass(frozen=True, slots=True)
class Finding:
    """One sentence of the grammar, and its tokens' chances before any sound."""

    path: Path
    analysis: Analysis
    expected: list[Chance]
    # After a primed search, the chances with no prompt: as heard, from the talk on, and before any sound.
    unprimed: tuple[list[Chance], list[Chance]] | None = None


def features_of(finding: Finding, utterance: Utterance) -> Features | None:
    """None if the sentence is all free text."""
    words, marks, end, expected_end = _fixed_words(finding)
    if not words:
        return None
    fillers = filler_words(utterance.language)
    heard, expected = np.array(words).T
    surprise = max(-float(expected.sum()), 0)
    score = float(heard.sum()) + marks
    text = f"{finding.path.after} {finding.path.said}"
    sounds, free_sounds = fillers.sounds(text), fillers.sounds(utterance.transcript)
    shared = LCSseq.similarity(sounds, free_sounds)
    whole_score, unprimed_score, unprimed_surprise = _unprimed(finding)
    behind = min(max(utterance.score - whole_score, 0), _FURTHEST_BEHIND)
    pairs = list(pairwise(fold(finding.path.said).split()))
    return {
        "always": 1,
        # How well the fixed words fit the sound.
        "score": score,
        "log_score": math.log(0.5 - min(score, 0)),
        # How unlikely Whisper finds them before any sound, and how much the sound added to a typical word.
        "surprise": min(surprise, _MOST_SURPRISE),
        "log_surprise": math.log1p(surprise),
        "mean_gain": min(float((heard - expected).mean()), _MOST_GAIN),
        # The same for all words, of which no single one can make up for the others.
        "capped_gain": float(np.minimum(heard - expected, _MOST_GAIN_OF_A_WORD).sum()),
        # A number in digits takes fewer tokens than its words, and so fits too easily.
        "digits": any(map(str.isdigit, finding.path.said)),
        # Whether the speech ends with them, and whether Whisper would end there anyway.
        "end": end,
        "log_end": math.log(0.5 - min(end, 0)),
        "expected_end": expected_end,
        # One of many entries fits by chance more often than one of few.
        "choices": math.log(min(finding.analysis.choices, _MOST_CHOICES)),
        "more_choices": max(math.log(finding.analysis.choices / _MOST_CHOICES), 0),
        "length": math.log1p(len(fillers.sounds(finding.path.said))),
        "no_speech": max(utterance.no_speech, -5),
        # Words like "okay" at either end.
        "padding": min(len(fillers.padding(finding.path.said)), 3),
        # Against the free transcript. The clearer that is, the more a difference counts.
        "behind_free": behind,
        "clearly_behind": behind * utterance.clarity,
        "likeness": 2 * shared / max(len(sounds) + len(free_sounds), 1),
        "clearly_left_out": math.log1p(len(free_sounds) - shared) * utterance.clarity,
        "clearly_longer": math.log1p(max(len(free_sounds) - len(sounds), 0)) * utterance.clarity,
        "clarity": utterance.clarity,
        # In a quiet room a command is heard well, so a difference counts for more there too.
        "quiet": utterance.quiet,
        "quietly_behind": utterance.quiet * math.log1p(behind),
        # Whisper loops, and so finds "card nine, card nine" likely.
        "repeats": len(pairs) - len(set(pairs)),
        # Only where the other scores are primed.
        "unprimed_score": unprimed_score,
        "unprimed_surprise": min(unprimed_surprise, _MOST_SURPRISE),
    }


def _unprimed(finding: Finding) -> tuple[float, float, float]:
    """With no prompt: the score of everything, the score of the fixed words, and their surprise."""
    if not finding.unprimed:
        return finding.path.score, 0, 0
    heard, expected = finding.unprimed
    talk, heard = heard[: -len(expected)], heard[-len(expected) :]
    words = [index for index, step in enumerate(finding.path.steps) if step.has_letters]
    fixed = [index for index, is_free in enumerate(_freedom(finding)) if index in words and not is_free]
    end = heard[words[-1] + 1].end
    whole = sum(chance.token for chance in talk[:-1]) + sum(heard[index].token for index in words) + end
    return (
        whole,
        sum(heard[index].token for index in fixed) + end,
        -sum(expected[index].token for index in fixed),
    )


def _freedom(finding: Finding) -> Iterator[bool]:
    """Whether each step is free text."""
    index = 0
    for step in finding.path.steps:
        yield any(
            start < index + len(step.said) and index < stop for start, stop in finding.analysis.free_spans
        )
        index += len(step.said)


def _fixed_words(finding: Finding) -> tuple[list[list[float]], float, float, float]:
    """Log-probabilities: of each word that the grammar fixed, as heard and before any sound; of the marks
    between the words; of the end; and of the end before any sound.
    """
    words: list[list[float]] = []
    marks = end = 0.0
    last = 0
    within_word = False
    for index, (step, is_free) in enumerate(zip(finding.path.steps, _freedom(finding), strict=True)):
        if not step.has_letters:
            end += step.score
            within_word = within_word and step.said in ("'", "’")
            continue
        marks, end, last = marks + end * (not is_free), 0.0, index
        if not is_free:
            if step.said[0] == " " or not within_word:
                words.append([0.0, 0.0])
            words[-1][0] += step.score
            words[-1][1] += finding.expected[index].token
        within_word = not is_free
    return words, marks, end, -1 if finding.analysis.free_spans else max(finding.expected[last + 1].end, -5)
