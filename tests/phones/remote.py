"""A phone with no screen: the pages' own modules in Node, calling Django in this process."""

import json
import re
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.support.node import NODE
from yaniv_api.site.web import assets


class Stopped(Exception):
    """What a step threw: the key of a message for the user, or a fault's trace."""


class Phone:
    """Any other method is a step of `scorekeeper.mjs`. It returns once the phone has gone quiet."""

    def __init__(self, node, user):
        self._node, self.user = node, user
        self.requests = []
        # Responses that come in place of the server's next ones.
        self.impostors = []

    def __getattr__(self, step):
        return lambda *details: self._take(re.sub(r"_(.)", lambda _: _[1].upper(), step), details)

    def _take(self, step, details):
        self._say({"step": step, "details": details})
        while request := (message := json.loads(self._node.stdout.readline())).get("request"):
            response = self._pass_on(**request)
            self._say({"status": response.status_code, "text": response.text})
        if "error" in message:
            raise Stopped(message["error"])
        return message["result"]

    def _pass_on(self, url, method, headers, body=None):
        if self.impostors:
            return self.impostors.pop(0)
        response = self.user.send(method, url, body and body.encode(), headers)
        self.requests.append(response.request)
        return response

    def _say(self, message):
        print(json.dumps(message), file=self._node.stdin, flush=True)


@contextmanager
def new_phone(user, storage):
    """`storage` is the text under each key of localStorage, besides the user's session."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([*NODE, Path(__file__).with_name("remote.mjs")], **pipes) as node:
        phone = Phone(node, user)
        session = {"token": user.token, "user": user.get("/me")}
        page = {"root": str(assets.ROOT), "url": "http://testserver"}
        phone._say(page | {"session": session, "items": storage})
        yield phone
    assert node.returncode == 0
