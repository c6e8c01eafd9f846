"""The one document behind every page, and the service worker that keeps it for offline use."""

import hashlib
import json
from pathlib import Path

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

HERE = Path(__file__).parent
STATIC = HERE / "static"
KEPT_OFFLINE = ("*.*", "core/**/*.*", "ui/*", "score/**/*.*", "rules/**/*.*")


def _files(*patterns: str) -> list[Path]:
    return sorted(file for pattern in patterns for file in (STATIC / "web").glob(pattern))


def _addresses(files: list[Path]) -> list[str]:
    return [static(file.relative_to(STATIC).as_posix()) for file in files]


@require_safe
@cache_control(no_cache=True)
def page(request: HttpRequest, **ids: object) -> HttpResponse:
    context = {
        "styles": _addresses(_files("core/*.css", "ui/*.css")),
        # Named up front, so that a slow network is crossed once and not once per import.
        "modules": _addresses(_files("core/*.js")),
    }
    return render(request, "web/page.html", context)


@require_safe
@cache_control(no_cache=True)
def worker(request: HttpRequest) -> HttpResponse:
    """Its text changes with any file that it keeps, which is what makes browsers update it."""
    files = _files(*KEPT_OFFLINE)
    contents = b"".join(file.read_bytes() for file in [*files, HERE / "templates/web/page.html"])
    release = {"name": hashlib.sha256(contents).hexdigest()[:16], "files": _addresses(files)}
    source = (HERE / "worker.js").read_text(encoding="utf-8")
    script = f"self.release = {json.dumps(release)};\n{source}"
    return HttpResponse(script, content_type="text/javascript")
