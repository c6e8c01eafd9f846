"""How much one user or group may store. Each is far above real use, and stops a runaway script."""

from uuid import UUID

from django.conf import settings
from django.db.models import Count, QuerySet, Sum
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from scoring.models import Kind, Match, Member, Role
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.http.limits import Limit

MAX_SCORECARDS = 20_000
MAX_STORED_ROUNDS = 500_000
MAX_MEMBERSHIPS = 100_000
MAX_EDITS = 10_000
# A guest costs nothing to make, so what arrives in bulk is counted by address too.
ROUNDS_BY_ADDRESS = Limit("rounds in new scorecards by address", 50_000)
MAX_MATCHES_AT_ONCE = 500
MAX_GROUP_CHANGES = 200


class Cap:
    def __init__(self, most: int, refusal: StrOrPromise) -> None:
        self.most, self.refusal = most, refusal

    def require_room(self, count: int) -> None:
        """For one more than `count`."""
        if count >= self.most:
            raise Problem(Code.LIMIT_REACHED, self.refusal % {"most": self.most})


GROUPS = Cap(50, gettext_lazy("You are in %(most)s groups. Leave one first."))
MEMBERS = Cap(500, gettext_lazy("A group has at most %(most)s members."))
PEOPLE = Cap(500, gettext_lazy("A roster holds at most %(most)s people."))
HEADINGS = Cap(500, gettext_lazy("A group remembers at most %(most)s names from its sheets."))
SEASONS = Cap(200, gettext_lazy("A group has at most %(most)s seasons."))
PAYMENTS = Cap(10_000, gettext_lazy("A group keeps at most %(most)s payments."))
MERGES = Cap(500, gettext_lazy("At most %(most)s merges can be kept."))


def require_room(owner_id: UUID | None, group_id: UUID | None, matches: int, rounds: int) -> None:
    """For that many more scorecards or imported matches, and rounds in them."""
    if not settings.RATE_LIMITS or not (matches or rounds):
        return
    counted = Match.objects.exclude(kind=Kind.GAME, origin_id=None)
    if owner_id:
        owned = counted.filter(members__user=owner_id, members__role=Role.OWNER)
        _require_room_in(owned, matches, rounds)
    if group_id:
        _require_room_in(counted.filter(group=group_id), matches, rounds)


def require_room_for_a_game(user_id: UUID) -> None:
    # Not rematches that they never came to, or someone else could use up their room.
    own = Member.objects.filter(user=user_id, in_history=True)
    if settings.RATE_LIMITS and own.count() >= MAX_MEMBERSHIPS:
        detail = _("You are in %(most)s matches. Take some out of your history first.")
        raise Problem(Code.LIMIT_REACHED, detail % {"most": MAX_MEMBERSHIPS})


def require_room_for_an_edit(match: Match, open_to_viewers: bool) -> None:
    """Every change is kept, as an event. The last tenth is one that a viewer cannot use up."""
    most = MAX_EDITS - MAX_EDITS // 10 if open_to_viewers else MAX_EDITS
    if settings.RATE_LIMITS and match.version >= most:
        detail = _("This scorecard has had %(most)s changes, and takes no more. Start a new one.")
        raise Problem(Code.LIMIT_REACHED, detail % {"most": most})


def _require_room_in(stored: QuerySet[Match], matches: int, rounds: int) -> None:
    held = stored.aggregate(matches=Count("pk"), played=Sum("round_count", default=0))
    if held["matches"] + matches > MAX_SCORECARDS or held["played"] + rounds > MAX_STORED_ROUNDS:
        detail = _(
            "A user or a group can keep %(matches)s scorecards and imported matches, "
            "with %(rounds)s rounds in all. Export and delete some first."
        ) % {"matches": MAX_SCORECARDS, "rounds": MAX_STORED_ROUNDS}
        raise Problem(Code.LIMIT_REACHED, detail)
