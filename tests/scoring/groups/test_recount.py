"""Whatever its members do, all of them see the table, names and balances that a notebook gives."""

from collections import Counter, defaultdict
from itertools import count
from operator import gt, itemgetter
from random import Random

from django.db import transaction
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from scoring.history.rating import Rating, rate
from tests.scoring.groups.arrange import Club
from tests.scoring.history.arrange import claim, export, finished, imported

FIELDS = ("name", "matches", "wins", "average_place", "rating")
CURRENCIES = ("ILS", "JPY")


class Notebook:
    """It does things through the API, and keeps its own note of what each should mean."""

    def __init__(self, api, dice):
        self.api, self.dice, self.numbers = api, dice, count()
        self.members = [api.guest("Guest") for _ in range(3)]
        self.club = Club(*self.members, names="ABCDEF")
        self.names = {person: name for name, person in self.club.people.items()}
        self.merges = {}
        # By id, oldest first: the people in the order of their places.
        self.matches = {}
        # Each by id: a match's stake, and a payment's payer, payee, currency and amount.
        self.stakes, self.payments = {}, {}

    def someone(self):
        return self.dice.choice(self.members)

    def counts_as(self, person):
        merged = {gone: kept for kept, gone in self.merges.values()}
        while person in merged:
            person = merged[person]
        return person

    def pick_players(self):
        people = self.dice.sample(list(self.names), self.dice.choice([2, 2, 3]))
        people = list({self.counts_as(person): person for person in people}.values())
        return [self.names[person] for person in people] + [self.new_name()] * (len(people) < 2)

    def new_name(self):
        return f"Name {next(self.numbers)}"

    def note(self, card, names):
        ids = {name: person for person, name in self.names.items()}
        for name, player in zip(names, card["players"], strict=True):
            self.names.setdefault(ids.setdefault(name, player["person"]), name)
        self.matches[card["id"]] = [ids[name] for name in names]
        self.stakes[card["id"]] = card["stake"]

    def stake(self):
        per, currency = self.dice.choice(["match", "point"]), self.dice.choice(CURRENCIES)
        return self.dice.choice(
            [None, *[{"per": per, "amount": self.dice.randint(1, 99), "currency": currency}] * 3]
        )

    def score(self):
        names = self.pick_players()
        self.note(self.club.play(*names, by=self.someone(), stake=self.stake()), names)

    def bring_in(self):
        scorer, names = self.someone(), [*self.pick_players(), self.new_name()]
        card, ids = (
            finished(scorer, *names, stake=self.stake()),
            {name: each for each, name in self.names.items()},
        )
        body = {"ids": [card["id"]]}
        plan = scorer.post(f"{self.club.path}/matches", body | {"dry_run": True})["people"]
        choices = [
            {"player_key": each["player_key"], "person": ids.get(name), "name": name}
            for each, name in zip(plan, names, strict=True)
        ]
        scorer.post(f"{self.club.path}/matches", body | {"people": choices})
        self.note(scorer.get(f"/matches/{card['id']}"), names)

    def correct(self):
        """The places are turned round."""
        if self.matches:
            match, scorer = self.dice.choice(list(self.matches)), self.someone()
            card = scorer.get(f"/scorecards/{match}")
            order = sorted(card["players"], key=lambda player: -player["place"])
            hands = [1 + 2 * order.index(player) for player in card["players"]]
            played = {"caller": order[0]["seat"], "hand_totals": hands}
            scorer.put(f"/scorecards/{match}/rounds/by-id/{card['rounds'][0]['id']}", played)
            self.matches[match].reverse()

    def pay(self):
        payer, payee = self.dice.sample(list(self.names), 2)
        paid = {"currency": self.dice.choice(CURRENCIES), "amount": self.dice.randint(1, 99)}
        if self.counts_as(payer) != self.counts_as(payee):
            answer = self.someone().post(
                f"{self.club.path}/payments", paid | {"from": payer, "to": payee}
            )
            self.payments[answer["id"]] = payer, payee, *paid.values()

    def unpay(self):
        if self.payments:
            self.someone().delete(f"{self.club.path}/payments/{self.payments.popitem()[0]}")

    def play_elsewhere(self):
        """Outside the group, under a name that others have too."""
        scorer, friend = self.dice.sample(self.members, 2)
        name = self.dice.choice(["Tom", *self.names.values()])
        claim(friend, finished(scorer, name, self.new_name()), 0)
        if self.dice.random() < 0.5:
            friend.patch("/me", {"name": self.new_name()})

    def claim(self):
        self.someone().post(f"{self.club.path}/people/{self.dice.choice(list(self.names))}/claim")

    def rename(self):
        person, name = self.dice.choice(list(self.names)), self.new_name()
        changes = {"name": name, "archived": self.dice.random() < 0.3}
        self.someone().patch(f"{self.club.path}/people/{person}", changes)
        self.names[person] = name

    def merge(self):
        people = self.dice.sample(list(self.names), 2)
        a, b = map(self.counts_as, people)
        met = any({a, b} <= set(map(self.counts_as, each)) for each in self.matches.values())
        body = {"group": self.club.id, "keys": [f"person:{each}" for each in people]}
        status = 400 if a == b else 409 if met else 201
        answer = self.someone().post("/stats/merges", body, expect=status)
        if status == 201:
            self.merges[answer["id"]] = a, b

    def split(self):
        if self.merges:
            merge = self.dice.choice(list(self.merges))
            self.someone().delete(f"/stats/merges/{merge}")
            del self.merges[merge]

    def take_out(self):
        if self.matches:
            match = self.dice.choice(list(self.matches))
            self.someone().delete(f"{self.club.path}/matches/{match}")
            del self.matches[match]

    def delete_own_copy(self):
        member = self.someone()
        for row in member.get("/matches", page_size=2)["results"]:
            member.send("DELETE", f"/{self.dice.choice(['matches', 'scorecards'])}/{row['id']}")

    def delete_account(self):
        going = self.members.pop(self.dice.randrange(3))
        before = [own_figures(each) for each in self.members]
        going.delete("/me")
        assert [own_figures(each) for each in self.members] == before
        self.members.append(self.api.guest("Guest"))
        self.club.admit(self.members[-1])

    def import_again(self):
        file = export(self.someone(), group=self.club.id)
        imported(self.someone(), file)
        assert imported(self.someone(), file, group=self.club.id)[:2] == (0, len(self.matches))

    def recount(self):
        places, ratings = defaultdict(list), defaultdict(Rating)
        for people in self.matches.values():
            people = list(map(self.counts_as, people))
            rate([ratings[person] for person in people], range(len(people)))
            for place, person in enumerate(people, start=1):
                places[person].append(place)
        return sorted(
            (
                self.names[person],
                len(own),
                own.count(1),
                round(sum(own) / len(own), 4),
                round(ratings[person].mean),
            )
            for person, own in places.items()
        )

    def balances(self):
        owed = Counter()
        for match, (winner, *losers) in self.matches.items():
            for place, loser in enumerate(losers if self.stakes[match] else (), start=1):
                per, amount, currency = self.stakes[match].values()
                amount *= 1 if per == "match" else 1 + 2 * place
                owed[self.called(winner), currency] += amount
                owed[self.called(loser), currency] -= amount
        for payer, payee, currency, amount in self.payments.values():
            owed[self.called(payer), currency] += amount
            owed[self.called(payee), currency] -= amount
        return {key: amount for key, amount in owed.items() if amount}

    def called(self, person):
        return self.names[self.counts_as(person)]

    def lineups(self):
        return sorted(list(map(self.called, people)) for people in self.matches.values())


def own_figures(client):
    """Without the names, since one that came from a deleted account goes with it."""
    rows = client.get("/stats/players")["results"]
    return {row["player_key"]: row | {"name": None} for row in rows}


def lineups(client, group):
    rows = client.get("/matches", group=group, page_size=100)["results"]
    return sorted(
        [each["name"] for each in sorted(row["players"], key=itemgetter("place"))] for row in rows
    )


def balances(client, club):
    """Once its payments are known to clear them."""
    answer = client.get(f"{club.path}/settlement")
    left = Counter({(it["player_key"], it["currency"]): it["amount"] for it in answer["balances"]})
    for currency in {each["currency"] for each in answer["payments"]}:
        counts = (sum(it["currency"] == currency for it in answer[part]) for part in answer)
        assert gt(*counts), "as many payments as people"
    for each in answer["payments"]:
        left[each["from"], each["currency"]] += each["amount"]
        left[each["to"], each["currency"]] -= each["amount"]
    assert not any(left.values())
    return {(each["name"], each["currency"]): each["amount"] for each in answer["balances"]}


def table(client, **filters):
    rows = client.get("/stats/players", **filters)["results"]
    return sorted(tuple(row[field] for field in FIELDS) for row in rows)


ACTIONS = [
    *("score", "score", "score", "bring_in", "claim", "rename", "merge", "merge", "split"),
    *("take_out", "delete_own_copy", "delete_account", "import_again"),
    *("correct", "pay", "pay", "unpay", "play_elsewhere", "play_elsewhere"),
]


@settings(max_examples=6, phases=[Phase.generate])
@given(actions=st.permutations(ACTIONS * 2), seed=st.integers())
def test_every_member_sees_what_a_naive_recount_gives(api, actions, seed):
    with transaction.atomic():
        notebook = Notebook(api, Random(seed))
        for action in actions:
            getattr(notebook, action)()
            assert table(notebook.someone(), group=notebook.club.id) == notebook.recount(), action
            assert lineups(notebook.someone(), notebook.club.id) == notebook.lineups(), action
            assert balances(notebook.someone(), notebook.club) == notebook.balances(), action

        group = notebook.club.id
        answers = [member.get("/stats/players", group=group) for member in notebook.members]
        for answer in answers:
            answer["results"] = [row | {"you": None} for row in answer["results"]]
        assert answers[0] == answers[1] == answers[2]
        roles = [member["role"] for member in notebook.someone().get(notebook.club.path)["members"]]
        assert roles.count("owner") == 1
        elsewhere = Club(api.guest("Guest"), names=())
        imported(elsewhere.owner, export(notebook.someone(), group=group), group=elsewhere.id)
        assert table(elsewhere.owner, group=elsewhere.id) == notebook.recount()
        assert lineups(elsewhere.owner, elsewhere.id) == notebook.lineups()
        assert balances(elsewhere.owner, elsewhere) == notebook.balances()
        transaction.set_rollback(True)
