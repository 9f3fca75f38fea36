"""Choosing and opening a recogniser."""

from importlib.util import find_spec

from voice_host.config import ListeningSettings
from voice_host.errors import UserError
from voice_host.models import catalogue as models
from voice_host.recognition.recogniser import Recogniser


def choose_engine(settings: ListeningSettings, language: str) -> str:
    """The name of the model to use, which is fetched if it is missing. Nothing heavy is loaded.

    `auto` takes Vosk if the user has a Vosk model for the language, or if Whisper cannot run.
    """
    has_vosk = bool(settings.vosk_model or models.installed_for("vosk", language))
    if settings.engine == "vosk" or (
        settings.engine == "auto" and (has_vosk or not find_spec("onnxruntime"))
    ):
        return _fetch_vosk(settings, language)
    name = f"whisper-{settings.whisper_model}"
    try:
        models.ensure_model(name)
    except UserError as failure:
        return _instead_of_whisper(failure, settings, language)
    return name


def open_recogniser(settings: ListeningSettings, language: str) -> Recogniser:
    name = choose_engine(settings, language)
    if name in models.WHISPER_MODELS:
        from voice_host.recognition.whisper.engine import Whisper

        try:
            return Whisper(models.ensure_model(name), language)
        except ImportError as error:
            failure = UserError(f"Whisper cannot run on this machine: {error}. Try --engine vosk.")
            name = _instead_of_whisper(failure, settings, language)
    from voice_host.recognition.vosk.engine import Vosk

    try:
        return Vosk(name, models.ensure_model(name), language)
    except (ImportError, OSError) as error:
        raise UserError(f"Vosk cannot run on this machine: {error}. Try --engine whisper.") from None


def _instead_of_whisper(failure: UserError, settings: ListeningSettings, language: str) -> str:
    if settings.engine == "whisper":
        raise failure
    try:
        return _fetch_vosk(settings, language)
    except UserError:
        raise failure from None


def _fetch_vosk(settings: ListeningSettings, language: str) -> str:
    names = [settings.vosk_model, *models.installed_for("vosk", language), models.VOSK_MODELS.get(language)]
    if not (name := next(filter(None, names), None)):
        raise UserError(f"No Vosk model is known for {language!r}. Name one as listening.vosk_model.")
    if name in models.WHISPER_MODELS or not models.ensure_model(name).is_dir():
        raise UserError(f"{name}: this is not a Vosk model.")
    return name
