"""The travelling salesman: two continuous nets that look for a tour, and two rivals.

A tour lists the cities in the order visited. In a table, V[a, i] is the output, from 0 to 1, of
the neuron for "city a is stop i". The nets are tuned for about ten cities in the unit square,
and scale any other map to fit it.
"""

from collections.abc import Sequence
from itertools import combinations

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from . import _fast
from .continuous import ContinuousNetwork
from .inputs import Seed, as_count, as_numbers, require_memory
from .language import later, tr

# The test case that has gone with Hopfield and Tank's net since Wilson and Pawley (1988).
TEN_CITIES = np.column_stack(
    [
        [0.4000, 0.2439, 0.1707, 0.2293, 0.5171, 0.8732, 0.6878, 0.8488, 0.6683, 0.6195],
        [0.4439, 0.1463, 0.2293, 0.7610, 0.9414, 0.6536, 0.5219, 0.3609, 0.2536, 0.2634],
    ]
)
TEN_CITIES.flags.writeable = False
PUSHES = (0, 0, 0, 0, 0.25, 0.5, 0.75, 1)  # none at first, then more and more
LONG = 150  # steps in a frame, which only the late ones reach
STRIDE = 8  # steps that may be taken as one, in float32
FRAMES = 40  # in the film of a run, besides the start


def distances(cities: ArrayLike) -> np.ndarray:
    """d[a, b], from city a to city b."""
    points = as_numbers(cities, later("the cities")).astype(float)
    if points.ndim != 2 or points.shape[1] != 2 or not 3 <= len(points) <= 1000:
        fault = later("Give 3 to 1000 cities, one (x, y) a row, not shape {shape}.")
        raise ValueError(tr(fault, shape=points.shape))
    return np.linalg.norm(points[:, None] - points, axis=-1)


def length(tours: ArrayLike, cities: ArrayLike) -> np.ndarray | float:
    """The length of a round trip, or of one in each row."""
    d = distances(cities)
    stops = _as_tours(tours, len(d))
    return d[stops, np.roll(stops, 1, axis=-1)].sum(axis=-1)


def all_tours(n: int) -> np.ndarray:
    """The (n − 1)!/2 different round trips, one in each row."""
    if as_count(n, later("The number of cities"), 3) > 11:
        raise ValueError(tr("Listing all tours stops at 11 cities, not {n}. Use two_opt.", n=n))
    rest = np.zeros((1, 0), np.int8)
    for k in range(1, n):  # each order of cities 1 to k is a first city, and an order of the rest
        rest = np.vstack([np.insert(rest + (rest >= a), 0, a, axis=1) for a in range(1, k + 1)])
    return np.insert(rest[rest[:, 0] < rest[:, -1]], 0, 0, axis=1)


def two_opt(tour: ArrayLike, cities: ArrayLike) -> np.ndarray:
    """Reverse one stretch of the tour after another, for as long as that shortens it."""
    d = distances(cities)
    t, improved = _as_tours(tour, len(d), most_axes=1).copy(), True
    while improved:
        improved = False
        for i, j in combinations(range(1, len(t)), 2):
            before, first, last, after = t[i - 1], t[i], t[j], t[(j + 1) % len(t)]
            if d[before, last] + d[first, after] < (d[before, first] + d[last, after]) * (1 - 1e-9):
                t[i : j + 1], improved = t[i : j + 1][::-1], True
    return t


def valid_tours(tables: ArrayLike) -> np.ndarray:
    """The tours in those tables that have one output above ½ in each row and in each column."""
    on = as_numbers(tables, later("the tables")) > 0.5
    if on.ndim not in (2, 3) or on.shape[-1] != on.shape[-2]:
        fault = later("Give square tables, not shape {shape}. A film ends with film[-1].")
        raise ValueError(tr(fault, shape=on.shape))
    valid = (on.sum(axis=-1) == 1).all(axis=-1) & (on.sum(axis=-2) == 1).all(axis=-1)
    return on[valid].argmax(axis=1)


def net_1985(cities: ArrayLike, penalty: float = 500, target: float = 15) -> ContinuousNetwork:
    """Hopfield and Tank's net, with A = B = `penalty`, C = 200, D = 500 and n′ = `target`."""
    row, column, legs, itself = _wiring(cities)
    return _from_01(-penalty * (row + column - 2 * itself) - 200 - 500 * legs, 200 * target, 50)


def net_improved(cities: ArrayLike, push: float = 0) -> ContinuousNetwork:
    """E = ½ Σ (row sum − 1)² + ½ Σ (column sum − 1)² + ½ length + ½ push Σ V (1 − V)."""
    row, column, legs, itself = _wiring(cities)
    return _from_01(-row - column - legs / 2 + push * itself, 2 - push / 2, 15)


def run_1985(
    cities: ArrayLike,
    starts: int = 1,
    seed: Seed = None,
    penalty: float = 500,
    target: float = 15,
    dtype: DTypeLike = float,
) -> np.ndarray:
    """A film of tables, indexed [frame, start, city, stop]. It begins in slow motion.

    With `dtype=np.float32` it is rougher and quicker: fewer digits, and longer steps once
    most neurons are on or off.
    """
    times = 0.01 * np.linspace(0, 1, FRAMES + 1) ** 3
    return _film([net_1985(cities, penalty, target)], times, starts, seed, dtype)


def run_improved(
    cities: ArrayLike,
    starts: int = 1,
    seed: Seed = None,
    pushes: Sequence[float] = PUSHES,
    dtype: DTypeLike = float,
) -> np.ndarray:
    """A film as from `run_1985`, at an even pace. The `pushes` share the time, each in turn."""
    if np.ndim(pushes) != 1 or not 1 <= len(pushes) <= FRAMES:
        fault = later("Give a list of 1 to {most} pushes, such as [0, 1], not {pushes!r}.")
        raise ValueError(tr(fault, most=FRAMES, pushes=pushes))
    nets = {push: net_improved(cities, push) for push in set(pushes)}
    return _film(
        [nets[push] for push in pushes], np.linspace(0, 16, FRAMES + 1), starts, seed, dtype
    )


def _wiring(cities: ArrayLike) -> tuple[np.ndarray, ...]:
    """For each pair of neurons: same city? same stop? the leg between them; same neuron?"""
    d = distances(cities)
    if len(d) > 30:
        raise ValueError(tr("The nets take up to 30 cities. Drop some, or use two_opt."))
    points = np.asarray(cities, float)
    side = np.ptp(points, axis=0).max()
    if side and not 0.5 <= side <= 1 and (points.min() < 0 or points.max() > 1):
        d *= 0.85 / side  # about the span of ten random cities in the unit square
    same, every = np.eye(len(d)), np.ones_like(d)
    adjacent = np.roll(same, 1, axis=0) + np.roll(same, -1, axis=0)
    return np.kron(same, every), np.kron(every, same), np.kron(d, adjacent), np.eye(d.size)


def _from_01(weights: np.ndarray, bias: float, gain: float) -> ContinuousNetwork:
    """The net whose field is T V + I, where V = (1 + x)/2."""
    return ContinuousNetwork(weights / 2, -weights.sum(axis=1) / 2 - bias, gain)


def _film(
    nets: list[ContinuousNetwork], times: np.ndarray, starts: int, seed: Seed, dtype: DTypeLike
) -> np.ndarray:
    """Start near V = 1/n, with a little noise to break the tie, and let each net drift in turn."""
    size, gain, starts = nets[0].size, nets[0].gain, as_count(starts, "starts", 1)
    if np.dtype(dtype) not in (np.float32, np.float64):
        raise ValueError(tr("dtype is float or np.float32, not {dtype}.", dtype=dtype))
    require_memory(FRAMES * starts * size, tr("A film of {starts:,} starts", starts=starts))
    n, noise = round(size**0.5), np.random.default_rng(seed).uniform(-0.1, 0.1, (starts, size))
    z = [(-2 * (np.arctanh(2 / n - 1) + noise)).astype(dtype)]  # z = −2gu, so V = 1 / (1 + e^z)
    for frame, time in enumerate(np.diff(times)):
        net = nets[frame * len(nets) // FRAMES]
        bias, steps = 2 * gain * (net.weights.sum(axis=1) + net.thresholds), net._steps(time, None)
        weights = -4 * gain * net.weights.T
        if z[-1].dtype == np.float32 and steps > LONG:
            steps = -(-steps // _stride(z[-1], weights, time / steps))
        z.append(_fast.drift(z[-1], weights, bias, time / steps, steps))
    return (1 - np.tanh(np.array(z).reshape(-1, starts, n, n) / 2)) / 2


def _stride(z: np.ndarray, weights: np.ndarray, dt: float) -> int:
    """How many steps can be taken as one. The safe step is for a net whose neurons are all
    undecided, and one that is nearly on or off hardly responds."""
    slopes = (1 - np.tanh(z / 2) ** 2) / 4
    return int(np.clip(1 / (dt * (1 + (slopes @ np.abs(weights)).max())), 1, STRIDE))


def _as_tours(tours: ArrayLike, n: int, most_axes: int = 2) -> np.ndarray:
    stops = np.asarray(tours)
    fits = stops.dtype.kind in "iu" and 1 <= stops.ndim <= most_axes and stops.shape[-1] == n
    if not fits or (np.sort(stops) != np.arange(n)).any():
        fault = later("A tour lists each of the cities 0 to {last} once, not {tours!r:.60}.")
        raise ValueError(tr(fault, last=n - 1, tours=tours))
    return stops
