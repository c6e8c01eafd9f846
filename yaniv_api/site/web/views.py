"""The one document behind every page, the files made for it, and its service worker."""

from collections.abc import Callable
from functools import cache
from mimetypes import guess_type

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.views.decorators.cache import cache_control
from django.views.decorators.http import conditional_page, require_safe

from scoring.public_links.api.views import UNLISTED
from yaniv_api.core.http.routes import HEAVY, Route
from yaniv_api.site.web import assets
from yaniv_api.site.web.previews import preview_of

A_YEAR = 365 * 24 * 60 * 60
OFFLINE_AREAS = ("core", "score", "rules", "history", "groups", "share", "stakes", "standings")
OFFLINE_PAGES = "|rules|history|groups|(scorecards|groups)/[0-9a-f-]{36}(/start)?"

_modules_of = cache(assets.modules_of)


def _files_of(view: str) -> dict[str, object]:
    """A page names them up front, or a slow network is crossed once per level of import."""
    if settings.EDITING_PAGES:
        _modules_of.cache_clear()
    return {
        "folder": assets.FOLDER,
        "installing": static("web/"),
        "modules": _modules_of(view),
        "area": assets.area_of(view),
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
def made_file(request: HttpRequest, make: Callable[[], str]) -> HttpResponse:
    return HttpResponse(make(), content_type=f"{guess_type(request.path)[0]}; charset=utf-8")


@require_safe
@cache_control(no_cache=True)
@conditional_page
def worker(request: HttpRequest) -> HttpResponse:
    """Its text changes with any file that it keeps, which is what makes browsers update it."""
    names = [*assets.made(OFFLINE_AREAS), *assets.of_areas(OFFLINE_AREAS)]
    files = [assets.FOLDER + name for name in names]
    script = assets.worker_script(assets.release_name(), "/", OFFLINE_PAGES, files)
    return HttpResponse(script, content_type="text/javascript; charset=utf-8")
