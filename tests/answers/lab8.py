"""Answers as students write them. RIGHT must pass; WRONG must get the mistake beside it."""

import math

import numpy as np

import hopnet as hn
from hopnet.tours import distances


def euler_by_loops(w, theta, gain, u, dt, steps):
    n, rows = len(u), [list(u)]
    for _ in range(steps):
        old = rows[-1]
        x = [math.tanh(gain * level) for level in old]
        h = [sum(w[i][j] * x[j] for j in range(n)) - theta[i] for i in range(n)]
        rows.append([old[i] + dt * (h[i] - old[i]) for i in range(n)])
    return rows


def euler_into_array(w, theta, gain, u, dt, steps, keep=None):
    path = np.zeros((steps + 1, len(u)))
    path[0] = u
    for k in range(steps):
        path[k + 1] = (keep or 1 - dt) * path[k] + dt * (w @ np.tanh(gain * path[k]) - theta)
    return path


def euler_in_place(w, theta, gain, u, dt, steps):
    rows = [u]
    for _ in range(steps):
        u += dt * (w @ np.tanh(gain * u) - theta - u)
        rows.append(u)
    return np.array(rows)


def euler_on_callers_array(w, theta, gain, u, dt, steps):
    rows = [u.copy()]
    for _ in range(steps):
        u += dt * (w @ np.tanh(gain * u) - theta - u)
        rows.append(u.copy())
    return np.array(rows)


def euler_neuron_by_neuron(w, theta, gain, u, dt, steps):
    u, rows = list(u), [list(u)]
    for _ in range(steps):
        for i in range(len(u)):
            u[i] += dt * (w[i] @ np.tanh(gain * np.array(u)) - theta[i] - u[i])
        rows.append(list(u))
    return rows


def euler_with_one_field(w, theta, gain, u, dt, steps):
    field, rows = w @ np.tanh(gain * u) - theta, [u]
    for _ in range(steps):
        rows.append(rows[-1] + dt * (field - rows[-1]))
    return rows


def cost(x):
    if abs(x) == 1:
        return math.log(2)
    return x * math.atanh(x) + math.log(1 - x * x) / 2


def energy_by_cases(w, theta, gain, x):
    return -0.5 * np.sum(w * np.outer(x, x)) + np.sum(theta * x) + sum(map(cost, x)) / gain


def energy_unguarded(w, theta, gain, x, total=np.sum, log=np.log, most=1):
    y = np.clip(x, -most, most)
    g = 0.5 * ((1 + y) * log(1 + y) + (1 - y) * log(1 - y))
    return -0.5 * x @ w @ x + theta @ x + total(g) / gain


def read_if(good):
    return lambda v: v.argmax(0) if good((v > 0.5).sum(0), (v > 0.5).sum(1)) else None


def read_by_lists(table):
    cities = [[a for a in range(len(table)) if column[a] > 0.5] for column in table.T]
    if all(len(here) == 1 for here in cities) and len({c[0] for c in cities}) == len(table):
        return [here[0] for here in cities]


def read_by_product(table):
    on = np.round(table)
    return np.arange(len(on)) @ on if np.array_equal(on @ on.T, np.eye(len(on))) else None


def table_by_loops(v, d, push, legs=None):
    n = len(d)
    total = sum((sum(v[k]) - 1) ** 2 + (sum(v[:, k]) - 1) ** 2 for k in range(n))
    for a in range(n):
        total += push * sum(v[a] * (1 - v[a]))
        for b in range(n):
            total += sum(d[a, b] * v[a, i] * v[b, (i + 1) % n] for i in range(legs or n))
    return total / 2


def table_by_roll(v, d, push, axis=1):
    rules = ((v.sum(0) - 1) ** 2).sum() + ((v.sum(1) - 1) ** 2).sum()
    return 0.5 * (rules + (d @ np.roll(v, -1, axis) * v).sum() + push * (v - v**2).sum())


def read_by_count(v):
    tour = v.argmax(0)
    return tour if np.sum(v > 0.5) == len(v) and sorted(tour) == list(range(len(v))) else None


def basin_by_euler(gain, theta, starts, seed, dt=0.1, time=30, low=-1, other=0):
    a, b = np.random.RandomState(seed).uniform(low, 1, (2, starts))
    for _ in range(round(time / dt)):
        da, db = np.tanh(gain * b) - theta - a, np.tanh(gain * a) - other * theta - b
        a, b = a + dt * da, b + dt * db
    return np.mean(a > 0)


def basin_on_a_grid(gain, theta, starts, seed):
    side = np.linspace(-1, 1, round(starts**0.5))
    net = hn.ContinuousNetwork(1 - np.eye(2), [theta, 0], gain)
    return np.mean(net.drift([(a, b) for a in side for b in side]).sum(1) > 0)


def any_net(rng):
    n, scale = rng.integers(1, 9), rng.choice([0.01, 1, 200])
    return scale * rng.normal(size=(n, n)), scale * rng.normal(size=n), 10 ** rng.uniform(-2, 2.3)


def any_journey(rng):
    w, theta, gain = any_net(rng)
    u = rng.choice([0.01, 1, 200]) * rng.normal(size=len(w))
    return w, theta, gain, u, rng.uniform(0.001, 1), int(rng.integers(15))


def any_outputs(rng):
    w, theta, gain = any_net(rng)
    return w, theta, gain, rng.uniform(-1.3, 1.3, len(w)).clip(-1, 1)


def any_table(rng):
    n = rng.integers(3, 13)
    on = np.eye(n, dtype=bool)[rng.permutation(n)]
    for _ in range(rng.integers(3)):
        on[tuple(rng.integers(n, size=2))] ^= True
    if rng.random() < 0.3:
        on[0] = np.roll(on[0], 1)
    gap = rng.choice([0.002, 0.1, 0.5]) * rng.random((n, n))
    return (np.where(on, 0.5 + gap, 0.5 - gap * rng.integers(2, size=(n, n))),)


def any_grey_table(rng):
    n = rng.integers(3, 13)
    d = distances(rng.choice([1, 500]) * rng.random((n, 2)))
    return rng.random((n, n)) ** rng.choice([1, 8]), d, rng.choice([0, 1, 200]) * rng.random()


VALID = {"8.2": any_journey, "8.3": any_outputs, "8.7": any_table, "8.9": any_grey_table}
RIGHT = {
    "8.1": [(0.75, 0.25), np.array([0.75, np.tanh(10) / 4])],
    "8.2": [euler_by_loops, euler_into_array],
    "8.3": [
        energy_by_cases,
        lambda w, t, g, x: energy_unguarded(w, t, g, np.clip(x, -1 + 1e-12, 1 - 1e-12)),
    ],
    "8.5": [1 / 6, 0.17],
    "8.10": [
        basin_by_euler,
        lambda *args: basin_by_euler(*args, dt=0.2),
        basin_on_a_grid,
    ],
    "8.7": [read_by_lists, read_by_product],
    "8.8": [100, 2600.0 - 2500],
    "8.9": [table_by_loops, table_by_roll],
}
WRONG = {
    "8.1": [
        ([1, 0.25], "no-leak"),
        ([-0.25, 0.25], "only-the-change"),
        ([0.75, 0.19], "gain-left-out"),
        ([0, 1], "fields"),
        ([1, 0.99], "outputs-returned"),
    ],
    "8.2": [
        (lambda *args: euler_into_array(*args, keep=1), "no-leak"),
        (lambda w, t, g, *rest: euler_by_loops(w, t, 1, *rest), "gain-left-out"),
        (lambda w, t, *rest: euler_by_loops(w, -t, *rest), "threshold-sign"),
        (lambda w, *rest: euler_by_loops(w.T, *rest), "rows-and-columns"),
        (lambda *args: euler_by_loops(*args)[1:], "no-start"),
        (lambda *args: euler_by_loops(*args)[-1], "only-the-end"),
        (euler_in_place, "same-row"),
        (euler_neuron_by_neuron, "one-at-a-time"),
        (euler_with_one_field, "old-field"),
        (lambda w, t, g, *rest: euler_by_loops(g * w, t, 1, *rest), "gain-outside"),
        (lambda *args: np.tanh(args[2] * euler_into_array(*args)), "outputs-returned"),
        (lambda *args: euler_into_array(*args).T, "row-for-neuron"),
        (euler_on_callers_array, "changed-input"),
    ],
    "8.3": [
        (energy_unguarded, "zero-log-zero"),
        (lambda *args: energy_unguarded(*args, total=np.nansum), "sure-is-free"),
        (lambda *args: energy_unguarded(*args, most=0.999), "outputs-clipped"),
        (lambda *args: energy_unguarded(*args, log=np.log10), "other-log"),
        (lambda w, t, g, x: energy_by_cases(w, t, 1, x), "cost-gain"),
        (lambda w, t, g, x: energy_unguarded(w, t, 1, x), "cost-gain"),
        (lambda w, t, g, x: energy_by_cases(2 * w, t, g, x), "missing-half"),
        (lambda w, t, g, x: energy_by_cases(w, t, g / 2, x), "cost-half"),
        (lambda w, t, g, x: x @ (t - w @ x / 2), "no-cost"),
    ],
    "8.5": [
        (6, "eigenvalue"),
        (0.5, "one-weight-counted"),
        (0.125, "neuron-hears-itself"),
    ],
    "8.10": [
        (lambda *args: 1 - basin_by_euler(*args), "other-basin"),
        (lambda g, t, *rest: basin_by_euler(g, -t, *rest), "other-basin"),
        (lambda g, t, *rest: basin_by_euler(g, 0, *rest), "threshold-left-out"),
        (lambda *args: basin_by_euler(*args, other=1), "both-thresholds"),
        (lambda *args: basin_by_euler(*args, low=0), "positive-starts"),
        (lambda *args: basin_by_euler(*args, time=3), "too-soon"),
    ],
    "8.7": [
        (lambda v: np.argmax(v, axis=0), "repaired"),
        (
            lambda v: v.argmax(0) if all(v.round().sum(0) == 1) else None,
            "rows-or-columns",
        ),
        (lambda v: v.argmax(0) if v.round().sum() == len(v) else None, "only-counted"),
        (read_by_count, "only-counted"),
        (lambda v: read_by_lists(v.T), "stops-of-cities"),
        (lambda v: read_by_lists(v >= 0.5), "half-is-on"),
        (
            read_if(lambda columns, rows: all(columns == 1) or all(rows == 1)),
            "either",
        ),
        (
            read_if(lambda columns, rows: not any(columns > 1) and not any(rows > 1)),
            "empty-allowed",
        ),
        (
            lambda v: v.argmax(0) if all(v.sum(0) == 1) and all(v.sum(1) == 1) else None,
            "not-rounded",
        ),
    ],
    "8.8": [
        (500 + 500, "count-term-left-out"),
        (1000 + 100, "target-15"),
        (250 + 250 - 900, "half-clashes-counted"),
        (1000 - 1800, "c-left-out"),
        (1000 + 900, "count-term-rises"),
        (1000 + 1600, "new-total"),
    ],
    "8.9": [
        (lambda v, d, p: table_by_loops(v, d, p, legs=len(d) - 1), "no-way-home"),
        (lambda v, d, p: table_by_roll(v, d, p, axis=0), "rolled-cities"),
        (lambda v, d, p: table_by_roll(v, 2 * d, p), "lost-half"),
        (lambda v, d, p: table_by_roll(v, d, 0), "no-push"),
        (lambda v, d, p: table_by_roll(v, d, 1), "push-of-one"),
        (lambda v, d, p: table_by_roll(v, 0 * d, p), "no-length"),
        (lambda v, d, p: table_by_roll(v.T, d, p), "city-for-stop"),
        (lambda v, d, p: table_by_roll(v, d, p, axis=None), "flat-roll"),
        (
            lambda v, d, p: (
                table_by_roll(v, 0 * d, p) + d[v.argmax(0), np.roll(v.argmax(0), 1)].sum() / 2
            ),
            "tour-read",
        ),
    ],
}


def basin_from_uniform_outputs(gain, theta, starts, seed):
    u = np.arctanh(np.random.default_rng(seed).uniform(-1, 1, (starts, 2))) / gain
    for _ in range(300):
        u += 0.1 * (np.tanh(gain * u)[:, ::-1] - [theta, 0] - u)
    return np.mean((u > 0).all(axis=1))


def basin_of_strong_outputs(gain, theta, starts, seed):
    net = hn.ContinuousNetwork([[0, 1], [1, 0]], [theta, 0], gain)
    u = np.random.default_rng(seed).uniform(-1, 1, (starts, 2))
    return np.mean((net.output(net.drift(u, time=30)) > 0.5).all(axis=1))


def euler_until_close(*args):
    rows = np.array(euler_by_loops(*args))
    return rows[np.r_[True, ~np.isclose(rows[1:], rows[:-1]).all(axis=1)]]


# Wrong answers that no listed mistake names.
NEAR_MISSES = {
    "8.10": [basin_from_uniform_outputs, basin_of_strong_outputs],
    "8.2": [
        euler_until_close,
        lambda w, t, g, u, dt, steps: euler_by_loops(w, t, g, u, dt, int(steps * dt / dt)),
    ],
    "8.3": [lambda w, t, g, x: energy_by_cases(w, t, g, np.where(abs(x) > 0.999, np.sign(x), x))],
    "8.7": [
        read_if(lambda columns, rows: all(columns == rows) and sum(rows) == len(rows)),
        lambda v: (
            (v > 0.5).argmax(0)
            if len(set((v > 0.5).argmax(0))) == (v > 0.5).sum() == len(v)
            else None
        ),
        read_if(lambda columns, rows: all(columns == 1) and (rows - 1) @ np.arange(len(rows)) == 0),
    ],
}
