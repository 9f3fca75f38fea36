"""Composes a scene's drawings into one picture."""

from voice_host.rules.cards import Scene

_BLANK = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 400"></svg>'


def scene_svg(scene: Scene) -> str:
    return _BLANK


def character_svg(name: str) -> str:
    return _BLANK
