"""Lab 8: continuous networks and the travelling salesman."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import Any

import numpy as np

import hopnet as hn
from hopnet.course.exercise import Exercise, Function, Lab, Numeric, Question
from hopnet.course.mistakes import (
    ENERGY_SIGN,
    GAIN_LEFT_OUT,
    MISSING_HALF,
    ONE_AT_A_TIME,
    ROWS_AND_COLUMNS,
    THRESHOLD_LEFT_OUT,
    THRESHOLD_SIGN,
    Mistake,
)
from hopnet.tours import distances

lab = Lab()

NO_LEAK = Mistake(
    "The leak is left out",
    "A potential moves by the gap between its field and itself. Without the −u it grows for ever.",
    id="no-leak",
)
LEVELS_SENT = Mistake(
    "Potentials are sent in place of outputs",
    "A potential is private. The other neurons hear the output, tanh(g u).",
    id="levels-sent",
)
OUTPUTS_RETURNED = Mistake(
    "Those are the outputs",
    "We want the potentials u, before they are squashed by the tanh.",
    id="outputs-returned",
)
ONLY_THE_CHANGE = Mistake(
    "That is the change, not the new potential",
    "Add the change to the potential that was there.",
    id="only-the-change",
)

lab.add(
    Numeric(
        id="8.1",
        title="One step by hand",
        name="new_levels",
        answer=[0.75, 0.25],
        tolerance=0.005,
        hints=[
            "First the outputs: tanh 10 is almost exactly 1, and tanh 0 is 0.",
            "Then the local fields: each neuron hears only the other, through a weight of 1.",
            "Each potential moves a quarter of the way from where it is to its field.",
        ],
        working="The outputs are $(1, 0)$, so the fields are $(0, 1)$. The gaps $H - u$ are "
        "$(-1, 1)$, and a quarter of each is closed: $u = (0.75, 0.25)$.",
        mistakes=[
            (NO_LEAK, [1, 0.25]),
            (ONLY_THE_CHANGE, [-0.25, 0.25]),
            (GAIN_LEFT_OUT, [0.75, np.tanh(1) / 4]),
            (OUTPUTS_RETURNED, np.tanh([7.5, 2.5])),
            (
                Mistake(
                    "Those are the fields",
                    "In one step a potential goes only part way.",
                    id="fields",
                ),
                [0, 1],
            ),
        ],
    )
)


def small_nets(rng: np.random.Generator) -> Iterator[tuple]:
    """Weights, not all symmetric, with thresholds and a gain."""
    for size in [2, 2, 2, 3, 3, 3, 4, 4, 5, 8]:
        weights = rng.integers(-3, 4, (size, size)) / 2
        yield weights, rng.choice([-1, -0.5, 0.5, 1], size), rng.choice([0.5, 2, 3])


def journeys(rng: np.random.Generator) -> Iterator[tuple]:
    pair = np.array([[0.0, 1], [1, 0]]), np.zeros(2), 10.0
    yield *pair, np.array([1.0, 0]), 0.25, 1
    yield *pair, np.array([1.0, 0]), 0.25, 0
    yield pair[0] * 150.125, np.array([-120.375, 0.125]), 0.375, np.array([130.5, -0.125]), 0.875, 2
    yield *pair, np.array([0.013, -0.021]), 1.0, 12
    yield *pair, np.array([50.0, 40]), 1.0, 9  # soon at rest, and e^(2 gain u) overflows
    yield *pair, np.array([0.5, -0.25]), 0.7, 3  # in floats, 3 * 0.7 / 0.7 is less than 3
    for number, net in enumerate(small_nets(rng)):
        yield *net, rng.choice([-1, -0.5, 0.25, 0.75], len(net[0])), 0.1, 1 + number // 2


def euler_with(velocity: Function, tidy: Function = lambda rows: rows) -> Function:
    """Euler's method with another formula for du/dt, or another idea of what to return."""

    def wrong(w: Any, theta: Any, gain: float, u: Any, dt: float, steps: int) -> np.ndarray:
        rows = [u]
        for _ in range(steps):
            rows.append(rows[-1] + dt * velocity(w, theta, gain, rows[-1]))
        return np.array(tidy(rows))

    return wrong


def du_dt(w: Any, theta: Any, gain: float, u: Any) -> np.ndarray:
    return w @ np.tanh(gain * u) - theta - u


def euler_in_turn(w: Any, theta: Any, gain: float, u: Any, dt: float, steps: int) -> np.ndarray:
    rows = [u]
    for _ in range(steps):
        rows.append(u := u.copy())
        for i in range(len(u)):
            u[i] += dt * du_dt(w, theta, gain, u)[i]
    return np.array(rows)


def euler_on_first_field(w: Any, theta: Any, gain: float, u: Any, *steps: Any) -> np.ndarray:
    return euler_with(du_dt)(0 * w, theta - w @ np.tanh(gain * u), gain, u, *steps)


GAIN_OUTSIDE = Mistake(
    "The gain is outside the tanh", "An output stays between −1 and +1.", id="gain-outside"
)
OUTPUT_LEAKS = Mistake(
    "The output leaks, not the potential", "The speed is H − u, and not H − x.", id="output-leaks"
)
OLD_FIELD = Mistake(
    "The fields never change",
    "Work out the outputs and the fields afresh at every step.",
    id="old-field",
)
ROW_FOR_NEURON = Mistake(
    "The path is transposed", "It needs a row for each moment in time.", id="row-for-neuron"
)
SAME_ROW = Mistake(
    "Every row is the last one",
    "`u += ...` changes one array in place, so the list holds that same array many times over. "
    "Make a new array at each step.",
    id="same-row",
)
NO_START = Mistake(
    "The start is missing", "Row 0 is the start, so there are steps + 1 rows.", id="no-start"
)
ONLY_THE_END = Mistake(
    "Only the end is returned",
    "Keep the potentials after every step, a row each.",
    id="only-the-end",
)


@lab.coding(
    id="8.2",
    title="Euler's method",
    cases=journeys,
    instead_of=["path", "drift"],
    hints=[
        "Start a list with `u` in it, add the new potentials to it at each step, and make an array "
        "of it at the end.",
        "A step has three parts: outputs from potentials, local fields from outputs, and then "
        "the new potentials. Each is one line for all the neurons.",
        "Write `u = u + ...`. With `u += ...` you would change the rows that you have kept.",
    ],
    working="All the neurons move together, so a step is one matrix product. `u = u + ...` "
    "makes a new array, and leaves alone both the caller's and those in the list.",
    mistakes=[
        (NO_LEAK, euler_with(lambda w, t, g, u: du_dt(w, t, g, u) + u)),
        (LEVELS_SENT, euler_with(lambda w, t, g, u: w @ u - t - u)),
        (GAIN_LEFT_OUT, euler_with(lambda w, t, g, u: du_dt(w, t, 1, u))),
        (GAIN_OUTSIDE, euler_with(lambda w, t, g, u: du_dt(g * w, t, 1, u))),
        (OUTPUT_LEAKS, euler_with(lambda w, t, g, u: du_dt(w, t, g, u) + u - np.tanh(g * u))),
        (ONE_AT_A_TIME, euler_in_turn),
        (OLD_FIELD, euler_on_first_field),
        (OUTPUTS_RETURNED, lambda w, t, g, *rest: np.tanh(g * euler_with(du_dt)(w, t, g, *rest))),
        (ROW_FOR_NEURON, euler_with(du_dt, np.transpose)),
        (THRESHOLD_SIGN, euler_with(lambda w, t, g, u: du_dt(w, -t, g, u))),
        (THRESHOLD_LEFT_OUT, euler_with(lambda w, t, g, u: du_dt(w, 0, g, u))),
        (ROWS_AND_COLUMNS, euler_with(lambda w, t, g, u: du_dt(w.T, t, g, u))),
        (SAME_ROW, euler_with(du_dt, lambda rows: rows[-1:] * len(rows))),
        (NO_START, euler_with(du_dt, lambda rows: rows[1:])),
        (ONLY_THE_END, euler_with(du_dt, lambda rows: rows[-1])),
    ],
)
def euler(
    weights: np.ndarray, thresholds: np.ndarray, gain: float, u: np.ndarray, dt: float, steps: int
) -> np.ndarray:
    """The potentials at the start and after each step: an array with steps + 1 rows."""
    rows = [u]
    for _ in range(steps):
        field = weights @ np.tanh(gain * u) - thresholds
        u = u + dt * (field - u)
        rows.append(u)
    return np.array(rows)


def outputs(rng: np.random.Generator) -> Iterator[tuple]:
    for net in small_nets(rng):
        yield *net, rng.choice([-0.75, -0.5, 0, 0.25, 0.5], len(net[0]))
    pair = np.array([[0.0, 1], [1, 0]]), np.array([0.5, 0]), 2.0
    yield *pair, np.array([1.0, 0.5])
    yield *pair, np.array([1.0, -1])
    yield pair[0] * 450.125, np.array([-250.375, 0.125]), 0.004, np.array([0.875, 0.625])
    yield *pair[:2], 150.0, np.array([0.996, -0.013])
    yield *pair[:2], 0.5, np.array([0.9995, -0.99999])


def cost(x: np.ndarray, log: Function = np.log, least: float = 1e-300) -> float:
    return sum(p @ log(np.maximum(p, least)) for p in (1 + x, 1 - x)) / 2


def clipped(most: float) -> Function:
    return lambda w, t, g, x: -x @ w @ x / 2 + t @ x + cost(x.clip(-most, most)) / g


ZERO_LOG_ZERO = Mistake(
    "0 · ln 0 gives NaN",
    "At an output of exactly ±1, NumPy multiplies 0 by −∞. The product should count as 0, so "
    "keep a zero from reaching the logarithm.",
    id="zero-log-zero",
)
SURE_IS_FREE = Mistake(
    "An output of ±1 costs nothing",
    "Only the product 0 · ln 0 counts as 0. The other term of G remains, so G(±1) = ln 2.",
    id="sure-is-free",
)
CLIPPED = Mistake(
    "The outputs are clipped too far",
    "G is steep near ±1, so moving an output to 0.999 changes it. Stay within 1e-9 of ±1.",
    id="outputs-clipped",
)
OTHER_LOG = Mistake(
    "The logarithm has the wrong base", "ln is the natural logarithm, `np.log`.", id="other-log"
)
NO_COST = Mistake(
    "That is the energy of lab 3", "The graded net adds a cost G for each output.", id="no-cost"
)
COST_GAIN = Mistake(
    "The cost is not divided by the gain", "The higher the gain, the less G counts.", id="cost-gain"
)
COST_HALF = Mistake(
    "The ½ in G is missing", "Try one value: G(1) should be ln 2, about 0.693.", id="cost-half"
)


@lab.coding(
    id="8.3",
    title="The energy of a graded net",
    cases=outputs,
    instead_of=["energy"],
    hints=[
        "The first two terms are those of lab 3. Add the sum of G over the neurons, divided by "
        "the gain. `np.log` is the natural logarithm.",
        "If `q` may be 0, `q * np.log(np.maximum(q, 1e-300))` is 0 there, and right elsewhere.",
    ],
    working="G is made of two terms of the form $q \\ln q$, with $q = 1 + x$ and $q = 1 - x$. "
    "Raising a zero to a tiny number inside the logarithm gives the right limit, 0.",
    mistakes=[
        (ZERO_LOG_ZERO, lambda w, t, g, x: -x @ w @ x / 2 + t @ x + cost(x, least=0) / g),
        (NO_COST, lambda w, t, g, x: -x @ w @ x / 2 + t @ x),
        (SURE_IS_FREE, lambda w, t, g, x: -x @ w @ x / 2 + t @ x + cost(x[abs(x) < 1]) / g),
        (OTHER_LOG, lambda w, t, g, x: -x @ w @ x / 2 + t @ x + cost(x, np.log10) / g),
        (OTHER_LOG, lambda w, t, g, x: -x @ w @ x / 2 + t @ x + cost(x, np.log2) / g),
        *[(CLIPPED, clipped(most)) for most in (0.99, 0.999, 0.9999, 0.99999)],
        (COST_GAIN, lambda w, t, g, x: -x @ w @ x / 2 + t @ x + cost(x)),
        (COST_GAIN, lambda w, t, g, x: -x @ w @ x / 2 + t @ x + cost(x) * g),
        (COST_HALF, lambda w, t, g, x: -x @ w @ x / 2 + t @ x + 2 * cost(x) / g),
        (MISSING_HALF, lambda w, t, g, x: -x @ w @ x + t @ x + cost(x) / g),
        (THRESHOLD_SIGN, lambda w, t, g, x: -x @ w @ x / 2 - t @ x + cost(x) / g),
        (ENERGY_SIGN, lambda w, t, g, x: x @ w @ x / 2 + t @ x + cost(x) / g),
    ],
)
def graded_energy(weights: np.ndarray, thresholds: np.ndarray, gain: float, x: np.ndarray) -> float:
    """The energy L of the outputs x, which may be exactly -1 or +1."""
    q = np.array([1 + x, 1 - x])
    cost = np.sum(q * np.log(np.maximum(q, 1e-300))) / 2
    return -x @ weights @ x / 2 + thresholds @ x + cost / gain


lab.add(
    Exercise(
        id="8.4",
        title="The energy never rises",
        hints=[
            "In (a), $x_k$ appears in the double sum once as $x_i$ and once as $x_j$. For the "
            "last term, undo $x_k = \\tanh(g u_k)$.",
            "In (b), get $dx_k/dt$ from $x_k = \\tanh(g u_k)$. "
            "The slope of $\\tanh$ is $1 - \\tanh^2$.",
        ],
        working="**(a)** The double sum gives $-\\frac12 \\sum_j (w_{kj} + w_{jk}) x_j$, which is "
        "$-\\sum_j w_{kj} x_j$ *if the weights are symmetric*. The thresholds give $\\theta_k$, "
        "and the cost gives $\\operatorname{artanh}(x_k)/g = u_k$. Together that is "
        "$-H_k + u_k = -du_k/dt$.\n\n"
        "**(b)** $dx_k/dt = g (1 - x_k^2) \\, du_k/dt$, so by the chain rule "
        "$dL/dt = -\\sum_k g (1 - x_k^2) (du_k/dt)^2$. Since $|x_k| < 1$, no term of the sum is "
        "negative. So $L$ falls, unless every $du_k/dt$ is zero and the net is at rest.\n\n"
        "**(c)** Only symmetry. The neurons all move at once, and (a) holds with any diagonal.",
    )
)

lab.add(
    Question(
        id="8.a",
        title="A long step",
        prompt="To save work, we take Euler steps of $\\Delta t = 1$, with a high gain. Our two "
        "neurons, which excite each other, start at $u = (1, -0.5)$. What happens?",
        options={
            "a": (
                "They settle as before, in fewer steps.",
                "The proof is about smooth motion. A long step can pass a minimum and land on "
                "the other side.",
            ),
            "b": (
                "The potentials grow without limit.",
                "With this step each new potential equals its field, which lies between −1 and 1.",
            ),
            "c": (
                "They swap signs for ever.",
                "With Δt = 1 the step is u ← H for all neurons at once. That is the synchronous "
                "update of lab 2, with its limit cycle.",
            ),
        },
        answer="c",
        hints=[
            "Put Δt = 1 into the formula for a step, and simplify.",
            "At high gain the outputs are about ±1. Which working mode of lab 2 is left?",
        ],
    )
)

lab.add(
    Question(
        id="8.b",
        title="Low gain",
        prompt="We turn the gain down to 0.5, and go back to short steps. Where do the two "
        "neurons come to rest?",
        options={
            "a": (
                "Near (+1, +1) or (−1, −1) as before, but later.",
                "The gain does more than set the pace. It changes the energy, and so the minima.",
            ),
            "b": (
                "At (0, 0), wherever they start.",
                "At rest, each output is the tanh of half the other's. A signal shrinks on each "
                "trip round the loop, so only zero can last.",
            ),
            "c": (
                "Nowhere: they go round in a cycle.",
                "The weights are symmetric, so at any gain the energy falls until they rest.",
            ),
        },
        answer="b",
        hints=[
            "At rest each potential equals its field: u₀ = x₁ and u₁ = x₀.",
            "Suppose that x₁ = 0.8. About how large is x₀ = tanh(0.5 x₁)? And then x₁?",
        ],
    )
)

lab.add(
    Numeric(
        id="8.5",
        title="The critical gain",
        name="critical_gain",
        answer=1 / 6,
        tolerance=0.005,
        hints=[
            "Suppose that all four potentials have the same small value u. Each output is about "
            "g u. What is each field?",
            "A neuron hears three others. The potentials grow if the field is larger than u.",
        ],
        working="Each neuron hears three others, so its field is $3 \\cdot 2 \\cdot g u$, and "
        "$du/dt = (6g - 1) u$. The potentials grow if $g > 1/6$. In other words $\\mu = 6$, with "
        "the eigenvector $(1, 1, 1, 1)$.",
        mistakes=[
            (
                Mistake(
                    "That is the eigenvalue",
                    "Stronger weights need less gain, not more.",
                    id="eigenvalue",
                ),
                6,
            ),
            (
                Mistake(
                    "Only one weight is counted",
                    "Each neuron hears all the others.",
                    id="one-weight-counted",
                ),
                1 / 2,
            ),
            (
                Mistake(
                    "A neuron hears itself",
                    "The diagonal is zero: it hears only three.",
                    id="neuron-hears-itself",
                ),
                1 / 8,
            ),
        ],
    )
)


@cache
def basin(gain: float, theta: float, other: float = 0, low: float = -1, time: float = 20) -> float:
    """The basin's area, from an even lattice of starts and the midpoint method."""
    k = np.arange(987)
    u = low + (1 - low) * (np.array([k, k * 610 % 987]) + 0.5) / 987
    net = np.array([[0, 1], [1, 0]]), np.array([[theta], [other]]), gain
    for _ in range(round(time / 0.1)):
        u = u + 0.1 * du_dt(*net, u + 0.05 * du_dt(*net, u))
    return float(np.mean((u > 0).all(axis=0)))


OTHER_BASIN = Mistake(
    "That is the other basin",
    "Count the runs that end with positive outputs. A positive threshold is subtracted from the "
    "local field, so it makes this basin the smaller one.",
    id="other-basin",
)
BOTH_THRESHOLDS = Mistake(
    "Both neurons have the threshold", "The thresholds are `[theta, 0]`.", id="both-thresholds"
)
POSITIVE_STARTS = Mistake(
    "All the starts are positive",
    "`rng.random` draws from 0 to 1. Use `rng.uniform(-1, 1, ...)`.",
    id="positive-starts",
)
TOO_SOON = Mistake(
    "The runs stop too soon",
    "A path may linger at positive outputs and then leave. Run for a time of 30, which is "
    "`dt` times the number of steps.",
    id="too-soon",
)
NOT_A_FRACTION = Mistake(
    "That is not a fraction",
    "Divide the count by the number of starts, to get a number from 0 to 1.",
    id="not-a-fraction",
)


@lab.experiment(
    id="8.10",
    title="How does a basin vanish?",
    cases=lambda rng: [
        (2, 0.3, 700, 1),
        (10, 0.7, 700, 2),
        (2, 0.6, 700, 3),
        (1.05, 0, 100, 4),  # the outputs stay small
        (2, -0.6, 50, 5),
    ],
    truth=lambda gain, theta, starts, seed: basin(gain, theta),
    margin=lambda gain, theta, starts, seed: 2.5 / starts**0.5,  # at least 5 standard errors
    instead_of=[],
    hints=[
        "The weights are `[[0, 1], [1, 0]]` and the thresholds `[theta, 0]`. "
        "`rng.uniform(-1, 1, (starts, 2))` gives one start in each row.",
        "`net.drift(u, time=30)` runs all the rows at once. An output has the sign of its "
        "potential, so count the rows that end with both entries above 0.",
    ],
    working="The basin shrinks steadily, and then vanishes while it is still large. Between the "
    "two minima lies a saddle, like a mountain pass, and the border of the basins runs through "
    "it. As $\\theta_0$ rises, the saddle and the higher minimum move towards each other. At gain "
    "2 they meet near $\\theta_0 = 0.49$, and both disappear: a *saddle-node bifurcation*. Every "
    "start that used to end there now slows down at that spot, and goes on to the other minimum. "
    "Just past that value, a short run ends before it has left, which makes the drop look smooth.",
    mistakes=[
        (OTHER_BASIN, lambda gain, theta, *_: 1 - basin(gain, theta)),
        (THRESHOLD_LEFT_OUT, lambda *_: 0.5),
        (BOTH_THRESHOLDS, lambda gain, theta, *_: basin(gain, theta, theta)),
        (POSITIVE_STARTS, lambda gain, theta, *_: basin(gain, theta, low=0)),
        *[(TOO_SOON, lambda g, theta, *_, t=t: basin(g, theta, time=t)) for t in (1.5, 3)],
        (NOT_A_FRACTION, lambda gain, theta, starts, seed: starts * basin(gain, theta)),
    ],
)
def basin_fraction(gain: float, theta: float, starts: int, seed: int) -> float:
    """The fraction of `starts` random starts that come to rest with both outputs positive.

    The two neurons are joined by weights of 1, and their thresholds are `theta` and 0.
    Each starting potential is uniform from -1 to 1.
    """
    net = hn.ContinuousNetwork([[0, 1], [1, 0]], [theta, 0], gain)
    u = np.random.default_rng(seed).uniform(-1, 1, (starts, 2))
    ends = net.output(net.drift(u, time=30, dt=0.1))
    return float(np.mean((ends > 0).all(axis=1)))


def maps(rng: np.random.Generator) -> Iterator[np.ndarray]:
    for n in [3, 4, 4, 5, 5, 5, 6, 6, 7, 10]:
        yield distances(rng.random((n, 2))).round(2)


NO_WAY_HOME = Mistake(
    "The way home is left out",
    "A tour is a round trip: the first stop follows the last.",
    id="no-way-home",
)


@lab.retired
def tour_length(tour: np.ndarray, d: np.ndarray) -> float:
    """The length of the round trip. d[a, b] is the distance from city a to city b."""
    return d[tour, np.roll(tour, -1)].sum()


def tables(rng: np.random.Generator) -> Iterator[tuple]:
    """Valid tables, and each way of spoiling one."""
    for n in [3, 4, 5, 10]:
        valid = np.eye(n)[:, np.roll(np.arange(n), 1)]
        twice, extra, faint = valid.copy(), valid.copy(), valid.copy()
        twice[:, 0], extra[0, 0], faint[:, 0] = valid[:, 1], 1, 0.4 * valid[:, 0]
        yield (valid,)
        for table in (valid, np.eye(n)[rng.permutation(n)], twice, twice.T, extra, faint):
            yield ((0.8 * table + 0.15 * rng.random((n, n))).round(2),)
    yield (np.array([[0.9, 0.8, 0], [0, 0.7, 0], [0, 0, 0.1]]),)  # rows and columns both spoilt
    yield (np.array([[0.9, 0.8, 0], [0, 0.1, 0], [0, 0.7, 0]]),)
    yield (np.diag([0.9, 0.5, 0.9]),)
    yield (np.diag([0.9, 0.501, 0.9]),)
    yield (np.where(np.eye(3)[[1, 2, 0]], 0.6, 0.499),)
    yield (np.zeros((3, 3)),)
    # A neuron too many, too few or moved, in each row and each column. The diagonal stays the
    # brightest in one direction or both, and a move keeps the number that are on.
    for n in [3, 5]:
        for city in range(n):
            for own, neighbour in [(0.9, 0.7), (0.4, 0.1), (0.4, 0.7)]:
                table = 0.9 * np.eye(n)
                table[city, [city, city - 1]] = own, neighbour
                yield (table.T if city % 2 else table,)
    yield (np.array([[0.9, 0.7, 0], [0, 0.8, 0], [0, 0, 0.4]]),)
    for on in combinations(range(9), 3):  # every way to have the right number on
        yield (np.bincount(on, [0.9] * 3, 9).reshape(3, 3),)


def reader(accepts: Function, axis: int = 0) -> Function:
    return lambda table: table.argmax(axis) if accepts(table > 0.5) else None


def counter(axis: int) -> Function:
    """Counts the neurons that are on, and asks only that the brightest are all different."""
    return lambda v: v.argmax(0) if (v > 0.5).sum() == len(v) == len(set(v.argmax(axis))) else None


def one_each(on: np.ndarray, *axes: int) -> bool:
    return all((on.sum(axis) == 1).all() for axis in axes)


REPAIRED = Mistake(
    "A spoilt table is read as a tour",
    "Every column has a largest entry, even if no neuron in it is on, or two are. "
    "Test the table before you read it.",
    id="repaired",
)
ONE_DIRECTION = Mistake(
    "Only the rows or only the columns are tested",
    "Each city needs exactly one stop, and each stop exactly one city. Neither implies the other.",
    id="rows-or-columns",
)
ONLY_COUNTED = Mistake(
    "Only the total is tested",
    "The right number of neurons may be on, with two in one row.",
    id="only-counted",
)
EITHER = Mistake(
    "Good rows or good columns are taken to be enough", "A tour needs both.", id="either"
)
EMPTY_ALLOWED = Mistake(
    "An empty row or column is let through",
    "Each needs exactly one neuron on, not at most one.",
    id="empty-allowed",
)
HALF_IS_ON = Mistake(
    "Exactly 0.5 counts as on", "A neuron is on only if it is above 0.5.", id="half-is-on"
)
STOPS_OF_CITIES = Mistake(
    "That is the stop of each city",
    "A tour lists the city of each stop: read column by column.",
    id="stops-of-cities",
)
NOT_ROUNDED = Mistake(
    "Outputs are taken to be exactly 0 or 1",
    "A graded neuron may end at 0.9. Decide which neurons are on, and count those.",
    id="not-rounded",
)


@lab.coding(
    id="8.7",
    title="Read a table",
    cases=tables,
    instead_of=["valid_tours"],
    hints=[
        "`on = table > 0.5` marks the neurons that are on. `on.sum(axis=0)` counts them in each "
        "column, and `on.sum(axis=1)` in each row.",
        "If all those counts are 1, `argmax` along the right axis finds the city in each column.",
    ],
    working="Both counts are needed: a table can have one city at every stop, and still visit "
    "a city twice. `argmax(axis=0)` gives the row of the neuron that is on in each column.",
    mistakes=[
        (REPAIRED, reader(lambda on: True)),
        (REPAIRED, reader(lambda on: on.any(0).all() and on.any(1).all())),
        (REPAIRED, lambda v: v.argmax(0) if len(set(v.argmax(0))) == len(v) else None),
        (ONE_DIRECTION, reader(lambda on: one_each(on, 0))),
        (ONE_DIRECTION, reader(lambda on: one_each(on, 1))),
        (ONLY_COUNTED, reader(lambda on: on.sum() == len(on))),
        (ONLY_COUNTED, counter(0)),
        (ONLY_COUNTED, counter(1)),
        (EITHER, reader(lambda on: one_each(on, 0) or one_each(on, 1))),
        (EMPTY_ALLOWED, reader(lambda on: max(*on.sum(0), *on.sum(1)) <= 1)),
        (HALF_IS_ON, lambda v: v.argmax(0) if one_each(v >= 0.5, 0, 1) else None),
        (STOPS_OF_CITIES, reader(lambda on: one_each(on, 0, 1), axis=1)),
        (NOT_ROUNDED, lambda v: v.argmax(0) if one_each(v, 0, 1) else None),
    ],
)
def read_tour(table: np.ndarray) -> np.ndarray | None:
    """The city at each stop, or None if the table is not a valid tour."""
    on = table > 0.5
    if np.all(on.sum(axis=0) == 1) and np.all(on.sum(axis=1) == 1):
        return on.argmax(axis=0)
    return None


lab.add(
    Numeric(
        id="8.8",
        title="The price of a clash",
        name="energy_change",
        answer=500 + 500 + 100 * (4**2 - 5**2),
        hints=[
            "The new neuron makes one pair in its row and one in its column. Each sum meets a "
            "pair twice, which cancels the ½.",
            "The count goes from 10 to 11. Work out the C term for each, with n′ = 15.",
        ],
        working="The clash in the row costs $A = 500$, and that in the column $B = 500$. The "
        "count term falls from $100 \\cdot 5^2$ to $100 \\cdot 4^2$, by 900. So breaking both "
        "rules costs only $1000 - 900 = 100$.",
        mistakes=[
            (
                Mistake(
                    "The count term is left out",
                    "It changes too: 11 is nearer to 15.",
                    id="count-term-left-out",
                ),
                1000,
            ),
            (
                Mistake(
                    "The target is 15", "The count term aims at n′ = 15, not 10.", id="target-15"
                ),
                1100,
            ),
            (
                Mistake(
                    "Half the clashes are counted",
                    "There is one in the row and one in the column, and the sums meet each twice.",
                    id="half-clashes-counted",
                ),
                -400,
            ),
            (
                Mistake(
                    "The ½ of C is left out",
                    "The count term has C/2 = 100 in front.",
                    id="c-left-out",
                ),
                -800,
            ),
            (
                Mistake(
                    "The count term is taken to rise",
                    "It falls: 11 is nearer to 15.",
                    id="count-term-rises",
                ),
                1900,
            ),
            (
                Mistake(
                    "That is the new total",
                    "The count term was not 0 before the change.",
                    id="new-total",
                ),
                2600,
            ),
        ],
    )
)


def grey_tables(rng: np.random.Generator) -> Iterator[tuple]:
    for d in maps(rng):
        yield rng.choice([0, 0.25, 0.5, 1], d.shape), d, rng.choice([0.5, 2])
    yield rng.random(d.shape).round(3), d, 0.0
    yield rng.random((3, 3)).round(3), d[:3, :3], 1.0
    yield rng.random((12, 12)).round(3), distances(300 * rng.random((12, 2))), 120.125


def energy_with(
    rules: float = 0.5, columns: float = 1, legs: float = 0.5, push: float = 0.5
) -> Any:
    """The improved energy with other factors in front of its terms."""

    def wrong(v: np.ndarray, d: np.ndarray, p: float) -> float:
        broken = np.sum((v.sum(1) - 1) ** 2) + columns * np.sum((v.sum(0) - 1) ** 2)
        travelled = np.sum(v * (d @ np.roll(v, -1, axis=1)))
        return rules * broken + legs * travelled + push * p * np.sum(v * (1 - v))

    return wrong


def with_length(length: Function) -> Function:
    return lambda v, d, p: energy_with(legs=0)(v, d, p) + length(v, d) / 2


LOST_HALF = Mistake("A ½ is missing", "Each of the four terms has a ½ in front.", id="lost-half")
NO_COLUMNS = Mistake(
    "The columns are left out", "Rows and columns each have a term of their own.", id="no-columns"
)
NO_PUSH = Mistake(
    "The push is left out", "It is zero for a table of 0s and 1s, but not between.", id="no-push"
)
PUSH_OF_ONE = Mistake(
    "The strength of the push is not used", "The last term is multiplied by p.", id="push-of-one"
)
NO_LENGTH = Mistake(
    "The length is left out", "The third term is half of the triple sum ℓ(V).", id="no-length"
)
TOUR_READ = Mistake(
    "The length is that of one tour",
    "A grey table is no single tour. In ℓ(V) every possible leg counts, by the product of its "
    "two outputs.",
    id="tour-read",
)
CITY_FOR_STOP = Mistake(
    "Cities and stops are swapped", "A row is a city, and a column is a stop.", id="city-for-stop"
)
FLAT_ROLL = Mistake(
    "The table is rolled as one long row",
    "Without an axis, `np.roll` carries the end of each row over into the next city's.",
    id="flat-roll",
)
ROLLED_CITIES = Mistake(
    "The cities are shifted, not the stops",
    "The next stop is the next column, along axis 1.",
    id="rolled-cities",
)


@lab.coding(
    id="8.9",
    title="A better energy",
    cases=grey_tables,
    instead_of=["net_improved", "energy"],
    hints=[
        "Work out the four terms one by one. `table.sum(axis=1)` holds the row sums.",
        "The legs from stop `i` to the next add up to `table[:, i] @ d @ table[:, (i + 1) % n]`.",
    ],
    working="Column $i$ says who is at stop $i$, so the legs between two stops are a column, "
    "times `d`, times the next column. The index −1 supplies the way home.",
    mistakes=[
        (LOST_HALF, energy_with(rules=1)),
        (LOST_HALF, energy_with(legs=1)),
        (LOST_HALF, energy_with(push=1)),
        (LOST_HALF, energy_with(rules=1, legs=1, push=1)),
        (NO_COLUMNS, energy_with(columns=0)),
        (NO_PUSH, energy_with(push=0)),
        (PUSH_OF_ONE, lambda v, d, p: energy_with()(v, d, 1)),
        (NO_LENGTH, energy_with(legs=0)),
        (TOUR_READ, with_length(lambda v, d: tour_length(v.argmax(0), d))),
        (CITY_FOR_STOP, lambda v, d, p: energy_with()(v.T, d, p)),
        (FLAT_ROLL, with_length(lambda v, d: np.sum(v * (d @ np.roll(v, -1))))),
        (NO_WAY_HOME, lambda v, d, p: energy_with()(v, d, p) - v[:, -1] @ d @ v[:, 0] / 2),
        (ROLLED_CITIES, with_length(lambda v, d: np.sum(v * (d @ np.roll(v, -1, 0))))),
    ],
)
def table_energy(table: np.ndarray, d: np.ndarray, push: float) -> float:
    """The improved energy of a table, whose entries lie between 0 and 1."""
    rows = np.sum((table.sum(axis=1) - 1) ** 2)
    columns = np.sum((table.sum(axis=0) - 1) ** 2)
    length = sum(table[:, i - 1] @ d @ table[:, i] for i in range(len(d)))
    return (rows + columns + length + push * np.sum(table * (1 - table))) / 2


lab.add(
    Question(
        id="8.c",
        title="When to push",
        prompt="The push makes every neuron choose 0 or 1. What if we apply it at full strength "
        "from the very start, and not late?",
        options={
            "a": (
                "The same tours come out, sooner.",
                "Tours have the same energies with any push. But the push changes the energy "
                "between them, and so the minimum that the net ends in.",
            ),
            "b": (
                "The tours are valid, but longer.",
                "The row and column terms still enforce the rules. But the neurons commit "
                "themselves before the distances can act, so the first noise decides.",
            ),
            "c": (
                "Most tables are invalid.",
                "The push does not weaken the rules: an empty or crowded row costs what it did.",
            ),
        },
        answer="b",
        hints=[
            "The push makes any small lead of one neuron over another grow.",
            "At the very start, what are those leads made of?",
        ],
    )
)
