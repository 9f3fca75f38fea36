"""A language's commands, as the grammars of one moment."""

import re
import tomllib
from collections.abc import Iterable, Sequence
from copy import copy
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Literal, get_args

import msgspec

from voice_host.engine.cards import GAP
from voice_host.engine.definition import Games
from voice_host.engine.messages import Command, Value
from voice_host.engine.offers import AllowedCommands, Cue, Offer
from voice_host.grammar.automaton import Grammar, Match
from voice_host.grammar.grammars import WAKE, ListeningGrammars
from voice_host.grammar.nodes import Compiler, End, Fork, Node, Slot, reachable
from voice_host.grammar.spelling import fold
from voice_host.grammar.vocabulary import FreeText, Lists
from voice_host.language.facts import facts_of, folders_of
from voice_host.language.lists import ListMaker

_SHARED = "table"
# These slots of a template are tidied, and then go by another name.
_SLOT_OF = {"newcomer": "player", "swap": "words"}
_Kind = Literal["say", "answer", "typed"]


class Phrases(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    say: tuple[str, ...] = ()
    answer: tuple[str, ...] = ()
    typed: tuple[str, ...] = ()
    # In free speech, it also counts as the last words of longer speech, or at the start of any sentence.
    ends_speech: bool = False
    starts_sentence: bool = False
    interrupts: bool = False
    # A second half often follows after a breath, and would come too late once the first is obeyed.
    goes_on: bool = False
    # The text that it dictates may hold the word for a gap.
    has_gaps: bool = False
    # It mends or withdraws what the host has just heard, so it needs no wake word just after the reply.
    mends: bool = False
    # Its free text would take any words, so the classifier is asked whether they are another command.
    yields: bool = False
    # Its words are part of the tale.
    is_told: bool = False


class CommandsFile(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    rules: dict[str, str] = {}
    terms: dict[str, dict[str, tuple[str, ...]]] = {}
    commands: dict[str, dict[str, Phrases]] = {}


@cache
def commands_in(folders: tuple[Path, ...]) -> CommandsFile:
    """All their `commands*.toml` files as one."""
    merged = CommandsFile()
    for path in (path for folder in folders for path in sorted(folder.glob("commands*.toml"))):
        file = msgspec.convert(tomllib.loads(path.read_text("utf-8")), CommandsFile)
        merged.rules.update(file.rules)
        for kind, words in file.terms.items():
            merged.terms.setdefault(kind, {}).update(words)
        for scope, commands in file.commands.items():
            merged.commands.setdefault(scope, {}).update(commands)
    return merged


class Phrasebook:
    """`scope` is a game's name, or "setup". Nothing is compiled until it is needed."""

    def __init__(
        self, language: str, games: Games, scope: str, wake_word: str = "", with_setup: bool = False
    ) -> None:
        self.language = language
        self.facts = facts_of(language)
        self.wake_word = wake_word if fold(wake_word) else self.facts.wake_word
        self.widest_lists = games[scope].widest_lists if scope in games else {}
        self._scope = scope
        # Before a game's first move and after its last, the set-up's commands count as well.
        self._with_setup = with_setup
        self._slots: dict[str, dict[str, list[str]]] = {}
        self.folders = folders_of(language, games, scope)
        self._root = lru_cache(maxsize=None)(self._make_root)
        self._node = lru_cache(maxsize=None)(self._make_node)

    @cached_property
    def commands(self) -> dict[str, Phrases]:
        sections = commands_in(self.folders).commands
        return (sections["setup"] if self._with_setup else {}) | sections[_SHARED] | sections[self._scope]

    def without_setup(self) -> "Phrasebook":
        """It shares all that has been compiled, so that a game's first move does not wait for that again."""
        other, sections = copy(self), commands_in(self.folders).commands
        other.commands = sections[_SHARED] | sections[self._scope]
        other._list_maker = self._list_maker
        return other

    @cached_property
    def words(self) -> set[str]:
        """Every fixed word of every command."""
        file = commands_in(self.folders)
        templates = [
            text for ways in self.commands.values() for text in (*ways.say, *ways.answer, *ways.typed)
        ]
        terms = [word for kind in file.terms.values() for words in kind.values() for word in words]
        text = " ".join([*templates, *file.rules.values(), *terms, self.wake_word])
        return set(fold(re.sub(r"\{.*?\}|<.*?>", " ", text)).split())

    def term(self, kind: str, value: str) -> str:
        return commands_in(self.folders).terms[kind][value][0]

    def slots(self, name: str) -> dict[str, list[str]]:
        """The lists from which a command's templates fill each of its slots."""
        if name not in self._slots:
            found = self._slots[name] = {}
            for node in reachable(*(self._node(name, kind) for kind in get_args(_Kind))):
                if isinstance(node, Slot):
                    lists = found.setdefault(_SLOT_OF.get(node.name, node.name), [])
                    lists += [] if node.list_name in lists else [node.list_name]
        return self._slots[name]

    def grammars(self, allowed: AllowedCommands, transcribe: bool = False) -> ListeningGrammars:
        lists = self.lists(allowed)
        spoken = [offer for offer in allowed.offers if offer.cue is not Cue.SEAT]
        spoken += [Offer(name, Cue.OPEN) for name in allowed.early]
        open_ = _named(offer for offer in spoken if offer.cue is Cue.OPEN)
        asked, every = _named((offer for offer in spoken if offer.asked), "answer"), _named(spoken)
        every += asked
        return ListeningGrammars(
            self.language,
            phrases=Grammar(self._root(open_, every, True), lists),
            answers=Grammar(
                self._root(open_ + asked + _named(o for o in spoken if o.asked), every, True), lists
            ),
            woken=Grammar(self._root(every, every, True), lists),
            endings=self.marked(allowed, "ends_speech") if allowed.telling else None,
            interruptions=Grammar(self._root((), self._marked_names(allowed, "interrupts"), False), lists),
            wake_word=self.wake_word,
            transcript_tag=allowed.telling.number if transcribe and allowed.telling else None,
            brisk=frozenset(offer.name for offer in spoken if not self.commands[offer.name].goes_on),
        )

    def typed(self, offers: Iterable[Offer], lists: Lists) -> Grammar:
        typeable = [offer for offer in offers if offer.cue is not Cue.SEAT]
        every = _named(typeable) + _named(typeable, "typed")
        every += _named((offer for offer in typeable if offer.asked), "answer")
        return Grammar(self._root(every, every, True), lists | {"anything": FreeText(200)})

    def spoken(self, offers: Sequence[Offer], lists: Lists, bare_answers: bool) -> Grammar:
        """With no wake word."""
        answers = _named((offer for offer in offers if offer.asked and bare_answers), "answer")
        return Grammar(
            self._root(_named(o for o in offers if o.cue is not Cue.SEAT) + answers, (), False), lists
        )

    @cached_property
    def wake_alone(self) -> Grammar:
        return Grammar(self._root((), (("stop", "say"),), True), {})

    def marked(self, allowed: AllowedCommands, mark: str) -> Grammar:
        return Grammar(self._root(self._marked_names(allowed, mark), (), False), self.lists(allowed))

    def lists(self, allowed: AllowedCommands) -> Lists:
        return self._list_maker.lists(allowed.lists)

    def command(self, match: Match) -> Command:
        """The same meaning gives the same command, however it was spelt."""
        slots: list[tuple[str, Value]] = []
        for name, value in match.slots:
            assert isinstance(value, str | int)
            if name == "newcomer":
                slots.append(("player", proper_name(str(value))))
            elif name == "text":
                slots.append((name, self._dictated(str(value), self.commands[match.intent].has_gaps)))
            elif name == "swap":
                slots.append(("words", str(value).strip(" ,;.!?")))
            elif name != "unkept":
                slots.append((name, value))
        return Command(match.intent, tuple(sorted(slots, key=lambda slot: slot[0])))

    def _dictated(self, text: str, has_gaps: bool) -> str:
        text = text.strip(' ,:"“”„')
        if not has_gaps:
            return text.replace("_", " ").strip(". ")
        blanks = (self.facts.blank, self.facts.blank.translate(str.maketrans(self.facts.respellings)))
        gap = rf",? ?(?<!\w)(?:{'|'.join(map(re.escape, blanks))})(?!\w)|_+"
        others = "|".join(map(re.escape, self.facts.gap_words or blanks))
        gap += rf"|,? ?(?<!\w)(?:(?:{others})[,\s-]+)+(?:{others})(?!\w)"
        gapped = re.sub(gap, lambda found: " " * (found[0][0] in ", ") + GAP, text, flags=re.IGNORECASE)
        gapped = gapped if GAP in gapped else re.sub(r"\.{3,}|…+", GAP, text)
        return gapped[:1].upper() + gapped[1:]

    def _marked_names(self, allowed: AllowedCommands, mark: str) -> tuple[tuple[str, _Kind], ...]:
        spoken = (offer for offer in allowed.offers if offer.cue is not Cue.SEAT)
        return _named(offer for offer in spoken if getattr(self.commands[offer.name], mark))

    @cached_property
    def _list_maker(self) -> ListMaker:
        return ListMaker(self.language, commands_in(self.folders).terms)

    @cached_property
    def _compiler(self) -> Compiler:
        return Compiler(commands_in(self.folders).rules)

    def _make_root(
        self, plain: tuple[tuple[str, _Kind], ...], woken: tuple[tuple[str, _Kind], ...], wake_alone: bool
    ) -> Node:
        branches = [self._node(*named) for named in dict.fromkeys(plain)]
        if woken:
            after = self._compiler.before("[<after_wake>]", Fork([self._node(*named) for named in woken]))
            wake = " ".join(re.findall(r"\w+", re.sub("['’]", "", self.wake_word)))
            branches.append(self._compiler.before(wake, Fork([after, End(WAKE)] if wake_alone else [after])))
        return self._compiler.before("[<before>]", Fork(branches))

    def _make_node(self, name: str, kind: _Kind) -> Node:
        templates = getattr(self.commands[name], kind)
        # A caption may read "Number two wins", and is then no answer to the question of which card wins.
        end: Node = End(name, rank=get_args(_Kind).index(kind))
        # A dictated "no thanks" keeps its last word.
        if not any(":text}" in template for template in templates):
            end = self._compiler.before("[<after>]", end)
        return self._compiler.any_of(templates, end)


def proper_name(words: str) -> str:
    name = " ".join(words.strip(' ,;:.!?"“”„').split())
    return " ".join(word.capitalize() for word in name.split()) if name.islower() else name


def _named(offers: Iterable[Offer], kind: _Kind = "say") -> tuple[tuple[str, _Kind], ...]:
    return tuple((offer.name, kind) for offer in offers)
