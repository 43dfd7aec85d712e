"""What mean-field theory predicts for stochastic neurons, such as `Network.sample` runs.

The theory is for a Hebb net with α = 1/N, a few random patterns and N → ∞ (Amit, Gutfreund and
Sompolinsky, Physical Review A 32, 1007, 1985).
"""

from collections.abc import Callable
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from .inputs import as_numbers
from .language import later, tr
from .theory import bisect


def memory_overlap(temperature: ArrayLike) -> np.ndarray | float:
    """The overlap of a recalled memory: the largest solution of m = tanh(m/T)."""
    return _largest_solution(np.tanh, temperature)


def mixture_overlap(temperature: ArrayLike) -> np.ndarray | float:
    """The overlap of a three-pattern mixture with each of the three, stable or not.

    It solves m = ¼ tanh(3m/T) + ¼ tanh(m/T).
    """
    return _largest_solution(lambda y: (np.tanh(3 * y) + np.tanh(y)) / 4, temperature)


@cache
def mixture_limit() -> float:
    """The temperature above which a three-pattern mixture is unstable.

    A small lead of one pattern over another is multiplied by (1 − tanh²(m/T)) / T in each round.
    """
    return float(bisect(lambda t: 1 - np.tanh(mixture_overlap(t) / t) ** 2 < t))


def _largest_solution(response: Callable, temperature: ArrayLike) -> np.ndarray | float:
    """Solves m = response(m/T), for a response that leaves 0 with slope 1 and bends down."""
    t = as_numbers(temperature, later("the temperature")).astype(float)
    if (t < 0).any():
        raise ValueError(tr("A temperature is 0 or more, not {value:g}.", value=t.min()))
    m = np.where(t < 1, bisect(lambda m: m < response(m / np.maximum(t, 1e-9))), 0.0)
    return m if m.ndim else float(m)
