# %% [markdown] id="6c1eb3"
r"""
# Lab 10. Learning from errors

*About 90 minutes, without the optional proof. It needs labs 1 to 6.* Hebb's rule writes each pattern into the weights once, and never checks the result. A person who learns a poem does better: try it, find the mistakes, and work on those. What can a net hold if it learns that way?

By the end you will be able to

- turn the storing of patterns into a classification problem for each neuron;
- train a neuron by the perceptron rule, and a whole net by gradient descent;
- explain why a wide basin needs large margins;
- measure the limit of two patterns for each neuron, and say what it costs to come near it.

We use derivatives once, and give the result.
"""

# %% id="1179b5"
import math

import matplotlib.pyplot as plt
import numpy as np

import hopnet as hn
from hopnet import show
from hopnet.course import MyWork, check, diagram, hint, solution, summary
from hopnet.supervised import separable

show.style()
mine = MyWork(10)

# %% [markdown] id="588b9b"
r"""
## Each neuron is a classifier

Here again are the seven 8s of lab 5. Store them by Hebb's rule, start the net at each, and count the neurons that one update would get wrong.
"""

# %% id="baad16"
eights = hn.datasets.eights().patterns.astype(int)
wrong = hn.hebb(eights).update(eights, range(128)) != eights
print("wrong neurons in each 8:", wrong.sum(axis=1))
show.patterns(eights)
show.describe("Seven printed 8s, alike in shape but different in their strokes.")

# %% [markdown] id="6053d9"
r"""
The 8s are so alike that crosstalk makes every one unstable. Yet most of the 128 neurons are right, and we know which are not. We can use that.

Look at the task as neuron $i$ sees it. In each pattern it is shown the other $N - 1$ neurons, and must answer −1 or +1. Something that sorts inputs into classes is a **classifier**. The right answer is its **target**. An input with its target is an example, and the examples together are the **training set**. To learn from given targets is **supervised learning**.
"""

# %% id="0ad70c"
diagram("classifier")

# %% [markdown] id="25d07d"
r"""
The patterns supply their own targets: one column is the answer, and the rest are the question. All the patterns are stable exactly when all $N$ classifiers get all their examples right.

### Exercise 10.1: One neuron's training set

Write `training_set`. It returns two arrays: the inputs of neuron `i`, and its targets.
"""

# %% exercise="10.1"

# %% [markdown] id="6d4d8f"
r"""
## The perceptron rule

For now, take one neuron, with $K$ inputs $x$, weights $w$ and a threshold of zero. (In a net, $K = N - 1$. A threshold can be learnt too, as the weight of one more input that is always −1.) The local field is $w \cdot x$. As in lab 4, the margin is the field times the target $t$, and a positive margin means a right answer.

A neuron trained as a classifier is called a **perceptron**, after Frank Rosenblatt's machine of 1958. The **perceptron rule** takes the examples one by one:

$$\text{if } \; t \, (w \cdot x) \le 0, \quad \text{then } \; w \leftarrow w + t \, x .$$

The change $t \, x$ is Hebb's: the output that we want, times the input. What is new is the *if*. The neuron learns only from its errors. We count a zero margin as an error, so that no answer depends on a tie.

### Exercise 10.2: One update by hand

A neuron has $w = (2, -1, 1)$. It is shown $x = (+1, -1, -1)$, with target $t = -1$. Give its weights afterwards, as a list.
"""

# %% exercise="10.2"

# %% [markdown] id="a4dd93"
r"""
### Exercise 10.3: The perceptron rule

One pass through the training set is an **epoch**. Write `perceptron_epoch`. The inputs may be any real numbers. Leave the caller's weights as they were.
"""

# %% exercise="10.3"

# %% [markdown] id="3024bc"
r"""
The widget runs your function on a neuron with two inputs, starting from zero weights. The arrow is the direction of $w$, and points to the side that answers +1. The solid line is the decision boundary (lab 1's decision line), and the dashed line is where it was before the last update. Raise **updates** one at a time. Does every update reduce the number of wrong examples? Then try the other two sets of **examples**, which differ from the first in a single point.
"""

# %% id="c706c1"
show.boundary(mine.perceptron_epoch)

# %% [markdown] id="556c59"
r"""
An update that mends one example can spoil others. Even so, the rule finds a boundary that separates the two classes, quickly if the gap between them is wide, and slowly if it is narrow. With the third set it goes on for ever.

This is the **perceptron convergence theorem**: if the examples are linearly separable, the rule stops after a finite number of updates, with every example right. In this lab, separable always means by a boundary through the origin, since the threshold is zero.

### Exercise 10.4: Why it stops (pencil and paper, optional)

This proof is Novikoff's (1962). The inputs are ±1, so $x \cdot x = K$. Suppose that some weights $u$, of length 1, give every example a margin of at least $\gamma > 0$. Start from $w = 0$, and make $n$ updates.

**(a)** Show that $w \cdot u \ge n \gamma$.

**(b)** Show that $w \cdot w \le n K$.

**(c)** Conclude that $n \le K / \gamma^2$.
"""

# %% exercise="10.4"

# %% exercise="10.a"

# %% [markdown] id="a11fba"
r"""
## A net of perceptrons

No two of our 8s are that close. So let us train all 128 neurons, each on its own training set, as Diederich and Opper did for correlated patterns in 1987. Neuron $i$'s weights become row $i$ of $W$, with a zero put in on the diagonal.
"""

# %% id="eb37b5"
perceptron_weights = np.zeros((128, 128))
for i in range(128):
    inputs, targets = map(np.array, mine.training_set(eights, i))
    w = np.zeros(127)
    for _ in range(10):
        w = np.array(mine.perceptron_epoch(w, inputs, targets))
    perceptron_weights[i] = np.insert(w, i, 0)
print("stable 8s:", hn.Network(perceptron_weights).is_stable(eights).sum())
print("symmetric:", np.array_equal(perceptron_weights, perceptron_weights.T))

# %% [markdown] id="0e746f"
r"""
Ten epochs are enough to make all seven stable. But each neuron has learnt by itself, so the weights are not symmetric, and lab 3's proof that a run stops no longer applies. We therefore limit each run to 20 sweeps through the neurons.

A memory must also repair a damaged cue. In this lab, a cue counts as recalled only if the run ends exactly at its own pattern.
"""


# %% id="9a49ac"
def recalled(net, patterns, noise, cues=210):
    """The fraction of noisy cues from which the net reaches exactly the right pattern."""
    wanted = patterns[np.arange(cues) % len(patterns)]
    starts = hn.add_noise(wanted, noise, seed=0)
    ends = net.run(starts, "cyclic", max_steps=20 * net.size).state
    return np.all(ends == wanted, axis=1).mean()


nets = {"perceptron rule": hn.Network(perceptron_weights), "projection": hn.projection(eights)}
for name, net in nets.items():
    print(f"{name}: {recalled(net, eights, 0.1):.0%} recalled from 10% noise")

# %% [markdown] id="b60d2e"
r"""
That is a poor result. Both nets keep all the 8s, but the perceptrons lose about half the cues, and the projection rule of lab 4 loses none.

## Margins and basins

The perceptron rule stops as soon as every margin is positive, however small. A few wrong inputs may then be enough to make a neuron wrong. So we want larger margins.
"""

# %% exercise="10.b"

# %% [markdown] id="dc5d1d"
r"""
What counts is the **normalised margin** of neuron $i$ in pattern $o_s$: its margin, divided by the length of its weights.

$$\kappa_{si} = \frac{o_{si} H_i}{\sqrt{\sum_j w_{ij}^2}} .$$

It is the distance from the example to the decision boundary, counted as negative on the wrong side. Physics papers call it the stability.
"""

# %% id="6eda23"
diagram("margin")

# %% [markdown] id="3931ac"
r"""
Both boundaries classify every example rightly. But noise moves an example, and on the left a small move takes it across.

We can say how far it moves. Flipping input $j$ changes the field by $\pm 2 w_{ij}$. If a small fraction $f$ of the inputs is flipped at random, these changes partly cancel, and $\kappa$ changes by about $2 \sqrt f$. A neuron is safe if its $\kappa$ is well above that.

### Exercise 10.5: Normalised margins

Write `normalised_margins`. The thresholds are zero, and every neuron has a non-zero weight. As always, $w_{ij}$ runs from $j$ to $i$. Do not assume that the weights are symmetric.
"""

# %% exercise="10.5"

# %% id="a2a807"
print(f"10% noise changes a normalised margin by about {2 * np.sqrt(0.1):.2f}")
for name, net in nets.items():
    print(f"{name}: the smallest is {np.min(mine.normalised_margins(net.weights, eights)):.2f}")

# %% [markdown] id="d39954"
r"""
That is the cause. The perceptron rule has left an example almost on a boundary. The projection rule's smallest $\kappa$ is over three times the change that noise makes.

## Gradient descent

We need a rule that goes on learning when an answer is only just right. So we give each margin $M$ a cost, and try to make the total small. Such a total is a **loss function**. Ours is the **logistic loss**:

$$L = \sum_s \sum_i \ln\big(1 + e^{-M_{si}}\big), \qquad M_{si} = o_{si} \sum_j w_{ij} \, o_{sj} .$$

The cost of one margin falls as the margin grows, and the steepness of that fall is

$$g = \frac{1}{1 + e^{M}} .$$
"""

# %% id="e94d63"
diagram("loss")

# %% [markdown] id="b0f63b"
r"""
A count of errors is flat almost everywhere, so it does not tell us which way to move the weights. The logistic loss always has a slope. Its $g$ is near 1 for a bad error, ½ at a tie, and near 0 for a safe answer: a smooth form of the perceptron's *if*.

The **gradient** of $L$ lists its derivative with respect to each weight. **Gradient descent** takes many small steps against the gradient, and so downhill. The size of a step is set by the **learning rate** $\eta$.

This time we keep the weights symmetric, so that the net has an energy. One number then serves as both $w_{ij}$ and $w_{ji}$. Raising it by 1 adds $o_{si} o_{sj}$ to two margins in each pattern, $M_{si}$ and $M_{sj}$. So the step is

$$w_{ij} \leftarrow w_{ij} + \eta \sum_s \big(g_{si} + g_{sj}\big) \, o_{si} \, o_{sj} \qquad (i \ne j).$$

This is Hebb's rule again, with each pattern counting as much as the two neurons still need it. We follow chapter 42 of MacKay's book.

### Exercise 10.6: A step of gradient descent

Write `logistic_step`. Work out every $g$ from the old weights, and keep the diagonal at zero. Use matrix products, since we shall take hundreds of steps.
"""

# %% exercise="10.6"

# %% id="c20f6c"
weights, losses, smallest = np.zeros((128, 128)), [], []
for step in range(1, 301):
    weights = np.array(mine.logistic_step(weights, eights, 0.005))
    losses.append(np.logaddexp(0, -eights * (eights @ weights)).sum())
    smallest.append(np.min(mine.normalised_margins(weights, eights)))
    if step in (1, 10, 300):
        stable = hn.Network(weights).is_stable(eights).sum()
        print(f"step {step:3}: {stable} stable, smallest normalised margin {smallest[-1]:.2f}")

_, (left, right) = plt.subplots(1, 2, figsize=(11, 3), gridspec_kw={"wspace": 0.25})
left.loglog(range(1, 301), losses)
left.set(xlabel="steps", ylabel="loss $L$")
right.semilogx(range(1, 301), smallest)
right.axhline(0, color="k", linewidth=1)
right.set(xlabel="steps", ylabel=r"smallest $\kappa$")
for axis in left.xaxis, left.yaxis, right.xaxis:
    axis.set_major_formatter("{x:g}")
    axis.minorticks_off()
show.describe("The loss keeps falling. The smallest normalised margin passes zero, then rises on.")

# %% [markdown] id="6a8636"
r"""
Step 1 is Hebb's rule, and keeps no 8. By step 10 all seven are stable, and the perceptron rule would stop. Gradient descent goes on, and pushes the boundaries away from the closest examples.

Do not confuse the two descents. Recall lowers the energy by changing the state, with the weights fixed. Training lowers the loss by changing the weights, with the patterns fixed. Unlike the energy, this loss has no local minima to get stuck in.

Have the larger margins made larger basins? Here are four rules, on the same cues.
"""

# %% id="d0a1c2"
nets |= {"gradient descent": hn.Network(weights), "Hebb": hn.hebb(eights)}
noises = np.array([0, 0.02, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4])
for (name, net), style in zip(nets.items(), ["s-", "^-", "o-", "x-"], strict=True):
    plt.plot(100 * noises, [recalled(net, eights, noise) for noise in noises], style, label=name)
    print(f"{name}: {recalled(net, eights, 0.2):.0%} recalled from 20% noise")
plt.gca().set(xlabel="noise (%)", ylabel="fraction recalled")
plt.legend(loc="center left", bbox_to_anchor=(1, 0.5))
show.describe("Recall against noise: gradient descent and projection stay high, the others do not.")

# %% [markdown] id="cd4afa"
r"""
They have. Gradient descent does about as well as projection. (With 210 cues for each point, a gap of a few per cent may be chance.) It needs no orthogonal vectors: each weight changes by what its own two neurons know. The price is that every pattern must be shown many times.

It has one more advantage. The projection rule can hold no more than $N$ independent patterns, since they then span the whole space. Does training have a limit too?

## Your experiment: the limit of one neuron

A net can hold its patterns only if every neuron's training set is separable. With random patterns, the targets are coin tosses that have nothing to do with the inputs. So the question is: *how many random targets can a neuron with $K$ inputs learn?* Write down a guess for $K = 20$ before you go on.

The perceptron rule is a poor judge here, since a slow success looks just like a failure. So hopnet has a test, `separable`, which we imported at the top.
"""

# %% id="e1fe7b"
corners = [[1, 1], [1, -1], [-1, 1], [-1, -1]]
print("copy the first input:", separable(corners, [1, 1, -1, -1]))
print("XOR:", separable(corners, [-1, 1, 1, -1]))

# %% [markdown] id="8c9e48"
r"""
### Exercise 10.7: How much can one neuron learn?

Write `separable_fraction`. In each trial, make a new training set of `count` examples with `size` inputs each, and test it. The targets are −1 or +1 at random. Draw the inputs from a normal distribution: with only a few ±1 inputs, the same example would often come up twice. Any sound method passes, with any random numbers.
"""

# %% exercise="10.7"

# %% [markdown] id="0a4b77"
r"""
Now design the experiment. Choose two or three values of $K$, up to about 40, and a range of $P$ for each. Plot the separable fraction, with a horizontal axis that lets you compare the sizes. Use 100 to 300 trials for each point.
"""

# %% tags=["student"] id="c9f351"
# Your loop and your plot. Call mine.separable_fraction(count, size, trials, seed).

# %% tags=["solved"] id="20f375"
ratios = np.array([1, 1.5, 1.75, 2, 2.25, 2.5, 3])
for size, style in [(4, "s-"), (12, "^-"), (40, "o-")]:
    counts = [round(ratio * size) for ratio in ratios]
    found = np.array([mine.separable_fraction(count, size, 300, count) for count in counts])
    plt.errorbar(ratios, found, np.sqrt(found * (1 - found) / 300), fmt=style, label=f"{size}")
plt.gca().set(xlabel="examples for each input, $P/K$", ylabel="fraction separable")
plt.legend(title="inputs $K$")
show.describe("Three falling curves cross near two examples an input. More inputs fall faster.")

# %% [markdown] tags=["student"] id="8b55e4"
r"""
*Double-click this cell, and write your conclusion. Where are half the training sets separable? What changes as $K$ grows? How sure are you, and how good was your guess?*
"""

# %% [markdown] tags=["solved"] id="8c7ea1"
r"""
*A model conclusion.* At every size, about half the training sets are separable at $P = 2K$. The fall becomes steeper as $K$ grows, so a large neuron can almost always learn a little fewer than $2K$ random targets, and almost never a little more. The bars are standard errors. The curves differ by much more than that on both sides of the crossing, but not at it.
"""

# %% [markdown] id="9a2b52"
r"""
## Cover's count

Thomas Cover explained this curve in 1965. There are $2^P$ ways to give targets to $P$ inputs, and each way is a **labelling**. How many are separable? Draw the space of the *weights*. Each input $x$ cuts it in two, along $w \cdot x = 0$. All the weights in one region give the same answers, so we need only count the regions.
"""

# %% id="e63fb3"
diagram("regions")

# %% [markdown] id="ae1454"
r"""
With two weights, each new example adds only two regions, while the number of labellings doubles. Three examples have 8 labellings, and 6 of them are separable.

Call the number of regions $C(P, K)$. A new cut adds one region for each old region that it passes through. The cut is itself a space of $K - 1$ dimensions, which the $P$ old cuts divide into $C(P, K - 1)$ pieces. So $C(P + 1, K) = C(P, K) + C(P, K - 1)$. That is the rule of Pascal's triangle, and it leads to **Cover's formula**:

$$C(P, K) = 2 \sum_{k=0}^{K-1} \binom{P-1}{k} .$$

It holds for inputs in **general position**: any $K$ or fewer of them are linearly independent. Inputs from a normal distribution are like that. With ±1 inputs it is a good approximation when $K$ is large.

### Exercise 10.8: Cover's formula

Write `cover_fraction`, which gives $C(P, K) / 2^P$. For $\binom{n}{k}$, the number of ways to choose $k$ things from $n$, use `math.comb`.
"""

# %% exercise="10.8"

# %% id="c71776"
for count in [90, 100, 110]:
    exact, found = mine.cover_fraction(count, 50), mine.separable_fraction(count, 50, 100, count)
    print(f"{count:3} examples, 50 inputs: formula {exact:.3f}, 100 trials {found:.2f}")
for size, style in [(4, ":"), (40, "--"), (200, "-")]:
    counts = range(size, 3 * size + 1, 1 + size // 50)
    fractions = [mine.cover_fraction(count, size) for count in counts]
    plt.plot(np.array(counts) / size, fractions, style, label=f"$K$ = {size}")
plt.gca().set(xlabel="examples for each input, $P/K$", ylabel="fraction separable")
plt.legend()
show.describe("Cover's curves all pass one half at two examples an input, and sharpen into a step.")

# %% [markdown] id="d6cc68"
r"""
The trials agree with the formula, to within chance. Compare these curves with yours. They all pass through ½ at $P = 2K$, and they sharpen into a step.

Each neuron of a large net has about $N$ inputs. So with a zero diagonal, *no learning rule can make more than about $2N$ random patterns stable*. In terms of the load $P/N$, the limit is 2. It is called the **Gardner limit**, after Elizabeth Gardner. In 1988 she found it by the methods of statistical physics, and went further: she showed how the limit falls if every normalised margin must exceed a given size. Hebb's rule, even with a few wrong neurons allowed, stops at a load of 0.138 (lab 6).

## What is left of the basins?

`hn.perceptron` trains a whole net. Despite its name it uses the gradient descent of exercise 10.6, with three additions: it learns thresholds, it chooses its own learning rate, and it speeds up by carrying part of each step into the next. It returns a net in which every pattern is stable, or else says why not.
"""

# %% id="1a7328"
for count in [120, 140, 200]:
    stored = hn.random_patterns(count, 100, seed=0)
    try:
        stable = hn.perceptron(stored).is_stable(stored).sum()
        print(f"{count} patterns in 100 neurons: {stable} stable")
    except ValueError as error:
        print(f"{count} patterns in 100 neurons: {error}")

# %% [markdown] id="ea83bc"
r"""
More patterns than neurons, and every one is stable. A small net does fail before a load of 2. At that load each neuron succeeds only half the time, and all 100 must succeed together, with weights that they share in pairs.
"""

# %% exercise="10.c"

# %% id="1ca82d"
counts = np.array([10, 20, 30, 40, 50, 60, 80, 100, 120])
kappas, fractions = [], []
for count in counts:
    stored = hn.random_patterns(count, 100, seed=count)
    net = hn.perceptron(stored)
    kappas.append(np.median(stored * net.field(stored) / np.linalg.norm(net.weights, axis=1)))
    fractions.append([recalled(net, stored, noise) for noise in (0, 0.01, 0.05, 0.15)])
    if count in (40, 80, 120):
        print(
            f"load {count / 100}: median κ {kappas[-1]:.1f}, from 5% noise {fractions[-1][2]:.0%}"
        )

_, (left, right) = plt.subplots(1, 2, figsize=(11, 3.4), gridspec_kw={"wspace": 0.25})
left.plot(counts / 100, kappas, "ko-")
left.set(xlabel="load $P/N$", ylabel=r"median $\kappa$", ylim=(0, None))
for row, noise, style in zip(np.transpose(fractions), [0, 1, 5, 15], "xs^o", strict=True):
    right.plot(counts / 100, row, marker=style, label=f"{noise}%")
right.set(xlabel="load $P/N$", ylabel="fraction recalled")
right.legend(title="noise", loc="center left", bbox_to_anchor=(1, 0.5))
show.describe("As the load grows the margins shrink, and recall fails from less and less noise.")

# %% [markdown] id="63c170"
r"""
Each point is one net of 100 neurons. With no noise, every pattern stays, at every load. But the margins shrink as the boundaries squeeze between more examples, and the basins shrink with them. At a load of 0.4 the net repairs 5% noise. At 1.2 it usually cannot repair a single wrong neuron.

So "capacity 2" means stable, and no more than that. A memory that must correct errors has to stay far below it.

## Summary

- To store patterns is to train $N$ classifiers: each neuron predicts its own state from the others.
- The perceptron rule is Hebb's rule, applied only on an error. If a solution exists it finds one, but the margins may be tiny.
- Basins depend on normalised margins. Gradient descent on the logistic loss widens them, keeps the weights symmetric, and copes with correlated patterns.
- A neuron can learn about two random targets for each input. So no net with a zero diagonal keeps more than about $2N$ random patterns stable.
- The basins vanish on the way to that limit.

[Lab 11](11_sparse_and_sequences.ipynb) stores more by changing the patterns. [Lab 12](12_boltzmann_machines.ipynb), which needs lab 7, follows a gradient again, to learn a whole distribution.

## Reading

- D. J. C. MacKay, *Information Theory, Inference, and Learning Algorithms* (Cambridge University Press, 2003). Start here: chapter 40 for Cover's count, and section 42.8 for training a Hopfield net.
- F. Rosenblatt, "The perceptron: a probabilistic model for information storage and organization in the brain", *Psychological Review* 65, 386–408 (1958).
- A. B. J. Novikoff, "On convergence proofs on perceptrons", *Symposium on the Mathematical Theory of Automata* 12, 615–622 (1962). Exercise 10.4.
- T. M. Cover, "Geometrical and statistical properties of systems of linear inequalities with applications in pattern recognition", *IEEE Transactions on Electronic Computers* EC-14, 326–334 (1965).
- S. Diederich and M. Opper, "Learning of correlated patterns in spin-glass networks by local learning rules", *Physical Review Letters* 58, 949 (1987).
- E. Gardner, "The space of interactions in neural network models", *Journal of Physics A* 21, 257–270 (1988).
"""

# %% id="813963"
summary(10)
