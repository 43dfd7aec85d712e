"""Whole runs: choosing among the `updates`, and deciding when to stop."""

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import numpy as np

from ..inputs import Seed
from ..schedules import Plan
from .updates import Block, as_index, hop, is_sure, serial_blocks, sweep, visit, walk
from .wiring import HALF, start

if TYPE_CHECKING:
    from ..network import Network

SIGNS = np.array([1, -1])  # by the sign bit
FEW = 16  # below this many cues, one at a time is quicker than all together
SMALL = 320  # up to this many neurons, asking `is_sure` costs less than it saves
AMPLE = 200  # rounds, in which random draws cannot miss a neuron: the chance is e⁻²⁰⁰


@lru_cache(maxsize=32)
def _spelt(plan: Plan) -> tuple[Callable[[np.ndarray], np.ndarray] | None, list[Block]]:
    """A serial plan's neurons from the numbers of its groups, or else each group as a block."""
    if not plan.serial:
        return None, [(as_index(group), None) for group in plan.groups]
    members = np.ravel(plan.groups)
    return np.asarray if np.array_equal(members, np.arange(len(members))) else members.take, []


def run(net: "Network", states: np.ndarray, plan: Plan, seed: Seed, limit: int) -> tuple[Any, Any]:
    """The end and the outcome, or one of each for each cue."""
    x, h, columns = start(net, states)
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
