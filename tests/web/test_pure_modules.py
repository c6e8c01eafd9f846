"""What the pages work out by themselves, held to the server where it knows the answer too."""

import re
from datetime import UTC, datetime, timedelta
from itertools import islice, permutations
from random import Random
from zoneinfo import ZoneInfo

import pytest

from games.engine import card_codes, decks_for, lay, legal_discards, parse_cards
from scoring.models.groups import night_of
from scoring.rules import Rules
from tests.games.bots.positions import random_states
from tests.games.engine.positions import random_table
from tests.support.node import evaluate, needs_node
from tests.support.play import let_time_pass, new_game, tick
from yaniv_api.site.web.urls import PAGES

pytestmark = needs_node


def test_the_router_and_the_server_know_the_same_addresses():
    routes = evaluate("app/routes.js", "({ ROUTES }) => ROUTES")

    pages = {"/" + re.sub(r"<\w+:(\w+)>", r":\1", path): view for path, view in PAGES.items()}
    assert {each["path"]: each["view"] for each in routes} == pages


def test_a_groups_day_turns_at_six_by_its_own_clock_as_on_the_server():
    spring_forward = datetime(2026, 3, 8, tzinfo=UTC)
    moments = [spring_forward + timedelta(minutes=30 * step) for step in range(48)]
    ask = "({ nightOf }, all) => all.map((each) => nightOf({ tz: 'America/New_York' }, each))"

    expected = [str(night_of(each, ZoneInfo("America/New_York"))) for each in moments]
    assert evaluate("groups/period.js", ask, [1000 * it.timestamp() for it in moments]) == expected
    assert expected[19:21] == ["2026-03-07", "2026-03-08"]


def test_a_near_miss_is_a_slip_or_a_short_form():
    near = ["Danna Dana", "Dnaa Dana", "Jose José", "Ben Benny", "ダナ だな", "Jonatan Johnathan"]
    apart = ["Jo Bo", "Ben Dana", "Tom Tal", "Al Alex", "דנה רוני"]
    keep_near = "({ isNearMiss }, pairs) => pairs.filter((pair) => isNearMiss(...pair.split(' ')))"

    assert evaluate("model/near-miss.js", keep_near, near + apart) == near


@pytest.mark.parametrize(
    "group", ["4S 5S 6S", "JK 5S 6S", "JK AS 2S", "JK QS KS", "6H 6S 6D", "JK JK 5S 7S"]
)
def test_the_table_knows_which_orders_of_a_discard_the_engine_leaves_as_they_are(group):
    orders = list(permutations(group.split()))
    ask = "({ liesAsGiven }, [orders, rules]) => orders.map((each) => liesAsGiven(each, rules))"

    expected = [lay(cards := parse_cards(" ".join(each)), Rules()) == cards for each in orders]
    assert evaluate("table/discards.js", ask, [orders, Rules().to_json()]) == expected


@pytest.mark.parametrize(
    ("query", "kept", "unreadable"),
    [
        (
            "hand=ad,3s&cards=2.5&known1=AC&total2=62",
            "hand=AD.3S&cards=2.5&known1=AC&total2=62",
            [],
        ),
        (
            "slapdown=true&face_cards=ranked&decks=null",
            "cards=5&face_cards=ranked&slapdown=true",
            [],
        ),
        (
            "hand=AD.ZZ&jokers=many&reductions=60",
            "hand=AD&cards=5",
            ["reductions=60", "jokers=many", "ZZ"],
        ),
        ("ending=soon&total=ten", "cards=5", ["ending=soon", "ten"]),
    ],
)
def test_a_position_is_read_from_its_address_and_written_back(api, query, kept, unreadable):
    round_trip = """({ readPosition, queryOf }, [query, reference]) => {
      const { position, unreadable } = readPosition(new URLSearchParams(query), reference);
      return [String(queryOf(position, reference.defaults)), unreadable];
    }"""

    assert evaluate("review/position.js", round_trip, [query, api.get("/rules")]) == [
        kept,
        unreadable,
    ]


def test_a_table_that_follows_the_events_agrees_with_the_servers_view(ana, ben):
    rules = {"limit": 1000, "yaniv_max": 20, "slapdown": True}
    path, before = new_game(ana, ben, bots=["weak"], rules=rules, turn_seconds=600)
    ben.post(f"{path}/players/2/autoplay")
    for _ in range(30):
        let_time_pass(seconds=601)
        tick()
    after, events = ana.get(path), ana.get(f"{path}/events", after=before["version"])["events"]
    follow = "({ advance }, [view, events]) => events.reduce(advance, view)"

    shown = evaluate("table/advance.js", follow, [before, events])

    for key in ("you", "discard", "stock_count", "turn_seat", "legal", "round_number"):
        assert shown[key] == after[key], key
    for key in ("total", "card_count", "known_cards", "late_turns", "autoplay"):
        assert [each[key] for each in shown["players"]] == [each[key] for each in after["players"]]
    assert after["round_number"] > 1


def test_a_position_has_as_many_jokers_as_the_engine_would_deal():
    tables = [{"rules": Rules().to_json(), "rivals": [{}] * rivals} for rivals in range(1, 10)]
    jokers = "({ copiesOf }, tables) => tables.map((each) => copiesOf(each, 'JK'))"

    dealt = [2 * decks_for(Rules(), players) for players in range(2, 11)]
    assert evaluate("review/position.js", jokers, tables) == dealt


def test_any_rules_come_back_from_their_link(api):
    rng, reference = Random(1), api.get("/rules")
    tables = [random_table(rng)[0].to_json() for _ in range(50)]
    tables += [reference["presets"]["dhumbal"] | {"limit": 150}]
    round_trip = """({ readRules, rulesAddress }, [tables, reference]) =>
      tables.map((rules) => rulesAddress(rules, reference)).map((address) =>
        [address, readRules(new URL(address, "http://x").searchParams, reference)])"""

    links = evaluate("widgets/rules-link.js", round_trip, [tables, reference])

    assert [(read["rules"], read["unreadable"]) for _, read in links] == [
        (each, []) for each in tables
    ]
    assert links[-1][0] == "/rules?preset=dhumbal&limit=150"


def test_the_table_knows_which_orders_the_server_leaves_as_they_are():
    cases = [
        (rules.to_json(), card_codes(order), lay(order, rules) == order)
        for state, _ in random_states()
        for rules in [state.rules]
        for group in legal_discards(state.hands[state.turn_seat], rules)
        for order in islice(permutations(group), 30)
    ]
    lies = "({ liesAsGiven }, cases) => cases.map(([rules, cards]) => liesAsGiven(cards, rules))"

    assert evaluate("table/discards.js", lies, cases) == [expected for *_, expected in cases]
