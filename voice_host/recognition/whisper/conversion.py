"""Turning the published model into the form that is run, once."""

import json
import shutil
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from voice_host.errors import UserError
from voice_host.recognition.whisper.network import DECODER, ENCODER, SILENCE, TOKENS, encode_silence

# A change to any of the files needs a new name.
_FOLDER = "converted-1"


def converted(model: Path, again: bool = False) -> Path:
    folder = model / _FOLDER
    if folder.is_dir() and not again:
        return folder
    from filelock import FileLock
    from safetensors import SafetensorError

    staging = model / f".{_FOLDER}.part"
    try:
        with FileLock(model / f".{_FOLDER}.lock"):
            # Another process may have converted it while this one waited.
            if again or not folder.is_dir():
                shutil.rmtree(staging, ignore_errors=True)
                staging.mkdir()
                try:
                    _convert(model, staging)
                    shutil.rmtree(folder, ignore_errors=True)
                    staging.rename(folder)
                finally:
                    shutil.rmtree(staging, ignore_errors=True)
    except OSError as error:
        raise UserError(f"{model}: the model cannot be prepared here: {error.strerror or error}.") from None
    except (SafetensorError, ValueError, KeyError):
        raise UserError(
            f"{model}: the model is damaged. Delete this folder, and it is fetched again."
        ) from None
    return folder


def _convert(model: Path, folder: Path) -> None:
    from safetensors import safe_open

    from voice_host.recognition.whisper.graphs import decoder_graph, encoder_graph

    def weights(name: str) -> NDArray[np.float32]:
        # Opened for each tensor, so that the mapped file never counts as memory in use.
        with safe_open(model / "model.safetensors", "np") as file:
            return np.asarray(file.get_tensor(name), np.float32)

    shape, generation, tokenizer = (
        json.loads((model / f"{name}.json").read_bytes())
        for name in ("config", "generation_config", "tokenizer")
    )
    (folder / ENCODER).write_bytes(encoder_graph(weights, shape["encoder_layers"]))
    (folder / DECODER).write_bytes(decoder_graph(weights, shape["decoder_layers"]))
    np.save(
        folder / SILENCE, encode_silence(folder, shape["encoder_layers"], shape["encoder_attention_heads"])
    )
    vocabulary = tokenizer["model"]["vocab"]
    end = generation["eos_token_id"]
    tokens = {
        "pieces": _as_latin_1(sorted(vocabulary, key=vocabulary.get)[:end]),
        "suppressed": generation["suppress_tokens"],
        "prompts": {
            name.strip("<|>"): [
                generation["decoder_start_token_id"],
                token,
                generation["task_to_id"]["transcribe"],
                generation["no_timestamps_token_id"],
            ]
            for name, token in generation["lang_to_id"].items()
        },
    }
    (folder / TOKENS).write_text(json.dumps(tokens), encoding="ascii")


def _as_latin_1(pieces: list[str]) -> list[str]:
    """The tokenizer's file writes the bytes that cannot be printed as letters from U+0100 on."""
    hidden = [*range(33), *range(127, 161), 173]
    table = {256 + index: byte for index, byte in enumerate(hidden)}
    return [piece.translate(table) for piece in pieces]
