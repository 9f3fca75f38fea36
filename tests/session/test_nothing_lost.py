"""Saves and storybooks meet sync tools, kills, wrong flags and full disks."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.evening import Evening, voice_host
from voice_host import files
from voice_host.cli.games import GAMES
from voice_host.config import load_config
from voice_host.errors import UserError
from voice_host.games.story.storybook import STORYBOOK
from voice_host.session.captions import Captions
from voice_host.session.conversation import Reply
from voice_host.session.keepsake import KeepsakePage, KeepsakeWriter
from voice_host.session.saves import read_save

FIXTURES = Path(__file__).parent / "fixtures"
STORY = "story --players Anna,Zoë --seed 1"
BUBBLES = "bubbles --players Anna,Ben,Cleo,Dora --seed 1"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def saved(name="s.jsonl"):
    return read_save(Path(name), GAMES)


def writer_for(table, page=STORYBOOK):
    captions = Captions(table.conversation.wording, bare=True)
    return KeepsakeWriter({"story": lambda: page}, {"story": Path("book.html")}, table.conversation, captions)


def told(name, *lines):
    table = Evening(f"{STORY} --save {name} --storybook unused.html")
    table.says("Anna starts", "blue", *lines)
    return table


def replace_with(content):
    Path("copy").write_bytes(content)
    Path("copy").replace("s.jsonl")


SYNCS = {
    "a copy": lambda old: replace_with(Path("s.jsonl").read_bytes()),
    "an older copy": replace_with,
    "an older copy, in place": lambda old: Path("s.jsonl").write_bytes(old),
    "half a copy": lambda old: replace_with(old[:100]),
    "removed": lambda old: Path("s.jsonl").unlink(),
    "moved away": lambda old: Path("s.jsonl").rename("away.jsonl"),
}


@pytest.mark.parametrize("later", [(), ("three points to Cleo",)])
@pytest.mark.parametrize("sync", SYNCS)
def test_a_sync_tool_loses_no_move(sync, later):
    table = Evening(f"{BUBBLES} --save s.jsonl")
    old = Path("s.jsonl").read_bytes()
    table.says("three points to Ben")
    SYNCS[sync](old)
    for line in later:
        table.says(line)
        assert saved().table.moves == 2
        with pytest.raises(UserError, match="in use"):
            Evening("--resume s.jsonl")
    table.close()
    assert saved().table.status() == table.table.status()


def test_another_machines_moves_are_set_aside(caplog):
    table, other = Evening(f"{BUBBLES} --save s.jsonl"), Evening(f"{BUBBLES} --save t.jsonl")
    other.says("three points to Dora")
    replace_with(Path("t.jsonl").read_bytes())
    table.says("three points to Ben")
    assert saved().table.status() == table.table.status()
    assert saved("s.jsonl.other-1").table.status() == other.table.status()
    assert "s.jsonl.other-1" in caplog.text


def test_another_games_storybook_is_refused_even_with_the_same_seed_and_players():
    first = told("s.jsonl", "An ant went rowing.")
    writer_for(first).changed("", Reply())
    page = Path("book.html").read_bytes()
    told("t.jsonl", "A bee slept.").close()
    played = voice_host("play", "--text", "--resume", "t.jsonl", "--storybook", "book.html")
    assert (played.returncode, "not this game's" in played.stderr) == (1, True)
    assert Path("book.html").read_bytes() == page
    first.says("undo", "red", "Something else.")
    assert STORYBOOK.may_write(Path("book.html"), first.conversation.session)


def test_a_second_game_writes_a_page_of_its_own(capsys):
    for name, words in (("s.jsonl", "An ant went rowing."), ("t.jsonl", "A bee slept.")):
        writer_for(told(name, words)).changed("", Reply())
    assert "rowing" in Path("book.html").read_text("utf-8")
    assert "slept" in Path("book-2.html").read_text("utf-8")
    assert "book-2.html" in capsys.readouterr().out


def test_a_tale_and_page_of_format_1_go_on():
    shutil.copy(FIXTURES / "format-1-story-tale.jsonl", "s.jsonl")
    book = Path(shutil.copy(FIXTURES / "format-1-storybook.html", "book.html"))
    assert not STORYBOOK.may_write(book, told("t.jsonl", "A bee slept.").conversation.session)
    table = Evening("--resume s.jsonl --storybook book.html")
    assert STORYBOOK.may_write(book, table.conversation.session)
    table.says("All night.")
    assert saved().tale == {
        1: "An ant went rowing. It rained.",
        2: "A shark & a bee came. They sang. All night.",
    }
    assert b'"format":2' in Path("s.jsonl").read_bytes()


def test_a_tale_of_format_2_opens_whole():
    tale = saved(FIXTURES / "format-2-story.jsonl").tale
    assert tale == {1: "An ant went rowing. It rained.", 2: "A shark & a bee came. They sang."}


def test_a_long_turn_grows_the_save_by_its_words_alone():
    table, line = told("s.jsonl"), "The ant walked on and on."
    before = Path("s.jsonl").stat().st_size
    for _ in range(200):
        table.conversation.session.add_to_tale(1, line)
    assert Path("s.jsonl").stat().st_size - before < 200 * (len(line) + 50)
    assert saved().tale == {1: " ".join([line] * 200)}


def test_a_slow_page_is_written_seldom_but_whole_at_the_end(monkeypatch):
    clock, renders = [0.0], []

    def render(table, tale, wording):
        clock[0] += 1
        renders.append(tale[1])
        return tale[1]

    monkeypatch.setattr("voice_host.session.keepsake.time.monotonic", lambda: clock[0])
    table = told("s.jsonl")
    writer = writer_for(table, KeepsakePage(render, ""))
    for number in range(30):
        table.conversation.session.add_to_tale(1, f"{number}.")
        writer.changed("", Reply())
        clock[0] += 1
    writer.close()
    assert len(renders) == 3
    assert "28. 29." in Path("book.html").read_text("utf-8")


def test_a_fault_in_the_page_is_one_line(capsys):
    writer_for(told("s.jsonl"), KeepsakePage(lambda *_: {}["x"], "")).changed("", Reply())
    assert capsys.readouterr().out == "I couldn't write the story down. KeyError.\n"


@pytest.mark.skipif(sys.platform == "win32", reason="Only there does an open file protect itself.")
def test_what_a_kill_left_is_cleared_and_a_running_hosts_file_is_not(folder):
    with subprocess.Popen([sys.executable, "-c", ""]) as dead:
        pass
    kept = {f".b[1].html.{os.getppid()}.part", f".other.html.{dead.pid}.part", ".b[1].html.mine.part"}
    for name in (*kept, f".b[1].html.{dead.pid}.part"):
        Path(name).touch()
    files.write_whole(Path("b[1].html"), b"page")
    assert {file.name for file in folder.iterdir()} == kept | {"b[1].html"}


def test_story_has_no_clock_and_a_save_with_one_opens():
    table = Evening("")
    table.says("bubbles", "thirty minutes", "game master, let's play story", "Anna and Ben")
    old = Evening(f"--resume '{shutil.copy(FIXTURES / 'format-1-story-clock.jsonl', 's.jsonl')}'")
    for each in (table, old):
        each.conversation.time_passed(3600)
        each.says("Anna starts", "blue")
        assert (each.game, each.moves, each.finished) == ("story", 2, False)


def test_set_up_has_the_flags_limit_on_laps():
    table = Evening("bubbles")
    table.says("200 laps", "Anna, Ben and Cleo")
    assert table.table.game.options.laps == 3


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--deck nowhere", "no such deck"),
        ("--deck bubbles-de", "--deck cannot change"),
        ("--deck none", "--deck cannot change"),
        ("--hands phones", "--hands cannot change"),
        ("--seed 2", "--seed cannot change"),
    ],
)
def test_a_flag_that_cannot_change_a_saved_game_is_refused(flags, cause):
    Evening(f"{BUBBLES} --save s.jsonl").close()
    Evening("--resume s.jsonl --deck bubbles-en --seed 1").close()
    with pytest.raises(UserError, match=cause):
        Evening(f"--resume s.jsonl {flags}")


def test_the_save_of_a_rematch_is_named(own_home):
    typed = "three points to Ben\nend the game\nyes\nplay again\n"
    played = voice_host("play", *BUBBLES.split(), "--text", "--save", "s.jsonl", typed=typed)
    (second,) = own_home.rglob("*.jsonl")
    assert f"saved in {second}" in played.stdout
    assert f"--resume {second}" in played.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and ulimit -v")
@pytest.mark.parametrize(
    "line", ["status s.jsonl >/dev/full", "decks >&-", "play --text --resume s.jsonl >&-"]
)
def test_output_that_cannot_be_written_is_one_line(line):
    Evening(f"{BUBBLES} --save s.jsonl").close()
    ran = subprocess.run(
        f"ulimit -v 400000; '{sys.executable}' -m voice_host {line} </dev/null",
        shell=True,
        capture_output=True,
    )
    assert (ran.returncode, ran.stderr.count(b"\n")) == (1, 1)
    assert b"the output cannot be written" in ran.stderr


@pytest.mark.parametrize(("start", "line"), [(0, 1), (10, 1), (-30, 2)])
def test_zero_bytes_in_a_save_are_named_with_their_line(start, line):
    Evening(f"{BUBBLES} --save s.jsonl").close()
    content = Path("s.jsonl").read_bytes()
    replace_with(content[:start] + bytes(512) + content[start:])
    with pytest.raises(UserError, match=f"line {line}: there are zero bytes"):
        saved()


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("rate\xa0= 1.2", "no-break space"),
        ("rate = 1.2\u202f", "narrow no-break space"),
        ("\u200brate = 1.2", "zero width space"),
        ("voice = “piper”", "left double quotation mark"),
    ],
)
def test_a_word_processors_marks_in_the_settings_are_named(setting, cause):
    Path("my.toml").write_text(f"[speaking]\n{setting}\n", "utf-8")
    with pytest.raises(UserError, match=f"my.toml, line 2: .*{cause}"):
        load_config(Path("my.toml"))
