"""Lab 5: printed 8s."""

# A mistake may be written in terms of the solution that its decorator is about to register.
# mypy: disable-error-code="has-type"

from functools import cache
from itertools import combinations

import numpy as np

import hopnet as hn
from hopnet.course.exercise import Exercise, Function, Lab, Numeric, Question
from hopnet.course.mistakes import (
    CROSSTALK_ALONE,
    FRACTIONS_LOST,
    INT8_OVERFLOW,
    INVERSE_COUNTED,
    ONE_AT_A_TIME,
    ROWS_AND_COLUMNS,
    UINT8_WRAP,
    Mistake,
)

lab = Lab()

BYTES_ADDED = Mistake(
    "uint8 overflow",
    "Pixels come as uint8, which stops at 255: 200 + 200 comes out as 144. "
    "Move to floats before adding.",
    id="bytes-added",
)
MEAN_ROUNDED = Mistake(
    "The block's mean is rounded",
    "A mean of 153.25 is above 153, so that block is white. Keep the fraction: `round`, `int`, "
    "`//` and an array of integers all lose it.",
    id="mean-rounded",
)
TIE_IS_WHITE = Mistake(
    "A mean of exactly 153 counts as white",
    "That block is 40% ink, which is enough. White needs a mean above 153.",
    id="tie-is-white",
)
INK_IS_PLUS = Mistake(
    "Black and white are swapped", "Ink is black, and black is −1.", id="ink-is-plus"
)
HALF_INK = Mistake(
    "A block has to be half ink",
    "That breaks thin strokes. The line lies at 60% of white, so that 40% of ink is enough.",
    id="half-ink",
)
WRONG_END = Mistake(
    "The 40% is measured from the wrong end",
    "Grey measures light, not ink. A block that is 40% ink is still 60% white.",
    id="wrong-end",
)
ONE_PIXEL = Mistake(
    "One pixel stands for its block",
    "A thin stroke can slip between the pixels that are looked at. Take each block's mean.",
    id="one-pixel",
)
BLOCK_SIZE = Mistake(
    "The blocks have the wrong size",
    "`shape` says how many blocks there are, not how large. Work out their size from the picture's "
    "size: it is not always 8 by 8.",
    id="block-size",
)
STRIDED = Mistake(
    "The blocks are not made of neighbours",
    "Reshaping splits an axis with the slow index first: which block, then where in the block.",
    id="strided",
)
NOT_FLAT = Mistake(
    "The result is not flat", "A pattern is the picture's rows, laid end to end.", id="not-flat"
)
BY_COLUMNS = Mistake(
    "The columns are laid end to end",
    "A pattern is the top row, then the next row, and so on.",
    id="by-columns",
)
NOT_SHIFTED = Mistake(
    "The last pattern is not subtracted",
    "Π projects onto the directions that lead from t to the other patterns: their differences.",
    id="not-shifted",
)
PROJECTORS_SWAPPED = Mistake(
    "Π and Q are swapped",
    "The Π part lies along the affine subspace, and grows. The Q part lies across it, and shrinks.",
    id="projectors-swapped",
)
BIAS_FACTOR = Mistake(
    "A factor of the bias is missing",
    "Two numbers stand before Qt: 1 + 1/τ and 1 − e^(−τh).",
    id="bias-factor",
)
BIAS_UNPROJECTED = Mistake(
    "The bias uses t in place of Qt",
    "The bias points straight across the affine subspace, and favours no pattern. "
    "Qt is the same for all.",
    id="bias-unprojected",
)
DIAGONAL_CLEARED = Mistake(
    "The diagonal is set to zero",
    "Unlike the classical net, this one keeps its diagonal: a neuron remembers its own value.",
    id="diagonal-cleared",
)
ROUNDED_RATES = Mistake(
    "The rounded numbers are used",
    "1.16, 0.22 and 0.85 are only for reading. Work the three factors out from h and τ.",
    id="rounded-rates",
)
BIAS_TABLE = Mistake(
    "The bias is a table",
    "Qt is a matrix times a vector, but * multiplies entry by entry.",
    id="bias-table",
)
ONES_FOR_IDENTITY = Mistake(
    "1 in place of the identity matrix",
    "NumPy takes 1 − Π entry by entry. I has ones on its diagonal only.",
    id="ones-for-identity",
)
HARD_SIGN = Mistake(
    "The outputs are forced to ±1",
    "These neurons saturate. A value between −1 and 1 is kept as it is: it means “not sure yet”.",
    id="hard-sign",
)
CLIPPED_LAST = Mistake(
    "The values are not clipped at every step",
    "Each step starts from the clipped result of the one before.",
    id="clipped-last",
)
BIAS_SIGN = Mistake(
    "The bias is subtracted", "A bias is the opposite of a threshold: it is added.", id="bias-sign"
)
SAME_START = Mistake(
    "Only one step has any effect",
    "Feed each step's result back in as the next step's input.",
    id="same-start",
)
FARTHEST = Mistake(
    "That is the farthest exemplar",
    "The nearest has the smallest distance, which is the largest dot product.",
    id="farthest",
)
INDEX_RETURNED = Mistake(
    "That is the exemplar's number",
    "Use the number to look up the pattern, and return that.",
    id="index-returned",
)
LAST_OF_EQUALS = Mistake(
    "A tie goes to the last exemplar",
    "Let a later exemplar take over only if it is really nearer.",
    id="last-exemplar",
)
ONE_DIRECTION = Mistake(
    "Pairs are counted in one direction only",
    "Strokes run both across and down. Count both.",
    id="one-direction",
)
PAIRS_TWICE = Mistake(
    "Each pair is counted twice",
    "A pixel's left neighbour has it as a right neighbour. Look only right and down.",
    id="pairs-twice",
)
OVER_THE_EDGE = Mistake(
    "Pairs are counted over the edge",
    "The first row is no neighbour of the last, and nor are the outer columns. "
    "Both rolling an array and the index −1 wrap round.",
    id="over-the-edge",
)
EQUAL_PAIRS = Mistake(
    "Two unchanged pixels count as a pair",
    "Being equal is not enough. Both must be True.",
    id="equal-pairs",
)
EDGE_MISSED = Mistake(
    "The last row and column are missed",
    "The last row has nothing below it, but it still has pairs side by side. "
    "The last column has pairs too.",
    id="edge-missed",
)
ERRORS_SWAPPED = Mistake(
    "The two errors are swapped",
    "First comes the fraction of the 8s that were refused.",
    id="errors-swapped",
)
FRACTION_OF_ALL = Mistake(
    "The errors are fractions of all the pictures",
    "Only an 8 can be wrongly refused, so divide by the number of 8s. Likewise for the others.",
    id="fraction-of-all",
)
FRACTION_OF_VERDICTS = Mistake(
    "The errors are fractions of the verdicts",
    "Group the pictures by what they really are, and not by what the rule said of them.",
    id="fraction-of-verdicts",
)
HITS = Mistake(
    "That is the fraction of 8s accepted",
    "Both numbers count errors: 0 is perfect.",
    id="successes-counted",
)
PERCENT = Mistake("Percentages in place of fractions", "A fraction runs from 0 to 1.", id="percent")


@lab.retired
def to_grey(pixels: np.ndarray) -> np.ndarray:
    """Greys of shape (height, width), from colours of shape (height, width, 3). Do not round."""
    return pixels @ np.array([0.299, 0.587, 0.114])


def grey_pictures(rng: np.random.Generator) -> list[tuple]:
    cases: list[tuple] = [(np.array([[0.0, 255], [140, 170]]), (2, 2))]
    # The tie is a block of one pixel, so that no way of adding up can tip it.
    cases += [(np.array([[153.0, 154], [152, 153.0004]]), (2, 2))]
    for last in 154, 156, 152:  # means of 153.25, 153.75 and 152.75
        cases.append((np.array([[153, 153], [153, last]], np.uint8), (1, 1)))
    cases.append((np.array([[153.5, 153.25, 153.75, 152.125, 0, 255]]), (1, 3)))
    for shape, block in [((1, 2), (2, 2)), ((3, 2), (2, 2)), ((2, 3), (3, 4)), ((16, 8), (4, 4))]:
        for dtype in float, np.uint8:
            white = np.kron(rng.uniform(0.2, 0.9, shape), np.ones(block))
            # No block of these sizes has a mean of exactly 153, where rounding would decide.
            cases.append((np.where(rng.random(white.shape) < white, 255, 0).astype(dtype), shape))
    return cases


def block_means(grey: np.ndarray, shape: tuple[int, int]) -> np.ndarray:
    return grey.reshape(shape[0], len(grey) // shape[0], shape[1], -1).mean(axis=(1, 3))


def split_at(means: np.ndarray, level: float = 153) -> np.ndarray:
    return np.where(means > level, 1, -1).ravel()


def sampled(grey: np.ndarray, shape: tuple[int, int]) -> np.ndarray:
    return split_at(grey[:: len(grey) // shape[0], :: grey.shape[1] // shape[1]])


def cut(grey: np.ndarray, shape: tuple[int, int], size: tuple, mean: Function) -> np.ndarray:
    """`encode`, with blocks of any size. One that lies outside the picture comes out black."""
    tall, wide = size
    blocks = [grey[r * tall :, c * wide :][:tall, :wide] for r, c in np.ndindex(shape)]
    return split_at(np.array([mean(block) if block.size else 0 for block in blocks]))


def summed_in_bytes(grey: np.ndarray, shape: tuple[int, int]) -> np.ndarray:
    size = len(grey) // shape[0], grey.shape[1] // shape[1]
    return cut(grey, shape, size, lambda block: block.sum(dtype=block.dtype) / block.size)


def strided(grey: np.ndarray, shape: tuple[int, int]) -> np.ndarray:
    return split_at(grey.reshape(len(grey) // shape[0], shape[0], -1, shape[1]).mean(axis=(0, 2)))


@lab.coding(
    id="5.2",
    title="Encode it",
    cases=grey_pictures,
    instead_of=["load_image", "fit", "resize"],
    hints=[
        "With `rows, columns = shape`, a block is `tall = grey.shape[0] // rows` pixels high and "
        "`wide = grey.shape[1] // columns` pixels wide.",
        "Block `(r, c)` is `grey[r * tall : (r + 1) * tall, c * wide : (c + 1) * wide]`, and "
        "`.mean()` gives its mean.",
        "Loop over `r`, and inside that over `c`. Append +1 or −1 to a list for each block.",
    ],
    working="Two loops over the blocks do it. So does a reshape that splits each axis in two "
    "(which block, and where in the block), followed by a mean over the two inner axes.",
    mistakes=[
        (INK_IS_PLUS, lambda g, s: -encode(g, s)),
        (HALF_INK, lambda g, s: split_at(block_means(g, s), 127)),
        (HALF_INK, lambda g, s: split_at(block_means(g, s), 128)),
        (WRONG_END, lambda g, s: split_at(block_means(g, s), 102)),
        (MEAN_ROUNDED, lambda g, s: split_at(np.round(block_means(g, s)))),
        (MEAN_ROUNDED, lambda g, s: split_at(np.floor(block_means(g, s)))),
        (TIE_IS_WHITE, lambda g, s: split_at(block_means(g, s), 153 - 1e-9)),
        (ONE_PIXEL, sampled),
        (STRIDED, strided),
        (BLOCK_SIZE, lambda g, s: cut(g, s, (8, 8), np.mean)),
        (BLOCK_SIZE, lambda g, s: cut(g, s, s, np.mean)),
        (BYTES_ADDED, summed_in_bytes),
        (NOT_FLAT, lambda g, s: encode(g, s).reshape(s)),
        (BY_COLUMNS, lambda g, s: split_at(block_means(g, s).T)),
        (UINT8_WRAP, lambda g, s: encode(g, s).astype(np.uint8)),
    ],
)
def encode(grey: np.ndarray, shape: tuple[int, int]) -> np.ndarray:
    """A flat pattern: +1 for each block whose mean grey is above 153, and -1 for the rest.

    `shape` is (rows, columns) of blocks. The blocks fit the picture exactly.
    """
    rows, columns = shape
    blocks = grey.reshape(rows, grey.shape[0] // rows, columns, grey.shape[1] // columns)
    return np.where(blocks.mean(axis=(1, 3)) > 153, 1, -1).ravel()


lab.add(
    Numeric(
        id="5.3",
        title="One against six",
        name="margin",
        answer=-2.6,
        tolerance=0.05,
        hints=[
            "The sum has seven terms. In the exemplar's own term, the overlap is 1.",
            "In each of the other six, $o_{si} o_{ri} = -1$, because they differ at this pixel.",
        ],
        working="The signal is 1 and the crosstalk is $6 \\times (-1) \\times 0.6 = -3.6$, which "
        "makes −2.6. That is negative, so the pixel flips to join the other six.",
        mistakes=[
            (
                Mistake(
                    "The six are taken to agree",
                    "At this pixel they have the other colour, so each of them pulls against it.",
                    id="rivals-agree",
                ),
                4.6,
            ),
            (
                CROSSTALK_ALONE,
                -3.6,
            ),
            (
                Mistake(
                    "The overlap is left out",
                    "Each rival pulls by its overlap, not by 1.",
                    id="overlap-left-out",
                ),
                -5,
            ),
            (
                Mistake(
                    "Seven rivals", "One of the seven is the exemplar itself.", id="seven-rivals"
                ),
                -3.2,
            ),
            (
                Mistake("One rival", "All six of the others add to the crosstalk.", id="one-rival"),
                0.4,
            ),
            (
                Mistake(
                    "The sign is lost",
                    "The margin is negative if the pixel is outvoted.",
                    id="sign-lost",
                ),
                2.6,
            ),
        ],
    )
)

lab.add(
    Question(
        id="5.a",
        title="Where do they go?",
        prompt="We start Hebb's net on each of the seven clean exemplars in turn, and let it "
        "settle. What comes out?",
        options={
            "a": (
                "The seven exemplars, each with a pixel or two wrong.",
                "It does not stop at a pixel or two. Each flip makes the state more like the "
                "others, and that makes their pull stronger.",
            ),
            "b": (
                "One and the same picture, all seven times.",
                "The seven vote with nearly equal weights, so every pixel goes with the majority, "
                "whichever exemplar the run began on.",
            ),
            "c": (
                "Seven pictures of random speckle.",
                "The crosstalk is not random. Where all the exemplars agree, it backs them up.",
            ),
            "d": (
                "Nothing: the runs never settle.",
                "The weights are symmetric with a zero diagonal, so by lab 3 an asynchronous run "
                "stops.",
            ),
        },
        answer="b",
        hints=[
            "In exercise 5.3 the pixel was outvoted. Would it be with two against five?",
            "Does the outcome of such a vote depend on which exemplar you started from?",
        ],
    )
)

lab.add(
    Question(
        id="5.b",
        title="Back to black and white",
        prompt="A pattern ought to be made of −1 and +1. Suppose that we keep only the signs of "
        "the orthogonal vectors, and store those with Hebb's rule. Are the exemplars stable?",
        options={
            "a": (
                "Yes: the signs of orthogonal vectors are orthogonal.",
                "(3, 1, 1) and (1, −1, −2) are orthogonal. Their signs have a dot product of −1.",
            ),
            "b": (
                "Yes: a neuron takes a sign in any case, so the sizes never mattered.",
                "A neuron takes the sign of a sum. The sizes of the terms decide that sign.",
            ),
            "c": (
                "No: the sizes were what made the vectors orthogonal.",
                "Gram-Schmidt makes the shared pixels faint and the telling ones strong. Taking "
                "signs makes them all equally strong again.",
            ),
        },
        answer="c",
        hints=[
            "Look at vector 1 above. Imagine every light pixel white and every dark one black.",
            "Compare what you imagined with exemplar 1.",
        ],
    )
)


def pattern_sets(rng: np.random.Generator) -> list[tuple]:
    sets = [np.array([[1, -1], [1, 1]]), np.array([[1, 1, -1], [1, -1, 1], [1, 1, -1]])]
    sets += [np.array([[1, -1, -1, 1]] * 2)]  # as when a picture row is the same in every font
    sets += [np.array([[1, 1], [1, 1], [-1, 1], [1, 1]])]  # more patterns than neurons
    sets += [hn.random_patterns(count, size, rng) for count, size in [(2, 5), (3, 6), (4, 8)]]
    return [(o,) for o in [*sets, hn.random_patterns(7, 24, rng).astype(np.int8)]]


def designed(
    o: np.ndarray,
    shift: int = 1,
    along: Function = lambda p: p,
    rest: Function = lambda p: np.eye(len(p)) - p,
    rates: tuple[float, float] = (0.15, -1.5),
    gain: float = 1.1 * (1 - np.exp(-1.5)),
) -> tuple[np.ndarray, np.ndarray]:
    """`design`, with room for a mistake in each part."""
    basis = hn.gram_schmidt(o[:-1] - shift * o[-1])
    p = along(basis.T @ basis)
    return np.exp(rates[0]) * p + np.exp(rates[1]) * rest(p), gain * rest(p) @ o[-1]


def bias_by_entries(o: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    basis = hn.gram_schmidt(o[:-1] - o[-1])
    q = np.eye(o.shape[1]) - basis.T @ basis
    return designed(o)[0], 1.1 * (1 - np.exp(-1.5)) * q * o[-1]


@lab.coding(
    id="5.4",
    title="Design the net",
    cases=pattern_sets,
    instead_of=["newhop", "weights"],
    hints=[
        "`t` is `patterns[-1]`, and `patterns[:-1] - t` holds the differences, one in each row.",
        "`basis = hn.gram_schmidt(...)` has unit vectors in its rows. The sum of their outer "
        "products, `basis.T @ basis`, is $\\Pi$.",
        "$I$ is `np.eye(len(t))`, and $e^h$ is `np.exp(h)`. End with `return weights, bias`.",
    ],
    working="It is lab 4's recipe, Gram-Schmidt and then the outer product, applied to the "
    "differences. The diagonal stays.",
    mistakes=[
        (NOT_SHIFTED, lambda o: designed(o, shift=0)),
        (NOT_SHIFTED, lambda o: designed(np.vstack([o, o[-1]]), shift=0)),
        (PROJECTORS_SWAPPED, lambda o: designed(o, rates=(-1.5, 0.15))),
        (ONES_FOR_IDENTITY, lambda o: designed(o, rest=lambda p: 1 - p)),
        (DIAGONAL_CLEARED, lambda o: designed(o, along=lambda p: p - np.diag(np.diag(p)))),
        (ROUNDED_RATES, lambda o: designed(o, rates=(np.log(1.16), np.log(0.22)), gain=0.85)),
        (BIAS_TABLE, bias_by_entries),
        (BIAS_FACTOR, lambda o: designed(o, gain=1.1)),
        (BIAS_FACTOR, lambda o: designed(o, gain=1 - np.exp(-1.5))),
        (BIAS_UNPROJECTED, lambda o: (design(o)[0], 1.1 * (1 - np.exp(-1.5)) * o[-1])),
        (DIAGONAL_CLEARED, lambda o: (design(o)[0] * (1 - np.eye(o.shape[1])), design(o)[1])),
    ],
)
def design(patterns: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The weights W and the bias b of the newhop net, with h = 0.15 and tau = 10."""
    h, tau = 0.15, 10
    t = patterns[-1]
    basis = hn.gram_schmidt(patterns[:-1] - t)
    Pi = basis.T @ basis
    Q = np.eye(len(t)) - Pi
    weights = np.exp(h) * Pi + np.exp(-tau * h) * Q
    bias = (1 + 1 / tau) * (1 - np.exp(-tau * h)) * Q @ t
    return weights, bias


def short_runs(rng: np.random.Generator) -> list[tuple]:
    cases: list[tuple] = [(np.array([[0.5]]), np.array([0.25]), np.array([1]), 2)]
    for size, steps in [(2, 1), (2, 2), (3, 0), (3, 2), (3, 3), (4, 3), (5, 4), (6, 5)]:
        weights, bias = rng.integers(-4, 5, (size, size)) / 4, rng.choice([-0.375, 0.125], size)
        cases.append((weights, bias, rng.choice([-1, 1], size), steps))
    for size, steps in (2, 0), (3, 1), (4, 2), (6, 7):  # a run may start in grey
        weights, bias = rng.normal(0, 0.6, (size, size)), rng.normal(0, 0.3, size)
        cases.append((weights, bias, rng.uniform(-1, 1, size), steps))
    cases.append((np.array([[200.0, 0], [0, -300]]), np.array([-199.5, 299.75]), np.ones(2), 1))
    # A run is not over because it is in a corner, or because it barely moves.
    cases += [(np.array([[0, -2.0], [2, 0]]), np.zeros(2), np.array([1, 1]), k) for k in (3, 6)]
    cases.append((np.eye(2), np.array([2**-15, -(2**-16)]), np.array([0.5, -0.25]), 60))
    cases.append((np.array([[1.5]]), np.zeros(1), np.array([2**-30]), 60))
    return cases


def stepping(squash: Function) -> Function:
    def run(w: np.ndarray, b: np.ndarray, a: np.ndarray, steps: int) -> np.ndarray:
        for _ in range(steps):
            a = squash(w @ a + b)
        return a

    return run


def in_turn(w: np.ndarray, b: np.ndarray, x: np.ndarray, steps: int) -> np.ndarray:
    a = x.astype(float)
    for i in list(range(len(a))) * steps:
        a[i] = np.clip(w[i] @ a + b[i], -1, 1)
    return a


@lab.coding(
    id="5.5",
    title="Run it",
    cases=short_runs,
    instead_of=["run", "step"],
    hints=[
        "`np.clip(values, -1, 1)` cuts off whatever lies outside −1 to 1.",
        "Start with `a = x`. Then, `steps` times over, replace `a` by its clipped $Wa + b$.",
    ],
    working="One matrix product updates every neuron from the same old state. Each step makes a "
    "new array, so the caller's `x` is safe.",
    mistakes=[
        (HARD_SIGN, stepping(lambda h: np.where(h >= 0, 1, -1))),
        (HARD_SIGN, lambda *args: np.sign(simulate(*args))),
        (CLIPPED_LAST, stepping(lambda h: h)),
        (CLIPPED_LAST, lambda *args: np.clip(stepping(lambda h: h)(*args), -1, 1)),
        (BIAS_SIGN, lambda w, b, x, steps: simulate(w, -b, x, steps)),
        (SAME_START, lambda w, b, x, steps: simulate(w, b, x, min(steps, 1))),
        (SAME_START, lambda w, b, x, steps: simulate(w, b, x, 1)),
        (ROWS_AND_COLUMNS, lambda w, b, x, steps: simulate(w.T, b, x, steps)),
        (ONE_AT_A_TIME, in_turn),
        (
            FRACTIONS_LOST,
            lambda w, b, x, n: stepping(lambda h: np.clip(h, -1, 1).astype(x.dtype))(w, b, x, n),
        ),
    ],
)
def simulate(weights: np.ndarray, bias: np.ndarray, x: np.ndarray, steps: int) -> np.ndarray:
    """The real-valued state after `steps` updates of all the neurons at once, starting from x."""
    a = x
    for _ in range(steps):
        a = np.clip(weights @ a + bias, -1, 1)
    return a


@lab.retired
def by_rows(patterns: np.ndarray, x: np.ndarray, width: int) -> np.ndarray:
    """The flat pattern that x becomes: a net for each row of `width` pixels, and one step each."""
    y: list[float] = []
    for start in range(0, len(x), width):
        row = slice(start, start + width)
        weights, bias = design(patterns[:, row])
        y.extend(simulate(weights, bias, x[row], 1))
    return np.where(np.array(y) <= 0, -1, 1)


def exemplars_and_cues(rng: np.random.Generator) -> list[tuple]:
    cases = [
        (np.array([[1, 1, 1], [-1, -1, 1]]), np.array([-1, -1, -1])),
        (np.array([[1, 1], [-1, -1]]), np.array([1, -1])),
    ]
    for count, size in [(3, 4), (3, 5), (4, 6), (5, 6), (5, 9), (7, 12)]:
        cases.append((hn.random_patterns(count, size, rng), rng.choice([-1, 1], size)))
    narrow = hn.random_patterns(3, 128, rng).astype(np.int8)
    for far in 3, 40, 67, 140:  # a lead of one pixel, over a row that comes earlier
        flips = np.where(np.arange(256) < np.array([[far + 1], [far], [far + 2]]), -1, 1)
        cue = rng.choice([-1, 1], 256)
        cases.append((rng.permuted(flips, axis=1) * cue, cue))
    return [*cases, (narrow, narrow[1].copy())]


@lab.coding(
    id="5.7",
    title="The nearest exemplar",
    cases=exemplars_and_cues,
    instead_of=["read"],
    hints=[
        "`patterns != x` compares `x` with every row. Sum along each row for the distances.",
        "`np.argmin` gives the place of the first smallest entry.",
    ],
    working="Counting the differences is safe for any type of number. The largest dot product "
    "picks the same exemplar, but in int8 a perfect match of 128 wraps round to −128.",
    mistakes=[
        (FARTHEST, lambda o, x: o[np.argmax((o != x).sum(axis=1))]),
        (INDEX_RETURNED, lambda o, x: np.argmin((o != x).sum(axis=1))),
        (LAST_OF_EQUALS, lambda o, x: nearest(o[::-1], x)),
        (INT8_OVERFLOW, lambda o, x: o[np.argmax(o @ x)]),
        (INVERSE_COUNTED, lambda o, x: o[np.argmax(np.abs(o.astype(int) @ x))]),
    ],
)
def nearest(patterns: np.ndarray, x: np.ndarray) -> np.ndarray:
    """The row of `patterns` that differs from x in the fewest places. In a tie, the first.

    Both may be int8, which cannot hold a dot product of 128.
    """
    distances = np.sum(patterns != x, axis=1)
    return patterns[np.argmin(distances)]


lab.add(
    Exercise(
        id="5.8",
        title="Nothing beats the nearest",
        hints=[
            "To turn $o$ into $x$, the noise must flip $d$ given pixels and spare the other "
            "$N - d$. Independent chances multiply.",
            "Take out the factor $(1 - p)^N$, which is the same for every exemplar. Is "
            "$p / (1 - p)$ above or below 1?",
        ],
        working="**(a)** $p^d (1 - p)^{N - d}$.\n\n"
        "**(b)** That is $(1 - p)^N \\left(\\frac{p}{1 - p}\\right)^d$. For $p < \\frac12$ the "
        "fraction is below 1, so the chance falls as $d$ grows. The exemplars were equally likely "
        "beforehand, so the nearest is the likeliest source of $x$. A method that gives any other "
        "answer for this $x$ is right no more often. We never needed the value of $p$.\n\n"
        "**(c)** The source lies at a distance of exactly 38, so any other exemplar can be ruled "
        "out, even a nearer one. That trick needs the exact amount of noise, which a reader of "
        "real print is never told.",
    )
)

lab.add(
    Question(
        id="5.c",
        title="Show it a 3",
        prompt="We give the whole-picture `newhop` net a clean, well-printed 3. What comes out?",
        options={
            "a": (
                "The 3, unchanged.",
                "The net has no way to leave a new shape alone. Whatever lies across the affine "
                "subspace of the 8s shrinks at every step.",
            ),
            "b": (
                "A grey smudge, since the net is not sure.",
                "Grey does not last. What lies along the affine subspace grows until the "
                "neurons saturate.",
            ),
            "c": (
                "A perfect 8.",
                "To the net, a 3 is an 8 with some wrong pixels, and it puts them right.",
            ),
        },
        answer="c",
        hints=[
            "What has the net been told about 3s?",
            "Can it tell a pixel that noise has changed from one that was printed that way?",
        ],
    )
)


def masks(rng: np.random.Generator) -> list[tuple]:
    grids: list = [[[1, 1]], [[1], [1]], [[1, 0], [0, 1]], [[1, 0, 1]], np.ones((2, 2))]
    grids += [np.zeros((2, 3)), *(rng.random(s) < 0.6 for s in [(3, 3), (3, 4), (5, 4), (16, 8)])]
    return [(np.array(grid, bool),) for grid in [*grids, np.ones((18, 17))]]


@lab.coding(
    id="5.9",
    title="Count the adjacent pairs",
    cases=masks,
    instead_of=[],
    hints=[
        "Count the pairs side by side, then the pairs one above the other, and add.",
        "`changed[:, :-1]` is every pixel that has a neighbour on its right, and `changed[:, 1:]` "
        "is those neighbours. `&` is True where both are.",
    ],
    working="Lay the grid over itself, shifted by one column, and count the places where both are "
    "True. Then do the same with a shift of one row.",
    mistakes=[
        (ONE_DIRECTION, lambda c: np.sum(c[:, 1:] & c[:, :-1])),
        (ONE_DIRECTION, lambda c: np.sum(c[1:] & c[:-1])),
        (PAIRS_TWICE, lambda c: 2 * adjacent_pairs(c)),
        (OVER_THE_EDGE, lambda c: np.sum(c & np.roll(c, 1, 0)) + np.sum(c & np.roll(c, 1, 1))),
        (
            Mistake(
                "One changed pixel is enough for a pair",
                "Both must be True. On arrays of True and False, + means “or”, as | does.",
                id="one-pixel-makes-a-pair",
            ),
            lambda c: np.sum(c[1:] | c[:-1]) + np.sum(c[:, 1:] | c[:, :-1]),
        ),
        (EQUAL_PAIRS, lambda c: adjacent_pairs(c) + adjacent_pairs(~c)),
        (
            EDGE_MISSED,
            lambda c: np.sum(c[:-1, :-1] & c[1:, :-1]) + np.sum(c[:-1, :-1] & c[:-1, 1:]),
        ),
    ],
)
def adjacent_pairs(changed: np.ndarray) -> int:
    """How many pairs of True entries in a 2-D array lie side by side, or one above the other."""
    across = changed[:, :-1] & changed[:, 1:]
    down = changed[:-1, :] & changed[1:, :]
    return across.sum() + down.sum()


def verdicts(rng: np.random.Generator) -> list[tuple]:
    cases = [(np.array([True, False, False]), np.array([True, True, False]))]
    for size in 5, 7, 10, 13, 30:
        is_eight = rng.permutation(np.arange(size) < 0.3 * size)
        cases.append((rng.permutation(np.arange(size) < 0.5 * size), is_eight))
    return cases


@lab.coding(
    id="5.10",
    title="Both kinds of error",
    cases=verdicts,
    instead_of=[],
    hints=[
        "`accepted[is_eight]` keeps the verdicts on the real 8s. `~` turns True into False and "
        "False into True.",
        "The mean of an array of True and False is the fraction that are True.",
    ],
    working="Each rate is a fraction of its own group. Only one test picture in ten is an 8, "
    "so a rule that always says no is right on 90% of them. Its two rates, 1 and 0, expose it.",
    mistakes=[
        (ERRORS_SWAPPED, lambda a, e: error_rates(a, e)[::-1]),
        (FRACTION_OF_ALL, lambda a, e: (np.mean(~a & e), np.mean(a & ~e))),
        (FRACTION_OF_VERDICTS, lambda a, e: (np.mean(e[~a]), np.mean(~e[a]))),
        (
            Mistake(
                "Counts in place of fractions",
                "Divide each count by the size of its group.",
                id="counts-for-fractions",
            ),
            lambda a, e: (np.sum(~a & e), np.sum(a & ~e)),
        ),
        (HITS, lambda a, e: (np.mean(a[e]), np.mean(a[~e]))),
        (PERCENT, lambda a, e: tuple(100 * rate for rate in error_rates(a, e))),
    ],
)
def error_rates(accepted: np.ndarray, is_eight: np.ndarray) -> tuple[float, float]:
    """The fraction of the 8s that were refused, and that of the others that were accepted.

    Both arguments hold True or False for each picture.
    """
    return np.mean(~accepted[is_eight]), np.mean(accepted[~is_eight])


@cache
def pair_counts(rows: int, columns: int, flips: int) -> np.ndarray:
    """The number of adjacent pairs in every possible set of `flips` pixels."""
    r, c = np.divmod(np.arange(rows * columns), columns)
    touch = abs(r[:, None] - r) + abs(c[:, None] - c) == 1
    sets = np.array(list(combinations(range(rows * columns), flips)))
    return touch[sets[:, :, None], sets[:, None, :]].sum(axis=(1, 2)) // 2


def chance_refused(rows: int, columns: int, flips: int, *_: int) -> float:
    return float(np.mean(pair_counts(rows, columns, flips) > flips / 2))


def five_errors(rows: int, columns: int, flips: int, trials: int, seed: int) -> float:
    chance = chance_refused(rows, columns, flips)
    return 5 * np.sqrt(chance * (1 - chance) / trials)


def refused_with_repeats(rows: int, columns: int, flips: int, *_: int) -> float:
    """The same chance if a pixel can be drawn twice, so that fewer than `flips` may change."""
    hit = np.arange(flips + 1)
    chances = 1.0 * (hit == 0)  # of each number of different pixels so far
    for _draw in range(flips):
        again = chances * hit / (rows * columns)
        chances = again + np.roll(chances - again, 1)
    return sum(chances[n] * np.mean(pair_counts(rows, columns, n) > flips / 2) for n in hit[1:])


@lab.experiment(
    id="5.11",
    title="When does noise look like a stroke?",
    cases=lambda rng: [
        (3, 3, 4, 1000, 1),
        (2, 7, 5, 1000, 2),
        (5, 3, 6, 1000, 3),
        (2, 3, 3, 200, 4),
    ],
    truth=chance_refused,
    margin=five_errors,
    instead_of=[],
    hints=[
        "Make the generator once, before the loop. `rng.permutation(rows * columns) < flips` is "
        "True in exactly `flips` places, chosen at random.",
        "Reshape that to `(rows, columns)`, and count its pairs with `mine.adjacent_pairs`. Count "
        "the trials with more than `flips / 2` pairs, and divide by `trials`.",
    ],
    working="On our grid, $n$ random changes make $232 \\, n (n - 1) / (128 \\times 127)$ pairs on "
    "average. That grows as $n^2$, and the limit only as $n$. They meet at $n = 36$, which is 28% "
    "noise. Around there the rule refuses about half of the 8s even if recall is perfect.",
    mistakes=[
        (
            Mistake(
                "That is the fraction accepted",
                "Count the trials in which there are too many pairs.",
                id="accepted-counted",
            ),
            lambda *args: 1 - chance_refused(*args),
        ),
        (
            Mistake(
                "Exactly half as many pairs is refused",
                "The rule accepts at most n/2 pairs, so it takes more than n/2 to break it.",
                id="limit-refused",
            ),
            lambda rows, columns, n, *_: np.mean(pair_counts(rows, columns, n) >= n / 2),
        ),
        (
            Mistake(
                "A pixel can be drawn twice",
                "Then too few pixels change. Shuffle them, or draw with `replace=False`.",
                id="drawn-with-repeats",
            ),
            refused_with_repeats,
        ),
    ],
)
def refusal_rate(rows: int, columns: int, flips: int, trials: int, seed: int) -> float:
    """The fraction of `trials` in which noise alone makes more than flips / 2 adjacent pairs.

    In each trial, exactly `flips` different pixels of a grid of rows x columns change, at random.
    """
    rng = np.random.default_rng(seed)
    refused = 0
    for _ in range(trials):
        changed = rng.permutation(rows * columns) < flips
        refused += adjacent_pairs(changed.reshape(rows, columns)) > flips / 2
    return refused / trials
