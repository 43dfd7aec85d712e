"""Every trick for speed. No result depends on them: tests hold each equal to the plain loop."""

from .drift import drift
from .rules import fill_diagonal, outer_sum, storkey
from .running import run
from .sampling import cold_sweeps, warm_sweeps
from .space import fixed_points, transitions
from .wiring import hebb_net

__all__ = [
    "cold_sweeps",
    "drift",
    "fill_diagonal",
    "fixed_points",
    "hebb_net",
    "outer_sum",
    "run",
    "storkey",
    "transitions",
    "warm_sweeps",
]
