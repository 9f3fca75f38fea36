"""Fetching and finding the speech models."""
