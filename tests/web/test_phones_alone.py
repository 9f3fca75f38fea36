"""A table of phones gets through an evening without the host's keyboard."""

import random
import re
from collections import Counter

import pytest

from tests.web.cards import deck
from tests.web.party import Party, within
from voice_host.games.bubbles.pages import BubblesPages
from voice_host.web.waiting import OVERDUE_SECONDS, PATIENCE_SECONDS

PLAYERS = ("Anna", "Ben", "Cleo", "Dora")
PHONES = "bubbles --players Anna,Ben,Cleo,Dora --seed 1 --hands phones"


@pytest.fixture
def party():
    return Party(PHONES)


@pytest.fixture
def phones(party):
    return party.seat(*PLAYERS)


def play(*phones):
    for phone in phones:
        phone.tap("lay-1")


def test_the_wait_for_a_player_who_has_gone_home_is_shown_and_happens_once(party, phones):
    anna, ben, cleo, dora = phones
    dora.awake = False
    party.wait(30)
    party.types("bubble 1")
    play(ben, cleo)
    party.wait(16)
    assert (
        ben.parts["countdown"]["text"] == party.display["waiting"] == "We go on without Dora in 30 seconds."
    )
    party.wait(30)
    anna.tap("do-verdict-1")
    party.types("bubble 2")
    play(anna, cleo)
    party.wait(0)
    ben.tap("do-verdict-1")

    dora.awake = True
    party.wait(0)
    dora.awake = False
    party.wait(30)
    party.types("bubble 3")
    play(anna, ben)
    party.wait(PATIENCE_SECONDS - 1)
    assert "do-verdict-1" not in cleo.parts
    party.wait(1)
    cleo.tap("do-verdict-1")
    party.wait(0)
    assert party.evening.judge == "Anna"
    party.types("undo")
    party.wait(1)
    assert party.evening.judge == "Dora"


def test_any_seat_can_say_that_someone_has_left(party, phones):
    anna, ben, _, dora = phones
    assert "remove-Dora" not in ben.top
    dora.awake = False
    party.wait(30)
    assert "remove-Dora" in ben.top
    assert ben.parts["gone-Dora"]["text"] == "Dora has left"
    ben.tap("remove-Dora")
    anna.tap("do-end")
    anna.tap("do-yes")
    anna.tap("do-again")
    assert party.evening.players == ["Anna", "Ben", "Cleo"]
    assert "rejoin" in dora.top


def test_people_come_and_go_on_the_final_screen_and_the_next_game_has_the_new_list(party, phones):
    anna, ben, cleo, dora = phones
    party.types("three points to Dora", "end the game", "yes")
    cleo.tap("do-leave")
    anna.tap("remove-Dora")
    emil = party.phone()
    assert "letter" in emil.is_refused("take", name="🐸")
    emil.tap("take", name="Emil")
    assert "rejoin" in dora.top
    assert party.display["stage"]["headline"] == "Dora wins!"
    emil.tap("do-again")
    assert party.evening.players == ["Anna", "Ben", "Emil"]
    assert [len(phone.hand) for phone in (ben, emil, cleo)] == [7, 7, 0]


def test_leaving_before_the_first_bubble_settles_the_points_anew(party, phones):
    anna, ben, cleo, dora = phones
    dora.tap("do-leave")
    party.types("bubble 1")
    play(ben, cleo)
    anna.tap("do-verdict-1")
    assert sum(party.evening.scores.values()) == 1


def test_a_second_phone_cannot_take_a_name_that_is_in_use():
    party = Party("--hands phones")
    sam, other = party.phone(), party.phone()
    sam.tap("take", name="Sam")
    assert "That name is taken" in other.is_refused("take", name="SAM")
    party.wait(600)
    assert (sam.page["title"], other.page["title"]) == ("Sam's seat", "Who are you?")


def test_two_phones_that_pick_one_name_together_start_no_claim(party):
    first, second, third = party.phone(), party.phone(), party.phone()
    stamp = second.page["stamp"]
    first.tap("take-Ben")
    second.is_refused("take-Ben", stamp=stamp)
    third.tap("take-Cleo", stamp=stamp)
    assert "asking for" not in party.said


def test_someone_who_leaves_and_comes_back_is_not_waited_for(party, phones):
    anna, ben, cleo, dora = phones
    party.types("bubble 1")
    ben.tap("do-leave")
    ben.tap("rejoin")
    play(cleo, dora)
    assert "do-verdict-2" in anna.top


def test_two_undos_at_once_take_back_one_card_and_its_owner_is_told(party, phones):
    anna, ben, cleo, dora = phones
    party.types("bubble 1")
    card = cleo.hand[0]
    play(ben, cleo)
    assert anna.parts["do-undo"]["text"] == "Undo the last card played"
    stamp = dora.page["stamp"]
    anna.tap("do-undo")
    dora.is_refused("do-undo", stamp=stamp)
    assert list(party.evening.table.state.round.laid) == ["Ben"]
    assert cleo.notice == f"Undo has taken back your card: {card}."
    assert "notices" not in ben.page


def test_only_the_judge_answers_or_dismisses_a_question_about_the_verdict(party, phones):
    anna, ben, cleo, dora = phones
    party.types("bubble 1")
    play(ben, cleo, dora)
    party.hears_unsure("number two wins")
    ben.is_refused("do-yes")
    ben.is_refused("do-no")
    ben.tap("do-score")
    anna.tap("do-yes")
    assert party.evening.round == 2


def test_cards_wait_while_the_judge_swaps(party, phones):
    anna, ben, *_ = phones
    party.types(f"bubble {next(bubble.number for bubble in deck('bubbles-en').bubbles if bubble.italic)}")
    ben.is_refused("lay-1")
    anna.tap("do-swap", words="the moon")
    play(ben)


def test_a_judge_who_walks_off_can_be_skipped_after_a_while(party, phones):
    anna, ben, *_ = phones
    party.wait(OVERDUE_SECONDS - 1)
    assert "do-skip_round" not in ben.top
    party.wait(2)
    assert ben.page["cue"] == "Still waiting for Anna."
    assert {"do-skip_round", "remove-Anna"} <= set(ben.top)
    assert "held-up" not in anna.top
    ben.tap("do-skip_round")
    assert "do-skip_round" not in anna.top


def test_the_words_and_forms_are_true(party, phones):
    anna, ben, cleo, dora = phones
    party.types("bubble 1")
    card = ben.hand[0]
    play(ben)
    assert ben.tap("lay-1") == f"You played {card}."
    play(cleo, dora)
    assert [field.get("initial") for field in anna.parts["do-split"]["fields"]] == [None, "2"]
    anna.tap("do-end")
    anna.tap("do-yes")
    assert ben.parts["winners"]["text"] == "Nobody has scored, so nobody wins."
    assert "winner" not in str(party.display["players"])


def test_what_the_host_asks_for_has_a_control():
    party = Party("--hands phones")
    tom, tim, anna = party.phone(), party.phone(), party.phone()
    for phone, name in ((tom, "Tom"), (tim, "Tim"), (anna, "Anna")):
        phone.tap("take", name=name)
    assert "do-game" not in tom.parts
    assert "sound alike" in tim.parts["question"]["text"]
    assert "do-nickname" in tim.top
    tim.tap("do-nickname", **{tim.parts["do-nickname"]["fields"][0]["key"]: "Robin"})
    assert tim.page["title"] == "Robin's seat"
    tim.tap("do-done")
    anna.tap("do-leave")
    assert "do-join" in tom.top


def test_a_seat_follows_a_new_name_and_its_undoing(party, phones):
    ben, hand = phones[1], phones[1].hand
    party.types("call Ben Benny")
    assert (ben.page["title"], ben.hand) == ("Benny's seat", hand)
    party.types("undo")
    assert (ben.page["title"], ben.hand) == ("Ben's seat", hand)


def test_a_fault_in_a_page_is_one_line_and_the_game_goes_on(party, phones, monkeypatch):
    anna = phones[0]
    for broken in ("hand", "stage", "follow"):
        monkeypatch.setattr(BubblesPages, broken, lambda *_: {}["a secret card"])
    anna.tap("do-draw")
    anna.tap("do-side", side="1")
    assert party.evening.moves == 2
    assert party.display["stage"]["headline"] == anna.parts["question"]["text"]
    monkeypatch.setattr(BubblesPages, "interpret", lambda *_: {}["a secret card"])
    assert "The game goes on" in anna.is_refused("do-undo")
    assert party.said.count("web-caption-fault") == 1
    assert "secret" not in party.said


TWELVE = ["Anna", "Ben", "Cleo", "Dora", "Emil", "Farid", "Greta", "Hugo", "Ida", "Jonas", "Kim", "Luis"]
MOST_STEPS = 900
# These give points or end the game with no card to check them by.
SHORT_CUTS = ("do-points", "do-winner", "do-owner", "do-dictate", "do-correct")


def chosen_tap(phone, chance, players):
    page = phone.page
    controls = {part["key"]: part for part in within(page) if part["kind"] in ("button", "form")}
    top = {part["key"] for part in within(page["parts"][0])} - {"release"}
    due = [key for key in controls if key in top and not key.startswith(SHORT_CUTS)]
    lays = [key for key in controls if key.startswith("lay-")]
    upsets = [key for key in controls if key.startswith(("remove-", "do-skip", "do-all_cards"))]
    upsets += [key for key in ("do-undo", "do-pause", "do-leave") if key in controls]
    keys = [key for key in due if key not in upsets] + lays * ("(played)" not in str(page))
    if chance.random() < 0.03:
        keys = chance.sample(upsets, bool(upsets)) + lays[:1] + ["do-undo"] * ("do-undo" in controls)
    elif not keys and "held-up" in top and chance.random() < 0.05:
        keys = [key for key in due if key in upsets]
    # With fewer, a round would pay one point.
    keys = [key for key in keys if players > 8 or not key.startswith(("remove-", "do-leave"))]
    if not keys:
        return None
    control = controls[chance.choice(keys)]
    fields = control.get("fields", ())
    values = {f["key"]: str(chance.choice(f["options"])[0]) if "options" in f else "cake" for f in fields}
    return phone, page, control["key"], values


@pytest.mark.parametrize("seed", [1, 2])
def test_twelve_seats_that_tap_at_random_vanish_and_return_reach_the_right_score(seed):
    """The score is kept a second time here, from nothing but what the phones show."""
    party, chance = Party(f"--hands phones --laps 1 --seed {seed}"), random.Random(seed)
    names = {party.phone(): name for name in TWELVE}
    for phone, name in names.items():
        phone.tap("take", name=name)
    phone.tap("do-done")
    owners, awards, refusals = {}, {}, 0
    for _ in range(MOST_STEPS):
        if party.evening.finished:
            break
        if chance.random() < 0.08:
            chance.choice(list(names)).awake = chance.random() < 0.6
        party.wait(chance.choice((1, 1, 4, 30)))
        awake = [phone for phone in names if phone.awake]
        # All of them have read their pages before the first tap arrives.
        taps = [
            chosen_tap(phone, chance, len(party.evening.players))
            for phone in chance.sample(awake, len(awake) // 2)
        ]
        for phone, page, key, values in filter(None, taps):
            round_, captions = party.evening.round, {part["key"]: part.get("text") for part in within(page)}
            outcome = phone.send(key, page["stamp"], **values)
            refusals += outcome.refused
            if outcome.refused:
                continue
            if key.startswith("lay-"):
                # The judge sees a card as its caption, or as the joke that it makes.
                slot = next(part for part in within(page) if part["key"] == key.replace("lay", "slot"))
                for words in (slot["says"], re.fullmatch(r"You played (.*)\.", outcome.message)[1]):
                    owners[round_, words] = names[phone]
            elif key == "do-undo":
                awards = {number: award for number, award in awards.items() if number < party.evening.round}
            elif key.startswith(("do-verdict", "do-split")) and (
                party.evening.round > round_ or party.evening.finished
            ):
                places = {values["best"]: 2, values["second"]: 1} if values else {key.rpartition("-")[2]: 3}
                cards = {
                    captions[f"fill-{place}"].partition(": ")[2]: points for place, points in places.items()
                }
                awards[round_] = {owners[round_, card]: points for card, points in cards.items()}
    expected = sum(map(Counter, awards.values()), Counter())
    assert party.evening.finished
    assert party.evening.scores == {name: expected[name] for name in party.evening.players}
    assert len(awards) > 4
    assert refusals
    assert "web-caption-fault" not in party.said
