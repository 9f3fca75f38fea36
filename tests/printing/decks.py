"""Small decks to print."""

from voice_host.cli.games import GAMES
from voice_host.games.bubbles.cards import Bubble, BubblesDeck, PictureCard
from voice_host.games.story.cards import COLOURS, StoryCard, StoryDeck
from voice_host.printing import braille, pdf, selection
from voice_host.printing.codes import code_text


def printer(deck):
    return next(game for game in GAMES.values() if game.deck_type is type(deck)).printer()(deck)


def print_cards(deck, *options, **named):
    return pdf.print_cards(printer(deck), *options, **named)


def print_stickers(deck, *options):
    return pdf.print_stickers(printer(deck), *options)


def braille_labels(deck, *options, **named):
    return braille.braille_labels(printer(deck), *options, **named)


def choose(deck, cards=None, bubbles=None):
    numbers = {pile: given for pile, given in (("bubbles", bubbles), ("cards", cards)) if given is not None}
    return selection.choose(printer(deck), "sample", numbers).deck


def code_of(card, language="en"):
    deck = story_deck([], language) if isinstance(card, StoryCard) else bubbles_deck(language=language)
    return code_text(printer(deck).label(card))


def bubbles_deck(bubbles=(), cards=(), language="en", picture="🦙"):
    """Texts are numbered from 1. A whole card may stand in for a text."""
    return BubblesDeck(
        "sample",
        language,
        tuple(Bubble(n, each) if isinstance(each, str) else each for n, each in enumerate(bubbles, 1)),
        tuple(PictureCard(n, text, picture) for n, text in enumerate(cards, 1)),
    )


def story_deck(texts, language="en"):
    """One card for each text, in the order of the colours and without a scene."""
    cards = (StoryCard(index + 1, COLOURS[index % 6], text) for index, text in enumerate(texts))
    return StoryDeck("sample", language, tuple(cards))


def chosen_cards_pdf(deck, cards=(), bubbles=()):
    """Just these cards on A4: fronts on the odd pages, and backs and even bubbles on the even ones."""
    lists = (",".join(map(str, numbers)) or None for numbers in (cards, bubbles))
    return print_cards(choose(deck, *lists), extras=False).pdf
