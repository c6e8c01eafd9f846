"""Each page's address. `static/web/core/routes.js` says which view it opens."""

from django.urls import path

from yaniv_api.web import views

PAGES = [
    "",
    "score/join",
    "scorecards/<uuid:id>",
    "play",
    "join",
    "watch",
    "games/<uuid:id>",
    "history",
    "stats",
    "matches/<uuid:id>",
    "matches/<uuid:id>/replay",
    "rules",
    "account",
    "link",
]

urlpatterns = [
    *(path(address, views.page) for address in PAGES),
    path("worker.js", views.worker),
]
