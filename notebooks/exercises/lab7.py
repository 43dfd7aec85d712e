"""Lab 7: temperature."""

from collections.abc import Callable
from math import comb

import numpy as np

import hopnet as hn
from hopnet.course.exercise import Exercise, Function, Lab, Numeric, Question
from hopnet.course.mistakes import (
    ALL_AT_ONCE,
    DIAGONAL_SKIPPED,
    INFINITY_OVER_INFINITY,
    OUT_OF_RANGE,
    ROWS_AND_COLUMNS,
    THRESHOLD_LEFT_OUT,
    THRESHOLD_SIGN,
    TIMES_TEMPERATURE,
    Mistake,
)

from .lab4 import NOT_DIVIDED, hollow

lab = Lab()

MISSING_TWO = Mistake(
    "The missing 2",
    "From −1 to +1 is a step of 2, so the two states differ in energy by twice the field. "
    "Books whose neurons are 0 or 1 have no 2 here.",
    id="missing-two",
)
OTHER_STATE = Mistake(
    "That is the probability of −1",
    "A positive field must make +1 the more likely state.",
    id="other-state",
)
MEAN_FOR_PROBABILITY = Mistake(
    "That is the mean state",
    "The mean state runs from −1 to +1. A probability runs from 0 to 1, and is ½ at zero field.",
    id="mean-for-probability",
)
TWO_IN_TANH = Mistake(
    "A 2 inside the tanh", "The 2 is in the form with e, and only there.", id="two-in-tanh"
)
BRACKETS = Mistake(
    "A pair of brackets is missing",
    "Python divides before it adds. A sum above or below a fraction's bar needs brackets.",
    id="brackets",
)
NO_TEMPERATURE = Mistake(
    "The temperature is left out", "The result must depend on T.", id="no-temperature"
)
DRAW_BACKWARDS = Mistake(
    "The draw is compared the wrong way round",
    "A uniform draw falls below p with probability p. It falls above with probability 1 − p.",
    id="draw-backwards",
)
DRAW_MIRRORED = Mistake(
    "High draws fire, in place of low ones",
    "Your probabilities are right. But to compare runs we need one convention: the neuron goes "
    "to +1 when the draw is below its firing probability.",
    id="draw-mirrored",
)
FLIPS_FOR_FIRES = Mistake(
    "The neuron flips where it should fire",
    "The formula gives the probability of being +1 afterwards, whatever the state was before.",
    id="flips-for-fires",
)
NEVER_OFF = Mistake(
    "A neuron is never switched off",
    "When the draw does not make a neuron +1, it makes it −1.",
    id="never-off",
)
DRAW_BY_NEURON = Mistake(
    "The draws are looked up by neuron",
    "There is one draw for each step. A neuron that is updated twice gets two different ones.",
    id="draw-by-neuron",
)
DRAWS_IGNORED = Mistake(
    "The draws are not used",
    "Taking the likelier state every time is the cold rule of lab 2. The draw decides.",
    id="draws-ignored",
)
NOT_NORMALISED = Mistake(
    "The probabilities do not add up to 1",
    "Each exponential must be divided by their total, the partition function Z.",
    id="not-normalised",
)
HIGH_ENERGY_FAVOURED = Mistake(
    "High energies are favoured",
    "The lower the energy of a state, the more likely it must be.",
    id="high-energy-favoured",
)
EXTRA_TWO = Mistake(
    "A 2 in the exponent",
    "The 2 belongs with a field, where it turns the field into a difference in energy. "
    "These are energies already.",
    id="extra-two",
)
PROBABILITY_FOR_MEAN = Mistake(
    "A probability in place of the mean state",
    "An overlap averages states of −1 and +1, so it needs the mean state and not the chance of +1.",
    id="probability-for-mean",
)
NO_FEEDBACK = Mistake(
    "The overlap is not fed back",
    "Each round starts from the overlap that the last one gave.",
    id="overlap-not-fed-back",
)
ROUNDS_MISCOUNTED = Mistake(
    "One round too many or too few",
    "With 0 rounds the overlap comes back as it was given.",
    id="rounds-miscounted",
)
OUTSIDE_TANH = Mistake(
    "The temperature is outside the tanh",
    "The temperature scales the field that a neuron feels. A mean state never exceeds 1.",
    id="outside-tanh",
)
EACH_ALONE = Mistake(
    "Each pattern is treated alone",
    "A neuron has one field, to which all the patterns contribute. Add them up before the tanh.",
    id="each-alone",
)
TANH_LAST = Mistake(
    "The tanh comes after the average",
    "Each neuron takes the tanh of its own field. Only then are the neurons averaged.",
    id="tanh-last",
)
MEAN_STATES = Mistake(
    "These are the mean states of the neurons",
    "One step is left: the overlap of these mean states with each pattern.",
    id="mean-states",
)
EVEN_STEPS = Mistake(
    "The temperature falls in equal steps",
    "In geometric cooling it is the ratio of one temperature to the next that stays the same.",
    id="even-steps",
)
WRONG_RATIO = Mistake(
    "The ratio does not fit the ends",
    "It depends on hot, cold and sweeps. Multiplying by it sweeps − 1 times takes hot to cold.",
    id="wrong-ratio",
)
HEATING = Mistake("The net is heated", "Annealing starts hot and ends cold.", id="heating")
RESTARTED = Mistake(
    "Every sweep starts from the first state",
    "A sweep returns the new state, and the next sweep must go on from there.",
    id="restarted",
)
STOPS_SHORT = Mistake(
    "The temperatures miss one end",
    "The first sweep is at hot and the last at cold. Between n temperatures lie n − 1 steps.",
    id="stops-short",
)

lab.add(
    Numeric(
        id="7.1",
        title="A firing probability by hand",
        name="by_hand",
        answer=0.622,
        tolerance=0.005,
        hints=[
            "The field is the weighted sum less the threshold. The old state plays no part.",
            "$H = 1$, so the exponent is $-2 \\cdot 1 / 4$. In Python, $e^y$ is `np.exp(y)`.",
        ],
        working="$H = 3 - 2 = 1$ and $1 / (1 + e^{-0.5}) = 0.622$. The cold rule would give +1 for "
        "certain. At this temperature the neuron opposes its field more than one time in three.",
        mistakes=[
            (MISSING_TWO, 0.562),
            (OTHER_STATE, 0.378),
            (THRESHOLD_LEFT_OUT, 0.818),
            (THRESHOLD_SIGN, 0.924),
            (TIMES_TEMPERATURE, 1.0),
            (MEAN_FOR_PROBABILITY, 0.245),
            (TWO_IN_TANH, 0.731),
        ],
    )
)


def fields(rng: np.random.Generator) -> list[tuple]:
    drawn = [(rng.integers(-6, 7, size) / 2, t) for size in [2, 3, 5] for t in [0.5, 2, 5]]
    return [
        (1.0, 4),
        (0.0, 0.5),
        (-1.5, 2),
        (0.03, 0.02),
        (7.3, 40),
        (0.0002, 0.0005),
        (-250.0, 400),
        (1500.0, 1000),
        *drawn,
        (np.array([-60.0, 0, 1, 60]), 0.1),
        (np.array([1.0, 80]), 0.1),  # even exp(field / T) overflows
    ]


@lab.coding(
    id="7.2",
    title="The firing probability",
    cases=fields,
    instead_of=[],
    hints=[
        "`np.exp` and `np.tanh` take a number or a whole array, so no loop is needed.",
        "The form with tanh cannot overflow. It has $H/T$ inside, with no 2.",
    ],
    working="The two forms are equal, but `np.exp` overflows, with a warning, when a strongly "
    "negative field meets a low temperature. `np.tanh` just returns −1.",
    mistakes=[
        (MISSING_TWO, lambda h, t: 1 / (1 + np.exp(-h / t))),
        (OTHER_STATE, lambda h, t: 1 / (1 + np.exp(2 * h / t))),
        (TIMES_TEMPERATURE, lambda h, t: 1 / (1 + np.exp(-2 * h * t))),
        (MEAN_FOR_PROBABILITY, lambda h, t: np.tanh(h / t)),
        (TWO_IN_TANH, lambda h, t: (1 + np.tanh(2 * h / t)) / 2),
        (BRACKETS, lambda h, t: 1 + np.tanh(h / t) / 2),
        (BRACKETS, lambda h, t: 1 + np.exp(-2 * h / t)),
        (INFINITY_OVER_INFINITY, lambda h, t: np.exp(2 * h / t) / (1 + np.exp(2 * h / t))),
    ],
)
def firing_probability(field: np.ndarray | float, T: float) -> np.ndarray | float:
    """The probability of +1 at temperature T > 0, for one field or an array of them."""
    return (1 + np.tanh(field / T)) / 2


def runs(rng: np.random.Generator) -> list[tuple]:
    """Half the nets are asymmetric. Some orders repeat neurons, and one is empty."""
    cases: list[tuple] = []
    for k, size in enumerate([2, 2, 3, 3, 4, 4, 5, 5] * 3 + [12] * 6):
        w = rng.choice([-2, -1, 1, 2], (size, size)) * (1 - np.eye(size, dtype=int))
        w = w if k % 2 else np.triu(w) + np.triu(w).T
        x = rng.choice([-1, 1], size).astype(np.int8 if k % 3 == 2 else int)
        order = rng.integers(size, size=2 * size) if k % 4 > 1 else rng.permutation(size)
        draws = rng.integers(1, 50, len(order)) / 50 - 0.01
        cases.append((w, rng.choice([-2, -1, 1, 2], size), x, [0.5, 2, 4][k % 3], order, draws))
    cases += [(w / 7, theta / 3, x, t / 9, *steps) for w, theta, x, t, *steps in cases[8:14]]
    pair, x, order = np.array([[0, 1], [1, 0]]), np.array([1, 1]), np.array([0, 1])
    cases.append((pair, np.array([0, -1]), x, 0.001, order, np.array([0.99, 0.5])))  # very cold
    for draw in 0.4999, 0.5001:  # p is ½. A draw never equals it, so < and <= are both right
        cases.append((pair, np.ones(2), x, 1, order[:1], np.array([draw])))
    cases.append((pair + np.diag([3, -4]), np.zeros(2), x, 1, order, np.array([0.95, 0.5])))
    return [*cases, (*cases[2][:4], np.array([], int), np.array([]))]


def run_with(rule: Function, frozen: bool = False) -> Function:
    """A warm run in which `rule(p, draw, old state)` says whether the neuron becomes +1."""

    def run(W: np.ndarray, theta: np.ndarray, x: np.ndarray, T: float, *steps: list) -> np.ndarray:
        new = x.copy()
        for i, draw in zip(*steps, strict=True):
            p = firing_probability(W[i] @ (x if frozen else new) - theta[i], T)
            new[i] = 1 if rule(p, draw, new[i]) else -1
        return new

    return run


right_run = run_with(lambda p, draw, old: draw < p)


@lab.coding(
    id="7.3",
    title="A warm run",
    cases=runs,
    instead_of=["sample", "glauber"],
    hints=[
        "Start from `x.copy()`. `for i, draw in zip(order, draws)` pairs each neuron with a draw.",
        "Inside the loop, take the field from the state as it is now: row `i` of `W` times the "
        "state, less `theta[i]`.",
        "Set the neuron to +1 if `draw` is below `mine.firing_probability(field, T)`, else to −1.",
    ],
    working="It is the serial run of lab 2 with one line changed. A draw that is uniform between "
    "0 and 1 falls below $p$ with probability $p$.",
    mistakes=[
        (DRAW_BACKWARDS, run_with(lambda p, draw, old: draw > p)),
        (DRAW_MIRRORED, run_with(lambda p, draw, old: draw > 1 - p)),
        (FLIPS_FOR_FIRES, run_with(lambda p, draw, old: (draw < p) != (old > 0))),
        (NEVER_OFF, run_with(lambda p, draw, old: draw < p or old > 0)),
        (DRAWS_IGNORED, run_with(lambda p, draw, old: p >= 0.5)),
        (ALL_AT_ONCE, run_with(lambda p, draw, old: draw < p, frozen=True)),
        (DRAW_BY_NEURON, lambda W, th, x, T, order, u: right_run(W, th, x, T, order, u[order])),
        (MISSING_TWO, lambda W, theta, x, T, *steps: right_run(W, theta, x, 2 * T, *steps)),
        (THRESHOLD_SIGN, lambda W, theta, *rest: right_run(W, -theta, *rest)),
        (THRESHOLD_LEFT_OUT, lambda W, theta, *rest: right_run(W, 0 * theta, *rest)),
        (ROWS_AND_COLUMNS, lambda W, *rest: right_run(W.T, *rest)),
        (DIAGONAL_SKIPPED, lambda W, *rest: right_run(hollow(W), *rest)),
    ],
)
def warm_run(
    W: np.ndarray, theta: np.ndarray, x: np.ndarray, T: float, order: np.ndarray, draws: np.ndarray
) -> np.ndarray:
    """The state after updating the neurons in `order`, one at a time. x itself is not changed.

    At step k, neuron order[k] becomes +1 if draws[k] is below its firing probability, else -1.
    """
    x = x.copy()
    for i, draw in zip(order, draws, strict=True):
        field = W[i] @ x - theta[i]
        x[i] = 1 if draw < firing_probability(field, T) else -1
    return x


lab.add(
    Question(
        id="7.a",
        title="Where does a warm net end up?",
        prompt="We start the five-neuron net in its shallow minimum at $T = 10$, and let it run "
        "for a very long time. What happens?",
        options={
            "a": (
                "It finds the global minimum and stays there.",
                "The noise that lifts it out of one minimum can lift it out of any other.",
            ),
            "b": (
                "It never settles, and visits all 32 states equally often.",
                "That takes an infinite temperature. At any other, a neuron follows its field "
                "more often than not.",
            ),
            "c": (
                "It never settles, but spends more time in the low states.",
                "Every flip is possible, so no state holds it for ever. But a flip downhill is "
                "likelier than the same flip uphill.",
            ),
        },
        answer="c",
        hints=[
            "Is the firing probability ever exactly 0 or 1?",
            "Compare the chance of a flip that lowers the energy with the chance of undoing it.",
        ],
    )
)


def levels(rng: np.random.Generator) -> list[tuple]:
    drawn = [(rng.integers(-9, 10, size), t) for size in [3, 4, 8] for t in [0.5, 2, 10]]
    far = [(np.array([0.0, 1, 1, 2, 900]) + level, 0.5) for level in [-1000, 1000]]
    wide = np.array([3000.0, 1, 0, 2, 4000]), 0.5  # only the lowest energy is a safe zero
    odd = [(np.array([0.2537, -0.1312, 0.2]), t) for t in [0.03, 25]]
    odd += [(np.array([4.5]), 1), (np.array([-2000.0, 0, 350]), 900)]
    odd += [(np.array([0.0001, 0, 0.5]) + level, 0.0002) for level in [-7.45, 7.45]]
    return [(np.array([0, 1]), 2), (np.array([-3.0, -3.0]), 0.5), *drawn, *far, wide, *odd]


def normalised(exponents: np.ndarray) -> np.ndarray:
    return np.exp(exponents) / np.exp(exponents).sum()


@lab.coding(
    id="7.4",
    title="The Boltzmann distribution",
    cases=levels,
    instead_of=[],
    hints=[
        "Work out $e^{-E/T}$ for every state, and divide by the sum of these exponentials.",
        "Adding a constant to all the energies multiplies each exponential by the same factor, "
        "which cancels. Which constant makes every exponent zero or negative?",
    ],
    working="Measured from the lowest energy, the largest exponential is exactly 1. Nothing "
    "overflows, and the sum cannot be 0. In machine learning this function of $-E/T$ is called "
    "the softmax.",
    mistakes=[
        (NOT_NORMALISED, lambda e, t: np.exp(-e / t)),
        (NOT_NORMALISED, lambda e, t: np.exp((e.min() - e) / t)),
        (HIGH_ENERGY_FAVOURED, lambda e, t: normalised((e - e.max()) / t)),
        (EXTRA_TWO, lambda e, t: normalised(2 * (e.min() - e) / t)),
        (TIMES_TEMPERATURE, lambda e, t: normalised((e.min() - e) * t)),
        (OUT_OF_RANGE, lambda e, t: normalised(-e / t)),
        (OUT_OF_RANGE, lambda e, t: normalised((e.max() - e) / t)),
        (OUT_OF_RANGE, lambda e, t: normalised((e.mean() - e) / t)),
        (OUT_OF_RANGE, lambda e, t: normalised((e[0] - e) / t)),
        (OUT_OF_RANGE, lambda e, t: normalised(-(e.min() + e) / t)),
        (OUT_OF_RANGE, lambda e, t: normalised(-(e + 1000) / t)),
        (OUT_OF_RANGE, lambda e, t: normalised(np.clip(-e / t, -700, 700))),
        (NO_TEMPERATURE, lambda e, t: normalised(e.min() - e)),
    ],
)
def boltzmann(energies: np.ndarray, T: float) -> np.ndarray:
    """The probability of each state at temperature T > 0, given the energies of all the states."""
    terms = np.exp(-(energies - energies.min()) / T)
    return terms / terms.sum()


lab.add(
    Exercise(
        id="7.5",
        title="Other rules, other distributions",
        optional=True,
        hints=[
            "(a) Let the flip from $x$ to $y$ raise the energy. What are the chances of that flip "
            "and of its reverse?",
            "(b) In a parallel step the new $x_0$ depends only on the old $x_1$, and the new $x_1$ "
            "only on the old $x_0$. Start from two tossed coins. Can they become correlated?",
        ],
        working="**(a)** Let $\\Delta E = E(y) - E(x) \\ge 0$; otherwise swap the names. The flip "
        "up has probability $e^{-\\Delta E/T}$ and the flip down has probability 1. Their ratio is "
        "$e^{-\\Delta E/T} = \\Pr(y)/\\Pr(x)$, which is detailed balance.\n\n"
        "**(b)** The two states in which the neurons agree have $E = -1$, and the other two have "
        "$E = +1$. So Boltzmann gives agreement the probability "
        "$e^{1/T} / (e^{1/T} + e^{-1/T})$, which is 0.88 at $T = 1$. In a parallel step, each "
        "neuron makes a noisy copy of the other's old state. Noisy copies of two independent fair "
        "coins are again two independent fair coins. So the uniform distribution is the one that "
        "lasts, and the neurons agree half the time at every temperature. The proof fails because "
        "a neuron's field does not stand still while it moves.",
    )
)


lab.add(
    Question(
        id="7.b",
        title="Unreliable parts",
        prompt="At $T = 0.8$, a neuron in a field of 1 takes the wrong state about 8% of the time. "
        "We start a large net exactly on its memory, at that temperature. What happens to the "
        "overlap?",
        options={
            "a": (
                "It drops to about 0.85, for 8% wrong neurons, and stays.",
                "That holds only while the field is 1. The wrong neurons weaken the field, and "
                "more go wrong.",
            ),
            "b": (
                "It drops further than that, but then holds.",
                "Errors weaken the field and breed more errors. But wrong neurons are also put "
                "right at their next turn, and the two rates come into balance.",
            ),
            "c": (
                "The errors pile up until nothing is left.",
                "An error lasts only until that neuron's next turn, when the field pulls it back. "
                "The errors win only at a higher temperature.",
            ),
        },
        answer="b",
        hints=[
            "The field is proportional to the overlap. What is it once 8% of neurons are wrong?",
            "Does a neuron that went wrong stay wrong?",
        ],
    )
)


def repeat(function: Function, value: float, times: int) -> float:
    for _ in range(times):
        value = function(value)
    return value


@lab.coding(
    id="7.6",
    title="Solve m = tanh(m/T)",
    cases=lambda rng: (
        [
            (m, t, rounds)
            for rounds in [2, 1, 0, 3, 50, 400]
            for m, t in [(1.0, 0.8), (-0.2, 0.5), (1, 2), (0.0, 0.5), (0.001, 0.99), (0.05, 0.04)]
        ]
        + [(1e-8, 0.8, 200)]
    ),
    instead_of=["memory_overlap"],
    hints=[
        "One round replaces `m` with `np.tanh(m / T)`.",
        "Put that in a `for` loop over `range(rounds)`, and return `m` after the loop.",
    ],
    working="Each round feeds the overlap back in. If the values settle, they settle on a solution "
    "of $m = \\tanh(m/T)$. Near $T = 1$ that takes many rounds.",
    mistakes=[
        (TIMES_TEMPERATURE, lambda m, t, n: repeat(lambda m: np.tanh(m * t), m, n)),
        (NO_FEEDBACK, lambda m, t, n: np.tanh(m / t) if n else m),
        (NO_FEEDBACK, lambda m, t, n: np.tanh(m / t)),
        (ROUNDS_MISCOUNTED, lambda m, t, n: repeat(lambda m: np.tanh(m / t), m, n + 1)),
        (ROUNDS_MISCOUNTED, lambda m, t, n: repeat(lambda m: np.tanh(m / t), m, n - 1)),
        (OUTSIDE_TANH, lambda m, t, n: repeat(lambda m: np.tanh(m) / t, m, n)),
        (PROBABILITY_FOR_MEAN, lambda m, t, n: repeat(lambda m: firing_probability(m, t), m, n)),
    ],
)
def overlap_after(m: float, T: float, rounds: int) -> float:
    """The overlap after replacing m with tanh(m / T), `rounds` times over."""
    for _ in range(rounds):
        m = np.tanh(m / T)
    return m


def exact_overlap(size: int, T: float) -> tuple[float, float]:
    """The mean of |m| in equilibrium, and its standard deviation. E is −N m²/2 and a constant."""
    m = np.abs(np.linspace(-1, 1, size + 1))
    log_counts = np.log([float(comb(size, k)) for k in range(size + 1)])
    p = boltzmann(-size * m**2 / 2 - T * log_counts, T)
    return p @ m, np.sqrt(p @ (m - p @ m) ** 2)


@lab.experiment(
    id="7.10",
    title="At the critical temperature",
    cases=lambda rng: [(3, 0.7, 800, 1), (12, 1.5, 300, 2), (40, 1.0, 100, 3), (160, 1.05, 40, 4)],
    truth=lambda size, T, runs, seed: exact_overlap(size, T)[0],
    margin=lambda size, T, runs, seed: 5 * exact_overlap(size, T)[1] / np.sqrt(runs),
    instead_of=[],
    hints=[
        "Any pattern will do, even `np.ones(size)`. Store it with "
        "`hn.hebb(pattern, alpha=1 / size)`.",
        "`net.sample([pattern] * runs, T, 30, seed)` gives the last state of every run. Take the "
        "size of each overlap first, and the mean afterwards.",
    ],
    working="Above $T = 1$ a small overlap shrinks by a fixed factor in each round, which holds "
    "the jitter to about $N^{-1/2}$. At $T = 1$ the slope of $\\tanh(m/T)$ is exactly 1, and only "
    "the weak $m^3$ term of the tanh pulls the overlap back. So it wanders further, to about "
    "$N^{-1/4}$: halving it takes sixteen times the neurons. Large, slow fluctuations are typical "
    "of a critical temperature.",
    mistakes=[
        (
            Mistake(
                "The net is too cold",
                "Divide the weights by N. Weights of 1 act as a temperature N times lower.",
                id="weights-not-scaled",
            ),
            lambda size, T, runs, seed: exact_overlap(size, T / size)[0],
        ),
        (
            Mistake(
                "Overlaps of opposite sign cancel",
                "A small net visits the inverted pattern too. Take |m| before the mean.",
                id="signs-cancel",
            ),
            lambda size, T, runs, seed: 0.0,
        ),
        (MISSING_TWO, lambda size, T, runs, seed: exact_overlap(size, 2 * T)[0]),
    ],
)
def mean_overlap(size: int, T: float, runs: int, seed: int) -> float:
    """The mean of |m| in equilibrium at temperature T, over `runs` independent runs.

    The net has `size` neurons, and stores one pattern by Hebb's rule with alpha = 1 / size.
    """
    pattern = np.ones(size)
    net = hn.hebb(pattern, alpha=1 / size)
    ends = net.sample([pattern] * runs, T, 30, seed)
    return float(np.abs(hn.overlap(ends, pattern)).mean())


lab.add(
    Question(
        id="7.c",
        title="Warming a mixture",
        prompt="A large net sits in the mixture of three memories. We warm it to $T = 0.6$, where "
        "a memory has an overlap of about 0.9. Where does it go?",
        options={
            "a": (
                "Nowhere: it stays in a noisier mixture.",
                "Three quarters of the neurons have only half the field that a memory gives "
                "them, so the mixture gives way long before a memory does.",
            ),
            "b": (
                "Into noise, with no overlap with anything.",
                "Below $T = 1$, zero overlap is unstable: any small overlap grows.",
            ),
            "c": (
                "Into one of the three memories.",
                "One pattern gets a small lead by chance, the lead strengthens its part of the "
                "field, and it takes over.",
            ),
        },
        answer="c",
        hints=[
            "Compare the fields in the mixture with those in a memory.",
            "What did the iteration of $\\tanh(m/T)$ do to a small overlap below $T = 1$?",
        ],
    )
)


def overlaps(rng: np.random.Generator) -> list[tuple]:
    shapes = [(1, 2), (2, 3), (2, 4), (3, 5), (3, 8), (4, 9)]
    cases = [
        (rng.integers(-4, 9, count) / 10, rng.choice([-1, 1], (count, size)), t)
        for count, size in shapes
        for t in [0.4, 2]
    ]
    cases += [(m / 7, patterns, t / 13) for m, patterns, t in cases[2:8]]
    cases.append((np.array([0.5, -0.2, 0.1]), np.array([[1, 1], [1, -1], [-1, 1]]), 0.5))
    cases.append((np.array([0.5, 0.2]), np.array([[1, -1, 1]] * 2), 0.5))
    return [*cases, (np.array([0.9, 0.1]), rng.choice([-1, 1], (2, 300)).astype(np.int8), 0.5)]


@lab.coding(
    id="7.7",
    title="Mean-field theory for several patterns",
    optional=True,
    cases=overlaps,
    instead_of=["mixture_overlap"],
    hints=[
        "Take three steps: the N fields, the N mean states, and then one overlap for each pattern.",
        "`m @ patterns` adds up the rows, each times its overlap. Those are the fields.",
        "`patterns @ means` gives a dot product for each pattern. N is `patterns.shape[1]`.",
    ],
    working="The overlaps make the fields, the fields make the mean states, and the mean states "
    "make the new overlaps. With one pattern this is $\\tanh(m/T)$ again.",
    mistakes=[
        (EACH_ALONE, lambda m, o, t: np.tanh(m / t)),
        (NOT_DIVIDED, lambda m, o, t: o @ np.tanh(m @ o / t)),
        (NOT_DIVIDED, lambda m, o, t: o @ np.tanh(m @ o / t) / len(o)),
        (MEAN_STATES, lambda m, o, t: np.tanh(m @ o / t)),
        (TANH_LAST, lambda m, o, t: np.tanh((o * (m @ o)).mean(axis=1) / t)),
        (NO_TEMPERATURE, lambda m, o, t: (o * np.tanh(m @ o)).mean(axis=1)),
        (TIMES_TEMPERATURE, lambda m, o, t: (o * np.tanh(m @ o * t)).mean(axis=1)),
        (OUTSIDE_TANH, lambda m, o, t: (o * np.tanh(m @ o) / t).mean(axis=1)),
        (PROBABILITY_FOR_MEAN, lambda m, o, t: (o * firing_probability(m @ o, t)).mean(axis=1)),
    ],
)
def next_overlaps(m: np.ndarray, patterns: np.ndarray, T: float) -> np.ndarray:
    """The overlaps after one round. m has one overlap for each row of `patterns`."""
    means = np.tanh(m @ patterns / T)
    return patterns @ means / patterns.shape[1]


lab.add(
    Exercise(
        id="7.8",
        title="Where 0.46 comes from",
        optional=True,
        hints=[
            "(a) Multiply each neuron's three pattern values by $o_{0i}$, so that the first is +1. "
            "The other two are then (+, +), (+, −), (−, +) or (−, −), equally often.",
            "(b) The fields in those four cases are $3m$, $m + 2\\delta$, $m - 2\\delta$ and $-m$. "
            "Use $\\tanh(y + \\epsilon) \\approx \\tanh y + \\epsilon\\,(1 - \\tanh^2 y)$, and "
            "find the new $m_1$.",
        ],
        working="**(a)** As tanh is odd, we may take $o_{0i} = +1$. Then $(o_{1i}, o_{2i})$ is "
        "(+, +), (+, −), (−, +) or (−, −) for a quarter of the neurons each, with fields $3m$, "
        "$m$, $m$ and $-m$. The last two cancel in the average, which leaves "
        "$m = \\frac14 \\tanh(3m/T) + \\frac14 \\tanh(m/T)$. As $T \\to 0$ both tanhs go to 1, and "
        "$m \\to \\frac12$.\n\n"
        "**(b)** The fields are now $3m$, $m + 2\\delta$, $m - 2\\delta$ and $-m$, and $o_{1i}$ is "
        "+, +, − and −. So the new $m_1$ is\n\n"
        "$$\\frac14 \\Big[ \\tanh\\frac{3m}{T} + \\tanh\\frac{m + 2\\delta}{T} - "
        "\\tanh\\frac{m - 2\\delta}{T} + \\tanh\\frac{m}{T} \\Big] \\approx "
        "m + \\delta \\, \\frac{1 - \\tanh^2(m/T)}{T}.$$\n\n"
        "By symmetry $m_2$ loses as much.\n\n"
        "**(c)** At $T = 0.4$, $\\gamma = (1 - 0.8112^2)/0.4 = 0.85$, and the lead dies away. "
        "At $T = 0.5$, $\\gamma = (1 - 0.6831^2)/0.5 = 1.07$, and it grows. Between them, "
        "$\\gamma$ passes 1 at $T = 0.46$.",
    )
)


def note_temperature(x: np.ndarray, T: float) -> np.ndarray:
    """Stands in for a sweep, so that the final state lists the temperatures used."""
    if np.ndim(T) or not np.ndim(x):
        raise TypeError("sweep(x, T) takes the state first, and then a single temperature")
    return np.append(x, T)


def at(temperatures: Function) -> Function:
    """What annealing gives if it takes `temperatures(hot, cold, sweeps)` as its schedule."""
    return lambda sweep, x, *limits: np.append(x, temperatures(*limits))


@lab.coding(
    id="7.9",
    title="Anneal",
    cases=lambda rng: (
        [
            (note_temperature, np.array([]), *limits)
            for limits in [(8, 1, 4), (4, 1, 3), (2, 0.5, 2), (1.5, 0.1, 10), (9, 1, 30), (3, 3, 5)]
            + [(500, 0.0005, 4)]
        ]
        + [(note_temperature, np.array([7.0, -2]), 0.8, 0.2, 3)]
    ),
    instead_of=[],
    hints=[
        "`np.geomspace(a, b, n)` gives `n` numbers from `a` to `b`, with a constant ratio.",
        "Loop over those temperatures. Each time, replace `x` with what `sweep(x, T)` returns.",
    ],
    working="The state is carried from each temperature to the next. Nothing here knows about "
    "neurons, so the same three lines anneal anything for which you can write a sweep.",
    mistakes=[
        (EVEN_STEPS, at(np.linspace)),
        (WRONG_RATIO, at(lambda hot, cold, n: hot * 0.5 ** np.arange(n))),
        (WRONG_RATIO, at(lambda hot, cold, n: hot * (cold / hot) ** np.arange(n))),
        (HEATING, at(lambda hot, cold, n: np.geomspace(cold, hot, n))),
        (RESTARTED, at(lambda hot, cold, n: cold)),
        (RESTARTED, at(lambda hot, cold, n: [])),
        (STOPS_SHORT, at(lambda hot, cold, n: np.geomspace(hot, cold, n + 1)[:-1])),
        (STOPS_SHORT, at(lambda hot, cold, n: np.geomspace(hot, cold, n + 1)[1:])),
        (
            STOPS_SHORT,
            at(lambda hot, cold, n: hot * (cold / hot) ** (np.arange(1, n + 1) / (n - 1))),
        ),
    ],
)
def anneal(sweep: Callable, x: np.ndarray, hot: float, cold: float, sweeps: int) -> np.ndarray:
    """The state after `sweeps` (2 or more) calls of sweep(x, T), each of which returns a state.

    T falls by a constant ratio, from `hot` in the first call to `cold` in the last.
    """
    for T in np.geomspace(hot, cold, sweeps):
        x = sweep(x, T)
    return x
