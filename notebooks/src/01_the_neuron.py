# %% [markdown] id="15cc65"
r"""
# Lab 1. The neuron

*About 80 minutes.* In lab 0, 128 neurons worked together to repair a picture. Here we take one of them out and ask what it can do alone. It draws a single straight line, and everything cleverer comes from joining neurons together.

By the end you will be able to

- work out a neuron's local field and output, by hand and in code;
- read its weights and threshold as a decision line, and design logic gates with it;
- tell five activation functions apart, and prove that a network needs one;
- show where one neuron fails, and repair that with two layers;
- write a recurrent net as a matrix, and see it as a system that moves in time.
"""

# %% id="2a019c"
from collections.abc import Callable
from itertools import product

import matplotlib.pyplot as plt
import numpy as np

import hopnet as hn
from hopnet import show
from hopnet.course import MyWork, check, diagram, hint, solution, summary

show.style()
mine = MyWork(1)

# %% [markdown] id="b9c41e"
r"""
## A weighted vote

Shall you go for a walk? Three things matter, and each is either true (+1) or false (−1). They do not count equally, so each has a **weight**. As everywhere in this course, we count from 0.

| $j$ | Input | Weight $w_j$ | Today, $x_j$ | Vote $w_j x_j$ |
|:-:|:--|:-:|:-:|:-:|
| 0 | The sun is out | 4 | +1 | 4 |
| 1 | A friend is free | 2 | −1 | −2 |
| 2 | An essay is due | −3 | −1 | 3 |

The essay has a negative weight: having one counts against the walk, and having none counts for it. Your sofa is comfortable, so you go only if the votes add up to at least 3. That is your **threshold**.
"""

# %% id="dbd096"
weights, threshold = np.array([4, 2, -3]), 3
today = np.array([1, -1, -1])
print("weighted sum:       ", weights @ today)
print("minus the threshold:", weights @ today - threshold)

# %% [markdown] id="de2cd4"
r"""
The votes add up to 5, which is 2 above the threshold. So you go.

That is all that a model **neuron** does. Here it is as a diagram, to be read from left to right.
"""

# %% id="d48ed7"
diagram("neuron")

# %% [markdown] id="372aae"
r"""
Its inputs $x_j$ are the outputs of other neurons. It adds them up with weights $w_j$ and subtracts its threshold $\theta$. The result is its **local field**, or just its *field*,

$$H = \sum_j w_j x_j - \theta ,$$

and its *output* is the sign of the field:

$$y = \operatorname{sgn}(H) = \begin{cases} +1 & \text{if } H \ge 0, \\ -1 & \text{if } H < 0. \end{cases}$$

A neuron whose output is +1 is said to **fire**. A field of exactly zero is a *tie*, and *a tie gives +1*. With whole-number weights ties are common, so this detail matters.

The model comes from biology. A nerve cell collects signals through **synapses**, of which some excite it (positive weights) and some inhibit it (negative weights), and it sends a pulse of its own when the total is high enough. Warren McCulloch and Walter Pitts turned that into mathematics in 1943, and a threshold unit like ours is still called a **McCulloch-Pitts neuron**. It leaves out nearly everything about a real cell, and that simplicity makes it useful.

> **Books differ.** "Local field" comes from physics, as lab 3 explains. Books on machine learning say *net input* or *activation*, and add a **bias** $b = -\theta$ where we subtract a threshold. Some books also say "input field" and "output field" for two *sets of neurons*, which have nothing to do with $H$. We meet those in lab 2, and call them input neurons and output neurons.

### Exercise 1.1: A field by hand

Tomorrow it rains, your friend is free and an essay is due: $x = (-1, +1, +1)$. With the same weights and threshold, what is the *field*?
"""

# %% exercise="1.1"

# %% [markdown] id="f7d379"
r"""
### Exercise 1.2: Fire

Write `fire`, which gives the output of one neuron with any number of inputs. The inputs are usually −1 or +1, but it should work for any numbers.
"""

# %% exercise="1.2"

# %% [markdown] id="2725f9"
r"""
Three inputs allow only eight kinds of day. `hn.all_states(3)` lists them, one in each row, so we can see the neuron's whole behaviour. Such a list is a **truth table**.
"""

# %% id="fd524b"
for day in hn.all_states(3):
    print(day, "walk" if mine.fire(weights, threshold, day) == 1 else "stay in")

# %% [markdown] id="123db6"
r"""
In words: you walk if it is sunny, unless you have an essay and no free friend. Nobody wrote that rule down. It lies in four numbers. The last row is a tie, $4 + 2 - 3 - 3 = 0$, and so it is a walk.

## The decision line

With two inputs we can draw everything. Each input $(x_0, x_1)$ is a point in a plane, and the four that are made of −1 and +1 are the corners of a square. The neuron splits the plane into a region where it says +1 and a region where it says −1.
"""

# %% exercise="1.a"

# %% [markdown] id="3f8428"
r"""
Find out. Once your `fire` has passed its check, it shades the plane below: light where it says +1, and dark where it says −1. The table gives the field and the output at each corner.

- Move the threshold alone. Then move one weight at a time, and watch the arrow.
- Set all three sliders to 1, and then all three to 2. What changes in the table, and what stays?
"""

# %% id="5cd00b"
show.neuron(mine.fire)

# %% [markdown] id="ce81cb"
r"""
Whatever you do, the boundary is straight (unless both weights are 0, and there is none). The output changes where the field is zero, and

$$w_0 x_0 + w_1 x_1 = \theta$$

is the equation of a line: the **decision line**. We can read off how it lies.

- *The weights set its direction.* Take two points $x$ and $x'$ on the line. Then $w \cdot x = \theta = w \cdot x'$, so $w \cdot (x - x') = 0$: the vector $w$ is at right angles to the line. A step along $w$ raises the field, so $w$ points to the +1 side.
- *The threshold sets its place.* Walk a distance $s$ from the origin in the direction of $w$, and the weighted sum is $s\,|w|$, where $|w|$ is the length of $w$. You meet the line at $s = \theta / |w|$, which is behind you if $\theta$ is negative.
- *The scale does not matter.* Multiply the weights and the threshold by the same positive number, and no field changes sign. This will be useful in lab 4.

With three inputs the boundary is a plane, and with more it is called a **hyperplane**. It never bends.

Now we can design a **logic gate**, a neuron that computes a given rule of logic. Read +1 as true and −1 as false. AND must fire only at the corner (+1, +1). With both weights 1, the weighted sums at the corners are −2, 0, 0 and 2, so a threshold of 1 cuts off just that corner. That is where the sliders began.
"""

# %% id="881a6a"
corners = hn.all_states(2)
for x in corners:
    print(x, "->", mine.fire(np.array([1, 1]), 1, x))

# %% [markdown] id="22fbb8"
r"""
### Exercise 1.3: Design an OR

OR fires when at least one of its two inputs is +1. Find a neuron that does so, and give it as a list of three numbers, `[w0, w1, threshold]`. In that form our AND is `[1, 1, 1]`. Any design that works will pass, and the sliders may help.
"""

# %% exercise="1.3"

# %% [markdown] id="650cdf"
r"""
## Activation functions

Taking the sign is one way to turn a field into an output. In general $y = f(H)$, and $f$ is the neuron's **activation function**. You will meet five.

| Name | $f(H)$ | Outputs | Where it turns up |
|:--|:--|:--|:--|
| sign | $+1$ if $H \ge 0$, else $-1$ | −1 or +1 | Most of this course |
| step | $1$ if $H \ge 0$, else $0$ | 0 or 1 | Books whose neurons are 0 or 1 |
| saturating linear | $gH$, held between $-1$ and $+1$ | −1 to +1 | `newhop`, in lab 5 |
| sigmoid | $1 / (1 + e^{-gH})$ | 0 to 1 | The chance of firing, in lab 7 |
| tanh | $\tanh(gH)$ | −1 to +1 | Continuous networks, in lab 8 |

The last three have a **gain** $g > 0$, which sets how steeply they rise. Here are all five in code, and then in a picture.
"""


# %% id="9cbf96"
def sign(h):
    return np.where(h >= 0, 1, -1)


def step(h):
    return np.where(h >= 0, 1, 0)


def saturating_linear(h, gain):
    return np.clip(gain * h, -1, 1)


def sigmoid(h, gain):
    return 1 / (1 + np.exp(-gain * h))


def tanh(h, gain):
    return np.tanh(gain * h)


# %% id="d5f604"
h = np.linspace(-4, 4, 801)
fig, axes = plt.subplots(1, 5, figsize=(12, 2.5), sharey=True)
names = ["sign", "step", "saturating linear", "sigmoid", "tanh"]
for ax, name, f in zip(axes, names, [sign, step, saturating_linear, sigmoid, tanh], strict=True):
    if f in (sign, step):
        ax.plot(h, f(h), "k")
    else:
        for gain, dashes in [(0.5, ":"), (1, "--"), (8, "-")]:
            ax.plot(h, f(h, gain), dashes, label=f"gain {gain}")
    ax.set(title=name, xlabel="field $H$", xticks=[-4, 0, 4])
axes[0].set(ylabel="output $f(H)$", yticks=[-1, 0, 1])
axes[3].legend(loc="lower center")
show.describe(
    "Five activation functions. Sign and step jump at zero. The other three rise smoothly or "
    "along a ramp, and more steeply at a higher gain."
)

# %% [markdown] id="9eda42"
r"""
All five **saturate**: however strong the field, the output stays within limits, as a real cell's rate of firing does. And as the gain grows, the three ramps sharpen into the two jumps. Except at a tie, where tanh gives 0, a sign neuron is a tanh neuron with very high gain.

The two that run from 0 to 1 are only rescaled copies of two that run from −1 to +1. Doubling and subtracting 1 turns step into sign, and a sigmoid into a tanh of half the gain:

$$\frac{2}{1 + e^{-2H}} - 1 = \frac{1 - e^{-2H}}{1 + e^{-2H}} = \frac{e^{H} - e^{-H}}{e^{H} + e^{-H}} = \tanh H .$$
"""

# %% id="a82eba"
print(np.array_equal(2 * step(h) - 1, sign(h)))
print(np.allclose(2 * sigmoid(h, gain=2) - 1, tanh(h, gain=1)))

# %% [markdown] id="3ec75c"
r"""
So a book that uses 0 and 1 describes the same neurons as we do. But its weights and thresholds are different numbers, so never mix the two conventions in one calculation.

## Why the non-linearity matters

None of the five graphs is a straight line: they are **non-linear**. That makes the mathematics harder, so why not leave $f$ out, and let the field itself be the output? To see what we would lose, we need more than one neuron.

A **layer** is a set of neurons that all listen to the same inputs. Write $w_{ij}$ for the weight *to* neuron $i$ *from* input $j$. Then row $i$ of the matrix $W$ holds neuron $i$'s weights, and one formula covers the whole layer:

$$y_i = f\Big(\sum_j w_{ij} x_j - \theta_i\Big), \qquad \text{or} \qquad y = f(Wx - \theta),$$

where $f$ acts on each entry by itself.

### Exercise 1.5: A layer

Write `layer`. In Python a function can be handed over like any other value, so the activation function is one of the arguments: `layer(weights, thresholds, x, sign)` is a layer of sign neurons. (The label `Callable` just means "a function".)
"""

# %% exercise="1.5"

# %% [markdown] id="84b200"
r"""
One layer's outputs can be the next layer's inputs. Here is a stack of three layers, each of two neurons, with weights picked for no special purpose. `through` sends an input through a list of layers.
"""

# %% id="27371b"
stack = [  # (weights, thresholds) for each layer
    (np.array([[1.0, 0.5], [-0.5, 1.0]]), np.array([0.5, 0.0])),
    (np.array([[1.0, -1.0], [0.5, 1.0]]), np.array([0.0, -0.5])),
    (np.array([[1.0, 1.0], [0.5, 1.5]]), np.array([-0.5, 0.5])),
]


def through(layers, x, f):
    for weights, thresholds in layers:
        x = np.array(mine.layer(weights, thresholds, x, f))
    return x


def linear(h):
    return h


# %% exercise="1.b"

# %% [markdown] id="43d9c6"
r"""
Here is the experiment, with tanh neurons beside it for comparison. You need not study the drawing code.
"""

# %% id="160e7b"
ticks, along = np.linspace(-1.5, 1.5, 9), np.linspace(-1.5, 1.5, 40)
rows = np.array([[(a, b) for a in along] for b in ticks])  # nine horizontal lines of points
views = [("the inputs", [], linear, "x"), ("3 linear layers", stack, linear, "y")]
views += [("3 tanh layers", stack, np.tanh, "y")]

fig, axes = plt.subplots(1, 3, figsize=(12, 3), gridspec_kw={"wspace": 0.3})
for ax, (title, layers, f, name) in zip(axes, views, strict=True):
    for line in rows:
        ax.plot(*np.transpose([through(layers, x, f) for x in line]), "C0")
        ax.plot(*np.transpose([through(layers, x[::-1], f) for x in line]), "C1")
    ax.set(title=title, xlabel=f"${name}_0$", ylabel=f"${name}_1$")
    ax.locator_params(nbins=4)
show.describe(
    "A square grid of inputs. After three linear layers it is slanted but straight. After "
    "three tanh layers it is bent."
)

# %% [markdown] id="b1b4f0"
r"""
After three linear layers the grid is slanted, but its lines are still straight, parallel and evenly spaced. The same weights with tanh bend it.

The reason is short. Feed a linear layer, $W_1 x - \theta_1$, into another, and the result is

$$W_2\,(W_1 x - \theta_1) - \theta_2 .$$

Multiply out the bracket, and this is once more a matrix times $x$, minus a fixed vector: $Wx - \theta$. *Two linear layers are one linear layer.*

### Exercise 1.6: Two layers in one

Find that $W$ and that $\theta$ on paper. Then write `collapse`, which returns both: `return weights, thresholds`.
"""

# %% exercise="1.6"

# %% [markdown] id="2e897b"
r"""
If two layers collapse into one, then so do three, or a thousand: just keep going. Let us collapse our stack and try it on one input. (A `*` unpacks a pair into two arguments.)
"""

# %% id="75f7a7"
first_two = mine.collapse(*stack[0], *stack[1])
all_three = mine.collapse(*first_two, *stack[2])

x = np.array([1, -1])
for name, f in [("linear", linear), ("tanh", np.tanh)]:
    deep, shallow = through(stack, x, f), through([all_three], x, f)
    print(f"{name:6}  three layers: {np.round(deep, 3)}   one layer: {np.round(shallow, 3)}")

# %% [markdown] id="4c1772"
r"""
With linear neurons the one layer gives the same answer as the three. With tanh it does not. With $f$ in between, $W_2\, f(W_1 x - \theta_1)$ cannot be multiplied out.

So without the non-linearity, more layers gain nothing. A million linear layers with a sign at the very end would draw one straight decision line, as your `fire` does. *The non-linearity is the source of a network's power.* But is one straight line really so limiting?

## Where one neuron breaks
"""

# %% exercise="1.c"

# %% [markdown] id="be96c9"
r"""
Let us try them all. A rule for two inputs gives one of two answers at each of four corners, so there are $2^4 = 16$ rules. We go through every neuron whose weights and threshold are whole numbers from −3 to 3, and collect the truth tables that turn up. (`product` lists every combination, and a `set` keeps one copy of each table.)
"""

# %% id="876439"
found = set()
for w0, w1, theta in product(range(-3, 4), repeat=3):
    found.add(tuple(int(mine.fire(np.array([w0, w1]), theta, x)) for x in corners))

print("rules found:", len(found))
print("corners:", corners.tolist())
print("missing:", sorted(set(product([-1, 1], repeat=4)) - found))

# %% [markdown] id="457e7a"
r"""
We find 14 of the 16. The first missing rule fires when the inputs differ. It is called **XOR**, for "exclusive or": one or the other, but not both. The second is its opposite. A picture shows what is special about XOR.
"""


# %% id="020502"
def draw_square(ax, title, points, outputs, name="x"):
    """Mark each point with its output: white for +1 and black for -1."""
    colours = np.where(np.array(outputs) > 0, "white", "black")
    ax.scatter(*np.transpose(points), s=160, c=colours, edgecolors="black", zorder=3)
    ax.set(title=title, xlabel=f"${name}_0$", ylabel=f"${name}_1$", aspect="equal")
    ax.set(xlim=(-2, 2), ylim=(-2, 2), xticks=[-1, 1], yticks=[-1, 1])


def draw_line(ax, weights, threshold, style="C0", label=None):
    """The decision line of a neuron whose second weight is not zero."""
    x0 = np.array([-2, 2])
    ax.plot(x0, (threshold - weights[0] * x0) / weights[1], style, label=label)


# %% id="669d28"
XOR = [-1, 1, 1, -1]
fig, axes = plt.subplots(1, 3, figsize=(9, 3), layout="constrained")
draw_square(axes[0], "AND", corners, [-1, -1, -1, 1])
draw_line(axes[0], [1, 1], 1)
draw_square(axes[1], "OR", corners, [-1, 1, 1, 1])
draw_line(axes[1], [1, 1], -1)
draw_square(axes[2], "XOR", corners, XOR)
show.describe(
    "The four corners for AND, OR and XOR. A line separates white from black for AND and OR. For "
    "XOR each colour takes a diagonal."
)

# %% [markdown] id="9a4d95"
r"""
White is +1 and black is −1. For AND and OR, a line separates white from black: these rules are **linearly separable**. For XOR each colour takes a diagonal, and there seems to be nowhere to put the line.

But a failed search is not a proof. Might larger weights do it, or fractions?

### Exercise 1.7: No neuron computes XOR

*Pencil and paper.* Suppose that a neuron with weights $w_0, w_1$ and threshold $\theta$ computes XOR.

1. Write down the inequality that each of the four corners demands.
2. Show that they cannot all hold.
3. Could a sigmoid or tanh neuron do better, by giving a higher output at both white corners than at either black one?
"""

# %% exercise="1.7"

# %% [markdown] id="6493c8"
r"""
XOR is not a rare case. With $N$ inputs there are $2^N$ corners, and so $2^{2^N}$ rules. Here is the search with more inputs and a wider range of thresholds, done with matrices for speed.
"""

# %% id="6c47aa"
for n in [2, 3, 4]:
    sums = np.array(list(product(range(-3, 4), repeat=n))) @ hn.all_states(n).T
    tables = {tuple(row) for theta in range(-8, 9) for row in (sums >= theta).tolist()}
    print(f"{n} inputs: {len(tables):4} of {2**2**n:5} rules, or {len(tables) / 2**2**n:.0%}")

# %% [markdown] id="eccb4f"
r"""
With four inputs a neuron manages only 3% of the rules. The search has missed none: 14, 104 and 1882 are the known counts of linearly separable rules (sequence A000609 in the On-Line Encyclopedia of Integer Sequences).

## Two layers repair it

One line cannot separate the corners of XOR, but two lines can. So let two neurons draw a line each, and let a third decide from their answers. The first two are called **hidden neurons**, because we see only the output of the third.

$$(x_0, x_1) \;\xrightarrow{\;\text{two hidden neurons}\;}\; (y_0, y_1) \;\xrightarrow{\;\text{one output neuron}\;}\; z$$

### Exercise 1.8: XOR from three neurons

Design such a net from sign neurons. Give a list of three neurons, each in the form `[w0, w1, threshold]`: hidden neuron 0, hidden neuron 1, and then the output neuron, whose inputs are $y_0$ and $y_1$. Any design that works will pass. Try it before you read on, since the next cell shows one.
"""

# %% exercise="1.8"

# %% id="630674"
hidden = (np.array([[1, 1], [1, 1]]), np.array([-1, 1]))  # OR and AND
output = (np.array([[1, -1]]), np.array([1]))  # the first, and not the second

ys = np.array([through([hidden], x, sign) for x in corners], int)
for x, y in zip(corners, ys, strict=True):
    print(x, "->", y, "->", int(through([output], y, sign)[0]))

# %% id="fbb629"
fig, (left, right) = plt.subplots(1, 2, figsize=(8.5, 3.2), layout="constrained")
draw_square(left, "what the hidden neurons see", corners, XOR)
draw_line(left, [1, 1], -1, "C0", "hidden 0: OR")
draw_line(left, [1, 1], 1, "C1--", "hidden 1: AND")
draw_square(right, "what the output neuron sees", ys, XOR, name="y")
draw_line(right, [1, -1], 1, "C2-.", "output")
fig.legend(loc="outside right center")
show.describe(
    "Left: two lines enclose the white corners of XOR. Right: the hidden layer has sent both "
    "to one point, which one line cuts off."
)

# %% [markdown] id="85e005"
r"""
On the left, the white corners lie in the strip between two lines. On the right, the hidden layer has sent both of them to the same point, (+1, −1), and one line cuts that off. *The hidden layer redraws the problem until it is linearly separable.*

It is the sign between the layers that does this. Make the hidden neurons linear, and the net collapses to a single neuron, which you have proved cannot compute XOR.
"""

# %% id="1d7659"
for name, f in [("sign", sign), ("linear", linear)]:
    answers = [int(through([output], through([hidden], x, f), sign)[0]) for x in corners]
    print(f"{name:6} hidden neurons: {answers}")

# %% [markdown] id="4c7c1b"
r"""
With linear hidden neurons this net fires at all four corners: the inputs cancel in $y_0 - y_1$, which is always 2.

The two-layer repair works for every rule, with any number of inputs. The key is that a neuron can recognise a pattern: just use *the pattern itself as the weights*. The vote $w_j x_j$ is then +1 at each place where the input agrees with the pattern, and −1 where it does not.

### Exercise 1.9: A neuron that knows one picture

A neuron has 128 inputs, and its weights are the 128 pixels (−1 or +1) of one printed 8. It should fire for every picture that differs from that 8 in at most 20 pixels, and for no other. What is the *highest* threshold that does this?
"""

# %% exercise="1.9"

# %% [markdown] id="aa2daf"
r"""
With the threshold at $N$, the number of inputs, such a neuron fires for its own pattern and nothing else. So take any truth table, give each row that should fire a hidden neuron of its own, and let the output neuron be an OR of them all: weights of 1, and a threshold just above the sum that it gets when none fires. *Two layers can compute any rule*, though this recipe may need a huge number of hidden neurons.

Keep this in mind. Weights that are copied from a pattern are how a Hopfield net will store its memories, in lab 4.

## Closing the loop

So far signals have run one way, from inputs to output. Such a net is **feed-forward**. A Hopfield net has no layers. It is one set of $N$ neurons, and each listens to all the others: it is **fully connected**. Its outputs come back as its inputs. That is **feedback**, and a net with feedback is **recurrent**.
"""

# %% id="02db89"
diagram("layered_and_recurrent")

# %% [markdown] id="239b9e"
r"""
On the left every path ends at the output, so one pass finishes the work. On the right a path can return to where it began, so the work has no obvious end.

The neuron is the same as ever. But input and output are now one list, the **state** $x$, and neuron $i$ has the field

$$H_i = \sum_{j} w_{ij} x_j - \theta_i .$$

This is a layer whose **weight matrix** $W$ is square. As before, $w_{ij}$ runs *from $j$ to $i$*. A neuron does not listen to itself, so $w_{ii} = 0$, and the sum is in effect over the other neurons.

### Exercise 1.10: Wire up a net

Three neurons are fully connected, with these weights. Write down $W$, as a list of its rows.

| Connection | 0 → 1 | 0 → 2 | 1 → 0 | 1 → 2 | 2 → 0 | 2 → 1 |
|:--|:-:|:-:|:-:|:-:|:-:|:-:|
| Weight | 3 | −2 | 2 | 1 | −1 | 4 |
"""

# %% exercise="1.10"

# %% [markdown] id="168798"
r"""
What is a loop good for? Take five neurons with thresholds of 0, each of which gives a weight of ¼ to each of the others. So each is pulled towards the others. We start them all at +1, except for neuron 2: think of it as a pixel flipped by noise. In one *round*, all five work out a new output from the old state.
"""

# %% id="a03854"
W = (np.ones((5, 5)) - np.eye(5)) / 4  # np.eye has ones on the diagonal and zeros elsewhere
start = np.array([1, 1, -1, 1, 1])
print(W)
show.network(hn.Network(W), start)
show.describe(
    "Five neurons, each joined to all the others. Neuron 2 is black and the rest are white."
)

# %% [markdown] id="131708"
r"""
The matrix and the drawing are the same net. Each line stands for two connections, one each way, and the black neuron is the one at −1.
"""

# %% exercise="1.d"

# %% [markdown] id="0137fa"
r"""
Six rounds are the same as six copies of one layer, and `through` can run them.
"""

# %% id="70795c"
fig, axes = plt.subplots(1, 2, figsize=(8.5, 3.2), sharey=True)
for ax, (name, f) in zip(axes, [("sign", sign), ("linear", linear)], strict=True):
    states = np.array([through([(W, np.zeros(5))] * rounds, start, f) for rounds in range(7)])
    print(f"{name:6} ends at", np.round(states[-1].astype(float), 2))
    ax.plot(states[:, 0], "s--", markersize=9, label="neurons 0, 1, 3 and 4")
    ax.plot(states[:, 2], "o-", label="neuron 2")
    ax.set(title=f"{name} neurons", xlabel="round")
axes[0].set(ylabel="output")
axes[0].legend()
show.describe(
    "Outputs over six rounds. Sign neurons all reach +1 after one round. Linear neurons all "
    "approach 0.6."
)

# %% [markdown] id="da8481"
r"""
The linear net spreads the error around, and ends with every neuron a little wrong, at 0.6. The sign net throws the error away. It returns to all +1 and stays there.

No choice of weights would save the linear net. Its rounds collapse into one matrix. To ignore a flip of neuron $j$, that matrix needs zeros all down column $j$. The noise may hit any neuron, so every column must be zero. Then the net gives one answer whatever it is shown, and could never hold two memories.

The sign net is a memory, though a dull one. It restores "all +1" from a damaged copy, just as the net in lab 0 restored an 8. The feedback lets the neurons correct each other, and the non-linearity makes the correction complete.

Notice what has changed. A feed-forward net is a function: an input goes in, and an output comes out. A recurrent net has a state that moves in time $t$, by a rule that gives the next state from the present one:

$$x(t + 1) = \operatorname{sgn}\big(W x(t) - \theta\big).$$

A state with such a rule is a **dynamical system**, like a pendulum or the weather. Ours is a *non-linear dynamical system with feedback*. Its input is the state that it starts in, and its answer is the state in which it comes to rest. So the questions to ask are those that one asks of a pendulum. Does it come to rest? Where? And from which starts?

We did assume one thing: that all the neurons update at the same moment. In a loop nobody is first, so someone has to decide whose turn it is, and when to stop.

## Summary

- A neuron's local field is $H = \sum_j w_j x_j - \theta$. Its output is +1 if $H \ge 0$, and −1 otherwise.
- Its decision boundary is a hyperplane, at right angles to its weights. The threshold slides the boundary along.
- Sign, step, saturating linear, sigmoid and tanh all saturate. At high gain the ramps become jumps.
- Linear layers collapse into one. Only a non-linearity between them makes a deep net more than a single layer.
- One neuron computes AND and OR, but not XOR. Two layers compute any rule.
- A Hopfield net is fully connected and recurrent: a square matrix $W$ with a zero diagonal, in which $w_{ij}$ runs from $j$ to $i$. It is a non-linear dynamical system.

## Reading

- D. J. C. MacKay, *Information Theory, Inference, and Learning Algorithms*, Cambridge University Press, 2003. Chapter 39 shows how one neuron can learn its weights, and chapter 40 counts the rules that it can hold. The best place to start.
- W. S. McCulloch and W. Pitts, "A logical calculus of the ideas immanent in nervous activity", *Bulletin of Mathematical Biophysics* 5, 115–133, 1943. Threshold neurons as logic gates. The notation is difficult.
- M. Minsky and S. Papert, *Perceptrons: An Introduction to Computational Geometry*, MIT Press, 1969. What a single layer of adjustable weights cannot do.
- J. J. Hopfield, "Neural networks and physical systems with emergent collective computational abilities", *Proceedings of the National Academy of Sciences* 79, 2554–2558, 1982. The five pages that the next three labs explain.

Who moves next, and when is it over? That is [Lab 2: Run rules](02_run_rules.ipynb).
"""

# %% id="af1b14"
summary(1)
