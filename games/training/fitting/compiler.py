"""Compile the practice games with Numba, without which a fit would take a day."""

import sys
from collections.abc import Callable
from importlib import import_module
from inspect import getmembers, isfunction
from typing import Any

import numpy as np

from games.bots.judgement import counting, network
from games.bots.judgement.network import Floats
from games.training.fitting import practice
from games.training.fitting.practice import Practice

PACKAGES = ("games.bots.judgement.", "games.training.fitting.", "games.bots.released.")
OPTIONS = {"fastmath": {"contract", "reassoc", "nsz", "arcp"}, "error_model": "numpy"}


def compile_practice() -> Practice:
    """`play_match` and `seed_practice`, compiled with all that they call."""
    # Numba is needed for nothing else, so only the development tools include it.
    numba: Any = import_module("numba")
    overload = numba.extending.overload(network.layer, OPTIONS, strict=False)
    overload(lambda rows, weights, bias: _sparse_layer)
    numba.extending.overload(network.cells, strict=False)(lambda row: lambda row: row)
    shifting = numba.extending.overload(counting.add_shifted, OPTIONS, strict=False)
    shifting(lambda row, places: _add_shifted)
    for function in _functions() - {network.layer, network.cells, counting.add_shifted}:
        numba.extending.register_jitable(**OPTIONS)(function)
    play_match = numba.njit(practice.play_match)
    return Practice(
        lambda coach, venue, styles, rows: play_match(coach, venue, numba.typed.List(styles), rows),
        numba.njit(practice.seed_practice),
    )


def _functions() -> set[Callable[..., Any]]:
    modules = [module for name, module in sys.modules.items() if name.startswith(PACKAGES)]
    return {
        function
        for module in modules
        for _, function in getmembers(module, isfunction)
        if function.__module__ == module.__name__
    }


def _add_shifted(row: Floats, places: int) -> None:
    """From the top down, which needs no copy."""
    source, sums = row[:-places], row[places:]
    for index in range(len(sums) - 1, -1, -1):
        sums[index] += source[index]


def _sparse_layer(rows: Floats, weights: Floats, bias: Floats) -> Floats:
    """Most features are zero, and so are most hidden units."""
    outputs = np.empty((len(rows), len(bias)), np.float32)
    active = np.empty(rows.shape[1] + 4, np.int64)
    for index in range(len(rows)):
        row, output, count = rows[index], outputs[index], 0
        for column in range(len(row)):
            active[count] = column
            count += row[column] != 0
        for unit in range(len(bias)):
            output[unit] = bias[unit]
        # Four at a time, which reads and writes the output a quarter as often.
        for start in range(0, count - 3, 4):
            a, b, c, d = active[start], active[start + 1], active[start + 2], active[start + 3]
            ra, rb, rc, rd = row[a], row[b], row[c], row[d]
            for unit in range(len(bias)):
                output[unit] += (
                    ra * weights[a, unit]
                    + rb * weights[b, unit]
                    + rc * weights[c, unit]
                    + rd * weights[d, unit]
                )
        for column in active[count - count % 4 : count]:
            feature = row[column]
            for unit in range(len(bias)):
                output[unit] += feature * weights[column, unit]
    return outputs
