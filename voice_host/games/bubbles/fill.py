"""Puts captions into a bubble's gaps, as a person reading aloud would."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property

from voice_host.engine.cards import GAP
from voice_host.games.bubbles.cards import Bubble, BubblesDeck, Fill, PictureCard
from voice_host.games.bubbles.common_words import is_common_word, leads_a_phrase, looks_common
from voice_host.language.facts import FillFacts, facts_of
from voice_host.language.wording import capitalised

_CLOSERS = "\"'”’“»«)"
_FULL_STOP = re.compile(rf"(?<!\.)(?<!\.\w)\.(?=[{_CLOSERS}]*$)")
_END_MARK = re.compile(rf"[.!?…:][{_CLOSERS}]*$")
_SENTENCE_START = re.compile(rf"(^|(?<!\.)[.!?][{_CLOSERS}]*\s)[\s\"'“„‘«»(]*$")
_FIRST_LETTER = re.compile(r"^(\W*)(\w)")
_WORD = re.compile(r"[^\W\d_]+")
# What follows a gap in the middle of a sentence, unless it is in quotes or brackets of its own.
_GOES_ON = re.compile(r"\s*[,;:–—-]|['’]\w|\w|\s+[^\s.!?…]")
_VOWELS = "aeiou"
# Enough to tell a deck's habits, however large it is.
_SAMPLE = 5000


class Capitals:
    """Tells a capital that marks a name from one that only starts a caption.

    It takes evidence to lower one: the word is in lower case elsewhere in the deck, or is a common word.
    """

    def __init__(self, cards: Sequence[PictureCard] = (), bubbles: Sequence[Bubble] = ()) -> None:
        self._cards = cards[:_SAMPLE]
        self._bubbles = bubbles[:_SAMPLE]

    @cached_property
    def start_every_caption(self) -> bool:
        return sum(card.text[:1].islower() for card in self._cards) < len(self._cards) / 4

    @cached_property
    def later_words(self) -> Counter[str]:
        """The words that start no sentence, as they are written."""
        texts = [card.text for card in self._cards] + [bubble.text for bubble in self._bubbles]
        sentences = (sentence for text in texts for sentence in re.split(r"[.!?:] |[\"“„]", text))
        return Counter(word for sentence in sentences for word in _WORD.findall(sentence)[1:])

    def marks_name(self, caption: str, language: str) -> bool:
        facts, seen = facts_of(language).fill, self.later_words
        first, second, *_ = *_WORD.findall(caption), "", ""
        if first.lower() in facts.articles:
            return False
        if facts.nouns_are_capitalised or not self.start_every_caption:
            return True
        if first in facts.always_capital or first[1:] != first[1:].lower():
            return True
        is_common = seen[first.lower()] > seen[first] or is_common_word(first.lower(), language)
        if second[:1].isupper() and second != "I":
            # "New York", but "meeting Elvis".
            return not (is_common and leads_a_phrase(first.lower(), language))
        return not (is_common or (second.islower() and looks_common(first.lower(), language)))


def fill(
    bubble: Bubble,
    cards: Sequence[PictureCard],
    language: str,
    swap: str = "",
    capitals: Capitals | None = None,
    blank: str = "",
) -> str:
    """A gap with no card is read as the language's word for a blank, unless `blank` is given."""
    facts = facts_of(language)
    text = bubble.plural if bubble.plural and cards and cards[0].plural else bubble.text
    if swap and bubble.swappable:
        text = _swapped(text, bubble.swappable, swap.replace("_", " "), facts.fill)
    if GAP not in text:
        return (
            " ".join([_closed(text), *(_closed(capitalised(card.text)) for card in cards)]) if cards else text
        )
    said, *rests = text.split(GAP)
    if bubble.one_card:
        cards = list(cards[:1]) * len(rests)
    for index, rest in enumerate(rests):
        if index >= len(cards):
            word = blank or facts.blank
            said += (capitalised(word) if _SENTENCE_START.search(said) else word) + rest
            continue
        form = bubble.gaps[index] if index < len(bubble.gaps) else ""
        said = _with_card(said, cards[index], form, rest, language, capitals or Capitals())
    return _closed(said.strip())


def quoter(deck: BubblesDeck | None, language: str) -> Callable[[Fill, str], str]:
    """Cards are read in their deck's language."""
    language = deck.language if deck else language
    capitals = Capitals(deck.cards, deck.bubbles) if deck else Capitals()
    return lambda what, blank: fill(what.bubble, what.cards, language, what.swap, capitals, blank)


def _with_card(
    before: str, card: PictureCard, form: str, after: str, language: str, capitals: Capitals
) -> str:
    caption, facts = card.forms.get(form, card.text).strip(), facts_of(language).fill
    if not capitals.marks_name(caption, language):
        caption = _FIRST_LETTER.sub(lambda found: found[1] + found[2].lower(), caption)
    if form == "bare" and form not in card.forms:
        caption = facts.without_article(caption)
    # A printed nominative must not be contracted: "zu der Zahnarzt" would become "zur Zahnarzt".
    if form in card.forms:
        before, caption = _contracted(before, caption, facts)
    return _joined(before, caption, after, facts)


def _swapped(text: str, printed: str, words: str, facts: FillFacts) -> str:
    said, *rests = re.split(rf"(?<!\w){re.escape(printed)}(?!\w)", text)
    for rest in rests:
        said = _joined(said, words.strip(" ,;.!?"), rest, facts)
    return said


def _joined(before: str, words: str, after: str, facts: FillFacts) -> str:
    words = _FULL_STOP.sub("", words)
    if _follows_determiner(before, facts):
        before, words = _with_one_article(before, words, facts)
    if _SENTENCE_START.search(before):
        words = capitalised(words)
    if _END_MARK.search(words):
        if _GOES_ON.match(after):
            # "The U.S." keeps its stop.
            words = re.sub(r"\s*(?:[!?…:]|\.{3})+$", "", words) or words
        else:
            after = re.sub(r"^\s*[.!?]+", "", after)
    return before + words + after


def _follows_determiner(before: str, facts: FillFacts) -> bool:
    words = before.lower().replace("’", "'").replace("a(n)", "a").split() if before.endswith(" ") else []
    if words and words[-1] in facts.adjectives:
        words.pop()
    last = words[-1].lstrip("\"'“„(") if words else ""
    if facts.possessive and last.endswith(facts.possessive):
        return last.removesuffix(facts.possessive) not in facts.not_possessive
    return last in facts.determiners


def _with_one_article(before: str, words: str, facts: FillFacts) -> tuple[str, str]:
    noun = facts.without_article(words)
    start, space, last = before.rstrip().rpartition(" ")
    for plain, before_vowel in facts.before_vowel.items():
        if last.lower() in (plain, before_vowel, "a(n)"):
            # The card's own article knows best: "a unicorn", "an hour".
            own = words.partition(" ")[0].lower()
            guess = before_vowel if noun[:1].lower() in _VOWELS else plain
            article = own if own in (plain, before_vowel) else guess
            before = f"{start}{space}{article.capitalize() if last[0].isupper() else article} "
    return before, noun


def _contracted(before: str, caption: str, facts: FillFacts) -> tuple[str, str]:
    article, _, noun = caption.partition(" ")
    preposition = re.search(r"(\w+) $", before)
    if preposition and (short := facts.contractions.get(f"{preposition[1].lower()} {article}")):
        short = short.capitalize() if preposition[1][0].isupper() else short
        return f"{before[: preposition.start()]}{short} ", noun
    return before, caption


def _closed(sentence: str) -> str:
    return sentence if _END_MARK.search(sentence) else f"{sentence}."
