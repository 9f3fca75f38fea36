"""Every phrase that the host puts in quotation marks is one that it accepts, for odd names too."""

import random
import re

import pytest

from tests.evening import new_game
from tests.rules.random_play import offered_command, tried
from tests.rules.test_random_play import ONWARD
from voice_host.cli.games import GAMES, load_deck
from voice_host.engine.offers import AllowedCommands, Cue, Names, Terms, Words
from voice_host.engine.table import Table
from voice_host.grammar.spelling import fold
from voice_host.language.facts import folders_of, languages
from voice_host.language.moment import Way
from voice_host.language.phrasebook import Phrasebook
from voice_host.language.typed import read_line, read_out_of_turn
from voice_host.language.understanding import understand
from voice_host.language.wording import Wording
from voice_host.session import guidance
from voice_host.session.moments import moment_at

ODD_NAMES = [
    ("Mr. T", "O'Brien", "R2D2", "Anna-Lena"),
    ("Jonas", "Will", "Mary & Jane", "李"),
    ("Blue", "Zoë", "Dr. Jörg Weiß", "Grandpa Joe"),
]
QUOTED = re.compile(r'["„]([^"“]+)["“]')


def moments(game, deck, players):
    """One table for each set of offers that a random game passes through."""
    chance, seen = random.Random(str(players)), set()
    table = Table.start(new_game(game, deck, players=players, seed=1, hand=2, laps=1)).state
    for _ in range(60):
        offers = table.allowed().offers
        if (kind := tuple((offer.name, offer.cue, offer.asked) for offer in offers)) not in seen:
            seen.add(kind)
            yield table
        onward = {offer.name for offer in offers} & ONWARD[game]
        table, _ = tried(table, offered_command(table, chance, onward or {"undo"}))


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(("game", "has_deck"), [("bubbles", True), ("bubbles", False), ("story", True)])
def test_every_suggested_phrase_is_accepted_aloud_at_its_moment(game, has_deck, language):
    deck = load_deck(f"{game}-{language}") if has_deck else None
    book, wording = Phrasebook(language, GAMES, game), Wording(language, GAMES, talk="full")
    wording.use_game(game, deck)
    checked = set()
    for table in (table for players in ODD_NAMES for table in moments(game, deck, players)):
        allowed = table.allowed()
        heard = book.grammars(allowed)
        for offer in (one for one in allowed.offers if one.cue is not Cue.SEAT and one.has_control):
            words = wording.plain(guidance.example(offer))
            said = words if offer.cue is Cue.OPEN or offer.asked else f"{book.wake_word}, {words}"
            assert heard.woken.parse(said).intent == offer.name, said
            assert read_line(words, allowed, book).command.name == offer.name, words
        moment = moment_at(table, allowed, book)
        # A prompt may also quote a card or the word for a gap, or teach only the start of a phrase.
        cards = fold(" ".join(map(wording.plain, table.game.recap(table.state))))
        for words in QUOTED.findall(" ".join(map(wording.say, table.prompt()))):
            is_accepted = (
                heard.answers.start.after(fold(words)) or understand(words, moment, Way.ANSWERING).commands
            )
            assert is_accepted or fold(words) in cards or words == book.facts.blank, words
            checked.add(words)
        for words in QUOTED.findall(" ".join(map(wording.say, guidance.suggestions(allowed)))):
            assert heard.answers.parse(words), words
    assert len(checked) >= 3


# Quoted, but not as a whole phrase to say: buttons, a shell command, a tale's first word, the word for a gap.
NOT_PHRASES = {"Speak", "Sprechen", "voice-host doctor", "Suddenly", "Plötzlich", "blank", "Lücke"}
MESSAGES = ("table.ftl", "setup.ftl", "evening.ftl", "room.ftl", "bubbles.ftl", "story.ftl")


@pytest.mark.parametrize("language", languages())
def test_every_phrase_that_a_message_quotes_is_a_command_or_the_beginning_of_one(language):
    books = [Phrasebook(language, GAMES, scope) for scope in ("setup", *GAMES)]
    lists = {
        "player": Names(("Dr. Jörg Weiß", "Anna")),
        "game": Terms("game", tuple(GAMES)),
        "language": Terms("language", tuple(languages())),
        "names": Words(9),
        "colour": Terms("colour", ("blue",)),
    }
    values = {"wake": books[0].wake_word, "player": "Dr. Jörg Weiß", "first": "family"}
    endings = ("", " 12", " 12, 13", " Anna", f" {books[0].term('game', 'story')}")
    quoted = set()
    for file in (folder / name for folder in folders_of(language, GAMES) for name in MESSAGES):
        text = file.read_text("utf-8") if file.is_file() else ""
        text = re.sub(r"\{ \$(\w+) \}", lambda found: values.get(found[1], found[0]), text)
        quoted.update(QUOTED.findall(re.sub(r'\{ "[^"]*" \}', "", text)))
    phrases = sorted(words for words in quoted - NOT_PHRASES if "{" not in words)
    titles = {fold(books[0].term("game", game)) for game in GAMES}

    def is_known(words):
        allowed = AllowedCommands(lists=lists)
        return any(read_out_of_turn(words + ending, allowed, book) for ending in endings for book in books)

    unknown = [
        words
        for words in phrases
        if not (is_known(words) or all(map(is_known, words.split(", "))) or fold(words) in titles)
    ]
    assert len(phrases) > 40 and unknown == []
