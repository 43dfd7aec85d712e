"""Answers as students write them. RIGHT must pass; WRONG must get the mistake beside it."""

import numpy as np

import hopnet as hn
from hopnet.course import MyWork
from hopnet.examples import FIVE, START

mine = MyWork(2)
W, THETA = FIVE.weights, FIVE.thresholds
AFTER = FIVE.update(START, 1)


def update_by_loop(w, t, x, i):
    total = 0
    for j in range(len(x)):
        total += w[i][j] * x[j]
    return [*x[:i], -1 if total < t[i] else 1, *x[i + 1 :]]


def setting(value):
    """An update that puts value(w, t, x, i) in place i of a copy."""

    def update(w, t, x, i):
        y = np.array(x, dtype=float)
        y[i] = value(w, t, x, i)
        return y

    return update


def update_in_place(w, t, x, i):
    y = x
    y[i] = 1 if np.dot(w[i], y) >= t[i] else -1
    return y


def replay_into_table(w, t, x, picks):
    table, now = np.zeros((len(picks), len(x))), x.copy()
    for row, i in enumerate(picks):
        table[row] = update_in_place(w, t, now, i)
    return table


def replay_by_yield(w, t, x, picks):
    for i in picks:
        x = mine.update(w, t, x, i)
        yield x


def replay_without_copies(w, t, x, picks):
    now = x.copy()
    return [update_in_place(w, t, now, i) for i in picks]


def replay_from_start(w, t, x, picks):
    states = [x]
    for i in picks:
        states.append(update_by_loop(w, t, states[-1], i))
    return states


def replay_without_assigning(w, t, x, picks):
    states = []
    for i in picks:
        update_by_loop(w, t, x, i)
        states.append(x)
    return states


def stable_by_loop(w, t, x):
    return all(update_by_loop(w, t, x, i)[i] == x[i] for i in range(len(x)))


def stable_too_soon(w, t, x):
    for i in range(len(x)):
        return update_by_loop(w, t, x, i) == list(x)


def settle_by_while(w, t, x, picks):
    k = 0
    while k < len(picks) and not stable_by_loop(w, t, x):
        x = update_by_loop(w, t, x, picks[k])
        k += 1
    return [x, k]


def settle_by_replay(w, t, x, picks):
    for k, state in enumerate([x, *mine.replay(w, t, x, picks)]):
        if mine.is_stable(w, t, state) or k == len(picks):
            return state, k


def settle_when_idle(w, t, x, picks):
    for k, i in enumerate(picks):
        new = update_by_loop(w, t, x, i)
        if new == list(x):
            return x, k
        x = new
    return x, len(picks)


def settle_testing_after(w, t, x, picks, first=1):
    for k, i in enumerate(picks, first):
        x = update_by_loop(w, t, x, i)
        if stable_by_loop(w, t, x):
            return x, k
    return x, len(picks)


def settle_without_last_return(w, t, x, picks):
    for k, i in enumerate(picks):
        if stable_by_loop(w, t, x):
            return x, k
        x = update_by_loop(w, t, x, i)


def settle_counting_flips(w, t, x, picks):
    flips = 0
    for i in picks:
        new = update_by_loop(w, t, x, i)
        flips += new[i] != x[i]
        x = new
    return x, flips


def group_by_loop(w, t, x, group):
    return [update_by_loop(w, t, x, i)[i] if i in group else x[i] for i in range(len(x))]


def group_by_rows(w, t, x, group, sign=lambda h: 2 * (h >= 0) - 1):
    y = x.astype(np.int8)
    y[group] = sign(w[group] @ x - t[group])
    return y


def one_by_one(w, t, x, neurons):
    for i in neurons:
        x = update_by_loop(w, t, x, i)
    return x


def successors_by_diagonal(w, t, x):
    table = np.tile(x, (len(x), 1))
    np.fill_diagonal(table, np.where(w @ x < t, -1, 1))
    return table


def successors_by_flipping(w, t, x):
    return [[-v if j == i else v for j, v in enumerate(x)] for i in range(len(x))]


def placed(w, cue, inputs, blank=1):
    given = dict(zip(inputs, cue, strict=True))
    return [given.get(i, blank) for i in range(len(w))]


def complete_by_loop(w, t, cue, inputs, outputs, picks, blank=1):
    x = one_by_one(w, t, placed(w, cue, inputs, blank), [i for i in picks if i not in inputs])
    return [x[i] for i in outputs]


def complete_by_resetting(w, t, cue, inputs, outputs, picks):
    x = np.ones(len(t))
    x[inputs] = cue
    for i in picks:
        x = mine.update(w, t, x, i)
        x[inputs] = cue
    return x[outputs]


def complete_unheld(w, t, cue, inputs, outputs, picks):
    return np.take(one_by_one(w, t, placed(w, cue, inputs), picks), outputs)


def complete_moving_outputs(w, t, cue, inputs, outputs, picks):
    x = one_by_one(w, t, placed(w, cue, inputs), [i for i in picks if i in outputs])
    return np.take(x, outputs)


def complete_from_the_front(w, t, cue, inputs, outputs, picks):
    x = [*cue] + [1] * (len(w) - len(cue))
    return np.take(one_by_one(w, t, x, [i for i in picks if i not in inputs]), outputs)


def complete_without_assigning(w, t, cue, inputs, outputs, picks):
    x = placed(w, cue, inputs)
    for i in picks:
        if i not in inputs:
            update_by_loop(w, t, x, i)
    return np.take(x, outputs)


def any_net(rng):
    """Exact in binary, with fields that are often zero or nearly so."""
    size, scale = rng.integers(1, 9), 2.0 ** rng.integers(-22, 8)
    weights, x = rng.integers(-9, 10, (size, size)) * scale, rng.choice([-1, 1], size)
    sides = x if rng.random() < 0.5 else rng.choice([-1, 1], size)
    return weights, weights @ x - sides * rng.integers(0, 5, size) * scale / 2, x


def with_neurons(pick):
    return lambda rng: (*(net := any_net(rng)), pick(rng, len(net[2])))


def any_picks(rng, size):
    return rng.integers(size, size=rng.integers(1, rng.choice([20, 100]))).tolist()


def any_group(rng, size):
    return rng.permutation(size)[: rng.integers(1, size + 1)].tolist()


def any_cue(rng):
    weights, thresholds, x = any_net(rng)
    inputs, outputs = any_group(rng, len(x)), any_group(rng, len(x))
    return weights, thresholds, x[inputs], inputs, outputs, any_picks(rng, len(x))


def repair_time(count):
    def mean_steps(size, wrong, runs, seed):
        rng = np.random.default_rng(seed + 100)
        return np.mean([count(rng, size, wrong) for _ in range(runs)])

    return mean_steps


def by_tracing(rng, size, wrong):
    start = [-1] * wrong + [1] * (size - wrong)
    return len(list(hn.Network(1 - np.eye(size)).trace(start, seed=rng)))


def by_crossing_off(rng, size, wrong):
    left, steps = set(range(wrong)), 0
    while left:
        left.discard(rng.integers(size))
        steps += 1
    return steps


VALID = {
    "2.2": with_neurons(lambda rng, size: int(rng.integers(size))),
    "2.3": with_neurons(any_picks),
    "2.4": any_net,
    "2.6": with_neurons(any_picks),
    "2.7": with_neurons(any_group),
    "2.9": any_net,
    "2.10": any_cue,
}
RIGHT = {
    "2.11": [repair_time(by_tracing), repair_time(by_crossing_off)],
    "2.1": [(-8, 1), np.array([FIVE.field(START)[1], FIVE.field(AFTER)[3]])],
    "2.2": [update_by_loop, setting(lambda w, t, x, i: np.sign((w @ x - t)[i]) or 1)],
    "2.3": [replay_into_table, replay_by_yield],
    "2.4": [stable_by_loop, lambda w, t, x: np.array_equal(w @ x >= t, x > 0)],
    "2.5": [(4 / 5) ** 11, 0.086],
    "2.6": [settle_by_while, settle_by_replay],
    "2.7": [group_by_loop, group_by_rows],
    "2.9": [
        successors_by_diagonal,
        lambda w, t, x: [mine.update(w, t, x, i) for i in range(len(x))],
        lambda w, t, x: [update_by_loop(w, t, x, i) for i in range(len(x))],
    ],
    "2.10": [complete_by_loop, complete_by_resetting],
}
WRONG = {
    "2.11": [
        (repair_time(lambda rng, size, wrong: wrong), "flips-counted"),
        (repair_time(lambda rng, n, k: rng.permutation(n)[:k].max() + 1), "picks-without-repeats"),
        (repair_time(lambda rng, n, k: by_crossing_off(rng, n, k) / n), "sweeps"),
    ],
    "2.1": [
        (FIVE.field(START)[[1, 3]], "always-from-start"),
        ([W[1] @ START + THETA[1], W[3] @ AFTER + THETA[3]], "threshold-sign"),
        ([W[1] @ START, W[3] @ AFTER], "threshold-left-out"),
        ([FIVE.field(START)[0], FIVE.field(FIVE.update(START, 0))[2]], "counting-from-1"),
    ],
    "2.2": [
        (setting(lambda w, t, x, i: np.sign(w[i] @ x - t[i])), "sign-of-zero"),
        (setting(lambda w, t, x, i: 1 if w[i] @ x > t[i] else -1), "tie-goes-down"),
        (
            setting(lambda w, t, x, i: np.sign(w[i] @ x - t[i]) or x[i]),
            "tie-stays",
        ),
        (setting(lambda w, t, x, i: w[i] @ x >= t[i]), "zero-one"),
        (lambda w, t, x, i: update_by_loop(w, -t, x, i), "threshold-sign"),
        (lambda w, t, x, i: update_by_loop(w, 0 * t, x, i), "threshold-left-out"),
        (lambda w, t, x, i: update_by_loop(w.T, t, x, i), "rows-and-columns"),
        (
            lambda w, t, x, i: update_by_loop(w - np.diag(np.diag(w)), t, x, i),
            "diagonal-skipped",
        ),
        (lambda w, t, x, i: np.where(w @ x < t, -1, 1), "all-at-once"),
        (lambda w, t, x, i: 1 if w[i] @ x >= t[i] else -1, "only-the-neuron"),
        (update_in_place, "changed-input"),
    ],
    "2.3": [
        (replay_without_copies, "rows-all-alike"),
        (replay_from_start, "start-included"),
        (replay_without_assigning, "result-dropped"),
        (one_by_one, "last-only"),
        (
            lambda w, t, x, picks: [update_by_loop(w, t, x, i) for i in picks],
            "always-from-start",
        ),
    ],
    "2.4": [
        (stable_too_soon, "one-neuron-decides"),
        (lambda w, t, x: any((w @ x >= t) == (x > 0)), "one-neuron-decides"),
        (lambda w, t, x: min(x * (w @ x - t)) >= 0, "tie-stays"),
        (lambda w, t, x: all(np.sign(w @ x - t) == x), "tie-never-stable"),
        (lambda w, t, x: min(x * (w @ x - t)) > 0, "tie-never-stable"),
        (lambda w, t, x: all((w @ x > t) == (x > 0)), "tie-goes-down"),
        (lambda w, t, x: all((w @ x >= 0) == (x > 0)), "threshold-left-out"),
        (lambda w, t, x: all((w @ x + t >= 0) == (x > 0)), "threshold-sign"),
        (lambda w, t, x: all((x @ w >= t) == (x > 0)), "rows-and-columns"),
    ],
    "2.5": [
        (0.914, "opposite-event"),
        (1 / 5**11, "hits-in-place-misses"),
        (4 / 5, "one-step"),
        (8.59, "percentage"),
        (8.6, "percentage"),
        (0.09, "too-few-decimal-places"),
        (0.111, "for-large-net"),
        (0.017, "exactly-11"),
    ],
    "2.6": [
        (settle_when_idle, "stops-when-idle"),
        (settle_testing_after, "start-not-tested"),
        (lambda *args: settle_testing_after(*args, first=0), "count-off-by-one"),
        (settle_counting_flips, "flips-counted"),
        (settle_without_last_return, "no-return"),
        (lambda *args: settle_by_while(*args)[::-1], "two-results-swapped"),
        (
            lambda w, t, x, picks: (one_by_one(w, t, x, picks), len(picks)),
            "never-stops",
        ),
    ],
    "2.7": [
        (one_by_one, "one-at-a-time"),
        (lambda *args: group_by_rows(*args, sign=np.sign), "sign-of-zero"),
        (lambda w, t, x, g: np.where(w @ x < t, -1, 1), "neurons-outside-group-change"),
        (lambda w, t, x, g: np.where(w[g] @ x < t[g], -1, 1), "only-the-neuron"),
    ],
    "2.9": [
        (lambda w, t, x: replay_into_table(w, t, x, range(len(x))), "chained"),
        (successors_by_flipping, "every-neuron-flipped"),
        (lambda *args: successors_by_diagonal(*args).T, "states-in-columns"),
        (
            lambda w, t, x: [y for y in successors_by_diagonal(w, t, x) if list(y) != list(x)],
            "idle-steps-left-out",
        ),
    ],
    "2.10": [
        (complete_unheld, "inputs-not-held"),
        (complete_moving_outputs, "only-outputs-move"),
        (complete_from_the_front, "cue-at-the-front"),
        (complete_without_assigning, "result-dropped"),
        (lambda *args: complete_by_loop(*args, blank=0), "blank-start"),
        (
            lambda w, t, cue, i, o, picks: complete_by_loop(w, t, cue, i, range(len(t)), picks),
            "whole-state",
        ),
        (
            lambda w, t, cue, i, o, picks: complete_by_loop(w, t, cue, i, set(o), picks),
            "field-order",
        ),
    ],
}


def states_after(w, t, x, picks, slack=0):
    states = [x.copy()]
    for i in picks:
        states.append(states[-1].copy())
        states[-1][i] = 1 if w[i] @ states[-2] - t[i] >= -slack else -1
    return np.array(states)


def settle_when_the_picked_rest(w, t, x, picks):
    for steps, state in enumerate(states_after(w, t, x, picks)):
        if steps == len(picks) or all((w[i] @ state >= t[i]) == (state[i] > 0) for i in picks):
            return state, steps


def each_neuron_once(w, t, cue, inputs, outputs, picks):
    x = np.ones(len(t), int)
    x[inputs] = cue
    return states_after(w, t, x, [i for i in dict.fromkeys(picks) if i not in inputs])[-1, outputs]


def repair_times(size, wrong, runs, seed):
    rng = np.random.default_rng(seed)
    return sum(rng.geometric(left / size, runs) for left in range(1, wrong + 1))


def outputs_alone_move(w, t, cue, inputs, outputs, picks):
    x = np.ones(len(w))
    x[inputs] = cue
    picks = [i for i in picks if i in outputs and i not in inputs]
    return states_after(w, t, x, picks)[-1][outputs]


NEAR_MISSES = {
    "2.2": [lambda w, t, x, i: states_after(w, t, x, [i], 1e-6)[-1]],
    "2.3": [lambda w, t, x, picks: states_after(w, t, x, picks[:40])[1:]],
    "2.4": [lambda w, t, x: np.where(w @ x >= t, 1, -1) @ x > 0.9 * len(x)],
    "2.6": [settle_when_the_picked_rest],
    "2.10": [outputs_alone_move, each_neuron_once],
    "2.11": [
        lambda *a: repair_times(*a).mean() + 1,
        lambda *a: np.median(repair_times(*a)),
        lambda *a: repair_times(*a).clip(max=100).mean(),
    ],
}
