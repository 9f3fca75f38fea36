from dataclasses import dataclass

from voice_host.engine.options import Option, Options


@dataclass(frozen=True)
class BubblesOptions(Options):
    laps: int = Option("how often everyone judges", 99, spoken=True, replaces="minutes").default(3)
    minutes: float = Option("play by the clock", 24 * 60, "M", spoken=True).default(0.0)
    phones: bool = Option(
        "with phones, the host deals and no cards are needed; implies --web",
        flag="hands",
        words=("cards", "phones"),
    ).default(False)

    @property
    def time_limit(self) -> float:
        return self.minutes * 60

    @property
    def needs_seats(self) -> bool:
        return self.phones
