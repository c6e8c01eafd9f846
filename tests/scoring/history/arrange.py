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
