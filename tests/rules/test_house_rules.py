import pytest

from tests.evening import Evening
from voice_host.engine.actor import Actor
from voice_host.engine.messages import Command, Refused


def from_seat(table, player, name, **slots):
    return table.conversation.submit(Command.of(name, player=player, **slots), Actor("seat", player))


def test_two_people_play_with_the_computer_which_never_judges(bubbles):
    table = bubbles("Anna,Ben", "--computer --laps 1")
    assert "top card of the stock" in table.says("bubble one")
    table.says("cards one and two", "number two wins", "it's Computer's card", "one point to Computer")
    assert (table.finished, table.winners) == (True, ["Computer"])
    table.says("play again")
    assert table.players == ["Anna", "Ben", "Computer"]


def test_the_computer_fills_a_table_that_has_become_too_small(bubbles):
    table = bubbles("Anna,Ben,Cleo")
    table.says("Cleo leaves", "add a computer player")
    assert table.judge == "Anna"


def test_with_phones_the_computer_lays_last_and_a_blank_is_a_card_like_any_other(bubbles):
    table = bubbles("Anna,Ben", "--computer --hands phones --blanks")
    table.says("bubble one")
    read = " ".join(
        s.text for s in from_seat(table, "Ben", "write_blank", caption="my <b>own</b> sock").speech
    )
    assert "I packed my <b>own</b> sock." in read
    place = 1 + [card.number for card in table.table.state.round.cards].index(0)
    table.says(f"number {place} wins")
    assert (table.scores["Ben"], len(table.table.state.hands["Ben"])) == (1, 4)


def test_cards_from_phones_wait_for_the_judges_swap(bubbles):
    table = bubbles(flags="--hands phones")
    table.says("bubble three")
    card = table.table.state.hands["Ben"][0]
    with pytest.raises(Refused):
        from_seat(table, "Ben", "lay", card=card)
    table.says("keep it")
    from_seat(table, "Ben", "lay", card=card)
    from_seat(table, "Ben", "lay", card=card)
    assert table.table.state.round.laid == {"Ben": card}
    table.says("skip this bubble")
    assert card in table.table.state.hands["Ben"]


def test_trading_is_off_until_it_is_chosen_and_then_once_a_round(table):
    assert "house rule" in table.is_refused("Ben trades a card")
    assert "draw a new one" in table.says("allow trading", "Ben trades a card")
    assert "already" in table.is_refused("Ben trades a card")


def test_a_card_traded_on_a_phone_is_replaced_in_silence():
    table = Evening("--players Anna,Ben,Cleo --hands phones --trading")
    old = table.table.state.hands["Ben"]
    assert not from_seat(table, "Ben", "trade_card", card=old[2]).speech
    new = table.table.state.hands["Ben"]
    assert (len(set(new)), set(old) - set(new)) == (7, {old[2]})


def test_a_skipped_bubble_leaves_the_judge_and_the_round(table):
    assert "Take your cards back" in table.says("bubble one", "card one", "skip this bubble")
    table.says("bubble two", "cards one, two and three")
    assert (table.judge, table.round) == ("Anna", 1)


def test_a_written_blank_is_read_in_the_gap(table):
    assert "I packed my uncle's wig." in table.says("bubble one", "my blank card says my uncle's wig")
