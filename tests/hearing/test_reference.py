"""Our ONNX graphs against CTranslate2's Whisper, which runs the same published weights in full precision."""

import ctranslate2
import numpy as np
import pytest

from benchmarks.usual_pipeline import ctranslate2_spec
from tests.hearing.speaking import recording
from voice_host.audio.types import SAMPLE_RATE
from voice_host.models.catalogue import ensure_model
from voice_host.recognition.whisper.conversion import converted
from voice_host.recognition.whisper.network import TOKENS, Network, Tree
from voice_host.recognition.whisper.spectrogram import log_mel
from voice_host.recognition.whisper.tokens import Tokens

SENTENCE = "Could somebody pass me the salt and two of the green apples?"


@pytest.fixture(scope="module")
def ours(tmp_path_factory):
    """Converted afresh, so that a change to the graphs cannot hide behind a folder from before."""
    model = tmp_path_factory.mktemp("models") / "whisper-base"
    model.mkdir()
    for file in ensure_model(model.name).glob("*.*"):
        if file.suffix in (".json", ".safetensors"):
            (model / file.name).symlink_to(file)
    folder = converted(model)
    return Network(folder), Tokens(folder / TOKENS, "en")


@pytest.fixture(scope="module")
def reference(ours, tmp_path_factory):
    """The samples, the tokens that it hears in them, and its log-probabilities before each token."""
    spec, folder = ctranslate2_spec(ensure_model("whisper-base")), tmp_path_factory.mktemp("reference")
    spec.validate()
    spec.optimize("float32")
    spec.save(str(folder))
    samples = recording(0.2, SENTENCE, 0.2)
    (result,) = ctranslate2.models.Whisper(str(folder), intra_threads=1).generate(
        ctranslate2.StorageView.from_array(log_mel(samples, 3000)[None]),
        [ours[1].prompt],
        beam_size=1,
        suppress_blank=False,
        suppress_tokens=[],
        return_logits_vocab=True,
    )
    logits = np.array([np.array(row).ravel() for row in result.logits[0]])
    return samples, result.sequences_ids[0], logits - np.logaddexp.reduce(logits, axis=1, keepdims=True)


def predict(ours, samples, sentence):
    """With a rival in the same tree, whose tokens the sentence must not see."""
    network, tokens = ours
    tree = Tree(network, network.encode(samples))
    root = tree.add(Tree.ROOT, *tokens.prompt)
    tree.add(root, *sentence[::-1])
    nodes = [tree.add(root, *sentence[:length]) for length in range(len(sentence) - 2)]
    rows = list(tree.predict(nodes))
    # The last ones go a step at a time, through the remembered keys.
    for length in range(len(nodes), len(sentence)):
        rows += list(tree.predict([tree.add(root, *sentence[:length])]))
    return np.array(rows)


@pytest.mark.parametrize(
    ("seconds", "most_nats"), [(29, 0.03), (0, 0.05)], ids=["whole window", "speech alone"]
)
def test_each_next_token_is_as_likely_as_in_the_reference(ours, reference, seconds, most_nats):
    samples, sentence, expected = reference
    assert "somebody pass me" in ours[1].text(sentence)
    found = predict(ours, np.pad(samples, (0, max(seconds * SAMPLE_RATE - len(samples), 0))), sentence)
    expected = expected[: len(found)]
    divergence = (np.exp(expected) * (expected - found)).sum(axis=1)
    assert divergence.mean() < most_nats
    # Eight-bit weights may turn a near tie round.
    assert (found.max(axis=1) - found[range(len(sentence)), sentence]).max() < 1


def test_the_spectrogram_has_whispers_bands():
    """Slaney's 80 bands up to 8 kHz are 37.2 Hz apart below 1 kHz, and Whisper divides log10 by four."""
    seconds = np.arange(SAMPLE_RATE) / SAMPLE_RATE
    tones = np.sin(2 * np.pi * 372 * seconds) + 0.1 * np.sin(2 * np.pi * 745 * seconds)
    bands = log_mel((tones + 0.1 * np.sin(2 * np.pi * 4008 * seconds)).astype(np.float32), 100)[:, 50]
    assert [bands[:15].argmax(), 15 + bands[15:40].argmax(), 40 + bands[40:].argmax()] == [9, 19, 62]
    assert bands[9] - bands[19] == pytest.approx(0.5, abs=0.03)
