"""Every trick for speed. No result depends on them: tests hold each equal to the plain loop."""

from .drift import drift
from .rules import matmul, storkey
from .running import run
from .sampling import cold_sweeps, warm_sweeps
from .space import fixed_points, transitions
from .wiring import hebb_net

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
