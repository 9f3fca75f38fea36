"""Seats through an evening: joining, the slots, absent players, and the file beside the save."""

import os
import shutil
from pathlib import Path

import pytest

from tests.web.cards import caption, deck
from tests.web.party import Party
from voice_host.errors import UserError
from voice_host.web.seat_registry import MOST_DEVICES, SeatRegistry, file_beside
from voice_host.web.waiting import PATIENCE_SECONDS

PRINTED = "bubbles --players Anna,Ben,Cleo,Dora --seed 1"
PHONES = f"{PRINTED} --hands phones"
FIXTURE = Path(__file__).with_name("fixtures") / "format-1.seats"


def test_phones_choose_the_game_and_the_players():
    party = Party("")
    anna, ben = party.phone(), party.phone()
    anna.tap("take", name="mary ann")
    assert "can't take that as a name" in ben.is_refused("take", name="yes")
    anna.tap("do-game-story")
    assert "at least 2" in anna.is_refused("do-done")
    ben.tap("take", name="Ben")
    anna.tap("do-done")
    assert (party.evening.game, party.evening.players) == ("story", ["Mary Ann", "Ben"])
    assert set(SeatRegistry.beside(party.save).seats) == {"Mary Ann", "Ben"}


def test_a_seat_follows_its_players_nickname():
    party = Party("--hands phones")
    anna, hanna = party.phone(), party.phone()
    anna.tap("take", name="Anna")
    hanna.tap("take", name="Hanna")
    hanna.tap("do-rename", player="Hanna", to="sunny")
    assert (anna.page["title"], hanna.page["title"]) == ("Anna's seat", "Sunny's seat")


@pytest.mark.parametrize("flags", [PRINTED, PHONES])
def test_seats_go_on_to_the_next_game_without_their_cards(flags):
    party = Party(flags)
    (ben,) = party.seat("Ben")
    ben.send("scan-hand", code="42")
    hand, save = ben.hand, party.save
    party.types("three points to Ben", "end the game", "yes")
    assert "game master, play again" in party.display["phrases"]["list"]
    assert [part["style"] for part in ben.parts["now"]["parts"] if part["key"] == "do-again"] == ["main"]
    ben.tap("do-again")
    dealt = party.evening.table.state.hands.get("Ben", ())
    assert ben.hand == ([caption(number) for number in dealt] or ["empty"] * 7) != hand
    assert party.save != save
    assert SeatRegistry.beside(party.save).player_of(ben.device) == "Ben"


def test_the_judge_can_change_the_bubble_until_cards_are_down():
    party = Party(PRINTED)
    (anna,) = party.seat("Anna")
    party.types("bubble 1")
    anna.tap("scan-bubble", code="3")
    anna.tap("do-bubble-4")
    assert "puppy" in anna.parts["bubble"]["text"]
    assert "do-bubble-3" not in anna.parts


def test_a_latecomer_is_dealt_in_from_the_next_round():
    party = Party(PHONES)
    party.types("bubble 1")
    late = party.phone()
    late.tap("take", name="Emil")
    assert "Welcome, Emil" in party.said
    assert late.hand == []
    party.types("three points to Ben")
    assert len(late.hand) == 7


def test_a_leaver_can_join_again():
    party = Party(PRINTED)
    (ben,) = party.seat("Ben")
    ben.tap("do-leave")
    assert "Ben" not in party.evening.players
    ben.tap("rejoin")
    assert party.evening.players[-1] == "Ben"


def test_seats_can_be_taken_during_a_pause_and_after_the_end():
    party = Party(PRINTED)
    party.types("pause")
    (anna,) = party.seat("Anna")
    anna.tap("scan-hand", code="42")
    anna.tap("do-continue")
    anna.tap("do-end")
    anna.tap("do-yes")
    (ben,) = party.seat("Ben")
    ben.tap("do-undo")
    assert not party.evening.finished
    assert anna.hand[0] == caption(42)


def test_the_new_card_takes_the_slot_of_the_one_laid_down():
    party = Party(PRINTED)
    (ben,) = party.seat("Ben")
    for number in range(11, 18):
        ben.tap("scan-hand", code=f"card {number}: {caption(number)}")
    assert "Already in slot 2" in ben.tap("scan-hand", code="12")
    assert "slots are full" in ben.is_refused("scan-hand", code="50")
    party.types("bubble 1", "card 12", "wrong card", "cards 13, 80 and 81")
    assert "on the table" in ben.is_refused("scan-hand", code="80")
    assert ben.tap("scan-hand", code="50") == f"Slot 3: Sorry I'm late. I got stuck behind {caption(50)}."
    party.types("three points to Ben")
    assert ben.hand == [caption(number) for number in (11, 12, 50, 14, 15, 16, 17)]


def test_dealt_cards_keep_their_slots():
    party = Party(PHONES)
    _, ben, *others = party.seat("Anna", "Ben", "Cleo", "Dora")
    before = ben.hand
    party.types("bubble 1")
    for phone, slot in ((ben, 5), (ben, 2), *((other, 1) for other in others)):
        phone.tap(f"lay-{slot}")
    party.types("number one wins")
    assert [slot for slot in range(7) if ben.hand[slot] != before[slot]] == [1]


def test_the_judges_scanners_tell_cards_apart():
    party = Party(PRINTED)
    (anna,) = party.seat("Anna")
    assert "I need a bubble card" in anna.is_refused("scan-bubble", code="card 5")
    party.types("bubble 1")
    anna.tap("scan-hand", code="5")
    anna.tap("scan-cards", code="6")
    assert "number 1 already" in anna.tap("scan-cards", code="6")
    assert "Bubble 3: " in anna.tap("scan-cards", code="bubble 3")
    assert "no card 999" in anna.is_refused("scan-cards", code="999")
    assert "isn't a card's" in anna.is_refused("scan-cards", code="WIFI:S:home;;")
    assert [card.number for card in party.evening.table.state.round.cards] == [6]


def test_a_story_card_that_did_not_fit_is_not_taken_for_the_stocks():
    party = Party("story --players Anna,Ben")
    (ben,) = party.seat("Ben")
    green = str(next(card.number for card in deck("story-en").cards if card.colour == "green"))
    party.types("Anna starts", "red", "next player")
    assert "green" in ben.tap("scan-look", code=green)
    assert party.evening.moves == 3
    ben.tap("scan-card", code=green)
    ben.tap("scan-card", code=green)
    assert (party.evening.moves, party.evening.turn) == (4, "Ben")


@pytest.mark.parametrize(
    ("players", "values", "scores"),
    [
        ("Anna,Ben,Cleo", {"best": "Cleo"}, [0, 0, 1]),
        ("Anna,Ben,Cleo,Dora", {"best": "Cleo", "second": ""}, [0, 0, 3, 0]),
        ("Anna,Ben,Cleo,Dora", {"best": "Dora", "second": "Ben"}, [0, 1, 0, 2]),
    ],
)
def test_the_form_for_points_knows_the_amounts(players, values, scores):
    party = Party(f"bubbles --deck none --players {players}")
    party.seat("Anna")[0].tap("do-points", **values)
    assert list(party.evening.scores.values()) == scores


def test_free_text_is_treated_like_typed_text():
    party = Party("bubbles --deck none --players Anna,Ben,Cleo")
    (anna,) = party.seat("Anna")
    assert "too long" in anna.is_refused("do-dictate_bubble", text="word " * 41)
    assert "fill in" in anna.is_refused("do-dictate_bubble", text=" \u202e ?")
    anna.tap("do-dictate_bubble", text=" i dream\x1b of\nblank ")
    anna.tap("do-dictate_card", text="a duck.")
    assert "Number 1: I dream of a duck." in party.said


def test_the_round_goes_on_without_a_phone_that_has_gone_quiet():
    party = Party(PHONES)
    anna, ben, cleo, dora = party.seat("Anna", "Ben", "Cleo", "Dora")
    party.types("bubble 1")
    ben.tap("lay-1")
    cleo.tap("lay-1")
    party.wait(10 * PATIENCE_SECONDS)
    party.wait(10 * PATIENCE_SECONDS)
    assert "do-verdict-1" not in anna.parts
    dora.awake = False
    party.wait(PATIENCE_SECONDS)
    assert ben.parts["held-up"]["text"] == "No phone is answering for Dora."
    party.wait(PATIENCE_SECONDS + 1)
    assert "I can't reach Dora, so we go on." in party.said
    anna.tap("do-verdict-2")
    assert party.evening.round == 2


@pytest.mark.parametrize("laid", [None, 1, 3])
def test_anyone_can_skip_the_round_of_a_judge_who_has_dropped_out(laid):
    party = Party(PHONES)
    anna, *others = party.seat("Anna", "Ben", "Cleo", "Dora")
    if laid:
        party.types("bubble 1")
        for phone in others[:laid]:
            phone.tap("lay-1")
    anna.awake = False
    party.wait(60)
    others[1].tap("do-skip_round")
    assert party.evening.judge == "Ben"
    assert [len(phone.hand) for phone in others] == [7, 7, 7]


def test_the_table_is_told_how_to_go_on_without_its_judge():
    party = Party(PHONES)
    anna, ben = party.seat("Anna", "Ben")
    assert party.display["phrases"]["list"] == ["draw a bubble", "game master, help"]
    anna.awake = False
    party.wait(60)
    assert ben.page["cue"] == "No phone is answering for Anna."
    assert "game master, skip this round" in party.display["phrases"]["list"]


def test_cards_wait_for_the_judges_swap():
    party = Party(PHONES)
    anna, ben, cleo, _ = party.seat("Anna", "Ben", "Cleo", "Dora")
    party.types(f"bubble {next(bubble.number for bubble in deck('bubbles-en').bubbles if bubble.name)}")
    assert "cue" not in cleo.page
    assert "lay-1" not in ben.parts
    anna.tap("do-keep")
    stamp = cleo.page["stamp"]
    ben.tap("lay-1")
    assert anna.page["cue"] == "The others are playing their cards."
    assert "Cleo and Dora" in anna.parts["question"]["text"]
    assert cleo.page["cue"] == "Your move: choose a card."
    assert not cleo.send("lay-1", stamp).refused


def test_a_card_is_traded_in_its_slot_and_a_blank_is_written():
    party = Party(f"{PHONES} --trading --blanks")
    _, ben = party.seat("Anna", "Ben")
    before = ben.hand
    ben.tap("trade-2")
    assert [old == new for old, new in zip(before, ben.hand, strict=True)].index(False) == 1
    assert "trade-1" not in ben.parts
    party.types("bubble 3")
    assert "my own sock" in ben.tap("do-write_blank", caption="my own sock")
    assert "own sock" not in party.said + str(party.display)


def test_a_resumed_game_keeps_seats_slots_and_code():
    party = Party(PRINTED)
    (ben,) = party.seat("Ben")
    ben.tap("scan-hand", code="42")
    party.evening.close()
    file = file_beside(party.save)
    assert ben.token not in file.read_text()
    assert os.name != "posix" or file.stat().st_mode & 0o077 == 0

    resumed = Party(f"--resume '{party.save}'")
    again = resumed.phone(ben.token)
    assert (resumed.registry.code, again.hand[0]) == (party.registry.code, caption(42))
    again.is_refused("free-1", stamp=ben.page["stamp"])


def test_a_seats_file_of_format_1_still_works():
    party = Party(PRINTED)
    party.evening.close()
    shutil.copy(FIXTURE, file_beside(party.save))
    ben = Party(f"--resume '{party.save}'").phone("the token of Ben's phone")
    assert ben.hand[:3] == [caption(42), "empty", caption(7)]


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('"format": 1', '"format": 2', "newer"),
        ("voice-host seats", "shopping list", "not a file of seats"),
        ("42,", "", "damaged.*slots"),
        ("}\n", "", "damaged"),
    ],
)
def test_a_seats_file_that_cannot_be_read_is_named(save, old, new, complaint):
    file_beside(save).write_text(FIXTURE.read_text().replace(old, new))
    with pytest.raises(UserError, match=rf"game\.jsonl\.seats: .*{complaint}"):
        SeatRegistry.beside(save)


def test_play_goes_on_when_the_seats_cannot_be_saved():
    party = Party(PRINTED)
    file_beside(party.save).unlink()
    file_beside(party.save).mkdir()
    assert party.seat("Ben")[0].page["title"] == "Ben's seat"
    assert "web-seats-not-saved" in party.said


def test_many_onlookers_never_push_out_a_seat():
    party = Party(PRINTED)
    (ben,) = party.seat("Ben")
    for _ in range(2 * MOST_DEVICES):
        party.registry.admit()
    assert len(party.registry.devices) == MOST_DEVICES
    assert ben.device in party.registry.devices


def test_the_pages_follow_another_language_deck_and_game():
    party = Party(PRINTED)
    (ben,) = party.seat("Ben")
    ben.tap("scan-hand", code="42")
    party.types("five laps", "Emil joins")
    assert ben.hand[0] == caption(42)
    party.types("speak German")
    assert (ben.page["language"], party.display["language"], ben.hand[0]) == ("de", "de", "leer")
    ben.tap("scan-hand", code="42")
    assert ben.hand[0] == deck("bubbles-de").cards[41].text
    party.types("wir spielen Geschichte")
    assert (party.display["title"], ben.hand) == ("Geschichte", [])
    assert "scan-drew" in ben.top
    assert "web-caption-fault" not in party.said
