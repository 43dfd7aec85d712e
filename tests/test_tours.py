"""The travelling salesman, against published lengths, brute force and the energies written out."""

import math
from itertools import combinations, pairwise, permutations, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hopnet as hn
from hopnet import show, tours
from hopnet.tours import TEN_CITIES

SHORTEST = 2.690671


def plain_length(tour, cities):
    return sum(math.dist(cities[a], cities[b]) for a, b in pairwise([*tour, tour[0]]))


def lengths_found(film, cities=TEN_CITIES):
    return tours.length(tours.valid_tours(film[-1]), cities)


def test_brute_force_gives_the_known_lengths():
    lengths = np.sort(tours.length(tours.all_tours(10), TEN_CITIES))
    assert len(lengths) == 181_440
    assert lengths[:2] == pytest.approx([SHORTEST, 2.751738], abs=1e-6)
    assert lengths.mean() == pytest.approx(4.7655, abs=1e-4)


def test_all_tours_has_each_round_trip_once():
    def legs(tour):
        return frozenset(map(frozenset, pairwise([*tour, tour[0]])))

    listed = [legs(tour) for tour in tours.all_tours(6).tolist()]
    assert len(listed) == 60 and set(listed) == set(map(legs, permutations(range(6))))


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.integers(0, 10**6), st.integers(3, 12))
def test_no_reversal_shortens_what_two_opt_returns(seed, n):
    rng = np.random.default_rng(seed)
    cities, start = rng.integers(0, 5, (n, 2)), rng.permutation(n)  # on a grid, so with ties
    before = start.copy()
    t = tours.two_opt(start, cities).tolist()
    length = plain_length(t, cities)
    assert np.array_equal(start, before) and sorted(t) == list(range(n))
    assert tours.length(t, cities) == pytest.approx(length)
    for i, j in combinations(range(n + 1), 2):
        assert plain_length(t[:i] + t[i:j][::-1] + t[j:], cities) > length - 1e-6


def test_only_the_six_permutations_of_512_tables_are_tours():
    tables = np.reshape(list(product([0.5, 0.6], repeat=9)), (-1, 3, 3))
    assert sorted(map(tuple, tours.valid_tours(tables))) == list(permutations(range(3)))
    assert tours.valid_tours([[0, 1, 0], [0, 0, 1], [1, 0, 0]]).tolist() == [[2, 0, 1]]


def energy_1985(v, d):
    """The four sums as the paper has them."""
    n, total = len(d), 200 / 2 * (v.sum() - 15) ** 2
    for a, b, i in product(range(n), repeat=3):
        if a != b:
            total += 500 / 2 * (v[i, a] * v[i, b] + v[a, i] * v[b, i])
            total += 500 / 2 * d[a, b] * v[a, i] * (v[b, (i + 1) % n] + v[b, i - 1])
    return total


def energy_improved(v, d):
    rules = sum((line.sum() - 1) ** 2 for line in [*v, *v.T])
    length = sum(v[:, i - 1] @ d @ v[:, i] for i in range(len(d)))
    return (rules + length + 0.7 * np.sum(v * (1 - v))) / 2


@pytest.mark.parametrize("n", [3, 5])
@pytest.mark.parametrize(
    ("make", "energy"),
    [(tours.net_1985, energy_1985), (lambda c: tours.net_improved(c, 0.7), energy_improved)],
)
def test_a_nets_field_is_minus_the_slope_of_its_written_energy(make, energy, n):
    rng = np.random.default_rng(n)
    cities, v = rng.random((n, 2)), rng.random((n, n))
    net, d = make(cities), tours.distances(cities)
    slopes = [(energy(v + e, d) - energy(v - e, d)) / 2 for e in np.eye(n * n).reshape(-1, n, n)]
    assert np.allclose(net.weights @ (2 * v.ravel() - 1) - net.thresholds, np.negative(slopes))


def test_the_1985_net_goes_downhill_but_seldom_to_a_tour():
    film = tours.run_1985(TEN_CITIES, 100, seed=1985)
    assert 5 <= len(lengths_found(film)) <= 30
    energy = tours.net_1985(TEN_CITIES).energy(2 * film.reshape(-1, 100) - 1).reshape(-1, 100)
    assert np.diff(energy, axis=0).max() < 1e-6


@pytest.mark.parametrize("seed", [101, 102, 103])
def test_the_improved_net_nearly_always_finds_a_tour_and_mostly_the_shortest(seed):
    lengths = lengths_found(tours.run_improved(TEN_CITIES, 100, seed))
    assert len(lengths) >= 95 and np.sum(abs(lengths - SHORTEST) < 1e-6) >= 50


def test_on_new_maps_the_net_comes_close_but_two_opt_solves_more():
    rng, every, net, rival = np.random.default_rng(104), tours.all_tours(10), [], []
    for cities in rng.random((15, 10, 2)):
        best = tours.length(every, cities).min()
        net.append(lengths_found(tours.run_improved(cities, 10, rng), cities) / best)
        found = [tours.two_opt(rng.permutation(10), cities) for _ in range(10)]
        rival.append(tours.length(found, cities) / best)
    ratios = np.concatenate(net)
    assert len(ratios) >= 0.9 * 150 and ratios.min() > 1 - 1e-9 and ratios.mean() < 1.05
    solved = [sum(np.isclose(runs, 1).any() for runs in method) for method in (net, rival)]
    assert solved[0] < solved[1] == 15


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: tours.distances(TEN_CITIES.T), "one .x, y. a row"),
        (lambda: tours.length([0, 1, 1], TEN_CITIES[:3]), "once"),
        (lambda: tours.two_opt([0, 1], TEN_CITIES), "once"),
        (lambda: tours.all_tours(12), "two_opt"),
        (lambda: tours.valid_tours(np.zeros((2, 2, 3, 3))), "film"),
        (lambda: tours.run_improved(TEN_CITIES, dtype=int), "float32"),
        (lambda: tours.run_1985(np.zeros((31, 2))), "30 cities"),
        (lambda: tours.run_improved(TEN_CITIES, pushes=1), "list"),
        (lambda: hn.tours.run_improved(TEN_CITIES, starts=0), "starts"),
    ],
)
def test_bad_input_is_explained(call, words):
    with pytest.raises(ValueError, match=words):
        call()


def test_the_widget_plays_a_run_from_blur_to_tour():
    view = show.salesman()
    view.controls["frame"].value = 0
    assert "no neuron is on" in view.status
    view.press("Play")
    assert "frame 40: length 2.691" in view.status
    view.press("New map")
    assert "Random map 1" in view.status and "2.691" not in view.status


@pytest.mark.parametrize("cities", [1000 * TEN_CITIES - 300, TEN_CITIES / 50 + [116, 40]])
def test_a_map_in_any_units_is_solved(cities):
    found = tours.valid_tours(tours.run_improved(cities, 10, seed=0)[-1])
    assert len(found) >= 9
    assert tours.length(found, TEN_CITIES).min() == pytest.approx(2.690671)


@pytest.mark.parametrize("dtype, error", [(float, 1e-8), (np.float32, 0.01)])
def test_a_film_is_the_plain_drift_of_its_net(dtype, error):
    cities = TEN_CITIES[:6]
    film, net = tours.run_improved(cities, 4, 0, [1], dtype), tours.net_improved(cities, 1)
    u = np.arctanh(2 * film[0].reshape(4, 36).astype(float) - 1) / net.gain
    for frame in film[1:]:
        u = net.drift(u, 16 / tours.FRAMES)
        np.testing.assert_allclose(frame.reshape(4, 36), (1 + net.output(u)) / 2, atol=error)


@pytest.mark.parametrize("run", [tours.run_1985, tours.run_improved])
def test_a_rough_run_nearly_always_ends_as_the_fine_one(run):
    rng = np.random.default_rng(2027)
    maps = [rng.random((n, 2)) for n in (5, 8, 10, 12)]
    fine, rough = ([run(m, 10, 0, dtype=d)[-1] > 0.5 for m in maps] for d in (float, np.float32))
    assert sum((a == b).all(axis=(1, 2)).sum() for a, b in zip(fine, rough, strict=True)) >= 38
