"""The pages' files, and which of them a page needs. Each is named by its path in their folder."""

import json
import re
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from django.conf import settings
from django.utils import translation

from scoring.api.rules import rule_book
from yaniv_api.site.web import caching

ROOT = caching.PAGE_FILES
HERE = Path(__file__).parent
FOLDER = f"{settings.STATIC_URL}{settings.PAGES_FOLDER}/"
LAYERS = ("app", "widgets", "model", "lib")
STYLE_IMPORT = re.compile(r'^@import "([^"]+)";$', re.MULTILINE)
MODULE_IMPORT = re.compile(r'^import [^;]*?"(\.[^"]+)";', re.MULTILINE)


def matching(*patterns: str) -> list[Path]:
    return [file for pattern in patterns for file in sorted(ROOT.glob(pattern))]


def with_imports(modules: list[Path]) -> list[Path]:
    """The modules, then everything that they import, however indirectly."""
    found = list(modules)
    for module in found:
        imports = MODULE_IMPORT.findall(module.read_text(encoding="utf-8"))
        files = [(module.parent / each).resolve() for each in imports]
        found.extend(file for file in files if file not in found)
    return found


def names(files: Iterable[Path]) -> list[str]:
    return [file.relative_to(ROOT).as_posix() for file in files]


def area_of(view: str) -> str:
    return view.partition("/")[0]


def modules_of(view: str) -> list[str]:
    return names(with_imports(matching("app/main.js", f"{view}.js")))


def made(areas: Iterable[str]) -> dict[str, Callable[[], str]]:
    """The files that are not on disk, and what makes each."""
    sheets = matching(*(f"{area}/{area}.css" for area in areas))
    styles = {f"{sheet.stem}/joined.css": partial(_joined, sheet) for sheet in sheets}
    rule_books = {
        f"reference/messages/{code}.json": partial(_rule_book_in, code)
        for code, _name in settings.LANGUAGES
    }
    return {**styles, **rule_books}


def of_areas(areas: Iterable[str]) -> list[str]:
    """The files on disk that the areas need to open with no connection."""
    return names(matching("icon.svg", *(f"{each}/**/*.js*" for each in (*LAYERS, *areas))))


def release_name() -> str:
    """It changes with anything that the service worker keeps."""
    document = caching.fingerprint([HERE / "templates/web/page.html"])
    return caching.fingerprinted_folder().removeprefix("web/") + document


def worker_script(name: str, document: str, pages: str, files: list[str]) -> str:
    """`pages` is a pattern for the addresses, within its scope, that `document` opens."""
    release = {"name": name, "document": document, "pages": pages, "files": files}
    source = (HERE / "worker.js").read_text(encoding="utf-8")
    return f"self.release = {json.dumps(release)};\n{source}"


def _joined(sheet: Path) -> str:
    """One file, since nothing is drawn until the last of its imports has arrived."""
    text = sheet.read_text(encoding="utf-8")
    return STYLE_IMPORT.sub(lambda found: _joined(sheet.parent / found[1]), text)


def _rule_book_in(language: str) -> str:
    with translation.override(language):
        return json.dumps(rule_book(), ensure_ascii=False)
