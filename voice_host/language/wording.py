"""Turns a `Line` into a sentence.

A message may have these attributes: `.first`, which teaches; `.brief`, for a table that wants less; and
`.alt1`, `.alt2` and so on, which take turns with the message itself. Any message may use `$wake`,
and `$keyboard`, which is "yes" or "no".
"""

import re
from collections import Counter
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from voice_host.config import Talk
from voice_host.engine.cards import Deck
from voice_host.engine.definition import Games, Quoter
from voice_host.engine.messages import Argument, Either, Line, Quotation
from voice_host.language.facts import facts_of, folders_of

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle


_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n(?: .*|}.*|))*", re.MULTILINE)


class _Messages:
    """Parses a message when it is first needed, because parsing whole files would double the start-up."""

    def __init__(self, language: str, folders: tuple[Path, ...]) -> None:
        from fluent.runtime import FluentBundle

        self._bundle = FluentBundle([language], use_isolating=False)
        texts = (file.read_text("utf-8") for folder in folders for file in sorted(folder.glob("*.ftl")))
        self._unparsed = {entry[1]: entry[0] for text in texts for entry in _ENTRY.finditer(text)}
        self.keys = frozenset(self._unparsed)

    def bundle_with(self, key: str) -> "FluentBundle":
        from fluent.runtime import FluentResource

        if source := self._unparsed.get(key):
            self._bundle.add_resource(FluentResource(source))
            self._unparsed.pop(key, None)
            for mentioned in re.findall(r"{ *(-?[\w-]+)", source):
                self.bundle_with(mentioned)
        return self._bundle


_messages = cache(_Messages)


def capitalised(words: str) -> str:
    return re.sub(r"^(\W*)(\w)", lambda found: found[1] + found[2].upper(), words)


class Wording:
    def __init__(self, language: str, games: Games, talk: Talk = "normal", wake_word: str = "") -> None:
        self.language = language
        self.talk = talk
        self._facts = facts_of(language)
        self._wake_word = wake_word or self._facts.wake_word
        self.has_keyboard = True
        # The messages whose teaching wording the table has heard, tonight or earlier.
        self.taught: set[str] = set()
        self._own_wake_word = wake_word
        self._times_said: Counter[str] = Counter()
        self._games = games
        self._messages = _messages(language, folders_of(language, games))
        self._quoter: Quoter = lambda quotation, blank: str(quotation)

    def in_language(self, language: str) -> "Wording":
        """It teaches again, since the words to say are others."""
        other = Wording(language, self._games, self.talk, self._own_wake_word)
        other.has_keyboard = self.has_keyboard
        return other

    def use_game(self, name: str, deck: Deck | None) -> None:
        self._messages = _messages(self.language, folders_of(self.language, self._games, name))
        self._quoter = self._games[name].quoter(deck, self.language)

    def knows(self, key: str) -> bool:
        return key in self._messages.keys

    def say(self, line: Line) -> str:
        """The next wording of the line. It may be empty."""
        sentence = self.peek(line)
        if sentence and self._attribute(line) == "first":
            self.taught.add(line.key)
        self._times_said[line.key] += 1
        return sentence

    def peek(self, line: Line) -> str:
        """What `say` would give."""
        if line.kind == "aside" and self.talk == "brief":
            return ""
        return capitalised(self._format(line, self._attribute(line)))

    def _attribute(self, line: Line) -> str:
        times = self._times_said[line.key]
        wordings = self._messages.bundle_with(key := self._key(line)).get_message(key).attributes
        if "first" in wordings and (
            self.talk == "full" or (self.talk == "normal" and line.key not in self.taught)
        ):
            return "first"
        if "brief" in wordings and self.talk == "brief":
            return "brief"
        turns = ["", *(name for name in wordings if name.startswith("alt"))]
        return turns[times % len(turns)]

    def plain(self, what: Argument) -> str:
        """The one wording that never varies, for pages and labels."""
        match what:
            case Line():
                return self._format(what, "")
            case Quotation():
                return self.filled(what)
            case Either(options):
                return self._listed(options, self._facts.or_)
            case tuple():
                return self._listed(what, self._facts.and_)
        return str(what)

    def filled(self, what: Quotation, blank: str = "") -> str:
        return self._quoter(what, blank)

    def _format(self, line: Line, attribute: str) -> str:
        bundle = self._messages.bundle_with(key := self._key(line))
        message = bundle.get_message(key)
        pattern = message.attributes[attribute] if attribute else message.value
        assert pattern is not None
        arguments = {
            name: value if isinstance(value, int) else self.plain(value)
            for name, value in line.arguments.items()
        }
        always = {"wake": self._wake_word, "keyboard": "yes" if self.has_keyboard else "no"}
        sentence, errors = bundle.format_pattern(pattern, {**always, **arguments})
        if errors:
            raise LookupError(f"{self.language}: {line.key}: {errors[0]}")
        return " ".join(str(sentence).split())

    def _key(self, line: Line) -> str:
        return line.key if self.knows(line.key) else line.otherwise or line.key

    def _listed(self, parts: tuple[Argument, ...], last_joint: str) -> str:
        *others, last = [self.plain(part) for part in parts] or [""]
        return f"{', '.join(others)} {last_joint} {last}" if others else last
