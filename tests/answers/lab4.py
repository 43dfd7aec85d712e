"""Answers as students write them. RIGHT must pass; WRONG must get the mistake beside it."""

import math

import numpy as np

import hopnet as hn

THREE = np.array([[1, 1, -1, -1], [1, 1, 1, -1], [1, -1, 1, -1]])  # of exercise 4.1
PAIR = np.array([[1, 1], [1, -1]])
TEN = np.kron(np.kron(np.kron(PAIR, PAIR), np.kron(PAIR, PAIR)), np.kron(PAIR, PAIR))[:10]


def cleared(matrix):
    matrix = np.array(matrix)
    np.fill_diagonal(matrix, 0)
    return matrix


def learn_by_cases(w, o, a):
    places = range(len(o))
    return [
        [0 if i == j else w[i][j] + (a if o[i] == o[j] else -a) for j in places] for i in places
    ]


def learn_into(start):
    def learn(w, o, a):
        new = start(w)
        for i in range(len(o)):
            for j in range(i):
                new[i, j] = new[j, i] = w[i, j] + a * o[i] * o[j]
        return new

    return learn


def hebb_by_loops(patterns):
    places = range(len(patterns[0]))
    return [
        [sum(int(o[i] * o[j]) for o in patterns) if i != j else 0 for j in places] for i in places
    ]


def hebb_one_at_a_time(patterns):
    w = np.zeros((patterns.shape[1],) * 2)
    for o in patterns:
        w += np.outer(o, o) - np.eye(len(o))
    return w


def hebb_of_the_last(patterns):
    for o in patterns:
        w = np.outer(o, o)
    return cleared(w)


def crosstalk_by_the_formula(o, s):
    count, size = o.shape
    others = [r for r in range(count) if r != s]
    return [
        sum(o[r, i] * o[r, j] * o[s, j] for r in others for j in range(size) if j != i)
        for i in range(size)
    ]


def gram_schmidt_in_lists(vectors):
    units = []
    for v in vectors.tolist():
        shadows = [sum(a * b for a, b in zip(u, v, strict=True)) for u in units]
        for shadow, u in zip(shadows, units, strict=True):
            v = [a - shadow * b for a, b in zip(v, u, strict=True)]
        if math.hypot(*v) > 1e-9:
            units.append([a / math.hypot(*v) for a in v])
    return units


def perpendicular(vectors):
    found = []
    for v in vectors:
        for u in found:
            v = v - np.dot(u, v) / np.dot(u, u) * u
        if not np.allclose(v, 0):
            found.append(v)
    return np.array(found)


def gram_schmidt_but(
    keep=lambda r: np.linalg.norm(r) > 1e-9,
    among=lambda units: units,
    scale=lambda r, v: np.linalg.norm(r),
    dot=np.dot,
):
    def gram_schmidt(vectors):
        units = []
        for v in vectors:
            r = v * 1.0
            for u in among(units):
                r -= dot(r, u) * u
            if keep(r):
                units.append(r / scale(r, v))
        return units

    return gram_schmidt


def shadows_on_the_originals(vectors):
    units = []
    for k, v in enumerate(vectors):
        r = v - sum(np.dot(v, u) / np.dot(u, u) * u for u in vectors[:k])
        if np.linalg.norm(r) > 1e-9:
            units.append(r / np.linalg.norm(r))
    return units


def outer_products(rows):
    return sum(np.outer(row, row) for row in rows)


def any_patterns(rng, least=1):
    prototype = rng.choice([-1, 1], rng.choice([3, 5, 8, 31, 130]))
    return prototype * rng.choice([-1, 1, 1, 1], (rng.integers(least, 7), len(prototype)))


def any_lesson(rng):
    size, scale = rng.integers(1, 8), 10 ** rng.uniform(-2, 3)
    weights = rng.normal(0, scale, (size, size)) * (1 - np.eye(size))
    return weights + weights.T, rng.choice([-1, 1], size), rng.uniform(0, scale)


def any_vectors(rng):
    vectors = rng.normal(0, 10 ** rng.uniform(-3, 3), rng.integers(1, 7, 2))
    return (vectors[rng.integers(len(vectors), size=rng.integers(1, 10))],)


def trial(score, related=True):
    def fraction_stable(size, noise, nets, seed):
        scores, rng = [], np.random.default_rng(seed + 50)
        for _ in range(nets):
            o = np.tile(rng.choice([-1, 1], size), (3, 1))
            for row in o:
                row[rng.choice(size, round(size * (noise if related else 0.5)), False)] *= -1
            scores.append(score((o[0] @ cleared(o.T @ o) >= 0) == (o[0] > 0)))
        return np.mean(scores)

    return fraction_stable


VALID = {
    "4.2": any_lesson,
    "4.3": lambda rng: (any_patterns(rng).repeat(rng.choice([1, 70]), axis=0).astype(np.int8),),
    "4.4": lambda rng: ((o := any_patterns(rng, 2).astype(np.int8))[0], o[1:]),
    "4.5": lambda rng: (o := any_patterns(rng, 2), int(rng.integers(len(o)))),
    "4.8": any_vectors,
    "4.9": lambda rng: (any_patterns(rng)[:, :31],),
}
RIGHT = {
    "4.10": [trial(np.all), lambda *args: 1 - trial(lambda agree: (~agree).any())(*args)],
    "4.1": [hebb_by_loops(THREE)[3], hn.hebb(THREE).weights[3]],
    "4.2": [
        learn_by_cases,
        learn_into(lambda w: np.zeros(w.shape)),
        lambda w, o, a: w + a * (np.outer(o, o) - np.eye(len(o))),
    ],
    "4.3": [hebb_by_loops, hebb_one_at_a_time, lambda o: cleared(o.T.astype(int) @ o)],
    "4.4": [
        lambda x, o: [np.mean(x * row) for row in o],
        lambda x, o: 1 - 2 * (o != x).sum(axis=1) / len(x),
    ],
    "4.5": [
        crosstalk_by_the_formula,
        lambda o, s: hn.hebb(np.delete(o, s, 0)).field(o[s]),
        lambda o, s: sum(o[r] * (o[r] @ o[s]) - o[s] for r in range(len(o)) if r != s),
        lambda o, s: cleared(np.delete(o, s, 0).T @ np.delete(o, s, 0)) @ o[s],
        lambda o, s: hn.hebb(o).field(o[s]) - hn.hebb(o[s]).field(o[s]),
    ],
    "4.6": [64 - 10, (hn.hebb(TEN).field(TEN) * TEN).min()],
    "4.8": [
        gram_schmidt_in_lists,
        gram_schmidt_but(),
        lambda v: perpendicular(v) / np.linalg.norm(perpendicular(v), axis=1, keepdims=True),
    ],
    "4.9": [
        lambda o: cleared(outer_products(gram_schmidt_in_lists(o))).tolist(),
        lambda o: cleared(np.linalg.pinv(o, 1e-9) @ o),
    ],
}

WRONG = {
    "4.10": [
        (trial(np.all, related=False), "unrelated-patterns"),
        (trial(np.mean), "neurons-counted"),
        (trial(lambda agree: not agree.all()), "unstable-counted"),
    ],
    "4.1": [
        (hebb_of_the_last(THREE)[3], "overwritten"),
        (outer_products(THREE)[3], "diagonal-left-in"),
        (hebb_by_loops(THREE[1:])[3], "first-pattern-forgotten"),
        ([-1, -1, 1, 0] + outer_products(THREE[1:])[3], "diagonal-left-in"),
        (hebb_by_loops(THREE)[2], "row-2"),
        (np.sign(hebb_by_loops(THREE)[3]), "clipped"),
    ],
    "4.2": [
        (lambda w, o, a: w + a * np.outer(o, o), "diagonal-left-in"),
        (lambda w, o, a: cleared(a * np.outer(o, o)), "overwritten"),
        (lambda w, o, a: cleared(w + a * (o[:, None] == o)), "never-weakened"),
        (lambda w, o, a: cleared(w + np.outer(o, o)), "alpha-left-out"),
        (lambda w, o, a: cleared(w + a * o @ o.T), "inner-product"),
        (lambda w, o, a: cleared(w + a * o * o.T), "states-squared"),
        (learn_into(np.copy), "fractions-lost"),
        (learn_into(lambda w: np.asarray(w, float)), "changed-input"),
    ],
    "4.3": [
        (lambda o: outer_products(o.astype(int)), "diagonal-left-in"),
        (lambda o: o.T @ o, "diagonal-left-in"),
        (lambda o: o.T @ o - np.eye(o.shape[1]), "one-identity"),
        (hebb_of_the_last, "overwritten"),
        (lambda o: cleared(o @ o.T), "rows-and-columns"),
        (lambda o: cleared(o.T @ o).astype(float), "int8-overflow"),
        (lambda o: hebb_one_at_a_time(o) / o.shape[1], "scaled"),
        (lambda o: np.fill_diagonal(o.T @ o, 0), "no-return"),
    ],
    "4.4": [
        (lambda x, o: o @ x, "not-divided"),
        (lambda x, o: (o * x).sum(axis=1) / len(o), "wrong-count"),
        (lambda x, o: [np.mean(x == r) for r in o], "share-agreeing"),
        (lambda x, o: abs((o * x).mean(axis=1)), "inverse-counted"),
        (lambda x, o: np.dot(o, x) / x.size, "int8-overflow"),
    ],
    "4.5": [
        (lambda o, s: hebb_one_at_a_time(o) @ o[s], "signal-included"),
        (lambda o, s: hebb_one_at_a_time(o) @ o[s] - (len(o[s]) - 1), "signal-has-no-sign"),
        (
            lambda o, s: hebb_one_at_a_time(o) @ o[s] - len(o[s]) * o[s],
            "signal-too-large",
        ),
        (
            lambda o, s: sum((r != s) * o[r] * (o[r] @ o[s]) for r in range(len(o))),
            "diagonal-left-in",
        ),
        (
            lambda o, s: hebb_one_at_a_time(o) @ o[s] - (len(o) - 1) * o[s],
            "patterns-counted-in-place",
        ),
    ],
    "4.6": [
        (64, "diagonal-left-in"),
        (64 - 1, "signal-alone"),
        (64 - 1 - 10, "one-pattern-counted-twice"),
        (-9, "crosstalk-alone"),
        (64 - 9, "one-pattern-diagonal-left"),
    ],
    "4.8": [
        (perpendicular, "not-unit"),
        (gram_schmidt_but(keep=lambda r: True), "nothing-kept"),
        (gram_schmidt_but(keep=np.any), "nothing-kept"),
        (gram_schmidt_but(among=lambda units: units[-1:]), "only-previous"),
        (gram_schmidt_but(scale=lambda r, v: r @ r), "squared-length"),
        (gram_schmidt_but(scale=lambda r, v: 1), "not-unit"),
        (
            gram_schmidt_but(scale=lambda r, v: np.linalg.norm(v)),
            "length-before-removal",
        ),
        (gram_schmidt_but(dot=np.multiply), "no-dot-product"),
        (shadows_on_the_originals, "raw-shadows"),
    ],
    "4.9": [
        (lambda o: outer_products(gram_schmidt_in_lists(o)), "diagonal-left-in"),
        (lambda o: hebb_one_at_a_time(hn.gram_schmidt(o)), "identity-subtracted"),
        (hebb_by_loops, "not-orthogonalised"),
        (
            lambda o: hebb_by_loops(np.where(np.array(gram_schmidt_in_lists(o)) >= 0, 1, -1)),
            "rebinarised",
        ),
    ],
}


def basis_of(rows, limit=1e-9, stop=False):
    basis = []
    for row in np.array(rows, float):
        rest = row - sum((unit @ row) * unit for unit in basis)
        if np.linalg.norm(rest) > limit:
            basis.append(rest / np.linalg.norm(rest))
        elif stop:
            break
    return np.array(basis)


def first_always_kept(rows):
    return np.array([rows[0] / np.linalg.norm(rows[0]), *basis_of(rows)[1:]])


def off_diagonal_product(basis):
    return basis.T @ basis * (1 - np.eye(basis.shape[1]))


NEAR_MISSES = {
    "4.4": [lambda x, o: o.astype(float) @ x / max(o.shape)],
    "4.8": [lambda v: basis_of(v, 1e-6), lambda v: basis_of(v[: v.shape[1]]), first_always_kept],
    "4.9": [
        lambda o: off_diagonal_product(basis_of(o, stop=True)),
        lambda o: off_diagonal_product(basis_of(o[: o.shape[1]])),
    ],
}
