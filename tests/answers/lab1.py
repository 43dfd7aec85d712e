"""Answers as students write them. RIGHT must pass; WRONG must get the mistake beside it."""

import numpy as np


def fire_by_loop(weights, threshold, x):
    total = 0
    for j in range(len(x)):
        total += weights[j] * x[j]
    if total < threshold:
        return -1
    return 1


def fire_without_else(weights, threshold, x):
    if np.dot(weights, x) >= threshold:
        return 1
    return 0


def layer_by_loop(weights, thresholds, x, f):
    outputs = np.zeros(len(weights))
    for i in range(len(weights)):
        field = -thresholds[i]
        for j in range(len(x)):
            field += weights[i][j] * x[j]
        outputs[i] = f(field)
    return outputs


def layer_of_sign_neurons(weights, thresholds, x, f):
    return [fire_by_loop(row, theta, x) for row, theta in zip(weights, thresholds, strict=True)]


def collapse_by_loop(w1, theta1, w2, theta2):
    n = len(w1)
    weights, thresholds = np.zeros((n, n)), theta2.copy()
    for i in range(n):
        for k in range(n):
            thresholds[i] += w2[i, k] * theta1[k]
            for j in range(n):
                weights[i, j] += w2[i, k] * w1[k, j]
    return weights, thresholds


def collapse_by_probing(w1, theta1, w2, theta2):
    def both(x):
        return w2.dot(w1.dot(x) - theta1) - theta2

    at_zero = both(np.zeros(len(w1)))
    return [np.column_stack([both(unit) - at_zero for unit in np.eye(len(w1))]), -at_zero]


def numbers(rng, shape):
    """Exact in binary, so that ties are ties."""
    return rng.integers(-9, 10, shape) * 2.0 ** rng.integers(-6, 7)


def any_neuron(rng):
    weights, x = (numbers(rng, size) for size in [rng.integers(1, 30)] * 2)
    return weights, weights @ x - rng.integers(-2, 3) * 2.0 ** rng.integers(-11, 4), x


def any_layer(rng):
    m, n = rng.integers(1, 7, 2)
    f = rng.choice([np.tanh, lambda h: h, lambda h: np.where(h >= 0, 1, -1)])
    return numbers(rng, (m, n)), numbers(rng, m), numbers(rng, n), f


def any_two_layers(rng):
    n = rng.integers(1, 7)
    return tuple(numbers(rng, shape) for shape in [(n, n), n, (n, n), n])


VALID = {"1.2": any_neuron, "1.5": any_layer, "1.6": any_two_layers}
RIGHT = {
    "1.1": [-8, np.dot([4, 2, -3], [-1, 1, 1]) - 3.0],
    "1.2": [fire_by_loop, lambda w, t, x: np.where(np.sum(w * x) - t >= 0, 1.0, -1.0)],
    "1.3": [[1, 1, 0], (0.5, 0.5, -0.5), np.array([3, 2, -4]), [0.1, 0.4, -0.3]],
    "1.5": [layer_by_loop, lambda w, t, x, f: f((w * x).sum(axis=1) - t)],
    "1.6": [collapse_by_loop, collapse_by_probing],
    "1.8": [
        [[1, 1, 0], [-1, -1, 0], [1, 1, 2]],  # OR and NAND
        np.array([[1, -1, 1], [-1, 1, 1], [1, 1, -1]]) / 10,  # a detector for each corner
    ],
    "1.9": [88, 108.0 - 20],
    "1.10": [
        [[0, 2, -1], [3, 0, 4], [-2, 1, 0]],
        np.array([[0.0, 3, -2], [2, 0, 1], [-1, 4, 0]]).T,
    ],
}
WRONG = {
    "1.1": [
        (-4 + 2 - 3, "threshold-left-out"),
        (-4 + 2 - 3 + 3, "threshold-sign"),
        (2 - 3 - 3, "zero-one"),
        (-1, "output-for-field"),
    ],
    "1.2": [
        (lambda w, t, x: int(np.sign(np.dot(w, x) - t)), "sign-of-zero"),
        (lambda w, t, x: 1 if sum(w * x) > t else -1, "tie-goes-down"),
        (lambda w, t, x: fire_by_loop(w, -t, x), "threshold-sign"),
        (lambda w, t, x: -1 if x.dot(w) < 0 else 1, "threshold-left-out"),
        (fire_without_else, "zero-one"),
        (lambda w, t, x: sum(w * x) - t, "field-for-output"),
        (lambda w, t, x: np.where(w * x >= t, 1, -1), "not-summed"),
        (
            lambda w, t, x: 1 if sum(w[j] * x[j] - t for j in range(len(x))) >= 0 else -1,
            "threshold-repeated",
        ),
    ],
    "1.3": [
        ([1, 1, 0.5], "and-for-or"),  # the OR of books whose inputs are 0 and 1
        ([-1, -1, 1], "upside-down"),
        ([1, 1, -2], "corner-on-wrong-side"),
        ([2, 1, 0], "corner-on-wrong-side"),
    ],
    "1.5": [
        (lambda w, t, x, f: layer_by_loop(w, -t, x, f), "threshold-sign"),
        (lambda w, t, x, f: f(np.dot(w, x)), "threshold-left-out"),
        (lambda w, t, x, f: w.dot(x) - t, "f-left-out"),
        (layer_of_sign_neurons, "f-fixed"),
        (lambda w, t, x, f: f(w.dot(x)) - t, "f-too-early"),
    ],
    "1.6": [
        (lambda a, s, b, t: collapse_by_loop(b, t, a, s), "wrong-order"),
        (lambda a, s, b, t: (a.dot(b), t + b.dot(s)), "wrong-order"),
        (lambda a, s, b, t: (a * b, s * b + t), "entry-by-entry"),
        (lambda a, s, b, t: (b.dot(a), s + t), "thresholds-added"),
        (lambda a, s, b, t: (b.dot(a), b.dot(-s) - t), "minus-lost"),
        (lambda a, s, b, t: (b.dot(a), b.dot(s) - t), "minus-lost"),
        (lambda a, s, b, t: (b.dot(a), s * b + t), "entry-by-entry"),
    ],
    "1.8": [
        ([[1, 1, -1], [1, 1, 1], [1, 1, -1]], "or-for-xor"),
        ([[1, 1, 1], [-1, -1, 1], [1, 1, -1]], "upside-down"),
        ([[1, 1, -1], [1, 1, 1], [1, -1, 0]], "corner-on-wrong-side"),
    ],
    "1.9": [
        (128 - 20, "wrong-pixel-costs-1"),
        (20, "number-wrong-pixels"),
        (87, "works-but-not-highest"),
        (128 - 2 * 21, "one-pixel-too-many"),
        (88 + 1, "one-pixel-too-few"),
    ],
    "1.10": [
        ([[0, 3, -2], [2, 0, 1], [-1, 4, 0]], "rows-and-columns"),
        ([[1, 2, -1], [3, 1, 4], [-2, 1, 1]], "neuron-connected-to-itself"),
        ([[2, -1], [3, 4], [-2, 1]], "diagonal-missing"),
    ],
}

NEAR_MISSES = {
    "1.2": [lambda w, t, x: 1 if w @ x - t >= -1e-6 else -1],
    "1.5": [lambda w, t, x, f: f((w @ x - t).astype((w @ x).dtype))],
}
