from tests.support.play import new_scorecard

ROUNDS = [(0, [4, 12, 25]), (1, [9, 3, 18]), (2, [7, 12, 5])]


def changes(client, path, **query):
    return client.get(f"{path}/changes", **query)["results"]


def told(client, path, **query):
    """Oldest first: who, and what kind of thing they did."""
    return [(each["by"]["name"], each["type"]) for each in reversed(changes(client, path, **query))]


def shared(ana, ben, **fields):
    path, view = new_scorecard(ana, rounds=ROUNDS, **fields)
    return path, ben.post("/scorecards/join", {"code": view["codes"]["scorer"]})


def correct(client, path, number, hands):
    old = client.get(path)["rounds"][number - 1]
    body = {"caller": old["caller"], "hand_totals": hands}
    return client.put(f"{path}/rounds/by-id/{old['id']}", body)


def put_back(client, path, change, **options):
    return client.post(f"{path}/changes/{change['id']}/put-back", **options)
