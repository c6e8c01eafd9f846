"""Each page's address and the view that it opens, as in `static/web/core/routes.js`."""

from collections.abc import Callable

from django.http import HttpResponse
from django.urls import path

from yaniv_api.site.web import assets, cookie, views

PAGES = {
    "": "score/home",
    "score/join": "score/join",
    "scorecards/<uuid:id>": "score/scorecard",
    "scorecards/<uuid:id>/changes": "changes/scorecard",
    "play": "table/play",
    "join": "table/join",
    "watch": "table/join",
    "games/<uuid:id>": "table/game",
    "history": "history/list",
    "stats": "history/stats",
    "matches/<uuid:id>": "history/match",
    "matches/<uuid:id>/changes": "changes/scorecard",
    "matches/<uuid:id>/replay": "history/replay",
    "matches/<uuid:id>/review": "review/review",
    "matches/<uuid:id>/try": "review/try",
    "analyse": "review/analyse",
    "import": "import/import",
    "p/<str:code>": "share/public",
    "groups": "groups/list",
    "groups/new": "groups/new",
    "groups/join": "groups/join",
    "groups/<uuid:id>": "groups/group",
    "groups/<uuid:id>/me": "groups/me",
    "groups/<uuid:id>/start": "groups/start",
    "groups/<uuid:id>/person": "groups/person",
    "groups/<uuid:id>/matches": "groups/matches",
    "groups/<uuid:id>/bring-in": "groups/bring-in",
    "groups/<uuid:id>/settings": "groups/settings",
    "groups/<uuid:id>/roster": "groups/roster",
    "groups/<uuid:id>/seasons": "groups/seasons",
    "groups/<uuid:id>/members": "groups/members",
    "groups/<uuid:id>/changes": "changes/group",
    "rules": "rules/rules",
    "account": "account/account",
    "link": "account/link",
}
# Pages about which the server has something to say before any script runs.
DOCUMENTS: dict[str, Callable[..., HttpResponse]] = {"share/public": views.public_page}
AREAS = sorted({"core", "alerts", *map(views.area_of, PAGES.values())})

urlpatterns = [
    *(
        path(address, DOCUMENTS.get(view, views.page), {"view": view})
        for address, view in PAGES.items()
    ),
    *(path(assets.styles_address(area)[1:], views.styles, {"area": area}) for area in AREAS),
    path("worker.js", views.worker),
    path("session", cookie.CookieView.as_view()),
]
