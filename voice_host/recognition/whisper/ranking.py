"""From the search's sentences to one meaning, and how far to trust it."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from voice_host.grammar.automaton import Analysis, Match
from voice_host.grammar.spelling import fold
from voice_host.recognition import tuning
from voice_host.recognition.recogniser import Hypothesis
from voice_host.recognition.whisper.features import Finding, Utterance, features_of
from voice_host.recognition.whisper.scoring import Scorer
from voice_host.recognition.whisper.search import Path, Search, spoken_letters

_MOST_PARSED, _MOST_WEIGHED, _MOST_OF_A_MEANING = 20, 9, 2


@dataclass(frozen=True)
class Candidate:
    """One expected sentence that may have been said."""

    match: Match
    may_grow: bool
    finding: Finding
    utterance: Utterance

    @property
    def has_free_text(self) -> bool:
        return bool(self.finding.free_spans)

    @property
    def is_primed(self) -> bool:
        return self.finding.unprimed is not None

    @cached_property
    def features(self) -> tuning.Features | None:
        return features_of(self.finding, self.utterance)

    @property
    def _weights(self) -> tuning.Weights:
        return tuning.PRIMED if self.is_primed else tuning.UNPRIMED

    @property
    def odds(self) -> float:
        """That this was said, rather than talk."""
        if not self.features:
            return tuning.ANY_WORDS_ODDS if self.utterance.no_speech < tuning.NO_SPEECH else -math.inf
        return self._weighed(self.features, self._weights.against_talk)

    @property
    def standing(self) -> float:
        """Among the sentences found in the same speech. Only differences mean anything."""
        return self._weighed(self.features, self._weights.among_sentences) if self.features else -math.inf

    def _weighed(self, features: tuning.Features, weights: tuple[float, ...]) -> float:
        return float(np.dot(weights, features)) - tuning.FREE_TEXT_COST * self.has_free_text


class Scorers(NamedTuple):
    # Of a mumble, with the search's own prompt.
    expected: Scorer
    # After a primed search: of the speech and of a mumble, both with no such prompt.
    unprimed: tuple[Scorer, Scorer] | None = None


def weigh(finished: list[Path], scorers: Scorers, utterance: Utterance) -> list[Candidate]:
    chosen: list[tuple[Path, Analysis]] = []
    counts: Counter[Match] = Counter()
    for path in _by_words(finished)[:_MOST_PARSED]:
        if (analysis := path.grammar.analyse(path.said)) and counts[analysis.match] < _MOST_OF_A_MEANING:
            counts[analysis.match] += 1
            chosen.append((path, analysis))
            if len(chosen) == _MOST_WEIGHED:
                break
    sentences = [tuple(step.token for step in path.steps) for path, _ in chosen]
    findings = [
        Finding(path.said, path.after, path.score, path.steps, prior, analysis.free_spans, analysis.choices)
        for (path, analysis), prior in zip(chosen, scorers.expected.of(sentences), strict=True)
    ]
    if scorers.unprimed:
        speech, mumble = scorers.unprimed
        whole = [path.after_tokens + tokens for (path, _), tokens in zip(chosen, sentences, strict=True)]
        findings = [
            replace(finding, unprimed=(heard, prior))
            for finding, heard, prior in zip(findings, speech.of(whole), mumble.of(sentences), strict=True)
        ]
    return [
        Candidate(analysis.match, path.state.may_grow, finding, utterance)
        for (path, analysis), finding in zip(chosen, findings, strict=True)
    ]


def _by_words(finished: list[Path]) -> list[Path]:
    """Best first. Paths that differ only in marks and letter case are summed."""
    groups: defaultdict[tuple[str, str, bool], list[Path]] = defaultdict(list)
    for path in sorted(finished, key=lambda path: -path.score):
        groups[fold(path.said), path.after, path.state.loose].append(path)
    summed = []
    for best, *others in groups.values():
        gain = math.log1p(sum(math.exp(other.score - best.score) for other in others))
        end = best.steps[-1]._replace(score=best.steps[-1].score + gain)
        summed.append(replace(best, score=best.score + gain, steps=(*best.steps[:-1], end)))
    return sorted(summed, key=lambda path: -path.rank)


def sounds_unfinished(search: Search, seconds: float) -> bool:
    least_letters = (
        (seconds - tuning.LEAD_IN - tuning.LEAD_OUT) * tuning.LETTERS_A_SECOND * tuning.SLOWEST_SPEECH
    )
    return any(
        path.rank > tuning.UNFINISHED_RANK and spoken_letters(path.said) + 2 > least_letters
        for path in search.unfinished
    )


def _swallows(first: Candidate, later: Candidate) -> bool:
    """Whether free text runs on over a later sentence that opens free text of another kind."""
    return (
        first.has_free_text
        and later.has_free_text
        and len(later.finding.after) > len(first.finding.after)
        and later.match.intent != first.match.intent
        and later.odds >= tuning.SURE_ODDS
    )


def _garbles(free: Candidate, listed: Candidate) -> bool:
    """Whether free text only misspells an entry of a list, as "use pleaser" does "use Cleo"."""
    return (
        free.has_free_text
        and not listed.has_free_text
        and bool(listed.match.slots)
        and listed.match.intent == free.match.intent
        and listed.finding.score > free.finding.score - tuning.LISTED_BEHIND_FREE_TEXT
        and listed.odds >= tuning.ASK_ODDS
    )


def _is_rival(other: Candidate, best: Candidate) -> bool:
    """Free text is read back by the host, so another spelling of it, or none of it, is no reason to ask."""
    if other.match.intent != best.match.intent:
        return True
    is_left_out = best.has_free_text and not other.match.slots
    return other.match != best.match and not (other.has_free_text or is_left_out)


def best_guess(found: list[Candidate]) -> Hypothesis | None:
    kept = [
        candidate
        for candidate in found
        if candidate.odds > -math.inf
        and not any(_swallows(candidate, other) or _garbles(candidate, other) for other in found)
    ]
    if not kept:
        return None
    # Primed and unprimed scores can be compared only by their odds against talk.
    firsts = {item.is_primed: item for item in sorted(kept, key=lambda candidate: candidate.standing)}

    def odds_of(candidate: Candidate) -> float:
        first = firsts[candidate.is_primed]
        return first.odds + candidate.standing - first.standing if candidate.features else candidate.odds

    meanings: defaultdict[Match, list[Candidate]] = defaultdict(list)
    for candidate in sorted(kept, key=odds_of, reverse=True):
        meanings[candidate.match].append(candidate)
    odds = {match: float(np.logaddexp.reduce([*map(odds_of, ways)])) for match, ways in meanings.items()}
    best = meanings[max(odds, key=lambda match: odds[match])][0]
    rivals = [odds[match] for match, (other, *_) in meanings.items() if _is_rival(other, best)]
    lead = odds[best.match] - float(np.logaddexp.reduce([*rivals, odds[best.match] - tuning.QUICK.depth]))
    lead -= tuning.LEAD_LOST_IN_NOISE * (1 - best.utterance.quiet)
    text = " ".join(best.finding.said.split()).lstrip(",.!?- ")
    return Hypothesis(
        best.match, text, best.odds, lead, best.may_grow, best.has_free_text, best.finding.after
    )
