# %% [markdown] id="a32abf"
r"""
# Lab report: eights

*Labs 4 and 5. About three hours. 40 points: 23 from tests, and 17 for the figure and the writing.*

Lab 5 spoilt its 8s with scattered specks. A real printer fails in another way: a blocked nozzle leaves a **white band** across the page. You will get seven 8s of your own, measure how well a net fills such a band in, and write it up in five parts: aims, principle, method, results and analysis.

**How to work**

1. Put your student id in the cell below the imports, and run both cells. Your numbers depend on the id, and they are graded against the id on the class list. A classmate's answers will not fit. You need not read the code that draws the numbers, only what it prints.
2. Work downwards. In each answer cell, put your answer in place of `raise NotImplementedError()` or of the words "YOUR ANSWER HERE" (double-click them to edit). You may add cells of your own.
3. Run the check under each answer. **If it fails, that question earns 0.** If it passes, hidden tests decide the points, and each part that is right earns an equal fraction of them. They try only what the question describes.
4. A function must return its result and leave its arguments unchanged. It may use NumPy and your own functions, but **it may call hopnet only where the question says so**. Copy in any lab code that you need: `mine` does not exist here.
5. To finish, choose *Kernel > Restart Kernel and Run All Cells*, save, and hand in this file, renamed to your id, as in `12345.ipynb`. Run All stops at the first error, but grading does not: a question that you skip costs only its own points.

**Conventions**, as in the labs. White is +1 and black is −1. A pattern is 16 rows of 8 pixels, laid end to end in a flat NumPy array, and a table of patterns has one in each row. Everything is counted from 0. A zero field gives +1.
"""

# %% nbgrader={"grade": false, "grade_id": "setup", "locked": true, "schema_version": 3, "solution": false}
import matplotlib.pyplot as plt
import numpy as np

import hopnet as hn
from hopnet import show
from hopnet.course import personal
from hopnet.course.grading.checks import call, expect
from hopnet.course.values import numbers as as_numbers

show.style()

# %% id="342128"
personal.sign("")  # your student id goes between the quotes

# %% [markdown] id="d4db28"
r"""
These are your seven exemplars. Any two of them differ in at least 8 pixels.
"""

# %% nbgrader={"grade": false, "grade_id": "exemplars", "locked": true, "schema_version": 3, "solution": false}
FONTS = [0, 1, 2, 6, 8, 12, 14, 15, 17, 18, 19, 20, 21, 25, 27, 28, 29, 31, 33, 34, 35, 38, 42, 52]
chosen = personal.generator("eights fonts").choice(FONTS, 7, replace=False)
exemplars = hn.datasets.digits().patterns[10 * chosen + 8]
show.patterns(exemplars, [f"exemplar {s}" for s in range(7)])
show.describe("Your seven exemplars: printed 8s, each in a different font.")

# %% [markdown] nbgrader={"grade": false, "grade_id": "aims-question", "locked": true, "schema_version": 3, "solution": false}
r"""
## 1. Aims (2 points)

Read questions 6 and 7, which describe the experiment. Then write three or four sentences. Say what it is meant to find out and what it measures (*1 point*). Predict which of its three methods will do best, and give a reason (*1 point*). A prediction that turns out wrong loses nothing.

=== BEGIN MARK SCHEME ===

1: names the question (restoring a white band as it grows, by three methods) and the measure (wrong pixels left after recall). 1: any prediction with a reason drawn from labs 2, 4 or 5, right or wrong.

=== END MARK SCHEME ===
"""

# %% [markdown] nbgrader={"grade": true, "grade_id": "aims", "locked": false, "points": 2, "schema_version": 3, "solution": true}
r"""
The aim is to find how tall a white band a Hopfield net can fill in, and whether the learning rule or knowing where the band lies matters more. The measure is the mean number of wrong pixels after recall. I expect the projection rule with the good pixels held to do best: it keeps similar patterns apart, and holding stops the band from spoiling the rest.
"""

# %% [markdown] id="08cd12"
r"""
## 2. Principle: margins from distances (3 points)

*On paper.* Three pictures $a$, $b$ and $c$ of $N$ pixels are stored by Hebb's rule, with $\alpha = 1$, a **zero diagonal** and no thresholds. The cell prints $N$, and the numbers of pixels in which $a$ differs from $b$ and from $c$.

Put the net in state $a$. Find the margin $a_i H_i$ of a pixel $i$ at which

**(a)** all three pictures have the same colour;

**(b)** $a$ differs from both $b$ and $c$;

**(c)** $a$ agrees with $b$ and differs from $c$.

Here and in question 3, give a list with one number for each part. Write 0 for a part that you cannot do.
"""

# %% nbgrader={"grade": false, "grade_id": "margins-numbers", "locked": true, "schema_version": 3, "solution": false}
draw = personal.generator("eights margins")
N, d_ab, d_ac = 2 * draw.randint(200, 400), draw.randint(20, 50), draw.randint(50, 90)
print(f"N = {N} pixels.  a and b differ in {d_ab}.  a and c differ in {d_ac}.")

# %% nbgrader={"grade": false, "grade_id": "margins-answer", "locked": false, "schema_version": 3, "solution": true}
# Replace the last line with:  answer_2 = [margin in (a), margin in (b), margin in (c)]
### BEGIN SOLUTION
# Each picture adds its dot product with a, with a minus sign if it differs from a at the pixel.
# Clearing the diagonal takes 1 off for each of the three.
ab, ac = N - 2 * d_ab, N - 2 * d_ac
answer_2 = [N + ab + ac - 3, N - ab - ac - 3, N + ab - ac - 3]
### END SOLUTION

# %% nbgrader={"grade": true, "grade_id": "margins", "locked": true, "points": 3, "schema_version": 3, "solution": false}
assert np.shape(as_numbers(answer_2)) == (3,), "Give a list of three numbers."
print("The form is right. The values are checked after you hand in.")


### BEGIN HIDDEN TESTS
def _test():
    import numpy as np

    from hopnet.course.grading.checks import Part, credit, matches
    from hopnet.course.mistakes import DIAGONAL_LEFT_IN, Mistake
    from hopnet.course.personal import generator

    once = Mistake(
        "A differing pixel takes only 1 off the dot product",
        "It turns a +1 in the sum into a −1, so the dot product drops by 2.",
        id="dot-drops-by-one",
    )
    own = Mistake(
        "The crosstalk keeps its diagonal",
        "The term j = i is missing for every stored pattern, and not only for the one recalled.",
        id="crosstalk-diagonal",
    )
    draw = generator("eights margins")
    size, b, c = 2 * draw.randint(200, 400), draw.randint(20, 50), draw.randint(50, 90)
    agree = np.array([[1, 1, 1], [1, -1, -1], [1, 1, -1]])
    right = agree @ [size, size - 2 * b, size - 2 * c] - 3
    wrong = {
        DIAGONAL_LEFT_IN: right + 3,
        own: right + 2,
        once: agree @ [size, size - b, size - c] - 3,
    }

    def part(k):
        return lambda: matches(answer_2[k], right[k], {m: v[k] for m, v in wrong.items()})

    return credit(
        3,
        Part("(a) The margin where all three agree", part(0)),
        Part("(b) The margin where a differs from both", part(1)),
        Part("(c) The margin where a differs from c alone", part(2)),
    )


_test()
### END HIDDEN TESTS

# %% [markdown] id="533d16"
r"""
## 3. Principle: Gram-Schmidt from distances (3 points)

*On paper, with a calculator.* Two pictures $a$ and $b$ and a cue $x$ have $N$ pixels each. The cell prints how far apart they are. (These are new pictures, not those of question 2.) Gram-Schmidt turns $a$ and then $b$ into the unit vectors $u_0$ and $u_1$. Find

**(a)** $u_0 \cdot b$;

**(b)** the length of what remains of $b$ when its projection on $u_0$ is taken away;

**(c)** $u_1 \cdot x$.

Give four significant figures, and do not round on the way. An answer within 0.5% counts. You need no pixel's value: write everything in terms of dot products.
"""

# %% nbgrader={"grade": false, "grade_id": "shadows-numbers", "locked": true, "schema_version": 3, "solution": false}
draw = personal.generator("eights shadows")
pixels, to_b = draw.randint(150, 1500), draw.randint(3, 20)
to_a = draw.randint(25, 60)
apart = to_a + to_b - 2 * draw.randint(0, 3)
print(f"N = {pixels} pixels.  a and b differ in {apart}.")
print(f"x differs from a in {to_a} pixels, and from b in {to_b}.")

# %% nbgrader={"grade": false, "grade_id": "shadows-answer", "locked": false, "schema_version": 3, "solution": true}
# Replace the last line with:  answer_3 = [number in (a), length in (b), number in (c)]
### BEGIN SOLUTION
ab, ax, bx = pixels - 2 * apart, pixels - 2 * to_a, pixels - 2 * to_b
along = ab / np.sqrt(pixels)
length = np.sqrt(pixels - along**2)
answer_3 = [along, length, (bx - along * ax / np.sqrt(pixels)) / length]
### END SOLUTION

# %% nbgrader={"grade": true, "grade_id": "shadows", "locked": true, "points": 3, "schema_version": 3, "solution": false}
assert np.shape(as_numbers(answer_3)) == (3,), "Give a list of three numbers."
print("The form is right. The values are checked after you hand in.")


### BEGIN HIDDEN TESTS
def _test():
    from hopnet.course.grading.checks import Part, credit, matches
    from hopnet.course.mistakes import Mistake
    from hopnet.course.personal import generator

    unscaled = Mistake(
        "A vector is not scaled to length 1",
        "Gram-Schmidt divides each vector by its length. A pattern of N pixels has length √N.",
        id="vector-unscaled",
    )
    squared = Mistake(
        "A length is left squared",
        "The dot product of a vector with itself is the square of its length.",
        id="length-squared",
    )
    draw = generator("eights shadows")
    n, near = draw.randint(150, 1500), draw.randint(3, 20)
    far = draw.randint(25, 60)
    d = far + near - 2 * draw.randint(0, 3)
    rest = (4 * d * (n - d) / n) ** 0.5
    along = n - 2 * near - (n - 2 * d) * (n - 2 * far) / n
    right = [(n - 2 * d) / n**0.5, rest, along / rest]
    wrong = {
        unscaled: [n - 2 * d, rest, along],
        squared: [(n - 2 * d) / n, rest**2, along / rest**2],
    }

    def part(k):
        slips = {m: v[k] for m, v in wrong.items()}
        return lambda: matches(answer_3[k], right[k], slips, 0.005 * abs(right[k]))

    return credit(
        3,
        Part("(a) The component of b along the first unit vector", part(0)),
        Part("(b) The length of what remains of b", part(1)),
        Part("(c) The component of the cue along the second", part(2)),
    )


_test()
### END HIDDEN TESTS

# %% [markdown] id="4247f0"
r"""
## 4. Principle: one more font (5 points)

Hebb's rule can add a pattern without knowing the earlier ones. So can the projection rule. Let $\Pi = \sum_k u_k u_k^\top$ be the projector onto the span of the patterns so far, **with its diagonal kept**. With no patterns yet, it is all zeros.

Write `add_pattern`. From $\Pi$ and a new pattern $x$ alone, it returns the projector onto the span of the old patterns and $x$, again with its diagonal kept. Think what one more round of Gram-Schmidt would do, and what $\Pi x$ is. As in lab 4, a remainder of length $10^{-9}$ or less counts as nothing: $x$ is then in the span already. The patterns may have any number of pixels.
"""


# %% nbgrader={"grade": false, "grade_id": "grow-answer", "locked": false, "schema_version": 3, "solution": true}
def add_pattern(Pi, x):
    """The projection matrix for the old patterns and x together."""
    ### BEGIN SOLUTION
    rest = x - Pi @ x
    length = np.linalg.norm(rest)
    return Pi + np.outer(rest, rest) / length**2 if length > 1e-9 else Pi.copy()
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "grow", "locked": true, "points": 5, "schema_version": 3, "solution": false}
halves = np.full((2, 2), 0.5)  # the projection onto (1, 1)
expect(call(add_pattern, np.zeros((2, 2)), np.array([1, 1])), halves)
expect(call(add_pattern, halves, np.array([1, -1])), np.eye(2))
print("The visible checks pass.")


### BEGIN HIDDEN TESTS
def _test():
    import numpy as np

    import hopnet as hn
    from hopnet.course.grading.checks import Part, call, credit, matches, name_mistake
    from hopnet.course.mistakes import Mistake

    whole = Mistake(
        "The projection is not taken away",
        "Only the part of the new pattern that lies outside the old span may be added.",
        id="shadow-kept",
    )
    unscaled = Mistake(
        "The remainder is not scaled to length 1",
        "The remainder is shorter than the pattern, so it must be divided by its own length.",
        id="remainder-unscaled",
    )
    nothing_new = Mistake(
        "A pattern in the span changes the projection",
        "Its remainder is zero, or rounding error. Scaled up, that is nan or a false direction.",
        id="span-changed",
    )
    eights = hn.datasets.eights().patterns
    coins = np.random.RandomState(0).choice([-1, 1], (4, 10))
    wide = np.random.RandomState(0).choice([-1, 1], (3, 150))
    close = np.random.RandomState(150).choice([-1, 1], (30, 30))  # its remainder is under 0.001

    def onto(patterns):
        return np.linalg.pinv(patterns, 1e-10) @ patterns

    def new(patterns):
        Pi, x = onto(patterns[:-1]), patterns[-1]
        rest = x - Pi @ x
        wrong = {
            whole: Pi + np.outer(x, x) / len(x),
            unscaled: Pi + np.outer(rest, rest) / len(x),
        }
        return lambda: matches(call(add_pattern, Pi, x), onto(patterns), wrong)

    def old(patterns, x):
        def part():
            kept = matches(call(add_pattern, onto(patterns), x), onto(patterns))
            if not kept and new(patterns)():
                name_mistake(nothing_new)
            return kept

        return part

    return credit(
        5,
        Part("A second pattern, much like the first", new(eights[:2])),
        Part(
            "A new pattern that lies close to the old span", lambda: new(eights)() and new(close)()
        ),
        Part("Patterns with another number of pixels", lambda: new(coins)() and new(wide)()),
        Part("A pattern that is stored already", old(eights, eights[3])),
        Part("A pattern that is in the span, though it was never stored", old(coins, -coins[0])),
    )


_test()
### END HIDDEN TESTS

# %% [markdown] id="20f215"
r"""
## 5. Method: a white band (3 points)

Write `wipe`. It returns a copy of the flat pattern `x` in which `height` whole rows of the picture are white, from row `top` downwards. The band always fits in the picture, and its height may be 0.
"""


# %% nbgrader={"grade": false, "grade_id": "band-answer", "locked": false, "schema_version": 3, "solution": true}
def wipe(x, top, height):
    """A flat copy of x with the rows top, ..., top + height - 1 made white."""
    ### BEGIN SOLUTION
    cue = x.copy()
    cue[8 * top : 8 * (top + height)] = 1
    return cue
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "band", "locked": true, "points": 3, "schema_version": 3, "solution": false}
black = np.full(128, -1)
assert np.shape(call(wipe, black, 0, 2)) == (128,), "Return a flat pattern of 128 pixels."
assert np.sum(call(wipe, black, 0, 2) != black) == 16, "Two rows are 16 pixels."
print("The visible checks pass.")


### BEGIN HIDDEN TESTS
def _test():
    import numpy as np

    import hopnet as hn
    from hopnet.course.grading.checks import Part, call, credit, matches
    from hopnet.course.mistakes import ZERO_ONE, Mistake

    bottom = Mistake(
        "The height is taken for the last row",
        "The band starts at the row top, and is height rows tall wherever it starts.",
        id="height-as-bottom",
    )
    inverted = Mistake(
        "The band is flipped and not wiped",
        "Missing ink makes black pixels white. Those that were white stay white.",
        id="band-flipped",
    )
    row = np.arange(128) // 8

    def fits(x, top, height):
        band = (top <= row) & (row < top + height)
        wrong = {
            ZERO_ONE: np.where(band, 0, x),
            inverted: np.where(band, -x, x),
            bottom: np.where((top <= row) & (row < height), 1, x),
        }
        return matches(call(wipe, x, top, height), np.where(band, 1, x), wrong)

    def holds(top, height):
        eight = hn.datasets.eights().patterns[0]
        return fits(eight, top, height) and fits(-eight, top, height)

    return credit(
        3,
        Part("A band at the top", lambda: holds(0, 3) and holds(0, 16)),
        Part("A band in the middle", lambda: holds(5, 7) and holds(2, 1)),
        Part(
            "A band at the bottom, and one of height 0",
            lambda: holds(15, 1) and holds(9, 7) and holds(4, 0),
        ),
    )


_test()
### END HIDDEN TESTS

# %% [markdown] id="362f99"
r"""
Look at your bands before you go on. They should lie at the top, in the middle and at the bottom.
"""

# %% id="557a3a"
show.patterns([wipe(exemplars[0], top, 4) for top in (0, 6, 12)], ["top", "middle", "bottom"])
show.describe("One 8 three times, with a white band at its top, its middle and its bottom.")

# %% [markdown] id="602330"
r"""
## 6. Method: count the damage (6 points)

Write `wrong_pixels`. **It may call hopnet**, and your `wipe`. It gets an `hn.Network`, a table of patterns, and an even `height` from 2 to 14.

1. Make three cues from each pattern: with the band at `top = 0`, at `top = (16 - height) // 2` and at `top = 16 - height`.
2. Run the net from each cue, in cyclic order. If `hold` is false, every pixel is free: `net.run(cue, "cyclic").state`. If it is true, the net is told where the band is, and every pixel **outside** the band is held: add `held=` with a list of those pixels' numbers.
3. Count the pixels of the whole picture in which the final state differs from the pattern that the cue was made from.

Return the **mean** of that count over all the cues.

If you skip question 5 or 6, the later answers may still call its function. They will not run in your notebook, but grading puts a right function in the place of the skipped one.
"""


# %% nbgrader={"grade": false, "grade_id": "damage-answer", "locked": false, "schema_version": 3, "solution": true}
def wrong_pixels(net, patterns, height, hold):
    """The mean number of wrong pixels after recall, over three bands in each pattern."""
    ### BEGIN SOLUTION
    counts = []
    for top in 0, (16 - height) // 2, 16 - height:
        cues = np.array([wipe(pattern, top, height) for pattern in patterns])
        held = [i for i in range(128) if hold and not top <= i // 8 < top + height]
        counts.append(np.sum(net.run(cues, "cyclic", held=held).state != patterns, axis=1))
    return np.mean(counts)
    ### END SOLUTION


# %% nbgrader={"grade": true, "grade_id": "damage", "locked": true, "points": 6, "schema_version": 3, "solution": false}
seven = hn.datasets.eights().patterns  # those of lab 5
expect(call(wrong_pixels, hn.projection(seven), seven, 8, False, banned=()), 229 / 21)
print("The visible checks pass.")


### BEGIN HIDDEN TESTS
def _test():
    import numpy as np

    import hopnet as hn
    from hopnet.course.grading.checks import Part, call, credit, matches
    from hopnet.course.mistakes import NOTHING_HELD, Mistake

    band_held = Mistake(
        "The band is held",
        "Hold the pixels that can be trusted. Those in the band are the ones to be filled in.",
        id="band-held",
    )
    row = np.arange(128) // 8

    def measure(net, patterns, height, holds):
        wrong = 0
        for top in 0, 8 - height // 2, 16 - height:
            band = (top <= row) & (row < top + height)
            held = {"none": [], "rest": np.flatnonzero(~band), "band": np.flatnonzero(band)}[holds]
            ends = net.run(np.where(band, 1, patterns), "cyclic", held=held).state
            wrong += np.sum(ends != patterns)
        return wrong / (3 * len(patterns))

    def case(rule, count, height, hold):
        patterns = hn.datasets.eights().patterns[np.arange(count) % 7]
        net = rule(patterns)
        right = measure(net, patterns, height, "rest" if hold else "none")
        slips = {NOTHING_HELD: "none", band_held: "band"} if hold else {}
        wrong = {slip: measure(net, patterns, height, holds) for slip, holds in slips.items()}
        return lambda: matches(
            call(wrong_pixels, net, patterns, height, hold, banned=()), right, wrong
        )

    def contrary(patterns):
        """A net that gets every free pixel of the first pattern wrong."""
        return hn.Network(np.zeros((128, 128)), patterns[0])

    def each(*cases):
        return lambda: all(case(*details)() for details in cases)

    return credit(
        6,
        Part(
            "Every pixel is free",
            each((hn.projection, 5, 10, False), (hn.projection, 7, 14, False)),
        ),
        Part(
            "The pixels outside the band are held",
            each((hn.projection, 7, 12, True), (hn.projection, 6, 14, True)),
        ),
        Part(
            "Held pixels in a net that gets much wrong",
            each((hn.hebb, 3, 6, True), (hn.hebb, 9, 2, True), (contrary, 2, 4, True)),
        ),
    )


_test()
### END HIDDEN TESTS

# %% [markdown] id="98035b"
r"""
## 7. Results: the table (3 points)

Store **your own** `exemplars`, and measure `wrong_pixels` on them for bands of height 2, 4, 6, 8, 10 and 12. You may call hopnet. Put the means in `results`, a table with a column for each height and these three rows. Do not round them.

| Row | Net | `hold` |
|:-:|:--|:--|
| 0 | `hn.hebb(exemplars)` | `False` |
| 1 | `hn.projection(exemplars)` | `False` |
| 2 | `hn.projection(exemplars)` | `True` |
"""

# %% nbgrader={"grade": false, "grade_id": "table-answer", "locked": false, "schema_version": 3, "solution": true}
heights = [2, 4, 6, 8, 10, 12]
# Replace the last line with code that makes `results`.
### BEGIN SOLUTION
hebb, projection = hn.hebb(exemplars), hn.projection(exemplars)
results = [
    [wrong_pixels(net, exemplars, height, hold) for height in heights]
    for net, hold in [(hebb, False), (projection, False), (projection, True)]
]
### END SOLUTION

# %% nbgrader={"grade": true, "grade_id": "table", "locked": true, "points": 3, "schema_version": 3, "solution": false}
assert np.shape(as_numbers(results)) == (3, 6), "Give a table of numbers, 3 rows by 6 columns."
print(as_numbers(results).round(1))
print("The form is right. The values are checked after you hand in.")


### BEGIN HIDDEN TESTS
def _test():
    import numpy as np

    import hopnet as hn
    from hopnet.course.grading.checks import Part, credit, matches
    from hopnet.course.mistakes import NOTHING_HELD
    from hopnet.course.personal import generator

    fonts = [0, 1, 2, 6, 8, 12, 14, 15, 17, 18, 19, 20, 21, 25, 27, 28, 29, 31, 33, 34, 35, 38, 42]
    picked = generator("eights fonts").choice([*fonts, 52], 7, replace=False)
    own, row = hn.datasets.digits().patterns[10 * picked + 8], np.arange(128) // 8

    def measure(net, hold):
        wrong = np.zeros(6)
        for k, height in enumerate(range(2, 13, 2)):
            for top in 0, 8 - height // 2, 16 - height:
                band = (top <= row) & (row < top + height)
                held = np.flatnonzero(~band) if hold else []
                ends = net.run(np.where(band, 1, own), "cyclic", held=held).state
                wrong[k] += np.sum(ends != own)
        return wrong / 21

    net, table = hn.projection(own), np.array(results, float)
    free = measure(net, False)
    return credit(
        3,
        Part(
            "Row 0: Hebb's rule",
            lambda: matches(table[0], measure(hn.hebb(own), False), tolerance=0.006),
        ),
        Part("Row 1: the projection rule", lambda: matches(table[1], free, tolerance=0.006)),
        Part(
            "Row 2: the projection rule, with held pixels",
            lambda: matches(table[2], measure(net, True), {NOTHING_HELD: free}, 0.006),
        ),
    )


_test()
### END HIDDEN TESTS

# %% [markdown] nbgrader={"grade": false, "grade_id": "figure-question", "locked": true, "schema_version": 3, "solution": false}
r"""
## 8. Results: the figure (3 points)

Plot the three rows of your table against the height of the band, in one matplotlib figure (*1 point*). Add a fourth curve for doing nothing: the mean number of wrong pixels in the cues themselves, before any run (*1 point*). Label both axes, with units, and add a legend (*1 point*).

=== BEGIN MARK SCHEME ===

1: three curves that match the student's own table, with the heights 2 to 12 on the horizontal axis. 1: a baseline measured on the cues, close to a straight line from about 10 to about 57. It is not 8 × height, since white pixels stay right. 1: both axes labelled with units, and a legend.

=== END MARK SCHEME ===
"""

# %% nbgrader={"grade": true, "grade_id": "figure", "locked": false, "points": 3, "schema_version": 3, "solution": true}
### BEGIN SOLUTION
untouched = [
    np.mean([np.sum(wipe(x, top, h) != x) for x in exemplars for top in (0, 8 - h // 2, 16 - h)])
    for h in heights
]
labels = ["Hebb, free", "projection, free", "projection, held", "the cue itself"]
plt.figure()
for curve, label, style in zip(
    [*results, untouched], labels, ["o-", "s-", "^-", "k--"], strict=True
):
    plt.plot(heights, curve, style, label=label)
plt.xlabel("height of the band (rows)")
plt.ylabel("wrong pixels (mean of 21 cues)")
plt.legend()
show.describe("Wrong pixels against the height of the band, for three methods and the cue itself.")
### END SOLUTION

# %% [markdown] nbgrader={"grade": false, "grade_id": "methods-question", "locked": true, "schema_version": 3, "solution": false}
r"""
## 9. Analysis: the three methods (7 points)

Write a short paragraph for each part, and quote numbers from **your** table.

**(a)** *2 points.* Describe Hebb's curve for bands of up to 8 rows, and explain its shape. Question 2 may help.

**(b)** *3 points.* Compare the projection rule with and without holding. Give two different reasons why holding can help.

**(c)** *2 points.* Was your prediction right? Name one thing about this experiment that limits what you can conclude, and say how you would mend it.

=== BEGIN MARK SCHEME ===

The numbers differ from student to student: compare them with the table printed under question 7. At 12 rows any of the curves may shoot up, as runs end near the negative of an 8.

(a) 1: level or nearly so, and well above zero even for a thin band, with a number. 1: crosstalk between such similar patterns outvotes the signal, so the exemplars are not stable and the cues end in the same blend. The error is the distance to that blend. A few students have more than one blend, and a curve that drifts by a few pixels.

(b) 1: a comparison with the student's own numbers; holding leaves fewer wrong pixels at the middle heights. 1: a reason why holding helps. 1: a second reason. Any of these will do. Held pixels cannot become wrong, so errors are confined to the band. Held pixels keep supplying true evidence, where free ones are changed to fit the band and drag the state to another font or a blend. The method is given more information, namely where the band is.

(c) 1: goes back to the prediction. 1: a real limit with a remedy, such as seven fonts, three positions, one update order that always starts at the top, no unseen font, or no error bars.

=== END MARK SCHEME ===
"""

# %% [markdown] nbgrader={"grade": true, "grade_id": "methods", "locked": false, "points": 7, "schema_version": 3, "solution": true}
r"""
*A model answer. A student's must also quote their own numbers.*

**(a)** Hebb's curve is level, and well above zero even for the thinnest band. The 8s overlap so much that a pixel at which one exemplar differs from the others has a negative margin, as in question 2(b). So the cues end in the same blend, and the curve shows only how far that blend is from the exemplars.

**(b)** Both projection curves start at or near zero, but the free one rises sooner. Held pixels cannot go wrong, so errors stay inside the band. They also keep pulling towards the right font, whereas free pixels may be changed to suit the white band before it is filled in.

**(c)** The prediction held. But every run updates the top rows first, which may favour bands at the bottom. I would repeat the runs in many random orders, and add error bars.
"""

# %% [markdown] id="d6adbb"
r"""
## 10. Analysis: recalled, yet refused (5 points)

Lab 5's recogniser recalls a picture with `newhop`, and then decides whether to accept it. The cell gives it two spoilt copies of each of your exemplars. One has a white band of four rows in the middle. The other has just as many wrong pixels, but scattered at random.
"""

# %% nbgrader={"grade": false, "grade_id": "refusal-numbers", "locked": true, "schema_version": 3, "solution": false}
draw = personal.generator("eights specks")
banded = np.where(np.isin(np.arange(128) // 8, [6, 7, 8, 9]), 1, exemplars)
speckled = exemplars * np.array([draw.permutation(flips) for flips in banded * exemplars])
recognizer = hn.Recognizer(exemplars, ["8"] * 7)
print(f"wrong pixels in a cue, on average: {np.sum(banded != exemplars) / 7:.1f}")
for kind, spoilt in ("banded", banded), ("speckled", speckled):
    reading = recognizer.read(spoilt)
    exact, accepted = np.all(reading.recalled == exemplars, axis=1), reading.label == "8"
    print(f"{kind:8}  recalled exactly: {exact.sum()} of 7   accepted: {accepted.sum()} of 7")

# %% [markdown] nbgrader={"grade": false, "grade_id": "refusal-question", "locked": true, "schema_version": 3, "solution": false}
r"""
**(a)** *2 points.* Use lab 5's rule for saying no to explain why the two kinds of cue fare so differently.

**(b)** *2 points.* A classmate suggests: "Missing ink is the printer's fault. So when you apply the rule, ignore every pixel that recall turned from white to black." What would that do to the false rejections, and to the false acceptances? Name a picture that would now be wrongly accepted.

**(c)** *1 point.* Suggest a better change to the rule, which uses what is special about a band.

=== BEGIN MARK SCHEME ===

(a) 1: the rule accepts only if the n changed pixels form at most n/2 adjacent pairs; the count is about the same for both kinds, so the 30% limit is not the cause. 1: the pixels restored in a band touch each other like a stroke, while specks seldom touch.

(b) 1: false rejections fall, and false acceptances rise. 1: a picture that is an 8 with ink missing, such as 3, 6, 9 or 0. Accept a blank page too.

(c) 1: anything that singles out bands, such as ignoring changes only in a few consecutive rows that are white from edge to edge. Nothing for just raising a limit.

=== END MARK SCHEME ===
"""

# %% [markdown] nbgrader={"grade": true, "grade_id": "refusal", "locked": false, "points": 5, "schema_version": 3, "solution": true}
r"""
**(a)** Recall changes about as many pixels in both kinds, well under the limit of 30%. But the rule also allows only $n/2$ adjacent pairs among $n$ changed pixels. Specks seldom touch. The ink restored in a band is one solid patch, and looks just like the stroke that another digit lacks.

**(b)** Banded 8s would pass, so false rejections would fall. But a 3 is nearly an 8 with its left strokes missing, so it would pass too, and false acceptances would rise.

**(c)** Ignore changes only in rows that are white from edge to edge, and only for a few rows. A 3 has ink in every row, so it would be judged as before.
"""
