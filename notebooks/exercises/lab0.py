"""Lab 0: start here."""

import numpy as np

from hopnet.course.exercise import Lab, Numeric, Question
from hopnet.course.mistakes import ZERO_ONE, Mistake

lab = Lab()

COUNTS_MATCHES = Mistake(
    "The matches are counted",
    "The question is how many places differ, not how many agree.",
    id="counts-matches",
)
SUMS_DIFFERENCES = Mistake(
    "The differences are added up",
    "Where −1 meets +1 the difference is 2 or −2, not 1. Count the places, not the gaps.",
    id="sums-differences",
)
SHARE_FOR_COUNT = Mistake(
    "A fraction in place of a count", "A mean gives a fraction. A sum counts.", id="share-for-count"
)
NOT_COUNTED = Mistake(
    "The differences are found but not counted",
    "The answer is one number. In a sum, each True counts as 1.",
    id="not-counted",
)
ALL_COUNTED = Mistake(
    "Every place is counted",
    "A comparison has an entry for each place, True or False, and its length counts both.",
    id="all-counted",
)
EARLY_RETURN = Mistake(
    "Only the first place is looked at",
    "A return statement ends the function at once. If it is inside a loop, move it after the loop.",
    id="early-return",
)
FIXED_LENGTH = Mistake(
    "The length is taken to be 128",
    "Our digits have 128 pixels, but a pattern may have any number.",
    id="fixed-length",
)
# The later labs say these two in terms of the field, which lab 0 has not met.
ZERO_STAYS = Mistake(
    "Zero gives 0",
    "A state is never 0: zero gives +1. NumPy's sign function returns 0 there.",
    id="zero-stays",
)
ZERO_GOES_DOWN = Mistake(
    "Zero gives −1",
    "The rule is “zero or more”, not “above zero”: zero itself gives +1.",
    id="zero-goes-down",
)
STATES_SWAPPED = Mistake(
    "+1 and −1 are swapped",
    "The value for where the condition holds comes first.",
    id="states-swapped",
)
UNCHANGED = Mistake(
    "The values come back as they were",
    "Setting a loop's variable does not change the array. Collect the states, and return those.",
    id="unchanged",
)


def pairs(rng: np.random.Generator) -> list[tuple]:
    x = np.array([1, -1, 1, 1])
    drawn = [tuple(rng.choice([-1, 1], (2, size))) for size in [3, 4, 5, 6, 7, 9, 20, 128]]
    # A share does not always multiply back to its count: 1 / 49 * 49 is just under 1.
    drawn += [
        (np.ones(n + k, int), np.repeat([-1, 1], [k, n])) for k, n in [(1, 48), (48, 1), (1, 4)]
    ]
    return [(x, x), (x, -x), *drawn, (np.ones(301, int), -np.ones(301, int))]


@lab.coding(
    id="0.1",
    title="Count the wrong pixels",
    cases=pairs,
    instead_of=[],
    hints=[
        "Comparing two arrays with `!=` gives True or False at each place.",
        "In a sum, True counts as 1 and False as 0.",
    ],
    working="`x != y` is True where the two differ, and summing counts the Trues.",
    mistakes=[
        (COUNTS_MATCHES, lambda x, y: np.sum(x == y)),
        (SUMS_DIFFERENCES, lambda x, y: np.sum(x - y)),
        (SUMS_DIFFERENCES, lambda x, y: np.sum(abs(x - y))),
        (SHARE_FOR_COUNT, lambda x, y: np.mean(x != y)),
        (NOT_COUNTED, lambda x, y: x != y),
        (ALL_COUNTED, lambda x, y: len(x)),
        (EARLY_RETURN, lambda x, y: int(x[0] != y[0])),
        (FIXED_LENGTH, lambda x, y: 128 - np.sum(x == y)),
        (FIXED_LENGTH, lambda x, y: (128 - x @ y) / 2),
        (FIXED_LENGTH, lambda x, y: (128 - x @ y) // 2),
    ],
)
def distance(x: np.ndarray, y: np.ndarray) -> int:
    """The number of places at which the patterns x and y differ."""
    return int(np.sum(x != y))


def numbers(rng: np.random.Generator) -> list[tuple]:
    drawn = [rng.integers(-4, 5, size) / 2 for size in [3, 4, 5, 6, 8, 12] * 2]
    return [
        (v,) for v in (*drawn, np.array([-1e-9, 1e-9, 0, -0.0, -1e9, 1e9]), np.arange(-200, 200))
    ]


@lab.coding(
    id="0.2",
    title="From numbers to −1 and +1",
    cases=numbers,
    instead_of=[],
    hints=[
        "`np.where(condition, a, b)` takes `a` where the condition holds and `b` elsewhere.",
        "The condition must hold for zero too.",
    ],
    working="With `>=`, zero goes to +1. `np.sign` would leave it at 0, which is not a state.",
    mistakes=[
        (ZERO_STAYS, np.sign),
        (ZERO_GOES_DOWN, lambda values: np.where(values > 0, 1, -1)),
        (ZERO_ONE, lambda values: values >= 0),
        (ZERO_ONE, lambda values: values > 0),
        (STATES_SWAPPED, lambda values: np.where(values >= 0, -1, 1)),
        (EARLY_RETURN, lambda values: 1 if values[0] >= 0 else -1),
        (EARLY_RETURN, lambda values: [1 if values[0] >= 0 else -1]),
        (UNCHANGED, lambda values: values),
    ],
)
def to_states(values: np.ndarray) -> np.ndarray:
    """A new array with +1 where a value is zero or more, and -1 where it is negative."""
    return np.where(values >= 0, 1, -1)


lab.add(
    Numeric(
        id="0.3",
        title="A dot product in your head",
        name="dot_product",
        answer=115 - 13,
        hints=[
            "What is the product of two pixels that agree? And of two that differ?",
            "13 products are −1. How many are +1? Add them all up.",
        ],
        working="The 115 pixels that agree give +1 each, and the other 13 give −1: 115 − 13 = 102. "
        "In general, two patterns of $N$ pixels that differ in $d$ have dot product $N - 2d$.",
        mistakes=[
            (
                Mistake(
                    "Differing pixels count as 0",
                    "Each contributes (+1)(−1) = −1.",
                    id="differing-as-zero",
                ),
                115,
            ),
            (
                Mistake(
                    "That is the distance",
                    "The dot product adds up all 128 products.",
                    id="distance",
                ),
                13,
            ),
            (
                Mistake(
                    "The signs are swapped",
                    "Pixels that agree have a positive product.",
                    id="signs-swapped",
                ),
                -102,
            ),
        ],
    )
)

lab.add(
    Question(
        id="0.a",
        title="Heavy noise",
        prompt="The net has stored seven 8s. We flip *half* the pixels of one, chosen at random, "
        "and let the net run. Will it find that same 8 again?",
        options={
            "a": (
                "Yes: half the pixels are still right.",
                "A picture made by tossing coins has half its pixels right too.",
            ),
            "b": (
                "Only by luck: nothing is left of the original.",
                "Each pixel is now as likely to be wrong as right, so it tells us nothing.",
            ),
            "c": (
                "No: it will find that 8's negative, white on black.",
                "The negative has every pixel flipped. At half, the picture is as far from the "
                "negative as from the original.",
            ),
        },
        answer="b",
        hints=[
            "How many pixels of a completely random picture would match the 8?",
            "Compare that with the number that match after this noise.",
        ],
    )
)
