"""Every trick for speed. No result depends on them: tests hold each equal to the plain loop."""

from .drift import drift
from .rules import matmul, storkey
from .running import cold_sweeps, hebb_net, run, warm_sweeps
from .space import fixed_points, transitions

__all__ = [
    "cold_sweeps",
    "drift",
    "fixed_points",
    "hebb_net",
    "matmul",
    "run",
    "storkey",
    "transitions",
    "warm_sweeps",
]
