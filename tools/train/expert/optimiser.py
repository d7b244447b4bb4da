"""Adam, with each layer's gradients whitened first.

Many inputs nearly repeat others, so plain Adam is slow to learn what tells them apart.
"""

from dataclasses import dataclass

import numpy as np

from tools.train.expert.network import Array, Weights
from tools.train.expert.settings import DAMPING, DECAY


@dataclass
class Optimiser:
    """The state for one matrix of weights."""

    mean: Array
    square: Array
    covariance: Array
    """Of the gradient's rows."""
    whitener: Array
    steps: int = 0

    @staticmethod
    def for_each(weights: Weights) -> dict[str, "Optimiser"]:
        def start(matrix: Array) -> Optimiser:
            unit = np.eye(len(matrix), dtype=np.float32)
            return Optimiser(np.zeros_like(matrix), np.zeros_like(matrix), unit, unit)

        return {name: start(matrix) for name, matrix in weights.items()}

    def step(self, weights: Array, gradient: Array, size: float) -> Array:
        """Return the weights, moved up the gradient."""
        self.steps += 1
        share = 1 / min(self.steps, 400)
        self.covariance = (1 - share) * self.covariance + share * (gradient @ gradient.T)
        if self.steps % 128 == 0 or self.steps.bit_count() == 1:  # slow, and it changes little
            self._renew_whitener()
        white = self.whitener @ gradient
        self.mean += 0.2 * (white - self.mean)
        self.square += 0.005 * (white * white - self.square)
        change = self.mean * (1 - 0.995**self.steps) ** 0.5 / (np.sqrt(self.square) + 0.01)
        size *= min(self.steps / 100, 1)  # the first estimates are poor
        moved: Array = weights + size * (self.whitener.T @ change - DECAY * weights)
        return moved

    def _renew_whitener(self) -> None:
        variances = self.covariance.diagonal().astype(float) + 1e-12
        damped = self.covariance + DAMPING * np.diag(variances + variances.mean())
        factor = np.linalg.cholesky(damped / variances.mean())
        self.whitener = np.linalg.inv(factor).astype(np.float32)
