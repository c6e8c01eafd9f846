"""The one document behind every page, its styles, and the service worker that keeps them."""

import json
from functools import cache
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.views.decorators.cache import cache_control
from django.views.decorators.http import conditional_page, require_safe

from scoring.public_links.api.views import UNLISTED
from yaniv_api.core.http.routes import HEAVY, Route
from yaniv_api.site.web import assets, caching
from yaniv_api.site.web.previews import preview_of

HERE = Path(__file__).parent
A_YEAR = 365 * 24 * 60 * 60
LAYERS = ("app", "widgets", "model", "lib")
OFFLINE_AREAS = ("core", "score", "rules", "history", "groups", "share")
OFFLINE_FILES = ("icon.svg", *(f"{each}/**/*.js*" for each in (*LAYERS, *OFFLINE_AREAS)))


def area_of(view: str) -> str:
    return view.partition("/")[0]


@cache
def _modules_of(view: str) -> list[str]:
    return assets.addresses(assets.with_imports(assets.matching("app/main.js", f"{view}.js")))


def _files_of(view: str) -> dict[str, object]:
    """A page names them up front, or a slow network is crossed once per level of import."""
    if settings.EDITING_PAGES:
        _modules_of.cache_clear()
    return {
        "folder": assets.FOLDER,
        "modules": _modules_of(view),
        "shared_styles": assets.styles_address("core"),
        "own_styles": assets.styles_address(area_of(view)),
    }


@require_safe
@cache_control(no_cache=True)
@conditional_page
def page(request: HttpRequest, view: str, **ids: object) -> HttpResponse:
    return render(request, "web/page.html", _files_of(view))


@Route(work=HEAVY)
@require_safe
def public_page(request: HttpRequest, view: str, code: str) -> HttpResponse:
    """Its address is a secret, so no request that the page makes may name it as the referrer."""
    preview = preview_of(code, request.GET.get("season", ""))
    image = request.build_absolute_uri(static("web/icons/512.png"))
    context = _files_of(view) | {"preview": preview, "image": image}
    headers = UNLISTED | {"Referrer-Policy": "strict-origin"}
    document = render_to_string("web/public.html", context)
    return HttpResponse(document, status=200 if preview else 404, headers=headers)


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
