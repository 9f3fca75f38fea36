"""Reads decks that other tools and people have made, finding the format by content."""
