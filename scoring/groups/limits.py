"""How large a group can grow."""

from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem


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
SEASONS = Cap(200, gettext_lazy("A group has at most %(most)s seasons."))
MERGES = Cap(500, gettext_lazy("At most %(most)s merges can be kept."))
MAX_MATCHES_AT_ONCE = 500
MAX_GROUP_CHANGES = 200
