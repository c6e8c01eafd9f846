"""The pages' files, and which of them a page needs."""

import re
from pathlib import Path

from django.templatetags.static import static

ROOT = Path(__file__).resolve().parent / "static" / "web"
STATIC_IMPORT = re.compile(r'^import [^;]*?"(\.[^"]+)";', re.MULTILINE)


def matching(*patterns: str) -> list[Path]:
    return [file for pattern in patterns for file in sorted(ROOT.glob(pattern))]


def with_imports(modules: list[Path]) -> list[Path]:
    """The modules, then everything that they import, however indirectly."""
    found = list(modules)
    for module in found:
        imports = STATIC_IMPORT.findall(module.read_text(encoding="utf-8"))
        files = [(module.parent / each).resolve() for each in imports]
        found.extend(file for file in files if file not in found)
    return found


def addresses(files: list[Path]) -> list[str]:
    return [static(file.relative_to(ROOT.parent).as_posix()) for file in files]


def joined(files: list[Path]) -> bytes:
    return b"".join(file.read_bytes() for file in files)
