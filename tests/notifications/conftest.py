import pytest

from tests.notifications.receiver import Receiver


@pytest.fixture
def receiver(settings):
    settings.WEBHOOK_NETWORKS = ["127.0.0.1/32"]
    with Receiver() as running:
        yield running
