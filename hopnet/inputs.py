"""Checks on what callers hand in. Each error names the cause and the cure.

A `name` says what was handed in: a parameter's own name, or words that are marked with `later`.
"""

from numbers import Integral, Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .language import later, tr

Seed = int | np.random.Generator | None
STATE, PATTERNS, WEIGHTS = later("the state"), later("the patterns"), later("the weights")


def as_numbers(values: ArrayLike, name: str) -> np.ndarray:
    """`values` as a non-empty array of finite real numbers. It may be the caller's own array."""
    array = _as_array(values, name)
    if array.dtype.kind == "f" and not np.isfinite(array).all():
        fault = later("Found NaN or infinity in {name}. Look for a division by zero.")
        raise ValueError(tr(fault, name=tr(name)))
    return array


def _as_array(values: ArrayLike, name: str) -> np.ndarray:
    try:
        array = np.asarray(values)
    except ValueError:
        fault = later("The rows of {name} differ in length. Make them equally long.")
    else:
        if array.dtype.kind not in "biuf":
            fault = later("Give {name} as a list or array of real numbers, not {values!r:.60}.")
        elif array.size == 0:
            fault = later("Got an empty list for {name}. Give at least one value.")
        else:
            return array
    raise ValueError(tr(fault, name=tr(name), values=values))


def as_vectors(x: ArrayLike, size: int | None = None, name: str = STATE) -> np.ndarray:
    """One flat vector of `size` numbers, or a batch with one in each row."""
    return _in_rows(as_numbers(x, name), size, name)


def _in_rows(array: np.ndarray, size: int | None, name: str) -> np.ndarray:
    if array.ndim not in (1, 2):
        fault = later(
            "Give {name} as one flat vector, or as one vector in each row, not with shape "
            "{shape}. Flatten each picture with .ravel()."
        )
        raise ValueError(tr(fault, name=tr(name), shape=array.shape))
    if size is not None and array.shape[-1] != size:
        cure = tr("Give one value for each neuron.")
        if array.size == size:
            cure = tr("Flatten it with .ravel().")
        elif len(array) == size:
            cure = tr("A batch has one state in each row: transpose it with .T.")
        fault = later("Expected length {size} for {name}, but got shape {shape}. {cure}")
        raise ValueError(tr(fault, size=size, name=tr(name), shape=array.shape, cure=cure))
    return array


def as_states(x: ArrayLike, size: int | None = None, name: str = STATE) -> np.ndarray:
    """Like `as_vectors`, for values -1 and +1. Returns a new int array, safe from overflow."""
    array = _in_rows(_as_array(x, name), size, name)
    wrong = np.abs(array) != 1
    if np.count_nonzero(wrong):
        as_numbers(array, name)  # NaN has a message of its own
        cure = tr("Use np.where(x >= 0, 1, -1): np.sign leaves zeros.")
        if np.isin(array, (0, 1)).all():
            cure = tr("To convert 0/1 values, use np.where(x > 0, 1, -1).")
        elif array.max() == 255:
            cure = tr("uint8 cannot hold -1: convert to int, or use hn.load_image on a picture.")
        fault = later("Neurons are -1 or +1, but found {value} in {name}. {cure}")
        if not array[wrong].any():
            fault = later(
                "Neurons are -1 or +1, but found 0 in {name}. If 0 stands for an unknown pixel, "
                "complete the cue: known = np.flatnonzero(x), then net.respond(x[known], known, "
                "range(net.size)).state. If it does not, here is the cure. {cure}"
            )
        raise ValueError(tr(fault, value=array[wrong][0], name=tr(name), cure=cure))
    return array.astype(int)


def as_patterns(patterns: ArrayLike, size: int | None = None) -> np.ndarray:
    """States to be stored, one in each row."""
    o = as_states(patterns, size, PATTERNS)
    return o if o.ndim == 2 else o[None]


def as_storable(patterns: ArrayLike, size: int | None = None) -> np.ndarray:
    """Like `as_patterns`, where there is room for their weights."""
    o = as_patterns(patterns, size)
    require_room(o.shape[1])
    return o


def as_wiring(weights: ArrayLike, thresholds: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    """A square matrix, and one threshold or one for each neuron."""
    w = as_numbers(weights, WEIGHTS)
    theta = as_numbers(thresholds, later("the thresholds"))
    if w.ndim != 2 or w.shape[0] != w.shape[1]:
        fault = later(
            "The weights must be a square matrix, not of shape {shape}. "
            "To store patterns, use hn.hebb(patterns)."
        )
        raise ValueError(tr(fault, shape=w.shape))
    if theta.shape not in ((), (len(w),)):
        fault = later("Give one threshold, or one for each of the {n} neurons, not shape {shape}.")
        raise ValueError(tr(fault, n=len(w), shape=theta.shape))
    require_room(len(w))
    return w, theta


def as_neurons(neurons: Any, size: int, name: str) -> list[int]:
    """One neuron's number or a collection of them, as a list without repeats."""
    listed = list(neurons) if np.iterable(neurons) else [neurons]
    for i in listed:
        if not (type(i) is int or isinstance(i, np.integer)) or not 0 <= i < size:
            fault = later(
                "Found {value!r} in {name}, but neurons are numbered 0 to {last}. "
                "To turn a True/False mask into numbers, use np.flatnonzero(mask)."
            )
            raise ValueError(tr(fault, value=i, name=tr(name), last=size - 1))
    return list(dict.fromkeys(map(int, listed)))


def as_groups(schedule: Any, size: int, held: tuple[int, ...]) -> list[list[int]]:
    """A list of neurons or of groups that leaves out no neuron but the held ones."""
    if isinstance(schedule, str) or not np.iterable(schedule):
        fault = later(
            "Unknown schedule {schedule!r}. Use 'random', 'shuffled', 'cyclic', 'parallel', a list "
            "of neurons or of groups of neurons, or hn.Drawn(such a list)."
        )
        raise ValueError(tr(fault, schedule=schedule))
    groups = [as_neurons(group, size, later("the schedule")) for group in schedule]
    if missing := sorted(set(range(size)).difference(held, *groups)):
        fault = later(
            "The schedule never updates neurons {missing}, so the net could not settle. "
            "Add them to the schedule, or keep them fixed with held=[...]."
        )
        raise ValueError(tr(fault, missing=missing[:10]))
    return groups


def as_count(value: object, name: str, least: int = 0) -> int:
    if not isinstance(value, Integral) or int(value) < least:
        fault = later("{name} must be a whole number, {least} or more, not {value!r}.")
        raise ValueError(tr(fault, name=tr(name), least=least, value=value))
    return int(value)


def as_positive(value: object, name: str) -> float:
    if not isinstance(value, (int, float, Real)) or not 0 < float(value) < np.inf:
        fault = later("{name} must be a finite number above 0, not {value!r}.")
        raise ValueError(tr(fault, name=tr(name), value=value))
    return float(value)


def require_finite(results: np.ndarray) -> None:
    if not np.isfinite(results).all():
        raise ValueError(tr("The numbers are so large that their sums overflow. Scale them down."))


def require_kept(kept: np.ndarray) -> None:
    """`kept[s, i]` says whether the projection rule keeps neuron i of pattern s."""
    if not kept.all():
        fault = later(
            "The projection rule cannot keep patterns {patterns} stable. The other neurons say "
            "nothing about neurons {neurons}, whose fields are therefore zero. This happens when "
            "two patterns differ in one neuron, or there are nearly as many patterns as neurons. "
            "Store fewer, or pass self_connections=True."
        )
        lost = [np.flatnonzero(~kept.all(axis)) for axis in (1, 0)]
        patterns, neurons = (np.array2string(i, separator=", ", threshold=20) for i in lost)
        raise ValueError(tr(fault, patterns=patterns, neurons=neurons))


def require_room(size: int) -> None:
    if size > 3000:
        require_memory(size**2, tr("The weights of {size:,} neurons", size=size))


def require_memory(values: int, what: str) -> None:
    """Refuse at once if so many 8-byte values, and two working copies, would not fit."""
    if 24 * values > 2**28:
        import psutil

        needed, free = 24 * values / 1e9, psutil.virtual_memory().available / 1e9
        if needed > free:
            fault = later(
                "{what} would need {bare:,.1f} GB, or {needed:,.1f} GB with working copies, and "
                "{free:,.1f} GB is free. Use fewer neurons."
            )
            raise MemoryError(tr(fault, what=what, bare=needed / 3, needed=needed, free=free))
