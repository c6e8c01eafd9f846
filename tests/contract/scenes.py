"""A match, or an account, with someone in every role around it.

In a scorecard the watcher is a viewer and the player a scorer. In a game they are a spectator and
seat 1, and the owner is the host, in seat 0.
"""

from uuid import uuid4

from scoring.models import Match
from tests.games.api.arrange import arrange
from tests.support.contract import schema
from tests.support.play import new_game, new_scorecard

ACCOUNT = {"username": "ana", "password": "three low cards"}
SHEET = b"Ana,Ben\n42,104\n110,63\n"


class Scene:
    """Each method sets something up, and returns the ids and codes that a request needs."""

    def __init__(self, api):
        self.anonymous = api
        names = ("stranger", "removed", "watcher", "player", "owner")
        self.stranger, self.removed, self.watcher, self.player, self.owner = map(api.guest, names)

    def nothing(self):
        return {}

    def account(self):
        self.owner.post("/auth/register", ACCOUNT)
        token = self.owner.post("/me/tokens", {"name": "my bot"})
        return {"id": token["id"], "code": self.owner.post("/me/link")["code"]}

    def scorecard(self):
        path, view = new_scorecard(self.owner, ("owner", "player"), [(0, [1, 9])])
        codes = view["codes"]
        self.watcher.post("/scorecards/join", {"code": codes["viewer"]})
        for scorer in (self.player, self.removed):
            scorer.post("/scorecards/join", {"code": codes["scorer"]})
        self.owner.delete(f"{path}/members/{self.removed.id}")
        view = self.owner.post(f"{path}/players", {"name": "Late"})
        ids = {"watcher": self.watcher.id, "owner": self.owner.id, "round": view["rounds"][0]["id"]}
        return {"id": view["id"], "version": view["version"], "code": codes["scorer"], **ids}

    def claimed(self):
        values = self.scorecard()
        self.watcher.post(f"/scorecards/{values['id']}/players/0/claim")
        return values

    def lobby(self):
        path, view = new_game(self.owner, self.player, self.removed, start=False)
        self.watcher.post("/games/join", {"code": view["codes"]["spectator"]})
        view = self.owner.delete(f"{path}/players/2")
        return {"id": view["id"], "version": view["version"], "code": view["codes"]["player"]}

    def hosts_turn(self, seat=0):
        values = self.lobby()
        values["version"] = self.owner.post(f"/games/{values['id']}/start")["version"]
        arrange(values["id"], hands=["JK AH", "JK 2H"], turn_seat=seat)
        return values

    def players_turn(self):
        return self.hosts_turn(seat=1)

    def game_over(self):
        values = self.hosts_turn()
        self.owner.post(f"/games/{values['id']}/yaniv")
        values["version"] = self.player.post(f"/games/{values['id']}/resign")["version"]
        return values

    def imported(self):
        self.game_over()
        file = self.owner.get("/matches/export.json")
        file["matches"][0] |= {"id": str(uuid4()), "played_at": "2020-01-01T00:00:00Z"}
        self.owner.post("/matches/import", file)
        return self.owner.get("/matches")["results"][-1]

    def imported_sheet(self):
        return self.owner.post("/matches/import-sheet?layout=results", SHEET)

    def of_the_other_kind(self, values):
        is_game = Match.objects.filter(pk=values["id"], kind="game").exists()
        _path, view = new_scorecard(self.owner) if is_game else new_game(self.owner, start=False)
        return values | {"id": view["id"], "code": next(iter(view["codes"].values()))}


def example_body(method, path, values):
    """The schema's own example for an operation, fitted to a scene."""
    operation = schema()["paths"][path][method.lower()]
    if "requestBody" not in operation:
        return None
    if path.endswith("/import-sheet"):
        return SHEET
    reference = operation["requestBody"]["content"]["application/json"]["schema"]["$ref"]
    [example] = schema()["components"]["schemas"][reference.rpartition("/")[2]]["examples"]
    if path.endswith("/import"):
        return example  # Its `version` is the file format's.
    # The scorecard's third player came after round 1, which is the one that PUT corrects.
    hands = [4, 12, None if method == "PUT" else 9]
    fitted = values | {"discard": ["JK"], "number": 2, "hand_totals": hands}
    return {field: fitted.get(field, given) for field, given in example.items()}
