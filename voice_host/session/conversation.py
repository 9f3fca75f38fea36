"""What the host answers to each thing that it hears or is handed. No threads and no devices."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from voice_host.audio.types import Speech
from voice_host.config import Config
from voice_host.engine.cards import BubblesDeck
from voice_host.engine.game import MOST_NAME_LETTERS
from voice_host.engine.messages import Command, Fill, Line, Refused, say
from voice_host.engine.offers import AllowedCommands, Cue, Offer
from voice_host.engine.table import YES_OR_NO
from voice_host.errors import UserError
from voice_host.grammar.grammars import WAKE, ListeningGrammars
from voice_host.grammar.sounds import alike_pairs
from voice_host.grammar.spelling import fold
from voice_host.language import typed
from voice_host.language.phrasebook import IGNORE, Phrasebook
from voice_host.language.wording import Wording
from voice_host.recognition.events import Heard
from voice_host.session import guidance, speech_settings
from voice_host.session.game_session import GameSession
from voice_host.session.setup import Setup, is_name

# A teller may be thinking, so the host waits this long before it asks, once.
_LONG_SILENCE = 25.0
_MOST_CAPTIONS_CHECKED = 1000


@dataclass(frozen=True, slots=True)
class Reply:
    speech: tuple[Speech, ...] = ()
    hush: bool = False
    goodbye: bool = False


class Conversation:
    def __init__(
        self,
        config: Config,
        language: str,
        stage: Setup | GameSession,
        begin: Callable[[Setup], GameSession] | None = None,
    ) -> None:
        """`begin` makes the game once set-up is ready."""
        self.language = language
        self.wording = Wording(language, talk=config.game.talk, wake_word=config.listening.wake_word)
        self.speech_settings = speech_settings.SpeechSettings(config.speaking, self.wording)
        # Set by a host that has ears: the words of a text that they cannot hear.
        self.unknown_words: Callable[[str], list[str]] | None = None
        # Set by a host that serves phones: how to reach it.
        self.invitation: Line | None = None
        self._config = config
        self._begin = begin
        self._pending: Command | None = None
        self._misses = 0
        self._last = Reply()
        self._nudged = 0
        self._last_telling = AllowedCommands()
        self._listening_for: tuple[object, ListeningGrammars] | None = None
        self._enter(stage)

    @property
    def session(self) -> GameSession | None:
        return self._stage if isinstance(self._stage, GameSession) else None

    @property
    def stage(self) -> Setup | GameSession:
        return self._stage

    @property
    def question(self) -> str:
        """What the host is waiting for, in words that do not vary."""
        if self._pending and self._last.speech:
            return self._last.speech[-1].text
        return " ".join(map(self.wording.plain, self._stage.prompt()))

    def allowed(self) -> AllowedCommands:
        allowed = self._stage.allowed()
        if self.invitation:
            allowed = allowed.plus(Offer("address"))
        return replace(allowed, offers=YES_OR_NO).plus(*allowed.offers) if self._pending else allowed

    def grammars(self) -> ListeningGrammars:
        """The same object for as long as the moment lasts, since a listener remembers its way through it."""
        session = self.session
        table = session.table if session else None
        moment = (table.state, table.paused, table.ending, self._pending) if table else self.allowed()
        if not self._listening_for or self._listening_for[0] != moment:
            transcribe = bool(session and session.tale is not None)
            self._listening_for = moment, self.book.grammars(self.allowed(), transcribe)
        return self._listening_for[1]

    def greet(self) -> Reply:
        opening = self._opening() if self.session else (say("setup-hello"),)
        return self._reply((*opening, self.invitation) if self.invitation else opening)

    def typed(self, line: str) -> Reply:
        allowed = self.allowed()
        if not line.strip():
            return self.obey(Command(allowed.key)) if allowed.key else Reply()
        reading = typed.read_line(line, allowed, self.book)
        if (
            reading
            and reading.command.name == "join"
            and allowed.telling
            and not self._is_newcomer(reading.command)
        ):
            reading = None
        if reading and not reading.sure:
            return self._ask(reading.command, say("table-did-you-mean", words=reading.text))
        if reading:
            trouble = self._tell(allowed, reading.tale)
            return self.obey(reading.command, typed=True, before=trouble)
        command = typed.read_out_of_turn(line, allowed, self.book)
        if command and not (allowed.telling and command.name in ("yes", "no", "join")):
            return self.obey(command, typed=True)
        if allowed.telling:
            self._pending = None
            return self.announce(*self._tell(allowed, line))
        return self._missed(spoken=False)

    def heard(self, heard: Heard) -> Reply:
        if not heard.match:
            return self._missed(spoken=True)
        command, allowed = self.book.command(heard.match), self.allowed()
        if command.name in allowed.early and heard.sure:
            return self.obey(command)
        # A listener may lag behind a move that came from the keyboard or a phone.
        # The wake word alone gets no words, which would talk over the command that is about to come.
        if command.name == IGNORE or not allowed.offer(command.name):
            return Reply()
        # Names are read back in any case.
        if command.name == "players" or (heard.sure and not self._would_abandon_game(command)):
            return self.obey(command)
        if command.name in ("yes", "no") and self._pending:
            return self.announce(say("table-yes-or-no"))
        return self._ask(command, say("table-did-you-say", words=heard.text.strip(" .")))

    def _would_abandon_game(self, command: Command) -> bool:
        """No word can bring a closed host back, so a spoken goodbye is checked first."""
        return command.name == "quit" and bool(self.session and not self.session.table.finished)

    def from_seat(self, player: str, command: Command) -> Reply:
        """Raises `Refused`, which is for that seat alone."""
        offer = self.allowed().offer(command.name)
        if not offer:
            raise Refused("table-not-now")
        if not offer.allows(player, command):
            raise Refused("table-not-yours")
        return self._obeyed(command, typed=True, quietly=offer.cue is Cue.SEAT)

    def admit(self, name: str) -> Reply:
        """A newcomer who has typed their name on a phone. Raises `Refused`."""
        if not is_name(name, self.language):
            raise Refused("table-not-a-name", most=MOST_NAME_LETTERS)
        if isinstance(self._stage, GameSession):
            return self._obeyed(Command.of("join", player=name), typed=True)
        self._stage.add_player(name)
        return self.announce(say("table-welcome", player=name))

    def obey(self, command: Command, typed: bool = False, before: tuple[Line, ...] = ()) -> Reply:
        try:
            return self._obeyed(command, typed, before=before)
        except Refused as refusal:
            return self._reply((*before, refusal.line))

    def transcribed(self, telling: int, text: str) -> Reply:
        """What a teller said, without what they said to the host."""
        reading = typed.read_line(text, self._last_telling, self.book)
        if not reading and fold(text).startswith(fold(self.book.wake_word)):
            return Reply()
        return self.announce(*self._add_to_tale(telling, reading.tale if reading else text))

    def time_passed(self, seconds: float, silence: float = 0.0) -> Reply:
        if not (session := self.session):
            return Reply()
        if lines := session.pass_time(seconds):
            return self._reply(lines)
        if silence < _LONG_SILENCE:
            return Reply()
        allowed = self.allowed()
        if not allowed.telling or allowed.telling.number == self._nudged:
            return Reply()
        self._nudged = allowed.telling.number
        return self._ask(Command(allowed.key), say("table-ask-done", player=allowed.telling.player))

    def announce(self, *lines: Line) -> Reply:
        """Without the question of the moment."""
        return Reply(self._worded(lines))

    def likely_sentences(self) -> list[str]:
        table = self.session.table if self.session else None
        return [self.wording.peek(line) for line in table.game.likely_lines(table.state)] if table else []

    def _obeyed(
        self, command: Command, typed: bool, quietly: bool = False, before: tuple[Line, ...] = ()
    ) -> Reply:
        pending, self._pending = self._pending, None
        if pending and command.name == "no":
            return (
                self.announce(say("table-all-right")) if self.allowed().telling else self._missed(True, True)
            )
        if pending and command.name == "yes":
            command = pending
        self._misses = 0
        match command.name:
            case name if name == WAKE:
                return self.announce(say("table-listening"))
            case "stop":
                return Reply(hush=True)
            case "repeat":
                self._pending = pending
                return self._last
            case "address" if self.invitation:
                self._last = self.announce(self.invitation)
                return self._last
            case "help":
                return self._reply(guidance.help_lines(self.allowed()))
            case "quit":
                return replace(
                    self.announce(say("table-goodbye" if self.session else "table-goodbye-unsaved")),
                    goodbye=True,
                )
            case name if name in speech_settings.COMMANDS:
                return self.announce(self.speech_settings.change(name))
            case "yes" | "no" if not self.allowed().offer(command.name):
                return self._reply(guidance.suggestions(self.allowed()))
        lines = self._advance(command, typed)
        return Reply() if quietly and not lines else self._reply((*before, *lines))

    def _advance(self, command: Command, typed: bool) -> tuple[Line, ...]:
        stage = self._stage
        if isinstance(stage, GameSession):
            if command.name == "again":
                self._enter(rematch := stage.rematch(self.language))
                return rematch.opening
            if command.name == "join":
                return self._joined(stage, command.text("player"))
            return stage.apply(command)
        lines = stage.apply(command, typed)
        if not stage.ready:
            return lines
        assert self._begin
        try:
            self._enter(self._begin(stage))
        except Refused:
            stage.forget_players()
            raise
        return (*lines, *self._opening())

    def _joined(self, session: GameSession, name: str) -> tuple[Line, ...]:
        if not is_name(name, self.language):
            raise Refused("table-not-a-name", most=MOST_NAME_LETTERS)
        twin = next((player for player in session.table.players if fold(player) == fold(name)), name)
        return (*session.apply(Command.of("join", player=twin)), *self._name_warnings(newest_only=True))

    def _enter(self, stage: Setup | GameSession) -> None:
        self._stage = stage
        self._nudged = 0
        self.book = Phrasebook(self.language, stage.scope, self._config.listening.wake_word)
        if isinstance(stage, GameSession):
            self.wording.use_deck(stage.table.game.deck)

    def _opening(self) -> tuple[Line, ...]:
        assert self.session
        deck = self.session.table.game.deck
        lines = [*self.session.opening, *self._name_warnings()]
        if deck and deck.language != self.language:
            lines.append(say("table-foreign-deck"))
        if self.unknown_words:
            cards = deck.cards[:_MOST_CAPTIONS_CHECKED] if isinstance(deck, BubblesDeck) else ()
            if unheard := sum(bool(self.unknown_words(card.text)) for card in cards):
                lines.append(say("table-unknown-captions", count=unheard))
            lines.append(say("table-wake-word"))
        return tuple(lines)

    def _name_warnings(self, newest_only: bool = False) -> list[Line]:
        assert self.session
        players = self.session.table.players
        first = len(players) - 1 if newest_only else 0
        pairs = (pair for pair in alike_pairs(players, self.language) if pair[1] >= first)
        lines = [say("table-sound-alike", first=players[one], second=players[other]) for one, other in pairs]
        unheard = (name for name in players[first:] if self.unknown_words and self.unknown_words(name))
        return [*lines, *(say("table-unknown-name", player=name) for name in unheard)]

    def _is_newcomer(self, command: Command) -> bool:
        return is_name(command.text("player"), self.language)

    def _tell(self, allowed: AllowedCommands, words: str) -> tuple[Line, ...]:
        return self._add_to_tale(allowed.telling.number, words) if allowed.telling else ()

    def _add_to_tale(self, telling: int, words: str) -> tuple[Line, ...]:
        try:
            if self.session:
                self.session.add_to_tale(telling, words)
        except UserError as error:
            return (say("table-tale-not-saved", reason=str(error)),)
        return ()

    def _ask(self, command: Command, question: Line) -> Reply:
        self._pending = command
        self._last = self.announce(question)
        return self._last

    def _missed(self, spoken: bool, denied: bool = False) -> Reply:
        self._pending = None
        self._misses += 1
        sorry = (
            "table-say-again"
            if denied
            else "table-not-understood"
            if spoken
            else "table-not-understood-typed"
        )
        return self._reply((say(sorry), *guidance.after_misses(self.allowed(), self._misses, spoken)))

    def _reply(self, lines: Iterable[Line]) -> Reply:
        if (allowed := self._stage.allowed()).telling:
            self._last_telling = allowed
        self._last = Reply(self._worded((*lines, *self._stage.prompt())))
        return self._last

    def _worded(self, lines: Iterable[Line]) -> tuple[Speech, ...]:
        laugh = self._config.speaking.laugh_seconds
        worded = ((self.wording.say(line), line) for line in lines)
        return tuple(Speech(text, laugh if _has_fill(line) else 0.0) for text, line in worded if text)


def _has_fill(line: Line) -> bool:
    return any(isinstance(argument, Fill) and argument.cards for argument in line.arguments.values())
