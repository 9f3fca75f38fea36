"""A device of four microphones, on the virtual sound card."""

import re
import time
from types import SimpleNamespace

import numpy as np
import pytest

from tests.hearing.array_room import spoken, talkers
from tests.hearing.speaking import recording
from tests.speech.live_host import LiveHost, status
from tests.speech.virtual_devices import wait_until
from tests.web.running import Caller
from tests.web.test_speaking import pcm, says
from voice_host.audio.devices import sound_check
from voice_host.audio.devices.microphone import Microphone
from voice_host.audio.types import SAMPLE_RATE
from voice_host.cli import main

QUAD = "front-left,front-right,rear-left,rear-right"


# The server's own layout of four has a rear centre, which no stream through ALSA can keep apart.
@pytest.mark.parametrize(("channel_map", "kept"), [(QUAD, 4), ("aux0,aux1,aux2,aux3", 4), ("", 3)])
def test_the_sound_server_keeps_the_microphones_apart(plug_in, channel_map, kept):
    sound, blocks = plug_in(rate=SAMPLE_RATE, channels=4, echo=False, channel_map=channel_map), []
    microphone = Microphone("", lambda _, block: blocks.append(block), print)
    microphone.open()
    microphone.wait_for_first_try()
    sound.say(spoken(1.2, (0.1, "north", "Number two wins.")))
    wait_until(lambda: any(block.any() for block in blocks) and not blocks[-1].any())
    microphone.close()
    strengths = np.linalg.svd(np.concatenate(blocks), compute_uv=False)
    assert np.sum(strengths > strengths[0] / 300) == kept


def seat_at(host, player):
    code = wait_until(lambda: re.search(r"code: (\d{6})", "\n".join(host.captions)), 300)[1]
    url, port = re.search(r"(https?://127\.0\.0\.1:(\d+)/)", "\n".join(host.captions)).groups()
    return Caller(SimpleNamespace(url=url, port=int(port), code=code)).sit(player)


def test_a_host_with_no_microphone_and_no_keyboard_plays_by_its_seats(tmp_path):
    no_sound = SimpleNamespace(environment={"PULSE_SERVER": f"unix:{tmp_path}/nothing"})
    web = ["--web", "--https", "--bind", "127.0.0.1", "--port", 0]
    with LiveHost(no_sound, "bubbles", "--players", "Anna,Ben,Cleo", "--voice", "none", *web) as host:
        host.wait_for("can't find a microphone")
        assert says(seat_at(host, "Anna"), "Bubble one.") == (200, "")
        host.wait_for("I got stuck behind")


def test_a_round_through_four_microphones_and_a_seat_that_the_room_overhears(plug_in, own_home, tmp_path):
    sound, save = plug_in(channels=4, echo=False, channel_map=QUAD), tmp_path / "game.jsonl"
    (own_home / "config.toml").write_text(
        '[listening]\nengine = "whisper"\n[speaking]\nvoice = "system"\nrate = 2'
    )
    game = [
        "bubbles",
        "--players",
        "Anna,Ben,Cleo",
        "--save",
        save,
        "--web",
        "--bind",
        "127.0.0.1",
        "--port",
        0,
    ]
    with sound.tap() as speaker, LiveHost(sound, *game, keyboard=True) as host:

        def until_answered(place, words, answer):
            """A busy machine drops sound, so the line is repeated as a person would repeat it."""
            for _ in range(5):
                wait_until(lambda: speaker.quiet_seconds > 0.8, 120)
                if host.has_said(answer):
                    return
                sound.say(spoken(5, (2, place, words)) + talkers(5 * SAMPLE_RATE, 0.012))
                deadline = time.monotonic() + 8
                wait_until(lambda: host.has_said(answer) or time.monotonic() > deadline)  # noqa: B023
            raise AssertionError(host.captions)

        anna = seat_at(host, "Anna")
        host.type("bubble 1")
        host.type("cards 5 and 6")
        host.wait_for("Number 2")

        wait_until(lambda: speaker.quiet_seconds < 0.1)
        assert anna.post("/api/speech/begin", b"")[0] == 200
        wait_until(lambda: speaker.quiet_seconds > 0.5)
        sounds, since = len(speaker.loud_times), len(host.captions)
        sound.say(spoken(3, (0.3, "north", "The winner is number two.")))
        assert (len(speaker.loud_times), host.captions[since:]) == (sounds, [])
        assert (
            anna.post("/api/speech?rate=16000", pcm(recording(0.3, "The winner is number two.", 1)))[0] == 200
        )
        wait_until(lambda: len(speaker.loud_times) > sounds + 10)

        until_answered("south", "The card belongs to Ben.", "to Ben")
        assert not any("winner is" in line for line in host.captions if not line.startswith("Host"))
    assert status(save)["scores"] == {"Anna": 0, "Ben": 1, "Cleo": 0}


@pytest.mark.parametrize(
    ("level", "verdict"), [(0.1, "too loud even for this array"), (0.004, "OK: the microphone level")]
)
def test_the_doctor_says_when_the_room_is_too_loud(plug_in, own_home, monkeypatch, capsys, level, verdict):
    sound = plug_in(channels=4, echo=False, channel_map=QUAD)
    monkeypatch.setattr(sound_check, "LISTENING_SECONDS", 2)
    (own_home / "config.toml").write_text('[speaking]\nvoice = "none"')
    room = spoken(1.5, (0, "north", "Hello.")) + talkers(24_000, level)
    with sound.saying(np.tile(room, (40, 1))):
        assert main(["doctor"]) == int("too loud" in verdict)
    report = capsys.readouterr().out
    assert verdict in report and "4 separate microphones" in report
