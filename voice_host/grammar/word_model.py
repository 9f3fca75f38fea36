"""Which word is likely to follow which at one moment. A recogniser leans on it where the sound is unclear.

It is a model of word pairs. A class, such as "<name>", stands for any of its members, so what was counted
with some names and cards holds for all others.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise

# Before the first word, and after the last.
EDGE = ""
# By word or class: what has followed it, and how often.
Pairs = Mapping[str, Mapping[str, int]]

# The more different words have followed one, the more of its chance goes to those that have not.
_UNSEEN_FOR_EACH_SEEN = 1.5
# After a word of a text, the chance that the text goes on.
_GOES_ON = 0.4


def count_pairs(sentences: Iterable[Sequence[str]]) -> dict[str, Counter[str]]:
    pairs: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for words in sentences:
        for word, following in pairwise([EDGE, *words, EDGE]):
            pairs[word][following] += 1
    return dict(pairs)


class WordModel:
    def __init__(
        self,
        sources: Sequence[tuple[float, Pairs]],
        classes: Mapping[str, Mapping[str, float]],
        texts: Iterable[Sequence[str]],
        topics: Sequence[str] = (),
    ) -> None:
        """`sources` are weighted. `classes` has each member's chance. `texts` may be read from any word."""
        # The wake word, and the few names and captions that the talk is about, as written.
        self.topics = topics
        self._sources = sources
        self._classes = classes
        self._class_of = {word: name for name, members in classes.items() for word in members}
        self._texts = count_pairs(texts)
        counts: defaultdict[str, float] = defaultdict(float)
        for weight, pairs in sources:
            for following in pairs.values():
                for word, count in following.items():
                    counts[word] += weight * count
        self._alone = _Words(self._spelt_out(counts, 1 / (sum(counts.values()) or 1)))
        self._after = lru_cache(maxsize=512)(self._make_after)

    def chance(self, before: str, word: str) -> float:
        seen, unseen = self._after(before)
        return seen.chances.get(word, 0.0) + unseen * self._alone.chances.get(word, 0.0)

    def chance_of_beginning(self, before: str, letters: str) -> float:
        """Of all words that start so."""
        seen, unseen = self._after(before)
        return seen.starting(letters) + unseen * self._alone.starting(letters)

    def _make_after(self, before: str) -> tuple["_Words", float]:
        """The words that have been seen after it, and the chance that is left for any word."""
        counts: defaultdict[str, float] = defaultdict(float)
        unseen = 0.0
        for weight, pairs in self._sources:
            following = pairs.get(self._class_of.get(before, before), {})
            unseen += weight * len(following) * _UNSEEN_FOR_EACH_SEEN
            for word, count in following.items():
                counts[word] += weight * count
        total = sum(counts.values()) + unseen
        read_on = {word: count for word, count in self._texts.get(before, {}).items() if before and word}
        share = 1 - _GOES_ON * bool(read_on)
        chances = self._spelt_out(counts, share / (total or 1))
        for word, count in read_on.items():
            chances[word] += _GOES_ON * count / sum(read_on.values())
        return _Words(chances), share * (unseen / total if total else 1)

    def _spelt_out(self, counts: Mapping[str, float], scale: float) -> defaultdict[str, float]:
        chances: defaultdict[str, float] = defaultdict(float)
        for word, count in counts.items():
            for member, share in self._classes.get(word, {word: 1.0}).items():
                chances[member] += scale * count * share
        return chances


class _Words:
    def __init__(self, chances: Mapping[str, float]) -> None:
        self.chances = chances
        self._sorted = sorted(chances)
        self._sums = [0.0, *accumulate(map(chances.__getitem__, self._sorted))]

    def starting(self, letters: str) -> float:
        first = bisect_left(self._sorted, letters)
        return self._sums[bisect_left(self._sorted, letters + "\U0010ffff", first)] - self._sums[first]
