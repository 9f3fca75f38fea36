"""The host's own voice: the best that the settings allow, and the next best when that fails."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from voice_host.audio.samples import silence
from voice_host.audio.types import Notice, Samples
from voice_host.audio.voices.piper import PiperVoice, is_piper_installed
from voice_host.audio.voices.system import system_voices
from voice_host.audio.voices.voice import Voice, VoiceFailed
from voice_host.config import SpeakingSettings
from voice_host.errors import UserError
from voice_host.models.catalogue import PIPER_VOICES, ensure_model, installed_for, installed_model, try_model

# Piper's and eSpeak's own.
VOICE_RATE = 22_050


class HostVoice:
    """Falls back to the other kind of voice, and then to silence, with a notice each time."""

    def __init__(self, settings: SpeakingSettings, language: str, notify: Callable[[Notice], None]) -> None:
        self.language = language
        self._settings = settings
        self._first_language = language
        self._notify = notify
        self._spares = _candidates(settings, language)
        self._voice: Voice | None = None
        if settings.voice != "none":
            self._take_next(is_fallback=False)
        self._named_language = self._voice.language if self._voice else ""
        if self._voice and settings.voice == "piper" and not isinstance(self._voice, PiperVoice):
            notify(Notice("audio-voice-changed"))

    @property
    def name(self) -> str:
        """Empty when there are only captions."""
        return self._voice.name if self._voice else ""

    def switch_to(self, language: str) -> None:
        """A voice that the settings name gives way, unless it speaks that language or was named for it."""
        if language == self.language:
            return
        self.language, settings = language, self._settings
        if settings.voice == "none":
            return
        if language != self._first_language and self._named_language != language:
            settings = replace(settings, piper_voice="", system_voice="")
        self._spares = _candidates(settings, language)
        try:
            self._take_next(is_fallback=False)
        except UserError:
            # The named voice has gone since the start.
            self._spares = _candidates(replace(settings, piper_voice="", system_voice=""), language)
            self._take_next(is_fallback=True)

    def load(self) -> None:
        """Does now what the first sentence would otherwise wait for."""
        while isinstance(self._voice, PiperVoice):
            try:
                self._voice.load()
                return
            except VoiceFailed:
                self._take_next(is_fallback=True)

    def synthesise(self, text: str, rate: float) -> Samples:
        """At `VOICE_RATE`."""
        while self._voice:
            try:
                return self._voice.synthesise(text, rate, VOICE_RATE)
            except VoiceFailed:
                self._take_next(is_fallback=True)
        return silence(0)

    def _take_next(self, is_fallback: bool) -> None:
        self._voice = next(self._spares, None)
        if not self._voice:
            self._notify(Notice("audio-no-voice"))
        elif self._voice.language != self.language:
            self._notify(Notice("audio-foreign-voice", {"voice": self._voice.name}))
        elif is_fallback:
            self._notify(Notice("audio-voice-changed"))


def _candidates(settings: SpeakingSettings, language: str) -> Iterator[Voice]:
    """Lazily, so that nothing is fetched or started for a voice that is never needed."""
    finders = [_piper_voice, _system_voice]
    only_system_is_named = settings.system_voice and not settings.piper_voice
    if settings.voice == "system" or (settings.voice == "auto" and only_system_is_named):
        finders.reverse()
    foreign = []
    for find in finders:
        try:
            voice = find(settings, language, find is finders[0])
        except VoiceFailed:
            continue
        is_named = settings.piper_voice if isinstance(voice, PiperVoice) else settings.system_voice
        if voice.language == language or is_named:
            yield voice
        else:
            foreign.append(voice)
    yield from foreign


def _piper_voice(settings: SpeakingSettings, language: str, is_first_choice: bool) -> Voice:
    """Only the first choice is fetched, or refused as a wrong setting: a fallback happens in mid-game."""
    if not is_piper_installed():
        raise VoiceFailed("Piper is not installed")
    name = settings.piper_voice or next(
        iter(installed_for("piper", language)), PIPER_VOICES.get(language, "")
    )
    file = installed_model(name)
    if not file and name and is_first_choice:
        try:
            file = ensure_model(name) if settings.piper_voice else try_model(name)
        except UserError as error:
            raise UserError(f"speaking.piper_voice: {error}") from None
    if not file:
        raise VoiceFailed("there is no Piper voice for the language")
    return PiperVoice(file)


def _system_voice(settings: SpeakingSettings, language: str, is_first_choice: bool) -> Voice:
    voices = sorted(system_voices(), key=lambda voice: (voice.language != language, voice.language != "en"))
    wanted = settings.system_voice.strip().casefold()
    named = [voice for voice in voices if wanted in voice.name.casefold()]
    if not voices:
        raise VoiceFailed("the system has no voices")
    if not named and is_first_choice:
        raise UserError(
            f"speaking.system_voice: no voice has {settings.system_voice!r} in its name. "
            "`voice-host doctor` lists them."
        )
    return (named or voices)[0]
