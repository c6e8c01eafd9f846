"""Changing how a table is played. After the deal, nobody is left with less than they agreed to."""

from uuid import UUID

from django.utils.translation import gettext as _

from games.models import Game
from games.services import hosting, limits
from scoring.matches.loaded import LoadedMatch
from scoring.models import Status
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.types import Json


def change(loaded: LoadedMatch, user_id: UUID, wanted: Json) -> None:
    hosting.require_host(loaded, user_id)
    loaded.require_unfinished()
    game = loaded.match.game
    changes = {name: value for name, value in wanted.items() if value != getattr(game, name)}
    if not changes:
        return
    if loaded.match.status == Status.PLAYING:
        changes = _after_the_deal(game, changes)
    limits.count_change(game)
    for name, value in changes.items():
        setattr(game, name, value)
    loaded.emit("match_changed", {"changed": sorted(changes)})


def _after_the_deal(game: Game, changes: Json) -> Json:
    if "hints" in changes:
        raise Problem.at(["hints"], "invalid", _("Hints cannot be switched after the deal."))
    for name in ("turn_seconds", "patience_seconds"):
        before, after = getattr(game, name), changes.get(name)
        if after is not None and (before is None or after < before):
            detail = _("After the deal, the time to move can only grow.")
            raise Problem.at([name], "min_value", detail)
    patience = changes.get("patience_seconds", game.patience_seconds)
    if changes.get("turn_seconds", 0) is None and patience < (game.turn_seconds or 0):
        # Or with the timer gone, a seat could be handed to a bot sooner than before.
        return changes | {"patience_seconds": game.turn_seconds}
    return changes
