"""Words that play the same part in a sentence, so that what is learned from one holds for the others."""

import tomllib
from functools import cache

from voice_host.grammar.spelling import fold
from voice_host.language.facts import FOLDER

# The classes that the code itself looks for.
NEGATION, NO = "@not", "@no"


@cache
def word_classes(language: str) -> dict[str, str]:
    """By folded word. A language needs no such file."""
    file = FOLDER / language / "word-classes.toml"
    table = tomllib.loads(file.read_text("utf-8")) if file.is_file() else {}
    return {word: f"@{name}" for name, words in table.items() for word in fold(words).split()}
