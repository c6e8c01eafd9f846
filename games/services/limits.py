"""How far a game can grow by anything but its moves."""

from django.conf import settings
from django.utils.translation import gettext as _

from games.models import Game
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.http.limits import Limit

MAX_CHANGES = 2000
MAX_BLOCKED = 1000
INVITATIONS_BY_USER = Limit("invitations by user", 60)
INVITATIONS_BY_ADDRESS = Limit("invitations by address", 300)


def count_change(game: Game) -> None:
    """For what can be undone and done again. Leaving and moving are never refused."""
    if settings.RATE_LIMITS and game.changes >= MAX_CHANGES:
        detail = _("This game has had %(most)s joins and other changes, and takes no more.")
        raise Problem(Code.LIMIT_REACHED, detail % {"most": MAX_CHANGES})
    game.changes += 1
