"""Choosing and opening a recogniser."""

from contextlib import suppress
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


def choose_engine(settings: ListeningSettings, language: str) -> Engine:
    """Fetches a missing model. `auto` takes Vosk if the user has a model for it, or Whisper cannot run."""
    has_vosk = bool(settings.vosk_model or models.installed_for("vosk", language))
    if settings.engine == "vosk" or (settings.engine == "auto" and (has_vosk or not _whisper_can_run())):
        return _vosk(settings, language)
    name = f"whisper-{settings.whisper_model}"
    try:
        models.ensure_model(name)
    except UserError:
        if settings.engine == "auto":
            with suppress(UserError):
                return _vosk(settings, language)
        raise
    return Engine(Whisper, name)


def open_recogniser(settings: ListeningSettings, language: str) -> Recogniser:
    return choose_engine(settings, language).load(language)


def _whisper_can_run() -> bool:
    try:
        return bool(import_onnxruntime())
    except ImportError:
        return False


def _vosk(settings: ListeningSettings, language: str) -> Engine:
    names = [settings.vosk_model, *models.installed_for("vosk", language), models.VOSK_MODELS.get(language)]
    if not (name := next(filter(None, names), None)):
        raise UserError(f"No Vosk model is known for {language!r}. Name one as listening.vosk_model.")
    if name in models.WHISPER_MODELS or not models.ensure_model(name).is_dir():
        raise UserError(f"{name}: this is not a Vosk model.")
    return Engine(Vosk, name)
