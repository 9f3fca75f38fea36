"""Both games in German, typed."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.evening import Evening
from tests.language.every_list import EVERY_LIST
from voice_host.cli.games import GAMES
from voice_host.engine.messages import Command
from voice_host.engine.offers import AllowedCommands, Captions, Cue, Numbers, Offer
from voice_host.games.bubbles.cards import PictureCard
from voice_host.language import numbers
from voice_host.language.phrasebook import Phrasebook
from voice_host.language.typed import read_line
from voice_host.session.guidance import help_lines

BUBBLES = "bubbles --language de --players Anna,Ben,Jörg,Manuel --seed 1"
STORY = "story --language de --players Anna,Ben --seed 1"
LAYING = ("Sprechblase eins",)
JUDGING = (*LAYING, "Karten vier, sechs und zweiundvierzig")
OWNING = (*JUDGING, "Nummer zwei gewinnt")
TURNING = ("Anna fängt an",)
TELLING = (*TURNING, "sie ist blau")
BOOK = Phrasebook("de", GAMES, "bubbles")
ANY_CARD = AllowedCommands((Offer("cards", Cue.OPEN),), {"card": Numbers(range(1, 1200))})


@pytest.fixture
def evening():
    started = []

    def start(flags, *lines):
        started.append(Evening(flags))
        for line in lines:
            started[-1].says(line)
        return started[-1]

    yield start
    for each in started:
        each.close()


def misread(table, meanings):
    """The lines that do not mean what they should, when typed at this moment."""
    allowed, book = table.conversation.allowed(), table.conversation.book
    wrong = {}
    for command, lines in meanings.items():
        for line in lines.split(" | "):
            reading = read_line(line, allowed, book)
            if (reading.command if reading else None) != command:
                wrong[line] = reading
    return wrong


def overheard(table, lines):
    """The lines that would count if they were said across the table, with no wake word and no question."""
    phrases = table.conversation.grammars().phrases
    return [
        line for line in lines.split(" | ") if (match := phrases.parse(line)) and match.intent != "ignore"
    ]


def test_a_game_of_bubbles_from_the_first_question_to_the_winner(evening):
    table = evening("--language de --seed 1")
    assert "Was wollen wir spielen?" in table.greeting
    answer = table.says("Sprechblasen", "ein Durchgang", "wir heißen Anna, Ben, Cleo und Jörg")
    assert "Alle sind einmal die Jury." in answer

    table.says("Sprechblase drei")
    assert "schicke ich dich zum Zahnarzt!" in table.says("der Zahnarzt")
    assert "Nummer 2: " in table.says("Karte zweiundvierzig")
    assert "zu einem müden Lama" in table.says("Karte hundertsiebzig", "lies Nummer zwo vor")
    assert "Nummer 2 gewinnt: ein müdes Lama" in table.says("Nummer zwo gewinnt")
    assert "Anna ist die Jury und kann in dieser Runde nicht punkten" in table.is_refused("Annas Karte")
    assert "Drei Punkte für Ben!" in table.says("die Karte ist von Ben")

    assert "Die zweite: " in table.says("zieh eine Sprechblase")
    table.says("die erste", "Karten eins, zwei und drei", "Nummer drei gewinnt vor Nummer eins", "Cleo")
    assert "wei Punkte für Cleo und ein Punkt für Jörg" in table.says("Jörgs Karte")

    assert "die Punkte zurückgenommen" in table.says("drei Punkte für Anna", "rückgängig")
    assert "Ben 6, Cleo 2, Jörg 1 und Anna 0" in table.says("drei Punkte für Ben", "wie steht es")
    assert "Ben gewinnt. Herzlichen Glückwunsch!" in table.says("drei Punkte für Cleo")
    assert (table.finished, table.winners) == (True, ["Ben"])
    assert table.scores == {"Anna": 0, "Ben": 6, "Cleo": 5, "Jörg": 1}


def test_a_story_from_the_draw_to_the_closing_phrase(evening):
    table = evening(f"{STORY} --hand 2")
    assert "Anna fängt an." in table.says("Anna hat zweiunddreißig", "Ben hat die zwölf gezogen")
    table.says("sie ist blau")
    assert table.says("Es regnete. Und so blieb die Biene daheim. Da kam schon der Nächste") == ""
    assert "Du brauchst Blau, Grün oder Lila." in table.says("Es war die Wespe. Der Nächste!")
    assert "Rot passt nicht." in table.says("rosa")
    assert "Gelb auch nicht." in table.says("Karte zwölf")
    assert "Ben zieht eine Karte." in table.says("Strafkarte für Ben")
    assert "mit „Und so“ anfängt" in table.says("eine violette")
    table.says("Sie kauften Honig, Milch und so weiter.", "Und so weiter und so fort.")
    assert table.winners == []
    assert "hat Anna das Spiel gewonnen" in table.says("Alle aßen. Und so wurden sie Freunde.")
    assert (table.winners, table.hands) == (["Anna"], {"Anna": 0, "Ben": 4})


@pytest.mark.parametrize("asked", [(), ("der Nächste",)], ids=["telling", "asked about the phrase"])
def test_und_so_weiter_never_ends_the_story(evening, asked):
    table = evening(f"{STORY} --hand 1", *TELLING, *asked)
    lines = (
        "und so weiter | Und so weiter, bis es Nacht war. | Und so fort. | und so was | Und so etwas Dummes!"
    )
    assert overheard(table, f"{lines} | und so") == []
    for line in (*lines.split(" | "), "Sie hatten Kuchen und so dabei."):
        table.is_refused(line)
    table.says("Und so weit kam noch nie eine Ameise.")
    assert table.winners == ["Anna"]


def test_naming_a_bubble_and_what_works_at_any_time(evening):
    meanings = {
        Command.of("bubble", bubble=23): "Sprechblase dreiundzwanzig | sprechblase drei und zwanzig"
        " | Sprechblase Nummer 23 | äh, Sprechblase zwo drei | Sprechblase 23: Ihr Kopfkissen, Karte 4",
        Command.of("bubble", bubble=35): "Sprechblase fünfunddreißig | SPRECHBLASE FUENFUNDDREISSIG",
        Command.of("draw"): "zieh eine Sprechblase | neue Sprechblase | gib uns noch eine Sprechblase",
        Command.of("points", points=3, player="Jörg"): "drei Punkte für Jörg | 3 Punkte fuer Joerg"
        " | Jörg kriegt drei Punkte | drei Punkte an Ben, nein, an Jörg",
        Command.of("points", points=3, player="Manuel"): "drei Punkte fuer Manuel",
        Command.of(
            "points", points=[2, 1], player=["Jörg", "Manuel"]
        ): "zwei Punkte für Jörg und einen für Manuel | zwo Punkte fuer Joerg, ein Punkt fuer Manuel",
        Command.of(
            "undo"
        ): "rückgängig | rueckgaengig | Spielleiter, mach das bitte rückgängig | nimm das zurück",
        Command.of("score"): "wie steht's? | Punktestand | wer führt",
        Command.of("join", player="Zoe"): "Zoe spielt mit | Zoe moechte mitspielen",
        Command.of("leave", player="Manuel"): "Manuel geht | Manuel hoert auf | Manuel spielt nicht mehr mit",
        Command.of("end"): "Spiel beenden | beende das Spiel",
    }
    assert misread(evening(BUBBLES), meanings) == {}


def test_naming_cards(evening):
    meanings = {
        Command.of("cards", card=42): "Karte zweiundvierzig | Karte zwoundvierzig | Karte zwei und vierzig"
        " | Karte vier zwo | ein müdes Lama | muedes Lama | Karte 42: ein müdes Lama"
        " | Karte zweiundvierzig, ein müdes Lama | Karte zwölf, nein, zweiundvierzig",
        Command.of(
            "cards", card=107
        ): "Karte hundert und sieben | Karte hundertsieben | Karte einhundertundsieben",
        Command.of("cards", card=120): "Karte hundertzwanzig | Karte hundert zwanzig",
        Command.of("cards", card=170): "Karte hundertsiebzig | Karte einhundertsiebzig",
        Command.of("cards", card=[12, 90, 7]): "Karten zwölf, neunzig und sieben | Karten 12, 90, 7"
        " | Karte zwölf, Karte neunzig und Karte sieben",
        Command.of("cards", card=[12, 7, 90]): "Karten zwölf, sieben und neunzig",
        Command.of("cards", card=[12, 100, 7]): "Karten zwölf, hundert und sieben",
        Command.of("cards", card=[97, 107]): "Karten siebenundneunzig und hundertsieben",
    }
    assert misread(evening(BUBBLES, *LAYING), meanings) == {}


@settings(max_examples=40)
@given(st.lists(st.integers(1, 1199), min_size=2, max_size=4))
def test_numbers_written_as_in_school_are_read_one_by_one(cards):
    *others, last = (numbers.cardinals(card, "de")[1 + (card > 999)] for card in cards)
    reading = read_line(f"Karten {', '.join(others)} und {last}", ANY_CARD, BOOK)
    assert reading.command.numbers("card") == cards


def test_no_spelling_stands_for_two_numbers_or_tears_a_word_apart():
    spellings = [way for number in range(1200) for way in set(numbers.cardinals(number, "de"))]
    assert len(set(spellings)) == len(spellings)
    assert [way for way in spellings if "h" in way.split()] == []
    assert "tausendzwei" in numbers.cardinals(1002, "de")


def test_verdicts(evening):
    meanings = {
        Command.of(
            "verdict", best=2
        ): "Nummer zwei gewinnt | der Gewinner ist Nummer zwo | die zweite gewinnt"
        " | Nr. 2 gewinnt | zwei | der Zahnarzt gewinnt | ich nehme den Zahnarzt | Karte sechs gewinnt",
        Command.of("verdict", best=1): "der größenwahnsinnige Dackel gewinnt"
        " | ich wähle den groessenwahnsinnigen Dackel",
        Command.of("verdict", best=3): "gewonnen hat das müde Lama | Nummer zwei, nein, drei gewinnt",
        Command.of("split", best=2, second=1): "Nummer zwei gewinnt vor Nummer eins"
        " | die beste ist Nummer zwei, die zweitbeste ist Nummer eins"
        " | Platz eins ist die zwei, Platz zwei ist die eins",
        Command.of("read_one", place=2): "lies Nummer zwei noch mal vor | was war Nummer zwei",
        Command.of("read_all"): "lies sie noch mal vor | alle nochmal vorlesen",
    }
    assert misread(evening(BUBBLES, *JUDGING), meanings) == {}


def test_owners(evening):
    meanings = {
        Command.of(
            "owner", player="Ben"
        ): "die Karte ist von Ben | Bens Karte | das ist Ben's Karte | Ben | von Ben"
        " | die gehört Ben | Ben hat sie gelegt",
        Command.of("owner", player="Jonas"): "Jonas' Karte | das war Jonas Karte",
        Command.of("runner_up", second=1): "vor Nummer eins | die zweitbeste ist Nummer eins",
    }
    table = evening("bubbles --language de --players Anna,Ben,Cleo,Jonas", *OWNING)
    assert misread(table, meanings) == {}


def test_colours_and_questions_in_story(evening):
    meanings = {
        Command.of("colour", colour="purple"): "Lila | Violett | sie ist lila | eine violette Karte",
        Command.of("colour", colour="red"): "Rosa | Pink | magenta | ich hab eine rote | rote Karte",
        Command.of("colour", colour="green"): "gruen | die Karte ist grün | es ist blau, nein, grün",
        Command.of("card", card=12): "Karte zwölf | Karte zwoelf | Karte 12: gelb | die zwölf",
        Command.of("count", player="Ben", count=1): "Ben hat nur noch eine Karte",
        Command.of("penalty", player="Ben"): "Strafkarte für Ben | Ben muss eine Karte ziehen",
        Command.of("character", character="aphid"): "wer ist die grüne Kugel | wie sieht die Blattlaus aus",
    }
    assert misread(evening(STORY, *TURNING), meanings) == {}


def test_handing_over_and_what_is_only_story(evening):
    meanings = {
        Command.of("hand_over"): "der Nächste | die Naechste bitte | du bist dran | Ben, du bist dran"
        " | Ben ist dran | Da flog sie davon. Nächster Spieler | da flog sie davon du bist dran Ben",
        Command.of("stuck"): "ich weiß nicht weiter | ich weiss nicht weiter | mir fällt nichts ein",
        None: "Der nächste Tag war rot | Und dann kam der Nächste | Sie war die nächste Spielerin"
        " | Die Biene war blau | Und so fing es an",
    }
    assert misread(evening(STORY, *TELLING), meanings) == {}


@pytest.mark.parametrize(
    ("flags", "lines"),
    [(BUBBLES, ()), (BUBBLES, ("Sprechblase 20",)), (BUBBLES, JUDGING), (STORY, TURNING), (STORY, TELLING)],
)
def test_table_talk_is_no_command(evening, flags, lines):
    talk = (
        "ja | nein | zwei | Ben | blau | weiter | noch mal | Pause | Hilfe | das war's | nimm dir noch Chips"
        " | nimm lieber die andere | Ben geht | wer ist dran | und so ging das den ganzen Tag"
        " | ich glaube nicht, dass Nummer zwei gewinnt"
    )
    assert overheard(evening(flags, *lines), talk) == []


def test_italics_and_names_are_swapped(evening):
    table = evening(BUBBLES, "Sprechblase zwanzig")
    assert overheard(table, "sag stattdessen die Oma | nimm Ben") == ["sag stattdessen die Oma", "nimm Ben"]
    assert table.says("sag stattdessen ein müder Bär").startswith("Ein müder Bär klingelt nicht mehr")
    assert table.says("Sprechblase 42", "nimm eine Giraffe").startswith(
        "Heute Abend im Ring kämpft eine Giraffe gegen Lücke!"
    )
    assert "nur jemanden von euch" in table.says("Sprechblase elf", "nimm eine Giraffe")
    assert "Jörg häkelt gerade einen Schonbezug für den Zahnarzt." in table.says("nimm Joerg", "Karte 6")


@pytest.mark.parametrize("gap", ["Lücke", "luecke", "…", "___"])
def test_a_bubble_and_its_cards_are_dictated(evening, gap):
    table = evening(
        f"{BUBBLES} --deck none", f"Auf der Sprechblase steht: Ich fahre mit meinem {gap} ans Meer."
    )
    assert "Ich fahre mit meinem Hund ans Meer." in table.says("die Karte lautet: Ein Hund")
    assert "Ich fahre mit meinem Feuerlöscher ans Meer." in table.says("die Karte sagt Feuerlöscher")


@pytest.mark.parametrize(
    ("flags", "lines"),
    [
        *(
            (BUBBLES, lines)
            for lines in ((), ("Sprechblase 20",), ("zieh eine Sprechblase",), JUDGING, OWNING)
        ),
        *((STORY, lines) for lines in ((), TURNING, TELLING)),
    ],
)
def test_help_suggests_only_what_can_be_said_now(evening, flags, lines):
    table = evening(flags, *lines)
    help_ = " ".join(map(table.conversation.wording.plain, help_lines(table.conversation.allowed())))
    suggested = re.findall("„(.*?)“", help_)
    woken = table.conversation.grammars().woken
    assert len(suggested) > 8
    assert [phrase for phrase in suggested if not woken.parse(phrase)] == []


@pytest.mark.parametrize(
    ("locale", "flags", "language", "deck"),
    [
        ("de_DE.UTF-8", "bubbles", "de", "bubbles-de"),
        ("de_CH", "story", "de", "story-de"),
        ("de_AT.UTF-8", "bubbles --language en", "en", "bubbles-en"),
        ("ja_JP.UTF-8", "bubbles", "en", "bubbles-en"),
        ("en_GB.UTF-8", "story --language de", "de", "story-de"),
        ("en_GB.UTF-8", "--deck bubbles-de", "de", "bubbles-de"),
        ("en_GB.UTF-8", "--deck bubbles-en --language de", "de", "bubbles-en"),
    ],
)
def test_the_locale_picks_the_language_and_the_language_the_deck(
    evening, monkeypatch, locale, flags, language, deck
):
    monkeypatch.setenv("LC_ALL", locale)
    table = evening(f"{flags} --players Anna,Ben,Cleo")
    assert (table.conversation.language, table.table.game.deck.name) == (language, deck)
    assert table.greeting.startswith("Wir" if language == "de" else "Let's")
    assert ("nicht auf Deutsch" in table.greeting) == (not deck.endswith(language))


@pytest.mark.parametrize(
    ("heading", "scope"),
    [("Set-up", "setup"), ("Bubbles", "bubbles"), ("Story", "story"), ("At any time†", "story")],
)
def test_the_manual_lists_only_phrases_that_the_host_knows(heading, scope):
    manual = (Path(__file__).parents[2] / "docs" / "languages.md").read_text("utf-8")
    phrases = re.findall("„(.*?)“", manual.partition(f"| {heading} | |")[2].partition("\n\n")[0])
    llama = (PictureCard(42, "ein müdes Lama"),)
    lists = EVERY_LIST.lists | {"caption": Captions(llama), "played": Captions(llama, (1,))}
    book = Phrasebook("de", GAMES, scope)
    grammar = book.typed(map(Offer, book.commands), book.lists(AllowedCommands(lists=lists)))
    assert len(phrases) > 5
    assert [phrase for phrase in phrases if not grammar.parse(phrase)] == []
