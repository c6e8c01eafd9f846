"""Gradient descent on one network, with Adam and a running average of the weights."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from games.bots.judgement.beliefs import RANK_SCORES, TARGET_SCORE
from games.bots.judgement.network import Floats, Network

Slope = Callable[[Floats, NDArray[Any]], Floats]

AVERAGING = 0.004
WEIGHT_DECAY = 0.02


def squared_error_slope(outputs: Floats, worths: Floats) -> Floats:
    return outputs - worths[:, None]


def belief_slope(outputs: Floats, hidden: Floats) -> Floats:
    """Of the cross-entropy, for a rival's hidden total and for the ranks of their hidden cards."""
    ways, held, aim = hidden.transpose(1, 0, 2)
    scores = outputs[:, :TARGET_SCORE] + outputs[:, TARGET_SCORE:] * aim
    slope = np.empty_like(outputs)
    for part in (slice(RANK_SCORES), slice(RANK_SCORES, TARGET_SCORE)):
        highest = scores[:, part].max(axis=1, keepdims=True)
        chances = ways[:, part] * np.exp(np.maximum(scores[:, part] - highest, -30))
        chances *= held[:, part].sum(axis=1, keepdims=True) / chances.sum(axis=1, keepdims=True)
        slope[:, part] = chances - held[:, part]
    slope[:, TARGET_SCORE] = (slope[:, :TARGET_SCORE] * aim).sum(axis=1)
    return slope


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
            average += max(AVERAGING, 5 / (self.steps + 5)) * (part - average)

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
