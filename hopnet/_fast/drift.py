"""Euler's method for the salesman's nets, which take thousands of short steps."""

import numpy as np


def drift(
    levels: np.ndarray, weights: np.ndarray, bias: np.ndarray, dt: float, steps: int
) -> np.ndarray:
    """z after so many steps of dz/dt = V · weights + bias − z, where V = 1 / (1 + e^z).

    It works in place, in the type of `levels`, and exp costs less than half as much as tanh.
    """
    z = levels.T.copy()
    change, inputs = np.empty_like(z), np.ones((len(z) + 1, len(levels)), z.dtype)
    v, pull = inputs[:-1], (dt * np.column_stack([weights.T, bias])).astype(z.dtype, "C")
    one, keep, top = (np.full_like(z, value) for value in (1, 1 - dt, 40))
    for _ in range(steps):
        np.minimum(z, top, out=v)  # past this, V is as good as 0
        np.divide(one, np.add(np.exp(v, v), one, v), v)
        z *= keep
        z += pull.dot(inputs, change)  # the last input stays 1, for the bias
    return z.T
