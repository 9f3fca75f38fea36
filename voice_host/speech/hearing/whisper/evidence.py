"""From the search's sentences to one meaning, and how far to trust it."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from voice_host.grammar.spelling import fold
from voice_host.grammar.walk import Match
from voice_host.speech.hearing import tuning
from voice_host.speech.hearing.recogniser import Guess
from voice_host.speech.hearing.whisper.search import Path, Search

_MOST_PARSED = 16


@dataclass(frozen=True, slots=True)
class Evidence:
    match: Match
    text: str
    after: str
    may_grow: bool
    has_free_text: bool
    # The log-probability of the words that the grammar fixed, summed over their spellings.
    score: float
    # How far the whole text is behind the one that Whisper chose by itself.
    behind: float
    letters: int
    seconds: float
    steps: tuple = ()

    @property
    def odds(self) -> float:
        return 2 + 0.5 * self.score - 0.5 * self.behind + 0.35 * min(self.letters, 40)


def weigh(search: Search, seconds: float) -> list[Evidence]:
    spellings: defaultdict[tuple[Match, bool], list[tuple[Path, list[tuple[int, int]]]]] = defaultdict(list)
    for path in sorted(search.finished, key=lambda path: -path.score)[:_MOST_PARSED]:
        position = path.grammar.start.after(path.said)
        if position and (match := position.match()):
            spellings[match, bool(path.after)].append((path, position.free_spans()))
    found = []
    for (match, _), paths in spellings.items():
        best, spans = paths[0]
        # A token that was read in two ways counts once.
        scores = {
            (path.after, *(step.token for step in path.steps)): path.score for path, _ in reversed(paths)
        }
        total = float(np.logaddexp.reduce(list(scores.values())))
        score, letters, place = total - best.score, 0, 0
        for step in best.steps:
            if not any(start < place + len(step.said) and place <= end for start, end in spans):
                score += step.score
                letters += len(fold(step.said))
            place += len(step.said)
        text = " ".join(best.said.split()).lstrip(",.!?- ")
        behind = search.free.score - total
        found.append(
            Evidence(
                match,
                text,
                best.after,
                best.state.may_grow,
                bool(spans),
                score,
                behind,
                letters,
                seconds,
                best.steps,
            )
        )
    return found


def best_guess(found: list[Evidence]) -> Guess | None:
    if not found:
        return None

    def rank(evidence: Evidence) -> float:
        loose = tuning.FREE_TEXT_COST * evidence.has_free_text
        return tuning.RIVAL_LETTER_BONUS * evidence.letters - evidence.behind - loose

    best = max(found, key=rank)
    rivals = [
        rank(other)
        for other in found
        if other.match != best.match and not (other.has_free_text and other.match.intent == best.match.intent)
    ]
    lead = rank(best) - max(rivals, default=rank(best) - tuning.BEAM_DEPTH)
    return Guess(best.match, best.text, best.odds, lead, best.may_grow, best.has_free_text, best.after)
