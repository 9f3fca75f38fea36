import pytest

from tests.evening import Evening, spoken
from voice_host.cli.games import load_deck

FOLLOWERS = {
    "red": {"red", "orange", "purple"},
    "orange": {"orange", "red", "yellow"},
    "yellow": {"yellow", "orange", "green"},
    "green": {"green", "yellow", "blue"},
    "blue": {"blue", "green", "purple"},
    "purple": {"purple", "blue", "red"},
}


def story(flags="--pack 24", players="Anna,Ben"):
    table = Evening(f"story --deck none --players {players} {flags}")
    table.says("Anna starts")
    return table


def on_last_card(flags=""):
    table = story(f"--pack 24 --hand 1 {flags}", "Anna,Ben,Cleo")
    table.says("it's blue")
    return table


@pytest.mark.parametrize(
    ("flags", "each", "stock"),
    [("", 9, 27), ("--pack 41", 6, 23), ("--gentle", 4, 42), ("--gentle --hand 2", 2, 48)],
)
def test_half_the_pack_is_dealt(flags, each, stock):
    table = Evening(f"story --players Anna,Ben,Cleo {flags}")
    assert f"deal {each} cards each" in table.says("Cleo starts")
    assert (table.hands, table.stock, table.turn) == (dict.fromkeys(table.players, each), stock, "Cleo")


def test_an_unknown_pack_is_asked_for():
    table = Evening("story --deck none --players Anna,Ben")
    assert "How many cards" in table.greeting
    assert "too small" in table.is_refused("three")
    table.says("forty")
    assert (table.hands, table.stock) == ({"Anna": 10, "Ben": 10}, 20)


def test_the_highest_number_starts_and_those_tied_draw_again():
    table = Evening("story --players Anna,Ben,Cleo")
    assert "Anna and Cleo, draw again" in table.says("Anna has thirty two", "seven", "Cleo has 32")
    assert "Only Anna and Cleo" in table.is_refused("Ben has fifty")
    table.says("Anna has two and Cleo has three")
    assert table.turn == "Cleo"


@pytest.mark.parametrize("top", FOLLOWERS)
def test_a_colour_is_followed_by_itself_and_its_neighbours(top):
    table = story()
    asked = table.says(top, "next player")
    assert {colour for colour in FOLLOWERS if colour in asked} == FOLLOWERS[top]
    for colour in FOLLOWERS:
        table.says(f"it's {colour}")
        assert (table.hands["Ben"] == 5) == (colour in FOLLOWERS[top])
        table.says("undo")


@pytest.mark.parametrize(("word", "colour"), [("magenta", "red"), ("pink", "red"), ("violet", "purple")])
def test_colours_have_other_names(word, colour):
    table = story()
    table.says(f"it's {word}")
    assert table.colour == colour


def test_a_stock_card_that_fits_is_played_and_the_first_is_kept():
    table = story()
    assert "stock" in table.says("blue", "over to you", "red")
    table.says("green")
    assert (table.hands, table.stock, table.colour, table.turn) == ({"Anna": 5, "Ben": 6}, 11, "green", "Ben")


def test_two_misfits_are_both_kept_and_the_turn_is_missed():
    table = story()
    table.says("blue", "your turn, Ben", "red", "yellow")
    assert (table.hands, table.stock, table.colour, table.turn) == ({"Anna": 5, "Ben": 7}, 11, "blue", "Anna")


def test_the_played_cards_become_the_stock():
    table = story("--pack 8 --hand 4")
    assert "Shuffle the played cards" in table.says("blue", "", "blue", "", "blue", "", "red")
    assert table.stock == 2


def test_after_a_lap_with_nothing_to_play_or_draw_any_card_fits():
    table = story("--pack 8 --hand 4")
    assert "nothing to draw" in table.says("blue", "", "red")
    assert "any colour" in table.says("red")
    table.says("red")
    assert (table.colour, table.hands) == ("red", {"Anna": 3, "Ben": 3})


def test_a_stuck_teller_takes_the_card_back_and_draws_one():
    table = story()
    table.says("blue", "", "green", "I'm stuck")
    assert (table.hands, table.stock, table.colour, table.turn) == ({"Anna": 5, "Ben": 7}, 11, "blue", "Anna")


def test_a_penalty_is_one_card_and_the_table_is_right_about_a_count():
    table = story()
    table.says("blue", "penalty for Ben")
    assert (table.hands["Ben"], table.stock, table.turn) == (7, 11, "Anna")
    table.says("Ben has three cards")
    assert (table.hands["Ben"], table.stock) == (3, 15)


@pytest.mark.parametrize(
    "line",
    [
        "Red",
        "next",
        "The red ant said stop, and the next bee was blue.",
        "And that's how they met.",
        "She waited for the next player",
        "Over to you, said the wasp, and flew away.",
        "I'm stuck, cried the larva.",
        "Then the old wasp joins",
        "She joins",
        "Yes",
    ],
)
def test_a_story_triggers_nothing(line):
    table = story()
    table.says("blue")
    assert table.is_refused(line) == ""


@pytest.mark.parametrize(
    "line", ["They flew off. Next player.", "they flew off, over to you", "It rained. Your turn, Ben!", ""]
)
def test_a_hand_over_ends_the_turn(line):
    table = story()
    table.says("blue", line)
    assert table.turn == "Ben"


def test_silence_never_ends_a_turn_and_the_host_asks_once():
    table = story()
    table.says("blue")
    assert "Have you finished" in spoken(table.conversation.time_passed(30, silence=30))
    table.says("no")
    assert not table.conversation.time_passed(600, silence=600).speech
    assert table.turn == "Anna"
    table.says("", "blue")
    table.conversation.time_passed(30, silence=30)
    table.says("yes")
    assert table.turn == "Anna"


@pytest.mark.parametrize(
    "line",
    [
        "And that's how the ant got home.",
        "It rained all night. And that is how the pond was made!",
        "and that’s how…",
        "And that's how " + "very " * 100 + "long it was. Next player.",
    ],
)
def test_the_closing_phrase_on_the_last_card_wins(line):
    table = on_last_card()
    assert "keep going" in table.says(line)
    assert (table.finished, table.winners) == (True, ["Anna"])


def test_the_closing_phrase_has_to_start_a_sentence():
    on_last_card().is_refused("She showed him a knot and that's how he liked it.")


@pytest.mark.parametrize("answer", ["yes", ""])
def test_the_table_can_confirm_a_phrase_that_was_not_heard(answer):
    table = on_last_card()
    assert "Yes or no" in table.says("next player")
    table.says(answer)
    assert table.winners == ["Anna"]


def test_without_the_phrase_there_is_one_more_try_and_then_a_card():
    table = on_last_card()
    assert "another go" in table.says("next player", "no")
    table.says("next player", "no")
    assert (table.finished, table.hands["Anna"], table.turn, table.colour) == (False, 1, "Ben", "blue")


def test_a_penalty_on_the_last_card_means_that_it_is_not_the_last():
    table = on_last_card()
    table.says("penalty for Anna", "And that's how it ended.")
    assert not table.finished


def test_the_others_can_play_on_and_the_winner_stays_the_winner():
    table = on_last_card()
    table.says("And that's how it ended.")
    table.is_refused("it's blue")
    table.says("keep going")
    assert (table.finished, table.winners, table.turn) == (False, ["Anna"], "Ben")
    table.says("red", "red")
    table.says("blue", "And that's how it really ended.", "keep going")
    assert table.turn == "Ben"
    table.says("blue", "")
    assert table.turn == "Ben"
    table.says("blue", "And that's how it was.")
    assert (table.finished, table.winners, table.finishers) == (True, ["Anna"], ["Anna", "Cleo", "Ben"])


def test_a_small_child_wins_a_gentle_game_with_colours_and_one_key():
    table = story("--pack 24 --gentle")
    table.says("blue")
    assert "?" in table.is_refused("I'm stuck")
    assert "no penalties" in table.is_refused("penalty for Anna")
    table.says(*["", "blue"] * 6, *["", "no"] * 5)
    assert (table.finished, table.hands["Anna"]) == (False, 0)
    table.says("", "")
    assert table.winners == ["Anna"]


def test_a_known_card_has_a_colour_and_a_description():
    card = load_deck("story-en").cards[11]
    table = Evening("story --players Anna,Ben")
    assert card.text not in table.says("Anna starts", "card twelve")
    assert table.colour == card.colour
    assert card.text in table.is_refused("describe the card")
    assert card.text in Evening("story --players Anna,Ben --describe").says("Anna starts", "card twelve")


def test_questions_change_nothing():
    table = story()
    table.says("blue", "")
    assert "blue, green or purple" in table.is_refused("which colours can I play")
    assert "aphid" in table.is_refused("who is the green ball")
    assert "Anna 5 and Ben 6" in table.is_refused("what's the score")
    assert table.is_refused("give me a tip") != table.is_refused("give me a tip")
    assert "tell me the colour" in table.is_refused("card twelve")


def test_players_come_and_go_with_their_piles():
    table = story()
    table.says("blue", "Dora joins")
    assert (table.hands["Dora"], table.stock) == (6, 6)
    table.says("Anna leaves")
    assert (table.turn, table.stock, table.colour) == ("Ben", 11, "blue")
    assert "needs two players" in table.says("Ben leaves")
    table.says("The Wasps joins", "blue")
    assert table.hands == {"Dora": 5, "The Wasps": 6}
