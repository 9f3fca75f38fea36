"""The stages of an evening: a set-up or a game, one after another, and the language that they are held in.

What is known of the next game is its plan, a `Setup`. Between games the table changes the plan, and the
final result stays. Until a game's first move it changes the plan too, and the game is dealt again.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from voice_host.config import Config
from voice_host.engine.actor import VOICE, Actor
from voice_host.engine.common_offers import ADDRESS, YES_OR_NO
from voice_host.engine.messages import Command, Either, Line, Refused, ask, say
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

Lines = tuple[Line, ...]
_PEOPLE = ("join", "leave", "rename")
_CARDS = ("deck", "built_in_deck", "no_phones", "usual_options")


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
        # Grows whenever what may be said has changed, though the game has not.
        self.revision = 0
        self._config = config
        self._keeps_language = config.game.language != "auto"
        self._books: dict[tuple[str, str, bool], Phrasebook] = {}
        self._plan = stage if isinstance(stage, Setup) else Setup(self.games, GameDescription(language))
        # The game's state when the plan was made from it.
        self._planned_at: object = None
        # A question that the table may pass over, and what "yes" then means.
        self._offer: tuple[Line, Callable[[], Lines]] | None = None
        # The lists of players before each that was given since the set-up, for "undo".
        self._earlier_players: list[tuple[str, ...]] = []
        self._is_fresh = isinstance(stage, Setup) and stage.ready
        self._enter(starter.start(self._plan.description) if self._is_fresh else stage)

    @property
    def session(self) -> GameSession | None:
        return self.stage if isinstance(self.stage, GameSession) else None

    @property
    def book(self) -> Phrasebook:
        key = self.language, self.stage.scope, self._is_between_games
        if key not in self._books:
            wake_word = self._config.listening.wake_word
            self._books[key] = Phrasebook(self.language, self.games, key[1], wake_word, with_setup=key[2])
        return self._books[key]

    @property
    def plan(self) -> Setup:
        """The next game: after a final score, its players are those who are still here."""
        session = self.session
        now = session and (session.table.finished or session.table.state)
        if session and now != self._planned_at:
            self._plan = Setup(self.games, self.starter.next_after(session, self._plan.description))
            self._planned_at = now
        return self._plan

    def recall(self, memory: Memory, given: frozenset[str], offer_game: bool) -> None:
        """Before the greeting. `given` names the settings that the user has set, which win."""
        self.memory = memory
        self.speech_settings.recall(memory, given)
        if self.session:
            self._meet_players()
        else:
            self._make_offers(offer_game)

    def remember_lessons(self) -> None:
        if self.session and self.memory.now.players and not self._is_fresh:
            lessons = self.wording.taught.union(self.memory.now.taught)
            self.memory.update(taught=tuple(sorted(key for key in lessons if not key.startswith("setup-"))))

    def allowed(self) -> AllowedCommands:
        if not (session := self.session):
            allowed = evening_offers.in_setup(self.plan)
        elif not self._is_between_games:
            allowed = evening_offers.in_game(session, self.games)
        elif session.table.finished:
            allowed = evening_offers.after_last_move(session, self.plan, self.games)
        else:
            just_named = bool(self._earlier_players) and not session.table.moves
            allowed = evening_offers.before_first_move(session, self.plan, self.games, just_named)
        if self._offer:
            allowed = replace(allowed, offers=YES_OR_NO, telling=None, key="").plus(*allowed.offers)
        lists = {**allowed.lists, "language": evening_offers.language_list(self.language, self.games)}
        return replace(allowed, lists=lists).plus(*[ADDRESS] * bool(self.invitation))

    def prompt(self) -> Lines:
        return (self._offer[0],) if self._offer else self.stage.prompt()

    def greeting(self) -> Lines:
        opening = self._opening() if self.session else (say("setup-hello"),)
        return (*opening, self.invitation) if self.invitation else opening

    def is_talk(self, command: Command) -> bool:
        """Whether spoken words that fit a list of names are only the table's talk."""
        with suppress(Refused):
            return command.name in NAMING and not self.plan.names_in(command, typed=False).names
        return False

    def could_join(self, command: Command) -> bool:
        return command.name != "join" or names.is_name(command.text("player"), self.language)

    def apply(self, command: Command, actor: Actor) -> Lines:
        offer, self._offer = self._offer, None
        self.revision += bool(offer) or not (self.session and self.session.allowed().offer(command.name))
        if offer and command.name in ("yes", "no"):
            return offer[1]() if command.name == "yes" else ()
        if offer and command.name == "continue" and not self.session:
            return offer[1]()
        match command.name:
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
        if not (session := self.session) or self._concerns_plan(session, command):
            return self._change_plan(command, actor)
        return self._play(session, command)

    def begin(self, description: GameDescription) -> Lines:
        """With whatever is missing still to be asked for. A game in progress stays saved."""
        is_unplayed = self._is_fresh or not self.session
        plan = Setup(self.games, description if is_unplayed else replace(description, save=None))
        invitation = self._invite() if description.options.needs_seats else ()
        if plan.ready:
            self.starter.deal(description)
        if description.language != self.language:
            self.memory.update(language=description.language)
        self._set_language(description.language)
        self._earlier_players = []
        return (*self._follow(plan), *invitation)

    def resume(self, file: Path) -> Lines:
        if (current := self.session) and current.save.file == file:
            return say("table-resumed"), *current.table.game.recap(current.table.state)
        try:
            session, language = self.starter.resume(file, self.plan.description)
        except UserError:
            raise Refused("evening-cannot-resume") from None
        if self._is_fresh and current:
            current.discard()
        self._set_language(self.language if self._keeps_language else language)
        self._enter(session)
        self._is_fresh, self._earlier_players = False, []
        try:
            invitation = self._invite() if session.table.game.options.needs_seats else ()
        except Refused as refusal:
            invitation = (refusal.line,)
        return (*self._opening(), *invitation)

    def rest(self) -> None:
        """The table has gone. Whoever comes next has not asked to have their words written down."""
        self._offer = None
        self.revision += 1
        if not self.session or self.session.table.finished:
            self.plan.description = replace(self.plan.description, keeps_tale=False)

    def welcome_back(self) -> Lines:
        """For a table that has woken the host."""
        if session := self.session:
            recap = (say("table-resumed"), *session.table.game.recap(session.table.state))
            return (say("evening-awake"),) if session.table.finished else recap
        self._make_offers(offer_game=True)
        return (say("setup-hello"),)

    @property
    def _is_between_games(self) -> bool:
        table = self.session.table if self.session else None
        return bool(table and (table.finished or (self._is_fresh and not (table.paused or table.ending))))

    def _concerns_plan(self, session: GameSession, command: Command) -> bool:
        name = command.name
        if not self._is_between_games:
            return False
        if name == "undo":
            return bool(self._earlier_players) and not session.table.moves
        if session.table.finished and name in ("again", *_PEOPLE):
            return True
        return bool(self.allowed().offer(name)) and not session.allowed().offer(name)

    def _is_harmless_option(self, session: GameSession, name: str) -> bool:
        options = choices.spoken_options([self.games[session.scope]])
        return not self._is_between_games and any(n == name and o.on_resume for n, _, _, o in options)

    def _play(self, session: GameSession, command: Command) -> Lines:
        if command.name == "game":
            wanted = replace(self.plan.description, game=self.games[command.text("game")])
            wanted = replace(wanted, seed=wanted.seed + 1)
            if not session.table.moves:
                return self.begin(wanted)
            self._offer = say("evening-ask-leave-game"), lambda: self.begin(wanted)
            return ()
        if self._is_harmless_option(session, command.name):
            self.plan.description = choices.with_option(self.plan.description, self.games, command)
            session.use_options(self.starter.options_on_resume(session.table, self.plan.description))
            return (say(f"setup-{command.name}"),)
        moves = session.table.moves
        lines = names.apply_with_names(session, command, self.language, self.unknown_words)
        settling = (*_PEOPLE, *(name for name, *_ in choices.spoken_options(self.games.values())))
        if session.table.moves > moves and command.name not in settling:
            self._is_fresh, self._earlier_players = False, []
        if command.name in _PEOPLE:
            self.memory.update(players=self.plan.description.players)
        return lines

    def _change_plan(self, command: Command, actor: Actor) -> Lines:
        plan, session, name = self.plan, self.session, command.name
        before = plan.description
        if not session and not self.allowed().offer(name):
            raise Refused("table-not-now")
        if session and session.table.finished:
            return self._change_next_game(command)
        lines: Lines = ()
        if session and name == "undo":
            plan.forget_players()
            if earlier := self._earlier_players.pop():
                plan = Setup(self.games, replace(before, players=earlier))
        elif session:
            # The game's opening reads the names back.
            plan = Setup(self.games, before)
            lines = self._edit(plan, command, could_be_misheard=False)
        else:
            lines = self._edit(plan, command, could_be_misheard=actor == VOICE)
        if name != "undo" and plan.ready and (name in NAMING or (not session and name != "game")):
            self._earlier_players.append(before.players if session else ())
        return (*lines, *self._follow(plan)) if not session or plan.description != before else lines

    def _change_next_game(self, command: Command) -> Lines:
        plan, name = self.plan, command.name
        before = plan.description
        lines = () if name == "again" else self._edit(plan, command, could_be_misheard=False)
        chosen = plan.description
        self._plan = plan = Setup(self.games, chosen)
        if name == "again" and chosen.game and not plan.ready:
            raise Refused("setup-too-few", fewest=chosen.game.rules.fewest_players)
        if name in ("again", "game"):
            return self._follow(plan)
        if chosen.players == before.players:
            return (*lines, ask("evening-what-next"))
        self.memory.update(players=chosen.players)
        return (
            *lines,
            say("evening-next-players", players=chosen.players, count=len(chosen.players)),
            ask("evening-what-next"),
        )

    def _edit(self, plan: Setup, command: Command, could_be_misheard: bool) -> Lines:
        if command.name not in _CARDS:
            return plan.apply(command, could_be_misheard)
        plan.description, line = choices.with_cards(plan.description, self.starter, command)
        return (line,)

    def _follow(self, plan: Setup) -> Lines:
        """Starts the game if all is known, and otherwise asks for the rest."""
        session = self.session
        if plan.ready:
            try:
                self.starter.deal(plan.description)
            except Refused:
                if not session:
                    plan.forget_players()
                raise
        if session and self._is_fresh:
            session.discard()
            # The first question may have been cut short.
            self.wording.taught = set()
        self._plan, self._is_fresh = plan, False
        if not plan.ready:
            self._enter(plan)
            return ()
        try:
            self._enter(self.starter.start(plan.description))
        except UserError as error:
            if self.session and self.session.is_discarded:
                self._enter(plan)
            raise Refused("evening-not-started", reason=str(error)) from None
        self._is_fresh = True
        return self._opening(first=not session)

    def _enter(self, stage: Setup | GameSession) -> None:
        left = getattr(self, "stage", None)
        self.stage, self._planned_at, self._offer = stage, None, None
        self.revision += 1
        if isinstance(left, GameSession):
            left.close()
        if isinstance(stage, GameSession):
            if left:
                stage.mark_played()
            self.wording.use_game(stage.scope, stage.table.game.deck)
            self._meet_players()

    def _meet_players(self) -> None:
        """A newcomer is taught everything."""
        players, known = self.plan.description.players, self.memory.now
        if set(players) <= set(known.players):
            self.wording.taught |= set(known.taught)
        elif known.players:
            self.wording.taught = set()
            self.memory.update(taught=())
        self.memory.update(players=players)

    def _opening(self, first: bool = True) -> Lines:
        assert self.session
        lines = (*self.session.opening, *names.warnings(self.session, self.language, self.unknown_words))
        if (
            self.session.tale is not None
            and self.session.table.moves
            and has_keepsake(self.session.save.file)
        ):
            lines = (*lines, say("evening-keepsake-goes-on"))
        return (*lines, say("table-wake-word")) if first and self.unknown_words else lines

    def _set_language(self, language: str) -> None:
        if language == self.language:
            return
        self.language, old = language, self.wording
        self._plan.description = replace(self.plan.description, language=language)
        self.wording = self.speech_settings.wording = old.in_language(language)
        self._books.clear()
        if self.session:
            self.wording.use_game(self.session.scope, self.session.table.game.deck)

    def _speak(self, language: str) -> Lines:
        changes = language != self.language
        self._set_language(language)
        self._keeps_language = True
        self.memory.update(language=language)
        dealt = self._follow(self.plan) if changes and self._is_fresh else ()
        return (say("evening-language"), *dealt)

    def _make_offers(self, offer_game: bool) -> None:
        """Last time's players and last time's game, to a table that has named nobody yet."""
        if self._plan.description.players:
            return
        self._plan.regulars, game = self.memory.now.players, self._plan.description.game
        self.revision += 1
        last = next(self.starter.library.saves(), None) if offer_game else None
        if last and last.moves and not last.finished and (not game or game.name == last.game):
            titles = Either(tuple(say(f"{name}-title") for name in self.games))
            key = "evening-offer-resume-or-players" if game else "evening-offer-resume"
            self._offer = (
                say(key, game=say(f"{last.game}-title"), titles=titles),
                lambda: self.resume(last.file),
            )

    def _resume_last(self) -> Lines:
        session = self.session
        if session and not (self._is_fresh or session.table.finished):
            session.unpause()
            return self.resume(session.save.file)
        others = (
            save for save in self.starter.library.saves() if not session or save.file != session.save.file
        )
        if not (last := next((save for save in others if not save.finished), None)):
            raise Refused("evening-nothing-to-resume")
        return self.resume(last.file)

    def forget(self) -> Lines:
        self.memory.clear()
        self.speech_settings.recall(self.memory)
        self.wording.taught, self._plan.regulars = set(), ()
        return (say("evening-forgotten"),)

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
        opened, plan = self._invite(), self.plan
        assert self.invitation
        before, lines = plan.description, opened or (self.invitation,)
        if not deal or before.own_cards or (self.session and not self._is_between_games):
            return lines
        plan.description = choices.with_dealing(before, self.games, to_phones=True)
        if not plan.description.options.needs_seats:
            return lines
        again = self._is_fresh and not before.options.needs_seats
        return (say("evening-dealing"), *(self._follow(plan) if again else ()), *lines)

    def _keep(self, wanted: bool) -> Lines:
        plan, session = self.plan, self.session
        plan.description = replace(plan.description, keeps_tale=wanted)
        has_one = not plan.description.game or plan.description.game.name in self.starter.keepsakes
        if session and not session.table.finished and session.scope in self.starter.keepsakes:
            session.keep_tale(wanted)
        if not wanted:
            return (say("evening-no-keepsake"),)
        later = not has_one or (session and session.table.finished and session.tale is None)
        return (say("evening-keepsake-later" if later else "evening-keepsake"),)
