"""Lab 11: sparse memories and sequences."""

import math

import numpy as np

from hopnet.course.exercise import Exercise, Lab, Numeric, Question
from hopnet.course.mistakes import (
    DIAGONAL_LEFT_IN,
    OVERWRITTEN,
    ROWS_AND_COLUMNS,
    THRESHOLD_LEFT_OUT,
    THRESHOLD_SIGN,
    Mistake,
)

from .lab4 import SHARE_AGREEING

lab = Lab()


def bits(rng: np.random.Generator, *shape: int, chance: float = 0.4) -> np.ndarray:
    return (rng.random(shape) < chance).astype(int)


def hollow(weights: np.ndarray) -> np.ndarray:
    return weights * (1 - np.eye(len(weights)))


BALANCED = Mistake(
    "Independent is taken for orthogonal",
    "Independent patterns have a mean overlap of zero only if +1 and −1 are equally likely.",
    id="independent-for-orthogonal",
)
ACTIVE_ONLY = Mistake(
    "Only the active neurons are counted",
    "A neuron that is silent in both patterns adds (−1)(−1) = +1 too.",
    id="active-only",
)

lab.add(
    Numeric(
        id="11.1",
        title="How alike are two sparse patterns?",
        name="mean_overlap",
        answer=0.81,
        tolerance=0.002,
        hints=[
            "What is the mean state of one neuron, if it is +1 with chance 0.05 and otherwise −1?",
            "The mean of a product of independent numbers is the product of their means.",
        ],
        working="A neuron's mean state is $2a - 1 = -0.9$. The patterns are independent, so the "
        "mean overlap is $(2a - 1)^2 = 0.81$. Nearly all of it comes from shared silence.",
        mistakes=[(SHARE_AGREEING, 0.905), (BALANCED, 0), (ACTIVE_ONLY, 0.0025)],
    )
)

lab.add(
    Question(
        id="11.a",
        title="Hebb's rule on sparse patterns",
        prompt="We store ten of these patterns in 1000 neurons by Hebb's rule, with zero "
        "thresholds. That is a load of only 0.01. We start at one of them. What does a step do?",
        options={
            "a": (
                "Nothing: the load is far below 0.138.",
                "That limit is for patterns whose crosstalk terms have random signs, and mostly "
                "cancel. Here every overlap is large and positive.",
            ),
            "b": (
                "It silences the active neurons.",
                "The pattern's own term votes for +1 with strength 1. Most of the other nine vote "
                "for −1, each with strength 0.81, and they win.",
            ),
            "c": (
                "It turns on the active neurons of all ten patterns.",
                "Each of those neurons is silent in most of the patterns, and the majority wins.",
            ),
        },
        answer="b",
        hints=[
            "Each stored pattern pulls a neuron towards its own state, as hard as its overlap.",
            "Take an active neuron. What state has it in most of the other nine patterns?",
        ],
    )
)

NOT_CENTRED = Mistake(
    "The activity is not subtracted from both states",
    "Subtract it from every state first, and then multiply. Only then does crosstalk average zero.",
    id="not-centred",
)
MEASURED_MEAN = Mistake(
    "The patterns' own mean is subtracted",
    "Use the `activity` that is given. A few patterns may have quite a different mean.",
    id="measured-mean",
)
AVERAGED = Mistake(
    "The sum is divided by something",
    "Our rule is a plain sum over the patterns, with no factor of 1/N or 1/P.",
    id="averaged",
)
CONVERTED = Mistake(
    "−1/+1 in place of 0/1",
    "In this exercise a silent neuron is 0, and an active one is 1.",
    id="plus-minus-one",
)


def gram(v: np.ndarray) -> np.ndarray:
    return hollow(v.T @ v)


@lab.coding(
    id="11.2",
    title="The covariance rule",
    cases=lambda rng: [
        (np.array([[1, 0, 0]]), 0.25),
        (np.array([[1, 1, 0], [0, 1, 0]]), 0.25),
        *[(bits(rng, p, n), a) for p, n, a in [(4, 4, 0.5), (3, 7, 0.0123), (600, 5, 0.95)]],
    ],
    instead_of=["covariance"],
    hints=[
        "`patterns - activity` subtracts the activity from every state at once.",
        "Then go on as for Hebb's rule: the transpose times the array, and `np.fill_diagonal`.",
    ],
    working="With $a = 0.05$, a pair that is active together gains about 0.9. A pair with one "
    "active neuron loses about 0.05, and a silent pair gains only 0.0025. Rare events count most.",
    mistakes=[
        (DIAGONAL_LEFT_IN, lambda v, a: (v - a).T @ (v - a)),
        (NOT_CENTRED, lambda v, a: gram(v)),
        (NOT_CENTRED, lambda v, a: hollow((v - a).T @ v)),
        (NOT_CENTRED, lambda v, a: hollow(v.T @ (v - a))),
        (MEASURED_MEAN, lambda v, a: gram(v - v.mean())),
        (MEASURED_MEAN, lambda v, a: gram(v - v.mean(axis=0))),
        (AVERAGED, lambda v, a: gram(v - a) / len(v)),
        (AVERAGED, lambda v, a: gram(v - a) / v.shape[1]),
        (CONVERTED, lambda v, a: gram(2 * v - 1 - a)),
        (OVERWRITTEN, lambda v, a: gram(v[-1:] - a)),
        (ROWS_AND_COLUMNS, lambda v, a: gram(v.T - a)),
    ],
)
def covariance_weights(patterns: np.ndarray, activity: float) -> np.ndarray:
    """The N by N weights, with a zero diagonal, for patterns that are rows of 0 and 1."""
    centred = patterns - activity
    weights = centred.T @ centred
    np.fill_diagonal(weights, 0)
    return weights


TIE_SILENT = Mistake(
    "A sum equal to the threshold is not enough",
    "A neuron is active when its sum reaches the threshold. Compare with >=.",
    id="tie-silent",
)


def steps(rng: np.random.Generator) -> list[tuple]:
    pair = np.array([[0.0, 2], [1, 0]])
    cases = [(pair, np.array([[1, 1]]), u) for u in (2, 1.5, 2 + 2**-11, 2 - 2**-11)]
    for count, size, u in [(2, 3, 0), (4, 4, 0.75), (5, 6, -1.25), (9, 7, 1)]:
        cases.append((hollow(rng.integers(-9, 10, (size, size)) / 4), bits(rng, count, size), u))
    cases += [(pair / 1024, np.array([[1, 1]]), 2 / 1024)]
    cases += [(np.array([[2.0, 0], [1, -1]]), np.array([[1, 1], [1, 0]]), 1)]  # with a diagonal
    return [*cases, (150 * pair, np.array([[1, 1], [0, 0], [1, 0]]), 200)]


@lab.coding(
    id="11.3",
    title="A step with a threshold",
    cases=steps,
    instead_of=["update"],
    hints=[
        "`states @ weights.T` holds the input sums, with a row for each state.",
        "Compare them with the threshold. `.astype(int)` turns False and True into 0 and 1.",
    ],
    working="A silent neuron adds nothing to any sum. So a neuron hears only the few that are "
    "active, and only their weights carry crosstalk.",
    mistakes=[
        (TIE_SILENT, lambda w, v, u: 1 * (v @ w.T > u)),
        (THRESHOLD_SIGN, lambda w, v, u: 1 * (v @ w.T >= -u)),
        (THRESHOLD_LEFT_OUT, lambda w, v, u: 1 * (v @ w.T >= 0)),
        (CONVERTED, lambda w, v, u: np.where(v @ w.T >= u, 1, -1)),
        (ROWS_AND_COLUMNS, lambda w, v, u: 1 * (v @ w >= u)),
    ],
)
def sparse_step(weights: np.ndarray, states: np.ndarray, threshold: float) -> np.ndarray:
    """Each row of 0/1 states after a synchronous update. Weight [i, j] runs from j to i."""
    return (states @ weights.T >= threshold).astype(int)


lab.add(
    Question(
        id="11.b",
        title="Half a cue",
        prompt="The threshold suits a whole pattern, with 50 active neurons. Now the cue has only "
        "25 of them, and no wrong ones. Which threshold suits this cue?",
        options={
            "a": (
                "A lower one.",
                "Each active neuron of the cue adds its part of the signal, so half the cue gives "
                "half the signal. The threshold should follow the number of active neurons.",
            ),
            "b": (
                "The same one.",
                "The weights are the same, but only half as many of them are added up.",
            ),
            "c": (
                "A higher one, to guard against errors.",
                "That guards against false alarms. With a weak cue, the danger is misses.",
            ),
        },
        answer="a",
        hints=[
            "A silent neuron adds nothing to an input sum.",
            "Where does the group of neurons that should be active move to?",
        ],
    )
)

lab.add(
    Exercise(
        id="11.4",
        title="Signal and crosstalk",
        optional=True,
        hints=[
            "For (a), only the $K$ active neurons $j$ count, and each has $V_{sj} - a = 1 - a$.",
            "For (b), $V - a$ has mean 0 and variance $a(1 - a)$. For independent numbers of mean "
            "zero, the variance of the product is the product of the variances.",
            "The variances of uncorrelated terms add. How many terms are there?",
        ],
        working=r"""**(a)** The pattern's own term is $(V_{si} - a)(1 - a)K$. That is
$(1 - a)^2 K$ for an active neuron and $-a(1 - a)K$ for a silent one. The gap is $(1 - a)K$.

**(b)** Each of the other patterns gives one product for each active neuron, so there are about
$PK$ terms. Each has mean 0 and variance $a^2(1 - a)^2$. So the standard deviation of the sum is
$a(1 - a)\sqrt{PK}$.

**(c)** The ratio is $\sqrt{K/P} / a = \sqrt{N/(aP)}$, since $K = aN$. To keep it the same, $P$ may
grow as $1/a$. But silent neurons then outnumber active ones more and more, so each must err less
often. That costs the logarithm in the full result.""",
    )
)


def entropy(a: float) -> float:
    return -a * math.log2(a) - (1 - a) * math.log2(1 - a)


NATURAL_LOG = Mistake(
    "The logarithm is not to base 2",
    "Bits need `np.log2`. A fair coin must come out as exactly 1 bit.",
    id="wrong-base",
)
ONE_TERM = Mistake(
    "The silent neurons are left out",
    "The entropy has two terms: one for an active neuron and one for a silent neuron.",
    id="one-term",
)
NEGATIVE_BITS = Mistake(
    "The information is negative",
    "The logarithm of a chance is negative, so each term needs its minus sign.",
    id="negative-bits",
)
SYNAPSE_COUNT = Mistake(
    "The wrong number of synapses",
    "There are P times N states in all the patterns, and we count N² synapses.",
    id="synapse-count",
)


@lab.coding(
    id="11.5",
    title="Bits for each synapse",
    cases=lambda rng: [
        (1, 4, 0.5),
        (3, 4, 0.25),
        (600, 1000, 0.05),
        (9000, 512, 0.0013),
        (7, 3, 0.9987),
        (7, 3, 0.4),
    ],
    instead_of=[],
    hints=[
        "First find the entropy of one neuron, with `np.log2`. It is 1 if the activity is 0.5.",
        "Multiply by the number of states in all the patterns, and divide by `size**2`.",
    ],
    working="One factor of $N$ cancels, which leaves the load times the entropy. So for balanced "
    "patterns the load itself is the number of bits for each synapse.",
    mistakes=[
        (NATURAL_LOG, lambda p, n, a: p / n * entropy(a) * math.log(2)),
        (NATURAL_LOG, lambda p, n, a: p / n * entropy(a) * math.log10(2)),
        (ONE_TERM, lambda p, n, a: -p / n * a * math.log2(a)),
        (NEGATIVE_BITS, lambda p, n, a: -p / n * entropy(a)),
        (SYNAPSE_COUNT, lambda p, n, a: p * entropy(a)),
        (SYNAPSE_COUNT, lambda p, n, a: p * entropy(a) / n**2),
        (SYNAPSE_COUNT, lambda p, n, a: p * entropy(a) / (n - 1)),
        (SYNAPSE_COUNT, lambda p, n, a: 2 * p * entropy(a) / (n - 1)),
    ],
)
def bits_per_synapse(count: int, size: int, activity: float) -> float:
    """The information in `count` patterns of `size` neurons, divided by size². 0 < activity < 1."""
    entropy = -activity * np.log2(activity) - (1 - activity) * np.log2(1 - activity)
    return count * entropy / size


NOT_CLIPPED = Mistake(
    "A synapse grows past 1",
    "A binary synapse is on or off. A second pair that uses it leaves it at 1.",
    id="not-clipped",
)
DIAGONAL_CLEARED = Mistake(
    "The diagonal is cleared",
    "Input neuron i and output neuron i are different neurons, so that synapse is like any other.",
    id="synapses-cleared",
)


@lab.coding(
    id="11.6",
    title="Willshaw's rule",
    cases=lambda rng: [
        (np.array([[1, 0]]), np.array([[1, 1]])),
        (np.array([[1, 0], [1, 1]]), np.array([[1, 0], [1, 0]])),
        (np.array([[1, 0], [1, 0]]), np.array([[1, 0], [0, 1]])),
        *[(bits(rng, p, n), bits(rng, p, m)) for p, n, m in [(3, 3, 3), (3, 6, 4), (6, 5, 8)]],
        (np.tile([1, 0, 1], (256, 1)), np.tile([0, 1], (256, 1))),
    ],
    instead_of=[],
    hints=[
        "`targets.T @ cues` counts, for each synapse, the pairs in which both its neurons are "
        "active.",
        "A synapse is 1 wherever that count is above zero.",
    ],
    working="This is Hebb's rule for 0/1 neurons, cut off at 1. No synapse is ever turned off, so "
    "the order of the pairs does not matter, and the matrix can only fill up.",
    mistakes=[
        (NOT_CLIPPED, lambda c, t: t.T @ c),
        (ROWS_AND_COLUMNS, lambda c, t: 1 * (c.T @ t > 0)),
        (OVERWRITTEN, lambda c, t: np.outer(t[-1], c[-1])),
        (DIAGONAL_CLEARED, lambda c, t: (t.T @ c > 0) * (1 - np.eye(t.shape[1], c.shape[1]))),
    ],
)
def willshaw_weights(cues: np.ndarray, targets: np.ndarray) -> np.ndarray:
    """Weights of 0 and 1, a row for each output neuron. Cue s is to recall target s."""
    return (targets.T @ cues > 0).astype(int)


def expected_alarms(count: int, size: int, active: int) -> float:
    """Exactly, by inclusion and exclusion over the j synapses from the cue that are still off."""
    chance = 0.0
    for j in range(active + 1):
        touched = 1 - math.comb(size - j, active) / math.comb(size, active)
        chance += (-1) ** j * math.comb(active, j) * (1 - active / size * touched) ** (count - 1)
    return (size - active) * chance


TRUE_ONES_COUNTED = Mistake(
    "The target's own neurons are counted",
    "A false alarm is active in the output and silent in the target.",
    id="true-ones-counted",
)
NO_ALARMS = Mistake(
    "No false alarm is ever found",
    "Store all the pairs in one matrix, and use the number of active neurons as the threshold, "
    "with >=. Count the neurons that are wrongly on, not those that are wrongly off.",
    id="no-alarms",
)


@lab.experiment(
    id="11.7",
    title="When is the memory full?",
    cases=lambda rng: [
        (20, 16, 2, 200, 1),
        (50, 20, 3, 150, 2),
        (70, 40, 4, 150, 3),
        (1, 4, 2, 10, 4),
        (8, 4, 2, 250, 5),
        (4, 8, 2, 300, 6),  # most trials have none
    ],
    truth=lambda count, size, active, trials, seed: expected_alarms(count, size, active),
    # For one cue a trial, the variance is at most about 1.5 times the mean.
    margin=lambda count, size, active, trials, seed: (
        5 * math.sqrt(1.5 * expected_alarms(count, size, active) / trials)
    ),
    instead_of=[],
    hints=[
        "Make `rng = np.random.default_rng(seed)` once. In each trial, call `sparse_patterns` "
        "twice with `rng`: for the cues, and for the targets.",
        "Your `willshaw_weights` stores them. `cues @ weights.T >= active` gives all the outputs.",
        "Count the places where the output is 1 and the target is 0. Divide by the number of cues "
        "that you tested.",
    ],
    working="Testing every stored cue costs one matrix product, and gives a steadier mean than "
    "testing one. Cues in the same net share its synapses, so several nets are still needed.",
    mistakes=[
        (NO_ALARMS, lambda p, n, k, trials, seed: 0),
        (TRUE_ONES_COUNTED, lambda p, n, k, trials, seed: expected_alarms(p, n, k) + k),
    ],
)
def false_alarms(count: int, size: int, active: int, trials: int, seed: int) -> float:
    """The mean number of false alarms for one stored cue, when `count` pairs are stored."""
    rng = np.random.default_rng(seed)
    one = np.arange(size) < active
    found = 0
    for _ in range(trials):
        cues, targets = rng.permuted(np.tile(1.0 * one, (2, count, 1)), axis=2)
        outputs = cues @ willshaw_weights(cues, targets).T >= active
        found += np.sum(outputs & (targets == 0))
    return found / (trials * count)


BACKWARDS = Mistake(
    "The ring plays backwards",
    "The row belongs to the neuron that receives, so it takes the next pattern. The column takes "
    "the present one. Check the order of the product, and the direction of the roll.",
    id="backwards",
)
OPEN_RING = Mistake(
    "The ring is not closed", "The last pattern must lead to the first.", id="open-ring"
)
STANDS_STILL = Mistake(
    "Each pattern leads to itself",
    "That is Hebb's rule. One of the two factors must be the next pattern.",
    id="stands-still",
)
ROLLED_NEURONS = Mistake(
    "The neurons are shifted, not the patterns",
    "Give `np.roll` the argument `axis=0`, so that it moves whole rows.",
    id="rolled-neurons",
)


@lab.coding(
    id="11.8",
    title="From each pattern to the next",
    cases=lambda rng: [
        (np.array([[1, 1, -1], [1, -1, 1], [1, 1, 1]]),),
        (np.array([[1, 1, 1], [1, -1, 1], [1, 1, 1], [-1, 1, 1]]),),  # one comes back
        *[(2 * bits(rng, p, n) - 1,) for p, n in [(1, 10), (2, 5), (4, 4), (5, 7)]],
        (np.tile([1, -1, 1], (130, 1)),),
    ],
    instead_of=["sequence"],
    hints=[
        "`np.roll(patterns, -1, axis=0)` has pattern $s + 1$ in row $s$, and the first one last.",
        "These are the targets, and the patterns are the cues, as in exercise 11.6. Do not cut "
        "the sum off at 1. Clear the diagonal.",
    ],
    working="In state $o_s$ the field is about $N o_{s+1}$, plus crosstalk. It is lab 4's "
    "calculation, with the next pattern as the signal.",
    mistakes=[
        (DIAGONAL_LEFT_IN, lambda o: np.roll(o, -1, axis=0).T @ o),
        (BACKWARDS, lambda o: hollow(np.roll(o, 1, axis=0).T @ o)),
        (OPEN_RING, lambda o: hollow(o[1:].T @ o[:-1])),
        (STANDS_STILL, gram),
        (ROLLED_NEURONS, lambda o: hollow(np.roll(o, -1).T @ o)),
        (OVERWRITTEN, lambda o: hollow(np.outer(o[0], o[-1]))),
        (AVERAGED, lambda o: hollow(np.roll(o, -1, axis=0).T @ o) / o.shape[1]),
    ],
)
def sequence_weights(patterns: np.ndarray) -> np.ndarray:
    """Weights with a zero diagonal that lead from each ±1 row to the next, in a ring."""
    following = np.roll(patterns, -1, axis=0)
    weights = following.T @ patterns
    np.fill_diagonal(weights, 0)
    return weights


lab.add(
    Question(
        id="11.c",
        title="A tune with a repeated note",
        prompt="We want a ring that plays the patterns A, B, A, C, again and again. Which weights "
        "can do that?",
        options={
            "a": (
                "Those of exercise 11.8, since four patterns are few.",
                "They lead from A to B + C. Where B and C differ, the signal cancels.",
            ),
            "b": (
                "Pseudo-inverse weights, since they remove the crosstalk.",
                "They can tell similar patterns apart. But the two As are the very same state.",
            ),
            "c": (
                "None, unless we add neurons.",
                "The next state depends only on the present one, so A has just one successor. "
                "Extra neurons that differ between the two As would supply the missing context.",
            ),
        },
        answer="c",
        hints=[
            "What does the next state depend on?",
            "The net is in state A. How could it know whether B or C comes next?",
        ],
    )
)
