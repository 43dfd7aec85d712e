"""`perceptron`, against linear programmes and Cover's count."""

from math import comb

import numpy as np
import pytest
from scipy.optimize import linprog

import hopnet as hn
from hopnet.supervised import perceptron, separable


def feasible(rows):
    """Is there a w with rows @ w > 0? Finds the widest margin that weights up to 1 can give."""
    cost, limits = np.r_[np.zeros(rows.shape[1]), -1], np.c_[-rows, np.ones(len(rows))]
    return -linprog(cost, limits, np.zeros(len(rows)), bounds=(-1, 1)).fun > 1e-7


def storable(o):
    """Can any symmetric weights with a zero diagonal, and any thresholds, hold the patterns?"""
    size = o.shape[1]
    pairs = np.transpose(np.triu_indices(size, 1))
    rows = np.zeros((len(o), size, len(pairs) + size))
    for k, (i, j) in enumerate(pairs):
        rows[:, i, k] = rows[:, j, k] = o[:, i] * o[:, j]
    rows[:, range(size), len(pairs) + np.arange(size)] = -o
    return feasible(rows.reshape(o.size, -1))


def assert_holds(net, o):
    assert np.array_equal(net.weights, net.weights.T) and not net.weights.diagonal().any()
    assert (o * (o @ net.weights - net.thresholds) > 0).all()


ONE = hn.random_patterns(1, 100, 0)
HELD = {
    "load 1.2": hn.random_patterns(120, 100, 1),
    "load 1.4": hn.random_patterns(140, 100, 2),
    "eights": hn.datasets.eights().patterns,
    "one": ONE,
    "one neuron": np.array([[-1]]),
    "repeats": hn.random_patterns(5, 20, 0).repeat(100, axis=0),
    "inverse": np.r_[ONE, -ONE],
    "inverse but for one neuron": np.r_[ONE, -ONE * np.r_[-1, [1] * 99]],
    "two neurons apart": np.r_[ONE, ONE * np.r_[-1, -1, [1] * 98]],
    "correlated": hn.add_noise(ONE.repeat(80, axis=0), 0.1, 0),
    "sparse": hn.add_noise(-np.ones((100, 100)), 0.05, 0),
    "all silent": -np.ones((1, 30)),
}


@pytest.mark.parametrize("name", HELD)
def test_every_pattern_is_stable(name):
    assert_holds(perceptron(HELD[name]), HELD[name])


def test_the_eights_have_basins():
    o = HELD["eights"].repeat(20, axis=0)
    recalled = perceptron(o).run(hn.add_noise(o, 0.1, 0), seed=0).state
    assert (recalled == o).all(axis=1).mean() > 0.9


def test_it_succeeds_just_where_a_linear_programme_does():
    verdicts = []
    for seed in range(24):
        o = hn.random_patterns(16 + seed % 8, 14, seed)
        verdicts.append(storable(o))
        if verdicts[-1]:
            assert_holds(perceptron(o), o)
        else:
            with pytest.raises(ValueError, match="stable"):
                perceptron(o)
    assert 2 < sum(verdicts) < 22


@pytest.mark.parametrize(("count", "cover"), [(90, 0.855), (100, 0.5), (110, 0.169)])
def test_the_share_of_separable_labellings_follows_cover(count, cover):
    assert sum(comb(count - 1, k) for k in range(50)) / 2 ** (count - 1) == pytest.approx(
        cover, abs=1e-3
    )
    found = []
    for seed in range(200):
        x = hn.random_patterns(count, 51, seed).astype(float)
        found.append(separable(x[:, 1:], x[:, 0]))
        if seed < 15:
            assert found[-1] == feasible(x[:, 1:] * x[:, :1])
    assert np.mean(found) == pytest.approx(cover, abs=3 * (cover * (1 - cover) / 200) ** 0.5)


@pytest.mark.parametrize("count", [190, 250, 5000])
def test_an_overload_is_proved_impossible(count):
    with pytest.raises(ValueError, match="No weights"):
        perceptron(hn.random_patterns(count, 100, 0))


def test_running_out_of_steps_is_not_called_impossible():
    with pytest.raises(ValueError, match="Training found no.*max_steps"):
        perceptron(HELD["load 1.2"], max_steps=2)


def test_patterns_one_neuron_apart_are_named():
    with pytest.raises(ValueError, match="Patterns 0 and 2 differ in only one neuron"):
        perceptron(np.r_[ONE, ONE, ONE * np.r_[-1, [1] * 99]])


def test_separable_agrees_with_a_linear_programme_in_any_units():
    rng = np.random.default_rng(0)
    for trial in range(150):
        count, size = rng.integers(1, 12), rng.integers(1, 6)
        x = rng.normal(size=(count, size)) if trial % 2 else rng.integers(-1, 2, (count, size))
        t, units = rng.choice([-1, 1], count), 10.0 ** rng.integers(-8, 9, size)
        assert separable(x * units, t) == feasible(x * t[:, None])


@pytest.mark.parametrize("gap", [1e-3, 1e-6])
def test_separable_finds_a_narrow_gap_and_sees_it_closed(gap):
    rng = np.random.default_rng(0)
    for size in range(2, 20):
        x, w = rng.normal(size=(10 * size, size)), rng.normal(size=size)
        t = np.sign(x @ w)
        x[::2] += np.outer(gap * t - x @ w, w / (w @ w))[::2]  # these now have the margin `gap`
        x = np.c_[x, x[:, 0], 0 * t]  # inputs that add nothing
        assert separable(x, t)
        assert not separable(np.r_[x, [t[:3] @ x[:3]]], np.r_[t, -1])


@pytest.mark.parametrize(
    ("inputs", "targets", "words"),
    [([[1], [2]], [0, 1], "Each target"), ([[1, 2]], [1, 1], "each row"), ([[np.nan]], [1], "NaN")],
)
def test_separable_names_bad_input(inputs, targets, words):
    with pytest.raises(ValueError, match=words):
        separable(inputs, targets)
