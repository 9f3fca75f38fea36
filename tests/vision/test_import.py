"""`decks import` from photos."""

from tests.evening import Evening
from tests.vision.photos import bubble, on_table, unknown
from voice_host.cli import main
from voice_host.cli.games import load_deck

CAPTIONS = ("a moth in a minibus", "the last clean spoon", "a wet dog")


def test_a_box_is_learnt_from_photos_and_its_cards_can_be_named(tmp_path, capsys):
    cards, bubbles, deck = (tmp_path / name for name in ("cards.jpg", "bubbles.jpg", "box.toml"))
    smudged, *_ = unknown("a trombone")
    smudged.paste("white", (0, 480, smudged.width, 700))
    cards.write_bytes(on_table([*unknown(*CAPTIONS), smudged], tidy=True))
    bubbles.write_bytes(on_table([bubble("Nobody warned me about ___ at the zoo.")], tidy=True))
    assert main(["decks", "import", str(cards), str(bubbles), "--output", str(deck)]) == 0
    report = capsys.readouterr().out
    assert "no words can be read on it" in report
    assert "cards.jpg, card 4" in report
    learnt = load_deck(str(deck))
    assert tuple(card.text for card in learnt.cards) == CAPTIONS
    assert [side.text for side in learnt.bubbles] == ["Nobody warned me about ___ at the zoo."]
    game = Evening(f"bubbles --players Anna,Ben,Cleo --deck {deck}")
    assert "Nobody warned me about the last clean spoon at the zoo." in game.says("bubble 1", CAPTIONS[1])
