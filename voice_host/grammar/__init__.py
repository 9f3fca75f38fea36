"""Sentence templates as a graph that is walked letter by letter.

Typed lines and both recognisers walk the same graph, so they cannot disagree about a meaning, and a
grammar of millions of sentences is never listed.
"""
