"""Finds, reads, writes and imports decks. Each game says what its own decks hold, in a `DeckFormat`."""
