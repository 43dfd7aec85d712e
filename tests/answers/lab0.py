"""Answers as students write them. RIGHT must pass; WRONG must get the mistake beside it."""

import numpy as np


def distance_by_loop(x, y):
    count = 0
    for a, b in zip(x, y, strict=True):
        if a != b:
            count += 1
    return count


def states_in_place(values):
    values[values >= 0] = 1
    values[values < 0] = -1
    return values


def distance_returning_early(x, y):
    count = 0
    for i in range(len(x)):
        if x[i] != y[i]:
            count += 1
        return count


def states_returning_early(values):
    for value in values:
        return -1 if value < 0 else 1


VALID = {
    "0.1": lambda rng: tuple(rng.choice([-1, 1], (2, rng.integers(1, 600)))),
    "0.2": lambda rng: (rng.integers(-3, 4, rng.integers(1, 9)) * 10.0 ** rng.integers(-6, 6),),
}
RIGHT = {
    "0.1": [distance_by_loop, lambda x, y: (len(x) - x @ y) / 2],
    "0.2": [lambda v: [-1 if a < 0 else 1 for a in v], lambda v: 2 * (v >= 0).astype(np.int8) - 1],
    "0.3": [102, np.float32(128 - 26)],
}
WRONG = {
    "0.1": [
        (lambda x, y: list(x * y).count(1), "counts-matches"),
        (lambda x, y: np.linalg.norm(x - y, 1), "sums-differences"),
        (lambda x, y: np.count_nonzero(x - y) / len(x), "share-for-count"),
        (lambda x, y: print(distance_by_loop(x, y)), "no-return"),
        (np.not_equal, "not-counted"),
        (lambda x, y: len(x != y), "all-counted"),
        (distance_returning_early, "early-return"),
        (lambda x, y: 128 - sum(x == y), "fixed-length"),
        (lambda x, y: (128 - np.dot(x, y)) // 2, "fixed-length"),
    ],
    "0.2": [
        (lambda v: np.sign(v).astype(int), "zero-stays"),
        (lambda v: [1 if a > 0 else -1 for a in v], "zero-goes-down"),
        (lambda v: np.heaviside(v, 1), "zero-one"),
        (states_in_place, "changed-input"),
        (lambda v: np.where(v < 0, 1, -1), "states-swapped"),
        (states_returning_early, "early-return"),
        (np.array, "unchanged"),
    ],
    "0.3": [
        (128 - 13, "differing-as-zero"),
        (13, "distance"),
        (13 - 115, "signs-swapped"),
    ],
}

NEAR_MISSES = {
    "0.1": [lambda x, y: int(np.mean(x != y) * len(x))],
    "0.2": [lambda v: np.copysign(1, v)],
}
