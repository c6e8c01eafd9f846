"""The one seed of a run, from which all that is random in the tests follows."""

import os
from random import Random

SEED = int(os.environ.get("YANIV_TEST_SEED", 0))


def dice_for(name):
    return Random(f"{SEED} {name}")
