"""Reads, imports and checks a Story deck."""

from collections.abc import Iterator
from functools import partial

from voice_host.decks.checks import duplicates, too_small
from voice_host.decks.format import DeckFile, DeckFormat, Finding, Keys
from voice_host.decks.loading import built_in_decks, open_deck
from voice_host.decks.native import Fault, Reader, Table, check_keys, text_in, texts_in
from voice_host.decks.texts import counted, quoted
from voice_host.games.story.cards import COLOURS, Scene, StoryCard, StoryDeck

_CARD: Keys = {"colour": (str,), "scene": (dict,)}
_SCENE: Keys = {"characters": (list,), "props": (list,), "setting": (str,)}


def _read(reader: Reader) -> StoryDeck:
    pictures = {}
    if (name := reader.table.get("pictures")) is not None:
        lender = open_deck(name, reader.formats).deck if name in built_in_decks() else None
        if not isinstance(lender, StoryDeck):
            raise Fault(f"pictures must name a built-in story deck, not {name!r}", "pictures")
        pictures = {card.number: card for card in lender.cards}
    return StoryDeck(reader.name, reader.language, reader.pile("cards", _CARD, partial(_card, pictures)))


def _card(pictures: dict[int, StoryCard], number: int, entry: Table) -> StoryCard:
    borrowed = pictures.get(number, StoryCard(number, ""))
    colour, scene = entry.get("colour", borrowed.colour).casefold(), borrowed.scene
    if colour not in COLOURS:
        given = f", not {colour!r}" if colour else ""
        raise Fault(f"card {number} needs a colour: one of {', '.join(COLOURS)}{given}")
    if (table := entry.get("scene")) is not None:
        check_keys(table, _SCENE)
        characters, props = (texts_in(table.get(key, []), key) for key in ("characters", "props"))
        scene = Scene(characters, props, text_in(table, "setting"))
    return StoryCard(number, colour, text_in(entry, "text"), scene)


def _shortages(deck: StoryDeck, players: int) -> Iterator[Finding]:
    if (cards := len(deck.cards)) < 2 * players:
        yield too_small(players, counted(cards, "card"), f"and dealing one to each takes {2 * players}")


def _check(source: DeckFile[StoryDeck], players: int) -> Iterator[Finding]:
    # Only here, since a game should start without the drawings.
    from voice_host.games.story.art.scenes import unknown_words

    cards, warning = source.deck.cards, partial(Finding, is_warning=True)
    for card in cards:
        if not card.text:
            yield warning(card, f"card {card.number} has no description for the host to read")
    if missing := [colour for colour in COLOURS if all(card.colour != colour for card in cards)]:
        yield warning(None, f"no card is {' or '.join(missing)}")
    yield from duplicates(source, "card", cards)
    yield from _shortages(source.deck, players)
    for card in cards:
        for word in unknown_words(card.scene) if card.scene else ():
            yield warning(card, f"nothing is drawn for {quoted(word)} in the scene of card {card.number}")


FORMAT = DeckFormat[StoryDeck](
    {"pictures": (str,)},
    _read,
    _check,
    _shortages,
    lambda name, language, make: StoryDeck(name, language, make.coloured(StoryCard)),
    coloured=True,
)
