import re

import pytest

from tests.evening import Evening, spoken

CARDS = "cards one, two and three"


def test_a_round_from_the_bubble_to_the_points(table):
    assert "I packed blank." in table.says("bubble one")
    assert "Number 1: I packed a yak." in table.says("card two")
    assert "Number 2: I packed a llama." in table.says("a llama")
    assert "which one wins" in table.says("card five, a gecko")
    assert "Whose card" in table.says("the winner is a llama")
    assert "Three points to Cleo" in table.says("it's Cleo's card")
    assert (table.scores["Cleo"], table.round, table.judge, table.moves) == (3, 2, "Ben", 6)


def test_a_split_verdict_gives_two_points_and_one(table):
    table.says("bubble one", CARDS, "best is number two, second is number one", "it's Cleo's card")
    assert "different players" in table.is_refused("Cleo")
    table.says("Ben")
    assert table.scores == {"Anna": 0, "Ben": 1, "Cleo": 2, "Oscar": 0}


def test_a_split_may_come_in_two_breaths(table):
    table.says("bubble one", CARDS, "best is number two", "second is number one", "Cleo and Ben")
    assert table.scores == {"Anna": 0, "Ben": 1, "Cleo": 2, "Oscar": 0}


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("three points to Anna", "can't score"),
        ("two points to Ben", "worth three points"),
        ("one point to Ben", "worth three points"),
        ("two points to Ben and two to Cleo", "worth three points"),
        ("two points to Ben and one to Ben", "different players"),
        ("one point to Ben and one to Cleo and one to Oscar", "split two and one"),
        ("three points to Zed", "Zed isn't playing"),
        ("card one", "bubble first"),
        ("number two wins", "no cards yet"),
        ("it's Ben's card", "verdict comes first"),
        ("bubble seven", "no bubble 7"),
        ("undo", "nothing to undo"),
        ("Ben joins", "already playing"),
        ("continue", "isn't paused"),
    ],
)
def test_a_wrong_move_is_refused_with_its_reason(table, line, reason):
    assert reason in table.is_refused(line)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("card one", "only be played once"),
        ("cards two and two", "only be played once"),
        ("card thirteen", "no card 13"),
        ("cards two, three and four", "only 3 cards"),
        ("number one wins", "that's all"),
        ("bubble two", "have been played"),
    ],
)
def test_a_wrong_card_is_refused_with_its_reason(table, line, reason):
    table.says("bubble one", "card one")
    assert reason in table.is_refused(line)


def test_a_spoken_verdict_is_told_that_a_card_is_missing(table):
    table.says("bubble one", "cards one and two")
    assert table.hears("number two wins", sure=False) == ""
    assert "I have only 2 cards so far" in table.hears("number two wins")
    assert (table.moves, "wins" in table.says("help")) == (2, False)


def test_a_caption_that_reads_like_a_verdict_is_still_a_card(bubbles, tmp_path):
    deck = tmp_path / "small.toml"
    deck.write_text(deck.read_text().replace("a moose", "number two wins"))
    table = bubbles()
    table.says("bubble one", "cards one and two")
    assert "Number 3: I packed number two wins." in table.hears("number two wins")


def test_the_verdict_can_change_until_an_owner_is_named(table):
    table.says("bubble one", CARDS)
    assert "no number 4" in table.is_refused("number four wins")
    assert "different cards" in table.is_refused("best is number one, second is number one")
    assert "Number 3 wins, with a otter" in table.says("number one wins", "number three wins")
    table.says("best is number one, second is number two", "Ben")
    assert "verdict stands" in table.is_refused("number three wins")


def test_cards_can_be_heard_again_taken_back_and_cut_short(table):
    table.says("bubble one", "cards one and two")
    assert re.findall(r"a \w+", table.is_refused("read them again")) == ["a llama", "a yak"]
    assert "a llama" not in table.is_refused("read number two")
    assert "Number 2: I packed a moose" in table.says("wrong card", "card four")
    assert "which one wins" in table.says("that's all")
    table.says("two", "Oscar")
    assert table.scores["Oscar"] == 3


def test_three_players_play_for_one_point_and_never_split(bubbles):
    table = bubbles("Anna,Ben,Cleo")
    assert "one point" in table.is_refused("three points to Ben")
    assert "no split" in table.is_refused("two points to Ben and one to Cleo")
    assert "What woke you?" in table.says("bubble five")
    table.says("cards one and two")
    assert "no split" in table.is_refused("best is number two, second is number one")
    table.says("number two wins", "Ben")
    assert table.scores["Ben"] == 1


def test_a_two_card_text_is_always_split_and_read_with_both_winners(table):
    table.says("bubble five", CARDS)
    assert "takes two cards" in table.is_refused("number two wins")
    assert "takes two cards" in table.is_refused("three points to Ben")
    assert "I swapped a yak for a llama." in table.says("best is number two, second is number one")
    table.says("Oscar", "Ben")
    assert table.scores == {"Anna": 0, "Ben": 1, "Cleo": 0, "Oscar": 2}


def test_italics_are_swapped_for_one_round(table):
    assert "I fed a giraffe blank." in table.says("bubble three", "use a giraffe")
    assert "I fed a giraffe a yak." in table.says("card two")
    assert "I fed the penguin a yak." in table.says("three points to Ben", "bubble three", "card two")


def test_a_name_is_swapped_only_for_a_player(table):
    table.says("bubble four")
    assert "player's name" in table.is_refused("use a giraffe")
    assert "Ben lost a yak." in table.says("use ben", "card two")
    assert "Aunt Maggie lost a yak." in table.says("undo", "undo", "keep it", "card two")


def test_drawn_cards_come_once_and_then_their_unread_sides(bubbles):
    table = bubbles(flags="--seed 3")
    read = []
    for turn in range(7):
        answer = table.says("draw a bubble")
        assert ("First:" in answer and "Second:" in answer) == (turn not in (3, 4, 5))
        if "First:" in answer:
            table.says("the second one")
        read.append(table.table.state.round.bubble.number)
        table.says("skip this round")
    assert (sorted(read[:3]), sorted(read[3:6])) == ([2, 4, 6], [1, 3, 5])


def test_undo_and_the_seed_give_the_same_draw(bubbles):
    def drawn(table):
        return re.findall(r"First: .*? Second: .*?[.?]", table.says("draw a bubble"))

    table = Evening("bubbles --players Anna,Ben,Cleo,Oscar --seed 5")
    first = drawn(table)
    table.says("undo")
    assert first == drawn(table) == drawn(Evening("bubbles --players Anna,Ben,Cleo,Oscar --seed 5")) != []


def test_the_game_ends_after_three_laps_and_ties_share_the_win(bubbles):
    table = bubbles("Anna,Ben,Cleo")
    answer = table.says(*["one point to Ben", "one point to Cleo", "one point to Anna"] * 3)
    assert "Anna, Ben and Cleo share the win" in answer
    assert (table.finished, table.winners, table.round) == (True, ["Anna", "Ben", "Cleo"], 9)
    assert "game is over" in table.is_refused("one point to Ben")
    table.says("undo", "undo")
    assert (table.finished, table.winners, table.judge, table.moves) == (False, [], "Ben", 7)


def test_the_clock_replaces_the_laps_and_stops_while_paused(bubbles):
    table = bubbles("Anna,Ben,Cleo", "--minutes 10")
    table.says(
        *["one point to Ben", "one point to Cleo", "one point to Anna"] * 4, "one point to Ben", "pause"
    )
    assert not table.conversation.time_passed(3600).speech
    assert "10 minutes are left" in table.says("continue", "what's the score")
    assert "Time's up" in spoken(table.conversation.time_passed(601))
    assert "Time's up" not in table.says("undo", "one point to Ben", "one point to Cleo")
    assert not table.finished
    table.says("one point to Anna")
    assert table.finished


def test_a_paused_game_refuses_moves_but_answers_questions(table):
    table.says("three points to Ben", "pause")
    for line in ("three points to Cleo", "undo", "Dora joins"):
        assert "paused" in table.is_refused(line)
    assert "Ben 3" in table.says("what's the score")
    table.says("continue", "three points to Cleo")
    assert table.moves == 2


def test_ending_the_game_asks_first(table):
    table.says("three points to Ben", "end the game", "no", "yes")
    assert not table.finished
    table.says("end the game", "yes")
    assert table.winners == ["Ben"]


def test_a_newcomer_plays_from_the_next_round_and_changes_the_scoring(bubbles):
    table = bubbles("Anna,Ben,Cleo", "--laps 1")
    table.says("dora joins")
    assert "next round" in table.is_refused("one point to Dora")
    assert "worth three points" in table.says("one point to Ben")
    judges = []
    while not table.finished:
        judges.append(table.judge)
        table.says("three points to Anna")
    assert judges == ["Ben", "Cleo", "Dora"]


def test_leaving_and_coming_back_does_not_give_a_second_turn_to_judge(bubbles):
    table = bubbles("Anna,Ben,Cleo,Oscar", "--laps 1")
    table.says("three points to Ben", "Anna leaves", "Anna joins", "three points to Cleo")
    table.says("three points to Ben", "three points to Ben")
    assert table.finished


def test_the_round_is_void_if_the_judge_leaves(table):
    assert "doesn't count" in table.says("bubble one", CARDS, "Anna leaves")
    assert (table.judge, table.round, table.players) == ("Ben", 1, ["Ben", "Cleo", "Oscar"])


def test_play_does_not_wait_for_a_leaver_and_the_scoring_stays(table):
    assert "which one wins" in table.says("bubble one", "cards one and two", "Oscar leaves")
    assert "one point" in table.says("number one wins", "Ben")
    assert table.scores["Ben"] == 3


def test_the_judge_picks_again_if_a_leavers_card_wins(table):
    assert "picks again" in table.says("bubble one", CARDS, "Oscar leaves", "number one wins", "Oscar")
    assert "is out" in table.is_refused("number one wins")
    table.says("number two wins", "Cleo")
    assert table.scores == {"Anna": 0, "Ben": 0, "Cleo": 3}


def test_two_players_wait_for_a_third(bubbles):
    table = bubbles("Anna,Ben,Cleo")
    assert "needs three players" in table.says("Cleo leaves")
    table.is_refused("one point to Ben")
    table.says("Dora joins", "one point to Dora")
    assert table.scores == {"Anna": 0, "Ben": 0, "Dora": 1}


def test_the_table_seats_twelve(bubbles):
    assert "12 players at most" in bubbles(",".join("ABCDEFGHIJKL")).is_refused("Dora joins")


def test_with_their_own_box_the_judge_may_dictate_or_just_score():
    table = Evening("bubbles --deck none --players Anna,Ben,Cleo")
    assert "don't know the cards" in table.is_refused("bubble one")
    table.says("the bubble says I never travel without my blank, you know")
    assert "I never travel without my accordion, you know." in table.says("the card says An accordion.")
    assert "my number two wins" in table.says("the card says number two wins")
    table.says("the winner is an accordion", "Cleo", "one point to Anna", "it's Ben's card")
    assert table.scores == {"Anna": 1, "Ben": 1, "Cleo": 1}


def test_a_caption_that_reads_like_a_verdict_is_not_taken_for_its_card():
    table = Evening("bubbles --deck none --players Anna,Ben,Cleo")
    table.says("the bubble says I like blank", "the card says number two wins", "the card says a duck")
    assert "Number 2 wins" in table.says("number two wins")
    assert "Number 1 wins" in table.says("the winner is number two wins")


def test_a_card_that_a_leaver_had_laid_can_still_be_named(table):
    assert "one more card" in table.says("bubble one", "cards one and two", "Ben leaves")
    assert "Number 2 wins" in table.says("a yak")
    assert "one more card" not in table.says("undo", "card three")
    assert "Number 3 wins" in table.says("number three wins")
