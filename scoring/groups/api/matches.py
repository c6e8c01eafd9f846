"""Matches that enter or leave a group after they were made."""

from uuid import UUID

from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response

from scoring.api.base import Done
from scoring.groups import matches
from scoring.groups.api.base import BaseGroupView
from scoring.groups.api.groups import VERSION
from scoring.groups.api.inputs import GroupMatchesInput, GroupVersionInput
from scoring.groups.api.outputs import BroughtInSerializer
from scoring.matches import access
from scoring.matches.access import EDITORS
from scoring.matches.locking import lock
from scoring.models import Group, GroupMember, Match
from yaniv_api.core.db import locks
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.http.routes import HEAVY, route
from yaniv_api.core.types import Json


class MatchesView(BaseGroupView):
    @route("bring_in_matches", work=HEAVY, request=GroupMatchesInput, responses=BroughtInSerializer)
    def post(self, request: Request, id: UUID) -> Response:
        """Bring in scorecards that you own and finished games that you played, all or nothing.

        Each player becomes the person that they are known to be, or else the one with their name,
        or a new one. `dry_run` shows who, and `people` overrules it. If you had not said which
        person you are, your own seats say it.
        """
        member = access.admit(self.user.pk, id, EDITORS)
        body = GroupMatchesInput.read(request.data)
        ids, choices = body["ids"], body.get("people", ())
        if body.get("dry_run"):
            return Response(matches.bring_in(member, ids, choices, dry_run=True))

        def bring_in(own: GroupMember, _body: Json) -> None:
            self.answer = matches.bring_in(own, ids, choices)

        # It stands if the request is a repeat, which adds nothing.
        self.answer = {"added": 0, "skipped": len(set(ids)), "people": []}
        own = Match.objects.filter(pk__in=ids, members__user=self.user)
        return self.write(id, EDITORS, bring_in, GroupMatchesInput, matches=own)

    def show(self, id: UUID) -> Json:
        return self.answer


class MatchView(BaseGroupView):
    @route("take_out_match", parameters=VERSION, responses={204: None})
    def delete(self, request: Request, id: UUID, match: UUID) -> Response:
        """Take a match out of the group's table. If nobody else would keep it, it becomes yours.

        The group's members may, and so may a scorecard's owner who is not one of them.
        """
        user = self.user

        def take_out() -> Done:
            loaded = lock(match)
            if not loaded or loaded.match.group_id != id or not access.role_of(loaded, user.pk):
                access.admit(user.pk, id, EDITORS)
                raise Problem(Code.NOT_FOUND, _("That match is not in this group."))
            access.require(loaded, user.pk, access.Right.TAKE_OUT)
            group = locks.load(Group, id)
            assert group, "its match's lock keeps it from going"
            self.read_current(GroupVersionInput, group)
            matches.take_out(group, match, user)
            group.mark_changed()
            return Done(id)

        return self.once(take_out)
