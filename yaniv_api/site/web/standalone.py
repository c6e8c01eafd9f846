"""The scorecard as static files, which need no server and work from any folder of any host."""

import json
import re
import shutil
from pathlib import Path
from typing import cast

from django.conf import settings
from django.template.loader import render_to_string

from yaniv_api.site.web import assets, caching

AREAS = ("core", "score", "rules", "history", "share", "stakes", "standings", "local")
MARK = "data-standalone"
# A document's own policy cannot say who may frame it.
HEADER_ONLY = "frame-ancestors"


def site_files() -> dict[str, bytes]:
    """In an order that is safe to upload: nothing names a file that comes after it."""
    folder = f"{caching.fingerprinted_folder()}/"
    release = {
        **{folder + name: (assets.ROOT / name).read_bytes() for name in assets.of_areas(AREAS)},
        **{folder + name: make().encode() for name, make in assets.made(AREAS).items()},
        **{
            name: (assets.ROOT / name).read_bytes()
            for name in assets.names(assets.matching("icons/*"))
        },
        "manifest.json": _manifest().encode(),
    }
    name = assets.release_name()
    # The query gets past a host's cache, which may still hold the last release's document.
    worker = assets.worker_script(name, f"./?{name}", r"|index\.html", list(release))
    return release | {"index.html": _document(folder).encode(), "worker.js": worker.encode()}


def is_free(directory: Path) -> bool:
    """Whether writing there would replace nothing but an earlier release."""
    document = directory / "index.html"
    if document.exists():
        return MARK.encode() in document.read_bytes()
    return not any((directory / name).exists() for name in ("worker.js", "manifest.json", "icons"))


def write_site(directory: Path) -> None:
    for name, content in site_files().items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_bytes(content)
    current = directory / caching.fingerprinted_folder()
    for folder in current.parent.iterdir():
        if folder != current and re.fullmatch(
            caching.FINGERPRINTED_ADDRESS, f"/web/{folder.name}/"
        ):
            shutil.rmtree(folder)


def _document(folder: str) -> str:
    directives = cast(dict[str, list[str]], settings.CONTENT_SECURITY_POLICY["DIRECTIVES"])
    policy = [
        " ".join([name, *values]) for name, values in directives.items() if name != HEADER_ONLY
    ]
    context = {
        "standalone": True,
        "policy": "; ".join(policy),
        "folder": folder,
        "modules": assets.modules_of("score/home"),
        "area": "score",
    }
    return render_to_string("web/page.html", context)


def _manifest() -> str:
    """With no `id` it is known by its folder, since an id counts from the host's root."""
    manifest = json.loads((assets.ROOT / "manifest.json").read_bytes())
    del manifest["id"]
    own = {"start_url": "./", "scope": "./", "description": "Keep score for the card game Yaniv."}
    return json.dumps(manifest | own, indent=2)
