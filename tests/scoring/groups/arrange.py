from tests.scoring.history.arrange import finished


class Club:
    """A group, as the tests speak of it. `people` holds the first roster's ids by name."""

    def __init__(self, owner, *members, names=("Ana", "Ben", "Cy"), **fields):
        body = {"name": "Fridays", "people": [{"name": name} for name in names], **fields}
        view = owner.post("/groups", body, expect=201)
        self.owner, self.id, self.codes = owner, view["id"], view["codes"]
        self.path = f"/groups/{self.id}"
        self.people = {person["name"]: person["id"] for person in view["people"]}
        for member in members:
            self.admit(member)

    def admit(self, client, role="member"):
        return client.post("/groups/join", {"code": self.codes[role]})

    def claim(self, client, name):
        return client.post(f"{self.path}/people/{self.people[name]}/claim")

    def play(self, *names, by=None, **fields):
        """A finished match whose players placed in the order given."""
        return finished(by or self.owner, *names, group=self.id, **fields)

    def merge(self, *keys, **options):
        return self.owner.post("/stats/merges", {"group": self.id, "keys": keys}, **options)

    def roster(self):
        return [person["name"] for person in self.owner.get(self.path)["people"]]

    def table(self, client=None, **filters):
        return results(client or self.owner, group=self.id, **filters)


def results(client, **filters):
    """Each player's name, matches and wins."""
    rows = client.get("/stats/players", **filters)["results"]
    return sorted((row["name"], row["matches"], row["wins"]) for row in rows)
