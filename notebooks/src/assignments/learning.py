# %% [markdown] id="dd0897"
r"""
# Assignment: learning

*Labs 10 to 12. About two hours. 36 points: 24 from tests, and 12 for written answers.*

**How to work**

1. Put your student id in the cell below the imports, and run both cells. Your numbers depend on the id, and they are graded against the id on the class list. A classmate's answers will not fit. You need not read the code that draws the numbers, only what it prints.
2. Work downwards. In each answer cell, put your answer in place of `raise NotImplementedError()` or of the words "YOUR ANSWER HERE" (double-click them to edit). You may add cells of your own.
3. Run the check under each answer. **If it fails, that question earns 0.** If it passes, hidden tests decide the points, and each part that is right earns an equal fraction of them. They try only what the question describes.
4. A function must return its result and leave its arguments unchanged. It may use NumPy and your own functions, but **it may not call hopnet**. Copy in any lab code that you need: `mine` does not exist here.
5. To finish, choose *Kernel > Restart Kernel and Run All Cells*, save, and hand in this file, renamed to your id, as in `12345.ipynb`. Run All stops at the first error, but grading does not: a question that you skip costs only its own points.

**Conventions**, as in the labs. Everything is counted from 0. A table of patterns or examples is a NumPy array with one in each row. Unless a question says otherwise, states are −1 or +1 and thresholds are zero. A local field of zero gives +1, except at a temperature above zero.

For a question *on paper*, give a list with one number for each part, correct to within 0.5%. You may use Python as a calculator. Write 0 for a part that you cannot do.
"""

# %% nbgrader={"grade": false, "grade_id": "setup", "locked": true, "schema_version": 3, "solution": false}
import numpy as np

from hopnet.course import personal
from hopnet.course.grading.checks import call, expect
from hopnet.course.values import numbers as as_numbers

# %% id="342128"
personal.sign("")  # your student id goes between the quotes

# %% [markdown] id="1c3c99"
r"""
## 1. One example, again and again (3 points)

*Lab 10, on paper.* A perceptron has $K$ inputs, each −1 or +1. Its weight vector has the length $|w|$ printed below. It gets example A wrong, with the printed margin. Example B has the opposite target, and differs from A in $d$ inputs. Its margin is printed too.

We show the perceptron only A, again and again, until the perceptron rule makes no more updates. As in lab 10, a zero margin counts as an error.

**(a)** How many updates are made?

**(b)** What is B's margin afterwards?

**(c)** What is A's normalised margin afterwards?
"""

# %% nbgrader={"grade": false, "grade_id": "drill-numbers", "locked": true, "schema_version": 3, "solution": false}
draw = personal.generator("learning drill")
K, d = 2 * draw.randint(10, 30) + 1, draw.randint(2, 10)
margin_A = -K * draw.randint(10, 60)
margin_B, length = -margin_A - 2 * draw.randint(5, 30), -margin_A // K * draw.randint(9, 15)
print(f"K = {K}    d = {d}    |w| = {length}")
print(f"margin of A: {margin_A}    margin of B: {margin_B}")

# %% nbgrader={"grade": false, "grade_id": "drill-answer", "locked": false, "schema_version": 3, "solution": true}
# Replace the last line with:  answer_1 = [updates, margin of B, normalised margin of A]
### BEGIN SOLUTION
# An update adds x · x = K to A's margin, and takes the dot product of A and B from B's.
updates = -margin_A // K + 1
new_length = np.sqrt(length**2 + 2 * updates * margin_A + updates**2 * K)
answer_1 = [updates, margin_B - updates * (K - 2 * d), (margin_A + updates * K) / new_length]
### END SOLUTION

# %% nbgrader={"grade": true, "grade_id": "drill", "locked": true, "points": 3, "schema_version": 3, "solution": false}
assert np.shape(as_numbers(answer_1)) == (3,), "Give a list of three numbers."
print("The form is right. The values are checked after you hand in.")


### BEGIN HIDDEN TESTS
def _test():
    import numpy as np

    from hopnet.course.grading.checks import Part, credit, matches
    from hopnet.course.mistakes import FLIP_OF_ONE, ZERO_MARGIN, Mistake
    from hopnet.course.personal import generator

    stale = Mistake(
        "The old length of the weights is used",
        "Each update changes the weights, and so their length. Expand the square of w + n t x.",
        id="old-length",
    )
    draw = generator("learning drill")
    size, apart, n = 2 * draw.randint(10, 30) + 1, draw.randint(2, 10), draw.randint(10, 60)
    other, norm = size * n - 2 * draw.randint(5, 30), n * draw.randint(9, 15)
    dot, kappa = size - 2 * apart, size / np.sqrt(norm**2 - size * (n**2 - 1))
    right = [n + 1, other - (n + 1) * dot, kappa]
    wrong = {
        ZERO_MARGIN: [n, other - n * dot, kappa],
        FLIP_OF_ONE: [n + 1, other - (n + 1) * (size - apart), kappa],
        stale: [*right[:2], size / norm],
    }

    def part(k):
        slips, allowed = {m: v[k] for m, v in wrong.items()}, 0.005 * np.abs(right[k])
        return lambda: matches(answer_1[k], right[k], slips, allowed)

    return credit(
        3,
        Part("(a) The number of updates", part(0)),
        Part("(b) The margin of B", part(1)),
        Part("(c) The normalised margin of A", part(2)),
    )


_test()
### END HIDDEN TESTS

# %% [markdown] id="2eba81"
r"""
## 2. The best weights so far (5 points)

*Lab 10.* If the examples are not separable, the perceptron rule never settles, and its last weights may be poor ones. Gallant's **pocket algorithm** keeps a copy of the best weights so far. Here is a simple form of it.

Write `pocket`. Start from zero weights, and run the perceptron rule for `epochs` epochs, taking the examples in order. After *every update*, count the errors of the new weights on the whole training set. A margin of zero or less is an error. Return the weights that had the fewest errors. If several had equally few, return the earliest. The zero weights at the start count too, and `epochs` may be 0. The inputs are integers (not only −1 and +1), and the targets are −1 or +1.
"""


# %% nbgrader={"grade": false, "grade_id": "pocket-answer", "locked": false, "schema_version": 3, "solution": true}
def pocket(inputs, targets, epochs):
    """The weights with the fewest errors, of all that the perceptron rule passes through."""
    ### BEGIN SOLUTION
    w = np.zeros(inputs.shape[1])
    seen = [w]
    for _ in range(epochs):
        for x, t in zip(inputs, targets, strict=True):
            if t * (w @ x) <= 0:
                w = w + t * x
                seen.append(w)
    return min(seen, key=lambda v: np.sum(targets * (inputs @ v) <= 0))
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "pocket", "locked": true, "points": 5, "schema_version": 3, "solution": false}
# The weights go from (0, 0) to (1, 0) and then to (1, -1), which makes no error.
expect(call(pocket, np.array([[1, 0], [0, 1]]), np.array([1, -1]), 1), [1, -1])
print("The visible checks pass.")


### BEGIN HIDDEN TESTS
def _test():
    import numpy as np

    from hopnet.course.grading.checks import Part, call, credit, matches
    from hopnet.course.mistakes import ZERO_MARGIN, Mistake

    last = Mistake(
        "The last weights are returned",
        "The best weights may have come earlier. Keep a copy: `w += ...` changes the one array.",
        id="pocket-last",
    )
    latest = Mistake(
        "Equally good weights replace the best",
        "Of several weights with equally few errors, the question asks for the earliest.",
        id="pocket-latest",
    )

    def best(inputs, targets, epochs, slip=None):
        signed = inputs * targets[:, None]
        w = kept = 0 * signed[0]
        fewest = len(signed)
        for row in np.tile(signed, (epochs, 1)):
            if row @ w <= 0:
                w = w + row
                errors = np.sum(signed @ w < (0 if slip is ZERO_MARGIN else 1))
                if errors < fewest + (slip is latest) or slip is last:
                    kept, fewest = w, errors
        return kept

    draw = np.random.RandomState(2)

    def sets(top, epochs, separable=False):
        for count, size in [(1, 1), (2, 1), (3, 2), (5, 2), (6, 3), (9, 3), (12, 4), (14, 7)] * 3:
            inputs = draw.randint(-top, top + 1, (count, size))
            fields = inputs @ draw.randn(size) if separable else draw.randn(count)
            yield inputs, np.where(fields >= 0, 1, -1), epochs

    def each(*groups):
        cases = [case for group in groups for case in group]
        wrong = {m: tuple(best(*case, m) for case in cases) for m in (last, latest, ZERO_MARGIN)}
        right = tuple(best(*case) for case in cases)
        return lambda: matches([call(pocket, *case) for case in cases], right, wrong)

    return credit(
        5,
        Part("Separable examples, with time to learn them", each(sets(300, 60, True))),
        Part("Examples with random targets", each(sets(300, 1), sets(300, 2))),
        Part("Many epochs, in which equally good weights come up", each(sets(300, 12))),
        Part("Small inputs, which give margins of zero", each(sets(1, 3), sets(2, 2))),
        Part("No epochs", each(sets(9, 0))),
    )


_test()
### END HIDDEN TESTS

# %% [markdown] nbgrader={"grade": false, "grade_id": "stable-question", "locked": true, "schema_version": 3, "solution": false}
r"""
## 3. Stable is not enough (4 points)

*Lab 10.* Two students each claim to have a better memory.

**(a)** *2 points.* The first stores $10N$ random patterns with $W = I$, the identity matrix, and finds that all are stable. Why does that not contradict the Gardner limit? What does this net do with a noisy cue?

**(b)** *2 points.* The second has a net in which every pattern has positive margins. She multiplies all its weights by 10, and finds that the logistic loss falls. Why does it fall? Have the basins of attraction grown? Say why.

A few lines for each part are enough. You can write formulas in plain text.

=== BEGIN MARK SCHEME ===

(a) 1: the limit is for a zero diagonal, where a neuron must predict its state from the others; here it is shown its own target. 1: every state is a fixed point, so the cue stays as it is and no error is corrected.

(b) 1: every margin is positive and grows tenfold, and ln(1 + e^(−M)) falls as M grows. 1: no, since no local field changes its sign, so every run is the same (or: the normalised margins are the same). Nothing for a bare "no".

=== END MARK SCHEME ===
"""

# %% [markdown] nbgrader={"grade": true, "grade_id": "stable", "locked": false, "points": 4, "schema_version": 3, "solution": true}
r"""
**(a)** The limit holds for a zero diagonal, where each neuron must work out its state from the others. With $W = I$ a neuron just copies itself. Then every state is a fixed point, so a noisy cue is never corrected.

**(b)** Each margin $M$ becomes $10M$, which is larger, so each term $\ln(1 + e^{-M})$ is smaller. The basins are exactly as before: every local field keeps its sign, so every update gives what it gave before.
"""

# %% [markdown] id="7004cd"
r"""
## 4. Binary synapses (3 points)

*Lab 11, on paper.* A Willshaw net links $N$ input neurons to $N$ output neurons, whose states are 0 or 1. It stores $P$ random pairs of patterns, and every pattern has exactly $k$ active neurons. A synapse is on if its two neurons were both active in at least one pair.

**(a)** What fraction of the synapses do you expect to be on?

**(b)** A cue has only $c$ of the $k$ active neurons of a stored input, and no others. An output neuron fires if its synapses from all $c$ are on. How many false alarms do you expect? Treat each synapse of a neuron outside the target as on with the probability of (a), independently of the others.

**(c)** At what number of pairs would half of the synapses be on?
"""

# %% nbgrader={"grade": false, "grade_id": "synapses-numbers", "locked": true, "schema_version": 3, "solution": false}
draw = personal.generator("learning synapses")
N, k, c = 10 * draw.randint(100, 400), draw.randint(12, 30), draw.randint(3, 7)
P = N**2 // k**2 * draw.randint(15, 65) // 100
print(f"N = {N}    k = {k}    P = {P}    c = {c}")

# %% nbgrader={"grade": false, "grade_id": "synapses-answer", "locked": false, "schema_version": 3, "solution": true}
# Replace the last line with:  answer_4 = [fraction on, false alarms, pairs]
### BEGIN SOLUTION
missed = 1 - (k / N) ** 2  # the chance that one pair leaves a given synapse off
on = 1 - missed**P
answer_4 = [on, (N - k) * on**c, np.log(0.5) / np.log(missed)]
### END SOLUTION

# %% nbgrader={"grade": true, "grade_id": "synapses", "locked": true, "points": 3, "schema_version": 3, "solution": false}
assert np.shape(as_numbers(answer_4)) == (3,), "Give a list of three numbers."
print("The form is right. The values are checked after you hand in.")


### BEGIN HIDDEN TESTS
def _test():
    import numpy as np

    from hopnet.course.grading.checks import Part, credit, matches
    from hopnet.course.mistakes import Mistake
    from hopnet.course.personal import generator

    twice = Mistake(
        "A synapse is counted each time that it is switched on",
        "A synapse that is on already cannot be switched on again. Find the chance that every "
        "pair leaves it off.",
        id="synapse-counted-twice",
    )
    whole = Mistake(
        "The whole pattern is taken as the cue",
        "Only the cue's active neurons matter, so a false alarm needs just c synapses to be on.",
        id="whole-cue",
    )
    draw = generator("learning synapses")
    size, active, cued = 10 * draw.randint(100, 400), draw.randint(12, 30), draw.randint(3, 7)
    pairs, hit = size**2 // active**2 * draw.randint(15, 65) // 100, active**2 / size**2
    full, silent = -np.expm1(pairs * np.log1p(-hit)), size - active
    right = [full, silent * full**cued, -np.log(2) / np.log1p(-hit)]
    wrong = {
        twice: [pairs * hit, silent * (pairs * hit) ** cued, 0.5 / hit],
        whole: [full, silent * full**active, right[2]],
    }

    def part(k):
        slips, allowed = {m: v[k] for m, v in wrong.items()}, 0.005 * np.abs(right[k])
        return lambda: matches(answer_4[k], right[k], slips, allowed)

    return credit(
        3,
        Part("(a) The fraction of synapses that are on", part(0)),
        Part("(b) The false alarms", part(1)),
        Part("(c) The pairs that switch on half", part(2)),
    )


_test()
### END HIDDEN TESTS

# %% [markdown] id="0279f1"
r"""
## 5. A sequence that repeats itself (5 points)

*Lab 11.* A net that sees only its present state cannot play the ring A, B, A, C, since A has two successors. A second set of weights, whose signals arrive one step late, can tell the two apart. For the patterns $o_0, \dots, o_{P-1}$, let

$$W = \sum_s o_{s+1} \, o_s^T, \qquad D = \sum_s o_{s+1} \, o_{s-1}^T .$$

The patterns form a ring, so $o_P$ means $o_0$, and $o_{-1}$ means $o_{P-1}$. Both matrices *keep their diagonals*. All neurons are updated at once, and their local fields are $W x_\text{now} + D x_\text{before}$.

Write `play`. It is given the last two states, which need not be stored patterns. Return the next `steps` states, one in each row, without the two that were given. There is at least one pattern, and at least one step.
"""


# %% nbgrader={"grade": false, "grade_id": "delay-answer", "locked": false, "schema_version": 3, "solution": true}
def play(patterns, before, now, steps):
    """The states that follow `before` and `now`, one in each row."""
    ### BEGIN SOLUTION
    following = np.roll(patterns, -1, axis=0)
    W, D = following.T @ patterns, following.T @ np.roll(patterns, 1, axis=0)
    states = []
    for _ in range(steps):
        before, now = now, np.where(W @ now + D @ before >= 0, 1, -1)
        states.append(now)
    return np.array(states)
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "delay", "locked": true, "points": 5, "schema_version": 3, "solution": false}
A, B, C = np.array([[1, 1, 1, 1], [1, -1, 1, -1], [1, 1, -1, -1]])
expect(call(play, np.array([A, B, C]), A, B, 1), [C])
print("The visible checks pass.")


### BEGIN HIDDEN TESTS
def _test():
    import numpy as np

    from hopnet.course.grading.checks import Part, call, credit, matches
    from hopnet.course.mistakes import SIGN_OF_ZERO, TIE_GOES_DOWN, Mistake

    stuck = Mistake(
        "The earlier state is never replaced",
        "After each step, the state that was the present one becomes the one before.",
        id="before-not-moved",
    )
    prompt = Mistake(
        "The delayed weights are left out",
        "The local field has two terms: W times the present state, and D times the one before.",
        id="no-delay",
    )

    def ring(patterns, before, now, steps, slip=None):
        past, count = [before, now], len(patterns)
        for _ in range(steps):
            late = (slip is not prompt) * (before if slip is stuck else past[-2])
            H = sum(
                patterns[(s + 1) % count] * (patterns[s] @ past[-1] + patterns[s - 1] @ late)
                for s in range(count)
            )
            tie = 0 if slip is SIGN_OF_ZERO else -1 if slip is TIE_GOES_DOWN else 1
            past.append(np.where(H == 0, tie, np.sign(H)))
        return past[2:]

    def each(*cases):
        slips = stuck, prompt, SIGN_OF_ZERO, TIE_GOES_DOWN
        return lambda: all(
            matches(call(play, *case), ring(*case), {m: ring(*case, m) for m in slips})
            for case in cases
        )

    draw = np.random.RandomState(5)

    def anywhere(count, size, steps):
        return draw.choice([-1, 1], (count, size)), *draw.choice([-1, 1], (2, size)), steps

    o = draw.choice([-1, 1], (6, 200))
    tune, small = o[[0, 1, 0, 2, 3, 0, 4]], [(p, n, 5) for p in (1, 2, 3, 4) for n in (1, 2, 3, 4)]
    return credit(
        5,
        Part("One step along a ring", each((o, o[1], o[2], 1), (o, o[4], o[5], 1))),
        Part("Several times round a ring", each((o, o[0], o[1], 12), (o[:2], o[0], o[1], 40))),
        Part("A ring in which a pattern comes back", each((tune, o[0], o[1], 9))),
        Part("A start that is no stored pattern", each(anywhere(9, 31, 6), anywhere(20, 41, 30))),
        Part("Tiny nets, with local fields of zero", each(*(anywhere(*c) for c in small * 2))),
    )


_test()
### END HIDDEN TESTS

# %% [markdown] nbgrader={"grade": false, "grade_id": "sparse-question", "locked": true, "schema_version": 3, "solution": false}
r"""
## 6. Why subtract the mean? (4 points)

*Lab 11.* In each of $P$ random patterns, every neuron is active (+1) with probability 0.05, and otherwise silent (−1).

**(a)** *2 points.* We store the patterns by Hebb's rule, $w_{ij} = \sum_s o_{si} \, o_{sj}$. Find the mean of a weight. Use it to say what happens to the active neurons of a stored pattern when $P$ is large.

**(b)** *2 points.* Now write the states as $V = 1$ or $0$, and use the covariance rule, $w_{ij} = \sum_s (V_{si} - a)(V_{sj} - a)$ with $a = 0.05$. Find the mean of a weight, and say why this cures the fault of (a).

=== BEGIN MARK SCHEME ===

(a) 1: each state has the mean −0.9, and the two are independent, so the mean is 0.81 P. 1: nearly all inputs are −1 and the weights are positive, so every local field is strongly negative: the active neurons turn off, and the net falls silent.

(b) 1: zero, as each factor has the mean zero and they are independent. 1: so the crosstalk has the mean zero, and grows only as √P; it no longer pushes all neurons one way. Nothing for a bare "the mean is taken away".

=== END MARK SCHEME ===
"""

# %% [markdown] nbgrader={"grade": true, "grade_id": "sparse", "locked": false, "points": 4, "schema_version": 3, "solution": true}
r"""
**(a)** A state has the mean $0.05 - 0.95 = -0.9$, and two neurons are independent, so a weight has the mean $0.81P$. About 95% of a neuron's inputs are −1, so the crosstalk is near $-0.73PN$, against a signal of $N$. The active neurons are switched off, and the whole net falls silent.

**(b)** Each factor $V - a$ has the mean 0, so their product has too, and the mean weight is 0. The other patterns now add only noise to a local field, which grows as $\sqrt P$. The term that grew as $P$, and had the same sign for every neuron, is gone.
"""

# %% [markdown] id="afa195"
r"""
## 7. The smallest restricted machine (3 points)

*Lab 12, on paper.* A restricted Boltzmann machine has two visible neurons and one hidden neuron $y$, at $T = 1$. Its energy is $E = -(w_0 x_0 + w_1 x_1)\,y$, with the weights printed below.

**(a)** What is the probability of the visible state $(+1, -1)$?

**(b)** A net of just two neurons, with no hidden one, can give the four visible states exactly the same probabilities. What is its weight $w_{01}$?

**(c)** The data are the single pattern $(+1, -1)$. What is $\partial L / \partial w_0$, where $L$ is the restricted machine's log-likelihood?
"""

# %% nbgrader={"grade": false, "grade_id": "tiny-numbers", "locked": true, "schema_version": 3, "solution": false}
w0, w1 = personal.generator("learning tiny").randint(30, 200, 2) / 100
print(f"w0 = {w0}    w1 = {w1}")

# %% nbgrader={"grade": false, "grade_id": "tiny-answer", "locked": false, "schema_version": 3, "solution": true}
# Replace the last line with:  answer_7 = [probability, weight, gradient]
### BEGIN SOLUTION
agree, differ = np.cosh(w0 + w1), np.cosh(w0 - w1)
# In the model, x0 y has the mean tanh(w0): summing over x1 gives the same for either y.
slope = np.tanh(w0 - w1) - np.tanh(w0)
answer_7 = [differ / (2 * agree + 2 * differ), np.log(agree / differ) / 2, slope]
### END SOLUTION

# %% nbgrader={"grade": true, "grade_id": "tiny", "locked": true, "points": 3, "schema_version": 3, "solution": false}
assert np.shape(as_numbers(answer_7)) == (3,), "Give a list of three numbers."
print("The form is right. The values are checked after you hand in.")


### BEGIN HIDDEN TESTS
def _test():
    import numpy as np

    from hopnet.course.grading.checks import Part, credit, matches
    from hopnet.course.mistakes import Mistake
    from hopnet.course.personal import generator

    half = Mistake(
        "The inverse states are forgotten",
        "The partition function is a sum over all four visible states, and not just two.",
        id="two-states-of-four",
    )
    gap = Mistake(
        "The energy gap is taken for the weight",
        "Two neurons have the energy −w if they agree and +w if not, so the gap is 2w.",
        id="gap-for-weight",
    )
    awake = Mistake(
        "The negative phase is left out",
        "The gradient is the mean over the data, minus the same mean over the model's own states.",
        id="no-negative-phase",
    )
    a, b = generator("learning tiny").randint(30, 200, 2) / 100
    together, data = np.tanh(a) * np.tanh(b), np.tanh(a - b)
    right = [(1 - together) / 4, np.arctanh(together), data - np.tanh(a)]
    wrong = {
        half: [2 * right[0], *right[1:]],
        gap: [right[0], 2 * right[1], right[2]],
        awake: [*right[:2], data],
    }

    def part(k):
        slips, allowed = {m: v[k] for m, v in wrong.items()}, 0.005 * np.abs(right[k])
        return lambda: matches(answer_7[k], right[k], slips, allowed)

    return credit(
        3,
        Part("(a) The probability of the state", part(0)),
        Part("(b) The weight of the net of two", part(1)),
        Part("(c) The gradient", part(2)),
    )


_test()
### END HIDDEN TESTS

# %% [markdown] id="62fce8"
r"""
## 8. Guess the missing pixels (5 points)

*Lab 12.* A generative model can also complete a picture. A restricted Boltzmann machine at $T = 1$ has the $N \times M$ weights `W`, with a row for each visible neuron. The array `known` is `True` where the state `x` can be trusted. The other entries of `x` must have no effect.

Write `chances`. For each visible neuron, it gives the *exact* probability that this neuron is +1, given all the known ones. For a known neuron, this probability is 0 or 1. At most 8 neurons are unknown, so you can list their states, for example with `itertools.product` (import it first). But there may be 40 visible and 40 hidden neurons, and local fields of 1000 or more. `np.logaddexp(H, -H)` gives $\ln(2 \cosh H)$ without overflow.
"""


# %% nbgrader={"grade": false, "grade_id": "guess-answer", "locked": false, "schema_version": 3, "solution": true}
def chances(W, x, known):
    """For each visible neuron, the probability that it is +1, given the known ones."""
    ### BEGIN SOLUTION
    from itertools import product

    choices = [[value] if sure else [-1, 1] for value, sure in zip(x, known, strict=True)]
    states = np.array(list(product(*choices)))
    logs = np.logaddexp(states @ W, -states @ W).sum(axis=1)
    odds = np.exp(logs - logs.max())
    return odds @ (states > 0) / odds.sum()
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "guess", "locked": true, "points": 5, "schema_version": 3, "solution": false}
# With zero weights, a known neuron tells us nothing about the other.
expect(call(chances, np.zeros((2, 3)), np.array([1, 1]), np.array([True, False])), [1, 0.5])
print("The visible checks pass.")


### BEGIN HIDDEN TESTS
def _test():
    import numpy as np

    from hopnet.course.grading.checks import Part, call, credit, matches
    from hopnet.course.mistakes import INFINITY_OVER_INFINITY, Mistake

    upward = Mistake(
        "The hidden neurons are all taken as +1",
        "Each hidden neuron is summed over both of its states, which gives 2 cosh H, not exp H.",
        id="hidden-not-summed",
    )

    def exact(W, x, known, slip=None):
        unknown = np.flatnonzero(~known)
        rows = np.tile(x, (2 ** len(unknown), 1))
        for bit, i in enumerate(unknown):
            rows[:, i] = 1 - 2 * (np.arange(len(rows)) >> bit & 1)
        H = rows @ W
        score = (H if slip is upward else abs(H) + np.log1p(np.exp(-2 * abs(H)))).sum(axis=1)
        return (1 + np.exp(score - np.logaddexp.reduce(score)) @ rows) / 2

    def holds(*case):
        got = call(chances, *case)
        if np.isnan(np.asarray(got, float)).any():
            return matches(np.nan, 0, {INFINITY_OVER_INFINITY: np.nan})
        return matches(got, exact(*case), {upward: exact(*case, upward)})

    draw = np.random.RandomState(8)

    def each(*shapes):
        cases = [
            (scale * draw.randn(n, m), draw.choice([-1, 1], n), draw.permutation(n) >= unknown)
            for n, m, unknown, scale in shapes
        ]
        return lambda: all(holds(*case) for case in cases)

    return credit(
        5,
        Part("One neuron is unknown", each((2, 1, 1, 1), (4, 4, 1, 0.7), (6, 3, 1, 0.5))),
        Part("Several neurons are unknown", each((5, 5, 2, 0.6), (7, 3, 4, 1), (9, 2, 6, 0.5))),
        Part("All are known, or none", each((6, 2, 0, 1), (3, 4, 3, 1), (1, 1, 1, 1))),
        Part("A large machine", each((40, 40, 8, 0.1), (30, 40, 3, 0.2))),
        Part("Very large local fields", each((8, 5, 3, 400), (12, 9, 6, 900), (40, 40, 4, 9))),
    )


_test()
### END HIDDEN TESTS

# %% [markdown] nbgrader={"grade": false, "grade_id": "phases-question", "locked": true, "schema_version": 3, "solution": false}
r"""
## 9. Two phases (4 points)

*Lab 12.* A Boltzmann machine has no hidden neurons. It is trained by gradient ascent, with exact means.

**(a)** *2 points.* By mistake, the negative phase is left out. How do the weights change as training goes on, and which rule of an earlier lab is that? What becomes of the machine's samples?

**(b)** *2 points.* With both phases, training comes to rest. What must then be equal in the data and in the model? Does it follow that the model has the distribution of the data? Give a proof or a counterexample.

=== BEGIN MARK SCHEME ===

(a) 1: each step adds the same matrix, the data's mean of x_i x_j, so the weights are Hebb's and grow without limit. 1: that is like cooling towards T = 0, so the samples crowd into the few states of lowest energy, which need not be the data.

(b) 1: the mean of x_i x_j, for every pair. 1: no, with a valid counterexample, such as parity: all its pair means are 0, so zero weights are at rest, yet they give half the probability to odd states. Nothing for a bare "no".

=== END MARK SCHEME ===
"""

# %% [markdown] nbgrader={"grade": true, "grade_id": "phases", "locked": false, "points": 4, "schema_version": 3, "solution": true}
r"""
**(a)** Every step adds the same amount, $\eta \langle x_i x_j \rangle_\text{data}$. So the weights are those of Hebb's rule, times a factor that grows for ever. Larger weights act like a lower temperature, so the samples end up in the few states of lowest energy. These may be spurious states.

**(b)** The gradient is zero, so $\langle x_i x_j \rangle$ is the same in the data and in the model, for every pair. The distributions may still differ. In the parity data of four neurons, every pair has the mean 0. Zero weights match that, but give all 16 states the same probability, while the data have only 8 of them.
"""
