"""Letting a phone keep the static files that it already has."""

from pathlib import Path
from wsgiref.headers import Headers


def add_weak_etag(headers: Headers, path: str, url: str) -> None:
    """Compression weakens WhiteNoise's own tag, which it then fails to recognise."""
    status = Path(path).stat()
    headers["ETag"] = f'W/"{int(status.st_mtime):x}-{status.st_size:x}"'
