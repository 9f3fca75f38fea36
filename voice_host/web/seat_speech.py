"""Speaking into a seat: one utterance, which counts as that player's.

The seat first asks for quiet (`begin`), so the host neither talks into its microphone nor hears the same
words from the room. Its sound is recognised on another thread (`hear`), by the game's phrases and by those of
the seat's own widgets. Then `obey` presses the widget, or hands the words on like a typed line.

The words may name a secret card. So they go back to that seat alone, and are never captioned or logged.
All of this runs on the game's thread.
"""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass, replace

from voice_host.engine.actor import Actor
from voice_host.engine.messages import Refused
from voice_host.grammar.automaton import Grammar
from voice_host.grammar.grammars import ListeningGrammars
from voice_host.grammar.nodes import Compiler, End, Fork
from voice_host.grammar.vocabulary import Vocabulary
from voice_host.language.numbers import cardinals
from voice_host.recognition.events import Heard
from voice_host.session.conversation import Reply
from voice_host.session.loop import Host
from voice_host.speech.seats import SeatHearing
from voice_host.web.seat_controller import SeatController, Tap
from voice_host.web.seat_registry import SeatRegistry
from voice_host.web.widgets import Page

MOST_SECONDS = 20
MOST_A_MINUTE = 20
# After this long the host stops waiting for a phone that asked for quiet. It allows for a slow network.
_QUIET_SECONDS = MOST_SECONDS + 5
# The intent of a widget's phrase, and the two answers to "Did you say …?" that stand beside the widgets.
_PRESS, _YES, _NO = "seat_widget", "speech-yes", "speech-no"


@dataclass(frozen=True, slots=True)
class Spoken:
    """For that seat alone."""

    message: str = ""
    # The message is a question, which `confirm` answers.
    asks: bool = False


class SeatSpeech:
    """`begin`, `hear`, `obey` and `confirm` raise `Refused`, for that seat alone."""

    def __init__(
        self, host: Host, controller: SeatController, registry: SeatRegistry, clock: Callable[[], float]
    ) -> None:
        self._host = host
        self._controller = controller
        self._registry = registry
        self._clock = clock
        self._hearing = SeatHearing(host.conversation.config.listening)
        # By device: when it lately began, until when the host is quiet for it, and what it may send now.
        self._begun: defaultdict[str, deque[float]] = defaultdict(lambda: deque(maxlen=MOST_A_MINUTE))
        self._quiet_until: dict[str, float] = {}
        self._may_send: set[str] = set()
        # By device: the stamp of the page that it spoke at, and what the host has asked it about.
        self._stamps: dict[str, str] = {}
        self._doubts: dict[str, tuple[str, Heard]] = {}

    def begin(self, device: str) -> tuple[Spoken, Reply]:
        begun, now = self._begun[device], self._clock()
        if len(begun) == MOST_A_MINUTE and now - begun[0] < 60:
            raise Refused("web-speak-too-often")
        begun.append(now)
        self._stamps[device] = self._page(device).stamp
        self._may_send.add(device)
        self._quiet_until[device] = now + _QUIET_SECONDS
        self._keep_quiet()
        self._hearing.prepare(self._host.audio, self._host.conversation.wording.language)
        return Spoken(), Reply()

    def hear(self, device: str, pcm: bytes, rate: int) -> Future[Heard]:
        if device not in self._may_send:
            raise Refused("web-stale")
        self._may_send.remove(device)
        return self._hearing.hear(self._host.audio, pcm, rate, self._grammars(device))

    def end(self, device: str) -> tuple[Spoken, Reply]:
        """The host may talk and listen again, unless another seat is still speaking."""
        self._may_send.discard(device)
        self._quiet_until.pop(device, None)
        self._keep_quiet()
        return Spoken(), Reply()

    def obey(self, device: str, heard: Heard) -> tuple[Spoken, Reply]:
        if not heard.text:
            raise Refused("web-speak-nothing")
        key = self._widget_key(device, heard)
        if key == _YES and heard.sure:
            return self.confirm(device)
        self._doubts.pop(device, None)
        if key in (_YES, _NO):
            raise Refused("web-speak-again")
        offer = self._host.conversation.allowed().offer(heard.match.intent) if heard.match else None
        # Reading a card to its owner does no harm, even by mistake.
        if not self._reading(device, key) and (not heard.sure or (offer and offer.confirm)):
            self._doubts[device] = self._stamps[device], heard
            return Spoken(self._controller.pages.labels("speak-doubt", words=_quoted(heard)), True), Reply()
        return self._act(device, self._stamps[device], heard)

    def confirm(self, device: str) -> tuple[Spoken, Reply]:
        if device not in self._doubts:
            raise Refused("web-stale")
        return self._act(device, *self._doubts.pop(device))

    def _act(self, device: str, stamp: str, heard: Heard) -> tuple[Spoken, Reply]:
        page, labels = self._page(device), self._controller.pages.labels
        key = self._widget_key(device, heard)
        if says := self._reading(device, key):
            return Spoken(says), Reply()
        try:
            if key:
                message, reply = self._controller.tap(device, Tap(key, stamp))
                return Spoken(message), reply
            # "Two" would now answer another question.
            if stamp != page.stamp:
                raise Refused("web-stale")
            reply = self._host.conversation.typed(heard.text, Actor("seat", self._registry.player_of(device)))
        except Refused as refusal:
            raise Refused("web-speak-refused", words=_quoted(heard), reason=refusal.line) from None
        return Spoken("" if reply.speech else labels("speak-heard", words=_quoted(heard))), reply

    def _reading(self, device: str, key: str) -> str:
        return next((widget.says for widget in self._page(device).widgets() if widget.key == key), "")

    def _page(self, device: str) -> Page:
        if not self._registry.player_of(device):
            raise Refused("web-stale")
        return self._controller.page_of(device)

    def _keep_quiet(self) -> None:
        if self._host.audio:
            self._host.audio.give_way(max([0, *(end - self._clock() for end in self._quiet_until.values())]))

    def _grammars(self, device: str) -> ListeningGrammars:
        grammars = self._host.conversation.grammars()
        own = Compiler({}).before(f"{{{_PRESS}}}", End(_PRESS, rank=-1))
        lists = grammars.woken.lists | {_PRESS: self._phrases(device)}
        return replace(grammars, woken=Grammar(Fork([own, grammars.woken.root]), lists), is_private=True)

    def _widget_key(self, device: str, heard: Heard) -> str:
        match = heard.match or self._grammars(device).woken.parse(heard.text)
        return str(dict(match.slots)[_PRESS]) if match and match.intent == _PRESS else ""

    def _phrases(self, device: str) -> Vocabulary:
        labels, page = self._controller.pages.labels, self._page(device)
        phrases = [(phrase, widget.key) for widget in page.widgets() for phrase in widget.phrases]
        # An old doubt must not take the "yes" that answers the host's next question.
        if self._doubts.get(device, ("",))[0] == page.stamp:
            phrases += [(phrase, key) for key in (_YES, _NO) for phrase in labels.phrases(key)]
        language = labels.wording.language
        return Vocabulary.of((way, key) for phrase, key in phrases for way in _spelt(phrase, language))


def _spelt(phrase: str, language: str) -> Iterator[str]:
    yield phrase
    if number := re.search(r"\b[0-9]{1,2}\b", phrase):
        yield from (phrase.replace(number[0], word, 1) for word in cardinals(int(number[0]), language))


def _quoted(heard: Heard) -> str:
    return heard.text.strip(" .")
