from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError

from yaniv_api.site.management.commands import serve


class Command(serve.Command):
    help = "Serve as `serve` does, restarting when the code changes."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("addrport", nargs="?", default="", help="port, or host:port")
        parser.add_argument("--noreload", action="store_true")

    def handle(self, *args: Any, **options: Any) -> None:
        host, _colon, port = options["addrport"].rpartition(":")
        if port and not port.isdecimal():
            raise CommandError(f"{options['addrport']} is not a port, or host:port.")
        options["host"] = host.strip("[]") or options["host"]
        options["port"] = int(port or options["port"])
        self.reload = not options["noreload"]
        super().handle(*args, **options)
