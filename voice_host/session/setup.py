"""Asks for whatever the command line did not give: the game, and who plays."""

import re
from collections.abc import Sequence
from dataclasses import replace

from voice_host.engine.game import MOST_NAME_WORDS, check_newcomer, check_playing
from voice_host.engine.messages import Command, Line, Options, Refused, say
from voice_host.engine.offers import AllowedCommands, Choices, Cue, Names, Numbers, Offer, Terms, Words
from voice_host.engine.table import TALK_OFFERS, YES_OR_NO
from voice_host.games.registry import GAMES
from voice_host.grammar.sounds import alike_pairs
from voice_host.grammar.spelling import fold
from voice_host.language.facts import facts_of
from voice_host.language.phrasebook import proper_name

_MOST_MINUTES = 240
_MOST_WORDS_OF_NAMES = 40


class Setup:
    scope = "setup"

    def __init__(self, language: str, game: str, options: Options, own_cards: bool = False) -> None:
        self.game = game
        self.options = options
        self.own_cards = own_cards
        self._language = language
        # Names from the command line need no reading back.
        self._agreed = bool(options.players)
        # The table is giving its names one at a time.
        self._collecting = False

    @property
    def ready(self) -> bool:
        return bool(self.game) and self._agreed

    def allowed(self) -> AllowedCommands:
        players = self.options.players
        lists: dict[str, Choices] = {
            "game": Terms("game", tuple(GAMES)),
            "player": Names(players),
            "name": Words(MOST_NAME_WORDS),
            "names": Words(_MOST_WORDS_OF_NAMES),
            "amount": Numbers(range(1, _MOST_MINUTES + 1)),
        }
        naming = bool(self.game) and (not players or self._collecting or self._clash() is not None)
        offers = [Offer("players", Cue.OPEN, naming, (("names", "names"),))] if self.game else []
        offers.append(Offer("game", Cue.WAKE if self.game else Cue.OPEN, not self.game, (("game", "game"),)))
        if players and self.game:
            offers += [*YES_OR_NO, Offer("done", Cue.OPEN, True), Offer("start_over", asked=True)]
            example, field = {"player": players[-1]}, ("player", "player")
            offers.append(Offer("rename", asked=True, fields=(field, ("to", "name")), example=example))
            offers += [Offer("leave", fields=(field,), example=example, about_self=True), Offer("undo")]
        if not self.options.phones:
            offers.append(Offer("own_cards", Cue.OPEN))
        for name in GAMES[self.game].spoken_options if self.game else ():
            offers.append(Offer(name, Cue.OPEN, fields=() if name == "gentle" else (("amount", "amount"),)))
        return AllowedCommands((*offers, Offer("rules"), *TALK_OFFERS), lists)

    def prompt(self) -> tuple[Line, ...]:
        players = self.options.players
        if not self.game:
            return (say("setup-ask-game"),)
        if not players:
            return (say("setup-ask-players"),)
        if clash := self._clash():
            first, second = (players[place] for place in clash)
            alike = say("setup-sound-alike", first=first, second=second)
            return alike, say("setup-ask-nickname", player=second)
        if self._collecting:
            more = "setup-ask-more-or-done" if self._enough(players) else "setup-ask-more"
            return say("setup-so-far", players=players), say(more)
        return (say("setup-confirm", players=players),)

    def apply(self, command: Command, typed: bool) -> tuple[Line, ...]:
        if not self.allowed().offer(command.name):
            raise Refused("table-not-now")
        amount = command.number("amount")
        match command.name:
            case "game":
                self.game = command.text("game")
                self._collecting = bool(self.options.players) and not self._enough(self.options.players)
                self._agreed = self._agreed and not self._collecting
                return (say("setup-game", game=self.game),)
            case "players":
                self._take_names(self._names_in(command.text("names")), typed)
            case "rules":
                return tuple(GAMES[self.game].rules) if self.game else (say("setup-games"),)
            case "start_over" | "no" if command.name == "start_over" or not self._collecting:
                self.forget_players()
                return (say("setup-again"),)
            case "leave" | "undo" | "rename":
                self._mend_names(command)
            case "yes" | "no" | "done":
                if not self._enough(self.options.players):
                    raise Refused("setup-too-few", fewest=GAMES[self.game].fewest_players)
                self._agreed = True
            case "own_cards":
                self.own_cards = True
                return (say("setup-own-cards"),)
            case "laps":
                self.options = replace(self.options, laps=amount, minutes=0)
                return (say("setup-laps", amount=amount),)
            case "minutes":
                self.options = replace(self.options, minutes=amount)
                return (say("setup-minutes", amount=amount),)
            case "gentle":
                self.options = replace(self.options, gentle=True)
                return (say("setup-gentle"),)
        return ()

    def add_player(self, name: str) -> None:
        """One more name, typed on its owner's phone."""
        players = (*self.options.players, name)
        check_players(players, min(game.most_players for game in GAMES.values()))
        self.options = replace(self.options, players=players)
        self._agreed, self._collecting = False, True

    def forget_players(self) -> None:
        self.options = replace(self.options, players=())
        self._agreed = self._collecting = False

    def _mend_names(self, command: Command) -> None:
        players = list(self.options.players)
        wrong = command.text("player") or players[-1]
        check_playing(wrong, players)
        place = players.index(wrong)
        players[place : place + 1] = self._names_in(command.text("to")) if command.name == "rename" else []
        check_players(players, GAMES[self.game].most_players)
        self.options = replace(self.options, players=tuple(players))
        self._collecting = bool(players) and (self._collecting or command.name != "rename")

    def _take_names(self, names: list[str], typed: bool) -> None:
        players, clash = list(self.options.players), self._clash()
        if self._enough(names) and not (self._collecting and not set(players) & set(names)):
            players, self._collecting = names, False
        elif clash and len(names) == 1:
            players[clash[1]] = names[0]
        else:
            players, self._collecting = [*players, *names], True
        check_players(players, GAMES[self.game].most_players)
        self.options = replace(self.options, players=tuple(players))
        # What was typed cannot have been misheard.
        self._agreed = typed and not self._collecting and not self._clash()

    def _names_in(self, text: str) -> list[str]:
        facts = facts_of(self._language)
        parts = re.split(rf"[,;&.!?]|(?<!\S){re.escape(facts.and_)}(?!\S)", text, flags=re.IGNORECASE)
        names = [part.strip() for part in parts if fold(part)]
        # Some recognisers write no commas.
        words = [word for name in names for word in name.split() if fold(word)]
        if not self._enough(names) and self._enough(words) and not self.options.players:
            names = words
        if not names or any(not is_name(name, self._language) for name in names):
            raise Refused("setup-not-names")
        return [proper_name(name) for name in names]

    def _enough(self, names: Sequence[str]) -> bool:
        return bool(len(names) >= GAMES[self.game].fewest_players)

    def _clash(self) -> tuple[int, int] | None:
        return next(alike_pairs(self.options.players, self._language), None)


def is_name(words: str, language: str) -> bool:
    not_names = facts_of(language).not_names
    parts = words.lower().replace("’", "'").split()
    return len(parts) <= MOST_NAME_WORDS and not all(part in not_names for part in parts)


def check_players(players: Sequence[str], most: int) -> None:
    for place, name in enumerate(players):
        check_newcomer(name, players[:place], most)
        # These could not be told apart even when typed.
        if twin := next((other for other in players[:place] if fold(other) == fold(name)), None):
            raise Refused("table-same-name", first=twin, second=name)
