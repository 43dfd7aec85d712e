"""How long hopnet and scikit-learn's BernoulliRBM take to reach a given exact log-likelihood.

    uv run --group peers python benchmarks/boltzmann.py

Each trains afresh for longer and longer, until the median of three
seeds reaches the target. hopnet keeps its default rate. scikit-learn gets the quickest of a grid of
rates and batch sizes, float32 input, and a second way to train: with a rate that falls to zero.
"""

import time
from functools import cache
from itertools import product

from timing import header, ms, row  # isort: split

import numpy as np
from sklearn.neural_network import BernoulliRBM

import hopnet as hn
from hopnet.rbm import BoltzmannMachine, boltzmann

SEEDS = 2027, 2028, 2029
PATIENCE = 3  # scikit-learn is stopped once it has had this many times hopnet's time
LINES = hn.all_states(4)
DATA = {
    "Bars and stripes": np.unique(np.r_[LINES.repeat(4, axis=1), np.tile(LINES, 4)], axis=0),
    "600 digits": hn.datasets.digits().patterns,
}


def hidden(data: np.ndarray) -> int:
    """16 hidden neurons, or 12 for the digits, whose exact likelihood would take long."""
    return 16 if data.shape[1] == 16 else 12


def ours(data: np.ndarray, steps: int, seed: int) -> tuple[float, BoltzmannMachine]:
    began = time.process_time()
    machine = boltzmann(data, hidden(data), seed, steps)
    return time.process_time() - began, machine


def theirs(
    data: np.ndarray, rate: float, batch: int, falling: bool, steps: int, seed: int
) -> tuple[float, BoltzmannMachine]:
    class Falling(BernoulliRBM):
        """partial_fit could do this too, but checks its input at every step."""

        def _fit(self, *args: object) -> None:
            super()._fit(*args)
            self.learning_rate -= rate / (epochs * batches)

    v = np.random.default_rng(seed).permutation(data > 0).astype(np.float32)
    v = np.tile(v, (max(1, batch // len(v)), 1))  # it keeps one chain for each row of a batch
    batches = -(-len(v) // batch)
    epochs = max(1, steps // batches)
    peer = (Falling if falling else BernoulliRBM)(
        hidden(data), learning_rate=rate, batch_size=batch, n_iter=epochs, random_state=seed
    )
    began = time.process_time()
    peer.fit(v)
    seconds = time.process_time() - began
    w = peer.components_.T.astype(float) / 4  # from 0/1 to −1/+1 neurons
    biases = np.r_[peer.intercept_visible_ / 2 + w.sum(1), peer.intercept_hidden_ / 2 + w.sum(0)]
    return seconds, BoltzmannMachine(w, -biases)


@cache
def attempt(name: str, settings: tuple, steps: int, seed: int) -> tuple[float, float]:
    """The seconds and the log-likelihood of one training: hopnet's if there are no settings."""
    seconds, machine = (theirs if settings else ours)(DATA[name], *settings, steps, seed)
    return seconds, machine.log_likelihood(DATA[name])


def race(name: str, settings: tuple, target: float, limit: float) -> float:
    """The seconds of the shortest training that reaches the target, or infinity past `limit`."""
    steps = 100
    while True:
        times, passes = [], 0
        for seed in SEEDS:
            seconds, reached = attempt(name, settings, steps, seed)
            times.append(seconds)
            passes += reached >= target
            if 2 in (passes, len(times) - passes):
                break
        if passes == 2:
            return min(times)
        if min(times) > limit:
            return np.inf
        steps = round(steps * 1.5)


def main() -> None:
    header("Data", "Log-likelihood", "hopnet, ms", "scikit-learn, ms", "Its settings", "Ratio")
    for name, target, batches in [
        ("Bars and stripes", -5, (30, 90)),
        ("Bars and stripes", -4, (30, 90)),
        ("600 digits", -42, (10, 30, 100)),
    ]:
        mine = race(name, (), target, 10)
        best, settings = np.inf, "none reached it"
        for falling, rate, batch in product((True, False), (0.3, 0.1, 0.03, 1), batches):
            seconds = race(name, (rate, batch, falling), target, min(best, PATIENCE * mine))
            if seconds < best:
                best, settings = seconds, f"rate {rate}{' falling' * falling}, batch {batch}"
        if best < np.inf:
            row(name, target, ms(mine), ms(best), settings, f"{best / mine:.1f}")
        else:
            row(name, target, ms(mine), f"over {ms(PATIENCE * mine)}", settings, f"over {PATIENCE}")


if __name__ == "__main__":
    main()
