"""Cyclic sweeps at a temperature, or at none."""

from typing import TYPE_CHECKING

import numpy as np

from .updates import BLOCK, serial_blocks, sweep
from .wiring import prepared, start

if TYPE_CHECKING:
    from ..network import Network


def cold_sweeps(net: "Network", states: np.ndarray, sweeps: int) -> np.ndarray:
    """Plain cyclic sweeps, with exact ties."""
    x, h, columns = start(net, np.atleast_2d(states))
    blocks = serial_blocks(columns, list(range(net.size)))
    for _ in range(sweeps):
        sweep(x, h, columns, blocks)
    return x.astype(int).reshape(states.shape)


def warm_sweeps(
    net: "Network", states: np.ndarray, temperature: float, sweeps: int, rng: np.random.Generator
) -> np.ndarray:
    """Glauber dynamics, as cold sweeps with noise on the fields.

    Firing with probability 1 / (1 + e^(−2H/T)) is the same as firing when H + (T/2) ln(u / (1 − u))
    ≥ 0, with u uniform between 0 and 1. The noise drowns rounding error, so float32 will do, in
    units that keep it in range.
    """
    x, w = np.array(states, np.float32, order="C", ndmin=2), net.weights
    o, alpha = prepared(net)[2:] if "_hebb" in vars(net) else (None, 0.0)
    if "_warm" not in vars(net):
        most = BLOCK * (2 if o is not None and len(o) < 10 else 1)  # weak weights, so few passes
        vars(net)["_warm"] = serial_blocks(w.T, [*range(net.size)], most), max(w.max(), -w.min())
    blocks, strongest = vars(net)["_warm"]
    unit = max(temperature, float(np.abs(net.thresholds).max()))
    if o is None or alpha * len(o) > unit:
        unit = max(unit, float(strongest))
    cuts = (net.thresholds / (2 * unit)).astype(np.float32)
    blocks = [(i, (within / unit).astype(np.float32, "C")) for i, within in blocks]
    if o is None:
        columns, readout = (w.T / unit).astype(np.float32, "C"), None
    else:
        columns, readout = o.T.copy(), o * (alpha / unit)
    h = x @ columns / 2
    for _ in range(sweeps):
        u = rng.random(x.shape, np.float32)  # can be 0, hence the 2⁻²⁵
        noise = u + 2**-25
        noise /= np.subtract(1, u, u)
        np.multiply(np.log(noise, noise), temperature / (4 * unit), noise)
        # Overlaps include each neuron's pull on itself, which must come off again.
        noise -= cuts if o is None else len(o) * alpha / (2 * unit) * x
        sweep(x, h, columns, blocks, noise, readout)
    return x.astype(int).reshape(states.shape)
