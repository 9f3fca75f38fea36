"""What is printed on the cards. Saves store these fields, so a new one needs a default."""

from dataclasses import dataclass

# The paint wheel: a colour may be followed by itself and by its two neighbours.
COLOURS = ("red", "orange", "yellow", "green", "blue", "purple")
CHARACTERS = ("ladybird", "larva", "aphid", "ant", "bee", "wasp")


def associated_colours(colour: str) -> tuple[str, str]:
    place = COLOURS.index(colour)
    return COLOURS[place - 1], COLOURS[(place + 1) % len(COLOURS)]


@dataclass(frozen=True, slots=True)
class Scene:
    characters: tuple[str, ...] = ()
    props: tuple[str, ...] = ()
    setting: str = ""


@dataclass(frozen=True, slots=True)
class StoryCard:
    number: int
    colour: str
    # The picture, described in a sentence.
    text: str = ""
    scene: Scene | None = None


@dataclass(frozen=True, slots=True)
class StoryDeck:
    name: str
    language: str
    cards: tuple[StoryCard, ...]
