"""What `decks check` looks for: things that load, but would trip up a game."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from voice_host.decks.source import DeckFile, Pile, Place
from voice_host.decks.texts import counted, quoted, wording
from voice_host.engine.cards import GAP
from voice_host.games.bubbles.cards import Bubble, BubblesDeck, PictureCard
from voice_host.games.registry import Deck
from voice_host.games.story.cards import COLOURS, StoryCard, StoryDeck
from voice_host.grammar.sounds import alike_pairs

USUAL_PLAYERS = 4
_HAND = 7
_LAPS = 3
# The host makes these of the caption itself, so no card has to spell them out.
_DERIVED_FORMS = ("", "nom", "bare")


@dataclass(frozen=True, slots=True)
class Finding:
    place: Place
    message: str
    # A warning may be just what the deck's author meant.
    is_warning: bool = False


def check_deck(source: DeckFile, players: int) -> list[Finding]:
    deck = source.deck
    findings = [
        Finding(left.place(), f"{quoted(left.text)} is skipped because {left.reason}", is_warning=True)
        for left in source.skipped
    ]
    findings += [
        Finding(left.place(), f"{quoted(left.text)} is a duplicate, and is played only once", is_warning=True)
        for left in source.repeats
    ]
    if isinstance(deck, BubblesDeck):
        findings += _gaps(source, deck)
        findings += _swappable_words(source, deck)
        findings += _two_card_sides(source, deck)
        findings += _duplicates(source, "bubbles", deck.bubbles)
        findings += _forms(source, deck)
        findings += _sounding_alike(source, deck)
    else:
        findings += _story_gaps(source, deck)
    findings += _duplicates(source, "cards", deck.cards)
    findings += [Finding(Place(source.file), lack, is_warning=True) for lack in shortages(deck, players)]
    return findings


def shortages(deck: Deck, players: int) -> Iterator[str]:
    """In what ways the deck is too small for a table of so many."""
    too_small = f"the deck is too small for {players} players"
    cards = counted(len(deck.cards), "card")
    if isinstance(deck, StoryDeck):
        if len(deck.cards) < 2 * players:
            yield f"{too_small}: it has {cards}, and dealing one to each takes {2 * players}"
        return
    if len(deck.cards) < _HAND * players:
        yield f"{too_small}: it has {cards}, and full hands take {_HAND * players}"
    if len(deck.bubbles) < _LAPS * players:
        bubbles = counted(len(deck.bubbles), "bubble")
        yield f"{too_small}: it has {bubbles}, so some come twice in a game of {_LAPS * players} rounds"


def _gaps(source: DeckFile, deck: BubblesDeck) -> Iterator[Finding]:
    gapless = [bubble for bubble in deck.bubbles if GAP not in bubble.text and "?" not in bubble.text]
    if len(gapless) == len(deck.bubbles) > 3:
        message = "no bubble has a gap, so each card is read after the bubble"
        yield Finding(source.place_of("bubbles", gapless[0].number), message, is_warning=True)
        return
    for bubble in gapless:
        message = f"bubble {bubble.number} has no gap ({GAP}) and is no question: {quoted(bubble.text)}"
        yield Finding(source.place_of("bubbles", bubble.number), message)
    for bubble in deck.bubbles:
        if bubble.plural and bubble.plural.count(GAP) != bubble.text.count(GAP):
            message = f"the plural of bubble {bubble.number} has not as many gaps as its text"
            yield Finding(source.place_of("bubbles", bubble.number), message)


def _swappable_words(source: DeckFile, deck: BubblesDeck) -> Iterator[Finding]:
    for bubble in deck.bubbles:
        for words in filter(None, (bubble.italic, bubble.name)):
            for kind, text in (("text", bubble.text), ("plural", bubble.plural)):
                if text and words not in text:
                    message = f"the {kind} of bubble {bubble.number} has no {quoted(words)} to swap"
                    yield Finding(source.place_of("bubbles", bubble.number), message)


def _two_card_sides(source: DeckFile, deck: BubblesDeck) -> Iterator[Finding]:
    two_card = {bubble.number for bubble in deck.bubbles if bubble.picks == 2}
    for back in sorted(two_card):
        if back % 2 == 0 and back - 1 in two_card:
            yield Finding(
                source.place_of("bubbles", back),
                f"bubbles {back - 1} and {back} share a card and both take two cards, "
                "so three players can use neither side",
            )


def _duplicates(
    source: DeckFile, pile: Pile, cards: Sequence[Bubble | PictureCard | StoryCard]
) -> Iterator[Finding]:
    noun = pile.removesuffix("s")
    firsts: dict[str, int] = {}
    for card in cards:
        first = firsts.setdefault(wording(card.text), card.number)
        if card.text and first != card.number:
            yield Finding(
                source.place_of(pile, card.number),
                f"{noun} {card.number} is a duplicate of {noun} {first} "
                f"({source.place_of(pile, first).spot}): {quoted(card.text)}",
            )


def _forms(source: DeckFile, deck: BubblesDeck) -> Iterator[Finding]:
    askers: dict[str, int] = {}
    for bubble in deck.bubbles:
        for form in bubble.gaps:
            if form not in _DERIVED_FORMS:
                askers.setdefault(form, bubble.number)
    holders = Counter(form for card in deck.cards for form in card.forms)
    for form, asker in askers.items():
        if not holders[form]:
            message = f"bubble {asker} asks for the form {quoted(form)}, which is missing from every card"
            yield Finding(source.place_of("bubbles", asker), message)
            continue
        for card in deck.cards:
            if form not in card.forms:
                yield Finding(
                    source.place_of("cards", card.number),
                    f"card {card.number}, {quoted(card.text)}, is missing the form {quoted(form)}, "
                    f"which bubble {asker} asks for",
                )


def _sounding_alike(source: DeckFile, deck: BubblesDeck) -> Iterator[Finding]:
    for earlier, later in alike_pairs([card.text for card in deck.cards], deck.language):
        first, second = deck.cards[earlier], deck.cards[later]
        if wording(first.text) != wording(second.text):
            yield Finding(
                source.place_of("cards", second.number),
                f"cards {first.number} ({source.place_of('cards', first.number).spot}) and {second.number} "
                f"sound alike: {quoted(first.text)} and {quoted(second.text)}",
                is_warning=True,
            )


def _story_gaps(source: DeckFile, deck: StoryDeck) -> Iterator[Finding]:
    for card in deck.cards:
        if not card.text:
            message = f"card {card.number} has no description for the host to read"
            yield Finding(source.place_of("cards", card.number), message, is_warning=True)
    present = {card.colour for card in deck.cards}
    if missing := [colour for colour in COLOURS if colour not in present]:
        yield Finding(Place(source.file), f"no card is {' or '.join(missing)}", is_warning=True)
