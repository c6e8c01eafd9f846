"""Settings in which the sender's waits are a tenth as long."""

from tests.support.server_settings import *  # noqa: F403

SENDER_HURRY = 10
