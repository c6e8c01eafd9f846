"""What keeps luck out of the tests works, and none of it reaches a real server."""

import socket

import pytest

from tests.support import deals
from tests.support.client import connect
from tests.support.play import new_game
from tests.support.ports import reserve_port
from tests.support.server import REAL_SETTINGS, Server


def two_deals(api, test_name):
    deals.begin(test_name)
    ana, ben = api.guest("Ana"), api.guest("Ben")
    views = [new_game(ana, ben)[1] for _ in range(2)]
    return [(view["you"]["hand"], view["discard"], view["turn_seat"]) for view in views]


def test_deals_follow_from_the_tests_name_in_any_process(api, live):
    first, second = dealt = two_deals(api, "one test")

    assert first != second
    assert two_deals(api, "another test") != dealt
    assert two_deals(live, "one test") == dealt


@pytest.mark.medium
def test_with_the_real_settings_no_variable_of_the_tests_fixes_a_deal(tmp_path):
    with Server(tmp_path, YANIV_TEST_SEED="1", **REAL_SETTINGS) as real, connect(real.url) as api:
        assert deals.LOG_VARIABLE in real.env
        assert two_deals(api, "one test") != two_deals(api, "one test")


def test_a_stacked_deck_deals_the_next_game_as_written(ana, ben):
    deals.stack("AS 2S 3S 4S 5S", "KH ? ? ? ?", discard="JK", stock="6S")

    path, view = new_game(ana, ben)

    assert (view["you"]["hand"], view["discard"]) == (["AS", "2S", "3S", "4S", "5S"], ["JK"])
    assert "KH" in ben.get(path)["you"]["hand"]
    assert "6S" in ana.post(f"{path}/turn", {"discard": ["AS"], "draw": "stock"})["you"]["hand"]


def test_a_reserved_port_takes_a_server_but_no_other_claim():
    port = reserve_port()
    with socket.socket(type=socket.SOCK_DGRAM) as claim, pytest.raises(OSError, match="in use"):
        claim.bind(("127.0.0.1", port))
    with socket.create_server(("127.0.0.1", port)):
        socket.create_connection(("127.0.0.1", port)).close()
