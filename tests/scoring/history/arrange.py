from uuid import uuid4

from tests.support.play import new_scorecard


def finished(owner, *names, **fields):
    """A finished scorecard whose players placed in the order given. Returns its view."""
    hands = [1 + 2 * seat for seat in range(len(names))]
    return new_scorecard(owner, names, [(0, hands)], stopped=True, **fields)[1]


def claim(client, card, seat):
    client.post("/scorecards/join", {"code": card["codes"]["viewer"]})
    client.post(f"/scorecards/{card['id']}/players/{seat}/claim")


def titles(client, **filters):
    return [row["title"] for row in client.get("/matches", **filters)["results"]]


def leaderboard(client, **filters):
    return {row["player_key"]: row for row in client.get("/stats/players", **filters)["results"]}


def first_error(problem):
    return problem["errors"][0]["pointer"], problem["errors"][0]["code"]


def export(client, **filters):
    return client.get("/matches/export.json", **filters)


def imported(client, file, **query):
    """How many matches were added, skipped, and given to the importer as their own."""
    answer = client.post("/matches/import", file, expect=200, params=query)
    return answer["imported"], answer["skipped"], answer["claimed"]


def copies(file, count):
    """A file with that many matches, each like the first of `file`."""
    return file | {"matches": [file["matches"][0] | {"id": str(uuid4())} for _ in range(count)]}
