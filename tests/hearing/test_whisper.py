"""Real Whisper on generated speech. One file, so that the model is loaded once."""

import threading
from dataclasses import replace

import numpy as np
import pytest

from tests.hearing.speaking import among_talkers, grammar, listening, moment, moves, recording, say
from voice_host.audio.types import SAMPLE_RATE
from voice_host.cli.games import load_deck
from voice_host.config import ListeningSettings
from voice_host.errors import UserError
from voice_host.grammar.grammars import WAKE, ListeningGrammars
from voice_host.grammar.vocabulary import Vocabulary
from voice_host.models.catalogue import WHISPER_MODELS
from voice_host.recognition.engines import open_recogniser
from voice_host.recognition.recogniser import Request
from voice_host.recognition.whisper.calibration import load_calibration
from voice_host.recognition.whisper.conversion import converted

ROUND = moment(
    {
        "card {number}": "card",
        "number {number} wins": "wins",
        "two points to {player} [and one to {player}]": "points",
        "best is number {number} [second is number {number}]": "split",
        "the card says {words}": "dictate",
    },
    bare={"{player}": "owner"},
)
HAND_OVER = {"next player": "next", "over to you": "next"}
TELLING = moment(
    HAND_OVER | {"I'm stuck": "stuck", "and that's how {words}": "close"}, endings=HAND_OVER, tag=7
)


@pytest.fixture(scope="module")
def whisper():
    return open_recogniser(ListeningSettings(engine="whisper"), "en")


def hear(whisper, grammars, *parts, asked=False):
    return list(listening(whisper, grammars, asked).feed(recording(0.6, *parts, 1.5)))


@pytest.mark.parametrize(
    ("parts", "move"),
    [
        (["card forty two"], ("card", 42)),
        ([say("card one hundred and thirteen", "slt")], ("card", 113)),
        (["Um, okay, number three wins"], ("wins", 3)),
        (["number three wins, ha ha ha"], ("wins", 3)),
        (["card", 0.9, "seventeen"], ("card", 17)),
        (["two points to Oscar", 0.35, "and one to Anna"], ("points", "Oscar", "Anna")),
        (["best is number two", 0.6, "second is number one"], ("split", 2, 1)),
        ([say("That was the funniest thing all evening.", "slt"), 0.1, "number three wins"], ("wins", 3)),
        (["game master, undo"], ("undo",)),
    ],
    ids=[
        "number",
        "long number",
        "fillers",
        "laughter",
        "pause",
        "second half",
        "split",
        "after talk",
        "wake word",
    ],
)
def test_a_command_is_heard_once(whisper, parts, move):
    assert moves(hear(whisper, ROUND, *parts)) == [move]


@pytest.mark.parametrize(
    "parts",
    [
        ["I don't think number two wins"],
        ["and then she said", 0.7, "number two wins"],
        ["number two wins every single time we play"],
        ["Could somebody pass me the salt?"],
        ["Don't give two points to Anna"],
        ["I bet", 0.7, "number two wins"],
        ["Chapter sixteen"],
        ["undo"],
        ["Oscar"],
    ],
    ids=lambda parts: parts[0],
)
def test_talk_is_ignored(whisper, parts):
    assert hear(whisper, ROUND, *parts) == []


def test_a_bare_answer_counts_only_just_after_the_question(whisper):
    assert moves(hear(whisper, ROUND, "Oscar", 7, "Anna", asked=True)) == [("owner", "Oscar")]


def test_the_wake_word_alone_opens_one_command(whisper):
    assert moves(hear(whisper, ROUND, "game master", 2, "undo", 2, "undo")) == [(WAKE,), ("undo",)]


def test_the_wake_word_with_nothing_that_fits_is_reported(whisper):
    (heard,) = hear(whisper, ROUND, "game master, bring me a cheese sandwich")
    assert (heard.match, heard.sure) == (None, False)


def test_dictation_is_written_down(whisper):
    ((intent, words),) = moves(hear(whisper, ROUND, "the card says a purple elephant"))
    assert (intent, words.lower().strip(".")) == ("dictate", "a purple elephant")


@pytest.mark.parametrize("gain", [0.03, 10], ids=["-45 dBFS", "clipped"])
def test_any_level_will_do(whisper, gain):
    samples = np.clip(recording(0.6, "card forty two", 1.5) * np.float32(gain), -1, 1)
    assert moves(listening(whisper, ROUND).feed(samples)) == [("card", 42)]


def test_a_command_stands_out_from_other_talkers(whisper):
    samples = among_talkers(recording(1.5, "number three wins", 1.5))
    pipeline = listening(whisper, ROUND)
    assert moves(pipeline.run([samples])) == [("wins", 3)]


def test_the_size_of_the_blocks_changes_nothing(whisper):
    samples = recording(0.6, "card forty two", 1.5)
    pipeline = listening(whisper, ROUND)
    (heard,) = [item for block in np.array_split(samples, 401) for item in pipeline.feed(block)]
    assert [heard] == list(listening(whisper, ROUND).feed(samples))
    assert (heard.start, heard.end) == pytest.approx((0.6, len(samples) / SAMPLE_RATE - 1.5), abs=0.2)


def test_free_speech_full_of_trigger_words_ends_only_with_the_closing_sentence(whisper):
    tale = [
        "The red ladybird shouted stop, and the next player fell off the leaf.",
        1.2,
        "I'm stuck in the jam, cried the wasp, and that's how he stayed until she waved to the",
        0.8,
        "next player",
        1.2,
        "They went home.",
        0.6,
    ]
    heard = hear(whisper, TELLING, *tale, "And that's how the little ant", 0.5, "found a new house.")
    ((intent, words),) = moves(heard)
    assert (len(heard), intent) == (1, "close")
    assert "new house" in words


@pytest.mark.parametrize(
    "parts",
    [
        ["The wasp fell asleep in the garden, over to you."],
        ["The wasp fell asleep in the garden.", 0.4, "Next player."],
    ],
    ids=["one breath", "pause"],
)
def test_a_hand_over_ends_the_telling_and_stays_out_of_the_tale(whisper, parts):
    pipeline = listening(whisper, TELLING, free_speech=(told := []))
    assert moves(pipeline.feed(recording(0.6, *parts, 1.5))) == [("next",)]
    ((tag, samples),) = told
    assert (tag, whisper.transcribe(samples).lower().strip(".,")) == (7, "the wasp fell asleep in the garden")


def test_nothing_is_kept_unless_a_transcript_is_asked_for(whisper):
    pipeline = listening(whisper, replace(TELLING, transcript_tag=None), free_speech=(told := []))
    assert list(pipeline.run([recording(0.6, "They went home.", 3)])) == told == []


def test_a_long_recording_is_transcribed_beside_listening(whisper):
    told = []
    samples = recording("They went home.", 25, "Could somebody pass me the salt?")
    thread = threading.Thread(target=lambda: told.append(whisper.transcribe(samples)))
    thread.start()
    heard = hear(whisper, ROUND, "card forty two")
    thread.join()
    assert moves(heard) == [("card", 42)]
    assert "went home" in told[0]
    assert "the salt" in told[0]


def test_one_caption_is_found_among_27_000(whisper):
    moods = ["angry", "sleepy", "giant", "tiny", "purple", "golden", "noisy", "silent", "frozen", "dancing"]
    things = [
        "monkey",
        "teapot",
        "dragon",
        "wizard",
        "tractor",
        "penguin",
        "banana",
        "pirate",
        "robot",
        "cake",
    ]
    names = [f"{mood} {thing}" for mood in moods for thing in things]
    captions = [
        f"a {first} {link} a {second}"
        for first in names
        for link in ("with", "under", "behind")
        for second in names[:90]
    ]
    wanted = "a sleepy dragon behind a golden tractor"
    deck = grammar({"{caption}": "card"}, caption=Vocabulary.of((text, text) for text in captions))
    assert moves(hear(whisper, ListeningGrammars.only("en", deck), wanted)) == [("card", wanted)]


def test_a_caption_is_found_though_its_first_words_are_misheard(whisper):
    captions = [card.text for card in load_deck("bubbles-en").cards]
    deck = grammar({"{caption}": "card"}, caption=Vocabulary.of((text, text) for text in captions))
    recognition = whisper.recognise(recording(0.2, "I wanted teddy bear", 0.2), Request(deck))
    assert recognition.hypotheses[0].match.slots == (("caption", "a haunted teddy bear"),)


def test_rivals_are_ranked_behind_the_best(whisper):
    best, *rivals = whisper.recognise(recording(0.2, "card fifteen", 0.2), Request(ROUND.phrases)).hypotheses
    assert best.match.slots == (("number", 15),)
    assert len({rival.match for rival in rivals} - {best.match}) == len(rivals) > 0
    assert all(rival.lead < 0 for rival in rivals)


@pytest.mark.parametrize("model", WHISPER_MODELS)
def test_each_model_has_a_calibration_with_a_weight_for_each_feature(whisper, model):
    _, (found, *_) = whisper.examine(recording(0.2, "card nine", 0.2), Request(ROUND.phrases))
    assert list(load_calibration(model).weights) == list(found.features)


def test_german():
    whisper = open_recogniser(ListeningSettings(engine="whisper"), "de")
    sentences = {"Nummer {number} gewinnt": "wins", "drei Punkte für {player}": "points"}
    heard = hear(
        whisper,
        ListeningGrammars.only("de", grammar(sentences, "de")),
        say("drei Punkte für Anna", "de"),
        asked=True,
    )
    assert moves(heard) == [("points", "Anna")]


def test_a_damaged_model_is_named_and_leaves_nothing_behind(tmp_path):
    for name in ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors"):
        (tmp_path / name).write_text('{"encoder_layers": 6}')
    with pytest.raises(UserError, match="the model is damaged"):
        converted(tmp_path)
    assert not [path for path in tmp_path.iterdir() if path.is_dir()]
