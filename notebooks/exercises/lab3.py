"""Lab 3: energy."""

from math import erf

import numpy as np

import hopnet as hn
from hopnet.course.exercise import Exercise, Function, Lab, Numeric, Question
from hopnet.course.mistakes import (
    DIAGONAL_SKIPPED,
    ENERGY_SIGN,
    FLIP_OF_ONE,
    MISSING_HALF,
    NO_RETURN,
    THRESHOLD_LEFT_OUT,
    THRESHOLD_SIGN,
    Mistake,
)

lab = Lab()

SCALES = 2.0**-14, 75.25  # for tiny and for huge weights, whose ties are still exact

HALVED_THRESHOLDS = Mistake(
    "The thresholds are halved too",
    "The ½ makes up for meeting each pair twice. Each threshold is met only once.",
    id="halved-thresholds",
)
PAIR_SIGN = Mistake(
    "The minus sign before the pairs is lost",
    "Two neurons that agree across a positive weight lower the energy.",
    id="pair-sign",
)
BARE_THRESHOLDS = Mistake(
    "The thresholds are added without the states",
    "A threshold is a cost to a neuron at +1, and a gain to a neuron at −1.",
    id="bare-thresholds",
)
ONE_TRIANGLE = Mistake(
    "Only one triangle of the matrix is used",
    "Taking each pair once is right for a symmetric matrix with a zero diagonal. This function "
    "must follow the formula for any matrix, so every entry counts.",
    id="one-triangle",
)
THRESHOLDS_REPEATED = Mistake(
    "Each threshold is added N times",
    "The second sum runs over i alone, so it belongs outside the loop over j.",
    id="thresholds-repeated",
)
THRESHOLDS_IN_BRACKET = Mistake(
    "The −½ reaches the thresholds",
    "It multiplies the double sum only. Look at your brackets.",
    id="thresholds-in-bracket",
)
PLACE_BY_PLACE = Mistake(
    "`*` in place of `@`",
    "`*` multiplies place by place and adds nothing up. Each sum here needs a dot product.",
    id="place-by-place",
)
STATE_FOR_CHANGE = Mistake(
    "A state in place of its change",
    "Δx is the new state minus the old one: 2, −2, or 0 for an idle step.",
    id="state-for-change",
)
NEVER_CHANGES = Mistake(
    "The change is always zero",
    "Is the old state overwritten before you subtract it? A second name is not a copy.",
    id="never-changes",
)
EVERY_NEURON = Mistake(
    "A change for every neuron",
    "Only neuron i is updated, so only its field is needed.",
    id="every-neuron",
)
FORCED_FLIP = Mistake(
    "The neuron is made to flip",
    "An update is not always a flip. A neuron that agrees with its field stays, and so does the "
    "energy.",
    id="forced-flip",
)
ALWAYS_FALLS = Mistake(
    "An idle step is given a fall in energy",
    "The energy falls by twice the size of the field only if the neuron really moves.",
    id="always-falls",
)
CHANGE_BACKWARDS = Mistake(
    "The change has the wrong sign",
    "A change is the new value minus the old, and the formula has a minus sign of its own. "
    "A fall in energy is a negative change.",
    id="change-backwards",
)
FIELD_SIGN = Mistake(
    "The sign of a field is lost",
    "A fall in energy gives only the size of the field. The way that the neuron moved gives its "
    "sign.",
    id="field-sign",
)
WEIGHT_DOUBLED = Mistake(
    "That is twice the weight",
    "Two factors of 2 are at work. The neuron that flips changes by 2, and between the two steps "
    "its neighbour has changed by 2 as well.",
    id="weight-doubled",
)
ONLY_GLOBAL = Mistake(
    "Only the global minimum is found",
    "A local minimum has only to match or beat its neighbours. Lower states may lie further off.",
    id="only-global",
)
STRICT_MINIMA = Mistake(
    "A level neighbour rules a state out",
    "Only a neighbour with lower energy rules a state out. One with equal energy does not.",
    id="strict-minima",
)
STABLE_FOR_MINIMA = Mistake(
    "These are the stable states",
    "The two differ where a field is zero. A neuron at −1 then flips, though the energy is level.",
    id="stable-for-minima",
)
FLIPS_PILE_UP = Mistake(
    "The flips pile up",
    "Each neighbour differs from the state in one neuron, so each must be made from the state "
    "itself and not from the neighbour before.",
    id="flips-pile-up",
)
MAXIMA = Mistake(
    "These are the local maxima",
    "The comparison is the wrong way round: no neighbour is lower.",
    id="maxima",
)
ANY_NEIGHBOUR = Mistake(
    "One higher neighbour is taken as enough",
    "A state on a slope has higher neighbours too. At a minimum, not one neighbour is lower.",
    id="any-neighbour",
)
NO_COPY = Mistake(
    "Every state passes",
    "Is the neighbour a copy? If it is only a second name for the state, flipping one flips both, "
    "and their energies are always equal.",
    id="no-copy",
)
ONCE_PER_NEIGHBOUR = Mistake(
    "A state is kept once for each neighbour",
    "Look at all of a state's neighbours first, and only then decide whether to keep it.",
    id="once-per-neighbour",
)


def classical_net(rng: np.random.Generator, size: int) -> tuple[np.ndarray, np.ndarray]:
    """Symmetric weights with a zero diagonal, and thresholds. Small integers make ties common."""
    upper = np.triu(rng.choice([-2, -1, 1, 2], (size, size)), 1)
    return upper + upper.T, rng.choice([-2, -1, 1, 2], size)


lab.add(
    Numeric(
        id="3.1",
        title="An energy by hand",
        name="by_hand",
        answer=-7,
        hints=[
            "There are three pairs. Each contributes $-w_{ij} x_i x_j$ once, with no ½.",
            "The pair (0, 1) gives $-2 \\cdot 1 \\cdot 1 = -2$. After the other two pairs, add "
            "$\\theta_i x_i$ for each neuron.",
        ],
        working="The pairs (0, 1), (0, 2) and (1, 2) give −2, −3 and +1: only the last breaks "
        "its constraint. The thresholds give 1 + 0 − 4 = −3. In all, $E = -4 - 3 = -7$.",
        mistakes=[
            (MISSING_HALF, -11),
            (THRESHOLD_SIGN, -1),
            (THRESHOLD_LEFT_OUT, -4),
            (ENERGY_SIGN, 7),
            (PAIR_SIGN, 1),
            (HALVED_THRESHOLDS, -5.5),
            (
                Mistake(
                    "Halved twice",
                    "If you take each pair once, you do not need the ½.",
                    id="halved-twice",
                ),
                -5,
            ),
        ],
    )
)


def nets_and_states(rng: np.random.Generator) -> list[tuple]:
    nets = [classical_net(rng, size) for size in [2, 2, 2, 3, 3, 3, 4, 4, 5, 6]]
    nets += [(rng.integers(-5, 6, (n, n)) / 2, rng.integers(-4, 5, n) / 2) for n in [3, 3, 4, 5, 8]]
    nets += [(rng.normal(0, s, (7, 7)), rng.normal(0, s, 7)) for s in (0.03, 0.03, 300, 300)]
    return [(w, theta, rng.choice([-1, 1], len(w))) for w, theta in nets]


@lab.coding(
    id="3.2",
    title="The energy",
    cases=nets_and_states,
    instead_of=["_energy"],
    hints=[
        "Work out the two sums separately. The first runs over every `i` and every `j`, and only "
        "the first is multiplied by −½.",
        "Two nested loops will do. Or notice that `weights @ x` holds $\\sum_j w_{ij} x_j$ for "
        "each $i$, and that what is left of either sum is a dot product with `x`.",
    ],
    working="`weights @ x` does the sum over $j$, and the dot product with `x` the sum over $i$. "
    "In matrix form, $E = -\\tfrac12 x^\\top W x + \\theta^\\top x$.",
    mistakes=[
        (MISSING_HALF, lambda w, theta, x: -x @ w @ x + theta @ x),
        (THRESHOLD_SIGN, lambda w, theta, x: -x @ w @ x / 2 - theta @ x),
        (THRESHOLD_LEFT_OUT, lambda w, theta, x: -x @ w @ x / 2),
        (HALVED_THRESHOLDS, lambda w, theta, x: -x @ (w @ x - theta) / 2),
        (BARE_THRESHOLDS, lambda w, theta, x: -x @ w @ x / 2 + theta.sum()),
        (PAIR_SIGN, lambda w, theta, x: x @ w @ x / 2 + theta @ x),
        (ENERGY_SIGN, lambda w, theta, x: x @ w @ x / 2 - theta @ x),
        (ONE_TRIANGLE, lambda w, theta, x: -x @ np.triu(w, 1) @ x + theta @ x),
        (ONE_TRIANGLE, lambda w, theta, x: -x @ np.tril(w, -1) @ x + theta @ x),
        (DIAGONAL_SKIPPED, lambda w, theta, x: (np.trace(w) - x @ w @ x) / 2 + theta @ x),
        (THRESHOLDS_REPEATED, lambda w, theta, x: -x @ w @ x / 2 + len(x) * theta @ x),
        (THRESHOLDS_IN_BRACKET, lambda w, theta, x: -(x @ w @ x + theta @ x) / 2),
        (PLACE_BY_PLACE, lambda w, theta, x: -x @ w @ x / 2 + theta * x),
        (PLACE_BY_PLACE, lambda w, theta, x: -x * w * x / 2 + theta * x),
        (PLACE_BY_PLACE, lambda w, theta, x: -np.sum(x * w * x) / 2 + theta @ x),
    ],
)
def energy(weights: np.ndarray, thresholds: np.ndarray, x: np.ndarray) -> float:
    """The energy of the state x, as a single number.

    weights is any N by N matrix. thresholds and x are arrays of length N.
    """
    return -0.5 * (x @ weights @ x) + thresholds @ x


def updates(rng: np.random.Generator) -> list[tuple]:
    nets = [classical_net(rng, size) for size in [2, 2, 3, 3, 3, 4, 5, 6]]
    nets += [(w * scale, theta * scale) for w, theta in nets[-2:] for scale in SCALES]
    starts = [(w, theta, rng.choice([-1, 1], len(w))) for w, theta in nets]
    return [(w, theta, x, i) for w, theta, x in starts for i in range(len(x))]


@lab.coding(
    id="3.3",
    title="The change in energy, from one field",
    cases=updates,
    instead_of=["energy", "trace"],
    hints=[
        "You need three numbers: the field of neuron `i`, its state now, and the state that the "
        "update rule would give it.",
        "The field takes row `i` of the weights, and one threshold. $\\Delta x_i$ is the new state "
        "minus the old one, so it is 2, −2 or 0.",
    ],
    working="An idle step needs no special case, since $\\Delta x_i$ is then 0. The function reads "
    "one row of the matrix, where two energies would read all of it twice.",
    mistakes=[
        (FLIP_OF_ONE, lambda w, theta, x, i: min(0, x[i] * (w[i] @ x - theta[i]))),
        (CHANGE_BACKWARDS, lambda w, theta, x, i: max(0, -2 * x[i] * (w[i] @ x - theta[i]))),
        (FORCED_FLIP, lambda w, theta, x, i: 2 * x[i] * (w[i] @ x - theta[i])),
        (ALWAYS_FALLS, lambda w, theta, x, i: -2 * abs(w[i] @ x - theta[i])),
        (THRESHOLD_SIGN, lambda w, theta, x, i: min(0, 2 * x[i] * (w[i] @ x + theta[i]))),
        (THRESHOLD_LEFT_OUT, lambda w, theta, x, i: min(0, 2 * x[i] * (w[i] @ x))),
        (STATE_FOR_CHANGE, lambda w, theta, x, i: -x[i] * (w[i] @ x - theta[i])),
        (STATE_FOR_CHANGE, lambda w, theta, x, i: -abs(w[i] @ x - theta[i])),
        (NEVER_CHANGES, lambda w, theta, x, i: 0),
        (EVERY_NEURON, lambda w, theta, x, i: np.minimum(0, 2 * x * (w @ x - theta))),
        (NO_RETURN, lambda w, theta, x, i: min(0, 2 * x[i] * (w[i] @ x - theta[i])) or None),
    ],
)
def energy_change(weights: np.ndarray, thresholds: np.ndarray, x: np.ndarray, i: int) -> float:
    """The energy after neuron i is updated, minus the energy before. x is left as it is.

    weights is N by N and symmetric, with a zero diagonal. thresholds and x have length N.
    """
    field = weights[i] @ x - thresholds[i]
    new = 1 if field >= 0 else -1
    return -(new - x[i]) * field


lab.add(
    Numeric(
        id="3.4",
        title="Deduce a weight",
        name="w_03",
        answer=8,
        hints=[
            "Which neuron flips twice? At each of those steps, $\\Delta E = -\\Delta x_i H_i$ "
            "tells you its field, with its sign.",
            "Neuron 3 flips at steps 2 and 16. Write out $H_3 = \\sum_j w_{3j} x_j - \\theta_3$ "
            "for both. Which of the other four neurons differ between the two?",
            "Subtract one equation from the other. Every unknown but one cancels.",
        ],
        working=r"""At step 2, $\Delta x_3 = +2$ and $\Delta E = -2$, so $H_3 = 1$.
At step 16, $\Delta x_3 = -2$ and $\Delta E = -30$, so $H_3 = -15$. Of the other neurons, only
neuron 0 differs between the two:

$$+w_{30} - w_{31} - w_{32} - w_{34} - \theta_3 = 1,$$

$$-w_{30} - w_{31} - w_{32} - w_{34} - \theta_3 = -15.$$

Subtracting gives $2 w_{30} = 16$, and by symmetry $w_{03} = w_{30} = 8$.""",
        mistakes=[
            (WEIGHT_DOUBLED, 16),
            (
                Mistake(
                    "That is four times the weight", WEIGHT_DOUBLED.idea, id="four-times-weight"
                ),
                32,
            ),
            (CHANGE_BACKWARDS, -8),
            (FIELD_SIGN, 7),
            (FIELD_SIGN, -7),
        ],
    )
)

lab.add(
    Question(
        id="3.a",
        title="Flips that cost nothing",
        prompt="A net has symmetric weights and a zero diagonal, and is run serially. Some of its "
        "states have fields of exactly zero. Could a run go on flipping for ever at one energy?",
        options={
            "a": (
                "Yes: a neuron with zero field can flip back and forth at no cost.",
                "Try it. A zero field takes the neuron from −1 to +1. What does a zero field do "
                "to it next time?",
            ),
            "b": (
                "No: every flip lowers the energy by at least a little.",
                "A neuron at −1 with a zero field does flip, and then $\\Delta E = -2 \\cdot 0$.",
            ),
            "c": (
                "No: flips that cost nothing all go the same way.",
                "Each turns a −1 into a +1, and the supply of −1s runs out.",
            ),
            "d": (
                "Yes, but only if several neurons take turns to flip.",
                "To get back to where it was, some neuron must go from +1 to −1. What field does "
                "that take, and what does it do to the energy?",
            ),
        },
        answer="c",
        hints=[
            "What does the update rule do with a zero field, from −1? And from +1?",
            "Follow the number of neurons at +1 while the energy stays level.",
        ],
    )
)

lab.add(
    Exercise(
        id="3.5",
        optional=True,
        title="Other rules for a tie",
        hints=[
            "For each rule, list the flips that leave the energy level. Can they form a loop?",
            "For (c), try the smallest net there is: one neuron, with no weight and no threshold.",
            "For (d), how many level flips can come in a row? And how many times can an energy "
            "fall by 2 or more, if it stays between $-B$ and $B$?",
        ],
        working=r"""Under all three rules a tie has $\Delta E = 0$, so the energy never climbs.

**(a)** Yes. Now every flip has $H_i \ne 0$ and lowers the energy, so no state can come back.

**(b)** Yes. Every level flip goes from +1 to −1. The proof is the same, counting the −1s.

**(c)** No. One neuron with $w_{00} = \theta_0 = 0$ always has a zero field, and flips for ever
at $E = 0$. So "the energy never climbs" cannot be the whole proof.

**(d)** No term of $E$ is larger in size than its coefficient, so $-B \le E \le B$. The fields
are whole numbers, so a flip that is not level lowers $E$ by $2|H_i| \ge 2$. There is room for at
most $B$ such falls. Before, between and after them lie at most $B + 1$ level stretches. Each has
at most $N$ flips, since each level flip uses up a −1. That makes at most $B + (B + 1)N$ flips.
For 100 neurons with weights of ±1 and no thresholds, $B = 4950$ and the bound is about half a
million, where $2^{100}$ is about $10^{30}$.""",
    )
)


def small_nets(rng: np.random.Generator) -> list[tuple]:
    pair = np.array([[0, 2], [2, 0]])
    chosen = [(pair, np.array(theta)) for theta in [(1, 0), (-2, 0), (0, 0)]]
    drawn = [classical_net(rng, size) for size in [2] * 3 + [3] * 7 + [4] * 4]
    return chosen + drawn + [(w * s, theta * s) for w, theta in drawn[-2:] for s in SCALES]


def minima_by(rule: Function, flips: Function = np.eye) -> Function:
    """Keeps each state for which `rule` accepts the rises in energy to its neighbours."""

    def search(w: np.ndarray, theta: np.ndarray) -> list[np.ndarray]:
        net, signs = hn.Network(w, theta), 1 - 2 * flips(len(w))
        return [x for x in hn.all_states(len(w)) if rule(net.energy(x * signs) - net.energy(x))]

    return search


def once_per_neighbour(w: np.ndarray, theta: np.ndarray) -> list[np.ndarray]:
    return [x for x in hn.all_states(len(w)) for rise in x * (w @ x - theta) if rise >= 0]


def global_minima(w: np.ndarray, theta: np.ndarray) -> np.ndarray:
    states = hn.all_states(len(w))
    energies = hn.Network(w, theta).energy(states)
    return states[energies == np.min(energies)]


@lab.coding(
    id="3.6",
    title="Find the local minima",
    cases=small_nets,
    instead_of=["fixed_points", "stable_states"],
    canonical=lambda states: sorted(map(tuple, states)),
    hints=[
        "Loop over `hn.all_states(len(weights))`. For each state, find the energies of its $N$ "
        "neighbours.",
        "To make a neighbour, take a fresh copy of the state and change the sign of one neuron.",
        "Keep the state if the lowest of those energies is no lower than its own.",
    ],
    working="Each neighbour starts as a fresh copy, so it differs from `x` in one neuron. With "
    "`>=`, a level neighbour does not rule a state out. If you skipped exercise 3.2, write "
    "`mine.energy` for `energy`.",
    mistakes=[
        (ONLY_GLOBAL, global_minima),
        (STRICT_MINIMA, minima_by(lambda rises: all(rises > 0))),
        (STABLE_FOR_MINIMA, lambda w, theta: hn.Network(w, theta).fixed_points()),
        (FLIPS_PILE_UP, minima_by(lambda rises: all(rises >= 0), np.tri)),
        (MAXIMA, minima_by(lambda rises: all(rises <= 0))),
        (ANY_NEIGHBOUR, minima_by(lambda rises: any(rises >= 0))),
        (ANY_NEIGHBOUR, minima_by(lambda rises: any(rises > 0))),
        (NO_COPY, lambda w, theta: hn.all_states(len(w))),
        (ONCE_PER_NEIGHBOUR, once_per_neighbour),
    ],
)
def local_minima(weights: np.ndarray, thresholds: np.ndarray) -> np.ndarray:
    """The states that have no neighbour of lower energy, one in each row, in any order.

    weights is N by N and symmetric, with a zero diagonal. thresholds has length N.
    """
    minima = []
    for x in hn.all_states(len(weights)):
        around = []
        for i in range(len(x)):
            neighbour = x.copy()
            neighbour[i] = -x[i]
            around.append(energy(weights, thresholds, neighbour))
        if min(around) >= energy(weights, thresholds, x):
            minima.append(x)
    return np.array(minima)


@lab.retired
def basin_sizes(ends: np.ndarray, minima: np.ndarray) -> list[int]:
    """For each row of minima in turn, the number of rows of ends that are equal to it.

    Both arrays hold one state in each row. A minimum that no run reached gets 0.
    """
    return [int(np.sum(np.all(ends == minimum, axis=1))) for minimum in minima]


lab.add(
    Question(
        id="3.b",
        title="When is the end certain?",
        prompt="In lab 2, random runs from one start ended in both minima. Now we know their "
        "energies, −63 and −29. Suppose that you are shown nothing of a run but its energy. When "
        "can you be sure that it will end in the global minimum?",
        options={
            "a": (
                "As soon as it is below −29.",
                "The run must end in one of the two, and it could reach −29 only by climbing.",
            ),
            "b": (
                "Not until it is below −46, half-way between the two.",
                "A run does not seek the nearest energy. Which way would it have to go to get "
                "from −40 to −29?",
            ),
            "c": (
                "Not until it is at −63, since the picks are random.",
                "The picks choose among the ways down. Can any of them choose a way up?",
            ),
        },
        answer="a",
        hints=[
            "Which states can a run end in? And what does its energy never do?",
            "A run is at −33. Could it still end at −29?",
        ],
    )
)


def expected_minima(size: int, nets: int = 0, seed: int = 0) -> float:
    """Exact: every x_i H_i must be positive, and they are normal with correlation 1/(N - 1)."""
    z = np.linspace(-8, 8, 801)
    positive = np.array([0.5 + 0.5 * erf(value / np.sqrt(2 * (size - 2))) for value in z])
    return 2**size * np.average(positive**size, weights=np.exp(-(z**2) / 2))


@lab.experiment(
    id="3.10",
    title="How many minima does a spin glass have?",
    cases=lambda rng: [(4, 200, 1), (6, 150, 2), (8, 100, 3), (5, 60, 4)],
    truth=expected_minima,
    # From net to net, the count varies by less than 0.45 of its mean.
    margin=lambda size, nets, seed: 5 * 0.45 * expected_minima(size) / np.sqrt(nets),
    instead_of=[],
    hints=[
        "If `upper` is zero on and below its diagonal, `upper + upper.T` is symmetric with a zero "
        "diagonal.",
        "Make the generator once, before the loop, so that each net is new. `len` counts a net's "
        "stable states.",
    ],
    working="The number of minima grows by a fixed factor, about 2.2 for every four neurons. "
    "Tanaka and Edwards showed in 1980 that it is close to $e^{0.2N}$. That is a tiny fraction of "
    "the $2^N$ states, but for $N = 100$ it is hundreds of millions. So one run is very unlikely "
    "to find the global minimum, and a net has room for many attractors.",
    mistakes=[
        (
            Mistake(
                "The weights are not symmetric",
                "Copy each weight above the diagonal to its place below. Without symmetry, a net "
                "has only one stable state on average.",
                id="not-symmetric",
            ),
            lambda size, nets, seed: 1,
        ),
        (
            Mistake(
                "Only the global minima are counted",
                "With no thresholds there are two of those, each the other's negative. Count every "
                "local minimum.",
                id="only-global-counted",
            ),
            lambda size, nets, seed: 2,
        ),
        (
            Mistake(
                "A state and its negative count as one",
                "They have the same energy, but they are two states. Count both.",
                id="negatives-merged",
            ),
            lambda size, nets, seed: expected_minima(size) / 2,
        ),
    ],
)
def mean_minima(size: int, nets: int, seed: int) -> float:
    """The mean number of local minima, over `nets` random nets of `size` neurons.

    The weights are symmetric and normally distributed. The diagonal and thresholds are zero.
    """
    rng = np.random.default_rng(seed)
    counts = []
    for _ in range(nets):
        upper = np.triu(rng.normal(size=(size, size)), 1)
        counts.append(len(hn.Network(upper + upper.T).fixed_points()))
    return float(np.mean(counts))


@lab.retired
def climbs(energies: np.ndarray) -> list[int]:
    """The numbers of the steps at which the energy went up, in order. The list may be empty.

    energies[0] is the energy at the start, and energies[t] is the energy after step t.
    """
    return [t for t in range(1, len(energies)) if energies[t] > energies[t - 1]]


lab.add(
    Question(
        id="3.c",
        title="All together",
        prompt="We go back to the five-neuron net as it was, symmetric with a zero diagonal, and "
        "update all five neurons at once at every step. What can we promise about the energy?",
        options={
            "a": (
                "It never climbs, because each of the flips would lower it.",
                "Each would lower it if the other neurons stood still. Do they?",
            ),
            "b": (
                "Nothing: it may climb, and may never settle.",
                "Each neuron answers a state that the others are leaving at that very moment.",
            ),
            "c": (
                "It may climb at first, but the run ends in a local minimum.",
                "Remember the two neurons of lab 2 that went back and forth in parallel mode. "
                "Their weights were symmetric too.",
            ),
        },
        answer="b",
        hints=[
            "Where did the derivation of $\\Delta E$ use the fact that only one neuron moves?",
            "Two neurons disagree across a positive weight. Each copies the other, both at once.",
        ],
    )
)

lab.add(
    Exercise(
        id="3.9",
        optional=True,
        title="An energy for parallel runs",
        hints=[
            "By symmetry, $y^\\top W x = x^\\top W y$. So both values of $F$ can be written in "
            "terms of $Wy$.",
            "$z_i$ is the sign of $H_i(y)$. If $z_i \\ne x_i$, what is the sign of $z_i - x_i$?",
            "Treat the pair $(x, y)$ as one state of $2N$ neurons. When $F$ stays level, what "
            "happens to the number of +1s in the pair?",
        ],
        working=r"""**(a)** Since $W$ is symmetric, $y^\top W x = x^\top W y$, and so

$$F(y, z) - F(x, y) = -\tfrac12 (z - x)^\top W y + \tfrac12 \theta^\top (z - x)
= -\tfrac12 \sum_i (z_i - x_i) H_i(y).$$

**(b)** $z_i$ is the sign of $H_i(y)$. Where $z_i \ne x_i$, we have $z_i - x_i = 2 z_i$, and that
neuron adds $-|H_i(y)|$ to the change. The others add nothing. So $F$ never climbs.

**(c)** Suppose that $z \ne x$. Either $F$ falls, or every neuron in which they differ has a zero
field, and so has $z_i = +1$. Then the pair $(y, z)$ holds more +1s than $(x, y)$. If $z = x$,
neither $F$ nor that count changes. As in the serial proof, no pair can come back after a step
with $z \ne x$, and there are only $4^N$ pairs. So from some step on, $z = x$: each state is that
of two steps before. The run is at rest or in a two-cycle. The diagonal played no part.""",
    )
)
