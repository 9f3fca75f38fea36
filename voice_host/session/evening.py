"""What outlasts a game: the language, what the host remembers, the web pages, and the way from one game to
the next. `Stages` has the set-up or the game of the moment."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from voice_host.config import Config
from voice_host.engine.actor import VOICE, Actor
from voice_host.engine.common_offers import ADDRESS, YES_OR_NO
from voice_host.engine.messages import Command, Either, Line, Refused, say
from voice_host.engine.offers import AllowedCommands
from voice_host.errors import UserError
from voice_host.language.phrasebook import Phrasebook
from voice_host.language.wording import Wording
from voice_host.session import choices, evening_offers, names
from voice_host.session.description import GameDescription, GameStarter, has_keepsake
from voice_host.session.game_session import GameSession
from voice_host.session.memory import Memory
from voice_host.session.setup import NAMING, Setup
from voice_host.session.speech_settings import SpeechSettings
from voice_host.session.stages import PEOPLE, Stages, carry_over

Lines = tuple[Line, ...]


@dataclass(frozen=True)
class _Question:
    """The table may pass it over, by giving any other command."""

    line: Line
    on_yes: Callable[[], Lines]


class Evening:
    def __init__(
        self, config: Config, starter: GameStarter, language: str, stage: Setup | GameSession
    ) -> None:
        self.language = language
        self.games = starter.games
        self.starter = starter
        self.memory = Memory()
        self.wording = Wording(language, self.games, config.game.talk, config.listening.wake_word)
        self.speech_settings = SpeechSettings(config, self.wording)
        # Set by a host that has a recogniser.
        self.unknown_words: names.UnknownWords | None = None
        # Set by a host that serves phones: how to reach it.
        self.invitation: Line | None = None
        # Set by a host that can begin to. It sets the invitation, or raises `UserError`.
        self.serve_pages: Callable[[], None] | None = None
        self._wake_word = config.listening.wake_word
        # Otherwise a resumed game brings its own language.
        self._is_language_chosen = config.game.language != "auto"
        self._books: dict[str, tuple[Phrasebook, Phrasebook]] = {}
        self._question: _Question | None = None
        self._stages = Stages(starter, language, stage)
        self._meet_game()

    @property
    def stage(self) -> Setup | GameSession:
        return self._stages.current

    @property
    def session(self) -> GameSession | None:
        return self._stages.session

    @property
    def plan(self) -> Setup:
        return self._stages.plan

    @property
    def book(self) -> Phrasebook:
        if (scope := self.stage.scope) not in self._books:
            book = Phrasebook(self.language, self.games, scope, self._wake_word, with_setup=True)
            self._books[scope] = book, book.without_setup()
        between_games, in_game = self._books[scope]
        return between_games if self._stages.is_between_games else in_game

    @property
    def situation(self) -> object:
        """All that `allowed` depends on in a game, besides the game's own position."""
        players = self.plan.description.players if self._stages.is_between_games else ()
        return self.stage, self._question, self.invitation, players, self._stages.just_named

    def allowed(self) -> AllowedCommands:
        stages = self._stages
        if not (session := self.session):
            allowed = evening_offers.in_setup(self.plan)
        elif not stages.is_between_games:
            allowed = evening_offers.in_game(session, self.games)
        elif session.table.finished:
            allowed = evening_offers.after_last_move(session, self.plan, self.games)
        else:
            allowed = evening_offers.before_first_move(session, self.plan, self.games, stages.just_named)
        if self._question:
            allowed = replace(allowed, offers=YES_OR_NO, telling=None, key="").plus(*allowed.offers)
        allowed = evening_offers.with_languages(allowed, self.language, self.games)
        return allowed.plus(*[ADDRESS] * bool(self.invitation))

    def prompt(self) -> Lines:
        return (self._question.line,) if self._question else self.stage.prompt()

    def is_talk(self, command: Command) -> bool:
        """Whether spoken words that fit a list of names are only the table's talk."""
        with suppress(Refused):
            return command.name in NAMING and not self.plan.names_in(command, typed=False).names
        return False

    def could_join(self, command: Command) -> bool:
        return command.name != "join" or names.is_name(command.text("player"), self.language)

    def apply(self, command: Command, actor: Actor) -> Lines:
        question, self._question = self._question, None
        match command.name:
            case "yes" | "no" if question:
                return question.on_yes() if command.name == "yes" else ()
            case "continue" if question and not self.session:
                return question.on_yes()
            case "language":
                return self._speak(command.text("language"))
            case "resume_last":
                return self._resume_last()
            case "forget":
                return self.forget()
            case "choices":
                return (say("evening-choices"),)
            case "list_decks":
                return (choices.deck_list(self.starter),)
            case "pages" | "phones":
                return self._serve(deal=command.name == "phones")
            case "keepsake" | "no_keepsake":
                return self._keep(command.name == "keepsake")
        if (session := self.session) and not self._concerns_plan(session, command.name, actor):
            return self._play(session, command)
        if not (session or self.allowed().offer(command.name)):
            raise Refused("table-not-now")
        before = self.stage
        lines = self._stages.change_plan(command, could_be_misheard=actor == VOICE)
        if self.stage is before and session:
            self.memory.update(players=self.plan.description.players)
        return (*lines, *self._opening_after(before))

    # Coming and going

    def recall(self, memory: Memory, given: frozenset[str], offer_game: bool) -> None:
        """Before the greeting. `given` names the settings that the user has set, which win."""
        self.memory = memory
        self.speech_settings.recall(memory, given)
        self._meet_game()
        self._offer_last_time(offer_game)

    def greeting(self) -> Lines:
        opening = self._opening(is_first=True) if self.session else (say("setup-hello"),)
        return (*opening, self.invitation) if self.invitation else opening

    def rest(self) -> None:
        """The table has gone. Whoever comes next has not asked to have their words written down."""
        self._question = None
        if not self.session or self.session.table.finished:
            self.plan.description = replace(self.plan.description, keepsakes=frozenset())

    def welcome_back(self) -> Lines:
        """For a table that has woken the host."""
        if session := self.session:
            return (say("evening-awake"),) if session.table.finished else session.recap()
        self._offer_last_time(offer_game=True)
        return (say("setup-hello"),)

    def remember_lessons(self) -> None:
        if self.session and not self._stages.is_unplayed:
            self.memory.learn(key for key in self.wording.taught if not key.startswith("setup-"))

    def forget(self) -> Lines:
        self.memory.clear()
        self.speech_settings.recall(self.memory)
        self.wording.taught, self.plan.regulars = set(), ()
        return (say("evening-forgotten"),)

    def _offer_last_time(self, offer_game: bool) -> None:
        """Its players and its game, to a table that has named nobody yet."""
        if self.session or self.plan.description.players:
            return
        self.plan.regulars, game = self.memory.now.players, self.plan.description.game
        last = next(self.starter.library.saves(), None) if offer_game else None
        if last and last.moves and not last.finished and (not game or game.name == last.game):
            titles = Either(tuple(say(f"{name}-title") for name in self.games))
            key = "evening-offer-resume-or-players" if game else "evening-offer-resume"
            line = say(key, game=say(f"{last.game}-title"), titles=titles)
            self._question = _Question(line, lambda: self.resume(last.file))

    # From game to game

    def begin(self, description: GameDescription) -> Lines:
        """With whatever is missing still to be asked for. A game in progress stays saved."""
        before, invitation = self.stage, self._invite() if description.options.needs_seats else ()
        self._stages.begin(description)
        if description.language != self.language:
            self.memory.update(language=description.language)
            self._set_language(description.language)
        return (*self._opening_after(before), *invitation)

    def resume(self, file: Path) -> Lines:
        if self.session and self.session.save.file == file:
            return self.session.recap()
        try:
            session, language = self.starter.resume(file, self.plan.description)
        except UserError:
            raise Refused("evening-cannot-resume") from None
        before = self.stage
        self._stages.resume(session)
        self._set_language(self.language if self._is_language_chosen else language)
        opening = self._opening_after(before)
        try:
            return (*opening, *(self._invite() if session.table.game.options.needs_seats else ()))
        except Refused as refusal:
            return (*opening, refusal.line)

    def _resume_last(self) -> Lines:
        session = self.session
        if session and not (self._stages.is_unplayed or session.table.finished):
            session.unpause()
            return session.recap()
        for save in self.starter.library.saves():
            if not save.finished and not (session and save.file == session.save.file):
                return self.resume(save.file)
        raise Refused("evening-nothing-to-resume")

    def _concerns_plan(self, session: GameSession, name: str, actor: Actor) -> bool:
        if not self._stages.is_between_games:
            return False
        if name == "undo":
            # A seat's button stands for the last move, and must not unseat the table.
            return self._stages.just_named and not actor.player
        if session.table.finished and name in ("again", *PEOPLE):
            return True
        return bool(self.allowed().offer(name)) and not session.allowed().offer(name)

    def _play(self, session: GameSession, command: Command) -> Lines:
        if command.name == "game":
            now = self.plan.description
            wanted = replace(now, game=self.games[command.text("game")], seed=now.seed + 1)
            if not session.table.moves:
                return self.begin(wanted)
            self._question = _Question(say("evening-ask-leave-game"), lambda: self.begin(wanted))
            return ()
        if command.name in choices.changing_no_rule(self.games[session.scope]):
            wishes = choices.with_option(self.plan.description, self.games, command)
            session.use_options(self.starter.options_on_resume(session.table, wishes))
            self.plan.description = wishes
            return (say(f"setup-{command.name}"),)
        before = session.table
        next_players = self.plan.description.players if before.finished else None
        lines = names.apply_with_names(session, command, self.language, self.unknown_words)
        if session.table.moves > before.moves:
            self._stages.note_move(command.name)
            if next_players is not None and not session.table.finished:
                lines += carry_over(session, before.game.next_options(before.state).players, next_players)
        if command.name in PEOPLE or session.table.players != before.players:
            self.memory.update(players=self.plan.description.players)
        return lines

    def _opening_after(self, before: Setup | GameSession) -> Lines:
        """If a game has taken that stage's place."""
        if self.stage is before:
            return ()
        self._question = None
        if isinstance(before, GameSession) and before.is_discarded:
            # Its first question may have been cut short.
            self.wording.taught = set()
        self._meet_game()
        return self._opening(is_first=isinstance(before, Setup)) if self.session else ()

    def _meet_game(self) -> None:
        if session := self.session:
            self.wording.use_game(session.scope, session.table.game.deck)
            self.wording.taught = self.memory.meet(self.plan.description.players, self.wording.taught)

    def _opening(self, is_first: bool) -> Lines:
        session = self.session
        assert session
        lines = [*session.opening, *names.warnings(session, self.language, self.unknown_words)]
        if session.tale is not None and session.table.moves and has_keepsake(session.save.file):
            lines.append(say("evening-keepsake-goes-on"))
        return (*lines, say("table-wake-word")) if is_first and self.unknown_words else tuple(lines)

    # Language, phones and keepsakes

    def _speak(self, language: str) -> Lines:
        is_new = language != self.language
        dealt = (
            self.begin(replace(self.plan.description, language=language))
            if is_new and self._stages.is_unplayed
            else ()
        )
        self._set_language(language)
        self._is_language_chosen = True
        self.memory.update(language=language)
        return (say("evening-language"), *dealt)

    def _set_language(self, language: str) -> None:
        if language == self.language:
            return
        self.language = language
        self.plan.description = replace(self.plan.description, language=language)
        self.wording = self.speech_settings.wording = self.wording.in_language(language)
        self.memory.update(taught=())
        self._books.clear()
        if self.session:
            self.wording.use_game(self.session.scope, self.session.table.game.deck)

    def _invite(self) -> Lines:
        """Opens the web pages, if they are not open yet."""
        if self.invitation:
            return ()
        if not self.serve_pages:
            raise Refused("table-not-now")
        try:
            self.serve_pages()
        except UserError as error:
            raise Refused("evening-not-serving", reason=str(error)) from None
        assert self.invitation
        return say("evening-serving"), self.invitation

    def _serve(self, deal: bool) -> Lines:
        opened, before = self._invite(), self.plan.description
        assert self.invitation
        lines = opened or (self.invitation,)
        if not deal or before.own_cards or (self.session and not self._stages.is_between_games):
            return lines
        dealing = self.plan.description = choices.with_dealing(before, self.games, to_phones=True)
        if not dealing.options.needs_seats:
            return lines
        again = self._stages.is_unplayed and not before.options.needs_seats
        return (say("evening-dealing"), *(self.begin(dealing) if again else ()), *lines)

    def _keep(self, wanted: bool) -> Lines:
        plan, session, games = self.plan, self.session, self.starter.keepsakes
        plan.description = replace(plan.description, keepsakes=games if wanted else frozenset())
        if session and not session.table.finished and session.scope in games:
            session.keep_tale(wanted)
        if not wanted:
            return (say("evening-no-keepsake"),)
        game = plan.description.game
        is_for_later = session.tale is None if session else game and game.name not in games
        return (say("evening-keepsake-later" if is_for_later else "evening-keepsake"),)
