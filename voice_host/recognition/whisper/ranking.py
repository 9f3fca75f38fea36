"""From the search's sentences to ranked meanings, and how far to trust each."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass, replace

import numpy as np

from voice_host.grammar.automaton import Analysis, Match
from voice_host.grammar.spelling import fold
from voice_host.recognition.recogniser import Hypothesis
from voice_host.recognition.tuning import ASK_ODDS, LEAD_IN, LEAD_OUT, SURE_ODDS
from voice_host.recognition.whisper import tuning
from voice_host.recognition.whisper.calibration import Calibration
from voice_host.recognition.whisper.features import Features, Finding, Utterance, features_of
from voice_host.recognition.whisper.scoring import Chance, Scorer
from voice_host.recognition.whisper.search import Path, Search, spoken_letters

_MOST_PARSED, _MOST_WEIGHED, _MOST_OF_A_MEANING = 20, 9, 2


@dataclass(frozen=True)
class Candidate:
    """One expected sentence that may have been said."""

    match: Match
    finding: Finding
    # None if it is all free text.
    features: Features | None
    # Among the sentences found in the same speech. Only differences mean anything.
    standing: float
    # That this was said, rather than talk.
    odds: float

    @property
    def has_free_text(self) -> bool:
        return bool(self.finding.analysis.free_spans)

    @property
    def is_primed(self) -> bool:
        return self.finding.unprimed is not None


def weigh(
    finished: list[Path],
    utterance: Utterance,
    calibration: Calibration,
    expected: Scorer,
    unprimed: tuple[Scorer, Scorer] | None = None,
) -> list[Candidate]:
    """`expected` scores a mumble with the search's prompt. `unprimed` scores speech and mumble with none."""
    chosen: list[tuple[Path, Analysis]] = []
    counts: Counter[Match] = Counter()
    for path in _by_words(finished)[:_MOST_PARSED]:
        if (analysis := path.grammar.analyse(path.said)) and counts[analysis.match] < _MOST_OF_A_MEANING:
            counts[analysis.match] += 1
            chosen.append((path, analysis))
            if len(chosen) == _MOST_WEIGHED:
                break
    sentences = [tuple(step.token for step in path.steps) for path, _ in chosen]
    plain: list[tuple[list[Chance], list[Chance]] | None] = [None] * len(chosen)
    if unprimed:
        whole = [path.after_tokens + tokens for (path, _), tokens in zip(chosen, sentences, strict=True)]
        plain = list(zip(unprimed[0].of(whole), unprimed[1].of(sentences), strict=True))
    candidates = []
    for (path, analysis), prior, chances in zip(chosen, expected.of(sentences), plain, strict=True):
        finding = Finding(path, analysis, prior, chances)
        standing = odds = -math.inf
        if features := features_of(finding, utterance):
            sums = np.dot(list(features.values()), [calibration.weights[name] for name in features])
            standing, odds = (sums[2:] if unprimed else sums[:2]).tolist()
        elif utterance.no_speech < calibration.no_speech:
            odds = calibration.any_words_odds
        cost = calibration.free_text_cost * bool(features and analysis.free_spans)
        candidates.append(Candidate(analysis.match, finding, features, standing - cost, odds - cost))
    return candidates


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
    least_letters = (seconds - LEAD_IN - LEAD_OUT) * tuning.LETTERS_A_SECOND * tuning.SLOWEST_SPEECH
    return any(
        path.rank > tuning.UNFINISHED_RANK and spoken_letters(path.said) + 2 > least_letters
        for path in search.unfinished
    )


def _swallows(first: Candidate, later: Candidate) -> bool:
    """Whether free text runs on over a later sentence that opens free text of another kind."""
    return (
        first.has_free_text
        and later.has_free_text
        and len(later.finding.path.after) > len(first.finding.path.after)
        and later.match.intent != first.match.intent
        and later.odds >= SURE_ODDS
    )


def _garbles(free: Candidate, listed: Candidate, calibration: Calibration) -> bool:
    """Whether free text only misspells an entry of a list, as "use pleaser" does "use Cleo"."""
    return (
        free.has_free_text
        and not listed.has_free_text
        and bool(listed.match.slots)
        and listed.match.intent == free.match.intent
        and listed.finding.path.score > free.finding.path.score - calibration.listed_behind_free_text
        and listed.odds >= ASK_ODDS
    )


def _is_rival(other: Candidate, best: Candidate) -> bool:
    """Free text is read back by the host, so another spelling of it, or none of it, is no reason to ask."""
    if other.match.intent != best.match.intent:
        return True
    is_left_out = best.has_free_text and not other.match.slots
    return other.match != best.match and not (other.has_free_text or is_left_out)


def rank(found: list[Candidate], utterance: Utterance, calibration: Calibration) -> tuple[Hypothesis, ...]:
    kept = [
        candidate
        for candidate in found
        if candidate.odds > -math.inf
        and not any(_swallows(candidate, other) or _garbles(candidate, other, calibration) for other in found)
    ]
    # Primed and unprimed scores can be compared only by their odds against talk.
    firsts = {item.is_primed: item for item in sorted(kept, key=lambda candidate: candidate.standing)}

    def odds_of(candidate: Candidate) -> float:
        first = firsts[candidate.is_primed]
        return first.odds + candidate.standing - first.standing if candidate.features else candidate.odds

    meanings: defaultdict[Match, list[Candidate]] = defaultdict(list)
    for candidate in sorted(kept, key=odds_of, reverse=True):
        meanings[candidate.match].append(candidate)
    odds = {match: float(np.logaddexp.reduce([*map(odds_of, ways)])) for match, ways in meanings.items()}
    ranked = []
    for match in sorted(odds, key=lambda match: -odds[match]):
        best = meanings[match][0]
        rivals = [odds[other.match] for other, *_ in meanings.values() if _is_rival(other, best)]
        lead = odds[match] - float(np.logaddexp.reduce([*rivals, odds[match] - tuning.QUICK.depth]))
        lead -= calibration.lead_lost_in_noise * (1 - utterance.quiet)
        path = best.finding.path
        text = " ".join(path.said.split()).lstrip(",.!?- ")
        ranked.append(
            Hypothesis(match, text, best.odds, lead, path.state.may_grow, best.has_free_text, path.after)
        )
    return tuple(ranked)
