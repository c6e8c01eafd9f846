"""A pytest plugin: deals and Hypothesis's examples follow from the run's seed."""

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

from tests.support import deals
from tests.support.seeds import SEED

# It keeps nothing between runs, and no verdict depends on the speed of the machine.
settings.register_profile(
    "seeded",
    deadline=None,
    database=None,
    derandomize=False,
    suppress_health_check=list(HealthCheck),
)
# It would draw constants from our modules, and which of those are loaded depends on earlier tests.
assert providers._get_local_constants
providers._get_local_constants = providers.Constants


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config):
    config.option.hypothesis_profile, config.option.hypothesis_seed = "seeded", str(SEED)


def pytest_terminal_summary(terminalreporter):
    terminalreporter.write_line(f"YANIV_TEST_SEED={SEED}")


@pytest.hookimpl(tryfirst=True)
def pytest_fixture_setup(fixturedef, request):
    """A fixture that tests share deals the same, whichever of them is the first to need it."""
    if fixturedef.scope != "function":
        deals.begin(f"{request.node.name} {fixturedef.argname}")


@pytest.fixture(autouse=True)
def seeded_deals(request):
    deals.begin(request.node.name)
