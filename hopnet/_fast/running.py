"""Whole runs: choosing among the `updates`, and deciding when to stop."""

from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

import numpy as np

from ..inputs import Seed
from ..schedules import Plan
from .updates import as_index, hop, is_sure, leap, serial_blocks, sweep, visit, walk
from .wiring import HALF, start

if TYPE_CHECKING:
    from ..network import Network

SIGNS = np.array([1, -1])  # by the sign bit
FEW = 16  # below this many cues, one at a time is quicker than all together
SMALL = 320  # up to this many neurons, asking `is_sure` costs less than it saves
AMPLE = 200  # rounds, in which random draws cannot miss a neuron: the chance is e⁻²⁰⁰
DRAWS = 600  # so many cost little more than a few do


@lru_cache(maxsize=32)
def _spelt(plan: Plan) -> tuple[Any, list[np.ndarray]]:
    """A serial plan's neurons from the numbers of its groups, or else each group as an array."""
    if not plan.serial:
        return None, [np.array(group, int) for group in plan.groups]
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
    neurons, count, seen = _spelt(plan)[0], len(plan.groups), set()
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
        rounds = 1 + DRAWS // count if skip and plan.order == "drawn" and neurons else 1
        _alone(x, h, columns, plan, plan.round(seed, rounds).ravel()[:limit])
        limit -= rounds * count
    return x.astype(int), "stable"


def _alone(x: np.ndarray, h: np.ndarray, columns: np.ndarray, plan: Plan, picks: Any) -> None:
    """Take one cue through the groups that are numbered in `picks`."""
    neurons, groups = _spelt(plan)
    if neurons:
        return walk(x, h, columns, neurons(picks).tolist())
    for g in picks.tolist():
        leap(x, h, columns, groups[g])


def _many(
    x: np.ndarray, h: np.ndarray, columns: np.ndarray, plan: Plan, seed: Any, limit: int, skip: bool
) -> tuple[np.ndarray, np.ndarray]:
    """Round after round, on the cues that are still going."""
    neurons, count, rng = _spelt(plan)[0], len(plan.groups), np.random.default_rng(seed)
    ends, outcomes = np.empty(x.shape, np.int8), np.full(len(x), "stable")
    cues, sure = np.arange(len(x)), np.zeros(len(x), bool)
    seen: set[tuple[int, bytes]] = set()
    hopping = plan.order != "in turn" and neurons
    asking = hopping and len(columns) <= SMALL and _sure(x[:32], h[:32], columns).mean() > 0.6
    if hopping and not asking and len(x) >= FEW:
        x, h, columns = _narrowed(x, h, columns)
    advance = _advancer(columns, plan)
    while True:
        going = ((x < 0) != (h < 0)).any(axis=1)
        if plan.order == "in turn" and limit >= 0:
            rows = going.nonzero()[0]
            rows = rows[_revisits(x[rows], cues[rows], seen)]
            outcomes[cues[rows]], going[rows] = "cycle", False
        if limit <= 0:
            outcomes[cues[going]], going[:] = "limit", False
        if asking:
            rows = (going & ~sure).nonzero()[0]
            sure[rows] = _sure(x[rows], h[rows], columns)
            if skip and limit >= AMPLE * count and sure[going].all():
                x, going[:] = np.copysign(x, h), False
        if not going.all():
            ends[cues[~going]] = x[~going].astype(np.int8)
            if not going.any():
                return ends.astype(int), outcomes
            x, h, cues, sure = x[going], h[going], cues[going], sure[going]
        picks = plan.round(rng, len(cues))[:, :limit]
        if asking:
            states, fields = x[~sure], h[~sure]
            advance(states, fields, picks[~sure])
            visit(x, h, neurons(picks))
            x[~sure], h[~sure] = states, fields
        else:
            advance(x, h, picks)
        limit -= count


def _advancer(columns: np.ndarray, plan: Plan) -> Any:
    """The function that takes a batch through its `picks` by the quickest means."""
    neurons = _spelt(plan)[0]

    @cache
    def blocks(steps: int) -> Any:
        if neurons:
            return serial_blocks(columns, neurons(np.arange(steps)).tolist())
        return [(as_index(group), None) for group in plan.groups[:steps]]

    def advance(x: np.ndarray, h: np.ndarray, picks: np.ndarray) -> None:
        if plan.order == "in turn" and (len(x) >= FEW or not neurons):
            sweep(x, h, columns, blocks(picks.shape[1]))
        elif len(x) >= FEW and neurons:
            hop(x, h, columns, neurons(picks))
        else:
            for cue in range(len(x)):
                _alone(x[cue], h[cue], columns, plan, picks[cue % len(picks)])

    return advance


def _revisits(x: np.ndarray, cues: np.ndarray, seen: set[tuple[int, bytes]]) -> list[int]:
    """The rows whose cue has begun a round in this state before. Adds the states to `seen`."""
    visits = list(zip(cues.tolist(), map(np.ndarray.tobytes, np.packbits(x > 0, 1)), strict=True))
    again = [row for row, state in enumerate(visits) if state in seen]
    seen.update(visits)
    return again


def _sure(x: np.ndarray, h: np.ndarray, columns: np.ndarray) -> np.ndarray:
    return is_sure(np.copysign(HALF, h) - HALF * x, h, columns)


def _narrowed(x: np.ndarray, h: np.ndarray, columns: np.ndarray) -> tuple[np.ndarray, ...]:
    """Where fields move by whole numbers, their floors keep their signs, in half the bytes."""
    if x.dtype == np.float32 and abs(h).max() + len(columns) * abs(columns).max() < 2**15 - 1:
        return x.astype(np.int16), np.floor(h).astype(np.int16), columns.astype(np.int16)
    return x, h, columns
