import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.printing.decks import bubbles_deck, choose
from voice_host.errors import UserError

DECK = bubbles_deck(cards="abcdefghi")


@pytest.mark.parametrize("numbers", ["2,3,4,8,9", "2-4,8-", " 2 – 4; 9 8,", "8-500,2-4,3"])
def test_numbers_as_people_write_them(numbers):
    assert [card.number for card in choose(DECK, numbers).cards] == [2, 3, 4, 8, 9]


@given(st.text("0129-, x²", max_size=12))
def test_any_list_gives_some_cards_in_order_or_a_message(numbers):
    try:
        cards = list(choose(DECK, numbers).cards)
    except UserError as error:
        assert str(error).startswith("--cards: ")
    else:
        assert cards
        assert cards == [card for card in DECK.cards if card in cards]


def test_a_pile_that_the_deck_lacks_is_named():
    with pytest.raises(UserError, match="has no bubbles"):
        choose(DECK, bubbles="1")
