import logging

from tests.evening import Evening, voice_host
from voice_host.engine.actor import Actor
from voice_host.engine.messages import Command


def test_debug_says_on_standard_error_who_gave_what_and_why_it_was_refused():
    game = ("play", "bubbles", "--text", "--players", "Anna,Ben,Cleo", "--seed", 1)
    typed = "one point to Anna\nforget us\n"
    plain, debug = (voice_host(*game, *flag, typed=typed) for flag in ((), ("--debug",)))
    assert "the table (keyboard) gives points" in debug.stderr and "judge-cannot-score" in debug.stderr
    assert (plain.stderr, plain.stdout.splitlines()[:-1]) == ("", debug.stdout.splitlines()[:-1])


def test_debug_never_shows_a_secret_card(caplog):
    table = Evening("--players Anna,Ben,Cleo --hands phones")
    table.says("bubble three")
    caplog.set_level(logging.DEBUG, "voice_host")
    card = table.table.state.hands["Ben"][0]
    table.conversation.submit(Command.of("lay", card=card, player="Ben"), Actor("seat", "Ben"))
    assert [message.strip() for message in caplog.messages] == ["Ben (seat) gives lay"]
