from dataclasses import dataclass

from voice_host.engine.options import Option, Options

LARGEST_PACK = 999


@dataclass(frozen=True)
class StoryOptions(Options):
    pack: int = Option("cards in the pack", LARGEST_PACK, spoken=True, command="pack_size").default(0)
    hand: int = Option("cards for each player", LARGEST_PACK, spoken=True).default(0)
    gentle: bool = Option("for small children", spoken=True).default(False)
    describe: bool = Option(
        "describe each card that is played",
        spoken=True,
        command="describe_cards",
        setting="describe_cards",
        on_resume=True,
    ).default(False)
