"""The first stage: whether a line fits a template, or nearly. A scanner's line is typed too."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import combinations, islice, product

from voice_host.engine.messages import Command
from voice_host.engine.offers import IGNORE, AllowedCommands, Cue, Numbers, Offer, Words
from voice_host.grammar.automaton import Grammar
from voice_host.grammar.spelling import fold
from voice_host.grammar.vocabulary import Vocabulary
from voice_host.language.mentions import words_in
from voice_host.language.moment import Moment, Way
from voice_host.language.phrasebook import Phrasebook

# No command is this long, and walking the grammar costs time for each letter.
LONGEST_COMMAND = 1000
_SCANNED = re.compile(r"^\s*([^\W\d]+ \d+)\s*:")
_SENTENCE_END = re.compile(r"(?<=[.!?…:;])[\"'”’“»«)]*\s+|\s[–—-]\s")
_MOST_WAKE_WORDS = 5
_MOST_ENDING_WORDS = 8
_MOST_OPENING_WORDS = 12
_MOST_CORRECTED_WORDS = 20
_FEWEST_CORRECTED_LETTERS = 5
_MOST_CORRECTIONS = 25
_MOST_RESPELLINGS = 30


@dataclass(frozen=True, slots=True)
class ParsedLine:
    command: Command
    # The words that were taken for it.
    text: str
    has_free_text: bool = False
    # In free speech, the part of the line that belongs to the tale.
    tale: str = ""


def read_line(line: str, allowed: AllowedCommands, book: Phrasebook) -> ParsedLine | None:
    """A command that this moment accepts."""
    grammar = book.typed(allowed.offers, book.lists(allowed))
    return _in_free_speech(line, allowed, book) or _parse(_unscanned(line), grammar, book)


def read(line: str, moment: Moment, way: Way) -> ParsedLine | None:
    text = _unscanned(line) if way.is_for_host else line
    return _in_free_speech(line, moment.allowed, moment.book) or _parse(
        text, moment.grammar(way), moment.book
    )


def is_whole_phrase(line: str, moment: Moment) -> bool:
    allowed, book = moment.allowed, moment.book
    return bool(_parse(line, book.spoken(allowed.offers, book.lists(allowed), bare_answers=False), book))


def read_misspelt(line: str, moment: Moment) -> ParsedLine | None:
    allowed, book, grammar = moment.allowed, moment.book, moment.grammar(Way.TYPED)
    corrections = () if allowed.telling else _corrections(_unscanned(line), allowed, book)
    return next(filter(None, (_parse(corrected, grammar, book) for corrected in corrections)), None)


def read_out_of_turn(line: str, allowed: AllowedCommands, book: Phrasebook) -> ParsedLine | None:
    """Any command of the game, so that the rules can say why it does not fit."""
    offers = [Offer(name) for name in book.commands]
    attempts = [{"name": Words(3), **allowed.lists, **book.widest_lists}]
    if allowed.telling:
        offers = [offer for offer in offers if not book.commands[offer.name].starts_sentence]
    else:
        attempts.append(attempts[0] | {"player": Words(2)})
    for lists in attempts:
        grammar = book.typed(offers, book.lists(replace(allowed, lists=lists)))
        if parsed := _parse(_unscanned(line), grammar, book):
            return parsed if parsed.command.name != IGNORE else None
    return None


def after_wake_word(line: str, book: Phrasebook) -> str | None:
    """The rest of a line that starts or ends with the wake word. A word or two may come first."""
    words, wake = words_in(line), fold(book.wake_word).replace(" ", "")
    for start, end in combinations(range(min(len(words), _MOST_WAKE_WORDS) + 1), 2):
        if "".join(word.folded for word in words[start:end]) == wake:
            is_called = not start or book.wake_alone.parse(line[: words[start].offset] + book.wake_word)
            return (line[words[end].offset :] if end < len(words) else "") if is_called else None
    for start in range(max(1, len(words) - _MOST_WAKE_WORDS), len(words)):
        if words[start - 1].mark and "".join(word.folded for word in words[start:]) == wake:
            return line[: words[start].offset].rstrip(", ")
    return None


def opens_quotation(tale: str, book: Phrasebook) -> bool:
    """Whether it ends as "then the spider said," does."""
    words = words_in(tale)
    return (
        bool(words) and words[-1].mark != "." and words[-1].folded in map(fold, book.facts.before_quotation)
    )


def _unscanned(line: str) -> str:
    return scanned[1] if (scanned := _SCANNED.match(line)) else line


def _parse(text: str, grammar: Grammar, book: Phrasebook) -> ParsedLine | None:
    if len(text) > LONGEST_COMMAND:
        return None
    first = None
    for spelling in _respelt(text, book.facts.respellings):
        if analysis := grammar.analyse(spelling):
            # "Joerg" is the player Jörg rather than free text, but free text stays as typed.
            if not analysis.free_spans:
                return ParsedLine(book.command(analysis.match), text)
            first = first or analysis.match
    return ParsedLine(book.command(first), text, has_free_text=True) if first else None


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
    spoken = (book.commands[offer.name] for offer in allowed.offers if offer.cue is not Cue.SEAT)
    if not (allowed.telling or any(phrases.starts_sentence for phrases in spoken)):
        return None
    openings = book.marked(allowed, "starts_sentence")
    found = None
    for sentence in _SENTENCE_END.split(line):
        opening = " ".join(sentence.split()[:_MOST_OPENING_WORDS])
        if (parsed := _parse(opening, openings, book)) and parsed.command.name != IGNORE:
            found = ParsedLine(parsed.command, sentence, tale=line)
    if allowed.telling and (ending := _ending(line, allowed, book)):
        return replace(found, tale=ending.tale) if found else ending
    return found


def _ending(line: str, allowed: AllowedCommands, book: Phrasebook) -> ParsedLine | None:
    endings = book.marked(allowed, "ends_speech")
    wake = fold(book.wake_word)
    for start in [word.start() for word in re.finditer(r"\S+", line)][-_MOST_ENDING_WORDS:]:
        tale, words = line[:start].rstrip(), line[start:]
        if tale.lower().rpartition(" ")[2] in book.facts.not_before_ending or opens_quotation(tale, book):
            continue
        if parsed := _parse(words, endings, book):
            return replace(parsed, tale="" if fold(tale) == wake else tale.rstrip(",;:–- "))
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
