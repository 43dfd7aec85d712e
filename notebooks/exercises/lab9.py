"""Lab 9: modern Hopfield networks."""

from math import comb

import numpy as np

from hopnet.course.exercise import Exercise, Function, Lab, Numeric, Question
from hopnet.course.mistakes import (
    ENERGY_SIGN,
    INT8_OVERFLOW,
    OUT_OF_RANGE,
    TIE_GOES_DOWN,
    TIE_STAYS,
    Mistake,
)

lab = Lab()

FAILURES_COUNTED = Mistake(
    "The failures are counted",
    "Return the fraction of the trials that succeed.",
    id="failures-counted",
)
NOT_DIVIDED = Mistake(
    "The sum is not divided by n",
    "The factor 1/n is the ½ of lab 3, for any degree.",
    id="degree-left-out",
)
POWER_OF_SUM = Mistake(
    "The power is taken after the sum",
    "Each pattern has its own term. Raise each score to the power first, and then add.",
    id="power-of-sum",
)
SIGN_DROPPED = Mistake(
    "A negative score loses its sign",
    "An odd power of a negative number is negative.",
    id="sign-dropped",
)
POWER_WRAPS = Mistake(
    "The power overflows a whole-number type",
    "NumPy's whole numbers end near 9·10¹⁸, and wrap around in silence. 128 to the power 10 is "
    "beyond that. Move to floats before taking the power.",
    id="power-wraps",
)
SHORT_FLOAT = Mistake(
    "float32 is too small",
    "It ends near 3·10³⁸, and this lab goes beyond that. Use plain float.",
    id="short-float",
)
UPHILL = Mistake(
    "The higher energy is chosen", "A neuron takes the state with the lower energy.", id="uphill"
)
OWN_VOTE = Mistake(
    "The neuron's old state affects the result",
    "The slope of the energy at the present state includes the neuron's own contribution, like a "
    "diagonal left in. Compare the energies of the two whole states.",
    id="own-vote",
)
SAME_ARRAY = Mistake(
    "The two trial states are one array",
    "A second name copies nothing, so both energies come out equal. Make two separate copies.",
    id="same-array",
)
EXPONENT = Mistake(
    "The wrong power of N",
    "Check your formula at degree 2, where it must be proportional to N.",
    id="exponent",
)
FACTORIAL = Mistake(
    "The double factorial",
    "It is the product of the odd numbers up to 2n − 3, and it divides. It is neither a "
    "factorial nor the factorial of a factorial.",
    id="factorial",
)
NOT_NORMALISED = Mistake(
    "The attention weights do not add up to 1",
    "Each exponential is divided by the sum of them all.",
    id="attention-not-normalised",
)
WRONG_AXIS = Mistake(
    "The attention weights add up to 1 in the wrong direction",
    "Each row has a softmax of its own. Take its maximum and its sum along the last axis, and "
    "keep that axis, so that they line up with the rows again.",
    id="wrong-axis",
)
NO_EXPONENTIAL = Mistake(
    "There is no exponential",
    "Scores can be negative. The exponential makes every attention weight positive.",
    id="no-exponential",
)
BETA_LEFT_OUT = Mistake(
    "β is left out", "β multiplies the scores before they enter the softmax.", id="beta-left-out"
)
BETA_OUTSIDE = Mistake("β is outside the softmax", BETA_LEFT_OUT.idea, id="beta-outside")
BETA_DIVIDES = Mistake(
    "β divides",
    "β is one over a temperature: the larger it is, the more the scores matter.",
    id="beta-divides",
)
ROUNDED = Mistake(
    "The state is rounded to ±1",
    "This net's states are real numbers. A blend stays a blend.",
    id="rounded",
)
SHARES_RETURNED = Mistake(
    "These are the attention weights",
    "One step is left: use them as the weights of a mean.",
    id="shares-returned",
)
WINNER_ONLY = Mistake(
    "Only the best match counts",
    "That is the limit of a very large β. At any other, the other patterns count too.",
    id="winner-only",
)
SCALE = Mistake(
    "The scores are scaled wrongly",
    "Before the softmax, they are divided by the square root of d, the number of entries in a key.",
    id="scale",
)
KEYS_RETURNED = Mistake(
    "The keys are averaged",
    "Keys decide the attention weights. What is handed back is made of the values.",
    id="keys-returned",
)
PLACE_FOR_LABEL = Mistake(
    "A pattern's number in place of its label",
    "Look up what digit that pattern shows.",
    id="place-for-label",
)
SCORES_VOTE = Mistake(
    "The scores vote, in place of the attention weights",
    "Without the softmax, many poor matches outvote one excellent one.",
    id="scores-vote",
)
MEAN_LABEL = Mistake(
    "The labels are averaged",
    "Labels are names: half a 3 and half a 9 do not make a 6. Keep one total for each digit.",
    id="mean-label",
)

lab.add(
    Question(
        id="9.a",
        title="newhop with every direction taken",
        prompt="`newhop` pulls a cue onto the affine subspace through the stored patterns. "
        "With these 600, that subspace has 128 dimensions. What does it do to a noisy digit?",
        options={
            "a": (
                "It cleans it better than ever, with so many fonts to choose from.",
                "It never chooses among patterns. It knows only the subspace through them.",
            ),
            "b": (
                "It turns it into one blend of all the digits.",
                "That is how Hebb's rule fails. `newhop` keeps every stored pattern stable.",
            ),
            "c": (
                "Nothing at all.",
                "The subspace is the whole space, so the cue is in it already. Every picture is "
                "stable, and a net that remembers everything has remembered nothing.",
            ),
        },
        answer="c",
        hints=[
            "What lies outside a subspace of 128 dimensions, in a space of 128?",
            "What is the projection of a vector onto the whole space?",
        ],
    )
)

lab.add(
    Numeric(
        id="9.1",
        title="A cubic energy by hand",
        optional=True,
        name="by_hand",
        answer=-8.33,
        tolerance=0.04,
        hints=[
            "A score is the number of places that agree, minus the number that differ.",
            "The scores are 3, −1 and −1. Cube each one.",
        ],
        working="The scores are 3, −1 and −1, so $E = -(27 - 1 - 1)/3 = -8.33$. The best match "
        "counts 27 times as much as either of the others. At degree 2 it would count 9 times.",
        mistakes=[
            (ENERGY_SIGN, 8.33),
            (NOT_DIVIDED, -25),
            (NOT_DIVIDED, -12.5),
            (POWER_OF_SUM, -0.33),
            (SIGN_DROPPED, -9.67),
        ],
    )
)


def signs(rng: np.random.Generator, *shape: int) -> np.ndarray:
    return rng.choice([-1, 1], shape)


def scores(patterns: np.ndarray, x: np.ndarray) -> np.ndarray:
    return patterns @ x.astype(float)


def energies(rng: np.random.Generator) -> list[tuple]:
    shapes = [(1, 3), (2, 3), (3, 5), (4, 4), (6, 9)]
    cases = [(signs(rng, p, size), signs(rng, size), n) for p, size in shapes for n in [2, 3, 4]]
    wide, narrow = signs(rng, 2, 128), signs(rng, 2, 200).astype(np.int8)
    return [*cases, (wide, wide[0], 10), (wide, wide[1], 32), (narrow, narrow[0], 3)]


@lab.coding(
    id="9.2",
    title="The dense energy",
    cases=energies,
    instead_of=["energy"],
    hints=[
        "`patterns @ x` gives all the scores at once, and `**` raises each to a power.",
        "Use `x.astype(float)` in that product. Then neither the scores nor their powers can wrap.",
    ],
    working="There is no weight matrix: the patterns themselves are the memory. Floats hold "
    "powers up to about $10^{308}$, where NumPy's whole numbers stop at $9 \\cdot 10^{18}$.",
    mistakes=[
        (ENERGY_SIGN, lambda o, x, n: (scores(o, x) ** n).sum() / n),
        (NOT_DIVIDED, lambda o, x, n: -(scores(o, x) ** n).sum()),
        (NOT_DIVIDED, lambda o, x, n: -(scores(o, x) ** n).sum() / 2),
        (POWER_OF_SUM, lambda o, x, n: -(scores(o, x).sum() ** n) / n),
        (POWER_OF_SUM, lambda o, x, n: -((o @ x).sum() ** n) / n),
        (SIGN_DROPPED, lambda o, x, n: -(np.abs(scores(o, x)) ** n).sum() / n),
        (POWER_WRAPS, lambda o, x, n: -((o @ x) ** n).sum() / n),
        (POWER_WRAPS, lambda o, x, n: -((o @ x.astype(int)) ** n).sum() / n),
        (SHORT_FLOAT, lambda o, x, n: -(scores(o, x).astype(np.float32) ** n).sum() / n),
        (INT8_OVERFLOW, lambda o, x, n: -((o @ x).astype(float) ** n).sum() / n),
    ],
)
def dense_energy(patterns: np.ndarray, x: np.ndarray, n: int) -> float:
    """The energy of degree n of the state x. `patterns` has one pattern in each row."""
    scores = patterns @ x.astype(float)
    return -np.sum(scores**n) / n


def gain(patterns: np.ndarray, x: np.ndarray, i: int, n: int) -> float:
    """How much lower the energy is with neuron i at +1 than at −1, times n."""
    rest = scores(patterns, x) - patterns[:, i] * x[i]
    return ((rest + patterns[:, i]) ** n - (rest - patterns[:, i]) ** n).sum()


def updates(rng: np.random.Generator) -> list[tuple]:
    """Ties come only at degrees 2 and 4, where dividing by n cannot round them away."""
    cases = [
        (signs(rng, count, size), signs(rng, size), int(rng.integers(size)), n)
        for count, size in [(1, 3), (2, 3), (2, 4), (4, 5), (6, 4), (9, 7)] * 4
        for n in [2, 3, 4]
    ]
    cases += [(signs(rng, 3, 3), signs(rng, 3), i, n) for i in range(3) for n in [2, 4] * 4]
    cases += [(signs(rng, count, 1), signs(rng, 1), 0, n) for count in [1, 3, 5] for n in [2, 4]]
    wide = signs(rng, 3, 128)  # powers too large for whole numbers
    cases += [(wide, wide[i % 3], i, n) for i in (0, 1, 2, 127) for n in [10, 16]]
    faint = np.where(np.arange(128) < 66, 1, -1)  # an overlap of 1/32, and its 16th power
    cases.append((-np.ones((1, 128), int), -faint, 127, 16))
    # Two large terms cancel, and a small one decides.
    close = np.ones((3, 128), int)
    close[1, 0], close[2, :64] = -1, -1
    cases += [(close * np.r_[s, close[0, 1:]], close[0], 0, 4) for s in [1, -1]]
    return [case for case in cases if case[3] != 3 or gain(*case)]


def wrapped(patterns: np.ndarray, x: np.ndarray, i: int, n: int) -> bool:
    """Whether +1 wins if the powers are taken in whole numbers."""
    rest = patterns @ x - patterns[:, i] * x[i]
    return ((rest + patterns[:, i]) ** n).sum() >= ((rest - patterns[:, i]) ** n).sum()


def update_if(up: Function) -> Function:
    """An update in which `up(patterns, x, i, n)` says whether neuron i becomes +1."""
    return lambda o, x, i, n: np.where(np.arange(len(x)) == i, 1 if up(o, x, i, n) else -1, x)


@lab.coding(
    id="9.3",
    title="A dense update",
    cases=updates,
    instead_of=["field", "unstable", "run"],
    hints=[
        "Make two copies of `x`. Set neuron `i` to +1 in one, and to −1 in the other.",
        "Return the copy for which `mine.dense_energy` is lower. Use `<=` so that +1 wins a tie.",
    ],
    working="The old state is one of the two candidates, so the energy cannot rise. The argument "
    "of lab 3 then shows that an asynchronous run must stop, whatever the energy function.",
    mistakes=[
        (UPHILL, update_if(lambda *case: gain(*case) <= 0)),
        (UPHILL, update_if(lambda *case: gain(*case) < 0)),
        (TIE_GOES_DOWN, update_if(lambda *case: gain(*case) > 0)),
        (TIE_STAYS, update_if(lambda o, x, i, n: (gain(o, x, i, n) or x[i]) > 0)),
        (OWN_VOTE, update_if(lambda o, x, i, n: o[:, i] @ scores(o, x) ** (n - 1) >= 0)),
        (POWER_WRAPS, update_if(wrapped)),
        (SAME_ARRAY, update_if(lambda *case: False)),
        (SAME_ARRAY, update_if(lambda *case: True)),
    ],
)
def dense_update(patterns: np.ndarray, x: np.ndarray, i: int, n: int) -> np.ndarray:
    """The state in which neuron i has the value with the lower energy, or +1 in a tie.

    x itself is not changed.
    """
    up, down = x.copy(), x.copy()
    up[i], down[i] = 1, -1
    return up if dense_energy(patterns, up, n) <= dense_energy(patterns, down, n) else down


lab.add(
    Numeric(
        id="9.4",
        title="What one more degree buys",
        name="capacities",
        answer=[18.5, 617, 12333],
        tolerance=0.01,
        canonical=lambda values: np.log(np.maximum(values, 1e-9)) / 3,  # within 3%
        hints=[
            "For $n$ = 2, 3 and 4, the number $2n - 3$ is 1, 3 and 5.",
            "So the double factorials are 1, 1 · 3 and 1 · 3 · 5.",
        ],
        working="$0.185 \\cdot 100 = 18.5$, then $0.185 \\cdot 100^2 / 3 = 617$, and "
        "$0.185 \\cdot 100^3 / 15 = 12333$. Going from degree $n$ to $n + 1$ multiplies the "
        "capacity by $N / (2n - 1)$.",
        mistakes=[
            (EXPONENT, [1850, 61667, 1233333]),
            (FACTORIAL, [18.5, 308, 1542]),
            (FACTORIAL, [18.5, 1850, 185000]),
            (FACTORIAL, [18.5, 617, 37000]),
            (FACTORIAL, [18.5, 5550, 2775000]),
        ],
    )
)

lab.add(
    Exercise(
        id="9.5",
        title="Where did the weights go?",
        optional=True,
        hints=[
            "(a) Write the cube of $\\sum_i o_{si} x_i$ as a sum over $i$, $j$ and $k$, and do the "
            "sum over $s$ first.",
            "(b) Count the ways to choose 3 neurons from $N$. A pattern is $N$ bits.",
            "(c) The two patterns are the two candidates in an update of that neuron.",
        ],
        working="(a) $E = -\\frac13 \\sum_{ijk} w_{ijk} x_i x_j x_k$, with "
        "$w_{ijk} = \\sum_s o_{si} o_{sj} o_{sk}$. It is Hebb's rule for synapses that join three "
        "neurons.\n\n"
        "(b) There are about $N^3/6$ weights, and they hold $0.185 N^2/3$ patterns of $N$ "
        "bits: 0.37 bits for each weight. At degree 2, $N^2/2$ weights hold $0.185 N$ patterns: "
        "0.37 again. The dense net holds more because it has more synapses, and not because it "
        "uses them better.\n\n"
        "(c) An update of that neuron compares the same two energies, whichever of the two "
        "patterns it starts from. So it gives the same result from both, and one of them moves.",
    )
)


def shares(values: np.ndarray, axis: int | None = -1) -> np.ndarray:
    return values / values.sum(axis=axis, keepdims=True)


def raised(values: np.ndarray, axis: int | None = -1) -> np.ndarray:
    return np.exp(values - values.max(axis=axis, keepdims=True))


def contests(rng: np.random.Generator) -> list[tuple]:
    shapes = [(3,), (5,), (2, 2), (3, 3), (4, 4), (5, 5)]
    small = [rng.integers(-4, 5, shape) / 2 for shape in shapes]
    far = [[1000.0, 999, 0], [-1000.0, -1001, -2000], [0.0, 5000, 1], [[900.0, 901], [-900, -902]]]
    odd = [[0.123, -0.456, 0.789], [3, 1, 2], [[0.5, 2, -1]], [[0.5], [2]]]
    return [(np.array(each),) for each in [[0.0, 1.0], [2.0, 2.0], *odd, *small, *far]]


@lab.coding(
    id="9.6",
    title="The softmax",
    cases=contests,
    instead_of=["attention"],
    hints=[
        "Subtracting one number from all the scores multiplies all the exponentials by one "
        "factor, which cancels. Which number makes every exponent zero or negative?",
        "`scores.max(axis=-1, keepdims=True)` is the largest score of each row, in a shape that "
        "can be subtracted from `scores`. It works for a single vector too, and so does `sum`.",
    ],
    working="After the subtraction, the largest exponential in each row is exactly 1. So nothing "
    "overflows, and no sum is 0.",
    mistakes=[
        (NOT_NORMALISED, np.exp),
        (NOT_NORMALISED, raised),
        (NO_EXPONENTIAL, shares),
        (OUT_OF_RANGE, lambda z: shares(np.exp(z))),
        (OUT_OF_RANGE, lambda z: shares(raised(z, None))),
        (OUT_OF_RANGE, lambda z: shares(np.exp(z - z.mean(axis=-1, keepdims=True)))),
        (OUT_OF_RANGE, lambda z: shares(np.exp(z - z.min(axis=-1, keepdims=True)))),
        (OUT_OF_RANGE, lambda z: shares(np.exp(z - 1000))),
        (WRONG_AXIS, lambda z: shares(raised(z, None), None)),
        (WRONG_AXIS, lambda z: shares(raised(z), None)),
        (WRONG_AXIS, lambda z: shares(raised(z, 0), 0)),
        (WRONG_AXIS, lambda z: (e := np.exp(z - z.max(axis=-1))) / e.sum(axis=-1)),
        (WRONG_AXIS, lambda z: raised(z) / raised(z).sum(axis=-1)),
    ],
)
def softmax(scores: np.ndarray) -> np.ndarray:
    """Weights that add up to 1, for one vector of scores or for each row of a matrix."""
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return powers / powers.sum(axis=-1, keepdims=True)


def steps(rng: np.random.Generator) -> list[tuple]:
    cases = [
        (signs(rng, count, size), rng.integers(-4, 5, size) / 4, beta)
        for count, size in [(2, 3), (3, 2), (3, 3), (4, 6), (9, 5)]
        for beta in [0.5, 2]
    ]
    wide = signs(rng, 3, 20)
    real = [(rng.normal(size=(4, 3)) * k, rng.normal(size=3) * k, 1 / k**2) for k in [0.3, 30]]
    far = wide[:, :2] * np.array([150.5, 0.25])  # patterns may be real numbers too
    cases.append((wide[:, :5], wide[0, :5], 0.25))  # a cue of whole numbers
    cases.append((wide[:, :5], wide[0, :5] / 10, 1000.0))  # every score is far below N
    return [*cases, (wide, wide[1] / 1, 1000.0), (far, np.array([0.01, -0.5]), 0.3), *real]


@lab.coding(
    id="9.7",
    title="The softmax update",
    cases=steps,
    instead_of=["step", "run", "attention"],
    hints=[
        "Take three steps: a score for each pattern, the softmax, and the weighted mean.",
        "`patterns @ x` gives the scores. `weights @ patterns` adds up the rows, each times its "
        "weight. Between them goes `mine.softmax`, with β inside.",
    ],
    working="Compare, sharpen, blend. Without the softmax this would be $O^\\top O x$, the local "
    "field of Hebb's net with its diagonal kept.",
    mistakes=[
        (BETA_LEFT_OUT, lambda o, x, b: softmax(o @ x) @ o),
        (BETA_OUTSIDE, lambda o, x, b: b * softmax(o @ x) @ o),
        (BETA_DIVIDES, lambda o, x, b: softmax(o @ x / b) @ o),
        (ROUNDED, lambda o, x, b: np.sign(softmax(b * o @ x) @ o)),
        (ROUNDED, lambda o, x, b: np.where(softmax(b * o @ x) @ o >= 0, 1, -1)),
        (SHARES_RETURNED, lambda o, x, b: softmax(b * o @ x)),
        (WINNER_ONLY, lambda o, x, b: o[np.argmax(o @ x)]),
        (OUT_OF_RANGE, lambda o, x, b: shares(np.exp(b * o @ x)) @ o),
    ],
)
def softmax_step(patterns: np.ndarray, x: np.ndarray, beta: float) -> np.ndarray:
    """The next state after x, which is one vector of real numbers."""
    weights = softmax(beta * (patterns @ x))
    return weights @ patterns


lab.add(
    Question(
        id="9.b",
        title="A very small β",
        prompt="We store all 600 digits, set β close to 0, and start exactly on a stored 3. Where "
        "is the net after one step?",
        options={
            "a": (
                "Still on that 3, since it has the highest score.",
                "It has, but β times the difference in scores is nearly 0. Its weight is hardly "
                "more than 1/600.",
            ),
            "b": (
                "Near the mean of all 600 digits.",
                "All the exponentials are near 1, so all the weights are nearly equal, whatever "
                "the cue.",
            ),
            "c": (
                "Near 0: an even grey.",
                "The attention weights add up to 1 at any β. The result is grey only where "
                "the digits disagree.",
            ),
        },
        answer="b",
        hints=["What is $e^{\\beta z}$ when β is 0?", "What is the softmax of 600 equal scores?"],
    )
)


def no_rival(size: int, count: int, distance: int) -> float:
    """The chance that no other random pattern is within this Hamming distance of the cue."""
    return (1 - sum(comb(size, k) for k in range(distance + 1)) / 2**size) ** (count - 1)


@lab.experiment(
    id="9.11",
    title="What do five more neurons buy?",
    cases=lambda rng: [
        (6, 2, 2, 600, 1),
        (10, 13, 2, 400, 2),
        (12, 20, 3, 400, 3),
        (2, 4, 0, 100, 4),  # a rival may equal the pattern
        (10, 2, 5, 100, 5),  # a score of 0 can win
    ],
    truth=lambda size, count, wrong, trials, seed: no_rival(size, count, wrong),
    margin=lambda size, count, wrong, trials, seed: (
        5 * np.sqrt((rate := no_rival(size, count, wrong)) * (1 - rate) / trials)
    ),
    instead_of=[],
    hints=[
        "Make the generator once. In each trial draw fresh patterns, copy pattern 0, and flip "
        "`wrong` of its neurons. The patterns are random, so the first `wrong` will do.",
        "With `scores = patterns @ cue`, a trial succeeds if `scores[0] > scores[1:].max()`.",
    ],
    working="Recall fails if a rival is as near to the cue as its own pattern. For one rival "
    "the chance is $q = 2^{-N} \\sum_{k \\le N/5} \\binom{N}{k}$, so the rate is "
    "$(1 - q)^{P-1}$. "
    "It passes one half near $P = 0.7/q$: about 13, 40 and 120 for $N$ = 10, 15 and 20. Since $q$ "
    "falls exponentially with $N$, the number of patterns grows exponentially.",
    mistakes=[
        (
            Mistake(
                "A tie counts as recall",
                "Two equal scores get equal attention, and the result is a blend. `np.argmax` "
                "hides a tie: compare with the best of the other scores.",
                id="tie-counts-as-recall",
            ),
            lambda size, count, wrong, trials, seed: no_rival(size, count, wrong - 1),
        ),
        (
            Mistake(
                "The cue has no noise",
                "Flip `wrong` neurons in a copy of the pattern. Without a copy, the stored "
                "pattern changes too.",
                id="clean-cue",
            ),
            lambda size, count, wrong, trials, seed: no_rival(size, count, 0),
        ),
        (
            FAILURES_COUNTED,
            lambda size, count, wrong, trials, seed: 1 - no_rival(size, count, wrong),
        ),
    ],
)
def recall_rate(size: int, count: int, wrong: int, trials: int, seed: int) -> float:
    """The fraction of `trials` in which the cue's own pattern scores higher than every other.

    Each trial draws `count` fresh random patterns of `size` neurons.
    Its cue is one of them, with exactly `wrong` neurons flipped.
    """
    rng = np.random.default_rng(seed)
    successes = 0
    for _ in range(trials):
        patterns = 2 * rng.integers(2, size=(count, size)) - 1
        cue = patterns[0].copy()
        cue[:wrong] *= -1
        scores = patterns @ cue
        successes += (scores[0] > scores[1:]).all()
    return successes / trials


lab.add(
    Exercise(
        id="9.8",
        title="The energy never rises",
        optional=True,
        hints=[
            "(a) The derivative of $\\ln u$ is $u'/u$, and that of $o_s \\cdot x$ with respect to "
            "$x_i$ is $o_{si}$.",
            "(b) Write $E(y) - E(x) = \\frac12 y \\cdot y - \\frac12 x \\cdot x - (L(y) - L(x))$, "
            "and put in the inequality with $\\nabla L(x) = y$.",
        ],
        working="(a) $\\partial L / \\partial x_i = \\sum_s o_{si} \\, e^{\\beta o_s \\cdot x} "
        "/ \\sum_r e^{\\beta o_r \\cdot x} = \\sum_s p_s o_{si}$, which is the new $x_i$.\n\n"
        "(b) With $\\nabla L(x) = y$,\n\n"
        "$$E(y) - E(x) \\le \\tfrac12 y \\cdot y - \\tfrac12 x \\cdot x - y \\cdot (y - x) = "
        "-\\tfrac12 |y - x|^2.$$\n\n"
        "So every step that moves the state lowers the energy. There is no limit cycle, although "
        "all the neurons move at once.",
    )
)


def lookups(rng: np.random.Generator) -> list[tuple]:
    """Numbers of queries and of keys, and lengths of a key and of a value."""
    sizes = [(1, 2, 4, 1), (2, 2, 2, 2), (3, 3, 3, 3), (2, 3, 4, 2), (4, 2, 3, 5), (3, 6, 9, 2)]
    cases = [
        tuple(rng.integers(-4, 5, shape) / 2 for shape in [(q, d), (k, d), (k, v)])
        for q, k, d, v in sizes * 2
    ]
    q, k, v = cases[3]
    return [*cases, (30 * q, 30 * k, 300 * v), (q / 7, k / 3, v)]


@lab.coding(
    id="9.9",
    title="Attention",
    cases=lookups,
    instead_of=["step"],
    hints=[
        "`Q @ K.T` has a row for each query and a column for each key. d is `K.shape[1]`.",
        "Your `mine.softmax` already works row by row. Multiply its result by `V`.",
    ],
    working="Each query is a cue, and each row of the softmax holds that cue's weights. Scores of "
    "random vectors grow like $\\sqrt{d}$, so dividing by it keeps the softmax equally sharp for "
    "keys of any size.",
    mistakes=[
        (SCALE, lambda q, k, v: softmax(q @ k.T) @ v),
        (SCALE, lambda q, k, v: softmax(q @ k.T / k.shape[1]) @ v),
        (SCALE, lambda q, k, v: softmax(q @ k.T / len(k) ** 0.5) @ v),
        (SCALE, lambda q, k, v: softmax(q @ k.T / v.shape[1] ** 0.5) @ v),
        (SCALE, lambda q, k, v: softmax(q @ k.T * k.shape[1] ** 0.5) @ v),
        (SCALE, lambda q, k, v: softmax(q @ k.T) @ v / k.shape[1] ** 0.5),
        (OUT_OF_RANGE, lambda q, k, v: shares(np.exp(q @ k.T / k.shape[1] ** 0.5)) @ v),
        (KEYS_RETURNED, lambda q, k, v: softmax(q @ k.T / k.shape[1] ** 0.5) @ k),
        (SHARES_RETURNED, lambda q, k, v: softmax(q @ k.T / k.shape[1] ** 0.5)),
        (WRONG_AXIS, lambda q, k, v: softmax(k @ q.T / k.shape[1] ** 0.5).T @ v),
    ],
)
def attention(Q: np.ndarray, K: np.ndarray, V: np.ndarray) -> np.ndarray:
    """One row of output for each query. Q, K and V have a query, key or value in each row."""
    d = K.shape[1]
    return softmax(Q @ K.T / np.sqrt(d)) @ V


def ballots(rng: np.random.Generator) -> list[tuple]:
    """No tied votes, so that a float's last digits cannot decide one."""
    cases, large = [], [(30, 12, 0.05), (30, 12, 0.3), (6, 128, 40)] * 8
    for count, size, beta in [(3, 4, 0.1), (5, 6, 0.2), (7, 6, 0.1), (8, 8, 3)] * 15 + large:
        o, x, labels = signs(rng, count, size), signs(rng, size), rng.choice([0, 3, 9], count)
        if size > 8:  # every digit, and cues of real numbers
            x, labels = (
                x * rng.integers(1, 9, size) / (8 if size < 128 else 0.25),
                rng.integers(10, size=count),
            )
        second, first = np.sort(np.bincount(labels, softmax(beta * o @ x), 10))[-2:]
        if first - second > 0.01:
            cases.append((o, labels, x, beta))
    # Close votes: the later digit wins by a little, which any rounding on the way would lose.
    pair, labels = np.array([[1, -1], [-1, 1]]), np.array([7, 2])
    cases += [(pair, labels, np.array([lead, 0]), beta) for lead, beta in [(0.002, 1), (1, 0.002)]]
    return cases


@lab.coding(
    id="9.10",
    title="Read a digit",
    cases=ballots,
    instead_of=["read"],
    hints=[
        "Start with the attention weights, as in `softmax_step`.",
        "`weights[labels == digit].sum()` is the total for one digit. `np.argmax` finds the place "
        "of the largest of the ten totals.",
    ],
    working="`np.eye(10)[labels]` is the matrix of values: its row $s$ has a 1 in the column of "
    "pattern $s$'s digit. Their weighted mean is the ten totals.",
    mistakes=[
        (WINNER_ONLY, lambda o, labels, x, b: labels[np.argmax(o @ x)]),
        (PLACE_FOR_LABEL, lambda o, labels, x, b: np.argmax(o @ x)),
        (SCORES_VOTE, lambda o, labels, x, b: np.bincount(labels, o @ x, 10).argmax()),
        (MEAN_LABEL, lambda o, labels, x, b: round(softmax(b * o @ x) @ labels)),
        (MEAN_LABEL, lambda o, labels, x, b: softmax(b * o @ x) @ labels),
        (
            OUT_OF_RANGE,
            lambda o, labels, x, b: (shares(np.exp(b * o @ x)) @ np.eye(10)[labels]).argmax(),
        ),
        (BETA_LEFT_OUT, lambda o, labels, x, b: np.bincount(labels, softmax(o @ x)).argmax()),
    ],
)
def read_digit(patterns: np.ndarray, labels: np.ndarray, x: np.ndarray, beta: float) -> int:
    """The digit whose patterns get the most attention in total. labels[s] is a digit, 0 to 9."""
    weights = softmax(beta * (patterns @ x))
    return int(np.argmax(weights @ np.eye(10)[labels]))


lab.add(
    Question(
        id="9.c",
        title="Against the simplest method",
        prompt="The simplest method uses no network: it finds the stored picture that differs "
        "from the cue in the fewest pixels, and gives its label. "
        "How will our reader compare, at β = 4?",
        options={
            "a": (
                "Far better, since it can combine many fonts.",
                "At β = 4, a picture that is one pixel worse gets $e^{-8}$ times the weight. "
                "There is hardly any combining.",
            ),
            "b": (
                "About the same.",
                "The highest score belongs to the nearest picture, and at this β it takes nearly "
                "all the attention. The two can differ only when there is a tie, or nearly one.",
            ),
            "c": (
                "Far worse, because of crosstalk.",
                "The exponential has all but removed the crosstalk.",
            ),
        },
        answer="b",
        hints=[
            "A score is 128 minus twice the number of pixels that differ.",
            "What attention weight does the highest score get when β is large?",
        ],
    )
)
