"""What speaks for and against a sentence that the search found, as numbers that `tuning.Weights` weigh."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from rapidfuzz.distance import LCSseq

from voice_host.grammar.spelling import fold
from voice_host.recognition import tuning
from voice_host.recognition.fillers import filler_words
from voice_host.recognition.whisper.scoring import Chance
from voice_host.recognition.whisper.search import Step


@dataclass(frozen=True, slots=True)
class Utterance:
    """What Whisper made of the samples with no grammar."""

    language: str
    seconds: float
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
        return float(np.interp(self.contrast, tuning.LOUD_AND_QUIET_ROOM, (0, 1)))


@dataclass(frozen=True, slots=True)
class Finding:
    """One sentence of the grammar."""

    said: str
    # Other talk that came first.
    after: str
    score: float
    steps: tuple[Step, ...]
    expected: list[Chance]
    free_spans: list[tuple[int, int]]
    choices: int
    # After a primed search, the chances with no prompt: as heard, from the talk on, and before any sound.
    unprimed: tuple[list[Chance], list[Chance]] | None = None


def features_of(finding: Finding, utterance: Utterance) -> tuning.Features | None:
    """None if the sentence is all free text."""
    words, marks, end, expected_end = _fixed_words(finding)
    if not words:
        return None
    fillers = filler_words(utterance.language)
    heard, expected = np.array(words).T
    surprise = max(-float(expected.sum()), 0)
    score = float(heard.sum()) + marks
    text = f"{finding.after} {finding.said}"
    sounds, free_sounds = fillers.sounds(text), fillers.sounds(utterance.transcript)
    shared = LCSseq.similarity(sounds, free_sounds)
    whole_score, unprimed_score, unprimed_surprise = _unprimed(finding)
    behind = min(max(utterance.score - whole_score, 0), tuning.FURTHEST_BEHIND)
    pairs = list(pairwise(fold(finding.said).split()))
    padding = len(fillers.padding(finding.said))
    return tuning.Features(
        always=1,
        score=score,
        log_score=math.log(0.5 - min(score, 0)),
        surprise=min(surprise, tuning.MOST_SURPRISE),
        log_surprise=math.log1p(surprise),
        mean_gain=min(float((heard - expected).mean()), tuning.MOST_GAIN),
        capped_gain=float(np.minimum(heard - expected, tuning.MOST_GAIN_OF_A_WORD).sum()),
        digits=any(map(str.isdigit, finding.said)),
        end=end,
        log_end=math.log(0.5 - min(end, 0)),
        expected_end=expected_end,
        choices=math.log(min(finding.choices, tuning.MOST_CHOICES)),
        more_choices=max(math.log(finding.choices / tuning.MOST_CHOICES), 0),
        length=math.log1p(len(fillers.sounds(finding.said))),
        no_speech=max(utterance.no_speech, -5),
        padding=min(padding, 3),
        behind_free=behind,
        clearly_behind=behind * utterance.clarity,
        likeness=2 * shared / max(len(sounds) + len(free_sounds), 1),
        clearly_left_out=math.log1p(len(free_sounds) - shared) * utterance.clarity,
        clearly_longer=math.log1p(max(len(free_sounds) - len(sounds), 0)) * utterance.clarity,
        clarity=utterance.clarity,
        quiet=utterance.quiet,
        quietly_behind=utterance.quiet * math.log1p(behind),
        repeats=len(pairs) - len(set(pairs)),
        unprimed_score=unprimed_score,
        unprimed_surprise=min(unprimed_surprise, tuning.MOST_SURPRISE),
    )


def _unprimed(finding: Finding) -> tuple[float, float, float]:
    """With no prompt: the score of everything, the score of the fixed words, and their surprise."""
    if not finding.unprimed:
        return finding.score, 0, 0
    heard, expected = finding.unprimed
    talk, heard = heard[: -len(expected)], heard[-len(expected) :]
    words = [index for index, step in enumerate(finding.steps) if step.has_letters]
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
    place = 0
    for step in finding.steps:
        yield any(start < place + len(step.said) and place < stop for start, stop in finding.free_spans)
        place += len(step.said)


def _fixed_words(finding: Finding) -> tuple[list[list[float]], float, float, float]:
    """Log-probabilities: of each word that the grammar fixed, as heard and before any sound; of the marks
    between the words; of the end; and of the end before any sound.
    """
    words: list[list[float]] = []
    marks = end = 0.0
    last = 0
    within_word = False
    for index, (step, is_free) in enumerate(zip(finding.steps, _freedom(finding), strict=True)):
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
    return words, marks, end, -1 if finding.free_spans else max(finding.expected[last + 1].end, -5)
