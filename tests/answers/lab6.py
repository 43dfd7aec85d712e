"""Answers as students write them. RIGHT must pass; WRONG must get the mistake beside it."""

import math
from math import erf, erfc, exp, pi, sqrt
from statistics import NormalDist

import numpy as np


def errors_by_loop(weights, patterns):
    wrong = 0
    for o in patterns.tolist():
        for row, state in zip(weights.tolist(), o, strict=True):
            field = sum(w * x for w, x in zip(row, o, strict=True))
            wrong += (1 if field >= 0 else -1) != state
    return wrong / patterns.size


def fields(weights, patterns):
    return (weights @ patterns.T.astype(int)).T


def overlap_by_turns(load, rounds=1000, two=2, feedback=True):
    """Uses the new m at once for the noise, which leads to the same solution."""
    m, sigma = 1, sqrt(load)
    for _ in range(rounds):
        m = erf(m / (sqrt(two) * sigma))
        if feedback:
            sigma = sqrt(load) + sqrt(2 / pi) * exp(-(m**2) / (two * sigma**2))
    return m


def overlap_by_y(load):
    y = 1 / sqrt(2 * load)
    for _ in range(1000):
        y = erf(y) / (sqrt(2 * load) + 2 / sqrt(pi) * exp(-(y**2)))
    return erf(y)


def overlap_piling_up(load):
    m, sigma = 1, sqrt(load)
    for _ in range(1000):
        y = m / sigma / sqrt(2)
        m = erf(y)
        sigma += sqrt(2 / pi) * exp(-(y**2))
    return m


def overlap_with(y_of, bell=lambda y: exp(-(y**2))):
    def mean_field(load):
        m, sigma = 1, sqrt(load)
        for _ in range(1000):
            y = y_of(m, sigma)
            m, sigma = erf(y), sqrt(load) + sqrt(2 / pi) * bell(y)
        return m

    return mean_field


def by_pairs(rng, size, d):
    kept = np.triu(rng.random((size, size)) >= d, 1)
    return kept + kept.T


def exactly_so_many(rng, size, d):
    kept = np.ones((size, size))
    pairs = rng.permutation(np.transpose(np.triu_indices(size, 1)))
    i, j = pairs[: round(d * len(pairs))].T
    kept[i, j] = kept[j, i] = 0
    return kept


def drawn_twice(rng, size, d):
    kept = rng.random((size, size)) >= d
    return kept & kept.T


def damage(kept, scale=1.0, diagonal=False, shift=0):
    def damaged_error(count, size, fraction, nets, seed):
        rng, wrong = np.random.RandomState(seed + shift), []
        for _ in range(nets):
            o = rng.choice([-1.0, 1.0], (count, size))
            w = scale * (o.T @ o) * kept(rng, size, fraction)
            np.fill_diagonal(w, count * diagonal)
            wrong.append((o @ w >= 0) != (o > 0))
        return np.mean(wrong)

    return damaged_error


def storkey_by_loops(w, o, diagonal=False, copy=True, swap=False):
    n = len(o)
    new = w.copy() if copy else w

    def h(i, j):
        i, j = (j, i) if swap else (i, j)
        return sum(w[i, k] * o[k] for k in range(n) if k not in (i, j))

    for i in range(n):
        for j in range(n):
            if i != j or diagonal:
                new[i, j] += (o[i] * o[j] - o[i] * h(j, i) - h(i, j) * o[j]) / n
    return new


def storkey_pair_by_pair(w, o):
    w, n = w.copy(), len(o)
    for i in range(n):
        for j in range(i + 1, n):
            h_ij, h_ji = w[i] @ o - w[i, j] * o[j], w[j] @ o - w[j, i] * o[i]
            w[i, j] = w[j, i] = w[i, j] + (o[i] * o[j] - o[i] * h_ji - h_ij * o[j]) / n
    return w


def storkey_by_outer(w, o, back=2):
    h = w @ o
    new = w + (np.outer(o, o) - np.outer(o, h) - np.outer(h, o) + back * w) / len(o)
    return new - np.diag(np.diag(new))


LOST = "lost-too-soon"
CHANGED = "new-weights-read"


def any_net(rng):
    size = rng.integers(1, 12)
    weights = rng.integers(-4, 5, (size, size)) * 2.0 ** rng.integers(-10, 10)
    return weights, rng.choice([-1, 1], (rng.integers(1, 15), size))


def any_symmetric_net(rng):
    size = rng.integers(2, 15)
    upper = np.triu(rng.normal(size=(size, size)), 1) * rng.choice([0, 0.01, 1, 100])
    return upper + upper.T, rng.choice([-1, 1], size)


VALID = {
    "6.1": any_net,
    "6.3": lambda rng: (10 ** rng.uniform(-3, 2),),
    "6.6": lambda rng: (rng.choice([10 ** rng.uniform(-3, 1), rng.uniform(0.12, 0.16)]),),
    "6.8": any_symmetric_net,
}
RIGHT = {
    "6.1": [
        errors_by_loop,
        lambda w, o: np.mean(np.where(o @ w.T >= 0, 1, -1) != o),
        lambda w, o: ((fields(w, o) >= 0) ^ (o > 0)).sum() / o.size,
    ],
    "6.2": [2, 100 / np.sqrt(100 * 25)],
    "6.3": [lambda a: NormalDist(1, sqrt(a)).cdf(0), lambda a: (1 - erf(sqrt(0.5 / a))) / 2],
    "6.6": [overlap_by_turns, overlap_by_y],
    "6.9": [damage(by_pairs), damage(exactly_so_many), damage(by_pairs, scale=0.01, shift=9)],
    "6.8": [storkey_by_loops, storkey_by_outer],
}
WRONG = {
    "6.1": [
        (lambda w, o: np.mean(np.sign(fields(w, o)) != o), "sign-of-zero"),
        (lambda w, o: np.mean(fields(w, o) * o < 0), "tie-stays"),
        (lambda w, o: np.mean((fields(w, o) > 0) != (o > 0)), "tie-goes-down"),
        (lambda w, o: 100 * errors_by_loop(w, o), "percentage"),
        (lambda w, o: errors_by_loop(w.T, o), "rows-and-columns"),
        (lambda w, o: errors_by_loop(w, o) * len(w), "count-for-fraction"),
        (lambda w, o: 1 - errors_by_loop(w, o), "right-for-wrong"),
    ],
    "6.2": [
        (0.04, "variance-in-place-standard"),
        (1.96, "own-crosstalk"),
        (1.97, "n-and-p"),
        (50, "standard-deviation"),
        (20, "one-toss-per-pattern"),
        (50 / 100, "ratio-upside-down"),
    ],
    "6.3": [
        (lambda a: erfc(1 / sqrt(2 * a)), "both-tails"),
        (lambda a: 0.5 * erfc(1 / sqrt(a)), "no-root-two"),
        (lambda a: NormalDist(1, a).cdf(0), "load-for-noise"),
        (lambda a: 0.5 * erf(1 / sqrt(2 * a)), "other-side"),
        (lambda a: 0.5 * erfc(sqrt(a / 2)), "ratio-upside-down"),
    ],
    "6.6": [
        (lambda a: overlap_by_turns(a, feedback=False), "no-feedback"),
        (lambda a: overlap_by_turns(a, two=1), "no-root-two"),
        (lambda a: overlap_by_turns(a, rounds=1), "too-few-rounds"),
        (lambda a: overlap_by_y(a * a), "load-for-noise"),
        (overlap_piling_up, LOST),
        (overlap_with(lambda m, s: m / sqrt(2 * s)), LOST),
        (overlap_with(lambda m, s: m / sqrt(2) / s, lambda y: exp((-y) ** 2)), LOST),
        (overlap_with(lambda m, s: m / sqrt(2) * s), "times-noise"),
    ],
    "6.9": [
        (damage(lambda rng, n, d: by_pairs(rng, n, 1 - d)), "keeps-the-fraction"),
        (damage(drawn_twice), "two-chances"),
        (damage(lambda rng, n, d: 1), "nothing-cut"),
        (damage(by_pairs, diagonal=True), "diagonal-left-in"),
    ],
    "6.8": [
        (lambda w, o: storkey_by_outer(w, o, back=0), "whole-field"),
        (lambda w, o: storkey_by_loops(w, o, diagonal=True), "diagonal-left-in"),
        (lambda w, o: storkey_by_loops(w, o, swap=True), "ends-swapped"),
        (lambda w, o: storkey_by_loops(w, o, copy=False), CHANGED),
        (storkey_pair_by_pair, CHANGED),
        (lambda w, o: storkey_by_loops(w, o) - w, "overwritten"),
    ],
}


def after_100_rounds(load):
    m, noise = 1, load**0.5
    for _ in range(100):
        y = m / 2**0.5 / noise
        m, noise = math.erf(y), load**0.5 + (2 / math.pi) ** 0.5 * math.exp(-y * y)
    return m


NEAR_MISSES = {"6.6": [after_100_rounds]}
