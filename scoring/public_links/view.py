"""What a link shows. Each field is named here, so that nothing added elsewhere becomes public."""

from collections.abc import Iterable
from uuid import UUID
from zlib import crc32

from django.utils.translation import gettext as _

from scoring.groups import seasons
from scoring.groups.view import present_season, revision_of_group
from scoring.history.statistics import leaderboard
from scoring.matches.reading import read_record
from scoring.matches.view import present_match
from scoring.models import Group, Match, PublicLink
from scoring.people.in_group import GroupPeople
from scoring.people.naming import present_names
from yaniv_api.core.codes import read_code
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.types import Json

MATCH_FIELDS = (
    *("kind", "title", "status", "stopped", "played_at", "finished_at"),
    *("rules", "reductions_in_force", "seating", "next_starter", "winners"),
)
PLAYER_FIELDS = (
    *("seat", "name", "bot", "starting_total", "joined_after_round", "left_after_round"),
    *("total", "out", "out_reason", "place", "took_part"),
)
ROUND_FIELDS = (
    *("number", "caller", "hand_totals", "sat_out", "adjustments"),
    *("assaf", "assafers", "counted", "results"),
)
STANDING_FIELDS = (
    *("name", "bot", "rating", "provisional", "matches", "wins", "win_rate", "average_place"),
    *("best_streak", "current_streak", "rank", "rating_low", "rating_high"),
    *("expected_wins", "chance_best", "contender", "inactive"),
)
FORM_FIELDS = ("place", "player_count", "won")


def find(code: str) -> PublicLink:
    """With its match or group, in one query."""
    links = PublicLink.objects.select_related("match", "group")
    link = links.filter(code=read_code(code)).first()
    if not link:
        raise Problem(Code.UNKNOWN_CODE, _("This link is mistyped, or has been turned off."))
    return link


def revision_of(link: PublicLink) -> str:
    """It changes whenever what the link shows may have, and costs far less than showing it."""
    if link.match:
        names = present_names(list(link.match.seats.all()), link.match)
        return f"{link.match.version}-{crc32(repr(names).encode())}"
    assert link.group
    return revision_of_group(link.group)


def present_link(link: PublicLink, season_id: UUID | None = None) -> Json:
    return {
        "match": link.match and _match(link.match),
        "group": link.group and _league_table(link.group, season_id),
    }


def _match(match: Match) -> Json:
    try:
        loaded = read_record(match)
    except Match.DoesNotExist:
        raise Problem.not_found() from None
    whole = present_match(loaded)
    return _only(whole, MATCH_FIELDS) | {
        "players": [_only(player, PLAYER_FIELDS) for player in whole["players"]],
        "rounds": [_only(played, ROUND_FIELDS) for played in whole["rounds"]],
    }


def _league_table(group: Group, season_id: UUID | None) -> Json:
    every_season = list(group.seasons.all())
    season = seasons.find(group, season_id) if season_id else None
    current = seasons.current(every_season, group.today())
    board = leaderboard(GroupPeople(group), {"season": season})
    return {
        "name": group.name,
        "seasons": [present_season(each) for each in every_season],
        "season": season_id,
        "current_season": current and current.id,
        "match_count": board["match_count"],
        "has_clear_leader": bool(board["clear_leader"]),
        "standings": [
            _only(row, STANDING_FIELDS)
            | {"recent_form": [_only(result, FORM_FIELDS) for result in row["recent_form"]]}
            for row in board["results"]
        ],
    }


def _only(whole: Json, fields: Iterable[str]) -> Json:
    return {field: whole[field] for field in fields}
