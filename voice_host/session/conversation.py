"""What the host answers to each thing that it hears or is handed. No threads and no devices.

Every command, from a voice, the keyboard, a seat or the host itself, goes through `Conversation.submit`.
A conversation lasts the whole `Evening`, which says what stage it is at.
"""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace

from voice_host.audio.types import Speech
from voice_host.config import Config
from voice_host.engine.actor import KEYBOARD, VOICE, Actor
from voice_host.engine.common_offers import YES_OR_NO
from voice_host.engine.game import MOST_NAME_LETTERS
from voice_host.engine.messages import Command, Line, Refused, say
from voice_host.engine.offers import IGNORE, AllowedCommands, Cue
from voice_host.errors import UserError
from voice_host.grammar.grammars import WAKE, ListeningGrammars
from voice_host.grammar.spelling import fold
from voice_host.language import typed
from voice_host.language.phrasebook import Phrasebook
from voice_host.language.wording import Wording
from voice_host.recognition.events import Heard
from voice_host.session import guidance, speech_settings
from voice_host.session.delivery import delivered
from voice_host.session.description import GameStarter
from voice_host.session.evening import Evening
from voice_host.session.game_session import GameSession
from voice_host.session.setup import Setup

# A teller may be thinking, so the host waits this long before it asks, once.
_LONG_SILENCE = 25.0
_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Reply:
    speech: tuple[Speech, ...] = ()
    # Stop whatever is being said.
    hush: bool = False
    goodbye: bool = False


@dataclass(frozen=True, slots=True)
class _Confirmation:
    """A command that the host has asked about, and will obey after a "yes"."""

    command: Command
    question: Line


class Conversation:
    def __init__(
        self, config: Config, starter: GameStarter, language: str, stage: Setup | GameSession
    ) -> None:
        self.evening = Evening(config, starter, language, stage)
        self.games = starter.games
        self.config = config
        self._pending: _Confirmation | None = None
        self._misses = 0
        self._nudged_telling: tuple[GameSession, int] | None = None
        self._last_reply = Reply()
        # A transcript may arrive after its turn has ended, and is read by that turn's commands.
        self._allowed_while_telling = AllowedCommands()
        self._listening_for: tuple[object, ListeningGrammars] | None = None

    @property
    def stage(self) -> Setup | GameSession:
        return self.evening.stage

    @property
    def session(self) -> GameSession | None:
        return self.evening.session

    @property
    def language(self) -> str:
        return self.evening.language

    @property
    def wording(self) -> Wording:
        return self.evening.wording

    @property
    def book(self) -> Phrasebook:
        return self.evening.book

    @property
    def question(self) -> str:
        """What the host is waiting for, in words that do not vary."""
        lines = (self._pending.question,) if self._pending else self.evening.prompt()
        return " ".join(map(self.wording.plain, lines))

    def allowed(self) -> AllowedCommands:
        allowed = self.evening.allowed()
        if not self._pending:
            return allowed
        doubted = allowed.offer(self._pending.command.name)
        answers = tuple(replace(answer, by=doubted.by if doubted else "") for answer in YES_OR_NO)
        return replace(allowed, offers=answers).plus(*allowed.offers)

    def grammars(self) -> ListeningGrammars:
        """The same object for as long as the moment lasts, since a listener remembers its way through it."""
        session = self.session
        table = session.table if session else None
        moment = (
            (table.state, table.paused, table.ending, session.is_captioned, self._pending)
            if session and table
            else self.allowed()
        )
        if not self._listening_for or self._listening_for[0] != moment:
            transcribe = bool(session and session.wants_transcripts)
            self._listening_for = moment, self.book.grammars(self.allowed(), transcribe)
        return self._listening_for[1]

    def greet(self) -> Reply:
        return self._reply(self.evening.greeting())

    def typed(self, line: str, actor: Actor = KEYBOARD) -> Reply:
        """Or said into a seat. Such a line may name a secret card, so a miss is raised, as a refusal is."""
        allowed = self.allowed()
        if not line.strip():
            return self.submit(Command(allowed.key), KEYBOARD) if allowed.key else Reply()
        parsed = typed.read_line(line, allowed, self.book)
        if parsed and allowed.telling and not self.evening.could_join(parsed.command):
            parsed = None
        # Only the teller's own seat adds to the tale.
        telling = (
            allowed.telling if allowed.telling and actor.player in ("", allowed.telling.player) else None
        )
        if parsed and not parsed.sure:
            self._check_may_give(parsed.command, actor)
            return self._ask(parsed.command, say("table-did-you-mean", words=parsed.text))
        if parsed:
            trouble = self._add_to_tale(telling.number, parsed.tale) if telling else Reply()
            reply = self.submit(parsed.command, actor)
            return replace(reply, speech=(*trouble.speech, *reply.speech))
        command = typed.read_out_of_turn(line, allowed, self.book)
        if command and not (allowed.telling and command.name in ("yes", "no", "join")):
            return self.submit(command, actor)
        _log.debug("a typed line fits no command")
        if telling:
            self._pending = None
            return self._add_to_tale(telling.number, line)
        if actor.player:
            raise Refused("table-not-understood-typed")
        return self._missed("table-not-understood-typed", spoken=False)

    def heard(self, heard: Heard) -> Reply:
        if not heard.match:
            return self._missed("table-not-understood")
        command, allowed = self.book.command(heard.match), self.allowed()
        if command.name in allowed.early and heard.sure:
            return self.submit(command, VOICE)
        # A listener may lag behind a move that came from the keyboard or a phone.
        # The wake word alone gets no words, which would talk over the command that is about to come.
        if command.name == IGNORE or not allowed.offer(command.name):
            _log.debug("ignored %s: this moment does not offer it", command.name)
            return Reply()
        # No word can bring a closed host back, so a spoken goodbye in mid-game is checked first.
        abandons_game = command.name == "quit" and self.session and not self.session.table.finished
        # Names are read back in any case.
        if command.name == "players" or (heard.sure and not abandons_game):
            return self.submit(command, VOICE)
        if command.name in ("yes", "no") and self._pending:
            return self.announce(say("table-yes-or-no"))
        return self._ask(command, say("table-did-you-say", words=heard.text.strip(" .")))

    def submit(self, command: Command, actor: Actor) -> Reply:
        """A refusal is said to the table. If the actor is one player it is raised, to be shown in private."""
        offer = self.allowed().offer(command.name)
        secret = bool(offer and offer.cue is Cue.SEAT)
        # "Mine!" names nobody, but a seat knows who has said it.
        if actor.player and offer and offer.about_self and not command.texts("player"):
            command = Command(command.name, (*command.slots, ("player", actor.player)))
        _log.debug("%s gives %s %s", actor, command.name, "" if secret or not offer else command.slots)
        try:
            self._check_may_give(command, actor)
            return self._obey(command, actor, secret)
        except Refused as refusal:
            _log.debug("refused: %s", refusal.line.key)
            if actor.player:
                raise
            return self._reply((refusal.line,))

    def transcribed(self, telling: int, text: str) -> Reply:
        """What a teller said, without what they said to the host."""
        parsed = typed.read_line(text, self._allowed_while_telling, self.book)
        if not parsed and fold(text).startswith(fold(self.book.wake_word)):
            return Reply()
        return self._add_to_tale(telling, parsed.tale if parsed else text)

    def time_passed(self, seconds: float, silence: float = 0.0) -> Reply:
        if not (session := self.session):
            return Reply()
        if lines := session.pass_time(seconds):
            return self._reply(lines)
        if silence < _LONG_SILENCE:
            return Reply()
        allowed = self.allowed()
        if not allowed.telling or (session, allowed.telling.number) == self._nudged_telling:
            return Reply()
        self._nudged_telling = session, allowed.telling.number
        return self._ask(Command(allowed.key), say("table-ask-done", player=allowed.telling.player))

    def announce(self, *lines: Line) -> Reply:
        """Without the question of the moment."""
        laugh = self.config.speaking.laugh_seconds
        worded = ((self.wording.say(line), line) for line in lines)
        return Reply(tuple(delivered(line, text, self.wording, laugh) for text, line in worded if text))

    def likely_sentences(self) -> list[str]:
        table = self.session.table if self.session else None
        return [self.wording.peek(line) for line in table.game.likely_lines(table.state)] if table else []

    def _check_may_give(self, command: Command, actor: Actor) -> None:
        """The table may give any command out of turn, so that the rules can say why it does not fit."""
        offer = self.allowed().offer(command.name)
        if not actor.player:
            if offer and offer.cue is Cue.SEAT:
                raise Refused("table-not-yours")
        elif command == Command.of("join", player=actor.player):
            # A newcomer has no moves yet, and the stage says whether there is room.
            return
        elif not offer:
            raise Refused("table-not-now")
        elif not offer.allows(actor.player, command):
            raise Refused("table-not-yours")
        elif self._pending and command.name == "yes":
            doubted = self.evening.allowed().offer(self._pending.command.name)
            if doubted and not doubted.allows(actor.player, self._pending.command):
                raise Refused("table-not-yours")

    def _obey(self, command: Command, actor: Actor, secret: bool) -> Reply:
        pending = self._pending
        answer = self.allowed().offer("yes") if pending else None
        # A seat that may not answer the host's question does not take it away either.
        if not (actor.player and answer and answer.by not in ("", actor.player)):
            self._pending = None
        if pending and command.name == "no":
            telling = self.allowed().telling
            return self.announce(say("table-all-right")) if telling else self._missed("table-say-again")
        if pending and command.name == "yes":
            command = pending.command
        self._misses = 0
        match command.name:
            case name if name == WAKE:
                return self.announce(say("table-listening"))
            case "stop":
                return Reply(hush=True)
            case "repeat":
                self._pending = pending
                return self._last_reply
            case "address" if self.evening.invitation:
                self._last_reply = self.announce(self.evening.invitation)
                return self._last_reply
            case "help":
                return self._reply(guidance.help_lines(self.allowed()))
            case "quit":
                goodbye = self.announce(say("table-goodbye" if self.session else "table-goodbye-unsaved"))
                return replace(goodbye, goodbye=True)
            case name if name in speech_settings.COMMANDS:
                return self.announce(self.evening.speech_settings.change(name))
            case "yes" | "no" if not self.allowed().offer(command.name):
                return self._reply(guidance.suggestions(self.allowed()))
            case "join" if not self.evening.could_join(command):
                raise Refused("table-not-a-name", most=MOST_NAME_LETTERS)
            case "join" if isinstance(self.stage, Setup) and actor.player:
                self.stage.add_player(actor.player)
                return self.announce(say("table-welcome", player=actor.player))
        lines = self.evening.apply(command, actor)
        # Nobody is to learn that a secret move was made.
        return Reply() if secret and not lines else self._reply(lines)

    def _add_to_tale(self, telling: int, words: str) -> Reply:
        try:
            if self.session:
                self.session.add_to_tale(telling, words)
        except UserError as error:
            return self.announce(say("table-tale-not-saved", reason=str(error)))
        return Reply()

    def _ask(self, command: Command, question: Line) -> Reply:
        _log.debug("asking before %s", command.name)
        self._pending = _Confirmation(command, question)
        self._last_reply = self.announce(question)
        return self._last_reply

    def _missed(self, apology: str, spoken: bool = True) -> Reply:
        self._pending = None
        self._misses += 1
        return self._reply((say(apology), *guidance.after_misses(self.allowed(), self._misses, spoken)))

    def _reply(self, lines: Sequence[Line]) -> Reply:
        """With the question of the moment."""
        if (allowed := self.evening.allowed()).telling:
            self._allowed_while_telling = allowed
        prompt = () if lines and lines[-1].kind == "question" else self.evening.prompt()
        self._last_reply = self.announce(*lines, *prompt)
        return self._last_reply
