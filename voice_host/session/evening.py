"""The stages of an evening: a set-up or a game, one after another, and the language that they are held in."""

from voice_host.config import Config
from voice_host.engine.actor import VOICE, Actor
from voice_host.engine.common_offers import ADDRESS
from voice_host.engine.game import MOST_NAME_LETTERS
from voice_host.engine.messages import Command, Line, Refused, say
from voice_host.engine.offers import AllowedCommands, Captions
from voice_host.errors import UserError
from voice_host.grammar.spelling import fold
from voice_host.language.phrasebook import Phrasebook, proper_name
from voice_host.language.wording import Wording
from voice_host.session.description import GameDescription, GameStarter
from voice_host.session.game_session import GameSession
from voice_host.session.names import UnknownWords, is_name, name_warnings
from voice_host.session.setup import Setup
from voice_host.session.speech_settings import SpeechSettings

_MOST_CAPTIONS_CHECKED = 1000


class Evening:
    def __init__(
        self, config: Config, starter: GameStarter, language: str, stage: Setup | GameSession
    ) -> None:
        self.language = language
        self.games = starter.games
        self.wording = Wording(language, self.games, config.game.talk, config.listening.wake_word)
        self.speech_settings = SpeechSettings(config.speaking, self.wording)
        # Set by a host that has a recogniser.
        self.unknown_words: UnknownWords | None = None
        # Set by a host that serves phones: how to reach it.
        self.invitation: Line | None = None
        self._config = config
        self._starter = starter
        self._enter(starter.start(stage.description) if isinstance(stage, Setup) and stage.ready else stage)

    @property
    def session(self) -> GameSession | None:
        return self.stage if isinstance(self.stage, GameSession) else None

    def allowed(self) -> AllowedCommands:
        allowed = self.stage.allowed()
        return allowed.plus(ADDRESS) if self.invitation else allowed

    def prompt(self) -> tuple[Line, ...]:
        return self.stage.prompt()

    def greeting(self) -> tuple[Line, ...]:
        opening = self._opening() if self.session else (say("setup-hello"),)
        return (*opening, self.invitation) if self.invitation else opening

    def apply(self, command: Command, actor: Actor) -> tuple[Line, ...]:
        stage = self.stage
        if isinstance(stage, GameSession):
            if command.name == "again":
                return self._rematch(stage)
            if command.name == "join":
                return self._join(stage, command.text("player"))
            if command.name == "rename":
                return self._rename(stage, command.text("player"), proper_name(command.text("to")))
            return stage.apply(command)
        lines = stage.apply(command, could_be_misheard=actor == VOICE)
        if not stage.ready:
            return lines
        try:
            self._enter(self._starter.start(stage.description))
        except Refused:
            stage.forget_players()
            raise
        return (*lines, *self._opening())

    def _rematch(self, session: GameSession) -> tuple[Line, ...]:
        """The same game for those who are still here, in a save of its own."""
        rules = session.table.game
        options = rules.next_options(session.table.state)
        if not session.allowed().offer("again"):
            raise Refused("table-not-now")
        if len(options.players) + options.computer_players < rules.fewest_players:
            raise Refused("setup-too-few", fewest=rules.fewest_players)
        game = self.games[rules.name]
        description = GameDescription(
            self.language,
            game,
            options.players,
            options.seed,
            {game.name: options},
            rules.deck,
            not rules.deck,
        )
        try:
            self._enter(rematch := self._starter.start(description))
        except UserError as error:
            raise Refused("table-not-saved", reason=str(error)) from None
        session.close()
        return rematch.opening

    def _join(self, session: GameSession, name: str) -> tuple[Line, ...]:
        twin = next((player for player in session.table.players if fold(player) == fold(name)), name)
        lines = session.apply(Command.of("join", player=twin))
        players = session.table.players
        return (*lines, *name_warnings(players, self.language, self.unknown_words, len(players) - 1))

    def _rename(self, session: GameSession, old: str, new: str) -> tuple[Line, ...]:
        if not is_name(new, self.language):
            raise Refused("table-not-a-name", most=MOST_NAME_LETTERS)
        if twin := next(
            (name for name in session.table.players if name != old and fold(name) == fold(new)), ""
        ):
            raise Refused("table-already-playing", player=twin)
        return session.apply(Command.of("rename", player=old, to=new))

    def could_join(self, command: Command) -> bool:
        return command.name != "join" or is_name(command.text("player"), self.language)

    def _enter(self, stage: Setup | GameSession) -> None:
        self.stage = stage
        self.book = Phrasebook(self.language, self.games, stage.scope, self._config.listening.wake_word)
        if isinstance(stage, GameSession):
            self.wording.use_game(stage.scope, stage.table.game.deck)

    def _opening(self) -> tuple[Line, ...]:
        assert self.session
        table, unknown_words = self.session.table, self.unknown_words
        lines = [*self.session.opening, *name_warnings(table.players, self.language, unknown_words)]
        if table.game.deck and table.game.deck.language != self.language:
            lines.append(say("table-foreign-deck"))
        if unknown_words:
            captions = table.allowed().lists.get("caption")
            cards = captions.cards[:_MOST_CAPTIONS_CHECKED] if isinstance(captions, Captions) else ()
            if unheard := sum(bool(unknown_words(card.text)) for card in cards):
                lines.append(say("table-unknown-captions", count=unheard))
            lines.append(say("table-wake-word"))
        return tuple(lines)
