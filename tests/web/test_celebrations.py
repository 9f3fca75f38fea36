"""Figures, the reveal, the winner's phone, the podium and live captions."""

from tests.web.party import Party
from tests.web.test_display import TalkingRoom
from voice_host.audio.types import SpeechStarted
from voice_host.session.loop import Task

GAME = "bubbles --players Anna,Ben,Cleo,Dora --laps 1"


def figures(party):
    return {player["name"]: player["figure"] for player in party.display["players"]}


def test_each_player_keeps_a_figure_of_their_own():
    party = Party(GAME)
    (dora,), before = party.seat("Dora"), figures(party)
    party.types("Ben leaves", "Emil joins")
    assert dora.page["figure"] == figures(party)["Dora"] == before["Dora"]
    assert len({figure["icon"] for figure in figures(party).values()}) == 4


def test_the_code_shrinks_once_everyone_has_a_seat():
    party = Party("bubbles --players Anna,Ben --computer")
    party.seat("Anna")
    assert not party.display["invitation"]["small"]
    party.seat("Ben")
    assert party.display["invitation"]["small"]


def test_the_judge_reads_jokes_and_only_the_winners_phone_celebrates():
    party = Party(GAME)
    anna, ben, cleo = party.seat("Anna", "Ben", "Cleo")
    party.types("bubble 3", "cards 42, 12 and 90")
    assert "looked in my ear and found a grumpy llama" in anna.parts["fill-1"]["text"]
    party.types("number one wins", "it's Ben's card")
    assert "3 points" in ben.page["celebrates"] and "celebrates" not in cleo.page
    party.types("end the game", "yes")
    assert ben.parts["triumph"]["text"] == "You win!" and "own-title" in cleo.parts
    ranking = party.display["stage"]["ranking"]
    assert [(rank["name"], rank["place"]) for rank in ranking][:2] == [("Ben", 1), ("Anna", 2)]


def test_a_punchline_appears_when_the_voice_has_passed_its_beat():
    party = Party(GAME, TalkingRoom())
    party.types("bubble 3")
    reply = party.evening.conversation.typed("cards 42, 12 and 90")
    party.host.post(Task(lambda: reply))
    first = reply.speech[0]
    assert (first.effect, first.text[first.beats[0] :]) == ("reveal", "a grumpy llama.")
    party.host.post(SpeechStarted(first, 0))
    party.wait(60)
    assert "llama" not in str(party.display["stage"])
    party.host.post(SpeechStarted(first, first.beats[0]))
    assert [fill["text"] for fill in party.display["stage"]["fills"]] == ["a grumpy llama"]


def test_live_captions_reach_the_pages_and_no_file(own_home):
    party = Party("story --players Anna,Ben")
    (ben,) = party.seat("Ben")
    party.types("Anna starts", "it's blue", "A quiet beginning.")
    assert party.evening.conversation.grammars().transcript_tag is None
    ben.tap("do-captions_on")
    assert party.evening.conversation.grammars().transcript_tag == 1
    party.types("The ant found a trombone. Next player.")
    assert [part["text"] for part in ben.parts["told"]["parts"]] == ["Anna: The ant found a trombone."]
    assert "trombone" in str(party.display["captions"]) and "quiet beginning" not in str(party.display)
    assert not any("trombone" in file.read_text("utf-8") for file in own_home.rglob("*") if file.is_file())
