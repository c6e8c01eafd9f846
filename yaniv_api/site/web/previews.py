"""What a chat shows for a public link. It runs no script, so the server has to say it."""

from contextlib import suppress
from dataclasses import dataclass
from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from scoring.models import Status
from scoring.public_links import view
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.types import Json

MOST_PLACES = 8


@dataclass(frozen=True)
class Preview:
    title: str
    description: str


def preview_of(code: str, season: str) -> Preview | None:
    """None for a link that is off. It is made from what the link shows, so it can tell no more."""
    try:
        shown = _open(code, season)
    except Problem:
        return None
    return _of_match(shown["match"]) if shown["match"] else _of_group(shown["group"])


def _open(code: str, season: str) -> Json:
    link = view.find(code)
    # With no season, or one that is gone, the page shows all time.
    with suppress(ValueError, Problem):
        return view.present_link(link, UUID(season))
    return view.present_link(link)


def _of_match(match: Json) -> Preview:
    names = [_isolated(match["players"][seat]["name"]) for seat in match["winners"]]
    headline = "" if match["status"] == Status.FINISHED else _("Live scores")
    if names:
        headline = ngettext("%(names)s wins!", "%(names)s share the win!", len(names)) % {
            "names": ", ".join(names)
        }
    players = [
        each for each in match["players"] if each["took_part"] or each["out_reason"] != "left"
    ]
    places = [
        (player["place"], player["name"], player["total"])
        for player in sorted(players, key=lambda player: player["place"])
    ]
    return Preview(_title(headline, _isolated(match["title"])), _listed(places))


def _of_group(group: Json) -> Preview:
    season = next((each["name"] for each in group["seasons"] if each["id"] == group["season"]), "")
    places = [(row["rank"], row["name"], row["rating"]) for row in group["standings"]]
    title = _title(_isolated(group["name"]), _isolated(season) or _("League table"))
    return Preview(title, _listed(places))


def _title(*parts: str) -> str:
    return " · ".join(filter(None, [*parts, _("Yaniv")]))


def _listed(places: list[tuple[int, str, int]]) -> str:
    lines = [f"{place}. {_isolated(name)}: {figure}" for place, name, figure in places]
    return " · ".join(lines[:MOST_PLACES]) + (" …" if len(lines) > MOST_PLACES else "")


def _isolated(text: str) -> str:
    """So that a Hebrew name does not pull the figures beside it into its own order."""
    return text if text.isascii() else f"\u2068{text}\u2069"
