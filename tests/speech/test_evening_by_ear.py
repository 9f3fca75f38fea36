"""An evening on the virtual sound card, with no keyboard."""

import re

from tests.speech.live_host import LiveHost, status
from tests.speech.moment import recogniser
from tests.speech.test_play_by_ear import say_until_answered
from tests.speech.virtual_devices import wait_until
from voice_host.session.saves import latest_save

# What the table says, and what the host then does.
UNTIL_KILLED = [
    ("let's play bubbles", "Who's playing"),
    ("the players are Susan, Ben and Peter", "Is that right"),
    ("that's everyone", "Let's play Bubbles"),
    ("one point to Ben", "to Ben"),
    ("game master, end the game", "End the game now"),
    ("yes that's right", "Ben wins"),
    ("game master, Peter is leaving", "For the next game I have Susan and Ben."),
    ("game master, make a storybook", "keepsake"),
    ("let's play story", "with Susan and Ben"),
    ("Ben starts", "Ben starts"),
    ("card number one", "Begin the story"),
    ("The little ant went down to the river. Next player.", "Susan"),
]
AFTERWARDS = [("continue the last game", "Welcome back"), ("it's yellow", "Yellow")]


def play(sound, speaker, host, lines):
    host.wait_for("Hello")
    wait_until(lambda: speaker.quiet_seconds < 0.5, 300, lambda: host.captions)
    assert sum(say_until_answered(sound, speaker, host, *line) for line in lines) <= 3, host.captions
    assert not re.search(r"\b(type|key|Enter)\b|--", " ".join(host.captions))


def test_two_games_a_changed_table_a_storybook_and_a_kill(plug_in, own_home):
    recogniser()
    settings = '[game]\ntalk = "brief"\n[listening]\nengine = "whisper"\n[speaking]\nrate = 2.2'
    (own_home / "config.toml").write_text(settings)
    sound = plug_in(echo=False)
    with sound.tap() as speaker:
        with LiveHost(sound, "--stay") as host:
            play(sound, speaker, host, UNTIL_KILLED)
            wait_until(lambda: "river" in latest_save().read_text(), 120, lambda: host.captions)
        with LiveHost(sound, "--stay") as host:
            play(sound, speaker, host, AFTERWARDS)
    first, second = map(status, sorted(own_home.glob("saves/*.jsonl")))
    assert (first["winners"], first["players"]) == (["Ben"], ["Susan", "Ben", "Peter"])
    assert (second["players"], second["turn"], second["moves"]) == (["Susan", "Ben"], "Susan", 4)
    (page,) = own_home.glob("keepsakes/*.html")
    assert "river" in page.read_text("utf-8")
