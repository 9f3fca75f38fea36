"""Keeping the host's own voice out of what it hears.

Time here is a position on the microphone's clock, in samples at `SAMPLE_RATE`.
"""
