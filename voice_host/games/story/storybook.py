"""The finished tale as one HTML page that needs nothing else."""

from collections.abc import Mapping
from functools import lru_cache
from html import escape

from voice_host.engine.messages import Argument, say
from voice_host.engine.table import Table
from voice_host.games.story.art.colours import HEX, shape_svg
from voice_host.games.story.art.scenes import scene_svg
from voice_host.games.story.cards import Scene, StoryCard, StoryDeck
from voice_host.games.story.rules.state import StoryState
from voice_host.games.story.tale import mentioned, scene_for, tidied, title_from
from voice_host.language.wording import Wording, capitalised
from voice_host.session.keepsake import KeepsakePage
from voice_host.session.keepsake_html import document

MARK = '<meta name="generator" content="Voice Host storybook">'


def storybook_page(table: Table[StoryState], tale: Mapping[int, str], wording: Wording) -> str:
    def words(key: str, **arguments: Argument) -> str:
        return escape(wording.plain(say(f"storybook-{key}", **arguments)))

    deck = table.game.deck
    cards = {card.number: card for card in deck.cards} if isinstance(deck, StoryDeck) else {}
    states = (position.state for position in table.positions)
    turns = {(s.tellings, s.turn): s.top for s in states if s.phase == "telling" and s.top}
    tellers = tuple(dict.fromkeys(teller for _, teller in turns)) or tuple(table.players)
    told_in = {telling: tidied(tale.get(telling, ""), wording.language) for telling, _ in turns}
    sections = []
    for place, ((telling, teller), top) in enumerate(turns.items(), 1):
        colour = say("story-colour", colour=top.colour)
        card = words("card" if top.number else "colour", number=top.number, colour=colour)
        text = told_in[telling]
        told = f"<p>{escape(text)}</p>" if text else f'<p class="missing">{words("nothing-caught")}</p>'
        heading = words("turn", place=place, player=teller)
        shown = cards.get(top.number) or StoryCard(
            0, top.colour, scene=scene_for(text, top.colour, place, wording.language)
        )
        sections.append(_section(shown, heading, card, told))
    winners = table.status()["winners"]
    ending = f'<p class="end">{words("the-end" if winners else "to-be-continued")}</p>'
    if isinstance(winners, list) and winners:
        ending += f"<p>{words('winner', player=winners[0])}</p>"
    title = _title(list(told_in.values()), bool(winners), wording)
    body = f"{''.join(sections)}<footer>{ending}</footer>"
    return document(
        wording.language, MARK, title, wording.plain(say("storybook-told-by", players=tellers)), body
    )


STORYBOOK = KeepsakePage(storybook_page, MARK)


def _title(texts: list[str], ended: bool, wording: Wording) -> str:
    closings = (title_from(text, wording.language) for text in reversed(texts) if ended)
    heroes = tuple(
        say("storybook-hero", character=name) for name in mentioned(texts, wording.language, "character")[:2]
    )
    return next(filter(None, closings), "") or capitalised(wording.plain(heroes or say("storybook-title")))


def _section(card: StoryCard, heading: str, card_name: str, told: str) -> str:
    picture, description = "", ""
    if card.scene:
        label = escape(card.text) or card_name
        picture = f'<div class="picture" role="img" aria-label="{label}">{_drawn(card.scene)}</div>'
    elif card.text:
        description = f'<p class="card">{escape(card.text)}</p>'
    shape = f'<span aria-hidden="true">{_inline(shape_svg(card.colour))}</span>'
    return (
        f'<section style="border-color: {HEX[card.colour]}">{picture}<div class="words"><h2>{heading}</h2>'
        f'<p class="card">{shape} {card_name}</p>{description}{told}</div></section>\n'
    )


@lru_cache(maxsize=256)
def _drawn(scene: Scene) -> str:
    return _inline(scene_svg(scene))


def _inline(svg: str) -> str:
    """HTML knows the namespace, and the page then holds no address at all."""
    return svg.replace(' xmlns="http://www.w3.org/2000/svg"', "")
