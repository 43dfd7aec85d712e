"""Whole runs: preparing a net for `updates`, choosing among them, and deciding when to stop."""

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import numpy as np

from ..inputs import WEIGHTS, Seed, as_numbers
from ..schedules import Plan
from .updates import BLOCK, Block, as_index, hop, is_sure, serial_blocks, sweep, visit, walk

if TYPE_CHECKING:
    from ..network import Network

EXACT = 2**21  # float32 holds every half of a field up to here, with its quarter for ties
TIE, HALF = np.array(-0.5, np.float32), np.array(0.5, np.float32)  # TIE lets 0 count as positive
SIGNS = np.array([1, -1])  # by the sign bit
FEW = 16  # below this many cues, one at a time is quicker than all together
SMALL = 320  # up to this many neurons, asking `is_sure` costs less than it saves
AMPLE = 200  # rounds, in which random draws cannot miss a neuron: the chance is e⁻²⁰⁰


def hebb_net(kind: type["Network"], o: np.ndarray, alpha: float, sums: np.ndarray) -> "Network":
    """`kind(alpha * sums)`, with no check and no copy. It runs as the whole numbers do."""
    net, weights = object.__new__(kind), sums.astype(float, copy=False)
    net._keep(weights if alpha == 1 else as_numbers(alpha * weights, WEIGHTS), np.zeros(len(sums)))
    if o.size < EXACT:
        vars(net)["_hebb"] = o, alpha, sums
    return net


def _prepared(net: "Network") -> tuple[np.ndarray, np.ndarray, np.ndarray | None, float]:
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


def _start(net: "Network", states: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """What `updates` works on: the states, half their fields, and the columns of W."""
    columns, cuts, o, _ = _prepared(net)
    x = states.astype(columns.dtype, "C")
    h = x.dot(columns) if o is None or x.size <= 200 else x.dot(o.T).dot(o) - len(o) * x
    h -= cuts
    h *= HALF
    return x, h, columns


@lru_cache(maxsize=32)
def _spelt(plan: Plan) -> tuple[Callable[[np.ndarray], np.ndarray] | None, list[Block]]:
    """A serial plan's neurons from the numbers of its groups, or else each group as a block."""
    if not plan.serial:
        return None, [(as_index(group), None) for group in plan.groups]
    members = np.ravel(plan.groups)
    return np.asarray if np.array_equal(members, np.arange(len(members))) else members.take, []


def run(net: "Network", states: np.ndarray, plan: Plan, seed: Seed, limit: int) -> tuple[Any, Any]:
    """The end and the outcome, or one of each for each cue."""
    x, h, columns = _start(net, states)
    if plan.held:
        h[..., plan.held] = x[..., plan.held] * np.inf  # no flip can outweigh that
    # Nobody can tell how many draws are taken from a generator that is made here.
    unseen = seed is None or (type(seed) is int and seed >= 0)
    return (_one if x.ndim == 1 else _many)(x, h, columns, plan, seed, limit, unseen)


def _one(
    x: np.ndarray, h: np.ndarray, columns: np.ndarray, plan: Plan, seed: Any, limit: int, skip: bool
) -> tuple[np.ndarray, str]:
    """`_many` without its book-keeping. A stable cue idles, so it is looked at once a round."""
    (neurons, groups), count, seen = _spelt(plan), len(plan.groups), set()
    in_turn = plan.order == "in turn"
    while (signs := np.signbit(x).tobytes()) != (down := np.signbit(h)).tobytes():
        if in_turn and limit >= 0 and signs in seen:  # below 0, the last round was cut short
            return x.astype(int), "cycle"
        if limit <= 0:
            return x.astype(int), "limit"
        if not in_turn:
            if skip and limit >= AMPLE * count:
                (flips,) = (down != np.signbit(x)).nonzero()
                if len(flips) < SMALL / 8 and is_sure(-x[flips], h, columns.take(flips, 0)):
                    return SIGNS.take(down), "stable"
            seed = np.random.default_rng(seed)
        seen.add(signs)
        picks = plan.round(seed)[0, :limit]
        if neurons:
            walk(x, h, columns, neurons(picks).tolist())
        else:
            sweep(x[None], h[None], columns, [groups[g] for g in picks.tolist()])
        limit -= count
    return x.astype(int), "stable"


def _many(
    x: np.ndarray, h: np.ndarray, columns: np.ndarray, plan: Plan, seed: Any, limit: int, skip: bool
) -> tuple[np.ndarray, np.ndarray]:
    (neurons, blocks), count, rng = _spelt(plan), len(plan.groups), np.random.default_rng(seed)
    ends, outcomes = np.empty(x.shape, np.int8), np.full(len(x), "stable")
    cues, sure = np.arange(len(x)), np.zeros(len(x), bool)  # of those still going
    seen: set[object] = set()  # the states in which a round has begun

    def ask(rows: Any) -> np.ndarray:
        return is_sure(np.copysign(HALF, h[rows]) - HALF * x[rows], h[rows], columns)

    hopping = plan.order != "in turn" and neurons is not None
    asking = hopping and len(columns) <= SMALL and ask(slice(32)).mean() > 0.6
    if hopping and not asking and len(x) >= FEW:
        x, h, columns = _narrowed(x, h, columns)
    while True:
        going = ((x < 0) != (h < 0)).any(axis=1)
        if plan.order == "in turn" and limit >= 0:
            live = going.nonzero()[0]
            for row, bits in zip(live.tolist(), np.packbits(x[live] > 0, axis=1), strict=True):
                if (state := (cues.item(row), bits.tobytes())) in seen:
                    outcomes[cues[row]], going[row] = "cycle", False
                seen.add(state)
        if limit <= 0:
            outcomes[cues[going]], going[:] = "limit", False
        if asking:
            rows = (going & ~sure).nonzero()[0]
            sure[rows] = ask(rows)
            if skip and limit >= AMPLE * count and sure[going].all():
                x, going[:] = np.copysign(x, h), False
        if (remaining := np.count_nonzero(going)) < len(cues):
            ends[cues[~going]] = x[~going].astype(np.int8)
            if remaining == 0:
                return ends.astype(int), outcomes
            x, h, cues, sure = x[going], h[going], cues[going], sure[going]
        picks = plan.round(rng, len(cues))[:, :limit]
        if neurons is None:
            each = [(x, h)] if len(picks) == 1 else zip(x[:, None], h[:, None], strict=True)
            for (states, fields), order in zip(each, picks, strict=True):
                sweep(states, fields, columns, [blocks[g] for g in order])
        elif plan.order == "in turn" and len(x) >= FEW:
            if not blocks or limit < count:
                blocks = serial_blocks(columns, neurons(picks[0]).tolist())
            sweep(x, h, columns, blocks)
        elif asking:
            rows = (~sure).nonzero()[0]
            states, fields = x[rows], h[rows]
            _serial(states, fields, columns, neurons(picks[rows]))
            visit(x, h, neurons(picks))
            x[rows], h[rows] = states, fields
        else:
            _serial(x, h, columns, neurons(picks))
        limit -= count


def _narrowed(x: np.ndarray, h: np.ndarray, columns: np.ndarray) -> tuple[np.ndarray, ...]:
    """Where fields move by whole numbers, their floors keep their signs, in half the bytes."""
    if x.dtype == np.float32 and abs(h).max() + len(columns) * abs(columns).max() < 2**15 - 1:
        return x.astype(np.int16), np.floor(h).astype(np.int16), columns.astype(np.int16)
    return x, h, columns


def _serial(x: np.ndarray, h: np.ndarray, columns: np.ndarray, neurons: np.ndarray) -> None:
    if len(x) >= FEW:
        return hop(x, h, columns, neurons)
    for cue in range(len(x)):
        walk(x[cue], h[cue], columns, neurons[cue % len(neurons)].tolist())


def cold_sweeps(net: "Network", states: np.ndarray, sweeps: int) -> np.ndarray:
    """Plain cyclic sweeps, with exact ties."""
    x, h, columns = _start(net, np.atleast_2d(states))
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
    o, alpha = _prepared(net)[2:] if "_hebb" in vars(net) else (None, 0.0)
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
