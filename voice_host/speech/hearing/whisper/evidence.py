"""From the search's sentences to one meaning, and how far to trust it."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass, replace

import numpy as np

from voice_host.grammar.spelling import fold
from voice_host.grammar.walk import Match, Position
from voice_host.speech.hearing import tuning
from voice_host.speech.hearing.recogniser import Guess
from voice_host.speech.hearing.whisper.expectedness import Expected, Expectedness
from voice_host.speech.hearing.whisper.search import Path, Search, spoken_letters

_MOST_PARSED, _MOST_WEIGHED, _MOST_OF_A_MEANING = 16, 7, 2


@dataclass(frozen=True, slots=True)
class Evidence:
    """One expected sentence that may have been said."""

    match: Match
    text: str
    after: str
    may_grow: bool
    has_free_text: bool
    # None if it is all free text.
    signs: tuning.Signs | None
    no_speech: float

    @property
    def odds(self) -> float:
        if not self.signs:
            return tuning.ANY_WORDS_ODDS if self.no_speech < tuning.NO_SPEECH else -math.inf
        odds = sum(weight * sign for weight, sign in zip(tuning.WEIGHTS, self.signs, strict=True))
        return odds - tuning.FREE_TEXT_COST * self.has_free_text


def weigh(search: Search, expectedness: Expectedness, seconds: float) -> list[Evidence]:
    chosen: list[tuple[Path, Position, Match]] = []
    counts: Counter[Match] = Counter()
    for path in _by_words(search.finished)[:_MOST_PARSED]:
        position = path.grammar.start.after(path.said)
        if position and (match := position.match()) and counts[match] < _MOST_OF_A_MEANING:
            counts[match] += 1
            chosen.append((path, position, match))
            if len(chosen) == _MOST_WEIGHED:
                break
    expected = expectedness.of([tuple(step.token for step in path.steps) for path, _, _ in chosen])
    return [
        Evidence(
            match,
            " ".join(path.said.split()).lstrip(",.!?- "),
            path.after,
            path.state.may_grow,
            bool(position.free_spans()),
            _signs(path, position, prior, seconds, search.no_speech),
            search.no_speech,
        )
        for (path, position, match), prior in zip(chosen, expected, strict=True)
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


def _signs(
    path: Path, position: Position, prior: list[Expected], seconds: float, no_speech: float
) -> tuning.Signs | None:
    spans = position.free_spans()
    # For each word that the grammar fixed: its log-probability, and the same before any sound.
    words: list[list[float]] = []
    marks = end = 0.0
    place = last = 0
    within_word = False
    for index, (step, expected) in enumerate(zip(path.steps, prior, strict=True)):
        is_free = any(start < place + len(step.said) and place < stop for start, stop in spans)
        place += len(step.said)
        if not any(map(str.isalnum, step.said)):
            end += step.score
            within_word = within_word and step.said in ("'", "’")
            continue
        marks, end, last = marks + end * (not is_free), 0.0, index
        if not is_free:
            if step.said[0] == " " or not within_word:
                words.append([0.0, 0.0])
            words[-1][0] += step.score
            words[-1][1] += expected.token
        within_word = not is_free
    if not words:
        return None
    heard, expected_ = np.array(words).T
    surprise = max(-float(expected_.sum()), 0)
    score = float(heard.sum()) + marks
    return tuning.Signs(
        always=1,
        score=score,
        log_score=math.log(0.5 - min(score, 0)),
        surprise=min(surprise, tuning.MOST_SURPRISE),
        log_surprise=math.log1p(surprise),
        mean_gain=min(float((heard - expected_).mean()), tuning.MOST_GAIN),
        worst_word=float(heard.min()),
        end=end,
        log_end=math.log(0.5 - min(end, 0)),
        expected_end=max(prior[last + 1].end, -5) if not spans else -1,
        choices=math.log(position.choices()),
        slowness=_slowness(path, seconds) ** 2,
        no_speech=max(no_speech, -5),
    )


def _slowness(path: Path, seconds: float) -> float:
    """The logarithm of how many times longer the speech lasted than these words take."""
    letters = spoken_letters(path.after + path.said) + 2
    spoken = max(seconds - tuning.LEAD_IN - tuning.LEAD_OUT, 0.1)
    return max(math.log(spoken * tuning.LETTERS_A_SECOND / letters), 0)


def sounds_unfinished(search: Search, seconds: float) -> bool:
    return any(
        path.rank > tuning.UNFINISHED_RANK and _slowness(path, seconds) < 1 for path in search.unfinished
    )


def _swallows(first: Evidence, later: Evidence) -> bool:
    """Whether free text runs on over a later sentence that opens free text of another kind."""
    return (
        first.has_free_text
        and later.has_free_text
        and len(later.after) > len(first.after)
        and later.match.intent != first.match.intent
        and later.odds >= tuning.SURE_ODDS
    )


def best_guess(found: list[Evidence]) -> Guess | None:
    meanings: defaultdict[Match, list[Evidence]] = defaultdict(list)
    for evidence in sorted(found, key=lambda evidence: -evidence.odds):
        if evidence.odds > -math.inf and not any(_swallows(evidence, other) for other in found):
            meanings[evidence.match].append(evidence)
    if not meanings:
        return None
    odds = {match: float(np.logaddexp.reduce([way.odds for way in ways])) for match, ways in meanings.items()}
    best = meanings[max(odds, key=lambda match: odds[match])][0]
    # Free text is read back by the host, so another spelling of it is no reason to ask.
    rivals = [
        odds[match]
        for match, (other, *_) in meanings.items()
        if match != best.match and not (other.has_free_text and match.intent == best.match.intent)
    ]
    lead = odds[best.match] - float(np.logaddexp.reduce([*rivals, odds[best.match] - tuning.QUICK.depth]))
    return Guess(best.match, best.text, odds[best.match], lead, best.may_grow, best.has_free_text, best.after)
