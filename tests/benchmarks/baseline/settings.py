from yaniv_api.settings import *  # noqa: F403
from yaniv_api.settings import INSTALLED_APPS

INSTALLED_APPS = [*INSTALLED_APPS, "tests.benchmarks.baseline"]
ROOT_URLCONF = "tests.benchmarks.baseline.urls"
