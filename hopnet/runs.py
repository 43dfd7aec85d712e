"""Running the nets whose states are real numbers."""

from collections.abc import Callable

import numpy as np

from .inputs import require_finite
from .network import Run
from .schedules import step_limit


def iterate(step: Callable[[np.ndarray], np.ndarray], x: np.ndarray, max_steps: int | None) -> Run:
    """Apply `step` to real-valued states until they stop moving."""
    now = np.atleast_2d(np.asarray(x, float))
    state, cues = np.empty(now.shape), np.arange(len(now))
    outcome = np.full(len(state), "stable")
    for _ in range(step_limit(max_steps)):
        before, now = now, step(now)
        going = _moved(before, now)
        if not going.all():
            state[cues] = now
            now, cues = now[going], cues[going]
            if len(cues) == 0:
                break
    else:
        state[cues] = now
        require_finite(after := step(now))
        outcome[cues[_moved(now, after)]] = "limit"
    return Run(state, outcome).like(x)


def _moved(before: np.ndarray, after: np.ndarray) -> np.ndarray:
    return ~(np.abs(after - before) <= 1e-12).all(axis=1)  # this way round, NaN is never at rest
