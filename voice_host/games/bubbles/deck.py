"""Reads, imports and checks a Bubbles deck."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from voice_host.decks.checks import duplicates, sounding_alike, too_small
from voice_host.decks.format import DeckFile, DeckFormat, Finding, Keys
from voice_host.decks.native import Fault, Reader, Table, check_keys, text_in, texts_in
from voice_host.decks.texts import counted, quoted, tidy, with_plain_gaps
from voice_host.engine.cards import GAP
from voice_host.games.bubbles.cards import Bubble, BubblesDeck, PictureCard

if TYPE_CHECKING:
    from voice_host.decks.importing.cards import CardMaker

_BUBBLE: Keys = {"italic": (str,), "name": (str,), "gap": (str, list), "plural": (str,), "one_card": (bool,)}
_CARD: Keys = {"picture": (str,), "plural": (bool,), "forms": (dict,)}
_HAND = 7
_LAPS = 3
# The host makes these of the caption itself, so no card has to spell them out.
_DERIVED_FORMS = ("", "nom", "bare")


def _read(reader: Reader) -> BubblesDeck:
    bubbles = reader.pile("bubbles", _BUBBLE, _bubble)
    return BubblesDeck(reader.name, reader.language, bubbles, reader.pile("cards", _CARD, _picture_card))


def _bubble(number: int, entry: Table) -> Bubble:
    text = with_plain_gaps(text_in(entry, "text", needed=True))
    one_card = entry.get("one_card", False)
    if text.count(GAP) > 2 and not one_card:
        raise Fault(f"a bubble has at most two gaps, and this one has {text.count(GAP)}")
    gap = entry.get("gap", [])
    gaps = (tidy(gap),) * max(1, text.count(GAP)) if isinstance(gap, str) else texts_in(gap, "gap")
    if gaps and len(gaps) != max(1, text.count(GAP)):
        raise Fault(f"gap lists {len(gaps)} forms, but it needs one for each gap of the text")
    plural = with_plain_gaps(text_in(entry, "plural"))
    return Bubble(number, text, text_in(entry, "italic"), text_in(entry, "name"), gaps, plural, one_card)


def _picture_card(number: int, entry: Table) -> PictureCard:
    forms = entry.get("forms", {})
    if forms:
        check_keys(forms, dict.fromkeys(forms, (str,)))
        forms = {form: text_in(forms, form, needed=True) for form in forms}
    text = text_in(entry, "text", needed=True)
    return PictureCard(number, text, text_in(entry, "picture"), entry.get("plural", False), forms)


def _imported(name: str, language: str, make: "CardMaker") -> BubblesDeck:
    bubbles = make.prompts(lambda number, text, one_card: Bubble(number, text, one_card=one_card))
    return BubblesDeck(name, language, bubbles, make.answers(PictureCard))


def _shortages(deck: BubblesDeck, players: int) -> Iterator[Finding]:
    if (cards := len(deck.cards)) < _HAND * players:
        yield too_small(players, counted(cards, "card"), f"and full hands take {_HAND * players}")
    if (sides := len(deck.bubbles)) < (rounds := _LAPS * players):
        yield too_small(players, counted(sides, "bubble"), f"so some come twice in a game of {rounds} rounds")


def _check(source: DeckFile[BubblesDeck], players: int) -> Iterator[Finding]:
    yield from _gaps(source.deck.bubbles)
    yield from _swappable_words(source.deck.bubbles)
    yield from _two_card_sides(source.deck.bubbles)
    yield from duplicates(source, "bubble", source.deck.bubbles)
    yield from _forms(source.deck)
    yield from sounding_alike(source)
    yield from duplicates(source, "card", source.deck.cards)
    yield from _shortages(source.deck, players)


def _gaps(bubbles: tuple[Bubble, ...]) -> Iterator[Finding]:
    gapless = [bubble for bubble in bubbles if GAP not in bubble.text and "?" not in bubble.text]
    if len(gapless) == len(bubbles) > 3:
        yield Finding(
            gapless[0], "no bubble has a gap, so each card is read after the bubble", is_warning=True
        )
        return
    for bubble in gapless:
        message = f"bubble {bubble.number} has no gap ({GAP}) and is no question: {quoted(bubble.text)}"
        yield Finding(bubble, message)
    for bubble in bubbles:
        if bubble.plural and bubble.plural.count(GAP) != bubble.text.count(GAP):
            yield Finding(bubble, f"the plural of bubble {bubble.number} has not as many gaps as its text")


def _swappable_words(bubbles: tuple[Bubble, ...]) -> Iterator[Finding]:
    for bubble in bubbles:
        for words in filter(None, (bubble.italic, bubble.name)):
            for kind, text in (("text", bubble.text), ("plural", bubble.plural)):
                if text and words not in text:
                    yield Finding(
                        bubble, f"the {kind} of bubble {bubble.number} has no {quoted(words)} to swap"
                    )


def _two_card_sides(bubbles: tuple[Bubble, ...]) -> Iterator[Finding]:
    two_card = {bubble.number: bubble for bubble in bubbles if bubble.picks == 2}
    for back, bubble in two_card.items():
        if back % 2 == 0 and back - 1 in two_card:
            cause = f"bubbles {back - 1} and {back} share a card and both take two cards"
            yield Finding(bubble, f"{cause}, so three players can use neither side")


def _forms(deck: BubblesDeck) -> Iterator[Finding]:
    askers: dict[str, Bubble] = {}
    for bubble in deck.bubbles:
        for form in bubble.gaps:
            if form not in _DERIVED_FORMS:
                askers.setdefault(form, bubble)
    for form, asker in askers.items():
        named, lacking = f"the form {quoted(form)}", [card for card in deck.cards if form not in card.forms]
        if len(lacking) == len(deck.cards):
            yield Finding(asker, f"bubble {asker.number} asks for {named}, which is missing from every card")
            continue
        for card in lacking:
            lack = f"card {card.number}, {quoted(card.text)}, is missing {named}"
            yield Finding(card, f"{lack}, which bubble {asker.number} asks for")


FORMAT = DeckFormat[BubblesDeck](
    {"bubbles": (list,)},
    _read,
    _check,
    _shortages,
    _imported,
)
