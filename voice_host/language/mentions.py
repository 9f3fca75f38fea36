"""Finds the numbers, players, cards and terms that a free sentence mentions."""

import re
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from voice_host.engine.cards import GAP
from voice_host.engine.common_offers import MOST_NAME_WORDS
from voice_host.engine.messages import Value
from voice_host.engine.offers import Captions, Choices, Names, Openings, Terms, Words
from voice_host.grammar.sounds import sound_key
from voice_host.grammar.spelling import fold
from voice_host.grammar.vocabulary import Lists, Vocabulary
from voice_host.language.facts import facts_of
from voice_host.language.phrasebook import proper_name
from voice_host.language.references import CaptionIndex
from voice_host.language.word_classes import word_classes

# Up to here, a list is what lies on the table or sits around it, and a loose likeness is enough.
FEW = 16
_LONGEST_ENTRY = 5
_LONGEST_NEW_WORDS = 4
_LONGEST_LEAD_IN = 7
_SHORTEST_PART = 4
_SOUNDS_ALIKE = 80
_READS_ALIKE = 84
_FEWEST_READ_WORDS = 3
_WORD_OR_MARK = re.compile(r"[^\W_]+(?:['’`´][^\W_]+)*|[.!?…]+|[,;:–—]|\s-\s")


@dataclass(frozen=True, slots=True)
class Word:
    folded: str
    written: str
    # Where it starts in the text.
    offset: int
    # What follows it: "", "," or, at a sentence's end, "." or "?".
    mark: str = ""


@dataclass(frozen=True, slots=True)
class Mention:
    start: int
    end: int
    # By list: what it stands for, and how it was named, as "ordinal" or "part of a caption".
    values: dict[str, tuple[Value, str]] = field(default_factory=dict, hash=False)
    possessive: bool = False


def words_in(text: str) -> list[Word]:
    words: list[Word] = []
    for found in _WORD_OR_MARK.finditer(text):
        if folded := fold(found[0]).replace(" ", ""):
            words.append(Word(folded, found[0], found.start()))
        elif words:
            mark = "?" if "?" in found[0] else "." if found[0][-1] in ".!" and ".." not in found[0] else ","
            words[-1] = replace(words[-1], mark=mark)
    return words


class MentionFinder:
    """`everyday` holds the words that people say anyway, which are taken for no misspelt name or caption."""

    def __init__(
        self, choices: Mapping[str, Choices], lists: Lists, language: str, everyday: Container[str]
    ) -> None:
        self._choices = choices
        self._lists = lists
        self._language = language
        self._facts = facts_of(language)
        self._everyday = everyday

    def mentions(self, words: Sequence[Word]) -> list[Mention]:
        """In order. Of two that overlap the longer stands, so "forty two" mentions no "two"."""
        merged: dict[tuple[int, int], Mention] = {}
        runs = list(self._runs(words))
        for name in self._lists:
            for start, end, value, how, possessive in self._of_list(name, words, runs):
                known = merged.get((start, end)) or Mention(start, end)
                known.values.setdefault(name, (value, how))
                merged[start, end] = replace(known, possessive=possessive or known.possessive)
        chosen: list[Mention] = []
        for mention in sorted(merged.values(), key=lambda one: (one.start - one.end, one.start)):
            if all(mention.end <= other.start or other.end <= mention.start for other in chosen):
                chosen.append(mention)
            elif longer := next((other for other in chosen if other.start == mention.start), None):
                # "Green one" is a word for the aphid, and says the colour too.
                terms = {name: value for name, value in mention.values.items() if value[1] == "term"}
                longer.values.update(terms | longer.values)
        return sorted(chosen, key=lambda mention: mention.start)

    def new_words(self, words: Sequence[Word], mentions: Sequence[Mention]) -> list[Mention]:
        """Runs of words that are neither everyday words nor mentions. A newcomer's name would be one."""
        # "Annie" may be a slip for Anna, or her new name.
        exact = (one for one in mentions if any(how != "alike name" for _, how in one.values.values()))
        taken = {at for mention in exact for at in range(mention.start, mention.end)}
        runs: list[list[int]] = []
        for at, word in enumerate(words):
            if at in taken or word.folded in self._everyday or word.folded.isdigit():
                continue
            if runs and runs[-1][-1] == at - 1 and not words[at - 1].mark:
                runs[-1].append(at)
            else:
                runs.append([at])
        free = [(name, kind.most) for name, kind in self._choices.items() if isinstance(kind, Words)]
        found = []
        for run in (run for run in runs if len(run) <= _LONGEST_NEW_WORDS):
            written = " ".join(words[at].written for at in run)
            # "Nina's joining"
            text = re.sub(r"['’]s$", "", written)
            how = "capitalised words" if text.istitle() and run[0] else "new words"
            values = {name: (proper_name(text), how) for name, most in free if most <= _LONGEST_NEW_WORDS}
            found.append(Mention(run[0], run[-1] + 1, {**values}, possessive=text != written))
        return found

    def rests(self, text: str, words: Sequence[Word], name: str) -> Iterator[Mention]:
        """For dictation: all that follows a short lead-in, if the list of free text takes so many words."""
        if not isinstance(kind := self._choices.get(name), Words) or kind.most <= MOST_NAME_WORDS:
            return
        gaps = _folded(" ".join((self._facts.blank, *self._facts.gap_words)))
        for start in range(max(0, len(words) - kind.most), min(len(words), _LONGEST_LEAD_IN + 1)):
            rest, first = words[start:], words[start].folded
            said = text[words[start].offset :]
            if "__" in said or any(word.folded in gaps for word in rest[1:]) or first in gaps:
                how = "text with a gap"
            else:
                opening = "an article" if first in self._facts.fill.articles else "another word"
                opening = opening if first in self._everyday else "a new word"
                is_phrase = len(rest) < 7 and not any(word.mark for word in rest[:-1])
                ending = "an everyday word" if rest[-1].folded in self._everyday else "a new word"
                how = f"{'phrase' if is_phrase else 'text'} from {opening} to {ending}"
            yield Mention(start, len(words), {name: (said.rstrip("."), how)})

    def _of_list(
        self, name: str, words: Sequence[Word], runs: list[tuple[int, int, str]]
    ) -> Iterator[tuple[int, int, Value, str, bool]]:
        choices, vocabulary = self._choices.get(name), self._lists[name]
        if isinstance(choices, Captions):
            yield from ((*found, False) for found in self._captions(choices, words))
        elif isinstance(choices, Openings):
            yield from ((*found, False) for found in self._openings(choices, words))
        elif isinstance(vocabulary, Vocabulary):
            how = "name" if isinstance(choices, Names) else "term" if isinstance(choices, Terms) else "number"
            how = "ordinal" if name.endswith("_th") else how
            for start, end, said in runs:
                if (value := vocabulary.values.get(said)) is not None:
                    assert isinstance(value, str | int)
                    yield start, end, value, how, False
                elif how == "term" and (term := vocabulary.values.get(said.removesuffix("s"))):
                    yield start, end, str(term), how, "'" in words[end - 1].written
                elif how == "name" and (named := self._name(said, vocabulary)):
                    yield start, end, *named

    def _runs(self, words: Sequence[Word]) -> Iterator[tuple[int, int, str]]:
        for start in range(len(words)):
            said = ""
            for end in range(start, min(start + _LONGEST_ENTRY, len(words))):
                said = f"{said} {words[end].folded}".lstrip()
                yield start, end + 1, said
                # The dot of "Mr. T" ends no sentence.
                if words[end].mark and (words[end].mark != "." or len(words[end].folded) > 3):
                    break

    def _name(self, said: str, names: Vocabulary) -> tuple[Value, str, bool] | None:
        """In the possessive, or as a recogniser or a slip of the finger would spell it."""
        bare = said.removesuffix("s")
        if bare in names.values:
            return str(names.values[bare]), "name", True
        if " " in said or said in self._everyday:
            return None
        for spelling in dict.fromkeys((bare, said)):
            alike = {str(name) for known, name in names.values.items() if self._is_alike(spelling, known)}
            if len(alike) == 1:
                return alike.pop(), "alike name", spelling != said
        return None

    def _is_alike(self, said: str, known: str) -> bool:
        if min(len(said), len(known)) > _SHORTEST_PART and OSA.distance(said, known, score_cutoff=1) <= 1:
            return True
        one, other = sound_key(said, self._language), sound_key(known, self._language)
        if len(one) == len(other) > 2 and _without_vowels(one) == _without_vowels(other):
            return OSA.distance(one, other) <= 1
        return one == other or (len(one) > 3 and fuzz.ratio(one, other) > _SOUNDS_ALIKE)

    def _captions(self, choices: Captions, words: Sequence[Word]) -> Iterator[tuple[int, int, Value, str]]:
        index = _index_of(choices, self._language)
        few = len(choices.cards) <= FEW
        spans: dict[tuple[int, int], dict[int, str]] = {}
        for at, word in enumerate(words):
            cards = dict.fromkeys(index.cards_with(word.folded) if index.is_telling(word.folded) else (), "")
            # Some card of a whole deck has any everyday word, such as "perfect".
            if not few and word.folded in word_classes(self._language):
                continue
            if few and not cards:
                cards = self._loosely(index, words, at)
            for card, loosely in cards.items():
                start, end = self._widened(index, card, words, at)
                said = {index.stem(word.folded) for word in words[start:end] if index.is_telling(word.folded)}
                share = len(said) / max(1, len(set(filter(index.is_telling, index.words[card]))))
                how = (
                    "caption"
                    if share >= 1
                    else "caption words"
                    if len(said) > 1
                    else loosely or "caption word"
                )
                # "The sassy flamingo" is the sarcastic one.
                if few and start > 1 and words[start - 2].folded in self._facts.fill.articles:
                    other = words[start - 1]
                    if not (other.mark or other.folded in self._everyday or index.cards_with(other.folded)):
                        start -= index.is_telling(other.folded)
                spans.setdefault((start, end), {}).setdefault(card, how)
        for (start, end), cards in spans.items():
            whole = [card for card, how in cards.items() if how == "caption"]
            if len(named := whole or list(cards)) == 1:
                meant = choices.means[named[0]] if choices.means else choices.cards[named[0]].number
                yield start, end, meant, cards[named[0]] + ("" if few else " of many")

    def _loosely(self, index: CaptionIndex, words: Sequence[Word], at: int) -> dict[int, str]:
        """By a part of a compound, or by a word that sounds alike."""
        said = words[at].folded
        if not index.is_telling(said):
            return {}
        joined = said + words[at + 1].folded if at + 1 < len(words) else said
        found = {}
        for card, caption in enumerate(index.words):
            for known in filter(index.is_telling, caption):
                if self._is_part(index, said, known) or joined == known:
                    found[card] = "compound"
                elif said not in self._everyday and self._is_alike(said, known):
                    found.setdefault(card, "alike word")
        return found

    def _is_part(self, index: CaptionIndex, said: str, known: str) -> bool:
        short, long = sorted((said, known), key=len)
        if len(short) < _SHORTEST_PART - (short == known) or len(long) - len(short) < _SHORTEST_PART - 1:
            return False
        if long == said and said in self._everyday:
            return False
        return long.startswith((short, index.stem(short) + "s")) or index.stem(long).endswith(
            index.stem(short)
        )

    def _widened(self, index: CaptionIndex, card: int, words: Sequence[Word], at: int) -> tuple[int, int]:
        """Over the caption's other words, and over the little words between them."""
        caption = index.words[card]

        def is_of_caption(said: str) -> bool:
            return index.is_telling(said) and any(
                index.stem(said) == index.stem(known)
                or (len(said) >= _SHORTEST_PART - 1 and known.endswith(said))
                or (index.is_telling(known) and self._is_alike(said, known))
                for known in caption
            )

        edges = []
        for step in (-1, 1):
            edge = there = at
            while 0 <= there + step < len(words) and not words[min(there, there + step)].mark:
                there += step
                said = words[there].folded
                is_article = said in self._facts.fill.articles
                if is_of_caption(said) or (
                    said in (caption[0], caption[-1]) and len(said) > 3 and not is_article
                ):
                    edge = there
                elif not (said in caption or (said in self._joiners and abs(there - edge) < 3)):
                    break
            edges.append(edge)
        return edges[0], edges[1] + 1

    @property
    def _joiners(self) -> frozenset[str]:
        return _folded(self._facts.references.joiners)

    def _openings(self, choices: Openings, words: Sequence[Word]) -> Iterator[tuple[int, int, Value, str]]:
        """The longest run that reads like the beginning of one prompt."""
        gaps = _folded(" ".join((self._facts.blank, *self._facts.gap_words)))
        places = [at for at, word in enumerate(words) if word.folded not in gaps]
        said = [words[at].folded for at in places]
        for length in range(len(said), _FEWEST_READ_WORDS - 1, -1):
            for first in range(len(said) - length + 1):
                run = " ".join(said[first : first + length])
                beginnings = _beginnings(choices, length)
                best = process.extract(run, beginnings, scorer=fuzz.ratio, limit=2, score_cutoff=_READS_ALIKE)
                if not best or (len(best) > 1 and best[1][1] == best[0][1]):
                    continue
                if length < 2 * _FEWEST_READ_WORDS - 1 and best[0][0] != run:
                    continue
                after = places[first + length] if first + length < len(places) else len(words)
                how = f"opening of {min(length, 2 * _FEWEST_READ_WORDS)}"
                yield places[first], after, choices.cards[best[0][2]].number, how
                return


def _without_vowels(key: str) -> str:
    return re.sub("[aeiouAIO]", "", key)


@cache
def _folded(words: str) -> frozenset[str]:
    return frozenset(fold(words).split())


@lru_cache(maxsize=8)
def _index_of(choices: Captions, language: str) -> CaptionIndex:
    return CaptionIndex(choices.cards, facts_of(language))


@lru_cache(maxsize=2)
def _prompt_words(choices: Openings) -> list[list[str]]:
    return [fold(prompt.text.replace(GAP, " ")).split() for prompt in choices.cards]


@lru_cache(maxsize=48)
def _beginnings(choices: Openings, length: int) -> list[str]:
    return [" ".join(words[:length]) for words in _prompt_words(choices)]
