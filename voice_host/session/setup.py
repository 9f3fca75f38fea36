"""Asks for whatever the command line did not give: the game, and who plays."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from typing import Any

from voice_host.engine.common_offers import MOST_NAME_WORDS, RULES, TALK_OFFERS, UNDO, YES_OR_NO, leave_offer
from voice_host.engine.definition import Games
from voice_host.engine.game import Game, check_playing
from voice_host.engine.messages import Command, Either, Line, Refused, say
from voice_host.engine.offers import AllowedCommands, Choices, Cue, Group, Names, Numbers, Offer, Terms, Words
from voice_host.grammar.sounds import alike_pairs
from voice_host.grammar.spelling import fold
from voice_host.language.facts import facts_of
from voice_host.language.phrasebook import proper_name
from voice_host.session.description import GameDescription
from voice_host.session.names import check_players, is_name

_HIGHEST_AMOUNT = 240
_MOST_WORDS_OF_NAMES = 40


class Setup:
    scope = "setup"

    def __init__(self, games: Games, description: GameDescription) -> None:
        self.description = description
        self._games = games
        # Names from the command line need no reading back.
        self._agreed = bool(description.players)
        # The table is giving its names one at a time.
        self._collecting = False

    @property
    def ready(self) -> bool:
        return bool(self.description.game) and self._agreed

    def allowed(self) -> AllowedCommands:
        game, players = self.description.game, self.description.players
        lists: dict[str, Choices] = {
            "game": Terms("game", tuple(self._games)),
            "player": Names(players),
            "name": Words(MOST_NAME_WORDS),
            "names": Words(_MOST_WORDS_OF_NAMES),
            "amount": Numbers(range(1, _HIGHEST_AMOUNT + 1)),
        }
        naming = not players or self._collecting or self._clash() is not None
        offers = (
            [Offer("players", Cue.OPEN, naming, (("names", "names"),), group=Group.TABLE)] if game else []
        )
        offers.append(
            Offer("game", Cue.WAKE if game else Cue.OPEN, not game, (("game", "game"),), group=Group.TABLE)
        )
        if players and game:
            start_over = Offer("start_over", asked=True, group=Group.TABLE, confirm=True)
            leave, fields = leave_offer(players), (("player", "player"), ("to", "name"))
            rename = Offer("rename", asked=True, fields=fields, example=leave.example, group=Group.TABLE)
            offers += [*YES_OR_NO, Offer("done", Cue.OPEN, True), start_over, rename, leave, UNDO]
        if not self.description.options.needs_seats:
            offers.append(Offer("own_cards", Cue.OPEN))
        for name, option, _ in self.description.options.declared():
            if option.spoken:
                offers.append(Offer(name, Cue.OPEN, fields=(("amount", "amount"),) if option.most else ()))
        return AllowedCommands((*offers, RULES, *TALK_OFFERS), lists)

    def prompt(self) -> tuple[Line, ...]:
        players = self.description.players
        if not self.description.game:
            titles = Either(tuple(say(f"{name}-title") for name in self._games))
            return (say("setup-ask-game", titles=titles, pitches=self._of_each_game("pitch", "setup-or")),)
        if not players:
            return (say("setup-ask-players"),)
        if clash := self._clash():
            first, second = (players[index] for index in clash)
            alike = say("setup-sound-alike", first=first, second=second)
            return alike, say("setup-ask-nickname", player=second)
        if self._collecting:
            more = "setup-ask-more-or-done" if self._enough(players) else "setup-ask-more"
            return say("setup-so-far", players=players), say(more)
        return (say("setup-confirm", players=players),)

    def apply(self, command: Command, could_be_misheard: bool) -> tuple[Line, ...]:
        if not self.allowed().offer(command.name):
            raise Refused("table-not-now")
        description = self.description
        match command.name:
            case "game":
                self.description = replace(description, game=self._games[command.text("game")])
                self._collecting = bool(description.players) and not self._enough(description.players)
                self._agreed = self._agreed and not self._collecting
                return (say("setup-game", game=say(f"{command.text('game')}-title")),)
            case "players":
                self._take_names(self._names_in(command.text("names")), could_be_misheard)
            case "rules":
                return (
                    self._rules.rules if description.game else (self._of_each_game("summary", "setup-and"),)
                )
            case "start_over" | "no" if command.name == "start_over" or not self._collecting:
                self.forget_players()
                return (say("setup-again"),)
            case "leave" | "undo" | "rename":
                self._mend_names(command)
            case "yes" | "no" | "done":
                if not self._enough(self.description.players):
                    raise Refused("setup-too-few", fewest=self._rules.fewest_players)
                self._agreed = True
            case "own_cards":
                self.description = replace(description, own_cards=True)
                return (say("setup-own-cards"),)
            case _:
                return self._choose_option(command.name, command.number("amount"))
        return ()

    def add_player(self, name: str) -> None:
        """One more name, typed on its owner's phone."""
        players = (*self.description.players, name)
        check_players(
            players, min(game.most_players for game in (game.rules for game in self._games.values()))
        )
        self.description = replace(self.description, players=players)
        self._agreed, self._collecting = False, True

    def forget_players(self) -> None:
        self.description = replace(self.description, players=())
        self._agreed = self._collecting = False

    @property
    def _rules(self) -> type[Game[Any]]:
        assert self.description.game
        return self.description.game.rules

    def _of_each_game(self, key: str, joint: str) -> Line:
        lines = (say(f"{name}-{key}") for name in self._games)
        return reduce(lambda first, second: say(joint, first=first, second=second), lines)

    def _choose_option(self, name: str, amount: int) -> tuple[Line, ...]:
        declared = {name: (option, default) for name, option, default in self.description.options.declared()}
        option = declared[name][0]
        if amount > option.most:
            raise Refused("setup-too-many", most=option.most)
        reset = {option.replaces: declared[option.replaces][1]} if option.replaces else {}
        self.description = self.description.with_options(**reset, **{name: amount or True})
        return (say(f"setup-{name}", amount=amount),)

    def _mend_names(self, command: Command) -> None:
        players = list(self.description.players)
        wrong = command.text("player") or players[-1]
        check_playing(wrong, players)
        index = players.index(wrong)
        players[index : index + 1] = self._names_in(command.text("to")) if command.name == "rename" else []
        check_players(players, self._rules.most_players)
        self.description = replace(self.description, players=tuple(players))
        self._collecting = bool(players) and (self._collecting or command.name != "rename")

    def _take_names(self, names: list[str], could_be_misheard: bool) -> None:
        players, clash = list(self.description.players), self._clash()
        if self._enough(names) and not (self._collecting and not set(players) & set(names)):
            players, self._collecting = names, False
        elif clash and len(names) == 1:
            players[clash[1]] = names[0]
        else:
            players, self._collecting = [*players, *names], True
        check_players(players, self._rules.most_players)
        self.description = replace(self.description, players=tuple(players))
        self._agreed = not (could_be_misheard or self._collecting or self._clash())

    def _names_in(self, text: str) -> list[str]:
        facts = facts_of(self.description.language)
        parts = re.split(rf"[,;&.!?]|(?<!\S){re.escape(facts.and_)}(?!\S)", text, flags=re.IGNORECASE)
        names = [part.strip() for part in parts if fold(part)]
        # Some recognisers write no commas.
        words = [word for name in names for word in name.split() if fold(word)]
        if not self._enough(names) and self._enough(words) and not self.description.players:
            names = words
        if not names or any(not is_name(name, self.description.language) for name in names):
            raise Refused("setup-not-names")
        return [proper_name(name) for name in names]

    def _enough(self, names: Sequence[str]) -> bool:
        return bool(len(names) + self.description.options.computer_players >= self._rules.fewest_players)

    def _clash(self) -> tuple[int, int] | None:
        return next(alike_pairs(self.description.players, self.description.language), None)
