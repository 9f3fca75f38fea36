"""What a typed line means. A scanner's line is typed too."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import combinations, islice, product

from voice_host.engine.messages import Command
from voice_host.engine.offers import IGNORE, AllowedCommands, Numbers, Offer, Words
from voice_host.grammar.automaton import Grammar
from voice_host.grammar.spelling import fold
from voice_host.grammar.vocabulary import Vocabulary
from voice_host.language.phrasebook import Phrasebook

# No command is this long, and walking the grammar costs time for each letter.
_LONGEST_COMMAND = 1000
_SCANNED = re.compile(r"^\s*([^\W\d]+ \d+)\s*:")
_SENTENCE_END = re.compile(r"(?<=[.!?…:;])[\"'”’“»«)]*\s+|\s[–—-]\s")
_MOST_ENDING_WORDS = 8
_MOST_OPENING_WORDS = 12
_MOST_CORRECTED_WORDS = 20
_FEWEST_CORRECTED_LETTERS = 5
_MOST_CORRECTIONS = 25
_MOST_RESPELLINGS = 30


@dataclass(frozen=True, slots=True)
class ParsedLine:
    command: Command
    # The words that were taken for it. If they are not the typed ones, the host has to ask.
    text: str
    sure: bool = True
    # In free speech, the part of the line that belongs to the tale.
    tale: str = ""


def read_line(line: str, allowed: AllowedCommands, book: Phrasebook) -> ParsedLine | None:
    """A command that this moment accepts, or nearly."""
    text = scanned[1] if (scanned := _SCANNED.match(line)) else line
    grammar = book.typed(allowed.offers, book.lists(allowed))
    command = _parse(text, grammar, book)
    if in_free_speech := _in_free_speech(line, allowed, book):
        return in_free_speech
    if command:
        return ParsedLine(command, text) if command.name != IGNORE else None
    if allowed.telling:
        return None
    for corrected in _corrections(text, allowed, book):
        if command := _parse(corrected, grammar, book):
            return ParsedLine(command, corrected, sure=False)
    return None


def read_out_of_turn(line: str, allowed: AllowedCommands, book: Phrasebook) -> Command | None:
    """Any command of the game, so that the rules can say why it does not fit."""
    text = scanned[1] if (scanned := _SCANNED.match(line)) else line
    offers = [Offer(name) for name in book.commands]
    attempts = [{"name": Words(3), **allowed.lists, **book.widest_lists}]
    if allowed.telling:
        offers = [offer for offer in offers if not book.commands[offer.name].starts_sentence]
    else:
        attempts.append(attempts[0] | {"player": Words(2)})
    for lists in attempts:
        if command := _parse(text, book.typed(offers, book.lists(replace(allowed, lists=lists))), book):
            return command if command.name != IGNORE else None
    return None


def _parse(text: str, grammar: Grammar, book: Phrasebook) -> Command | None:
    if len(text) > _LONGEST_COMMAND:
        return None
    first = None
    for spelling in _respelt(text, book.facts.respellings):
        if analysis := grammar.analyse(spelling):
            # "Joerg" is the player Jörg rather than free text, but free text stays as typed.
            if not analysis.free_spans:
                return book.command(analysis.match)
            first = first or analysis.match
    return book.command(first) if first else None


def _respelt(text: str, respellings: Mapping[str, str]) -> Iterator[str]:
    """The text as typed, then with more and more respelt: in "fuer Manuel" only one "ue" is an "ü"."""
    yield text
    letters = {spelling: letter for letter, spelling in respellings.items()}
    if not letters:
        return
    parts = re.split(f"({'|'.join(map(re.escape, letters))})", text, flags=re.IGNORECASE)
    places = range(1, len(parts), 2)
    some = (chosen for count in range(1, len(places)) for chosen in combinations(places, count))
    for chosen in (*islice(some, _MOST_RESPELLINGS), places) if places else ():
        yield "".join(
            letters.get(part.lower(), part) if at in chosen else part for at, part in enumerate(parts)
        )


def _in_free_speech(line: str, allowed: AllowedCommands, book: Phrasebook) -> ParsedLine | None:
    openings = book.marked(allowed, "starts_sentence")
    found = None
    for sentence in _SENTENCE_END.split(line):
        opening = " ".join(sentence.split()[:_MOST_OPENING_WORDS])
        if (command := _parse(opening, openings, book)) and command.name != IGNORE:
            found = ParsedLine(command, sentence, tale=line)
    if allowed.telling and (ending := _ending(line, allowed, book)):
        return replace(found, tale=ending.tale) if found else ending
    return found


def _ending(line: str, allowed: AllowedCommands, book: Phrasebook) -> ParsedLine | None:
    endings = book.marked(allowed, "ends_speech")
    wake = fold(book.wake_word)
    for start in [word.start() for word in re.finditer(r"\S+", line)][-_MOST_ENDING_WORDS:]:
        tale, words = line[:start].rstrip(), line[start:]
        if tale.lower().rpartition(" ")[2] in book.facts.not_before_ending:
            continue
        if command := _parse(words, endings, book):
            return ParsedLine(command, words, tale="" if fold(tale) == wake else tale.rstrip(",;:–- "))
    return None


def _corrections(text: str, allowed: AllowedCommands, book: Phrasebook) -> Iterator[str]:
    """The line with its unknown words replaced by known ones that are a slip of the finger away."""
    words = fold(text).split()
    # Any short word is a slip away from some number.
    if len(words) > _MOST_CORRECTED_WORDS or len("".join(words)) < _FEWEST_CORRECTED_LETTERS:
        return
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    known = book.words | set(_listed_words(allowed, book))
    candidates = sorted(known)
    choices = []
    for word in words:
        slips = 0 if word in known or not word.isalpha() or len(word) < 3 else 1 + (len(word) > 6)
        near = process.extract(word, candidates, scorer=OSA.distance, score_cutoff=slips) if slips else []
        choices.append([spelling for spelling, _, _ in near] or [word])
    mended = islice(product(*choices), _MOST_CORRECTIONS)
    yield from (" ".join(line) for line in mended if list(line) != words)


def _listed_words(allowed: AllowedCommands, book: Phrasebook) -> Iterator[str]:
    small = {name: choices for name, choices in allowed.lists.items() if not isinstance(choices, Numbers)}
    choices = small | {"number": Numbers(range(101))}
    for name, filling in book.lists(replace(allowed, lists=choices)).items():
        if name in choices and isinstance(filling, Vocabulary):
            yield from (word for entry in filling.values for word in entry.split())
