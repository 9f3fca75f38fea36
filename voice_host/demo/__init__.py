"""Synthetic players, who speak a game into the real recogniser."""
