"""Ana and Ben's matches and group, and one outsider who has been given a little of them."""

from tests.properties.knowledge import Knowledge
from tests.properties.requests import PASSWORD, PAYMENT, routes
from tests.scoring.groups.arrange import Club
from tests.support.play import new_game, new_scorecard

ROLES = ("stranger", "viewer", "spectator", "group viewer", "removed", "demoted")
ROUNDS = [(0, [1, 9, 12]), (1, [8, 2, 20])]
NAMES = ("Ana", "Ben", "Mal")


class World:
    """Each thing has a title of its own, which must not reach those who may not see it."""

    def __init__(self, api, role):
        self.ana, self.ben, self.mal = map(api.guest, NAMES)
        self.ana.post("/auth/register", {"username": "ana", "password": f"not {PASSWORD}"})
        self.known, self.paths, self.titles = Knowledge(), {}, {}
        self.club = Club(self.ana, self.ben, names=(*NAMES, "Spare", "Twin"), name="Secret club")
        self.club.claim(self.ben, "Ben")
        self.club.merge("Ben", "Twin")
        self.ana.post(f"{self.club.path}/seasons", {"name": "All", "since": "2000-01-01"})
        self.known.learn("add_payment", self.ana.post(f"{self.club.path}/payments", PAYMENT))
        self.cards, self.games = self.matches()
        cards, games = self.matches(group=self.club.id)
        self.add(
            new_game(
                self.ana, start=False, **self.titled(group=self.club.id, players=[{"name": "Mal"}])
            )
        )
        self.in_group = [*cards, *games, [*self.paths][-1]]
        # The matches that the outsider may see, and their highest role in the group.
        self.visible, self.group_role, self.own_links = set(), None, []
        self.role = role
        getattr(self, role.replace(" ", "_"))()
        self.give_her_things_of_her_own()
        self.tell_every_id()

    def titled(self, **fields):
        return {"title": f"Secret {len(self.paths)}.", **fields}

    def add(self, made):
        path, view = made
        self.paths[view["id"]], self.titles[view["id"]] = path, view["title"]
        return view["id"]

    def matches(self, **group):
        cards = [
            self.add(new_scorecard(self.ana, NAMES, ROUNDS, **self.titled(stopped=over, **group)))
            for over in (True, False)
        ]
        games = [
            self.add(new_game(self.ana, self.ben, start=started, **self.titled(**group)))
            for started in (True, True, False)
        ]
        self.ben.post(f"{self.paths[games[0]]}/resign")
        self.ana.patch(self.paths[cards[0]], {"note": "So that there is a change to put back."})
        return cards, games

    def stranger(self):
        pass

    def viewer(self):
        self.join(self.cards, "/scorecards/join", "viewer")

    def spectator(self):
        self.join(self.games, "/games/join", "spectator")

    def group_viewer(self):
        self.known.learn("", self.club.admit(self.mal, "viewer"))
        self.visible, self.group_role = set(self.in_group), "viewer"

    def removed(self):
        self.visible = self.as_a_member()
        self.ana.delete(f"{self.club.path}/members/{self.mal.id}")

    def demoted(self):
        self.as_a_member()
        self.ana.patch(f"{self.club.path}/members/{self.mal.id}", {"role": "viewer"})
        self.visible, self.group_role = set(self.in_group), "viewer"

    def join(self, ids, route, code):
        for id in ids:
            body = {"code": self.ana.get(self.paths[id])["codes"][code]}
            self.known.learn("", self.mal.post(route, body))
        self.visible = set(ids)

    def as_a_member(self):
        """She scores, plays, imports and publishes, and notes every code. Returns what is hers."""
        mal, group = self.mal, self.club.id
        self.known.learn("", self.club.admit(mal))
        own = [
            self.add(new_scorecard(mal, NAMES, ROUNDS, **self.titled(group=group, stopped=True))),
            self.add(new_game(mal, self.ana, **self.titled(group=group))),
            self.add(new_game(mal, bots=["weak"], **self.titled(group=group))),
        ]
        for game in own[1:]:
            mal.post(f"{self.paths[game]}/resign")
        sheet = b"Ana,Mal\n42,104\n"
        undo = mal.post(f"/matches/import-sheet?layout=results&group={group}", sheet)
        self.known.learn("import_sheet", undo)
        imported = mal.get("/matches")["results"][0]
        own.append(self.add((f"/scorecards/{imported['id']}", imported)))
        self.in_group += own
        for id in self.in_group:
            self.known.learn("", mal.get(self.paths[id]))
        for path in (self.club.path, f"/matches/{own[0]}", f"/matches/{own[1]}"):
            self.own_links.append(mal.post(f"{path}/public-link")["code"])
        return set(own)

    def give_her_things_of_her_own(self):
        """So that she has somewhere to take the victims' things, and someone to help."""
        mal, self.pal = self.mal, self.mal.guest("Pal")
        account = self.pal.post("/auth/register", {"username": "pal", "password": PASSWORD})
        self.known.learn("", account)
        club = Club(mal, self.pal, names=("Ana", "Ben", "Spare", "Twin"))
        club.claim(self.pal, "Ben")
        self.known.learn("add_payment", mal.post(f"{club.path}/payments", PAYMENT))
        card, _view = new_scorecard(mal, NAMES, ROUNDS)
        mal.patch(card, {"note": "So that there is a change to put back."})
        lobby, _view = new_game(mal, start=False)
        self.known.learn("invite", mal.post(f"{lobby}/invitations", {"username": "pal"}))
        game, _view = new_game(mal, self.pal)
        for path in (club.path, card, lobby, game):
            self.known.learn("", mal.get(path))
        self.learn_changes(mal, card)

    def learn_changes(self, client, path):
        if "list_scorecard_changes" in routes() and path.startswith("/scorecards"):
            self.known.learn("list_scorecard_changes", client.get(f"{path}/changes"))

    def tell_every_id(self):
        """No id is a secret."""
        known, ana = self.known, self.ana
        for path in self.paths.values():
            known.know_of(path[1:].partition("s/")[0], ana.get(path))
            self.learn_changes(ana, path)
        known.know_of("group", ana.get(self.club.path))
        known.learn("merge_players", ana.get("/stats/merges", group=self.club.id)["results"][0])
        known.learn("create_token", ana.post("/me/tokens", {"name": "Secret token"}))
        known.users[self.mal.id] = None
        known.usernames.append("ana")
