"""Small neural networks, and the rows of features that they read."""

from functools import cache
from pathlib import Path
from typing import NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Ints = NDArray[np.int64]

WEIGHTS = Path(__file__).with_name("weights.npz")


class Network(NamedTuple):
    """Two hidden layers and an output, each as weights and biases."""

    first: Floats
    first_bias: Floats
    second: Floats
    second_bias: Floats
    last: Floats
    last_bias: Floats


class Networks(NamedTuple):
    # From a rival's public turns to the total of their hidden cards.
    belief: Network
    # From a turn to what it does for the chance of winning the match.
    value: Network


class Columns:
    """Hands out the places in a row of features."""

    def __init__(self) -> None:
        self.width = 0

    def take(self, count: int = 1) -> int:
        self.width += count
        return self.width - count


def cells(row: Floats) -> Floats:
    """The same row, through a view whose single items plain Python reaches much faster."""
    return cast(Floats, row.data)


def put(row: Floats, start: int, features: list[float]) -> None:
    for offset, feature in enumerate(features):
        row[start + offset] = feature


def clip(number: int, lowest: int, highest: int) -> int:
    """The place of a number in a range, where the ends also stand for all that lies beyond."""
    return 0 if number < lowest else (number if number < highest else highest) - lowest


def layer(rows: Floats, weights: Floats, bias: Floats) -> Floats:
    # Not `@`: BLAS would start threads that cost more than these small products do.
    product: Floats = np.einsum("ri,io->ro", rows, weights)
    return product + bias


def forward(network: Network, shared: Floats, rows: Floats) -> Floats:
    """The outputs for several inputs that all begin with the one row `shared`."""
    split, zero = shared.shape[1], np.float32(0)
    bias = layer(shared, network.first[:split], network.first_bias)[0]
    hidden = np.maximum(layer(rows, network.first[split:], bias), zero)
    hidden = np.maximum(layer(hidden, network.second, network.second_bias), zero)
    return layer(hidden, network.last, network.last_bias)


@cache
def load(path: Path = WEIGHTS) -> Networks:
    with np.load(path) as stored:
        belief, value = (
            Network(*(stored[f"{name}.{part}"].astype(np.float32) for part in Network._fields))
            for name in Networks._fields
        )
    return Networks(belief, value)
