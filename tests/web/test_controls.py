"""Every command has a control, and no use of the controls breaks the host."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.web.party import Party, within
from voice_host.cli.games import GAMES
from voice_host.language.facts import folders_of, languages
from voice_host.language.phrasebook import commands_in
from voice_host.session.choices import spoken_options

# These have scanners or sit beside their cards.
OTHER_KEYS = {
    "lay": "lay-",
    "cards": "scan-cards",
    "card": "scan-card",
    "bubble": "scan-bubble",
    "drew": "drew",
}
# A seat mends a slip with Undo, and shows Trade only to those who have not traded this round.
# "cancel" and "other_ending" exist only to be said.
NO_CONTROL = (
    *("has_won", "ignore", "correct", "replace_card", "trade_card", "cancel", "other_ending"),
    # One form sets any score.
    *("add_points", "take_points"),
)
# The start page chooses these.
ON_START_PAGE = {
    *("game", "language", "resume_last", "pages", "phones", "no_phones", "keepsake", "no_keepsake"),
    *("forget", "choices", "deck", "list_decks", "built_in_deck", "own_cards", "usual_options"),
    *("players", "add_players", "start_over"),
    *(command for command, *_ in spoken_options(GAMES.values())),
}
TYPED = {
    "number": ["1", "2", "3", "7", "11", "30", "54"],
    "text": ["Emil", "a blank duck", "Ida, Jo and Kim"],
}
SETBACKS = ("do-quit", "release", "do-end", "do-leave", "do-undo", "do-pause", "do-skip_round", "do-points")
STEPS = 80


@pytest.mark.parametrize("language", languages())
def test_every_command_has_a_label(language):
    labels = "".join((folder / "web.ftl").read_text("utf-8") for folder in folders_of(language, GAMES))
    names = {
        name for section in commands_in(folders_of(language, GAMES)).commands.values() for name in section
    }
    unlabelled = {n for n in names if f"web-do-{n} =" not in labels and f"web-do-{n}-mine =" not in labels}
    assert unlabelled <= {"verdict", *NO_CONTROL, *OTHER_KEYS, *ON_START_PAGE}


def controls_of(phone):
    return [part for part in within(phone.page) if part["kind"] in ("button", "form", "scanner")]


def has_control(name, keys):
    if name in OTHER_KEYS:
        return any(OTHER_KEYS[name] in key for key in keys)
    return any(key == f"do-{name}" or key.startswith(f"do-{name}-") for key in keys)


@pytest.mark.parametrize(
    "flags",
    [
        "bubbles --players Anna,Ben,Cleo,Dora --laps 1",
        "bubbles --players Anna,Ben,Cleo,Dora --laps 1 --hands phones --language de",
        "bubbles --players Anna,Ben,Cleo --minutes 5 --deck none --language de",
        "story --players Anna,Ben --hand 2",
        "story --players Anna,Ben --hand 2 --deck none --language de",
        "--players Anna,Ben,Cleo",
    ],
)
def test_random_taps_always_find_a_control_for_every_command(flags):
    party, chance = Party(f"{flags} --seed 5"), random.Random(flags)
    phones = party.seat(*flags.partition("--players ")[2].split()[0].split(","))
    obeyed = most_moves = 0
    for _ in range(STEPS):
        everyone = {phone: controls_of(phone) for phone in phones}
        keys = {part["key"] for controls in everyone.values() for part in controls}
        for offer in party.evening.conversation.allowed().offers:
            # In the lobby, people join by taking a seat.
            is_elsewhere = not offer.has_control and offer.name in (*ON_START_PAGE, "join")
            # A tale that is not kept cannot be read, so it gets no button.
            is_elsewhere |= offer.name == "read_tale" and party.evening.conversation.session.tale is None
            is_elsewhere |= offer.name == "game" and "--hands phones" in flags
            assert is_elsewhere or offer.name in NO_CONTROL or has_control(offer.name, keys), offer
        for phone in phones:
            assert len(phone.parts) == len(list(within(phone.page))), "A key is used twice."
        due = [(p, part) for p in phones for part in everyone[p] if is_due(p, part)]
        others = [(p, part) for p in phones for part in everyone[p] if part["key"] not in SETBACKS[:4]]
        phone, part = chance.choice(due if due and chance.random() < 0.7 else others)
        values = {
            field["key"]: str(
                chance.choice(field["options"])[0]
                if "options" in field
                else chance.choice(TYPED[field["kind"]])
            )
            for field in part.get("fields", ())
        }
        obeyed += not phone.send(part["key"], **values).refused
        if not party.evening.conversation.session:
            continue
        # A rematch counts from nought again.
        most_moves = max(most_moves, party.evening.moves)
        for name in party.evening.players:
            if name not in party.registry.seats:
                phones += party.seat(name)
    assert obeyed > STEPS / 2
    assert most_moves > 5


def is_due(phone, part):
    return part["key"].startswith("lay-") or (
        part in within(phone.page["parts"][0]) and part["key"] not in SETBACKS
    )


@pytest.fixture(scope="module")
def judge(tmp_path_factory):
    party = Party(
        f"bubbles --players Anna,Ben,Cleo --save '{tmp_path_factory.mktemp('saves') / 'game.jsonl'}'"
    )
    party.types("bubble 11")
    return party, party.seat("Anna")[0]


@settings(max_examples=150)
@given(st.data(), st.text(max_size=30) | st.from_regex(r"(card |bubble )?\d{1,12}(: .*)?", fullmatch=True))
def test_any_text_in_any_field_is_obeyed_or_refused_in_words(judge, data, text):
    party, anna = judge
    form = data.draw(st.sampled_from([part for part in controls_of(anna) if "fields" in part]))
    before = party.evening.table
    outcome = anna.send(form["key"], **{field["key"]: text for field in form["fields"]})
    if outcome.refused:
        assert outcome.message
        assert party.evening.table == before
    elif party.evening.moves > before.moves:
        party.types("undo")
