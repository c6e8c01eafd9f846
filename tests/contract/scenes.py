"""A match, or an account, with someone in every role around it.

In a scorecard the watcher is a viewer and the player a scorer. In a game they are a spectator and
seat 1, and the owner is the host, in seat 0. In a group they are a viewer and a member, and
see its matches through it alone.
"""

from uuid import uuid4

from scoring.models import Match
from tests.games.api.arrange import arrange
from tests.support.contract import schema
from tests.support.play import new_game, new_scorecard
from yaniv_api.accounts.models import User
from yaniv_api.accounts.tokens import issue_token

ACCOUNT = {"username": "ana", "password": "three low cards"}
SHEET = b"Ana,Ben\n42,104\n110,63\n"


class Scene:
    """Each method sets something up, and returns the ids and codes that a request needs."""

    def __init__(self, api):
        self.anonymous = api
        names = ("stranger", "removed", "watcher", "player", "owner")
        self.stranger, self.removed, self.watcher, self.player, self.owner = map(api.guest, names)

    def owner_with_scope(self, scope):
        _token, secret = issue_token(User.objects.get(pk=self.owner.id), "program", [scope])
        return self.owner.signed_in({"token": secret, "user": {"id": self.owner.id}})

    def nothing(self):
        return {}

    def forgotten(self):
        return {"code": self.owner.post("/auth/register", ACCOUNT)["recovery_code"]}

    def account(self):
        self.owner.post("/auth/register", ACCOUNT)
        token = self.owner.post("/me/tokens", {"name": "my bot"})
        return {"id": token["id"], "code": self.owner.post("/me/link")["code"]}

    def webhook(self):
        body = {"url": "https://example.com/yaniv", "events": ["round_scored"]}
        return {"id": self.owner.post("/me/webhooks", body)["id"]}

    def scorecard(self):
        path, view = new_scorecard(self.owner, ("owner", "player"), [(0, [1, 9])])
        codes = view["codes"]
        self.watcher.post("/scorecards/join", {"code": codes["viewer"]})
        for scorer in (self.player, self.removed):
            scorer.post("/scorecards/join", {"code": codes["scorer"]})
        self.owner.delete(f"{path}/members/{self.removed.id}")
        view = self.owner.post(f"{path}/players", {"name": "Late"})
        codes = view["codes"]
        ids = {"watcher": self.watcher.id, "owner": self.owner.id, "round": view["rounds"][0]["id"]}
        return {"id": view["id"], "version": view["version"], "code": codes["scorer"], **ids}

    def claimed(self):
        values = self.scorecard()
        self.watcher.post(f"/scorecards/{values['id']}/players/0/claim")
        return values

    def renamed(self, setting="scorecard"):
        values = getattr(self, setting)()
        path = f"/scorecards/{values['id']}"
        self.owner.patch(path, {"title": "Goa"})
        return values | {"change": self.owner.get(f"{path}/changes")["results"][0]["id"]}

    def group_renamed(self):
        return self.renamed("group_card")

    def lobby(self, **options):
        path, view = new_game(self.owner, self.player, self.removed, start=False, **options)
        self.watcher.post("/games/join", {"code": view["codes"]["spectator"]})
        view = self.owner.delete(f"{path}/players/{view['players'][-1]['seat']}")
        ids = {"id": view["id"], "watcher": self.watcher.id, "player": view["players"][-1]["id"]}
        return {"version": view["version"], "code": view["codes"]["player"], **ids}

    def open_table(self):
        return self.lobby(public=True)

    def organised(self):
        """The owner hosts it with no seat. The player is in seat 0."""
        values = self.lobby(seated=False)
        view = self.owner.post(f"/games/{values['id']}/bots", {"level": "weak"})
        return values | {"version": view["version"]}

    def supervised(self):
        values = self.organised()
        values["version"] = self.owner.post(f"/games/{values['id']}/start")["version"]
        arrange(values["id"], hands=["JK AH", "JK 2H"], turn_seat=0)
        return values

    def inviting(self):
        User.objects.filter(pk=self.stranger.id).update(username="ben")
        return self.lobby()

    def invited(self):
        """The player has invited the owner."""
        User.objects.filter(pk=self.owner.id).update(username="ana")
        path, view = new_game(self.player, start=False)
        self.watcher.post("/games/join", {"code": view["codes"]["spectator"]})
        return {"id": self.player.post(f"{path}/invitations", {"username": "ana"})["id"]}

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

    def group(self):
        """It has one finished match. Its owner has another, outside it."""
        names = ("owner", "player", "Twin", "Spare")
        view = self.owner.post("/groups", {"name": "G", "people": [{"name": n} for n in names]})
        path, codes, people = f"/groups/{view['id']}", view["codes"], view["people"]
        self.watcher.post("/groups/join", {"code": codes["viewer"]})
        for member in (self.player, self.removed):
            member.post("/groups/join", {"code": codes["member"]})
        self.player.post(f"{path}/people/{people[1]['id']}/claim")
        codes = self.owner.delete(f"{path}/members/{self.removed.id}")["codes"]
        inside, outside = (
            new_scorecard(self.owner, names[:2], [(0, [1, 9])], stopped=True, **fields)[1]["id"]
            for fields in ({"group": view["id"]}, {})
        )
        season = self.owner.post(f"{path}/seasons", {"name": "All", "since": "2000-01-01"})
        paid = {"from": "player", "to": "owner", "currency": "JPY", "amount": 100}
        return {
            **paid | {"payment": self.owner.post(f"{path}/payments", paid)["id"]},
            **dict.fromkeys(("id", "group"), view["id"]),
            **{"code": codes["member"], "watcher": self.watcher.id, "owner": self.owner.id},
            **{"person": people[3]["id"], "claimed": people[1]["id"], "keys": ["player", "Twin"]},
            **{"season": season["id"], "match": inside, "ids": [outside], "dry_run": False},
        }

    def merged(self):
        values = self.group()
        return self.owner.post("/stats/merges", {key: values[key] for key in ("group", "keys")})

    def own_merge(self):
        for name in ("Ben", "Benny"):
            new_scorecard(self.owner, ("owner", name))
        return self.owner.post("/stats/merges", {"keys": ["Ben", "Benny"]})

    def group_card(self):
        group = self.group()["id"]
        path, _view = new_scorecard(self.owner, ("owner", "player"), [(0, [1, 9])], group=group)
        view = self.owner.post(f"{path}/players", {"name": "Late"})
        ids = {"watcher": self.watcher.id, "round": view["rounds"][0]["id"]}
        return {"id": view["id"], "version": view["version"], **ids}

    def group_lobby(self):
        values = self.group()
        players = [{"person": values["claimed"]}]
        options = {"group": values["id"], "players": players, "bots": ["weak"]}
        return {"id": new_game(self.owner, start=False, **options)[1]["id"]}

    def group_game(self):
        values = self.group_lobby()
        self.owner.post(f"/games/{values['id']}/start")
        arrange(values["id"], hands=["JK AH", "JK 2H"], turn_seat=0)
        return values

    def group_over(self):
        values = self.group_game()
        self.owner.post(f"/games/{values['id']}/resign")
        return values

    def public_link(self):
        values = self.scorecard()
        return values | self.owner.post(f"/matches/{values['id']}/public-link")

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
    fitted = values | {
        "events": ["round_scored"],
        "discard": ["JK"],
        "number": 2,
        "hand_totals": hands,
    }
    body = {field: fitted.get(field, given) for field, given in example.items()}
    takes_group = path.removeprefix("/api/v1") in ("/scorecards", "/games", "/stats/merges")
    return body | {"group": values["group"]} if takes_group and "group" in values else body
