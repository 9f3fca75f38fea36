"""Vosk models that cannot be had here, as stand-ins that follow the cited sources."""

import json
import sys
from types import SimpleNamespace

import numpy as np
import pytest

from tests.hearing.speaking import grammar
from voice_host.grammar.grammars import ListeningGrammars
from voice_host.recognition.context import Context
from voice_host.recognition.policy import decide
from voice_host.recognition.recogniser import Request
from voice_host.recognition.vosk import engine

COMMANDS = grammar({"nummer zwei gewinnt": "wins"}, "de")


@pytest.fixture
def outcome(tmp_path, monkeypatch):
    def hear(said, confidence, graph="HCLr.fst", folder="model"):
        (model := tmp_path / folder / "graph").mkdir(parents=True)
        (model / graph).touch()

        def load(path):
            # As on Windows: alphacep/vosk-api#1072.
            assert path.isascii()
            return SimpleNamespace(vosk_model_find_word=lambda word: 1)

        def recogniser(_model, _rate, phrases=None):
            # A big model ignores the list (recognizer.cc). The small German one never gives [unk] (#1017).
            is_steered = phrases and graph == "HCLr.fst"
            text, sureness = (json.loads(phrases)[0], 1) if is_steered else (said, confidence)
            words = [{"word": word, "start": 0, "end": 0, "conf": sureness} for word in text.split()]
            return SimpleNamespace(
                SetWords=bool,
                AcceptWaveform=lambda _: False,
                FinalResult=lambda: json.dumps({"result": words}),
            )

        monkeypatch.setitem(
            sys.modules, "vosk", SimpleNamespace(SetLogLevel=int, Model=load, KaldiRecognizer=recogniser)
        )
        monkeypatch.setattr(engine, "_check_model", lambda _: None)
        recognition = engine.Vosk("vosk", model.parent, "de").recognise(
            np.zeros(9, np.float32), Request(COMMANDS)
        )
        context = Context(ListeningGrammars.only("de", COMMANDS), True, False, "", 9, False, False)
        return decide(recognition, context).action.name

    return hear


@pytest.mark.parametrize(
    ("said", "confidence", "action"),
    [
        ("nummer zwei gewinnt", 0.6, "ACT"),
        ("nummer zwei gewinn", 0.6, "ACT"),
        ("immer zu wenig wein", 0.4, "IGNORE"),
        ("nun mehr weiss ich nicht", 0.3, "IGNORE"),
        ("wer will noch einen wein", 0.9, "IGNORE"),
    ],
)
def test_talk_that_a_model_forces_into_the_list_is_ignored(outcome, said, confidence, action):
    assert outcome(said, confidence) == action


@pytest.mark.parametrize(("confidence", "action"), [(1, "ACT"), (0.7, "ASK"), (0.4, "IGNORE")])
def test_a_big_model_does_not_count_as_its_own_second_opinion(outcome, confidence, action):
    assert outcome("nummer zwei gewinnt", confidence, graph="HCLG.fst") == action


def test_a_model_under_a_name_that_is_not_ascii_is_loaded(outcome):
    assert outcome("nummer zwei gewinnt", 1, folder="Jörg/modell") == "ACT"
