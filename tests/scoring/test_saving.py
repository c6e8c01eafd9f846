"""Whatever is changed under a match's lock is stored, with no further call to remember."""

from datetime import timedelta
from uuid import UUID

import pytest
from django.core.exceptions import ImproperlyConfigured

from scoring.matches.locking import changing
from tests.support.play import new_game, new_scorecard
from yaniv_api.accounts.api.me import MeView
from yaniv_api.accounts.models import User


def test_a_change_is_stored_without_an_event(ana):
    path, view = new_scorecard(ana, ["Ana", "Ben"])

    with changing(UUID(view["id"])) as table:
        table.match.title = "Friday"

    assert ana.get(path) == view | {"title": "Friday"}


def test_a_game_is_stored_with_its_match(ana, ben):
    path, view = new_game(ana, ben)

    with changing(UUID(view["id"])) as table:
        table.match.game.turn_seconds = 60

    assert ana.get(path)["turn_seconds"] == 60
    assert table.match.game.due_at == table.match.game.waiting_since + timedelta(seconds=60)


def test_a_view_that_was_not_wired_deletes_nobody(ana):
    with pytest.raises(ImproperlyConfigured):
        MeView().delete_user(User.objects.get(pk=ana.id))

    assert ana.get("/me")["name"] == "Ana"
