"""Answers as students write them. RIGHT must pass; WRONG must get the mistake beside it."""

import math

import numpy as np

import hopnet as hn
from hopnet.course import MyWork

mine = MyWork(7)


def logistic(field, T):
    return 1 / (1 + np.exp(-2 * field / T))


def run_by_loops(W, theta, x, T, order, draws):
    state = [int(value) for value in x]
    for k in range(len(order)):
        i = order[k]
        field = sum(W[i][j] * state[j] for j in range(len(state))) - theta[i]
        state[i] = 1 if draws[k] < 1 / (1 + math.exp(-2 * field / T)) else -1
    return state


def run_with_mine(W, theta, x, T, order, draws):
    x = np.array(x, float)
    for k, i in enumerate(order):
        x[i] = 2 * (draws[k] <= mine.firing_probability(W @ x - theta, T)[i]) - 1
    return x


def run_in_place(W, theta, x, T, order, draws):
    x[:] = run_by_loops(W, theta, x, T, order, draws)
    return x


def run_on_old_fields(W, theta, x, T, order, draws):
    p, x = logistic(W @ x - theta, T), x.copy()
    x[order] = np.where(draws < p[order], 1, -1)
    return x


def run_by_flips(W, theta, x, T, order, draws):
    x = x.copy()
    for k, i in enumerate(order):
        if draws[k] < logistic(W[i] @ x - theta[i], T):
            x[i] *= -1
    return x


def run_with_draws_by_neuron(W, theta, x, T, order, draws):
    x = x.copy()
    for i in order:
        x[i] = 1 if draws[i] < logistic(W[i] @ x - theta[i], T) else -1
    return x


def boltzmann_by_loop(energies, T):
    weights = [math.exp((min(energies) - e) / T) for e in energies]
    return [w / sum(weights) for w in weights]


def boltzmann_from(zero):
    def boltzmann(energies, T):
        terms = np.exp(-(energies - zero(energies)) / T)
        return terms / terms.sum()

    return boltzmann


def overlap_by_recursion(m, T, rounds):
    return m if rounds == 0 else overlap_by_recursion(math.tanh(m / T), T, rounds - 1)


def overlap_by_probability(m, T, rounds, mean=lambda p: 2 * p - 1):
    while rounds > 0:
        m, rounds = mean(logistic(m, T)), rounds - 1
    return m


def overlap_never_fed_back(m, T, rounds):
    new = m
    for _ in range(rounds):
        new = np.tanh(m / T)
    return new


def overlaps_by_loops(m, patterns, T):
    count, size = patterns.shape
    new = [0] * count
    for i in range(size):
        field = sum(patterns[r][i] * m[r] for r in range(count))
        for s in range(count):
            new[s] += patterns[s][i] * math.tanh(field / T) / size
    return new


def anneal_by_ratio(sweep, x, hot, cold, sweeps, gaps=-1):
    T, ratio = hot, (cold / hot) ** (1 / (sweeps + gaps))
    for _ in range(sweeps):
        x, T = sweep(x, T), T * ratio
    return x


def anneal_along(schedule):
    def anneal(sweep, x, hot, cold, sweeps):
        for T in schedule(hot, cold, sweeps):
            x = sweep(x, T)
        return x

    return anneal


def overlap_by_library(size, T, runs, seed, scale=1, measure=np.abs):
    rng = np.random.default_rng(seed)
    pattern = hn.random_patterns(1, size, rng)[0]
    starts = hn.random_patterns(runs, size, rng)
    ends = hn.hebb(pattern, alpha=scale / size).sample(starts, T, 50, rng)
    return measure(ends @ pattern / size).mean()


def overlap_by_metropolis(size, T, runs, seed):
    rng, x, rows = np.random.default_rng(seed), np.ones((runs, size)), np.arange(runs)
    for i in rng.integers(size, size=(30 * size, runs)):
        rise = 2 * (x[rows, i] * x.sum(axis=1) - 1) / size
        x[rows, i] *= np.where(rng.random(runs) < np.exp(-rise / T), -1, 1)
    return np.abs(x.mean(axis=1)).mean()


def any_temperature(rng):
    return 10 ** rng.uniform(-2, 2)


def any_run(rng):
    size, steps, scale = rng.integers(1, 10), rng.integers(20), rng.choice([0.1, 1, 10])
    W, theta = rng.normal(0, scale, (size, size)), rng.normal(0, scale, size)
    x, order = rng.choice([-1, 1], size), rng.integers(size, size=steps)
    return W, theta, x, any_temperature(rng), order, rng.random(steps)


def any_overlaps(rng):
    count, size = rng.integers(1, 7), rng.integers(1, 30)
    return rng.uniform(-1, 1, count), rng.choice([-1, 1], (count, size)), any_temperature(rng)


def any_cooling(rng):
    cold, hot = sorted([any_temperature(rng), any_temperature(rng)])
    return lambda x, T: np.append(x, T), rng.random(2), hot, cold, int(rng.integers(2, 60))


def any_values(rng):
    return rng.normal(size=rng.integers(1, 9)) * 10.0 ** rng.integers(-2, 5)


VALID = {
    "7.2": lambda rng: (any_values(rng) if rng.integers(2) else rng.normal(), any_temperature(rng)),
    "7.3": any_run,
    "7.4": lambda rng: (any_values(rng) + rng.choice([-1e4, 0, 1e4]), any_temperature(rng)),
    "7.6": lambda rng: (rng.uniform(-1, 1), any_temperature(rng), int(rng.integers(40))),
    "7.7": any_overlaps,
    "7.9": any_cooling,
}
RIGHT = {
    "7.10": [overlap_by_library, overlap_by_metropolis],
    "7.1": [0.62, 1 / (1 + math.exp(-0.5))],
    "7.2": [logistic, lambda h, T: np.exp(-np.logaddexp(0, -2 * h / T))],
    "7.3": [run_by_loops, run_with_mine],
    "7.4": [boltzmann_by_loop, lambda e, T: np.exp(-e / T - np.logaddexp.reduce(-e / T))],
    "7.6": [overlap_by_recursion, overlap_by_probability],
    "7.7": [overlaps_by_loops, lambda m, o, T: np.mean(o * np.tanh(o.T @ m / T), axis=1)],
    "7.9": [
        anneal_by_ratio,
        anneal_along(lambda a, b, n: np.exp(np.linspace(np.log(a), np.log(b), n))),
    ],
}
WRONG = {
    "7.10": [
        (lambda size, *rest: overlap_by_library(size, *rest, scale=size), "weights-not-scaled"),
        (lambda *args: overlap_by_library(*args, measure=np.asarray), "signs-cancel"),
        (lambda *args: overlap_by_library(*args, scale=0.5), "missing-two"),
    ],
    "7.1": [
        (1 / (1 + math.exp(-1 / 4)), "missing-two"),
        (0.38, "other-state"),
        (0.73, "two-in-tanh"),
        (logistic(3, 4), "threshold-left-out"),
        (logistic(5, 4), "threshold-sign"),
    ],
    "7.2": [
        (lambda h, T: logistic(h / 2, T), "missing-two"),
        (lambda h, T: 1 - logistic(h, T), "other-state"),
        (lambda h, T: 2 * logistic(h, T) - 1, "mean-for-probability"),
        (lambda h, T: 0.5 + 0.5 * np.tanh(2 * h / T), "two-in-tanh"),
        (lambda h, T: 1 + np.tanh(h / T) / 2, "brackets"),
        (lambda h, T: 1 / 1 + np.exp(-2 * h / T), "brackets"),
        (lambda h, T: np.exp(2 * h / T) / (np.exp(2 * h / T) + 1), "infinity-over-infinity"),
    ],
    "7.3": [
        (run_in_place, "changed-input"),
        (run_on_old_fields, "all-at-once"),
        (run_by_flips, "flips-for-fires"),
        (run_with_draws_by_neuron, "draw-by-neuron"),
        (lambda W, theta, *rest: run_by_loops(W, -theta, *rest), "threshold-sign"),
        (lambda W, *rest: run_by_loops(W.T, *rest), "rows-and-columns"),
        (lambda *a: run_by_loops(*a[:5], 1 - a[5]), "draw-mirrored"),
    ],
    "7.4": [
        (lambda e, T: np.exp(-e / T), "not-normalised"),
        (lambda e, T: np.exp(e / T) / np.exp(e / T).sum(), "high-energy-favoured"),
        (lambda e, T: boltzmann_by_loop(e, T / 2), "extra-two"),
        (lambda e, T: boltzmann_by_loop(e, 1), "no-temperature"),
        *[
            (boltzmann_from(zero), "out-of-range")
            for zero in [lambda e: 0, np.mean, max, lambda e: e[0], lambda e: -1000]
        ],
    ],
    "7.6": [
        (overlap_never_fed_back, "overlap-not-fed-back"),
        (lambda m, T, n: overlap_by_recursion(m, T, n + 1), "rounds-miscounted"),
        (lambda m, T, n: overlap_by_recursion(m, 1 / T, n), "times-temperature"),
        (
            lambda m, T, n: overlap_by_probability(m, T, n, mean=float),
            "probability-for-mean",
        ),
    ],
    "7.7": [
        (lambda m, o, T: [math.tanh(a / T) for a in m], "each-alone"),
        (lambda m, o, T: o @ np.tanh(o.T @ m / T) / len(m), "not-divided"),
        (lambda m, o, T: np.tanh(o.T @ m / T), "mean-states"),
        (lambda m, o, T: np.tanh(o @ o.T @ m / len(o.T) / T), "tanh-last"),
        (lambda m, o, T: overlaps_by_loops(m, o, 1), "no-temperature"),
        (
            lambda m, o, T: np.mean(o * np.tanh(m @ o) / T, axis=1),
            "outside-tanh",
        ),
    ],
    "7.9": [
        (anneal_along(np.linspace), "even-steps"),
        (
            anneal_along(lambda hot, cold, n: [hot / 2**k for k in range(n)]),
            "wrong-ratio",
        ),
        (anneal_along(lambda *limits: sorted(np.geomspace(*limits))), "heating"),
        (lambda *args: anneal_by_ratio(*args, gaps=0), "stops-short"),
        (
            lambda sweep, x, *limits: [sweep(x, T) for T in np.geomspace(*limits)][-1],
            "restarted",
        ),
    ],
}


def run_that_overflows(W, theta, x, T, order, draws):
    x = x.copy()
    for i, draw in zip(order, draws, strict=True):
        odds = np.exp(2 * (W[i] @ x - theta[i]) / T)
        x[i] = 1 if draw < odds / (1 + odds) else -1
    return x


def overlap_with_diagonal(size, T, runs, seed):
    rng, x = np.random.default_rng(seed), np.ones((runs, size))
    for i in [*range(size)] * 30:
        x[:, i] = np.where(rng.random(runs) < logistic(x.mean(axis=1), T), 1, -1)
    return abs(x.mean(axis=1)).mean()


def overlap_too_soon(size, T, runs, seed):
    ends = hn.hebb(np.ones(size), alpha=1 / size).sample(np.ones((runs, size)), T, 3, seed)
    return abs(ends.mean(axis=1)).mean()


def overlap_until_close(m, T, rounds):
    for _ in range(rounds):
        old, m = m, np.tanh(m / T)
        if abs(m - old) < 1e-7:
            break
    return m


# Wrong answers that no listed mistake names.
NEAR_MISSES = {
    "7.2": [
        lambda h, T: logistic(h, max(T, 0.01)),
        lambda h, T: logistic(np.clip(h, -10, 10), T),
        lambda h, T: np.exp(h / T) / (np.exp(h / T) + np.exp(-h / T)),
    ],
    "7.3": [run_that_overflows],
    "7.4": [boltzmann_from(lambda e: int(min(e)))],
    "7.7": [lambda m, o, T: o @ np.tanh(m @ o / T) / max(o.shape)],
    "7.9": [anneal_along(lambda *limits: np.geomspace(*limits).clip(0.01))],
    "7.10": [overlap_too_soon, overlap_with_diagonal],
    "7.6": [overlap_until_close],
}
