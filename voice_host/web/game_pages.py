"""Where the game stands, in the words that the display and the seats share."""

from voice_host.web.labels import Labels
from voice_host.web.snapshot import Snapshot


def heading(now: Snapshot, labels: Labels) -> str:
    game = labels("game", value=now.game) if now.game else ""
    if not now.started:
        return game or labels("welcome")
    if now.paused or now.finished:
        return labels("paused" if now.paused else "finished", game=game)
    return labels("round", game=game, round=now.status["round"]) if "round" in now.status else game


def role_of(player: str, now: Snapshot, labels: Labels) -> str:
    if now.finished:
        return labels("role-winner") if player in now.status["winners"] else ""
    roles = [labels(f"role-{now.game}")] if player == now.active else []
    if player in now.absent:
        roles.append(labels("role-away"))
    elif player in now.awaited:
        roles.append(labels("role-choosing"))
    elif now.allowed.offer("lay") and player in now.view["have_laid"]:
        roles.append(labels("role-played"))
    return ", ".join(roles)


def last_round(now: Snapshot, labels: Labels) -> list[str]:
    """The winning sentences, and then who scored."""
    if not (result := now.view.get("last")):
        return []
    awards = tuple(labels("award", player=player, points=points) for player, points in result.points.items())
    return [*map(labels.filled, result.fills), labels("awards", awards=awards)]
