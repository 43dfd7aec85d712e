"""Answers as students write them. RIGHT must pass; WRONG must get the mistake beside it."""

import math

import numpy as np

import hopnet as hn
from hopnet.course import MyWork

mine = MyWork(9)


def energy_by_loops(patterns, x, n):
    return -sum(sum(int(a) * int(b) for a, b in zip(o, x, strict=True)) ** n / n for o in patterns)


def update_by_field(patterns, x, i, n, up=lambda field, old: field >= 0):
    new = list(x)
    field = energy_by_loops(patterns, [*new[:i], -1, *new[i + 1 :]], n)
    field -= energy_by_loops(patterns, [*new[:i], 1, *new[i + 1 :]], n)
    new[i] = 1 if up(field, x[i]) else -1
    return new


def update_by_flip(patterns, x, i, n, ties=True):
    flipped = x.copy()
    flipped[i] *= -1
    change = mine.dense_energy(patterns, flipped, n) - mine.dense_energy(patterns, x, n)
    return flipped if change < 0 or (ties and change == 0 and x[i] < 0) else x


def update_with_one_array(patterns, x, i, n):
    up = down = x.copy()
    up[i], down[i] = 1, -1
    return (
        up if mine.dense_energy(patterns, up, n) <= mine.dense_energy(patterns, down, n) else down
    )


def update_by(energy, at_most=np.less_equal):
    def update(o, x, i, n):
        up, down = (np.where(np.arange(len(x)) == i, value, x) for value in (1, -1))
        return up if at_most(energy(o, up, n), energy(o, down, n)) else down

    return update


def update_by_slope(patterns, x, i, n):
    x = x.copy()
    x[i] = 1 if (patterns.T @ (patterns @ x) ** (n - 1))[i] >= 0 else -1
    return x


def update_in_place(patterns, x, i, n):
    x[:] = update_by_field(patterns, x, i, n)
    return x


def soft(scores):
    if np.ndim(scores) == 2:
        return np.array([soft(row) for row in scores])
    powers = [math.exp(score - max(scores)) for score in scores]
    return np.array([power / sum(powers) for power in powers])


def softmax_of_everything(scores):
    powers = np.exp(scores - np.max(scores))
    return powers / np.sum(powers)


def softmax_without_keepdims(scores):
    powers = np.exp(scores - scores.max(axis=-1))
    return powers / powers.sum(axis=-1)


def softmax_from(level):
    def softmax(scores):
        powers = np.exp(scores - level(scores, axis=-1, keepdims=True))
        return powers / powers.sum(axis=-1, keepdims=True)

    return softmax


def step_by_loop(patterns, x, beta):
    shares = soft([beta * np.dot(o, x) for o in patterns])
    return sum(share * o for share, o in zip(shares, patterns, strict=True))


def step_that_overflows(patterns, x, beta):
    powers = np.exp(beta * patterns @ x)
    return patterns.T @ powers / powers.sum()


def read_by_masks(patterns, labels, x, beta):
    shares = mine.softmax(beta * patterns @ x)
    return max(range(10), key=lambda digit: shares[labels == digit].sum())


def recall(trial):
    def recall_rate(size, count, wrong, trials, seed):
        rng = np.random.default_rng(seed + 100)
        return np.mean([trial(rng, size, count, wrong) for _ in range(trials)])

    return recall_rate


def by_softmax(rng, size, count, wrong):
    patterns, s = hn.random_patterns(count, size, rng), rng.integers(count)
    cue = hn.add_noise(patterns[s], wrong / size, rng)
    return soft(50 * (patterns @ cue))[s] > 0.9


def by_distances(rng, size, count, wrong):
    return rng.binomial(size, 0.5, count - 1).min() > wrong


def signs(rng, *shape):
    return rng.choice([-1, 1], shape)


def reals(rng, *shape):
    return rng.normal(size=shape) * rng.choice([0.1, 1, 30])


def any_memory(rng):
    size = rng.choice([1, 2, 5, 11, 128])
    patterns = signs(rng, rng.integers(1, 12), size)
    return patterns, patterns[0].copy() if rng.random() < 0.3 else signs(rng, size)


def any_update(rng):
    while True:  # dividing by 3 or 5 may round a tie away
        (o, x), n = any_memory(rng), int(rng.integers(2, 6))
        i = int(rng.integers(len(x)))
        rest = o @ x - o[:, i] * x[i]
        if n in (2, 4) or np.sum((rest + o[:, i]) ** n - (rest - o[:, i]) ** n):
            return o, x, i, n


def any_step(rng):
    o, x = any_memory(rng)
    o = o if rng.random() < 0.5 else reals(rng, *o.shape)
    return o, reals(rng, len(x)), 10 ** rng.uniform(-3, 3)


def any_lookup(rng):
    q, k, d, v = rng.integers(1, 8, 4)
    return reals(rng, q, d), reals(rng, k, d), reals(rng, k, v)


def any_vote(rng):
    while True:  # the task does not say who wins a tie
        o, x = any_memory(rng)
        labels, beta = rng.integers(10, size=len(o)), 10 ** rng.uniform(-2, 2)
        x = x if rng.random() < 0.5 else rng.uniform(-1, 1, len(x))
        second, first = np.sort(np.bincount(labels, soft(beta * o @ x), 10))[-2:]
        if first - second > 1e-6:
            return o, labels, x, beta


VALID = {
    "9.2": lambda rng: (*any_memory(rng), int(rng.integers(2, 33))),
    "9.3": any_update,
    "9.6": lambda rng: (reals(rng, *rng.integers(1, 7, rng.integers(1, 3))) * rng.choice([1, 50]),),
    "9.7": any_step,
    "9.9": any_lookup,
    "9.10": any_vote,
}

OUT_OF_RANGE = "out-of-range"
WRONG_AXIS = "wrong-axis"

RIGHT = {
    "9.11": [recall(by_softmax), recall(by_distances)],
    "9.1": [-25 / 3, -8.3],
    "9.2": [energy_by_loops, lambda o, x, n: -np.power(o.astype(float) @ x, n).sum() / n],
    "9.3": [update_by_field, update_by_flip],
    "9.4": [(19, 617, 12300), 0.185 * np.array([100, 100**2 / 3, 100**3 / 15]), [18, 616, 12333]],
    "9.6": [soft, lambda z: np.exp(z - np.logaddexp.reduce(z, axis=-1, keepdims=True))],
    "9.7": [step_by_loop, lambda o, x, beta: o.T @ mine.softmax(beta * o @ x)],
    "9.9": [
        lambda Q, K, V: [soft(K @ q / math.sqrt(len(q))) @ V for q in Q],
        lambda Q, K, V: mine.softmax(np.einsum("qd,kd->qk", Q, K) * Q.shape[1] ** -0.5) @ V,
    ],
    "9.10": [read_by_masks, lambda o, labels, x, b: np.bincount(labels, soft(b * o @ x)).argmax()],
}

WRONG = {
    "9.11": [
        (recall(lambda rng, n, p, k: by_distances(rng, n, p, k - 1)), "tie-counts-as-recall"),
        (recall(lambda rng, n, p, k: by_softmax(rng, n, p, 0)), "clean-cue"),
        (recall(lambda *args: not by_distances(*args)), "failures-counted"),
    ],
    "9.1": [
        (25 / 3, "energy-sign"),
        (-25, "degree-left-out"),
        (-1 / 3, "power-of-sum"),
        (-29 / 3, "sign-dropped"),
    ],
    "9.2": [
        (lambda o, x, n: -energy_by_loops(o, x, n), "energy-sign"),
        (lambda o, x, n: n * energy_by_loops(o, x, n), "degree-left-out"),
        (lambda o, x, n: -(np.sum(o @ x) ** n) / n, "power-of-sum"),
        (lambda o, x, n: -np.sum((o @ x) ** n) / n, "power-wraps"),
        (lambda o, x, n: -np.sum(np.float32(o @ x.astype(int)) ** n) / n, "short-float"),
        (lambda o, x, n: -sum(float(p @ x) ** n for p in o) / n, "int8-overflow"),
    ],
    "9.3": [
        (lambda *a: update_by_field(*a, up=lambda h, old: h <= 0), "uphill"),
        (lambda *a: update_by_field(*a, up=lambda h, old: h > 0), "tie-goes-down"),
        (lambda *a: update_by_flip(*a, ties=False), "tie-stays"),
        (update_with_one_array, "same-array"),
        (update_by_slope, "own-vote"),
        (update_by(lambda o, x, n: -np.sum((o @ x) ** n) / n), "power-wraps"),
        (update_in_place, "changed-input"),
    ],
    "9.4": [
        ([0.185 * 100**n / d for n, d in [(2, 1), (3, 3), (4, 15)]], "exponent"),
        ([0.185 * 100 ** (n - 1) for n in (2, 3, 4)], "factorial"),
        ([18.5, 1850 / 6, 185000 / 120], "factorial"),
    ],
    "9.6": [
        (lambda z: np.exp(z) / np.exp(z).sum(axis=-1, keepdims=True), OUT_OF_RANGE),
        (softmax_from(np.mean), OUT_OF_RANGE),
        (softmax_from(np.min), OUT_OF_RANGE),
        (softmax_from(lambda z, **_: 1000), OUT_OF_RANGE),
        (softmax_of_everything, WRONG_AXIS),
        (softmax_without_keepdims, WRONG_AXIS),
        (lambda z: np.exp(z - z.max(axis=-1, keepdims=True)), "attention-not-normalised"),
    ],
    "9.7": [
        (lambda o, x, beta: step_by_loop(o, x, 1), "beta-left-out"),
        (lambda o, x, beta: o.T @ soft(o @ x) * beta, "beta-outside"),
        (lambda o, x, beta: step_by_loop(o, x, 1 / beta), "beta-divides"),
        (lambda o, x, beta: np.sign(o.T @ soft(beta * o @ x)), "rounded"),
        (lambda o, x, beta: soft(beta * o @ x), "shares-returned"),
        (step_that_overflows, OUT_OF_RANGE),
    ],
    "9.9": [
        (lambda Q, K, V: soft(Q @ K.T) @ V, "scale"),
        (lambda Q, K, V: soft(Q @ K.T) / np.sqrt(len(K.T)) @ V, "scale"),
        (lambda Q, K, V: soft(Q @ K.T / np.sqrt(len(K))) @ V, "scale"),
        (lambda Q, K, V: soft(Q @ K.T / np.sqrt(len(K.T))) @ K, "keys-returned"),
        (lambda Q, K, V: soft(K @ Q.T / np.sqrt(len(K.T))).T @ V, WRONG_AXIS),
    ],
    "9.10": [
        (lambda o, labels, x, b: labels[soft(b * o @ x).argmax()], "winner-only"),
        (
            lambda o, labels, x, b: soft(b * o @ x).argmax(),
            "place-for-label",
        ),
        (lambda o, labels, x, b: np.round(labels @ soft(b * o @ x)), "mean-label"),
        (lambda o, labels, x, b: read_by_masks(o, labels, x, 1), "beta-left-out"),
    ],
}

# Wrong answers that no listed mistake names.
NEAR_MISSES = {
    "9.3": [update_by(energy_by_loops, lambda a, b: a <= b or np.isclose(a, b))],
    "9.6": [lambda z: np.squeeze(soft(z)), lambda z: np.array(soft(z), z.dtype)],
    "9.7": [lambda o, x, beta: np.array(step_by_loop(o, x, beta), x.dtype)],
}
