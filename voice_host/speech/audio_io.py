"""What the session asks of hearing and speaking."""

import gc
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING

from msgspec.structs import replace

from voice_host.audio.types import Notice, Samples, Speech, SpeechStarted, seconds_to_say
from voice_host.config import ListeningSettings
from voice_host.errors import UserError
from voice_host.grammar.grammars import ListeningGrammars
from voice_host.recognition.events import Heard, Transcript

if TYPE_CHECKING:
    from voice_host.audio.narrator import Narrator
    from voice_host.recognition.pipeline import Pipeline
    from voice_host.recognition.recogniser import Recogniser


@dataclass(frozen=True, slots=True)
class RecordingEnded:
    pass


AudioEvent = Heard | Transcript | Notice | SpeechStarted | RecordingEnded
Post = Callable[[AudioEvent], None]


class AudioIO(ABC):
    """It posts events from its own threads, and no call blocks but `close`."""

    # "engine" and "voice", by name. Each is empty when there is none.
    description: dict[str, str]
    _narrator: "Narrator"
    # Set by a host whose players can speak into their phones.
    hears_seats = False

    def __init__(self, settings: ListeningSettings, language: str) -> None:
        self._settings = settings
        self._first_language = self._language = language
        self._recogniser: Recogniser | None = None
        # Notices may come before `start`.
        self._early: list[AudioEvent] = []
        self._deliver: Post = self._early.append
        self._lock = threading.Lock()
        # Work for the listening thread.
        self._orders: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._listen, name="listener", daemon=True)

    def start(self, post: Post) -> None:
        with self._lock:
            for event in self._early:
                post(event)
            self._deliver = post
        self._thread.start()

    def respond(self, speech: Sequence[Speech], grammars: ListeningGrammars) -> None:
        """Queue the speech, and listen for this from now on. Bare answers count once it has been said.

        Both voice and recogniser follow the grammars' language. What is already queued keeps its own.
        The host calls this exactly once for each `Heard`, even with nothing to say, and at other times too.
        """
        self._narrator.language = grammars.language
        is_unspoken = bool(speech) and not self._narrator.say(speech)
        self._orders.put(lambda: self._expect(grammars, seconds_to_say(speech) if is_unspoken else None))

    def acknowledge(self) -> None:
        """Play the short sound that means "heard"."""
        self._narrator.chime()

    def hush(self) -> None:
        """Stop talking now, and drop what is queued."""
        self._narrator.hush()

    def key_pressed(self) -> bool:
        """Enter on an empty line. True if it was used up, to cut the host off or for push-to-talk."""
        was_speaking = self.is_speaking
        self.hush()
        return was_speaking

    def give_way(self, seconds: float) -> None:
        """Someone is speaking into a seat: neither talk nor listen for so long. Zero ends it early."""
        self._narrator.pause(seconds)

    @contextmanager
    def lend_recogniser(self) -> Iterator["Recogniser | None"]:
        """For another thread to use alone, if there is one to lend. This call may block."""
        yield None

    def prepare(self, sentences: Sequence[str | Speech]) -> None:
        """These may be said next: synthesise their openings while idle."""
        self._narrator.prepare(sentences)

    def adjust(self, rate: float, volume: float) -> None:
        self._narrator.rate, self._narrator.volume = rate, volume

    def unknown_words(self, text: str) -> list[str]:
        """The words of a name or caption that the recogniser cannot hear."""
        return self._recogniser.unknown_words(text) if self._recogniser else []

    @property
    def can_hear(self) -> bool:
        """Whether speech can still arrive, now or once a lost microphone is back."""
        return True

    @property
    def may_hear_later(self) -> bool:
        """Whether speech could arrive if a microphone were plugged in."""
        return self.can_hear

    @property
    def is_listening(self) -> bool:
        return self._thread.is_alive()

    @property
    def is_speaking(self) -> bool:
        return self._narrator.is_speaking

    @property
    def silent_seconds(self) -> float:
        """How long nobody, the host included, has spoken. A recording says none, so that runs are alike."""
        return 0.0

    def close(self, finish: bool) -> None:
        """With `finish`, first say what is queued and post the transcripts that are still owed."""
        self._closing.set()
        self._orders.put(lambda: None)
        self._narrator.close(finish)
        if self._thread.is_alive():
            self._thread.join()

    @abstractmethod
    def _listen(self) -> None: ...

    @abstractmethod
    def _expect(self, grammars: ListeningGrammars, reading_seconds: float | None) -> None:
        """`reading_seconds` is how long a reply takes that is not spoken aloud, if there is one."""

    def _follow_language(self, language: str, pipeline: "Pipeline | None") -> None:
        """If there is no recogniser for it, the table is told, and the old one stays for switching back."""
        if language == self._language:
            return
        from voice_host.recognition.engines import open_recogniser

        self._language = language
        # A model that the settings name is for the language that the host started in.
        named = self._settings.vosk_model if language == self._first_language else ""
        try:
            self._recogniser = open_recogniser(replace(self._settings, vosk_model=named), language)
            self.description["engine"] = self._recogniser.name
        except UserError as error:
            self._post(Notice("audio-no-hearing", {"reason": str(error)}))
        if pipeline and self._recogniser:
            pipeline.recogniser = self._recogniser
        # A recogniser refers to itself, and would otherwise keep its 300 MB until Python next looks for that.
        gc.unfreeze()
        gc.collect()
        gc.freeze()

    def _post(self, event: AudioEvent) -> None:
        with self._lock:
            self._deliver(event)

    def _transcribe(self, tag: int, samples: Samples) -> None:
        if self._recogniser and (text := self._recogniser.transcribe(samples).strip()):
            self._post(Transcript(tag, text))

    def _report(self, heard: Iterable[Heard], timeout: float | None) -> None:
        """What follows a command belongs to the moment after it, so each waits for the host's response."""
        for one in heard:
            self._follow_orders()
            self._post(one)
            self._follow_orders(timeout)

    def _follow_orders(self, timeout: float | None = 0) -> None:
        with suppress(Empty):
            while not self._closing.is_set():
                self._orders.get(timeout=timeout)()
                timeout = 0
