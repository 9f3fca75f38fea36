from pathlib import Path

import numpy as np
import pytest
import soundfile

from voice_host.audio.recordings import RecordingWriter, read_recording, stream_recording
from voice_host.audio.samples import decibels
from voice_host.audio.types import SAMPLE_RATE
from voice_host.errors import UserError


def tone(rate, seconds=2.5):
    return (0.3 * np.sin(2 * np.pi * 440 * np.arange(int(seconds * rate)) / rate)).astype(np.float32)


def assert_is_the_tone(samples):
    assert len(samples) == len(tone(SAMPLE_RATE))
    assert decibels((samples - tone(SAMPLE_RATE))[200:-200]) < -40


@pytest.mark.parametrize("rate", [8_000, 11_025, 16_000, 44_100, 96_000])
def test_any_rate_gives_the_same_sound(tmp_path, rate):
    soundfile.write(tmp_path / "a.wav", tone(rate, 4), rate)
    assert_is_the_tone(read_recording(tmp_path / "a.wav")[: len(tone(SAMPLE_RATE))])


@pytest.mark.parametrize("gains", [(1, 1), (1, 0), (0, 1), (1, -1), (0, 0, 0, 1, 0, 0)])
def test_dead_and_inverted_channels_take_nothing_away(tmp_path, gains):
    hiss = np.random.default_rng(1).normal(0, 0.001, (len(tone(48_000)), len(gains)))
    soundfile.write(tmp_path / "a.flac", np.outer(tone(48_000), gains) + hiss, 48_000)
    assert_is_the_tone(read_recording(tmp_path / "a.flac"))


def test_the_format_is_found_by_content(tmp_path):
    soundfile.write(tmp_path / "Änne's take.WAV", tone(SAMPLE_RATE), SAMPLE_RATE, format="FLAC")
    assert_is_the_tone(read_recording(tmp_path / "Änne's take.WAV"))


def test_samples_that_are_not_numbers_become_silence(tmp_path):
    soundfile.write(tmp_path / "a.wav", [0.5, np.nan, 0.25], SAMPLE_RATE, subtype="FLOAT")
    assert read_recording(tmp_path / "a.wav").tolist() == [0.5, 0, 0.25]


def test_an_empty_recording_is_no_error(tmp_path):
    RecordingWriter(tmp_path / "a.wav", 44_100).close()
    assert len(read_recording(tmp_path / "a.wav")) == 0


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("missing.wav", None, "No such file"),
        ("empty.wav", b"", "not a recording"),
        ("notes.wav", b"card twelve\n" * 50, "not a recording"),
        ("bare.raw", bytes(1000), "not a recording"),
        ("memo.m4a", b"\0\0\0\x1cftypM4A \0\0\0\0M4A isommp42" + bytes(99), "M4A or MP4 file.*ffmpeg -i"),
        ("browser.wav", b"\x1a\x45\xdf\xa3\x9f\x42\x86\x81\x01" + bytes(99), "WebM.*ffmpeg -i"),
        ("call.amr", b"#!AMR\n" + bytes(99), "AMR.*ffmpeg -i"),
        ("cut.wav", b"RIFF\0\1\0\0WAVEfmt ", "damaged"),
        (".", None, "Is a directory"),
    ],
)
def test_a_wrong_file_is_refused_before_any_reading(tmp_path, name, content, cause):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(UserError, match=cause):
        stream_recording(tmp_path / name)


def test_a_damaged_recording_says_where(tmp_path):
    file = tmp_path / "a.flac"
    soundfile.write(file, np.random.default_rng(1).uniform(-1, 1, 10 * SAMPLE_RATE), SAMPLE_RATE)
    file.write_bytes(file.read_bytes()[: file.stat().st_size * 45 // 100])
    with pytest.raises(UserError, match="damaged after 4 s"):
        read_recording(file)


def test_a_wav_file_is_whole_before_it_is_closed(tmp_path):
    with RecordingWriter(tmp_path / "a.wav") as writer:
        for half in np.split(tone(SAMPLE_RATE), 2):
            writer.write(half)
        assert_is_the_tone(read_recording(writer.file))


@pytest.mark.parametrize("suffix", [".flac", ".OGG", ".mp3", ".aiff"])
def test_the_name_chooses_the_format(tmp_path, suffix):
    with RecordingWriter(tmp_path / f"a{suffix}") as writer:
        writer.write(tone(SAMPLE_RATE))
    assert soundfile.info(writer.file).format == suffix[1:].upper()
    assert decibels(read_recording(writer.file)) == pytest.approx(decibels(tone(SAMPLE_RATE)), abs=1)


def test_a_file_that_is_no_recording_is_not_overwritten(tmp_path):
    (tmp_path / "game.jsonl").write_text("a save")
    with pytest.raises(UserError, match=r"must end in \.wav"):
        RecordingWriter(tmp_path / "game.jsonl")
    assert (tmp_path / "game.jsonl").read_text() == "a save"


@pytest.mark.parametrize(("file", "cause"), [("/no/such/a.wav", "No such file"), ("/dev/full", "No space")])
def test_a_file_that_cannot_be_written_says_why(file, cause):
    with pytest.raises(UserError, match=f"{file}: cannot be written: {cause}"):
        RecordingWriter(Path(file))
