"""Bubbles."""
