"""The pages of a phone that has no seat yet."""

from voice_host.engine.common_offers import MOST_NAME_WORDS
from voice_host.engine.messages import Command
from voice_host.engine.offers import Words as AnyWords
from voice_host.web.labels import Words
from voice_host.web.snapshot import Moment
from voice_host.web.widgets import Field, Page, Part


def door_page(words: Words) -> Page:
    """For anyone on the network, so it tells nothing of the game."""
    form = Part("form", "enter", words("enter"), fields=(Field("code", words("room-code"), "number"),))
    return _page(words, words("door-title"), words("door"), form)


def lobby_page(moment: Moment, words: Words) -> Page:
    free = [_take(name, "take", "main", words) for name in moment.players if name not in moment.seated]
    taken = [_take(name, "reclaim", "", words) for name in moment.players if name in moment.seated]
    parts = [Part("row", "free", style="choices", parts=tuple(free))] if free else []
    welcomes = not moment.started or moment.allowed.offer("join")
    if welcomes:
        name = Field("name", words("your-name"), "text", slot="player", accepts=AnyWords(MOST_NAME_WORDS))
        parts.append(Part("form", "take", words("take-new"), fields=(name,), command=Command("take")))
    if taken:
        note = Part("text", "reclaim-note", words("reclaim-note"))
        parts.append(Part("fold", "taken", words("new-phone"), parts=(note, *taken)))
    parts.append(Part("link", "display", words("be-display"), url="/"))
    question = "lobby" if free else "lobby-new" if welcomes else "no-newcomers"
    return _page(words, words("lobby-title"), words(question), *parts)


def waiting_page(player: str, seconds: int, words: Words) -> Page:
    cancel = Part("button", "withdraw", words("withdraw"), command=Command("withdraw"))
    return _page(words, words("lobby-title"), words("claim-waits", player=player, seconds=seconds), cancel)


def _take(player: str, key: str, style: str, words: Words) -> Part:
    command = Command.of("take", player=player)
    return Part("button", f"take-{player}", words(key, player=player), style=style, command=command)


def _page(words: Words, title: str, question: str, *parts: Part) -> Page:
    asked = Part("text", "question", question, style="question")
    return Page(title, (Part("section", "now", words("join-heading"), style="now", parts=(asked, *parts)),))
