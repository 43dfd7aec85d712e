"""Modern Hopfield networks: steeper energies, and an update that is attention. See lab 9."""

from math import log10, prod

import numpy as np
from numpy.typing import ArrayLike

from .inputs import PATTERNS, as_count, as_patterns, as_positive, as_states, as_vectors
from .language import tr
from .network import Run
from .runs import iterate
from .schedules import step_limit
from .theory import load_for_error


class DenseMemory:
    """Neurons of ±1 with the energy E = −(1/n) Σ_s (o_s · x)ⁿ. Degree n = 2 is Hebb's net."""

    def __init__(self, patterns: ArrayLike, degree: int = 3) -> None:
        self.patterns = as_patterns(patterns).astype(float)
        self.patterns.flags.writeable = False
        self.size, self.degree = self.patterns.shape[1], as_count(degree, "degree", 2)
        most = int(290 / log10(self.size + 2))
        if self.degree > most:
            raise ValueError(
                tr(
                    "With {size} neurons, a degree above {most} overflows a float. "
                    "Lower it, or use SoftmaxMemory.",
                    size=self.size,
                    most=most,
                )
            )

    def __repr__(self) -> str:
        return tr("<DenseMemory of {p} patterns, degree {n}>", p=len(self.patterns), n=self.degree)

    def energy(self, x: ArrayLike) -> np.ndarray | float:
        scores = as_states(x, self.size) @ self.patterns.T
        return -(scores**self.degree).sum(axis=-1) / self.degree

    def field(self, x: ArrayLike) -> np.ndarray:
        """H_i = ½ (E with neuron i at −1, minus E with it at +1). A tie gives exactly 0."""
        states, n = as_states(x, self.size), self.degree
        rows = np.atleast_2d(states)
        # A pattern that scores a on the other neurons adds o_si pulls[a] / 2n to H_i.
        pulls = [(a + 1) ** n - (a - 1) ** n for a in range(-self.size - 1, self.size + 2)]
        scores = rows @ self.patterns.T
        places = scores.astype(int) + self.size + 1

        def total(pulls: np.ndarray, o: np.ndarray, which: np.ndarray | slice) -> np.ndarray:
            """a is the score less 1 where o_si = x_i, and the score plus 1 elsewhere."""
            less, more = pulls[places[which] - 1], pulls[places[which] + 1]
            return (less + more) @ o + rows[which] * (less - more).sum(axis=1, keepdims=True)

        h = total(np.array(pulls, float), self.patterns, slice(None))
        if 4 * len(self.patterns) * pulls[-1] > 2**53:  # redo close calls in Python's exact ints
            unsure = np.abs(h).min(axis=1) < 1e-10 * ((np.abs(scores) + 2) ** n).sum(axis=1)
            whole = self.patterns.astype(int).astype(object)
            h[unsure] = total(np.array(pulls, object), whole, unsure)
        return h.reshape(states.shape) / (4 * n)

    def unstable(self, x: ArrayLike) -> np.ndarray:
        """For each neuron: would it flip if it were updated?"""
        return np.where(self.field(x) >= 0, 1, -1) != np.asarray(x)

    def is_stable(self, x: ArrayLike) -> np.ndarray | np.bool_:
        return ~self.unstable(x).any(axis=-1)

    def run(self, x: ArrayLike, max_steps: int | None = None) -> Run:
        """A serial run in which each step flips the first unstable neuron."""

        def step(states: np.ndarray) -> np.ndarray:
            unstable = self.unstable(states)
            return np.where(unstable & (unstable.cumsum(axis=1) == 1), -states, states)

        run = iterate(step, as_states(x, self.size), step_limit(max_steps, self.size))
        return Run(run.state.astype(int), run.outcome)


def dense_capacity(size: int, degree: int, rate: float = 0.01) -> float:
    """Krotov and Hopfield's number of random patterns at a one-step error `rate`, for large N."""
    size, n = as_count(size, "size", 1), as_count(degree, "degree", 2)
    return load_for_error(rate) * (size ** (n - 1) / prod(range(1, 2 * n - 2, 2)))


class SoftmaxMemory:
    """Real-valued states with the update x ← Oᵀ softmax(β O x). O has a pattern in each row."""

    def __init__(self, patterns: ArrayLike, beta: float = 1) -> None:
        self.patterns = np.array(_moderate(as_vectors(patterns, name=PATTERNS)), ndmin=2)
        self.patterns.flags.writeable = False
        self.beta = as_positive(beta, "beta")
        self.size = self.patterns.shape[1]
        self._require_fair_lengths()

    def __repr__(self) -> str:
        return tr("<SoftmaxMemory of {p} patterns>", p=len(self.patterns))

    def attention(self, x: ArrayLike) -> np.ndarray:
        """softmax(β O x): the share that each pattern has in the next state."""
        return self._attention(self._state(x))

    def step(self, x: ArrayLike) -> np.ndarray:
        return self._step(self._state(x))

    def run(self, x: ArrayLike, max_steps: int | None = None) -> Run:
        """Step until nothing moves."""
        return iterate(self._step, self._state(x), max_steps)

    def energy(self, x: ArrayLike) -> np.ndarray | float:
        """E = ½ x · x − (1/β) ln Σ_s e^(β o_s · x)."""
        best, shares = self._exponentials(self._state(x))
        squares = np.square(x, dtype=float).sum(axis=-1)
        return squares / 2 - best - np.log(shares.sum(axis=-1)) / self.beta

    def _state(self, x: ArrayLike) -> np.ndarray:
        return _moderate(as_vectors(x, self.size))

    def _step(self, x: np.ndarray) -> np.ndarray:
        return self._attention(x) @ self.patterns

    def _attention(self, x: np.ndarray) -> np.ndarray:
        _, shares = self._exponentials(x)
        return shares / shares.sum(axis=-1, keepdims=True)

    def _exponentials(self, x: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The best score, and e^(β (score − best)), which cannot overflow."""
        scores = x @ self.patterns.T
        best = scores.max(axis=-1)
        gaps = np.maximum(scores - best[..., None], -600 / self.beta)  # e^−600 is as good as 0
        return best, np.exp(self.beta * gaps)

    def _require_fair_lengths(self) -> None:
        """A long pattern can outscore a short one on the short one's own cue, and so take it."""
        o = self.patterns
        squares = np.einsum("si,si->s", o, o)
        for s in np.flatnonzero(squares < (1 - 1e-6) * squares.max()):
            scores = o @ o[s]
            # If it only just wins, a rival's share may still grow from step to step.
            close = np.count_nonzero(scores > squares[s] - 10 / self.beta) > 1
            end = self.run(o[s], 50).state if close else o[s]
            taken = (
                np.abs(o - end).max(axis=1) < 0.01 * np.abs(o[s] - end).max() if close else False
            )
            rivals = np.flatnonzero(
                ((scores > (1 + 1e-9) * squares[s]) | taken) & (squares > squares[s])
            )
            if len(rivals):
                raise ValueError(
                    tr(
                        "Pattern {short} would not recall itself: pattern {long} is longer "
                        "(brighter), and outscores it. Load pictures with "
                        "hn.load_image(..., grey=True), or give all "
                        "the patterns one length: x = (x - x.mean()) / x.std() for each.",
                        short=s,
                        long=rivals[scores[rivals].argmax()],
                    )
                )


def _moderate(values: np.ndarray) -> np.ndarray:
    """As floats whose scores cannot overflow."""
    if values.dtype.kind == "f" and float(np.abs(values).max()) > 1e100:
        raise ValueError(tr("Values beyond ±1e100 overflow the scores. Scale them to about ±1."))
    return values.astype(float, copy=False)
