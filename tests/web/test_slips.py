"""Slips that a player who cannot see would not notice."""

import random

import pytest

from tests.printing.decks import printer
from tests.web.cards import caption, deck
from tests.web.party import Party
from voice_host.printing.codes import code_text

PRINTED = "bubbles --players Anna,Ben,Cleo,Dora --seed 1"


def code(name, pile="cards", number=12):
    return code_text(printer(deck(name)).label(getattr(deck(name), pile)[number - 1]))


def test_a_card_from_another_deck_is_refused_in_bubbles():
    (anna,) = Party(PRINTED).seat("Anna")
    for other in (code("story-en"), code("bubbles-de"), "card 9999: a stranger", "carte 12: un lama"):
        assert anna.is_refused("scan-hand", code=other) == "That card is from another deck."
    assert "another deck" in anna.is_refused("scan-bubble", code=code("bubbles-de", "bubbles"))
    assert "Bubble 12" in anna.tap("scan-bubble", code=code("bubbles-en", "bubbles"))
    assert "Slot 1" in anna.tap("scan-hand", code=code("bubbles-en"))
    with_typo = code("bubbles-en", number=13) + "e"
    assert "Slot 2" in anna.tap("scan-hand", code=with_typo)


def test_story_refuses_other_decks_and_the_card_that_is_on_the_table():
    party = Party("story --players Anna,Ben")
    anna, ben = party.seat("Anna", "Ben")
    party.types("Anna starts")
    for other in (code("story-de"), code("bubbles-en"), code("bubbles-en", "bubbles")):
        assert "another deck" in anna.is_refused("scan-card", code=other)
    anna.tap("scan-card", code=code("story-en"))
    anna.tap("do-hand_over")
    assert "already on the table" in ben.is_refused("scan-card", code=code("story-en"))


def test_a_slot_that_is_emptied_by_a_misread_number_is_announced_and_comes_back_after_a_resume():
    party = Party(PRINTED)
    (ben,) = party.seat("Ben")
    ben.tap("scan-hand", code="41")
    ben.tap("scan-hand", code="42")
    party.types("bubble 1", "cards 42, 6 and 7")
    assert ben.notice == f"Your card in slot 2 is on the table: {caption(42)}."
    party.types("number two wins", "Cleo")
    assert (ben.hand[1], ben.notice) == ("empty", f"Slot 2 is free: {caption(42)} was played.")
    party.evening.close()
    party = Party(f"--resume '{party.save}'")
    ben = party.phone(ben.token)
    party.types("undo")
    assert (ben.hand[1], ben.notice) == (caption(42), f"Back in slot 2: {caption(42)}.")


def test_the_judge_keeps_a_card_of_her_own_that_she_has_named():
    party = Party(PRINTED)
    (anna,) = party.seat("Anna")
    anna.tap("scan-hand", code="42")
    party.types("bubble 1", "cards 42, 6 and 7", "three points to Ben")
    assert "slot 1, so its number may have been misread" in anna.notice
    assert anna.hand[0] == caption(42)


def test_a_seat_says_when_to_lay_a_card_and_when_it_has_won():
    party = Party(PRINTED)
    ben, cleo = party.seat("Ben", "Cleo")
    ben.tap("scan-hand", code="42")
    party.types("bubble 1")
    assert ben.page["cue"] == "Your move: lay a card face down."
    party.types("cards 5, 42 and 7", "number two wins")
    assert "picked your card in slot 1" in ben.page["cue"]
    assert "cue" not in cleo.page
    ben.tap("do-owner")
    assert "Your card wins 3 points!" in str(ben.page["notices"])


@pytest.mark.parametrize("seed", range(3))
def test_slots_match_the_paper_hand_through_undo_and_void_rounds(seed):
    """The paper hand is a rack. A card that is laid keeps its place until the points are given."""
    party, chance = Party("bubbles --players Anna,Cleo,Dora,Emil,Ben --laps 9"), random.Random(seed)
    (ben,) = party.seat("Ben")
    stock = list(range(1, 150))
    rack, undoing, emptied = [0] * 7, [], 0

    def draw():
        if 0 in rack:
            rack[rack.index(0)] = card = stock.pop()
            ben.tap("scan-hand", code=str(card))

    def say(line, spends=0):
        before = party.evening.moves
        party.types(line)
        if party.evening.moves > before:
            undoing.append((rack.index(spends), spends) if spends else None)
            rack[:] = [0 if card == spends else card for card in rack]

    for _ in rack:
        draw()
    for _ in range(120):
        round_, luck = party.evening.table.state.round, chance.random()
        laid = next((card.number for card in round_.cards if card.number in rack), 0)
        if luck < 0.25 and undoing:
            party.types("undo")
            if (spent := undoing.pop()) and 0 in rack:
                rack[spent[0] if not rack[spent[0]] else rack.index(0)] = spent[1]
        elif luck < 0.33:
            draw()
        elif luck < 0.38:
            say("skip this round")
        elif luck < 0.43 and (judge := round_.judge) != "Ben":
            say(f"{judge} leaves")
            say(f"{judge} joins")
        elif not round_.bubble:
            say("bubble 1")
        elif not round_.cards:
            own = chance.choice([card for card in rack if card] or [153]) if round_.judge != "Ben" else 152
            say(f"cards 150, {own} and 151")
        else:
            emptied += bool(laid)
            say(f"three points to {party.evening.table.state.entrants[0]}", spends=laid)
        assert ben.hand == [caption(card) if card else "empty" for card in rack]
    assert emptied > 3
