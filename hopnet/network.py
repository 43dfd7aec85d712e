"""The discrete Hopfield network of labs 1 to 3.

This file, `schedules.py` and `learning.py` are the whole model. The `as_...` functions only check
what is handed in. A call into `_fast` gives what its docstring here says, only sooner.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from . import _fast
from .inputs import Seed, as_count, as_neurons, as_positive, as_states, as_wiring, require_finite
from .language import later, tr
from .patterns import random_patterns
from .schedules import Schedule, make_plan, step_limit


def sgn(h: np.ndarray) -> np.ndarray:
    """+1 if H ≥ 0, else −1. Unlike `np.sign`, it gives +1 for a zero field."""
    return np.where(h >= 0, 1, -1)


@dataclass(frozen=True, eq=False)
class Step:
    """The net just after `neurons` were updated, whether or not they changed."""

    state: np.ndarray
    energy: float
    neurons: tuple[int, ...]


@dataclass(frozen=True, eq=False)
class Run:
    """Where a run ended and why: "stable", "cycle" or "limit". A batch has one of each per cue."""

    state: np.ndarray
    outcome: Any  # a str, or an array of them

    def like(self, cue: np.ndarray) -> "Run":
        """Undo the batch of one that a single cue was run as."""
        return self if cue.ndim == 2 else Run(self.state[0], str(self.outcome[0]))


class Network:
    """Neurons of state −1 or +1. `weights[i, j]` runs from neuron j to neuron i.

    A network never changes. Wherever a method takes x, it is one state or one in each row.
    """

    def __init__(self, weights: ArrayLike, thresholds: ArrayLike = 0) -> None:
        w, theta = as_wiring(weights, thresholds)
        self._keep(w.astype(float), np.full(len(w), theta, float))
        self._float32 = w.dtype.char in "ef", theta.dtype.char in "ef"  # or float16

    def _keep(self, weights: np.ndarray, thresholds: np.ndarray) -> None:
        weights.setflags(write=False)
        thresholds.setflags(write=False)
        self._weights, self._thresholds, self._float32 = weights, thresholds, (False, False)

    @property
    def weights(self) -> np.ndarray:
        return self._weights

    @property
    def thresholds(self) -> np.ndarray:
        return self._thresholds

    @property
    def size(self) -> int:
        """N, the number of neurons."""
        return len(self._weights)

    def __repr__(self) -> str:
        return tr("<Network of {n} neurons>", n=self.size)

    def field(self, x: ArrayLike) -> np.ndarray:
        """H_i = Σ_j w_ij x_j − θ_i. What is zero but for rounding comes back as zero."""
        h = as_states(x, self.size) @ self.weights.T - self.thresholds
        h[np.abs(h) <= self._rounding] = 0
        return h

    def update(self, x: ArrayLike, neurons: ArrayLike) -> np.ndarray:
        """One step: x_i ← sgn(H_i) for a neuron, or for all of a group at once."""
        x, group = as_states(x, self.size), as_neurons(neurons, self.size, later("the neurons"))
        x.T[group] = sgn(self.field(x).T[group])  # with .T, it serves a batch as well
        return x

    def is_stable(self, x: ArrayLike, held: ArrayLike = ()) -> np.ndarray | bool:
        """Whether x_i = sgn(H_i) for every neuron that is not held."""
        agrees = sgn(self.field(x)) == x
        agrees[..., as_neurons(held, self.size, "held")] = True
        return agrees.all(axis=1) if agrees.ndim == 2 else bool(agrees.all())

    def energy(self, x: ArrayLike) -> np.ndarray | float:
        """E = −½ Σ_ij w_ij x_i x_j + Σ_i θ_i x_i."""
        x = as_states(x, self.size)
        energy = -0.5 * (x * (x @ self.weights.T)).sum(axis=-1) + x @ self.thresholds
        return energy if energy.ndim else float(energy)

    def trace(
        self,
        x: ArrayLike,
        schedule: Schedule = "random",
        seed: Seed = None,
        steps: int | None = None,
        held: ArrayLike = (),
    ) -> Iterator[Step]:
        """Each step of one cue's run, idle ones too: to its end, or for exactly `steps`."""
        cue, plan = as_states(x, self.size), make_plan(schedule, self.size, held)
        if cue.ndim != 1:
            raise ValueError(tr("trace follows one state. Give one row, or use run for a batch."))
        limit = step_limit(steps, len(plan.groups), "steps")

        def loop(x: np.ndarray) -> Iterator[Step]:
            seen = set()  # the states in which a round has begun
            picks = plan.picks(np.random.default_rng(seed))
            energy, stable = self.energy(x), self.is_stable(x, plan.held)
            for t in range(limit):
                if steps is None and stable:
                    return
                if steps is None and plan.order == "in turn" and t % len(plan.groups) == 0:
                    if tuple(x) in seen:  # a cycle: the same steps would follow for ever
                        return
                    seen.add(tuple(x))
                neurons = next(picks)
                before, x = x, self.update(x, neurons)
                if (x != before).any():
                    energy, stable = self.energy(x), self.is_stable(x, plan.held)
                yield Step(x.copy(), float(energy), tuple(neurons))

        return loop(cue)

    def run(
        self,
        x: ArrayLike,
        schedule: Schedule = "random",
        seed: Seed = None,
        max_steps: int | None = None,
        held: ArrayLike = (),
    ) -> Run:
        """Where `trace` ends, and why: the state is stable, or in a cycle, or steps ran out."""
        x, plan = as_states(x, self.size), make_plan(schedule, self.size, held)
        limit = step_limit(max_steps, len(plan.groups))
        return Run(*_fast.run(self, x, plan, seed, limit))

    def respond(
        self,
        cue: ArrayLike,
        inputs: ArrayLike,
        outputs: ArrayLike,
        schedule: Schedule = "random",
        seed: Seed = None,
        max_steps: int | None = None,
        hold: bool = True,
    ) -> Run:
        """Set the input field to `cue`, run, and return the state of the output field.

        The other neurons start at random. The inputs are held, unless `hold` is False.
        """
        given = as_neurons(inputs, self.size, "inputs")
        wanted = as_neurons(outputs, self.size, "outputs")
        cue, rng = as_states(cue, len(given), later("the cue")), np.random.default_rng(seed)
        x = random_patterns(len(np.atleast_2d(cue)), self.size, rng)
        x[:, given] = cue
        run = self.run(x, schedule, rng, max_steps, held=given if hold else ())
        return Run(run.state[:, wanted], run.outcome).like(cue)

    def fixed_points(self) -> np.ndarray:
        """Those of `all_states` that are stable, one in each row."""
        return _fast.fixed_points(self)

    def transitions(self, schedule: Schedule = "random") -> np.ndarray:
        """The transition graph: entry [s, g] is where updating group g takes state s.

        States are numbered as in `all_states`. In a serial mode, group g is neuron g.
        """
        return _fast.transitions(self, make_plan(schedule, self.size))

    def sample(
        self, x: ArrayLike, temperature: float = 0.5, sweeps: int = 100, seed: Seed = None
    ) -> np.ndarray:
        """Lab 7: x after `sweeps` cyclic sweeps in which P(x_i = +1) = 1 / (1 + e^(−2H_i/T))."""
        x, sweeps = as_states(x, self.size), as_count(sweeps, "sweeps")
        if np.array_equal(temperature, 0):
            return _fast.cold_sweeps(self, x, sweeps)
        temperature = as_positive(temperature, later("A temperature other than 0"))
        return _fast.warm_sweeps(self, x, temperature, sweeps, np.random.default_rng(seed))

    @cached_property
    def _rounding(self) -> np.ndarray:
        """How far rounding can move each field. In floats, 0.3 − 0.1 − 0.2 is not quite zero.

        It is a share of the neuron's largest possible field, so that W/N runs just as W does.
        """
        w, theta = self.weights, np.abs(self.thresholds)
        largest = np.abs(w).sum(axis=1) + theta
        require_finite(4 * largest)
        rough_w, rough_theta = self._float32  # float32 keeps only 7 digits of a fraction
        rough = largest * (rough_w and (w != w.round()).any()) + theta * rough_theta
        return 1e-12 * largest + 1.2e-7 * rough + 1e-300
