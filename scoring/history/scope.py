"""Whose history a request is about: the user's own, or with `group` or `season` a group's."""

from uuid import UUID

from scoring.groups import seasons
from scoring.matches import access
from scoring.models import Match, Season
from scoring.people.in_group import GroupPeople
from scoring.people.in_history import People
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.types import Json


def read_scope(user_id: UUID, query: Json) -> tuple[People, Json]:
    """Its people, and the query with its season looked up. A group's dates are in its own zone."""
    if label := query.get("external_id"):
        query = query | {"labelled": Match.objects.filter(labelled_by=user_id, external_id=label)}
    group_id = query.get("group")
    if not group_id and "season" in query:
        group_id = Season.objects.filter(pk=query["season"]).values_list("group", flat=True).first()
        if not group_id:
            raise Problem.not_found()
    if not group_id:
        return People(user_id), query
    member = access.admit(user_id, group_id)
    query = {"tz": member.group.zone} | query
    if "season" in query:
        query["season"] = seasons.find(member.group, query["season"])
    return GroupPeople(member.group, member.person_id), query
