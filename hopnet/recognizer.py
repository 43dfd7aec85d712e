"""Reading a picture: recall a stored pattern, then decide whether to believe it."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .datasets import all_digits, digits
from .inputs import as_patterns, as_states
from .language import later, tr
from .modern import SoftmaxMemory
from .patterns import as_shape
from .pictures import Source, load_image
from .pictures.decoding import NoStrokes
from .saturating import newhop

BETA = 4  # sharp enough to part two patterns that differ in one pixel
# The digit reader's constants, chosen on tuning fonts and on digits of MNIST's training set.
VOTING_BETA = 0.3  # soft enough for several similar digits to have a say
PRINT_WEIGHT = 10  # printed digits are few, so each counts for this many others
LEAST_SUPPORT = 64.5  # fewer than 1 in 1,000 patterns of pure noise get more


def adjacent_pairs(changed: ArrayLike, shape: tuple[int, int] = (16, 8)) -> np.ndarray:
    """How many pairs of True pixels lie side by side, or one above the other."""
    grid = np.reshape(changed, (*np.shape(changed)[:-1], *shape)).astype(bool)
    across = grid[..., :, 1:] & grid[..., :, :-1]
    down = grid[..., 1:, :] & grid[..., :-1, :]
    return across.sum(axis=(-2, -1)) + down.sum(axis=(-2, -1))


def accepts(
    x: ArrayLike, recalled: ArrayLike, shape: tuple[int, int] = (16, 8), slack: float = 0
) -> np.ndarray:
    """The rule for saying no. Noise changes scattered pixels; another digit differs in strokes.

    True if recall changed at most 30% of the pixels, and these form at most half as many adjacent
    pairs as there are of them, plus `slack`.
    """
    size = shape[0] * shape[1]
    changed = as_states(x, size, later("the picture")) != as_states(
        recalled, size, later("the recalled state")
    )
    count = changed.sum(axis=-1)
    return (count <= 0.3 * size) & (adjacent_pairs(changed, shape) <= count / 2 + slack)


@dataclass(frozen=True, eq=False)
class Reading:
    """What the recogniser made of a picture. A batch has one of each per picture."""

    label: Any  # a label or None, or an array of them
    recalled: np.ndarray  # where the network settled, even if the label is None
    nearest: np.ndarray  # the stored pattern that differs least from the picture
    reason: Any = ""  # if the label is None, the part of the rule that the picture broke


class Recognizer:
    """Stores labelled patterns in a Hopfield network, and names the one that a picture recalls.

    A few patterns with one label go into `newhop`. Anything more goes into a softmax memory.
    """

    def __init__(
        self, patterns: ArrayLike, labels: Iterable[Any], shape: tuple[int, int] = (16, 8)
    ) -> None:
        self.shape = as_shape(shape)
        self.patterns = as_patterns(patterns)
        count, size = self.patterns.shape
        if size != self.shape[0] * self.shape[1]:
            raise ValueError(
                tr(
                    "The patterns have {size} pixels, which is not a picture of shape {shape}. "
                    "Give one flat pattern in each row, and say shape=(rows, columns).",
                    size=size,
                    shape=self.shape,
                )
            )
        self.labels = np.fromiter(labels if np.iterable(labels) else [labels], object)
        if len(self.labels) != count:
            raise ValueError(
                tr(
                    "Got {labels} labels for {count} patterns. Give one each.",
                    labels=len(self.labels),
                    count=count,
                )
            )
        alone = len(set(self.labels)) == 1
        # Where labels compete, a 3 is claimed by the stored 3s, so the rule can forgive more.
        self.slack = 0 if alone else size / 8
        few = alone and count <= size / 16
        self.network = newhop(self.patterns) if few else SoftmaxMemory(self.patterns, BETA)
        self._keys = (
            self.network.patterns if isinstance(self.network, SoftmaxMemory) else self.patterns
        )

    def __repr__(self) -> str:
        return tr("<Recognizer of {p} patterns in {net!r}>", p=len(self.patterns), net=self.network)

    def read(self, picture: ArrayLike | Source) -> Reading:
        """Read a pattern, a batch with one in each row, or a picture file."""
        if isinstance(picture, str | os.PathLike) or hasattr(picture, "read"):
            try:
                picture = load_image(picture, self.shape)  # type: ignore[arg-type]
            except NoStrokes:
                picture = np.ones(self.network.size)
        x = as_states(picture, self.network.size, later("the picture"))
        rows = np.atleast_2d(x)
        # So many rows at a time: each has a score for every stored pattern.
        most = 1 + 2**20 // max(self.patterns.shape)
        parts = [self._read(rows[i : i + most]) for i in range(0, len(rows), most)]
        fields = map(np.concatenate, zip(*parts, strict=True))
        return Reading(*(field if x.ndim == 2 else field[0] for field in fields))

    def _read(self, x: np.ndarray) -> tuple[np.ndarray, ...]:
        # Midway between two patterns a net would balance for ever. A fixed nudge tips it.
        cues = x + 1e-3 * np.sin(np.arange(x.shape[1]) ** 2 + 1)
        states, familiar = self._recall(cues)
        recalled = np.where(states >= 0, 1, -1)
        # A thin 1 is close to a blank page. The recall must fit better than all white or all black.
        beats_blank = (x * recalled).sum(axis=1) > np.abs(x.sum(axis=1))
        believed = accepts(x, recalled, self.shape, self.slack) & beats_blank & familiar
        labels = np.where(believed, self.labels[self._closest(recalled)], np.array(None))
        reasons = np.full(len(x), "", object)
        for k in np.flatnonzero(~believed):
            reasons[k] = self._reason(x[k] != recalled[k], beats_blank[k])
        return labels, recalled, self.patterns[self._closest(cues)], reasons

    def _recall(self, cues: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Where each cue settles, and whether the net finds it familiar."""
        states = self.network.run(cues).state
        # Each pixel less in the limit makes a chance match with noise about 2.4 times rarer.
        tighter = max(0, np.log(len(self.patterns) / 600) / np.log(2.4))
        return states, ((states >= 0) != (cues >= 0)).sum(axis=1) <= 0.3 * cues.shape[1] - tighter

    def _reason(self, changed: np.ndarray, beats_blank: bool) -> str:
        count, pairs = changed.sum(), adjacent_pairs(changed, self.shape)
        if not beats_blank:
            return tr("The picture is as near to a blank or a black page as to what it recalled.")
        if count > (most := int(0.3 * changed.size)):
            return tr(
                "Recall changed {count} of {size} pixels, and the rule allows {most}.",
                count=count,
                size=changed.size,
                most=most,
            )
        if pairs > (most := int(count / 2 + self.slack)):
            return tr(
                "The {count} changed pixels form {pairs} adjacent pairs, "
                "and the rule allows {most}.",
                count=count,
                pairs=pairs,
                most=most,
            )
        return tr("The picture fits the stored ones no better than noise can by chance.")

    def _closest(self, x: np.ndarray) -> np.ndarray:
        return (x.astype(float) @ self._keys.T).argmax(axis=-1)


class DigitReader(Recognizer):
    """The reader of printed, block and handwritten digits that `hopnet read` uses.

    A soft memory of them all attends to the picture, and the digit with the largest total share
    wins, as in lab 9. A sharp memory of that digit then recalls one stored picture.
    """

    network: SoftmaxMemory

    def __init__(self) -> None:
        stored = all_digits()
        super().__init__(stored.patterns, stored.labels)
        self.network.beta = VOTING_BETA
        weights = np.where(np.arange(len(self.labels)) < len(digits().labels), PRINT_WEIGHT, 1)
        self._votes = np.eye(10)[self.labels.astype(int)] * weights[:, None]

    def _recall(self, cues: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        votes = self.network.attention(cues) @ self._votes
        winners, states = votes.argmax(axis=1), np.empty_like(cues)
        for digit in set(winners):
            memory = SoftmaxMemory(self._keys[self._votes[:, digit] > 0], BETA)
            states[winners == digit] = memory.run(cues[winners == digit]).state
        # Among thousands of patterns, noise often comes near one. A digit lies lower in energy.
        # The support is the energy's log-sum of scores, with each pattern's weight put in.
        support = cues.shape[1] / 2 - self.network.energy(cues)
        return states, support + np.log(votes.sum(axis=1)) / VOTING_BETA > LEAST_SUPPORT
