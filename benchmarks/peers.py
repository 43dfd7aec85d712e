"""hopnet's public calls beside other libraries, with every result checked.

    uv run --group peers python benchmarks/peers.py [PATTERN]

With PATTERN, only the rows whose name matches. Each library's model is built before the clock
starts, except in the rows "Store" and "Capacity curve".
"""

import re
import sys
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from timing import header, ms, row, timed  # isort: split

import dhnn
import dimod
import hopfieldkit
import hopfieldnetwork
import numpy as np
import openjij
from dwave.samplers import SimulatedAnnealingSampler, SteepestDescentSolver
from neurodynex3.hopfield_network import network as neurodynex

import hopnet as hn

PATTERNS = {23: 2, 50: 3, 77: 5, 128: 7, 137: 14, 141: 8, 997: 97, 1024: 100, 4096: 400}
SEED = 2027
# A row: its name, each library's way of doing the work, and a test of the result.
Row = tuple[str, dict[str, Callable[[], Any]], Callable[[Any], bool]]


def problem(size: int, count: int, cues: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Patterns, their Hebb weights worked out without hopnet, and cues with 10% noise."""
    patterns = hn.random_patterns(count, size, SEED).astype(float)
    weights = patterns.T @ patterns - count * np.eye(size)
    return patterns, weights, hn.add_noise(patterns[np.arange(cues) % count], 0.1, SEED)


def ising(weights: np.ndarray) -> dimod.BQM:
    return dimod.BQM(np.zeros(len(weights)), -np.triu(weights), 0, "SPIN")


def spins(samples: dimod.SampleSet) -> np.ndarray:
    return samples.record.sample[:, np.argsort(list(samples.variables))]


def starts(cues: np.ndarray) -> tuple[np.ndarray, list[int]]:
    return cues.astype(np.int8), list(range(cues.shape[1]))


def steepest(model: dimod.BQM, cues: np.ndarray) -> np.ndarray:
    return spins(SteepestDescentSolver().sample(model, initial_states=starts(cues)))


def recallers(
    patterns: np.ndarray, weights: np.ndarray, cues: np.ndarray, schedule: str
) -> dict[str, Callable]:
    """Each library's recall of the cues, by the schedule that it has nearest to ours."""
    size, parallel = len(weights), schedule == "parallel"
    net = hn.hebb(patterns)
    kit, other = hopfieldkit.HopfieldNetwork(size), hopfieldnetwork.HopfieldNetwork(size)
    dynex = neurodynex.HopfieldNetwork(size)
    kit.weights = other.w = dynex.weights = weights
    (dynex.set_dynamics_sign_sync if parallel else dynex.set_dynamics_sign_async)()

    def by_hopfieldnetwork(cue: np.ndarray) -> np.ndarray:
        other.set_initial_neurons_state(cue.astype(float))
        other.update_neurons(0, "sync" if parallel else "async", run_max=True)
        return other.S

    def by_neurodynex(cue: np.ndarray) -> np.ndarray:
        dynex.set_state_from_pattern(cue.astype(float))
        seen = set()
        while (state := dynex.state.astype(np.int8).tobytes()) not in seen:  # it has no stop rule
            seen.add(state)
            dynex.iterate()
        return dynex.state

    x = cues[0] if len(cues) == 1 else cues
    ways = {
        "hopnet": lambda: net.run(x, schedule, SEED).state,
        "hopfieldnetwork": lambda: [by_hopfieldnetwork(cue) for cue in cues],
        "neurodynex3": lambda: [by_neurodynex(cue) for cue in cues],
    }
    if not parallel:
        order = "sequential" if schedule == "cyclic" else "random"
        ways["hopfieldkit"] = lambda: [kit.recall(cue, order, seed=SEED) for cue in cues]
        ways["dwave"] = partial(steepest, ising(weights), cues)
    net.run(x, max_steps=0)  # the first run prepares the weights; later ones reuse them
    return ways


def recalled(patterns: np.ndarray, weights: np.ndarray, parallel: bool, result: Any) -> bool:
    """Close to the patterns, and at rest (or, in parallel, in a cycle of two)."""
    x = np.atleast_2d(result).astype(float)
    close = (x * patterns[np.arange(len(x)) % len(patterns)]).mean() > 0.98
    driver = np.where(x @ weights >= 0, 1, -1) if parallel else x
    return bool(close and (x * (driver @ weights) >= 0).all())


def store(size: int) -> Row:
    patterns, weights, _ = problem(size, PATTERNS[size], 1)

    def by_dhnn() -> np.ndarray:
        model = dhnn.DHNN()
        model.train(patterns)
        return model.weight

    def by_hopfieldnetwork() -> np.ndarray:
        model = hopfieldnetwork.HopfieldNetwork(size)
        model.train_pattern(patterns.T)
        return model.w

    ways = {
        "hopnet": lambda: hn.hebb(patterns).weights,
        "dhnn": by_dhnn,
        "hopfieldkit": lambda: hopfieldkit.HopfieldNetwork(size).fit(patterns).weights,
        "hopfieldnetwork": by_hopfieldnetwork,
    }
    return f"Store, N = {size}", ways, lambda w: np.allclose(w / w.max(), weights / weights.max())


def capacity() -> Row:
    sets = [problem(500, round(500 * load), 100) for load in np.linspace(0.05, 0.25, 10)]

    def by_dwave() -> list[np.ndarray]:
        return [steepest(ising(np.triu(p.T @ p, 1)), cues) for p, _, cues in sets]

    def by_hopfieldkit() -> list[list[np.ndarray]]:
        nets = [(hopfieldkit.HopfieldNetwork(500).fit(p), cues) for p, _, cues in sets]
        return [[net.recall(cue, seed=SEED) for cue in cues] for net, cues in nets]

    def right(ends: list) -> bool:
        pairs = [(np.array(x), w) for x, (_, w, _) in zip(ends, sets, strict=True)]
        return all((x * (x @ w) >= 0).all() for x, w in pairs)

    ways = {
        "hopnet": lambda: [hn.hebb(p).run(cues, seed=SEED).state for p, _, cues in sets],
        "dwave": by_dwave,
        "hopfieldkit": by_hopfieldkit,
    }
    return "Capacity curve, N = 500", ways, right


def glauber(temperature: float) -> Row:
    patterns, weights, _ = problem(500, 25, 1)
    weights, cues = weights / 500, np.tile(patterns[0], (100, 1))
    net, model, beta = hn.hebb(patterns, 1 / 500), ising(weights), 1 / temperature

    def by_dwave() -> np.ndarray:
        options = {"beta_schedule_type": "custom", "beta_schedule": [beta] * 100, "seed": SEED}
        options |= {"initial_states": starts(cues), "proposal_acceptance_criteria": "Gibbs"}
        return spins(SimulatedAnnealingSampler().sample(model, **options))

    jij = openjij.BinaryQuadraticModel(dict(model.linear), dict(model.quadratic), "SPIN")

    first = dict(enumerate(cues[0].astype(int).tolist()))

    def by_openjij() -> np.ndarray:  # Metropolis updates, which have the same equilibrium
        options = {"schedule": [[beta, 100]], "num_reads": 100, "sparse": False}
        return spins(openjij.SASampler().sample(jij, initial_state=first, **options))

    def energies(x: np.ndarray) -> np.ndarray:
        return -0.5 * (x * (x @ weights)).sum(axis=1)

    def right(result: np.ndarray) -> bool:
        """The mean energy is that of a plain loop, within sampling error."""
        x, rng = cues.copy(), np.random.default_rng(SEED)
        for i in np.tile(np.arange(500), 100):
            x[:, i] = np.where(rng.random(100) < (1 + np.tanh(x @ weights[i] * beta)) / 2, 1, -1)
        ours, theirs = energies(x), energies(result)
        return abs(ours.mean() - theirs.mean()) < 5 * np.sqrt((ours.var() + theirs.var()) / 100)

    ways = {
        "hopnet": lambda: net.sample(cues, temperature, 100, SEED),
        "dwave": by_dwave,
        "openjij": by_openjij,
    }
    return f"Glauber, T = {temperature}", ways, right


def fixed_points() -> Row:
    _, weights, _ = problem(20, 3, 1)
    net, model = hn.Network(weights), ising(weights)

    def stable(x: np.ndarray) -> np.ndarray:
        return x[((x @ weights >= 0) == (x > 0)).all(axis=1)]

    expected = sorted(stable(hn.all_states(20)).tolist())
    ways = {
        "hopnet": net.fixed_points,
        "dimod": lambda: stable(spins(dimod.ExactSolver().sample(model))),
    }
    return "All fixed points, N = 20", ways, lambda x: sorted(x.tolist()) == expected


def rows(wanted: str) -> Iterator[Row]:
    for cues, sizes, schedules in [
        (1, [23, 128, 137, 141, 997, 1024, 4096], ["random", "shuffled", "cyclic"]),
        (1, [23, 141, 997], ["parallel"]),
        (1000, [128, 137, 141, 1024], ["random", "shuffled", "cyclic", "parallel"]),
    ]:
        for schedule in schedules:
            for size in sizes:
                name = f"{'One cue' if cues == 1 else '1000 cues'}, {schedule}, N = {size}"
                if re.search(wanted, name):
                    patterns, weights, x = problem(size, PATTERNS[size], cues)
                    right = partial(recalled, patterns, weights, schedule == "parallel")
                    yield name, recallers(patterns, weights, x, schedule), right
    others = [*map(store, [23, 50, 77, 141, 997, 1024]), capacity()]
    others += [*map(glauber, [0.3, 0.8, 1.5]), fixed_points()]
    yield from (other for other in others if re.search(wanted, other[0]))


if __name__ == "__main__":
    header("Work", "hopnet, ms", "Fastest peer", "Its ms", "Times faster", "Other peers, ms")
    for name, ways, right in rows("".join(sys.argv[1:])):
        seconds = {}
        for library, work in ways.items():
            seconds[library], result = timed(work)
            if not right(result):
                sys.exit(f"{library} gave a wrong result for: {name}")
        del seconds["hopnet"]
        best, *rest = sorted(seconds, key=seconds.__getitem__)
        others = ", ".join(f"{peer} {ms(seconds[peer])}" for peer in rest)
        # A machine's speed drifts, so the two that matter take turns.
        turns = [[timed(ways[who], 0.1)[0] for who in ("hopnet", best)] for _ in range(7)]
        ours, theirs = np.median(turns, axis=0)
        row(name, ms(ours), best, ms(theirs), f"{theirs / ours:.1f}", others)
