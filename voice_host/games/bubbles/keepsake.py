"""The evening's winning jokes and its ranking, as a page to keep."""

from collections.abc import Iterator, Mapping
from html import escape
from itertools import pairwise

from voice_host.engine.messages import Argument, say
from voice_host.engine.table import Table
from voice_host.games.bubbles.rules.ending import ranking, titles
from voice_host.games.bubbles.rules.state import BubblesState, Result
from voice_host.language.wording import Wording
from voice_host.session.keepsake import KeepsakePage
from voice_host.session.keepsake_html import document

MARK = '<meta name="generator" content="Voice Host jokes">'


def keepsake_page(table: Table[BubblesState], tale: Mapping[int, str], wording: Wording) -> str:
    def words(key: str, **arguments: Argument) -> str:
        return escape(wording.plain(say(f"jokes-{key}", **arguments)))

    state, title_of, rows = table.state, titles(table.state) if table.finished else {}, ""
    for player, place in ranking(state).items():
        title = escape(wording.plain(title_of[player])) if title_of else ""
        rows += (
            f'<tr class="{"first" * (place == 1)}"><td>{place}</td><th scope="row">{escape(player)}</th>'
            f"<td>{state.scores[player]}</td><td>{title}</td></tr>\n"
        )
    head = "".join(f'<th scope="col">{words(key)}</th>' for key in ("place", "player", "points", "title"))
    body = f"<table><thead><tr>{head}</tr></thead><tbody>\n{rows}</tbody></table>\n"
    for number, (judge, result) in dict(_results(table)).items():
        awards = tuple(say("bubbles-points-to", points=n, player=name) for name, n in result.points.items())
        jokes = "".join(f'<p class="joke">{escape(wording.filled(fill))}</p>' for fill in result.fills)
        heading = words("round", round=number, judge=judge, awards=awards)
        body += f'<section class="round"><h2>{heading}</h2>{jokes}</section>\n'
    subtitle = wording.plain(say("jokes-played-by", players=state.players))
    return document(wording.language, MARK, wording.plain(say("jokes-heading")), subtitle, body)


JOKES = KeepsakePage(keepsake_page, MARK)


def _results(table: Table[BubblesState]) -> Iterator[tuple[int, tuple[str, Result]]]:
    """Each round's number, judge and result. A round that was corrected comes again."""
    number, judge = 0, ""
    for before, after in pairwise(table.positions):
        # A score that is set by hand changes the scores too, but not the tallies.
        if after.state.last and after.state.tallies != before.state.tallies and after.name != "rename":
            if after.name != "correct":
                number, judge = before.state.number, before.state.round.judge
            yield number, (judge, after.state.last)
