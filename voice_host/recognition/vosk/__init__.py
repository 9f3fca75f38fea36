"""Vosk, steered towards the expected sentences and checked against itself."""
