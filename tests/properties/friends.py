"""Four users whose matches and groups overlap, so that their writes meet."""

from uuid import uuid4

from tests.properties.knowledge import Knowledge
from tests.properties.requests import PASSWORD, PAYMENT, routes
from tests.scoring.groups.arrange import Club
from tests.support.play import new_game, new_scorecard

NAMES = ("Ana", "Ben", "Cy", "Di")
ROUNDS = [(0, [1, 9, 12]), (1, [8, 2, 20])]


class Friends:
    """They all know every id and code. `has` says which things each is in on."""

    def __init__(self, api, dice):
        self.known, self.dice = Knowledge(), dice
        self.users = [api.guest(name) for name in NAMES]
        self.has = {user: set() for user in self.users}
        self.known.users |= dict.fromkeys(user.id for user in self.users)
        account = {"username": uuid4().hex, "password": PASSWORD}
        self.known.learn("", self.users[0].post("/auth/register", account))
        self.clubs = [self.club(*dice.sample(self.users, 3)) for _each in range(2)]
        for make in (self.scorecard, self.scorecard, self.game, self.game, self.sheet):
            club, owner, other = dice.choice(self.clubs)
            make(owner, other, **({"group": club.id} if dice.random() < 0.5 else {}))

    def note(self, view, *users):
        self.known.learn("", view)
        for user in users:
            self.has[user].add(view["id"])
        return view

    def club(self, owner, *members):
        club = Club(owner, *members, names=("Ana", "Ben", "Spare", "Twin"))
        club.claim(members[0], "Ben")
        owner.post(f"{club.path}/seasons", {"name": "All", "since": "2000-01-01"})
        self.known.learn("add_payment", owner.post(f"{club.path}/payments", PAYMENT))
        self.known.learn("merge_players", club.merge("Ben", "Twin"))
        self.note(owner.get(club.path), owner, *members)
        return club, *self.dice.sample([owner, *members], 2)

    def scorecard(self, owner, other, **group):
        path, view = new_scorecard(owner, NAMES[:3], ROUNDS, **group)
        other.post("/scorecards/join", {"code": view["codes"]["scorer"]})
        self.note(other.patch(path, {"stopped": self.dice.random() < 0.5}), owner, other)
        if "list_scorecard_changes" in routes():
            self.known.learn("list_scorecard_changes", owner.get(f"{path}/changes"))
        if self.dice.random() < 0.5:
            self.note(owner.post(f"{path}/rematch"), owner, other)

    def game(self, host, other, **group):
        stage = self.dice.choice(["lobby", "playing", "over", "rematch", "rematch"])
        path, view = new_game(host, other, start=stage != "lobby", **group)
        self.note(view, host, other)
        if stage == "lobby" and self.users[0] not in (host, other):
            invitation = host.post(f"{path}/invitations", {"username": self.known.usernames[0]})
            self.known.learn("invite", invitation)
            self.has[self.users[0]].add(invitation["id"])
        if stage in ("over", "rematch"):
            other.post(f"{path}/resign")
        if stage == "rematch":
            again = self.note(host.post(f"{path}/rematch"), host, other)
            if self.dice.random() < 0.5:
                other.post(f"/games/{again['id']}/leave")

    def sheet(self, owner, _other, **group):
        query = {"layout": "results", **group}
        done = owner.post("/matches/import-sheet", b"Ana,Eli\n42,104\n", params=query)
        self.known.learn("import_sheet", done)
        self.has[owner].add(done["id"])
