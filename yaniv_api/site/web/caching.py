"""Letting a phone keep the static files that it already has. The settings import this."""

import hashlib
from collections.abc import Iterable
from pathlib import Path
from wsgiref.headers import Headers

PAGE_FILES = Path(__file__).resolve().parent / "static" / "web"
PROJECT = Path(__file__).resolve().parents[3]
# What the pages' list of house rules is made from.
RULE_BOOK_SOURCES = ("scoring/rules/*.py", "scoring/api/rules.py", "yaniv_api/locale/*/*/*.mo")
FINGERPRINTED_ADDRESS = r"/web/[0-9a-f]{12}/"


def fingerprint(files: Iterable[Path]) -> str:
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]


def fingerprinted_folder() -> str:
    """One name for all the files, since they import one another by relative address."""
    rule_book = [file for pattern in RULE_BOOK_SOURCES for file in sorted(PROJECT.glob(pattern))]
    return f"web/{fingerprint([*sorted(PAGE_FILES.rglob('*.*')), *rule_book])}"


def add_weak_etag(headers: Headers, path: str, url: str) -> None:
    """Compression weakens WhiteNoise's own tag, which it then fails to recognise."""
    status = Path(path).stat()
    headers["ETag"] = f'W/"{int(status.st_mtime):x}-{status.st_size:x}"'
