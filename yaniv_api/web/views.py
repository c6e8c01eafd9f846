"""The one document behind every page, its styles, and the service worker that keeps them."""

import hashlib
import json
from pathlib import Path

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import conditional_page, require_safe

from yaniv_api.web import assets

HERE = Path(__file__).parent
SHARED_STYLES = ("core/*.css", "ui/*.css")
KEPT_OFFLINE = ("*.*", "core/**/*.js*", "ui/*.js", "score/**/*.*", "rules/**/*.*")


@require_safe
@cache_control(no_cache=True)
@conditional_page
def page(request: HttpRequest, view: str, **ids: object) -> HttpResponse:
    """It names the view's files up front, or a slow network is crossed once per level of import."""
    area = view.split("/", maxsplit=1)[0]
    modules = assets.with_imports(assets.matching("core/main.js", f"{view}.js"))
    context = {
        "modules": assets.addresses(modules),
        "styles": assets.addresses(assets.matching(f"{area}/*.css")),
    }
    return render(request, "web/page.html", context)


@require_safe
@cache_control(no_cache=True)
@conditional_page
def styles(request: HttpRequest) -> HttpResponse:
    """As one answer, since nothing is drawn until the last of them has arrived."""
    text = assets.joined(assets.matching(*SHARED_STYLES))
    return HttpResponse(text, content_type="text/css; charset=utf-8")


@require_safe
@cache_control(no_cache=True)
@conditional_page
def worker(request: HttpRequest) -> HttpResponse:
    """Its text changes with any file that it keeps, which is what makes browsers update it."""
    files = assets.matching(*KEPT_OFFLINE)
    sources = [*files, *assets.matching(*SHARED_STYLES), HERE / "templates/web/page.html"]
    release = {
        "name": hashlib.sha256(assets.joined(sources)).hexdigest()[:16],
        "files": ["/", "/styles.css", *assets.addresses(files)],
    }
    source = (HERE / "worker.js").read_text(encoding="utf-8")
    script = f"self.release = {json.dumps(release)};\n{source}"
    return HttpResponse(script, content_type="text/javascript; charset=utf-8")
