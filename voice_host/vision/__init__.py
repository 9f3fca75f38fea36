"""Reads cards from a picture. It knows no game, and keeps no picture.

`photo`, `codes`, `matching` and `advice` work on any install. The rest needs the `camera` extra, so only
`look` imports it, when it is first needed.
"""
