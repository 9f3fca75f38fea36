"""What each moment of Story asks for, and what it accepts."""

from dataclasses import replace

from voice_host.engine.common_offers import QUESTIONS, people_lists, people_offers, question
from voice_host.engine.messages import Either, Line, Value, say
from voice_host.engine.offers import IGNORE, AllowedCommands, Cue, Numbers, Offer, Telling, Terms, Words
from voice_host.games.story.cards import CHARACTERS, COLOURS
from voice_host.games.story.options import LARGEST_PACK
from voice_host.games.story.rules.state import FEWEST_PLAYERS, StoryState
from voice_host.games.story.rules.turns import colour_name

_MOST_CLOSING_WORDS = 60
_QUESTIONS = (
    *QUESTIONS,
    question("colours"),
    question("tip"),
    question("character", fields=(("character", "character"),)),
)


def fitting(state: StoryState) -> Line:
    if state.fitting == COLOURS:
        return say("story-any-colour")
    return say("story-these-colours", colours=Either(tuple(map(colour_name, state.fitting))))


def prompt(state: StoryState, by_number: bool) -> Line:
    player = state.turn
    match state.phase:
        case "pack":
            return say("story-ask-pack")
        case "start" | "waiting" if len(state.players) < FEWEST_PLAYERS:
            return say("story-waiting")
        case "start":
            asked = next(name for name in state.drawing if name not in state.drawn)
            opening = not state.drawn and state.drawing == state.players
            return say("story-ask-draws" if opening else "story-ask-draw", player=asked)
        case "pile" if not state.top:
            return say("story-ask-first-card" if by_number else "story-ask-first-colour", player=player)
        case "pile":
            key = "story-ask-last-card" if state.hands[player] == 1 else "story-ask-card"
            return say(key, player=player, colours=fitting(state))
        case "stock":
            return say("story-ask-stock", player=player)
        case "telling" if state.on_last_card:
            return say("story-try-again" if state.misses else "story-tell-ending", player=player)
        case "telling":
            return say("story-tell-first" if state.tellings == 1 else "story-tell", player=player)
        case "check":
            return say("story-ask-phrase", player=player)
        case "won":
            return say("story-offer-twist")
    return say("table-thanks")


def allowed(state: StoryState, card_numbers: tuple[int, ...], gentle: bool) -> AllowedCommands:
    lists = people_lists(state.players)
    lists |= {
        "colour": Terms("colour", COLOURS),
        "character": Terms("character", CHARACTERS),
        "card": Numbers(card_numbers),
        "number": Numbers(card_numbers if card_numbers else range(1, LARGEST_PACK + 1)),
        "count": Numbers(range(min(state.pack, LARGEST_PACK) + 1)),
        "ending": Words(_MOST_CLOSING_WORDS),
    }
    if state.phase == "finished":
        return AllowedCommands(_QUESTIONS, lists)
    if state.phase == "won":
        return AllowedCommands((Offer("twist", Cue.OPEN, True), *_QUESTIONS), lists)
    offers = [*_turn_offers(state, card_numbers), *_QUESTIONS, *people_offers(state.players)]
    if card_numbers and state.shown:
        offers.append(question("describe"))
    if state.turn:
        example = {"player": state.turn}
        offers.append(Offer("count", fields=(("player", "player"), ("count", "count")), example=example))
        if not gentle:
            offers.append(Offer("penalty", fields=(("player", "player"),), example=example))
    allowed = AllowedCommands(
        tuple(offers), lists, key={"telling": "hand_over", "check": "yes"}.get(state.phase, "")
    )
    if state.phase != "telling" or not state.top:
        return allowed
    # In a story, "the old grey wasp joins" is no newcomer.
    telling = Telling(state.tellings, state.turn)
    return replace(allowed, lists=lists | {"name": Words(1)}, telling=telling)


def _turn_offers(state: StoryState, card_numbers: tuple[int, ...]) -> list[Offer]:
    player = state.turn
    closing = (
        [Offer("close", Cue.OPEN, by=player), Offer(IGNORE, Cue.OPEN, has_control=False)]
        if state.on_last_card
        else []
    )
    if closing:
        # Recognisers hear small children badly, so anyone may say that they have said it.
        closing.append(
            Offer("has_won", Cue.OPEN, False, (("player", "player"),), {"player": player}, has_control=False)
        )
    match state.phase:
        case "pack":
            return [Offer("pack", Cue.OPEN, True, (("pack", "number"),))]
        case "start" if len(state.players) >= FEWEST_PLAYERS:
            example: dict[str, Value] = {
                "player": state.drawing[0],
                "number": next(iter(card_numbers[-1:]), 32),
            }
            fields = (("player", "player"), ("number", "number"))
            return [
                Offer("drew", Cue.OPEN, True, fields, example, about_self=True),
                Offer("starts", Cue.OPEN, False, fields[:1], example),
            ]
        case "pile" | "stock":
            colour = Offer(
                "colour", Cue.OPEN, True, (("colour", "colour"),), {"colour": state.fitting[0]}, player
            )
            example = {"number": next(iter(card_numbers), 0)}
            card = (
                [Offer("card", Cue.OPEN, True, (("card", "card"),), example, player)] if card_numbers else []
            )
            misfit = [] if state.fitting == COLOURS else [Offer("misfit", Cue.OPEN, True, by=player)]
            return [colour, *card, *misfit]
        case "telling":
            turn = [Offer("hand_over", Cue.OPEN, by=player), Offer("stuck", Cue.OPEN, by=player)]
            other = Offer("other_ending", Cue.OPEN, by=player, has_control=False, suggested=False)
            return [*closing, *turn, *([other] if closing else []), question("hint")]
        case "check":
            return [Offer("yes", asked=True), Offer("no", asked=True), *closing]
    return []
