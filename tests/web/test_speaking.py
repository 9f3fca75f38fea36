"""Speaking into a seat, with the real recogniser: through a fake microphone in Chromium, and by HTTP."""

import json
import re

import numpy as np
import soundfile
from playwright.sync_api import expect

from tests.hearing.speaking import among_talkers, recording
from tests.web.browsing import TELEVISION, launch
from tests.web.running import Caller, status_of
from voice_host.audio.samples import resample
from voice_host.audio.types import SAMPLE_RATE
from voice_host.web.seat_speech import MOST_A_MINUTE, MOST_SECONDS

# Notes each announcement that is made while a microphone is open.
SPY = """
    window.tracks = [], window.overheard = [];
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = async (wish) => {
        const stream = await open(wish);
        tracks.push(...stream.getTracks());
        return stream;
    };
    window.isOpen = () => tracks.some((track) => track.readyState === "live");
    addEventListener("load", () => new MutationObserver((changes) => {
        const added = changes.flatMap((change) => [...change.addedNodes]);
        if (isOpen()) overheard.push(...added.map((line) => line.textContent));
    }).observe(document.getElementById("announcements"), { childList: true }));
"""


def test_a_round_is_played_by_speaking_into_seats(start, screen, playwright, closing, tmp_path, save):
    voice = tmp_path / "voice.wav"
    flags = ("--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream")
    browser = closing.enter_context(
        launch(playwright, *flags, f"--use-file-for-fake-audio-capture={voice}%noloop")
    )
    host = start("bubbles --players Anna,Ben,Cleo --hands phones --seed 3 --https --debug")
    display = screen(host.url, size=TELEVISION, browser=browser)
    anna, ben, cleo = (screen(f"{host.url}seat#{host.code}", browser=browser, script=SPY) for _ in range(3))
    for phone, name in ((anna, "Anna"), (ben, "Ben"), (cleo, "Cleo")):
        phone.press(f"I'm {name}")

    def speak(phone, words, meanwhile=lambda: None):
        # The fake microphone starts its file when it is opened, which a busy machine takes time to follow.
        soundfile.write(voice, resample(recording(1.5, words, 8), SAMPLE_RATE, 48_000), 48_000)
        with phone.page.expect_response("**/api/speech?rate=*"):
            phone.page.get_by_role("button", name="Speak", exact=True).click()
            phone.page.wait_for_selector("#speak.listening")
            meanwhile()
        phone.page.wait_for_selector("#speak.idle")
        assert not phone.page.evaluate("isOpen()")

    speak(anna, "Bubble twenty three.")
    ben.announces("Your move: choose a card.")
    hand = [
        text.partition(": ")[2] for text in ben.page.locator("[id^=slot-] span:last-child").all_inner_texts()
    ]
    speak(ben, "Read my cards.", meanwhile=lambda: cleo.press("^Play "))
    ben.announces(f"7: {hand[6]}")
    ben.audit("seat-speak")
    speak(ben, "Play number two.")
    ben.shows("2: ")
    host.wait_for(re.escape(hand[1]))
    place = anna.control(f"Wins: number ., {re.escape(hand[1])}").get_attribute("aria-label")[13]
    speak(anna, f"The winner is number {place}.")
    display.shows("to Ben")
    assert status_of(save)["scores"]["Ben"] > 0
    for secret in (hand[0], *hand[2:], "ead my cards", "lay number"):
        assert secret not in host.output
        expect(display.page.locator("body")).not_to_contain_text(secret)
    assert [phone.page.evaluate("overheard") for phone in (anna, ben)] == [[], []]


def pcm(samples):
    return (np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes()


def says(caller, words, noisy=False):
    """The status and the private message."""
    samples = recording(0.4, words, 0.8)
    assert caller.post("/api/speech/begin", b"")[0] == 200
    return caller.post(f"/api/speech?rate={SAMPLE_RATE}", pcm(among_talkers(samples) if noisy else samples))


def test_speech_counts_as_that_players_and_what_fails_stays_on_the_seat(start, save):
    host = start("bubbles --players Anna,Ben,Cleo --debug")
    anna, ben = Caller(host).sit("Anna"), Caller(host).sit("Ben")
    host.types("bubble 1", "cards 5 and 6")
    before = len(host.output)
    assert says(ben, "The winner is number two.")[0] == 409
    status, message = says(ben, "I am holding a purple elephant.")
    assert status == 409 and "purple elephant" in message
    assert says(ben, 1)[1].startswith("I didn't hear anything")
    assert "Host" not in host.output[before:] and "elephant" not in host.output
    assert says(anna, "The winner is number two.", noisy=True) == (200, "")
    assert says(ben, "Mine!") == (200, "")
    assert status_of(save)["scores"] == {"Anna": 0, "Ben": 1, "Cleo": 0}
    assert [file for file in save.parent.rglob("*") if file.is_file() and file.stat().st_size > 100_000] == []


def test_a_grave_command_is_confirmed_on_the_seat(start, save):
    host = start("bubbles --players Anna,Ben,Cleo,Dora")
    ben = Caller(host).sit("Ben")
    assert ben.post("/api/speech/confirm", b"")[0] == 409
    assert says(ben, "Ben leaves the game.")[1].startswith("Did you say")
    assert says(ben, "No.")[0] == 409
    assert ben.post("/api/speech/confirm", b"")[0] == 409
    says(ben, "Ben leaves the game.")
    assert "Ben" in status_of(save)["players"]
    assert says(ben, "Yes please.")[0] == 200
    assert "Ben" not in status_of(save)["players"]


def test_length_and_rate_are_capped(start):
    host = start("bubbles --players Anna,Ben,Cleo")
    stranger, anna, ben = Caller(host), Caller(host).sit("Anna"), Caller(host).sit("Ben")
    # On plain HTTP a browser cannot record, so the page offers no button.
    assert "speak_seconds" not in anna.page()
    assert stranger.post("/api/speech/begin", b"")[0] == 401
    stranger.post("/api/enter", {"code": host.code})
    assert stranger.post("/api/speech/begin", b"")[0] == 403
    assert anna.post("/api/speech?rate=16000", b"\0\0")[0] == 409
    for rate, body, headers, cause in [
        ("16000", b"", {"Content-Length": str(2 * 16000 * MOST_SECONDS + 2)}, "limit of 20 seconds"),
        ("7", b"", {}, "8 to 192 kHz"),
        ("fast", b"", {}, "8 to 192 kHz"),
        ("44100", b"", {}, "didn't hear anything"),
        ("44100", json.dumps("not sound").encode(), {}, "didn't hear anything"),
    ]:
        anna.post("/api/speech/begin", b"")
        status, message = anna.post(f"/api/speech?rate={rate}", body, **headers)
        assert status == 409 and cause in message
    statuses = [ben.post("/api/speech/begin", b"")[0] for _ in range(MOST_A_MINUTE + 1)]
    assert statuses == [200] * MOST_A_MINUTE + [409]
    assert anna.post("/api/speech/begin", b"")[0] == 200
