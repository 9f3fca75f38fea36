"""The commands that all games share."""

from collections.abc import Sequence
from functools import partial

from voice_host.engine.offers import Choices, Group, Names, Offer, Words

MOST_NAME_WORDS = 3
question = partial(Offer, group=Group.QUESTION)

# A game answers these at any time, also while it is paused.
QUESTIONS = (
    question("score", help_rank=3),
    question("turn", suggested=False),
    RULES := question("rules", help_rank=4),
)
UNDO = Offer("undo", group=Group.TABLE, help_rank=2)
PAUSE = Offer("pause", group=Group.TABLE, help_rank=5)
CONTINUE = Offer("continue", help_rank=6)
ADDRESS = question("address", help_rank=8)
END = Offer("end", group=Group.TABLE, help_rank=10)
# The host answers these itself, in any game and before one.
TALK_OFFERS = (
    question("help", suggested=False),
    question("repeat", help_rank=1),
    *(Offer(name, group=Group.VOICE, suggested=False) for name in ("stop", "faster")),
    Offer("slower", group=Group.VOICE, help_rank=9),
    *(Offer(name, group=Group.VOICE, suggested=False) for name in ("louder", "quieter", "less", "more")),
    Offer("quit", group=Group.TABLE, confirm=True, suggested=False),
)
# It withdraws a question of the host's.
CANCEL = Offer("cancel", group=Group.VOICE, has_control=False, suggested=False)
# These concern the host itself, and no game.
HOSTS_OWN = frozenset(offer.name for offer in (*TALK_OFFERS, CANCEL))
YES_OR_NO = (Offer("yes", asked=True), Offer("no", asked=True))


def newcomer(players: Sequence[str]) -> str:
    """A name for an example, which nobody at the table has."""
    taken = {player.casefold() for player in players}
    return next((name for name in ("Dora", "Emil", "Greta", "Hugo") if name.casefold() not in taken), "Ida")


def people_offers(players: Sequence[str]) -> tuple[Offer, ...]:
    join = Offer(
        "join",
        fields=(("player", "name"),),
        example={"newcomer": newcomer(players)},
        group=Group.TABLE,
        help_rank=7,
    )
    return (join, leave_offer(players), rename_offer(players)) if players else (join,)


def leave_offer(players: Sequence[str]) -> Offer:
    return Offer(
        "leave",
        fields=(("player", "player"),),
        example={"player": players[-1]},
        about_self=True,
        group=Group.TABLE,
        confirm=True,
        suggested=False,
    )


def rename_offer(players: Sequence[str]) -> Offer:
    fields = (("player", "player"), ("to", "name"))
    return Offer("rename", fields=fields, example={"player": players[-1]}, group=Group.TABLE, suggested=False)


def people_lists(players: Sequence[str]) -> dict[str, Choices]:
    return {"player": Names(tuple(players)), "name": Words(MOST_NAME_WORDS)}
