"""Hearing and speaking. Nothing here knows a game."""
