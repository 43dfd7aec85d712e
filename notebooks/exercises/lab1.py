"""Lab 1: the neuron."""

from collections.abc import Callable
from itertools import product
from typing import Any

import numpy as np

from hopnet.course.exercise import Exercise, Lab, Numeric, Question
from hopnet.course.mistakes import (
    ROWS_AND_COLUMNS,
    SIGN_OF_ZERO,
    THRESHOLD_LEFT_OUT,
    THRESHOLD_SIGN,
    TIE_GOES_DOWN,
    ZERO_ONE,
    Mistake,
)

lab = Lab()

CORNERS = list(product([-1, 1], repeat=2))


def sign(h: np.ndarray) -> np.ndarray:
    return np.where(h >= 0, 1, -1)


def linear(h: np.ndarray) -> np.ndarray:
    return h


OUTPUT_FOR_FIELD = Mistake(
    "That is the output",
    "The field is the number that the neuron has before it takes the sign.",
    id="output-for-field",
)
FIELD_FOR_OUTPUT = Mistake(
    "The field is returned",
    "The field can be any number. The output tells only its sign.",
    id="field-for-output",
)
NOT_SUMMED = Mistake(
    "The votes are not added up",
    "A neuron has many inputs but one field: the sum of all the weighted inputs, minus the "
    "threshold.",
    id="not-summed",
)
THRESHOLD_REPEATED = Mistake(
    "The threshold is subtracted from every vote",
    "Add up the votes first, and then subtract the threshold once.",
    id="threshold-repeated",
)

lab.add(
    Numeric(
        id="1.1",
        title="A field by hand",
        name="rainy_day_field",
        answer=-4 + 2 - 3 - 3,
        hints=[
            "Multiply each input by its weight. An input of −1 reverses its weight's sign.",
            "The first product is $4 \\cdot (-1)$. Add all three, then subtract the threshold.",
        ],
        working="$H = 4(-1) + 2(+1) - 3(+1) - 3 = -8$. That is negative, so the output is −1 and "
        "you stay in. Notice that the missing sun is not neutral: it votes against the walk.",
        mistakes=[
            (THRESHOLD_LEFT_OUT, -5),
            (THRESHOLD_SIGN, -2),
            (ZERO_ONE, -4),
            (OUTPUT_FOR_FIELD, -1),
        ],
    )
)


def neurons(rng: np.random.Generator) -> list[tuple]:
    """Whole numbers and halves, so that a tie is exact. A third of the drawn cases are ties."""
    cases: list[tuple] = [(np.array([2, 1]), t, np.array(x)) for t in (-1, 2) for x in CORNERS]
    for size, field in product([3, 4, 5, 12], [-2, -0.5, 0, 0, 0.5, 2]):
        weights, x = rng.integers(-8, 9, size) / 2, rng.choice([-1, 1], size)
        cases.append((weights, float(weights @ x - field), x))
    cases += [(np.array([2, 1, -1]), 1, np.array([x, 0.5, -0.25])) for x in (-0.5, 0, 0.25)]
    cases += [(np.array([2, 1]), 5, np.array([x, -1])) for x in (2.5, 3)]
    cases += [  # a field that only just misses, and votes that are large or nearly cancel
        (np.array([w, 1, 1]), w + miss, np.array([1, 1, -1]))
        for w, miss in product([1, 300.3125, -300.3125], [2**-12, 0, -(2**-12)])
    ]
    cases += [(np.array([3, 1, 2]) * 2.0**-24, 0, np.array([x, 1, -1])) for x in (-1, 1)]
    return cases


@lab.coding(
    id="1.2",
    title="Fire",
    cases=neurons,
    instead_of=["field", "update", "run", "trace"],
    hints=[
        "There are two stages. Work out the field, which is one number. Then look at its sign.",
        "The weighted sum is a dot product, which you met in lab 0. The threshold is subtracted "
        "from it.",
        "An `if` can choose between the two outputs. Which side does a field of exactly 0 go to?",
    ],
    working="`weights @ x` is the weighted sum, and `>=` sends a tie to +1. `np.sign` would not "
    "do, because it turns a field of 0 into 0.",
    mistakes=[
        (SIGN_OF_ZERO, lambda w, theta, x: np.sign(w @ x - theta)),
        (TIE_GOES_DOWN, lambda w, theta, x: -sign(theta - w @ x)),
        (THRESHOLD_SIGN, lambda w, theta, x: sign(w @ x + theta)),
        (THRESHOLD_LEFT_OUT, lambda w, theta, x: sign(w @ x)),
        (ZERO_ONE, lambda w, theta, x: w @ x > theta),
        (FIELD_FOR_OUTPUT, lambda w, theta, x: w @ x - theta),
        (NOT_SUMMED, lambda w, theta, x: sign(w * x - theta)),
        (THRESHOLD_REPEATED, lambda w, theta, x: sign(np.sum(w * x - theta))),
    ],
)
def fire(weights: np.ndarray, threshold: float, x: np.ndarray) -> int:
    """One neuron's output: +1 if its field is zero or more, and -1 if it is negative.

    `weights` and `x` are flat arrays of the same length, and `threshold` is one number.
    """
    field = weights @ x - threshold
    return 1 if field >= 0 else -1


lab.add(
    Question(
        id="1.a",
        title="Raising the threshold",
        prompt="You keep the two weights as they are, and raise the threshold. What happens to "
        "the boundary between the +1 region and the −1 region?",
        options={
            "a": (
                "It turns about the origin, towards the input with the larger weight.",
                "The direction of the boundary depends on the weights alone, and they stay fixed.",
            ),
            "b": (
                "It slides without turning, and the +1 region grows.",
                "It does slide. But the threshold is subtracted, so every field goes down.",
            ),
            "c": (
                "It slides without turning, and the +1 region shrinks.",
                "Every field falls by the same amount, so points with a small field stop firing.",
            ),
        },
        answer="c",
        hints=[
            "Take a point on the boundary, where the field is 0. What is its field afterwards?",
            "Does the field change by more at some points than at others?",
        ],
    )
)


# Many designs are right, so a design is judged by its truth table: one sign for each corner.
def gate_table(design: Any) -> str:
    return table(np.asarray(design, float).reshape(1, 3))


def two_layer_table(design: Any) -> str:
    hidden, output = np.split(np.asarray(design, float).reshape(3, 3), [2])
    return table(hidden, output)


def table(*layers: np.ndarray) -> str:
    """Each row of a layer is a neuron: two weights and a threshold."""
    x = np.array(CORNERS)
    for rows in layers:
        x = sign(np.round(x @ rows[:, :2].T - rows[:, 2], 12))  # so that 0.3 − 0.1 ties with 0.2
    return "".join("+" if output > 0 else "-" for output in x[:, 0])


def wrong_tables(right: str, known: dict[str, Mistake]) -> list[tuple[Mistake, str]]:
    """A diagnosis for each of the other 15 truth tables: a known one, or where it goes wrong."""
    mistakes = []
    for signs in map("".join, product("-+", repeat=4)):
        for (a, b), got, wanted in zip(CORNERS, signs, right, strict=True):
            if got != wanted:
                fault = f"For the input ({a:+}, {b:+}) your design gives {got}1.".replace("-", "−")
                idea = f"{fault} Work out each field there by hand."
                corner = Mistake("A corner is on the wrong side", idea, id="corner-on-wrong-side")
                mistakes.append((known.get(signs, corner), signs))
                break
    return mistakes


UPSIDE_DOWN = Mistake(
    "Every answer is reversed",
    "The boundary is in the right place, but +1 is on its other side. A neuron fires on the side "
    "that its weights point to.",
    id="upside-down",
)
AND_FOR_OR = Mistake(
    "That is AND",
    "It fires only when both inputs are +1. With one +1 and one −1 the votes cancel, and that "
    "must be enough to reach the threshold.",
    id="and-for-or",
)
OR_FOR_XOR = Mistake(
    "That is OR",
    "It still fires when both inputs are +1. One hidden neuron has to spot that case, and "
    "overrule the other.",
    id="or-for-xor",
)

lab.add(
    Numeric(
        id="1.3",
        title="Design an OR",
        name="or_neuron",
        answer=[1, 1, -1],
        canonical=gate_table,
        hints=[
            "OR treats its two inputs alike, so start from equal weights, as AND did.",
            "With both weights 1, list the four weighted sums. The threshold must lie above "
            "the one that should give −1, and not above the others.",
        ],
        working="With both weights 1 the sums are −2, 0, 0 and 2. Only the first must fail, so "
        "any threshold with $-2 < \\theta \\le 0$ works, and −1 leaves the most room on both "
        "sides. OR is AND with a lower threshold.",
        mistakes=wrong_tables("-+++", {"---+": AND_FOR_OR, "+---": UPSIDE_DOWN}),
    )
)


@lab.retired
def saturating_linear(h: np.ndarray, gain: float) -> np.ndarray:
    """A new array: gain times each field in the flat array h, but held between -1 and +1."""
    return np.clip(gain * h, -1, 1)


F_LEFT_OUT = Mistake(
    "The activation function is left out",
    "Those are the fields. Each one must still go through the function that was handed in.",
    id="f-left-out",
)
F_FIXED = Mistake(
    "The activation function is always the same",
    "The caller chooses it. Use the function that was handed in, whatever it is.",
    id="f-fixed",
)
F_TOO_EARLY = Mistake(
    "The activation function comes too early",
    "It acts last, on the whole field: after the weighted sum, and after the threshold.",
    id="f-too-early",
)


def layers(rng: np.random.Generator) -> list[tuple]:
    shapes = [(2, 2), (2, 2), (3, 3), (1, 4), (2, 3), (4, 2), (5, 5)]
    cases: list[tuple] = [
        (rng.integers(-3, 4, (m, n)), rng.choice([-2, -1, 1, 2], m), rng.choice([-1, 1], n), f)
        for (m, n), f in product(shapes, [sign, np.tanh, linear])
    ]
    cases += [
        (rng.normal(0, scale, (3, 7)), rng.normal(0, 1, 3), rng.normal(0, 1, 7), f)
        for scale, f in product([0.3, 200], [np.tanh, linear])
    ]
    # Whole weights and inputs need not give whole fields.
    weights, x = np.array([[1, 2, 1], [2, -1, 0], [0, 1, -3]]), np.array([1, -1, 1])
    return cases + [(weights, np.array([0.5, -0.25, 1.5]), x, f) for f in (sign, linear)]


@lab.coding(
    id="1.5",
    title="A layer",
    cases=layers,
    instead_of=["field", "update", "run", "trace"],
    hints=[
        "Find all the fields first, as one array with an entry for each row of `weights`.",
        "A matrix on the left of `@` takes the dot product of each of its rows with the vector. "
        "If you prefer a loop, run it over the rows: there may be more or fewer than inputs.",
        "`f` is a function like any other, so you can call it on the array of fields.",
    ],
    working="`weights @ x` gives every neuron's weighted sum at once. It is the formula for one "
    "neuron, with a matrix in place of a vector.",
    mistakes=[
        (THRESHOLD_SIGN, lambda w, theta, x, f: f(w @ x + theta)),
        (THRESHOLD_LEFT_OUT, lambda w, theta, x, f: f(w @ x)),
        (F_LEFT_OUT, lambda w, theta, x, f: w @ x - theta),
        (F_FIXED, lambda w, theta, x, f: sign(w @ x - theta)),
        (F_FIXED, lambda w, theta, x, f: np.tanh(w @ x - theta)),
        (F_TOO_EARLY, lambda w, theta, x, f: f(w @ x) - theta),
        (F_TOO_EARLY, lambda w, theta, x, f: w @ f(x) - theta),
    ],
)
def layer(weights: np.ndarray, thresholds: np.ndarray, x: np.ndarray, f: Callable) -> np.ndarray:
    """The outputs of M neurons that share the N inputs x, as a flat array of length M.

    `weights` has shape (M, N): row i holds neuron i's weights. `thresholds` has length M.
    `f` is the activation function. It takes one field, or a NumPy array of them (not a list).
    """
    return f(weights @ x - thresholds)


lab.add(
    Question(
        id="1.b",
        title="Neurons without the non-linearity",
        prompt="We draw a square grid on the plane of inputs, and send each of its points through "
        "three layers of two *linear* neurons, which output their field unchanged. What can "
        "the grid look like when it comes out?",
        options={
            "a": (
                "Moved, stretched and slanted, with its lines still straight.",
                "One linear layer keeps straight lines straight. So does the next, and the next.",
            ),
            "b": (
                "Curved, since three layers multiply up to a cubic function of the inputs.",
                "Weights get multiplied by weights, but an input is never multiplied by an input.",
            ),
            "c": (
                "Folded, with one crease for each threshold.",
                "A threshold is only a number to subtract. With no sign taken afterwards, it "
                "shifts every point alike.",
            ),
        },
        answer="a",
        hints=[
            "Try one input and one neuron in each layer: put $y = 2x - 1$ into $z = 3y - 4$.",
            "What kind of function of $x$ is $z$? Would a third layer change that?",
        ],
    )
)

WRONG_ORDER = Mistake(
    "The matrices are in the wrong order",
    "A matrix acts on what stands to its right, so the layer that acts first stands next to x.",
    id="wrong-order",
)
ENTRY_BY_ENTRY = Mistake(
    "The matrices are multiplied entry by entry",
    "An input reaches an output by way of every neuron in between, and those routes add up. "
    "That is a matrix product.",
    id="entry-by-entry",
)
THRESHOLDS_ADDED = Mistake(
    "The first thresholds skip the second layer",
    "They are part of the first layer's output, so the second layer weights them too.",
    id="thresholds-added",
)
MINUS_LOST = Mistake(
    "A minus sign is lost",
    "The new layer subtracts its thresholds, as every layer does. Gather both terms without x "
    "behind one minus sign: what stands in the bracket is the answer.",
    id="minus-lost",
)


def pairs_of_layers(rng: np.random.Generator) -> list[tuple]:
    values = [-3, -2, -1, 1, 2, 3]
    shapes = [[(n, n), (n,), (n, n), (n,)] for n in [2, 2, 3, 4] * 3]
    whole = [tuple(rng.choice(values, shape) for shape in four) for four in shapes]
    return whole + [tuple(rng.normal(0, s, shape) for shape in shapes[-1]) for s in (0.3, 30)]


@lab.coding(
    id="1.6",
    title="Two layers in one",
    cases=pairs_of_layers,
    instead_of=[],
    hints=[
        "Multiply out the bracket in $W_2 (W_1 x - \\theta_1) - \\theta_2$, keeping each product "
        "in its order.",
        "Whatever multiplies $x$ is the new matrix. Gather the other two terms behind one minus "
        "sign, and you have the new thresholds.",
        "The matrix product is `@`, not `*`. To return two things, put a comma between them.",
    ],
    working="$W_2 (W_1 x - \\theta_1) - \\theta_2 = (W_2 W_1)\\, x - (W_2 \\theta_1 + \\theta_2)$. "
    "So $W = W_2 W_1$ and $\\theta = W_2 \\theta_1 + \\theta_2$.",
    mistakes=[
        (WRONG_ORDER, lambda w1, t1, w2, t2: (w1 @ w2, w2 @ t1 + t2)),
        (WRONG_ORDER, lambda w1, t1, w2, t2: (w1 @ w2, t1 @ w2 + t2)),
        (WRONG_ORDER, lambda w1, t1, w2, t2: (w1 @ w2, w1 @ t2 + t1)),
        (WRONG_ORDER, lambda w1, t1, w2, t2: (w2 @ w1, t1 @ w2 + t2)),
        (ENTRY_BY_ENTRY, lambda w1, t1, w2, t2: (w2 * w1, w2 @ t1 + t2)),
        (ENTRY_BY_ENTRY, lambda w1, t1, w2, t2: (w2 * w1, w2 * t1 + t2)),
        (ENTRY_BY_ENTRY, lambda w1, t1, w2, t2: (w2 @ w1, w2 * t1 + t2)),
        (THRESHOLDS_ADDED, lambda w1, t1, w2, t2: (w2 @ w1, t1 + t2)),
        (MINUS_LOST, lambda w1, t1, w2, t2: (w2 @ w1, -w2 @ t1 - t2)),
        (MINUS_LOST, lambda w1, t1, w2, t2: (w2 @ w1, w2 @ t1 - t2)),
        (MINUS_LOST, lambda w1, t1, w2, t2: (w2 @ w1, t2 - w2 @ t1)),
        (THRESHOLD_LEFT_OUT, lambda w1, t1, w2, t2: (w2 @ w1, w2 @ t1)),
        (THRESHOLD_LEFT_OUT, lambda w1, t1, w2, t2: (w2 @ w1, t2)),
    ],
)
def collapse(w1: np.ndarray, theta1: np.ndarray, w2: np.ndarray, theta2: np.ndarray) -> tuple:
    """The pair (weights, thresholds) of one linear layer that does the work of two.

    The input goes through (w1, theta1) first, and then through (w2, theta2).
    Both matrices have shape (N, N), and both arrays of thresholds have length N.
    """
    return w2 @ w1, w2 @ theta1 + theta2


lab.add(
    Question(
        id="1.c",
        title="The impossible rule",
        prompt="One of these rules is impossible for one neuron with two inputs, whatever its "
        "weights and threshold. Which? Sketch the four corners, or try the sliders above.",
        options={
            "a": (
                "Fire unless both inputs are +1.",
                "That is AND with the sides swapped: weights (−1, −1) and threshold −1.",
            ),
            "b": (
                "Fire when the first input is +1 and the second is −1.",
                "A line can cut off any one corner: here, weights (1, −1) and threshold 1.",
            ),
            "c": (
                "Copy the second input and ignore the first.",
                "A weight of zero ignores an input: take weights (0, 1) and threshold 0.",
            ),
            "d": (
                "Fire when the two inputs differ.",
                "The two corners that must fire are opposite each other, and so are the two that "
                "must not. No line separates them.",
            ),
        },
        answer="d",
        hints=[
            "For each rule, draw the square and mark the corners that must give +1.",
            "Can one straight line have the marked corners on one side and the rest on the other?",
        ],
    )
)

lab.add(
    Exercise(
        id="1.7",
        title="No neuron computes XOR",
        hints=[
            "The input (+1, −1) must fire, so $w_0 - w_1 - \\theta \\ge 0$. Write the other three "
            "in the same way. Those that must not fire have $< 0$.",
            "Add the two inequalities that fire. Then add the two that do not.",
            "For the last part: if $f$ never decreases and $f(H) > f(H')$, then $H > H'$. Compare "
            "the sum of the two fields that should be high with the sum of the other two.",
        ],
        working="The inputs that differ must fire: $w_0 - w_1 - \\theta \\ge 0$ and "
        "$-w_0 + w_1 - \\theta \\ge 0$. Adding these gives $\\theta \\le 0$. The inputs that agree "
        "must not: $w_0 + w_1 - \\theta < 0$ and $-w_0 - w_1 - \\theta < 0$. Adding these gives "
        "$\\theta > 0$. No number is both.\n\n"
        "Another $f$ is no help. If it never decreases, higher outputs need higher fields, so both "
        "fields on one diagonal of the square would have to exceed both on the other. But on each "
        "diagonal the two fields add up to the same $-2\\theta$.",
    )
)

lab.add(
    Numeric(
        id="1.8",
        title="XOR from three neurons",
        name="xor_net",
        answer=[[1, 1, -1], [1, 1, 1], [1, -1, 1]],
        canonical=two_layer_table,
        hints=[
            "Say XOR in words, using only “or”, “and” and “not”.",
            "“At least one, and not both.” You already have a neuron for “at least one” and a "
            "neuron for “both”. Make them the hidden layer.",
            "The output neuron must fire only when the first hidden neuron says +1 and the second "
            "says −1. That is an AND with one weight made negative.",
        ],
        working="Hidden neuron 0 is OR and hidden neuron 1 is AND. The output neuron has weights "
        "(1, −1) and threshold 1, so it fires only for “OR and not AND”. The negative weight "
        "gives the AND neuron a veto. Many other designs work too.",
        mistakes=wrong_tables("-++-", {"-+++": OR_FOR_XOR, "+--+": UPSIDE_DOWN}),
    )
)

lab.add(
    Numeric(
        id="1.9",
        title="A neuron that knows one picture",
        name="highest_threshold",
        answer=128 - 2 * 20,
        hints=[
            "The weighted sum is the dot product of the stored picture with the input. What is it "
            "when no pixel is wrong? What does each wrong pixel do to it?",
            "A wrong pixel turns a product of +1 into −1. Find the sum with 20 wrong pixels, and "
            "remember that a tie fires.",
        ],
        working="With $d$ wrong pixels the weighted sum is $128 - 2d$. That is 88 for $d = 20$ and "
        "86 for $d = 21$. Any threshold with $86 < \\theta \\le 88$ separates them, and the "
        "highest is 88.",
        mistakes=[
            (
                Mistake(
                    "A wrong pixel costs only 1",
                    "Its product falls from +1 to −1.",
                    id="wrong-pixel-costs-1",
                ),
                108,
            ),
            (
                Mistake(
                    "That is the number of wrong pixels",
                    "The threshold is compared with the weighted sum, which is large for a match.",
                    id="number-wrong-pixels",
                ),
                20,
            ),
            (
                Mistake(
                    "That works, but is not the highest",
                    "A field of exactly zero fires, so the threshold may equal the weighted sum.",
                    id="works-but-not-highest",
                ),
                87,
            ),
            (
                Mistake(
                    "One pixel too many gets through",
                    "A sum equal to the threshold fires.",
                    id="one-pixel-too-many",
                ),
                86,
            ),
            (
                Mistake(
                    "One pixel too few gets through",
                    "A picture with exactly 20 wrong pixels must still reach the threshold.",
                    id="one-pixel-too-few",
                ),
                89,
            ),
            (THRESHOLD_SIGN, -88),
        ],
    )
)

WIRING = np.array([[0, 2, -1], [3, 0, 4], [-2, 1, 0]])

lab.add(
    Numeric(
        id="1.10",
        title="Wire up a net",
        name="wiring",
        answer=WIRING,
        hints=[
            "Row $i$ is neuron $i$'s own list of weights: what it *hears*, not what it sends.",
            "For row 0, find the connections that end at neuron 0. The one from neuron $j$ goes "
            "in column $j$. What goes in column 0?",
        ],
        working="Row $i$ gathers the connections that end at neuron $i$, so “from 0 to 1” is "
        "$w_{10}$: row 1, column 0. No neuron is connected to itself, so the diagonal is zero.",
        mistakes=[
            (ROWS_AND_COLUMNS, WIRING.T),
            (
                Mistake(
                    "A neuron is connected to itself",
                    "The diagonal holds the weight from each neuron to itself. Where there is no "
                    "connection, the weight is 0.",
                    id="neuron-connected-to-itself",
                ),
                WIRING + np.eye(3),
            ),
            (
                Mistake(
                    "The diagonal is missing",
                    "Each row needs a place for every neuron, its own included, so that column j "
                    "always means neuron j.",
                    id="diagonal-missing",
                ),
                WIRING[~np.eye(3, dtype=bool)].reshape(3, 2),
            ),
        ],
    )
)

lab.add(
    Question(
        id="1.d",
        title="A loop of linear neurons",
        prompt="With the sign function, neuron 2 will be outvoted at once. Suppose that the five "
        "neurons are *linear* instead, so that each becomes the average of the other four, "
        "round after round. Where do they end?",
        options={
            "a": (
                "All at +1, though it takes longer.",
                "Averaging keeps the total of the five as it is, and the total starts at 3, not 5.",
            ),
            "b": (
                "All at one value between 0 and +1.",
                "Averaging evens out the differences and keeps the total. The error is spread "
                "out, and never removed.",
            ),
            "c": (
                "All at 0, since weights of ¼ shrink the signal every round.",
                "Each neuron passes a quarter of its value to each of four others: none is lost.",
            ),
        },
        answer="b",
        hints=[
            "Do one round by hand. Neuron 2 hears four +1s. What does each of the others hear?",
            "Add up the five values before that round, and after it.",
        ],
    )
)
