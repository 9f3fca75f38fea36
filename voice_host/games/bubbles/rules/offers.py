"""What each moment of Bubbles asks for, and what it accepts."""

from dataclasses import replace

from voice_host.engine.common_offers import QUESTIONS, newcomer, people_lists, people_offers, question
from voice_host.engine.messages import Line, Value, say
from voice_host.engine.offers import (
    AllowedCommands,
    Captions,
    Choices,
    Cue,
    Group,
    Names,
    Numbers,
    Offer,
    Words,
)
from voice_host.games.bubbles.cards import Fill, PictureCard
from voice_host.games.bubbles.rules import house_rules
from voice_host.games.bubbles.rules.box import Box
from voice_host.games.bubbles.rules.judging import winning_line
from voice_host.games.bubbles.rules.state import BubblesState

# Anything longer that starts with "use" is table talk.
_MOST_SWAP_WORDS = 4
_MOST_DICTATED_WORDS = 40
_SCORES = Numbers(range(1000))
_SKIP_ROUND = Offer("skip_round", confirm=True, unblocks=True, suggested=False)


def prompt(box: Box, state: BubblesState) -> Line:
    round_ = state.round
    judge, bubble = round_.judge, round_.bubble
    match state.phase:
        case "bubble" if not box.deck:
            example = say("say-points", points=round_.full_points, player=state.entrants[0])
            return say("bubbles-ask-points", judge=judge, round=state.number, example=example)
        case "bubble":
            key = "bubbles-ask-draw" if box.options.phones else "bubbles-ask-bubble"
            return say(key, judge=judge, round=state.number)
        case "sides":
            return say("bubbles-ask-side", judge=judge)
        case "cards" if round_.laid:
            return say("bubbles-waiting-for", players=state.awaited)
        case "swap" if bubble and bubble.italic:
            return say("bubbles-ask-swap", judge=judge, words=bubble.italic)
        case "swap" if bubble:
            return say("bubbles-ask-name", judge=judge, name=bubble.name, player=state.entrants[0])
        case "cards" if box.options.phones:
            return say("bubbles-ask-phones")
        case "cards" if round_.cards:
            return say("bubbles-ask-next-card", left=len(state.entrants) - len(round_.cards))
        case "cards" if state.computer in state.entrants:
            return say("bubbles-ask-cards-with-computer", judge=judge)
        case "cards":
            return say("bubbles-ask-cards" if box.deck else "bubbles-ask-dictation", judge=judge)
        case "verdict" if round_.must_split:
            return say("bubbles-ask-pair", judge=judge)
        case "verdict" if state.number == 2 and not box.options.phones:
            return say("bubbles-ask-verdict-and-owner", judge=judge, player=state.entrants[0])
        case "verdict":
            key = "bubbles-ask-verdict-or-split" if round_.may_split else "bubbles-ask-verdict"
            return say(key, judge=judge)
        case "owner" if len(round_.verdict) == 2:
            return say("bubbles-ask-owner-of", place=round_.verdict[len(round_.owners)])
        case "owner":
            return say("bubbles-ask-owner", player=state.entrants[0])
        case "waiting":
            return say("bubbles-waiting", example=say("say-join", newcomer=newcomer(state.players)))
    return say("table-thanks")


def likely_lines(state: BubblesState) -> tuple[Line, ...]:
    round_ = state.round
    lines = [say("bubbles-text", text=Fill(side)) for side in round_.sides]
    if state.phase == "bubble":
        lines.append(say("bubbles-side", side=1, text=""))
    elif state.phase in ("swap", "cards"):
        key = "bubbles-fill" if state.lap == 1 else "bubbles-fill-settled"
        lines.append(say(key, place=len(round_.cards) + 1, text=""))
    elif state.phase == "verdict":
        lines += [winning_line(state, place) for place in round_.places]
    for player in state.entrants:
        award = say("bubbles-points-to", points=round_.full_points, player=player)
        lines.append(say("bubbles-scored", awards=(award,)))
    return tuple(lines)


def allowed(box: Box, state: BubblesState) -> AllowedCommands:
    people, lists = people_offers(state.players), {**people_lists(state.players), "score": _SCORES}
    mending = _score_offers(state) if state.players else []
    if state.phase == "finished":
        return AllowedCommands((*QUESTIONS, *mending, _on_request("extra_lap", state)), lists)
    computer = [] if state.computer else [_on_request("computer", state)]
    if state.phase == "waiting":
        awaited = (replace(offer, cue=Cue.OPEN) for offer in (people[0], *computer))
        return AllowedCommands((*awaited, *people[1:], *QUESTIONS, *mending), lists)
    moves = [*_bubble_offers(box, state), *_card_offers(box, state), *_judging_offers(box, state)]
    moves += [*mending, *computer, *_length_offers(state), *_house_offers(box, state)]
    # A judge who is past the last card cannot know that the host has missed one.
    early = ("verdict",) if state.phase == "cards" and len(state.round.cards) > 1 else ()
    return AllowedCommands((*moves, *QUESTIONS, *people, _SKIP_ROUND), _lists(box, state), early=early)


def _on_request(command: str, state: BubblesState, *fields: tuple[str, str]) -> Offer:
    """A command that is there for whoever asks. Help leaves it to the manual."""
    example = {"player": next(iter(state.players), "")}
    return Offer(command, fields=fields, example=example, group=Group.TABLE, suggested=False)


def _score_offers(state: BubblesState) -> list[Offer]:
    """One form is enough for a seat."""
    by_difference = (_on_request(name, state, ("player", "player")) for name in ("add_points", "take_points"))
    return [
        _on_request("set_score", state, ("player", "player"), ("points", "score")),
        *(replace(offer, has_control=False) for offer in by_difference),
    ]


def _length_offers(state: BubblesState) -> list[Offer]:
    return [
        question("rounds_left", suggested=False),
        _on_request("score_limit", state, ("amount", "score")),
        _on_request("last_round", state),
        _on_request("extra_lap", state),
    ]


def _house_offers(box: Box, state: BubblesState) -> list[Offer]:
    chosen, phones = state.house_rules, box.options.phones
    offers = [_on_request(rule, state) for rule in house_rules.OPTIONAL if rule not in chosen]
    if state.phase in ("sides", "swap", "cards"):
        offers.append(Offer("skip_bubble", by=state.round.judge, suggested=False))
    if "trading" in chosen and phones:
        offers.append(
            Offer("trade_card", Cue.SEAT, fields=(("card", "card"),), about_self=True, has_control=False)
        )
    elif "trading" in chosen:
        example = {"player": state.entrants[0]}
        offers.append(Offer("trade", fields=(("player", "player"),), example=example, about_self=True))
    if "blanks" in chosen and phones and state.phase == "cards":
        offers.append(Offer("write_blank", Cue.SEAT, fields=(("caption", "blank"),), about_self=True))
    return offers


def _bubble_offers(box: Box, state: BubblesState) -> list[Offer]:
    round_ = state.round
    if round_.cards or round_.laid:
        return []
    judge, first = round_.judge, state.phase == "bubble"
    # Once a bubble is chosen, another one is a correction.
    cue = Cue.OPEN if first else Cue.WAKE
    offers = []
    if state.phase == "sides":
        offers.append(Offer("side", Cue.OPEN, True, (("side", "side"),), by=judge))
    if round_.bubble and round_.bubble.swappable:
        asked = state.phase == "swap"
        fields = (("words", "swap" if round_.bubble.italic else "player"),)
        example = {"player": state.entrants[0]}
        offers.append(Offer("swap", Cue.OPEN if asked else Cue.WAKE, asked, fields, example, judge))
        if asked:
            offers.append(Offer("keep", Cue.OPEN, True, by=judge))
    if box.deck:
        fields = (("bubble", "bubble"),)
        named = Offer("bubble", cue, first, fields, {"number": next(iter(box.bubbles), 1)}, judge)
        offers += [Offer("draw", cue, first, by=judge), named]
    return [*offers, _dictation("dictate_bubble", Cue.WAKE if box.deck else cue, judge)]


def _dictation(command: str, cue: Cue, judge: str) -> Offer:
    return Offer(command, cue, fields=(("text", "dictation"),), by=judge, suggested=False)


def _card_offers(box: Box, state: BubblesState) -> list[Offer]:
    round_ = state.round
    judge, laying = round_.judge, state.phase in ("swap", "cards")
    offers = []
    if box.options.phones:
        # Cards wait until the judge has swapped the words or kept them.
        if state.phase == "cards":
            offers.append(
                Offer("lay", Cue.SEAT, fields=(("card", "card"),), about_self=True, has_control=False)
            )
        return [*offers, Offer("all_cards", Cue.OPEN, by=judge)] if laying and round_.laid else offers
    if laying or (state.phase == "verdict" and len(round_.cards) < len(round_.entrants)):
        cue = Cue.OPEN if laying or state.may_have_leavers_card else Cue.WAKE
        if box.deck:
            example = {"number": next(iter(box.cards), 1)}
            named = Offer("cards", cue, state.phase == "cards", (("card", "card"),), example, judge)
            offers.append(replace(named, hearing_tip=say("bubbles-try-caption")))
        offers.append(_dictation("dictate_card", Cue.WAKE if box.deck else cue, judge))
        if box.deck:
            chosen = "blanks" in state.house_rules
            offers.append(
                replace(_dictation("blank_card", cue, judge), group=Group.MOVE if chosen else Group.TABLE)
            )
    if laying and round_.cards:
        offers.append(Offer("all_cards", Cue.OPEN, True, by=judge))
    if round_.cards and not round_.owners:
        offers.append(Offer("wrong_card", asked=state.phase != "owner", by=judge))
    if round_.cards and box.deck and not round_.verdict:
        fields = (("place", "place"), ("card", "card"))
        offers.append(Offer("replace_card", fields=fields, by=judge, has_control=False, suggested=False))
    return offers


def _judging_offers(box: Box, state: BubblesState) -> list[Offer]:
    round_ = state.round
    judge, asked = round_.judge, state.phase == "verdict"
    first, second = state.entrants[:2]
    offers = []
    if state.phase == "owner":
        unnamed = next(player for player in state.entrants if player not in round_.owners)
        offers.append(
            Offer("owner", Cue.OPEN, True, (("player", "player"),), {"player": unnamed}, judge, True)
        )
    if state.phase in ("verdict", "owner") and not round_.owners:
        best, *others = round_.places
        if not round_.must_split:
            offers.append(Offer("verdict", Cue.OPEN, asked, (("best", "place"),), {"best": best}, judge))
        if round_.may_split and others:
            fields = (("best", "place"), ("second", "place"))
            example = {"best": best, "second": others[0]}
            offers.append(Offer("split", Cue.OPEN, asked and round_.must_split, fields, example, judge))
        # A judge who pauses in the middle of a split has been taken to name one winner.
        if round_.may_split and others and len(round_.verdict) == 1:
            example = {"second": next(place for place in round_.places if place not in round_.verdict)}
            offers.append(Offer("runner_up", Cue.OPEN, False, (("second", "place"),), example, judge))
    if round_.cards:
        offers.append(question("read_all", Cue.OPEN, asked))
        offers.append(question("read_one", Cue.OPEN, fields=(("place", "place"),)))
    elif round_.sides:
        offers.append(question("read_all", Cue.OPEN, True))
    if round_.bubble or round_.sides:
        offers.append(question("read_bubble"))
    winner = (("player", "player"),)
    if not box.deck and not round_.cards:
        offers.append(Offer("owner", Cue.OPEN, fields=winner, example={"player": first}, by=judge))
    if not round_.must_split and (state.phase == "owner" or not box.deck):
        offers.append(Offer("winner", Cue.OPEN, fields=winner, example={"player": first}, by=judge))
    amount = 0 if round_.must_split else round_.full_points
    points: dict[str, Value] = {"points": amount, "player": first, "second": second}
    fields = (("points", "points"), ("player", "player"))
    return [*offers, Offer("points", Cue.OPEN, fields=fields, example=points, by=judge)]


def _lists(box: Box, state: BubblesState) -> dict[str, Choices]:
    round_ = state.round
    # A leaver can still be named as a card's owner.
    known = tuple(dict.fromkeys((*state.players, *round_.entrants)))
    lists: dict[str, Choices] = {
        **box.lists,
        **people_lists(state.players),
        "player": Names(known),
        "points": Numbers((1, 2, 3)),
        "side": Numbers((1, 2)),
        "score": _SCORES,
        "blank": Words(house_rules.MOST_BLANK_WORDS),
        "dictation": Words(_MOST_DICTATED_WORDS),
    }
    if round_.bubble and round_.bubble.italic:
        lists["swap"] = Words(_MOST_SWAP_WORDS)
    return lists | _played_lists(round_.cards)


def _played_lists(cards: tuple[PictureCard, ...]) -> dict[str, Choices]:
    places = tuple(range(1, len(cards) + 1))
    return {
        "place": Numbers(places),
        "played": Captions(cards, places),
        "played_card": Numbers(tuple(card.number for card in cards), places),
    }
