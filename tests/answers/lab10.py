"""Answers as students write them. RIGHT must pass; WRONG must get the mistake beside it."""

import random
from fractions import Fraction
from functools import cache
from math import comb, exp, hypot

import numpy as np

from hopnet.supervised import separable


def epoch(w, inputs, targets, wrong=lambda m: m <= 0, rate=1):
    w = list(w)
    for x, t in zip(inputs, targets, strict=True):
        if wrong(t * sum(a * b for a, b in zip(w, x, strict=True))):
            w = [a + rate * t * b for a, b in zip(w, x, strict=True)]
    return w


def epoch_in_place(w, inputs, targets):
    for s in range(len(inputs)):
        w += (np.sign(w @ inputs[s]) != targets[s]) * targets[s] * inputs[s]
    return w


def epoch_by_output(w, inputs, targets):
    for x, t in zip(inputs, targets, strict=True):
        w = w + (t - (1 if w @ x >= 0 else -1)) / 2 * x
    return w


def step_by_loops(w, patterns, rate, sign=1, other=1, diagonal=False):
    new = w.copy()
    for o in patterns:
        g = [1 / (1 + exp(sign * o[i] * (w[i] @ o))) for i in range(len(o))]
        for i, j in np.ndindex(w.shape):
            if i != j or diagonal:
                new[i, j] += rate * (g[i] + other * g[j]) * o[i] * o[j]
    return new


def step_by_tanh(w, o, rate):
    errors = (o - np.tanh(o @ w / 2)) / 2
    return (w + rate * (errors.T @ o + o.T @ errors)) * (1 - np.eye(len(w)))


def by_random(count, size, trials, seed):
    r = random.Random(seed)
    sets = [[[r.gauss(0, 1) for _ in range(size)] for _ in range(count)] for _ in range(trials)]
    return np.mean([separable(x, r.choices([-1, 1], k=count)) for x in sets])


def by_symmetry(count, size, trials, seed):
    """A normal input times a random target is a normal input."""
    sets = np.random.RandomState(seed).randn(trials, count, size)
    return sum(separable(x, np.ones(count)) for x in sets) / trials


def with_a_teacher(count, size, trials, seed):
    sets = np.random.RandomState(seed).randn(trials, count, size)
    return np.mean([separable(x, np.sign(x[:, 0])) for x in sets])


@cache
def regions(count, size):
    if size == 0 or count == 1:
        return 2 * (size > 0)
    return regions(count - 1, size) + regions(count - 1, size - 1)


def signs(rng, *shape):
    return rng.choice([-1, 1], shape)


def valid_epoch(rng):
    count, size = rng.integers(1, 9, 2)
    most, unit = [(2, 1), (300, 1), (300, 256), (9, 1024)][rng.integers(4)]
    w, *x = rng.integers(-most, most + 1, (count + 1, size)) / unit
    return w, np.array(x), signs(rng, count)


def valid_net(rng, symmetric=False):
    size = rng.integers(2, 9)
    w = rng.normal(size=(size, size)) * 10 ** rng.uniform(-3, 1 if symmetric else 3)
    w *= 1 - np.eye(size)
    return (w + w.T) / 2 if symmetric else w, signs(rng, rng.choice([1, 2, 5, 9, 200]), size)


VALID = {
    "10.1": lambda rng: (signs(rng, rng.integers(1, 9), n := rng.integers(2, 9)), rng.integers(n)),
    "10.3": valid_epoch,
    "10.5": valid_net,
    "10.6": lambda rng: (*valid_net(rng, True), 10 ** rng.uniform(-3, 1)),
    "10.8": lambda rng: tuple(rng.integers(1, rng.choice([6, 30, 200]), 2).tolist()),
}
RIGHT = {
    "10.1": [
        lambda o, i: (np.hstack([o[:, :i], o[:, i + 1 :]]), o.T[i]),
        lambda o, i: [[r[:i] + r[i + 1 :] for r in o.tolist()], [r[i] for r in o]],
    ],
    "10.2": [(1, 0, 2), np.array([2.0, -1, 1]) - [1, -1, -1]],
    "10.3": [epoch, lambda w, x, t: epoch_in_place(w.copy(), x, t)],
    "10.5": [
        lambda w, o: [[x[i] * (row @ x) / hypot(*row) for i, row in enumerate(w)] for x in o],
        lambda w, o: (w / np.sqrt((w * w).sum(1, keepdims=True)) @ o.T).T * o,
    ],
    "10.6": [step_by_loops, step_by_tanh],
    "10.7": [by_random, by_symmetry],
    "10.8": [
        lambda p, k: regions(p, k) / 2**p,
        lambda p, k: 1 - float(sum(Fraction(comb(p - 1, j), 2 ** (p - 1)) for j in range(k, p))),
    ],
}
WRONG = {
    "10.1": [
        (lambda o, i: (o.copy(), o.T[i]), "own-state"),
        (lambda o, i: (np.where(np.arange(len(o.T)) == i, 0, o), o.T[i]), "column-blanked"),
        (lambda o, i: (o.T[i], np.delete(o, i, 1)), "pair-swapped"),
    ],
    "10.2": [
        ([3, -2, 0], "target-left-out"),
        ([2, -1, 1], "field-for-margin"),
        ([0, 1, 3], "double-step"),
    ],
    "10.3": [
        (lambda w, x, t: epoch(w, x, t, lambda m: m < 0), "zero-margin-right"),
        (epoch_by_output, "zero-margin-right"),
        (lambda w, x, t: w + t @ x, "always-learns"),
        (lambda w, x, t: epoch(w, x, t, rate=2), "double-step"),
        (lambda w, x, t: epoch(w, x, t, rate=-1), "wrong-way"),
        (lambda w, x, t: w + (x.T * t)[:, x @ w * t <= 0].sum(1), "old-weights"),
        (epoch_in_place, "changed-input"),
    ],
    "10.5": [
        (lambda w, o: (w @ o.T).T * o, "margins-not-normalised"),
        (lambda w, o: (w @ o.T).T * o / np.sqrt(np.sum(w**2)), "wrong-length"),
        (lambda w, o: o @ w * o / np.sqrt(np.sum(w**2, 1)), "rows-and-columns"),
        (lambda w, o: (w @ o.T).T / np.sqrt(np.sum(w**2, 1)), "state-left-out"),
    ],
    "10.6": [
        (lambda *a: step_by_loops(*a, sign=-1), "learns-when-right"),
        (lambda *a: step_by_loops(*a, other=0), "one-end"),
        (lambda *a: step_by_loops(*a, diagonal=True), "diagonal-left-in"),
        (lambda w, o, rate: step_by_tanh(w, o, -rate), "wrong-way"),
        (lambda w, o, rate: step_by_tanh(w, o, rate / len(o)), "wrong-scale"),
    ],
    "10.7": [
        (with_a_teacher, "always-separable"),
        (lambda p, k, n, seed: by_symmetry(p, k + 1, n, seed), "extra-input"),
        (lambda p, k, n, seed: 1 - by_symmetry(p, k, n, seed), "failures-counted"),
        (lambda p, k, n, seed: by_symmetry(p, k, 1, seed), "one-trial"),
    ],
    "10.8": [
        (lambda p, k: regions(p, k + 1) / 2**p, "sum-limits"),
        (lambda p, k: sum(comb(p - 1, j) for j in range(k)) / 2**p, "no-two"),
        (lambda p, k: 2 * sum(comb(p, j) for j in range(k)) / 2**p, "p-for-p-less-one"),
        (lambda p, k: float(regions(p, k)), "separable-count"),
    ],
}

# Wrong answers that no listed mistake names.
NEAR_MISSES = {
    "10.3": [lambda w, x, t: epoch(w, x, t, lambda m: m <= 1e-6)],
    "10.5": [lambda w, o: o @ w.T * o / np.linalg.norm(w, axis=1).clip(1e-3)],
    "10.8": [lambda p, k: 2 * np.sum([comb(p - 1, j) for j in range(k)]) / 2**p],
    "10.6": [lambda w, o, rate: step_by_loops(w, o, rate * (o * (o @ w) <= 0).any())],
}
