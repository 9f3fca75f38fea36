"""`--camera`: a video file stands in for the webcam."""

import numpy as np
import pytest

from benchmarks.vision.films import film
from tests.evening import Evening, voice_host
from tests.vision.photos import on_table, ours, without_code
from tests.web.cards import caption
from tests.web.running import RunningHost
from voice_host.engine.actor import Actor
from voice_host.games.bubbles.camera import BubblesCamera
from voice_host.vision.faces import Face
from voice_host.vision.geometry import rectangle
from voice_host.vision.spelling import Word


def test_a_round_is_played_from_a_film(tmp_path):
    first, second, third = map(without_code, ours("bubbles-en", "cards", 42, 6, 99, 18, 7)[:3])
    scenes = [(on_table([]), 1), (on_table([first, second]), 1), (on_table([first, second, third], "dim"), 1)]
    video = film(tmp_path / "table.avi", scenes, rate=4)
    host = RunningHost(
        f"bubbles --players Anna,Ben,Cleo,Dora --debug --camera {video} --save {tmp_path}/game"
    )
    try:
        host.types("what's the score")
        assert "is still" not in host.output
        host.types("bubble 1")
        host.wait_for(
            rf"Number 1: .*{caption(42)}[^$]*Number 2: .*{caption(6)}[^$]*Number 3: .*{caption(99)}"
        )
        host.types("number two wins", "it's Cleo's card")
        host.wait_for("points to Cleo")
    finally:
        host.close()
    assert host.output.count("(camera) gives") == 1
    assert sorted(file.name for file in tmp_path.iterdir()) == ["game", "game.seats", "table.avi"]


@pytest.mark.parametrize("name", ["no-such-camera", __file__])
def test_without_a_camera_the_game_goes_on_by_voice(name):
    played = voice_host(
        "play",
        "bubbles",
        "--players",
        "Anna,Ben,Cleo",
        "--text",
        "--camera",
        name,
        typed="bubble 1\ncard 42\n",
    )
    assert "I can't find the camera" in played.stdout
    assert caption(42) in played.stdout
    assert (played.returncode, "Traceback" in played.stderr) == (0, False)


class Watched(Evening):
    """A typed game whose camera is shown cards that have been read already. A tilde marks an unsure one."""

    def __init__(self, flags):
        super().__init__(f"bubbles --players Anna,Ben,Cleo {flags}")
        self.camera = BubblesCamera(self.table.game.deck, "en")

    def sees(self, *texts):
        """The names of the moves that are made, and the keys of what is only said or asked."""
        if self.camera.due(self.table) is None:
            return None
        faces = [
            Face(
                rectangle(63, 88) + np.array((70 * n, 0)),
                None,
                (text.strip("~"),),
                (Word(text, 0.5 if "~" in text else 1),),
            )
            for n, text in enumerate(texts)
        ]
        findings = self.camera.findings(self.table, faces)
        for finding in findings:
            if not finding.line:
                self.conversation.submit(finding.move, Actor("camera"))
        self.camera.due(self.table)
        return [finding.line.key if finding.line else finding.move.name for finding in findings]


def test_nothing_is_looked_at_until_printed_cards_are_due():
    game = Watched("")
    assert game.sees(caption(1), caption(2)) is None
    game.says("bubble 1", "pause")
    assert game.sees(caption(1), caption(2)) is None
    game.says("continue")
    assert game.sees(caption(1)) == []
    assert game.sees(caption(1), caption(2)) == ["cards"]
    assert game.sees(caption(1), caption(2)) is None


def test_cards_that_were_taken_back_or_are_left_over_are_not_read_again():
    game = Watched("")
    game.says("bubble 1")
    game.sees(caption(1), caption(2))
    game.says("undo")
    assert game.sees(caption(1), caption(2)) == []
    game.says("cards 1 and 2")
    game.sees()
    game.says("number one wins", "Ben", "bubble 3")
    assert game.sees(caption(1), caption(2)) == []
    assert game.sees(caption(1), caption(3), caption(4)) == ["cards"]
    assert [card.number for card in game.table.state.round.cards] == [3, 4]


def test_an_unknown_box_has_its_bubble_read_and_an_unsure_card_asked_about():
    game = Watched("--deck none")
    assert game.sees("a wet dog", "soup") == []
    assert game.sees("Beware of ___!") == ["dictate_bubble"]
    assert game.sees("Beware of ___!", "a wet dog", "~soap") == ["dictate_card", "bubbles-camera-ask-card"]
    assert [card.text for card in game.table.state.round.cards] == ["a wet dog"]


def test_a_written_blank_is_asked_about_and_a_wrong_count_is_told_once():
    game = Watched("")
    game.says("bubble 1")
    looks = [game.sees(caption(1), caption(2), caption(3)) for _ in range(5)]
    assert [key for keys in looks for key in keys] == ["bubbles-camera-too-many"]
    assert game.sees(caption(1), "Uncle Bob's trombone") == ["cards", "bubbles-camera-ask-card"]
