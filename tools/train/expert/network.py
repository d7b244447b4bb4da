"""Expert's network in floating point, with its gradients."""

from itertools import accumulate
from typing import Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from nertz.players.network.layers import AMOUNTS, MARKS, SCALE, WHOLE, Network, Row
from tools.train.expert.settings import FIRST_UNITS, SECOND_UNITS

Array: TypeAlias = NDArray[np.float32]
Weights: TypeAlias = dict[str, Array]

_GROUPS: Final = MARKS | AMOUNTS
INPUTS: Final = sum(_GROUPS.values())


def random_weights(seed: int) -> Weights:
    dice = np.random.default_rng(seed)

    def matrix(rows: int, columns: int, largest: float) -> Array:
        return dice.uniform(-largest, largest, (rows, columns)).astype(np.float32)

    return {
        "first": matrix(INPUTS, FIRST_UNITS, 0.1),
        "second": matrix(FIRST_UNITS, SECOND_UNITS, 0.25),
        "bias": matrix(1, SECOND_UNITS, 0.25),
        "output": matrix(1, SECOND_UNITS, 0.25),
    }


def rounded(weights: Weights, scale: int = SCALE) -> dict[str, list[list[int]]]:
    """Return the weights as ``Network`` takes them: whole numbers, by group of inputs."""
    groups = np.split(weights["first"], list(accumulate(_GROUPS.values()))[:-1])
    named = dict(zip(_GROUPS, groups, strict=True)) | weights
    del named["first"]
    return {name: np.rint(scale * rows).astype(int).tolist() for name, rows in named.items()}


def identity() -> Network:
    """Return a network with a first-layer unit for each input, which only copies that input.

    Expert's own code never lists its inputs: it adds up their rows of weights. With these weights
    the sum is the list, so the trainer needs no second version of that code.
    """
    nothing = np.zeros((INPUTS, 1), np.float32)
    weights = {"second": nothing, "bias": nothing[:1], "output": nothing[:1]}
    return Network(rounded({"first": np.eye(INPUTS, dtype=np.float32)} | weights, scale=1))


def inputs_from(sums: list[Row]) -> NDArray[np.int16]:
    """Unpack the sums of ``identity()`` into a matrix. No input is negative."""
    packed = b"".join([total.to_bytes(4 * INPUTS, "little") for total in sums])
    return np.frombuffer(packed, "<i4").reshape(-1, INPUTS).astype(np.int16)


class Forecast:
    """The points still to come for each row of inputs."""

    def __init__(self, weights: Weights, inputs: NDArray[np.int16]) -> None:
        self._weights = weights
        self._inputs = inputs.astype(np.float32) / WHOLE
        self._first = np.maximum(self._inputs @ weights["first"], 0)
        self._second = np.maximum(self._first @ weights["second"] + weights["bias"], 0)
        self.points: Array = self._second @ weights["output"][0]

    def gradients(self, errors: Array) -> Weights:
        """Return the gradient of the sum of each row's points times its error."""
        second = errors[:, None] * self._weights["output"] * (self._second > 0)
        first = second @ self._weights["second"].T * (self._first > 0)
        return {
            "first": self._inputs.T @ first,
            "second": self._first.T @ second,
            "bias": second.sum(axis=0, keepdims=True),
            "output": errors[None] @ self._second,
        }
