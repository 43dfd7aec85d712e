# %% [markdown] id="b3268f"
r"""
# Lab 8. Continuous networks

*Two sittings, of about 65 and 45 minutes, and 5 more for the optional part. You need labs 1 to 5, and a little calculus.* Until now a neuron has had to say yes or no. In this lab it may say "perhaps", and change its mind gradually. The energy still falls. We then put falling energy to a new use: we write a hard puzzle as an energy, and let the net slide to an answer.

By the end you will be able to

- simulate a net of graded-response neurons, and prove that its energy never rises;
- read a phase portrait, say what the gain does to it, and measure a basin of attraction;
- write the travelling salesman problem as an energy;
- explain why the famous net of 1985 so often fails, mend it, and judge it against its rivals.

As always, we count from 0: neurons, cities and stops.
"""

# %% id="c73e19"
import matplotlib.pyplot as plt
import numpy as np

import hopnet as hn
from hopnet import examples, show, tours
from hopnet.course import MyWork, check, diagram, hint, progress, solution, summary
from hopnet.temperature import memory_overlap

show.style()
mine = MyWork(8)

# %% [markdown] id="3ae4c0"
r"""
## A neuron that takes its time

Think of a leaky bucket under a tap. Open the tap, and the water rises, fast at first and then more slowly, until the leak matches the inflow. A **graded-response neuron** works like that. The water level is its **membrane potential** $u_i$, or *potential* for short (in code, `levels`), and the tap is the local field $H_i$ that you know. What it tells the others is its **output** $x_i$, which is the potential squashed into the range from −1 to +1:

$$\frac{du_i}{dt} = H_i - u_i, \qquad H_i = \sum_j w_{ij} x_j - \theta_i, \qquad x_i = \tanh(g\,u_i).$$

The **gain** $g$ is the steepness of the tanh, as in lab 1. There is no schedule: all the neurons move all the time. Hopfield proposed this net in 1984, as a step nearer to real cells, and because it can be built from amplifiers, resistors and capacitors.

A computer has to move in steps. **Euler's method** picks a short time $\Delta t$, and pretends that the speed is constant for that long:

$$u \leftarrow u + \Delta t \,(H - u).$$

### Exercise 8.1: One step by hand

Two neurons excite each other: $w_{01} = w_{10} = 1$, with no diagonal and no thresholds. The gain is 10, and the potentials are $u = (1, 0)$. What are they after one step of $\Delta t = 0.25$? Give a list of two numbers, to two decimals.
"""

# %% exercise="8.1"

# %% [markdown] id="7d459a"
r"""
### Exercise 8.2: Euler's method

Write `euler`, which takes `steps` such steps from the potentials `u` and returns the whole path. As ever, `weights[i, j]` runs from neuron $j$ to neuron $i$.
"""

# %% exercise="8.2"

# %% [markdown] id="448d6c"
r"""
Let us start the two neurons in disagreement, with neuron 0 further from zero.
"""

# %% id="5ee81c"
pair, no_thresholds = np.array([[0.0, 1], [1, 0]]), np.zeros(2)
levels = mine.euler(pair, no_thresholds, 2, np.array([1, -0.5]), 0.05, 160)
outputs, time = np.tanh(2 * np.array(levels)), 0.05 * np.arange(161)

plt.figure(figsize=(6.4, 2.6))
plt.plot(time, outputs[:, 0], label="neuron 0")
plt.plot(time, outputs[:, 1], "--", label="neuron 1")
plt.gca().set(xlabel="time", ylabel="output", title="gain 2")
plt.legend()
print("final outputs:", outputs[-1].round(2))
show.describe(
    "Two outputs against time. Neuron 0 dips, neuron 1 changes sign, and both rise to just below 1."
)

# %% [markdown] id="b05e11"
r"""
Neuron 0 falls a little, but neuron 1 changes sign first, and then they rise together. They come to rest at 0.96, a little short of 1.

## The energy

The energy of lab 3 needs one more term, which accounts for the leak:

$$L(x) = -\frac12 \sum_i \sum_j w_{ij} x_i x_j + \sum_i \theta_i x_i + \frac1g \sum_i G(x_i),$$

$$G(x) = \tfrac12 \big[ (1 + x) \ln(1 + x) + (1 - x) \ln(1 - x) \big].$$

The graph of $G$ is a bowl. It is 0 at $x = 0$ and rises to $\ln 2$ at $x = \pm 1$, where $0 \ln 0$ counts as 0. So it is a *cost for being sure*. It has this shape because its slope is then $\operatorname{artanh} x$, the function that undoes tanh. We write $L$ because this is the net's Lyapunov function. Cohen and Grossberg had found such a function for a wider family of nets in 1983.

### Exercise 8.3: The energy of a graded net

Write `graded_energy`. In floating point, the tanh of a large number is exactly 1, so your function must cope with outputs of exactly ±1.
"""

# %% exercise="8.3"

# %% id="524211"
energies = [mine.graded_energy(pair, no_thresholds, 2, x) for x in outputs]
plt.figure(figsize=(6.4, 2.6))
plt.plot(time, energies)
plt.gca().set(xlabel="time", ylabel="energy L")
print("steps on which the energy rises:", np.sum(np.diff(energies) > 0))
show.describe("The energy against time: it falls smoothly and then stays constant.")

# %% [markdown] id="4de5e7"
r"""
The staircase of lab 3 has become a slope. It is steep while the neurons disagree, levels off as they come to rest, and never rises. That is a theorem.

### Exercise 8.4: The energy never rises

*Pencil and paper.* Let the weights be symmetric. The symbol $\partial L / \partial x_k$ means the slope of $L$ when $x_k$ changes and the other outputs are held still.

**(a)** Show that $\partial L / \partial x_k = -\,du_k/dt$.

**(b)** By the chain rule, $dL/dt = \sum_k (\partial L / \partial x_k)\,(dx_k/dt)$. Deduce that $dL/dt = -\sum_k g\,(1 - x_k^2)\,(du_k/dt)^2$. When is that zero?

**(c)** Lab 3 needed three conditions: symmetric weights, a zero diagonal and asynchronous updates. Which did you use?
"""

# %% exercise="8.4"

# %% exercise="8.a"

# %% id="d9b517"
levels = mine.euler(pair, no_thresholds, 10, np.array([1, -0.5]), 1, 4)
print(np.round(levels, 2))

# %% [markdown] id="05bb47"
r"""
The theorem is about smooth motion, and a simulation inherits it only if its steps are short enough. Higher gain and stronger weights need shorter steps.

From here on we use `hn.ContinuousNetwork`. It is your Euler's method, but it takes many starts at once, one in each row, and chooses a step that is safe. `net.drift(u, time)` gives the final potentials, and `net.output(u)` turns potentials into outputs.

## What the gain does
"""

# %% exercise="8.b"

# %% [markdown] id="965e3d"
r"""
With two neurons we can see everything at once. A **phase portrait** has one axis for each output, so that a state is a point and a run is a curve, its *path* or *trajectory*.
"""

# %% id="67e909"
show.portraits([hn.ContinuousNetwork(pair, gain=gain) for gain in (0.5, 1.3, 10)])
show.describe(
    "Three phase portraits. At gain 0.5 all paths end in the middle, at gain 1.3 at two "
    "points on the diagonal, and at gain 10 in two opposite corners."
)

# %% [markdown] id="a5104a"
r"""
The grey curves are contours of $L$. Each blue path starts at a small dot and runs downhill to a large one, an attractor. At low gain the term $G/g$ dominates, and there is one minimum, in the middle. At a higher gain it has split into two. Such a change in the number or kind of fixed points is a **bifurcation**. At high gain $G/g$ hardly counts, and the minima lie very near the corners $(+1, +1)$ and $(-1, -1)$: the stable states of the discrete net.

When does the middle become unstable? Near zero, $\tanh(gu) \approx gu$. If both potentials have the same small value $u$, then $du/dt \approx gu - u$, so they grow if $g > 1$. In any symmetric net without thresholds, the same argument works for a vector $u$ that $W$ merely stretches, so that $Wu = \mu\,u$. Such a $u$ is called an **eigenvector**, and the number $\mu$ is its **eigenvalue**. Along it $du/dt \approx (g\mu - 1)\,u$, so the **critical gain**, above which the middle is unstable, is $1/\mu$ for the largest eigenvalue. When no weight is negative and every row of $W$ has the same sum, the eigenvector of that eigenvalue has equal entries.

### Exercise 8.5: The critical gain

Four neurons are all joined to each other by weights of 2, with no diagonal and no thresholds. Above what gain do they leave the middle? Give a fraction such as `2/3`, or round to two decimals.
"""

# %% exercise="8.5"

# %% [markdown] id="11f863"
r"""
### Try it

Click in the square to choose a start. The blue path comes from your `euler`.

1. Lower the gain until the two attractors merge.
2. With a gain near 10, raise $\theta_0$ to 0.5. Which attractor now draws more of the paths?
3. Break the symmetry: with a gain near 4 and $\theta_0 = 0$, set $w_{01} = 1$ and $w_{10} = -0.5$. What becomes of the paths, and of the energy?
"""

# %% id="fe6b47"
show.portrait(mine.euler)

# %% [markdown] id="7d076e"
r"""
The attractors merge at gain 1. Close to that gain the paths creep, and at exactly 1 they are still moving when the widget stops. A positive $\theta_0$ enlarges the basin of the attractor near $(-1, -1)$. With the asymmetric weights the paths spiral into the middle, and $L$ can rise on the way: it is no longer a Lyapunov function.

### Exercise 8.10: Your experiment: how does a basin vanish?

Take our two neurons, raise $\theta_0$, and leave $\theta_1 = 0$. The attractor with positive outputs loses more and more of its basin, and in the end it is gone. *Does the basin shrink smoothly to nothing, or does it vanish while it is still large?* Decide what you expect.

Then write `basin_fraction`, which measures it. Draw both starting potentials uniformly from −1 to 1, with `rng.uniform`, and run until the net is at rest: a time of 30 is enough, in steps of at most 0.1. The method is yours. `mine.euler` will do, and `hn.ContinuousNetwork(weights, thresholds, gain)` is quicker. The check accepts any result that is within sampling error of the truth.
"""

# %% exercise="8.10"

# %% [markdown] id="58431d"
r"""
Now plot the fraction against $\theta_0$, from 0 to 0.6, at gain 2. Use 400 starts for each point, and add points where the curve changes quickly. The net is slow to come to rest there, so check those points with a time of 300.
"""

# %% tags=["student"] id="0c684f"
# Your loop and your plot.

# %% tags=["solved"] id="302324"
thetas = [0, 0.1, 0.2, 0.3, 0.4, 0.45, 0.48, 0.52, 0.6]
fractions = [mine.basin_fraction(2, theta, 400, seed=0) for theta in thetas]
print(dict(zip(thetas, np.round(fractions, 2).tolist(), strict=True)))
plt.plot(thetas, fractions, "o-")
plt.gca().set(xlabel="threshold θ₀", ylabel="fraction of starts in the basin")
show.describe("The basin shrinks steadily as the threshold rises, then drops to nothing near 0.5.")

# %% [markdown] tags=["student"] id="738fe0"
r"""
*Your conclusion (double-click to write): how does the basin vanish, and why? The widget may help. Then compare with `solution("8.10")`.*
"""

# %% [markdown] tags=["solved"] id="e606eb"
r"""
*Conclusion.* It vanishes suddenly. At $\theta_0 = 0.48$ a good part of the starts still end there, and at 0.52 none does. The minimum has become so shallow that it is a minimum no longer, and all of its basin drains into the other. This is a second kind of bifurcation.
"""

# %% [markdown] id="c5c146"
r"""
### High gain gives back the discrete net

At rest, $u_i = H_i$, and so $x_i = \tanh(g H_i)$. As $g$ grows this becomes $x_i = \operatorname{sgn} H_i$, which is the definition of a stable state, ties aside. Try it on the five-neuron net of labs 2 and 3, from 200 random starts.
"""

# %% id="746eaa"
five, starts = examples.FIVE, np.random.default_rng(0).normal(0, 5, (200, 5))
for gain in (0.02, 0.1, 1):
    net = hn.ContinuousNetwork(five.weights, five.thresholds, gain)
    ends = net.output(net.drift(starts, time=40)).round(2) + 0.0  # + 0.0 turns -0 into 0
    print(f"gain {gain}:", *np.unique(ends, axis=0))
print("discrete:", *five.fixed_points())

# %% [markdown] id="c98e68"
r"""
At low gain there is a single attractor. At gain 1, which is high for weights as large as these, there are two, and they are the two stable states of the discrete net.

### Memories fade in (optional)

Store a few random patterns by Hebb's rule with $\alpha = 1/N$. Suppose that the outputs are a faint copy of one of them, $x = m\,o$, so that the overlap is $m$. If we ignore the crosstalk, the local field is $H_i = m\,o_i$, and the condition for rest, $x_i = \tanh(g H_i)$, becomes

$$m = \tanh(g\,m).$$

Up to $g = 1$ the only solution is $m = 0$. Above it, a memory appears. (If you have done lab 7, this is its mean-field equation, with $1/g$ as the temperature. A graded neuron acts like the average of a noisy one.) We test it with three patterns, in small nets and in larger ones.
"""


# %% id="150d6c"
def final_overlaps(size, gains, seed):
    patterns = hn.random_patterns(3, size, seed)
    weights = hn.hebb(patterns, alpha=1 / size).weights
    g, u = np.array(gains)[:, None], np.tile(patterns[0], (len(gains), 1))
    # Weights this weak allow a long step.
    for _ in range(120):
        u = u + 0.5 * (np.tanh(g * u) @ weights - u)
    return hn.overlap(np.tanh(g * u), patterns[0])


# %% id="968113"
gains, fine = [0.5, 0.75, 0.9, 1.1, 1.25, 1.5, 2, 2.5, 3], np.linspace(0.4, 3.1, 271)
plt.plot(fine, memory_overlap(1 / fine), "k", linewidth=1, label="m = tanh(g m)")
print(f"overlap at gain 1.25: theory {memory_overlap(1 / 1.25):.2f}")
for size, marker in [(20, "s"), (300, "o")]:
    m = np.array([final_overlaps(size, gains, seed) for seed in range(12)])
    plt.errorbar(
        gains, m.mean(0), m.std(0, ddof=1) / 12**0.5, fmt=marker, ms=4, label=f"N = {size}"
    )
    print(f"  N = {size}: {m[:, gains.index(1.25)].mean():.2f}")
plt.gca().set(xlabel="gain g", ylabel="final overlap m")
plt.legend()
show.describe(
    "The final overlap is zero up to gain 1 and then rises towards 1. Nets of 300 neurons "
    "follow the theory, and nets of 20 fall below it."
)

# %% [markdown] id="845437"
r"""
Each point is the mean of 12 nets, and its bar is one standard error. The nets of 300 neurons follow the curve closely: 0.68 against 0.71 at gain 1.25. Those of 20 reach only 0.44, and their corner at $g = 1$ is rounded off. In a small net, random patterns overlap by chance, so the crosstalk that we ignored is large. A blend of the patterns then has an eigenvalue above 1. It appears *before* $g = 1$, and later draws the outputs away from the pure memory.

*The first sitting ends here. When you come back, run the first code cell of the lab again, and go on from this point.*

## The travelling salesman

A salesman must visit each of $n$ cities once and come home. Which order is shortest? This is the **travelling salesman problem**, the best-known case of **combinatorial optimisation**: finding the best of a finite but huge set of arrangements. A round trip is a **tour**, and we write it as an array of cities: `[2, 0, 3, 1]` has city 2 at stop 0, city 0 at stop 1, and so on. Its length is the sum of the distances $d_{ab}$ from each city $a$ to the next city $b$, including the way home.

Where a tour starts and which way it runs make no difference, so there are $(n-1)!/2$ different ones. For the ten cities on which Hopfield and Tank's net is traditionally tried, we can list them all. That is **brute force**.
"""

# %% id="131837"
cities = tours.TEN_CITIES
d, every_tour = tours.distances(cities), tours.all_tours(10)
lengths = tours.length(every_tour, cities)
ranked, shortest = every_tour[np.argsort(lengths)], lengths.min()

print(f"{len(every_tour):,} tours, of mean length {lengths.mean():.4f}")
for tour in ranked[:2]:
    print(tour, f"{tours.length(tour, cities):.6f}")

# %% [markdown] id="71eafa"
r"""
The shortest of the 181,440 has length 2.690671. But with 30 cities there are more than $10^{30}$ tours. The problem is **NP-hard**: it is at least as hard as a large family of famous problems, and no known method finds the shortest quickly on every map. In 1985 Hopfield and Tank suggested letting a net find a *good* one.

### A neuron for each city and stop

Their net is a square table of $N = n^2$ neurons, with a row for each city and a column for each stop. It is handy to rescale the outputs to run from 0 to 1, as $V = (1 + x)/2$. Then $V_{ai} = 1$ says "city $a$ is stop $i$".
"""

# %% id="5d8ded"
diagram("tour")

# %% [markdown] id="c391a3"
r"""
Each city has one stop, and each stop has one city. So a tour is a **permutation matrix**: a table with a single 1 in each row and in each column, and 0 elsewhere. Here are the two shortest tours of our ten cities and an average one, each as a table and on the map.
"""

# %% id="d8fc21"
three = [np.eye(10)[:, tour] for tour in ranked[[0, 1, 90_000]]]
show.tables(three)
show.describe(
    "Three permutation matrices above their routes. The two shortest tours are simple loops, "
    "and the average one crosses itself."
)

# %% [markdown] id="ae33dd"
r"""
A white square is a neuron that is on. A table is **valid** if the neurons that are on form a permutation matrix, like ten rooks in chess that cannot take each other. Nearly all of the $2^{100}$ on/off tables are not.

### Exercise 8.7: Read a table

Write `read_tour`. A neuron is on if its $V$ is above 0.5. If the table is not valid, return `None`: do not repair it, or we should be judging your repair and not the net.
"""

# %% exercise="8.7"

# %% [markdown] id="b906cc"
r"""
## The energy of 1985

We need an energy that is low for valid tables, and lowest for short tours. The length is easy. The product $V_{ai} V_{b,i+1}$ is 1 just when the salesman goes from $a$ at stop $i$ to $b$ at the next stop, so

$$\ell(V) = \sum_i \sum_a \sum_b d_{ab} \, V_{ai} \, V_{b,i+1},$$

where stop $n$ means stop 0. Alone, that would switch every neuron off: the shortest trip is to stay at home. So Hopfield and Tank added three terms for the rules. A term that raises the energy when a rule is broken is a **penalty**:

$$E = \underbrace{\frac A2 \sum_a \sum_{i} \sum_{j \ne i} V_{ai} V_{aj}}_{\text{two in one row}} + \underbrace{\frac B2 \sum_i \sum_{a} \sum_{b \ne a} V_{ai} V_{bi}}_{\text{two in one column}} + \underbrace{\frac C2 \Big( \sum_a \sum_i V_{ai} - n' \Big)^2}_{\text{the count}} + D\,\ell(V).$$

No term multiplies more than two outputs, so this is the energy of a Hopfield net, and we can read off the weights. Between two of the $V$, the weight is $-A$ if they share a row, $-B$ if they share a column, $-D\,d_{ab}$ if they are at neighbouring stops, and a further $-C$ in every case. The count also gives each neuron a threshold of $-Cn'$, which urges it on. Nothing is learnt. The map *is* the weights.

They chose $A = B = D = 500$, $C = 200$ and a gain of 50. And they set the target count to $n' = 15$, although there are ten cities. We shall see why.

### Exercise 8.8: The price of a clash

Take a valid table of 0s and 1s, and switch on an eleventh neuron. It makes a *clash*, a second 1, in its row and in its column. With these constants, by how much do the three penalties change in total? Leave the length out.
"""

# %% exercise="8.8"

# %% [markdown] id="a67e88"
r"""
Now run it. Each run starts undecided, with every $V$ near $1/10$ and a little noise to break the tie. `tours.run_1985` records the table of each run at 41 moments, called frames, and `[-1]` takes the last. `np.float32` keeps fewer digits, which are enough here, and saves time.
"""


# %% id="575caf"
def report(name, tables):
    """Print how good these final tables are."""
    read = [mine.read_tour(table) for table in tables]
    found = np.array([tours.length(np.array(t, int), cities) for t in read if t is not None])
    print(f"{name}: {len(found)} of {len(tables)} valid")
    if len(found):
        print(f"  {np.sum(found < shortest + 1e-9)} shortest, mean length {found.mean():.2f}")


# %% id="030a08"
ends = tours.run_1985(cities, starts=100, seed=8, dtype=np.float32)[-1]
report("1985", ends)
show.tables(ends[:3])
show.describe(
    "The final tables of three runs of the 1985 net, above their routes. A title names a "
    "broken rule, or gives the length."
)

# %% [markdown] id="142943"
r"""
Only 12 of the 100 runs end in a tour, and none in the shortest. In the tables above, look for two light squares in one row or column: a grey one is a neuron that is only partly on. Hopfield and Tank reported that most of their runs gave valid tours. In 1988 Wilson and Pawley tried to repeat that and, like us, got only a small minority.

### Why it fails

Is the energy wrong, or does the net fail to find its minimum? Compare the energy of each invalid table with that of the shortest tour.
"""

# %% id="d222c5"
net = tours.net_1985(cities)
invalid = np.array([table for table in ends if mine.read_tour(table) is None])
gaps = net.energy(2 * invalid.reshape(-1, 100) - 1) - net.energy(2 * three[0].ravel() - 1)
print("invalid tables:", len(invalid))
print("  with more energy than the shortest tour:", np.sum(gaps > 0))
print("  with eleven neurons on:", np.sum((invalid > 0.5).sum(axis=(1, 2)) == 11))

# %% [markdown] id="7d67e7"
r"""
All 88 have more energy than the shortest tour, so the energy rightly prefers that tour. The net just cannot get there: it is stuck in local minima. (A few runs are still creeping when we stop them, but waiting longer rescues very few.) The theorem promised that the energy would fall, and never said how far.

The weak spot is the count. The $A$ and $B$ terms only ever switch neurons *off*: an empty row costs them nothing. All that switches neurons on is the count term, and it does not care where. As you found, it pays 900 of the 1000 that a double clash costs, and 53 of these tables do have an eleventh neuron on. So why not aim at ten neurons, or raise the price of a clash?
"""

# %% id="981bdc"
ends = tours.run_1985(cities, starts=50, seed=8, target=10, dtype=np.float32)[-1]
report("target 10", ends)
print("  neurons on:", np.unique((ends > 0.5).sum(axis=(1, 2))))
ends = tours.run_1985(cities, starts=50, seed=8, penalty=1000, dtype=np.float32)[-1]
report("A = B = 1000", ends)

# %% [markdown] id="188438"
r"""
With a target of 10 the net stops at 7 or 8 neurons, because the last few would add more in length than they save in count. That is what the 15 is for. With a higher penalty for clashes, 49 of 50 tours are valid, but the distances hardly count: their mean length of 3.99 is nearer to that of a random tour than to the shortest. Each change mends one fault by making another.

## An energy that works

Say what we mean: *each* row and *each* column should add up to 1. An empty row then has a penalty of its own, and the count can go.

$$E = \frac12 \sum_a \Big( \sum_i V_{ai} - 1 \Big)^2 + \frac12 \sum_i \Big( \sum_a V_{ai} - 1 \Big)^2 + \frac12\,\ell(V) + \frac p2 \sum_a \sum_i V_{ai} (1 - V_{ai}).$$

The last term is there because a row of ten 0.1s adds up to 1 as well. $V(1 - V)$ is zero at 0 and at 1 and positive between, so this term is a penalty for being undecided, often called an *integrality penalty*. We call it the **push**, and its strength is $p$.

### Exercise 8.9: A better energy

Write `table_energy`. The table may be grey all over, with no tour to read, so take $\ell(V)$ from its triple sum above. As a check on paper: for a valid table of 0s and 1s, only half the length is left.
"""

# %% exercise="8.9"

# %% [markdown] id="80b180"
r"""
`tours.net_improved` has the weights that come from multiplying this out, and a gain of 15. Is it really your energy? Compare the two on some random tables. We take off the term $G/g$, which is the energy of a net with no weights.
"""

# %% id="598b82"
net, bowl = tours.net_improved(cities, push=1), hn.ContinuousNetwork(np.zeros((100, 100)), gain=15)
for table in np.random.default_rng(0).random((3, 10, 10)) / 4:
    x, yours = 2 * table.ravel() - 1, mine.table_energy(table, d, 1)
    print(f"yours {yours:.3f}, difference {yours - (net.energy(x) - bowl.energy(x)) / 2:.3f}")

# %% [markdown] id="adc16f"
r"""
The difference is always the same, and a constant moves no minimum. (We halved the net's energy because $x$ has twice the range of $V$.)

We run with no push for the first half of the time, and then raise $p$ to 1 in four stages. The energy is a new one at each stage, and falls within each.
"""

# %% id="3465f5"
runs = tours.run_improved(cities, starts=100, seed=8, dtype=np.float32)
report("late push", runs[-1])
frames = [0, 20, 25, 40]
show.tables(runs[frames, 0], [f"frame {frame}" for frame in frames])
show.describe(
    "Four frames of one run: a uniform dark table becomes a blurred band, and then a "
    "permutation matrix whose route is a short tour."
)

# %% [markdown] id="50d739"
r"""
All 100 runs end in a valid tour, with no repair, and 99 in the shortest. Look at how it happens: on the maps, a thicker road is one that the table favours more. By frame 20, still with no push, the uniform dark grey has become a blurred band. The net has settled the rough order of the journey while every detail is still open. The push then sharpens the band into a tour. It is the idea of annealing (lab 7), with no noise along the way.
"""

# %% exercise="8.c"

# %% id="f40d9f"
for name, pushes in [("no push", [0]), ("p = 1 throughout", [1]), ("p = 2 throughout", [2])]:
    report(
        name, tours.run_improved(cities, starts=100, seed=8, pushes=pushes, dtype=np.float32)[-1]
    )

# %% [markdown] id="1ed434"
r"""
With no push the blur never becomes a tour. With the push on from the start every tour is valid, but at $p = 1$ only 1 in 100 is the shortest, and at $p = 2$ the mean length is 3.86. The starting noise is hardened before the distances can act.

This is the second fault of the 1985 energy. For a row with sum $s$, a line of algebra gives

$$\sum_i \sum_{j \ne i} V_{ai} V_{aj} = s^2 - \sum_i V_{ai}^2 = (s - 1)^2 + (s - 1) + \sum_i V_{ai} (1 - V_{ai}).$$

There is a push hidden in its row term, and another in its column term. Divide that energy by 500, so that those two terms have our ½ in front, and together they act like $p = 2$, from the first instant. That net makes up its mind too soon, and its mistakes are frozen in.

### Try it

Press **Play**, or drag the frame. Compare the nets on the same start. Then try a few new maps, and look for a tour that you could shorten by eye.
"""

# %% id="42b04a"
show.salesman()

# %% [markdown] id="fff722"
r"""
## Is it any good?

The constants of the improved net were tuned on these ten cities and a dozen random maps. A fair test needs maps that it has never met, and a rival. Ours is **2-opt**, which Croes published in 1958. Like the nets it is a **heuristic**: a method that looks for a good answer, with no promise of the best. It starts from a random tour, reverses any section if that makes the tour shorter, and goes on until no reversal helps. Each method gets ten starts on each of 20 new maps, and brute force supplies the truth.
"""

# %% id="1c7569"
rng = np.random.default_rng(88)
excess = {"1985 net": [], "improved net": [], "2-opt": []}
stops = every_tour.T.astype(int, order="C")
legs = 10 * stops + np.roll(stops, 1, axis=0)  # where each leg is in the flattened distances
for towns in progress(rng.random((20, 10, 2)), "maps"):
    results = [
        tours.valid_tours(tours.run_1985(towns, 10, rng, dtype=np.float32)[-1]),
        tours.valid_tours(tours.run_improved(towns, 10, rng, dtype=np.float32)[-1]),
        [tours.two_opt(rng.permutation(10), towns) for _ in range(10)],
    ]
    best = tours.distances(towns).take(legs).sum(axis=0).min()
    for name, result in zip(excess, results, strict=True):
        excess[name].append(100 * (tours.length(result, towns) / best - 1))

# %% id="4cbd84"
print("               valid runs  shortest  mean excess  maps solved")
allowed = np.linspace(1e-6, 30, 301)
for (name, maps), dashes in zip(excess.items(), [":", "-", "--"], strict=True):
    runs, solved = np.sort(np.concatenate(maps)), sum(np.any(each < 1e-6) for each in maps)
    print(f"{name:13} {len(runs):11} {np.sum(runs < 1e-6):9} {runs.mean():11.1f}% {solved:12}")
    plt.plot(allowed, 100 * np.searchsorted(runs, allowed) / 200, dashes, label=name)
plt.gca().set(xlabel="length allowed over the shortest (%)", ylabel="runs that achieve it (%)")
plt.legend()
show.describe(
    "How many runs come within a given excess of the shortest tour. The curve of 2-opt is "
    "highest, the improved net is next, and the 1985 net is far below."
)

# %% [markdown] id="9fd307"
r"""
The higher a curve, the better the method. The improved net is far ahead of the old one, with 196 valid tours against 32. But it finds the shortest in 126 runs of 200, well below its score on the map that it was tuned on. And 2-opt wins: it finds the shortest in 163, is always valid, has nothing to tune, and needs far less arithmetic. Given ten starts it solves all 20 maps, and the net 17: the net tends to make the same mistake from every start. Twenty maps are a small sample, so change the seed and see how the margins move.

A net for $n$ cities has $n^4$ weights, and uses them all at each of its many steps. With only ten cities, brute force beats them both, since it is never wrong. If you have a real tour to plan, do not use a Hopfield net.

What has lasted is the method: write the rules as penalties, let yes-or-no choices be graded for a while, and harden them slowly. Machines that minimise such energies in hardware, quantum annealers among them, are given their problems in much the same form, and their users still have to balance the penalties against the cost.

## Summary

- A graded neuron follows $du_i/dt = H_i - u_i$ and sends out $\tanh(g u_i)$.
- With symmetric weights, $L = E + \frac1g \sum_i G(x_i)$ never rises, although all the neurons move at once. A simulation needs short steps to keep that promise.
- At low gain there is one minimum. At high gain, with a zero diagonal, the minima move to the stable states of the discrete net.
- A tour is a permutation matrix. A problem becomes a net when its cost and its rules are written as an energy. The net finds a *local* minimum, which may break the rules.
- The 1985 energy seldom gives a valid tour. A penalty for each row and column, with a late push, nearly always does. Plain 2-opt is better still.

## Reading

- J. J. Hopfield, "Neurons with graded response have collective computational properties like those of two-state neurons", *PNAS* 81, 3088–3092 (1984). The net, its energy and the high-gain limit.
- M. A. Cohen and S. Grossberg, "Absolute stability of global pattern formation and parallel memory storage by competitive neural networks", *IEEE Transactions on Systems, Man, and Cybernetics* 13, 815–826 (1983). The more general Lyapunov function.
- J. J. Hopfield and D. W. Tank, "'Neural' computation of decisions in optimization problems", *Biological Cybernetics* 52, 141–152 (1985).
- G. V. Wilson and G. S. Pawley, "On the stability of the travelling salesman problem algorithm of Hopfield and Tank", *Biological Cybernetics* 58, 63–70 (1988). The attempt to repeat it.
- K. A. Smith, "Neural networks for combinatorial optimization: a review of more than a decade of research", *INFORMS Journal on Computing* 11, 15–34 (1999). The repairs that followed.
- G. A. Croes, "A method for solving traveling-salesman problems", *Operations Research* 6, 791–812 (1958). The origin of 2-opt.

[Lab 9](09_modern.ipynb) returns to memories, and changes the energy so that a net holds far more of them.
"""

# %% id="98f58c"
summary(8)
