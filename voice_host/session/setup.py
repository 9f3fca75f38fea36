"""Asks for whatever is not yet known about the next game: which one, and who plays."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from voice_host.engine.common_offers import (
    MOST_NAME_WORDS,
    RULES,
    TALK_OFFERS,
    UNDO,
    YES_OR_NO,
    leave_offer,
    people_offers,
)
from voice_host.engine.definition import GameDefinition, Games
from voice_host.engine.game import check_playing
from voice_host.engine.messages import Command, Either, Line, Refused, say
from voice_host.engine.offers import AllowedCommands, Choices, Cue, Group, Names, Numbers, Offer, Terms, Words
from voice_host.grammar.sounds import alike_pairs
from voice_host.language.phrasebook import proper_name
from voice_host.session import choices
from voice_host.session.description import GameDescription
from voice_host.session.name_list import NameList, read_names
from voice_host.session.names import check_name, check_players

_HIGHEST_AMOUNT = 240
_MOST_WORDS_OF_NAMES = 40
_NAMES = (("names", "names"),)
ADD_PLAYERS = Offer("add_players", asked=True, fields=_NAMES, has_control=False, suggested=False)
START_OVER = Offer("start_over", asked=True, group=Group.TABLE, confirm=True)
# These carry a list of names, or talk that was taken for one.
NAMING = ("players", "add_players")


class Setup:
    scope = "setup"

    def __init__(self, games: Games, description: GameDescription) -> None:
        self.description = description
        # Last time's players, who are offered until the table names others.
        self.regulars: tuple[str, ...] = ()
        self._games = games
        # Names from the command line, or from the game before, need no reading back.
        self._agreed = bool(description.players)
        # The table is giving its names one at a time.
        self._collecting = False

    @property
    def ready(self) -> bool:
        return bool(self.description.game) and self._agreed and self._enough(self.description.players)

    def lists(self) -> dict[str, Choices]:
        return {
            "game": Terms("game", tuple(self._games)),
            "player": Names(self.description.players),
            "name": Words(MOST_NAME_WORDS),
            "names": Words(_MOST_WORDS_OF_NAMES),
            "amount": Numbers(range(1, _HIGHEST_AMOUNT + 1)),
        }

    def allowed(self) -> AllowedCommands:
        game, players = self.description.game, self.description.players
        clash = None if self._agreed else self._clash()
        naming = bool(game) and (not players or self._gathering or clash is not None)
        offers = [
            Offer("players", Cue.OPEN, naming, _NAMES, group=Group.TABLE, suggested=bool(game)),
            Offer("game", Cue.WAKE if game else Cue.OPEN, not game, (("game", "game"),), group=Group.TABLE),
        ]
        if game and clash:
            offers.append(Offer("nickname", asked=True, fields=(("to", "name"),), suggested=False))
        if game and players:
            leave, fields = leave_offer(players), (("player", "player"), ("to", "name"))
            rename = Offer("rename", asked=True, fields=fields, example=leave.example, group=Group.TABLE)
            offers += [
                *YES_OR_NO,
                Offer("done", Cue.OPEN, True),
                START_OVER,
                ADD_PLAYERS,
                rename,
                leave,
                UNDO,
            ]
        elif self._offers_regulars:
            offers += [Offer("same_players", Cue.OPEN, True), *YES_OR_NO, ADD_PLAYERS]
        offers.append(replace(people_offers(players)[0], has_control=False, suggested=False, help_rank=0))
        if not self.description.options.needs_seats:
            offers.append(Offer("own_cards", Cue.OPEN))
        for offer in choices.option_offers(self._possible_games):
            offers.append(offer if game else replace(offer, has_control=False, suggested=False))
        return AllowedCommands((*offers, RULES, *TALK_OFFERS), self.lists())

    def prompt(self) -> tuple[Line, ...]:
        players = self.description.players
        if not self.description.game:
            titles = Either(tuple(say(f"{name}-title") for name in self._games))
            return (say("setup-ask-game", titles=titles, pitches=self._of_each_game("pitch", "setup-or")),)
        if self._offers_regulars:
            return (say("setup-ask-regulars", players=self.regulars),)
        if not players:
            return (say("setup-ask-players"),)
        if not self._agreed and (clash := self._clash()):
            first, second = (players[index] for index in clash)
            alike = say("setup-sound-alike", first=first, second=second)
            return alike, say("setup-ask-nickname", player=second)
        if self._gathering:
            if option := "" if self._enough(players) else choices.standing_in(self.description):
                return say("setup-so-far", players=players), say(
                    "setup-ask-more-or", words=say(f"say-{option}")
                )
            more = "setup-ask-more-or-done" if self._enough(players) else "setup-ask-more"
            return say("setup-so-far", players=players), say(more)
        return (say("setup-confirm", players=players),)

    def apply(self, command: Command, could_be_misheard: bool) -> tuple[Line, ...]:
        """The caller has checked that the moment offers it."""
        description = self.description
        match command.name:
            case "game":
                self.description = replace(description, game=self._games[command.text("game")])
                return (say("setup-game", game=say(f"{command.text('game')}-title")),)
            case "players" | "add_players":
                found = self.names_in(command, typed=not could_be_misheard)
                self._take_names(found, could_be_misheard)
                return (say("setup-own-name"),) if found.lacks_speaker else ()
            case "rules":
                game = description.game
                return game.rules.rules if game else (self._of_each_game("summary", "setup-and"),)
            case "same_players" | "yes" if self._offers_regulars:
                self._seat(self.regulars)
                self._agreed = True
            case "no" if self._offers_regulars:
                self.regulars = ()
            case "start_over" | "no" if command.name == "start_over" or not self._gathering:
                self.forget_players()
                return (say("setup-again"),)
            case "join":
                self._seat((*description.players, command.text("player")))
                self._collecting = not self._agreed
                return (say("table-welcome", player=command.text("player")),)
            case "leave" | "undo" | "rename" | "nickname":
                self._mend_names(command)
            case "yes" | "no" | "done":
                if not self._enough(description.players):
                    raise self.too_few()
                self._agreed = True
            case "own_cards":
                self.description = replace(
                    choices.with_dealing(description, self._games, False), own_cards=True
                )
                return (say("setup-own-cards"),)
            case _:
                self.description = choices.with_option(description, self._games, command)
                return (say(f"setup-{command.name}", amount=command.number("amount")),)
        return ()

    def names_in(self, command: Command, typed: bool) -> NameList:
        """None if it is talk. Raises `Refused`."""
        first = not self.description.players and command.name == "players"
        needed = self._fewest - self.description.options.computer_players
        text, language = command.text("names"), self.description.language
        found = read_names(text, language, lambda count: count >= needed or not first, typed)
        return replace(found, adds=True) if command.name == "add_players" else found

    def too_few(self) -> Refused:
        if option := choices.standing_in(self.description):
            return Refused("setup-too-few-or", fewest=self._fewest, words=say(f"say-{option}"))
        return Refused("setup-too-few", fewest=self._fewest)

    def add_player(self, name: str) -> None:
        """One more name, typed on its owner's phone."""
        self._seat((*self.description.players, name))
        self._agreed, self._collecting = False, True

    def forget_players(self) -> None:
        self._seat(())
        self._agreed = self._collecting = False

    @property
    def _possible_games(self) -> list[GameDefinition]:
        return [self.description.game] if self.description.game else list(self._games.values())

    @property
    def _fewest(self) -> int:
        return min(game.rules.fewest_players for game in self._possible_games)

    @property
    def _gathering(self) -> bool:
        return self._collecting or not self._enough(self.description.players)

    @property
    def _offers_regulars(self) -> bool:
        return bool(self.description.game and self.regulars and not self.description.players)

    def _of_each_game(self, key: str, joint: str) -> Line:
        lines = (say(f"{name}-{key}") for name in self._games)
        return reduce(lambda first, second: say(joint, first=first, second=second), lines)

    def _seat(self, players: Sequence[str]) -> None:
        check_players(players, min(game.rules.most_players for game in self._possible_games))
        self.description, self.regulars = replace(self.description, players=tuple(players)), ()

    def _mend_names(self, command: Command) -> None:
        players, clash = list(self.description.players), self._clash()
        if not players:
            raise Refused("table-empty")
        wrong = command.text("player") or players[clash[1] if clash and command.name == "nickname" else -1]
        check_playing(wrong, players)
        if right := proper_name(command.text("to")):
            check_name(right, self.description.language, as_said=command.text("to"))
        index = players.index(wrong)
        players[index : index + 1] = [right] if right else []
        self._seat(players)
        self._collecting = bool(players) and not self._agreed and (self._collecting or not right)

    def _take_names(self, found: NameList, could_be_misheard: bool) -> None:
        names, players, clash = list(found.names), list(self.description.players), self._clash()
        if not names:
            raise Refused("setup-not-names")
        # Names that come one by one are added to, unless the table begins its list again.
        goes_on = self._collecting and not set(players) & set(names)
        if found.adds and (players or self.regulars):
            players = [*(players or self.regulars), *names]
            collecting = self._collecting or not self._enough(players)
        elif self._enough(names) and not goes_on:
            players, collecting = names, False
        elif clash and len(names) == 1 and not self._agreed:
            players[clash[1]], collecting = names[0], self._collecting
        else:
            players, collecting = [*players, *names], True
        self._seat(players)
        self._collecting = found.lacks_speaker or (
            collecting and not (found.complete and self._enough(players))
        )
        self._agreed = not (could_be_misheard or self._collecting or self._clash())

    def _enough(self, names: Sequence[str]) -> bool:
        return len(names) + self.description.options.computer_players >= self._fewest

    def _clash(self) -> tuple[int, int] | None:
        return next(alike_pairs(self.description.players, self.description.language), None)
