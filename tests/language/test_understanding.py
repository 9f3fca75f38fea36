"""Wordings that no template lists. The figures for unseen ones are the benchmark's."""

import json
import logging

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.understanding.rows import HELD_OUT, Scene, read_rows, sets_of
from tests.evening import Evening, spoken, voice_host
from voice_host.engine.actor import Actor
from voice_host.engine.messages import Command, Refused
from voice_host.games.bubbles.cards import PictureCard
from voice_host.grammar.spelling import fold
from voice_host.language import references
from voice_host.language.classifier import weights_in
from voice_host.language.facts import facts_of, languages
from voice_host.language.moment import Way
from voice_host.language.understanding import understand
from voice_host.recognition.events import Heard
from voice_host.session.repair import Confirmation, Repair, question_about

PLAYERS = '--players "Anna,Ben,Mary Jane,Uncle Jonas" --seed 1'
# A walrus in leggings, a knight rusted shut, and Grandpa's spare teeth.
LAID = ("bubble 3", "cards 48, 77 and 131")
VERDICT = Scene("en", f"bubbles {PLAYERS} | {' | '.join(LAID)}")
GERMAN = Scene("de", f"bubbles {PLAYERS} | Sprechblase 10 | Karten 34, 92 und 91")


def at_verdict():
    table = Evening(f"bubbles {PLAYERS}")
    table.says(*LAID)
    return table


def hears_freely(table, words, sure=None):
    """As the listener reports a transcript that fits no grammar, just after the host's question."""
    found = table.conversation.grammars().interpret(words, True, False)
    if not found:
        return ""
    first, *then = found.matches or (None,)
    heard = Heard(
        0, 1, words, first, bool(first) and (found.sure if sure is None else sure), tuple(then), True
    )
    return spoken(table.conversation.heard(heard))


def obeyed(words, scene, way=Way.TYPED):
    found = understand(words, scene.moment, way)
    return found.commands if found.sure else ()


@pytest.mark.parametrize("way", [Way.TYPED, Way.ANSWERING])
@pytest.mark.parametrize(
    ("scene", "words", "best"),
    [
        (VERDICT, "the leggings", 1),
        (VERDICT, "I'm going with the rusty knight", 2),
        (VERDICT, "definitely the middle one", 2),
        (VERDICT, "it has to be the last one", 3),
        (VERDICT, "the walrus is good, but the teeth win", 3),
        (VERDICT, "I'll take the wallrus", 1),
        (GERMAN, "ich nehme die Zähne", 1),
        (GERMAN, "die Gurke gewinnt", 2),
        (GERMAN, "ich entscheide mich für den knurrenden Koffer", 3),
    ],
)
def test_a_played_card_is_named_by_any_word_that_sets_it_apart_or_by_its_place(scene, words, best, way):
    assert obeyed(words, scene, way) == (Command.of("verdict", best=best),)


@pytest.mark.parametrize("way", list(Way))
def test_banter_about_the_same_cards_makes_no_move(way):
    banter = (
        "I hope it's the walrus",
        "you'd never take the knight",
        "did the walrus win?",
        "that walrus is my uncle",
        "pick the teeth, Anna",
        "if the knight wins I'm leaving",
    )
    assert [words for words in banter if obeyed(words, VERDICT, way)] == []


def test_a_word_that_two_cards_share_names_neither():
    cards = [
        PictureCard(1, "a pink tractor"),
        PictureCard(2, "pink socks"),
        PictureCard(3, "the best tractors"),
    ]
    parts = dict(references.caption_parts(cards, facts_of("en")))
    assert parts == {"pink tractor": 0, "pink socks": 1, "socks": 1}


@given(
    st.lists(
        st.lists(st.sampled_from(["Mary", "Jane", "Bo", "the", "Zoë"]), min_size=1, max_size=3), max_size=5
    )
)
def test_a_part_of_a_name_is_never_part_of_another(words):
    names = list(dict.fromkeys(map(" ".join, words)))
    for part, name in references.name_parts(names, facts_of("en")):
        assert [other for other in names if f" {fold(part)} " in f" {fold(other)} "] == [name]


@pytest.mark.parametrize(
    ("owner", "player"),
    [("that's Jane's", "Mary Jane"), ("it's Jonas' card", "Uncle Jonas"), ("Mary had that one", "Mary Jane")],
)
def test_a_verdict_and_its_owner_come_in_one_breath_and_get_one_reply(owner, player):
    table = at_verdict()
    reply = table.says(f"the walrus wins, {owner}")
    assert table.scores[player] == 3
    assert "walrus" in reply and "Whose" not in reply
    table.says("undo")
    assert table.scores[player] == 0


def test_a_round_takes_three_utterances():
    table = Evening(f"bubbles {PLAYERS}")
    table.says("The doctor looked in my ear", "we've got the walrus, the knight and the spare teeth")
    assert "in my ear and found Grandpa's spare teeth" in table.says("read number three")
    table.says("I'll go with the knight, and that was Ben")
    assert (table.round, table.scores["Ben"]) == (2, 3)


def test_mine_is_asked_about_unless_a_seat_says_it():
    table = at_verdict()
    assert "Who's that?" in table.says("the walrus", "mine!")
    table.conversation.typed("that was me", Actor("seat", "Ben"))
    assert table.scores["Ben"] == 3


def test_a_seats_miss_stays_private():
    with pytest.raises(Refused):
        at_verdict().conversation.typed("I still hold the sarcastic flamingo", Actor("seat", "Ben"))


def test_an_unsure_verdict_is_asked_about_in_the_hosts_own_words():
    table = at_verdict()
    assert hears_freely(table, "I like the leggings best", sure=False) == "A walrus in leggings, Anna?"
    assert table.moves == 2
    assert "wins" in table.says("yes")


def test_two_unclear_tries_add_up_and_never_mind_withdraws_the_first():
    table = at_verdict()
    table.hears("number two wins", sure=False)
    assert table.says("never mind") == "All right."
    table.hears("number two wins", sure=False)
    assert table.moves == 2
    table.hears("the knight", sure=False)
    assert table.moves == 3


@pytest.mark.parametrize(
    ("command", "chances", "words", "adds_up"),
    [
        (Command.of("verdict", best=1), (0.6, 0.5), "other words", True),
        (Command.of("verdict", best=1), (0.3, 0.4), "other words", False),
        (Command.of("verdict", best=1), (0.3, 0.3), "Some words!", True),
        (Command.of("leave", player="Ben"), (0.8, 0.8), "some words", False),
        (Command.of("leave", player="Ben"), (1, 1), "some words", True),
    ],
)
def test_guesses_add_up_only_to_an_answer_and_only_if_likely_or_repeated(command, chances, words, adds_up):
    repair, question = Repair(), question_about((command,), "", VERDICT.moment)
    repair.pending = Confirmation((command,), question, "some words", chances[0])
    again = Confirmation((command,), question, words, chances[1])
    assert repair.adds_up(again, VERDICT.moment.allowed) == adds_up


def test_a_verdict_for_something_that_is_not_on_the_table_is_an_attempt():
    assert hears_freely(at_verdict(), "I'll go with the dog") == "Sorry, Anna, which was that?"


@pytest.mark.parametrize(
    "words",
    ["While I put my oranges down.", "Four five six seven.", "What do you want me to do.", "Dad dad dad."],
)
def test_everyday_talk_that_names_no_card_or_player_is_not_obeyed(words):
    scenes = [Scene("en", "bubbles | bubble 3"), Scene("en", "story | Anna starts | card 1 | next player")]
    assert [obeyed(words, scene, Way.ANSWERING) for scene in scenes] == [(), ()]


def test_a_request_and_a_bare_number_are_no_pair():
    assert Command.of("bubble", bubble=6) not in obeyed("score six", Scene("en", "bubbles"), Way.ANSWERING)


def test_a_title_is_said_in_full():
    owner = Scene("en", f'bubbles --players "Anna,Mr. T,Dr Who,May" | {" | ".join(LAID)} | number 1 wins')
    assert obeyed("Mister T's card", owner) == (Command.of("owner", player="Mr. T"),)
    assert obeyed("Doctor Who", owner) == (Command.of("owner", player="Dr Who"),)


def test_an_attempt_gets_a_short_question_but_the_host_does_not_nag():
    table = at_verdict()
    replies = [hears_freely(table, "I'll go with the manatee") for _ in range(5)]
    assert replies[0] == "Sorry, Anna, which was that?"
    assert replies[-2:] == ["", ""]
    assert hears_freely(at_verdict(), "Does anyone want more tea?") == ""


def test_a_long_wait_gets_one_nudge():
    conversation = at_verdict().conversation
    nudges = [spoken(conversation.time_passed(1, silence)) for silence in (10, 45, 90, 300)]
    assert [bool(nudge) for nudge in nudges] == [False, True, False, False]
    assert "Anna" in nudges[1]


def test_only_harmless_requests_go_without_the_wake_word_and_only_just_after_the_host():
    assert obeyed("what's the score", VERDICT, Way.ANSWERING) == (Command("score"),)
    assert obeyed("what's the score", VERDICT, Way.OVERHEARD) == ()
    assert obeyed("let's take a break", VERDICT, Way.ANSWERING) == ()
    assert obeyed("Game master, could we take a quick break", VERDICT, Way.OVERHEARD) == (Command("pause"),)


def test_a_teller_hands_over_or_is_stuck_in_their_own_words():
    table = Evening("story --players Anna,Ben --seed 1")
    table.says("Anna starts", "card 1")
    held = table.hands["Anna"]
    for sentence in (
        "The bee was stuck in the honey.",
        "I don't know, said the ant.",
        "The bee was next.",
    ):
        assert table.is_refused(sentence) == ""
    table.is_refused("It was her turn next.")
    table.is_refused("Then the spider said, your turn Ben")
    table.is_refused("Where did the bee go? I don't know.")
    table.says("pass")
    assert (table.turn, table.hands["Anna"]) == ("Ben", held + 2)
    table.says("undo", "The ant went for a swim. Ben, you're up.")
    assert (table.turn, table.hands["Anna"]) == ("Ben", held)


def test_a_hand_over_and_the_next_colour_may_come_in_one_breath():
    table = Evening("story --players Anna,Ben --seed 1")
    table.says("Anna starts", "it's blue", "your go Ben, it's green")
    assert (table.turn, table.colour) == ("Ben", "green")


def test_a_tale_that_ends_in_other_words_gets_a_friendly_prompt():
    table = Evening("story --players Anna,Ben --hand 1 --seed 1")
    table.says("Anna starts", "card 1")
    assert "And that's how" in table.is_refused("And they all lived happily ever after.")
    table.says("And that's how they all became friends.")
    assert table.winners == ["Anna"]


def test_the_published_box_is_played_in_its_own_words():
    assert obeyed("we want to play Das Isses", Scene("en", "none")) == (Command.of("game", game="bubbles"),)
    assert obeyed("Adacard", Scene("de", "none")) == (Command.of("game", game="story"),)
    table = Evening(f"bubbles --deck none {PLAYERS}")
    assert "My secret talent is blank" in table.says("it says my secret talent is dot dot dot")
    table.says("Ben gets it")
    assert table.scores["Ben"] == 3


def test_hear_prints_a_line_for_each_command_and_takes_lines_as_speech(tmp_path):
    Evening(f"bubbles {PLAYERS} --save {tmp_path / 'save'}").says(*LAID)
    lines = "the walrus wins, it's Ben's card\nundo\nI hope it's the walrus\ngame master, undo\n"
    heard = voice_host("hear", "--at", tmp_path / "save", "--text", "--spoken", typed=lines).stdout
    assert [
        (line["command"], line["slots"], line["source"][:4]) for line in map(json.loads, heard.splitlines())
    ] == [
        ("verdict", {"best": 1}, "the "),
        ("owner", {"player": "Ben"}, "the "),
        ("undo", {}, "game"),
    ]


def test_debug_lines_say_why_and_never_repeat_the_words(caplog):
    with caplog.at_level(logging.DEBUG, "voice_host.language"):
        understand("I wish I had played the flamingo", VERDICT.moment, Way.ADDRESSED)
    assert "because" in caplog.text and "flamingo" not in caplog.text


@settings(max_examples=60)
@given(
    st.sampled_from(list(Way)),
    st.lists(
        st.sampled_from(["the", "walrus", "Ben's", "two", ",", "no", "wins", "?", "___", "77", "Jane"])
        | st.text(max_size=4),
        max_size=9,
    ),
)
def test_any_words_give_only_commands_that_the_moment_offers(way, words):
    found = understand(" ".join(words), VERDICT.moment, way)
    assert all(
        command.name == "wake" or VERDICT.moment.allowed.offer(command.name) for command in found.commands[:1]
    )


@pytest.mark.parametrize("language", languages())
def test_every_meaning_of_the_patterns_is_offered_learned_and_can_be_asked_about(language):
    wording = Evening(f"--language {language}").conversation.wording
    rows = [row for row in read_rows(language, "patterns") if row.meant] if sets_of(language) else []
    for row in rows:
        moment = row.scene.moment
        assert moment.allowed.offer(row.meant[0].name), row.source
        assert row.meant[0].name in weights_in(moment.book.folders).groups, f"{row.source}: train again"
        if row.scene.table:
            wording.use_game(row.scene.table.game.name, row.scene.table.game.deck)
        assert wording.plain(question_about(row.meant, "words", moment)).endswith("?")
    assert set(HELD_OUT) <= set(sets_of(language)) or not rows


@pytest.mark.parametrize("words", ["No, no.", "no no no", "Nope, nope."])
def test_an_overheard_exclamation_makes_no_move(words):
    italics = Scene("en", f"bubbles {PLAYERS} | bubble 17")
    assert obeyed("No, leave it as it is.", italics, Way.ANSWERING) == (Command("keep"),)
    assert obeyed(words, italics, Way.ANSWERING) == ()


@pytest.mark.parametrize("way", list(Way))
@pytest.mark.parametrize(
    "words", ["don't give three points to Ben", "never read them again", "I'll take the walrus, no wait"]
)
def test_a_command_that_is_negated_or_broken_off_is_not_obeyed(words, way):
    assert obeyed(words, VERDICT, way) == ()


def test_overheard_words_that_name_nothing_of_the_game_need_to_be_familiar():
    assert obeyed("could you say that again", VERDICT, Way.ANSWERING) == (Command("repeat"),)
    assert obeyed("oh never mind it hardly really matters", VERDICT, Way.ANSWERING) == ()
    assert not understand("Smile for the camera. Right.", VERDICT.moment, Way.ANSWERING).commands


@pytest.mark.parametrize(
    ("language", "moment", "words", "command"),
    [
        ("en", "bubbles", "add another lap", Command("extra_lap")),
        ("en", "bubbles", "add a bot", Command("computer")),
        ("en", "bubbles", "add Mary Jane", Command.of("join", player="Mary Jane")),
        ("de", "none", "lade unser letztes Spiel", Command("resume_last")),
        ("de", "bubbles", "nimm das Letzte wieder zurück", Command("undo")),
    ],
)
def test_free_text_does_not_swallow_another_command(language, moment, words, command):
    assert obeyed(words, Scene(language, moment)) == (command,)


def test_a_colour_is_found_in_words_that_also_name_an_insect():
    turned = Scene("en", "story | Anna starts | card 1 | next player")
    assert obeyed("I'm putting down a green one", turned) == (Command.of("colour", colour="green"),)


def test_asking_for_a_tale_that_is_not_kept_says_how_to_keep_one():
    table = Evening("story --players Anna,Ben --seed 1")
    table.says("Anna starts", "card 1")
    assert "storybook" in table.is_refused("what's happened so far")


@pytest.mark.parametrize(
    ("steps", "words", "command"),
    [
        (["number two wins"], "Ben played that one", Command.of("owner", player="Ben")),
        (["number two wins"], "that's Ben's one", Command.of("owner", player="Ben")),
        ([], "what was the bubble again", Command("read_bubble")),
        ([], "tell me the rules again", Command("rules")),
        ([], "can you do the knight one again", Command.of("read_one", place=2)),
    ],
)
def test_one_command_is_not_cut_into_two(steps, words, command):
    assert obeyed(words, Scene("en", " | ".join([VERDICT.heading, *steps]))) == (command,)


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("let Carlos join us", "Carlos"),
        ("Nina's going to join us", "Nina"),
        ("Can Siobhan join in?", "Siobhan"),
        ("Big Dave joins", "Big Dave"),
        ("Will Smith joins", "Will Smith"),
    ],
)
def test_a_newcomers_name_is_told_from_the_words_around_it(words, name):
    assert obeyed(words, VERDICT) == (Command.of("join", player=name),)


def test_everyday_words_are_taken_for_no_name():
    table = at_verdict()
    assert "isn't playing" not in table.is_refused("Ben always wins")
    table.is_refused("call Ben later")
    table.says("call Ben Hope")
    assert "Hope" in table.scores


def test_more_points_than_the_rules_allow_are_not_taken_for_a_win():
    table = Evening(f"bubbles --deck none {PLAYERS}")
    table.is_refused("five points for Ben")


def test_a_tale_may_roll_over_to_a_player():
    table = Evening("story --players Anna,Ben --seed 1")
    table.says("Anna starts", "card 1")
    assert table.is_refused("and the ball rolled over to Ben") == ""


@pytest.mark.parametrize(
    "mending",
    ["Hannah, not Anna", "no, it's Hannah not Anna", "actually the players are Hannah, Ben and Cleo"],
)
def test_the_players_are_mended_until_the_first_move(mending):
    table = Evening("bubbles --seed 1")
    table.says("the players are Anna, Ben and Cleo", mending)
    assert list(table.scores) == ["Hannah", "Ben", "Cleo"]
