"""Answers as students write them. RIGHT must pass; WRONG must get the mistake beside it."""

import random

import numpy as np

import hopnet as hn


def blocks(grey, shape, size=None):
    tall, wide = size or (grey.shape[0] // shape[0], grey.shape[1] // shape[1])
    return [
        grey[r * tall : (r + 1) * tall, c * wide : (c + 1) * wide]
        for r in range(shape[0])
        for c in range(shape[1])
    ]


def encode_by_ink(grey, shape):
    bands = [np.hsplit(band, shape[1]) for band in np.vsplit(1 - grey / 255, shape[0])]
    return np.where(np.mean(bands, axis=(2, 3)) >= 0.4, -1.0, 1.0).flatten()


def design_by_pinv(patterns, shift=True, identity=np.eye, push=1.1):
    t = patterns[0].astype(float)
    differences = (patterns - t * shift).T
    p = differences @ np.linalg.pinv(differences, 1e-9)
    q = identity(len(t)) - p
    return [np.exp(0.15) * p + np.exp(-1.5) * q, push * (1 - np.exp(-1.5)) * q @ t]


def design_by_outer_products(patterns, clear=False):
    t = patterns[-1]
    p = np.zeros((len(t), len(t)))
    for u in hn.gram_schmidt([o - t for o in patterns]):
        p += np.outer(u, u)
    weights = (np.e**0.15 - np.e**-1.5) * p + np.e**-1.5 * np.identity(len(t))
    if clear:
        np.fill_diagonal(weights, 0)
    return weights, 1.1 * (1 - np.e**-1.5) * (t - p @ t)


def design_as_in_lab_4(patterns, clear=False, times=np.dot, digits=15):
    u = hn.gram_schmidt(patterns - patterns[-1])
    p = u.T @ u
    if clear:
        np.fill_diagonal(p, 0)
    q = np.eye(len(p)) - p
    grow, shrink, push = np.round([np.exp(0.15), np.exp(-1.5), 1.1 * (1 - np.exp(-1.5))], digits)
    return grow * p + shrink * q, push * times(q, patterns[-1])


def simulate_by_lists(weights, bias, x, steps):
    for _ in range(steps):
        x = [max(-1, min(1, sum(row * x) + b)) for row, b in zip(weights, bias, strict=True)]
    return x


def simulate_by_recursion(w, b, x, steps):
    return simulate_by_recursion(w, b, (w.dot(x) + b).clip(-1, 1), steps - 1) if steps else x


def simulate_into_integers(w, b, x, steps):
    a = x.copy()
    for _ in range(steps):
        a[:] = np.clip(w @ a + b, -1, 1)
    return a


def simulate_without_feedback(w, b, x, steps):
    a = x
    for _ in range(steps):
        a = np.clip(w @ x + b, -1, 1)
    return a


def simulate_with_signs(w, b, x, steps):
    for _ in range(steps):
        x = np.sign(w @ x + b)
    return x


def nearest_keeping_the_last(patterns, x):
    best = patterns[0]
    for o in patterns:
        if sum(o != x) <= sum(best != x):
            best = o
    return best


def pairs_by_steps(changed, steps):
    on = {tuple(place) for place in np.argwhere(changed)}
    return sum((r + down, c + right) in on for r, c in on for down, right in steps)


def pairs_with_index_minus_one(c):
    return sum(int(c[r - 1, k]) + int(c[r, k - 1]) for r, k in np.argwhere(c))


def pairs_short_of_the_edge(c):
    return sum(int(c[r + 1, k]) + int(c[r, k + 1]) for r, k in np.argwhere(c[:-1, :-1]))


def rates_by_counting(accepted, is_eight):
    cases = list(zip(accepted, is_eight, strict=True))
    return [cases.count((0, 1)) / sum(is_eight), cases.count((1, 0)) / sum(~is_eight)]


def refusals_by_sample(rows, columns, flips, trials, seed):
    draw, places, refused = random.Random(seed), list(np.ndindex(rows, columns)), 0
    for _ in range(trials):
        on = set(draw.sample(places, flips))
        refused += 2 * sum(((r + 1, c) in on) + ((r, c + 1) in on) for r, c in on) > flips
    return refused / trials


def refusals_at_once(rows, columns, flips, trials, seed, broken=np.greater, repeats=False):
    size = rows * columns
    on = hn.add_noise(np.ones((trials, size)), flips / size, seed) < 0
    if repeats:
        on = np.eye(size)[np.random.default_rng(seed).integers(size, size=(trials, flips))].any(1)
    on = on.reshape(trials, rows, columns)
    pairs = (on[:, 1:] & on[:, :-1]).sum((1, 2)) + (on[..., 1:] & on[..., :-1]).sum((1, 2))
    return broken(pairs, flips / 2).mean()


def any_picture(rng):
    shape, block = rng.integers(1, 6, 2), rng.integers(1, 5, 2)
    size = shape * block
    greys = [
        rng.uniform(0, 255, size),
        rng.integers(256, size=size).astype(np.uint8),
        rng.integers(152, 155, size).astype(np.uint8),
        153 + rng.normal(size=size) * 10.0 ** rng.integers(-3, 1),
        rng.choice([0.0, 255], size),
    ]
    return greys[rng.integers(5)], tuple(shape.tolist())


def any_patterns(rng):
    size = rng.choice([1, 2, 3, 5, 8, 17, 40])
    return rng.choice([-1, 1], (rng.integers(2, 9), size)).astype(rng.choice(["i1", "i8", "f8"]))


def any_run(rng):
    size, scale = rng.integers(1, 8), rng.choice([0.1, 0.5, 1, 200])
    x = rng.uniform(-1, 1, size) if rng.random() < 0.5 else rng.choice([-1, 1], size)
    return rng.normal(0, scale, (size, size)), rng.normal(0, scale, size), x, int(rng.integers(12))


def any_cue(rng):
    patterns = rng.choice([-1, 1], (rng.integers(1, 9), rng.choice([1, 2, 5, 8, 128, 300])))
    x = hn.add_noise(rng.choice(patterns), rng.choice([0, 0.1, 0.5, 1]), rng)
    kind = rng.choice(["i1", "i8"])
    return patterns.astype(kind), x.astype(kind)


def any_verdicts(rng):
    is_eight = rng.permutation([True, False, *(rng.random(rng.integers(200)) < rng.random())])
    return rng.random(len(is_eight)) < rng.choice([0, 0.1, 0.5, 0.9, 1]), is_eight


VALID = {
    "5.2": any_picture,
    "5.4": lambda rng: (any_patterns(rng),),
    "5.5": any_run,
    "5.7": any_cue,
    "5.9": lambda rng: (rng.random(rng.integers(1, 20, 2)) < rng.choice([0, 0.2, 0.6, 1]),),
    "5.10": any_verdicts,
}
RIGHT = {
    "5.11": [refusals_by_sample, refusals_at_once],
    "5.2": [
        lambda g, s: [1 if b.mean() > 153 else -1 for b in blocks(g, s)],
        encode_by_ink,
        lambda g, s: [1 if np.mean(b / 255) > 0.6 else -1 for b in blocks(g, s)],
    ],
    "5.3": [-2.6, 1 - 6 * 0.6],
    "5.4": [design_by_pinv, design_by_outer_products, design_as_in_lab_4],
    "5.5": [simulate_by_lists, simulate_by_recursion],
    "5.7": [
        lambda o, x: min(o.tolist(), key=lambda row: sum(row != x)),
        lambda o, x: o[hn.overlap(x, o).argmax()],
    ],
    "5.9": [
        lambda c: pairs_by_steps(c, [(0, 1), (1, 0)]),
        lambda c: sum(np.sum(g[1:] * g[:-1]) for g in (c, c.T)),
    ],
    "5.10": [rates_by_counting, lambda a, e: np.array([1 - a[e].mean(), a[~e].mean()])],
}
WRONG = {
    "5.11": [
        (lambda *args: refusals_at_once(*args, broken=np.less_equal), "accepted-counted"),
        (lambda *args: refusals_at_once(*args, broken=np.greater_equal), "limit-refused"),
        (lambda *args: refusals_at_once(*args, repeats=True), "drawn-with-repeats"),
    ],
    "5.2": [
        (lambda g, s: [1 if round(b.mean()) > 153 else -1 for b in blocks(g, s)], "mean-rounded"),
        (lambda g, s: [1 if int(b.mean()) > 153 else -1 for b in blocks(g, s)], "mean-rounded"),
        (lambda g, s: [1 if b.sum() // b.size > 153 else -1 for b in blocks(g, s)], "mean-rounded"),
        (lambda g, s: [-1 if b.mean() < 153 else 1 for b in blocks(g, s)], "tie-is-white"),
        (
            lambda g, s: [1 if b.mean() <= 153 else -1 for b in blocks(g, s)],
            "ink-is-plus",
        ),
        (
            lambda g, s: [1 if b.mean() > 127.5 else -1 for b in blocks(g, s)],
            "half-ink",
        ),
        (
            lambda g, s: [1 if b[0, 0] > 153 else -1 for b in blocks(g, s)],
            "one-pixel",
        ),
        (lambda g, s: [b.mean() > 153 for b in blocks(g, s)], "zero-one"),
        (
            lambda g, s: 2 * np.uint8([b.mean() > 153 for b in blocks(g, s)]) - 1,
            "uint8-wrap",
        ),
        (
            lambda g, s: [1 if b.mean() > 153 else -1 for b in blocks(g, s, (8, 8))],
            "block-size",
        ),
        (
            lambda g, s: [1 if b.mean() > 153 else -1 for b in blocks(g, s, s)],
            "block-size",
        ),
        (
            lambda g, s: [1 if sum(b.flat) / b.size > 153 else -1 for b in blocks(g, s)],
            "bytes-added",
        ),
        (lambda g, s: encode_by_ink(g, s).reshape(s), "not-flat"),
        (lambda g, s: encode_by_ink(g.T, s[::-1]), "by-columns"),
    ],
    "5.3": [
        (1 + 6 * 0.6, "rivals-agree"),
        (-6 * 0.6, "crosstalk-alone"),
        (1 - 7 * 0.6, "seven-rivals"),
        (1 - 6, "overlap-left-out"),
    ],
    "5.4": [
        (lambda o: design_by_pinv(o, shift=False), "not-shifted"),
        (lambda o: design_by_pinv(o, push=1), "bias-factor"),
        (
            lambda o: design_by_pinv(np.roll(o, 1, axis=0), identity=lambda n: 1),
            "ones-for-identity",
        ),
        (lambda o: design_by_outer_products(o, clear=True), "diagonal-cleared"),
        (lambda o: design_as_in_lab_4(o, clear=True), "diagonal-cleared"),
        (lambda o: design_as_in_lab_4(o, digits=2), "rounded-rates"),
        (lambda o: design_as_in_lab_4(o, times=np.multiply), "bias-table"),
    ],
    "5.5": [
        (simulate_into_integers, "fractions-lost"),
        (simulate_without_feedback, "same-start"),
        (simulate_with_signs, "hard-sign"),
        (lambda w, b, x, n: simulate_by_lists(w, -b, x, n), "bias-sign"),
    ],
    "5.7": [
        (lambda o, x: max(o, key=lambda row: np.dot(row, x)), "int8-overflow"),
        (lambda o, x: o[hn.overlap(x, o).argmin()], "farthest"),
        (lambda o, x: hn.overlap(x, o).argmax(), "index-returned"),
        (nearest_keeping_the_last, "last-exemplar"),
    ],
    "5.9": [
        (lambda c: pairs_by_steps(c, [(0, 1)]), "one-direction"),
        (
            lambda c: pairs_by_steps(c, [(0, 1), (1, 0), (0, -1), (-1, 0)]),
            "pairs-twice",
        ),
        (
            lambda c: sum(np.sum(g[1:] + g[:-1]) for g in (c, c.T)),
            "one-pixel-makes-a-pair",
        ),
        (pairs_with_index_minus_one, "over-the-edge"),
        (pairs_short_of_the_edge, "edge-missed"),
    ],
    "5.10": [
        (lambda a, e: rates_by_counting(a, e)[::-1], "errors-swapped"),
        (
            lambda a, e: (sum(e > a) / len(a), sum(a > e) / len(a)),
            "fraction-of-all",
        ),
        (lambda a, e: (sum(e > a), sum(a > e)), "counts-for-fractions"),
        (lambda a, e: (a[e].mean(), a[~e].mean()), "successes-counted"),
    ],
}


def stopping_when(done):
    def run(w, bias, x, steps):
        for _ in range(steps):
            before, x = x, np.clip(w @ x + bias, -1, 1)
            if done(before, x):
                break
        return x

    return run


NEAR_MISSES = {
    "5.5": [
        stopping_when(np.allclose),
        stopping_when(lambda before, x: (abs(x) == 1).all()),
        stopping_when(lambda before, x: abs(x - before).max() < 1e-3),
    ],
    "5.7": [lambda o, x: o[np.argmin((o != x).mean(axis=1).round(2))]],
}
