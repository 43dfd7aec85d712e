# %% [markdown] slideshow={"slide_type": "slide"} id="503446"
r"""
# Lecture 7. Temperature

What good is a neuron that makes mistakes?
"""

# %% [markdown] slideshow={"slide_type": "notes"} id="fdabbe"
r"""
**1 min.** Take a show of hands: would random errors make a memory better or worse? Come back to the vote at the second demonstration. The room needs lectures 3 and 4, and no physics.
"""

# %% slideshow={"slide_type": "skip"} id="0dd1b4"
import matplotlib.pyplot as plt
import numpy as np
from hopnet.course.exercises.lab7 import anneal, boltzmann, firing_probability

import hopnet as hn
from hopnet import examples, show
from hopnet.course import diagram
from hopnet.temperature import memory_overlap, mixture_limit, mixture_overlap

show.style()
five = examples.FIVE


def figure(xlabel, ylabel):
    plt.figure(figsize=(8, 3.4))
    plt.xlabel(xlabel)
    plt.ylabel(ylabel)


def plot_means(xs, results, fmt, label):
    errors = np.std(results, axis=1, ddof=1) / np.sqrt(np.shape(results)[1])
    plt.errorbar(xs, np.mean(results, axis=1), errors, fmt=fmt, ms=4, capsize=2, label=label)


def finish(description):
    plt.legend(loc="center left", bbox_to_anchor=(1, 0.5))
    show.describe(description)


# %% [markdown] slideshow={"slide_type": "slide"} id="975d6d"
r"""
## Downhill is not enough

The five-neuron net, on a path from one local minimum to the other.
"""

# %% slideshow={"slide_type": "fragment"} id="cf7032"
path = np.ones((6, 5))
for step, i in enumerate([0, 3, 2, 4, 1], 1):
    path[step:, i] = -1
figure("neurons flipped", "energy E")
plt.plot(five.energy(path), "o-")
plt.annotate("stuck here", (0.1, -31), va="top")
plt.annotate("global minimum", (4.75, -64), ha="right")
show.describe(
    "The energy along five flips first climbs from −29, and then falls to the global minimum "
    "at −63."
)

# %% [markdown] slideshow={"slide_type": "notes"} id="32ca80"
r"""
**2 min.** The net sits at −29, and −63 is five flips away. Every first flip is a climb, and lecture 3 proved that the net never climbs. The mixtures of lecture 4 are traps of the same kind. Ask how you would get a marble out of a dent in a tray: you shake it.
"""

# %% [markdown] slideshow={"slide_type": "slide"} id="d3c6c8"
r"""
## A neuron tosses a biased coin

$$\Pr(x_i = +1) = \frac{1}{1 + e^{-2H_i/T}}$$
"""

# %% slideshow={"slide_type": "fragment"} id="3f983a"
fields = np.linspace(-3, 3, 301)
figure("local field H", "probability of +1")
plt.gcf().set_figheight(2.6)
for T, dashes in (0.1, "-"), (1, "--"), (5, ":"):
    plt.plot(fields, firing_probability(fields, T), dashes, label=f"T = {T}")
finish(
    "Three S-shaped curves of firing probability against local field: "
    "nearly a step when cold, and nearly level when hot."
)

# %% [markdown] slideshow={"slide_type": "notes"} id="732bb5"
r"""
**3 min.** This is Glauber dynamics. The temperature is only a level of noise, in the units of the field. Cold gives back the step, and hot a fair coin. Stress that it is the chance of being +1, not of flipping: the old state is forgotten. Promise to explain the 2.
"""

# %% [markdown] slideshow={"slide_type": "slide"} id="ff04c6"
r"""
## Question: we double every weight and threshold

A cold net does not notice. Does a warm one?
"""

# %% [markdown] slideshow={"slide_type": "fragment"} id="a07a06"
r"""
**Yes: it behaves as if $T$ were halved.** Only $H_i / T$ matters.
"""

# %% [markdown] slideshow={"slide_type": "fragment"} id="2cb40c"
r"""
So a temperature means nothing until the scale of the weights is fixed.
"""

# %% [markdown] slideshow={"slide_type": "notes"} id="424011"
r"""
**2 min.** Give them half a minute in pairs. Many will recall that the scale α made no difference in lecture 4. It does now, and we shall fix it at 1/N.
"""

# %% [markdown] slideshow={"slide_type": "slide"} id="f81673"
r"""
## A warm net never stops
"""

# %% slideshow={"slide_type": "fragment"} id="8b128b"
rng, visited = np.random.default_rng(0), [np.ones(5)]
for _ in range(150):
    visited.append(five.sample(visited[-1], 10, 1, rng))
figure("sweep", "energy E")
plt.plot(five.energy(visited), linewidth=1, label="T = 10")
plt.axhline(-29, color="C1", linestyle="--", label="shallow minimum")
plt.axhline(-63, color="C2", linestyle=":", label="deep minimum")
finish(
    "The energy of a warm net jumps up and down from sweep to sweep, "
    "and is most often at the deep minimum."
)

# %% [markdown] slideshow={"slide_type": "fragment"} id="f2bee3"
r"""
A **Markov chain**: what fraction of its time does it spend in each state?
"""

# %% [markdown] slideshow={"slide_type": "notes"} id="1f9a9b"
r"""
**2 min.** A sweep updates each neuron once. The next state depends only on the present one and on chance, which is what makes it a Markov chain. The net escapes the shallow minimum, but the deep one cannot hold it either. Stable states are gone, and a probability distribution takes their place.
"""

# %% [markdown] slideshow={"slide_type": "slide"} id="400385"
r"""
## One update compares two energies

States $x^+$ and $x^-$ differ only in neuron $i$. From lecture 3:

$$E(x^+) - E(x^-) = -2H_i$$
"""

# %% [markdown] slideshow={"slide_type": "fragment"} id="9adb59"
r"""
The neuron chooses between them with the odds

$$\frac{\Pr(x_i = +1)}{\Pr(x_i = -1)} = e^{2H_i/T} = \frac{e^{-E(x^+)/T}}{e^{-E(x^-)/T}}$$
"""

# %% [markdown] slideshow={"slide_type": "notes"} id="51ae47"
r"""
**3 min.** Work out the odds on the board from the firing probability. Here is the promised 2. The first line needs symmetric weights, a zero diagonal and serial updates, as it did in lecture 3.
"""

# %% [markdown] slideshow={"slide_type": "slide"} id="ff20d4"
r"""
## The Boltzmann distribution

Divide many copies among the states like this. $Z$ is the **partition function**.

$$\Pr(x) = \frac{e^{-E(x)/T}}{Z}, \qquad Z = \sum_y e^{-E(y)/T}$$
"""

# %% [markdown] slideshow={"slide_type": "fragment"} id="b145ac"
r"""
An update sends as many from $x^+$ to $x^-$ as back: **detailed balance**.
"""

# %% [markdown] slideshow={"slide_type": "fragment"} id="c621f9"
r"""
So the distribution is **stationary**. And every start leads to it.
"""

# %% [markdown] slideshow={"slide_type": "notes"} id="86be36"
r"""
**3 min.** An update divides the copies between the two states again, with the odds that they had. Why from every start? One sweep can take any state to any other, so two runs meet sooner or later, and from then on they have the same probabilities. Z makes the probabilities add up to 1. It has a term for every state, but the dynamics never needs it.
"""

# %% [markdown] slideshow={"slide_type": "slide"} id="96fcfd"
r"""
## Demonstration: 1000 copies of the net
"""

# %% slideshow={"slide_type": "fragment"} id="a949b6"
show.occupancy(five, boltzmann)

# %% [markdown] slideshow={"slide_type": "notes"} id="f2262b"
r"""
**3 min.** The copies began in the local minimum at −29. Press Run at T = 10, and the bars meet the dots. Slide to 60: nearly flat. Then set T = 3, and ask the room what will happen before you press Restart and Run. The dots say −63, but most of the bars' weight is still at −29 after hundreds of sweeps.
"""

# %% [markdown] slideshow={"slide_type": "slide"} id="98b85c"
r"""
## Question: why did the cold net disobey?

At $T = 3$, Boltzmann puts nearly every copy in the deep minimum.
"""

# %% [markdown] slideshow={"slide_type": "fragment"} id="45fe8f"
r"""
**It says where, and not when.** An energy barrier $B$ takes about $e^{B/T}$ tries.
"""

# %% [markdown] slideshow={"slide_type": "fragment"} id="88c62e"
r"""
| Climb of 24 | $T = 10$ | $T = 3$ | $T = 1$ |
|:--|:-:|:-:|:-:|
| Tries | 11 | 3000 | $3 \times 10^{10}$ |
"""

# %% [markdown] slideshow={"slide_type": "notes"} id="03f1bc"
r"""
**2 min.** 24 is the smallest first step out of the shallow minimum. The wait is good for a memory, which should stay where it is put, and bad for a search. Those are the two halves of the rest of the lecture.
"""

# %% [markdown] slideshow={"slide_type": "slide"} id="578240"
r"""
## A warm memory

Store one pattern $o$, with $w_{ij} = o_i o_j / N$. Its overlap is $m = \frac1N \sum_i o_i x_i$.
"""

# %% [markdown] slideshow={"slide_type": "fragment"} id="739bb7"
r"""
The overlap makes the field: $\quad H_i \approx o_i \, m$
"""

# %% [markdown] slideshow={"slide_type": "fragment"} id="f39f11"
r"""
The field makes the mean state: $\quad \langle x_i \rangle = o_i \tanh(m/T)$
"""

# %% [markdown] slideshow={"slide_type": "fragment"} id="6983e1"
r"""
The mean states make the overlap:

$$m = \tanh(m/T)$$
"""

# %% [markdown] slideshow={"slide_type": "notes"} id="fcaeaf"
r"""
**4 min.** Derive each line on the board. The mean state is 2p − 1, which is a tanh. The last step is the mean-field approximation: an average of N noisy terms hardly fluctuates, so replace each term by its mean. It becomes exact as N grows.
"""

# %% [markdown] slideshow={"slide_type": "slide"} id="d935a0"
r"""
## Question: how hot is too hot?

For which $T$ does $m = \tanh(m/T)$ have a solution above 0?
"""

# %% slideshow={"slide_type": "fragment"} id="bb290e"
m = np.linspace(0, 1, 101)
figure("overlap m", "tanh(m/T)")
plt.gcf().set_figheight(2.8)
plt.plot(m, m, color="grey", linewidth=1, label="no change")
for T, dashes in (0.5, "-"), (0.8, "--"), (1.2, ":"):
    (line,) = plt.plot(m, np.tanh(m / T), dashes, label=f"T = {T}")
    plt.plot(memory_overlap(T), memory_overlap(T), "o", color=line.get_color())
finish(
    "Curves of tanh(m/T) and the diagonal. Those for T = 0.5 and 0.8 "
    "cross it above zero, and that for T = 1.2 only at zero."
)

# %% [markdown] slideshow={"slide_type": "fragment"} id="1b5a97"
r"""
**Below $T = 1$**, where the slope at the origin, $1/T$, is above 1.
"""

# %% [markdown] slideshow={"slide_type": "notes"} id="09c254"
r"""
**3 min.** Have them sketch both sides before you show the figure. Trace the iteration with a finger: below 1 a faint overlap grows to the dot, and above 1 even a perfect one decays.
"""

# %% [markdown] slideshow={"slide_type": "slide"} id="b1e2b8"
r"""
## A phase transition
"""

# %% slideshow={"slide_type": "fragment"} id="d45c3e"
rng, temperatures, fine = (
    np.random.default_rng(2),
    np.linspace(0.1, 1.5, 15),
    np.linspace(0, 1.5, 301),
)
figure("temperature T", "overlap |m|")
plt.plot(fine, memory_overlap(fine), color="grey", label="m = tanh(m/T)")
for N, marker in (50, "^"), (800, "o"):
    pattern = hn.random_patterns(1, N, rng)[0]
    net = hn.hebb(pattern, alpha=1 / N)
    ends = [net.sample([pattern] * 20, T, 40, rng) for T in temperatures]
    plot_means(temperatures, np.abs([hn.overlap(x, pattern) for x in ends]), marker, f"N = {N}")
finish(
    "The measured overlap follows the mean-field curve down towards "
    "zero at T = 1. Smaller nets round off the corner more."
)

# %% [markdown] slideshow={"slide_type": "fragment"} id="ce659c"
r"""
Nothing is fitted. A finite net rounds off the corner.
"""

# %% [markdown] slideshow={"slide_type": "notes"} id="27dfa1"
r"""
**2 min.** Each point is 20 runs of 40 sweeps from the pattern, with its standard error. The tail above T = 1 is chance overlap, of order 1/√N. The same equation describes, roughly, iron losing its magnetism.
"""

# %% [markdown] slideshow={"slide_type": "slide"} id="ccfe75"
r"""
## A mixture is held less firmly

Store three patterns. Their majority vote is stable in a cold net.
"""

# %% [markdown] slideshow={"slide_type": "fragment"} id="2b1ec8"
r"""
| State | Fraction of neurons | Held by a field of |
|:--|:-:|:-:|
| Memory | all | 1 |
| Mixture, vote 3 to 0 | ¼ | 1½ |
| Mixture, vote 2 to 1 | ¾ | **½** |
"""

# %% [markdown] slideshow={"slide_type": "notes"} id="f40c74"
r"""
**2 min.** The mixture overlaps each pattern by ½, so the fields are ½ + ½ + ½ or ½ + ½ − ½. Ask for predictions: when we warm it, does it stay, dissolve into noise, or do something else?
"""

# %% [markdown] slideshow={"slide_type": "slide"} id="cccb91"
r"""
## Demonstration: melt a mixture
"""

# %% slideshow={"slide_type": "fragment"} id="b2978d"
show.melting()

# %% [markdown] slideshow={"slide_type": "notes"} id="9682c4"
r"""
**3 min.** Press Run and raise the temperature a notch at a time. Near 0.4 one picture takes over: noise has improved the recall, so return to the opening vote. Load the mixture and run again, and another picture may win. Go past 1 to lose the memory, then cool: any picture may come back, or its negative.
"""

# %% [markdown] slideshow={"slide_type": "slide"} id="706ca0"
r"""
## Why it melts

In the mixture, each overlap solves

$$m = \tfrac14 \tanh(3m/T) + \tfrac14 \tanh(m/T)$$
"""

# %% [markdown] slideshow={"slide_type": "fragment"} id="b60fb1"
r"""
A small lead of one pattern is multiplied, in each round, by

$$\gamma = \big(1 - \tanh^2(m/T)\big) / T$$
"""

# %% [markdown] slideshow={"slide_type": "fragment"} id="f68ac3"
r"""
$\gamma$ passes 1 at **$T = 0.46$**. From there to $T = 1$, only memories last.
"""

# %% [markdown] slideshow={"slide_type": "notes"} id="96beb8"
r"""
**2 min.** State these, and leave the derivation to exercise 7.8. When it is cold, the weakly held neurons are saturated and ignore a small lead. When it is warm, they respond and enlarge it. The result is due to Amit, Gutfreund and Sompolinsky (1985), for a few random patterns. Inverses count as memories here.
"""

# %% [markdown] slideshow={"slide_type": "slide"} id="526328"
r"""
## Real nets melt early
"""

# %% slideshow={"slide_type": "fragment"} id="f186cd"
rng, grid = np.random.default_rng(3), np.linspace(0.15, 0.5, 15)
below = np.linspace(0.1, mixture_limit())
figure("temperature T", "smallest of the three overlaps")
plt.plot(below, mixture_overlap(below), "--X", markevery=[-1], color="grey", label="theory")
for N, marker in (200, "^:"), (600, "s:"), (2000, "o:"):
    patterns = np.tile(hn.all_states(3).T, N // 8)
    net, starts = hn.hebb(patterns, alpha=1 / N), [np.sign(patterns.sum(axis=0))] * 12
    ends = [hn.overlap(net.sample(starts, T, 50, rng), patterns) for T in grid]
    plot_means(grid, np.min(ends, axis=2), marker, f"N = {N}")
finish(
    "The smallest overlap follows the mixture's curve and then drops "
    "to zero, later in larger nets but always before T = 0.46."
)

# %% [markdown] slideshow={"slide_type": "fragment"} id="c4df0d"
r"""
A finite net jitters out of a mixture that the theory calls stable.
"""

# %% [markdown] slideshow={"slide_type": "notes"} id="2f0891"
r"""
**2 min.** Each point is 12 runs of 50 sweeps from the mixture of three orthogonal patterns. The larger the net, the nearer it gets to the cross at 0.46. The gap shrinks as the cube root of 1/N, and the lab extrapolates it.
"""

# %% [markdown] slideshow={"slide_type": "slide"} id="04e283"
r"""
## Many patterns: the phase diagram
"""

# %% slideshow={"slide_type": "fragment"} id="178789"
diagram("phases")

# %% [markdown] slideshow={"slide_type": "notes"} id="e0809f"
r"""
**2 min.** Amit, Gutfreund and Sompolinsky (1985), for random patterns in a very large net. Today we climbed the left edge, and lecture 6 followed the bottom one. Crosstalk is a second noise, so a higher load leaves room for less heat. Above T = 0 the minima are those of the free energy. Between the dashed and the solid line, memories are metastable.
"""

# %% [markdown] slideshow={"slide_type": "slide"} id="53392d"
r"""
## Simulated annealing

Hot: moves freely, but cares little for low energy.

Cold: prefers the global minimum, but cannot get there.
"""

# %% [markdown] slideshow={"slide_type": "fragment"} id="456e62"
r"""
So start hot, and cool slowly.

```python
for T in np.geomspace(hot, cold, sweeps):
    x = sweep(x, T)
```
"""

# %% [markdown] slideshow={"slide_type": "notes"} id="24ecb0"
r"""
**2 min.** The net chooses a region while it can still cross barriers, and settles the details later. Kirkpatrick, Gelatt and Vecchi published the method in 1983. Logarithmic cooling comes with a guarantee, but is far too slow to use. Ask what a fair rival would be.
"""

# %% [markdown] slideshow={"slide_type": "slide"} id="14a18e"
r"""
## Does it beat starting again?

100 neurons with random weights, and the same work for both.
"""

# %% slideshow={"slide_type": "fragment"} id="7d0a6f"
rng, budgets, trials = np.random.default_rng(7), [10, 30, 100, 300, 1000], 40
upper = np.triu(rng.choice([-1, 1], (100, 100)), 1) / 10
glass, starts = hn.Network(upper + upper.T), hn.random_patterns(trials, 100, rng)
ends = [anneal(lambda x, T: glass.sample(x, T, 1, rng), starts, 1.5, 0.1, n) for n in budgets]
cold = glass.energy(glass.sample(hn.random_patterns(100 * trials, 100, rng), 0, sweeps=10))
best = [cold.reshape(100, trials)[: n // 10].min(axis=0) for n in budgets]
figure("sweeps spent", "final energy E")
plot_means(budgets, [glass.energy(x) for x in ends], "o-", "one slow cooling")
plot_means(budgets, best, "s--", "best of many cold runs")
plt.xscale("log")
finish(
    "Final energy falls with the sweeps spent. Annealing is lower "
    "than restarts at first, and they meet at 1000 sweeps."
)

# %% [markdown] slideshow={"slide_type": "notes"} id="bd0962"
r"""
**2 min.** Means of 40 trials, and each cold run costs 10 sweeps. Annealing leads on small budgets. On a net this small, restarts catch up by 1000 sweeps. Always compare with a simple rival that gets the same work.
"""

# %% [markdown] slideshow={"slide_type": "slide"} id="830954"
r"""
## What to take away

- A warm net visits each state in proportion to $e^{-E/T}$, in the long run.
- A memory follows $m = \tanh(m/T)$, and lasts up to $T = 1$.
- Mixtures last only up to $T = 0.46$, so some noise helps recall.
- To search for low energy, cool slowly.
"""

# %% [markdown] slideshow={"slide_type": "fragment"} id="3c2979"
r"""
In lab 7 you write the warm neuron, the theory and the annealer.
"""

# %% [markdown] slideshow={"slide_type": "notes"} id="420e36"
r"""
**1 min.** The two temperatures assume weights of 1/N, few patterns and a large net. If there is time: learning the weights so that the Boltzmann distribution matches data gives the Boltzmann machine.
"""
