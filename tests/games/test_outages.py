"""What a server that comes back does for the turns that waited."""

from datetime import datetime, timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from games.clock.pulse import Pulse
from games.models import ServerProcess
from tests.support.play import let_time_pass, new_game, tick

NOBODY = frozenset()
WAITS = {"turn_seconds": "deadline", "patience_seconds": "away_at"}


def go_down(pulse, seconds):
    pulse.beat(NOBODY)
    let_time_pass(seconds=seconds)
    ServerProcess.objects.update(seen_at=F("seen_at") - timedelta(seconds=seconds))


def seconds_left(view, option):
    return (datetime.fromisoformat(view[WAITS[option]]) - timezone.now()).total_seconds()


@pytest.mark.parametrize("option", WAITS)
@pytest.mark.parametrize("down_for", [3590, 3601, 100_000])
@pytest.mark.parametrize("what", ["server", "database"])
def test_a_turn_that_an_outage_used_up_gets_fresh_time(ana, ben, option, down_for, what):
    path, view = new_game(ana, ben, **{option: 3600})
    go_down(pulse := Pulse(), down_for)

    (Pulse() if what == "server" else pulse).beat(NOBODY)

    assert (tick(), seconds_left(ana.get(path), option) > 3000) == (0, True)
    seat = view["turn_seat"]
    (ben, ana)[seat].post(f"{path}/players/{seat}/autoplay", expect=409)


@pytest.mark.parametrize("waited", [0, 7200], ids=["plenty is left", "it had run out before"])
def test_any_other_turn_keeps_its_time(ana, ben, waited):
    path, view = new_game(ana, ben, patience_seconds=3600)
    let_time_pass(seconds=waited)
    go_down(Pulse(), 600)

    Pulse().beat(NOBODY)

    assert ana.get(path)["version"] == view["version"]
    assert ServerProcess.objects.count() == 1
