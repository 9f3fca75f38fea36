from tests.evening import Evening
from voice_host.recognition.events import Heard


def test_the_host_asks_for_the_game_and_the_names():
    table = Evening("")
    assert "Which game" in table.greeting
    assert "Who's playing" in table.says("story")
    assert "with Anna, Mary Jane and Ben" in table.says("anna, mary jane and Ben")
    assert (table.game, table.players) == ("story", ["Anna", "Mary Jane", "Ben"])


def test_spoken_names_are_read_back_before_play_starts():
    table = Evening("bubbles")
    assert "I have Anna, Ben and Theo. Is that right?" in table.hears("Anna Ben and Theo", sure=False)
    assert table.conversation.session is None
    table.hears("no")
    table.hears("The players are Anna, Ben and Cleo.")
    table.hears("yes")
    assert table.players == ["Anna", "Ben", "Cleo"]


def test_names_can_come_one_at_a_time():
    table = Evening("bubbles")
    assert "at least 3" in table.says("Anna", "Ben", "that's everyone")
    assert "already playing" in table.says("ANNA")
    table.says("Cleo", "Oscar", "that's everyone")
    assert table.players == ["Anna", "Ben", "Cleo", "Oscar"]


def test_names_that_sound_alike_are_caught():
    table = Evening("bubbles")
    assert "Anna and Hannah sound alike" in table.says("Anna, Hannah and Ben")
    table.says("Biscuit")
    assert table.players == ["Anna", "Biscuit", "Ben"]
    assert "Ben and Ken sound alike" in table.says("Ken joins")
    assert "sound alike" in Evening("bubbles --players Anna,Hannah,Ben").greeting


def test_options_can_be_chosen_by_voice():
    table = Evening("--players Anna,Ben,Cleo")
    table.says("we have our own cards", "bubbles")
    assert table.table.game.deck is None
    table = Evening("bubbles")
    table.says("one lap", "Anna, Ben, Cleo")
    assert table.table.game.options.laps == 1


def test_too_few_names_for_the_chosen_game_are_topped_up():
    table = Evening("--players Anna,Ben")
    assert "Who else" in table.says("bubbles")
    table.says("Cleo", "that's all")
    assert table.players == ["Anna", "Ben", "Cleo"]


def test_an_unsure_command_is_asked_about_and_repeated_misses_narrow_the_question():
    table = Evening("bubbles --players Anna,Ben,Cleo")
    assert table.hears("bubble two", sure=False) == 'Did you say "bubble two"?'
    assert "type" not in table.hears("no")
    assert table.moves == 0
    answer = table.hears("game master, what a day")
    assert "You could say" in answer and "type" in answer
    table.hears("bubble two", sure=False)
    table.hears("yes")
    assert table.moves == 1


def test_a_step_is_taught_once_unless_the_table_asks_for_more():
    table = Evening("bubbles --players Anna,Ben,Cleo")
    assert "face down" in table.says("bubble one")
    assert "face down" not in (terse := table.says("one point to Ben", "bubble two"))
    assert table.says("repeat") == terse
    assert "face down" in table.says("say more", "one point to Anna", "bubble one")
    assert table.says("say less", "say less", "bubble two").endswith("Cards?")


def test_speed_and_volume_change_within_limits():
    table = Evening("bubbles --players Anna,Ben,Cleo")
    table.says("faster", "quieter")
    assert (
        table.conversation.evening.speech_settings.rate
        > 1
        > table.conversation.evening.speech_settings.volume
    )
    assert "as far as I can go" in table.says(*["slower"] * 10)
    assert table.conversation.typed("stop").hush


def test_the_list_of_names_can_be_mended_and_takes_no_command_for_a_name():
    table = Evening("bubbles")
    assert "So far I have Anna." in table.says("I'm Anna", "my name is Bob", "undo")
    assert "So far I have Anna." in table.says("wait", "we are four", "explain the rules")
    assert "So far I have Clio." in table.says("Cleo", "remove Anna", "no, it's Clio not Cleo")
    assert "Who's playing" in table.says("Ben", "Oscar", "that's wrong")
    table.says("let's play story instead", "Anna and Ben")
    assert (table.game, table.players) == ("story", ["Anna", "Ben"])


def test_teams_and_numbered_names_are_said_as_people_say_them():
    table = Evening("story --players 'Anna & Ben,Team 2,José María'")
    table.says("Anna and Ben have twelve", "team two has forty", "Jose has 3")
    assert table.turn == "Team 2"


def test_a_finished_game_can_be_played_again_in_a_save_of_its_own():
    table = Evening("bubbles --players Anna,Ben,Cleo,Oscar")
    table.is_refused("play again")
    first = table.conversation.session.save.file
    assert "play again" in table.says("three points to Ben", "Oscar leaves", "end the game", "yes")
    table.says("play again")
    assert (table.scores, table.moves) == ({"Anna": 0, "Ben": 0, "Cleo": 0}, 0)
    assert Evening(f"--resume '{first}'").winners == ["Ben"]


def test_a_spoken_goodbye_is_checked_in_mid_game():
    table = Evening("bubbles --players Anna,Ben,Cleo")
    assert "Did you say" in table.hears("game master, goodbye")
    yes = table.conversation.grammars().answers.parse("yes")
    assert table.conversation.heard(Heard(0, 1, "yes", yes, True)).goodbye
