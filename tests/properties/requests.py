"""Random requests for any operation in the schema, filled in with what their sender knows."""

from functools import cache
from typing import NamedTuple
from uuid import uuid4

from tests.properties.knowledge import parameters
from tests.support.contract import operations, schema
from tests.support.play import simple_move

PASSWORD = "three low cards"
PAYMENT = {"from": "Ben", "to": "Ana", "currency": "ILS", "amount": 500}
CODE_KINDS = {"scorecards": "scorecard", "games": "game", "groups": "group", "auth": "device"}
PARTS = {"round": "rounds", "player": "players", "person": "people", "season": "seasons"}


class Request(NamedTuple):
    operation: str
    method: str
    path: str
    body: object
    # What `{id}` stands for.
    subject: str | None

    def __str__(self):
        return f"{self.method} {self.path} {str(self.body or '')[:150]}"


@cache
def routes():
    return {
        name: (method, path.removeprefix("/api/v1"))
        for name, (method, path) in operations().items()
    }


def writes():
    return [name for name, (method, _path) in routes().items() if method != "GET"]


def reads():
    """But for streams, which need a server and send the same views and events."""
    gets = (name for name, (method, _path) in routes().items() if method == "GET")
    return [name for name in gets if "stream" not in name and routes()[name][1] != "/schema"]


class Maker:
    def __init__(self, dice, known):
        self.dice, self.known = dice, known

    def make(self, operation, prefer=()):
        """With one of the ids in `prefer`, wherever one fits."""
        method, path = routes()[operation]
        self.path, self.prefer = path, prefer
        self.subject = self.pick(self.known.subjects_for(path)) if "{id}" in path else None
        self.view = self.known.views.get(self.subject, {})
        described = schema()["paths"][f"/api/v1{path}"][method.lower()]
        address = path.format(**{name: self.in_path(name) for name in parameters(path)})
        return Request(
            operation, method, address + self.query(described), self.body(described), self.subject
        )

    def pick(self, choices):
        preferred = [each for each in choices if each in self.prefer]
        return self.dice.choice(preferred or list(choices) or [str(uuid4())])

    def in_path(self, name):
        known = self.known
        if name in PARTS:
            return self.pick(known.parts(self.subject, PARTS[name]))
        if name in ("seat", "number"):
            return self.dice.randrange(3) + (name == "number")
        if name == "change":
            return self.pick(known.changes[self.subject])
        if name == "payment":
            return self.pick(known.of("payment"))
        if name == "match":
            return self.match()
        return self.subject if name == "id" else self.pick(known.users)

    def query(self, described):
        given = {}
        for parameter in described.get("parameters", ()):
            name = parameter.get("name")
            if name == "version" and parameter.get("required"):
                given[name] = self.view.get("version", 0)
            elif name == "group" and self.dice.random() < 0.6:
                given[name] = self.pick(self.known.of("group"))
            elif name in ("layout", "a", "b"):
                given[name] = {"layout": "results", "a": "Ana", "b": "Ben"}[name]
        return "?" + "&".join(f"{k}={v}" for k, v in given.items()) if given else ""

    def body(self, described):
        if "requestBody" not in described:
            return None
        if self.path.endswith("/import-sheet"):
            return f"Ana,Ben\n{self.dice.randrange(100)},104\n110,63\n".encode()
        reference = described["requestBody"]["content"]["application/json"]["schema"]["$ref"]
        shape = schema()["components"]["schemas"][reference.rpartition("/")[2]]
        [example] = shape["examples"]
        if self.path.endswith("/import"):
            return self.known.export or example
        if self.path in ("/score", "/analyse"):
            return example
        required, fields = shape.get("required", ()), self.fields()
        body = {name: example[name] for name in required}
        for name in shape.get("properties", {}):
            if name in fields and (name in required or self.dice.random() < 0.5):
                body[name] = fields[name]()
        if "version" in required:
            body["version"] = self.view.get("version", 0)
        return body

    def fields(self):
        dice, known = self.dice, self.known
        return {
            "code": lambda: self.pick(known.codes[CODE_KINDS[self.path.split("/")[1]]]),
            "group": lambda: self.pick(known.of("group")),
            "match": self.match,
            "ids": lambda: [self.match()],
            "person": lambda: self.pick([each["id"] for each in known.people()]),
            "keys": lambda: dice.choice([["Ana", "Spare"], ["Ben", "Twin"], ["Ana", "Twin"]]),
            "role": lambda: dice.choice(["owner", "member", "viewer"]),
            "corrections": lambda: dice.choice(["members", "owner"]),
            "name": lambda: f"Name {dice.randrange(10_000)}",
            "title": lambda: f"Title {dice.randrange(10_000)}",
            "username": self.username,
            **dict.fromkeys(("password", "current_password", "new_password"), lambda: PASSWORD),
            "stake": lambda: {"per": "point", "amount": dice.randint(1, 99), "currency": "JPY"},
            "caller": lambda: 0,
            "hand_totals": self.hands,
            "discard": self.discard,
            "draw": lambda: "stock",
            "bots": lambda: ["weak"],
            "fill_with": lambda: "weak",
            "accept_from": lambda: dice.choice(["anyone", "nobody"]),
            **dict.fromkeys(
                ("stopped", "left", "archived", "public", "without_absent", "block", "is_bot"),
                lambda: dice.random() < 0.7,
            ),
            "seated": lambda: dice.random() < 0.7,
        }

    def match(self):
        return self.pick(self.known.of("scorecard", "game"))

    def username(self):
        if self.path.endswith("/register") or not self.known.usernames:
            return uuid4().hex
        return self.dice.choice(self.known.usernames)

    def hands(self):
        others = len(self.view.get("players", "ab")) - 1
        return [1, *(self.dice.randrange(6, 20) for _each in range(others))]

    def discard(self):
        legal = self.view.get("legal")
        return simple_move(legal | {"yaniv": False})[1]["discard"] if legal else ["JK"]
