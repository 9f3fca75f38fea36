"""Narrows a collection down to the packs that the user has chosen."""

from collections import Counter

from voice_host.decks.importing.entries import Reading
from voice_host.decks.texts import counted, quoted
from voice_host.errors import UserError

_MOST_NAMED = 8


def pack_names(readings: list[Reading]) -> list[str]:
    return list(dict.fromkeys(pack for reading in readings for pack in reading.packs))


def pack_sizes(readings: list[Reading]) -> list[tuple[str, int, int]]:
    """Each pack's name, and how many bubbles and cards it has."""
    sizes = Counter(
        (pack, part.pile)
        for reading in readings
        for part in reading.parts
        for entry in part.entries
        for pack in entry.packs
    )
    return [(name, sizes[name, "bubbles"], sizes[name, "cards"]) for name in pack_names(readings)]


def keep_packs(readings: list[Reading], wanted: tuple[str, ...]) -> list[str]:
    """Returns notes for the report."""
    names = pack_names(readings)
    if not wanted:
        took_all = f"Took all {len(names):,} packs: {_listed(names)}. Choose among them with --pack NAME."
        return [took_all] if len(names) > 1 else []
    if not names:
        raise UserError(f"{readings[0].file}: --pack was given, but this file has no packs.")
    chosen = dict.fromkeys(name for given in wanted for name in _meant(given, names, readings[0]))
    for reading in readings:
        for part in reading.parts:
            part.entries = [entry for entry in part.entries if not chosen.keys().isdisjoint(entry.packs)]
    if len(chosen) == 1:
        readings[0].name = next(iter(chosen))
    return [f"Took {len(chosen):,} of {counted(len(names), 'pack')}: {_listed(list(chosen))}."]


def _meant(given: str, names: list[str], reading: Reading) -> list[str]:
    wanted = given.strip().casefold()
    if exact := [name for name in names if name.casefold() == wanted]:
        return exact
    if numbered := [name for number, name in enumerate(names, 1) if str(number) == wanted]:
        return numbered
    partly = [name for name in names if wanted in name.casefold()]
    if len(partly) == 1:
        return partly
    if not partly and "," in given:
        return [name for piece in given.split(",") for name in _meant(piece, names, reading)]
    cause = "could be any of" if partly else "is not one of the packs:"
    raise UserError(
        f"{reading.file}: --pack {quoted(given)} {cause} {_listed(partly or names)}. "
        "--list-packs shows them all."
    )


def _listed(names: list[str]) -> str:
    return ", ".join([quoted(name) for name in names[:_MOST_NAMED]] + ["…"] * (len(names) > _MOST_NAMED))
