"""Random commands for any game, made from what the moment offers."""

from contextlib import suppress

from voice_host.engine.messages import Command, Refused
from voice_host.engine.offers import Captions, Names, Numbers, Terms

NAMES = ["Anna", "Ben", "Cleo", "Dora", "Emil", "Farid", "Greta", "Hugo"]
NOT_MOVES = ("help", "repeat", "stop", "faster", "slower", "louder", "quieter", "less", "more", "quit")


def offered_command(table, chance, names=None):
    allowed = table.allowed()
    offers = [o for o in allowed.offers if o.name not in NOT_MOVES and (names is None or o.name in names)]
    offer = chance.choice(offers)
    slots = {slot: _value(kind, allowed.lists[kind], chance) for slot, kind in offer.fields}
    if offer.name == "points" and chance.random() < 0.4:
        slots = {"points": [2, 1], "player": [chance.choice(table.players) for _ in range(2)]}
    if offer.name == "write_blank":
        slots["player"] = chance.choice(table.players)
    if offer.name in ("lay", "trade_card"):
        player = chance.choice(table.players)
        slots = {"player": player, "card": chance.choice(table.state.hands.get(player) or [1])}
    return Command.of(offer.name, **slots)


def tried(table, command):
    """The table afterwards, and what was said."""
    with suppress(Refused):
        step = table.apply(command)
        return step.state, step.lines
    return table, ()


def _value(kind, choices, chance):
    match choices:
        case Numbers(said):
            return chance.choice(said[:8] if kind in ("count", "score") else said)
        case Names(names) | Terms(_, names):
            return chance.choice(names)
        case Captions(cards):
            return chance.choice(cards).number
    return chance.choice(NAMES if kind == "name" else ["a ___ b", "___ and ___", "a duck"])
