"""What the host answers to each thing that it hears or is handed. No threads and no devices.

Every command, from a voice, the keyboard, a seat or the host itself, goes through `Conversation.submit`.
A conversation lasts the whole `Evening`, which says what stage it is at.
"""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from voice_host.audio.types import Speech
from voice_host.config import Config
from voice_host.engine.actor import KEYBOARD, VOICE, Actor
from voice_host.engine.common_offers import CANCEL
from voice_host.engine.messages import Command, Line, Refused, say
from voice_host.engine.offers import IGNORE, AllowedCommands, Cue
from voice_host.errors import UserError
from voice_host.grammar.grammars import WAKE, ListeningGrammars
from voice_host.grammar.spelling import fold
from voice_host.language.moment import Moment, Way
from voice_host.language.phrasebook import Phrasebook
from voice_host.language.understanding import Understanding, understand
from voice_host.language.wording import Wording
from voice_host.recognition.events import Heard
from voice_host.session import guidance, speech_settings
from voice_host.session.delivery import delivered
from voice_host.session.description import GameStarter
from voice_host.session.evening import Evening
from voice_host.session.game_session import GameSession
from voice_host.session.moments import listening_for, moment_at
from voice_host.session.repair import Confirmation, Repair, question_about
from voice_host.session.setup import NAMING, Setup

_log = logging.getLogger(__name__)
# Speech in someone's own words draws a question only if it is about as likely a command as talk.
_CHANCE_OF_SPEECH = 0.5


@dataclass(frozen=True, slots=True)
class Reply:
    speech: tuple[Speech, ...] = ()
    # Stop whatever is being said.
    hush: bool = False
    goodbye: bool = False


class Conversation:
    def __init__(
        self, config: Config, starter: GameStarter, language: str, stage: Setup | GameSession
    ) -> None:
        self.evening = Evening(config, starter, language, stage)
        self.games = starter.games
        self.config = config
        self._repair = Repair()
        self._last_reply = Reply()
        # Another command of the same breath is waiting, and answers the question that would come next.
        self._more_follows = False
        # A transcript may arrive after its turn has ended, and is read by that turn's commands.
        self._while_telling: Moment | None = None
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
        lines = (self._repair.pending.question,) if self._repair.pending else self.evening.prompt()
        return " ".join(map(self.wording.plain, lines))

    def allowed(self) -> AllowedCommands:
        return self._repair.allowed(self.evening.allowed())

    def moment(self) -> Moment:
        return moment_at(self.session.table if self.session else None, self.allowed(), self.book)

    def grammars(self) -> ListeningGrammars:
        """The same object for as long as the moment lasts, since a listener remembers its way through it."""
        session = self.session
        table = session.table if session else None
        position = (table.state, table.paused, table.ending, table.moves) if table else self.allowed()
        transcribe = bool(session and session.wants_transcripts)
        key = (position, self._repair.pending, self.book, transcribe, self.evening.situation)
        if not self._listening_for or self._listening_for[0] != key:
            self._listening_for = key, listening_for(self.moment(), transcribe)
        return self._listening_for[1]

    def greet(self) -> Reply:
        return self._reply(self.evening.greeting())

    def typed(self, line: str, actor: Actor = KEYBOARD) -> Reply:
        """Also what was said into a seat. Its player's miss is raised, since the words may be secret."""
        allowed = self.allowed()
        if not line.strip():
            return self.submit(Command(allowed.key), actor) if allowed.key else Reply()
        found = understand(line, self.moment(), Way.ADDRESSED if actor.player else Way.TYPED)
        commands = found.commands or ((found.out_of_turn,) if found.out_of_turn else ())
        if allowed.telling and commands and self._is_part_of_tale(commands[0], found):
            commands = ()
        trouble = Reply()
        # Only the teller's own seat adds to the tale.
        is_teller = allowed.telling and actor.player in ("", allowed.telling.player)
        if allowed.telling and is_teller:
            trouble = self._add_to_tale(
                allowed.telling.number, found.tale if commands and found.sure else line
            )
        if not commands:
            if is_teller:
                self._repair.pending = None
                return trouble
            if actor.player:
                raise Refused("table-not-understood-typed")
            return (
                self._ask_again()
                if found.attempt
                else self._missed("table-not-understood-typed", spoken=False)
            )
        doubt = None if found.sure else self._doubt_about(found, actor)
        if not doubt or self._repair.adds_up(doubt, allowed):
            reply = self.submit_all(commands, actor)
            return replace(reply, speech=(*trouble.speech, *reply.speech))
        if actor.player:
            self._check_may_give(commands[0], actor)
        return self._ask(doubt)

    def heard(self, heard: Heard) -> Reply:
        if not heard.match:
            if heard.interpreted:
                return self._ask_again() if self._repair.may_interrupt() else Reply()
            return self._missed("table-not-understood")
        commands = tuple(map(self.book.command, (heard.match, *heard.then)))
        command, moment = commands[0], self.moment()
        if self.evening.is_talk(command):
            return Reply()
        if command.name in moment.allowed.early and heard.sure:
            return self.submit(command, VOICE)
        # A listener may lag behind a move that came from the keyboard or a phone.
        # The wake word alone gets no words, which would talk over the command that is about to come.
        if command.name == IGNORE or not moment.allowed.offer(command.name):
            _log.debug("ignored %s: this moment does not offer it", command.name)
            return Reply()
        # No word can bring a closed host back, so a spoken goodbye in mid-game is checked first.
        abandons_game = command.name == "quit" and self.session and not self.session.table.finished
        # Names are read back in any case.
        is_read_back = command.name in NAMING and not self.session
        if is_read_back or (heard.sure and not abandons_game):
            return self.submit_all(commands, VOICE)
        doubt = Confirmation(commands, say("table-did-you-say", words=heard.text.strip(" .")))
        if heard.interpreted:
            question = question_about(commands, heard.text, moment)
            doubt = Confirmation(commands, question, heard.text, 1 if heard.sure else _CHANCE_OF_SPEECH)
        if self._repair.adds_up(doubt, moment.allowed):
            return self.submit_all(commands, VOICE)
        if command.name in ("yes", "no") and self._repair.pending:
            return self.announce(say("table-yes-or-no"))
        may_ask = heard.sure or not heard.interpreted or self._repair.may_interrupt()
        return self._ask(doubt) if may_ask else Reply()

    def ask(self, command: Command, question: Line) -> Reply:
        """The command is obeyed after a "yes"."""
        return self._ask(Confirmation((command,), question))

    def perform(self, action: Callable[[], Sequence[Line]]) -> Reply:
        """For what a page asks of the evening that no command can say. Raises `Refused`."""
        lines = action()
        self._repair.pending = None
        return self._reply(lines)

    def submit_all(self, commands: Sequence[Command], actor: Actor) -> Reply:
        """Commands that came in one breath get one reply, with no question between them."""
        speech: list[Speech] = []
        for command in commands[:-1]:
            self._more_follows = True
            try:
                reply = self.submit(command, actor)
            finally:
                obeyed, self._more_follows = self._more_follows, False
            speech += reply.speech
            if not obeyed or reply.goodbye:
                return replace(reply, speech=tuple(speech))
        try:
            reply = self.submit(commands[-1], actor)
        except Refused:
            if len(commands) == 1:
                raise
            reply = self._reply(())
        if speech:
            reply = self._last_reply = replace(reply, speech=(*speech, *reply.speech))
        return reply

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
            self._more_follows = False
            return self._reply((refusal.line,))

    def transcribed(self, telling: int, text: str) -> Reply:
        """What a teller said, without what they said to the host."""
        found = understand(text, self._while_telling, Way.OVERHEARD) if self._while_telling else None
        if found and found.commands and found.sure:
            return self._add_to_tale(telling, found.tale)
        is_for_host = fold(text).startswith(fold(self.book.wake_word))
        return Reply() if is_for_host else self._add_to_tale(telling, text)

    def time_passed(self, seconds: float, silence: float = 0.0) -> Reply:
        if not (session := self.session):
            return Reply()
        if lines := session.pass_time(seconds):
            return self._reply(lines)
        if not silence or session.table.finished:
            return Reply()
        allowed = self.allowed()
        if not self._repair.is_nudge_due(allowed, (session, allowed.telling or session.table.moves), silence):
            return Reply()
        if allowed.telling:
            return self.ask(Command(allowed.key), say("table-ask-done", player=allowed.telling.player))
        self._repair.pending = None
        nudge = say("table-nudge", question=self.question)
        self._last_reply = self.announce(nudge, *guidance.suggestions(self.allowed()))
        return self._last_reply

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
        elif command in (Command.of("join", player=actor.player), Command(CANCEL.name)):
            # A newcomer has no moves yet, and the stage says whether there is room.
            return
        elif not offer:
            raise Refused("table-not-now")
        elif not offer.allows(actor.player, command):
            raise Refused("table-not-yours")
        elif (pending := self._repair.pending) and command.name == "yes":
            doubted = self.evening.allowed().offer(pending.commands[0].name)
            if doubted and not doubted.allows(actor.player, pending.commands[0]):
                raise Refused("table-not-yours")

    def _obey(self, command: Command, actor: Actor, secret: bool) -> Reply:
        pending = self._repair.pending
        answer = self.allowed().offer("yes") if pending else None
        # A seat that may not answer the host's question does not take it away either.
        if not (actor.player and answer and answer.by not in ("", actor.player)):
            self._repair.pending = None
        if pending and command.name == "no":
            offer = self.allowed().offer(pending.commands[0].name)
            is_awaited = offer and offer.cue is Cue.OPEN and not self.allowed().telling
            return self._missed("table-say-again") if is_awaited else self.announce(say("table-all-right"))
        # Said in answer to a question, "undo" is about the question.
        if pending and command.name == "undo" != pending.commands[0].name and not actor.player:
            return self.announce(say("table-all-right"))
        if pending and command.name == "yes":
            return self.submit_all(pending.commands, actor)
        self._repair.understood()
        match command.name:
            case name if name == WAKE:
                return self.announce(say("table-listening"))
            case "stop":
                return Reply(hush=True)
            case "repeat":
                self._repair.pending = pending
                return self._last_reply
            case "cancel" if self.session and self.session.table.ending:
                command = Command("no")
            case "cancel":
                return self.announce(say("table-all-right"))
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
                raise Refused("table-no-name-given")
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

    def _is_part_of_tale(self, command: Command, found: Understanding) -> bool:
        is_stray = found.out_of_turn and command.name in ("yes", "no", "join")
        return bool(is_stray) or not self.evening.could_join(command)

    def _doubt_about(self, found: Understanding, actor: Actor) -> Confirmation:
        if found.respelt:
            return Confirmation(found.commands, say("table-did-you-mean", words=found.text))
        question = question_about(found.commands, "" if actor.player else found.text, self.moment())
        return Confirmation(found.commands, question, found.text, found.chance)

    def _ask(self, doubt: Confirmation) -> Reply:
        _log.debug("asking before %s", doubt.commands[0].name)
        self._repair.pending = doubt
        self._last_reply = self.announce(doubt.question)
        return self._last_reply

    def _ask_again(self) -> Reply:
        """Someone has tried to answer, with words that name nothing."""
        allowed = self.evening.allowed()
        player = next((offer.by for offer in allowed.offers if offer.asked and offer.cue is Cue.OPEN), "")
        if not player:
            return self._missed("table-not-understood")
        return self.announce(
            say("table-ask-again", player=player), *self._repair.missed(allowed, spoken=False)
        )

    def _missed(self, apology: str, spoken: bool = True) -> Reply:
        return self._reply((say(apology), *self._repair.missed(self.evening.allowed(), spoken)))

    def _reply(self, lines: Sequence[Line]) -> Reply:
        """With the question of the moment."""
        if self.evening.allowed().telling:
            self._while_telling = self.moment()
        is_open = not (self._more_follows or (lines and lines[-1].kind == "question"))
        self._last_reply = self.announce(*lines, *(self.evening.prompt() if is_open else ()))
        return self._last_reply
