"""How one model's scores become odds. Each model has a file here, and whisper-base.toml explains the keys."""

import tomllib
from pathlib import Path

import msgspec


class Calibration(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    unclear: float
    no_speech: float
    lead_lost_in_noise: float
    free_text_cost: float
    any_words_odds: float
    listed_behind_free_text: float
    weights: dict[str, tuple[float, float, float, float]]


def load_calibration(model: str) -> Calibration:
    table = tomllib.loads(Path(__file__).with_name(f"{model}.toml").read_text(encoding="utf-8"))
    return load_calibration(table["same_as"]) if "same_as" in table else msgspec.convert(table, Calibration)
