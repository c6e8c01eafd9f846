"""The one document behind every page, its styles, and the service worker that keeps them."""

import json
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import conditional_page, require_safe

from yaniv_api.web import assets, caching

HERE = Path(__file__).parent
A_YEAR = 365 * 24 * 60 * 60
OFFLINE_AREAS = ("core", "score", "rules", "history")
OFFLINE_FILES = ("icon.svg", "ui/*.js", *(f"{area}/**/*.js*" for area in OFFLINE_AREAS))


def area_of(view: str) -> str:
    return view.partition("/")[0]


@require_safe
@cache_control(no_cache=True)
@conditional_page
def page(request: HttpRequest, view: str, **ids: object) -> HttpResponse:
    """It names the view's files up front, or a slow network is crossed once per level of import."""
    modules = assets.with_imports(assets.matching("core/main.js", f"{view}.js"))
    context = {
        "folder": assets.FOLDER,
        "modules": assets.addresses(modules),
        "shared_styles": assets.styles_address("core"),
        "own_styles": assets.styles_address(area_of(view)),
    }
    return render(request, "web/page.html", context)


@require_safe
@cache_control(max_age=0 if settings.EDITING_PAGES else A_YEAR)
def styles(request: HttpRequest, area: str) -> HttpResponse:
    """As one answer, since nothing is drawn until the last of them has arrived."""
    text = assets.joined_styles(assets.ROOT / area / f"{area}.css")
    return HttpResponse(text, content_type="text/css; charset=utf-8")


@require_safe
@cache_control(no_cache=True)
@conditional_page
def worker(request: HttpRequest) -> HttpResponse:
    """Its text changes with any file that it keeps, which is what makes browsers update it."""
    files = assets.addresses(assets.matching(*OFFLINE_FILES))
    release = {
        "name": caching.fingerprint([*assets.matching("**/*.*"), HERE / "templates/web/page.html"]),
        "files": ["/", *map(assets.styles_address, OFFLINE_AREAS), *files],
    }
    source = (HERE / "worker.js").read_text(encoding="utf-8")
    script = f"self.release = {json.dumps(release)};\n{source}"
    return HttpResponse(script, content_type="text/javascript; charset=utf-8")
