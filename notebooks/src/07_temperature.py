# %% [markdown] id="dfc4af"
r"""
# Lab 7. Temperature

*About 90 minutes, and 35 more for the optional parts.* A net that only goes downhill stops in the first local minimum that it meets. In lab 3 that was a shallow one, and in lab 4 a mixture state that nobody had stored. The cure is a surprising one: let the neurons make mistakes.

By the end you will be able to

- simulate stochastic neurons, whose noise is set by a temperature $T$;
- say how often a warm net visits each state, with the Boltzmann distribution;
- derive $m = \tanh(m/T)$, and predict from it how much noise a memory can survive;
- choose a temperature that destroys mixtures and spares memories;
- search for low energies by simulated annealing.

You need labs 1 to 5, and no physics.
"""

# %% id="0c89c2"
from collections.abc import Callable

import matplotlib.pyplot as plt
import numpy as np

import hopnet as hn
from hopnet import examples, show
from hopnet.course import MyWork, check, diagram, hint, progress, solution, summary
from hopnet.temperature import memory_overlap, mixture_limit, mixture_overlap

show.style()
mine = MyWork(7)

# %% [markdown] id="90e343"
r"""
## A neuron that makes mistakes

Here is the five-neuron net of lab 3, sitting in the shallower of its two local minima.
"""

# %% id="3c030d"
five = examples.FIVE
shallow, deep = np.ones(5, int), -np.ones(5, int)
print("shallow minimum:", five.energy(shallow), "  deep minimum:", five.energy(deep))
print("one flip away from the shallow one:", five.energy(shallow - 2 * np.eye(5)))

# %% [markdown] id="ef7499"
r"""
A far better state exists, at −63. But every first step from −29 is a climb, so the net will never find it. It needs a neuron that *usually* follows its local field $H_i = \sum_j w_{ij} x_j - \theta_i$, and now and then does not. When its turn comes, let neuron $i$ forget its old state and toss a biased coin:

$$\boxed{\Pr(x_i = +1) = \frac{1}{1 + e^{-2 H_i / T}}} \; = \; \frac{1 + \tanh(H_i / T)}{2}.$$

Here $\Pr$ stands for a probability. This one is the **firing probability** of a **stochastic neuron**. Updating such neurons one at a time is called **Glauber dynamics**, after Roy Glauber, who used it for magnets in 1963. The number $T > 0$ is the **temperature**. It is nothing but a level of noise, in the same units as the weights: a field much stronger than $T$ is obeyed, and a much weaker one is almost ignored.

### Exercise 7.1: A firing probability by hand

A neuron is at −1. Its weighted sum is 3, its threshold is 2, and $T = 4$. What is the probability that it is +1 after its update? Give two decimals or more.
"""

# %% exercise="7.1"

# %% [markdown] id="8d6397"
r"""
### Exercise 7.2: The firing probability

Write `firing_probability`. Either form will do, but the one with tanh is safer, since `np.exp` overflows above 709.
"""

# %% exercise="7.2"

# %% id="b2c5d8"
fields = np.linspace(-3, 3, 301)
for T, dashes in (0.1, "-"), (1, "--"), (5, ":"):
    plt.plot(fields, mine.firing_probability(fields, T), dashes, label=f"T = {T}")
plt.xlabel("local field H")
plt.ylabel("probability of +1")
plt.legend()
show.describe(
    "Three S-shaped curves of firing probability against local field: nearly a step when "
    "cold, and nearly level when hot."
)

# %% [markdown] id="3f5df2"
r"""
Cold, the curve is nearly the step of lab 1. Hot, it is nearly a fair coin. All the curves pass through ½, so a warm neuron settles a tie by chance, where our cold rule gives +1.

### Exercise 7.3: A warm run

To make something happen with probability $p$, draw a number uniformly between 0 and 1, and ask whether it is below $p$. Write `warm_run`. It is handed the neurons to update and one such draw for each step, so it needs no random numbers of its own. You may call `mine.firing_probability`.
"""

# %% exercise="7.3"

# %% exercise="7.a"

# %% [markdown] id="9e7784"
r"""
A sweep updates every neuron once, in turn. We make 5000 sweeps with your function, and note the state after each.
"""

# %% id="a36d78"
rng = np.random.default_rng(0)
x, visited = shallow, []
for _ in range(5000):
    x = mine.warm_run(five.weights, five.thresholds, x, 10, np.arange(5), rng.random(5))
    visited.append(x)

# %% id="edb836"
plt.plot(five.energy(visited[:200]), linewidth=1)
plt.axhline(-29, color="C1", linestyle="--", label="shallow minimum")
plt.axhline(-63, color="C2", linestyle=":", label="deep minimum")
plt.xlabel("sweep")
plt.ylabel("energy E")
plt.legend(ncols=2, loc="lower center", bbox_to_anchor=(0.5, 1))
show.describe(
    "The energy of a warm net jumps up and down from sweep to sweep, and is most often at the "
    "deep minimum."
)

# %% [markdown] id="3ce66a"
r"""
In these first 200 sweeps the net leaves the shallow minimum, finds the deep one, and keeps leaving that too. It will never be stable, so "where does it stop?" has no answer. The new question is: *what fraction of its time does it spend in each state?*

The state after a sweep is random, but its probabilities depend only on the state before that sweep, and not on the earlier history. Such a process is a **Markov chain**. The chance $\Pr(x \to y)$ of going from state $x$ to state $y$ is a **transition probability**. We are looking for a **stationary distribution**: probabilities for the states that a sweep leaves unchanged.

## The Boltzmann distribution

Assume, as in lab 3, symmetric weights, a zero diagonal and asynchronous (serial) updates. Take two states that differ only in neuron $i$: call them $x^+$ and $x^-$. The field $H_i$ is the same in both, and lab 3's formula $\Delta E = -\Delta x_i H_i$ gives $E(x^+) - E(x^-) = -2 H_i$. So an update of neuron $i$ chooses between them with the odds

$$\frac{\Pr(x_i = +1)}{\Pr(x_i = -1)} = e^{2 H_i / T} = \frac{e^{-E(x^+)/T}}{e^{-E(x^-)/T}}.$$

That is why the firing probability has a 2 in it. Now picture a great many copies of the net, divided among the states in the proportions

$$\boxed{\Pr(x) = \frac{e^{-E(x)/T}}{Z}}, \qquad Z = \sum_{\text{all states } y} e^{-E(y)/T}.$$

The sum $Z$, which makes the proportions add up to 1, is the **partition function**. It has $2^N$ terms for $N$ neurons, so only a small net lets us add them up. The dynamics never needs it: $Z$ cancels from the odds.

Update neuron $i$ in every copy. The copies in $x^+$ and $x^-$ are divided again between those two states, with exactly the odds that they had before. On average, as many go one way as the other. This is called **detailed balance**:

$$\Pr(x^-) \, \Pr(x^- \to x^+) = \Pr(x^+) \, \Pr(x^+ \to x^-).$$

So no update changes these proportions, and therefore no sweep does: they are stationary. They are called the **Boltzmann distribution**, and a net that follows them is in **equilibrium**.

Does it get there from any start? One sweep can take any state to any other, with a small but positive probability. So two nets with different starts will sooner or later land in the same state, and from then on they have the same probabilities. The start is forgotten, and the net ends up like one that was in equilibrium all along. Drawing states from a distribution in this way is called **Markov chain Monte Carlo**.

### Exercise 7.4: The Boltzmann distribution

Write `boltzmann`. It must work for energies of any size, however far apart. At $T = 0.5$ an energy of −1000 asks for $e^{2000}$, which is too large for a float. What happens to $\Pr(x)$ if you add the same number to every energy?
"""

# %% exercise="7.4"

# %% [markdown] id="f9526c"
r"""
With 32 states we can compute $Z$, and test the claim. `hn.state_index` gives the number of a state, and `np.bincount` counts how often each number occurs.
"""

# %% id="d6bde1"
energies = five.energy(hn.all_states(5))
predicted = mine.boltzmann(energies, 10)
time_spent = np.bincount(hn.state_index(visited), minlength=32) / len(visited)
for k in np.argsort(energies)[:4]:
    print(f"E = {energies[k]:.0f}:  Boltzmann {predicted[k]:.3f}   your run {time_spent[k]:.3f}")

# %% [markdown] id="f4742e"
r"""
Your run spent 0.776 of its time in the global minimum, against a predicted 0.779. The formula knew nothing of the run: it used only the energies.

For a sharper test we need many independent runs. `net.sample(x, T, sweeps)` does what your `warm_run` does, for whole sweeps and a whole batch of starts at once, and we use it from here on. A count of $n$ has a random error of about $\sqrt{n}$, which gives the error bars. The colder net is given more sweeps to forget its start.
"""

# %% id="7abfbd"
copies = 20_000
for T, sweeps, color, marker in (10, 65, "C0", "o"), (30, 15, "C1", "s"):
    ends = five.sample(np.tile(shallow, (copies, 1)), T, sweeps, seed=1)
    counts = np.bincount(hn.state_index(ends), minlength=32)
    plt.errorbar(energies, counts / copies, np.sqrt(counts) / copies, fmt=marker, color=color, ms=4)
    plt.semilogy(np.sort(energies), mine.boltzmann(np.sort(energies), T), color, label=f"T = {T}")
plt.xlabel("energy E of the state")
plt.ylabel("fraction of the runs")
plt.yticks([1, 0.01, 0.0001], ["1", "0.01", "0.0001"])
plt.minorticks_off()
plt.legend(title="Boltzmann")
show.describe(
    "On a logarithmic axis, the fraction of runs in each state falls with its energy along a "
    "straight line, more steeply at T = 10 than at 30."
)

# %% [markdown] id="47acef"
r"""
Each point is one state. On a logarithmic axis the Boltzmann distribution is a straight line of slope $-1/T$, and the points follow it, with nothing fitted. Only the energy of a state counts: being a local minimum earns the state at −29 nothing extra.

The colder the net, the steeper the line, and the more it favours the global minimum. So why not simply run it very cold? Try. The bars below are 1000 copies of the net, started in the shallow minimum, and the dots are your `boltzmann`. Press **Run** and watch them meet. Then set $T = 3$, and press **Restart** and **Run**.
"""

# %% id="623ebd"
show.occupancy(five, boltzmann=mine.boltzmann)

# %% [markdown] id="89993d"
r"""
At $T = 3$ the dots put nearly every copy in the deep minimum, but the bars move there very slowly: after hundreds of sweeps, most copies are still in the shallow one. The Boltzmann distribution says where the net will be *in the long run*, and not how long that is. The climb that is needed to leave a local minimum is its **energy barrier**. A barrier of height $B$ is crossed roughly once in $e^{B/T}$ tries, so a cold net can wait a very long time. The rest of this lab is about that wait: it is what keeps a memory in place, and what makes a search hard.

### Exercise 7.5: Other rules, other distributions (optional)

*Pencil and paper.*

**(a)** The **Metropolis rule** (1953) proposes to flip a neuron. It always accepts if the energy would not rise, and otherwise accepts with probability $e^{-\Delta E/T}$. Show that it too satisfies detailed balance with the Boltzmann distribution.

**(b)** Take two neurons with $w_{01} = w_{10} = 1$ and no thresholds, at $T = 1$. How often do they agree, according to Boltzmann? Show that if both are updated *at the same time*, they agree only half the time in the long run.
"""

# %% exercise="7.5"

# %% [markdown] id="f42d36"
r"""
## How much noise can a memory survive?

A net of 1000 neurons has too many states to list. But for a memory we need only one number, the overlap $m = \frac1N \sum_i o_i x_i$ between the state and the stored pattern $o$.

Store that one pattern by Hebb's rule. In a cold net the scale $\alpha$ of the weights made no difference. Now it does, because doubling the weights is the same as halving $T$. We take $\alpha = 1/N$, so that $w_{ij} = o_i o_j / N$ and fields are about 1 in a net of any size. The field is

$$H_i = \frac1N \sum_{j \ne i} o_i o_j x_j \approx o_i \, m,$$

where the only error is the missing term $j = i$, of size $1/N$. Every neuron is pulled towards its place in the pattern, with a strength equal to the overlap.
"""

# %% exercise="7.b"

# %% [markdown] id="e09c4b"
r"""
A neuron that is +1 with probability $p$ has the mean state $p - (1 - p) = 2p - 1$. By the second form of the firing probability, that is

$$\langle x_i \rangle = \tanh(H_i / T) = o_i \tanh(m / T).$$

The angle brackets stand for a mean over the noise, and $o_i$ can come outside because it is ±1 and $\tanh(-y) = -\tanh y$. Now for the key step. The overlap is an average of $N$ noisy terms, so in a large net it hardly fluctuates, and we may replace each $x_i$ in it by its mean. As $o_i^2 = 1$,

$$m \approx \frac1N \sum_i o_i \langle x_i \rangle = \frac1N \sum_i o_i^2 \tanh(m / T), \qquad \text{so} \qquad \boxed{m = \tanh(m / T)}$$

This is a mean-field equation: the overlap makes the field, the field makes the overlap, and the two must agree. No formula gives the solution, but we can do as the net does, and feed the overlap back until it settles.

### Exercise 7.6: Solve m = tanh(m/T)

Write `overlap_after`.
"""

# %% exercise="7.6"

# %% id="6d7485"
for T in 0.5, 0.8, 1.2:
    whole, faint = mine.overlap_after(1, T, 200), mine.overlap_after(0.01, T, 200)
    print(f"T = {T}:  {whole:.3f} from m = 1, and {faint:.3f} from m = 0.01")

# %% id="fd69c2"
m = np.linspace(0, 1, 101)
plt.plot(m, m, color="grey", linewidth=1, label="no change")
for T, dashes in (0.5, "-"), (0.8, "--"), (1.2, ":"):
    (line,) = plt.plot(m, np.tanh(m / T), dashes, label=f"T = {T}")
    end = mine.overlap_after(1, T, 200)
    plt.plot(end, end, "o", color=line.get_color())
plt.xlabel("overlap m")
plt.ylabel("next overlap, tanh(m/T)")
plt.legend()
show.describe(
    "Curves of tanh(m/T) and the diagonal. Those for T = 0.5 and 0.8 cross it above zero, and "
    "that for T = 1.2 only at zero."
)

# %% [markdown] id="e096d6"
r"""
The solutions are where a curve crosses the grey line. At $T = 0.8$ the overlap settles at 0.710, whether it starts from the whole pattern or from the faintest trace. At $T = 1.2$ it dies away.

The slope at the origin decides. For small $m$, $\tanh(m/T) \approx m/T$, so a small overlap grows if $T < 1$ and shrinks if $T > 1$. The **critical temperature** is $T_c = 1$. Such a sharp change in the behaviour of a large system is called a **phase transition**, and the same equation describes, roughly, how iron loses its magnetism when heated.

Does a real net obey? We start 40 runs on the pattern and warm them step by step. At each temperature we let them settle, and then measure the overlap. They need longest near $T_c$. We take its size $|m|$, since the inverted pattern has the same energy. Error bars are standard errors: the standard deviation of the results, divided by the square root of their number.
"""


# %% id="ac11bc"
def plot_means(xs, results, fmt, label):
    """The mean of each row of results, with its standard error."""
    errors = np.std(results, axis=1, ddof=1) / np.sqrt(np.shape(results)[1])
    plt.errorbar(xs, np.mean(results, axis=1), errors, fmt=fmt, ms=4, capsize=2, label=label)


# %% id="dbc58e"
rng, temperatures, measured = np.random.default_rng(2), np.linspace(0.1, 1.5, 15), {}
for N in 50, 200, 1000:
    pattern = hn.random_patterns(1, N, rng)[0]
    net = hn.hebb(pattern, alpha=1 / N)
    x, ends = [pattern] * 40, []
    for T in temperatures:
        x = net.sample(x, T, 40 if 0.85 < T < 1.15 else 10, rng)
        ends.append(x)
    measured[N] = np.abs([hn.overlap(x, pattern) for x in ends])
    at_08, at_15 = measured[N][[7, 14]].mean(axis=1)
    print(f"N = {N:4}:  |m| = {at_08:.2f} at T = 0.8, and {at_15:.2f} at T = 1.5")

# %% id="cfd61e"
fine = np.linspace(0.05, 1.5, 117)
theory = [mine.overlap_after(1, T, 1000) for T in fine]
plt.plot(fine, theory, color="grey", label="m = tanh(m/T)")
for N, marker in zip(measured, "^so", strict=True):
    plot_means(temperatures, measured[N], marker, f"N = {N}")
plt.xlabel("temperature T")
plt.ylabel("overlap |m|")
plt.legend()
show.describe(
    "The measured overlap follows the mean-field curve down towards zero at T = 1. Smaller "
    "nets round off the corner more."
)

# %% [markdown] id="76c0ec"
r"""
At $T = 0.8$ the largest net keeps an overlap of 0.70, beside the theory's 0.71. No single neuron can be trusted there, and yet the net as a whole holds its memory.

*Finite size rounds off the corner.* Just below $T = 1$ the small nets fall short of the curve, because a large swing can carry them towards $m = 0$. Above it they stay too high, because the overlap jitters about 0, by an amount that shrinks only as $1/\sqrt{N}$. At $T = 1.5$ that leaves 0.18, 0.09 and 0.04: about four times the neurons, about half the overlap. Only an infinite net has a sharp transition.

### Exercise 7.10: Your experiment: at the critical temperature

*At exactly $T = 1$, do four times the neurons also leave half the overlap?* Decide what you expect.

Then write `mean_overlap`, which measures it. The method is yours: you may use `hn.hebb` and `net.sample`. Give each run time to forget its start: 30 sweeps are enough for nets of up to a few hundred neurons. The check accepts any result that is within sampling error of the true mean.
"""

# %% exercise="7.10"

# %% [markdown] id="18f289"
r"""
Now plot the mean of $|m|$ against $N$ = 16, 64 and 256, at $T = 1$ and at $T = 1.5$. Use 200 runs for each point.
"""

# %% tags=["student"] id="88b65d"
# Your loop and your plot. On the axes of plt.loglog, a power of N is a straight line.

# %% tags=["solved"] id="576758"
neurons = [16, 64, 256]
for T, style in (1.0, "o-"), (1.5, "s--"):
    means = [mine.mean_overlap(N, T, 200, seed=N) for N in neurons]
    print(f"T = {T}: slope {np.polyfit(np.log(neurons), np.log(means), 1)[0]:.2f}")
    plt.plot(np.log2(neurons), np.log2(means), style, label=f"T = {T}")
plt.xticks(np.log2(neurons), neurons)
plt.yticks([-1, -2, -3], [0.5, 0.25, 0.125])
plt.xlabel("neurons N")
plt.ylabel("mean overlap |m|")
plt.legend()
show.describe("On logarithmic axes the overlap falls with N, about half as steeply at T = 1.")

# %% [markdown] tags=["student"] id="953b9f"
r"""
*Your conclusion (double-click to write): how fast does the overlap shrink at each temperature? Then compare with `solution("7.10")`.*
"""

# %% [markdown] tags=["solved"] id="27de08"
r"""
*Conclusion.* No. The slope is near −½ at $T = 1.5$, but near −¼ at $T = 1$. At the critical temperature it takes about sixteen times the neurons to halve the overlap.
"""

# %% [markdown] id="42daa4"
r"""
## Melting the mixtures

Now store three patterns. Lab 4 found that their majority vote, the mixture state, is stable in a cold net, with an overlap of ½ with each. But it is held less firmly than a memory. Look at how strongly each neuron's field supports its state.

We choose three exactly orthogonal patterns, to keep chance out of it for now. A neuron's values in the three patterns are one of 8 combinations, and we give each combination to an eighth of the neurons.
"""


# %% id="e98022"
def three_patterns(N):
    return np.tile(hn.all_states(3).T, N // 8)


three_patterns(8)

# %% id="d1a24e"
patterns = three_patterns(400)
net, mixture = hn.hebb(patterns, alpha=1 / 400), np.sign(patterns.sum(axis=0))
for name, x in ("memory", patterns[0]), ("mixture", mixture):
    strengths, counts = np.unique(np.round(x * net.field(x), 1), return_counts=True)
    for strength, n in zip(strengths, counts, strict=True):
        print(f"{name:8} {n:4} neurons are held by a field of {strength}")

# %% [markdown] id="c48543"
r"""
A memory holds every neuron with a field of 1. In the mixture, three quarters of the neurons won their vote by only two to one, and are held by 0.5.
"""

# %% exercise="7.c"

# %% [markdown] id="2d3868"
r"""
See for yourself. This net has stored three pictures, and sits in their mixture. Press **Run**, and raise the temperature slowly. At what temperature is the mixture lost? And the state that replaces it? Once all is noise, cool the net again and see what comes back.
"""

# %% id="b2978d"
show.melting()

# %% [markdown] id="71ab81"
r"""
Near $T = 0.4$, one overlap shoots up and the other two collapse. *The noise has improved the recall.* To find out when this happens, extend the theory to one overlap $m_s$ for each pattern $o_s$. Each pattern adds its own pull to the field, and the same argument as before gives

$$H_i \approx \sum_r o_{ri} \, m_r, \qquad \text{new } m_s = \frac1N \sum_i o_{si} \tanh(H_i / T).$$

### Exercise 7.7: Mean-field theory for several patterns (optional)

Write `next_overlaps`, one round of these equations.
"""

# %% exercise="7.7"

# %% [markdown] id="ec16b0"
r"""
Only the proportions of the 8 combinations enter that average, so `three_patterns(8)` stands for a net of any size. We start at the mixture, give pattern 0 a tiny lead, and see whether the lead dies away or grows.
"""

# %% id="ee3547"
kinds = three_patterns(8)
for T in 0.30, 0.45, 0.46, 0.47, 0.60:
    m = np.array([0.501, 0.5, 0.5])
    for _ in range(3000):
        m = mine.next_overlaps(m, kinds, T)
    print(f"T = {T:.2f}:  overlaps", *(f"{value:.2f}" for value in np.abs(m)))
print(f"the exact limit: {mixture_limit():.4f}")

# %% [markdown] id="504f99"
r"""
At $T = 0.45$ the mixture recovers from the nudge. At 0.46, just above the exact limit of 0.4598, it turns into memory 0. This is the value that Amit, Gutfreund and Sompolinsky published in 1985. They also showed that, with a few random patterns, every other kind of mixture gives way sooner. So *between 0.46 and 1, only the memories and their inverses are stable*.

### Exercise 7.8: Where 0.46 comes from (optional)

*Pencil and paper; harder, and nothing later depends on it.*

**(a)** Put $m_0 = m_1 = m_2 = m$ into the equations, and show that $m = \frac14 \tanh(3m/T) + \frac14 \tanh(m/T)$.

**(b)** Now start from $(m, \, m + \delta, \, m - \delta)$, with $\delta$ small. Show that one round multiplies $\delta$ by $\gamma = \big(1 - \tanh^2(m/T)\big) / T$.

**(c)** The solution of (a) is $m = 0.4522$ at $T = 0.4$, and $m = 0.4175$ at $T = 0.5$. Work out $\gamma$ for each. Does $\delta$ grow or die away?
"""

# %% exercise="7.8"

# %% [markdown] id="c77658"
r"""
### Theory against simulation (optional)

Now real nets, of three sizes. At each temperature we start 30 runs in the mixture, and keep their three overlaps after 50 sweeps. The *smallest* of the three tells us what has happened: it is near ½ in the mixture, and near 0 in a memory. For each size we place the temperatures close together where its mixture gives way.
"""

# %% id="31f21f"
rng, sizes, final = np.random.default_rng(3), [200, 600, 2000], {}
grids = {
    200: np.linspace(0.175, 0.35, 8),
    600: np.linspace(0.275, 0.4, 6),
    2000: np.linspace(0.325, 0.425, 5),
}
for N in progress(sizes, "warming mixtures"):
    patterns = three_patterns(N)
    net, starts = hn.hebb(patterns, alpha=1 / N), [np.sign(patterns.sum(axis=0))] * 30
    final[N] = np.array([hn.overlap(net.sample(starts, T, 50, rng), patterns) for T in grids[N]])

# %% id="68715f"
below, whole = np.linspace(0.1, mixture_limit()), np.linspace(0.1, 0.5)
plt.plot(whole, memory_overlap(whole), color="grey", label="theory: memory")
plt.plot(below, mixture_overlap(below), "--", color="grey", label="theory: mixture")
plt.plot(below[-1], mixture_overlap(below[-1]), "X", color="grey")
for N, marker in zip(sizes, "^so", strict=True):
    plot_means(grids[N], final[N].min(axis=2), marker + ":", f"smallest, N = {N}")
plot_means(grids[2000], final[2000].max(axis=2), "D:", "largest, N = 2000")
plt.xlabel("temperature T")
plt.ylabel("overlap after 50 sweeps")
plt.legend(loc="center left", bbox_to_anchor=(1, 0.5))
show.describe(
    "The smallest overlap follows the mixture's curve and then drops to zero, later in larger "
    "nets but always before T = 0.46."
)

# %% [markdown] id="5c54e6"
r"""
The points follow the dashed curve of the mixture, and then leave it: the smallest overlap falls to 0, and the largest climbs onto the curve of a memory. But they leave well before the cross at 0.46. Is the theory wrong?

The theory is for an infinite net, whose overlaps never jitter. In a finite one they do, and the jitter can carry the net out of a mixture that the theory calls stable. As $T$ nears 0.46, the barrier around the mixture sinks. A longer calculation puts its height in proportion to $N (0.46 - T)^3$. If the net escapes once the barrier is below some fixed height, then the gap $0.46 - T$ should shrink as $N^{-1/3}$.

That we can test. Call the mixture alive if its smallest overlap is above ¼. The fraction of runs alive falls from 1 to 0 as $T$ rises, and the area under that curve, from $T = 0$, is the mean temperature at which the mixture *melts*, or is lost. We fit a straight line to it against $N^{-1/3}$, and read off the value at $N^{-1/3} = 0$.
"""


# %% id="d59b58"
def melting_point(grid, overlaps):
    alive = (overlaps.min(axis=2) > 0.25).mean(axis=1)
    return grid[0] + np.trapezoid(alive, grid)  # below grid[0], all are alive


points = [melting_point(grids[N], final[N]) for N in sizes]
for N, point in zip(sizes, points, strict=True):
    print(f"N = {N:4}: melts at T = {point:.2f}")
slope, limit = np.polyfit(np.power(sizes, -1 / 3), points, 1)
print(f"N → ∞:    melts at T = {limit:.2f}")

# %% [markdown] id="fde767"
r"""
The nets melt at 0.27, 0.33 and 0.38, and the line through those points ends at 0.47. A line through three noisy points is a rough tool, but it lands close to 0.46. Nets do approach the theory, only slowly: halving the gap takes eight times the neurons.

Random patterns are not exactly orthogonal. Their chance overlaps favour one of the three from the outset, so their mixture should go sooner still. Here are ten sets of them, with 1000 neurons. Orthogonal patterns of that size would keep their mixture at $T = 0.3$.
"""

# %% id="b47c7f"
rng, alive, kept = np.random.default_rng(4), {0.3: 0, 0.6: 0}, {0.3: [], 0.6: []}
for _ in range(10):
    patterns = hn.random_patterns(3, 1000, rng)
    net, starts = hn.hebb(patterns, alpha=1 / 1000), [np.sign(patterns.sum(axis=0)), patterns[0]]
    for T in alive:
        from_mixture, from_memory = hn.overlap(net.sample(starts, T, 50, rng), patterns)
        alive[T] += from_mixture.min() > 0.25
        kept[T].append(from_memory[0])
for T in alive:
    print(f"T = {T}: {alive[T]} of 10 mixtures survive; memories keep m = {np.mean(kept[T]):.2f}")

# %% [markdown] id="4372d2"
r"""
At $T = 0.3$ only 6 of the 10 mixtures survive. At $T = 0.6$ none does, while the memories keep an overlap of 0.91. That gives a recipe for recall: run warm to shake off the mixtures, then cool to clean up the remaining errors.

## The phase diagram

All of this holds for a *few* patterns. With many, their crosstalk is a second source of noise, and the memories give way at a lower temperature. Amit, Gutfreund and Sompolinsky worked this out too in 1985, for $P$ random patterns in a very large net. A **phase diagram** maps which kind of behaviour, or *phase*, occurs at each temperature $T$ and load $\lambda = P/N$.
"""

# %% id="178789"
diagram("phases")

# %% [markdown] id="9ae75f"
r"""
This lab has climbed the left edge, where memories last up to $T = 1$. [Lab 6](06_capacity.ipynb) follows the bottom edge, where they last up to a load of 0.138.

- In the blue **retrieval phase**, a net that starts near a memory stays near it. Left of the dashed line, which ends near a load of 0.05, the memories also win in equilibrium. Right of it they are **metastable**: they last very long, but other states would win in the end. (In a warm net, the "minima" are those of the **free energy**, which counts how many states lie in a region as well as how low they are.)
- In the orange spin-glass phase, each neuron still favours one sign, but the state is near no memory.
- Above $T = 1 + \sqrt{\lambda}$ the net is a **paramagnet**: every neuron averages to 0.

## Simulated annealing

For a memory, we want the net to stay in the basin of attraction where it starts. For solving a problem, we want the global minimum, and we face the dilemma of the first widget. A hot net moves freely but cares little for low energy. A cold net would prefer the global minimum, but cannot get there.

So start hot, and cool slowly. The net picks a good region while it can still cross the barriers, and settles the details later. This is **simulated annealing**, named after the slow cooling that lets a metal shed its defects. Kirkpatrick, Gelatt and Vecchi proposed it in 1983. The usual schedule is **geometric cooling**: each temperature is a fixed fraction of the one before, as in 8, 4, 2, 1.

### Exercise 7.9: Anneal

Write `anneal`. It is handed a function `sweep(x, T)`, which returns the state after one sweep at temperature `T`. The check hands you a pretend sweep that only appends `T` to `x`, so its report will show the temperatures that you used.
"""

# %% exercise="7.9"

# %% [markdown] id="ab5141"
r"""
We need a hard landscape. In this spin glass, every weight is positive or negative by the toss of a coin. No state can satisfy them all, and there are a great many local minima. Ours has 100 neurons, so nobody can list its states to find the lowest.

A fair rival must get the same amount of work. The obvious one is to *restart*: make many cold runs of 10 sweeps, from random states, and keep the best. We cool from $T = 1.5$ to 0.1, and try each method 40 times. *Before you run the cells, guess which wins with 100 sweeps to spend: one cooling, or the best of 10 cold runs? And with 1000?*
"""

# %% id="8762bb"
N, rng = 100, np.random.default_rng(7)
upper = np.triu(rng.choice([-1, 1], (N, N)), 1) / np.sqrt(N)
glass = hn.Network(upper + upper.T)


def sweep(x, T):
    return glass.sample(x, T, 1, rng)


# %% id="d5ae73"
budgets, trials = [10, 30, 100, 300, 1000], 40
starts = hn.random_patterns(trials, N, rng)
annealed = [glass.energy(mine.anneal(sweep, starts, 1.5, 0.1, n)) for n in budgets]

cold = glass.sample(hn.random_patterns(100 * trials, N, rng), 0, sweeps=10)  # T = 0: no noise
cold_energies = glass.energy(cold).reshape(100, trials)
restarted = [cold_energies[: n // 10].min(axis=0) for n in budgets]

print("sweeps   annealing   restarts   (mean final energy)")
for n, one, other in zip(budgets, annealed, restarted, strict=True):
    print(f"{n:6} {one.mean():11.1f} {other.mean():10.1f}")
lowest = min(np.min(annealed), np.min(restarted))
print(f"lowest energy seen: {lowest:.1f}")

# %% id="6174e7"
plot_means(budgets, annealed, "o-", "one slow cooling")
plot_means(budgets, restarted, "s--", "best of many cold runs")
plt.axhline(lowest, color="grey", linestyle=":", label="lowest energy seen")
plt.xscale("log")
plt.xticks(budgets, budgets)
plt.minorticks_off()
plt.xlabel("sweeps spent")
plt.ylabel("final energy E")
plt.legend()
show.describe(
    "Final energy falls with the sweeps spent. Annealing is lower than restarts at first, and "
    "they meet at 1000 sweeps."
)

# %% [markdown] id="f36e99"
r"""
Slower cooling ends lower. With 100 sweeps, annealing reaches −70.2 on average against −68.9 for restarts, which have not quite matched it with three times the work. But with 1000 sweeps the two are equal, at −70.8: this glass is small enough for blind luck to catch up. Neither is sure to reach the lowest energy seen, −71.4, and we cannot even be sure that this is the global minimum.

Luck runs out as the number of local minima grows. Set `N = 300` above, run the three cells again, and watch the gap.

A guarantee exists, but at a price. Cooling as $T = c / \log t$ at step $t$, with $c$ large enough, reaches the global minimum with a probability that tends to 1. That schedule must *square* the time spent in order to halve the temperature, so in practice people cool geometrically and accept the risk.

## Summary

- A stochastic neuron is +1 with probability $1 / (1 + e^{-2H_i/T})$. A warm net can climb, and never stops.
- Its states form a Markov chain. With symmetric weights, a zero diagonal and asynchronous updates, detailed balance makes it visit each state with probability $e^{-E/T}/Z$ in the long run, where $Z$ is the partition function. At a low temperature that run can be very long.
- With $\alpha = 1/N$ and a few patterns, a memory's overlap solves $m = \tanh(m/T)$, and vanishes at $T = 1$.
- Three-pattern mixtures are stable only below $T = 0.46$. So moderate noise removes them and spares the memories.
- The phase diagram shows that a higher load leaves room for less noise.
- Sharp transitions belong to infinite nets. A finite net rounds them off, and leaves a shallow minimum early.
- Annealing cools slowly to find low energies. Judge it against a simple rival with the same budget.

## Reading

- R. J. Glauber, "Time-dependent statistics of the Ising model", *Journal of Mathematical Physics* 4, 294–307 (1963). The dynamics, for a chain of magnets.
- D. J. Amit, H. Gutfreund and H. Sompolinsky, "Spin-glass models of neural networks", *Physical Review A* 32, 1007 (1985). The theory of this lab, mixtures and 0.46 included.
- The same authors, "Storing infinite numbers of patterns in a spin-glass model of neural networks", *Physical Review Letters* 55, 1530 (1985). The phase diagram, worked out in full in *Annals of Physics* 173, 30 (1987).
- S. Kirkpatrick, C. D. Gelatt and M. P. Vecchi, "Optimization by simulated annealing", *Science* 220, 671–680 (1983).
- B. Hajek, "Cooling schedules for optimal annealing", *Mathematics of Operations Research* 13, 311–329 (1988). How large $c$ must be.
- D. H. Ackley, G. E. Hinton and T. J. Sejnowski, "A learning algorithm for Boltzmann machines", *Cognitive Science* 9, 147–169 (1985). The next step, taken in lab 12: learn the weights, so that the net's Boltzmann distribution matches some data.

The mean state $\tanh(H/T)$ is also the output of the graded neurons in [lab 8](08_continuous.ipynb), where the gain plays the part of $1/T$. And your `boltzmann` is the softmax at the heart of [lab 9](09_modern.ipynb).
"""

# %% id="2639e3"
summary(7)
