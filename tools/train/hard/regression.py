"""Least squares from running sums, so that processes can pool their samples.

It uses no NumPy, because tuning is several times faster under PyPy.
"""

from collections.abc import Sequence


class Regression:
    def __init__(self, size: int) -> None:
        # The normal equations. Each ends in its right-hand side.
        self._system = [[0.0] * (size + 1) for _ in range(size)]
        self._samples = 0.0

    def add(self, row: Sequence[float], target: float) -> None:
        cells = [(index, value) for index, value in enumerate(row) if abs(value) > 1e-3]
        for index, value in cells:
            equation = self._system[index]
            equation[-1] += value * target
            for other, factor in cells:
                equation[other] += value * factor
        self._samples += 1

    def absorb(self, other: "Regression", share: float = 1) -> None:
        """Take in another's samples, each counting for ``share`` of one."""
        for mine, theirs in zip(self._system, other._system, strict=True):
            mine[:] = [a + share * b for a, b in zip(mine, theirs, strict=True)]
        self._samples += share * other._samples

    def solve(self) -> list[float]:
        """Return the best weights, damped a little, as some columns nearly repeat others."""
        system = [list(equation) for equation in self._system]
        for index, equation in enumerate(system):
            equation[index] = equation[index] * 1.003 + 2e-5 * max(1, self._samples)
        # Gauss-Jordan. The system is positive definite, so it needs no pivoting.
        for index, equation in enumerate(system):
            equation[:] = [cell / equation[index] for cell in equation]
            for rest in system:
                if rest is not equation:
                    rest[:] = [a - rest[index] * b for a, b in zip(rest, equation, strict=True)]
        return [equation[-1] for equation in system]
