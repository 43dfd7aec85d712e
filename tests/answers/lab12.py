"""Answers as students write them. RIGHT must pass; WRONG must get the mistake beside it."""

import math
from itertools import product

import numpy as np

import hopnet as hn
from hopnet.course import MyWork

mine = MyWork(12)


def unlearn_by_loop(W, dreams, rate):
    for d in dreams:
        W = W - rate * (np.outer(d, d) - np.eye(len(d)))
    return W


def unlearn_in_place(W, dreams, rate):
    W[:] = unlearn_by_loop(W.astype(float), dreams, rate)
    return W


def unlearn_last(W, dreams, rate):
    for d in dreams:
        new = W - rate * np.outer(d, d)
    return new - np.diag(np.diag(new))


def term(W, x):
    return math.exp(sum(W[i][j] * x[i] * x[j] for i in range(len(x)) for j in range(i)))


def states(W):
    return list(product([1, -1], repeat=len(W)))


def chances(W, rows, among=None):
    Z = sum(term(W, x) for x in (states(W) if among is None else among))
    return [term(W, x) / Z for x in rows]


def likelihood_in_logs(W, patterns):
    s = np.array(states(W))
    return np.trace(patterns @ W @ patterns.T) / 2 / len(patterns) - np.logaddexp.reduce(
        np.einsum("si,ij,sj->s", s, W, s) / 2
    )


def hebb(rows, weights):
    return sum(p * np.outer(x, x) for x, p in zip(rows, weights, strict=True))


def gradient_by_loop(W, x):
    return hebb(x, [1 / len(x)] * len(x)) - hebb(states(W), chances(W, states(W)))


def gradient_by_nudges(W, x):
    slopes = np.zeros(W.shape)
    for i, j in zip(*np.triu_indices(len(W), 1), strict=True):
        nudge = np.zeros(W.shape)
        nudge[i, j] = nudge[j, i] = 1e-5
        rise = likelihood_in_logs(W + nudge, x) - likelihood_in_logs(W - nudge, x)
        slopes[i, j] = slopes[j, i] = rise / 2e-5
    return slopes


def toss(h, u):
    return 2 * (u < 1 / (1 + np.exp(-2 * h))) - 1


def sweep_by_chain(W, x, hidden_draws, visible_draws):
    rows = zip(x, hidden_draws, visible_draws, strict=True)
    return [list(toss(W @ toss(W.T @ row, u), v)) for row, u, v in rows]


def step_by_loop(W, data, samples, rate, mean=np.tanh):
    def phase(rows):
        return np.mean([np.outer(x, mean(x @ W)) for x in rows], axis=0)

    return W + rate * phase(data) - rate * phase(samples)


def step_at_once(W, data, samples, rate):
    x = np.vstack([data, samples])
    signs = np.r_[[1 / len(data)] * len(data), [-1 / len(samples)] * len(samples)]
    return W + rate * np.einsum("s,si,sj->ij", signs, x, np.tanh(x @ W))


def step_in_place(W, *rest):
    W[:] = step_by_loop(W, *rest)
    return W


def chains(weight, sweeps, seed):
    rng, W, x = np.random.default_rng(seed + 100), np.full((4, 2), weight), np.ones((4000, 4))
    for _ in range(sweeps):
        x = sweep(W, x, rng.random((4000, 2)), rng.random((4000, 4)))
    return x


def sweep(W, x, u, v):
    return toss(toss(x @ W, u) @ W.T, v)


def trace_by_counts(weight, sweeps, seed):
    rng, total = np.random.RandomState(seed), np.full(4000, 4)
    for size in [2, 4] * sweeps:
        total = 2 * rng.binomial(size, (1 + np.tanh(weight * total)) / 2) - size
    return total.mean() / 4


RIGHT = {
    "12.1": [unlearn_by_loop, lambda W, d, rate: W - hn.hebb(d, alpha=rate).weights],
    "12.2": [lambda W, x: np.mean(np.log(chances(W, x))), likelihood_in_logs],
    "12.3": [0.34, 0.8 - math.tanh(0.5)],
    "12.5": [gradient_by_loop, gradient_by_nudges],
    "12.6": [sweep, sweep_by_chain],
    "12.7": [step_by_loop, step_at_once],
    "12.8": [
        lambda w, k, seed: chains(w, k, seed).mean(),
        lambda w, k, seed: chains(w, k, seed)[:, 0].mean(),
        trace_by_counts,
    ],
}
WRONG = {
    "12.1": [
        (lambda W, d, rate: W + hn.hebb(d, alpha=rate).weights, "dreams-learned"),
        (lambda W, d, rate: W - rate * sum(np.outer(x, x) for x in d), "diagonal-left-in"),
        (lambda W, d, rate: unlearn_by_loop(W, d, rate / len(d)), "dreams-averaged"),
        (unlearn_last, "overwritten"),
        (unlearn_in_place, "changed-input"),
    ],
    "12.2": [
        (lambda W, x: -hn.Network(W).energy(x).mean(), "no-z"),
        (lambda W, x: np.mean(np.log(chances(W, x, x))), "z-over-data"),
        (lambda W, x: np.sum(np.log(chances(W, x))), "not-averaged"),
        (lambda W, x: np.log(np.mean(chances(W, x))), "log-of-mean"),
        (lambda W, x: likelihood_in_logs(2 * W, x), "missing-half"),
    ],
    "12.3": [(0.8, "hebb-alone"), (0.44, "fraction-for-mean"), (-0.34, "phases-swapped")],
    "12.5": [
        (lambda W, x: -gradient_by_loop(W, x), "phases-swapped"),
        (lambda W, x: x.T @ x / len(x), "hebb-alone"),
        (lambda W, x: x.T @ x / len(x) - np.eye(len(W)), "states-alike"),
        (lambda W, x: x.T @ x - hebb(states(W), chances(W, states(W))), "not-averaged"),
        (lambda W, x: gradient_by_loop(-W, x), "energy-sign"),
    ],
    "12.6": [
        (lambda W, *rest: sweep(W / 2, *rest), "missing-two"),
        (lambda W, x, u, v: toss(np.tanh(x @ W) @ W.T, v), "hidden-not-drawn"),
        (lambda W, x, u, v: toss((toss(x @ W, u) > 0) @ W.T, v), "hidden-zero-one"),
        (lambda W, x, u, v: toss(x @ W, u), "half-a-sweep"),
        (lambda *args: (sweep(*args) + 1) // 2, "zero-one"),
    ],
    "12.7": [
        (lambda W, x, s, rate: step_by_loop(W, x, s, -rate), "phases-swapped"),
        (lambda W, x, s, rate: W + rate * x.T @ np.tanh(x @ W) / len(x), "hebb-alone"),
        (lambda *args: step_by_loop(*args, mean=np.sign), "wrong-mean"),
        (lambda W, *rest: step_by_loop(W, *rest) - W, "only-change"),
        (step_in_place, "changed-input"),
    ],
    "12.8": [
        (lambda w, k, seed: chains(w, k + 1, seed).mean(), "sweeps-miscounted"),
        (lambda w, k, seed: np.abs(chains(w, k, seed).mean(axis=1)).mean(), "size-of-overlap"),
        (lambda w, k, seed: chains(w, 1, seed).mean(), "restarted"),
        (lambda w, k, seed: chains(w / 2, k, seed).mean(), "missing-two"),
    ],
}


def rows(rng, size):
    return rng.choice([-1, 1], (rng.choice([1, 2, 3, 7, 40, 170]), size))


def net(rng, largest):
    size = rng.integers(2, 7)
    upper = np.triu(rng.uniform(-1, 1, (size, size)), 1) * rng.choice([0, 0.01, 1, largest])
    return upper + upper.T, rows(rng, size)


def machine(rng):
    W = rng.normal(0, rng.choice([0.01, 0.5, 3, 50]), rng.integers(1, 8, 2))
    return W, rows(rng, len(W))


def sweep_inputs(rng):
    W, x = machine(rng)
    return W, x, rng.random((len(x), W.shape[1])), rng.random(x.shape)


def step_inputs(rng):
    W, x = machine(rng)
    return W, x, rows(rng, len(W)), 10 ** rng.uniform(-3, 1)


VALID = {
    "12.1": lambda rng: (*net(rng, 500), 10 ** rng.uniform(-4, 1)),
    "12.2": lambda rng: net(rng, 20),
    "12.5": lambda rng: net(rng, 20),
    "12.6": sweep_inputs,
    "12.7": step_inputs,
}

# Wrong answers that no listed mistake names.
NEAR_MISSES = {
    "12.2": [lambda W, x: np.log(np.prod(chances(W, x))) / len(x)],
    "12.5": [lambda W, x: gradient_by_loop(W, x) * (W != 0)],
}
