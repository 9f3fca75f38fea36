"""Narrows a collection down to the packs that the user has chosen."""

from collections import Counter
from collections.abc import Sequence

from voice_host.decks.importing.entries import Document, groups_of
from voice_host.decks.texts import counted, listed, quoted
from voice_host.errors import UserError


def pack_names(documents: list[Document]) -> list[str]:
    named = (pack for group in groups_of(documents) for entry in group.entries for pack in entry.packs)
    return list(dict.fromkeys([*(pack for document in documents for pack in document.packs), *named]))


def pack_sizes(documents: list[Document]) -> list[tuple[str, int, int]]:
    """Each pack's name, and how many prompts and cards it has."""
    groups = groups_of(documents)
    sizes = Counter((pack, group.pile) for group in groups for entry in group.entries for pack in entry.packs)
    return [(name, sizes[name, "prompts"], sizes[name, "cards"]) for name in pack_names(documents)]


def keep_packs(documents: list[Document], wanted: Sequence[str]) -> list[str]:
    """Returns notes for the report."""
    names = pack_names(documents)
    if not wanted:
        took_all = f"Took all {len(names):,} packs: {listed(names)}. Choose among them with --pack NAME."
        return [took_all] if len(names) > 1 else []
    if not names:
        raise UserError(f"{documents[0].file}: --pack was given, but this file has no packs.")
    chosen = dict.fromkeys(name for given in wanted for name in _meant(given, names, documents[0]))
    for group in groups_of(documents):
        group.entries = [entry for entry in group.entries if not chosen.keys().isdisjoint(entry.packs)]
    if len(chosen) == 1:
        documents[0].name = next(iter(chosen))
    return [f"Took {len(chosen):,} of {counted(len(names), 'pack')}: {listed(list(chosen))}."]


def _meant(given: str, names: list[str], document: Document) -> list[str]:
    wanted = given.strip().casefold()
    if exact := [name for name in names if name.casefold() == wanted]:
        return exact
    if numbered := [name for number, name in enumerate(names, 1) if str(number) == wanted]:
        return numbered
    partly = [name for name in names if wanted in name.casefold()]
    if len(partly) == 1:
        return partly
    if not partly and "," in given:
        return [name for piece in given.split(",") for name in _meant(piece, names, document)]
    cause = "could be any of" if partly else "is not one of the packs:"
    raise UserError(
        f"{document.file}: --pack {quoted(given)} {cause} {listed(partly or names)}. "
        "--list-packs shows them all."
    )
