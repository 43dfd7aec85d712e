"""Answers as students write them. RIGHT must pass; WRONG must get the mistake beside it."""

import random
from math import log

import numpy as np


def outers(after, before, diagonal=False):
    w = sum(np.outer(y, x) for y, x in zip(after, before, strict=True))
    return w if diagonal else w - np.diag(np.diag(w))


def switched_on(cues, targets):
    w = np.zeros((targets.shape[1], cues.shape[1]))
    for cue, target in zip(cues, targets, strict=True):
        w[np.ix_(target == 1, cue == 1)] = 1
    return w


def by_sets(count, size, active, trials, seed, extra=0, own=False):
    """One cue a trial, with no matrix."""
    r, total = random.Random(seed), 0
    for _ in range(trials):
        pairs = [[set(r.sample(range(size), active)) for _ in "ct"] for _ in range(count)]
        cue, target = pairs[0]
        reached = [set().union(*(t for c, t in pairs if j in c)) for j in cue]
        on = {i for i in range(size) if sum(i in s for s in reached) >= active + extra}
        total += len(on if own else on - target)
    return total / trials


def by_sorting(count, size, active, trials, seed, own=False):
    sets = np.random.RandomState(seed).rand(trials, 2, count, size).argsort(-1) < active
    return np.mean(
        [(c @ np.minimum(t.T @ c, 1).T == active).sum(1).mean() for c, t in 1.0 * sets]
    ) - (0 if own else active)


def bits(rng, *shape):
    return 1 * (rng.random(shape) < rng.random())


def count(rng):
    return rng.choice([1, 2, 3, 5, 9, 300])


def valid_step(rng):
    size = rng.integers(2, 9)
    most, unit = [(2, 1), (300, 1), (300, 256), (9, 1024)][rng.integers(4)]
    w = rng.integers(-most, most + 1, (size, size)) / unit * (1 - np.eye(size))
    return w, bits(rng, rng.integers(1, 9), size), rng.integers(-most, most + 1) / unit


VALID = {
    "11.2": lambda rng: (bits(rng, count(rng), rng.integers(2, 9)), rng.random()),
    "11.3": valid_step,
    "11.5": lambda rng: (*rng.integers(2, rng.choice([9, 9000]), 2).tolist(), rng.beta(0.5, 0.5)),
    "11.6": lambda rng: tuple(bits(rng, p, n) for p in [count(rng)] for n in rng.integers(1, 9, 2)),
    "11.8": lambda rng: (2 * bits(rng, count(rng), rng.integers(2, 9)) - 1,),
}
RIGHT = {
    "11.1": [0.9**2, 0.905 - 0.095],
    "11.2": [
        lambda v, a: outers(v - a, v - a),
        lambda v, a: [
            [(i != j) * (x - a) @ (y - a) for j, y in enumerate(v.T)] for i, x in enumerate(v.T)
        ],
    ],
    "11.3": [
        lambda w, v, u: [[int(row @ x >= u) for row in w] for x in v],
        lambda w, v, u: np.heaviside(w @ v.T - u, 1).T,
        lambda w, v, u: v @ w.T >= u,
    ],
    "11.5": [
        lambda p, n, a: -p * n * (a * log(a, 2) + (1 - a) * log(1 - a, 2)) / n**2,
        lambda p, n, a: -np.log2(a**a * (1 - a) ** (1 - a)) * p / n,
    ],
    "11.6": [switched_on, lambda c, t: np.sign(outers(t, c, True)), lambda c, t: t.T @ c > 0],
    "11.7": [by_sets, by_sorting],
    "11.8": [lambda o: outers([*o[1:], o[0]], o), lambda o: outers(o, np.roll(o, 1, 0))],
}
WRONG = {
    "11.1": [
        (0.95**2 + 0.05**2, "share-agreeing"),
        (0, "independent-for-orthogonal"),
        (0.05**2, "active-only"),
    ],
    "11.2": [
        (lambda v, a: outers(v - a, v - a, True), "diagonal-left-in"),
        (lambda v, a: outers(v, v), "not-centred"),
        (lambda v, a: outers(v - a, v), "not-centred"),
        (lambda v, a: outers(v - v.mean(), v - v.mean()), "measured-mean"),
        (lambda v, a: outers(v - a, v - a) / len(v.T), "averaged"),
    ],
    "11.3": [
        (lambda w, v, u: np.heaviside(w @ v.T - u, 0).T, "tie-silent"),
        (lambda w, v, u: np.heaviside(w @ v.T + u, 1).T, "threshold-sign"),
        (lambda w, v, u: np.heaviside(v @ w - u, 1), "rows-and-columns"),
        (lambda w, v, u: 2 * np.heaviside(w @ v.T - u, 1).T - 1, "plus-minus-one"),
    ],
    "11.5": [
        (lambda p, n, a: -log(a**a * (1 - a) ** (1 - a)) * p / n, "wrong-base"),
        (lambda p, n, a: -log(a**a, 2) * p / n, "one-term"),
        (lambda p, n, a: log(a**a * (1 - a) ** (1 - a), 2) * p / n, "negative-bits"),
        (lambda p, n, a: -log(a**a * (1 - a) ** (1 - a), 2) * p / n**2, "synapse-count"),
    ],
    "11.6": [
        (lambda c, t: outers(t, c, True), "not-clipped"),
        (lambda c, t: switched_on(t, c), "rows-and-columns"),
        (lambda c, t: switched_on(c[-1:], t[-1:]), "overwritten"),
    ],
    "11.7": [
        (lambda *a: by_sets(*a, extra=1), "no-alarms"),
        (lambda *a: by_sets(*a, own=True), "true-ones-counted"),
        (lambda *a: by_sorting(*a, own=True), "true-ones-counted"),
    ],
    "11.8": [
        (lambda o: outers(o, [*o[1:], o[0]]), "backwards"),
        (lambda o: outers(o, o), "stands-still"),
        (lambda o: outers([*o[1:], 0 * o[0]], o), "open-ring"),
        (lambda o: outers([*o[1:], o[0]], o, True), "diagonal-left-in"),
        (lambda o: outers(np.roll(o, -1), o), "rolled-neurons"),
    ],
}

# Wrong answers that no listed mistake names.
NEAR_MISSES = {
    "11.3": [lambda w, v, u: v @ (w - np.diag(np.diag(w))).T >= u],
    "11.7": [lambda p, n, k, *_: (n - k) * (1 - (1 - (k / n) ** 2) ** p) ** k],
}
