"""Gradient descent on one network, with Adam and a running average of the weights."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from games.bots.judgement.network import Floats, Ints, Network

Slope = Callable[[Floats, NDArray[Any]], Floats]

AVERAGING = 0.01
WEIGHT_DECAY = 0.02


def fresh_network(sizes: tuple[int, int, int, int], rng: np.random.Generator) -> Network:
    parts = []
    for inputs, outputs in pairwise(sizes):
        parts += [rng.normal(0, inputs**-0.5, (inputs, outputs)), np.zeros(outputs)]
    parts[-2] *= 0.1
    return Network(*(part.astype(np.float32) for part in parts))


def squared_error_slope(outputs: Floats, worths: Floats) -> Floats:
    return outputs - worths[:, None]


def cross_entropy_slope(outputs: Floats, answers: Ints) -> Floats:
    chances: Floats = np.exp(np.maximum(outputs - outputs.max(axis=1, keepdims=True), -20))
    chances /= chances.sum(axis=1, keepdims=True)
    chances[np.arange(len(answers)), answers] -= 1
    return chances


class Learner:
    def __init__(self, network: Network, slope: Slope) -> None:
        self.slope = slope
        self.latest = Network(*(part.copy() for part in network))
        # The average is the one that plays: it is steadier than any single step.
        self.average = Network(*(part.copy() for part in network))
        self.momentum = [np.zeros_like(part) for part in network]
        self.spread = [np.zeros_like(part) for part in network]
        self.steps = 0

    def learn(self, rows: Floats, answers: NDArray[Any], rate: float) -> None:
        self.steps += 1
        rate *= min(1, self.steps / 300)
        gradients = self._gradients(rows, answers)
        for part, average, momentum, spread, gradient in zip(
            self.latest, self.average, self.momentum, self.spread, gradients, strict=True
        ):
            # The tiny terms keep an idle unit from sinking into slow subnormal numbers.
            momentum += 0.1 * (gradient + 1e-12 - momentum)
            spread += max(0.003, 1 / self.steps) * (gradient * gradient + 1e-12 - spread)
            part -= rate * (momentum / np.sqrt(spread) + WEIGHT_DECAY * part)
            average += AVERAGING * (part - average)

    def _gradients(self, rows: Floats, answers: NDArray[Any]) -> list[Floats]:
        network = self.latest
        first = np.maximum(rows @ network.first + network.first_bias, 0)
        second = np.maximum(first @ network.second + network.second_bias, 0)
        at_last = self.slope(second @ network.last + network.last_bias, answers) / len(rows)
        at_second = np.dot(at_last, network.last.T) * (second > 0)
        at_first = (at_second @ network.second.T) * (first > 0)
        layers: tuple[tuple[Floats, Any], ...] = (
            (rows, at_first),
            (first, at_second),
            (second, at_last),
        )
        return [part for inputs, slope in layers for part in (inputs.T @ slope, slope.sum(axis=0))]
