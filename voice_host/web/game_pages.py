"""Where the game stands, in the words that the display and the seats share."""

from voice_host.web.labels import Words
from voice_host.web.snapshot import Moment


def heading(moment: Moment, words: Words) -> str:
    game = words("game", value=moment.game) if moment.game else ""
    if not moment.started:
        return game or words("welcome")
    if moment.paused or moment.finished:
        return words("paused" if moment.paused else "finished", game=game)
    return words("round", game=game, round=moment.status["round"]) if "round" in moment.status else game


def role_of(player: str, moment: Moment, words: Words) -> str:
    if moment.finished:
        return words("role-winner") if player in moment.status["winners"] else ""
    roles = [words(f"role-{moment.game}")] if player == moment.active else []
    if player in moment.absent:
        roles.append(words("role-away"))
    elif player in moment.awaited:
        roles.append(words("role-choosing"))
    elif moment.allowed.offer("lay") and player in moment.view["have_laid"]:
        roles.append(words("role-played"))
    return ", ".join(roles)


def last_round(moment: Moment, words: Words) -> list[str]:
    """The winning sentences, and then who scored."""
    if not (result := moment.view.get("last")):
        return []
    awards = tuple(words("award", player=player, points=points) for player, points in result.points.items())
    return [*map(words.filled, result.fills), words("awards", awards=awards)]
