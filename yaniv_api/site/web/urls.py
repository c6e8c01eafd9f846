"""The pages' addresses, which are read from the router's own table."""

import re
from collections.abc import Callable

from django.http import HttpResponse
from django.urls import path

from yaniv_api.site.web import assets, cookie, views

ROUTE = re.compile(r'path: "/([^"]*)",\s+view: "([^"]+)"')
PAGES = {
    address.replace(":id", "<uuid:id>").replace(":code", "<str:code>"): view
    for address, view in ROUTE.findall((assets.ROOT / "app/routes.js").read_text(encoding="utf-8"))
}
# Pages about which the server has something to say before any script runs.
DOCUMENTS: dict[str, Callable[..., HttpResponse]] = {"share/public": views.public_page}
AREAS = [folder.parent.name for folder in assets.matching("*/messages")]

urlpatterns = [
    *(
        path(address, DOCUMENTS.get(view, views.page), {"view": view})
        for address, view in PAGES.items()
    ),
    *(
        path(assets.FOLDER[1:] + name, views.made_file, {"make": make})
        for name, make in assets.made(AREAS).items()
    ),
    path("worker.js", views.worker),
    path("session", cookie.CookieView.as_view()),
]
