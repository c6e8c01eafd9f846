"""The settings that take more than a line to work out."""

import secrets
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

import environ


def stored_secret_key(data_dir: Path) -> str:
    path = data_dir / "secret-key"
    if not path.exists():
        # Linked into place whole, so that workers starting together agree on one key.
        with NamedTemporaryFile("w", dir=data_dir) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(48))
            draft.flush()
            path.hardlink_to(draft.name)
    return path.read_text()


def database(url: str, data_dir: Path) -> dict[str, Any]:
    config: dict[str, Any] = (
        environ.Env.db_url_config(url)
        if url
        else {"ENGINE": "django.db.backends.sqlite3", "NAME": str(data_dir / "yaniv.sqlite3")}
    )
    if config["ENGINE"].endswith("sqlite3"):
        config["CONN_MAX_AGE"] = None
        options = {
            # SQLite has no row locks: taking its one write lock up front stands in for them.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        }
    else:
        options = {"pool": {"min_size": 2, "max_size": 10, "timeout": 3}, "connect_timeout": 3}
    return config | {"OPTIONS": options | config.get("OPTIONS", {})}
