"""Learning rules, against their definitions written out as loops."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import hopnet as hn

cases = st.builds(hn.random_patterns, st.integers(1, 6), st.integers(2, 9), st.integers(0, 999))


@given(cases, st.sampled_from([1, 0.25, 1 / 3]), st.booleans())
def test_hebb(patterns, alpha, diagonal):
    n = range(patterns.shape[1])
    sums = [[sum(o[i] * o[j] for o in patterns) * (diagonal or i != j) for j in n] for i in n]
    assert np.array_equal(hn.hebb(patterns, alpha, diagonal).weights, alpha * np.array(sums))


def test_the_three_neuron_example_has_only_its_two_patterns():
    assert hn.hebb([[1, -1, 1], [-1, 1, -1]]).fixed_points().tolist() == [[-1, 1, -1], [1, -1, 1]]


@given(cases)
def test_storkey(patterns):
    size = patterns.shape[1]
    n, w = range(size), np.zeros((size, size))
    for o in patterns:
        h = [[sum(w[i, k] * o[k] for k in n if k not in (i, j)) for j in n] for i in n]
        change = [
            [(o[i] * o[j] - o[i] * h[j][i] - h[i][j] * o[j]) * (i != j) for j in n] for i in n
        ]
        w = w + np.array(change) / size
    np.testing.assert_allclose(hn.storkey(patterns).weights, w, atol=1e-12)


@pytest.mark.parametrize("rule", [hn.hebb, hn.storkey])
def test_adding_patterns_is_the_same_as_storing_all(rule):
    patterns = hn.random_patterns(5, 20, seed=0)
    first = hn.Network(rule(patterns[:2]).weights, thresholds=3)
    both = rule(patterns[2:], onto=first)
    np.testing.assert_allclose(both.weights, rule(patterns).weights, atol=1e-12)
    assert (both.thresholds == 3).all()


@given(cases)
def test_projection_is_the_pseudo_inverse(patterns):
    net = hn.projection(patterns, self_connections=True)
    np.testing.assert_allclose(net.weights, np.linalg.pinv(patterns, 1e-9) @ patterns, atol=1e-9)
    assert net.is_stable(patterns).all()
    assert len(hn.gram_schmidt(patterns)) == np.linalg.matrix_rank(patterns)


def test_projection_names_the_patterns_it_cannot_keep():
    patterns = hn.random_patterns(3, 30, seed=0)
    patterns[:, 7] = 1
    twin = patterns[0] * np.where(np.arange(30) == 7, -1, 1)
    with pytest.raises(ValueError, match=r"patterns \[3\].*neurons \[7\].*differ in one neuron"):
        hn.projection([*patterns, twin])


def test_int8_patterns_do_not_overflow():
    ones = np.ones((200, 200), np.int8)
    net = hn.hebb(ones)
    assert net.weights[0, 1] == 200
    assert net.field(ones[0])[0] == 199 * 200
    assert hn.overlap(ones[0], ones[1]) == 1
    assert hn.SoftmaxMemory(ones[:1]).energy(ones[0]) == -100


@pytest.mark.parametrize("count", [24, 31, 32, 127, 128, 2047, 2048])
def test_large_hebb_nets_are_exact_even_at_the_largest_sums(count):
    patterns = hn.random_patterns(count, 203, seed=count).astype(float)
    patterns[:, ::2] = patterns[:, :1] * hn.random_patterns(1, 102, seed=0)
    weights = hn.hebb(patterns, self_connections=True).weights
    assert np.array_equal(weights, patterns.T @ patterns)
    assert not np.signbit(weights[weights == 0]).any()  # NumPy would print -0.
    by_columns = np.asfortranarray(patterns)
    assert np.array_equal(hn.hebb(by_columns).weights, weights - count * np.eye(203))


def test_storkey_over_several_blocks_of_patterns():
    patterns, w = hn.random_patterns(110, 90, seed=0), np.zeros((90, 90))
    for o in patterns:
        h = (w @ o)[:, None] - w * o
        w = w + (np.outer(o, o) - o[:, None] * h.T - h * o) / 90
        np.fill_diagonal(w, 0)
    weights = hn.storkey(patterns).weights
    np.testing.assert_allclose(weights, w, atol=1e-12)
    assert np.array_equal(weights, weights.T)
