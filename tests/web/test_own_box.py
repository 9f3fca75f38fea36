"""Photos and the display's camera, in real Chromium."""

import json
import random
import re
from dataclasses import replace

from benchmarks.vision.faces import picture_card
from tests.vision.photos import BOX, bubble, on_table, ours, unknown, without_code
from tests.web.browsing import TELEVISION, launch
from tests.web.cards import caption, deck
from tests.web.running import Caller, status_of

HAND = ("a moth in a minibus", "the last clean spoon", "a heroic slug")


def test_a_blind_player_judges_and_plays_with_a_box_that_the_host_does_not_know(start, screen, save):
    host = start("bubbles --players Anna,Ben,Cleo --deck none --debug")
    anna = screen(f"{host.url}seat#{host.code}")
    anna.press("I'm Anna")
    anna.photograph("your hand", on_table(unknown(*HAND[:2]), "shadow"))
    anna.announces("Slot 1: A moth in a minibus Slot 2: The last clean spoon")
    anna.photograph("your hand", on_table(unknown(HAND[2])))
    anna.announces("Slot 3: A heroic slug")

    anna.photograph("the bubble", on_table([bubble("Nobody warned me about ___ at the zoo.")]))
    anna.announces("Nobody warned me about blank at the zoo.")
    assert "warned" not in host.output
    anna.audit("seat-own-box-photos")
    anna.press("Play the bubble")
    anna.photograph("all the played cards", on_table(unknown("a wet dog", "<b>bold</b> soup")))
    host.wait_for("Number 1: Nobody warned me about a wet dog at the zoo")
    anna.shows("Number 2: <b>bold</b> soup")
    anna.press("Wins: number 1", "It's Cleo's card")

    host.types("the bubble says I never travel without blank")
    anna.shows("I never travel without")
    anna.press("^2: ")
    anna.announces("I never travel without the last clean spoon.")
    assert not any(card in host.output for card in HAND)
    host.types(f"the card says {HAND[1]}", "the card says a tuba", "number one wins")
    anna.press("It's my card")
    anna.shows("2: empty")
    assert status_of(save)["scores"] == {"Anna": 1, "Ben": 0, "Cleo": 1}


def test_the_displays_camera_reads_the_cards_and_is_off_otherwise(
    start, screen, playwright, closing, tmp_path
):
    film = tmp_path / "camera.mjpeg"
    film.write_bytes(on_table(ours("bubbles-en", "cards", 42, 6, 99, 18, 7)[:2]) * 3)
    flags = ("--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream")
    browser = closing.enter_context(launch(playwright, *flags, f"--use-file-for-fake-video-capture={film}"))
    host = start("bubbles --players Anna,Ben,Cleo --camera display")
    script = """const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
        navigator.mediaDevices.getUserMedia = async (wish) => (window.camera = await open(wish));"""
    display = screen(host.url, size=TELEVISION, browser=browser, script=script)
    display.shows("Anna")
    assert Caller(host).sit("Ben").post("/api/camera", b"a frame")[0] == 403
    assert display.page.evaluate("!window.camera")
    host.types("bubble 1")
    host.wait_for(rf"Number 1: .*{caption(42)}[^$]*Number 2: .*{caption(6)}")
    display.page.wait_for_function("() => !camera.active")


def photographs(caller, scanner, photo, query="?all"):
    with caller.open("POST", f"/api/photo{query}", photo) as response:
        return caller.tap(f"scan-{scanner}", code=json.load(response)["code"])[1]


def test_the_judges_photo_skips_her_own_card_and_asks_about_a_written_blank(start):
    host = start("bubbles --players Anna,Ben,Cleo")
    anna = Caller(host).sit("Anna")
    own, played = ours("bubbles-en", "cards", 42, 6, 99, 18, 7)[:2]
    assert photographs(anna, "whole-hand", on_table([own])) == f"Slot 1: A{caption(42)[1:]}"
    host.types("bubble 1")
    blank = picture_card(replace(BOX, millimetres=(63, 88)), "my left sock", random.Random(1))
    assert 'may be "my left sock"' in photographs(anna, "table", on_table([own, played, blank]))
    host.wait_for(f"Number 1: .*{caption(6)}")
    assert "sock" not in host.output
    anna.tap(re.search(r"do-use-unsure-\d+", json.dumps(anna.page()))[0])
    host.wait_for("Number 2: .*my left sock")
    assert caption(42) not in host.output


def test_a_story_card_with_no_legible_code_gives_its_colour_and_picture(start):
    anna = Caller(start("story --players Anna,Ben --deck story-de --language de")).sit("Anna")
    card = deck("story-de").cards[5]
    told = photographs(anna, "look", on_table([without_code(ours("story-de", "cards", 6, 19)[0])]), query="")
    assert card.text in told
    assert "blau" in told.lower()
