"""Mistakes that turn up in more than one place. Each explains the idea and gives no code."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Mistake:
    """`id` is what it is known by, so that its words can change. Without one, the name serves."""

    name: str = field(compare=False)
    idea: str = field(compare=False)
    id: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "id", self.id or self.name)


ZERO_ONE = Mistake(
    "0/1 in place of −1/+1",
    "A neuron that is off has state −1, not 0. It pushes on the others as hard as one that is on.",
    id="zero-one",
)
SIGN_OF_ZERO = Mistake(
    "A zero field gives 0",
    "A neuron is never 0: a field of exactly zero gives +1. NumPy's sign function returns 0 there.",
    id="sign-of-zero",
)
TIE_GOES_DOWN = Mistake(
    "A zero field gives −1",
    "The rule is “at least zero”, not “above zero”: a field of exactly zero gives +1.",
    id="tie-goes-down",
)
TIE_STAYS = Mistake(
    "A zero field leaves the neuron as it was",
    "Some books do that. In this course a field of exactly zero gives +1, whatever the old state.",
    id="tie-stays",
)
THRESHOLD_SIGN = Mistake(
    "The threshold's sign",
    "A threshold is a bar to clear. Raising it lowers the field, and makes +1 harder to reach.",
    id="threshold-sign",
)
THRESHOLD_LEFT_OUT = Mistake(
    "The threshold is left out",
    "The weighted sum is not the whole story: each neuron measures it against its own threshold.",
    id="threshold-left-out",
)
MISSING_HALF = Mistake(
    "The missing ½",
    "A sum over all i and j meets every pair of neurons twice, once from each end.",
    id="missing-half",
)
DIAGONAL_LEFT_IN = Mistake(
    "The diagonal is left in",
    "A neuron always agrees with itself, so the outer product wires it to itself. "
    "The classical net has no such connection.",
    id="diagonal-left-in",
)
ALL_AT_ONCE = Mistake(
    "All neurons are updated at once",
    "In a serial run one neuron changes, and the next one already sees that change.",
    id="all-at-once",
)
ONE_AT_A_TIME = Mistake(
    "A group is updated one neuron at a time",
    "Neurons that update together all look at the same old state. None sees another's new value.",
    id="one-at-a-time",
)
CHANGED_INPUT = Mistake(
    "The caller's array is changed",
    "A function is handed the caller's own array, and neither `y = x` nor `x[:]` copies it. "
    "Work on a copy, so that the caller keeps what they had.",
    id="changed-input",
)
STOPS_WHEN_IDLE = Mistake(
    "Stopping at the first idle step",
    "One neuron staying put says nothing about the rest. In a stable state, none would move.",
    id="stops-when-idle",
)
INT8_OVERFLOW = Mistake(
    "int8 overflow",
    "int8 holds only −128 to 127, and sums wrap around in silence: 200 ones add up to −56. "
    "Move to a wider type before adding.",
    id="int8-overflow",
)
FRACTIONS_LOST = Mistake(
    "Fractions are lost",
    "An array of integers drops the fraction of whatever is put into it. So does its copy, and an "
    "array of zeros made like it. Move to floats first.",
    id="fractions-lost",
)
UINT8_WRAP = Mistake(
    "uint8 wrap-around",
    "Pixels come as uint8, which has no negative numbers: 2·0 − 1 comes out as 255. "
    "Move to a signed type before subtracting.",
    id="uint8-wrap",
)
ROWS_AND_COLUMNS = Mistake(
    "Rows and columns are swapped",
    "The first index is the row. Row i of W holds the weights into neuron i. Where a table holds "
    "several states, each is a row.",
    id="rows-and-columns",
)
OVERWRITTEN = Mistake(
    "Each pattern overwrites the one before",
    "Memories are laid on top of each other: every pattern adds to the weights already there.",
    id="overwritten",
)
INVERSE_COUNTED = Mistake(
    "An inverted pattern is counted as recall",
    "The negative of a memory is stable too, but it has every neuron wrong. Its overlap is −1.",
    id="inverse-counted",
)
ENERGY_SIGN = Mistake(
    "The energy's sign",
    "Agreement between neurons lowers the energy. A negative energy is no cause for alarm: "
    "only differences matter, and the best states are the most negative.",
    id="energy-sign",
)
NO_RETURN = Mistake(
    "Nothing is returned",
    "Printing a value or naming it does not hand it back. Every path through the function must "
    "end in a return statement.",
    id="no-return",
)
GAIN_LEFT_OUT = Mistake(
    "The gain is left out",
    "The gain is the slope of the middle part. It multiplies what goes into the activation "
    "function.",
    id="gain-left-out",
)
DIAGONAL_SKIPPED = Mistake(
    "The diagonal is skipped",
    "We use the matrix as given, so a sum over j includes j = i. Those terms vanish in the "
    "classical net, but not in every net.",
    id="diagonal-skipped",
)
PERCENTAGE = Mistake(
    "A percentage",
    "Give a chance or a share as a number from 0 to 1.",
    id="percentage",
)
FLIP_OF_ONE = Mistake(
    "A flip is counted as a change of 1",
    "From −1 to +1 is a change of 2, and back again is −2. Fields and energies feel all of it.",
    id="flip-of-one",
)
CROSSTALK_ALONE = Mistake(
    "That is the crosstalk alone",
    "A stored pattern votes for itself too: the margin includes that signal.",
    id="crosstalk-alone",
)
RATIO_UPSIDE_DOWN = Mistake(
    "The ratio is upside down",
    "It is the signal divided by the noise.",
    id="ratio-upside-down",
)
VARIANCE = Mistake(
    "The variance in place of the standard deviation",
    "Tosses mostly cancel. A sum of n of them has variance n, and its typical size is the square "
    "root of that.",
    id="variance-in-place-standard",
)
OUT_OF_RANGE = Mistake(
    "The exponentials leave the range of a float",
    "A float holds e to powers between about −745 and 709. Only differences between the exponents"
    " matter, so measure them from the level that makes the largest exponential 1.",
    id="out-of-range",
)
INFINITY_OVER_INFINITY = Mistake(
    "The exponential overflows",
    "A float cannot hold e to a power above 709, and infinity divided by infinity is nan. "
    "Choose a form of the formula in which that division cannot arise.",
    id="infinity-over-infinity",
)
NOTHING_HELD = Mistake(
    "Nothing is held",
    "When the net is told which neurons are right, those must never be updated.",
    id="nothing-held",
)
TIMES_TEMPERATURE = Mistake(
    "The temperature multiplies",
    "Heat makes fields and energies matter less, so they are divided by the temperature.",
    id="times-temperature",
)
ZERO_MARGIN = Mistake(
    "A zero margin is taken as right",
    "In training a tie counts as an error, whatever the target. Otherwise weights that start at "
    "zero might never move.",
    id="zero-margin-right",
)
