import io
from urllib.parse import urlsplit

import pytest
from django.core.management import call_command

from scoring.models import Match
from tests.scoring.history.arrange import leaderboard
from yaniv_api.site import database, samples


@pytest.fixture
def demo(api, monkeypatch):
    """Runs the command on a few samples, and gives the link that it prints."""
    monkeypatch.setattr(samples, "SCORECARDS", 3)
    monkeypatch.setattr(samples, "OPPONENTS", [["weak"]])
    monkeypatch.setattr(database, "migrate", lambda: None)

    def run(*arguments):
        output = io.StringIO()
        call_command("demo", *arguments, stdout=output)
        return output.getvalue().splitlines()[1]

    return run


def follow(api, link):
    return api.signed_in(api.post("/auth/link", {"code": urlsplit(link).fragment}))


def test_the_link_opens_labelled_samples_that_were_played_to_the_end(api, demo):
    link = demo("--port", "8123")

    assert link.startswith("http://127.0.0.1:8123/link?next=/history#")
    guest = follow(api, link)
    rows = guest.get("/matches")["results"]
    assert [row["kind"] for row in rows] == ["game", "scorecard", "scorecard", "scorecard"]
    for row in rows:
        sheet = guest.get(f"/matches/{row['id']}")
        assert (sheet["status"], sheet["stopped"], sheet["warnings"]) == ("finished", False, [])
        assert sheet["title"].startswith("Sample: ")
        assert "no real people" in sheet["note"]
    assert all(
        each["bot"] or each["name"] in samples.LEVEL_OF for each in leaderboard(guest).values()
    )
    replay = guest.get(f"/games/{rows[0]['id']}/replay")
    assert len(replay["rounds"]) == rows[0]["round_count"]
    steps = [step for each in replay["rounds"] for step in each["steps"]]
    assert {step["played_by"] for step in steps} == {None, "bot", "autoplay"}


def test_the_scorecards_are_a_group_with_a_past_champion_and_a_season_under_way(api, demo):
    guest = follow(api, demo())

    [summary] = guest.get("/groups")["results"]
    path = f"/groups/{summary['id']}"
    group, [past] = guest.get(path), guest.get(f"{path}/champions")["results"]
    assert past["champion"]["name"] in samples.LEVEL_OF
    current = guest.get("/stats/players", season=group["current_season"])
    assert 0 < current["match_count"] == samples.SCORECARDS - past["match_count"]
    assert group["your_person"] == group["people"][0]["id"]


@pytest.mark.any_database
def test_a_second_run_only_makes_a_new_link(api, demo, settings):
    first = follow(api, demo())
    settings.PUBLIC_URL = "https://yaniv.example"

    link = demo()

    assert link.startswith("https://yaniv.example/link?")
    assert follow(api, link).id == first.id
    assert Match.objects.count() == 4


@pytest.mark.any_database
def test_no_link_opens_a_guest_that_has_become_an_account(api, demo):
    first = follow(api, demo())
    first.post("/auth/register", {"username": "ana", "password": "halved at fifty"})

    assert follow(api, demo()).id != first.id


def test_deleting_the_guest_removes_the_samples(api, demo):
    follow(api, demo()).delete("/me")

    assert not Match.objects.exists()
