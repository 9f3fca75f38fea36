"""Either game's deck."""

from voice_host.games.bubbles.cards import BubblesDeck
from voice_host.games.story.cards import StoryDeck

Deck = BubblesDeck | StoryDeck
