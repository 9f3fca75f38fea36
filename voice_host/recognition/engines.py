"""Choosing and opening a recogniser."""

import logging
from typing import NamedTuple

from voice_host.config import ListeningSettings
from voice_host.errors import UserError
from voice_host.models import catalogue as models
from voice_host.models.runtime import import_onnxruntime
from voice_host.recognition.recogniser import Recogniser
from voice_host.recognition.vosk.engine import Vosk
from voice_host.recognition.whisper.engine import Whisper


class Engine(NamedTuple):
    """A recogniser that is not loaded yet. Its class says what it can do."""

    recogniser: type[Recogniser]
    model: str

    def load(self, language: str) -> Recogniser:
        try:
            return self.recogniser(self.model, models.ensure_model(self.model), language)
        except (ImportError, OSError) as error:
            name = self.recogniser.__name__
            raise UserError(f"{name} cannot run on this machine: {error}. Try another --engine.") from None


def wanted_engine(settings: ListeningSettings, language: str) -> Engine:
    """Fetches nothing. `auto` takes Vosk if the user has chosen a model for it, or Whisper cannot run."""
    installed = models.installed_for("vosk", language)
    chosen = settings.vosk_model or any(not models.on_demand_marker(name).exists() for name in installed)
    if settings.engine == "whisper" or (settings.engine == "auto" and not chosen and _whisper_can_run()):
        return Engine(Whisper, f"whisper-{settings.whisper_model}")
    if not (name := settings.vosk_model or next(iter(installed), models.VOSK_MODELS.get(language))):
        raise UserError(f"No Vosk model is known for {language!r}. Name one as listening.vosk_model.")
    return Engine(Vosk, name)


def choose_engine(settings: ListeningSettings, language: str) -> Engine:
    """Fetches its model if that is missing. A failure never brings another engine in its place."""
    engine = wanted_engine(settings, language)
    name, is_vosk = engine.model, engine.recogniser is Vosk
    is_new = not models.installed_model(name)
    if is_vosk and (name in models.WHISPER_MODELS or not models.ensure_model(name).is_dir()):
        raise UserError(f"{name}: this is not a Vosk model.")
    models.ensure_model(name)
    if is_vosk and is_new:
        models.on_demand_marker(name).touch()
    return engine


def open_recogniser(settings: ListeningSettings, language: str) -> Recogniser:
    return choose_engine(settings, language).load(language)


def _whisper_can_run() -> bool:
    try:
        return bool(import_onnxruntime())
    except ImportError as error:
        logging.getLogger(__name__).warning("Whisper cannot run here, so Vosk is used: %s", error)
        return False
