"""A net as `updates` needs it. That is worked out once, and kept with the net."""

from typing import TYPE_CHECKING

import numpy as np

from ..inputs import WEIGHTS, as_numbers

if TYPE_CHECKING:
    from ..network import Network

EXACT = 2**21  # float32 holds every half of a field up to here, with its quarter for ties
TIE, HALF = np.array(-0.5, np.float32), np.array(0.5, np.float32)  # TIE lets 0 count as positive


def hebb_net(kind: type["Network"], o: np.ndarray, alpha: float, sums: np.ndarray) -> "Network":
    """`kind(alpha * sums)`, with no needless check or copy. It runs as the whole numbers do."""
    weights = np.asarray(sums, float) if alpha == 1 else np.multiply(sums, alpha, dtype=float)
    if alpha > 1:  # only then can a weight overflow
        as_numbers(weights, WEIGHTS)
    net = object.__new__(kind)
    net._keep(weights, np.zeros(len(sums)))
    if o.size < EXACT:
        vars(net)["_hebb"] = o, alpha, sums
    return net


def prepared(net: "Network") -> tuple[np.ndarray, np.ndarray, np.ndarray | None, float]:
    """The columns of W, and thresholds lowered just enough that a tie counts as positive.

    For a Hebb net of few patterns also those, and α. Overlaps are then cheaper than W.
    """
    if "_prepared" not in (known := vars(net)):
        o, alpha, sums = known.get("_hebb", (None, 0.0, None))
        if o is not None:
            few = 4 * len(o) < net.size and not sums[0, 0]
            w, cuts, o = sums.astype(np.float32, copy=False), TIE, o.astype(np.float32)
            o = o if few else None
        else:
            w, cuts = net.weights.T, net.thresholds - net._rounding
            if (w == np.rint(w)).all() and (np.abs(w).sum(axis=0) + np.abs(cuts)).max() < EXACT:
                w, cuts = w.astype(np.float32, "C"), (np.ceil(cuts) - 0.5).astype(np.float32)
        known["_prepared"] = np.ascontiguousarray(w), cuts, o, alpha
    return known["_prepared"]


def start(net: "Network", states: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """What `updates` works on: the states, half their fields, and the columns of W."""
    columns, cuts, o, _ = prepared(net)
    x = states.astype(columns.dtype, "C")
    h = x.dot(columns) if o is None or x.size <= 200 else x.dot(o.T).dot(o) - len(o) * x
    h -= cuts
    h *= HALF
    return x, h, columns
