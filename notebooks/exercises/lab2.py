"""Lab 2: run rules."""

from collections.abc import Callable
from functools import partial
from itertools import cycle

import numpy as np

from hopnet.course.exercise import Exercise, Function, Lab, Numeric, Question
from hopnet.course.mistakes import (
    ALL_AT_ONCE,
    DIAGONAL_SKIPPED,
    NO_RETURN,
    ONE_AT_A_TIME,
    PERCENTAGE,
    ROWS_AND_COLUMNS,
    SIGN_OF_ZERO,
    STOPS_WHEN_IDLE,
    THRESHOLD_LEFT_OUT,
    THRESHOLD_SIGN,
    TIE_GOES_DOWN,
    TIE_STAYS,
    ZERO_ONE,
    Mistake,
)

lab = Lab()

ONLY_THE_NEURON = Mistake(
    "Only the updated part is returned",
    "The next step needs the state of the whole net, with the neurons that stayed as they were.",
    id="only-the-neuron",
)
ALWAYS_FROM_START = Mistake(
    "Every update begins from the start",
    "A run is a chain: each step takes up the state that the step before it left.",
    id="always-from-start",
)
ROWS_ALL_ALIKE = Mistake(
    "Every row is the last state",
    "A list holds the array itself, not a snapshot. Change that array later and every row changes.",
    id="rows-all-alike",
)
START_INCLUDED = Mistake(
    "The start is among the rows",
    "Row 0 is the state after the first step, not before it.",
    id="start-included",
)
LAST_ONLY = Mistake(
    "Only the last state is returned",
    "Keep the state after every step, idle steps included.",
    id="last-only",
)
ONE_NEURON_DECIDES = Mistake(
    "One neuron decides for all",
    "One neuron that would flip proves a state unstable. To call it stable, you must ask them all.",
    id="one-neuron-decides",
)
NEVER_STOPS = Mistake(
    "The run goes on after it is stable",
    "Use no more picks than it takes to become stable.",
    id="never-stops",
)
START_NOT_TESTED = Mistake(
    "The start is not tested",
    "A net that is stable from the start needs no steps at all.",
    id="start-not-tested",
)
COUNT_OFF_BY_ONE = Mistake(
    "The count is off by one",
    "Count the picks that were used. If the first pick does it, that is 1.",
    id="count-off-by-one",
)
FLIPS_COUNTED = Mistake(
    "Only the flips are counted", "An idle step uses up a pick, so it counts.", id="flips-counted"
)
CHAINED = Mistake(
    "The updates are chained",
    "The rows are alternatives, not a run. Each is a single step away from the same state.",
    id="chained",
)
INPUTS_NOT_HELD = Mistake(
    "The input neurons are not held",
    "The inputs keep the cue's values, even when they are picked.",
    id="inputs-not-held",
)
WHOLE_STATE = Mistake(
    "The whole state is returned",
    "The answer is read from the output neurons alone.",
    id="whole-state",
)
BLANK_START = Mistake(
    "The other neurons start wrong",
    "A neuron is never 0, and here every neuron that is not an input starts at +1.",
    id="blank-start",
)
FIELD_ORDER = Mistake(
    "Neurons are taken in the wrong order",
    "`inputs` and `outputs` may name any neurons in any order. Values go with them place by place.",
    id="field-order",
)
RESULT_DROPPED = Mistake(
    "The updated state is thrown away",
    "`update` returns a new state and leaves the old one alone. Keep what it returns.",
    id="result-dropped",
)
TIE_NEVER_STABLE = Mistake(
    "A zero field never counts as stable",
    "A zero field gives +1, so a neuron that is at +1 already stays there. NumPy's sign function "
    "misses that, and so does asking for $x_i H_i > 0$.",
    id="tie-never-stable",
)
ONLY_OUTPUTS_MOVE = Mistake(
    "Only the output neurons are updated",
    "They only say where to read the answer. A pick is updated unless it is an input, so hidden "
    "neurons move too.",
    id="only-outputs-move",
)
CUE_AT_THE_FRONT = Mistake(
    "The cue is put in the first neurons",
    "It belongs in the neurons that `inputs` names.",
    id="cue-at-the-front",
)


def nets(rng: np.random.Generator, sizes: list[int]) -> list[tuple]:
    """Weights, thresholds and a state. The smallest are classical; some others are not."""
    made = []
    for count, size in enumerate(sizes):
        weights = rng.choice([-3, -2, -1, 1, 2, 3], (size, size))
        if size < 4 or count % 4 == 0:
            weights = np.triu(weights, 1) + np.triu(weights, 1).T
        made.append((weights, rng.integers(-2, 3, size), rng.choice([-1, 1], size)))
    return made


def rescaled(cases: list[tuple]) -> list[tuple]:
    """The cases, and the larger ones again with tiny and with huge weights. Ties stay exact."""
    return cases + [
        (weights * scale, thresholds * scale, *rest)
        for (weights, thresholds, *rest), scale in zip(cases[-16:], cycle([2.0**-24, 75.5]))
    ]


def near_ties(rng: np.random.Generator) -> list[tuple]:
    """Nets in which a third of the fields are zero, so that every slip in the rule shows."""
    return rescaled(
        [
            (weights, weights @ x - rng.choice([-7, -1, 0, 0, 1, 7], len(x)), x)
            for weights, _, x in nets(rng, [2] * 8 + [3] * 8 + [4, 5, 6] * 8)
        ]
    )


def nearly_stable(rng: np.random.Generator) -> list[tuple]:
    """States that are stable but for at most one neuron, which is tied or wants to flip."""
    cases = []
    for count, (weights, _, x) in enumerate(nets(rng, [2] * 8 + [3] * 8 + [4] * 12 + [5] * 12)):
        fields = x * rng.integers(1, 4, len(x))
        fields[rng.integers(len(x))] *= [1, 0, -1, 0][count % 4]
        cases.append((weights, weights @ x - fields, x))
    swapping = [(w, w @ x + x, np.array(x)) for w, _, _ in cases[:2] for x in [np.array([1, -1])]]
    weights, x = 1 - np.eye(48, dtype=int), np.ones(48, int)  # one in many is still one too many
    large = [(weights, 48 * (np.arange(48) == i), x) for i in (0, 47, None)]
    return swapping + rescaled(cases) + large  # first, one would go up and the other down


# Neuron 0 copies itself, and each of the others copies the one before it.
CHAIN = np.eye(4, dtype=int)[[0, 0, 1, 2]], np.zeros(4, int)


def runs(rng: np.random.Generator) -> list[tuple]:
    sizes = [2] * 8 + [3] * 12 + [4, 5, 6] * 4
    return rescaled(
        [
            (*net, rng.integers(len(net[2]), size=3 * len(net[2])).tolist())
            for net in nets(rng, sizes)
        ]
    ) + [
        (*CHAIN, np.array([-1, 1, 1, 1]), [3, 2, 0] * 40 + [1, 2, 3, 0]),  # a long rest first
        (*CHAIN, np.array([-1, 1, 1, 1]), [3, 0, 2]),  # the one that would flip is never picked
    ]


def some(rng: np.random.Generator, size: int, most: int) -> list[int]:
    """From 1 to `most` different neurons, in any order."""
    return rng.permutation(size)[: rng.integers(1, most + 1)].tolist()


def cues(rng: np.random.Generator) -> list[tuple]:
    cases = []
    for weights, thresholds, x in nets(rng, [3] * 8 + [4, 5, 6] * 8):
        inputs, outputs = some(rng, len(x), len(x) - 1), some(rng, len(x), len(x))
        picks = rng.integers(len(x), size=len(x) + 1).tolist()
        cases.append((weights, thresholds, x[inputs], inputs, outputs, picks))
    # The cue reaches the far end only when neurons are picked again, and then late.
    again = [[3, 2, 1, 2, 3], [3, 2, 0] * 40 + [1, 2, 3]]
    ends = [([3, 1, 2], picks) for picks in again] + [([3], [1, 2, 3])]  # or by hidden neurons
    chains = [(*CHAIN, np.array([-1]), [0], *end) for end in ends]
    biased = [
        (2 * CHAIN[0], np.full(4, t), np.array([c]), [0], [1], [1]) for t, c in [(-3, -1), (3, 1)]
    ]
    return rescaled(cases) + chains + biased


def _sign(fields: np.ndarray) -> np.ndarray:
    return np.where(fields >= 0, 1, -1)


# Wrong forms of the rule: what every neuron would become, from weights, thresholds and state.
WRONG_RULES: list[tuple[Mistake, Function]] = [
    (SIGN_OF_ZERO, lambda w, t, x: np.sign(w @ x - t)),
    (TIE_GOES_DOWN, lambda w, t, x: np.where(w @ x > t, 1, -1)),
    (TIE_STAYS, lambda w, t, x: np.where(w @ x == t, x, np.sign(w @ x - t))),
    (THRESHOLD_SIGN, lambda w, t, x: _sign(w @ x + t)),
    (THRESHOLD_LEFT_OUT, lambda w, t, x: _sign(w @ x)),
    (ROWS_AND_COLUMNS, lambda w, t, x: _sign(x @ w - t)),
    (DIAGONAL_SKIPPED, lambda w, t, x: _sign(w @ x - w.diagonal() * x - t)),
    (ZERO_ONE, lambda w, t, x: np.where(w @ x >= t, 1, 0)),
]


def _rule(w: np.ndarray, t: np.ndarray, x: np.ndarray) -> np.ndarray:
    return _sign(w @ x - t)


def with_wrong_rules(function: Function) -> list[tuple[Mistake, Function]]:
    """`function`, whose first argument is a rule, once with each wrong one."""
    return [(mistake, partial(function, rule)) for mistake, rule in WRONG_RULES]


def _step(rule: Function, w: np.ndarray, t: np.ndarray, x: np.ndarray, group: list) -> np.ndarray:
    new = x.copy()
    new[group] = rule(w, t, x)[group]
    return new


def _steps(rule: Function, w: np.ndarray, t: np.ndarray, x: np.ndarray, picks: list) -> list:
    return [x := _step(rule, w, t, x, i) for i in picks]


lab.add(
    Numeric(
        id="2.1",
        title="Two steps by hand",
        name="two_fields",
        answer=[-8, 1],
        hints=[
            "For $H_1$, multiply row 1 of $W$ (the second row) by the state, place by place. "
            "Add up, and subtract $\\theta_1 = -2$.",
            "$H_1$ is negative, so neuron 1 flips. Write down the new state before you use row 3.",
        ],
        working="$H_1 = (1 + 0 - 2 - 1 - 8) - (-2) = -8$, so neuron 1 turns to −1 and the state is "
        "$(1, -1, -1, -1, -1)$. In that state $H_3 = (8 - 1 - 4 + 0 - 1) - 1 = 1$, so neuron 3 "
        "turns to +1.",
        mistakes=[
            (ALWAYS_FROM_START, [-8, 3]),
            (THRESHOLD_SIGN, [-12, 3]),
            (THRESHOLD_SIGN, [-12, 1]),
            (THRESHOLD_LEFT_OUT, [-10, 2]),
            (
                Mistake(
                    "Those are the new states", "Give the fields, not their signs.", id="new-states"
                ),
                [-1, 1],
            ),
            (
                Mistake(
                    "Counting from 1",
                    "Neurons count from 0: neuron 1 is row two.",
                    id="counting-from-1",
                ),
                [-30, -18],
            ),
        ],
    )
)


@lab.coding(
    id="2.2",
    title="One step",
    cases=lambda rng: [(*net, int(rng.integers(len(net[2])))) for net in near_ties(rng)],
    instead_of=["field", "run", "trace", "transitions"],
    hints=[
        "You need just one field. Which row of `weights`, and which threshold, belong to neuron i?",
        "Take the dot product of that row with the state, and subtract the threshold.",
        "Copy the state, set place `i` of the copy by the sign of the field, and return the copy. "
        "Use `x.copy()`: for an array, `x[:]` copies nothing.",
    ],
    working="Row `i` holds the weights into neuron `i`. With `>=` a tie goes to +1, and the copy "
    "leaves the caller's state as it was.",
    mistakes=[
        *with_wrong_rules(_step),
        (ALL_AT_ONCE, lambda w, t, x, i: _rule(w, t, x)),
        (ONLY_THE_NEURON, lambda w, t, x, i: _rule(w, t, x)[i]),
    ],
)
def update(weights: np.ndarray, thresholds: np.ndarray, x: np.ndarray, i: int) -> np.ndarray:
    """The state of the whole net after neuron i is updated, as a new array.

    weights is N by N, and weights[i, j] runs from neuron j to neuron i. Use it as given,
    diagonal included. thresholds and the state x have length N. Leave x as it is.
    """
    field = weights[i] @ x - thresholds[i]
    new = x.copy()
    new[i] = 1 if field >= 0 else -1
    return new


@lab.coding(
    id="2.3",
    title="Replay a run",
    cases=runs,
    instead_of=["run", "trace"],
    hints=[
        "Begin with an empty list, and loop over the picks.",
        "For each pick, replace the state by the updated one, and then append it to the list.",
    ],
    working="Assigning to `x` carries each step's result into the next. `update` returns a new "
    "array every time, so the rows already in the list are safe.",
    mistakes=[
        *with_wrong_rules(_steps),
        (ALWAYS_FROM_START, lambda w, t, x, picks: [update(w, t, x, i) for i in picks]),
        (RESULT_DROPPED, lambda w, t, x, picks: [x] * len(picks)),
        (ROWS_ALL_ALIKE, lambda w, t, x, picks: [_steps(_rule, w, t, x, picks)[-1]] * len(picks)),
        (START_INCLUDED, lambda w, t, x, picks: [x, *_steps(_rule, w, t, x, picks)]),
        (START_INCLUDED, lambda w, t, x, picks: [x, *_steps(_rule, w, t, x, picks)[:-1]]),
        (LAST_ONLY, lambda w, t, x, picks: _steps(_rule, w, t, x, picks)[-1]),
        (ALL_AT_ONCE, lambda w, t, x, picks: [x := _rule(w, t, x) for _ in picks]),
    ],
)
def replay(
    weights: np.ndarray, thresholds: np.ndarray, x: np.ndarray, picks: list[int]
) -> np.ndarray:
    """The states after each step, when the neurons in picks are updated in turn, starting from x.

    The result has one row of length N for each pick. The start itself is not a row.
    """
    states = []
    for i in picks:
        x = update(weights, thresholds, x, i)
        states.append(x)
    return np.array(states)


lab.add(
    Question(
        id="2.a",
        title="Eleven idle steps",
        prompt="Neurons are being picked at random, and the state has not changed for 11 steps. "
        "The net has only five neurons. What can you conclude?",
        options={
            "a": (
                "It is stable: 11 steps are more than two for each neuron.",
                "Random picks do not take turns. Some neurons may have been picked four times, and "
                "another never.",
            ),
            "b": (
                "It is stable for now, but may lose its stability as time passes.",
                "A field depends on the state and on nothing else. If no neuron would flip now, "
                "none ever will.",
            ),
            "c": (
                "Only that the neurons picked in those steps would not flip.",
                "About a neuron that has not been picked, the 11 steps say nothing.",
            ),
        },
        answer="c",
        hints=[
            "What does one idle step tell you, and about which neuron?",
            "Must 11 random picks include all five neurons?",
        ],
    )
)


@lab.coding(
    id="2.4",
    title="The test for stability",
    cases=nearly_stable,
    instead_of=["fixed_points", "run", "trace", "transitions"],
    hints=[
        "Work out what each neuron would become if it were picked. Change nothing.",
        "Compare that with `x`. `np.all` tells you whether a comparison holds at every place.",
        "A neuron whose field is zero wants to be +1. Would it flip if it is now −1?",
    ],
    working="`wanted` is what each neuron would become if it were picked. The shortcut "
    "$x_i H_i \\ge 0$ would not do: it passes a neuron at −1 with a zero field, which would flip.",
    mistakes=[
        # First, since np.sign gives the same results and its usual diagnosis fits only np.sign.
        (TIE_NEVER_STABLE, lambda w, t, x: np.all(x * (w @ x - t) > 0)),
        *with_wrong_rules(lambda rule, w, t, x: np.all(rule(w, t, x) == x)),
        (ONE_NEURON_DECIDES, lambda w, t, x: _rule(w, t, x)[0] == x[0]),
        (ONE_NEURON_DECIDES, lambda w, t, x: _rule(w, t, x)[-1] == x[-1]),
        (ONE_NEURON_DECIDES, lambda w, t, x: np.any(_rule(w, t, x) == x)),
    ],
)
def is_stable(weights: np.ndarray, thresholds: np.ndarray, x: np.ndarray) -> bool:
    """True if no neuron would flip when updated in state x, and False otherwise."""
    wanted = np.where(weights @ x - thresholds >= 0, 1, -1)
    return bool(np.all(wanted == x))


lab.add(
    Numeric(
        id="2.5",
        optional=True,
        title="The chance of a long rest",
        name="chance_of_rest",
        answer=round(0.8**11, 4),
        tolerance=0.001,
        hints=[
            "What is the chance that one pick misses the neuron that wants to flip?",
            "The picks are independent, so their chances multiply.",
        ],
        working="Each pick misses neuron 0 with chance $4/5$, so 11 in a row miss it with chance "
        "$(4/5)^{11} \\approx 0.086$: about one time in twelve. With $N$ neurons and $t$ picks "
        "it is $(1 - 1/N)^t$, and for large $N$, $1 - 1/N \\approx e^{-1/N}$.",
        mistakes=[
            (
                Mistake(
                    "That is the opposite event", "We want every pick to miss.", id="opposite-event"
                ),
                1 - 0.8**11,
            ),
            (
                Mistake(
                    "Hits in place of misses",
                    "A step is idle if it picks one of the other four.",
                    id="hits-in-place-misses",
                ),
                0.2**11,
            ),
            (
                Mistake(
                    "That is one step", "All 11 picks must miss, one after another.", id="one-step"
                ),
                0.8,
            ),
            (PERCENTAGE, 100 * 0.8**11),
            (PERCENTAGE, 8.6),
            (
                Mistake(
                    "Too few decimal places",
                    "That is close. Give three.",
                    id="too-few-decimal-places",
                ),
                0.09,
            ),
            (
                Mistake(
                    "That is for a large net",
                    "With five neurons, work out the exact chance.",
                    id="for-large-net",
                ),
                np.exp(-11 / 5),
            ),
            (
                Mistake(
                    "That is exactly 11",
                    "It does not matter what the twelfth pick does.",
                    id="exactly-11",
                ),
                0.2 * 0.8**11,
            ),
        ],
    )
)


def _stops(done: Callable[[list, int], bool]) -> Function:
    """A `settle` that stops when `done(states, steps)`, where states[0] is the start."""

    def wrong(w: np.ndarray, t: np.ndarray, x: np.ndarray, picks: list) -> tuple:
        states = [x, *replay(w, t, x, picks)]
        steps = next((k for k in range(len(picks)) if done(states, k)), len(picks))
        return states[steps], steps

    return wrong


def _idle_for(count: int, states: list, steps: int) -> bool:
    return steps >= count and all((s == states[steps]).all() for s in states[steps - count : steps])


def _counts(count: Function) -> Function:
    """A `settle` that ends in the right state, but reports `count(steps, flips, available)`."""

    def wrong(w: np.ndarray, t: np.ndarray, x: np.ndarray, picks: list) -> tuple:
        state, steps = settle(w, t, x, picks)
        flips = np.count_nonzero(np.diff([x, *replay(w, t, x, picks)], axis=0))
        return state, count(steps, flips, len(picks))

    return wrong


def _swapped(w: np.ndarray, t: np.ndarray, x: np.ndarray, picks: list) -> tuple:
    return settle(w, t, x, picks)[::-1]


def _returns_only_if_stable(w: np.ndarray, t: np.ndarray, x: np.ndarray, picks: list) -> object:
    state, steps = settle(w, t, x, picks)
    return (state, steps) if steps < len(picks) else None


@lab.coding(
    id="2.6",
    title="Run until stable",
    cases=runs,
    instead_of=["run", "trace"],
    hints=[
        "Start from the loop in `replay`. Keep a count of the steps in place of the list.",
        "Test for stability before each update, and leave the loop with `break` if it holds.",
        "`return x, steps` hands back two results. It must be reached if the picks run out, too.",
    ],
    working="Testing before each update gives 0 steps for a start that is already stable. Looping "
    "over the picks, and not `while` the state is unstable, ends even a run that never settles.",
    mistakes=[
        (STOPS_WHEN_IDLE, _stops(partial(_idle_for, 1))),
        (STOPS_WHEN_IDLE, _stops(lambda states, k: _idle_for(1, states, k + 1))),
        (NEVER_STOPS, _counts(lambda steps, flips, available: available)),
        (START_NOT_TESTED, _counts(lambda steps, flips, available: max(steps, 1))),
        (
            COUNT_OFF_BY_ONE,
            _counts(lambda steps, flips, available: steps - (0 < steps < available)),
        ),
        (COUNT_OFF_BY_ONE, _counts(lambda steps, flips, available: min(steps + 1, available))),
        (COUNT_OFF_BY_ONE, _counts(lambda steps, flips, available: min(steps, available - 1))),
        (FLIPS_COUNTED, _counts(lambda steps, flips, available: flips)),
        (NO_RETURN, _returns_only_if_stable),
        (
            Mistake(
                "The two results are swapped",
                "Return the state first, and then the count.",
                id="two-results-swapped",
            ),
            _swapped,
        ),
    ],
)
def settle(
    weights: np.ndarray, thresholds: np.ndarray, x: np.ndarray, picks: list[int]
) -> tuple[np.ndarray, int]:
    """Update the neurons in picks in turn, until the state is stable or the picks run out.

    Return the last state and the number of steps taken, idle ones included.
    If x is stable already, that number is 0.
    """
    steps = 0
    for i in picks:
        if is_stable(weights, thresholds, x):
            break
        x = update(weights, thresholds, x, i)
        steps += 1
    return x, steps


def waits(size: int, wrong: int) -> np.ndarray:
    """The mean wait for each repair: N/j steps, when j neurons are still wrong."""
    return size / np.arange(1, wrong + 1)


@lab.experiment(
    id="2.11",
    title="How long does repair take?",
    cases=lambda rng: [(3, 1, 400, 1), (9, 4, 100, 2), (20, 6, 60, 3), (50, 20, 20, 4)],
    truth=lambda size, wrong, runs, seed: waits(size, wrong).sum(),
    margin=lambda size, wrong, runs, seed: (
        5 * np.sqrt(np.sum(waits(size, wrong) * (waits(size, wrong) - 1)) / runs)
    ),
    instead_of=[],
    hints=[
        "`np.ones((size, size)) - np.eye(size)` is the matrix. For the start, take `np.ones(size)` "
        "and set its first `wrong` places to −1.",
        "Make the generator once, before the loop. In the loop, draw fresh picks, far more than a "
        "run can need, and keep the number of steps that `mine.settle` returns.",
    ],
    working="Each wrong neuron flips when it is first picked, and no right one ever does. With $j$ "
    "still wrong, a pick hits one with chance $j/N$, so the wait is $N/j$ steps on average. The "
    "whole run takes $N(1 + 1/2 + \\dots + 1/k)$ steps. Doubling $k$ adds at most about $0.7N$ "
    "steps: most of the time is spent waiting for the last few neurons.",
    mistakes=[
        (FLIPS_COUNTED, lambda size, wrong, runs, seed: wrong),
        (
            Mistake(
                "The neurons take turns",
                "Draw every pick afresh. A neuron may then be picked twice before another is "
                "picked once.",
                id="picks-without-repeats",
            ),
            lambda size, wrong, runs, seed: wrong * (size + 1) / (wrong + 1),
        ),
        (
            Mistake(
                "Sweeps in place of steps",
                "Count single picks, and do not divide by N.",
                id="sweeps",
            ),
            lambda size, wrong, runs, seed: waits(size, wrong).sum() / size,
        ),
    ],
)
def mean_steps(size: int, wrong: int, runs: int, seed: int) -> float:
    """The mean number of steps until the state is stable, over `runs` runs with random picks.

    The net has `size` neurons, weights of 1 off the diagonal, and thresholds of 0.
    Each run starts with `wrong` neurons at -1 and the rest at +1. Idle steps count.
    """
    rng = np.random.default_rng(seed)
    weights, thresholds = np.ones((size, size)) - np.eye(size), np.zeros(size)
    x = np.ones(size)
    x[:wrong] = -1
    counts = []
    for _ in range(runs):
        picks = rng.integers(size, size=30 * size).tolist()
        counts.append(settle(weights, thresholds, x, picks)[1])
    return float(np.mean(counts))


@lab.coding(
    id="2.7",
    title="Update a group",
    cases=lambda rng: [(*net, some(rng, len(net[2]), len(net[2]))) for net in near_ties(rng)],
    instead_of=["update", "run", "trace", "transitions"],
    hints=[
        "Calling `update` for one member after another lets the second see the first one's change.",
        "Work out all the fields first, from the old state. Only then write into a copy.",
        "A list can be an index: `a[[0, 2]]` reads, or sets, places 0 and 2.",
    ],
    working="Every field is worked out before any neuron changes, so the order within the group "
    "makes no difference.",
    mistakes=[
        *with_wrong_rules(_step),
        (ONE_AT_A_TIME, lambda w, t, x, group: replay(w, t, x, group)[-1]),
        (
            Mistake(
                "Neurons outside the group change",
                "They keep their states for this step.",
                id="neurons-outside-group-change",
            ),
            lambda w, t, x, group: _rule(w, t, x),
        ),
        (ONLY_THE_NEURON, lambda w, t, x, group: _rule(w, t, x)[group]),
    ],
)
def update_group(
    weights: np.ndarray, thresholds: np.ndarray, x: np.ndarray, group: list[int]
) -> np.ndarray:
    """The state of the whole net after the neurons in group are updated together, as a new array.

    Every member of the group sees the old state x. The other neurons stay as they are.
    """
    wanted = np.where(weights @ x - thresholds >= 0, 1, -1)
    new = x.copy()
    new[group] = wanted[group]
    return new


lab.add(
    Question(
        id="2.b",
        title="Two rivals",
        prompt="Two neurons have $w_{01} = w_{10} = -1$ and zero thresholds, so each wants to be "
        "the opposite of the other. They start at $(-1, -1)$ and always update *together*. "
        "What happens?",
        options={
            "a": (
                "They flip back and forth for ever.",
                "Each sees the other at −1 and turns to +1. Then each sees +1 and turns back.",
            ),
            "b": (
                "They settle with one at +1 and the other at −1.",
                "For that, one must move first. Here they are alike in every way and move "
                "together, so they stay equal.",
            ),
            "c": (
                "Nothing: their two pushes cancel out.",
                "Each neuron feels only one push, from the other. Both fields are $(-1)(-1) = +1$.",
            ),
            "d": (
                "They both turn to +1 and stay there.",
                "That is the first step. Now work out the fields in the state $(+1, +1)$.",
            ),
        },
        answer="a",
        hints=[
            "Work out both fields in the state $(-1, -1)$, and only then change the neurons.",
            "Do the same again from the state that you reach.",
        ],
    )
)

lab.add(
    Exercise(
        id="2.8",
        optional=True,
        title="The rivals on paper",
        hints=[
            "For the rivals $H_0 = -x_1$ and $H_1 = -x_0$. In serial mode each state has two "
            "arrows, one for each neuron. In parallel mode it has one.",
            "For part 3, write down what it means that updating one group changes nothing. Then "
            "use the fact that every neuron is in some group.",
        ],
        working="Write `+-` for $(+1, -1)$, and so on.\n\n"
        "| From | Update neuron 0 | Update neuron 1 | Update both |\n|:-:|:-:|:-:|:-:|\n"
        "| `--` | `+-` | `-+` | `++` |\n| `-+` | `-+` | `-+` | `-+` |\n"
        "| `+-` | `+-` | `+-` | `+-` |\n| `++` | `-+` | `+-` | `--` |\n\n"
        "1. The middle columns are the serial graph. All arrows from `-+` and `+-` are loops, so "
        "they are stable, and the other two states reach one of them in a single step.\n"
        "2. The last column is the parallel graph. It has the same two stable states, but no arrow "
        "leads to them from elsewhere: `--` and `++` form a two-cycle.\n"
        "3. Updating a group leaves $x$ as it is exactly when $x_i = \\operatorname{sgn}(H_i)$ for "
        "each $i$ in that group. Every neuron is in some group, so no group changes $x$ exactly "
        "when this holds for all $i$. That condition does not mention the groups.",
    )
)


@lab.coding(
    id="2.9",
    optional=True,
    title="Every next state",
    cases=near_ties,
    instead_of=["transitions", "run", "trace"],
    hints=[
        "There is one row for each neuron, and each row is a single update.",
        "Unlike in `replay`, every update begins from the same `x`.",
    ],
    working="`x` is never replaced, so each row is one step from the same state. A row that "
    "equals `x` is an idle step.",
    mistakes=[
        *with_wrong_rules(lambda rule, w, t, x: [_step(rule, w, t, x, [i]) for i in range(len(x))]),
        (CHAINED, lambda w, t, x: replay(w, t, x, list(range(len(x))))),
        (ALL_AT_ONCE, _rule),
        (
            Mistake(
                "The states are in columns",
                "Each next state should be one row.",
                id="states-in-columns",
            ),
            lambda w, t, x: np.column_stack([update(w, t, x, i) for i in range(len(x))]),
        ),
        (
            Mistake(
                "The idle steps are left out",
                "A neuron that does not flip has a row too: `x`.",
                id="idle-steps-left-out",
            ),
            lambda w, t, x: [
                update(w, t, x, i) for i in np.flatnonzero(_rule(w, t, x) != x).tolist()
            ],
        ),
        (
            Mistake(
                "Every neuron is flipped",
                "A neuron flips only if its field tells it to.",
                id="every-neuron-flipped",
            ),
            lambda w, t, x: x * (1 - 2 * np.eye(len(x))),
        ),
    ],
)
def successors(weights: np.ndarray, thresholds: np.ndarray, x: np.ndarray) -> np.ndarray:
    """An N by N array whose row i is the state that x becomes if neuron i is picked next."""
    return np.array([update(weights, thresholds, x, i) for i in range(len(x))])


lab.add(
    Question(
        id="2.c",
        title="Read the graph",
        prompt="We start the three friends at $(+1, -1, -1)$ many times, and pick neurons at "
        "random. What fraction of the runs will end at $(+1, +1, +1)$?",
        options={
            "a": (
                "None, since the majority is at −1.",
                "Neurons 1 and 2 each hear one +1 and one −1. That is a tie, and a tie gives +1.",
            ),
            "b": (
                "One third.",
                "That is the chance that neuron 0 is picked first. Where does its arrow lead?",
            ),
            "c": (
                "One half, since there are two stable states.",
                "The picks are equally likely, but the two ends need not be. Count the arrows.",
            ),
            "d": (
                "Two thirds.",
                "The first pick decides. Neuron 0 leads to all −1. Neurons 1 and 2 lead to states "
                "from which every path leads to all +1.",
            ),
        },
        answer="d",
        hints=[
            "Three arrows leave that state, and each is taken with the same chance.",
            "Follow each of them to its end.",
        ],
    )
)


def _complete(
    w: np.ndarray,
    t: np.ndarray,
    cue: np.ndarray,
    inputs: list,
    outputs: list,
    picks: list,
    blank: int = 1,
    held: list | None = None,
) -> np.ndarray:
    x = np.full(len(w), blank)
    x[inputs] = cue
    free = [i for i in picks if i not in (inputs if held is None else held)]
    return [x, *replay(w, t, x, free)][-1][outputs]


@lab.coding(
    id="2.10",
    title="Complete a cue",
    cases=cues,
    instead_of=["respond", "run", "trace"],
    hints=[
        "There are three stages: build the starting state, run, and read off the answer.",
        "`np.ones(n, dtype=int)` is a state of all +1. With a list as its index, you can set or "
        "read several neurons at once.",
        "`i not in inputs` tells you whether a pick may be updated.",
    ],
    working="A held neuron still takes part in every other neuron's sum. It is only never updated.",
    mistakes=[
        (INPUTS_NOT_HELD, partial(_complete, held=[])),
        (RESULT_DROPPED, lambda w, t, c, i, o, p: _complete(w, t, c, i, o, [])),
        (
            ONLY_OUTPUTS_MOVE,
            lambda w, t, c, i, o, p: _complete(w, t, c, i, o, [k for k in p if k in o]),
        ),
        (
            ONLY_OUTPUTS_MOVE,
            lambda w, t, c, i, o, p: _complete(w, t, c, i, o, [k for k in p if k in o], held=[]),
        ),
        (
            CUE_AT_THE_FRONT,
            lambda w, t, c, i, o, p: _complete(w, t, c, list(range(len(c))), o, p, held=i),
        ),
        (BLANK_START, partial(_complete, blank=0)),
        (BLANK_START, partial(_complete, blank=-1)),
        (WHOLE_STATE, lambda w, t, c, i, o, p: _complete(w, t, c, i, list(range(len(w))), p)),
        (FIELD_ORDER, lambda w, t, c, i, o, p: _complete(w, t, c, i, sorted(o), p)),
        (FIELD_ORDER, lambda w, t, c, i, o, p: _complete(w, t, c, sorted(i), o, p)),
        (FIELD_ORDER, lambda w, t, c, i, o, p: _complete(w, t, c, sorted(i), sorted(o), p)),
    ],
)
def complete(
    weights: np.ndarray,
    thresholds: np.ndarray,
    cue: np.ndarray,
    inputs: list[int],
    outputs: list[int],
    picks: list[int],
) -> np.ndarray:
    """The net's answer to a cue: the final states of the neurons in outputs, in that order.

    Neuron inputs[k] is held at cue[k]. Every other neuron starts at +1. Go through all the
    picks in turn, and update each one that is not an input.
    """
    x = np.ones(len(weights), dtype=int)
    x[inputs] = cue
    for i in picks:
        if i not in inputs:
            x = update(weights, thresholds, x, i)
    return x[outputs]


lab.add(
    Question(
        id="2.d",
        title="A flaw in the cue",
        prompt="We flip two pixels of the ring's top half, hold that as the cue, and read the "
        "whole picture as the output. What do you expect?",
        options={
            "a": (
                "A perfect ring, since the net repairs noise wherever it is.",
                "The net repairs a pixel by updating it. Which pixels are never updated?",
            ),
            "b": (
                "A ring with the same two flaws.",
                "The many right pixels outvote the two wrong ones, so the bottom half is filled "
                "in. But a held neuron is never updated, right or wrong.",
            ),
            "c": (
                "A ring with four flaws, two in each half.",
                "A pixel in the bottom half listens to the whole picture, not to one partner. Two "
                "wrong votes are easily outvoted.",
            ),
        },
        answer="b",
        hints=[
            "Think about the two halves separately. Which neurons can change?",
            "Each free neuron hears 30 right pixels of the cue and 2 wrong ones.",
        ],
    )
)
