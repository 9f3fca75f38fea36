"""Whole games in real Chromium, by keyboard alone. Each state on the way is audited."""

import re

from playwright.sync_api import expect

from tests.web.browsing import NETWORK_NAME, TELEVISION
from tests.web.cards import caption, deck, photo
from tests.web.running import status_of


def test_a_blind_player_plays_and_judges_bubbles_with_printed_cards(start, screen, save):
    host = start("bubbles --players Anna,Ben,Cleo --laps 1")
    display, anna = screen(host.url, size=TELEVISION), screen(f"http://{NETWORK_NAME}:{host.port}/seat")
    anna.shows("Type the room code")
    assert not anna.page.evaluate("isSecureContext")
    anna.audit("seat-door")
    anna.fill("Room code", host.code)
    anna.shows("Pick your name")
    anna.audit("seat-lobby")
    anna.press("I'm Anna")
    host.wait_for("Anna has taken a seat")
    assert anna.focused == "question"

    anna.photograph("of your own", photo(card=42))
    anna.announces(f"Slot 1: A{caption(42)[1:]}")
    for number in range(101, 107):
        anna.fill("Number of your own card", number)

    anna.photograph("both sides", photo(bubble=1))
    anna.announces("I got stuck behind blank. Bubble 2: Don't be scared, darling.")
    assert "darling" not in host.output
    anna.audit("seat-sides")
    anna.press("Play bubble 2")
    host.wait_for("It's only blank")
    display.shows("darling")
    anna.press(f"^1: {caption(42)}")
    anna.announces(f"Don't be scared, darling. It's only {caption(42)}.")

    anna.photograph("shuffled pile", photo(card=42))
    anna.announces("your own card in slot 1")
    anna.photograph("shuffled pile", photo(card=7))
    host.wait_for(f"Number 1: .* {caption(7)}")
    anna.fill("Number of the played card", 9)
    anna.press("^Number 1:")
    anna.announces(f"Number 1: Don't be scared, darling. It's only {caption(7)}.")
    anna.audit("seat-verdict")
    anna.press("Wins: number 2")
    display.shows("Whose card is it?")
    display.audit("display-owner")
    anna.press("It's Cleo's card")
    host.wait_for("One point to Cleo")

    host.types("bubble 3")
    anna.shows("The doctor looked in my ear")
    anna.press("^3: ")
    anna.announces(f"The doctor looked in my ear and found {caption(102)}.")
    assert not any(caption(number) in host.output for number in (42, *range(101, 107)))
    host.types("cards 102 and 11", "number one wins")
    anna.press("It's my card")
    anna.shows("3: empty")
    anna.fill("Number of your own card", 55)
    anna.shows(f"3: {caption(55)}")

    host.types("bubble 4")
    anna.press("Gone: free slot 1")
    host.types("cards 12 and 42", "number two wins")
    anna.press("It's my card")
    display.shows("Anna wins!")
    display.audit("display-finished")
    anna.audit("seat-finished")
    assert status_of(save).items() >= {"scores": {"Anna": 2, "Ben": 0, "Cleo": 1}, "finished": True}.items()


def test_four_phones_play_a_whole_game_with_no_cards(start, screen, save):
    host = start("--hands phones --laps 1 --seed 3")
    display = screen(host.url, size=TELEVISION)
    phones = {name: screen(f"{host.url}seat#{host.code}") for name in ("Anna", "Ben", "Cleo", "Dora")}
    for name, phone in phones.items():
        phone.fill("New player's name", name.lower())
    display.shows("Anna, Ben, Cleo and Dora")
    display.audit("display-setup")
    phones["Dora"].audit("seat-setup")
    phones["Dora"].press("Everyone is here")

    for number, (name, judge) in enumerate(phones.items(), 1):
        audit = (lambda device, state: device.audit(state)) if number == 1 else (lambda *_: None)
        judge.press("Draw a bubble")
        display.shows("the first or the second")
        audit(display, "display-sides")
        judge.press("^First: ")
        if judge.control("Keep it as printed").count():
            judge.press("Keep it as printed")
        others = [phone for phone in phones.values() if phone is not judge]
        played = {}
        for phone in others:
            phone.announces("Your move: choose a card.")
            played[phone] = phone.control("^Play ").get_attribute("aria-label").removeprefix("Play ")
            expect(display.page.locator("body")).not_to_contain_text(played[phone])
            phone.press("^Play ")
            if phone is others[0]:
                audit(phone, "seat-played")
                audit(display, "display-playing")
        judge.announces("pick the winner")
        audit(display, "display-verdict")
        if name == "Dora":
            wins = (
                button.get_attribute("aria-label") for button in judge.page.locator("[id^=do-verdict-]").all()
            )
            places = {
                found[2]: f"Number {found[1]}"
                for found in (re.match(r"Wins: number (.), (.*)", n) for n in wins)
            }
            judge.press("^Split the points")
            judge.choose("^Best card", places[played[others[2]]])
            judge.choose("^Second best card", places[played[others[1]]])
            judge.audit("seat-split")
            judge.press(judge.page.get_by_role("button", name="Split the points"))
        else:
            judge.press(f"Wins: number ., {re.escape(played[others[0]])}")
            display.shows("3 points to")
            audit(display, "display-result")

    display.shows("Anna wins!")
    assert status_of(save)["scores"] == {"Anna": 6, "Ben": 4, "Cleo": 2, "Dora": 0}


def test_a_blind_player_wins_story_in_german(start, screen, save):
    host = start("story --language de --players Anna,Ben --hand 2")
    display, anna = screen(host.url, size=TELEVISION), screen(f"{host.url}seat#{host.code}")
    by_colour = {card.colour: card for card in deck("story-de").cards}
    red, green, orange = (by_colour[colour] for colour in ("red", "green", "orange"))
    anna.press("Ich bin Anna")
    expect(anna.page.locator("html")).to_have_attribute("lang", "de")
    anna.fill("Nummer der gezogenen Karte", 50)
    display.audit("display-story-draw")
    host.types("Ben hat 3")

    anna.photograph("aufgedeckte Karte", photo("story-de", card=red.number))
    anna.announces(f"Karte {red.number}, Rot. {red.text}")
    expect(display.page.get_by_alt_text(red.text)).to_have_js_property("complete", True)
    assert display.page.get_by_alt_text(red.text).evaluate("picture => picture.naturalWidth")
    display.audit("display-story")
    anna.audit("seat-story-telling")
    anna.press("Der Nächste")
    host.types("sie ist rot", "der Nächste")

    anna.announces("Du bist dran")
    anna.audit("seat-story-turn")
    anna.fill("Nummer der aufgedeckten Karte", green.number)
    anna.announces("vom Vorrat")
    anna.fill("Nummer der aufgedeckten Karte", orange.number)
    anna.press("Der Nächste")
    host.types("sie ist blau", "sie ist blau")

    anna.press("Farbe: Gelb", "Rückgängig, Pause", "Pause machen")
    display.audit("display-paused")
    anna.audit("seat-paused")
    anna.press("Weiterspielen", "Und so ging es aus")
    display.shows("Anna gewinnt!")
    assert status_of(save)["winners"] == ["Anna"]
