"""Decks and saves on disk."""
