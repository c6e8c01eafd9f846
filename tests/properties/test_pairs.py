"""Any two writes at once, to two servers: no fault, no deadlock, and nothing acknowledged lost."""

import os
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests.properties.friends import Friends
from tests.properties.requests import Maker, writes
from tests.support.client import Client, connect
from tests.support.seeds import dice_for
from tests.support.server import Server, eventually

pytestmark = [pytest.mark.postgres, pytest.mark.timeout(0)]

SEQUENCES = int(os.environ.get("YANIV_TEST_SEQUENCES", 48))
PAIRS_IN_ONE, SEQUENCES_IN_A_WORLD = 3, 4
# Each of these locks more than one thing, or removes what others point at.
SWEEPING = (
    *("delete_me", "log_in", "delete_group", "delete_scorecard", "leave_game", "undo_import"),
    *("rematch_game", "rematch_scorecard", "bring_in_matches", "take_out_match", "invite"),
    *("remove_group_member", "create_scorecard", "create_group", "import_sheet"),
)
# What a write makes, and where its maker then finds it.
MAKES = {
    **dict.fromkeys(("create_scorecard", "rematch_scorecard"), "/matches/{id}"),
    **dict.fromkeys(("create_game", "rematch_game"), "/matches/{id}"),
    "create_group": "/groups/{id}",
}
# Beside these, a maker may rightly lose sight of it. `NOBODYS` still holds.
TAKES_AWAY = ("delete_", "remove_", "leave_game", "free_seat", "log_out", "revoke_token", "undo_")
NOBODYS = """
SELECT 'a match' FROM scoring_match m WHERE group_id IS NULL
    AND NOT EXISTS (SELECT 1 FROM scoring_member WHERE match_id = m.id)
UNION ALL SELECT 'a group' FROM groups_group g
    WHERE NOT EXISTS (SELECT 1 FROM groups_groupmember WHERE group_id = g.id AND role = 'owner')
"""
HERE = "WHERE datname = current_database()"


class Evening:
    def __init__(self, apis, database, pool, dice):
        self.apis, self.database, self.pool, self.dice = apis, database, pool, dice
        self.friends = Friends(apis[0], dice)
        self.maker = Maker(dice, self.friends.known)
        self.tokens = {user: user.token for user in self.friends.users}

    def choose(self):
        """Two writes that are likely to meet: by one user, or of the same things."""
        dice, has = self.dice, self.friends.has
        first = dice.choice(self.friends.users)
        second = first if dice.random() < 0.4 else dice.choice(self.friends.users)
        shared = (has[first] & has[second]) or has[first]
        in_order = [id for ids in self.friends.known.ids.values() for id in ids if id in shared]
        focus = dice.sample(in_order, min(len(in_order), 5))
        weights = [6 if name in SWEEPING else 1 for name in writes()]
        operations = dice.choices(writes(), weights, k=2)
        return [
            (user, self.maker.make(operation, [*focus, first.id, second.id]))
            for user, operation in zip((first, second), operations, strict=True)
        ]

    def race(self):
        """Returns the faults, and the operations that were acknowledged."""
        pair, start, tokens = self.choose(), threading.Barrier(2), dict(self.tokens)
        delays = self.dice.sample([0, self.dice.choice([0, 0, 0.002, 0.005, 0.01])], 2)

        def send(api, user, request, delay):
            client = Client(api.http, self.tokens[user])
            start.wait()
            time.sleep(delay)
            return client.send(request.method, request.path, request.body)

        answers = list(self.pool.map(send, self.apis, *zip(*pair, strict=True), delays))
        sent = [(*each, answer) for each, answer in zip(pair, answers, strict=True)]
        done = [(user, request, answer) for user, request, answer in sent if answer.is_success]
        for user, request, answer in done:
            self.learn(user, request.operation, answer.json() if answer.content else {})
        names = sorted(request.operation for _user, request in pair)
        faults = [f"{answer.status_code}" for answer in answers if answer.status_code >= 500]
        if not any(name.startswith(TAKES_AWAY) for name in names):
            for user, request, answer in done:
                # On signing in, a guest takes their things along, and an account does not.
                either = (tokens[user], self.tokens[user])
                if not any(self.still_has(token, request, answer) for token in either):
                    faults.append("lost")
        for user, request, answer in sent:
            if request.operation in ("delete_me", "log_out") and answer.is_success:
                self.tokens[user] = user.guest("Newcomer").token
        return [f"{fault}: {' beside '.join(names)}" for fault in faults], [
            r.operation for _u, r, _a in done
        ]

    def learn(self, user, operation, answer):
        self.friends.known.learn(operation, answer)
        if "codes" in answer:
            self.friends.has[user].add(answer["id"])
        if operation == "log_in":
            self.tokens[user] = answer["token"]

    def still_has(self, token, request, answer):
        if answer.status_code == 204:
            return True
        made, client = answer.json(), Client(self.apis[0].http, token)
        if request.operation == "add_round":
            found = "SELECT 1 FROM scoring_round WHERE uuid = %s"
            return self.database.execute(found, [made["rounds"][-1]["id"]]).fetchone()
        if request.operation == "import_sheet" and made["id"]:
            return made["id"] in client.send("GET", "/matches/imports").text
        where = MAKES.get(request.operation)
        return not where or client.send("GET", where.format(**made)).is_success


def test_two_writes_at_once_lose_nothing_and_never_deadlock(tmp_path, database_url):
    faults, done = Counter(), Counter()
    one, other = Server(tmp_path, database_url), Server(tmp_path, database_url)
    with psycopg.connect(database_url, autocommit=True) as database:
        with (
            one,
            other,
            connect(one.url) as a,
            connect(other.url) as b,
            ThreadPoolExecutor(2) as pool,
        ):
            for number in range(0, SEQUENCES, SEQUENCES_IN_A_WORLD):
                evening = Evening([a, b], database, pool, dice_for(f"pairs {number}"))
                for _pair in range(PAIRS_IN_ONE * SEQUENCES_IN_A_WORLD):
                    found, acknowledged = evening.race()
                    faults.update(found)
                    done.update(acknowledged)
                if number % 200 == 0:
                    database.execute("ANALYZE")  # The tests' PostgreSQL has no autovacuum.
        faults.update(f"{what} is nobody's" for (what,) in database.execute(NOBODYS))
        # A session adds its deadlocks to the count when it ends, at the latest.
        sessions = f"SELECT count(*) FROM pg_stat_activity {HERE}"
        eventually(lambda: database.execute(sessions).fetchone() == (1,))
        [deadlocks] = database.execute(f"SELECT deadlocks FROM pg_stat_database {HERE}").fetchone()

    print(f"{done.total()} writes acknowledged. Never:", *sorted(set(writes()) - set(done)))
    assert (deadlocks, faults) == (0, {}), "\n".join(f"{n} x {each}" for each, n in faults.items())
    assert done.total() > SEQUENCES * PAIRS_IN_ONE / 2, "too little got through to show anything"
