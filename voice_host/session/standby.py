"""A host that stays. When nobody needs it, it listens for nothing but the wake word."""

from dataclasses import replace

from voice_host.engine.messages import say
from voice_host.engine.offers import AllowedCommands, Cue
from voice_host.grammar.grammars import WAKE, ListeningGrammars
from voice_host.grammar.spelling import fold
from voice_host.recognition.events import Heard
from voice_host.session.conversation import Conversation, Reply

# How long the host waits after its own last words: between games, and in a game that the table has left.
BETWEEN_GAMES_SECONDS = 90.0
IN_GAME_SECONDS = 1800.0


class Standby:
    def __init__(self, conversation: Conversation) -> None:
        self._conversation = conversation
        # What it listens for. None while the host is awake.
        self.grammars: ListeningGrammars | None = None

    def is_due(self, idle_seconds: float) -> bool:
        session = self._conversation.session
        patience = IN_GAME_SECONDS if session and not session.table.finished else BETWEEN_GAMES_SECONDS
        return not self.grammars and idle_seconds > patience

    def begin(self) -> Reply:
        """No turn of free speech goes on, so nothing that is said in the room is written down."""
        evening = self._conversation.evening
        evening.rest()
        allowed = evening.allowed()
        spoken = (offer for offer in allowed.offers if offer.cue is not Cue.SEAT)
        offers = tuple(replace(offer, cue=Cue.WAKE, asked=False) for offer in spoken)
        self.grammars = evening.book.grammars(AllowedCommands(offers, allowed.lists))
        return self._conversation.announce(say("evening-resting"))

    def end(self) -> None:
        self.grammars = None

    def heard(self, heard: Heard) -> Reply | None:
        """None for a command that came with the wake word, and is obeyed as ever."""
        conversation = self._conversation
        if not heard.sure or not (heard.match or fold(conversation.book.wake_word) in fold(heard.text)):
            return Reply()
        self.end()
        if heard.match and heard.match.intent != WAKE:
            return None
        evening = conversation.evening
        lines = evening.welcome_back()
        finished = evening.session and evening.session.table.finished
        return conversation.announce(*lines, *(() if finished else evening.prompt()))
