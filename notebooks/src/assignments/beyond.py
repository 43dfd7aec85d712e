# %% [markdown] id="80fde3"
r"""
# Assignment: beyond

*Labs 6 to 9. About three hours. 45 points: 33 from tests, and 12 for written answers.*

**How to work**

1. Put your student id in the cell below the imports, and run both cells. Your numbers depend on the id, and they are graded against the id on the class list. A classmate's answers will not fit. You need not read the code that draws the numbers, only what it prints.
2. Work downwards. In each answer cell, put your answer in place of `raise NotImplementedError()` or of the words "YOUR ANSWER HERE" (double-click them to edit). You may add cells of your own.
3. Run the check under each answer. **If it fails, that question earns 0.** If it passes, hidden tests decide the points, and each part that is right earns an equal fraction of them. They try only what the question describes.
4. A function must return its result and leave its arguments unchanged. It may use NumPy and your own functions, but **it may not call hopnet**. Copy in any lab code that you need: `mine` does not exist here.
5. To finish, choose *Kernel > Restart Kernel and Run All Cells*, save, and hand in this file, renamed to your id, as in `12345.ipynb`. Run All stops at the first error, but grading does not: a question that you skip costs only its own points.

**Conventions**, as in the labs. Neurons are counted from 0, and a table of patterns has one in each row. Vectors and tables are passed as NumPy arrays. The field and the energy are

$$H_i = \sum_j w_{ij} x_j - \theta_i, \qquad E = -\frac12 \sum_i \sum_j w_{ij} x_i x_j + \sum_i \theta_i x_i .$$

**Questions 1, 4, 6 and 9** are for paper and a calculator. Give a list with one number for each part, and write 0 for a part that you cannot do. Give four significant figures, and do not round on the way. An answer within 0.5% counts, but where a whole number is asked for, it must be exact.
"""

# %% nbgrader={"grade": false, "grade_id": "setup", "locked": true, "schema_version": 3, "solution": false}
import numpy as np

from hopnet.course import personal
from hopnet.course.grading.checks import call, expect
from hopnet.course.values import numbers as as_numbers

# %% id="342128"
personal.sign("")  # your student id goes between the quotes

# %% [markdown] id="79c47f"
r"""
## 1. Crosstalk with a noisy cue (3 points)

*Lab 6.* A net of $N$ neurons stores $P$ random patterns by Hebb's rule, with $\alpha = 1$ and a zero diagonal. Lab 6 started it exactly on a pattern $o$. Now start it on a cue that differs from $o$ in $d$ neurons, and look at a neuron $i$ that is **not** one of those $d$. Its margin $o_i H_i$ is a signal, which comes from $o$, plus crosstalk from the other patterns. Use exact counts, and no large-$N$ approximation.

**(a)** What is the signal? It is a whole number.

**(b)** What is the standard deviation of the crosstalk?

**(c)** Keep $N$ and $d$. What is the largest whole number of patterns for which the signal is at least 3 standard deviations?
"""

# %% nbgrader={"grade": false, "grade_id": "crosstalk-numbers", "locked": true, "schema_version": 3, "solution": false}
draw = personal.generator("beyond crosstalk")
N, P, d = draw.randint(800, 3000), draw.randint(20, 80), draw.randint(40, 150)
print(f"N = {N}    P = {P}    d = {d}")

# %% nbgrader={"grade": false, "grade_id": "crosstalk-answer", "locked": false, "schema_version": 3, "solution": true}
# Replace the last line with:  answer_1 = [signal, standard deviation, largest number of patterns]
### BEGIN SOLUTION
signal = N - 1 - 2 * d
answer_1 = [signal, np.sqrt((N - 1) * (P - 1)), 1 + signal**2 // (9 * (N - 1))]
### END SOLUTION

# %% nbgrader={"grade": true, "grade_id": "crosstalk", "locked": true, "points": 3, "schema_version": 3, "solution": false}
assert np.shape(as_numbers(answer_1)) == (3,), "Give a list of three numbers."
print("The form is right. The values are checked after you hand in.")


### BEGIN HIDDEN TESTS
def _test():
    from hopnet.course.grading.checks import Part, credit, matches
    from hopnet.course.mistakes import DIAGONAL_LEFT_IN, VARIANCE, Mistake
    from hopnet.course.personal import generator

    once = Mistake(
        "A wrong neuron takes only 1 off the signal",
        "It stops voting for the pattern and votes against it, which makes a difference of 2.",
        id="signal-drops-by-one",
    )
    itself = Mistake(
        "The recalled pattern is counted as crosstalk",
        "One of the P patterns gives the signal. Only the other P − 1 give crosstalk.",
        id="itself-as-crosstalk",
    )
    draw = generator("beyond crosstalk")
    n, p, flips = draw.randint(800, 3000), draw.randint(20, 80), draw.randint(40, 150)
    signal, weak, tosses = n - 1 - 2 * flips, n - 1 - flips, (n - 1) * (p - 1)
    most, spread = 1 + signal**2 // (9 * (n - 1)), tosses**0.5
    wide = {VARIANCE: tosses, itself: ((n - 1) * p) ** 0.5}
    many = {itself: most - 1, once: 1 + weak**2 // (9 * (n - 1))}
    return credit(
        3,
        Part(
            "(a) The signal",
            lambda: matches(answer_1[0], signal, {once: weak, DIAGONAL_LEFT_IN: signal + 1}),
        ),
        Part(
            "(b) The standard deviation of the crosstalk",
            lambda: matches(answer_1[1], spread, wide, 0.005 * spread),
        ),
        Part("(c) The largest number of patterns", lambda: matches(answer_1[2], most, many)),
    )


_test()
### END HIDDEN TESTS

# %% [markdown] id="8e2db5"
r"""
## 2. Weights with a limit (4 points)

*Lab 6.* A real synapse cannot grow for ever. Write `bounded_hebb`, which starts from zero weights and learns the patterns in order, from the first row to the last. For each pattern $o$ it adds $o_i o_j$ to every weight $w_{ij}$, and **then at once** cuts every weight back into the range from `-limit` to `+limit`. The diagonal stays zero. The limit is a positive number, and not always a whole one.
"""


# %% nbgrader={"grade": false, "grade_id": "bounded-answer", "locked": false, "schema_version": 3, "solution": true}
def bounded_hebb(patterns, limit):
    """The weights after learning the patterns in order, within ±limit."""
    ### BEGIN SOLUTION
    W = np.zeros((patterns.shape[1], patterns.shape[1]))
    for o in patterns:
        W = np.clip(W + np.outer(o, o), -limit, limit)
    np.fill_diagonal(W, 0)
    return W
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "bounded", "locked": true, "points": 4, "schema_version": 3, "solution": false}
example = np.array([[1, 1, -1], [1, 1, 1], [1, 1, 1]])
expect(call(bounded_hebb, example, 2), [[0, 2, 1], [2, 0, 1], [1, 1, 0]])
print("The visible checks pass.")


### BEGIN HIDDEN TESTS
def _test():
    import numpy as np

    from hopnet.course.grading.checks import Part, call, credit, matches
    from hopnet.course.mistakes import Mistake

    at_the_end = Mistake(
        "The weights are cut only at the end",
        "A weight at its limit loses any further change at once, so the patterns' order matters.",
        id="cut-at-the-end",
    )
    one_side = Mistake(
        "Only positive weights are cut",
        "The limit holds on both sides: no weight may fall below minus the limit either.",
        id="cut-on-one-side",
    )

    def learn(patterns, low, high):
        W = 0
        for o in patterns:
            W = np.clip(W + np.outer(o, o) - np.eye(len(o)), low, high)
        return W

    def case(count, size, limit):
        patterns = np.random.RandomState(count).choice([-1, 1], (count, size))
        wrong = {
            at_the_end: np.clip(learn(patterns, -np.inf, np.inf), -limit, limit),
            one_side: learn(patterns, -np.inf, limit),
        }
        right = learn(patterns, -limit, limit)
        return lambda: matches(call(bounded_hebb, patterns, limit), right, wrong)

    def many():
        alike = np.tile([1, -1, 1], (160, 1))
        return matches(call(bounded_hebb, alike, 200), learn(alike, -200, 200))

    return credit(
        4,
        Part(
            "A limit that is never reached",
            lambda: case(5, 8, 100)() and case(1, 3, 2)() and many(),
        ),
        Part("A tight limit", case(6, 6, 1)),
        Part("Many patterns, which reach the limit again and again", case(30, 10, 3)),
        Part(
            "A limit that is not a whole number",
            lambda: case(12, 7, 1.5)() and case(9, 5, 0.618)() and case(2, 5, 0.5)(),
        ),
    )


_test()
### END HIDDEN TESTS

# %% [markdown] id="bfdd5a"
r"""
## 3. Forgetting on purpose (6 points)

*Lab 6.* A net of 200 neurons learnt 100 random patterns by the rule of question 2: once without a limit, and once with a limit of 3. It was then started on a pattern, and run in cyclic order until it was stable. The table gives the mean final overlap with that pattern, over 20 such nets. The pattern learnt last has age 0.

| Age | 0 | 2 | 4 | 6 | 8 | 10 | 15 | 20 | 50 | 99 |
|:--|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|
| No limit | 0.38 | 0.37 | 0.34 | 0.41 | 0.32 | 0.38 | 0.39 | 0.39 | 0.42 | 0.36 |
| Limit of 3 | 1.00 | 1.00 | 1.00 | 1.00 | 0.68 | 0.20 | 0.07 | 0.08 | 0.08 | 0.09 |
"""

# %% [markdown] nbgrader={"grade": false, "grade_id": "forgetting-question", "locked": true, "schema_version": 3, "solution": false}
r"""
**(a)** *2 points.* Explain the first row. Work out the load, and say why age makes no difference.

**(b)** *2 points.* Explain the second row. Why does the limit erase old patterns, and why does that save the new ones?

**(c)** *2 points.* Predict the row for a limit of 3 after 10,000 patterns. Then say what the net with the limit gives up, by comparing it with a plain Hebb net of this size that is never overloaded.

=== BEGIN MARK SCHEME ===

(a) 1: the load is 0.5, far above 0.138, so crosstalk destroys every memory. 1: the weights are a sum, which does not depend on the order.

(b) 1: each cut throws away part of what the weight held, so a pattern's trace fades with every later pattern. 1: faded patterns add little crosstalk (or: bounded weights bound the crosstalk), so the effective load stays small.

(c) 1: the same row, as the weights depend only on the recent past. 1: it holds only the last 7 to 10 or so, against about 0.138 × 200 ≈ 28.

=== END MARK SCHEME ===
"""

# %% [markdown] nbgrader={"grade": true, "grade_id": "forgetting", "locked": false, "points": 6, "schema_version": 3, "solution": true}
r"""
**(a)** The load is 100/200 = 0.5, far past 0.138, so crosstalk starts an avalanche from every pattern. Hebb's weights are a sum, and a sum does not know the order of its terms.

**(b)** Once a weight has hit its limit, it no longer matters how it got there. Each new pattern does that to some weights, so an old pattern's signal fades. Its crosstalk fades too, and the newest patterns compete with only a few others.

**(c)** The row would be the same, since the weights reflect only the recent past. The price is capacity: fewer than 10 patterns are held well, where plain Hebb holds about 0.138 × 200 ≈ 28.
"""

# %% [markdown] id="84c9eb"
r"""
## 4. A neuron as a thermometer (4 points)

*Lab 7.* A symmetric net with a zero diagonal runs under Glauber dynamics, at a temperature that you are not told. Whenever a neuron is updated in the field $H$ printed below, it ends at +1 with the printed probability.

**(a)** What is the temperature $T$?

**(b)** In a long run in equilibrium, state $A$ is seen the printed number of times. State $B$ has a higher energy than $A$, by the printed gap. How many times do you expect to see $B$? This need not be a whole number.
"""

# %% nbgrader={"grade": false, "grade_id": "thermometer-numbers", "locked": true, "schema_version": 3, "solution": false}
draw = personal.generator("beyond thermometer")
H, chance, visits = draw.randint(5, 60), draw.randint(65, 96) / 100, draw.randint(1000, 10000)
gap = H + draw.randint(1, H)
print(f"H = {H}    probability = {chance}    A is seen {visits} times    gap = {gap}")

# %% nbgrader={"grade": false, "grade_id": "thermometer-answer", "locked": false, "schema_version": 3, "solution": true}
# Replace the last line with:  answer_4 = [temperature, times that B is seen]
### BEGIN SOLUTION
temperature = 2 * H / np.log(chance / (1 - chance))
answer_4 = [temperature, visits * np.exp(-gap / temperature)]
### END SOLUTION

# %% nbgrader={"grade": true, "grade_id": "thermometer", "locked": true, "points": 4, "schema_version": 3, "solution": false}
assert np.shape(as_numbers(answer_4)) == (2,), "Give a list of two numbers."
print("The form is right. The values are checked after you hand in.")


### BEGIN HIDDEN TESTS
def _test():
    import numpy as np

    from hopnet.course.grading.checks import Part, credit, matches
    from hopnet.course.mistakes import Mistake
    from hopnet.course.personal import generator

    no_two = Mistake(
        "The 2 in the firing probability is missing",
        "A flip from −1 to +1 changes the energy by twice the field, so the odds are exp(2H/T).",
        id="odds-without-two",
    )
    uphill = Mistake(
        "The higher state is seen more often",
        "Boltzmann's factor is exp(−E/T): the higher a state's energy, the rarer it is.",
        id="higher-more-often",
    )
    draw = generator("beyond thermometer")
    h, p, seen = draw.randint(5, 60), draw.randint(65, 96) / 100, draw.randint(1000, 10000)
    rise, t = h + draw.randint(1, h), h / np.arctanh(2 * p - 1)
    right = [t, seen * np.exp(-rise / t)]
    wrong = {no_two: [t / 2, seen * np.exp(-2 * rise / t)], uphill: [t, seen * np.exp(rise / t)]}

    def part(k):
        slips = {m: v[k] for m, v in wrong.items()}
        return lambda: matches(answer_4[k], right[k], slips, 0.005 * abs(right[k]))

    return credit(
        4,
        Part("(a) The temperature", part(0)),
        Part("(b) How often B is seen", part(1)),
    )


_test()
### END HIDDEN TESTS

# %% [markdown] id="99ee9b"
r"""
## 5. The chance of a sweep (5 points)

*Lab 7.* A net at temperature $T$ makes one sweep of Glauber dynamics in cyclic order: neuron 0 is updated, then neuron 1, and so on, once each. Each neuron sees the changes made before its turn.

Write `sweep_chance`, the **exact** probability that a sweep which starts in state `x` ends in state `y`. Use no random numbers. The states are −1 and +1, and `W[i, j]` runs from $j$ to $i$. `W` has a zero diagonal, but need not be symmetric.
"""


# %% nbgrader={"grade": false, "grade_id": "sweep-answer", "locked": false, "schema_version": 3, "solution": true}
def sweep_chance(W, theta, T, x, y):
    """The probability that one cyclic sweep takes x to y."""
    ### BEGIN SOLUTION
    state, chance = x.copy(), 1.0
    for i in range(len(x)):
        chance *= (1 + y[i] * np.tanh((W[i] @ state - theta[i]) / T)) / 2
        state[i] = y[i]
    return chance
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "sweep", "locked": true, "points": 5, "schema_version": 3, "solution": false}
on, zeros = np.array([1, 1]), np.array([0, 0])
# Without weights, each neuron tosses a fair coin.
expect(call(sweep_chance, np.zeros((2, 2)), zeros, 1.0, on, -on), 0.25)
# Each of two friends stays at +1 with probability 0.8808.
expect(call(sweep_chance, np.array([[0, 1], [1, 0]]), zeros, 1.0, on, on), 0.7758035)
print("The visible checks pass.")


### BEGIN HIDDEN TESTS
def _test():
    import numpy as np

    from hopnet.course.grading.checks import Part, call, credit, matches
    from hopnet.course.mistakes import (
        ALL_AT_ONCE,
        ROWS_AND_COLUMNS,
        THRESHOLD_SIGN,
        TIMES_TEMPERATURE,
        Mistake,
    )

    always_on = Mistake(
        "The chance of +1 is used for every neuron",
        "A neuron that must end at −1 does so with one minus its firing probability.",
        id="chance-of-on",
    )
    skew = np.array([[0, 2, -1, 1], [-1, 0, 2, 1], [2, 1, 0, -2], [1, -2, 1, 0]])
    even, bars = np.triu(skew) + np.triu(skew).T, np.array([1, -2, 0, 1])
    a, b, on = np.array([1, -1, -1, 1]), np.array([-1, -1, 1, -1]), np.ones(4, int)

    def chance(W, theta, T, x, y, slip=None):
        H = np.tril(W) @ (x if slip is ALL_AT_ONCE else y) + np.triu(W) @ x - theta
        return np.exp(-np.logaddexp(0, -2 * (1 if slip is always_on else y) * H / T).sum())

    def case(W, theta, T, x, y):
        wrong = {slip: chance(W, theta, T, x, y, slip) for slip in (ALL_AT_ONCE, always_on)}
        wrong[THRESHOLD_SIGN] = chance(W, -theta, T, x, y)
        wrong[ROWS_AND_COLUMNS] = chance(W.T, theta, T, x, y)
        wrong[TIMES_TEMPERATURE] = chance(W, theta, 1 / T, x, y)
        right = chance(W, theta, T, x, y)
        return lambda: matches(call(sweep_chance, W, theta, T, x, y), right, wrong)

    return credit(
        5,
        Part(
            "Every neuron stays at +1, and there are no thresholds",
            case(even, 0 * bars, 2.0, on, on),
        ),
        Part("No neuron changes, and there are thresholds", case(even, bars, 3.0, a, a)),
        Part("Some neurons turn on, and later ones see it", case(even, 0 * bars, 4.0, b, on)),
        Part(
            "Neurons change both ways, with fields large and small",
            lambda: all(
                case(size * even, size * bars, size * 2.5, a, b)() for size in (1, 0.137, 300)
            ),
        ),
        Part(
            "The weights are not symmetric",
            lambda: (
                case(skew, bars, 3.0, b, a)() and case(skew[1:, 1:], bars[1:], 1.7, a[1:], b[1:])()
            ),
        ),
    )


_test()
### END HIDDEN TESTS

# %% [markdown] id="a020f8"
r"""
## 6. Find the gain (2 points)

*Lab 8.* Two graded neurons follow $du_i/dt = H_i - u_i$, with outputs $x_i = \tanh(g\,u_i)$. They have no self-connections, and share the weight $w_{01} = w_{10}$ and the threshold $\theta$ printed below. The net has come to rest, and both outputs have the printed value.

Find **(a)** the potential $u$ of either neuron and **(b)** the gain $g$.
"""

# %% nbgrader={"grade": false, "grade_id": "gain-numbers", "locked": true, "schema_version": 3, "solution": false}
draw = personal.generator("beyond gain")
w01, threshold = draw.randint(5, 100) / 10, -draw.randint(2, 20) / 10
output = draw.randint(55, 96) / 100
print(f"w01 = w10 = {w01}    theta = {threshold}    x0 = x1 = {output}")

# %% nbgrader={"grade": false, "grade_id": "gain-answer", "locked": false, "schema_version": 3, "solution": true}
# Replace the last line with:  answer_6 = [potential, gain]
### BEGIN SOLUTION
potential = w01 * output - threshold
answer_6 = [potential, np.arctanh(output) / potential]
### END SOLUTION

# %% nbgrader={"grade": true, "grade_id": "gain", "locked": true, "points": 2, "schema_version": 3, "solution": false}
assert np.shape(as_numbers(answer_6)) == (2,), "Give a list of two numbers."
print("The form is right. The values are checked after you hand in.")


### BEGIN HIDDEN TESTS
def _test():
    import numpy as np

    from hopnet.course.grading.checks import Part, credit, matches
    from hopnet.course.mistakes import THRESHOLD_LEFT_OUT, THRESHOLD_SIGN, Mistake
    from hopnet.course.personal import generator

    linear = Mistake(
        "The tanh is left out",
        "The output is close to gain times potential only near zero. Further out, undo the tanh.",
        id="tanh-left-out",
    )
    draw = generator("beyond gain")
    w, push, x = draw.randint(5, 100) / 10, draw.randint(2, 20) / 10, draw.randint(55, 96) / 100
    u, squashed = w * x + push, np.arctanh(x)
    right = [u, squashed / u]
    wrong = {
        THRESHOLD_SIGN: [w * x - push, squashed / (w * x - push or np.nan)],
        THRESHOLD_LEFT_OUT: [w * x, squashed / (w * x)],
        linear: [u, x / u],
    }

    def part(k):
        slips = {m: v[k] for m, v in wrong.items()}
        return lambda: matches(answer_6[k], right[k], slips, 0.005 * abs(right[k]))

    return credit(
        2,
        Part("(a) The potential", part(0)),
        Part("(b) The gain", part(1)),
    )


_test()
### END HIDDEN TESTS

# %% [markdown] id="c98d16"
r"""
## 7. A net that chooses (6 points)

*Lab 8.* The salesman's net was made by writing down a cost and reading off the weights. Do the same for a smaller job: to choose the $k$ cheapest of $n$ items, with prices $c_i$. Let $V_i = 1$ if item $i$ is chosen, and 0 if not. With a penalty $A > 0$, the cost is

$$C = \frac A2 \Big( \sum_i V_i - k \Big)^2 + \sum_i c_i V_i .$$

Write `chooser`. It returns the weights and thresholds of a net of **−1/+1** neurons, with $V_i = (1 + x_i)/2$, whose energy $E$ differs from $C$ by **the same constant in every state**. The weights must be symmetric, with a zero diagonal. Only one net does this. Multiply $C$ out on paper first, and remember that $x_i^2 = 1$. Half the points are for the weights, and half for the thresholds.
"""


# %% nbgrader={"grade": false, "grade_id": "choose-answer", "locked": false, "schema_version": 3, "solution": true}
def chooser(prices, k, A):
    """The pair (W, theta) whose energy is the cost C, plus a constant."""
    ### BEGIN SOLUTION
    n = len(prices)
    return -A / 4 * (1 - np.eye(n)), A * (n - 2 * k) / 4 + prices / 2
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "choose", "locked": true, "points": 6, "schema_version": 3, "solution": false}
pair = call(chooser, np.array([3, 1, 2]), 1, 8)
assert [np.shape(part) for part in pair] == [(3, 3), (3,)], "Return W, theta: a matrix, a vector."
print("The form is right. The next cell lets you test the values.")


### BEGIN HIDDEN TESTS
def _test():
    import numpy as np

    from hopnet.course.grading.checks import Part, call, credit, matches
    from hopnet.course.mistakes import (
        DIAGONAL_LEFT_IN,
        ENERGY_SIGN,
        MISSING_HALF,
        THRESHOLD_SIGN,
        ZERO_ONE,
    )

    cases = [(np.array([5, 1, 4, 9, 2]), 2, 6), (np.array([0.5, 2.5, 1, 7]), 3, 10.5)]
    cases += [(np.array([310.317, -0.123, 7, 950, 44, 1.5]), k, 777.777) for k in (0, 1, 5)]
    cases += [(np.array([0.1234, 0.0567, 0.789]), 1, 0.3217)]

    def weights(c, k, A):
        W = A / 4 * (np.eye(len(c)) - 1)
        wrong = {
            DIAGONAL_LEFT_IN: np.full_like(W, -A / 4),
            ENERGY_SIGN: -W,
            MISSING_HALF: W / 2,
            ZERO_ONE: 4 * W,
        }
        return matches(call(chooser, c, k, A)[0], W, wrong)

    def thresholds(c, k, A):
        theta = (c + A * (len(c) / 2 - k)) / 2
        wrong = {THRESHOLD_SIGN: -theta, ZERO_ONE: c + A * (0.5 - k)}
        return matches(call(chooser, c, k, A)[1], theta, wrong)

    return credit(
        6,
        Part("The weights", lambda: all(weights(*case) for case in cases)),
        Part("The thresholds", lambda: all(thresholds(*case) for case in cases)),
    )


_test()
### END HIDDEN TESTS

# %% id="5c7f09"
# A test for your own use: the last column should be the same in every row.
prices, k, A = np.array([3, 1, 2]), 1, 8
W, theta = map(np.array, chooser(prices, k, A))
for V in map(np.array, np.ndindex(2, 2, 2)):
    x, cost = 2 * V - 1, A / 2 * (V.sum() - k) ** 2 + prices @ V
    print(f"V = {V}   C = {cost:4}   E - C = {-x @ W @ x / 2 + theta @ x - cost:g}")

# %% [markdown] nbgrader={"grade": false, "grade_id": "penalty-question", "locked": true, "schema_version": 3, "solution": false}
r"""
## 8. The price of a penalty (6 points)

*Labs 7 and 8.* You can answer this from the cost $C$ of question 7, even without its code. Let all the prices be positive and different, with $0 < k < n$. Call a state **valid** if exactly $k$ items are chosen.

**(a)** *2 points.* Start from a valid state. By how much does $C$ change if you add item $j$? And if you drop item $i$ instead?

**(b)** *2 points.* Show that if $A$ is more than twice the highest price, **every** valid state is stable. Why is that bad news for a serial run at zero temperature?

**(c)** *2 points.* Explain how annealing can still find the cheapest choice, and why a huge $A$ makes that harder.

=== BEGIN MARK SCHEME ===

(a) 1: adding changes C by A/2 + c_j. 1: dropping changes it by A/2 − c_i.

(b) 1: both are then positive, so every single flip climbs. 1: the run stops at the first valid state that it meets, however dear, since a swap takes two flips.

(c) 1: at T > 0 the net sometimes climbs through an invalid state and so swaps items, and slow cooling favours the lowest cost. 1: the barrier is about A/2, so swaps die out while T is still far above the differences in price, and the choice freezes almost at random (or: the time needed grows exponentially with A/T).

=== END MARK SCHEME ===
"""

# %% [markdown] nbgrader={"grade": true, "grade_id": "penalty", "locked": false, "points": 6, "schema_version": 3, "solution": true}
r"""
**(a)** Adding item $j$ changes $C$ by $A/2 + c_j$. Dropping item $i$ changes it by $A/2 - c_i$.

**(b)** If $A/2$ is above every price, both changes are positive, so no neuron flips. A run therefore stops in the first valid state that it meets, cheap or dear: a swap needs two flips, and the first is uphill.

**(c)** A warm net sometimes takes that uphill flip, and then falls into another valid state. Cooled slowly, it spends more and more time in the cheapest. But the barrier is about $A/2$. If that is huge, swaps stop while $T$ is still too high for the prices to matter, and the net freezes in a nearly random choice.
"""

# %% [markdown] id="aace54"
r"""
## 9. How sharp must the softmax be? (4 points)

*Lab 9.* A softmax memory stores $P$ patterns of −1s and +1s, and its update is $x \leftarrow O^\top \operatorname{softmax}(\beta\,Ox)$. A cue of −1s and +1s differs from one pattern in $d$ neurons, and from **each** of the other $P - 1$ in $D$ neurons.

Find the $\beta$ at which, in the first update, the nearest pattern's attention weight is exactly **(a)** one half, and **(b)** the target printed below.
"""

# %% nbgrader={"grade": false, "grade_id": "sharpness-numbers", "locked": true, "schema_version": 3, "solution": false}
draw = personal.generator("beyond sharpness")
stored, near, target = draw.randint(10, 100), draw.randint(5, 30), draw.randint(80, 100) / 100
far = near + draw.randint(3, 60)
print(f"P = {stored}    d = {near}    D = {far}    target = {target}")

# %% nbgrader={"grade": false, "grade_id": "sharpness-answer", "locked": false, "schema_version": 3, "solution": true}
# Replace the last line with:  answer_9 = [beta in (a), beta in (b)]
### BEGIN SOLUTION
# The nearest pattern's odds against all the others are exp(beta * lead) / (P - 1).
lead = 2 * (far - near)
answer_9 = [np.log((stored - 1) * odds) / lead for odds in (1, target / (1 - target))]
### END SOLUTION

# %% nbgrader={"grade": true, "grade_id": "sharpness", "locked": true, "points": 4, "schema_version": 3, "solution": false}
assert np.shape(as_numbers(answer_9)) == (2,), "Give a list of two numbers."
print("The form is right. The values are checked after you hand in.")


### BEGIN HIDDEN TESTS
def _test():
    import numpy as np

    from hopnet.course.grading.checks import Part, credit, matches
    from hopnet.course.mistakes import Mistake
    from hopnet.course.personal import generator

    once = Mistake(
        "A differing neuron takes only 1 off the score",
        "It turns a +1 in the dot product into a −1, so the score drops by 2.",
        id="score-drops-by-one",
    )
    base_ten = Mistake(
        "The logarithm is to base 10",
        "The softmax uses powers of e, so it is undone by the natural logarithm, ln.",
        id="base-ten",
    )
    draw = generator("beyond sharpness")
    p, _, share = draw.randint(10, 100), draw.randint(5, 30), draw.randint(80, 100) / 100
    right = np.log([p - 1, (p - 1) * share / (1 - share)]) / (2 * draw.randint(3, 60))
    wrong = {once: 2 * right, base_ten: right / np.log(10)}

    def part(k):
        slips = {m: v[k] for m, v in wrong.items()}
        return lambda: matches(answer_9[k], right[k], slips, 0.005 * abs(right[k]))

    return credit(
        4,
        Part("(a) β for an attention weight of one half", part(0)),
        Part("(b) β for the target weight", part(1)),
    )


_test()
### END HIDDEN TESTS

# %% [markdown] id="aff022"
r"""
## 10. Fill in the blanks (5 points)

*Lab 9.* Part of a cue is missing. The array `known` is `True` where the cue can be trusted. Elsewhere the cue holds meaningless numbers, which must have no effect. The cue may be an array of integers or of floats.

Write `fill_in`, which makes one softmax step. A pattern's score is its dot product with the cue **over the known neurons only**, and the softmax of `beta` times the scores gives each pattern an attention weight. Return a vector that keeps the cue's known entries as they are. Each other entry is the patterns' mean at that neuron, with those weights and not rounded. Your function must cope with a `beta` of 1000, and with a cue of which nothing is known.
"""


# %% nbgrader={"grade": false, "grade_id": "blanks-answer", "locked": false, "schema_version": 3, "solution": true}
def fill_in(patterns, cue, known, beta):
    """The cue, with its unknown entries filled in by one softmax step."""
    ### BEGIN SOLUTION
    scores = beta * (patterns[:, known] @ cue[known])
    shares = np.exp(scores - scores.max())
    return np.where(known, cue, shares @ patterns / shares.sum())
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "blanks", "locked": true, "points": 5, "schema_version": 3, "solution": false}
example = np.array([[1, 1, 1], [1, -1, -1]])
# The known neuron cannot tell the two patterns apart, so they get equal weights.
expect(call(fill_in, example, np.array([1, 0, 0]), np.array([True, False, False]), 1), [1, 0, 0])
# Now it can, and the first pattern gets nearly everything.
expect(call(fill_in, example, np.array([0, 1, 0]), np.array([False, True, False]), 20), [1, 1, 1])
print("The visible checks pass.")


### BEGIN HIDDEN TESTS
def _test():
    import numpy as np

    from hopnet.course.grading.checks import Part, call, credit, matches, name_mistake
    from hopnet.course.mistakes import INFINITY_OVER_INFINITY, Mistake

    unmasked = Mistake(
        "Unknown neurons count in the scores",
        "What stands in the missing part of the cue is no evidence. Leave it out of the scores.",
        id="unknown-scored",
    )
    replaced = Mistake(
        "Known neurons are overwritten",
        "The trusted part of the cue is held. Only the blanks take the weighted mean.",
        id="known-overwritten",
    )
    truncated = Mistake(
        "The means are cut to whole numbers",
        "A copy of an array of integers holds only integers, and drops the fraction in silence.",
        id="means-truncated",
    )
    draw = np.random.RandomState(9)
    patterns, noisy = draw.choice([-1, 1], (7, 12)), draw.choice([-1, 1], 12)
    some = np.arange(12) % 3 > 0

    def mean(cue, beta, patterns):
        scores = beta * (patterns @ cue)
        return np.exp(scores - np.logaddexp.reduce(scores)) @ patterns

    def case(cue, known, beta, patterns=patterns):
        filled = mean(cue * known, beta, patterns)
        right = np.where(known, cue, filled)
        wrong = {
            unmasked: np.where(known, cue, mean(cue, beta, patterns)),
            replaced: filled,
            truncated: np.trunc(right),
        }

        def part():
            got = call(fill_in, patterns, cue, known, beta)
            if beta > 100 and np.isnan(got).any():
                name_mistake(INFINITY_OVER_INFINITY)
            return matches(got, right, wrong)

        return part

    def each(*cases):
        return lambda: all(case(*details)() for details in cases)

    return credit(
        5,
        Part(
            "A cue of floats, with zeros in the blanks",
            each(
                (1.0 * noisy * some, some, 0.3),
                (draw.normal(size=12) * some, some, 0.77),
                (150.0 * noisy * some, some, 0.002),
                (np.r_[0, 0, noisy[2:] / 1] * some, some, 0.1, patterns[[0, 1, 0]]),
            ),
        ),
        Part("The blanks hold other numbers", each((np.where(some, noisy, 5.0), some, 0.5))),
        Part("A cue of integers", each((noisy * some, some, 0.2))),
        Part(
            "A very large β",
            each(
                (1.0 * patterns[2] * some, some, 1000),
                (1.0 * noisy * some, some, 1000),
                (0.001 * noisy * some, some, 1000),
                (np.array([-1.0, 0]), np.array([True, False]), 1000, np.array([[1, 1], [1, -1]])),
            ),
        ),
        Part("Nothing is known", each((1.0 * noisy, np.zeros(12, bool), 1))),
    )


_test()
### END HIDDEN TESTS
