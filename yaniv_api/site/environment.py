"""Reading settings from the environment. A wrong one is refused in a line that names it."""

import ipaddress
import os
import secrets
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any
from urllib.parse import urlsplit

import environ
import platformdirs
from django.core.exceptions import ImproperlyConfigured

ON, OFF = ("on", "true", "yes", "1"), ("off", "false", "no", "0")
SQLITE = "django.db.backends.sqlite3"
# libpq's: TCP gives up on a dead route within five seconds, whether it is sending or waiting.
TIMEOUTS = {
    "connect_timeout": 2,
    "tcp_user_timeout": 4000,
    "keepalives_idle": 2,
    "keepalives_interval": 1,
    "keepalives_count": 3,
}


def text(name: str) -> str:
    """Empty means unset, which is how a compose file passes on a variable that it lacks."""
    return os.environ.get(name, "").strip()


def words(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def choice(name: str, allowed: tuple[str, ...], default: str) -> str:
    value = text(name).lower() or default
    if value not in allowed:
        raise ImproperlyConfigured(f"{name} is {text(name)!r}. Use one of: {', '.join(allowed)}.")
    return value


def switch(name: str, default: bool) -> bool:
    return choice(name, ON + OFF, "on" if default else "off") in ON


def port(name: str, default: int) -> int:
    if not (value := text(name) or str(default)).isdecimal():
        raise ImproperlyConfigured(f"{name} is {value!r}. Use a number from 1 to 65535.")
    return int(value)


def networks(name: str, keywords: tuple[str, ...] = ()) -> list[str]:
    try:
        given = map(str.lower, words(name))
        return [each if each in keywords else str(ipaddress.ip_network(each)) for each in given]
    except ValueError as error:
        raise ImproperlyConfigured(f"{name} takes IP addresses and networks: {error}.") from None


def origin(name: str) -> str:
    value = text(name).rstrip("/").lower()
    with suppress(ValueError):
        url = urlsplit(value)
        if not value or (
            url.hostname and value in (f"http://{url.netloc}", f"https://{url.netloc}")
        ):
            return value
    raise ImproperlyConfigured(f"{name} must be like https://yaniv.example.com, with no path.")


def data_folder(name: str) -> Path:
    folder = Path(text(name) or platformdirs.user_data_dir("yaniv")).expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise _unusable(folder, error) from None
    return folder


def stored_secret_key(data_dir: Path) -> str:
    path = data_dir / "secret-key"
    try:
        if not path.exists():
            # Linked into place whole, so that workers starting together agree on one key.
            with NamedTemporaryFile("w", dir=data_dir) as draft, suppress(FileExistsError):
                draft.write(secrets.token_urlsafe(48))
                draft.flush()
                path.hardlink_to(draft.name)
        return path.read_text()
    except OSError as error:
        raise _unusable(data_dir, error) from None


def _unusable(folder: Path, error: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"Cannot use the data folder {folder}: {error.strerror}. Set YANIV_DATA_DIR to another."
    )


def database(url: str, data_dir: Path) -> dict[str, Any]:
    default: dict[str, Any] = {"ENGINE": SQLITE, "NAME": str(data_dir / "yaniv.sqlite3")}
    config = _read_url(url) if url else default
    config["CONN_MAX_AGE"] = None
    if config["ENGINE"] == SQLITE:
        options: dict[str, Any] = {
            # SQLite has no row locks: taking its one write lock up front stands in for them.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        }
    else:
        # After a failover, a connection may still lead to what is now a standby.
        config |= {"CONN_HEALTH_CHECKS": True, "CONN_MAX_AGE": 60}
        options = TIMEOUTS | {"prepare_threshold": 2}  # Only the fast path's cursor heeds it.
    return config | {"OPTIONS": options | config.get("OPTIONS", {})}


def _read_url(url: str) -> dict[str, Any]:
    if url.startswith(("postgres://", "postgresql://", "sqlite:///")):
        with suppress(ValueError):
            config: dict[str, Any] = environ.Env.db_url_config(url)
            if config["NAME"] not in ("", ":memory:"):
                return config
    # Not quoted back, since it may hold a password.
    raise ImproperlyConfigured(
        "DATABASE_URL must be like postgres://USER:PASSWORD@HOST:5432/NAME or sqlite:///FILE, "
        "with any of / ? # % in the password percent-encoded."
    )
