"""The pages' files, and which of them a page needs."""

import re
from pathlib import Path

from django.conf import settings

from yaniv_api.site.web.caching import PAGE_FILES

ROOT = PAGE_FILES
FOLDER = f"{settings.STATIC_URL}{settings.PAGES_FOLDER}/"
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


def addresses(files: list[Path]) -> list[str]:
    return [FOLDER + file.relative_to(ROOT).as_posix() for file in files]


def styles_address(area: str) -> str:
    """No such file exists: a view answers with `joined_styles`."""
    return f"{FOLDER}{area}/joined.css"


def joined_styles(sheet: Path) -> str:
    """A style sheet, with the text of each that it imports in place."""
    text = sheet.read_text(encoding="utf-8")
    return STYLE_IMPORT.sub(lambda found: joined_styles(sheet.parent / found[1]), text)
