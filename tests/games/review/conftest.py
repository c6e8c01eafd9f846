import random

import pytest

from games.services import playing


@pytest.fixture(autouse=True)
def same_cards_every_time(monkeypatch):
    monkeypatch.setattr(playing, "shuffler", random.Random(1))
