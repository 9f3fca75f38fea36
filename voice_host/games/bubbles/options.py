from dataclasses import dataclass

from voice_host.engine.options import Option, Options

_LENGTHS = ("laps", "minutes", "score_limit")


@dataclass(frozen=True)
class BubblesOptions(Options):
    laps: int = Option("how often everyone judges", 99, spoken=True, replaces=_LENGTHS).default(3)
    minutes: float = Option("play by the clock", 24 * 60, "M", spoken=True, replaces=_LENGTHS).default(0.0)
    phones: bool = Option(
        "with phones, the host deals and no cards are needed; implies --web",
        flag="hands",
        words=("cards", "phones"),
    ).default(False)

    score_limit: int = Option(
        "the first to reach this score wins", 999, spoken=True, replaces=_LENGTHS
    ).default(0)
    computer: bool = Option("a computer player, so that two people can play", spoken=True).default(False)
    trading: bool = Option("a card may be traded in, once a round", spoken=True).default(False)
    blanks: bool = Option("blank cards, to write on", spoken=True).default(False)
    # The bubbles that this table has seen in its earlier games, which are drawn last.
    seen: tuple[int, ...] = ()

    @property
    def computer_players(self) -> int:
        return int(self.computer)

    @property
    def time_limit(self) -> float:
        return self.minutes * 60

    @property
    def needs_seats(self) -> bool:
        return self.phones
