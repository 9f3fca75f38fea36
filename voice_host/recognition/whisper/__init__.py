"""Whisper, held to the sentences that the moment expects."""
