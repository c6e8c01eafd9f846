"""A plain file server with the scorecard in a subfolder, as any web host would have it."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import StringIO

from django.core.management import call_command

FOLDER = "/friends/yaniv/"


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if not self.server.is_away:  # Otherwise the connection closes with no answer.
            super().do_GET()

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")  # So only the service worker keeps a file.
        super().end_headers()

    def log_message(self, *details):
        pass


class StaticHost(ThreadingHTTPServer):
    is_away = False

    def __init__(self, root):
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=root))
        self.asked, self.folder = [], root / FOLDER.strip("/")
        self.url = f"http://127.0.0.1:{self.server_port}{FOLDER}"
        self.publish()

    def publish(self):
        call_command("site", self.folder, stdout=StringIO())

    def upgrade(self, old, new):
        """Publish a release in which one of the scorecard's English messages reads differently."""
        [release] = (self.folder / "web").iterdir()
        name = "0123456789ab"
        messages = release.rename(release.with_name(name)) / "score/messages/en.json"
        messages.write_text(messages.read_text().replace(old, new))
        for file in (self.folder / "index.html", self.folder / "worker.js"):
            file.write_text(file.read_text().replace(release.name, name))

    def handle_error(self, *details):
        """A browser may hang up at any time."""


@contextmanager
def static_host(root):
    with StaticHost(root) as host:
        threading.Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
        yield host
        host.shutdown()
