"""The names in a sentence such as "so it's Steve, um, Lucy and Olu, thanks", and none in talk.

A name is a word that the language's `names.toml` does not list. Where the sentence has capitals of its own,
as a recogniser writes them, it also needs one.
"""

import re
import tomllib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from itertools import groupby, pairwise, takewhile

from voice_host.engine.common_offers import MOST_NAME_WORDS
from voice_host.engine.messages import Refused
from voice_host.grammar.spelling import fold
from voice_host.language.classifier import weights_in
from voice_host.language.facts import FALLBACK, FOLDER, facts_of, languages
from voice_host.language.phrasebook import proper_name

# A list this long is one whatever words lead up to it.
_CLEAR_LIST = 3
# "Geoff's", and "freezing" with no capital.
_NO_NAME = r"['’](s|ll|re|d|ve|t)$|^[a-z]{4,}(ing|ung)$"
_TOKEN = re.compile(r"[,;&!?:…]|[^\s,;&!?:…\"“”„]+")


class _Kind(Enum):
    NAME = auto()
    # A comma, or "and".
    JOINT = auto()
    # A word of a lead-in or a tail: "we have …, thanks".
    FRAME = auto()
    # Any other everyday word.
    TALK = auto()


@dataclass(frozen=True)
class NameList:
    names: tuple[str, ...] = ()
    # It began with "and", so it goes on from the names so far.
    adds: bool = False
    # It ended with "that's everyone".
    complete: bool = False
    # It has an "and me", so one name is missing.
    lacks_speaker: bool = False


@cache
def _words(language: str) -> dict[str, frozenset[str]]:
    file = FOLDER / (language if language in languages() else FALLBACK) / "names.toml"
    lists = tomllib.loads(file.read_text("utf-8"))
    return {kind: frozenset(fold(word) for word in text.split()) for kind, text in lists.items()}


def may_be_name(word: str, language: str) -> bool:
    """Whether an everyday word is some people's name too."""
    return fold(word) in _words(language)["also_names"]


def is_talk(words: str, language: str) -> bool:
    """Everyday words with no capital, as in "call Ben later", or a thing, as in "call Ben a taxi"."""
    known, said = _words(language), fold(words).split()
    is_thing = len(said) > 1 and said[0] in known["any_thing"] and words[0].islower()
    return is_thing or (words.islower() and (known["talk"] | known["frames"]).issuperset(said))


def read_names(text: str, language: str, enough: Callable[[int], bool], typed: bool) -> NameList:
    """`enough` says whether that many would do: if not, "Anna Ben" is two people. Raises `Refused`."""
    words = _words(language)
    tokens = _tokens(text, words["titles"])
    if any(not fold(part) and re.search(r"[^\s\x00-\x7f…–—“”„’]", part) for part in _parts(tokens, words)):
        raise Refused("table-name-needs-letter")
    if typed and (plain := _plain_list(tokens, words, enough)):
        return NameList(plain)
    kinds = _kinds(tokens, words, typed) if tokens else []
    if "?" in tokens and (
        _Kind.TALK in kinds or _Kind.FRAME in kinds or kinds.count(_Kind.NAME) < _CLEAR_LIST
    ):
        return NameList()
    kept = [(token, kind) for token, kind in zip(tokens, kinds, strict=True) if kind]
    runs = _runs(kept)
    longest = max(runs, key=len, default=[])
    if _Kind.TALK in kinds:
        if len(longest) < _CLEAR_LIST or len(runs) > 2 or _goes_on(list(filter(None, kinds))):
            return NameList()
        runs = [longest]
    elif len(longest) >= _CLEAR_LIST and runs[0] is not longest and runs[0] == [[tokens[0]]]:
        # Any word has a capital at the start: "Tonight's players are …".
        runs = runs[1:]
    elif not _joined(list(filter(None, kinds))):
        return NameList()
    chunks = [chunk for run in runs for chunk in run]
    things = sum(all(word.isdecimal() or fold(word) in words["things"] for word in chunk) for chunk in chunks)
    if not chunks or things * 2 >= len(chunks):
        return NameList()
    if len(chunks) == 1 and _is_remark(chunks[0], tokens, language):
        return NameList()
    names = [" ".join(chunk) for chunk in chunks]
    apart = [name for chunk in chunks for name in _apart(chunk, words["titles"])]
    # Some recognisers write no commas.
    no_commas = not re.search(r"[,;]\s*\S", text[text.index(chunks[0][0]) :])
    run_on = max(map(len, chunks)) > (MOST_NAME_WORDS if typed else 2) and no_commas
    if run_on or (not enough(len(names)) and enough(len(apart))):
        names = apart
    if any(len(name.split()) > MOST_NAME_WORDS for name in names):
        return NameList()
    tail = tokens[len(tokens) - tokens[::-1].index(chunks[-1][-1]) :]
    return NameList(
        tuple(map(proper_name, names)),
        adds=fold(tokens[0]) in words["joints"],
        complete=any(fold(token) in words["everyone"] for token in tail),
        lacks_speaker=_has_unnamed_speaker(tokens, words),
    )


def _has_unnamed_speaker(tokens: Sequence[str], words: dict[str, frozenset[str]]) -> bool:
    """As "me and Ben" and "Ben and me" have. In "me, Anna, and Ben" the speaker has a name."""
    said = [fold(token) for token in tokens if token not in ".!"]
    pairs = (*pairwise(said), *pairwise(said[:-3:-1]))
    return any(one in words["speaker"] and other in words["joints"] for one, other in pairs)


def _is_remark(name: Sequence[str], tokens: Sequence[str], language: str) -> bool:
    """As "happy birthday" and "thanks, Sarah" are, though each has the shape of one name."""
    words, everyday = _words(language), weights_in((FOLDER / language,)).everyday
    before = {fold(token) for token in tokens[: tokens.index(name[0])]} - words["fillers"] - {""}
    if before:
        return before <= words["greetings"] and name[-1] == [*filter(fold, tokens)][-1]
    if fold(name[0]) in words["titles"] | words["particles"]:
        return False
    endings = ("", *facts_of(language).references.endings)
    are_everyday = all(any(fold(word).removesuffix(end) in everyday for end in endings) for word in name)
    # German nouns have capitals: "schönes Wetter".
    is_before_noun = name[0].islower() and any(map(str.istitle, tokens[tokens.index(name[0]) + 1 :][:1]))
    return is_before_noun or (are_everyday and len(name) > 1)


def _plain_list(
    tokens: Sequence[str], words: dict[str, frozenset[str]], enough: Callable[[int], bool]
) -> tuple[str, ...]:
    """Whoever types "Red, Big Ben, Player 3" means those names, everyday words though they are."""
    parts = _parts(tokens, words)
    if "," not in tokens or not enough(len(parts)) or {*tokens} & {".", "!", "?", ":"}:
        return ()
    if fold(parts[0]) in words["fillers"] and enough(len(parts) - 1):
        return ()
    everyday = words["frames"] | words["talk"] | words["fillers"] | words["everyone"]
    has_joint = any(fold(token) in words["joints"] for token in tokens)
    for part in map(str.split, parts):
        known = [word for word in part if fold(word) in everyday - words["also_names"] and len(word) > 1]
        is_lower = any(word.islower() for word in part) and not part[-1].isdecimal()
        is_lead_in = (
            bool(known) and len(part) > 1 and fold(part[0]) in words["frames"] and not part[1].isdecimal()
        )
        if len(part) > MOST_NAME_WORDS or known == part[:1] == part or (is_lower and (known or has_joint)):
            return ()
        if is_lead_in and " ".join(part) == parts[0]:
            return ()
    return tuple(map(proper_name, parts))


def _tokens(text: str, titles: frozenset[str]) -> list[str]:
    """A full stop parts names, except in "Mr. T" and "J. R."."""
    tokens: list[str] = []
    for token in _TOKEN.findall(text):
        bare = token.rstrip(".")
        if bare == token or fold(bare) in titles or (len(bare) == 1 and not text.rstrip().endswith(token)):
            tokens.append(token)
        else:
            tokens += [bare, "."] if bare else ["."]
    return tokens


def _parts(tokens: Sequence[str], words: dict[str, frozenset[str]]) -> list[str]:
    groups = groupby(tokens, lambda token: token in ",;&" or fold(token) in words["joints"])
    return [" ".join(group) for is_joint, group in groups if not is_joint]


def _kinds(tokens: Sequence[str], words: dict[str, frozenset[str]], typed: bool) -> list[_Kind | None]:
    """None for a word that is just left out."""
    # A phone's keyboard gives a typed line its first capital, and that says nothing.
    has_capitals = tokens[0][0].isupper() and (not typed or tokens[-1] in ".!")
    has_capitals = has_capitals or sum(token[0].isupper() for token in tokens) >= _CLEAR_LIST
    is_joint = [not fold(token) or fold(token) in words["joints"] for token in tokens]
    kinds: list[_Kind | None] = []
    for at, token in enumerate(tokens):
        word, opens = fold(token), at == 0 or tokens[at - 1] in ".!"
        joints = [is_joint[near] for near in (at - 1, at + 1) if 0 <= near < len(tokens)]
        alone = all(joints) or (at > 0 and joints[0] and fold(tokens[at + 1]) in words["frames"])
        capital = token[0].isupper() and token != "I" and not token.startswith(("I'", "I’"))
        after_title = at > 0 and fold(tokens[at - 1]) in words["titles"] and capital
        if is_joint[at] and (word or token.isascii() or token == "…"):
            kinds.append(_Kind.JOINT)
        elif not word:
            kinds.append(_Kind.NAME if kinds and kinds[-1] is _Kind.NAME else None)
        elif after_title or (word in words["also_names"] and alone and _is_meant(tokens, at, words, typed)):
            kinds.append(_Kind.NAME)
        elif word in words["fillers"] and not (
            capital and not opens and not alone and word not in words["frames"]
        ):
            kinds.append(None)
        elif word in words["frames"] or word in words["everyone"]:
            kinds.append(_Kind.FRAME)
        elif word in words["talk"]:
            # "Big Ben" is a name, and "Big deal" is not.
            following = tokens[at + 1] if at + 1 < len(tokens) else ","
            in_name = following[0].isupper() and fold(following) not in words["talk"] | words["frames"]
            in_name = in_name or (bool(kinds) and kinds[-1] is _Kind.NAME)
            kinds.append(_Kind.NAME if capital and in_name and not opens else _Kind.TALK)
        elif at and fold(tokens[at - 1]) in words["articles"] and not capital:
            kinds.append(_Kind.TALK)
        elif token.isdecimal():
            kinds.append(_Kind.NAME if kinds and kinds[-1] is _Kind.NAME else _Kind.TALK)
        elif (has_capitals and token.islower()) or re.search(_NO_NAME, token):
            in_name = word in words["particles"] and bool(kinds) and kinds[-1] is _Kind.NAME
            kinds.append(_Kind.NAME if in_name else _Kind.TALK)
        else:
            kinds.append(_Kind.NAME)
    return kinds


def _is_meant(tokens: Sequence[str], at: int, words: dict[str, frozenset[str]], typed: bool) -> bool:
    """So is a player in "Anna, So and Ben", and none in "So, Anna, Ben and Cleo", which merely begins."""
    if fold(tokens[at]) not in words["fillers"]:
        return typed or tokens[at][0].isupper()
    return tokens[at][0].isupper() and tokens[at - 1] not in ".!" if at else typed and len(tokens) == 1


def _runs(kept: Sequence[tuple[str, _Kind]]) -> list[list[list[str]]]:
    """Lists of names with nothing but commas and "and" between them. Each name is its words."""
    runs: list[list[list[str]]] = [[]]
    for kind, group in groupby(kept, lambda pair: pair[1]):
        if kind is _Kind.NAME:
            runs[-1].append([token for token, _ in group])
        elif kind is not _Kind.JOINT:
            runs.append([])
    return [run for run in runs if run]


def _joined(kinds: Sequence[_Kind]) -> bool:
    """In "anna is hungry", no comma or "and" joins the second unknown word to the first."""
    names_and_joints = [kind for kind, _ in groupby(kinds) if kind is not _Kind.FRAME]
    return (_Kind.NAME, _Kind.NAME) not in pairwise(names_and_joints)


def _goes_on(kinds: Sequence[_Kind]) -> bool:
    """Whether the last clause goes on to say something about its names: "Anna, Ben and Cleo are late"."""
    after_names = list(takewhile(lambda kind: kind is not _Kind.NAME, reversed(kinds)))[::-1]
    return _Kind.TALK in takewhile(lambda kind: kind is not _Kind.JOINT, after_names)


def _apart(chunk: Sequence[str], titles: frozenset[str]) -> list[str]:
    names: list[str] = []
    for word in chunk:
        if names and (fold(names[-1]) in titles or len(fold(word)) < 2 or word.isdecimal()):
            names[-1] += f" {word}"
        else:
            names.append(word)
    return names
