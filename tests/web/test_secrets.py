"""What others receive does not depend on a hidden card, and a seat acts only as its player."""

import pytest

from tests.web.cards import caption
from tests.web.party import Party
from voice_host.web import seat_registry as registry
from voice_host.web.page_store import DISPLAY
from voice_host.web.seat_controller import CLAIM_SECONDS

PLAYERS = ("Anna", "Ben", "Cleo", "Dora")
PRINTED = "bubbles --players Anna,Ben,Cleo,Dora --seed 1"
PHONES = f"{PRINTED} --hands phones"


@pytest.fixture
def same_luck(monkeypatch):
    """Two parties then differ in nothing but what the test changes."""
    monkeypatch.setattr(registry.secrets, "token_hex", lambda size: "0" * 2 * size)
    monkeypatch.setattr(registry.secrets, "randbelow", lambda limit: 123456)


def witness(party, phones):
    """Everything that goes to the display, the terminal and these phones, revision numbers included."""
    record = []
    publish = party.gateway.page_store.publish

    def recorded(pages):
        publish(pages)
        received = [party.gateway.page_store.page(DISPLAY), party.said, *(phone.received for phone in phones)]
        if record[-1:] != [received]:
            record.append(received)

    party.gateway.page_store.publish = recorded
    return record


def test_a_printed_hand_changes_nothing_that_others_receive(same_luck):
    def evening(hand):
        party = Party(PRINTED)
        anna, ben, cleo = party.seat("Anna", "Ben", "Cleo")
        record = witness(party, [anna, cleo])
        party.types("bubble 1")
        for number in hand:
            ben.tap("scan-hand", code=str(number))
        party.types("cards 5, 6 and 7", "number one wins", "Dora", "bubble 2")
        ben.tap("scan-hand", code="bubble 9")
        return record, ben.hand

    (one, hand), (other, other_hand) = evening([5, 40, 41]), evening([90])
    assert hand[:3] == ["empty", caption(40), caption(41)]
    assert hand != other_hand
    assert len(one) > 4
    assert one == other


def test_the_card_laid_and_changes_of_mind_reach_nobody(same_luck):
    def evening(slots):
        party = Party(PHONES)
        anna, ben, cleo, dora = party.seat(*PLAYERS)
        record = witness(party, [anna, cleo, dora])
        party.types("bubble 1")
        for slot in slots:
            ben.tap(f"lay-{slot}")
        cleo.tap("lay-1")
        return record, [text for text in ben.hand if "(played)" in text]

    (one, laid), (other, other_laid) = evening([1]), evening([4, 2, 7])
    assert len(laid) == len(other_laid) == 1
    assert laid != other_laid
    assert one == other


def test_who_owns_which_card_reaches_nobody_before_the_verdict(same_luck):
    def evening(swapped):
        party = Party(PHONES)
        table = party.evening.table
        hands = table.state.hands
        if swapped:
            hands["Ben"], hands["Cleo"] = hands["Cleo"], hands["Ben"]
        anna, ben, cleo, dora = party.seat(*PLAYERS)
        record = witness(party, [anna, dora])
        party.types("bubble 1")
        for phone in (ben, cleo, dora):
            phone.tap("lay-1")
        return record, party.evening.table.state.round.laid

    (one, owners), (other, other_owners) = evening(False), evening(True)
    assert owners["Ben"] == other_owners["Cleo"]
    assert b"do-verdict-3" in one[-1][2]
    assert one == other


def test_the_unchosen_side_of_a_scanned_bubble_stays_with_the_judge():
    party = Party(PRINTED)
    anna, ben = party.seat("Anna", "Ben")
    assert "Sorry I'm late" in anna.tap("scan-bubble", code="2")
    anna.tap("do-bubble-2")
    assert "Sorry I'm late" not in f"{party.said} {party.display} {ben.page}"


def test_a_seat_cannot_make_another_players_move():
    party = Party(PHONES)
    anna, ben, *others = party.seat(*PLAYERS)
    ben.is_refused("do-draw")
    party.types("bubble 1")
    anna.is_refused("lay-1")
    ben.is_refused("lay-1", player="Cleo")
    ben.is_refused("do-leave", player="Cleo")
    for phone in (ben, *others):
        phone.tap("lay-1")
    ben.is_refused("do-verdict-1")
    ben.is_refused("do-points", best="Ben", second="")
    party.phone().is_refused("do-undo")
    assert party.evening.moves == 4


def test_stale_and_doubled_taps_are_refused():
    party = Party(PHONES)
    anna, ben, cleo, _ = party.seat(*PLAYERS)
    before = anna.page["stamp"]
    party.types("bubble 1", "undo")
    assert "moved on" in anna.is_refused("do-draw", stamp=before)

    party.types("bubble 1")
    stamps = ben.page["stamp"], cleo.page["stamp"]
    ben.tap("lay-1", stamp=stamps[0])
    cleo.tap("lay-1", stamp=stamps[1])
    ben.is_refused("lay-2", stamp=stamps[0])
    before = anna.page["stamp"]
    anna.tap("do-undo", stamp=before)
    anna.is_refused("do-undo", stamp=before)
    assert list(party.evening.table.state.round.laid) == ["Ben"]


def test_a_seat_that_is_taken_over_never_shows_the_old_hand():
    party = Party(PHONES)
    _, ben, cleo, dora = party.seat(*PLAYERS)
    secret = set(ben.hand)
    party.types("bubble 1")
    ben.tap("lay-3")
    cleo.tap("lay-1")
    snoop = party.phone()
    snoop.tap("take-Ben")
    assert "Another phone is asking for Ben's seat" in party.said
    assert snoop.hand == []
    party.wait(CLAIM_SECONDS)
    assert snoop.page["title"] == "Ben's seat"
    assert ben.hand == []
    for _ in range(4):
        assert len(snoop.hand) == 7
        assert not any(text in str(snoop.page) for text in secret)
        assert not set(snoop.hand) & {*cleo.hand, *dora.hand}
        party.types("undo")
    assert party.evening.moves == 0


def test_a_takeover_during_the_verdict_does_not_show_which_card_was_laid():
    party = Party(PHONES)
    _, ben, *others = party.seat(*PLAYERS)
    party.types("bubble 1")
    laid = ben.hand[0]
    for phone in (ben, *others):
        phone.tap("lay-1")
    ben.tap("release")
    (snoop,) = party.seat("Ben")
    assert len(snoop.hand) == 6
    assert laid not in str(snoop.hand)
    party.types("undo")
    assert laid not in str(snoop.hand)


@pytest.mark.parametrize(("answer", "keeper", "cards"), [("defend", 0, 1), ("yield", 1, 1), (None, 1, 0)])
def test_only_the_old_phone_can_pass_printed_cards_on(answer, keeper, cards):
    party = Party(PRINTED)
    phones = [*party.seat("Ben"), party.phone()]
    phones[0].tap("scan-hand", code="42")
    phones[1].tap("take-Ben")
    assert "already asking" in party.phone().is_refused("take-Ben")
    if answer:
        phones[0].tap(answer)
    party.wait(CLAIM_SECONDS)
    assert phones[keeper].page["title"] == "Ben's seat"
    assert phones[keeper].hand.count(caption(42)) == cards
    assert phones[1 - keeper].page["title"] == "Who are you?"
