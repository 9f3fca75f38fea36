"""Small decks to print."""

from voice_host.games.bubbles.cards import Bubble, BubblesDeck, PictureCard
from voice_host.games.story.cards import COLOURS, StoryCard, StoryDeck
from voice_host.printing.pdf import print_cards
from voice_host.printing.selection import choose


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
