"""Lab 4: Hebb and the outer product."""

from functools import cache, partial
from typing import Any

import numpy as np

import hopnet as hn
from hopnet.course.exercise import Exercise, Function, Lab, Numeric, Question
from hopnet.course.mistakes import (
    CROSSTALK_ALONE,
    DIAGONAL_LEFT_IN,
    FRACTIONS_LOST,
    INT8_OVERFLOW,
    INVERSE_COUNTED,
    OVERWRITTEN,
    ROWS_AND_COLUMNS,
    ZERO_ONE,
    Mistake,
)

lab = Lab()

NEVER_WEAKENED = Mistake(
    "No weight is ever weakened",
    "The rule has two halves. Neurons that agree gain weight, and those that differ lose as much.",
    id="never-weakened",
)
CLIPPED = Mistake(
    "The weights are cut down to their signs",
    "States are −1 or +1, but a weight is a count. It grows with every pattern that votes its way.",
    id="clipped",
)
ALPHA_LEFT_OUT = Mistake(
    "α is left out", "α is the size of the change in each weight.", id="alpha-left-out"
)
OLD_WEIGHTS_SCALED = Mistake(
    "The old weights are scaled too",
    "α scales only what the new pattern adds.",
    id="old-weights-scaled",
)
IDENTITY_UNSCALED = Mistake(
    "The diagonal is only partly removed",
    "Once scaled, the outer product has α on its diagonal, so taking away 1 does not clear it.",
    id="identity-unscaled",
)
INNER_PRODUCT = Mistake(
    "An inner product in place of the outer one",
    "A flat array has no rows or columns, so transposing it does nothing, and its product with "
    "itself is one number. The rule needs a product for every pair of neurons.",
    id="inner-product",
)
ENTRY_BY_ENTRY = Mistake(
    "Each state is multiplied by itself",
    "A flat array has no rows or columns, so transposing it does nothing, and * gives one square "
    "for each neuron. The rule needs a product for every pair of neurons.",
    id="states-squared",
)
HALF_FILLED = Mistake(
    "Only one triangle is filled",
    "Each pair has two weights, one each way, and both must learn.",
    id="half-filled",
)
ONE_IDENTITY = Mistake(
    "The identity is subtracted only once",
    "Every pattern adds a 1 to the diagonal.",
    id="one-identity",
)
SCALED = Mistake(
    "The weights are scaled",
    "Many books divide by the number of neurons or of patterns. Here α is 1: the plain sum.",
    id="scaled",
)
NOT_DIVIDED = Mistake(
    "These are the dot products",
    "An overlap is a mean over the neurons, from −1 to 1.",
    id="not-divided",
)
WRONG_COUNT = Mistake(
    "Divided by the number of patterns",
    "The length of a table is its number of rows. The neurons are its columns.",
    id="wrong-count",
)
SHARE_AGREEING = Mistake(
    "This is the fraction of neurons that agree",
    "Each neuron that differs counts against the overlap, so half right gives 0 and not ½.",
    id="share-agreeing",
)
SIGNAL_INCLUDED = Mistake(
    "The signal is included",
    "Crosstalk is what the other patterns add. Pattern s has no part in it.",
    id="signal-included",
)
SIGNAL_TOO_LARGE = Mistake(
    "The signal is taken to be N",
    "A neuron does not hear itself, so it has one voter fewer.",
    id="signal-too-large",
)
TIMES_STATE = Mistake(
    "The crosstalk is multiplied by the pattern",
    "That product says whether the crosstalk helps or harms. Here we want the crosstalk itself.",
    id="times-state",
)
NOT_UNIT = Mistake(
    "The vectors are not scaled to length 1",
    "Perpendicular is half of the job. Each vector is also divided by its own length.",
    id="not-unit",
)
SQUARED_LENGTH = Mistake(
    "Divided by the squared length",
    "A vector's dot product with itself is its length squared.",
    id="squared-length",
)
ONLY_PREVIOUS = Mistake(
    "Only the latest direction is removed",
    "A new vector must lose its projection onto every unit vector found so far.",
    id="only-previous",
)
OLD_LENGTH = Mistake(
    "Divided by the length of the original vector",
    "Removing the projections shortens a vector. It is what remains that must have length 1.",
    id="length-before-removal",
)
RAW_SHADOWS = Mistake(
    "Projections are taken onto the original vectors",
    "Those overlap each other, so removing one projection brings back part of another. "
    "Use the unit "
    "vectors that you have made.",
    id="raw-shadows",
)
NOTHING_KEPT = Mistake(
    "A vector with nothing new in it is kept",
    "When a vector is a combination of the earlier ones, what remains is zero, or rounding error "
    "of about 1e-16. Neither is a direction. Compare its length with a small number, not with 0.",
    id="nothing-kept",
)
NO_DOT_PRODUCT = Mistake(
    "A projection is taken entry by entry",
    "* multiplies two vectors entry by entry. The size of a projection is one number, their dot "
    "product.",
    id="no-dot-product",
)
REBINARISED = Mistake(
    "The unit vectors are turned back into −1 and +1",
    "Taking signs tilts a vector, and the right angles are lost. Only states must be −1 or +1: "
    "weights may be made from any real numbers.",
    id="rebinarised",
)
NOT_ORTHOGONALISED = Mistake(
    "The patterns themselves are stored",
    "This is still Hebb's rule, crosstalk and all. The outer products are those of the unit "
    "vectors from Gram-Schmidt.",
    id="not-orthogonalised",
)
IDENTITY_SUBTRACTED = Mistake(
    "The identity is subtracted",
    "That clears the diagonal only for vectors of −1 and +1. The squares of a unit vector's "
    "entries are smaller than 1, and differ from neuron to neuron.",
    id="identity-subtracted",
)


def hollow(matrix: np.ndarray) -> np.ndarray:
    """A square matrix without its diagonal."""
    return matrix - np.diag(np.diag(matrix))


def outer_sum(rows: np.ndarray) -> np.ndarray:
    """Method 1, safe from overflow."""
    return rows.T.astype(float) @ rows


def agreements(patterns: np.ndarray) -> np.ndarray:
    """For each pair of neurons, the number of patterns in which they agree."""
    return hollow(outer_sum(patterns) + len(patterns)) / 2


lab.add(
    Numeric(
        id="4.1",
        title="Two more patterns by hand",
        name="row_3",
        answer=[-3, -1, -1, 0],
        hints=[
            "Row 3 holds $w_{30}, w_{31}, w_{32}, w_{33}$. Start from the row that the first "
            "pattern left.",
            "In both new patterns neuron 3 is −1. Add 1 for each other neuron that is −1 too, and "
            "subtract 1 for each that is +1.",
        ],
        working="The three patterns add (−1, −1, +1, 0), (−1, −1, −1, 0) and (−1, +1, −1, 0) to "
        "row 3, which makes (−3, −1, −1, 0). Neurons 3 and 0 differ in every pattern, so their "
        "weight is strong. On the other two pairs the vote is split.",
        mistakes=[
            (OVERWRITTEN, [-1, 1, -1, 0]),
            (DIAGONAL_LEFT_IN, [-3, -1, -1, 3]),
            (DIAGONAL_LEFT_IN, [-3, -1, -1, 2]),
            (NEVER_WEAKENED, [0, 1, 1, 0]),
            (NEVER_WEAKENED, [-1, 0, 1, 0]),
            (CLIPPED, [-1, -1, -1, 0]),
            (
                Mistake(
                    "The first pattern is forgotten", OVERWRITTEN.idea, id="first-pattern-forgotten"
                ),
                [-2, 0, -2, 0],
            ),
            (
                Mistake("That is row 2", "Rows count from 0, so row 3 is the last.", id="row-2"),
                [1, -1, 0, -1],
            ),
        ],
    )
)


def lessons(rng: np.random.Generator) -> list[tuple]:
    cases = []
    for size, alpha in [(2, 1), (3, 1), (3, 2), (3, 0.5), (4, 1), (4, 3), (5, 0.25), (8, 0.125)]:
        old = hollow(outer_sum(hn.random_patterns(3, size, rng))).astype(int)
        cases.append((old, rng.permutation(np.resize([1, -1, -1], size)), alpha))
    cases += [(cases[-1][0] * scale, cases[-1][1], 0.0123 * scale) for scale in (0.317, 9000.7)]
    return [*cases, (np.array([[0, 0.5], [0.5, 0]]), np.array([-1, -1]), 0.5)]


@lab.coding(
    id="4.2",
    title="Learn one pattern",
    cases=lessons,
    instead_of=["hebb"],
    hints=[
        "Make a new array for the result, so that the caller's weights stay as they are. "
        "`weights.astype(float)` is a copy that can hold fractions.",
        "Loop over every `i` and every `j`, skipping `i == j`. The product of the two states is "
        "+1 when they agree and −1 when they differ, so no other `if` is needed.",
    ],
    working="The product `pattern[i] * pattern[j]` does both halves of the rule at once. "
    "`astype(float)` makes a copy, and one that does not lose a change of 0.5.",
    mistakes=[
        (OVERWRITTEN, lambda w, o, a: a * hollow(np.outer(o, o))),
        (DIAGONAL_LEFT_IN, lambda w, o, a: w + a * np.outer(o, o)),
        (NEVER_WEAKENED, lambda w, o, a: w + a * agreements(o[None])),
        (ZERO_ONE, lambda w, o, a: w + a * hollow(outer_sum(o[None] > 0))),
        (ALPHA_LEFT_OUT, lambda w, o, a: w + hollow(np.outer(o, o))),
        (OLD_WEIGHTS_SCALED, lambda w, o, a: a * hollow(w + np.outer(o, o))),
        (IDENTITY_UNSCALED, lambda w, o, a: w + a * np.outer(o, o) - np.eye(len(o))),
        (FRACTIONS_LOST, lambda w, o, a: hollow(w + a * np.outer(o, o)).astype(w.dtype)),
        (INNER_PRODUCT, lambda w, o, a: hollow(w + a * (o @ o))),
        (INNER_PRODUCT, lambda w, o, a: w + a * (o @ o - np.eye(len(o)))),
        (ENTRY_BY_ENTRY, lambda w, o, a: hollow(w + a * o * o)),
        (ENTRY_BY_ENTRY, lambda w, o, a: w + a * (o * o - np.eye(len(o)))),
        (HALF_FILLED, lambda w, o, a: w + a * np.triu(np.outer(o, o), 1)),
        (HALF_FILLED, lambda w, o, a: w + a * np.tril(np.outer(o, o), -1)),
    ],
)
def learn(weights: np.ndarray, pattern: np.ndarray, alpha: float) -> np.ndarray:
    """The weights after one more pattern is learnt, as a new array with a zero diagonal.

    weights is N by N with a zero diagonal, and may hold integers. alpha may be a fraction.
    """
    new = weights.astype(float)
    for i in range(len(pattern)):
        for j in range(len(pattern)):
            if i != j:
                new[i, j] += alpha * pattern[i] * pattern[j]
    return new


lab.add(
    Question(
        id="4.a",
        title="A pattern and its negative",
        prompt="A net of three neurons has learnt (+1, −1, +1). Now it learns the negative, "
        "(−1, +1, −1). What happens to its weights?",
        options={
            "a": (
                "They go back to zero: the two patterns cancel.",
                "The patterns add up to zero, but the rule adds products of two states. What "
                "happens to a product when both factors change sign?",
            ),
            "b": (
                "They change sign.",
                "Neurons 0 and 2 agree in the first pattern. Do they in the second?",
            ),
            "c": (
                "They double.",
                "The same pairs agree in both, so to Hebb's rule they are the same pattern.",
            ),
            "d": (
                "They stay as they are, since the net has nothing new to learn.",
                "The rule never asks what the net knows. It adds to every weight, every time.",
            ),
        },
        answer="c",
        hints=["Work out $w_{01}$ after each pattern.", "What is $(-o_i)(-o_j)$?"],
    )
)


def pattern_tables(rng: np.random.Generator) -> list[tuple]:
    shapes = [(1, 3), (2, 3), (3, 2), (3, 3), (2, 4), (3, 4), (5, 4), (4, 7), (6, 12)]
    narrow = np.tile(np.array([1, -1, 1], np.int8), (200, 1))
    return [*((hn.random_patterns(*shape, rng),) for shape in shapes), (narrow,)]


@lab.coding(
    id="4.3",
    title="Hebb's rule in matrix form",
    cases=pattern_tables,
    instead_of=[],
    hints=[
        "`patterns` is the table $O$, with $P$ rows and $N$ columns. Which product of $O$ and its "
        "transpose `O.T` has $N$ rows and $N$ columns?",
        "Convert with `.astype(float)` before you multiply, since a product of `int8` arrays is "
        "`int8` again.",
        "`np.fill_diagonal(weights, 0)` clears the diagonal. It changes the array and returns "
        "nothing, so give it a line of its own.",
    ],
    working="Entry $(i, j)$ of `o.T @ o` is the dot product of columns $i$ and $j$: a sum over the "
    "patterns. The conversion comes first, because a sum that has overflowed cannot be mended.",
    mistakes=[
        (DIAGONAL_LEFT_IN, outer_sum),
        (ONE_IDENTITY, lambda o: outer_sum(o) - np.eye(o.shape[1])),
        (OVERWRITTEN, lambda o: hollow(outer_sum(o[-1:]))),
        (ROWS_AND_COLUMNS, lambda o: hollow(outer_sum(o.T))),
        (INT8_OVERFLOW, lambda o: hollow(o.T @ o)),
        (INT8_OVERFLOW, lambda o: o.T @ o - len(o) * np.eye(o.shape[1])),
        (SCALED, lambda o: hollow(outer_sum(o)) / o.shape[1]),
        (SCALED, lambda o: hollow(outer_sum(o)) / len(o)),
        (CLIPPED, lambda o: np.sign(hollow(outer_sum(o)))),
        (NEVER_WEAKENED, agreements),
        (ZERO_ONE, lambda o: hollow(outer_sum(o > 0))),
        (HALF_FILLED, lambda o: np.triu(outer_sum(o), 1)),
        (HALF_FILLED, lambda o: np.tril(outer_sum(o), -1)),
    ],
)
def hebb(patterns: np.ndarray) -> np.ndarray:
    """The N by N weights of method 2, with alpha = 1: the diagonal is zero.

    patterns holds one pattern of N neurons in each row. Its type may be as narrow as int8.
    """
    o = patterns.astype(float)
    weights = o.T @ o
    np.fill_diagonal(weights, 0)
    return weights


def states_and_tables(rng: np.random.Generator) -> list[tuple]:
    shapes = [(2, 4), (3, 4), (1, 5), (2, 5), (4, 4), (3, 8), (5, 10)]
    tables = [hn.random_patterns(*shape, rng) for shape in shapes]
    tables.append(hn.random_patterns(2, 200, rng).astype(np.int8))
    tables += [hn.random_patterns(*shape, rng) for shape in [(3, 317), (7, 4)]]
    return [(sign * table[0], table) for table in tables for sign in (1, -1)]


@lab.coding(
    id="4.4",
    optional=True,
    title="The overlaps",
    cases=states_and_tables,
    instead_of=["overlap"],
    hints=[
        "`patterns @ x` takes the dot product of every row with `x`.",
        "Divide by the number of neurons. As in `hebb`, move to a wider type before multiplying.",
    ],
    working="One matrix product gives all the dot products, and `len(x)` is $N$. The sign is "
    "kept: it is all that tells a memory from its negative.",
    mistakes=[
        (NOT_DIVIDED, lambda x, o: o.astype(float) @ x),
        (WRONG_COUNT, lambda x, o: o.astype(float) @ x / len(o)),
        (SHARE_AGREEING, lambda x, o: (o == x).mean(axis=1)),
        (INVERSE_COUNTED, lambda x, o: abs(hn.overlap(x, o))),
        (INT8_OVERFLOW, lambda x, o: o @ x / len(x)),
    ],
)
def overlaps(x: np.ndarray, patterns: np.ndarray) -> np.ndarray:
    """The overlap of the state x with each row of patterns. Both may be int8."""
    return patterns.astype(float) @ x / len(x)


lab.add(
    Question(
        id="4.b",
        title="A larger α",
        prompt="We store the same three pictures with α = 100 in place of 1. The thresholds are "
        "zero. From the same cues, with the same picks, what changes?",
        options={
            "a": (
                "The minima are deeper, so noisier cues are recalled.",
                "They are deeper, but so is everything else. Does a neuron care how large its "
                "field is?",
            ),
            "b": (
                "The energies, and nothing else.",
                "Every field is 100 times as large and has the sign that it had, so every update "
                "goes as before.",
            ),
            "c": (
                "The runs take fewer steps.",
                "A step flips one neuron at most, however hard it is pushed.",
            ),
        },
        answer="b",
        hints=["What does α do to each field?", "What does the update rule use of the field?"],
    )
)

lab.add(
    Question(
        id="4.c",
        title="Keep the diagonal",
        prompt="We store the same patterns by both methods, and list all the stable states of each "
        "net. How do the lists compare?",
        options={
            "a": (
                "They are the same, since the diagonal only adds a constant to the energy.",
                "It does add a constant. But a neuron follows its field, and the field changes.",
            ),
            "b": (
                "Method 1 has all the stable states of method 2, and may have many more.",
                "The extra term supports whatever state a neuron is in. It upsets no stable state, "
                "and it holds still some that would have moved.",
            ),
            "c": (
                "Method 1 has fewer, since its neurons disturb themselves.",
                "A negative diagonal did that in lab 3. What is the sign of this one?",
            ),
            "d": (
                "Method 1 gains stored patterns that method 2 loses, and nothing else.",
                "Look at the extra term. Can it tell whether the state is a stored pattern?",
            ),
        },
        answer="b",
        hints=[
            "A neuron is unchanged if $x_i H_i > 0$. What does the diagonal add to $x_i H_i$?",
            "It adds $\\alpha P x_i^2 = \\alpha P$, in every state.",
        ],
    )
)


def tables_and_rows(rng: np.random.Generator) -> list[tuple]:
    # Two patterns at least: with one, a right sum over the others is a bare 0.
    shapes = [(2, 3), (2, 4), (2, 5), (3, 4), (4, 4), (3, 7), (5, 10)]
    alike = hn.add_noise(np.resize([1, -1], (4, 150)), 0.1, rng)
    drawn = [(hn.random_patterns(*shape, rng), s) for shape in shapes for s in range(shape[0])]
    return [*drawn, (alike, 2)]


def beyond(o: np.ndarray, s: int, votes: int) -> np.ndarray:
    """The field of method 1 in pattern s, less so many votes for that pattern."""
    return outer_sum(o) @ o[s] - votes * o[s]


@lab.coding(
    id="4.5",
    title="The crosstalk",
    cases=tables_and_rows,
    instead_of=[],
    hints=[
        "You need not code the double sum. The field is the signal plus the crosstalk, and you "
        "can work out both the field and the signal.",
        "In the state `patterns[s]`, the fields are the Hebb weights times that state. The signal "
        "is $N - 1$ times the state.",
    ],
    working="The crosstalk is what is left of the field when the signal is taken away. Storing all "
    "the patterns but `s`, and taking that net's field in pattern `s`, gives the same numbers.",
    mistakes=[
        (SIGNAL_INCLUDED, lambda o, s: beyond(o, s, len(o))),
        (SIGNAL_TOO_LARGE, lambda o, s: beyond(o, s, len(o) + o.shape[1])),
        (DIAGONAL_LEFT_IN, lambda o, s: beyond(o, s, o.shape[1])),
        (DIAGONAL_LEFT_IN, lambda o, s: beyond(o, s, o.shape[1] - 1)),
        (
            Mistake(
                "The patterns are counted in place of the neurons",
                WRONG_COUNT.idea,
                id="patterns-counted-in-place",
            ),
            lambda o, s: beyond(o, s, 2 * len(o) - 1),
        ),
        (
            Mistake(
                "The signal has no sign",
                "It is N − 1 times the neuron's stored state.",
                id="signal-has-no-sign",
            ),
            lambda o, s: beyond(o, s, len(o)) - (o.shape[1] - 1),
        ),
        (TIMES_STATE, lambda o, s: beyond(o, s, sum(o.shape) - 1) * o[s]),
        (SCALED, lambda o, s: beyond(o, s, sum(o.shape) - 1) / o.shape[1]),
    ],
)
def crosstalk(patterns: np.ndarray, s: int) -> np.ndarray:
    """The crosstalk on each of the N neurons, when the state is row s of patterns.

    All the rows are stored, by method 2 with alpha = 1.
    """
    size = patterns.shape[1]
    return hebb(patterns) @ patterns[s] - (size - 1) * patterns[s].astype(int)


lab.add(
    Numeric(
        id="4.6",
        optional=True,
        title="The margin of orthogonal patterns",
        name="margin",
        answer=54,
        hints=[
            "Use $W = \\sum_r (o_r o_r^\\top - I)$, and multiply it by $o_s$ one term at a time.",
            "$o_r o_r^\\top o_s$ is $o_r$ times a dot product, which is $N$ if $r = s$ and 0 "
            "otherwise. How many times is $I o_s$ subtracted?",
        ],
        working="$W o_s = \\sum_r o_r (o_r \\cdot o_s) - P o_s = (N - P) \\, o_s$. So every "
        "neuron's margin is $N - P = 64 - 10 = 54$.",
        mistakes=[
            (DIAGONAL_LEFT_IN, 64),
            (
                CROSSTALK_ALONE,
                -9,
            ),
            (
                Mistake(
                    "That is the signal alone",
                    "Orthogonal patterns cancel over all N neurons, but a field leaves one neuron "
                    "out. So a little crosstalk remains.",
                    id="signal-alone",
                ),
                63,
            ),
            (
                Mistake(
                    "One pattern is counted twice",
                    "The signal, N − 1, already allows for the pattern's own diagonal.",
                    id="one-pattern-counted-twice",
                ),
                53,
            ),
            (
                Mistake(
                    "One pattern's diagonal is left in",
                    "The identity is subtracted for every pattern, the recalled one too.",
                    id="one-pattern-diagonal-left",
                ),
                55,
            ),
        ],
    )
)

lab.add(
    Exercise(
        id="4.7",
        optional=True,
        title="Why a mixture is stable",
        hints=[
            "For (a), fix $o_{0i} = +1$ and list the four cases for the other two patterns. In how "
            "many is pattern 0 outvoted?",
            "For (b) and (c), put the overlaps into $H_i = N \\sum_s m_s o_{si} - P x_i$. What "
            "values can a sum of three numbers ±1 take?",
            "For (d), look at a neuron at which the two patterns differ.",
        ],
        working=r"""**(a)** Pattern 0 is outvoted only where both others are against it, which is
at a quarter of the neurons. So $m_0 = \tfrac34 - \tfrac14 = \tfrac12$, and likewise for the rest.

**(b)** $H_i = \tfrac N2 (o_{0i} + o_{1i} + o_{2i}) - 3 x_i$. The bracket is ±1 or ±3, and has the
sign of $x_i$. So the margin $x_i H_i$ is at least $N/2 - 3$, which is positive for $N > 6$.

**(c)** $E = -\tfrac12 \sum_i x_i H_i = -\tfrac12 N^2 \sum_s m_s^2 + \tfrac12 NP$. The sum of
squares is 1 for a memory and ¾ for the mixture. So the mixture's minimum is about three quarters
as deep.

**(d)** Suppose that $x$ follows both patterns where they agree, and each on half of the rest, so
that $m_0 = m_1 = \tfrac12$. Where the patterns differ their pulls cancel, and $H_i = -P x_i$: the
neuron flips. That tips the balance towards one pattern, whose pull then wins everywhere. An equal
mixture is a ridge between two minima.""",
    )
)

lab.add(
    Question(
        id="4.d",
        title="Three letters that look alike",
        prompt="We store the cross, the ramp and the three letters by method 2: five patterns in "
        "64 neurons. The figure of margins showed plenty of room for five random ones. Which of "
        "these five will be stable?",
        options={
            "a": (
                "All five: the net is far from full.",
                "That holds when the terms of the crosstalk have random signs and mostly cancel. "
                "Look at the overlaps of O, C and G.",
            ),
            "b": (
                "The C and the G, since they were learnt last.",
                "The weights are a sum, and a sum does not know the order of its terms.",
            ),
            "c": (
                "The three letters, since they support each other.",
                "They do where they agree. What happens at a pixel where one of them stands alone?",
            ),
            "d": (
                "Only the cross and the ramp.",
                "Each letter has pixels at which the other two are against it, and two pulls of "
                "nearly full strength beat one.",
            ),
        },
        answer="d",
        hints=[
            "Each pattern pulls on a neuron in proportion to its overlap with the state.",
            "Start in the O, at a pixel that is black in the O and white in the C and the G. Add "
            "up the three pulls.",
        ],
    )
)


@cache
def copies_agree(size: int, noise: float) -> np.ndarray:
    """For 3,000 nets, whether each neuron of one copy agrees with its field. No matrix is built."""
    rng = np.random.default_rng(0)
    flipped = rng.permuted(
        np.resize(np.arange(size) < round(noise * size), (3, 3000, size)), axis=2
    )
    own, *others = np.where(flipped, -1, 1)
    margins = size - 3 + sum(own * o * (own * o).sum(axis=1, keepdims=True) for o in others)
    return margins + rng.choice([-0.5, 0.5], own.shape) > 0  # a tie is kept at +1 alone


@lab.experiment(
    id="4.10",
    title="How alike is too alike?",
    # Only a small net shows a kept diagonal, or a number of flips that varies.
    cases=lambda rng: [
        (40, 0.1, 200, 1),
        (40, 0.15, 200, 2),
        (40, 0.3, 200, 3),
        (10, 0.1, 200, 4),
        (10, 0.18, 100, 5),  # 1.8 flips are rounded to 2
        (5, 0.2, 200, 6),  # many fields are zero
    ],
    truth=lambda size, noise, nets, seed: copies_agree(size, noise).all(axis=1).mean(),
    margin=lambda size, noise, nets, seed: 5 * 0.5 / np.sqrt(nets),
    instead_of=[],
    hints=[
        "Make the generator once, before the loop. In the loop, make a prototype and its copies.",
        "`hn.hebb(copies).is_stable(copies)` gives True or False for each copy. Take the mean over "
        "all the copies of all the nets.",
    ],
    working="Each copy has a few neurons at which both of the others disagree with it. There the "
    "signal is about $N$, and each of the others pulls against it by $Nm$, where $m$ is their "
    "overlap with it. The margin is about $N(1 - 2m)$, so it turns negative at $m = 1/2$. The "
    "three copies are lost at about that point, and the net keeps their majority: nearly the "
    "prototype, which it was never shown.",
    mistakes=[
        (
            Mistake(
                "The patterns are unrelated",
                "All three must be noisy copies of one prototype, each with noise of its own.",
                id="unrelated-patterns",
            ),
            lambda size, noise, nets, seed: copies_agree(size, 0.5).all(axis=1).mean(),
        ),
        (
            Mistake(
                "Neurons are counted, not patterns",
                "A pattern is stable only if every one of its neurons agrees with its field.",
                id="neurons-counted",
            ),
            lambda size, noise, nets, seed: copies_agree(size, noise).mean(),
        ),
        (
            Mistake(
                "The unstable ones are counted", "Count those that stay.", id="unstable-counted"
            ),
            lambda size, noise, nets, seed: 1 - copies_agree(size, noise).all(axis=1).mean(),
        ),
    ],
)
def fraction_stable(size: int, noise: float, nets: int, seed: int) -> float:
    """The fraction of stored patterns that are stable, over `nets` nets of `size` neurons.

    Each net stores, by Hebb's rule, three copies of a random prototype. In each copy a
    fraction `noise` of the neurons is flipped, as by hn.add_noise.
    """
    rng = np.random.default_rng(seed)
    stable = []
    for _ in range(nets):
        prototype = hn.random_patterns(1, size, rng)[0]
        copies = hn.add_noise([prototype] * 3, noise, rng)
        stable.append(np.mean(hn.hebb(copies).is_stable(copies)))
    return float(np.mean(stable))


def vector_tables(rng: np.random.Generator) -> list[tuple]:
    chosen = [
        [[3, 4]],
        [[3, 4], [1, 0]],
        [[1, 1, 1, 1], [1, 1, 1, -1]],
        [[1, 1, 1], [1, 1, -1], [1, -1, 1]],
        [[1, -1, 1, 1], [-1, 1, -1, -1], [1, 1, 1, 1]],  # a negative leaves exactly nothing
        [[1, 0, 0], [2, 0, 0], [-1, 0, 0], [1, 1, 0]],  # more rows than columns; the last is new
        [[0, 0], [3, 4]],  # even the first can be left out
        [[1, 0, 0], [1, 1e-7, 0], [0, 0, -1e-11], [0, 0, 1]],  # on either side of the limit
    ]
    shapes = [(3, 4), (4, 4), (3, 6), (5, 8), (5, 3), (6, 4)]  # the last two leave rounding error
    drawn = [rng.normal(size=shape).round(1) for shape in shapes]
    drawn += [rng.normal(0, scale, (3, 5)) for scale in (1e-4, 500)]
    return [(np.array(vectors),) for vectors in [*chosen, *drawn]]


# Ways to write the size of a projection. They agree only if u is one of perpendicular unit vectors.
SHADOWS: list[Function] = [
    lambda u, rest, vector: u @ rest,
    lambda u, rest, vector: u @ vector,
    lambda u, rest, vector: u @ rest / (u @ u),
    lambda u, rest, vector: u @ vector / (u @ u),
]


def sweep_out(
    vectors: np.ndarray,
    shadow: Function,
    against: Function = lambda units, originals: units,
    divisor: Function = lambda rest, vector: np.linalg.norm(rest),
    least: float = 1e-9,
) -> np.ndarray:
    """Gram-Schmidt, with a place for each way of getting it wrong."""
    kept: list[np.ndarray] = []
    for k, vector in enumerate(vectors):
        rest = vector
        for u in against(kept, vectors[:k]):
            rest = rest - shadow(u, rest, vector) * u
        if np.linalg.norm(rest) > least:
            kept.append(rest / divisor(rest, vector))
    return np.array(kept)


def however_written(mistake: Mistake, **fault: Any) -> list[tuple[Mistake, Function]]:
    return [(mistake, partial(sweep_out, shadow=shadow, **fault)) for shadow in SHADOWS]


def unless_surplus(rows: Any) -> Any:
    """One form for all results with rows to spare, which differ only in their rounding error."""
    table = np.array(rows, float)
    spare = not np.isfinite(table).all() or np.linalg.matrix_rank(table, 1e-7) < len(table)
    return "rows to spare" if table.ndim == 2 and spare else rows


@lab.coding(
    id="4.8",
    title="Gram-Schmidt",
    cases=vector_tables,
    instead_of=["projection"],
    canonical=unless_surplus,
    hints=[
        "Keep a list of the unit vectors found so far, empty at first. An outer loop takes each "
        "vector, and an inner loop goes through that list.",
        "Start `rest` as a float copy of the vector. Its projection onto a unit vector "
        "`u` is the number "
        "`u @ rest` times `u`. Subtract each projection in turn.",
        "After the inner loop, `np.linalg.norm(rest)` is the length. If that is above `1e-9`, "
        "divide by it and add the result to the list.",
    ],
    working="Each projection is taken from what is left so far. On paper that is just like taking "
    "it from the original vector, since the unit vectors are perpendicular. In a computer it lets "
    "less rounding error through.",
    mistakes=[
        (NOTHING_KEPT, partial(sweep_out, shadow=SHADOWS[0], least=-1)),
        (NOTHING_KEPT, partial(sweep_out, shadow=SHADOWS[0], least=0)),
        (ONLY_PREVIOUS, partial(sweep_out, shadow=SHADOWS[0], against=lambda units, _: units[-1:])),
        *however_written(NOT_UNIT, divisor=lambda rest, vector: 1),
        *however_written(SQUARED_LENGTH, divisor=lambda rest, vector: rest @ rest),
        *however_written(OLD_LENGTH, divisor=lambda rest, vector: np.linalg.norm(vector)),
        *however_written(RAW_SHADOWS, against=lambda units, originals: originals),
        (NO_DOT_PRODUCT, partial(sweep_out, shadow=lambda u, rest, vector: u * rest)),
        (NO_DOT_PRODUCT, partial(sweep_out, shadow=lambda u, rest, vector: u * vector)),
        (REBINARISED, lambda v: np.where(hn.gram_schmidt(v) >= 0, 1, -1)),
        (ROWS_AND_COLUMNS, lambda v: hn.gram_schmidt(v.T).T),
    ],
)
def gram_schmidt(vectors: np.ndarray) -> np.ndarray:
    """Perpendicular unit vectors, one in each row, made from the rows of vectors in order.

    A vector is left out if what remains of it is no longer than 1e-9.
    vectors may hold integers, so work on a copy made with .astype(float).
    """
    units: list[np.ndarray] = []
    for vector in vectors:
        rest = vector.astype(float)
        for u in units:
            rest = rest - (u @ rest) * u
        length = np.linalg.norm(rest)
        if length > 1e-9:
            units.append(rest / length)
    return np.array(units)


def similar_patterns(rng: np.random.Generator) -> list[tuple]:
    tables = [np.array([[1, -1, 1, 1]]), np.array([[1, 1, 1, 1, 1], [1, 1, 1, -1, -1]])]
    for count, size in [(2, 7), (3, 8), (3, 9), (4, 12), (5, 16)]:
        tables.append(hn.add_noise([hn.random_patterns(1, size, rng)[0]] * count, 0.2, rng))
    late = np.array([[1, 1, -1], [-1, -1, 1], [1, 1, -1], [1, -1, 1]])  # the last one is new
    return [(table,) for table in [*tables, np.vstack([tables[1], -tables[1]]), late]]


def less_identities(o: np.ndarray, each: bool) -> np.ndarray:
    units = hn.gram_schmidt(o)
    return outer_sum(units) - (len(units) if each else 1) * np.eye(o.shape[1])


@lab.coding(
    id="4.9",
    title="The projection rule",
    cases=similar_patterns,
    instead_of=[],
    hints=[
        "You have written both halves already: make the unit vectors, and then store them. If "
        "they come as a list, `np.array` makes a table of it.",
        "The sum of the outer products of the rows of a table `u` is `u.T @ u`. Set its diagonal "
        "to zero, and do not subtract anything: the entries there are no longer whole numbers.",
    ],
    working="This is `hebb` with the unit vectors in place of the patterns. They stay real "
    "numbers throughout.",
    mistakes=[
        (DIAGONAL_LEFT_IN, lambda o: outer_sum(hn.gram_schmidt(o))),
        (IDENTITY_SUBTRACTED, partial(less_identities, each=True)),
        (IDENTITY_SUBTRACTED, partial(less_identities, each=False)),
        (NOT_ORTHOGONALISED, hebb),
        (NOT_ORTHOGONALISED, lambda o: hebb(o) / o.shape[1]),
        (REBINARISED, lambda o: hebb(np.where(gram_schmidt(o) >= 0, 1, -1))),
        (REBINARISED, lambda o: hebb(np.sign(gram_schmidt(o)))),
        (FRACTIONS_LOST, lambda o: hebb(gram_schmidt(o).astype(int))),
        (ROWS_AND_COLUMNS, lambda o: hebb(gram_schmidt(o).T)),
    ],
)
def projection(patterns: np.ndarray) -> np.ndarray:
    """The N by N weights of the projection rule, with a zero diagonal.

    patterns holds one pattern of N neurons in each row.
    """
    units = gram_schmidt(patterns)
    weights = units.T @ units
    np.fill_diagonal(weights, 0)
    return weights
