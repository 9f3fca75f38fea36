"""The ways in which a free sentence could be a command, each as the features that the classifier weighs.

A reading assigns mentions to a command's slots. Its features are n-grams of the sentence with placeholders:
"I'll take the llama, Ben" becomes "ill take the <best> <player>". So what is learned from one card or name
holds for all of them, and "not the king, the egg" can be told from "the king, not the egg".
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise, product

from voice_host.engine.messages import Command, Value
from voice_host.engine.offers import ANY_NUMBER, AllowedCommands, Cue, Offer
from voice_host.grammar.automaton import Match
from voice_host.language.mentions import Mention, MentionFinder, Word, words_in
from voice_host.language.moment import Moment, Way, is_harmless
from voice_host.language.word_classes import word_classes

# One command or two in a breath, each with its slots. A slot that is listed twice is filled twice or more.
Shape = tuple[tuple[str, tuple[str, ...]], ...]

_MOST_WORDS = 45
_MOST_TAIL_WORDS = 10
_MOST_OPTIONS = 5
_STEM = 5
# Other talk has numbers, colours and "the first" too, but seldom fills a slot in one of these ways.
_TOPICAL = frozenset(
    f"how {how}"
    for how in (
        *("name", "alike name", "text with a gap", "opening of 5", "opening of 6"),
        *("caption", "caption of many", "caption words", "caption word", "compound", "alike word"),
    )
)
# These lists hold nothing that the finder does not find in others.
_JOINED_LISTS = ("_numbered", "_then_number", "_listed", "_part")


@dataclass(frozen=True, slots=True)
class Clause:
    """The features of its plain words and of its pairs of neighbours, to count those that are new."""

    words: frozenset[str]
    pairs: frozenset[str]
    has_slot: bool


@dataclass(frozen=True, slots=True)
class View:
    """A sentence with placeholders."""

    features: frozenset[str]
    clauses: tuple[Clause, ...]


@dataclass(frozen=True, slots=True)
class Reading:
    commands: tuple[Command, ...]
    offer: Offer
    view: View
    # Where in the text it begins. What comes before is other talk.
    offset: int = 0

    @property
    def is_bare(self) -> bool:
        """Only a card, a name or a number."""
        return all(clause.words <= {"c @article"} for clause in self.view.clauses)

    @property
    def is_on_topic(self) -> bool:
        return not self.view.features.isdisjoint(_TOPICAL)

    @property
    def kind(self) -> str:
        """Commands of one kind share what tells them from talk."""
        if is_harmless(self.offer):
            return "request"
        return "control" if self.offer.cue is Cue.WAKE else "move" if self.commands[0].slots else "call"


def shape_of(commands: Sequence[Command]) -> Shape:
    def slots(command: Command) -> tuple[str, ...]:
        names = [name for name, _ in command.slots]
        return tuple(name for at, name in enumerate(names) if names[:at].count(name) < 2)

    return tuple((command.name, slots(command)) for command in commands)


class Sentence:
    def __init__(self, text: str, moment: Moment, everyday: frozenset[str]) -> None:
        self._text = text
        self._words = words_in(text)
        self._moment = moment
        self._finder = _finder(moment, everyday)
        self._parts: dict[int, _Part] = {}

    def readings(self, shapes: Sequence[Shape], way: Way) -> Iterator[Reading]:
        offers = {offer.name: offer for offer in self._moment.offers(way)}
        for start in self._starts():
            part = self._part(start)
            for shape in shapes:
                offer = offers.get(shape[0][0])
                if offer and (not start or self._may_end_talk(offer)):
                    yield from (
                        Reading(*found, self._words[start].offset if start else 0)
                        for found in part.readings(shape, offer)
                    )

    def guesses(self, shapes: Sequence[Shape]) -> Iterator[Reading]:
        """Answers to the host's question in which words that it does not know stand for the one slot."""
        for (name, slots), *more in shapes if len(self._words) <= _MOST_WORDS else ():
            offer = self._moment.allowed.offer(name)
            if offer and offer.asked and offer.cue is Cue.OPEN and len(slots) == 1 and not more:
                yield from (
                    Reading((Command(name),), offer, view) for view in self._part(0).guesses(name, slots[0])
                )

    def _starts(self) -> list[int]:
        """A command may follow other talk: after a full stop, or in free speech after any mark."""
        marks = (",", ".", "?") if self._moment.allowed.telling else (".", "?")
        count = len(self._words)
        tails = [
            at for at in range(max(1, count - _MOST_TAIL_WORDS), count) if self._words[at - 1].mark in marks
        ]
        return [0, *tails] if 0 < count <= _MOST_WORDS else tails

    def _part(self, start: int) -> "_Part":
        if start not in self._parts:
            before = f"<talk{self._words[start - 1].mark}>" if start else ""
            self._parts[start] = _Part(self._text, self._words[start:], self._moment, self._finder, before)
        return self._parts[start]

    def _may_end_talk(self, offer: Offer) -> bool:
        return offer.cue is Cue.OPEN and not is_harmless(offer)


@lru_cache(maxsize=4)
def _finder(moment: Moment, everyday: frozenset[str]) -> MentionFinder:
    book, allowed, offers = moment.book, moment.allowed, moment.offers(Way.TYPED)
    used = {name for offer in offers for lists in book.slots(offer.name).values() for name in lists}
    # Any number is a mention, so that "twenty two" is not taken for "two".
    choices = {**allowed.lists, "any_number": ANY_NUMBER}
    lists = {
        name: filling
        for name, filling in book.lists(AllowedCommands(lists=choices)).items()
        if (name in used or name in ("player", "any_number")) and not name.endswith(_JOINED_LISTS)
    }
    return MentionFinder(choices, lists, book.language, everyday)


# A mention, the slot that it fills, its value, and how it was named.
_Filled = tuple[Mention, str, Value, str]


class _Part:
    """A sentence, or its last words."""

    def __init__(
        self, text: str, words: Sequence[Word], moment: Moment, finder: MentionFinder, before: str
    ) -> None:
        self._text = text
        self._words = words
        self._moment = moment
        self._finder = finder
        self._before = before
        self._classes = word_classes(moment.book.language)
        self._mentions = finder.mentions(words)
        self._views: dict[tuple[object, ...], View] = {}

    @cached_property
    def _new_words(self) -> list[Mention]:
        return self._finder.new_words(self._words, self._mentions)

    def readings(self, shape: Shape, offer: Offer) -> Iterator[tuple[tuple[Command, ...], Offer, View]]:
        book = self._moment.book
        if not shape[0][1] and len(shape) == 1:
            yield (Command(offer.name),), offer, self._view([])
            return
        slots = [(name, slot, own.count(slot) > 1) for name, own in shape for slot in dict.fromkeys(own)]
        for chosen in product(*(self._options(*slot) for slot in slots)):
            filled = [one for of_slot in chosen for one in of_slot]
            counts = {len(of_slot) for of_slot in chosen if len(of_slot) > 1}
            if len({mention.start for mention, *_ in filled}) < len(filled) or len(counts) > 1:
                continue
            values: dict[str, list[tuple[str, Value]]] = {name: [] for name, _ in shape}
            for (name, slot, _), of_slot in zip(slots, chosen, strict=True):
                values[name] += [(slot, value) for _, _, value, _ in of_slot]
            commands = tuple(book.command(Match(name, tuple(own))) for name, own in values.items())
            if not filled or self._is_legal(commands):
                yield commands, offer, self._view(filled)

    def guesses(self, name: str, slot: str) -> Iterator[View]:
        if len(unknowns := self._new_words or self._things()) == 1 and not self._options(name, slot, False):
            unknown = unknowns[0]
            # Unknown words with nothing around them could be anything.
            if unknown.end - unknown.start <= min(2, len(self._words) - unknown.end + unknown.start):
                yield self._view([(unknown, slot, "", "unknown")])

    def _things(self) -> list[Mention]:
        """An everyday word after an article may mean a card too, in another word or misheard."""
        kinds = [self._classes.get(word.folded) for word in self._words]
        return [
            Mention(at, at + 1)
            for at in range(1, len(kinds))
            if kinds[at - 1] == "@article" and not kinds[at]
        ]

    def _is_legal(self, commands: Sequence[Command]) -> bool:
        moment: Moment | None = self._moment
        for command in commands:
            moment = moment.after(command) if moment and moment.allowed.offer(command.name) else None
        return moment is not None

    def _options(self, name: str, slot: str, repeats: bool) -> list[list[_Filled]]:
        lists = self._moment.book.slots(name).get(slot, ())
        found: list[_Filled] = []
        for mention in (*self._mentions, *(() if repeats else self._new_words)):
            if known := next((mention.values[one] for one in lists if one in mention.values), None):
                found.append((mention, slot, known[0], known[1]))
        if not repeats:
            offer = self._moment.allowed.offer(name)
            rests = [
                (rest, slot, *rest.values[one])
                for one in lists
                for rest in self._finder.rests(self._text, self._words, one)
                if offer and not self._before and (offer.cue is Cue.OPEN or "gap" in rest.values[one][1])
            ]
            return [[one] for one in (*found[-_MOST_OPTIONS:], *rests)]
        # A card may be named twice over, by number and by caption. One mention may be a slip.
        found = [one for at, one in enumerate(found) if not at or found[at - 1][2] != one[2]]
        fewer = [found[:at] + found[at + 1 :] for at in range(len(found))]
        return [some for some in (found, *fewer) if len(some) > 1]

    def _view(self, filled: list[_Filled]) -> View:
        key = tuple((mention.start, mention.end, slot, how) for mention, slot, _, how in filled)
        if key not in self._views:
            self._views[key] = _features(self._tokens(filled), self._classes)
        return self._views[key]

    def _tokens(self, filled: list[_Filled]) -> list[tuple[str, str, str]]:
        """Each word or placeholder, with how it was named and the mark after it."""
        chosen = {mention.start: (mention, f"<{slot}>", how) for mention, slot, _, how in filled}
        named = {(name, value) for mention, *_ in filled for name, (value, _) in mention.values.items()}
        others = {one.start: (one, self._placeholder(one, named), "") for one in self._mentions}
        tokens, at = [(self._before, "", ",")] if self._before else [], 0
        while at < len(self._words):
            mention, placeholder, how = chosen.get(at) or others.get(at) or (None, "", "")
            end = mention.end if mention and placeholder else at + 1
            word, mark = self._words[at].folded, self._words[end - 1].mark
            if how in ("number", "ordinal") and self._classes.get(word) == "@small":
                how = word
            if mention and placeholder and mention.possessive:
                tokens += [(placeholder, how, ""), ("'s", "", mark)]
            elif placeholder or self._classes.get(word) != "@filler":
                tokens.append((placeholder or word, how, mark))
            elif tokens and mark:
                tokens[-1] = (*tokens[-1][:2], mark)
            at = end
        return tokens

    def _placeholder(self, mention: Mention, named: set[tuple[str, Value]]) -> str:
        """For a mention that fills no slot. Empty where its own words say more."""
        ways = {how for _, how in mention.values.values()}
        if (
            self._classes.get(self._words[mention.start].folded) == "@small"
            and mention.end - mention.start < 2
        ):
            return ""
        if any((name, value) in named for name, (value, _) in mention.values.items()):
            return "<same>"
        if player := mention.values.get("player"):
            return "<asked>" if player[0] in self._asked else "<name>"
        if ways & {"number"}:
            return "<number>"
        if "ordinal" in ways or ways <= {"caption word of many", "opening of 3"}:
            return ""
        return "<term>" if "term" in ways else "<chosen>" if self._is_chosen(mention) else "<caption>"

    def _is_chosen(self, mention: Mention) -> bool:
        """To choose it would change nothing, as with the card that has just won."""
        moment = self._moment
        for offer in moment.allowed.offers:
            if offer.cue is Cue.OPEN and len(offer.fields) == 1 and not is_harmless(offer):
                slot = offer.fields[0][0]
                lists = [
                    name for name in moment.book.slots(offer.name).get(slot, ()) if name in mention.values
                ]
                later = lists and moment.after(Command(offer.name, ((slot, mention.values[lists[0]][0]),)))
                if later and moment.state and later.state == moment.state:
                    return True
        return False

    @cached_property
    def _asked(self) -> set[str]:
        """Whoever says this name is most likely not its bearer, whose move it is."""
        return {offer.by for offer in self._moment.allowed.offers if offer.cue is Cue.OPEN}


def _features(tokens: list[tuple[str, str, str]], classes: Mapping[str, str]) -> View:
    """N-grams run over the marks, which may be missing, and are also taken clause by clause."""
    plain = [word if word[0] == "<" else word[: 2 * _STEM] for word, _, _ in tokens]
    general = [_generalised(word, classes) for word, _, _ in tokens]
    edged = ["^", *general, "$"]
    features = {f"length {min(len(tokens), 12)}", "any", *_n_grams(general)}
    features.update(f"w {word}" for word in plain)
    features.update(f"ww {one} {other}" for one, other in pairwise(["^", *plain, "$"]))
    features.update(f"c_c {one} {other}" for one, other in zip(edged, edged[2:], strict=False))
    clauses = []
    ends = [at + 1 for at, (_, _, mark) in enumerate(tokens) if mark or at + 1 == len(tokens)]
    for start, end in pairwise([0, *ends]):
        kinds = general[start:end]
        words = frozenset(f"c {kind}" for kind in kinds if kind[0] != "<")
        pairs = frozenset(f"cc {one} {other}" for one, other in pairwise(["^", *kinds, "$"]))
        features.update(words, _n_grams(kinds))
        if kinds[0][:5] != "<talk":
            clauses.append(Clause(words, pairs, any(how for _, how, _ in tokens[start:end])))
        if len(ends) > 1:
            features.add(f"clause {min(len(clauses), 3)} {' '.join(kinds[:3])}")
        for at in range(start, end):
            word, how, _ = tokens[at]
            if how:
                features.update((f"how {how}", f"how {word} {how}", f"how {how} in {min(len(tokens), 4)}"))
                features.update((f"before {edged[at]} {how}", f"after {how} {edged[at + 2]}"))
                features.update(f"left {kind} {word}" for kind in general[start:at])
                features.update(f"right {word} {kind}" for kind in general[at + 1 : end])
                features.update(f"earlier {kind} {word}" for kind in general[:start])
                features.update(f"later {word} {kind}" for kind in general[end:])
    if tokens and tokens[-1][2] == "?":
        features.update(("question", f"question {general[0]}"))
    return View(frozenset(features), tuple(clauses))


def _generalised(word: str, classes: Mapping[str, str]) -> str:
    kind = classes.get(word, "")
    return word if word[0] == "<" or kind == "@small" else kind or word[:_STEM]


def _n_grams(kinds: list[str]) -> Iterator[str]:
    edged = ["^", *kinds, "$"]
    yield from (f"cc {one} {other}" for one, other in pairwise(edged))
    yield from (f"ccc {' '.join(edged[at : at + 3])}" for at in range(len(edged) - 2))
