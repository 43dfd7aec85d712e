"""Learning from errors: each neuron is trained as a classifier of the others (MacKay, ch. 42)."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from .inputs import as_count, as_numbers, as_patterns, require_memory
from .language import later, tr
from .network import Network
from .progress import progress

MARGIN = 4  # training goes on until every x_i H_i is this large, so that each pattern has a basin


def perceptron(patterns: ArrayLike, max_steps: int = 5000) -> Network:
    """Symmetric weights with a zero diagonal, and thresholds, under which every pattern is stable.

    They come from gradient descent on a logistic loss. If it finds none, this raises ValueError.
    """
    o, max_steps = as_patterns(patterns), as_count(max_steps, "max_steps", 1)
    size = o.shape[1]
    require_memory(3 * size * (size + len(o)), tr("The weights of {size:,} neurons", size=size))
    distinct = list({row.tobytes(): row for row in o}.values())
    x = np.column_stack([distinct, -np.ones(len(distinct))])  # a threshold is a weight from a −1
    if len(x) >= 2 * size:  # past Gardner's limit, a few neurons usually settle the matter
        for neuron in range(size)[:4]:
            _require_separable(x, neuron)
    _require_apart(o.astype(np.float32))
    steps, before = _descend(x), np.inf
    for step in progress(range(1, max_steps + 1), tr("Training"), delay=1):
        weights, loss = next(steps)
        margins = _margins(weights, x)
        if margins.min() >= MARGIN:
            break
        if step % 100 == 0:
            if loss > 0.99 * before:  # it has all but stopped improving
                break
            before = loss
    net = Network(weights[:-1, :-1], weights[:-1, -1])
    if not np.all(stable := net.is_stable(o)):
        _require_separable(x, int(np.logaddexp(0, -margins).sum(axis=0).argmax()))
        raise ValueError(
            tr(
                "Training found no symmetric weights that keep every pattern stable. Steps taken: "
                "{step:,}. Patterns still unstable: {left:,}. Store fewer patterns or use more "
                "neurons. If it took all of max_steps, a larger max_steps may help.",
                step=step,
                left=len(o) - np.count_nonzero(stable),
            )
        )
    return net


def separable(inputs: ArrayLike, targets: ArrayLike) -> bool:
    """Whether some weights, with no threshold, give every row of `inputs` a positive margin.

    A gap of less than a millionth of the inputs' size may be missed.
    """
    x, t = as_numbers(inputs, later("the inputs")), as_numbers(targets, later("the targets"))
    if x.ndim != 2 or not x.size or t.shape != (len(x),):
        raise ValueError(
            tr("Give a table with one example in each row, and a target for each row.")
        )
    if not (np.abs(t) == 1).all():
        raise ValueError(tr("Each target must be −1 or +1. Turn 0/1 into these with 2 * t - 1."))
    a = x.astype(float) * t[:, None]
    for axis in (0, 1):  # neither an input's unit nor an example's length matters
        a /= np.abs(a).max(axis, keepdims=True, initial=1e-300)
    return bool(_has_solution(a))


def _margins(weights: np.ndarray, x: np.ndarray) -> np.ndarray:
    """x_i H_i for each pattern and neuron. It is positive where the neuron is right."""
    return (x * (x @ weights))[:, :-1]


def _loss(margins: np.ndarray) -> float:
    """Σ ln(1 + e^(−margin)), in a form that cannot overflow."""
    return float((np.log(1 + np.exp(-np.abs(margins).clip(max=40))) - np.minimum(margins, 0)).sum())


def _descend(x: np.ndarray) -> Iterator[tuple[np.ndarray, float]]:
    """The weights and the loss after each step of gradient descent, with Nesterov's momentum."""
    weights = ahead = np.zeros((x.shape[1], x.shape[1]))
    errors, rate, step = np.zeros_like(x), 1 / x.size, 0
    while True:
        margins = _margins(ahead, x)
        errors[:, :-1] = x[:, :-1] * (1 - np.tanh(margins / 2)) / 2
        change = errors.T @ x  # Hebb's rule, with each neuron learning as much as it is wrong
        change = change + change.T
        np.fill_diagonal(change, 0)
        start, gain = _loss(margins), (change**2).sum() / 4
        while (loss := _loss(_margins(ahead + rate * change, x))) > start - rate * gain + 1e-9:
            rate /= 2  # the step overshot
        moved, step = ahead + rate * change, step + 1
        weights, ahead, rate = moved, moved + step / (step + 3) * (moved - weights), rate * 1.1
        yield weights, loss


def _require_apart(o: np.ndarray) -> None:
    for s, pattern in enumerate(o):
        if (near := o[:s] @ pattern == len(pattern) - 2).any():
            raise ValueError(
                tr(
                    "Patterns {first} and {s} differ in only one neuron. With a zero diagonal it "
                    "has the same field in both, so one of them is unstable. Leave one out.",
                    first=near.argmax(),
                    s=s,
                )
            )


def _require_separable(x: np.ndarray, neuron: int) -> None:
    if _has_solution(np.delete(x, neuron, axis=1) * x[:, [neuron]]) is False:
        raise ValueError(
            tr(
                "No weights with a zero diagonal keep all these patterns stable: no weighted "
                "sum of the other neurons gives the state of neuron {neuron} in all of them. "
                "Store fewer patterns or use more neurons.",
                neuron=neuron,
            )
        )


def _has_solution(a: np.ndarray) -> bool | None:
    """Whether some w makes all the margins A w positive, or None if neither answer is proved.

    If the rows of A, each times a positive number, add up to zero, then so do the margins, and one
    is not positive. Newton's method on Σ e^(−margin) finds such numbers, or else a w.
    """
    margins, ridge = np.zeros(len(a)), 1e-14 * np.eye(a.shape[1])
    for _ in range(60):
        q = np.exp(-margins)
        gains = a.dot(np.linalg.solve((a.T * q).dot(a) + q.sum() * ridge, q.dot(a)))
        if gains.max() < 0.9:  # the numbers are q · (1 − gains)
            return False
        margins += gains * (2 / max(1, -gains.min()))  # on an exponential, a plain step is short
        if margins.min() > 1e-9:
            return True
    return None
