"""The bridge between the game's thread and the web server's: it publishes pages, and runs taps as errands."""

import math
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

from voice_host import files
from voice_host.engine.cards import Scene, StoryDeck
from voice_host.engine.messages import Command, Refused, say
from voice_host.errors import UserError
from voice_host.session import guidance
from voice_host.session.conversation import Reply
from voice_host.session.loop import Errand, Host
from voice_host.session.setup import Setup
from voice_host.web.address import Address
from voice_host.web.controls import SHORT_CUTS
from voice_host.web.display import Ears, Talk, display_page
from voice_host.web.moment import Moment
from voice_host.web.page_store import DISPLAY, Board
from voice_host.web.routes import Outcome, Tap
from voice_host.web.seat_controller import Office
from voice_host.web.seat_registry import Register, file_beside
from voice_host.web.subtitles import KEPT, Subtitles
from voice_host.web.words import Words

# How long a round waits once only phones that have gone quiet are missing. A screen may just have locked.
PATIENCE_SECONDS = 45
_Result = TypeVar("_Result")


class Seats:
    """A `Watcher` for the host, and a `Desk` for the server."""

    def __init__(self, host: Host, register: Register, address: Address, board: Board) -> None:
        self.board = board
        self.words = Words(host.conversation.wording)
        self._host = host
        self._conversation = host.conversation
        self._register = register
        self._address = address
        self._office = Office(host.conversation, register, self.words, board.clock)
        self._subtitles = Subtitles()
        self._answers: list[Callable[[], None]] = []
        self._seated_devices: frozenset[str] = frozenset()
        self._written: object = None
        self._passing: object = None
        self._stalled_since = math.inf
        self._publish()

    # For the server's thread

    @property
    def room(self) -> tuple[str, str]:
        return self._register.room, self._register.code

    def has_seat(self, device: str) -> bool:
        return device in self._seated_devices

    def scene(self, card: str) -> Scene | None:
        sitting = self._conversation.sitting
        deck = sitting.table.game.deck if sitting else None
        cards = deck.cards if isinstance(deck, StoryDeck) else ()
        return next((known.scene for known in cards if str(known.number) == card), None)

    def admit(self) -> Future[str]:
        return self._errand(lambda: (self._register.admit(), Reply()), overtakes=False)

    def tap(self, device: str, tap: Tap) -> Future[Outcome]:
        def work() -> tuple[Outcome, Reply]:
            try:
                message, reply = self._office.tap(device, tap, self._moment())
            except Refused as refusal:
                return Outcome(self.words.plain(refusal.line), refused=True), Reply()
            return Outcome(message), reply

        # Someone who takes a seat does not cut off the address that the others are still typing.
        return self._errand(work, overtakes=self.has_seat(device))

    def _errand(self, work: Callable[[], tuple[_Result, Reply]], overtakes: bool) -> Future[_Result]:
        future: Future[_Result] = Future()

        def run() -> Reply:
            if not future.set_running_or_notify_cancel():
                return Reply()
            result, reply = work()
            self._answers.append(lambda: future.set_result(result))
            return reply

        self._host.post(Errand(run, overtakes))
        return future

    # For the game's thread

    def changed(self, heard: str, reply: Reply) -> None:
        self._subtitles.add(heard, reply.speech, self.board.clock(), self._conversation.manner.rate)
        self._publish()
        while self._answers:
            self._answers.pop()()

    def ticked(self) -> None:
        self._subtitles.advance(self.board.clock(), self._paces_captions)
        if self._passing != self._what_passes():
            self._publish()
        if self._office.overdue_claims():
            self._host.post(Errand(self._grant_claim, overtakes=False))
        if self.board.clock() - self._stalled_since > PATIENCE_SECONDS:
            self._stalled_since = self.board.clock()
            self._host.post(Errand(self._go_on, overtakes=False))

    def _grant_claim(self) -> Reply:
        try:
            return self._office.grant_overdue_claim()
        except Refused as refusal:
            return self._conversation.announce(refusal.line)

    def _go_on(self) -> Reply:
        moment = self._moment()
        # With too few cards to judge, the table has to skip the round.
        with suppress(Refused):
            if _is_stalled(moment):
                reply = self._conversation.from_seat(moment.active, Command("all_cards"))
                without = self._conversation.announce(say("web-going-on", players=moment.awaited))
                return replace(reply, speech=(*without.speech, *reply.speech))
        return Reply()

    def _publish(self) -> None:
        self._office.follow(self._moment())
        moment, subtitles, ears = self._moment(), self._subtitles, self._ears
        subtitles.advance(self.board.clock(), self._paces_captions)
        self._passing = self._what_passes()
        self._stalled_since = (
            min(self._stalled_since, self.board.clock()) if _is_stalled(moment) else math.inf
        )
        self._keep_register()
        talk = Talk(list(subtitles.said), [c.text for c in subtitles.unsaid], self._phrases(moment), ears)
        pages: dict[str, Any] = {DISPLAY: display_page(moment, talk, self._address, self.room[1], self.words)}
        # A seat gets each reply whole, so that a screen reader need not wait for the loudspeaker.
        spoken = [(c.number, c.text) for c in (*subtitles.said, *subtitles.unsaid) if c.speaker == "host"]
        for device in self._register.devices:
            page = self._office.page(device, moment)
            if self._register.player_of(device):
                page = replace(page, captions=tuple(spoken[-KEPT:]), voiced=self._voiced)
            pages[device] = page.shown()
        self._seated_devices = frozenset(seat.device for seat in self._register.seats.values())
        self.board.pin(pages)

    def _what_passes(self) -> object:
        """All that a page shows and that can change without a message to the host."""
        return self._ears, len(self._subtitles.unsaid), self._away(), self._minutes_left()

    def _moment(self) -> Moment:
        conversation = self._conversation
        stage, expect, question = conversation.stage, conversation.expect(), conversation.question
        seated = frozenset(player for player, seat in self._register.seats.items() if seat.device)
        if isinstance(stage, Setup):
            players, phones = stage.options.players, stage.options.phones
            return Moment(stage.game, players, expect, question, phones, seated, self._away())
        table, game = stage.table, stage.table.game
        # The count of moves would show that someone has changed their card.
        status = {key: value for key, value in table.status().items() if key != "moves"}
        phones = game.options.phones and game.name == "bubbles"
        moment = Moment(game.name, tuple(table.players), expect, question, phones, seated, self._away())
        view = game.view(table.state, "")
        return replace(moment, deck=game.deck, status=status, view=view, minutes_left=self._minutes_left())

    def _away(self) -> frozenset[str]:
        seats = self._register.seats.items()
        return frozenset(player for player, seat in seats if seat.device and self.board.is_away(seat.device))

    def _minutes_left(self) -> int | None:
        sitting = self._conversation.sitting
        seconds = sitting.table.seconds_left if sitting and not sitting.table.finished else None
        return math.ceil(seconds / 60) if seconds else None

    @property
    def _voiced(self) -> bool:
        return bool(self._host.room and self._host.room.description["voice"])

    @property
    def _paces_captions(self) -> bool:
        """With no voice, the table needs time to read. Typed play has the terminal, and waits for nothing."""
        room = self._host.room
        return bool(room and (room.is_speaking or not self._voiced))

    @property
    def _ears(self) -> Ears:
        room = self._host.room
        return (
            "speaking" if room and room.is_speaking else "listening" if room and room.is_listening else "deaf"
        )

    def _phrases(self, moment: Moment) -> list[str]:
        expect, plain = moment.expect, self.words.plain
        unwanted = SHORT_CUTS if moment.deck else ()
        due = [offer for offer in guidance.of_the_moment(expect) if offer.asked or offer.name not in unwanted]
        if not moment.started and moment.players and expect.offers[0].name != "yes":
            due = [offer for offer in due if offer.name not in ("yes", "no", "players")]
        if moment.phones:
            due = [offer for offer in due if offer.name != "bubble"]
        way_out = ("skip_round",) if moment.held_up_by else ()
        woken = filter(None, map(expect.offer, (*way_out, "continue", "again", "help")))
        return [
            *(plain(guidance.example(offer)) for offer in due),
            *(self.words("woken", words=plain(guidance.example(offer))) for offer in woken),
        ]

    def _keep_register(self) -> None:
        sitting, content = self._conversation.sitting, self._register.encoded()
        if sitting and (sitting.save, content) != self._written:
            self._written = sitting.save, content
            try:
                files.write_whole(file_beside(sitting.save.file), content, private=True)
            except UserError as error:
                self._host.captions.note(say("web-seats-not-saved", reason=str(error)))


def _is_stalled(moment: Moment) -> bool:
    return bool(moment.awaited and moment.view["have_laid"] and moment.held_up_by)
