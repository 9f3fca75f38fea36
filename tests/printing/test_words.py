import tomllib

import pytest

from tests.evening import Evening
from tests.printing.decks import code_of
from voice_host.cli.games import GAMES
from voice_host.engine.offers import AllowedCommands, Names, Terms, Words
from voice_host.games.bubbles.cards import Bubble, PictureCard
from voice_host.games.story.cards import COLOURS, StoryCard
from voice_host.language.facts import FOLDER, languages
from voice_host.language.phrasebook import Phrasebook
from voice_host.language.typed import read_out_of_turn
from voice_host.printing.printer import load_words

SPOKEN = [language for language in languages() if (FOLDER / language / "commands.toml").exists()]
TABLE = AllowedCommands(
    lists={
        "player": Names(("Anna", "Ben")),
        "colour": Terms("colour", COLOURS),
        "newcomer": Words(2),
        "swap": Words(8),
    }
)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("folder", [FOLDER, *(game.folder for game in GAMES.values())])
def test_every_language_has_all_the_words(language, folder):
    def keys(code):
        words = tomllib.loads((folder / code / "print.toml").read_text(encoding="utf-8"))
        return {
            key: sorted(value) if isinstance(value, dict) else type(value) for key, value in words.items()
        }

    assert keys(language) == keys("en")


@pytest.mark.parametrize("game", ["bubbles", "story"])
@pytest.mark.parametrize("language", SPOKEN)
def test_the_host_knows_every_phrase_on_the_rules_sheet(language, game):
    sheet, book = load_words(GAMES[game].folder, language)["game"], Phrasebook(language, GAMES, game)
    # The test below plays the verdict with its owner.
    rows = [row for title, *row in sheet["say"] + sheet["wake"] if not title.startswith("3.")]
    phrases = [phrase for row in rows for phrase in row]
    said = [phrase.replace("…", "Anna") for phrase in phrases]
    assert [phrase for phrase in said if not read_out_of_turn(phrase, TABLE, book)] == []


@pytest.mark.parametrize(
    ("game", "face"),
    [
        ("bubbles", PictureCard(42, "undo")),
        ("bubbles", Bubble(42, "7: ___")),
        ("story", StoryCard(42, "red")),
    ],
)
@pytest.mark.parametrize("language", SPOKEN)
def test_a_scanned_line_means_the_same_as_its_number(language, game, face):
    book = Phrasebook(language, GAMES, game)
    command = read_out_of_turn(code_of(face, language), TABLE, book).command
    assert [value for _, value in command.slots] == [42]
    assert ("bubble" in command.name) == isinstance(face, Bubble)


@pytest.mark.parametrize("language", SPOKEN)
def test_the_rules_sheets_three_utterances_make_a_round(language):
    table = Evening(f"bubbles --players Anna,Ben,Cleo,Dora --seed 1 --language {language}")
    table.says(*(row[1] for row in load_words(GAMES["bubbles"].folder, language)["game"]["say"][:3]))
    assert table.scores == {"Anna": 0, "Ben": 3, "Cleo": 0, "Dora": 0}
