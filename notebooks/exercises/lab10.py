"""Lab 10: learning from errors."""

import math
from functools import partial

import numpy as np

from hopnet.course.exercise import Exercise, Function, Lab, Numeric, Question
from hopnet.course.mistakes import (
    DIAGONAL_LEFT_IN,
    DIAGONAL_SKIPPED,
    PERCENTAGE,
    ROWS_AND_COLUMNS,
    ZERO_MARGIN,
    Mistake,
)
from hopnet.supervised import separable

from .lab4 import hollow
from .lab9 import FAILURES_COUNTED

lab = Lab()


def signs(rng: np.random.Generator, *shape: int) -> np.ndarray:
    return rng.choice([-1, 1], shape)


FIELD_FOR_MARGIN = Mistake(
    "The field is taken for the margin",
    "The margin is the field times the target. A positive field is an error when the target is −1.",
    id="field-for-margin",
)
OWN_STATE = Mistake(
    "The neuron is one of its own inputs",
    "Then it could copy the answer, and would repair nothing. Its own column must go.",
    id="own-state",
)
COLUMN_BLANKED = Mistake(
    "The column is set to zero",
    "Take the column out. The neuron has N − 1 inputs, and each of them is −1 or +1.",
    id="column-blanked",
)
PAIR_SWAPPED = Mistake(
    "The targets come first", "Return the inputs first, and then the targets.", id="pair-swapped"
)


@lab.coding(
    id="10.1",
    title="One neuron's training set",
    cases=lambda rng: [
        (signs(rng, count, size), i)
        for count, size, i in [(2, 3, 1), (9, 4, 0), (1, 5, 4), (4, 4, 2), (5, 5, 4), (7, 6, 3)]
    ],
    instead_of=[],
    hints=[
        "A pattern is a row, so a neuron is a column. Which column holds the right answers?",
        "`patterns[:, i]` is column `i`. `np.delete` copies all the rest, if you give the axis.",
    ],
    working="Each of the $P$ patterns gives one example. The same table makes $N$ different "
    "training sets, one for each choice of column.",
    mistakes=[
        (OWN_STATE, lambda o, i: (o, o[:, i])),
        (COLUMN_BLANKED, lambda o, i: (o * (np.arange(o.shape[1]) != i), o[:, i])),
        (ROWS_AND_COLUMNS, lambda o, i: (np.delete(o, i, axis=0), o[i])),
        (PAIR_SWAPPED, lambda o, i: (o[:, i], np.delete(o, i, axis=1))),
    ],
)
def training_set(patterns: np.ndarray, i: int) -> tuple[np.ndarray, np.ndarray]:
    """The inputs of neuron i, as P rows of N - 1 states in their old order, and its P targets."""
    return np.delete(patterns, i, axis=1), patterns[:, i]


TARGET_LEFT_OUT = Mistake(
    "The input is added whatever the target",
    "Adding the input raises the field. If the target is −1, the field has to go down.",
    id="target-left-out",
)
WRONG_WAY = Mistake(
    "The step goes the wrong way",
    "Learning must raise the margins. This step lowers them.",
    id="wrong-way",
)
DOUBLE_STEP = Mistake(
    "The step is twice as large",
    "Some books multiply the input by target minus output, which is ±2 on an error. Our rule "
    "multiplies it by the target alone.",
    id="double-step",
)
CHANGE_ALONE = Mistake(
    "The old weights are lost",
    "The change is added to the weights that the neuron already has.",
    id="change-alone",
)

lab.add(
    Numeric(
        id="10.2",
        title="One update by hand",
        name="new_weights",
        answer=[1, 0, 2],
        hints=[
            "First find the field, and multiply it by the target. Is that margin positive?",
            "It is not, so add $t\\,x$ to the weights. With $t = -1$, that means subtracting $x$.",
        ],
        working="The field is 2 + 1 − 1 = 2, so the margin is −2. The new weights are "
        "$w - x = (1, 0, 2)$. The field is now −1 and the margin is +1. It rose by "
        "$x \\cdot x = 3$.",
        mistakes=[
            (TARGET_LEFT_OUT, [3, -2, 0]),
            (DOUBLE_STEP, [0, 1, 3]),
            (CHANGE_ALONE, [-1, 1, 1]),
            (FIELD_FOR_MARGIN, [2, -1, 1]),
        ],
    )
)

ALWAYS_LEARNS = Mistake(
    "Every example changes the weights",
    "That is Hebb's rule. The perceptron rule leaves the weights alone if the margin is positive.",
    id="always-learns",
)
OLD_WEIGHTS = Mistake(
    "Every example is tested with the old weights",
    "An update takes effect at once. The next example is tested with the new weights.",
    id="old-weights",
)
STOPS_EARLY = Mistake(
    "The epoch ends at the first error",
    "An epoch visits every example. Return after the loop, not inside it.",
    id="stops-early",
)


def epochs(rng: np.random.Generator) -> list[tuple]:
    """Whole numbers and 64ths, so that a tie is a true tie."""
    cases: list[tuple] = [(np.zeros(2), np.array([[1, -1]]), np.array([t])) for t in (1, -1)]
    cases += [(np.array([w, 0]), np.array([[1, 1]]), np.array([1])) for w in (2**-11, -(2**-11))]
    cases.append((np.array([2**-40, 0]), np.array([[1, 1]]), np.array([1])))
    for count, size in [(2, 2), (3, 2), (4, 3), (5, 4), (8, 4), (12, 5)]:
        x, t = signs(rng, count, size), signs(rng, count)
        cases.append((rng.integers(-2, 3, size) * 1.0, x, t))
        cases.append((rng.integers(-99, 99, size) / 64, x * rng.integers(1, 99, x.shape) / 64, t))
    return [*cases, (np.array([150.0, -120]), np.array([[1, 2], [200, 1]]), np.array([1, -1]))]


def epoch_with(
    w: np.ndarray,
    inputs: np.ndarray,
    targets: np.ndarray,
    wrong: Function = lambda h, t: t * h <= 0,
    step: Function = lambda t: t,
    once: bool = False,
) -> np.ndarray:
    """`perceptron_epoch`, with places to go wrong."""
    for x, t in zip(inputs, targets, strict=True):
        if wrong(w @ x, t):
            w = w + step(t) * x
            if once:
                break
    return w


@lab.coding(
    id="10.3",
    title="The perceptron rule",
    cases=epochs,
    instead_of=["perceptron"],
    hints=[
        "`for x, t in zip(inputs, targets):` visits the examples in order. The margin of one is "
        "`t * (weights @ x)`.",
        "If the margin is zero or less, add `t * x`. `weights = weights + ...` makes a new array, "
        "whereas `+=` would change the caller's.",
    ],
    working="Without the `if`, this would be Hebb's rule for one neuron. An update raises the "
    "margin of its own example by $x \\cdot x$, but may lower others. So one epoch is seldom "
    "enough.",
    mistakes=[
        (ZERO_MARGIN, partial(epoch_with, wrong=lambda h, t: t * h < 0)),
        (ZERO_MARGIN, partial(epoch_with, wrong=lambda h, t: (h >= 0) != (t > 0))),
        (ALWAYS_LEARNS, partial(epoch_with, wrong=lambda h, t: True)),
        (TARGET_LEFT_OUT, partial(epoch_with, step=abs)),
        (WRONG_WAY, partial(epoch_with, step=lambda t: -t)),
        (DOUBLE_STEP, partial(epoch_with, step=lambda t: 2 * t)),
        (STOPS_EARLY, partial(epoch_with, once=True)),
        (OLD_WEIGHTS, lambda w, x, t: w + (t * (t * (x @ w) <= 0)) @ x),
        (CHANGE_ALONE, lambda w, x, t: epoch_with(0 * w, x, t)),
    ],
)
def perceptron_epoch(weights: np.ndarray, inputs: np.ndarray, targets: np.ndarray) -> np.ndarray:
    """One neuron's new weights, after one pass through the rows of `inputs`, in order."""
    for x, t in zip(inputs, targets, strict=True):
        if t * (weights @ x) <= 0:
            weights = weights + t * x
    return weights


lab.add(
    Exercise(
        id="10.4",
        title="Why it stops",
        optional=True,
        hints=[
            "For (a), take the dot product of $w + t\\,x$ with $u$. For (b), multiply out "
            "$(w + t\\,x) \\cdot (w + t\\,x)$.",
            "An update happens only when $t \\, w \\cdot x \\le 0$. What does that say about the "
            "middle term in (b)?",
            "For (c): since $u$ has length 1, $w \\cdot u$ cannot be more than the length of $w$.",
        ],
        working=r"""**(a)** An update adds $t \, u \cdot x \ge \gamma$ to $w \cdot u$, which
starts at 0. So after $n$ updates, $w \cdot u \ge n \gamma$.

**(b)** $\|w + t\,x\|^2 = \|w\|^2 + 2 t \, w \cdot x + K$. The middle term is twice the margin,
and we update only when that is at most 0. So each update adds at most $K$, and
$\|w\|^2 \le n K$.

**(c)** $n \gamma \le w \cdot u \le \|w\| \le \sqrt{n K}$. Square, and divide by $n \gamma^2$:
$n \le K / \gamma^2$. The number of examples does not appear. Only the gap matters: halve it, and
the bound is four times as large.""",
    )
)

lab.add(
    Question(
        id="10.a",
        title="Two patterns, one neuron apart",
        prompt="Two patterns are the same, except at neuron 5. We train every neuron by the "
        "perceptron rule. What happens at neuron 5?",
        options={
            "a": (
                "It learns quickly, since two examples are very few.",
                "The number of examples does not matter here. Write down neuron 5's inputs in "
                "each of the two.",
            ),
            "b": (
                "It learns in the end, after very many epochs.",
                "A narrow gap makes learning slow. But the theorem needs some gap, and here "
                "there is none.",
            ),
            "c": (
                "It never stops making errors.",
                "It has the same inputs in both patterns, and so the same field, but opposite "
                "targets. With a zero diagonal, no learning rule can make both patterns stable.",
            ),
        },
        answer="c",
        hints=[
            "Neuron 5 sees every neuron but itself.",
            "Can it tell which of the two patterns the net is in?",
        ],
    )
)

lab.add(
    Question(
        id="10.b",
        title="Larger margins at no cost?",
        prompt="The thresholds are zero. We multiply every weight by 10, so that every margin is "
        "10 times as large. What happens to the basins?",
        options={
            "a": (
                "They grow, since it takes more to overturn a margin.",
                "It does take more. But each wrong input now does 10 times the harm, too.",
            ),
            "b": (
                "Nothing.",
                "No field changes its sign, in any state, so every run is the same as before. "
                "A margin means something only beside the size of the weights.",
            ),
            "c": (
                "They shrink, since noise is amplified.",
                "Noise is amplified, but by just the same factor as the margin.",
            ),
        },
        answer="b",
        hints=[
            "What does a neuron do with its field?",
            "Is there any state in which some neuron would now decide differently?",
        ],
    )
)

NOT_NORMALISED = Mistake(
    "The margins are not divided by a length",
    "Multiplying the weights by 10 must leave the result as it was.",
    id="margins-not-normalised",
)
WRONG_LENGTH = Mistake(
    "The wrong length",
    "Each neuron has its own: square the weights in its row, add them up, and take the root.",
    id="wrong-length",
)
SIGN_LOST = Mistake(
    "The field is not multiplied by the state",
    "A margin is positive where the neuron is right and negative where it is wrong, whether its "
    "state is −1 or +1.",
    id="state-left-out",
)


def nets(rng: np.random.Generator) -> list[tuple]:
    shapes = [(1, 3, 1), (2, 3, 1), (3, 3, 1), (4, 4, 0.123), (2, 5, 77.7), (7, 6, 0.0123)]
    shapes += [(3, 3, 1e-5)]
    return [(np.array([[4.0, 3], [-12, 5]]), np.array([[1, -1]]))] + [
        (scale * signs(rng, n, n) * rng.integers(1, 5, (n, n)) * (1 - np.eye(n)), signs(rng, p, n))
        for p, n, scale in shapes
    ]


def divided_by(length: Function) -> Function:
    return lambda w, o: o * (o @ w.T) / length(w)


def margins_without_diagonal(weights: np.ndarray, patterns: np.ndarray) -> np.ndarray:
    return normalised_margins(hollow(weights), patterns)


@lab.coding(
    id="10.5",
    title="Normalised margins",
    cases=nets,
    instead_of=["field"],
    hints=[
        "`patterns @ weights.T` holds the fields, with a row for each pattern and a column for "
        "each neuron. Multiply by `patterns` for the margins.",
        "`np.linalg.norm(weights, axis=1)` gives the length of each row of weights. Dividing by "
        "it divides column `i` of the margins by length `i`.",
    ],
    working="The weights into neuron $i$ are row $i$. Scaling that row scales the margin and the "
    "length alike, so their ratio depends only on where the decision boundary lies.",
    mistakes=[
        (DIAGONAL_SKIPPED, margins_without_diagonal),
        (NOT_NORMALISED, divided_by(lambda w: 1)),
        (WRONG_LENGTH, divided_by(np.linalg.norm)),
        (WRONG_LENGTH, divided_by(lambda w: (w**2).sum(axis=1))),
        (WRONG_LENGTH, divided_by(lambda w: abs(w).sum(axis=1))),
        (ROWS_AND_COLUMNS, divided_by(lambda w: np.linalg.norm(w, axis=0))),
        (ROWS_AND_COLUMNS, lambda w, o: o * (o @ w) / np.linalg.norm(w, axis=1)),
        (ROWS_AND_COLUMNS, lambda w, o: o * (o @ w) / np.linalg.norm(w, axis=0)),
        (SIGN_LOST, lambda w, o: o @ w.T / np.linalg.norm(w, axis=1)),
        (SIGN_LOST, lambda w, o: abs(o @ w.T) / np.linalg.norm(w, axis=1)),
    ],
)
def normalised_margins(weights: np.ndarray, patterns: np.ndarray) -> np.ndarray:
    """The normalised margin of each neuron (column) in each pattern (row)."""
    margins = patterns * (patterns @ weights.T)
    return margins / np.linalg.norm(weights, axis=1)


ONE_END = Mistake(
    "Only one end of each connection learns",
    "One weight serves both neuron i and neuron j, so the errors of both change it. That keeps "
    "the weights symmetric.",
    id="one-end",
)
LEARNS_WHEN_RIGHT = Mistake(
    "The neurons that are right learn most",
    "The factor g must be near 0 for a large positive margin. Look at the sign in the exponent.",
    id="learns-when-right",
)
WRONG_SCALE = Mistake(
    "The step has the wrong size",
    "Add up over the patterns and over the two ends, with no averaging. Then multiply by the "
    "learning rate.",
    id="wrong-scale",
)


def nets_to_train(rng: np.random.Generator) -> list[tuple]:
    cases = [(np.zeros((2, 2)), np.array([[1, -1]]), 0.5)]
    cases.append((1 - np.eye(2), np.array([[1, 1]]), 0.5))  # stable already, and it still learns
    plans = [(1, 3, 0.5), (2, 3, 0.1), (4, 4, 1.0), (3, 5, 0.013), (8, 6, 0.25), (5, 7, 90.0)]
    for count, size, rate in plans:
        upper = np.triu(rng.normal(size=(size, size)).round(3), 1)
        cases.append((upper + upper.T, signs(rng, count, size), rate))
    return [*cases, (1 - np.eye(3), np.tile([1, 1, -1], (130, 1)), 0.01)]


def step_with(
    w: np.ndarray,
    o: np.ndarray,
    rate: float,
    exponent: Function = lambda h, o: h * o,
    ends: tuple[float, float] = (1, 1),
    diagonal: bool = False,
) -> np.ndarray:
    """`logistic_step`, with places to go wrong."""
    change = (o / (1 + np.exp(exponent(o @ w, o)))).T @ o
    change = ends[0] * change + ends[1] * change.T
    return w + rate * change * (1 if diagonal else 1 - np.eye(len(w)))


@lab.coding(
    id="10.6",
    title="A step of gradient descent",
    cases=nets_to_train,
    instead_of=["perceptron"],
    hints=[
        "Find all the margins as in exercise 10.5, but do not normalise them. Then "
        "`g = 1 / (1 + np.exp(margins))`.",
        "Hebb's sum is `patterns.T @ patterns`. Put `g * patterns` in place of the first of "
        "them, and you have the term with $g_{si}$.",
        "The term with $g_{sj}$ is its transpose. Add the two, and clear the diagonal with "
        "`np.fill_diagonal`.",
    ],
    working="From zero weights every $g$ is ½, so the first step is exactly Hebb's rule. The "
    "later steps mend what it got wrong.",
    mistakes=[
        (DIAGONAL_LEFT_IN, partial(step_with, diagonal=True)),
        (ONE_END, partial(step_with, ends=(1, 0))),
        (ONE_END, partial(step_with, ends=(0, 1))),
        (WRONG_WAY, partial(step_with, ends=(-1, -1))),
        (LEARNS_WHEN_RIGHT, partial(step_with, exponent=lambda h, o: -h * o)),
        (FIELD_FOR_MARGIN, partial(step_with, exponent=lambda h, o: h)),
        (WRONG_SCALE, partial(step_with, ends=(0.5, 0.5))),
        (WRONG_SCALE, lambda w, o, rate: step_with(w, o, rate / len(o))),
        (WRONG_SCALE, lambda w, o, rate: step_with(w, o, 1)),
        (CHANGE_ALONE, lambda w, o, rate: step_with(w, o, rate) - w),
    ],
)
def logistic_step(weights: np.ndarray, patterns: np.ndarray, rate: float) -> np.ndarray:
    """The new weights after one step. Old and new are symmetric, with a zero diagonal."""
    margins = patterns * (patterns @ weights)
    g = 1 / (1 + np.exp(margins))
    change = (g * patterns).T @ patterns
    change = change + change.T
    np.fill_diagonal(change, 0)
    return weights + rate * change


def chance(count: int, size: int) -> float:
    """Cover's fraction, by the recurrence C(P, K) = C(P − 1, K) + C(P − 1, K − 1)."""
    row = np.r_[0, np.ones(size)]
    for _ in range(count - 1):
        row[1:] = (row[1:] + row[:-1]) / 2
    return float(row[-1])


ONE_TRIAL = Mistake(
    "Every trial is the same",
    "Make the random generator once, before the loop. Draw new inputs and targets inside it.",
    id="one-trial",
)
ALWAYS_SEPARABLE = Mistake(
    "Every trial is separable",
    "Each example is a row, and there are `count` of them. Its target must be a coin toss that "
    "has nothing to do with its inputs, and each trial needs new ones.",
    id="always-separable",
)
EXTRA_INPUT = Mistake(
    "The neuron has one weight too many",
    "It has `size` weights and no threshold. A constant input counts as one more.",
    id="extra-input",
)
COUNT_FOR_FRACTION = Mistake(
    "A count in place of a fraction",
    "Divide the number that are separable by the number of all of them.",
    id="separable-count",
)


@lab.experiment(
    id="10.7",
    title="How much can one neuron learn?",
    cases=lambda rng: [(4, 2, 300, 1), (5, 4, 100, 2), (7, 2, 300, 3), (10, 5, 150, 4)],
    truth=lambda count, size, trials, seed: chance(count, size),
    margin=lambda count, size, trials, seed: (
        5 * math.sqrt(chance(count, size) * (1 - chance(count, size)) / trials)
    ),
    instead_of=["cover_fraction"],
    hints=[
        "Make `rng = np.random.default_rng(seed)` once. `rng.normal(size=(count, size))` draws "
        "the inputs of one trial.",
        "`rng.choice([-1, 1], count)` draws its targets. Count the trials in which "
        "`separable(inputs, targets)` is true, and divide.",
    ],
    working="Each trial is a yes or a no. If the chance of a yes is $p$, the standard error of "
    "the fraction is $\\sqrt{p(1-p)/\\text{trials}}$, which is at most 0.05 for 100 trials.",
    mistakes=[
        (ALWAYS_SEPARABLE, lambda count, size, trials, seed: 1),
        (EXTRA_INPUT, lambda count, size, trials, seed: chance(count, size + 1)),
        (FAILURES_COUNTED, lambda count, size, trials, seed: 1 - chance(count, size)),
        *[
            (ONE_TRIAL, lambda count, size, trials, seed, found=found: found[seed - 1])
            for found in np.ndindex(2, 2, 2, 2)  # each case then gives 0 or 1
        ],
    ],
)
def separable_fraction(count: int, size: int, trials: int, seed: int) -> float:
    """The fraction of random training sets that are separable: `count` examples, `size` inputs."""
    rng = np.random.default_rng(seed)
    found = 0
    for _ in range(trials):
        inputs = rng.normal(size=(count, size))
        targets = 2 * rng.integers(2, size=count) - 1
        found += separable(inputs, targets)
    return found / trials


SUM_LIMITS = Mistake(
    "The sum has the wrong limits",
    "It has K terms. The first has k = 0 and the last has k = K − 1.",
    id="sum-limits",
)
NO_TWO = Mistake(
    "The factor 2 is missing",
    "Separable labellings come in pairs: reverse the weights, and every target is reversed.",
    id="no-two",
)
P_FOR_P_LESS_ONE = Mistake(
    "P in place of P − 1",
    "The binomial coefficients choose from P − 1 things.",
    id="p-for-p-less-one",
)


@lab.coding(
    id="10.8",
    title="Cover's formula",
    cases=lambda rng: [
        (3, 2),
        (1, 1),
        (2, 1),
        (4, 2),
        (3, 5),
        (6, 4),
        (9, 3),
        (66, 40),  # each term fits in 64 bits, and their sum does not
        (90, 50),
        (400, 205),
    ],
    instead_of=[],
    hints=[
        "`math.comb(n, k)` is $\\binom{n}{k}$. It gives 0 when $k > n$, which is what we need.",
        "Add it up for `k in range(size)`, double the sum, and divide by `2**count`. Keep to "
        "Python's own integers until that division: they never overflow.",
    ],
    working="The fraction is the chance of fewer than $K$ heads in $P - 1$ tosses of a coin. For "
    "$P \\le K$ that is certain. For $P = 2K$ it is exactly ½, since fewer than $K$ heads and "
    "fewer than $K$ tails are equally likely, and just one of them must happen.",
    mistakes=[
        (SUM_LIMITS, lambda count, size: chance(count, size + 1)),
        (SUM_LIMITS, lambda count, size: chance(count, size - 1)),
        (SUM_LIMITS, lambda count, size: chance(count, size) - 2.0 ** (1 - count)),
        (NO_TWO, lambda count, size: chance(count, size) / 2),
        (P_FOR_P_LESS_ONE, lambda count, size: 2 * chance(count + 1, size)),
        (COUNT_FOR_FRACTION, lambda count, size: chance(count, size) * 2**count),
        (PERCENTAGE, lambda count, size: 100 * chance(count, size)),
    ],
)
def cover_fraction(count: int, size: int) -> float:
    """The fraction of labellings that are separable, for P = count and K = size."""
    return 2 * sum(math.comb(count - 1, k) for k in range(size)) / 2**count


lab.add(
    Question(
        id="10.c",
        title="More patterns than neurons",
        prompt="Training has made 120 random patterns stable in 100 neurons. We flip 5 neurons of "
        "one pattern, and let the net run. How often does it return to that pattern?",
        options={
            "a": (
                "Nearly always: the cue is 95% right.",
                "That is plenty at a light load. Here the decision boundaries have had to squeeze "
                "between so many examples that they pass close to them.",
            ),
            "b": (
                "About half the time.",
                "One neuron may well survive the noise. But there are 100 of them, and each one "
                "that goes wrong adds to the noise for the rest.",
            ),
            "c": (
                "Hardly ever.",
                "The normalised margins are small, so 5 wrong inputs turn more than 5 neurons "
                "wrong, and the errors grow. The patterns are stable, with almost no basins.",
            ),
        },
        answer="c",
        hints=[
            "What happens to the gap between the two classes as examples are added?",
            "Noise changes a normalised margin by about $2\\sqrt f$, with $f = 0.05$ here. Will a "
            "net that is nearly full have margins well above that?",
        ],
    )
)
