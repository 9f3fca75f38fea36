"""Text as a voice should get it: free of markup, and in short pieces."""

import re
import tomllib
import unicodedata
from functools import cache
from pathlib import Path

# Piper's memory grows with the square of a sentence's length: 150 words take 1.6 GB.
LONGEST_PIECE = 160
# Piper and macOS take [[ ]] for commands, and Windows takes < > for XML.
_MARKUP = re.compile(r"[\[\]<>{}*_|\\^~`]")
# A stop after a digit, an initial or a title ("am 3. Mai", "Dr. Who") does not end a sentence.
_SENTENCE_END = re.compile(
    r"(?:(?<=[!?:])|(?<=[.!?][\"”“’])|(?<=\.)(?<!\b\w\.)(?<!\d\.)(?<!\b[A-Z][a-z]\.)(?<!\b(?:Mrs|bzw|Mio|Mrd)\.)"
    r"(?<!Prof\.)(?<!\b(?:ca|vs|II)\.)(?= [^a-z]))\s+"
)
_CLAUSE_END = re.compile(r"[.,;–—] ")
# In letters. A shorter opening is over before the rest is ready, and a shorter sentence is quick anyway.
_SHORTEST_OPENING = 12
_QUICK_SENTENCE = 36


def plain(text: str) -> str:
    printable = (" " if unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in text)
    return " ".join(_MARKUP.sub(" ", "".join(printable)).split())


def pieces(text: str) -> list[str]:
    """The sentences, with long ones cut at a clause or a word. Each has something to say."""
    found = []
    for sentence in _SENTENCE_END.split(plain(text)):
        start = 0
        while len(sentence) - start > LONGEST_PIECE:
            head = sentence[start : start + LONGEST_PIECE]
            clauses = [end.end() for end in _CLAUSE_END.finditer(head, LONGEST_PIECE // 4)]
            length = clauses[-1] if clauses else head.rfind(" ") + 1 or LONGEST_PIECE
            found.append(head[:length].strip())
            start += length
        found.append(sentence[start:])
    return [piece for piece in found if any(map(str.isalnum, piece))]


def with_short_opening(texts: list[str]) -> list[str]:
    """A reply waits for its first piece, so a long one is cut at its first clause."""
    if not texts or len(texts[0]) <= _QUICK_SENTENCE:
        return texts
    first = texts[0]
    clause = re.compile("[,;–—] ").search(first, _SHORTEST_OPENING - 1)
    if not clause:
        return texts
    return [first[: clause.end()].strip(), first[clause.end() :], *texts[1:]]


def respelt(text: str, language: str) -> str:
    spellings = _respellings().get(language, {})
    return re.sub(r"\w+", lambda word: spellings.get(word[0].lower(), word[0]), text)


@cache
def _respellings() -> dict[str, dict[str, str]]:
    files = Path(__file__).with_name("respellings").glob("*.toml")
    return {file.stem: tomllib.loads(file.read_text("utf-8")) for file in files}
