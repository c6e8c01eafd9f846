import errno
import os
import socket
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import segno
import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection

from yaniv_api.site import daily_backups, database, environment
from yaniv_api.site.admin import first_admin
from yaniv_api.site.server import proxies
from yaniv_api.site.server.lan import lan_addresses

EVERY_INTERFACE = "0.0.0.0"
HEAD_LIMIT = 64 * 1024
SOURCE = [str(Path(__file__).parents[4] / package) for package in ("yaniv_api", "scoring", "games")]


class Command(BaseCommand):
    help = "Migrate the database, then serve the API and the pages."
    reload = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: this machine only")
        parser.add_argument(
            "--port", type=int, default=settings.PORT, help="default: PORT, or 8000"
        )
        parser.add_argument("--lan", action="store_true", help="let phones on this network in")
        parser.add_argument("--workers", type=int, default=1, help="processes; needs PostgreSQL")

    def handle(self, *args: Any, host: str, port: int, lan: bool, workers: int, **_: Any) -> None:
        host = EVERY_INTERFACE if lan else host
        _check_settings(workers, lan)
        _check_port(host, port)
        url = settings.PUBLIC_URL or (_lan_url(port) if lan else _url(host, port))
        with database.sole_server():
            daily_backups.back_up_and_migrate()
            database.note_in_use()
            if lan:
                _settle_on_lan(url)
            self._announce(url, lan)
            connection.close()  # This thread has no more use for it.
            _allow_many_connections()
            self._serve(host, port, workers)

    def _serve(self, host: str, port: int, workers: int) -> None:
        uvicorn.run(
            "yaniv_api.asgi:application",
            host=host,
            port=port,
            workers=workers,
            reload=self.reload,
            reload_dirs=SOURCE if self.reload else None,
            lifespan="on",
            # httptools takes headers of any size, and drops the body if HTTP/2 is offered.
            http="h11",
            h11_max_incomplete_event_size=HEAD_LIMIT,
            ws="none",
            log_config=None,
            access_log=False,
            server_header=False,
            proxy_headers=False,  # Told to trust any peer, it believes what the client wrote.
            timeout_keep_alive=75,
            timeout_graceful_shutdown=3,
        )

    def _announce(self, url: str, lan: bool) -> None:
        if lan:
            segno.make_qr(url).terminal(out=sys.stdout, compact=True)
        self.stdout.write(f"Yaniv is at {url}/\nAPI docs:   {url}/api/docs")
        with database.reachable():
            path = first_admin.link_to_print()
        if path:
            # In a container, the server cannot know the name by which it is reached.
            site = "https://YOUR-SITE" if urlsplit(url).hostname in (EVERY_INTERFACE, "::") else url
            self.stdout.write(f"To make an admin, open this once, within a day: {site}{path}")
        self.stdout.flush()


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _lan_url(port: int) -> str:
    addresses = lan_addresses()
    if not addresses:
        raise CommandError("This machine is on no network. Join the Wi-Fi, or leave out --lan.")
    return _url(addresses[0], port)


def _settle_on_lan(url: str) -> None:
    """In the environment too, for other processes."""
    # Shared links must name this address, even from a page opened on localhost.
    os.environ["YANIV_PUBLIC_URL"] = settings.PUBLIC_URL = url
    settings.TRUSTED_PROXIES = _trusted_proxies(lan=True)
    os.environ["YANIV_TRUSTED_PROXIES"] = ",".join(settings.TRUSTED_PROXIES)


def _trusted_proxies(lan: bool) -> list[str]:
    """On a LAN every phone has a private address, and could pose as any other."""
    is_default = not environment.text("YANIV_TRUSTED_PROXIES")
    return [proxies.NONE] if lan and is_default else list(settings.TRUSTED_PROXIES)


def _check_settings(workers: int, lan: bool) -> None:
    if workers < 1:
        raise CommandError("--workers must be 1 or more.")
    if workers > 1 and connection.vendor == "sqlite":
        raise CommandError(
            "SQLite serves one worker. For more, set DATABASE_URL to a PostgreSQL database."
        )
    if settings.SECURE_SSL_REDIRECT and set(_trusted_proxies(lan)) == {proxies.NONE}:
        # Every request would look like plain HTTP, and be redirected for ever.
        raise CommandError(
            "YANIV_PUBLIC_URL is https: set YANIV_TRUSTED_PROXIES to the address of your TLS proxy."
        )
    if settings.REQUIRE_VOLUME and connection.vendor == "sqlite":
        folder = Path(connection.settings_dict["NAME"]).parent
        if folder.exists() and folder.stat().st_dev == Path("/").stat().st_dev:
            raise CommandError(
                f"{folder} is not on a volume, so every game would be lost with this container. "
                "Mount a volume there, or set DATABASE_URL."
            )


def _check_port(host: str, port: int) -> None:
    if not 0 < port < 65_536:
        raise CommandError("--port must be from 1 to 65535.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CommandError(f"Port {port} is in use. Choose another with --port.") from None
        raise CommandError(f"Cannot listen on {host}:{port}: {error}") from None


def _allow_many_connections() -> None:
    """Each open stream takes a descriptor, and the usual soft limit is 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65_536 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
