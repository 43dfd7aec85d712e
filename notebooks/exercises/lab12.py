"""Lab 12: from unlearning to Boltzmann machines."""

import numpy as np

import hopnet as hn
from hopnet.course.exercise import Exercise, Function, Lab, Numeric, Question
from hopnet.course.mistakes import (
    DIAGONAL_LEFT_IN,
    ENERGY_SIGN,
    MISSING_HALF,
    OVERWRITTEN,
    ROWS_AND_COLUMNS,
    Mistake,
)

from .lab7 import (
    DRAW_BACKWARDS,
    MEAN_FOR_PROBABILITY,
    MISSING_TWO,
    NOT_NORMALISED,
    RESTARTED,
)

lab = Lab()

DREAMS_LEARNED = Mistake(
    "The dreams are strengthened",
    "Adding an outer product lowers the energy of its state. Unlearning must raise it.",
    id="dreams-learned",
)
DREAMS_AVERAGED = Mistake(
    "The dreams are averaged",
    "Each dream takes away its own outer product, times the rate. Two dreams do twice as much.",
    id="dreams-averaged",
)
NO_RATE = Mistake(
    "The learning rate is left out", "It scales the whole change of the weights.", id="no-rate"
)
ONLY_THE_CHANGE = Mistake(
    "That is only the change", "Return the new weights: W with the change made.", id="only-change"
)
NO_Z = Mistake(
    "Z is left out",
    "A low energy is not yet a high probability. That depends on all the other states too.",
    id="no-z",
)
Z_OVER_DATA = Mistake(
    "Z is summed over the data",
    "The net can be in any state, and Z must count those that are not in the data too.",
    id="z-over-data",
)
NOT_AVERAGED = Mistake(
    "A sum is not divided by its own number of rows",
    "We want means. Divide a sum over the rows of an array by the number of rows in that array.",
    id="not-averaged",
)
LOG_OF_MEAN = Mistake(
    "The logarithm comes after the mean",
    "Take the logarithm of each pattern's probability first. Otherwise one likely pattern "
    "could make up for an impossible one.",
    id="log-of-mean",
)
NO_LOG = Mistake(
    "The logarithm is left out", "We want the mean of ln p, which is negative.", id="no-log"
)
PHASES_SWAPPED = Mistake(
    "The two phases are swapped",
    "The data are learned, with a plus sign. The net's own states are unlearned, with a minus.",
    id="phases-swapped",
)
HEBB_ALONE = Mistake(
    "The negative phase is missing",
    "That is Hebb's rule on the data. Take away the same mean over the net's own states.",
    id="hebb-alone",
)
STATES_ALIKE = Mistake(
    "All states count equally",
    "In the net's own mean, each state counts in proportion to its probability.",
    id="states-alike",
)
FRACTION_FOR_MEAN = Mistake(
    "The fraction that agree, in place of the mean product",
    "A pair that disagrees has the product −1, not 0.",
    id="fraction-for-mean",
)
HIDDEN_NOT_DRAWN = Mistake(
    "The hidden neurons are not drawn",
    "In a sweep each hidden neuron must be −1 or +1, by chance. Passing on its mean state gives "
    "another distribution.",
    id="hidden-not-drawn",
)
HIDDEN_ZERO_ONE = Mistake(
    "The hidden neurons are 0 or 1",
    "A comparison gives False or True, which count as 0 and 1. Turn them into −1 and +1.",
    id="hidden-zero-one",
)
HALF_A_SWEEP = Mistake(
    "These are the hidden states",
    "Half of the sweep is left: draw the visible neurons from these.",
    id="half-a-sweep",
)
NO_NOISE = Mistake(
    "The neurons are cold",
    "The sign of the local field is the likelier state. At temperature 1 the other has a chance "
    "too.",
    id="no-noise",
)
WRONG_MEAN = Mistake(
    "That is not a hidden neuron's mean state",
    "The mean state is tanh H: not H, nor its sign, nor the firing probability.",
    id="wrong-mean",
)
SWEEPS_MISCOUNTED = Mistake(
    "One sweep too many or too few",
    "A sweep draws the hidden layer and then the visible one. After 0 sweeps the overlap is 1.",
    id="sweeps-miscounted",
)
SIZE_OF_OVERLAP = Mistake(
    "The overlap's sign is dropped",
    "A chain that has crossed to the inverse has forgotten its start, and must count as −1.",
    id="size-of-overlap",
)
RANDOM_START = Mistake(
    "The chains do not start with all neurons at +1",
    "From random states the mean is 0 at once, and there is nothing to forget.",
    id="random-start",
)


def signs(rng: np.random.Generator, count: int, size: int) -> np.ndarray:
    return rng.choice([-1, 1], (count, size))


def symmetric(rng: np.random.Generator, size: int, unit: float) -> np.ndarray:
    upper = np.triu(rng.choice([-3.0, -2, -1, 1, 2, 3], (size, size)), 1) * unit
    return upper + upper.T


def nights(rng: np.random.Generator) -> list[tuple]:
    sizes = [(1, 2, 1, 0.5), (2, 3, 0.5, 0.1), (3, 3, 1, 0.25), (3, 4, 0.5, 2), (7, 5, 0.1, 0.003)]
    sizes += [(4, 6, 0.017, 0.01), (150, 4, 60, 25)]
    return [(symmetric(rng, n, unit), signs(rng, count, n), rate) for count, n, unit, rate in sizes]


def weakened(W: np.ndarray, dreams: np.ndarray, rate: float) -> np.ndarray:
    return (W - rate * dreams.T @ dreams) * (1 - np.eye(len(W)))


@lab.coding(
    id="12.1",
    title="Unlearn",
    cases=nights,
    instead_of=[],
    hints=[
        "For one dream `d`, the change is `rate * np.outer(d, d)`, and it is taken away.",
        "`dreams.T @ dreams` adds up the outer products of all the rows. "
        "`np.fill_diagonal(new, 0)` clears a diagonal, in place.",
    ],
    working="It is Hebb's rule with a minus sign. `W - ...` makes a new array, so clearing its "
    "diagonal leaves the caller's weights alone.",
    mistakes=[
        (DREAMS_LEARNED, lambda W, d, rate: weakened(W, d, -rate)),
        (DIAGONAL_LEFT_IN, lambda W, d, rate: W - rate * d.T @ d),
        (DREAMS_AVERAGED, lambda W, d, rate: weakened(W, d, rate / len(d))),
        (NO_RATE, lambda W, d, rate: weakened(W, d, 1)),
        (OVERWRITTEN, lambda W, d, rate: weakened(W, d[-1:], rate)),
        (ONLY_THE_CHANGE, lambda W, d, rate: weakened(0 * W, d, rate)),
    ],
)
def unlearn(W: np.ndarray, dreams: np.ndarray, rate: float) -> np.ndarray:
    """New weights: W minus `rate` times the outer product of each row of `dreams` with itself.

    The diagonal is zero. W itself is not changed.
    """
    new = W - rate * (dreams.T @ dreams)
    np.fill_diagonal(new, 0)
    return new


lab.add(
    Question(
        id="12.a",
        title="A very long night",
        prompt="The net goes on dreaming and unlearning, thousands of times, and never sees the "
        "patterns again. What happens to the number of stable patterns?",
        options={
            "a": (
                "It falls from the start.",
                "At first nearly every dream is a spurious state. Weakening those removes "
                "crosstalk faster than it removes the patterns.",
            ),
            "b": (
                "It rises, and stays high.",
                "Nothing tells the net that a dream is a real memory. It unlearns whatever it "
                "finds, and the rule never stops.",
            ),
            "c": (
                "It rises, and later falls.",
                "The rule weakens whatever is strongest. That evens out the crosstalk, but every "
                "dream also takes a little from the patterns, and nothing puts it back.",
            ),
        },
        answer="c",
        hints=[
            "Where do runs from random states end in an overloaded net?",
            "Does the rule treat a stored pattern differently from a spurious state?",
        ],
    )
)


def small_nets(rng: np.random.Generator) -> list[tuple]:
    sizes = [(1, 2, 0.5), (3, 2, 0.25), (2, 3, 0.5), (3, 3, 0.1), (5, 4, 0.25), (9, 5, 0.137)]
    sizes += [(4, 4, 1), (20, 6, 0.05), (6, 6, 2.5), (3, 4, 20), (130, 3, 0.2), (600, 4, 0.3)]
    chain = np.eye(3, k=1) + np.eye(3, k=-1), np.ones((1, 3), int)  # one weight is 0
    return [chain, *((symmetric(rng, n, unit), signs(rng, count, n)) for count, n, unit in sizes)]


def terms(W: np.ndarray, x: np.ndarray | None = None) -> np.ndarray:
    """e^(−E) for each row of x, or for every state."""
    return np.exp(-hn.Network(W).energy(hn.all_states(len(W)) if x is None else x))


def mean_log(W: np.ndarray, x: np.ndarray) -> float:
    return np.log(terms(W, x)).mean() - np.log(terms(W).sum())


@lab.coding(
    id="12.2",
    title="The log-likelihood",
    cases=small_nets,
    instead_of=[],
    hints=[
        "With `net = hn.Network(W)`, `net.energy(patterns)` gives an energy for each row.",
        "$Z$ is the sum of $e^{-E}$ over `hn.all_states(len(W))`, not over the patterns.",
        "$\\ln p(x) = -E(x) - \\ln Z$. Take its mean over the patterns. `np.log` is $\\ln$.",
    ],
    working="The first term looks only at the data. The second looks at all $2^N$ states, and it "
    "is the reason why this function cannot be used on a large net.",
    mistakes=[
        (NO_Z, lambda W, x: np.log(terms(W, x)).mean()),
        (Z_OVER_DATA, lambda W, x: np.log(terms(W, x) / terms(W, x).sum()).mean()),
        (NOT_AVERAGED, lambda W, x: mean_log(W, x) * len(x)),
        (LOG_OF_MEAN, lambda W, x: np.log(terms(W, x).mean() / terms(W).sum())),
        (NO_LOG, lambda W, x: terms(W, x).mean() / terms(W).sum()),
        (ENERGY_SIGN, lambda W, x: mean_log(-W, x)),
        (MISSING_HALF, lambda W, x: mean_log(2 * W, x)),
    ],
)
def log_likelihood(W: np.ndarray, patterns: np.ndarray) -> float:
    """The mean of ln p(x) over the rows of `patterns`, at T = 1 and with no thresholds.

    W is symmetric with a zero diagonal, and small enough that no exponential overflows.
    """
    net = hn.Network(W)
    Z = np.exp(-net.energy(hn.all_states(len(W)))).sum()
    return np.mean(-net.energy(patterns)) - np.log(Z)


lab.add(
    Numeric(
        id="12.3",
        title="A gradient by hand",
        name="slope",
        answer=0.338,
        tolerance=0.005,
        hints=[
            "The product $x_0 x_1$ is +1 when the two agree, and −1 when they do not.",
            "The net has two states with $E = -0.5$, in which the neurons agree, and two with "
            "$E = +0.5$. Weight each product by $e^{-E}/Z$.",
        ],
        working="The data give $0.9 - 0.1 = 0.8$. The net gives $(2e^{0.5} - 2e^{-0.5}) / "
        "(2e^{0.5} + 2e^{-0.5}) = \\tanh 0.5 = 0.462$. The difference is 0.338, so the weight "
        "must grow. It stops where $\\tanh w_{01} = 0.8$, at 1.10.",
        mistakes=[
            (PHASES_SWAPPED, -0.338),
            (HEBB_ALONE, 0.8),
            (FRACTION_FOR_MEAN, 0.438),
            (FRACTION_FOR_MEAN, 0.169),
            (MISSING_HALF, 0.038),
            (ENERGY_SIGN, 1.262),
        ],
    )
)

lab.add(
    Exercise(
        id="12.4",
        title="Where the two terms come from",
        hints=[
            "(a) The pair appears twice in the energy, as $w_{ij}$ and $w_{ji}$, which cancels "
            "the ½. So $\\partial(-E)/\\partial w_{ij} = x_i x_j$.",
            "(a) The derivative of $\\ln Z$ is that of $Z$, divided by $Z$. Look for $p(x)$ in "
            "the result. (b) How large can $\\tanh w_{01}$ be?",
        ],
        working="**(a)** $L = \\langle -E \\rangle_\\text{data} - \\ln Z$, and "
        "$\\partial(-E)/\\partial w_{ij} = x_i x_j$. So the first term gives "
        "$\\langle x_i x_j \\rangle_\\text{data}$. The second gives\n\n"
        "$$\\frac{\\partial \\ln Z}{\\partial w_{ij}} = \\frac1Z \\sum_x x_i x_j \\, e^{-E(x)} = "
        "\\sum_x p(x) \\, x_i x_j = \\langle x_i x_j \\rangle_\\text{model}.$$\n\n"
        "The unlearning comes entirely from $Z$.\n\n"
        "**(b)** The gradient is $1 - \\tanh w_{01}$, which is positive for every weight. So the "
        "weight grows for ever, ever more slowly. A state that is never seen is best given "
        "probability 0, and that takes an infinite energy.",
    )
)


def pairs(x: np.ndarray) -> np.ndarray:
    return x.T @ x / len(x)


def own(W: np.ndarray) -> np.ndarray:
    """The net's own mean of x_i x_j, times Z."""
    states = hn.all_states(len(W))
    return states.T * terms(W) @ states


def slopes(W: np.ndarray, x: np.ndarray) -> np.ndarray:
    return pairs(x) - own(W) / terms(W).sum()


@lab.coding(
    id="12.5",
    title="The exact gradient",
    cases=small_nets,
    instead_of=[],
    hints=[
        "The data's term is `patterns.T @ patterns`, divided by the number of patterns.",
        "For the net's term, find the probability `p` of each of `hn.all_states(len(W))`. Then "
        "add up the outer products of the states, each times its probability.",
        "A loop will do. Without one, `(states.T * p) @ states` is that sum.",
    ],
    working="Both terms are Hebb's rule: one on the patterns, and one on all the states, weighted "
    "by their probabilities. Both have 1 on the diagonal, so the difference has 0 there.",
    mistakes=[
        (PHASES_SWAPPED, lambda W, x: -slopes(W, x)),
        (HEBB_ALONE, lambda W, x: pairs(x)),
        (STATES_ALIKE, lambda W, x: slopes(0 * W, x)),
        (NOT_NORMALISED, lambda W, x: pairs(x) - own(W)),
        (NOT_AVERAGED, lambda W, x: x.T @ x - own(W) / terms(W).sum()),
        (ENERGY_SIGN, lambda W, x: slopes(-W, x)),
        (MISSING_HALF, lambda W, x: slopes(2 * W, x)),
    ],
)
def gradient(W: np.ndarray, patterns: np.ndarray) -> np.ndarray:
    """The matrix of the mean x_i x_j over the patterns, minus its mean in the net at T = 1."""
    states = hn.all_states(len(W))
    factors = np.exp(-hn.Network(W).energy(states))  # divided by their sum Z, these are p(x)
    return patterns.T @ patterns / len(patterns) - (states.T * factors) @ states / factors.sum()


lab.add(
    Question(
        id="12.b",
        title="Learning parity",
        prompt="We train a net of four neurons on these 8 patterns, with the exact gradient, for "
        "as long as we like. How much of its probability will it put on them?",
        options={
            "a": (
                "Nearly all.",
                "The gradient finds the best weights, but the best may be poor. It sees the data "
                "only through the means of pairs.",
            ),
            "b": (
                "One half, as with no weights at all.",
                "Every pair agrees in 4 patterns and disagrees in 4. A net with zero weights "
                "matches that already, and it makes all 16 states equally likely.",
            ),
            "c": (
                "It depends on the starting weights.",
                "With no hidden neurons the log-likelihood has only one peak. Small steps lead "
                "to the same distribution from every start.",
            ),
        },
        answer="b",
        hints=[
            "Choose two of the neurons. In how many of the 8 patterns do they agree?",
            "For which weights is the gradient zero?",
        ],
    )
)


def machines(rng: np.random.Generator) -> list[tuple]:
    """Some are square, where W can be used the wrong way round with no error."""
    shapes = [(1, 2, 1), (1, 3, 2), (2, 3, 2), (2, 2, 3), (3, 4, 2), (4, 3, 3), (5, 4, 4)]
    cases = []
    for count, n, m in [*shapes, (9, 5, 3), (30, 4, 4), (60, 6, 5), (200, 5, 7)]:
        W = rng.choice([-7, -4, -2, -1, 1, 3, 5, 6], (n, m)) / 10
        W = W if count < 30 else W * rng.uniform(0.5, 1.5, (n, m))
        draws = [rng.integers(1, 50, (count, size)) / 50 - 0.01 for size in (m, n)]
        cases.append((W, signs(rng, count, n), *draws))
    for h in 0.314, -0.777:  # draws just to either side of the firing probability
        near = np.round((1 + np.tanh(h)) / 2 + np.array([[-2e-4], [2e-4]] * 15), 5)
        for both in (near, 0 * near + 0.5), (0 * near + 0.01, near):
            cases.append((np.array([[h]]), np.ones((30, 1), int), *both))
    high = np.array([[0.55], [0.95]])
    cases.append((np.array([[400.0]]), np.ones((2, 1), int), high, high))  # e^(2H) overflows
    cases.append((np.array([[3.0], [-2]]), np.ones((2, 2), int), high, np.full((2, 2), 0.25)))
    return cases


def drawn(fields: np.ndarray, draws: np.ndarray) -> np.ndarray:
    return np.where(draws < (1 + np.tanh(fields)) / 2, 1, -1)


def sweep_with(hidden: Function, visible: Function | None = None) -> Function:
    """A sweep whose layers follow `rule(fields, draws)`."""
    return lambda W, x, u, v: (visible or hidden)(hidden(x @ W, u) @ W.T, v)


@lab.coding(
    id="12.6",
    title="A Gibbs sweep",
    cases=machines,
    instead_of=["gibbs", "fire"],
    hints=[
        "`x @ W` holds the local fields of the hidden neurons, with a row for each chain.",
        "`np.where(draws < (1 + np.tanh(fields)) / 2, 1, -1)` draws a whole layer.",
        "Call the hidden states `y`. The way back uses the same weights, transposed: `y @ W.T`.",
    ],
    working="No neuron feels another in its own layer. So drawing a layer at once is the same as "
    "drawing its neurons one by one, and lab 7's argument for the Boltzmann distribution holds.",
    mistakes=[
        (MISSING_TWO, sweep_with(lambda h, u: drawn(h / 2, u))),
        (DRAW_BACKWARDS, sweep_with(lambda h, u: -drawn(h, u))),
        (MEAN_FOR_PROBABILITY, sweep_with(lambda h, u: np.where(u < np.tanh(h), 1, -1))),
        (HIDDEN_NOT_DRAWN, sweep_with(lambda h, u: np.tanh(h), drawn)),
        (HIDDEN_ZERO_ONE, sweep_with(lambda h, u: (drawn(h, u) + 1) / 2, drawn)),
        (NO_NOISE, sweep_with(lambda h, u: np.where(h >= 0, 1, -1))),
        (HALF_A_SWEEP, lambda W, x, u, v: drawn(x @ W, u)),
        (ROWS_AND_COLUMNS, lambda W, x, u, v: drawn(drawn(x @ W, u) @ W, v)),
    ],
)
def gibbs_sweep(
    W: np.ndarray, x: np.ndarray, hidden_draws: np.ndarray, visible_draws: np.ndarray
) -> np.ndarray:
    """The visible states after drawing the hidden layer from x, and the visible one from that.

    W[i, j] joins visible i and hidden j. x and both arrays of draws have a row for each chain.
    A neuron becomes +1 if its draw is below its firing probability at T = 1, else -1.
    """
    y = np.where(hidden_draws < (1 + np.tanh(x @ W)) / 2, 1, -1)
    return np.where(visible_draws < (1 + np.tanh(y @ W.T)) / 2, 1, -1)


def lessons(rng: np.random.Generator) -> list[tuple]:
    shapes = [(2, 1, 1, 1), (3, 2, 2, 2), (3, 2, 3, 3), (2, 3, 2, 1), (3, 3, 4, 4), (4, 2, 3, 5)]
    shapes += [(4, 3, 6, 6), (5, 4, 7, 7), (5, 3, 8, 8), (6, 4, 200, 150)]
    cases = []
    for k, (n, m, shown, own) in enumerate(shapes):
        W = rng.choice([-7, -4, -2, -1, 1, 3, 5, 6], (n, m)) / (10 if k < 7 else 7)
        data, samples = signs(rng, shown, n), signs(rng, own, n)
        data[:, :2], samples[0, :2] = 1, (1, -1)  # so that the two phases differ
        cases.append((W, data, samples, [0.5, 0.1, 2, 0.013][k % 4]))
    strong = np.array([[120.0, 0.5], [-0.25, 1]])
    return [*cases, (strong, signs(rng, 130, 2), signs(rng, 140, 2), 150)]


def step_with(mean: Function) -> Function:
    """A step of learning that takes `mean(field)` for a hidden neuron's mean state."""
    return lambda W, x, s, rate: (
        W + rate * (x.T @ mean(x @ W) / len(x) - s.T @ mean(s @ W) / len(s))
    )


def phase(W: np.ndarray, x: np.ndarray) -> np.ndarray:
    return x.T @ np.tanh(x @ W)


right_step = step_with(np.tanh)


@lab.coding(
    id="12.7",
    title="Learn and unlearn",
    cases=lessons,
    instead_of=["boltzmann"],
    hints=[
        "`np.tanh(data @ W)` holds the mean hidden states, with a row for each pattern.",
        "`data.T @` that array adds up $x_i y_j$ over the rows, and has the shape of `W`. Divide "
        "by `len(data)`.",
        "Do the same for `samples`, which may have another number of rows, and subtract.",
    ],
    working="Each weight needs only the states of the two neurons that it joins, averaged in two "
    "phases. No error has to be passed back through the net.",
    mistakes=[
        (PHASES_SWAPPED, lambda W, x, s, rate: right_step(W, s, x, rate)),
        (HEBB_ALONE, lambda W, x, s, rate: right_step(W, x, 0 * s, rate)),
        (NO_RATE, lambda W, x, s, rate: right_step(W, x, s, 1)),
        (ONLY_THE_CHANGE, lambda W, *rest: right_step(W, *rest) - W),
        (NOT_AVERAGED, lambda W, x, s, rate: W + rate * (phase(W, x) - phase(W, s))),
        (NOT_AVERAGED, lambda W, x, s, rate: W + rate * (phase(W, x) - phase(W, s)) / len(x)),
        (WRONG_MEAN, step_with(lambda h: h)),
        (WRONG_MEAN, step_with(np.sign)),
        (WRONG_MEAN, step_with(lambda h: (1 + np.tanh(h)) / 2)),
    ],
)
def learn_step(W: np.ndarray, data: np.ndarray, samples: np.ndarray, rate: float) -> np.ndarray:
    """New weights, after learning the rows of `data` and unlearning the rows of `samples`.

    Both hold visible states, and their numbers of rows may differ. W itself is not changed.
    """
    positive = data.T @ np.tanh(data @ W) / len(data)
    negative = samples.T @ np.tanh(samples @ W) / len(samples)
    return W + rate * (positive - negative)


lab.add(
    Question(
        id="12.c",
        title="A machine that never dreams",
        prompt="We leave out the negative phase, and train on the 30 pictures with the positive "
        "phase alone. What happens to the log-likelihood?",
        options={
            "a": (
                "It reaches the same value, but more slowly.",
                "Learning stops when the two phases cancel. With one phase nothing cancels.",
            ),
            "b": (
                "It rises faster, since the energies of the pictures only fall.",
                "A probability depends on how an energy compares with all the others. If a few "
                "states fall fastest, the rest become less likely.",
            ),
            "c": (
                "It falls without limit.",
                "The weights grow for ever, which is like cooling the net. The few lowest states "
                "take all the probability, and the other pictures get almost none.",
            ),
        },
        answer="c",
        hints=[
            "What would make the weights stop growing?",
            "In lab 7, doubling the weights was the same as halving the temperature.",
        ],
    )
)


def exact_trace(weight: float, sweeps: int, read: Function = lambda overlaps: overlaps) -> float:
    """The mean overlap, from the chain's table of chances from each state to each other."""
    x, y = hn.all_states(4), hn.all_states(2)
    joint = np.exp(weight * np.outer(x.sum(axis=1), y.sum(axis=1)))
    moves = (joint / joint.sum(axis=1, keepdims=True)) @ (joint / joint.sum(axis=0)).T
    chances = np.linalg.matrix_power(moves, sweeps)[x.sum(axis=1).argmax()]
    return float(chances @ read(x.mean(axis=1)))


@lab.experiment(
    id="12.8",
    title="How soon does a chain forget its start?",
    cases=lambda rng: [
        (0.3, 1, 0),
        (0.3, 2, 1),
        (0.2, 1, 2),
        (0.5, 8, 3),
        (0.7, 15, 4),
        (0.3, 0, 5),
    ],
    truth=lambda weight, sweeps, seed: exact_trace(weight, sweeps),
    margin=lambda weight, sweeps, seed: 0.08,  # an overlap's variance is at most 1
    instead_of=[],
    hints=[
        "The weights are `np.full((4, 2), weight)`, and the chains start as `np.ones((4000, 4))`.",
        "Make one generator, before the loop. Give each sweep fresh draws: `rng.random((4000, 2))` "
        "and `rng.random((4000, 4))`.",
        "The start is all +1, so the mean overlap with it is just the mean of the final array.",
    ],
    working="The overlap falls by about the same factor in each sweep, and that factor comes very "
    "close to 1 as the weights grow. With weights of 0.3, five sweeps are enough to forget the "
    "start. With 0.9, forty are far too few: the chain must climb over a high energy barrier to "
    "reach the inverse state.\n\n"
    "Training makes weights grow. So late in training, CD's samples stay near the patterns where "
    "they began. The two phases then cancel even if some patterns have far too much probability, "
    "and nothing corrects it. That is one reason why the log-likelihood stopped rising.",
    mistakes=[
        (SWEEPS_MISCOUNTED, lambda w, k, seed: exact_trace(w, k + 1)),
        (SWEEPS_MISCOUNTED, lambda w, k, seed: exact_trace(w, max(k - 1, 0))),
        (SIZE_OF_OVERLAP, lambda w, k, seed: exact_trace(w, k, np.abs)),
        (RESTARTED, lambda w, k, seed: exact_trace(w, 1)),
        (MISSING_TWO, lambda w, k, seed: exact_trace(w / 2, k)),
        (RANDOM_START, lambda w, k, seed: 0.0),
        (NO_NOISE, lambda w, k, seed: 1.0),
    ],
)
def trace_of_start(weight: float, sweeps: int, seed: int) -> float:
    """The mean overlap of the visible state with its start, all +1, after `sweeps` Gibbs sweeps.

    The machine has 4 visible and 2 hidden neurons, and all 8 weights equal `weight`.
    Average over 4000 chains or more.
    """
    machine = hn.BoltzmannMachine(np.full((4, 2), weight))
    return machine.gibbs(np.ones((4000, 4)), sweeps, seed).mean()
