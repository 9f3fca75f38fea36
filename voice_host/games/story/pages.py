"""Story on a seat and on the display: the top card, the colours that may follow it, and scanning."""

from dataclasses import replace
from functools import cached_property

from voice_host.engine.messages import Command, Refused, Value, say
from voice_host.engine.offers import Cue, Offer
from voice_host.games.story.art.colours import HEX, INK, shape_svg
from voice_host.games.story.art.scenes import scene_svg
from voice_host.games.story.cards import COLOURS, StoryCard
from voice_host.games.story.printing import StoryPrinter
from voice_host.games.story.seeing import StoryFinder
from voice_host.games.story.view import StoryView
from voice_host.language.wording import capitalised
from voice_host.web.card_codes import read_code, scanner
from voice_host.web.controls import Controls, Prominence
from voice_host.web.game_pages import GamePages, Stage
from voice_host.web.labels import Labels
from voice_host.web.subtitles import Subtitles
from voice_host.web.widgets import Widget, fold, text


class StoryControls(Controls[StoryView]):
    def offers(self) -> list[Offer]:
        """A player who cannot see a card's colour should meet its scanner before six buttons."""
        return sorted(super().offers(), key=lambda offer: not (offer.name == "card" and offer.asked))

    def prominence(self, offer: Offer) -> Prominence:
        ends_turn = offer.name in ("hand_over", "close") and offer.cue is Cue.OPEN
        return "main" if ends_turn else super().prominence(offer)

    def control(self, offer: Offer) -> Widget:
        scanned = offer.name in ("card", "drew") and self.now.has_deck
        return scanner(offer.name, self.labels) if scanned else super().control(offer)

    def choice(self, name: str, slot: str, value: Value, label: str) -> Widget:
        shape = f"/shape/{value}.svg" if name == "colour" else ""
        return replace(super().choice(name, slot, value, label), url=shape)

    def options(self, command: str, source: str) -> list[tuple[Value, str]] | None:
        if source == "colour":
            return [(colour, _colour_name(colour, self.labels)) for colour in COLOURS]
        return super().options(command, source)


class StoryPages(GamePages[StoryView]):
    controls = StoryControls
    draws_stage = True

    @cached_property
    def _cards(self) -> dict[int, StoryCard]:
        return {card.number: card for card in self.rules.deck.cards} if self.now.has_deck else {}

    @cached_property
    def _printer(self) -> StoryPrinter:
        return StoryPrinter(self.rules.deck)

    def ranking(self) -> dict[str, int]:
        """Those who have finished come in their order, and the others by their cards left."""
        done, counts = self.view.finishers, self.view.counts
        left = sorted((count, player) for player, count in counts.items() if player not in done)
        places = {player: len(done) + 1 + sum(other < count for other, _ in left) for count, player in left}
        return {player: place for place, player in enumerate(done, 1)} | places

    def stage(self, subtitles: Subtitles) -> Stage:
        view, card = self.view, self.view.card
        stage: Stage = {"kind": "story", "headline": self.now.question}
        if view.colour:
            stage["card"] = self._swatch(view.colour) | {
                "number": card.number if card else "",
                "description": card.text if card else "",
                "picture": f"/picture/{card.number}.svg" if card and card.scene else "",
            }
        if view.phase not in ("pack", "start"):
            stage["next"] = self.labels("fitting")
            stage["fitting"] = [self._swatch(colour) for colour in view.fitting]
            stage["stock"] = self.labels("stock", count=view.stock)
        return stage

    def picture(self, name: str) -> str | None:
        scene = next((card.scene for card in self._cards.values() if str(card.number) == name), None)
        return scene_svg(scene) if scene else None

    @staticmethod
    def shape(name: str) -> str | None:
        return shape_svg(name) if name in COLOURS else None

    def cue(self, player: str) -> str:
        return self.labels("cue-turn", phase=self.view.phase) if self.is_up(player) else ""

    def table(self, player: str) -> list[Widget]:
        card, labels = self.view.card, self.labels
        if not self.view.colour:
            return []
        colour = _colour_name(self.view.colour, labels)
        if not card:
            return [text("top", labels("top-colour", colour=colour))]
        label, shape = labels("top-card", number=card.number, colour=colour), f"/shape/{card.colour}.svg"
        top = Widget("reader", "top", label, style="card", says=self._described(card), url=shape)
        picture = Widget("picture", "picture", card.text, url=f"/picture/{card.number}.svg")
        return [picture, top] if card.scene else [top]

    def controls_of(self, player: str) -> tuple[list[Widget], list[Widget]]:
        top, folds = super().controls_of(player)
        look = fold("fold-look", self.labels("look"), scanner("look", self.labels, never_stale=True))
        return top, [look, *folds] if self.now.has_deck else folds

    def interpret(self, command: Command, player: str) -> tuple[str, Command | None]:
        if command.name != "scan":
            return "", command
        number = self._number_on(command.text("code"))
        if not (card := self._cards.get(number)):
            raise Refused("table-no-such-card", number=number, highest=max(self._cards, default=0))
        moves = {
            "drew": Command.of("drew", player=player, number=number),
            "card": Command.of("card", card=number),
        }
        # The card that did not fit is still under the camera when the stock's is due.
        again = self.view.phase == "stock" and card == self.view.shown
        return self._described(card), None if again else moves.get(command.text("purpose"))

    def _number_on(self, code: str) -> int:
        if not (sighting := self.sightings.get(code)):
            return read_code(code, self._printer, {"card": self._cards})[1]
        cards = StoryFinder(self.rules.deck, self.labels.wording.language).cards_in(sighting.faces)
        advice = self.labels("aim", aim=sighting.aim or "closer")
        if len(cards) != 1:
            raise Refused("web-one-card" if cards else "web-no-card-read", advice=advice)
        if not cards[0].sure:
            raise Refused("web-unsure-number", number=cards[0].number, advice=advice)
        return cards[0].number

    def _described(self, card: StoryCard) -> str:
        colour = _colour_name(card.colour, self.labels)
        return self.labels("story-card", number=card.number, colour=colour, text=card.text)

    def _swatch(self, colour: str) -> dict[str, object]:
        name = capitalised(_colour_name(colour, self.labels))
        return {"name": name, "shape": f"/shape/{colour}.svg", "paint": HEX[colour], "ink": INK[colour]}


def _colour_name(colour: str, labels: Labels) -> str:
    return labels.plain(say("story-colour", colour=colour))
