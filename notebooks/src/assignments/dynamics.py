# %% [markdown] id="2b5d84"
r"""
# Assignment: dynamics

*Labs 1 to 3. About two hours. 40 points: 28 from tests, and 12 for written answers.*

**How to work**

1. Put your student id in the cell below the imports, and run both cells. Your numbers depend on the id, and they are graded against the id on the class list. A classmate's answers will not fit. You need not read the code that draws the numbers, only what it prints.
2. Work downwards. In each answer cell, put your answer in place of `raise NotImplementedError()` or of the words "YOUR ANSWER HERE" (double-click them to edit). You may add cells of your own.
3. Run the check under each answer. **If it fails, that question earns 0.** If it passes, hidden tests decide the points, and each part that is right earns an equal fraction of them. They try only what the question describes.
4. A function must return its result and leave its arguments unchanged. It may use NumPy and your own functions, but **it may not call hopnet**. Copy in any lab code that you need: `mine` does not exist here.
5. To finish, choose *Kernel > Restart Kernel and Run All Cells*, save, and hand in this file, renamed to your id, as in `12345.ipynb`. Run All stops at the first error, but grading does not: a question that you skip costs only its own points.

**Conventions**, as in the labs. States are −1 or +1, and neurons are counted from 0. The weight $w_{ij}$, or `W[i, j]`, runs from $j$ to $i$. An update gives +1 if the local field is **zero or more**, and −1 otherwise. The local field and the energy are

$$H_i = \sum_j w_{ij} x_j - \theta_i, \qquad E = -\frac12 \sum_i \sum_j w_{ij} x_i x_j + \sum_i \theta_i x_i .$$

In questions 4 to 6, `W`, `theta` and `x` are NumPy arrays of whole numbers.
"""

# %% nbgrader={"grade": false, "grade_id": "setup", "locked": true, "schema_version": 3, "solution": false}
import numpy as np

from hopnet.course import personal
from hopnet.course.grading.checks import call, expect
from hopnet.course.values import numbers as as_numbers

# %% id="342128"
personal.sign("")  # your student id goes between the quotes

# %% [markdown] id="3478b8"
r"""
## 1. Four votes out of five (4 points)

*On paper.* A neuron has five inputs, each −1 or +1, and the weights printed below. It must give +1 whenever **at least four** of its inputs are +1, whichever they are, and −1 in every other case.

Several whole-number thresholds do this. Find **(a)** the lowest and **(b)** the highest.

Here and in questions 2 and 3, give a list with one number for each part. Write 0 for a part that you cannot do.
"""

# %% nbgrader={"grade": false, "grade_id": "votes-numbers", "locked": true, "schema_version": 3, "solution": false}
vote_weights = personal.generator("dynamics votes").choice(np.arange(200, 400), 5, replace=False)
print("weights:", vote_weights.tolist())

# %% nbgrader={"grade": false, "grade_id": "votes-answer", "locked": false, "schema_version": 3, "solution": true}
# Replace the last line with:  answer_1 = [lowest, highest]
### BEGIN SOLUTION
ranked = np.sort(vote_weights)
best_of_three = ranked[2:].sum() - ranked[:2].sum()
worst_of_four = ranked[:4].sum() - ranked[4]
answer_1 = [best_of_three + 1, worst_of_four]
### END SOLUTION

# %% nbgrader={"grade": true, "grade_id": "votes", "locked": true, "points": 4, "schema_version": 3, "solution": false}
assert np.shape(as_numbers(answer_1)) == (2,), "Give a list of two numbers."
print("The form is right. The values are checked after you hand in.")


### BEGIN HIDDEN TESTS
def _test():
    import numpy as np

    from hopnet.course.grading.checks import Part, credit, matches
    from hopnet.course.mistakes import THRESHOLD_SIGN, TIE_GOES_DOWN, ZERO_ONE
    from hopnet.course.personal import generator

    a, b, c, d, e = np.sort(generator("dynamics votes").choice(np.arange(200, 400), 5, False))
    silent, firing = c + d + e - a - b, a + b + c + d - e
    right = [silent + 1, firing]
    wrong = {
        TIE_GOES_DOWN: [silent, firing - 1],
        ZERO_ONE: [c + d + e + 1, a + b + c + d],
        THRESHOLD_SIGN: [-firing, -silent - 1],
    }

    def part(k):
        return lambda: matches(answer_1[k], right[k], {m: v[k] for m, v in wrong.items()})

    return credit(
        4,
        Part("(a) The lowest threshold", part(0)),
        Part("(b) The highest threshold", part(1)),
    )


_test()
### END HIDDEN TESTS

# %% [markdown] id="1f3fad"
r"""
## 2. Two unstable neurons (6 points)

*On paper.* A large net has symmetric weights and a zero diagonal. You know only what is printed below: the energy of its present state, the states and local fields of neurons 0 and 1, and the weight between those two.

**(a)** Neuron 0 alone is updated. What is the energy now?

**(b)** What is the local field of neuron 1 after that update?

**(c)** Go back to the printed state. This time neurons 0 and 1 are updated **together**, as one group. What is the energy now?
"""

# %% nbgrader={"grade": false, "grade_id": "restless-numbers", "locked": true, "schema_version": 3, "solution": false}
draw = personal.generator("dynamics restless")
x0, x1 = draw.choice([-1, 1], 2)
H0, H1 = -x0 * draw.randint(11, 60), -x1 * draw.randint(11, 60)
w01, E = -x0 * x1 * draw.randint(61, 200), -draw.randint(1000, 2000)
print(f"E = {E}    x0 = {x0:+}    x1 = {x1:+}    H0 = {H0}    H1 = {H1}    w01 = w10 = {w01}")

# %% nbgrader={"grade": false, "grade_id": "restless-answer", "locked": false, "schema_version": 3, "solution": true}
# Replace the last line with:  answer_2 = [energy in (a), field in (b), energy in (c)]
### BEGIN SOLUTION
dx0, dx1 = -2 * x0, -2 * x1  # both disagree with their fields, so both flip
answer_2 = [E - dx0 * H0, H1 + w01 * dx0, E - dx0 * H0 - dx1 * H1 - w01 * dx0 * dx1]
### END SOLUTION

# %% nbgrader={"grade": true, "grade_id": "restless", "locked": true, "points": 6, "schema_version": 3, "solution": false}
assert np.shape(as_numbers(answer_2)) == (3,), "Give a list of three numbers."
print("The form is right. The values are checked after you hand in.")


### BEGIN HIDDEN TESTS
def _test():
    from hopnet.course.grading.checks import Part, credit, matches
    from hopnet.course.mistakes import ENERGY_SIGN, FLIP_OF_ONE, ONE_AT_A_TIME, Mistake
    from hopnet.course.personal import generator

    added = Mistake(
        "Two flips are treated as independent",
        "Each field supposes that the other neuron stands still. When both move, the weight "
        "between them adds a correction to the energy.",
        id="flips-independent",
    )
    draw = generator("dynamics restless")
    _, sign = draw.choice([-1, 1], 2)
    a, b, c = draw.randint(11, 60), draw.randint(11, 60), draw.randint(61, 200)
    start = -draw.randint(1000, 2000)
    right = [start - 2 * a, sign * (2 * c - b), start - 2 * a - 2 * b + 4 * c]
    wrong = {
        added: [*right[:2], start - 2 * a - 2 * b],
        ONE_AT_A_TIME: [*right[:2], right[0]],
        FLIP_OF_ONE: [start - a, sign * (c - b), start - a - b + c],
        ENERGY_SIGN: [start + 2 * a, right[1], start + 2 * a + 2 * b - 4 * c],
    }

    def part(k):
        return lambda: matches(answer_2[k], right[k], {m: v[k] for m, v in wrong.items()})

    return credit(
        6,
        Part("(a) The energy after neuron 0 is updated", part(0)),
        Part("(b) The new local field of neuron 1", part(1)),
        Part("(c) The energy after both are updated together", part(2)),
    )


_test()
### END HIDDEN TESTS

# %% [markdown] id="84009e"
r"""
## 3. A net from its energies (3 points)

*On paper.* A net of two neurons has a zero diagonal and $w_{01} = w_{10}$. The energies of three of its states $(x_0, x_1)$ are printed below. Find **(a)** $w_{01}$, **(b)** $\theta_0$ and **(c)** $\theta_1$.
"""

# %% nbgrader={"grade": false, "grade_id": "detective-numbers", "locked": true, "schema_version": 3, "solution": false}
draw = personal.generator("dynamics detective")
energies = 2 * draw.choice(np.arange(1, 100), 3, replace=False) * draw.choice([-1, 1], 3)
print("E(+1, +1) = {}    E(+1, -1) = {}    E(-1, +1) = {}".format(*energies))

# %% nbgrader={"grade": false, "grade_id": "detective-answer", "locked": false, "schema_version": 3, "solution": true}
# Replace the last line with:  answer_3 = [w01, theta0, theta1]
### BEGIN SOLUTION
# E = -w01 x0 x1 + theta0 x0 + theta1 x1 gives one equation for each state.
answer_3 = np.linalg.solve([[-1, 1, 1], [1, 1, -1], [1, -1, 1]], energies)
### END SOLUTION

# %% nbgrader={"grade": true, "grade_id": "detective", "locked": true, "points": 3, "schema_version": 3, "solution": false}
assert np.shape(as_numbers(answer_3)) == (3,), "Give a list of three numbers."
print("The form is right. The values are checked after you hand in.")


### BEGIN HIDDEN TESTS
def _test():
    import numpy as np

    from hopnet.course.grading.checks import Part, credit, matches
    from hopnet.course.mistakes import ENERGY_SIGN, MISSING_HALF, THRESHOLD_SIGN
    from hopnet.course.personal import generator

    draw = generator("dynamics detective")
    a, b, c = draw.choice(np.arange(1, 100), 3, replace=False) * draw.choice([-1, 1], 3)
    right = [b + c, a + b, a + c]
    wrong = {
        MISSING_HALF: [(b + c) / 2, a + b, a + c],
        ENERGY_SIGN: [-b - c, a + b, a + c],
        THRESHOLD_SIGN: [b + c, -a - b, -a - c],
    }

    def part(k):
        return lambda: matches(answer_3[k], right[k], {m: v[k] for m, v in wrong.items()})

    return credit(
        3,
        Part("(a) The weight", part(0)),
        Part("(b) The threshold of neuron 0", part(1)),
        Part("(c) The threshold of neuron 1", part(2)),
    )


_test()
### END HIDDEN TESTS

# %% [markdown] id="ec10d7"
r"""
## 4. Fold the held neurons away (5 points)

A held neuron never changes, so it adds a constant to the local field of each of the others. That lets us replace a net with held neurons by a smaller net that has none.

Write `fold`. The list `held` names the neurons that are held at their values in the state `x`. It may be in any order, or empty. The other neurons are free, and there is at least one. Return the weights and the thresholds of a net made of **the free neurons alone, in their original order**. Whatever their states, each must feel exactly the local field that it would feel in the full net. `W` need not be symmetric, and may have a diagonal.
"""


# %% nbgrader={"grade": false, "grade_id": "fold-answer", "locked": false, "schema_version": 3, "solution": true}
def fold(W, theta, x, held):
    """The pair (weights, thresholds) of the net of free neurons."""
    ### BEGIN SOLUTION
    free = [i for i in range(len(x)) if i not in held]
    return W[free][:, free], theta[free] - W[free][:, held] @ x[held]
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "fold", "locked": true, "points": 5, "schema_version": 3, "solution": false}
example = np.array([[0, 1, 4], [1, 0, -2], [4, -2, 0]])
# With neuron 2 held at +1, neurons 0 and 1 are left.
expect(
    call(fold, example, np.array([0, 0, 0]), np.array([1, 1, 1]), [2]), ([[0, 1], [1, 0]], [-4, 2])
)
print("The visible checks pass.")


### BEGIN HIDDEN TESTS
def _test():
    import numpy as np

    from hopnet.course.grading.checks import Part, call, credit, matches
    from hopnet.course.mistakes import ROWS_AND_COLUMNS, THRESHOLD_LEFT_OUT, THRESHOLD_SIGN, Mistake

    all_on = Mistake(
        "Every held neuron is taken as +1",
        "A held neuron adds its weight times its state, and that state may be −1.",
        id="held-all-on",
    )
    draw = np.random.RandomState(4)
    skew, theta = draw.randint(-300, 300, (7, 7)), draw.randint(-300, 300, 7)
    even, signs = np.triu(skew, 1) + np.triu(skew, 1).T, [1, -1, -1, 1, -1, 1, 1]
    upper = np.triu(draw.randint(-300, 300, (12, 12)), 1)
    large = upper + upper.T, upper[0], [11, 0, 2, 3, 4, 5, 6, 7, 10]

    def holds(W, theta, held):
        fixed, x = np.isin(np.arange(len(W)), held), np.resize(signs, len(W))
        inner, outer = W[~fixed][:, ~fixed], W[~fixed][:, fixed]
        own, push = theta[~fixed], outer @ x[fixed]
        wrong = {
            THRESHOLD_LEFT_OUT: (inner, -push),
            THRESHOLD_SIGN: (inner, -own - push),
            ROWS_AND_COLUMNS: (inner, own - x[fixed] @ W[fixed][:, ~fixed]),
            all_on: (inner, own - outer.sum(axis=1)),
        }
        return matches(call(fold, W, theta, x, held), (inner, own - push), wrong)

    def each(W, theta, *lists):
        return lambda: all(holds(W, theta, held) for held in lists)

    return credit(
        5,
        Part(
            "The last neurons are held, and there are no thresholds",
            each(even, 0 * theta, [4, 5, 6], [6]),
        ),
        Part("The net has thresholds", each(even, theta, [5, 6], [1, 2, 3, 4, 5, 6])),
        Part(
            "The held neurons are listed in any order",
            lambda: each(even, theta, [4, 0, 2], [6, 3, 1, 0], [0])() and holds(*large),
        ),
        Part(
            "The weights are not symmetric, and have a diagonal", each(skew, theta, [1, 3], [5, 0])
        ),
        Part("No neuron is held", each(skew, theta, [])),
    )


_test()
### END HIDDEN TESTS

# %% [markdown] id="bb9a6d"
r"""
## 5. The steepest way down (5 points)

Here is a new run rule for a symmetric net with a zero diagonal. Repeat these steps:

1. Find the **unstable** neurons: those that an update would flip. If there are none, stop.
2. Of these, flip only the one whose flip **lowers the energy most**. A flip that leaves the energy level lowers it by 0. If several are equally good, take the one with the lowest number.

Write `steepest`, which runs this rule from the state `x`. Return the list of the neurons that were flipped, in order. A neuron that flips twice appears twice, and a stable start gives `[]`.
"""


# %% nbgrader={"grade": false, "grade_id": "steepest-answer", "locked": false, "schema_version": 3, "solution": true}
def steepest(W, theta, x):
    """The numbers of the neurons flipped, in order, until the state is stable."""
    ### BEGIN SOLUTION
    x, flipped = x.copy(), []
    while True:
        H = W @ x - theta
        restless = np.flatnonzero(np.where(H >= 0, 1, -1) != x)
        if len(restless) == 0:
            return flipped
        i = restless[np.argmax(np.abs(H[restless]))]
        x[i] = -x[i]
        flipped.append(int(i))
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "steepest", "locked": true, "points": 5, "schema_version": 3, "solution": false}
example = np.array([[0, 1, 2], [1, 0, 4], [2, 4, 0]])
# All three are unstable. Their flips would lower the energy by 2, 6 and 12.
expect(call(steepest, example, np.array([0, 0, 0]), np.array([1, 1, -1])), [2])
expect(call(steepest, example, np.array([0, 0, 0]), np.array([1, 1, 1])), [])
print("The visible checks pass.")


### BEGIN HIDDEN TESTS
def _test():
    import numpy as np

    from hopnet.course.grading.checks import Part, call, credit, matches
    from hopnet.course.mistakes import THRESHOLD_LEFT_OUT, THRESHOLD_SIGN, TIE_STAYS, Mistake

    first = Mistake(
        "The first unstable neuron is flipped",
        "The rule compares all the unstable neurons, and takes the one with the strongest field.",
        id="first-restless",
    )
    last = Mistake(
        "Equal falls go to the highest number",
        "Among equally good flips, the rule takes the neuron with the lowest number.",
        id="last-of-equals",
    )

    def run(W, theta, x, slip=None):
        x, flips = x.copy(), []
        while True:
            H = W @ x - theta
            restless = x * H < 0 if slip is TIE_STAYS else (H >= 0) != (x > 0)
            if not restless.any():
                return flips
            fall = np.where(restless, 1 if slip is first else np.abs(H), -1)
            flips.append(np.flatnonzero(fall == fall.max())[-1 if slip is last else 0])
            x[flips[-1]] *= -1

    def holds(seed, spread):
        draw = np.random.RandomState(seed)
        upper = np.triu(draw.randint(-spread, spread + 1, (8, 8)), 1)
        W, theta, x = upper + upper.T, draw.randint(-spread, spread + 1, 8), draw.choice([-1, 1], 8)
        wrong = {slip: run(W, theta, x, slip) for slip in (TIE_STAYS, last, first)}
        wrong |= {THRESHOLD_SIGN: run(W, -theta, x), THRESHOLD_LEFT_OUT: run(W, 0, x)}
        return matches(call(steepest, W, theta, x), run(W, theta, x), wrong)

    def each(spread, *seeds):
        return lambda: all(holds(seed, spread) for seed in seeds)

    def many_ties():
        net = np.zeros((12, 12)), np.array([2, 2, -1, 1, 3, 3, -1, 2, 1, 3, 2, 3]), np.ones(12, int)
        return holds(25, 3) and matches(call(steepest, *net), run(*net))

    return credit(
        5,
        Part("Runs with no ties of any kind", each(50, 8, 12)),
        Part("Runs with large weights and thresholds", each(5000, 0, 1, 2, 3)),
        Part("A run in which a neuron flips twice", each(50, 10, 9008)),
        Part("A run in which several flips are equally good", many_ties),
        Part("Runs that meet fields of zero or close to it", each(3, 4, 6)),
    )


_test()
### END HIDDEN TESTS

# %% [markdown] id="40cc3c"
r"""
## 6. The length of a cycle (5 points)

In fully parallel mode every state has exactly one next state. There are only so many states, so every run ends up going round a limit cycle. Its **period** is the number of different states in that cycle. A fixed point has period 1, and the states on the way to the cycle do not count.

Write `period`, for the fully parallel run from `x`. `W` need not be symmetric, so a cycle can be longer than 2. The nets have at most 12 neurons.
"""


# %% nbgrader={"grade": false, "grade_id": "period-answer", "locked": false, "schema_version": 3, "solution": true}
def period(W, theta, x):
    """The number of states in the cycle that the fully parallel run from x ends in."""
    ### BEGIN SOLUTION
    seen = {}
    while tuple(x) not in seen:
        seen[tuple(x)] = len(seen)
        x = np.where(W @ x - theta >= 0, 1, -1)
    return len(seen) - seen[tuple(x)]
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "period", "locked": true, "points": 5, "schema_version": 3, "solution": false}
rivals = np.array([[0, -1], [-1, 0]])
expect(call(period, rivals, np.array([0, 0]), np.array([-1, -1])), 2)
expect(call(period, rivals, np.array([0, 0]), np.array([1, -1])), 1)
ring = np.array([[0, 0, 1], [1, 0, 0], [0, 1, 0]])  # each neuron copies the one before it
expect(call(period, ring, np.array([0, 0, 0]), np.array([1, -1, -1])), 3)
print("The visible checks pass.")


### BEGIN HIDDEN TESTS
def _test():
    import numpy as np

    from hopnet.course.grading.checks import Part, call, credit, matches
    from hopnet.course.mistakes import (
        ROWS_AND_COLUMNS,
        SIGN_OF_ZERO,
        THRESHOLD_SIGN,
        TIE_GOES_DOWN,
        Mistake,
    )

    lead_in = Mistake(
        "The way to the cycle is counted",
        "A run may pass through states that it never sees again. They are no part of the cycle.",
        id="lead-in-counted",
    )

    def run(W, theta, x, tie=1):
        """The period, and the number of states visited."""
        path = []
        while x.tolist() not in path:
            path.append(x.tolist())
            H = W @ x - theta
            x = np.where(H == 0, tie, np.sign(H))
        return len(path) - path.index(x.tolist()), len(path)

    def case(W, theta, x):
        right, visited = run(W, theta, x)
        wrong = {
            lead_in: visited,
            TIE_GOES_DOWN: run(W, theta, x, -1)[0],
            SIGN_OF_ZERO: run(W, theta, x, 0)[0],
            THRESHOLD_SIGN: run(W, -theta, x)[0],
            ROWS_AND_COLUMNS: run(W.T, theta, x)[0],
        }
        return lambda: matches(call(period, W, theta, x), right, wrong)

    def drawn(seed, spread):
        draw = np.random.RandomState(seed)
        W, theta = draw.randint(-spread, spread + 1, (8, 8)), draw.randint(-spread, spread + 1, 8)
        return case(W, theta, draw.choice([-1, 1], 8))

    # Rings of 3, 4 and 5 neurons come round together only after 60 steps.
    rings = np.eye(12, dtype=int)[[2, 0, 1, 6, 3, 4, 5, 11, 7, 8, 9, 10]]
    start = np.where(np.isin(np.arange(12), [0, 3, 7]), 1, -1)
    twisted = rings * np.where(np.arange(12) == 3, -1, 1)  # its ring of 4 takes 8 steps, so 120
    # Two small nets that wander through most of their states.
    four = [[-2, 3, 1, -3], [-1, 1, 1, 2], [3, 1, 2, -3], [2, -3, -3, -2]]
    five = [[0, 2, 3, -4, 0], [-5, 0, -1, 0, 0], [0, 3, -2, 0, 3], [1, 1, -4, -2, -3]]
    five += [[0, -3, -1, -3, 3]]
    slow = [case(2 * np.array(W), -np.ones(len(W)), np.ones(len(W), int)) for W in (four, five)]
    return credit(
        5,
        Part(
            "A very long cycle", lambda: all(case(W, 0 * start, start)() for W in (rings, twisted))
        ),
        Part(
            "Runs that take some steps to reach their cycle",
            lambda: all(part() for part in [drawn(12, 50), drawn(16, 50), *slow]),
        ),
        Part(
            "Runs with large weights and thresholds",
            lambda: all(drawn(seed, 5000)() for seed in range(6)),
        ),
        Part("A run that meets a field of zero", drawn(444, 3)),
        Part("Another run that meets a field of zero", drawn(1071, 3)),
    )


_test()
### END HIDDEN TESTS

# %% [markdown] nbgrader={"grade": false, "grade_id": "blends-question", "locked": true, "schema_version": 3, "solution": false}
r"""
## 7. A memory without the sign (5 points)

A classmate wants to drop the sign function. In their net the states are real numbers, and a step is $x \leftarrow Wx$. They have found a $W$ that keeps two different pictures $a$ and $b$ of −1s and +1s: $Wa = a$ and $Wb = b$.

**(a)** *2 points.* The cue is a blend, $0.9\,a + 0.1\,b$. Work out the state after any number of steps. Does the net ever recall $a$?

**(b)** *1 point.* Would it help to follow $W$ with a second linear layer $V$, if $VW$ also keeps both pictures? Say why.

**(c)** *2 points.* Put the sign back: $x \leftarrow \operatorname{sgn}(Wx)$, with the same $W$. Show what one step does to the cue of (a).

A few lines for each part are enough. You can write formulas in plain text.

=== BEGIN MARK SCHEME ===

(a) 1: by linearity W(0.9a + 0.1b) = 0.9a + 0.1b. 1: so the cue stays for ever, and a is never recalled.

(b) 1: no, as VW is one matrix that keeps a and b, so (a) applies to it. Nothing for a bare "no".

(c) 1: the field is 0.9a + 0.1b, which is a_i where the pictures agree and 0.8 a_i where they differ. 1: each has the sign of a_i, so one step gives exactly a.

=== END MARK SCHEME ===
"""

# %% [markdown] nbgrader={"grade": true, "grade_id": "blends", "locked": false, "points": 5, "schema_version": 3, "solution": true}
r"""
**(a)** $W(0.9a + 0.1b) = 0.9\,Wa + 0.1\,Wb = 0.9a + 0.1b$. The cue is itself a fixed point, so its error stays for ever.

**(b)** No. $VW$ is a single matrix that keeps $a$ and $b$, so it keeps their blends too.

**(c)** The field is still the blend. That is $a_i$ where the pictures agree and $0.8\,a_i$ where they differ. Its sign is $a_i$ in both cases, so one step recalls $a$ exactly.
"""

# %% [markdown] nbgrader={"grade": false, "grade_id": "groups-question", "locked": true, "schema_version": 3, "solution": false}
r"""
## 8. Safe groups (7 points)

Lab 3 showed that the energy can climb when neurons are updated together. Take a symmetric net with a zero diagonal, and call a group **safe** if $w_{ij} = 0$ for every two neurons $i$ and $j$ in it.

**(a)** *3 points.* Prove that updating a safe group all at once never raises the energy. You may quote any formula of lab 3.

**(b)** *2 points.* The neurons are split into safe groups, which are updated in turn. Prove that the run reaches a stable state. Take care over zero fields. You may quote the theorem of lab 3.

**(c)** *2 points.* The 128 pixels of a 16×8 picture are neurons. Each has non-zero weights to the pixels directly above, below, left and right of it, and to no others. What is the smallest number of safe groups that they can be split into? Describe the groups, and say why fewer will not do.

=== BEGIN MARK SCHEME ===

(a) 1: the change in energy of the whole step, as ΔE = −Σ Δx_i H_i − ½ Σ w_ij Δx_i Δx_j or by updating the members one by one. 1: members do not act on each other, as their weights are zero. So the second sum is zero, or no member's field changes meanwhile. 1: no single update climbs, since each Δx_i H_i ≥ 0.

(b) 1: every neuron keeps getting turns, and there are finitely many states. Citing the theorem for serial runs will do. 1: level steps cannot go on for ever. The theorem covers ties; or directly, a level step only turns neurons on. At most 1 for "the energy falls, so it stops".

(c) 1: two, the colours of a chessboard. 1: neighbours have different colours, and a single group would hold two neighbours.

=== END MARK SCHEME ===
"""

# %% [markdown] nbgrader={"grade": true, "grade_id": "groups", "locked": false, "points": 7, "schema_version": 3, "solution": true}
r"""
**(a)** No member of a safe group contributes to another member's field. So updating them together gives the same state as updating them one after another, and none of those serial updates raises the energy.

**(b)** By (a), the run passes through the states of a serial run in which every neuron keeps getting turns. The theorem of lab 3 covers zero fields, and says that this run reaches a stable state.

**(c)** Two: colour the pixels like a chessboard. Neighbours always differ in colour, so each colour is safe. A single group would contain neighbours.
"""
