"""`voice-host see`: what the host would make of a photo."""

import argparse
import json
import logging
import sys
from pathlib import Path

from voice_host.cli.games import GAMES, open_deck
from voice_host.errors import UserError
from voice_host.language.facts import languages
from voice_host.vision.cards import CardFinder
from voice_host.vision.extra import HOW_TO_INSTALL, can_read_words
from voice_host.vision.look import look, open_file

_log = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("photos", nargs="+", metavar="PHOTO", help="JPEG, PNG or WebP")
    add("--deck", required=True, metavar="NAME|FILE|none", help="none: a box that the host does not know")
    add("--language", type=str.lower, choices=languages(), help="of the cards; by default the deck's, or en")


def run(arguments: argparse.Namespace) -> int:
    finder, status = _finder(arguments.deck, arguments.language or "en"), 0
    if not can_read_words():
        lack = f"The text reader is not installed, so only codes can be read. {HOW_TO_INSTALL}"
        if not finder.deck:
            raise UserError(lack)
        sys.stderr.write(f"voice-host: {lack}\n")
    for photo in arguments.photos:
        try:
            picture = open_file(Path(photo))
        except UserError as error:
            sys.stderr.write(f"voice-host: {error}\n")
            status = 1
            continue
        faces = look(picture)
        for face in faces:
            kind = "a prompt" if face.is_prompt else "a card" if face.code or face.like_a_card else "no card"
            _log.debug(
                "%s: %r, unsure of %s. %s", kind, str(face.code or face.text), face.unsure_words, face.doubt
            )
        for card in finder.cards_in(faces):
            line = {"source": photo, "card": card.number or None, "text": card.text, "sure": card.sure}
            print(json.dumps(line), flush=True)
    return status


def _finder(name: str, language: str) -> CardFinder:
    source = None if name.lower() == "none" else open_deck(name)
    game = GAMES[source.game] if source else next(game for game in GAMES.values() if game.card_finder)
    if not game.card_finder:
        raise UserError(f"{name}: the cards of this game cannot be read from a photo.")
    return game.card_finder()(source and source.deck, language)
