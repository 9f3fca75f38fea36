"""What a game says about printing its deck: the words, and the pieces of card as data for its template."""

import re
import tomllib
from itertools import groupby
from pathlib import Path
from typing import Any, Generic, NamedTuple

from voice_host.decks.format import AnyDeck
from voice_host.engine.cards import GAP, piles_of
from voice_host.language.facts import FALLBACK, FOLDER, facts_of
from voice_host.printing.codes import Label, code_text, draw_code

Data = dict[str, Any]

# A line may end at a space, or at a hyphen or slash within a word.
_WORD = re.compile(r"[^ ]+?(?:(?<=\w[-/])(?=\w)|(?= )|$)")


class Piece(NamedTuple):
    """A piece of card. Each side has a "kind", which picks one of the `painters` of the game's template."""

    front: Data
    back: Data


class Printer(Generic[AnyDeck]):
    # Holds the template `cards.typ`, and a `print.toml` in the folder of each language.
    folder: Path
    # Flags that choose a part of a very large deck, for a message.
    example_part = "--cards 1-900"

    def __init__(self, deck: AnyDeck) -> None:
        self.deck = deck
        self.words = load_words(self.folder, deck.language)

    def pieces(self, emoji: bool, low_ink: bool) -> list[Piece]:
        raise NotImplementedError

    def extras(self) -> tuple[Piece, list[Piece]]:
        """The cover card, and the blanks to repeat."""
        raise NotImplementedError

    def template_data(self) -> Data:
        """Under "emoji", all the emoji that the cards show."""
        return {}

    def piece_number(self, card: Any) -> int:
        """The same for two cards of a pile that are the sides of one piece."""
        return int(card.number)

    def label(self, card: Any) -> Label:
        return Label(self.words["card"], card.number, card.text)

    def labels(self) -> list[Label]:
        return [self.label(card) for pile in piles_of(self.deck).values() for card in pile]


def number_and_code(label: Label) -> Data:
    return {"word": label.word, "number": label.number, "code": draw_code(code_text(label))}


def has_words(language: str) -> bool:
    return (FOLDER / language / "print.toml").is_file()


def load_words(game_folder: Path, language: str) -> Data:
    """The shared words and the game's own. English stands in for whatever the language lacks."""
    facts = facts_of(language)
    words: Data = {"gap": facts.blank, "wake_word": facts.wake_word}
    files = [each / code / "print.toml" for code in (FALLBACK, language) for each in (FOLDER, game_folder)]
    for file in filter(Path.is_file, files):
        for key, value in tomllib.loads(file.read_text("utf-8")).items():
            words[key] = words.get(key, {}) | value if isinstance(value, dict) else value
    return words


def styled_words(text: str, italics: tuple[str, ...] = (), gaps: bool = False) -> list[Data]:
    """Each word as runs of one style, and whether a space comes before it."""
    styles = ["plain"] * len(text)
    for phrase in filter(None, italics):
        for found in _occurrences(phrase, text):
            styles[found.start() : found.end()] = ["italic"] * len(phrase)
    for found in re.finditer(GAP, text) if gaps else ():
        styles[found.start() : found.end()] = ["gap"] * len(GAP)
    return [
        {
            "spaced": text[: word.start()].endswith(" "),
            "runs": [
                (style, "".join(text[index] for index in indexes))
                for style, indexes in groupby(range(*word.span()), styles.__getitem__)
            ],
        }
        for word in _WORD.finditer(text)
    ]


def _occurrences(phrase: str, text: str) -> list[re.Match[str]]:
    """Where the phrase stands as whole words, or else wherever it stands."""
    pattern = re.escape(phrase)
    return list(re.finditer(rf"(?<!\w){pattern}(?!\w)", text)) or list(re.finditer(pattern, text))
