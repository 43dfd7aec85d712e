"""Lab 6: capacity."""

import math
from functools import partial
from itertools import combinations, permutations

import numpy as np

import hopnet as hn
from hopnet.course.exercise import Exercise, Function, Lab, Numeric, Question
from hopnet.course.mistakes import (
    DIAGONAL_LEFT_IN,
    OVERWRITTEN,
    PERCENTAGE,
    RATIO_UPSIDE_DOWN,
    ROWS_AND_COLUMNS,
    SIGN_OF_ZERO,
    TIE_GOES_DOWN,
    TIE_STAYS,
    VARIANCE,
    Mistake,
)
from hopnet.theory import large_net_error

lab = Lab()


def signs(rng: np.random.Generator, *shape: int) -> np.ndarray:
    return rng.choice([-1, 1], shape)


def symmetric(rng: np.random.Generator, size: int) -> np.ndarray:
    """Whole weights, none of them zero but on the diagonal."""
    upper = np.triu(rng.choice([-3, -2, -1, 1, 2, 3], (size, size)), 1)
    return upper + upper.T


COUNT_FOR_FRACTION = Mistake(
    "Not divided by the number of trials",
    "Each neuron is tried once in each pattern, so the wrong ones are a fraction of P times N.",
    id="count-for-fraction",
)
WHOLE_PATTERNS = Mistake(
    "Whole patterns are counted",
    "That is the fraction of patterns with any error at all. Here each neuron counts by itself.",
    id="whole-patterns",
)
RIGHT_FOR_WRONG = Mistake(
    "The right neurons are counted",
    "An error is a neuron that differs from the pattern.",
    id="right-for-wrong",
)


def stored_nets(rng: np.random.Generator) -> list[tuple]:
    cases = []
    for count, size in [(1, 3), (2, 3), (4, 3), (2, 4), (4, 4), (3, 5), (6, 5), (8, 6), (12, 9)]:
        o = signs(rng, count, size)
        cases.append((o.T @ o - count * np.eye(size, dtype=int), o))
    cases += [(rng.integers(-2, 3, (n, n)) * (1 - np.eye(n)), signs(rng, 4, n)) for n in (5, 6, 7)]
    cases += [(symmetric(rng, n) / 64, signs(rng, 5, n)) for n in (4, 7)]
    cases += [(rng.integers(-3, 4, (5, 5)) * scale, signs(rng, 6, 5)) for scale in (2**-12, 500)]
    cases.append((np.array([[-1.0]]), np.array([[1], [-1]])))
    o = signs(rng, 1, 140).astype(np.int8)
    return [*cases, (o.T @ o - np.eye(140), o)]


def rate_with(wrong: Function, total: Function = np.mean) -> Function:
    """An `error_rate` that marks `wrong(fields, patterns)` and sums the marks up with `total`."""
    return lambda weights, patterns: total(wrong(patterns @ weights.T, patterns))


def differs(fields: np.ndarray, patterns: np.ndarray) -> np.ndarray:
    return np.where(fields >= 0, 1, -1) != patterns


@lab.coding(
    id="6.1",
    title="The one-step error rate",
    cases=stored_nets,
    instead_of=["update", "field", "is_stable", "run"],
    hints=[
        "For one pattern `o`, the fields are `weights @ o`. For all the rows of `patterns` at "
        "once, they are `patterns @ weights.T`.",
        "Turn the fields into states as in lab 0, with zero going to +1. Then compare with "
        "`patterns`: the mean of an array of True and False is the fraction of Trues.",
    ],
    working="Row $s$ of `fields` holds the fields in pattern $s$. Counting `fields * patterns < 0` "
    "would be nearly right, but would miss a zero field at a neuron that should be −1.",
    mistakes=[
        (SIGN_OF_ZERO, rate_with(lambda h, o: np.sign(h) != o)),
        (TIE_STAYS, rate_with(lambda h, o: h * o < 0)),
        (TIE_GOES_DOWN, rate_with(lambda h, o: np.where(h > 0, 1, -1) != o)),
        (RIGHT_FOR_WRONG, rate_with(lambda h, o: ~differs(h, o))),
        (COUNT_FOR_FRACTION, rate_with(differs, np.sum)),
        (COUNT_FOR_FRACTION, rate_with(differs, lambda wrong: wrong.sum(axis=0).mean())),
        (COUNT_FOR_FRACTION, rate_with(differs, lambda wrong: wrong.sum(axis=1).mean())),
        (WHOLE_PATTERNS, rate_with(differs, lambda wrong: wrong.any(axis=1).mean())),
        (ROWS_AND_COLUMNS, lambda w, o: rate_with(differs)(w.T, o)),
        (PERCENTAGE, rate_with(differs, lambda wrong: 100 * wrong.mean())),
    ],
)
def error_rate(weights: np.ndarray, patterns: np.ndarray) -> float:
    """The fraction of all P * N neurons that one update gets wrong. Each row is a pattern."""
    fields = patterns @ weights.T
    return float(np.mean(np.where(fields >= 0, 1, -1) != patterns))


lab.add(
    Numeric(
        id="6.2",
        title="Signal against crosstalk",
        name="signal_to_noise",
        answer=2,
        tolerance=0.005,
        hints=[
            "The signal is $N - 1$. How many tosses make up the crosstalk?",
            "The standard deviation of a sum of $n$ tosses is $\\sqrt n$. Divide the signal by it.",
        ],
        working="The signal is 100. The crosstalk is a sum of 100 · 25 = 2500 tosses, so its "
        "standard deviation is 50. An error needs crosstalk of 2 standard deviations.",
        mistakes=[
            (
                VARIANCE,
                100 / 2500,
            ),
            (
                Mistake(
                    "A pattern is counted as its own crosstalk",
                    "The pattern that the net is in gives the signal. The others give crosstalk.",
                    id="own-crosstalk",
                ),
                (100 / 26) ** 0.5,
            ),
            (
                Mistake(
                    "One toss for each pattern",
                    "Each of the other patterns adds one toss through each of the other neurons.",
                    id="one-toss-per-pattern",
                ),
                100 / 5,
            ),
            (
                Mistake(
                    "N and P in place of N − 1 and P − 1",
                    "That is close, and will do for a large net. But a neuron does not hear "
                    "itself, and a pattern is not its own crosstalk.",
                    id="n-and-p",
                ),
                (101 / 26) ** 0.5,
            ),
            (
                Mistake(
                    "That is the standard deviation",
                    "Now compare the signal with it.",
                    id="standard-deviation",
                ),
                50,
            ),
            (
                RATIO_UPSIDE_DOWN,
                0.5,
            ),
        ],
    )
)

BOTH_TAILS = Mistake(
    "Both tails are counted",
    "Large crosstalk harms only if it opposes the signal. Half the time it helps.",
    id="both-tails",
)
NO_ROOT_TWO = Mistake(
    "The √2 is missing",
    "erf and erfc do not measure in standard deviations: z of those make an argument of z/√2.",
    id="no-root-two",
)
LOAD_FOR_NOISE = Mistake(
    "The load in place of its square root",
    "The load is the variance of the crosstalk. Its standard deviation is the square root.",
    id="load-for-noise",
)
OTHER_SIDE = Mistake(
    "The wrong part of the bell curve",
    "An error needs the far tail, which erfc measures. erf measures the middle.",
    id="other-side",
)


@lab.coding(
    id="6.3",
    title="The error rate of a large net",
    cases=lambda rng: [(load,) for load in (0.25, 0.01, 0.05, 0.1, 0.185, 0.5, 0.61, 1, 2.0, 20)],
    instead_of=["large_net_error", "one_step_error"],
    hints=[
        "The crosstalk has standard deviation $\\sqrt\\lambda$ and must overcome a signal of 1. "
        "How many standard deviations is that?",
        "Put $z = 1/\\sqrt\\lambda$ into the formula for the tail. You need `math.erfc` and "
        "`math.sqrt`.",
    ],
    working="With $z = 1/\\sqrt\\lambda$, the rate is $\\frac12 \\operatorname{erfc}"
    "(1/\\sqrt{2\\lambda})$. $N$ has dropped out: only the load matters.",
    mistakes=[
        (BOTH_TAILS, lambda load: 2 * large_net_error(load)),
        (NO_ROOT_TWO, lambda load: large_net_error(load / 2)),
        (LOAD_FOR_NOISE, lambda load: large_net_error(load**2)),
        (OTHER_SIDE, lambda load: 0.5 - large_net_error(load)),
        (OTHER_SIDE, lambda load: 1 - large_net_error(load)),
        (
            RATIO_UPSIDE_DOWN,
            lambda load: large_net_error(1 / load),
        ),
    ],
)
def predicted_error(load: float) -> float:
    """The one-step error rate of a very large Hebb net at this load."""
    z = 1 / math.sqrt(load)
    return math.erfc(z / math.sqrt(2)) / 2


lab.add(
    Exercise(
        id="6.4",
        title="Not one neuron wrong",
        hints=[
            "A pattern has $N$ neurons, each wrong with chance $p$. How many are wrong on average?",
            "Set $N e^{-1/(2\\lambda)} = 1$ and take logarithms. For (b), count the neurons of all "
            "$P$ patterns, and use $P < N$.",
        ],
        working=r"""**(a)** On average $Np \le N e^{-1/(2\lambda)}$ neurons of a pattern are wrong.
That bound is 1 when $\ln N = 1/(2\lambda)$, which is $P = N / (2 \ln N)$. Store, say, a tenth
fewer patterns, and it goes to 0 as $N$ grows. The chance of any error is at most the average
number of errors, so that goes to 0 too.

**(b)** Now there are $PN < N^2$ neurons to get right. $N^2 e^{-1/(2\lambda)} = 1$ gives
$P = N / (4 \ln N)$.

**(c)** $\ln 1000 \approx 6.9$, so about 72 and 36 patterns. Both loads fall to zero as $N$ grows,
though slowly. To store a number of patterns in proportion to $N$, we must accept a few wrong
neurons.""",
    )
)

lab.add(
    Question(
        id="6.a",
        title="Let it run",
        prompt="At a load of 0.185, one update gets 1% of the neurons wrong. We start a very large "
        "net in a stored pattern at that load, and let it run until it is stable. Where does it "
        "end?",
        options={
            "a": (
                "Back at the pattern: later updates repair the 1%.",
                "Those neurons flipped while all the others were right. The pattern is not "
                "stable, so no run can end there.",
            ),
            "b": (
                "Close by, with between 1% and 2% wrong.",
                "That is how it goes at a light load, where each error causes far less than one "
                "more. This load is too heavy for the chain to die out.",
            ),
            "c": (
                "Far away, with about a third of the neurons wrong.",
                "Each wrong neuron weakens the signal and strengthens the crosstalk for all the "
                "others. At this load that starts an avalanche.",
            ),
        },
        answer="c",
        hints=[
            "We worked out the 1% with every other neuron right. Are they still?",
            "What does a wrong neuron do to the signal that the others receive?",
        ],
    )
)


@lab.retired
def own_overlaps(states: np.ndarray, patterns: np.ndarray) -> np.ndarray:
    """For each row s, the overlap of states[s] with patterns[s]."""
    return np.mean(states * patterns, axis=1)


NO_FEEDBACK = Mistake(
    "The crosstalk never grows",
    "σ must be worked out afresh in each round. Without its second term, wrong neurons do not "
    "feed the crosstalk, and the memory seems to last far too long.",
    id="no-feedback",
)
TOO_FEW_ROUNDS = Mistake(
    "Too few rounds",
    "An avalanche takes time. Each round must use the m and σ of the round before, and it "
    "takes many rounds for them to settle.",
    id="too-few-rounds",
)
LOST_TOO_SOON = Mistake(  # many slips end at m = 0, and the results cannot tell them apart
    "The memory is lost at too light a load",
    "Either y is too small or σ is too large. In y, the root covers only the 2. The exponent is "
    "minus the square of y. And each round builds σ anew from √λ, not from the old σ.",
    id="lost-too-soon",
)
TIMES_NOISE = Mistake(
    "y is multiplied by σ",
    "Python reads a / b * c as (a / b) * c. To divide by a product, put it in brackets.",
    id="times-noise",
)


def mean_field_with(
    load: float,
    rounds: int = 1000,
    feedback: float = math.sqrt(2 / math.pi),
    scale: float = math.sqrt(2),
    piled: bool = False,
    brackets: bool = True,
) -> float:
    """`mean_field`, with places to go wrong."""
    m, noise = 1.0, math.sqrt(load)
    for _ in range(rounds):
        y = m / (scale * noise) if brackets else m / scale * noise
        m, noise = math.erf(y), (noise if piled else math.sqrt(load)) + feedback * math.exp(-y * y)
    return m


@lab.coding(
    id="6.6",
    title="Solve the mean-field equations",
    cases=lambda rng: [
        (load,) for load in (0.12, 0.05, 0.1, 0.137, 0.138, 0.139, 0.15, 0.2, 0.4, 0.8)
    ],
    instead_of=["recall_overlap", "critical_point"],
    hints=[
        "Keep two numbers, `m` and `noise` (σ). They start at 1 and at the root of the load.",
        "In each round, first work out `y` from the old `m` and `noise`. Then get both new values "
        "from `y`, with `math.erf` and `math.exp`.",
    ],
    working="If the pair settles near $m = 1$, the memory has a stable state beside it. If there "
    "is no such solution, $m$ slides all the way to 0.",
    mistakes=[
        (NO_FEEDBACK, partial(mean_field_with, feedback=0)),
        (NO_ROOT_TWO, partial(mean_field_with, scale=1)),
        (LOAD_FOR_NOISE, lambda load: mean_field_with(load**2)),
        (LOST_TOO_SOON, partial(mean_field_with, piled=True)),
        (TIMES_NOISE, partial(mean_field_with, brackets=False)),
        *[(TOO_FEW_ROUNDS, partial(mean_field_with, rounds=n)) for n in (1, 10, 20, 50)],
    ],
)
def mean_field(load: float) -> float:
    """The overlap m after 1000 rounds of the mean-field equations, starting from the memory."""
    m, noise = 1.0, math.sqrt(load)
    for _ in range(1000):
        y = m / (math.sqrt(2) * noise)
        before, m = (m, noise), math.erf(y)
        noise = math.sqrt(load) + math.sqrt(2 / math.pi) * math.exp(-y * y)
        if math.dist(before, (m, noise)) < 1e-10:  # settled: more rounds would change nothing
            break
    return m


lab.add(
    Question(
        id="6.b",
        title="A bigger net",
        prompt="At a load of 0.2, a net of 100 neurons still recalls most of its 20 patterns. "
        "What fraction of its 320 patterns will a net of 1600 neurons recall?",
        options={
            "a": (
                "A larger fraction: more neurons make a better memory.",
                "More neurons can recall more patterns, but here the patterns have grown as much.",
            ),
            "b": (
                "The same fraction: only the load matters.",
                "That holds once the net is very large. In a small one, chance matters too: "
                "many patterns meet far less crosstalk than the average, and escape the avalanche.",
            ),
            "c": (
                "Almost none.",
                "The load is past the critical one, where a pattern survives only by luck. "
                "The larger the net, the more surely luck averages out.",
            ),
        },
        answer="c",
        hints=[
            "The theory is for very large nets. What does it say about a load of 0.2?",
            "The fraction that goes wrong at first varies from pattern to pattern. In which net "
            "does it vary more?",
        ],
    )
)

lab.add(
    Question(
        id="6.c",
        title="Cut half the connections",
        prompt="A net of 400 neurons stores 20 patterns. We cut half of its connections, chosen at "
        "random. What happens to the memories?",
        options={
            "a": (
                "All come back, with hardly a neuron wrong.",
                "Each neuron now hears 200 others, as in a net of half the size. "
                "Its first step is that of a load of 0.1 in place of 0.05, which is still light.",
            ),
            "b": (
                "About half of them are lost, and the rest are untouched.",
                "No memory has connections of its own. Every weight holds a little of each.",
            ),
            "c": (
                "Each comes back with about half its neurons wrong.",
                "A neuron needs only the sign of its field, and a vote of 200 neurons nearly "
                "always gives the same sign as a vote of 400.",
            ),
        },
        answer="a",
        hints=[
            "How many terms are left in the signal? And in the crosstalk?",
            "Which undamaged net has the same signal and crosstalk? What is its load?",
        ],
    )
)


@lab.retired
def cut(weights: np.ndarray, draws: np.ndarray, share: float) -> np.ndarray:
    """New weights, in which w_ij and w_ji are both 0 for each i < j with draws[i, j] < share."""
    marks = np.triu(draws < share, 1)
    return np.where(marks | marks.T, 0, weights)


def exact_damage(count: int, size: int, fraction: float, own: int = 0) -> float:
    """The mean one-step error rate after random cuts, with self-connections of weight `own`."""
    tosses = np.array([math.comb(count - 1, k) for k in range(count)]) / 2 ** (count - 1)
    chances, rate = np.ones(1), 0.0  # of 0, 1, 2, ... terms of the crosstalk being +1
    for heard in range(size):
        margins = own + heard + 2 * np.arange(len(chances)) - heard * (count - 1)
        wrong = chances[margins < 0].sum() + chances[margins == 0].sum() / 2
        ways = math.comb(size - 1, heard)
        rate += ways * (1 - fraction) ** heard * fraction ** (size - 1 - heard) * wrong
        chances = np.convolve(chances, tosses)
    return rate


def damage_margin(count: int, size: int, fraction: float, nets: int, seed: int) -> float:
    """Five standard errors, with twice the variance of independent errors: they are correlated."""
    return 5 * math.sqrt(2 * exact_damage(count, size, fraction) / (count * size * nets))


@lab.experiment(
    id="6.9",
    title="How much damage can a memory take?",
    cases=lambda rng: [(6, 40, 0.75, 60, 1), (15, 60, 0.3, 60, 2), (12, 30, 0.0, 60, 3)],
    truth=lambda count, size, fraction, nets, seed: exact_damage(count, size, fraction),
    margin=damage_margin,
    instead_of=["one_step_error", "large_net_error"],
    hints=[
        "Make the generator once. For each net, draw patterns with `hn.random_patterns`, take "
        "`hn.hebb(patterns).weights.copy()`, cut, and call `mine.error_rate`.",
        "`rng.random((size, size)) < fraction` marks entries at random. Keep the marks above the "
        "diagonal with `np.triu(marks, 1)` and mirror them, so that each pair has one draw.",
    ],
    working="If a fraction $d$ is cut, a neuron hears about $(1 - d)N$ others. Its signal and "
    "crosstalk are those of a net of that size, so the first step goes as if the load were "
    "$\\lambda / (1 - d)$. Plot `mine.predicted_error` at that load beside your points. The first "
    "step would be the same if the two directions were cut separately, but a whole run might "
    "then never stop.",
    mistakes=[
        (
            Mistake(
                "The fraction is kept, not cut",
                "A fraction of 0 must leave every connection in place.",
                id="keeps-the-fraction",
            ),
            lambda count, size, d, nets, seed: exact_damage(count, size, 1 - d),
        ),
        (
            Mistake(
                "A pair gets two draws",
                "One draw decides for both directions. With two chances, too many are cut.",
                id="two-chances",
            ),
            lambda count, size, d, nets, seed: exact_damage(count, size, 1 - (1 - d) ** 2),
        ),
        (
            Mistake(
                "Nothing is cut",
                "Measure the errors with the damaged weights, not with the original ones.",
                id="nothing-cut",
            ),
            lambda count, size, d, nets, seed: exact_damage(count, size, 0),
        ),
        (DIAGONAL_LEFT_IN, lambda count, size, d, nets, seed: exact_damage(count, size, d, count)),
    ],
)
def damaged_error(count: int, size: int, fraction: float, nets: int, seed: int) -> float:
    """The mean one-step error rate of `nets` damaged Hebb nets, each with fresh random patterns.

    Each stores `count` patterns in `size` neurons, with a zero diagonal.
    Then each pair of neurons loses its connection, both ways, with probability `fraction`.
    """
    rng = np.random.default_rng(seed)
    rates = []
    for _ in range(nets):
        patterns = hn.random_patterns(count, size, rng)
        marks = np.triu(rng.random((size, size)) < fraction, 1)
        weights = np.where(marks | marks.T, 0, hn.hebb(patterns).weights)
        rates.append(error_rate(weights, patterns))
    return float(np.mean(rates))


WHOLE_FIELD = Mistake(
    "The whole field is used for h_ij",
    "h_ij is the field at neuron i without what neuron j puts into it.",
    id="whole-field",
)
ONE_CORRECTION = Mistake(
    "One of the two corrections is missing",
    "A connection has two ends, and each subtracts its own term. That keeps the weights symmetric.",
    id="one-correction",
)
CORRECTION_SIGN = Mistake(
    "The corrections are added",
    "What the net already predicts is taken away from Hebb's term: only what is new is learnt.",
    id="correction-sign",
)
ENDS_SWAPPED = Mistake(
    "h_ij and h_ji are swapped",
    "The field at one end of a connection is multiplied by the pattern at the other end.",
    id="ends-swapped",
)
NEW_WEIGHTS_READ = Mistake(
    "The fields come from weights that have already changed",
    "Every h_ij belongs to the old net. Read from the old weights, and write into a copy.",
    id="new-weights-read",
)
NO_DIVISION = Mistake(
    "The change is not divided by N",
    "Here the scale matters: the fields must come out about as large as the states, ±1.",
    id="no-division",
)


def nets_to_teach(rng: np.random.Generator) -> list[tuple]:
    drawn = [(symmetric(rng, n) / 4, signs(rng, n)) for n in (3, 4, 4, 5, 6, 7, 8, 12)]
    drawn += [(symmetric(rng, n) * scale, signs(rng, n)) for n, scale in [(5, 0.013), (6, 400.0)]]
    balanced = np.outer([1, 1, 1, -1], [1, 1, 1, -1]) - np.eye(4)  # the weights add up to 0
    return [(np.zeros((3, 3)), signs(rng, 3)), (balanced / 4, np.ones(4, int)), *drawn]


def storkey_with(
    w: np.ndarray,
    o: np.ndarray,
    without_j: bool = True,
    ends: tuple[int, int] = (1, 1),
    diagonal: bool = False,
    swapped: bool = False,
) -> np.ndarray:
    """`storkey_step`, with places to go wrong."""
    h = (w @ o)[:, None] - without_j * w * o
    known = (h.T if swapped else h) * o
    change = (np.outer(o, o) - ends[0] * known - ends[1] * known.T) / len(o)
    return w + change * (1 if diagonal else 1 - np.eye(len(o)))


def storkey_as_it_goes(w: np.ndarray, o: np.ndarray, pairs: Function) -> np.ndarray:
    """Each weight is worked out from the matrix as it stands. `combinations` sets w_ji too."""
    w = w.copy()
    for i, j in pairs(range(len(o)), 2):
        w[i, j] = storkey_with(w, o)[i, j]
        if pairs is combinations:
            w[j, i] = w[i, j]
    return w


@lab.coding(
    id="6.8",
    title="Storkey's rule",
    optional=True,
    cases=nets_to_teach,
    instead_of=["storkey"],
    hints=[
        "With a zero diagonal, $h_{ij} = H_i - w_{ij} o_j$, where `H = weights @ pattern` holds "
        "the ordinary fields.",
        "Two loops, over `i` and `j`, will do. Skip `i == j`. Read only from the old weights, "
        "and write into a copy made with `weights.copy()`.",
        "Without loops: `H[:, None] - weights * pattern` is the matrix of all the $h_{ij}$. "
        "The two corrections are each other's transpose.",
    ],
    working="`known[i, j]` is $h_{ij} o_j$, and its transpose is $o_i h_{ji}$. In an empty net "
    "both are zero, so the first pattern is stored just as Hebb would store it.",
    mistakes=[
        (WHOLE_FIELD, partial(storkey_with, without_j=False)),
        (DIAGONAL_LEFT_IN, partial(storkey_with, diagonal=True)),
        (ONE_CORRECTION, partial(storkey_with, ends=(1, 0))),
        (ONE_CORRECTION, partial(storkey_with, ends=(0, 1))),
        (CORRECTION_SIGN, partial(storkey_with, ends=(-1, -1))),
        (ENDS_SWAPPED, partial(storkey_with, swapped=True)),
        (NEW_WEIGHTS_READ, partial(storkey_as_it_goes, pairs=permutations)),
        (NEW_WEIGHTS_READ, partial(storkey_as_it_goes, pairs=combinations)),
        (OVERWRITTEN, lambda w, o: storkey_with(w, o) - w),
        (NO_DIVISION, lambda w, o: w + len(o) * (storkey_with(w, o) - w)),
    ],
)
def storkey_step(weights: np.ndarray, pattern: np.ndarray) -> np.ndarray:
    """The new weights after one more pattern. Old and new are symmetric, with a zero diagonal."""
    h = (weights @ pattern)[:, None] - weights * pattern
    known = h * pattern
    change = (np.outer(pattern, pattern) - known - known.T) / len(pattern)
    np.fill_diagonal(change, 0)
    return weights + change


lab.add(
    Question(
        id="6.d",
        title="Stable, but useful?",
        prompt="The projection rule keeps 140 random patterns stable in 200 neurons, a load of "
        "0.7. We flip 10% of one pattern's neurons and let the net run. Does it recall?",
        options={
            "a": (
                "Yes: a stable pattern attracts the states near it.",
                "Stable means that the pattern itself does not move. It promises nothing about "
                "a state 20 flips away.",
            ),
            "b": (
                "Hardly ever: the basins have shrunk to almost nothing.",
                "The rule cancels the crosstalk at the patterns themselves. A wrong neuron "
                "brings crosstalk back, and the more so the heavier the load.",
            ),
            "c": (
                "No: the run never stops.",
                "The weights are symmetric with a zero diagonal, so a serial run must stop.",
            ),
        },
        answer="b",
        hints=[
            "Being stable is one thing, and having a wide basin is another.",
            "With $N$ independent patterns, the projection is the identity matrix. What could "
            "that repair?",
        ],
    )
)
